/* Growing a tree by iterations of select, expand, simulate and back up. */
#pragma once

#include "core/mcts/playout.h"
#include "core/mcts/tree.h"
#include "core/search/algorithm.h"

/* One search in progress. */
typedef struct {
    Tree *tree;
    const SearchRequest *request;
    Playout *playout;
    int playout_length;
    float c;
    bool solves; /* keeps proofs, and stops when the root has one */
    uint64_t iterations, nodes;
} Growth;

/* Visit counts have 32 bits. */
#define GROWTH_MAX_ITERATIONS ((uint64_t)UINT32_MAX)

static inline bool growth_is_solved(const Growth *growth) {
    return tree_proof(growth->tree, growth->tree->root) != PROOF_NONE;
}

/* Iterates until `iterations` are done in all or the root is solved. False if memory runs out. */
typedef bool GrowthRun(Growth *growth, uint64_t iterations);
KERNEL_DECLARE(GrowthRun, growth_run);
