#include "core/mcts/tree.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1 << 18 };

/* What a NodeId can reach, and a size_t can double. */
static size_t largest_limit(void) {
    uint64_t reach = (uint64_t)UINT32_MAX * TREE_UNIT - TREE_LOAN_BYTES;
    return reach < SIZE_MAX / 4 ? reach : SIZE_MAX / 4;
}

static size_t node_size(Node node) {
    switch (node.kind) {
    case NODE_BUD:
        return sizeof(Bud) + node.count * sizeof(Shoot);
    case NODE_BRANCH:
        return sizeof(Branch) + 2 * sizeof(float) * ucb_padded(node.count) +
               sizeof(Edge) * node.count;
    case NODE_ENDING:
        return sizeof(Ending);
    default:
        return sizeof(Node);
    }
}

NodeId node_units(const Node *node) {
    return (node_size(*node) + TREE_UNIT - 1) / TREE_UNIT;
}

static NodeId allocate(Tree *tree, Node node) {
    NodeId id = tree->used / TREE_UNIT;
    tree->used += (size_t)node_units(&node) * TREE_UNIT;
    *(Node *)tree_at(tree, id) = node;
    return id;
}

bool tree_reset(Tree *tree, size_t limit) {
    tree->limit = limit && limit < largest_limit() ? limit : largest_limit();
    tree->used = 0;
    if (!tree_reserve(tree))
        return false;
    tree->root = allocate(tree, (Node){.kind = NODE_LEAF});
    tree_add_ending(tree, REWARD_LOSS, -PROOF_MATE);
    return true;
}

void tree_release(Tree *tree) {
    free(tree->bytes);
    *tree = (Tree){0};
}

/* Doubles the block, or settles for less when the system won't give that much. */
bool tree_enlarge(Tree *tree, size_t extra) {
    size_t needed = tree->used + extra, room = tree->limit - tree->used;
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

bool tree_lend(Tree *tree, Tree *view) {
    size_t end = tree->used + TREE_LOAN_BYTES;
    if (tree->used > tree->limit || end > tree->capacity)
        return false;
    *view = (Tree){tree->bytes, tree->used, end, end - TREE_ITERATION_BYTES, tree->root};
    tree->used = end;
    return true;
}

NodeId tree_add_copy(Tree *tree, const Node *node) {
    NodeId id = allocate(tree, *node);
    memcpy(tree_at(tree, id), node, node_size(*node));
    return id;
}

NodeId tree_add_ending(Tree *tree, Reward reward, NodeProof proof) {
    NodeId id = allocate(tree, (Node){.kind = NODE_ENDING, .proof = proof});
    ((Ending *)tree_at(tree, id))->reward = reward;
    return id;
}

NodeId tree_add_bud(Tree *tree, const MoveList *moves) {
    NodeId id = allocate(tree, (Node){.kind = NODE_BUD, .count = moves->count});
    Bud *bud = tree_at(tree, id);
    bud->tried = 0;
    for (int i = 0; i < moves->count; i++)
        bud->shoots[i].move = moves->moves[i];
    return id;
}

NodeId tree_add_branch(Tree *tree, const Bud *bud, const Position *position, Slot parent) {
    int count = bud->tried, padded = ucb_padded(count);
    NodeId id = allocate(tree, (Node){.kind = NODE_BRANCH, .count = count});
    Branch *branch = tree_at(tree, id);
    *branch = (Branch){branch->node, parent, .position = *position};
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
