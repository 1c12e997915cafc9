#include "harness/grade/gradebook.h"

#include "harness/grade/feedback.h"
#include "harness/grade/grade.h"
#include "harness/grade/gradescope.h"
#include "harness/grade/sheet.h"
#include "harness/records/log.h"
#include "harness/records/store.h"
#include "harness/support/console.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#define TABLE_HEADER "name,student,status,score,max_score,passed,total,findings,waived\n"

static bool write_text(const char *folder, const char *name, const char *text, GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_set_contents(path, text, -1, error);
}

bool gradebook_write_json(const char *folder, const char *name, json_t *value, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    jsonio_append(text, value);
    return write_text(folder, name, g_string_append_c(text, '\n')->str, error);
}

static bool write_log(const char *folder, const Trial *trial, GError **error) {
    if (!trial)
        return write_text(folder, STORE_LOG, "the puzzles were not played\n", error);
    g_autofree char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (stream)
        log_write(trial->tally, stream);
    if (!stream || fclose(stream) != 0)
        return fail_environment(error, "there is not enough memory for " STORE_LOG);
    return write_text(folder, STORE_LOG, text, error);
}

/* They stay out of the grade, since what a submission prints may differ from run to run. */
static bool write_outputs(const char *folder, const Trial *trial, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; trial && i < trial->tally->test_count; i++)
        if (trial->outputs[i]) {
            g_string_append_printf(text, "== test %s, the first failed attempt ==\n",
                                   trial->tally->tests[i]->id);
            feedback_append_listing(text, trial->outputs[i]);
        }
    return text->len == 0 || write_text(folder, GRADEBOOK_OUTPUT, text->str, error);
}

static void remove_file(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    unlink(path);
}

/* The grade goes first and comes back last, so that it is never there without its own feedback. */
static bool prepare_folder(const char *own, GError **error) {
    if (g_mkdir_with_parents(own, 0777) != 0)
        return fail_environment(error, "can't make the folder %s: %s", own, g_strerror(errno));
    remove_file(own, GRADEBOOK_GRADE);
    remove_file(own, GRADEBOOK_OUTPUT);
    return true;
}

bool gradebook_save(const char *folder, const json_t *grade, const Trial *trial, GError **error) {
    g_autofree char *own = g_build_filename(folder, grade_text(grade, "name"), NULL);
    g_autofree char *feedback = feedback_markdown(grade);
    return prepare_folder(own, error) && write_log(own, trial, error) &&
           write_outputs(own, trial, error) &&
           write_text(own, GRADEBOOK_FEEDBACK, feedback, error) &&
           gradebook_write_json(own, GRADEBOOK_GRADESCOPE, gradescope_results(grade), error) &&
           gradebook_write_json(own, GRADEBOOK_GRADE, json_deep_copy(grade), error);
}

static bool copy_file(const char *from, const char *name, const char *to, GError **error) {
    g_autofree char *path = g_build_filename(from, name, NULL);
    if (g_str_equal(name, GRADEBOOK_OUTPUT) && !g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, error) && write_text(to, name, text, error);
}

bool gradebook_copy(const char *folder, const char *name, const char *target, GError **error) {
    static const char *const FILES[] = {STORE_LOG, GRADEBOOK_OUTPUT, GRADEBOOK_FEEDBACK,
                                        GRADEBOOK_GRADESCOPE, GRADEBOOK_GRADE};
    g_autofree char *from = g_build_filename(folder, name, NULL);
    g_autofree char *to = g_build_filename(target, name, NULL);
    bool copied = prepare_folder(to, error);
    for (size_t i = 0; copied && i < G_N_ELEMENTS(FILES); i++)
        copied = copy_file(from, FILES[i], to, error);
    return copied;
}

json_t *gradebook_load(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, GRADEBOOK_GRADE, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    g_autoptr(json_t) grade = json_load_file(path, 0, NULL);
    if (grade_number(grade, "format") == GRADE_FORMAT && grade_text(grade, "name"))
        return g_steal_pointer(&grade);
    console_say("warning: left out %s, which is not a grade of format %d", path, GRADE_FORMAT);
    return NULL;
}

json_t *gradebook_read(const char *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    GSList *names = NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        names = g_slist_prepend(names, g_strdup(name));
    names = g_slist_sort(names, (GCompareFunc)strcmp);
    json_t *grades = json_array();
    for (const GSList *name = names; name; name = name->next) {
        json_t *grade = gradebook_load(folder, name->data);
        if (grade)
            json_array_append_new(grades, grade);
    }
    g_slist_free_full(names, g_free);
    return grades;
}

static void append_row(GString *table, const json_t *grade) {
    static const char *const TEXTS[] = {"name", "student", "status"};
    static const char *const NUMBERS[] = {"score", "maxScore", "passed", "total"};
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        const char *text = grade_text(grade, TEXTS[i]);
        sheet_append_text(table, text ? text : "");
        g_string_append_c(table, ',');
    }
    for (size_t i = 0; i < G_N_ELEMENTS(NUMBERS); i++) {
        if (grade_has_score(grade))
            g_string_append_printf(table, "%.15g", grade_number(grade, NUMBERS[i]));
        g_string_append_c(table, ',');
    }
    for (int waived = 0; waived <= 1; waived++) {
        g_autofree char *codes = grade_list_findings(grade, waived);
        sheet_append_text(table, codes);
        g_string_append_c(table, waived ? '\n' : ',');
    }
}

char *gradebook_table(const json_t *grades) {
    GString *table = g_string_new(TABLE_HEADER);
    for (size_t i = 0; i < json_array_size(grades); i++)
        append_row(table, json_array_get(grades, i));
    return g_string_free(table, FALSE);
}

bool gradebook_write_table(const char *folder, GError **error) {
    g_autoptr(json_t) grades = gradebook_read(folder);
    g_autofree char *table = gradebook_table(grades);
    return write_text(folder, GRADEBOOK_TABLE, table, error);
}
