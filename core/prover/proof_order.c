#include "core/prover/proof_order.h"

#include "core/chess/checks.h"
#include "core/chess/material.h"
#include "core/chess/move_sort.h"

/* In pawns, like the material that a move wins. */
enum {
    ATTACK_KILLER = 100,
    ATTACK_CHECK = 20,
    DEFENCE_EARLIER = 100,
    DEFENCE_CHECK = 12,
    DEFENCE_KILLER = 4,
    DEFENCE_KING_MOVE = 1,
};

static inline int material_won(const Position *position, Move move) {
    int won = move_flag(move) == MOVE_PROMOTE_QUEEN ? MATERIAL_PAWNS[QUEEN] - 1 : 0;
    if (has_square(position_occupied(position), move_to(move)))
        won += MATERIAL_PAWNS[position_kind_at(position, move_to(move))];
    return won;
}

static inline bool looks_like_check(const Position *position, const Checks *checks, Move move) {
    Square from = move_from(move);
    Kind kind = move_is_promotion(move) ? move_promotion(move) : position_kind_at(position, from);
    return has_square(checks_targets(checks, kind, from), move_to(move));
}

void proof_order_attacks(const Position *position, Move killer, MoveList *list) {
    Checks checks = checks_of(position);
    int scores[MAX_MOVES];
    for (int i = 0; i < list->count; i++) {
        Move move = list->moves[i];
        scores[i] = material_won(position, move) + ATTACK_KILLER * (move == killer) +
                    ATTACK_CHECK * looks_like_check(position, &checks, move);
    }
    move_sort(list, scores);
}

void proof_order_defences(const Position *position, Move earlier, Move killer, MoveList *list) {
    Checks checks = checks_of(position);
    int scores[MAX_MOVES];
    for (int i = 0; i < list->count; i++) {
        Move move = list->moves[i];
        scores[i] = material_won(position, move) + DEFENCE_EARLIER * (move == earlier) +
                    DEFENCE_KILLER * (move == killer) +
                    DEFENCE_CHECK * looks_like_check(position, &checks, move) +
                    DEFENCE_KING_MOVE * has_square(position->by_kind[KING], move_from(move));
    }
    move_sort(list, scores);
}
