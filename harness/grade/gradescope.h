/* results.json: a grade, as Gradescope takes it from an autograder. */
#pragma once

#include "harness/support/jsonio.h"

json_t *gradescope_results(const json_t *grade);
