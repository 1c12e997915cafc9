#include "harness/findings/inquiry.h"

/* A fault must show in more than one playout in this many. A rare oddity may be ours: two playouts
 * whose boards happen to join up. */
enum { RARE = 20 };

typedef bool Suspicion(const Trace *trace, const Playout *playout);

/* The first playout under suspicion, if that is not rare; otherwise -1. */
static int find_habit(const Trace *trace, Suspicion *suspect) {
    int first = -1, count = 0;
    for (int i = 0; i < trace_count(trace); i++)
        if (trace_at(trace, i)->start && suspect(trace, trace_at(trace, i)) && count++ == 0)
            first = i;
    return count * RARE > trace_count(trace) ? first : -1;
}

static bool has_wrong_length(const Trace *trace, const Playout *playout) {
    if (playout->is_blind || playout->start->is_decided)
        return false;
    if (playout->plies >= trace->length)
        return playout->plies > trace->length;
    if (playout->capture_ply || !position_has_both_kings(&playout->end))
        return false;
    MoveList moves;
    movegen_playout(&playout->end, &moves);
    return moves.count > 0 && playout->plies + playout->is_open < trace->length;
}

/* If its moves are applied wrongly, a playout looks like many short ones that start nowhere. */
static bool can_follow_playouts(const Trace *trace) {
    int lost = 0;
    for (int i = 0; i < trace_count(trace); i++)
        lost += trace_at(trace, i)->start == NULL;
    return 2 * lost <= trace_count(trace);
}

static void check_length(const Inquiry *inquiry, const Trace *trace) {
    int index = can_follow_playouts(trace) ? find_habit(trace, has_wrong_length) : -1;
    if (index < 0)
        return;
    const Playout *playout = trace_at(trace, index);
    int plies = playout->plies + (playout->is_open && playout->plies < trace->length);
    g_autofree char *expected = g_strdup_printf("%d plies", trace->length);
    g_autofree char *observed = g_strdup_printf("%d plies", plies);
    g_autofree char *message =
        g_strdup_printf("Playouts are too %s: %d plies, where the limit is %d.",
                        plies > trace->length ? "long" : "short", plies, trace->length);
    inquiry_accuse(inquiry, FINDING_PLAYOUT_LENGTH, trace, index, playout->start, expected,
                   observed, message);
}

/* The tree grows, but nothing is ever simulated or evaluated. */
static void check_absence(const Inquiry *inquiry, const Trace *trace) {
    if (!trace->is_complete || trace_count(trace) > 0 || trace->sim_calls > 0 ||
        trace_branch_count(trace) < trace->budget / 2 ||
        trace_branch_count(trace) > 2 * trace->budget)
        return;
    inquiry_accuse(inquiry, FINDING_PLAYOUT_LENGTH, trace, 0, NULL, "a playout from each new node",
                   "none", "The search runs no playouts.");
    inquiry_accuse(inquiry, FINDING_EVALUATION, trace, 0, NULL,
                   "a playout's last board is evaluated", "no such call",
                   "The search never evaluates a playout board.");
}

static bool is_out_of_turn(const Trace *trace, const Playout *playout) {
    (void)trace;
    return playout->out_of_turn;
}

static bool is_off_the_list(const Trace *trace, const Playout *playout) {
    (void)trace;
    return playout->off_the_list;
}

static void check_policy(const Inquiry *inquiry, const Trace *trace) {
    int index = find_habit(trace, is_out_of_turn);
    if (index >= 0)
        inquiry_accuse(inquiry, FINDING_PLAYOUT_POLICY, trace, index, trace_at(trace, index)->start,
                       "the sides take turns, starting with the one to move",
                       "a side moved out of turn", "Playouts choose among the wrong side's moves.");
    index = find_habit(trace, is_off_the_list);
    if (index >= 0)
        inquiry_accuse(inquiry, FINDING_PLAYOUT_POLICY, trace, index, trace_at(trace, index)->start,
                       "one of the playout moves of that board", "another move",
                       "Playouts make moves that are not on offer.");
    int sort = habits_find_bias(&trace->habits);
    if (sort < 0)
        return;
    const Habit *habit = &trace->habits.of_sort[sort];
    g_autofree char *expected =
        g_strdup_printf("%s about %.0f times in %d choices", habit_name(sort), habit->expected,
                        trace->habits.choices);
    g_autofree char *observed = g_strdup_printf("%.0f times", habit->chosen);
    g_autofree char *message =
        g_strdup_printf("Playouts don't choose uniformly: they play %s too %s.", habit_name(sort),
                        habit->chosen > habit->expected ? "often" : "seldom");
    inquiry_accuse(inquiry, FINDING_PLAYOUT_POLICY, trace, -1, NULL, expected, observed, message);
}

static void check_playing_on(const Inquiry *inquiry, const Trace *trace) {
    for (int i = 0; i < trace_count(trace); i++) {
        const Playout *playout = trace_at(trace, i);
        if (!playout->played_on || !playout->start)
            continue;
        g_autofree char *observed =
            playout->capture_ply
                ? g_strdup_printf("a king was taken on ply %d, and the playout went on",
                                  playout->capture_ply)
                : g_strdup("a playout was run from a node that lacks a king");
        inquiry_accuse(inquiry, FINDING_KING_CAPTURE, trace, i, playout->start,
                       "no move after a king is taken", observed,
                       "Playouts go on after a king is gone.");
        return;
    }
}

void check_garbling(const Inquiry *inquiry) {
    bool is_garbled = false;
    for (int i = 0; i < inquiry->count && !is_garbled; i++) {
        const Trace *trace = inquiry->probes[i].trace;
        is_garbled = trace->garbled * RARE > MAX(trace->budget, trace->sim_calls / trace->length);
        if (is_garbled)
            inquiry_accuse(inquiry, FINDING_PLAYOUT_POLICY, trace, -1, trace->first_garbled,
                           "a piece leaves its square, and replaces what stands on its target",
                           "a board that no move leads to",
                           "Playouts apply their moves wrongly. Check the order of rank and file, "
                           "and that the square which a piece leaves is emptied.");
    }
    for (int i = 0; i < inquiry->count && is_garbled; i++)
        trace_forget_starts(inquiry->probes[i].trace);
}

void check_playouts(const Inquiry *inquiry) {
    for (int i = 0; i < inquiry->count; i++) {
        const Probed *probed = &inquiry->probes[i];
        check_playing_on(inquiry, probed->trace);
        check_policy(inquiry, probed->trace);
        if (probed->role == PROBE_QUIET || probed->role == PROBE_BRIEF)
            check_length(inquiry, probed->trace);
        if (probed->role == PROBE_QUIET)
            check_absence(inquiry, probed->trace);
    }
}
