#include "harness/grade/overview.h"

#include "harness/grade/feedback.h"
#include "harness/grade/grade.h"
#include "harness/support/console.h"
#include "harness/support/table.h"

static void add_row(Table *table, const json_t *grade) {
    g_autofree char *codes = grade_list_findings(grade, false);
    table_row(table);
    table_cell(table, "%s", grade_text(grade, "name"));
    if (grade_has_score(grade)) {
        table_cell(table, "%.0f/%.0f", grade_number(grade, "passed"), grade_number(grade, "total"));
        table_cell(table, "%.15g", grade_number(grade, "score"));
    } else {
        table_cell(table, "-");
        table_cell(table, "-");
    }
    table_cell(table, "%s", grade_text(grade, "refusal") ? "(refused)" : *codes ? codes : "none");
}

static void print_findings(const json_t *findings) {
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        g_autoptr(GString) message = g_string_new(NULL);
        feedback_append_listing(message, grade_text(finding, "message"));
        printf("\n%s\n%s", grade_text(finding, "code"), message->str);
    }
}

static void print_table(const json_t *grades) {
    g_autoptr(Table) table = table_new();
    table_row(table);
    for (const char *const *heading =
             (const char *[]){"submission", "passed", "score", "findings", NULL};
         *heading; heading++)
        table_cell(table, "%s", *heading);
    for (size_t i = 0; i < json_array_size(grades); i++)
        add_row(table, json_array_get(grades, i));
    table_print(table, stdout);
    if (json_array_size(grades) == 1)
        print_findings(json_object_get(json_array_get(grades, 0), "findings"));
}

void overview_show(json_t *grades, bool as_json) {
    if (as_json)
        jsonio_print(json_pack("{sO}", "grades", grades));
    else if (json_array_size(grades) > 0)
        print_table(grades);
    console_flush();
}
