/* The order in which a proof tries moves. It decides the work, never the answer. */
#pragma once

#include "core/chess/position.h"

enum { KILLER_LEVELS = 8 };

/* Moves that worked in similar positions, by the attacker's moves left. Zeroed at first. */
typedef struct {
    Move key;
    Move escape;      /* the last answer to a quiet move */
    Move answers[64]; /* the last answer to a move to each square */
} ProofKillers;

/* The killer, then checks, then captures and promotions. */
void proof_order_attacks(const Position *position, Move killer, MoveList *list);

/* First the defences that leave the attacker least to try: checks, and captures of big pieces.
 * `earlier` escaped a shorter mate from this position, and `killer` from a similar one. */
void proof_order_defences(const Position *position, Move earlier, Move killer, MoveList *list);
