/* Scoring a position by playing on in the playout game. */
#pragma once

#include "core/mcts/reward.h"
#include "core/support/cpu.h"
#include "core/support/rng.h"

/* Plays up to `length` plies from a position with both kings, and returns the reward for the side
 * to move in it. */
typedef Reward Playout(const Position *position, int length, Rng *rng);

/* Every move is equally likely, and the reward grows with the material balance. */
KERNEL_DECLARE(Playout, playout_uniform);

/* Takes the most valuable piece on offer, ties at random. More material is a win. */
KERNEL_DECLARE(Playout, playout_greedy);
