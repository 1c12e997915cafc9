/* Counting legal move sequences, the standard check of a move generator. */
#pragma once

#include "core/chess/position.h"

/* The number of legal sequences of exactly `depth` plies. */
uint64_t perft_count(const Position *position, int depth);
