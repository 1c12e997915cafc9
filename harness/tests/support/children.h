/* Starting child processes in tests, and hearing them out. */
#pragma once

#include "harness/process/process.h"
#include "harness/tests/support/program.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    ProcessStatus status;
    bool succeeded;
    char out[4096], err[4096], ending[256]; /* `out` ends each line with a newline */
} Transcript;

/* Only there to end a hang. */
const Deadline *children_patience(void);

/* Copies one of harness/tests/programs to `folder` in the scratch folder, and gives its path. */
const char *children_install(const char *program, const char *folder);

/* These fail the test if it can't be started, or has no next line. */
Process *children_start(const ProcessSpec *spec);
const char *children_line(Process *process);

/* Reads until there are no more lines. */
Transcript children_hear_out(Process *process);
Transcript children_run(const ProcessSpec *spec);

/* The processes that `unruly scatter` leaves. */
typedef struct {
    pid_t pids[3];
} Strays;

Strays children_read_strays(Process *process);
int children_count_alive(const Strays *strays);
