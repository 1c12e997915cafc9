/* What every Check program shares. Tests run from the project's root. */
#pragma once

#include "core/chess/position.h"
#include "core/support/rng.h"

#include <check.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Each test_*.c file defines this, and adds its tests. */
void add_tests(TCase *tests);

/* These fail the test on a bad FEN or an illegal move (SAN or UCI). */
Position position_of(const char *fen);
Move move_of(const Position *position, const char *text);

/* The position after up to `plies` random legal moves; it has a legal move if `start` has. */
Position random_position(Rng *rng, const Position *start, int plies);
