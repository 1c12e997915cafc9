/* One valid mate problem, with its budgets. */
#pragma once

#include "core/chess/position.h"

enum { TEST_MAX_MOVES = 200, TEST_MAX_PLAYOUTS = 2000000000, TEST_MAX_PLAYOUT_LENGTH = 1000 };

/* The strings belong to the TestSet. Those that are optional are NULL when absent. */
typedef struct {
    Position position;
    uint64_t key; /* test_key() */
    int moves;    /* numOfMoves */
    int playouts;
    int playout_length;
    int number;        /* it is the number-th test of its suite with this many moves, from 1 */
    int line;          /* where it starts in its file */
    double points;     /* 1 unless given */
    double time_limit; /* a move's thinking time in seconds; 0 for none */
    const char *id;    /* unique in the set; SUITE/ID if the set has several suites */
    const char *suite; /* its suite's name, unique in the set */
    const char *file;  /* its suite's file, as messages name it */
    const char *name, *source, *solution; /* optional */
    const char *const *tags;              /* optional; ends with NULL */
} Test;

/* A hash of the position with its halfmove clock, the moves and the budgets. Stored results and
 * seeds go by it, so it must never change. */
uint64_t test_key(const Test *test);

/* The budgets of a test that gives none. */
int test_default_playouts(int moves);
int test_default_playout_length(int moves);
