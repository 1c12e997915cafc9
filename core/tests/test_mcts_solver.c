#include "core/chess/fen.h"
#include "core/chess/movegen.h"
#include "core/mcts/mcts.h"
#include "core/mcts/proof.h"
#include "core/tests/support/mates.h"
#include "core/tests/support/testing.h"
#include "core/tests/support/trial.h"

#define UNDERPROMOTION "8/k1P5/2K5/8/8/8/8/8 w - - 0 1"

/* The claimed mate, once it is checked. */
static int checked_claim(const Trial *trial) {
    SearchResult result = trial_run(trial);
    Position after = position_after(&trial->position, result.move);
    ck_assert_msg(!result.mate_in || brute_is_mated_within(&after, result.mate_in - 1), "%s",
                  fen_format(&trial->position).text);
    return result.mate_in;
}

START_TEST(the_solver_agrees_with_brute_force) {
    Trial trial = trial_of(&MCTS_SOLVER_ALGORITHM, FEN_START, 0);
    trial.options.rules = _i;
    Rng rng = rng_from_seed(_i);
    int mates = 0, rounds = 300;
    for (int round = 0; round < rounds; round++) {
        trial.position = random_problem(&rng, 7);
        MoveList legal;
        movegen_legal(&trial.position, &legal);
        if (legal.count == 0)
            continue;
        trial.limits = (SearchLimits){.mate_in = 2, .playouts = 1000000, .playout_length = 3};
        int claim = checked_claim(&trial);
        ck_assert_int_le(claim, 2);
        ck_assert_msg((claim > 0) == brute_mates_within(&trial.position, 2), "%s",
                      fen_format(&trial.position).text);
        mates += claim > 0;
        trial.limits = (SearchLimits){.playouts = 1000, .playout_length = 3};
        checked_claim(&trial);
    }
    ck_assert(mates > 10 && mates < rounds - 10);
}
END_TEST

START_TEST(the_solver_avoids_stalemate) {
    Trial trial = trial_of(&MCTS_SOLVER_ALGORITHM, UNDERPROMOTION, 40000);
    trial.options.rules = _i;
    for (; trial.seed < 40; trial.seed++) {
        trial.position = position_of(UNDERPROMOTION);
        trial.limits.mate_in = 2;
        SearchResult result = trial_run(&trial);
        ck_assert_int_eq(result.move, move_of(&trial.position, "c8=R"));
        ck_assert_int_eq(result.mate_in, 2);
        position_play(&trial.position, result.move);
        position_play(&trial.position, move_of(&trial.position, "Ka6"));
        trial.limits.mate_in = 1;
        ck_assert_int_eq(trial_run(&trial).move, move_of(&trial.position, "Ra8"));

        trial.position = position_of(UNDERPROMOTION);
        trial.limits.mate_in = 0;
        result = trial_run(&trial);
        ck_assert_int_ne(result.move, move_of(&trial.position, "c8=Q"));
        ck_assert_int_ge(result.mate_in, 2);
    }
}
END_TEST

START_TEST(the_solver_keeps_the_fifty_move_rule) {
    Trial trial = trial_of(&MCTS_SOLVER_ALGORITHM, "k7/8/2K5/8/8/8/8/7R w - - 97 80", 40000);
    trial.options.rules = _i;
    trial.limits.mate_in = 2;
    ck_assert_int_eq(trial_run(&trial).mate_in, 2);
    trial.position.halfmove_clock++;
    ck_assert_int_eq(trial_run(&trial).mate_in, 0);
}
END_TEST

START_TEST(castling_out_of_check_is_a_proven_loss) {
    Position position = position_of("k3r3/8/8/8/8/8/8/4K2R w K - 0 1");
    MoveList moves = {1, {move_new(square_at(FILE_E, 0), square_at(FILE_G, 0), MOVE_CASTLING)}};
    Tree tree = {0};
    ck_assert(tree_reset(&tree, 0) && tree_reserve(&tree));
    Bud *bud = tree_at(&tree, tree_add_bud(&tree, &moves));
    bud->shoots[bud->tried++].reward = REWARD_DRAW;
    Slot slot = {tree_add_branch(&tree, bud, &position, (Slot){0}), 0};
    position_play(&position, moves.moves[0]);
    NodeId ending = proof_find_ending(&tree, slot, &position, 2, &(SearchLimits){0});
    ck_assert_int_eq(tree_proof(&tree, ending), -PROOF_MATE);
    tree_release(&tree);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_solver_agrees_with_brute_force, 0, RULES_LEGAL + 1);
    tcase_add_loop_test(tests, the_solver_avoids_stalemate, 0, RULES_LEGAL + 1);
    tcase_add_loop_test(tests, the_solver_keeps_the_fifty_move_rule, 0, RULES_LEGAL + 1);
    tcase_add_test(tests, castling_out_of_check_is_a_proven_loss);
}
