/* Comparisons and rankings on stdout, for people. Their notes go to stderr too when stdout holds
 * JSON, which a script may not read in full. */
#pragma once

#include "harness/compare/comparison.h"
#include "harness/compare/ranking.h"

void printout_comparison(const Comparison *comparison);
void printout_ranking(const Ranking *ranking);

void printout_warn(const GPtrArray *notes);
