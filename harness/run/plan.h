/* The attempts of a run, numbered player by player, test by test, repeat by repeat. */
#pragma once

#include "harness/player/lineup.h"
#include "harness/records/tally.h"
#include "harness/run/settings.h"
#include "harness/suite/test_set.h"

enum { RESULTS_FORMAT = 1 };

typedef struct {
    const Lineup *lineup;
    const TestSet *tests;
    const Settings *settings;
} Plan;

uint64_t plan_size(const Plan *plan);

/* A record that says which attempt this is, and no more. */
Record plan_attempt(const Plan *plan, uint64_t index);

/* The jobs to run: `wanted`, or if that is 0 as many as the machine has CPUs and memory for. */
int plan_jobs(const Plan *plan, int wanted);

/* An empty tally for these players and tests. */
Tally *plan_new_tally(const Plan *plan, GError **error);

/* The first line of results.jsonl. `only` is the --only list, or NULL. */
json_t *plan_header(const Plan *plan, const char *const *suites, const char *const *only);
