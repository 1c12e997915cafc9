#include "core/chess/fen.h"
#include "core/chess/movegen.h"
#include "core/prover/solution.h"
#include "core/tests/support/mates.h"
#include "core/tests/support/testing.h"
#include "core/tests/support/vectors.h"

#include <string.h>

static const char *const TABLES[] = {"assignment", "assignment-extra"};

static Prover *begin(uint64_t nodes) {
    Prover *prover = prover_new(PROVER_DEFAULT_TABLE_BYTES);
    prover_begin(prover, (ProverLimits){.nodes = nodes});
    return prover;
}

static void assert_line_mates(Position position, const Line *line, int length) {
    ck_assert_int_eq(line->count, 2 * length - 1);
    for (int i = 0; i < line->count; i++) {
        MoveList legal;
        movegen_legal(&position, &legal);
        ck_assert(move_list_has(&legal, line->moves[i]));
        position_play(&position, line->moves[i]);
    }
    ck_assert(movegen_is_checkmate(&position));
}

START_TEST(proves_the_lengths_of_the_course_problems) {
    enum { FEN = 1, LENGTH };
    Prover *prover = begin(0);
    Vectors rows;
    for (vectors_open(&rows, TABLES[_i]); vectors_next(&rows);) {
        Position position = position_of(rows.columns[FEN]);
        int length;
        Move key;
        Line line;
        ck_assert_int_eq(solution_shortest(prover, &position, 30, &length, &key), PROOF_YES);
        ck_assert_msg(length == vectors_integer(&rows, LENGTH), "%s is a mate in %d",
                      rows.columns[0], length);
        ck_assert(solution_line(prover, &position, key, length, &line));
        assert_line_mates(position, &line, length);
    }
    ck_assert_int_ge(rows.rows, 10);
    prover_free(prover);
}

/* Whether the tie-breaks put `a` strictly before `b`. */
static bool is_preferred(const Position *position, Move a, Move b) {
    Kind a_takes = position_kind_at(position, move_to(a));
    Kind b_takes = position_kind_at(position, move_to(b));
    if (a_takes == NO_KIND || b_takes == NO_KIND)
        return a_takes != NO_KIND;
    if (a_takes != b_takes)
        return a_takes > b_takes;
    return position_kind_at(position, move_from(a)) < position_kind_at(position, move_from(b));
}

static void assert_best_defence(Prover *prover, const Position *position, int moves) {
    MoveList legal;
    movegen_legal(position, &legal);
    Move best = NO_MOVE, defence;
    int longest = 0;
    for (int i = 0; i < legal.count; i++) {
        Position next = position_after(position, legal.moves[i]);
        int lasts = brute_shortest(&next, moves);
        if (lasts > longest || (lasts == longest && is_preferred(position, legal.moves[i], best))) {
            best = legal.moves[i];
            longest = lasts;
        }
    }
    ck_assert(solution_best_defence(prover, position, moves, &defence));
    ck_assert_msg(defence == best, "%s", fen_format(position).text);
}

static MoveList brute_keys(const Position *position, int moves) {
    MoveList legal, keys = {0};
    movegen_legal(position, &legal);
    for (int i = 0; i < legal.count && position->halfmove_clock < FIFTY_MOVE_PLIES; i++) {
        Position next = position_after(position, legal.moves[i]);
        if (brute_is_mated_within(&next, moves - 1))
            move_list_add(&keys, legal.moves[i]);
    }
    return keys;
}

START_TEST(keys_lengths_and_defences_agree_with_brute_force) {
    Prover *prover = begin(0);
    Rng rng = rng_from_seed(1);
    int defences = 0;
    for (int i = 0; i < 500; i++) {
        int moves = i % 8 ? 2 : 3, length = 0;
        Position position = random_problem(&rng, moves == 3 ? 3 : 12);
        MoveList keys, expected = brute_keys(&position, moves);
        Move key;
        ck_assert_int_eq(solution_keys(prover, &position, moves, &keys), expected.count > 0);
        ck_assert_int_eq(keys.count, expected.count);
        ck_assert(memcmp(keys.moves, expected.moves, keys.count * sizeof(Move)) == 0);
        ck_assert_int_eq(solution_shortest(prover, &position, moves, &length, &key),
                         keys.count > 0);
        ck_assert_int_eq(length, brute_shortest(&position, moves));
        for (int j = 0; j < keys.count; j++) {
            Position next = position_after(&position, keys.moves[j]);
            if (!movegen_is_checkmate(&next)) {
                assert_best_defence(prover, &next, moves - 1 + j % 2);
                defences++;
            }
        }
    }
    ck_assert_int_gt(defences, 500);
    prover_free(prover);
}

/* Black can't stop the rooks on the back rank in any of these. */
static const struct {
    const char *fen, *defence;
} TIES[] = {
    {"7k/R7/1R6/8/8/6p1/1P5P/K6n b - - 0 1", "gxh2"}, /* a capture before the first move */
    {"7k/R7/1R6/8/8/6p1/5B1N/K7 b - - 0 1", "gxf2"},  /* a bishop is worth more than a knight */
    {"7k/R7/1R6/8/8/6p1/5N1B/K7 b - - 0 1", "gxh2"},  /* and not by move order */
    {"7k/R7/1R6/8/8/6p1/7P/K4n2 b - - 0 1", "gxh2"},  /* the least valuable attacker */
    {"7k/R7/1R6/8/5pP1/8/8/K7 b - g3 0 1", "Kg8"},    /* en passant is no capture */
};

START_TEST(breaks_ties_between_defences) {
    Prover *prover = begin(0);
    Position position = position_of(TIES[_i].fen);
    Move defence;
    ck_assert_int_eq(prover_is_mated_within(prover, &position, 3, &defence), PROOF_YES);
    ck_assert(solution_best_defence(prover, &position, 3, &defence));
    ck_assert_int_eq(defence, move_of(&position, TIES[_i].defence));
    prover_free(prover);
}

/* Every other move loses at once, so the length of the main defence needs no proof. */
START_TEST(picks_a_lone_defence_with_little_work) {
    Prover *prover = begin(100);
    Position position = position_of("rn3r2/pbppq1pk/1p2pN2/4N3/3P4/3B4/PPP2PPP/R3K2R b KQ - 0 12");
    Move defence;
    ck_assert(solution_best_defence(prover, &position, 5, &defence));
    ck_assert_int_eq(defence, move_of(&position, "Kh6"));
    prover_free(prover);
}

START_TEST(reports_a_reached_limit) {
    Prover *prover = begin(1);
    Position position = position_of("2r5/2p2k1p/pqp1RB2/2r5/PbQ2N2/1P3PP1/2P3P1/4R2K w - - 1 0");
    Move key = move_of(&position, "Re7"), move;
    Position next = position_after(&position, key);
    MoveList keys;
    Line line;
    int length;
    ck_assert_int_eq(solution_shortest(prover, &position, 3, &length, &move), PROOF_UNKNOWN);
    ck_assert_int_eq(solution_keys(prover, &position, 3, &keys), PROOF_UNKNOWN);
    ck_assert(!solution_best_defence(prover, &next, 2, &move));
    ck_assert(!solution_line(prover, &position, key, 3, &line));
    ck_assert(line.count == 1 && line.moves[0] == key);
    prover_free(prover);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, proves_the_lengths_of_the_course_problems, 0, COUNT(TABLES));
    tcase_add_test(tests, keys_lengths_and_defences_agree_with_brute_force);
    tcase_add_loop_test(tests, breaks_ties_between_defences, 0, COUNT(TIES));
    tcase_add_test(tests, picks_a_lone_defence_with_little_work);
    tcase_add_test(tests, reports_a_reached_limit);
}
