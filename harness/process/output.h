/* What a process has printed: the unread lines of its stdout, and both ends of its stderr. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    GString *lines;
    size_t taken;    /* bytes of `lines` that were handed out */
    size_t searched; /* there is no newline from `taken` to here */
    bool too_long;   /* the next line is over PROCESS_MAX_LINE_BYTES */
    GString *head, *tail;
    bool shortened; /* something was dropped between head and tail */
} Output;

void output_init(Output *output);
void output_clear(Output *output);

void output_add_stdout(Output *output, const char *bytes, size_t count);
void output_add_stderr(Output *output, const char *bytes, size_t count);

/* Makes a line of anything that follows the last newline. */
void output_end_stdout(Output *output);

/* NULL if no whole line is waiting. Valid until stdout is next added to. */
char *output_take_line(Output *output);

/* The caller frees it. */
char *output_stderr(const Output *output);
