/* The system calls that a filter can't judge alone, because it matters which process or file they
 * are aimed at. The caller waits on a seccomp listener, the gate, for its supervisor's answer. */
#pragma once

#include <sys/types.h>

/* Answers one waiting call. It may signal or reschedule only the processes of `session`, and change
 * modes only below the `scratch` folders. */
void gate_answer(int gate, pid_t session, const char *const *scratch);
