#include "harness/findings/fit.h"

static void note_departure(SideFit *side, const Entry *ledger, const Branch *chosen, int index) {
    if (!range_is_empty(range_meet(ledger_allows(ledger, chosen, VIEW_RIGHT), (Range){1, 1})) ||
        side->departures++ > 0)
        return;
    side->departure_index = index;
    side->chosen = chosen;
    side->due = ledger_best(ledger, chosen->parent, VIEW_RIGHT, 1, false);
    side->chosen_entry = ledger[chosen->index];
    side->due_entry = ledger[side->due->index];
    side->chosen_score = ledger_score(ledger, chosen, VIEW_RIGHT, 1);
    side->due_score = ledger_score(ledger, side->due, VIEW_RIGHT, 1);
}

static void add_choice(SideFit *side, const Entry *ledger, const Branch *chosen, int index) {
    side->choices++;
    note_departure(side, ledger, chosen, index);
    for (View view = 0; view < VIEW_COUNT; view++) {
        Fit *fit = &side->by_view[view];
        if (!range_is_empty(fit->constants))
            fit->constants = range_meet(fit->constants, ledger_allows(ledger, chosen, view));
        int outcome = ledger_contest(ledger, chosen, view);
        fit->contests += outcome != 0;
        fit->upsets += outcome < 0;
    }
}

void fit_sides(const Growth *growth, int count, const Scoring *scoring, bool in_bursts,
               SideFit sides[2]) {
    const Trace *trace = growth->trace;
    for (int i = 0; i < 2; i++) {
        sides[i] = (SideFit){.trace = trace};
        for (View view = 0; view < VIEW_COUNT; view++)
            sides[i].by_view[view].constants = RANGE_ANY;
    }
    g_autofree Entry *ledger = ledger_new(trace);
    for (int index = 0; index < count; index++) {
        const Playout *playout = trace_at(trace, index);
        bool follows_selection =
            !in_bursts || index == 0 ||
            trace_at(trace, index - 1)->start->parent != playout->start->parent;
        for (const Branch *branch = playout->start; follows_selection && branch->parent;
             branch = branch->parent)
            if (growth_was_full(growth, branch->parent, index) &&
                growth_was_visited(growth, branch, index))
                add_choice(&sides[branch->parent->depth % 2], ledger, branch, index);
        ledger_back_up(ledger, playout->start, scoring_of_playout(scoring, trace, playout), 1);
    }
}

View fit_exact_view(const SideFit *side) {
    for (View view = 0; view < VIEW_COUNT; view++)
        if (!range_is_empty(side->by_view[view].constants))
            return view;
    return -1;
}

double fit_upset_rate(const Fit *fit) {
    return (double)fit->upsets / MAX(fit->contests, 1);
}
