/* The table of pass counts that ends a run. */
#pragma once

#include "harness/records/tally.h"
#include "harness/support/table.h"

Table *summary_table(const Tally *tally);
json_t *summary_to_json(const Tally *tally);
