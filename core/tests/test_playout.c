#include "core/chess/fen.h"
#include "core/chess/movegen.h"
#include "core/mcts/playout.h"
#include "core/mcts/playout_board.h"
#include "core/tests/support/testing.h"
#include "core/tests/support/vectors.h"

#include <math.h>
#include <string.h>

static const char *const STARTS[] = {
    FEN_START,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/PPP3k1/8/8/8/8/1K3ppp/8 b - - 0 1",
    "QQQQQQnk/Q5rb/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1",
};

static Square absolute(Colour turn, Square square) {
    return square_at(file_of(square), relative_rank(turn, rank_of(square)));
}

/* Each listed move has exactly one number, and leads to the same board. */
static void check_numbering(const Position *position, const MoveList *expected) {
    PlayoutBoard board = playout_board_of(position);
    PlayoutMoves moves;
    playout_moves_find(&moves, &board);
    ck_assert_int_eq(playout_moves_number(&moves), expected->count);
    bool same = true;
    Bitboard unseen[64] = {0};
    for (int i = 0; i < expected->count; i++)
        unseen[move_from(expected->moves[i])] |= square_set(move_to(expected->moves[i]));
    for (int number = 0; same && number < expected->count; number++) {
        PlayoutMove move = playout_moves_get(&moves, &board, number);
        Square from = absolute(position->turn, move.from), to = absolute(position->turn, move.to);
        same = has_square(unseen[from], to);
        unseen[from] ^= square_set(to);
        Position after = position_after(position, move_new(from, to, MOVE_PLAIN));
        PlayoutBoard played = board, wanted = playout_board_of(&after);
        playout_board_play(&played, move);
        same = same && memcmp(&played, &wanted, sizeof wanted) == 0;
    }
    ck_assert_msg(same, "%s", fen_format(position).text);
}

START_TEST(moves_are_those_of_the_generator) {
    Rng rng = rng_from_seed(_i);
    for (int game = 0; game < 150; game++) {
        Position position = position_of(STARTS[_i]);
        for (int ply = 0; ply < 100; ply++) {
            if (position_checkers(&position, opponent(position.turn))) {
                ck_assert_int_eq(KERNEL_SELECT(playout_uniform)(&position, 1, &rng), REWARD_WIN);
                break;
            }
            MoveList moves;
            movegen_playout(&position, &moves);
            check_numbering(&position, &moves);
            if (moves.count > 0)
                position_play(&position, moves.moves[rng_below(&rng, moves.count)]);
        }
    }
}
END_TEST

static void check_mean(const Position *position, int length, double exact, Rng *rng) {
    enum { SAMPLES = 10000, STANDARD_ERRORS = 5 };
    double sum = 0, squared_errors = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double reward = reward_mean(KERNEL_SELECT(playout_uniform)(position, length, rng), 1);
        sum += reward;
        squared_errors += (reward - exact) * (reward - exact);
    }
    double tolerance = STANDARD_ERRORS * sqrt(squared_errors) / SAMPLES + 1e-6;
    ck_assert_double_eq_tol(sum / SAMPLES, exact, tolerance);
}

START_TEST(means_are_the_exact_ones) {
    enum { FEN = 0, MEAN_1 = 5, LONGEST = 4 };
    Rng rng = rng_from_seed(1);
    Vectors vectors;
    for (vectors_open(&vectors, "counts"); vectors_next(&vectors);) {
        Position position = position_of(vectors.columns[FEN]);
        for (int length = 1; length <= LONGEST; length++)
            check_mean(&position, length, vectors_real(&vectors, MEAN_1 + 2 * (length - 1)), &rng);
    }
    ck_assert_int_gt(vectors.rows, 0);
}
END_TEST

START_TEST(rewards_are_the_material_rewards) {
    for (int balance = -6000; balance <= 6000; balance++)
        ck_assert_double_eq_tol(reward_mean(reward_of_balance(balance), 1),
                                material_reward(balance), 1e-12);
}
END_TEST

START_TEST(a_side_without_moves_ends_the_playout) {
    Position frozen = position_of("k7/8/8/8/8/8/8/K7 w - - 0 1");
    position_toggle(&frozen, WHITE, KING, square_at(FILE_A, 0));
    position_toggle(&frozen, BLACK, KING, square_at(FILE_A, 7));
    position_toggle(&frozen, BLACK, KING, square_at(FILE_A, 0));
    position_toggle(&frozen, WHITE, KING, square_at(FILE_H, 7));
    FOR_EACH_SQUARE (square, king_attacks(square_at(FILE_H, 7)))
        position_toggle(&frozen, WHITE, PAWN, square);
    Rng rng = rng_from_seed(1);
    ck_assert_int_eq(KERNEL_SELECT(playout_uniform)(&frozen, 1000, &rng), reward_of_balance(300));
}
END_TEST

START_TEST(greedy_playouts_take_the_most_and_compare_material) {
    static const struct {
        const char *fen;
        int length;
        Reward reward;
    } CASES[] = {
        {"k7/8/8/2q1r3/3P4/8/8/KR6 w - - 0 1", 0, REWARD_LOSS},
        {"k7/8/8/2q1r3/3P4/8/8/KR6 w - - 0 1", 1, REWARD_WIN},
        {"k7/8/8/2b1r3/3P4/8/7P/K6N w - - 0 1", 1, REWARD_WIN},
        {"kn6/8/8/3p4/2P1B3/8/8/7K b - - 0 1", 1, REWARD_WIN},
        {"kn6/8/8/8/8/8/8/K1B5 w - - 0 1", 0, REWARD_DRAW},
    };
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < 20 * COUNT(CASES); i++) {
        int row = i % COUNT(CASES);
        Position position = position_of(CASES[row].fen);
        ck_assert_int_eq(KERNEL_SELECT(playout_greedy)(&position, CASES[row].length, &rng),
                         CASES[row].reward);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, moves_are_those_of_the_generator, 0, COUNT(STARTS));
    tcase_add_test(tests, means_are_the_exact_ones);
    tcase_add_test(tests, rewards_are_the_material_rewards);
    tcase_add_test(tests, a_side_without_moves_ends_the_playout);
    tcase_add_test(tests, greedy_playouts_take_the_most_and_compare_material);
}
