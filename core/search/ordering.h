/* Guessing which moves are best, so that a pruning search tries them first. */
#pragma once

#include "core/chess/position.h"

/* The last two moves that refuted a line at one ply. Zeroed, it holds none. */
typedef struct {
    Move latest, older;
} Killers;

static inline void ordering_remember(Killers *killers, Move move) {
    if (move != killers->latest)
        *killers = (Killers){move, killers->latest};
}

/* Brings checks, gains of material and killers to the front. Moves that look alike keep their
 * order. Both kings must be on the board. */
void ordering_sort(const Position *position, Killers killers, MoveList *list);
