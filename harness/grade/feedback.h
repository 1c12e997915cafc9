/* feedback.md: a grade, for the student. */
#pragma once

#include "harness/support/jsonio.h"

/* Whatever came from the submission stays text. The caller frees it. */
char *feedback_markdown(const json_t *grade);

/* Appends each line indented and printable, so that nothing in the text can end the block. */
void feedback_append_listing(GString *out, const char *text);
