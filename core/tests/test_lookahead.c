/* The random, greedy, minimax and alphabeta searches. */
#include "core/chess/fen.h"
#include "core/chess/movegen.h"
#include "core/chess/notation.h"
#include "core/search/expansion.h"
#include "core/search/score.h"
#include "core/search/search.h"
#include "core/tests/support/testing.h"
#include "core/tests/support/vectors.h"

extern const Algorithm RANDOM_ALGORITHM, GREEDY_ALGORITHM, MINIMAX_ALGORITHM, ALPHABETA_ALGORITHM;

enum { DEPTH_PARAMETER, NODES_PARAMETER };

static const Algorithm *const DEEP[] = {&MINIMAX_ALGORITHM, &ALPHABETA_ALGORITHM};

typedef struct {
    const Algorithm *algorithm;
    SearchOptions options;
    SearchLimits limits;
    uint64_t seed;
} Setup;

static Setup setup_of(const Algorithm *algorithm, Rules rules, int depth) {
    Setup setup = {algorithm, search_default_options(algorithm), .limits.depth = depth};
    setup.options.rules = rules;
    return setup;
}

static SearchResult run(Setup setup, Position position) {
    Search *search = search_new(setup.algorithm, &setup.options);
    search_start_game(search, setup.seed);
    SearchResult result;
    ck_assert_int_eq(search_choose(search, &position, &setup.limits, &result), SEARCH_DONE);
    search_free(search);
    MoveList legal;
    movegen_legal(&position, &legal);
    ck_assert(move_list_has(&legal, result.move));
    return result;
}

static void assert_plays(Setup setup, const char *fen, const char *move, int value, int mate_in) {
    SearchResult result = run(setup, position_of(fen));
    MoveText played = notation_uci(result.move);
    ck_assert_str_eq(played.text, move);
    ck_assert_int_eq(result.value, value);
    ck_assert_int_eq(result.mate_in, mate_in);
}

static int mean_of(const SearchResult *result, Move move) {
    int index = 0;
    while (index < result->child_count && result->children[index].move != move)
        index++;
    ck_assert_int_lt(index, result->child_count);
    return (int)result->children[index].mean;
}

START_TEST(equal_moves_are_equally_likely) {
    const Algorithm *const algorithms[] = {&RANDOM_ALGORITHM, &GREEDY_ALGORITHM,
                                           &MINIMAX_ALGORITHM};
    Setup setup = setup_of(algorithms[_i], RULES_KING_CAPTURE, 2);
    Position position = position_of("7k/8/8/8/8/8/8/3K4 w - -");
    int counts[64] = {0};
    for (setup.seed = 0; setup.seed < 2000; setup.seed++)
        counts[move_to(run(setup, position).move)]++;
    FOR_EACH_SQUARE (to, king_attacks(position_king(&position, WHITE)))
        ck_assert_double_eq_tol(counts[to], 400, 72); /* four standard deviations */
}

START_TEST(greedy_counts_every_kind_of_gain) {
    Setup greedy = setup_of(&GREEDY_ALGORITHM, RULES_KING_CAPTURE, 0);
    assert_plays(greedy, "4k3/8/2p5/1r3n2/3N4/8/8/4K3 w - -", "d4b5", -1, 0);
    assert_plays(greedy, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", 1, 0);
    assert_plays(greedy, "4k3/8/8/8/8/8/p7/1N2K3 b - -", "a2b1q", 9, 0);
}

START_TEST(a_mate_shows_only_at_the_depth_that_the_rules_need) {
    const char *fen = "6k1/5ppp/8/8/8/7n/6P1/R6K w - -";
    assert_plays(setup_of(DEEP[_i], RULES_KING_CAPTURE, 2), fen, "g2h3", 3, 0);
    assert_plays(setup_of(DEEP[_i], RULES_KING_CAPTURE, 0), fen, "a1a8", score_win_at(3), 1);
    assert_plays(setup_of(DEEP[_i], RULES_LEGAL, 1), fen, "a1a8", score_win_at(1), 1);
}

START_TEST(a_faster_win_beats_a_slower_one) {
    const char *fen = "7k/8/6K1/8/8/8/8/R7 w - -";
    assert_plays(setup_of(DEEP[_i], RULES_KING_CAPTURE, 5), fen, "a1a8", score_win_at(3), 1);
    assert_plays(setup_of(DEEP[_i], RULES_LEGAL, 3), fen, "a1a8", score_win_at(1), 1);
}

START_TEST(stalemate_wins_only_under_king_capture_rules) {
    Position position = position_of("7k/8/8/6Q1/8/8/8/K7 w - -");
    Move stalemate = move_of(&position, "Qg6");
    SearchResult result = run(setup_of(&MINIMAX_ALGORITHM, RULES_KING_CAPTURE, 3), position);
    ck_assert_int_eq(mean_of(&result, stalemate), score_win_at(3));
    result = run(setup_of(&GREEDY_ALGORITHM, RULES_LEGAL, 0), position);
    ck_assert_int_eq(mean_of(&result, stalemate), SCORE_DRAW);
    ck_assert_int_eq(result.value, 9);
}

START_TEST(minimax_visits_every_node_in_expansion_order) {
    Position start = position_of(FEN_START);
    Setup setup = setup_of(&MINIMAX_ALGORITHM, RULES_LEGAL, 0);
    setup.options.order = _i;
    SearchResult result = run(setup, start);
    Rng rng = rng_from_seed(setup.seed);
    MoveList list;
    expansion_moves(&start, true, &setup.options, &rng, &list);
    ck_assert_int_eq(result.child_count, list.count);
    uint64_t visits = 0;
    for (int i = 0; i < list.count; i++) {
        ck_assert_int_eq(result.children[i].move, list.moves[i]);
        visits += result.children[i].visits;
    }
    ck_assert_uint_eq(result.nodes, 20 + 400 + 8902);
    ck_assert_uint_eq(visits, result.nodes);
}

START_TEST(the_depth_parameter_overrides_the_limit) {
    Setup setup = setup_of(DEEP[_i], RULES_KING_CAPTURE, 1);
    Position position = position_of("7k/8/6K1/8/8/8/8/R7 w - -");
    setup.limits.mate_in = 1;
    ck_assert_int_eq(run(setup, position).mate_in, 0);
    setup.options.values[DEPTH_PARAMETER] = 3;
    ck_assert_int_eq(run(setup, position).mate_in, 1);
}

static void assert_agreement(Position position, Rules rules, int depth, uint64_t seed) {
    SearchResult plain = run(setup_of(&MINIMAX_ALGORITHM, rules, depth), position);
    Setup setup = setup_of(&ALPHABETA_ALGORITHM, rules, depth);
    setup.seed = seed;
    for (Order order = ORDER_REVERSE; order <= ORDER_RANDOM; order++) {
        setup.options.order = order;
        SearchResult pruned = run(setup, position);
        ck_assert_msg(pruned.value == plain.value && mean_of(&plain, pruned.move) == plain.value,
                      "%s at depth %d: %g, but minimax has %g", fen_format(&position).text, depth,
                      pruned.value, plain.value);
        ck_assert_int_eq(pruned.mate_in, plain.mate_in);
    }
}

START_TEST(alphabeta_has_the_value_of_minimax) {
    static const struct {
        const char *fen;
        int depth;
    } STARTS[] = {
        {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 3},
        {"6k1/pp4p1/2p5/2bp4/8/P5Pb/1P3rrP/2BRRN1K b - -", 3},
        {"4k2r/R6p/4K3/1R6/8/8/8/8 w k -", 4},  /* castling escapes a mate */
        {"4k2r/R6p/4K3/1R6/7q/8/8/8 w k -", 3}, /* or beats every legal reply */
        {"7k/8/5K2/6Q1/8/8/8/8 b - -", 5},      /* mates, stalemates and lost games */
        {"k7/2P5/1K6/8/1p6/8/P5p1/8 w - -", 5},
        {"7k/5K1p/8/6P1/8/8/8/8 w - -", 7},
        {"kb6/p1p5/P1P5/8/8/8/8/7K w - -", 6},
    };
    Rng rng = rng_from_seed(_i);
    for (int i = 0; i < COUNT(STARTS); i++)
        for (int plies = 0; plies < 6; plies++) {
            Position start = position_of(STARTS[i].fen);
            Position position = random_position(&rng, &start, plies);
            for (int depth = 1; depth <= STARTS[i].depth; depth++)
                assert_agreement(position, _i, depth, rng_next(&rng));
        }
}

static void assert_beats_every_defence(Setup setup, Position position, int moves_left) {
    ck_assert_msg(moves_left > 0, "no mate by %s", fen_format(&position).text);
    setup.limits.mate_in = moves_left;
    position_play(&position, run(setup, position).move);
    MoveList replies;
    movegen_legal(&position, &replies);
    ck_assert(!movegen_is_stalemate(&position));
    for (int i = 0; i < replies.count; i++)
        assert_beats_every_defence(setup, position_after(&position, replies.moves[i]),
                                   moves_left - 1);
}

static void assert_solves(Setup setup, const char *table, int count) {
    Vectors row;
    for (vectors_open(&row, table); vectors_next(&row);)
        assert_beats_every_defence(setup, position_of(row.columns[1]), vectors_integer(&row, 2));
    ck_assert_int_eq(row.rows, count);
}

START_TEST(alphabeta_solves_the_assignment) {
    Setup setup = setup_of(&ALPHABETA_ALGORITHM, _i, 0);
    assert_solves(setup, "assignment-extra", 10);
    for (setup.seed = 0; setup.seed < 12; setup.seed++) {
        setup.options.order = setup.seed > ORDER_RANDOM ? ORDER_RANDOM : setup.seed;
        assert_solves(setup, "assignment", 15);
    }
}

START_TEST(the_node_limit_is_exact_at_any_depth) {
    Setup setup = setup_of(DEEP[_i], RULES_KING_CAPTURE, MAX_SEARCH_DEPTH + 1);
    for (setup.limits.nodes = 1; setup.limits.nodes < 100000; setup.limits.nodes *= 3) {
        ck_assert_uint_eq(run(setup, position_of(FEN_START)).nodes, setup.limits.nodes);
        ck_assert_uint_eq(run(setup, position_of("k7/8/8/8/8/8/8/7K w - -")).nodes,
                          setup.limits.nodes);
    }
}

START_TEST(a_cancelled_search_still_moves) {
    atomic_bool cancel = true;
    Setup setup = setup_of(DEEP[_i], RULES_LEGAL, MAX_SEARCH_DEPTH);
    setup.limits.deadline.cancel = &cancel;
    ck_assert_uint_lt(run(setup, position_of(FEN_START)).nodes, 10000);
}

START_TEST(alphabeta_cut_short_keeps_its_best_move) {
    Setup setup = setup_of(&ALPHABETA_ALGORITHM, RULES_KING_CAPTURE, 0);
    Position position = position_of("4k3/8/2p5/3p4/n7/8/8/3QK3 w - -");
    setup.limits.mate_in = 50;
    setup.options.values[NODES_PARAMETER] = 20000;
    SearchResult result = run(setup, position);
    ck_assert_uint_eq(result.nodes, 20000);
    ck_assert_int_eq(result.move, move_of(&position, "Qxa4"));
    setup.limits = (SearchLimits){.nodes = 300000};
    ck_assert_uint_eq(run(setup, position).nodes, 300000);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, equal_moves_are_equally_likely, 0, 3);
    tcase_add_test(tests, greedy_counts_every_kind_of_gain);
    tcase_add_loop_test(tests, a_mate_shows_only_at_the_depth_that_the_rules_need, 0, COUNT(DEEP));
    tcase_add_loop_test(tests, a_faster_win_beats_a_slower_one, 0, COUNT(DEEP));
    tcase_add_test(tests, stalemate_wins_only_under_king_capture_rules);
    tcase_add_loop_test(tests, minimax_visits_every_node_in_expansion_order, 0, ORDER_RANDOM + 1);
    tcase_add_loop_test(tests, the_depth_parameter_overrides_the_limit, 0, COUNT(DEEP));
    tcase_add_loop_test(tests, alphabeta_has_the_value_of_minimax, 0, RULES_LEGAL + 1);
    tcase_add_loop_test(tests, alphabeta_solves_the_assignment, 0, RULES_LEGAL + 1);
    tcase_add_loop_test(tests, the_node_limit_is_exact_at_any_depth, 0, COUNT(DEEP));
    tcase_add_loop_test(tests, a_cancelled_search_still_moves, 0, COUNT(DEEP));
    tcase_add_test(tests, alphabeta_cut_short_keeps_its_best_move);
}
