/* Checking attempts' lines, and adding them to a Results. */
#pragma once

#include "harness/results/fields.h"
#include "harness/results/results.h"

typedef struct ResultsIntake ResultsIntake;

/* The results have their header, and nothing else yet. */
ResultsIntake *results_intake_new(Results *results);
void results_intake_free(ResultsIntake *intake);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ResultsIntake, results_intake_free)

/* The error does not name the file and line. */
bool results_intake_add(ResultsIntake *intake, const Fields *fields, int line, GError **error);

/* Puts the tests and attempts in order. An attempt that is there twice is an error. */
bool results_intake_finish(ResultsIntake *intake, GError **error);
