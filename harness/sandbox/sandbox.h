/* Confining code that we don't trust: submissions and their compilers. See docs/sandbox.md. */
#pragma once

#include "harness/support/status.h"

/* Besides these paths a confined process may read the system's programs and libraries, and nothing
 * else. Both lists end with NULL, and take in everything below a folder. */
typedef struct {
    const char *const *readable; /* and executable */
    const char *const *writable; /* scratch folders */
} SandboxPolicy;

/* Whether this kernel and container can keep every promise. If not, the error is the environment's
 * and names each protection that is missing. */
bool sandbox_check(GError **error);
