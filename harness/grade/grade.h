/* grade.json: all that is known of one submission. Feedback, Gradescope's results and the class's
 * table are made from it alone. */
#pragma once

#include "harness/grade/rubric.h"
#include "harness/grade/trial.h"
#include "harness/submission/submission.h"

enum { GRADE_FORMAT = 1 };

typedef struct {
    const Entry *entry;
    const Submission *submission; /* NULL if it was refused */
    const char *refusal;          /* and then why */
    const Findings *findings;
    const Trial *trial; /* NULL if the puzzles were left out */
} Assessment;

json_t *grade_new(const Assessment *assessment, const Rubric *rubric, const Settings *settings);

/* Members of a grade or of its parts. What is absent or null reads as NULL, 0 or false. */
static inline const char *grade_text(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static inline double grade_number(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static inline bool grade_flag(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static inline bool grade_has_score(const json_t *grade) {
    return json_is_number(json_object_get(grade, "score"));
}

/* Wording that every view of a grade shares. The caller frees each. */

/* "12.5 of 15 points", and how that came about. */
char *grade_describe_score(const json_t *grade);

/* "passed 2 of 14 attempts", and the reason for a miss. */
char *grade_describe_test(const json_t *test);

/* Lines such as "Expected: ...". */
GStrv grade_describe_evidence(const json_t *finding);

/* The codes of the findings that are waived, or of those that are not, between spaces. */
char *grade_list_findings(const json_t *grade, bool waived);
