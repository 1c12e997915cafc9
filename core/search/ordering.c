#include "core/search/ordering.h"

#include "core/search/score.h"

enum { PER_PAWN_GAINED = 16, FOR_CHECK = 64, FOR_LATEST_KILLER = 12, FOR_OLDER_KILLER = 8 };

/* For each kind, the squares from which it would attack the enemy king. */
static void find_checking_squares(const Position *position, Bitboard *squares) {
    Colour them = opponent(position->turn);
    Square king = position_king(position, them);
    squares[PAWN] = pawn_attacks(them, king);
    squares[KNIGHT] = knight_attacks(king);
    squares[BISHOP] = bishop_attacks(king, position_occupied(position));
    squares[ROOK] = rook_attacks(king, position_occupied(position));
    squares[QUEEN] = squares[BISHOP] | squares[ROOK];
    squares[KING] = 0;
}

static int promise_of(const Position *position, const Bitboard *checking, Killers killers,
                      Move move) {
    Kind mover = position_kind_at(position, move_from(move));
    Kind promotion = move_promotion(move), arrives = promotion == NO_KIND ? mover : promotion;
    int gain = score_gain(position, move);
    return (gain ? gain * PER_PAWN_GAINED - MATERIAL_PAWNS[mover] : 0) +
           has_square(checking[arrives], move_to(move)) * FOR_CHECK +
           (move == killers.latest) * FOR_LATEST_KILLER +
           (move == killers.older) * FOR_OLDER_KILLER;
}

void ordering_sort(const Position *position, Killers killers, MoveList *list) {
    Bitboard checking[KIND_COUNT];
    find_checking_squares(position, checking);
    int promises[MAX_MOVES];
    for (int i = 0; i < list->count; i++) {
        Move move = list->moves[i];
        int promise = promise_of(position, checking, killers, move), place = i;
        for (; place > 0 && promises[place - 1] < promise; place--) {
            promises[place] = promises[place - 1];
            list->moves[place] = list->moves[place - 1];
        }
        promises[place] = promise;
        list->moves[place] = move;
    }
}
