/* A correct search that trusts nothing it has stored. Nodes hold no board, so each iteration
 * replays its path and lists the moves again; every move of a node is tried out before the first
 * child is made; and a playout fills its own board, copies it at each ply, shuffles its moves, and
 * is evaluated before its first ply and after each one. */
#include "kingfall.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Node {
    struct Node *parent, *first_child, *last_child, *sibling;
    KfMove move;
    int children;
    int visits;
    double sum; /* for the side that moved into the node */
} Node;

typedef struct {
    Node *nodes; /* the root comes first */
    int used;
    int playout_length;
} Tree;

static bool has_both_kings(const KfPiece squares[64]) {
    return kf_has_king(squares, true) && kf_has_king(squares, false);
}

static KfSimMove shuffled_first(KfSimMove *moves, int count) {
    for (int last = count - 1; last > 0; last--) {
        int other = kf_random(last + 1);
        KfSimMove held = moves[last];
        moves[last] = moves[other];
        moves[other] = held;
    }
    return moves[0];
}

/* The reward of the side that has just moved. */
static double playout(const KfBoard *board, int length) {
    bool mover = !board->white_to_move;
    KfSimBoard now;
    memcpy(now.squares, board->squares, sizeof now.squares);
    double reward = kf_evaluate(&now, mover);
    for (int ply = 0; ply < length && has_both_kings(now.squares); ply++) {
        KfSimMove moves[KF_MAX_MOVES];
        int count = kf_sim_moves(&now, ply % 2 == 0 ? !mover : mover, moves);
        if (count == 0)
            break;
        KfSimBoard next = now;
        kf_sim_make_move(&next, shuffled_first(moves, count));
        reward = kf_evaluate(&next, mover);
        now = next;
    }
    if (has_both_kings(now.squares))
        return reward;
    return kf_has_king(now.squares, mover) ? 1 : 0;
}

static Node *best_child(const Node *parent, double exploration) {
    Node *best = parent->first_child;
    double best_value = -HUGE_VAL;
    for (Node *child = best; child; child = child->sibling) {
        double bonus = sqrt(log(parent->visits) / child->visits);
        double value = child->sum / child->visits + exploration * bonus;
        if (value > best_value) {
            best = child;
            best_value = value;
        }
    }
    return best;
}

static Node *add_child(Tree *tree, Node *parent, KfMove move) {
    Node *child = &tree->nodes[tree->used++];
    *child = (Node){.parent = parent, .move = move};
    if (parent->last_child)
        parent->last_child->sibling = child;
    else
        parent->first_child = child;
    parent->last_child = child;
    parent->children++;
    return child;
}

static bool all_pass_the_turn(const KfBoard *board, const KfMove *moves, int count) {
    for (int index = 0; index < count; index++) {
        KfBoard trial = *board;
        kf_make_move(&trial, moves[index]);
        if (trial.white_to_move == board->white_to_move)
            return false;
    }
    return true;
}

/* Selects and expands, and leaves *board at the node that it returns. */
static Node *descend(Tree *tree, KfBoard *board) {
    Node *node = tree->nodes;
    for (;;) {
        KfMove moves[KF_MAX_MOVES];
        int count = kf_moves(board, !node->parent, moves);
        KfSimBoard pieces = kf_sim_board(board);
        bool is_new = node->parent && node->visits == 0;
        if (is_new || count == 0 || !has_both_kings(pieces.squares))
            return node;
        if (node->children == 0 && !all_pass_the_turn(board, moves, count))
            abort();
        int untried = count - node->children;
        node = untried > 0 ? add_child(tree, node, moves[untried - 1]) : best_child(node, 1);
        kf_make_move(board, node->move);
    }
}

static void iterate(Tree *tree, KfBoard board) {
    Node *node = descend(tree, &board);
    double reward = playout(&board, tree->playout_length);
    for (; node; node = node->parent) {
        node->visits++;
        node->sum += reward;
        reward = 1 - reward;
    }
}

KfMove kf_search(KfBoard *board, const KfSettings *settings) {
    Tree tree = {
        .nodes = calloc((size_t)settings->playouts + 1, sizeof(Node)),
        .used = 1,
        .playout_length = settings->playout_length,
    };
    if (!tree.nodes)
        return KF_NO_MOVE;
    for (int done = 0; done < settings->playouts; done++)
        iterate(&tree, *board);
    const Node *best = best_child(tree.nodes, 0);
    KfMove move = best ? best->move : KF_NO_MOVE;
    free(tree.nodes);
    return move;
}
