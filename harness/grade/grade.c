#include "harness/grade/grade.h"

#include "core/chess/fen.h"
#include "core/support/version.h"

#include <math.h>

#define FINAL_MOVE_NOTE                                                                            \
    "A search with no finding can still miss a test through its final-move rule, which the "       \
    "assignment leaves open. The budgets were set for playing the root's child with the best "     \
    "mean reward; the most visited child, for one, needs more playouts on some tests. "            \
    "Ties matter too: on a small budget several moves can share the best mean, and the budgets "   \
    "were set for playing the one that was expanded first."

typedef struct {
    int passed, total;
    double earned, deducted;
} Sums;

static json_t *points_to_json(double points) {
    const double steps = 1000; /* in a point */
    return json_real(round(points * steps) / steps);
}

static json_t *test_to_json(const Trial *trial, size_t index, double worth) {
    const Test *test = trial->tally->tests[index];
    const Score *score = trial_score(trial, index);
    bool passed = score_is_success(score);
    return json_pack("{so so so ss si sb si si so so so}", "id", jsonio_text(test->id), "name",
                     jsonio_text(test->name), "key", jsonio_hash(test->key), "fen",
                     fen_format(&test->position).text, "numOfMoves", test->moves, "passed", passed,
                     "passes", score->passes, "attempts",
                     trial->skipped[index] ? 0 : score->attempts, "points",
                     points_to_json(passed ? worth : 0), "maxPoints", points_to_json(worth),
                     "reason", jsonio_text(score->reason));
}

static json_t *tests_to_json(const Trial *trial, const Rubric *rubric, Sums *sums) {
    json_t *tests = json_array();
    for (size_t i = 0; trial && i < trial->tally->test_count; i++) {
        bool passed = score_is_success(trial_score(trial, i));
        sums->total++;
        sums->passed += passed;
        sums->earned += passed ? rubric->points[i] : 0;
        json_array_append_new(tests, test_to_json(trial, i, rubric->points[i]));
    }
    return tests;
}

static json_t *evidence_to_json(const Evidence *evidence) {
    return json_pack("{so so so so so}", "fen", jsonio_text(evidence->fen), "iteration",
                     evidence->iteration ? json_integer(evidence->iteration) : json_null(), "line",
                     jsonio_text(evidence->line), "expected", jsonio_text(evidence->expected),
                     "observed", jsonio_text(evidence->observed));
}

static json_t *findings_to_json(const Assessment *assessment, const Rubric *rubric, Sums *sums) {
    json_t *list = json_array();
    for (FindingCode code = 0; code < FINDING_CODE_COUNT; code++) {
        if (!findings_have(assessment->findings, code))
            continue;
        const Finding *finding = &assessment->findings->by_code[code];
        bool waived = rubric_waives(rubric, assessment->entry, code);
        double cost = waived ? 0 : rubric->costs[code];
        sums->deducted += cost;
        json_array_append_new(list, json_pack("{ss so so ss so sb}", "code", FINDING_NAMES[code],
                                              "message", jsonio_text(finding->message), "evidence",
                                              evidence_to_json(&finding->evidence), "hint",
                                              finding_hint(code), "cost", points_to_json(cost),
                                              "waived", waived));
    }
    return list;
}

static json_t *notes_to_json(const Assessment *assessment, bool has_unexplained_miss) {
    const Submission *submission = assessment->submission;
    json_t *notes = jsonio_texts(submission ? submission_notes(submission) : NULL);
    for (guint i = 0; i < assessment->findings->notes->len; i++)
        json_array_append_new(notes, jsonio_text(assessment->findings->notes->pdata[i]));
    if (has_unexplained_miss && submission && submission_state(submission) == SUBMISSION_KIT)
        json_array_append_new(notes, json_string(FINAL_MOVE_NOTE));
    return notes;
}

static const char *status_of_assessment(const Assessment *assessment) {
    if (!assessment->submission)
        return "refused";
    if (submission_state(assessment->submission) == SUBMISSION_BROKEN)
        return "broken";
    return assessment->trial ? "graded" : "findings-only";
}

static json_t *settings_of_grade(const Settings *settings) {
    json_t *object = settings_to_json(settings);
    json_object_del(object, "repeats");
    return object;
}

json_t *grade_new(const Assessment *assessment, const Rubric *rubric, const Settings *settings) {
    Sums sums = {0};
    json_t *tests = tests_to_json(assessment->trial, rubric, &sums);
    json_t *findings = findings_to_json(assessment, rubric, &sums);
    json_t *notes =
        notes_to_json(assessment, json_array_size(findings) == 0 && sums.passed < sums.total);
    json_t *score =
        assessment->trial ? points_to_json(MAX(0, sums.earned - sums.deducted)) : json_null();
    const char *language =
        assessment->submission ? submission_language(assessment->submission) : NULL;
    return json_pack("{si ss so so ss so so si si so so so so so so so so}", "format", GRADE_FORMAT,
                     "version", KINGFALL_VERSION, "name", jsonio_text(assessment->entry->name),
                     "student", jsonio_text(assessment->entry->student), "status",
                     status_of_assessment(assessment), "refusal", jsonio_text(assessment->refusal),
                     "language", jsonio_text(language), "passed", sums.passed, "total", sums.total,
                     "score", score, "maxScore", points_to_json(rubric->total), "earned",
                     points_to_json(sums.earned), "deducted", points_to_json(sums.deducted),
                     "findings", findings, "notes", notes, "tests", tests, "settings",
                     settings_of_grade(settings));
}

char *grade_describe_score(const json_t *grade) {
    if (!grade_has_score(grade))
        return g_strdup("There is no score, since the puzzles were not played.");
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%.15g of %.15g points: %.0f of %.0f tests passed",
                    grade_number(grade, "score"), grade_number(grade, "maxScore"),
                    grade_number(grade, "passed"), grade_number(grade, "total"));
    if (grade_number(grade, "deducted") > 0)
        g_string_append_printf(text, ", which earns %.15g, and the findings cost %.15g",
                               grade_number(grade, "earned"), grade_number(grade, "deducted"));
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

char *grade_describe_test(const json_t *test) {
    if (grade_number(test, "attempts") == 0)
        return g_strdup(grade_text(test, "reason"));
    bool passed = grade_flag(test, "passed");
    return g_strdup_printf("passed %.0f of %.0f attempts%s%s", grade_number(test, "passes"),
                           grade_number(test, "attempts"), passed ? "" : "; the first miss: ",
                           passed ? "" : grade_text(test, "reason"));
}

GStrv grade_describe_evidence(const json_t *finding) {
    static const struct {
        const char *key, *label;
    } PARTS[] = {{"fen", "Position"},
                 {"iteration", "Iteration"},
                 {"line", "After the moves"},
                 {"expected", "Expected"},
                 {"observed", "Observed"}};
    const json_t *evidence = json_object_get(finding, "evidence");
    GPtrArray *lines = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        const char *text = grade_text(evidence, PARTS[i].key);
        double number = grade_number(evidence, PARTS[i].key);
        if (text)
            g_ptr_array_add(lines, g_strdup_printf("%s: %s", PARTS[i].label, text));
        else if (number > 0)
            g_ptr_array_add(lines, g_strdup_printf("%s: %.0f", PARTS[i].label, number));
    }
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

char *grade_list_findings(const json_t *grade, bool waived) {
    GString *codes = g_string_new(NULL);
    size_t index;
    const json_t *finding;
    json_array_foreach (json_object_get(grade, "findings"), index, finding) {
        const char *code = grade_text(finding, "code");
        if (code && grade_flag(finding, "waived") == waived)
            g_string_append_printf(codes, "%s%s", codes->len ? " " : "", code);
    }
    return g_string_free(codes, FALSE);
}
