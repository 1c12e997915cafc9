#include "harness/compare/scorecard.h"

static guint first_attempt_of(const Results *results, guint player) {
    guint low = 0, high = results->attempts->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (results_attempt(results, middle)->player < player)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Score score_from(const Results *results, guint first) {
    guint end = results_end_of_repeats(results, first);
    Score score = {results_test(results, results_attempt(results, first)->test)->key, first,
                   .sample.attempts = end - first};
    for (guint i = first; i < end; i++) {
        Verdict verdict = results_attempt(results, i)->verdict;
        score.sample.passes += verdict == VERDICT_PASS;
        score.verdicts |= 1U << verdict;
    }
    return score;
}

static int by_key(const void *left, const void *right) {
    const Score *a = left, *b = right;
    return (a->key > b->key) - (a->key < b->key);
}

/* The choice among copies depends neither on their outcomes nor on their order in the suite. */
static bool stands_for_copies(const Score *score, const Score *other, const Results *results) {
    if (score->sample.attempts != other->sample.attempts)
        return score->sample.attempts > other->sample.attempts;
    return score_test(score, results)->time_limit < score_test(other, results)->time_limit;
}

static void fold_copies(GArray *scorecard, const Results *results) {
    Score *scores = (Score *)scorecard->data;
    guint kept = 0;
    for (guint i = 0; i < scorecard->len; i++) {
        if (kept == 0 || scores[kept - 1].key != scores[i].key) {
            scores[kept++] = scores[i];
            continue;
        }
        Score *original = &scores[kept - 1];
        unsigned verdicts = original->verdicts | scores[i].verdicts;
        if (stands_for_copies(&scores[i], original, results))
            *original = scores[i];
        original->verdicts = verdicts;
    }
    g_array_set_size(scorecard, kept);
}

GArray *scorecard_new(const Results *results, guint player) {
    GArray *scorecard = g_array_new(FALSE, FALSE, sizeof(Score));
    guint end = first_attempt_of(results, player + 1);
    for (guint first = first_attempt_of(results, player); first < end;) {
        Score score = score_from(results, first);
        g_array_append_val(scorecard, score);
        first += score.sample.attempts;
    }
    g_array_sort(scorecard, by_key);
    fold_copies(scorecard, results);
    return scorecard;
}

const Score *scorecard_find(const GArray *scorecard, uint64_t key) {
    if (scorecard->len == 0)
        return NULL;
    return bsearch(&(Score){.key = key}, scorecard->data, scorecard->len, sizeof(Score), by_key);
}
