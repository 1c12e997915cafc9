#include "harness/cli/selection.h"
#include "harness/commands/commands.h"
#include "harness/player/algo_spec.h"
#include "harness/records/store.h"
#include "harness/run/campaign.h"
#include "harness/run/gate.h"
#include "harness/support/console.h"
#include "harness/support/interrupt.h"
#include "harness/support/machine.h"
#include "harness/support/parallel.h"
#include "harness/sweep/curve_table.h"
#include "harness/sweep/ladder.h"
#include "harness/sweep/sweep.h"

typedef struct {
    Lineup lineup;
    Selection selection;
    Settings settings;
    Ladder ladder;
    Gate gate;
    uint64_t jobs;
    const char *out;
    Shard shard;
    bool resume, stop_on_failure, json;
} Options;

static const Flag FLAGS[] = {
    INTEGER_FLAG("jobs", "N", Options, jobs, 1, PARALLEL_MAX_JOBS,
                 "attempts at a time (all cores, memory allowing)"),
    TEXT_FLAG("out", "DIR", Options, out, "where log.txt and results.jsonl go (results)"),
    CUSTOM_FLAG("min-pass", "N|P%", Options, gate, gate_parse,
                "exit 1 if a player succeeds on fewer tests"),
    SWITCH_FLAG("stop-on-failure", Options, stop_on_failure,
                "stop and exit 1 at the first failed attempt"),
    SWITCH_FLAG("resume", Options, resume, "keep the attempts already in DIR, and make the rest"),
    CUSTOM_FLAG("shard", "I/N", Options, shard, shard_parse,
                "make only the I-th of N shares, for merge to join"),
    JSON_FLAG(Options),
    {0},
};

static Status conclude(const Options *options, const Campaign *campaign, const Tally *tally) {
    g_autoptr(json_t) header = plan_header(&campaign->plan, campaign->suites, campaign->only);
    curve_table_show_summary(header, tally, options->json);
    console_say("wrote " STORE_LOG " and " STORE_RESULTS " in %s", options->out);
    if (interrupt_signalled()) {
        console_say("interrupted; the same command with --resume makes the remaining attempts");
        return STATUS_INTERRUPTED;
    }
    bool stopped = options->stop_on_failure && tally_has_failure(tally);
    return !stopped && gate_lets_through(&options->gate, tally) ? STATUS_DONE : STATUS_GATE_FAILED;
}

static bool check_flags(const Options *options, GError **error) {
    if (options->settings.defence == DEFENCE_ALL && options->settings.judge != JUDGE_PLAY)
        return fail_input(error,
                          "--defence all needs --judge play: the other judges ask for one move");
    if (options->shard.count > 1 && options->gate.amount > 0)
        return fail_input(
            error, "a shard has too few of the attempts for --min-pass; give that flag to merge");
    return true;
}

static Status run(void *data, const char *const *suites, GError **error) {
    Options *options = data;
    if (!check_flags(options, error) || !sweep_expand(&options->lineup, error) ||
        !ladder_expand(&options->ladder, &options->settings.budget, &options->lineup, error))
        return STATUS_BAD_INPUT;
    g_autoptr(TestSet) tests = selection_load(&options->selection, suites, error);
    if (!tests ||
        !lineup_prepare(&options->lineup, options->settings.budget.memory_mib * MIB, error))
        return STATUS_BAD_INPUT;
    if (options->settings.budget.playouts)
        test_set_override_playouts(tests, (int)options->settings.budget.playouts);
    Campaign campaign = {
        .plan = {&options->lineup, tests, &options->settings, options->shard},
        .suites = suites,
        .only = (const char *const *)options->selection.only,
        .folder = options->out,
        .jobs = (int)options->jobs,
        .resume = options->resume,
        .stop_on_failure = options->stop_on_failure,
    };
    g_autoptr(Tally) tally = campaign_run(&campaign, error);
    return tally ? conclude(options, &campaign, tally) : STATUS_ENVIRONMENT;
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
               {LADDER_FLAGS, offsetof(Options, ladder)},
               {BUDGET_FLAGS, offsetof(Options, settings.budget)},
               {FLAGS, 0}},
    .defaults = &(const Options){.settings = SETTINGS_DEFAULTS, .out = "results"},
    .options_size = sizeof(Options),
    .run = run,
    .clear = clear,
    .more_help = algo_spec_print_help,
};
