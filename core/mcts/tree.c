#include "core/mcts/tree.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1 << 18 };

/* What a NodeId can reach, and a size_t can double. */
static size_t largest_limit(void) {
    uint64_t reach = (uint64_t)UINT32_MAX * TREE_UNIT - TREE_ITERATION_BYTES;
    return reach < SIZE_MAX / 4 ? reach : SIZE_MAX / 4;
}

static NodeId allocate(Tree *tree, size_t size) {
    NodeId id = tree->used / TREE_UNIT;
    tree->used += (size + TREE_UNIT - 1) / TREE_UNIT * TREE_UNIT;
    return id;
}

bool tree_reset(Tree *tree, size_t limit) {
    tree->limit = limit && limit < largest_limit() ? limit : largest_limit();
    tree->used = 0;
    if (!tree_reserve(tree))
        return false;
    tree->root = allocate(tree, sizeof(Node));
    *(Node *)tree_at(tree, TREE_LEAF) = (Node){.kind = NODE_LEAF};
    tree_add_ending(tree, REWARD_LOSS, -PROOF_MATE);
    return true;
}

void tree_release(Tree *tree) {
    free(tree->bytes);
    *tree = (Tree){0};
}

/* Doubles the block, or settles for less when the system won't give that much. */
bool tree_enlarge(Tree *tree) {
    size_t needed = tree->used + TREE_ITERATION_BYTES, room = tree->limit - tree->used;
    size_t spare = tree->used > FIRST_CAPACITY ? tree->used : FIRST_CAPACITY;
    for (; spare >= FIRST_CAPACITY; spare /= 2) {
        size_t capacity = needed + (spare < room ? spare : room);
        char *bytes = realloc(tree->bytes, capacity);
        if (bytes) {
            tree->bytes = bytes;
            tree->capacity = capacity;
            return true;
        }
    }
    return false;
}

NodeId tree_add_ending(Tree *tree, Reward reward, NodeProof proof) {
    NodeId id = allocate(tree, sizeof(Ending));
    *(Ending *)tree_at(tree, id) = (Ending){{.kind = NODE_ENDING, .proof = proof}, reward};
    return id;
}

NodeId tree_add_bud(Tree *tree, const MoveList *moves) {
    NodeId id = allocate(tree, sizeof(Bud) + moves->count * sizeof(Shoot));
    Bud *bud = tree_at(tree, id);
    *bud = (Bud){.node = {.kind = NODE_BUD, .count = moves->count}};
    for (int i = 0; i < moves->count; i++)
        bud->shoots[i].move = moves->moves[i];
    return id;
}

NodeId tree_add_branch(Tree *tree, const Bud *bud, const Position *position, Slot parent) {
    int count = bud->tried, padded = ucb_padded(count);
    NodeId id = allocate(tree, sizeof(Branch) + 2 * sizeof(float) * padded + sizeof(Edge) * count);
    Branch *branch = tree_at(tree, id);
    *branch = (Branch){{.kind = NODE_BRANCH, .count = count}, parent, .position = *position};
    float *means = branch_means(branch), *spreads = branch_spreads(branch);
    Edge *edges = branch_edges(branch);
    for (int i = 0; i < count; i++) {
        Shoot shoot = bud->shoots[i];
        edges[i] = (Edge){shoot.move, shoot.reward, .visits = 1, .child = TREE_LEAF};
        means[i] = (float)reward_mean(shoot.reward, 1);
        spreads[i] = ucb_spread(1);
    }
    for (int i = count; i < padded; i++) {
        means[i] = UCB_NEVER;
        spreads[i] = 0;
    }
    return id;
}
