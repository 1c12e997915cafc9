/* The table of pass counts that ends a run. */
#pragma once

#include "harness/records/tally.h"

void summary_print(const Tally *tally, FILE *stream);
json_t *summary_to_json(const Tally *tally);
