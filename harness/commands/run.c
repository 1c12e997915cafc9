#include "harness/cli/selection.h"
#include "harness/commands/commands.h"
#include "harness/player/algo_spec.h"
#include "harness/records/summary.h"
#include "harness/run/gate.h"
#include "harness/run/runner.h"
#include "harness/support/console.h"
#include "harness/support/interrupt.h"
#include "harness/support/machine.h"
#include "harness/support/parallel.h"

typedef struct {
    Lineup lineup;
    Selection selection;
    Settings settings;
    Gate gate;
    uint64_t jobs;
    const char *out;
    bool stop_on_failure, json;
} Options;

static const Flag FLAGS[] = {
    INTEGER_FLAG("jobs", "N", Options, jobs, 1, PARALLEL_MAX_JOBS,
                 "attempts at a time (all cores, memory allowing)"),
    TEXT_FLAG("out", "DIR", Options, out, "where log.txt and results.jsonl go (results)"),
    CUSTOM_FLAG("min-pass", "N|P%", Options, gate, gate_parse,
                "exit 1 if a player succeeds on fewer tests"),
    SWITCH_FLAG("stop-on-failure", Options, stop_on_failure,
                "stop and exit 1 at the first failed attempt"),
    JSON_FLAG(Options),
    {0},
};

static Status conclude(const Options *options, const Tally *tally) {
    if (options->json)
        jsonio_print(summary_to_json(tally));
    else
        summary_print(tally, stdout);
    console_flush();
    console_say("%swrote " STORE_LOG " and " STORE_RESULTS " in %s",
                interrupt_signalled() ? "interrupted; for the attempts that finished, " : "",
                options->out);
    if (interrupt_signalled())
        return STATUS_INTERRUPTED;
    bool stopped_on_failure = interrupt_requested();
    return !stopped_on_failure && gate_lets_through(&options->gate, tally) ? STATUS_DONE
                                                                           : STATUS_GATE_FAILED;
}

static Status carry_out(const Options *options, const Plan *plan, const char *const *suites,
                        GError **error) {
    g_autoptr(Tally) tally = plan_new_tally(plan, error);
    g_autoptr(Store) store = tally ? store_open(options->out, error) : NULL;
    if (!store)
        return STATUS_ENVIRONMENT;
    interrupt_catch();
    RunnerOptions how = {plan_jobs(plan, (int)options->jobs), options->stop_on_failure};
    if (!store_begin(store, plan_header(plan, suites, (const char *const *)options->selection.only),
                     error) ||
        !runner_run(plan, &how, store, tally, error) || !store_write_log(store, tally, error))
        return STATUS_ENVIRONMENT;
    return conclude(options, tally);
}

static bool check_settings(const Settings *settings, GError **error) {
    return settings->defence == DEFENCE_BEST || settings->judge == JUDGE_PLAY ||
           fail_input(error, "--defence all needs --judge play: the other judges ask for one move");
}

static Status run(void *data, const char *const *suites, GError **error) {
    Options *options = data;
    if (!check_settings(&options->settings, error))
        return STATUS_BAD_INPUT;
    g_autoptr(TestSet) tests = selection_load(&options->selection, suites, error);
    if (!tests ||
        !lineup_prepare(&options->lineup, options->settings.budget.memory_mib * MIB, error))
        return STATUS_BAD_INPUT;
    if (options->settings.budget.playouts)
        test_set_override_playouts(tests, (int)options->settings.budget.playouts);
    return carry_out(options, &(Plan){&options->lineup, tests, &options->settings}, suites, error);
}

static void clear(void *data) {
    Options *options = data;
    lineup_clear(&options->lineup);
    selection_clear(&options->selection);
}

const Command RUN_COMMAND = {
    .name = "run",
    .arguments = "[SUITE...]",
    .summary = "Play players on suites of mate problems, and log every verdict",
    .example = "assignment --algo mcts --algo mcts:c=1.41 --name wide --repeats 5",
    .max_arguments = ANY_NUMBER,
    .groups = {{LINEUP_FLAGS, offsetof(Options, lineup)},
               {SELECTION_FLAGS, offsetof(Options, selection)},
               {SETTINGS_FLAGS, offsetof(Options, settings)},
               {BUDGET_FLAGS, offsetof(Options, settings.budget)},
               {FLAGS, 0}},
    .defaults = &(const Options){.settings = SETTINGS_DEFAULTS, .out = "results"},
    .options_size = sizeof(Options),
    .run = run,
    .clear = clear,
    .more_help = algo_spec_print_help,
};
