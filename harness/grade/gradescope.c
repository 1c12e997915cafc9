#include "harness/grade/gradescope.h"

#include "harness/grade/grade.h"

static const char *status_name(bool passed) {
    return passed ? "passed" : "failed";
}

static json_t *finding_row(const json_t *finding) {
    bool waived = grade_flag(finding, "waived");
    g_auto(GStrv) lines = grade_describe_evidence(finding);
    g_autofree char *evidence = g_strjoinv("\n", lines);
    return json_pack(
        "{so sf sf ss so}", "name",
        json_sprintf("Finding: %s%s", grade_text(finding, "code"), waived ? " (waived)" : ""),
        "score", 0 - grade_number(finding, "cost"), "max_score", 0.0, "status", status_name(waived),
        "output",
        json_sprintf("%s\n%s\n\nHint: %s", grade_text(finding, "message"), evidence,
                     grade_text(finding, "hint")));
}

static json_t *test_row(const json_t *test) {
    g_autofree char *outcome = grade_describe_test(test);
    return json_pack("{so sf sf ss ss}", "name",
                     json_sprintf("Test %s: mate in %.0f", grade_text(test, "id"),
                                  grade_number(test, "numOfMoves")),
                     "score", grade_number(test, "points"), "max_score",
                     grade_number(test, "maxPoints"), "status",
                     status_name(grade_flag(test, "passed")), "output", outcome);
}

static json_t *summary(const json_t *grade) {
    g_autofree char *score = grade_describe_score(grade);
    g_autoptr(GString) text = g_string_new(score);
    if (grade_text(grade, "refusal"))
        g_string_append_printf(text, "\nThis submission could not be opened: %s",
                               grade_text(grade, "refusal"));
    const json_t *notes = json_object_get(grade, "notes");
    for (size_t i = 0; i < json_array_size(notes); i++)
        g_string_append_printf(text, "\n%s", json_string_value(json_array_get(notes, i)));
    return jsonio_text(text->str);
}

static void append_rows(json_t *rows, const json_t *parts, json_t *(*row)(const json_t *)) {
    for (size_t i = 0; i < json_array_size(parts); i++)
        json_array_append_new(rows, row(json_array_get(parts, i)));
}

/* The score at the top overrides the sum of the rows, which could be negative. Every format is
 * "text", since Gradescope would otherwise show a submission's words as HTML. */
json_t *gradescope_results(const json_t *grade) {
    json_t *rows = json_array();
    append_rows(rows, json_object_get(grade, "findings"), finding_row);
    append_rows(rows, json_object_get(grade, "tests"), test_row);
    return json_pack("{sf so ss ss ss so}", "score", grade_number(grade, "score"), "output",
                     summary(grade), "output_format", "text", "test_output_format", "text",
                     "test_name_format", "text", "tests", rows);
}
