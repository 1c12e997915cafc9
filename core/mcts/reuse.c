#include "core/mcts/reuse.h"

#include "core/chess/movegen.h"
#include "core/mcts/proof.h"

enum { PLIES_BETWEEN_MOVES = 2 };

/* Leaves room in the visit counts for the largest budget. */
#define MOST_KEPT_VISITS (GROWTH_MAX_ITERATIONS / 2)

static Branch *find(const Tree *tree, NodeId id, const Position *position, int plies) {
    if (((const Node *)tree_at(tree, id))->kind != NODE_BRANCH)
        return NULL;
    Branch *branch = tree_at(tree, id), *found = NULL;
    if (plies == 0) {
        bool same_clock = branch->position.halfmove_clock == position->halfmove_clock;
        return same_clock && position_equal(&branch->position, position) ? branch : NULL;
    }
    for (int i = 0; !found && i < branch->node.count; i++)
        found = find(tree, branch_edges(branch)[i].child, position, plies - 1);
    return found;
}

static void add_legal_root(Tree *tree, Branch *old) {
    MoveList legal, kept = {0};
    movegen_legal(&old->position, &legal);
    const Edge *edges = branch_edges(old);
    for (int i = 0; i < old->node.count; i++)
        if (move_list_has(&legal, edges[i].move))
            move_list_add(&kept, edges[i].move);
    Bud *bud = tree_at(tree, tree_add_bud(tree, &kept));
    while (bud->tried < kept.count)
        bud->shoots[bud->tried++].reward = REWARD_LOSS;
    tree->root = tree_add_branch(tree, bud, &old->position, ROOT_SLOT);
    Branch *root = tree_at(tree, tree->root);
    for (int i = 0; i < kept.count; i++) {
        while (edges->move != kept.moves[i])
            edges++;
        branch_edges(root)[i] = (Edge){edges->move, .child = edges->child};
        branch_add_visits(root, i, edges->visits);
        branch_add_rewards(root, i, edges->sum);
    }
}

/* The slot holds an id of the old tree, and is given that of a copy. */
static bool copy_child(Tree *tree, Slot slot, const Tree *old) {
    NodeId id = *tree_slot(tree, slot);
    if (id == TREE_LEAF || id == TREE_KING_LOST)
        return true;
    if (!tree_reserve(tree))
        return false;
    const Node *node = tree_at(old, id);
    id = tree_add_copy(tree, node);
    *tree_slot(tree, slot) = id;
    if (node->kind == NODE_BRANCH)
        ((Branch *)tree_at(tree, id))->parent = slot;
    return true;
}

/* The new block is its own queue: a path may be too deep for recursion. */
static bool copy_descendants(Tree *tree, const Tree *old) {
    for (NodeId id = tree->root; id < tree->used / TREE_UNIT; id += node_units(tree_at(tree, id))) {
        Node node = *(const Node *)tree_at(tree, id);
        for (int i = 0; node.kind == NODE_BRANCH && i < node.count; i++)
            if (!copy_child(tree, (Slot){id, i}, old))
                return false;
    }
    return true;
}

static bool copy_subtree(Tree *copy, Branch *top, const Growth *growth) {
    if (!tree_reset(copy, growth->request->limits->memory) || !tree_reserve(copy))
        return false;
    add_legal_root(copy, top);
    if (!copy_descendants(copy, growth->tree))
        return false;
    const Node *root = tree_at(copy, copy->root);
    for (int i = 0; growth->solves && i < root->count; i++)
        proof_back_up(copy, (Slot){copy->root, i}, ROOT_SLOT);
    return true;
}

bool reuse_subtree(const Growth *growth) {
    Tree *tree = growth->tree, copy = {0};
    Branch *top = find(tree, tree->root, growth->request->position, PLIES_BETWEEN_MOVES);
    if (!top || top->visits > MOST_KEPT_VISITS || !copy_subtree(&copy, top, growth)) {
        tree_release(&copy);
        return false;
    }
    tree_release(tree);
    *tree = copy;
    return true;
}
