/* How often a test is repeated. It goes on until passes lead failures, or failures lead passes, by
 * a margin: Wald's sequential test of whether the true rate is over a half. */
#pragma once

#include "harness/suite/test.h"

enum { SEQUENTIAL_MAX_ATTEMPTS = 99 };

typedef struct {
    int lead;     /* this many more of one outcome than of the other decides */
    int majority; /* and so does this many of one outcome, which bounds the work */
} SequentialRule;

/* The playouts of one attempt that goes all the way. */
static inline uint64_t sequential_cost(const Test *test) {
    return (uint64_t)test->playouts * test->moves;
}

/* The cheaper a test, the more certainty it can afford. */
SequentialRule sequential_rule(const Test *test);

/* The attempts that are still needed whatever their outcomes, so that they can be made side by side
 * and none is wasted. At 0 the test is decided, for the more frequent outcome. */
int sequential_needed(SequentialRule rule, int passes, int failures);
