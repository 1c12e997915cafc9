#include "core/mcts/growth.h"

#include "core/chess/movegen.h"
#include "core/mcts/proof.h"
#include "core/search/expansion.h"

static inline Position position_at(const Growth *growth, Slot slot) {
    if (slot_is_root(slot))
        return *growth->request->position;
    Branch *parent = tree_at(growth->tree, slot.branch);
    return position_after(&parent->position, branch_edges(parent)[slot.index].move);
}

static inline bool has_legal_rules(const Growth *growth) {
    return growth->request->options->rules == RULES_LEGAL;
}

/* Like every reward here, for the side that moved into the position. */
static inline Reward play_out(const Growth *growth, const Position *position, int length) {
    return reward_for_opponent(growth->playout(position, length, growth->rng));
}

static Reward reward_without_moves(const Growth *growth, const Position *position) {
    if (!has_legal_rules(growth))
        return play_out(growth, position, 0);
    return position_in_check(position) ? REWARD_WIN : REWARD_DRAW;
}

static inline Reward simulate(const Growth *growth, const Position *position) {
    if (has_legal_rules(growth)) {
        MoveList legal;
        movegen_legal(position, &legal);
        if (legal.count == 0)
            return reward_without_moves(growth, position);
    }
    return play_out(growth, position, growth->playout_length);
}

/* What a leaf turns into on its second visit. */
static NodeId open_leaf(Growth *growth, const Position *position, Slot slot, int ply) {
    const SearchRequest *request = growth->request;
    if (position_checkers(position, opponent(position->turn))) {
        growth->nodes++; /* the capture of the king, its only child, needs no memory */
        return TREE_KING_LOST;
    }
    if (growth->solves && !slot_is_root(slot)) {
        NodeId ending = proof_find_ending(growth->tree, slot, position, ply, request->limits);
        if (ending != TREE_LEAF)
            return ending;
    }
    MoveList moves;
    expansion_moves(position, slot_is_root(slot), request->options, growth->rng, &moves);
    if (moves.count == 0)
        return tree_add_ending(growth->tree, reward_without_moves(growth, position), PROOF_NONE);
    return tree_add_bud(growth->tree, &moves);
}

static inline Reward expand(Growth *growth, Bud *bud, Position *position) {
    Shoot *shoot = &bud->shoots[bud->tried++];
    growth->nodes++;
    position_play(position, shoot->move);
    shoot->reward = simulate(growth, position);
    return reward_for_opponent(shoot->reward);
}

static NodeId promote(Growth *growth, const Bud *bud, Slot slot) {
    Position position = position_at(growth, slot);
    NodeId id = tree_add_branch(growth->tree, bud, &position, slot);
    Branch *branch = tree_at(growth->tree, id);
    branch->visits = bud->tried + !slot_is_root(slot); /* the root had no playout of its own */
    return id;
}

/* Counts the visit on the way down, where the arithmetic overlaps the wait for the child. */
static inline int select_child(const Growth *growth, Branch *branch) {
    int index = lead_select(&branch->lead, branch_means(branch), branch_spreads(branch),
                            branch->node.count, growth->c, branch->visits);
    branch_add_visits(branch, index, 1);
    return index;
}

/* Walks down to the first node that has an untried move or no move, and counts the plies to it. */
static inline Slot descend(Growth *growth, int *ply) {
    Slot slot = growth->top;
    for (NodeId *id = tree_slot(growth->tree, slot);; ++*ply) {
        const Node *node = tree_at(growth->tree, *id);
        if (node->kind != NODE_BRANCH) {
            if (node->kind != NODE_BUD || ((const Bud *)node)->tried < node->count)
                return slot;
            *id = promote(growth, (const Bud *)node, slot);
        }
        Branch *branch = tree_at(growth->tree, *id);
        slot = (Slot){*id, select_child(growth, branch)};
        id = &branch_edges(branch)[slot.index].child;
    }
}

static inline Reward evaluate(Growth *growth, Slot slot, int ply) {
    NodeId *id = tree_slot(growth->tree, slot);
    Node *node = tree_at(growth->tree, *id);
    if (node->kind == NODE_ENDING)
        return ((Ending *)node)->reward;
    Position position = position_at(growth, slot);
    if (node->kind == NODE_LEAF) {
        *id = open_leaf(growth, &position, slot, ply);
        node = tree_at(growth->tree, *id);
    }
    return node->kind == NODE_BUD ? expand(growth, (Bud *)node, &position)
                                  : ((Ending *)node)->reward;
}

static inline void back_up(Growth *growth, Slot slot, Reward reward) {
    for (; slot.branch != growth->top.branch; reward = reward_for_opponent(reward)) {
        Branch *branch = tree_at(growth->tree, slot.branch);
        branch_add_rewards(branch, slot.index, reward);
        slot = branch->parent;
    }
    growth->sum += reward;
}

bool KERNEL(growth_run)(Growth *growth, uint64_t iterations) {
    for (; growth->iterations < iterations && !growth_is_solved(growth); growth->iterations++) {
        if (!tree_reserve(growth->tree))
            return false;
        int ply = growth->top_ply;
        Slot slot = descend(growth, &ply);
        back_up(growth, slot, evaluate(growth, slot, ply));
        if (growth->solves)
            proof_back_up(growth->tree, slot, growth->top);
    }
    return true;
}
