/* One player's results by puzzle. A puzzle is a test's key. Tests that share a key share their
 * random streams too, so they are copies of one observation and count once. */
#pragma once

#include "harness/results/results.h"
#include "harness/stats/strata.h"

typedef struct {
    uint64_t key;
    uint32_t first; /* in the Results; this puzzle's attempts follow each other from there */
    Sample sample;
    unsigned verdicts; /* of all copies; see score_has */
} Score;

/* An array of Score, by ascending key. */
GArray *scorecard_new(const Results *results, guint player);

static inline const Score *scorecard_at(const GArray *scorecard, guint index) {
    return &g_array_index(scorecard, Score, index);
}

/* NULL if the player made no attempt at that puzzle. */
const Score *scorecard_find(const GArray *scorecard, uint64_t key);

static inline bool score_has(const Score *score, Verdict verdict) {
    return score->verdicts >> verdict & 1;
}

static inline const StoredAttempt *score_attempt(const Score *score, const Results *results,
                                                 guint index) {
    return results_attempt(results, score->first + index);
}

static inline const Test *score_test(const Score *score, const Results *results) {
    return results_test(results, score_attempt(score, results, 0)->test);
}
