#include "harness/findings/growth.h"
#include "harness/findings/inquiry.h"

/* Without any call about a playout board, iterations show only as new boards. */
static bool is_idle(const Trace *trace) {
    MoveList moves;
    branch_moves(trace_root(trace), &moves);
    return trace->sim_calls == 0 && moves.count > 1 && trace_branch_count(trace) <= 1 + moves.count;
}

/* Whether there can have been no iteration beyond the playouts seen. */
static bool shows_every_iteration(const Growth *growth) {
    const Trace *trace = growth->trace;
    if (!trace->is_complete)
        return false;
    if (trace_count(trace) == 0)
        return is_idle(trace);
    return !trace->on_full_boards && growth_count_visible(growth) == trace_count(trace);
}

/* A search that simulates all children at once may count that as one iteration, or as many. */
static bool bursts_fit(const Growth *growth) {
    int bursts = 0, widest = 0;
    for (int i = 0; i < trace_branch_count(growth->trace); i++) {
        bursts += growth->tried[i] > 0;
        widest = MAX(widest, growth->tried[i]);
    }
    int budget = growth->trace->budget, playouts = trace_count(growth->trace);
    return bursts <= budget && playouts >= budget - widest;
}

static void check_count(const Inquiry *inquiry, const Growth *growth, bool may_stop_early) {
    const Trace *trace = growth->trace;
    int count = 0;
    /* A first playout from the root itself expands nothing, and may or may not be counted. */
    bool starts_at_root = trace_count(trace) > 0 && trace_at(trace, 0)->start == trace_root(trace);
    for (int i = 0; i < trace_count(trace); i++)
        count += trace_at(trace, i)->start || trace_at(trace, i)->plies >= trace->length;
    bool too_many = count > trace->budget + starts_at_root;
    bool too_few = count < trace->budget && !may_stop_early && shows_every_iteration(growth);
    if ((!too_many && !too_few) || (inquiry->in_bursts && bursts_fit(growth)))
        return;
    g_autofree char *expected = g_strdup_printf("%d iterations", trace->budget);
    g_autofree char *observed = g_strdup_printf(
        "%s%d playouts", trace->is_complete ? "" : "it was still going after ", count);
    g_autofree char *message = g_strdup_printf(
        "The search runs %s iterations than its budget: %s%d, where it is given %d.",
        too_many ? "more" : "fewer", trace->is_complete ? "" : "at least ", count, trace->budget);
    inquiry_accuse(inquiry, FINDING_BUDGET, trace, -1, NULL, expected, observed, message);
}

void check_budget(const Inquiry *inquiry) {
    /* A search that gives no move, like an untouched starter, has one fault and not two. */
    bool gave_up = findings_have(inquiry->findings, FINDING_NO_MOVE) && inquiry->count > 0 &&
                   trace_count(inquiry->probes[0].trace) == 0;
    for (int i = 0; i < inquiry->count && !gave_up; i++) {
        g_auto(Growth) growth = growth_of(inquiry->probes[i].trace);
        check_count(inquiry, &growth,
                    inquiry->probes[i].role == PROBE_SHARP ||
                        inquiry->probes[i].role == PROBE_MATE);
    }
}
