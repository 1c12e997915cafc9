#include "harness/process/output.h"

#include "harness/process/process.h"

#include <string.h>

enum { KEPT_STDERR_BYTES = 4096 }; /* at each end */

void output_init(Output *output) {
    *output = (Output){
        .lines = g_string_new(NULL), .head = g_string_new(NULL), .tail = g_string_new(NULL)};
}

void output_clear(Output *output) {
    g_string_free(output->lines, TRUE);
    g_string_free(output->head, TRUE);
    g_string_free(output->tail, TRUE);
}

static void append_without_nul(GString *text, const char *bytes, size_t count) {
    g_string_append_len(text, bytes, (gssize)count);
    for (size_t i = text->len - count; i < text->len; i++)
        if (text->str[i] == '\0')
            text->str[i] = '?';
}

void output_add_stdout(Output *output, const char *bytes, size_t count) {
    g_string_erase(output->lines, 0, (gssize)output->taken);
    output->searched -= output->taken;
    output->taken = 0;
    append_without_nul(output->lines, bytes, count);
}

void output_add_stderr(Output *output, const char *bytes, size_t count) {
    size_t for_head = MIN(count, KEPT_STDERR_BYTES - output->head->len);
    append_without_nul(output->head, bytes, for_head);
    append_without_nul(output->tail, bytes + for_head, count - for_head);
    if (output->tail->len > KEPT_STDERR_BYTES) {
        g_string_erase(output->tail, 0, (gssize)(output->tail->len - KEPT_STDERR_BYTES));
        output->shortened = true;
    }
}

void output_end_stdout(Output *output) {
    GString *lines = output->lines;
    if (lines->len > output->taken && lines->str[lines->len - 1] != '\n')
        g_string_append_c(lines, '\n');
}

char *output_take_line(Output *output) {
    char *text = output->lines->str, *line = text + output->taken;
    char *end = strchrnul(text + output->searched, '\n');
    output->searched = end - text;
    output->too_long = end - line > PROCESS_MAX_LINE_BYTES;
    if (*end != '\n' || output->too_long)
        return NULL;
    output->taken = ++output->searched;
    if (end > line && end[-1] == '\r')
        end--;
    *end = '\0';
    return line;
}

char *output_stderr(const Output *output) {
    return g_strconcat(output->head->str, output->shortened ? "\n[...]\n" : "", output->tail->str,
                       NULL);
}
