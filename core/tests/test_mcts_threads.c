#include "core/chess/fen.h"
#include "core/mcts/mcts.h"
#include "core/mcts/team.h"
#include "core/tests/support/testing.h"
#include "core/tests/support/trial.h"

#include <pthread.h>

#define MATE_IN_THREE "2r5/2p2k1p/pqp1RB2/2r5/PbQ2N2/1P3PP1/2P3P1/4R2K w - - 1 0"

static Trial threaded(const Algorithm *algorithm, const char *fen, uint64_t playouts) {
    Trial trial = trial_of(algorithm, fen, playouts);
    trial.options.values[MCTS_THREADS] = 2;
    return trial;
}

START_TEST(any_number_of_threads_gives_one_result) {
    Trial trial = threaded(MCTS_FAMILY[_i], FEN_START, 60001);
    SearchResult two = trial_run(&trial);
    ck_assert_uint_eq(two.playouts, 60001);
    for (int threads = 1; threads < 20; threads *= 4) {
        trial.options.values[MCTS_THREADS] = threads;
        ck_assert(same_result(two, trial_run(&trial)) == (threads > 1));
    }
}
END_TEST

START_TEST(refused_threads_leave_their_work_to_the_caller) {
    Trial trial = threaded(&MCTS_ALGORITHM, FEN_START, 30000);
    SearchResult together = trial_run(&trial);
    pthread_attr_t usual, impossible;
    ck_assert(pthread_getattr_default_np(&usual) == 0 && pthread_attr_init(&impossible) == 0);
    ck_assert_int_eq(pthread_attr_setstacksize(&impossible, SIZE_MAX / 4), 0);
    ck_assert_int_eq(pthread_setattr_default_np(&impossible), 0);
    SearchResult alone = trial_run(&trial);
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&usual);
    pthread_attr_destroy(&impossible);
    ck_assert(same_result(together, alone));
}
END_TEST

START_TEST(threads_find_a_deep_mate) {
    Trial trial = threaded(_i ? &MCTS_SOLVER_ALGORITHM : &MCTS_ALGORITHM, MATE_IN_THREE, 500000);
    trial.limits.mate_in = 3;
    trial.limits.playout_length = 7;
    SearchResult result = trial_run(&trial);
    ck_assert_int_eq(result.move, move_of(&trial.position, "Re7"));
    ck_assert_int_eq(result.mate_in, _i ? 3 : 0);
    ck_assert_uint_gt(result.playouts, TEAM_FIRST_ITERATION);
}
END_TEST

START_TEST(threads_keep_the_memory_limit) {
    Trial trial = threaded(&MCTS_ALGORITHM, FEN_START, 2000000000);
    trial.limits.memory = 1 << 20;
    Search *search = search_new(trial.algorithm, &trial.options);
    SearchResult result;
    ck_assert_int_eq(search_choose(search, &trial.position, &trial.limits, &result),
                     SEARCH_OUT_OF_MEMORY);
    search_free(search);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, any_number_of_threads_gives_one_result, 0, COUNT(MCTS_FAMILY));
    tcase_add_test(tests, refused_threads_leave_their_work_to_the_caller);
    tcase_add_loop_test(tests, threads_find_a_deep_mate, 0, 2);
    tcase_add_test(tests, threads_keep_the_memory_limit);
}
