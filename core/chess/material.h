/* The two ways of counting material. */
#pragma once

#include "core/chess/position.h"

/* The course's values, for the reward at a playout's end. */
static const int MATERIAL_CENTIPAWNS[KIND_COUNT] = {100, 300, 320, 500, 900, 0};
/* The textbook values, for greedy and minimax players. */
static const int MATERIAL_PAWNS[KIND_COUNT] = {1, 3, 3, 5, 9, 0};

enum { MATERIAL_SCALE = 5140 };

/* `colour`'s material minus its opponent's. */
static inline int material_balance(const Position *position, Colour colour, const int *values) {
    int balance = 0;
    for (Kind kind = PAWN; kind < KING; kind++)
        balance +=
            values[kind] * (count_squares(position_pieces(position, colour, kind)) -
                            count_squares(position_pieces(position, opponent(colour), kind)));
    return balance;
}

/* A balance in centipawns as a reward, kept strictly inside (0, 1) so that taking the king is
 * always best. */
static inline double material_reward(int balance) {
    int limit = MATERIAL_SCALE - 1;
    int held = balance > limit ? limit : balance < -limit ? -limit : balance;
    return (held + MATERIAL_SCALE) * (0.5 / MATERIAL_SCALE);
}
