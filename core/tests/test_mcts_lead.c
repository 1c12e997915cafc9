#include "core/mcts/lead.h"
#include "core/support/rng.h"
#include "core/tests/support/testing.h"

enum { MOST_CHILDREN = 80 };

/* Some children always lose, some always win, and the others' means wander. */
START_TEST(a_lead_selects_what_a_scan_would) {
    static const uint32_t FIRST_VISITS[] = {1, 300, 20000, 50000000};
    Rng rng = rng_from_seed(_i);
    int count = 1 + (int)rng_below(&rng, MOST_CHILDREN);
    float c = (float)rng_below(&rng, 4) / 2, means[MOST_CHILDREN], spreads[MOST_CHILDREN];
    uint32_t visits[MOST_CHILDREN], total = count * FIRST_VISITS[_i % COUNT(FIRST_VISITS)];
    for (int i = 0; i < count; i++) {
        visits[i] = total / count;
        means[i] = (float)rng_below(&rng, 2 + _i % 2) / 2;
        spreads[i] = ucb_spread(visits[i]);
    }
    for (int i = count; i < MOST_CHILDREN; i++) {
        means[i] = UCB_NEVER;
        spreads[i] = 0;
    }
    Lead lead = {0};
    int differences = 0;
    for (int step = 0; step < 20000; step++, total++) {
        int best = ucb_select(means, spreads, count, ucb_exploration(c, total));
        differences += lead_select(&lead, means, spreads, count, c, total) != best;
        spreads[best] = ucb_spread(++visits[best]);
        if (means[best] > 0 && means[best] < 1)
            means[best] += ((float)rng_below(&rng, 2) - means[best]) / (float)visits[best];
    }
    ck_assert_int_eq(differences, 0);
}
END_TEST

/* A lead relies on it, most of all where the logarithm changes its power of two. */
START_TEST(exploration_never_falls) {
    for (int64_t power = 2; power <= UINT32_MAX; power *= 2)
        for (int64_t visits = power * 4 / 3 - 1; visits < power * 4 / 3 + 3; visits++)
            ck_assert(ucb_exploration(1, visits) <= ucb_exploration(1, visits + 1));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_lead_selects_what_a_scan_would, 0, 48);
    tcase_add_test(tests, exploration_never_falls);
}
