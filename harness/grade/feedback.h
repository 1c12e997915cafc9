/* feedback.md: a grade, for the student. */
#pragma once

#include "harness/support/jsonio.h"

/* Whatever came from the submission stays text. The caller frees it. */
char *feedback_markdown(const json_t *grade);
