#include "harness/verify/verify.h"

#include "core/prover/solution.h"
#include "harness/support/parallel.h"
#include "harness/support/progress.h"

typedef struct {
    const TestSet *tests;
    uint64_t nodes;
    GArray *results;
    Progress progress;
} Verifier;

static void verify_test(Prover *prover, const Test *test, Verification *result) {
    Move key;
    Proof proof = solution_shortest(prover, &test->position, test->moves, &result->length, &key);
    if (proof != PROOF_YES) {
        result->soundness = proof == PROOF_NO ? SOUND_NO_MATE : SOUND_UNDECIDED;
        result->length = 0;
        return;
    }
    result->soundness = result->length == test->moves ? SOUND_EXACT : SOUND_SHORTER;
    MoveList keys;
    result->all_keys =
        solution_keys(prover, &test->position, result->length, &keys) != PROOF_UNKNOWN;
    if (!move_list_has(&keys, key))
        move_list_add(&keys, key);
    result->keys = g_memdup2(keys.moves, keys.count * sizeof *keys.moves);
    result->key_count = keys.count;
}

static void *open_prover(void *context) {
    (void)context;
    return prover_new(PROVER_DEFAULT_TABLE_BYTES);
}

static void close_prover(void *prover) {
    prover_free(prover);
}

static bool verify_next(void *context, void *prover, uint64_t index) {
    Verifier *verifier = context;
    prover_begin(prover, (ProverLimits){.nodes = verifier->nodes});
    verify_test(prover, test_set_at(verifier->tests, index),
                &g_array_index(verifier->results, Verification, index));
    progress_advance(&verifier->progress);
    return true;
}

static guint hash_position(const void *test) {
    return (guint)position_hash(&((const Test *)test)->position);
}

static gboolean same_position(const void *left, const void *right) {
    const Test *a = left, *b = right;
    return position_equal(&a->position, &b->position) &&
           a->position.halfmove_clock == b->position.halfmove_clock;
}

static void find_duplicates(const TestSet *tests, GArray *results) {
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_position, same_position);
    for (size_t i = 0; i < test_set_count(tests); i++) {
        const Test *test = test_set_at(tests, i), *earlier = g_hash_table_lookup(seen, test);
        g_array_index(results, Verification, i).duplicate_of = earlier;
        if (!earlier)
            g_hash_table_add(seen, (void *)test);
    }
}

static void clear_result(void *result) {
    g_free(((Verification *)result)->keys);
}

GArray *verify_tests(const TestSet *tests, uint64_t nodes, int jobs, GError **error) {
    g_autoptr(GArray) results = g_array_new(FALSE, TRUE, sizeof(Verification));
    g_array_set_clear_func(results, clear_result);
    g_array_set_size(results, test_set_count(tests));
    Verifier verifier = {tests, nodes, .results = results};
    progress_start(&verifier.progress, results->len, "tests");
    ParallelTask task = {&verifier, open_prover, verify_next, close_prover};
    bool ran = parallel_run(&task, results->len, jobs);
    progress_finish(&verifier.progress);
    if (!ran) {
        status_set(error, STATUS_ENVIRONMENT, "not enough memory for the prover");
        return NULL;
    }
    find_duplicates(tests, results);
    return g_steal_pointer(&results);
}
