/* An algorithm as users name it: NAME[:key=value,...]. */
#pragma once

#include "core/search/algorithm.h"
#include "harness/support/status.h"

typedef struct {
    const Algorithm *algorithm;
    SearchOptions options;
} AlgoSpec;

bool algo_spec_parse(const char *text, AlgoSpec *spec, GError **error);

/* The parameter of that name, or `otherwise` if the algorithm has none or it is not positive. */
double algo_spec_value(const AlgoSpec *spec, const char *name, double otherwise);

/* Lists the algorithms and their parameters on stdout. */
void algo_spec_print_help(void);
