#include "harness/grade/feedback.h"

#include "harness/grade/grade.h"
#include "harness/support/markdown.h"
#include "harness/support/text.h"

#include <string.h>

void feedback_append_listing(GString *out, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *shown = text_printable(*line);
        if (*shown)
            g_string_append_printf(out, "    %s\n", shown);
    }
}

static void append_finding(GString *out, const json_t *finding) {
    const char *code = grade_text(finding, "code"), *message = grade_text(finding, "message");
    g_string_append_printf(out, "\n### %s", code);
    if (grade_flag(finding, "waived"))
        g_string_append(out, " (waived)");
    else if (grade_number(finding, "cost") > 0)
        g_string_append_printf(out, " (costs %.15g)", grade_number(finding, "cost"));
    g_string_append(out, "\n\n");
    if (strchr(message, '\n') || strcmp(code, FINDING_NAMES[FINDING_COMPILE_ERROR]) == 0)
        feedback_append_listing(out, message);
    else
        markdown_append(out, "", message, "\n");
    g_auto(GStrv) evidence = grade_describe_evidence(finding);
    for (char **line = evidence; *line; line++)
        markdown_append(out, line == evidence ? "\n- " : "- ", *line, "\n");
    markdown_append(out, "\n**Hint.** ", grade_text(finding, "hint"), "\n");
}

static void append_findings(GString *out, const json_t *findings) {
    g_string_append(out, "\n## Findings\n\n");
    g_string_append(out,
                    json_array_size(findings) == 0
                        ? "None.\n"
                        : "These are the places where your search departs from the "
                          "assignment. Mend them in this order: one fault can hide another.\n");
    for (size_t i = 0; i < json_array_size(findings); i++)
        append_finding(out, json_array_get(findings, i));
}

static void append_notes(GString *out, const json_t *notes) {
    for (size_t i = 0; i < json_array_size(notes); i++)
        markdown_append(out, i == 0 ? "\n## Notes\n\n- " : "- ",
                        json_string_value(json_array_get(notes, i)), "\n");
}

static void append_miss(GString *out, const json_t *test) {
    g_autofree char *outcome = grade_describe_test(test);
    markdown_append(out, "- Test ", grade_text(test, "id"), "");
    g_string_append_printf(out, ", mate in %.0f from `%s`", grade_number(test, "numOfMoves"),
                           grade_text(test, "fen"));
    markdown_append(out, ": ", outcome, "\n");
}

static void append_misses(GString *out, const json_t *grade) {
    if (grade_number(grade, "passed") == grade_number(grade, "total"))
        return;
    g_string_append(out, "\n## Missed tests\n\nA test is repeated until its outcome is clear, and "
                         "counts if more than half of the attempts end in mate.\n\n");
    const json_t *tests = json_object_get(grade, "tests");
    for (size_t i = 0; i < json_array_size(tests); i++)
        if (!grade_flag(json_array_get(tests, i), "passed"))
            append_miss(out, json_array_get(tests, i));
}

char *feedback_markdown(const json_t *grade) {
    GString *out = g_string_new(NULL);
    g_autofree char *score = grade_describe_score(grade);
    markdown_append(out, "# Feedback on ", grade_text(grade, "name"), "\n");
    if (grade_text(grade, "student"))
        markdown_append(out, "\nStudent: ", grade_text(grade, "student"), "\n");
    markdown_append(out, "\n## Score\n\n", score, "\n");
    if (grade_text(grade, "refusal")) {
        markdown_append(out, "\n## Refused\n\nThis submission could not be opened: ",
                        grade_text(grade, "refusal"),
                        "\n\nHand in your source files again, in a folder or a plain zip.\n");
        return g_string_free(out, FALSE);
    }
    append_findings(out, json_object_get(grade, "findings"));
    append_notes(out, json_object_get(grade, "notes"));
    if (strcmp(grade_text(grade, "status"), "broken") != 0)
        append_misses(out, grade);
    return g_string_free(out, FALSE);
}
