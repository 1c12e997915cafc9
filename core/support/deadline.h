/* When long work must stop: at an absolute time, or when another thread says so. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

/* A zeroed Deadline never passes. */
typedef struct {
    double at;                 /* on deadline_now()'s clock; 0 for never */
    const atomic_bool *cancel; /* may be NULL */
} Deadline;

/* Seconds on a monotonic clock. */
double deadline_now(void);

/* `seconds` from now, or never if that is 0. */
Deadline deadline_after(double seconds, const atomic_bool *cancel);

bool deadline_cancelled(const Deadline *deadline);

/* Reads the clock, so a hot loop asks only every few thousand steps. */
bool deadline_passed(const Deadline *deadline);
