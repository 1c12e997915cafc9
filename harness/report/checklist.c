#include "harness/report/checklist.h"

#include "core/chess/fen.h"
#include "harness/grade/grade.h"

#include <inttypes.h>

static CaseStatus status_of_verdict(Verdict verdict) {
    bool has_answered = verdict == VERDICT_WRONG_MOVE || verdict == VERDICT_ILLEGAL_MOVE ||
                        verdict == VERDICT_NO_MOVE;
    return has_answered ? CASE_FAILURE : CASE_ERROR;
}

static char *describe_failure(const Test *test, const Score *score, const StoredAttempt *failed) {
    return g_strdup_printf("mate in %d from %s; passed %d of %d attempts%s%s", test->moves,
                           fen_format(&test->position).text, score->passes, score->attempts,
                           *failed->moves ? "; moves: " : "", failed->moves);
}

/* The attempts from `first` to `end` are one player's repeats of one test. */
static void add_test(Cases *cases, const Report *report, guint first, guint end) {
    const StoredAttempt *shown = results_attempt(report->results, first);
    const Score *score = &report->tally->players[shown->player].scores[shown->test];
    const Test *test = results_test(report->results, shown->test);
    g_autofree char *name = g_strjoin(" ", test->id, test->name, NULL), *detail = NULL;
    Case added = {.name = name};
    for (guint i = first; i < end; i++) {
        const StoredAttempt *attempt = results_attempt(report->results, i);
        added.seconds += attempt->seconds;
        if (attempt->repeat == score->failed_repeat)
            shown = attempt;
    }
    if (!score_is_success(score)) {
        added.status = status_of_verdict(shown->verdict);
        added.type = VERDICT_NAMES[shown->verdict];
        added.message = score->reason;
        detail = describe_failure(test, score, shown);
        added.detail = detail;
    }
    cases_add(cases, &added);
}

/* A run that was cut short must not look like one that passed. A shard is short by design. */
static void add_shortfall(Cases *cases, const Results *results) {
    uint64_t planned = results_planned(results);
    if (results->attempts->len >= planned)
        return;
    bool is_shard = json_is_string(json_object_get(results->header, "shard"));
    g_autofree char *message =
        g_strdup_printf("%u of %" PRIu64 " attempts were made%s", results->attempts->len, planned,
                        is_shard ? " in this shard" : "");
    cases_start_group(cases, "kingfall");
    cases_add(cases, &(Case){"the run is complete", is_shard ? CASE_SKIPPED : CASE_ERROR,
                             "incomplete", .message = message});
}

static void add_run(Cases *cases, const Report *report) {
    const Results *results = report->results;
    for (guint first = 0, end; first < results->attempts->len; first = end) {
        guint player = results_attempt(results, first)->player;
        if (first == 0 || results_attempt(results, first - 1)->player != player)
            cases_start_group(cases, results_player(results, player));
        end = results_end_of_repeats(results, first);
        add_test(cases, report, first, end);
    }
    add_shortfall(cases, results);
}

static char *list_shifts(const Pairing *pairing) {
    enum { MOST_LISTED = 100 };
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(pairing->shifts->len, MOST_LISTED); i++) {
        const Shift *shift = &g_array_index(pairing->shifts, Shift, i);
        const Stratum *counts = &shift->counts;
        g_string_append_printf(text, "%s%s went from %u/%u to %u/%u", i ? "; " : "",
                               shift->test->id, counts->before.passes, counts->before.attempts,
                               counts->after.passes, counts->after.attempts);
    }
    if (pairing->shifts->len > MOST_LISTED)
        g_string_append_printf(text, "; %u more moved", pairing->shifts->len - MOST_LISTED);
    return g_string_free(text, FALSE);
}

static void add_comparison(Cases *cases, const Comparison *comparison) {
    for (guint i = 0; i < comparison->pairings->len; i++) {
        const Pairing *pairing = comparison_pairing(comparison, i);
        Change change = pairing->decision.change;
        g_autofree char *why = comparison_explain(comparison, pairing);
        g_autofree char *message = g_strconcat(CHANGE_NAMES[change], ": ", why, NULL);
        g_autofree char *shifts = list_shifts(pairing);
        cases_start_group(cases, results_player(comparison->new, pairing->new_player));
        cases_add(cases,
                  &(Case){"no regression", change == CHANGE_REGRESSION ? CASE_FAILURE : CASE_PASS,
                          CHANGE_NAMES[change], message, .detail = shifts});
    }
    if (comparison->notes->len > 0)
        cases_start_group(cases, "kingfall");
    for (guint i = 0; i < comparison->notes->len; i++)
        cases_add(cases, &(Case){"note", CASE_SKIPPED, .message = comparison->notes->pdata[i]});
    add_shortfall(cases, comparison->new);
}

static void add_graded_test(Cases *cases, const json_t *test) {
    g_autofree char *outcome = grade_describe_test(test);
    g_autofree char *name = g_strjoin(" ", grade_text(test, "id"), grade_text(test, "name"), NULL);
    cases_add(cases, &(Case){name, grade_flag(test, "passed") ? CASE_PASS : CASE_FAILURE, "missed",
                             outcome, .detail = grade_text(test, "fen")});
}

static void add_finding(Cases *cases, const json_t *finding) {
    const char *code = grade_text(finding, "code");
    cases_add(cases,
              &(Case){code, grade_flag(finding, "waived") ? CASE_SKIPPED : CASE_FAILURE, "finding",
                      grade_text(finding, "message"), .detail = grade_text(finding, "hint")});
}

static void add_grade(Cases *cases, const json_t *grade) {
    const char *status = grade_text(grade, "status"), *refusal = grade_text(grade, "refusal");
    bool runs = !refusal && g_strcmp0(status, "broken") != 0;
    g_autofree char *score = grade_describe_score(grade);
    cases_start_group(cases, grade_text(grade, "name"));
    cases_add(cases, &(Case){"the submission runs", runs ? CASE_PASS : CASE_ERROR, status,
                             .message = refusal ? refusal : score});
    size_t i;
    const json_t *part;
    json_array_foreach (json_object_get(grade, "findings"), i, part)
        add_finding(cases, part);
    json_array_foreach (json_object_get(grade, "tests"), i, part)
        add_graded_test(cases, part);
}

Cases *checklist_new(const Report *report) {
    Cases *cases = cases_new();
    if (report->comparison)
        add_comparison(cases, report->comparison);
    else if (report->results)
        add_run(cases, report);
    for (size_t i = 0; i < json_array_size(report->grades); i++)
        add_grade(cases, json_array_get(report->grades, i));
    return cases;
}
