#include "core/search/ordering.h"

#include "core/chess/checks.h"
#include "core/chess/move_sort.h"
#include "core/search/score.h"

enum { PER_PAWN_GAINED = 16, FOR_CHECK = 64, FOR_LATEST_KILLER = 12, FOR_OLDER_KILLER = 8 };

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
    Checks checks = checks_of(position);
    int promises[MAX_MOVES];
    for (int i = 0; i < list->count; i++)
        promises[i] = promise_of(position, checks.squares, killers, list->moves[i]);
    move_sort(list, promises);
}
