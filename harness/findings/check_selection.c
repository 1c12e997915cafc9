#include "core/chess/notation.h"
#include "harness/findings/fit.h"
#include "harness/findings/replay.h"

#include <math.h>

enum { MAX_SIDES = 8, MIN_CHOICES = 40, MIN_CONTESTS = 30 };

/* When no formula is exact, a view counts as the search's if it has fewer upsets than the first
 * share, and as not the search's if it has more than the second. */
static const double FEW_UPSETS = 0.15, MANY_UPSETS = 0.35;

/* The sides that made enough choices to learn from, in the probes of one role. */
typedef struct {
    SideFit sides[MAX_SIDES];
    int parities[MAX_SIDES];
    int count;
} Choices;

static bool repeats_playouts(const Growth *growth) {
    int repeats = 0;
    for (int i = 1; i < growth->count; i++)
        repeats += trace_at(growth->trace, i)->start == trace_at(growth->trace, i - 1)->start;
    return repeats > growth->count / 3;
}

/* In a quiet probe a rare capture ends the evidence, lest a fault in scoring it look like another.
 */
static int count_usable(const Growth *growth, ProbeRole role) {
    int count = repeats_playouts(growth) ? 0 : growth_count_visible(growth);
    for (int i = 0; i < count && role == PROBE_QUIET; i++)
        if (!position_has_both_kings(&trace_at(growth->trace, i)->end))
            return i;
    return count;
}

static void gather(const Inquiry *inquiry, ProbeRole role, Measure measure, Choices *choices) {
    choices->count = 0;
    for (int i = 0; i < inquiry->count && choices->count + 2 <= MAX_SIDES; i++) {
        if (inquiry->probes[i].role != role)
            continue;
        g_auto(Growth) growth = growth_of(inquiry->probes[i].trace);
        SideFit sides[2];
        fit_sides(&growth, count_usable(&growth, role), &(Scoring){.measure = measure},
                  inquiry->in_bursts, sides);
        for (int parity = 0; parity < 2; parity++)
            if (sides[parity].choices >= MIN_CHOICES) {
                choices->sides[choices->count] = sides[parity];
                choices->parities[choices->count++] = parity;
            }
    }
}

/* Whether one constant, with a view for each side, explains every choice. */
static bool fit_model(const Choices *choices, Model *model) {
    model->constants = RANGE_ANY;
    for (int i = 0; i < choices->count; i++) {
        const SideFit *side = &choices->sides[i];
        View view = fit_exact_view(side);
        if (view < 0)
            return false;
        model->views[trace_root(side->trace)->position.turn][choices->parities[i]] = view;
        model->constants = range_meet(model->constants, side->by_view[view].constants);
    }
    return choices->count > 0 && !range_is_empty(model->constants);
}

static char *describe_child(const char *verb, const Branch *child, const Entry *entry,
                            double score) {
    return g_strdup_printf("it %s %s (mean %.4f, %d visit%s, UCB1 %.4f)", verb,
                           notation_uci(child->move).text, ledger_mean(entry, VIEW_RIGHT),
                           entry->visits, entry->visits == 1 ? "" : "s", score);
}

/* The evidence is the first choice in which the side departed from the rules. */
static void accuse(const Inquiry *inquiry, FindingCode code, const SideFit *side,
                   const char *message) {
    if (side->departures == 0)
        return;
    g_autofree char *expected =
        describe_child("selects", side->due, &side->due_entry, side->due_score);
    g_autofree char *observed =
        describe_child("selected", side->chosen, &side->chosen_entry, side->chosen_score);
    inquiry_accuse(inquiry, code, side->trace, side->departure_index, side->chosen->parent,
                   expected, observed, message);
}

static void accuse_anywhere(const Inquiry *inquiry, FindingCode code, const Choices *choices,
                            const char *message) {
    for (int i = 0; i < choices->count; i++)
        accuse(inquiry, code, &choices->sides[i], message);
}

static void accuse_of_view(const Inquiry *inquiry, const Choices *choices, int index, View view) {
    g_autofree char *message =
        g_strdup_printf("For %s, the search %s.",
                        choices->parities[index] == 0 ? "its own moves" : "the opponent's moves",
                        view_describe(view));
    accuse(inquiry, FINDING_PERSPECTIVE, &choices->sides[index], message);
}

/* The roundest number in the range, with what usually causes it. */
static char *describe_constant(Range range) {
    static const struct {
        double value;
        const char *text;
    } USUAL[] = {
        {0, "0: it never explores"},
        {G_SQRT2, "1.41 (the square root of 2, or a 2 under the root)"},
        {0.5, "0.5 (or rewards that run from -1 to 1)"},
        {1.2011, "1.2 (or a logarithm to base 2)"},
        {0.6590, "0.66 (or a logarithm to base 10)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(USUAL); i++)
        if (range.low <= USUAL[i].value && USUAL[i].value <= range.high &&
            range.high < 1.25 * USUAL[i].value + 0.01)
            return g_strdup(USUAL[i].text);
    if (range.high > 1.5 * range.low)
        return range.low > 1 ? g_strdup_printf("at least %.2g", range.low)
                             : g_strdup_printf("at most %.2g", range.high);
    double middle = (range.low + range.high) / 2, scale = 1;
    while (scale < 100 &&
           fabs(round(middle * scale) / scale - middle) > (range.high - range.low) / 2)
        scale *= 10;
    return g_strdup_printf("about %g", round(middle * scale) / scale);
}

static void judge_model(const Inquiry *inquiry, const Choices *choices, Model *model) {
    for (int i = 0; i < choices->count; i++) {
        View view = fit_exact_view(&choices->sides[i]);
        if (view != VIEW_RIGHT)
            accuse_of_view(inquiry, choices, i, view);
    }
    if (model->constants.low <= 1 && 1 <= model->constants.high) {
        model->constants = (Range){1, 1};
        return;
    }
    g_autofree char *constant = describe_constant(model->constants);
    g_autofree char *message =
        g_strdup_printf("The exploration constant is %s. It should be 1.", constant);
    accuse_anywhere(inquiry, FINDING_EXPLORATION, choices, message);
}

static View likeliest_view(const SideFit *side) {
    View best = VIEW_RIGHT;
    for (View view = 0; view < VIEW_COUNT; view++)
        if (side->by_view[view].contests >= MIN_CONTESTS &&
            fit_upset_rate(&side->by_view[view]) < fit_upset_rate(&side->by_view[best]))
            best = view;
    return best;
}

static bool evaluates_ends(const Choices *choices) {
    const Trace *trace = choices->sides[0].trace;
    int evaluated = 0;
    for (int i = 0; i < trace_count(trace); i++)
        evaluated += trace_at(trace, i)->evaluated;
    return 2 * evaluated > trace_count(trace);
}

/* No model is exact. Contests between children with equal visits still show the perspective. */
static void judge_without_model(const Inquiry *inquiry, const Choices *choices) {
    if (!evaluates_ends(choices)) {
        accuse_anywhere(inquiry, FINDING_EVALUATION, choices,
                        "The search does not evaluate a playout's last board, and its rewards are "
                        "not what the evaluation would give.");
        return;
    }
    int departures = 0, total = 0;
    for (int i = 0; i < choices->count; i++) {
        const SideFit *side = &choices->sides[i];
        View view = likeliest_view(side);
        if (fit_upset_rate(&side->by_view[view]) < FEW_UPSETS &&
            fit_upset_rate(&side->by_view[VIEW_RIGHT]) > MANY_UPSETS)
            accuse_of_view(inquiry, choices, i, view);
        departures += side->departures;
        total += side->choices;
    }
    if (departures * 20 > total && !inquiry->in_bursts)
        accuse_anywhere(inquiry, FINDING_EXPLORATION, choices,
                        "Selection follows another formula: no exploration constant explains its "
                        "choices. Check the formula, and the sums and visits that go into it.");
    else
        findings_note(inquiry->findings,
                      "The record could not confirm the search's selection formula.");
}

/* With every quiet reward the same, only captures can show the constant and the perspective. */
static void judge_by_captures(const Inquiry *inquiry, Model *model) {
    g_autofree Choices *sharp = g_new(Choices, 1);
    gather(inquiry, PROBE_SHARP, MEASURE_CONSTANT, sharp);
    if (fit_model(sharp, model))
        judge_model(inquiry, sharp, model);
    else
        *model = (Model){{1, 1}, .scoring = model->scoring};
}

static bool heeds_material(const Choices *choices) {
    const Fit *fit = &choices->sides[0].by_view[likeliest_view(&choices->sides[0])];
    return fit->contests >= MIN_CONTESTS && fit_upset_rate(fit) < FEW_UPSETS;
}

/* Any search that takes its children in turn fits a constant reward, so that is tried only if the
 * order within each round ignores the material too. */
static bool fit_another_measure(const Inquiry *inquiry, bool may_be_constant, Choices *choices,
                                Model *model) {
    for (Measure measure = may_be_constant ? MEASURE_CONSTANT : MEASURE_LEADER;
         measure > MEASURE_END; measure--) {
        *model = (Model){.scoring.measure = measure};
        gather(inquiry, PROBE_QUIET, measure, choices);
        /* With equal rewards and no exploration, every choice is a tie: that explains nothing. */
        if (fit_model(choices, model) && (measure != MEASURE_CONSTANT || model->constants.high > 1))
            return true;
    }
    return false;
}

void check_selection(const Inquiry *inquiry) {
    g_autofree Choices *choices = g_new(Choices, 1), *other = g_new(Choices, 1);
    Model model = {0};
    gather(inquiry, PROBE_QUIET, MEASURE_END, choices);
    if (choices->count == 0) {
        findings_note(inquiry->findings,
                      "The record shows too few selections that can be followed, so exploration, "
                      "perspective and scoring were not checked.");
        return;
    }
    if (fit_model(choices, &model)) {
        judge_model(inquiry, choices, &model);
    } else if (fit_another_measure(inquiry, !heeds_material(choices), other, &model)) {
        g_autofree char *message = g_strdup_printf("A playout is not scored by the evaluation of "
                                                   "its end. Selection behaves as if it got %s.",
                                                   measure_describe(model.scoring.measure));
        accuse_anywhere(inquiry, FINDING_EVALUATION, choices, message);
        if (model.scoring.measure == MEASURE_CONSTANT)
            judge_by_captures(inquiry, &model);
        else
            judge_model(inquiry, other, &model);
    } else {
        judge_without_model(inquiry, choices);
        findings_note(
            inquiry->findings,
            "How a king's capture is scored can be checked only once selection follows the rules.");
        return;
    }
    if (!inquiry->in_bursts)
        check_captures(inquiry, &model);
}
