/* A correct search in a frugal style: loops, floats, one array of nodes, and boards replayed. */
#include "kingfall.h"

#include <math.h>
#include <stdlib.h>

#define EXPLORATION 1.0F
#define WIN 1.0F
#define LOSS 0.0F
#define MARGIN (0.5F / 5140) /* keeps any material lead below a king capture */

enum { NO_NODE = -1, ROOT = 0 };

/* Children are linked from the newest to the oldest. */
typedef struct {
    int parent, newest_child, older_sibling;
    int child_count;
    int visits;
    float sum; /* for the side that plays `move` */
    KfMove move;
    bool takes_king;
    bool fully_expanded;
} Node;

typedef struct {
    Node *nodes;
    int count;
} Arena;

static int add_node(Arena *arena, int parent, KfMove move) {
    int index = arena->count++;
    Node *node = &arena->nodes[index];
    *node = (Node){.parent = parent, .newest_child = NO_NODE, .move = move};
    if (parent != NO_NODE) {
        node->older_sibling = arena->nodes[parent].newest_child;
        arena->nodes[parent].newest_child = index;
        arena->nodes[parent].child_count++;
    }
    return index;
}

/* The oldest child comes last, so >= gives it the ties. */
static int best_child(const Arena *arena, int parent, float exploration) {
    const Node *nodes = arena->nodes;
    float log_visits = logf((float)nodes[parent].visits);
    float best_score = -INFINITY;
    int best = NO_NODE;
    for (int child = nodes[parent].newest_child; child != NO_NODE;
         child = nodes[child].older_sibling) {
        float visits = (float)nodes[child].visits;
        float score = nodes[child].sum / visits + exploration * sqrtf(log_visits / visits);
        if (score >= best_score) {
            best_score = score;
            best = child;
        }
    }
    return best;
}

/* Returns the new child, or the parent itself if it has no move. */
static int expand(Arena *arena, int parent, const KfBoard *board) {
    KfMove moves[KF_MAX_MOVES];
    int untried = kf_moves(board, parent == ROOT, moves) - arena->nodes[parent].child_count;
    if (untried == 0)
        return parent;
    KfMove move = moves[untried - 1];
    int child = add_node(arena, parent, move);
    arena->nodes[child].takes_king = board->squares[kf_move_to(move)].kind == KF_KING;
    arena->nodes[parent].fully_expanded = untried == 1;
    return child;
}

/* Replays the way to the leaf on `board`, but never makes a king capture. */
static int descend(Arena *arena, KfBoard *board) {
    int node = ROOT;
    for (;;) {
        bool selecting = arena->nodes[node].fully_expanded;
        int next = selecting ? best_child(arena, node, EXPLORATION) : expand(arena, node, board);
        if (next == node || arena->nodes[next].takes_king)
            return next;
        kf_make_move(board, arena->nodes[next].move);
        if (!selecting)
            return next;
        node = next;
    }
}

/* Returns the reward of the side that has just moved. */
static float playout(const KfBoard *board, int length) {
    KfSimBoard pieces = kf_sim_board(board);
    bool scored_side = !board->white_to_move;
    bool white = board->white_to_move;
    for (int ply = 0; ply < length; ply++) {
        KfSimMove moves[KF_MAX_MOVES];
        int count = kf_sim_moves(&pieces, white, moves);
        if (count == 0)
            break;
        /* NOLINTNEXTLINE(cert-msc30-c,cert-msc50-cpp): a playout needs no secure generator. */
        KfSimMove move = moves[rand() % count];
        if (pieces.squares[move.to].kind == KF_KING)
            return white == scored_side ? WIN : LOSS;
        kf_sim_make_move(&pieces, move);
        white = !white;
    }
    return fminf(fmaxf((float)kf_evaluate(&pieces, scored_side), LOSS + MARGIN), WIN - MARGIN);
}

static void back_up(Arena *arena, int leaf, float reward) {
    for (int node = leaf; node != NO_NODE; node = arena->nodes[node].parent) {
        arena->nodes[node].visits++;
        arena->nodes[node].sum += reward;
        reward = 1 - reward;
    }
}

KfMove kf_search(KfBoard *board, const KfSettings *settings) {
    /* An iteration adds one node at most. */
    Arena arena = {.nodes = calloc((size_t)settings->playouts + 1, sizeof(Node))};
    if (!arena.nodes)
        return KF_NO_MOVE;
    add_node(&arena, NO_NODE, KF_NO_MOVE);

    for (int iteration = 0; iteration < settings->playouts; iteration++) {
        KfBoard replay = *board;
        int leaf = descend(&arena, &replay);
        bool won = arena.nodes[leaf].takes_king;
        back_up(&arena, leaf, won ? WIN : playout(&replay, settings->playout_length));
    }

    int best = best_child(&arena, ROOT, 0);
    KfMove move = best == NO_NODE ? KF_NO_MOVE : arena.nodes[best].move;
    free(arena.nodes);
    return move;
}
