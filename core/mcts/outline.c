#include "core/mcts/outline.h"

static NodeId child_by(const Tree *tree, NodeId id, Move move) {
    Branch *branch = tree_at(tree, id);
    for (int i = 0; branch->node.kind == NODE_BRANCH && i < branch->node.count; i++)
        if (branch_edges(branch)[i].move == move)
            return branch_edges(branch)[i].child;
    return TREE_LEAF;
}

static int children_of_bud(const Bud *bud, RootChild *children) {
    for (int i = 0; i < bud->tried; i++)
        children[i] = (RootChild){bud->shoots[i].move, 1, reward_mean(bud->shoots[i].reward, 1)};
    return bud->tried;
}

static int children_of_branch(Branch *branch, RootChild *children) {
    const Edge *edges = branch_edges(branch);
    for (int i = 0; i < branch->node.count; i++)
        children[i] =
            (RootChild){edges[i].move, edges[i].visits, reward_mean(edges[i].sum, edges[i].visits)};
    return branch->node.count;
}

int outline_children(const Tree *tree, const Move *path, int depth, RootChild *children) {
    if (!tree->bytes)
        return 0;
    NodeId id = tree->root;
    for (int ply = 0; ply < depth; ply++)
        id = child_by(tree, id, path[ply]);
    const Node *node = tree_at(tree, id);
    if (node->kind == NODE_BUD)
        return children_of_bud(tree_at(tree, id), children);
    return node->kind == NODE_BRANCH ? children_of_branch(tree_at(tree, id), children) : 0;
}
