/* The question at every leaf of a proof. */
#pragma once

#include "core/chess/position.h"
#include "core/support/cpu.h"

/* A legal move that gives checkmate, or NO_MOVE. The halfmove clock is the caller's concern. */
typedef Move MateInOne(const Position *position);
KERNEL_DECLARE(MateInOne, mate_in_one);
