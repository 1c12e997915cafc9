#include "harness/grade/sequential.h"

#include <glib.h>
#include <stdlib.h>

enum { CHEAP_PLAYOUTS = 10000, COSTLY_PLAYOUTS = 200000 };

SequentialRule sequential_rule(const Test *test) {
    uint64_t cost = sequential_cost(test);
    if (cost <= CHEAP_PLAYOUTS)
        return (SequentialRule){.lead = 10, .majority = SEQUENTIAL_MAX_ATTEMPTS / 2 + 1};
    if (cost <= COSTLY_PLAYOUTS)
        return (SequentialRule){.lead = 6, .majority = 20};
    return (SequentialRule){.lead = 4, .majority = 8};
}

int sequential_needed(SequentialRule rule, int passes, int failures) {
    return MIN(rule.lead - abs(passes - failures), rule.majority - MAX(passes, failures));
}
