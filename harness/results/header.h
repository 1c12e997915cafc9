/* Whether two headers describe the same work. */
#pragma once

#include "harness/support/jsonio.h"

/* What differs between them, as in "the seed is 2, not 1", or NULL if nothing that can change a
 * result does. It passes over the members in `ignored`, which ends with NULL. The caller frees it.
 */
char *header_difference(const json_t *header, const json_t *expected, const char *const *ignored);
