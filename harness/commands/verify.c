#include "harness/verify/verify.h"
#include "harness/cli/selection.h"
#include "harness/commands/commands.h"
#include "harness/referee/ruling.h"
#include "harness/support/jsonio.h"
#include "harness/support/machine.h"
#include "harness/support/movetext.h"
#include "harness/support/parallel.h"
#include "harness/support/text.h"

static const char *const SOUNDNESS_NAMES[SOUNDNESS_COUNT] = {"exact", "shorter", "no-mate",
                                                             "undecided"};

typedef struct {
    Selection selection;
    uint64_t nodes, jobs;
    bool json;
} Options;

static const Flag FLAGS[] = {
    INTEGER_FLAG("nodes", "N", Options, nodes, 1, FLAG_MAX_INTEGER,
                 "a test that needs more is undecided (" G_STRINGIFY(RULING_DEFAULT_NODES) ")"),
    INTEGER_FLAG("jobs", "N", Options, jobs, 1, PARALLEL_MAX_JOBS, "proofs at a time (all cores)"),
    JSON_FLAG(Options),
    {0},
};

typedef struct {
    int by_soundness[SOUNDNESS_COUNT];
    int extra_keys, duplicates;
} Counts;

static Counts count_results(const GArray *results) {
    Counts counts = {0};
    for (guint i = 0; i < results->len; i++) {
        const Verification *result = &g_array_index(results, Verification, i);
        counts.by_soundness[result->soundness]++;
        counts.extra_keys += result->key_count > 1;
        counts.duplicates += result->duplicate_of != NULL;
    }
    return counts;
}

G_GNUC_PRINTF(2, 3) static void remark(const Test *test, const char *format, ...) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s:%d: test %s: ", test->file, test->line, test->id);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    g_autofree char *shown = text_printable(text->str);
    puts(shown);
}

static void print_remarks(const Test *test, const Verification *result) {
    g_autoptr(GString) keys = g_string_new(NULL);
    if (result->soundness == SOUND_SHORTER || result->key_count > 1)
        movetext_append_choices(keys, &test->position, result->keys, result->key_count);
    if (result->soundness == SOUND_NO_MATE)
        remark(test, "no mate in %d", test->moves);
    if (result->soundness == SOUND_UNDECIDED)
        remark(test, "undecided: the proof needs more than --nodes");
    if (result->soundness == SOUND_SHORTER)
        remark(test, "a shorter mate: in %d, not %d, by %s", result->length, test->moves,
               keys->str);
    else if (result->key_count > 1)
        remark(test, "extra keys: %s", keys->str);
    if (result->key_count > 0 && !result->all_keys)
        remark(test, "the mate is proven, but the search for extra keys needs more than --nodes");
    if (result->duplicate_of)
        remark(test, "a duplicate of test %s", result->duplicate_of->id);
}

static void print_text(const TestSet *tests, const GArray *results, const Counts *counts) {
    for (guint i = 0; i < results->len; i++)
        print_remarks(test_set_at(tests, i), &g_array_index(results, Verification, i));
    const struct {
        int count;
        const char *label;
    } parts[] = {
        {counts->by_soundness[SOUND_SHORTER], "with a shorter mate"},
        {counts->by_soundness[SOUND_NO_MATE], "with no mate that short"},
        {counts->by_soundness[SOUND_UNDECIDED], "undecided"},
        {counts->extra_keys, "with extra keys"},
        {counts->duplicates, "duplicated"},
    };
    printf("%d of %u proven exact", counts->by_soundness[SOUND_EXACT], results->len);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i].count > 0)
            printf(", %d %s", parts[i].count, parts[i].label);
    putchar('\n');
}

static json_t *result_to_json(const Test *test, const Verification *result) {
    return json_pack("{so si ss so so sb so}", "test", jsonio_text(test->id), "numOfMoves",
                     test->moves, "status", SOUNDNESS_NAMES[result->soundness], "mate",
                     result->length ? json_integer(result->length) : json_null(), "keys",
                     jsonio_moves(result->keys, result->key_count), "allKeys", result->all_keys,
                     "duplicateOf",
                     jsonio_text(result->duplicate_of ? result->duplicate_of->id : NULL));
}

/* One test at a time, since a tree of millions would not fit in memory. */
static void print_json(const TestSet *tests, const GArray *results, bool verified) {
    printf("{\"verified\":%s,\"tests\":[", verified ? "true" : "false");
    g_autoptr(GString) entry = g_string_new(NULL);
    for (guint i = 0; i < results->len; i++) {
        g_string_assign(entry, i ? "," : "");
        jsonio_append(
            entry, result_to_json(test_set_at(tests, i), &g_array_index(results, Verification, i)));
        fputs(entry->str, stdout);
    }
    puts("]}");
}

static Status run(void *data, const char *const *suites, GError **error) {
    const Options *options = data;
    int jobs =
        options->jobs ? (int)options->jobs : machine_default_jobs(PROVER_DEFAULT_TABLE_BYTES);
    g_autoptr(TestSet) tests = selection_load(&options->selection, suites, error);
    g_autoptr(GArray) results = tests ? verify_tests(tests, options->nodes, jobs, error) : NULL;
    if (!results)
        return STATUS_BAD_INPUT;
    Counts counts = count_results(results);
    bool verified = counts.by_soundness[SOUND_NO_MATE] + counts.by_soundness[SOUND_UNDECIDED] == 0;
    if (options->json)
        print_json(tests, results, verified);
    else
        print_text(tests, results, &counts);
    return verified ? STATUS_DONE : STATUS_GATE_FAILED;
}

static void clear(void *options) {
    selection_clear(&((Options *)options)->selection);
}

const Command VERIFY_COMMAND = {
    .name = "verify",
    .arguments = "[SUITE...]",
    .summary = "Prove that each test is a mate in exactly its number of moves",
    .example = "assignment-extra",
    .max_arguments = ANY_NUMBER,
    .groups = {{SELECTION_FLAGS, offsetof(Options, selection)}, {FLAGS, 0}},
    .defaults = &(const Options){.nodes = RULING_DEFAULT_NODES},
    .options_size = sizeof(Options),
    .run = run,
    .clear = clear,
};
