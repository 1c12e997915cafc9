#include "core/chess/movegen.h"
#include "core/mcts/mcts.h"
#include "core/tests/support/mates.h"
#include "core/tests/support/testing.h"
#include "core/tests/support/trial.h"

#define ROOKS "r3k3/8/8/8/8/8/8/4K2R w - - 0 1"

static Search *reusing_search(Trial *trial) {
    trial->options.values[MCTS_REUSE] = 1;
    return search_new(trial->algorithm, &trial->options);
}

static void play(Trial *trial, const char *move, const char *reply) {
    position_play(&trial->position, move_of(&trial->position, move));
    position_play(&trial->position, move_of(&trial->position, reply));
}

/* Searches on in the same game, and returns the visits that the root inherited. */
static uint64_t kept_visits(Search *search, const Trial *trial, SearchResult *result) {
    ck_assert_int_eq(search_choose(search, &trial->position, &trial->limits, result), SEARCH_DONE);
    MoveList legal;
    movegen_legal(&trial->position, &legal);
    ck_assert_int_le(result->child_count, legal.count);
    uint64_t visits = 0;
    for (int i = 0; i < result->child_count; i++) {
        ck_assert(move_list_has(&legal, result->children[i].move));
        visits += result->children[i].visits;
    }
    return visits - result->playouts;
}

START_TEST(a_root_in_check_inherits_its_legal_moves) {
    Trial trial = trial_of(MCTS_FAMILY[_i], ROOKS, 50000);
    trial.options.values[MCTS_C] = 100;
    Search *search = reusing_search(&trial);
    SearchResult result = trial_run_in(search, &trial);
    play(&trial, "Rh2", "Ra1");
    ck_assert_uint_gt(kept_visits(search, &trial, &result), 10);
    ck_assert_int_eq(result.child_count, 3);
    ck_assert_uint_eq(result.playouts, trial.limits.playouts);
    search_free(search);
}
END_TEST

START_TEST(another_game_or_line_starts_afresh) {
    Trial start = trial_of(MCTS_FAMILY[_i], ROOKS, 50000);
    start.options.values[MCTS_C] = 100;
    Search *search = reusing_search(&start);
    Trial line = start, sibling = start;
    play(&line, "Rh2", "Ra1");
    play(&sibling, "Rh2", "Ra3");
    SearchResult result = trial_run_in(search, &start);
    ck_assert(same_result(trial_run_in(search, &line), trial_run(&line)));
    ck_assert_uint_eq(kept_visits(search, &sibling, &result), 0);
    search_free(search);
}
END_TEST

START_TEST(reuse_is_off_by_default) {
    Trial trial = trial_of(MCTS_FAMILY[_i], ROOKS, 50000);
    trial.options.values[MCTS_C] = 100;
    Search *search = search_new(trial.algorithm, &trial.options);
    SearchResult result = trial_run_in(search, &trial);
    play(&trial, "Rh2", "Ra1");
    ck_assert_uint_eq(kept_visits(search, &trial, &result), 0);
    search_free(search);
}
END_TEST

/* The limit counts down as in a game, or stays, which makes the old losses wrong. */
START_TEST(reused_proofs_agree_with_brute_force) {
    Trial trial = trial_of(&MCTS_SOLVER_ALGORITHM, ROOKS, 1000000);
    trial.options.values[MCTS_THREADS] = 2;
    Search *search = reusing_search(&trial);
    Rng rng = rng_from_seed(_i);
    int reused = 0;
    for (int round = 0; round < 200; round++) {
        trial.position = random_problem(&rng, 6);
        if (movegen_is_checkmate(&trial.position) || movegen_is_stalemate(&trial.position))
            continue;
        trial.limits.mate_in = 2;
        SearchResult result = trial_run_in(search, &trial);
        trial.position = random_position(&rng, &trial.position, 2);
        trial.limits.mate_in -= _i;
        reused += kept_visits(search, &trial, &result) > 0;
        ck_assert((result.mate_in > 0) ==
                  brute_mates_within(&trial.position, trial.limits.mate_in));
    }
    ck_assert((reused > 0) == _i);
    search_free(search);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_root_in_check_inherits_its_legal_moves, 0, COUNT(MCTS_FAMILY));
    tcase_add_loop_test(tests, another_game_or_line_starts_afresh, 0, COUNT(MCTS_FAMILY));
    tcase_add_loop_test(tests, reuse_is_off_by_default, 0, COUNT(MCTS_FAMILY));
    tcase_add_loop_test(tests, reused_proofs_agree_with_brute_force, 0, 2);
}
