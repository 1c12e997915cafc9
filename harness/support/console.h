/* Messages on stderr, and what a terminal may show. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* "kingfall: ..." as one printable line. */
void console_say(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* A message that is already printable and names its own file. Fits SuiteReporter. */
void console_report(void *unused, const char *message);

/* Whether the stream is a terminal that can redraw a line. */
bool console_is_terminal(FILE *stream);

/* The same, unless NO_COLOR is set. */
bool console_has_colour(FILE *stream);

#define CONSOLE_CLEAR_LINE "\r\033[K"
