#include "core/search/registry.h"

#include <strings.h>

/* One row for each algorithm, in the order that `run` plays them. */
#define ALGORITHMS(ROW)                                                                            \
    ROW(RANDOM_ALGORITHM)                                                                          \
    ROW(GREEDY_ALGORITHM)                                                                          \
    ROW(MINIMAX_ALGORITHM)                                                                         \
    ROW(ALPHABETA_ALGORITHM)                                                                       \
    ROW(MCTS_ALGORITHM)                                                                            \
    ROW(MCTS_GREEDY_ALGORITHM)                                                                     \
    ROW(MCTS_SOLVER_ALGORITHM)                                                                     \
    ROW(PROVER_ALGORITHM)

#define DECLARE(algorithm) extern const Algorithm algorithm;
#define ADDRESS(algorithm) &(algorithm),
ALGORITHMS(DECLARE)
static const Algorithm *const REGISTRY[] = {ALGORITHMS(ADDRESS) NULL};

int registry_count(void) {
    int count = 0;
    while (REGISTRY[count])
        count++;
    return count;
}

const Algorithm *registry_at(int index) {
    return REGISTRY[index];
}

const Algorithm *registry_find(const char *name) {
    for (const Algorithm *const *row = REGISTRY; *row; row++)
        if (strcasecmp((*row)->name, name) == 0)
            return *row;
    return NULL;
}
