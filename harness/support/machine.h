/* What this machine, or the container that we run in, has to spare. */
#pragma once

#include <stdint.h>

enum { MIB = 1 << 20 };

/* As many jobs as there are CPUs, or fewer if each needs `bytes` and they would not all fit.
 * At least 1. */
int machine_default_jobs(uint64_t bytes);

/* The same for jobs that each keep `cpus` busy. */
int machine_jobs_for(uint64_t bytes, int cpus);

/* `jobs`, or fewer if `ulimit -v` or `-d` would not let that many have `bytes` each. Past such a
 * limit one search would starve the other threads, and the harness with them. */
int machine_fit_address_space(int jobs, uint64_t bytes);

/* machine_default_jobs, reading /proc and /sys below `root`. */
int machine_jobs_under(const char *root, int cpus, uint64_t bytes);
