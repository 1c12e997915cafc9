#include "core/mcts/mcts.h"

#include "core/mcts/growth.h"
#include "core/mcts/proof.h"

enum { MAX_PLAYOUTS = 2000000000, MAX_LENGTH = 1000, MAX_C = 1000, GREEDY_LENGTH = 10, UNSET = -1 };
enum { ITERATIONS_PER_CLOCK_READING = 256 };

static uint64_t iteration_budget(const SearchRequest *request) {
    const SearchLimits *limits = request->limits;
    double option = request->options->values[MCTS_PLAYOUTS];
    uint64_t budget = option > 0 ? (uint64_t)option : limits->playouts;
    if (budget == 0 && limits->nodes == 0 && limits->deadline.at == 0)
        return MCTS_DEFAULT_PLAYOUTS;
    if (budget == 0 || budget > GROWTH_MAX_ITERATIONS)
        budget = GROWTH_MAX_ITERATIONS;
    return limits->nodes && limits->nodes < budget ? limits->nodes : budget;
}

static bool grow(Growth *growth) {
    GrowthRun *run = KERNEL_SELECT(growth_run);
    uint64_t budget = iteration_budget(growth->request);
    do {
        uint64_t pause = growth->iterations + ITERATIONS_PER_CLOCK_READING;
        if (!run(growth, pause < budget ? pause : budget))
            return false;
    } while (growth->iterations < budget && !growth_is_solved(growth) &&
             !deadline_passed(&growth->request->limits->deadline));
    return true;
}

static double final_score(const Edge *edge, MctsFinal final) {
    switch (final) {
    case MCTS_FINAL_VISITS:
        return edge->visits;
    case MCTS_FINAL_SUM:
        return (double)edge->sum;
    default:
        return reward_mean(edge->sum, edge->visits);
    }
}

/* A proof outranks any statistics: quick wins come first, and quick losses last. */
static bool is_better(const Growth *growth, const Edge *edge, const Edge *other) {
    NodeProof proof = tree_proof(growth->tree, edge->child);
    NodeProof other_proof = tree_proof(growth->tree, other->child);
    if (growth->solves && proof != other_proof)
        return proof > other_proof;
    MctsFinal final = (MctsFinal)growth->request->options->values[MCTS_FINAL];
    return final_score(edge, final) > final_score(other, final);
}

/* The root as a branch, even if the search ended before it had tried every move. */
static Branch *root_branch(const Growth *growth) {
    Tree *tree = growth->tree;
    const Node *root = tree_at(tree, tree->root);
    if (root->kind == NODE_BUD)
        tree->root = tree_add_branch(tree, (const Bud *)root, growth->request->position, (Slot){0});
    return tree_at(tree, tree->root);
}

static void report(const Growth *growth, SearchResult *result) {
    Branch *root = root_branch(growth);
    const Edge *edges = branch_edges(root), *best = edges;
    result->child_count = root->node.count;
    for (int i = 0; i < result->child_count; i++) {
        const Edge *edge = &edges[i];
        result->children[i] =
            (RootChild){edge->move, edge->visits, reward_mean(edge->sum, edge->visits)};
        if (is_better(growth, edge, best))
            best = edge;
    }
    result->move = best->move;
    result->value = reward_mean(best->sum, best->visits);
    result->mate_in = proof_mate_in(tree_proof(growth->tree, best->child));
}

static SearchStatus search(Tree *tree, const SearchRequest *request, Playout *playout, bool solves,
                           SearchResult *result) {
    const double *values = request->options->values;
    int length = (int)values[MCTS_LENGTH];
    Growth growth = {
        .tree = tree,
        .request = request,
        .playout = playout,
        .playout_length = length == UNSET ? request->limits->playout_length : length,
        .c = (float)values[MCTS_C],
        .solves = solves,
        .nodes = 1,
    };
    bool fits = tree_reset(tree, request->limits->memory) && grow(&growth) && tree_reserve(tree);
    result->playouts = growth.iterations;
    result->nodes = growth.nodes;
    if (!fits) {
        tree_release(tree); /* whatever runs next needs the memory more */
        return SEARCH_OUT_OF_MEMORY;
    }
    report(&growth, result);
    return SEARCH_DONE;
}

static SearchStatus choose_plain(void *tree, const SearchRequest *request, SearchResult *result) {
    return search(tree, request, KERNEL_SELECT(playout_uniform), false, result);
}

static SearchStatus choose_greedy(void *tree, const SearchRequest *request, SearchResult *result) {
    return search(tree, request, KERNEL_SELECT(playout_greedy), false, result);
}

static SearchStatus choose_solving(void *tree, const SearchRequest *request, SearchResult *result) {
    return search(tree, request, KERNEL_SELECT(playout_uniform), true, result);
}

static void release(void *tree) {
    tree_release(tree);
}

static const char *const FINAL_NAMES[] = {"mean", "visits", "sum", NULL};

#define PARAMETERS_WITH_DEFAULTS(c, final, length)                                                 \
    {                                                                                              \
        [MCTS_C] = {"c", "the weight of exploration", PARAMETER_REAL, c, 0, MAX_C, NULL},          \
        [MCTS_FINAL] = {"final",          "what the played move has most of",                      \
                        PARAMETER_CHOICE, final,                                                   \
                        MCTS_FINAL_MEAN,  MCTS_FINAL_SUM,                                          \
                        FINAL_NAMES},                                                              \
        [MCTS_PLAYOUTS] = {"playouts",                                                             \
                           "iterations a move, instead of the test's",                             \
                           PARAMETER_INTEGER,                                                      \
                           UNSET,                                                                  \
                           1,                                                                      \
                           MAX_PLAYOUTS,                                                           \
                           NULL},                                                                  \
        [MCTS_LENGTH] = {"length",                                                                 \
                         "plies a playout, instead of the test's",                                 \
                         PARAMETER_INTEGER,                                                        \
                         length,                                                                   \
                         0,                                                                        \
                         MAX_LENGTH,                                                               \
                         NULL},                                                                    \
    }

static const Parameter PLAIN_PARAMETERS[] = PARAMETERS_WITH_DEFAULTS(1, MCTS_FINAL_MEAN, UNSET);
static const Parameter GREEDY_PARAMETERS[] =
    PARAMETERS_WITH_DEFAULTS(M_SQRT2, MCTS_FINAL_VISITS, GREEDY_LENGTH);

const Algorithm MCTS_ALGORITHM = {
    .name = "mcts",
    .summary = "Monte Carlo tree search with UCB1 and random playouts: the reference",
    .parameters = PLAIN_PARAMETERS,
    .parameter_count = MCTS_PARAMETER_COUNT,
    .choose = choose_plain,
    .state_size = sizeof(Tree),
    .release = release,
};

const Algorithm MCTS_GREEDY_ALGORITHM = {
    .name = "mcts-greedy",
    .summary = "MCTS whose playouts grab material; plays the most visited move",
    .parameters = GREEDY_PARAMETERS,
    .parameter_count = MCTS_PARAMETER_COUNT,
    .choose = choose_greedy,
    .state_size = sizeof(Tree),
    .release = release,
};

const Algorithm MCTS_SOLVER_ALGORITHM = {
    .name = "mcts-solver",
    .summary = "MCTS that backs up proven wins and losses, and stops at a proof",
    .parameters = PLAIN_PARAMETERS,
    .parameter_count = MCTS_PARAMETER_COUNT,
    .choose = choose_solving,
    .state_size = sizeof(Tree),
    .release = release,
};
