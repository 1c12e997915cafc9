/* Grades on stdout. */
#pragma once

#include "harness/support/jsonio.h"

#include <stdbool.h>

/* Prints an array of grades as one line of JSON, or as a table; a lone grade gets its findings too.
 */
void overview_show(json_t *grades, bool as_json);
