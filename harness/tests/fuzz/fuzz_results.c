/* Whatever a results file holds, it is refused, or its attempts can be replayed. */
#include "harness/results/results.h"
#include "harness/tests/fuzz/fuzz_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GError) error = NULL;
    g_auto(FuzzFile) file = fuzz_file_open(data, size);
    g_autoptr(Results) results = results_load(file.path, &error);
    g_assert(!results != !error);
    for (guint i = 0; results && i < results->attempts->len; i++) {
        const StoredAttempt *attempt = results_attempt(results, i);
        g_assert(attempt->player < results->players->len &&
                 attempt->test < results_test_count(results));
        Line line;
        results_moves(results, attempt, &line);
    }
    return 0;
}
