/* What this machine, or the container that we run in, has to spare. */
#pragma once

#include <stdint.h>

enum { MIB = 1 << 20 };

/* As many jobs as there are CPUs, or fewer if each needs `bytes` and they would not all fit.
 * At least 1. */
int machine_default_jobs(uint64_t bytes);

/* The same, reading /proc and /sys below `root`. */
int machine_jobs_under(const char *root, int cpus, uint64_t bytes);
