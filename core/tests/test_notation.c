#include "core/chess/fen.h"
#include "core/chess/movegen.h"
#include "core/chess/notation.h"
#include "core/tests/support/testing.h"

static const char SPECIAL[] = "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6";
static const char QUEENS[] = "1k6/8/8/8/4Q2Q/8/8/K6Q w - -";
static const char BISHOPS[] = "7k/6p1/8/B7/8/8/8/BN4K1 w - -";
static const char PAWN_OR_BISHOP[] = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - -";

typedef struct {
    const char *fen, *text, *uci;
} Example;

static const Example SAN[] = {
    {FEN_START, "e4", "e2e4"},
    {FEN_START, "Nf3", "g1f3"},
    {SPECIAL, "O-O", "e1g1"},
    {SPECIAL, "O-O-O", "e1c1"},
    {SPECIAL, "exd6", "e5d6"},
    {SPECIAL, "b8=N", "b7b8n"},
    {SPECIAL, "bxa8=Q+", "b7a8q"},
    {QUEENS, "Qee1", "e4e1"},
    {QUEENS, "Q1e1", "h1e1"},
    {QUEENS, "Qh4e1", "h4e1"},
    {BISHOPS, "B1c3", "a1c3"},
    {PAWN_OR_BISHOP, "bxc3", "b2c3"},
    {PAWN_OR_BISHOP, "Bxc3", "d2c3"},
    {"4r1k1/8/8/8/8/8/4N3/1N2K3 w - -", "Nc3", "b1c3"}, /* the other knight is pinned */
    {"6k1/5ppp/8/8/8/8/8/R3K3 w - -", "Ra8#", "a1a8"},
    {"r3k3/8/8/8/8/8/8/3K4 b q -", "O-O-O+", "e8c8"},
};

/* 0000 marks a text that names no one legal move. */
static const Example TYPED[] = {
    {FEN_START, "Ng1-f3", "g1f3"},
    {FEN_START, "g1-f3", "g1f3"},
    {FEN_START, "nf3!?", "g1f3"},
    {FEN_START, "E2E4", "e2e4"},
    {FEN_START, "Pe4", "e2e4"},
    {SPECIAL, "0-0", "e1g1"},
    {SPECIAL, "o-o-o", "e1c1"},
    {SPECIAL, "e1g1", "e1g1"},
    {SPECIAL, "ed6", "e5d6"},
    {SPECIAL, "b8Q", "b7b8q"},
    {SPECIAL, "b:a8b", "b7a8b"},
    {BISHOPS, "b1c3", "b1c3"},
    {FEN_START, "", "0000"},
    {FEN_START, "+", "0000"},
    {FEN_START, "e5", "0000"},
    {FEN_START, "f3=Q", "0000"},
    {FEN_START, "O-O", "0000"},
    {FEN_START, "0000", "0000"},
    {FEN_START, "Bg1f3", "0000"},
    {FEN_START, "NNf3", "0000"},
    {FEN_START, "e2e4e2e4e2e4", "0000"},
    {SPECIAL, "b8", "0000"},
    {SPECIAL, "b8=K", "0000"},
    {SPECIAL, "d6", "0000"},
    {QUEENS, "Qe1", "0000"},
    {QUEENS, "Qhe1", "0000"},
    {QUEENS, "Q4e1", "0000"},
};

static Move assert_reads(const Position *position, const Example *example) {
    Move move = notation_parse(position, example->text);
    MoveText uci = notation_uci(move);
    ck_assert_str_eq(uci.text, example->uci);
    return move;
}

START_TEST(san_says_no_more_than_it_must) {
    Position position = position_of(SAN[_i].fen);
    MoveText san = notation_san(&position, assert_reads(&position, &SAN[_i]));
    ck_assert_str_eq(san.text, SAN[_i].text);
}

START_TEST(moves_are_read_as_people_type_them) {
    Position position = position_of(TYPED[_i].fen);
    assert_reads(&position, &TYPED[_i]);
}

START_TEST(the_uci_reader_takes_only_legal_uci) {
    const char *const texts[] = {"O-O", "e6", "e5-e6", "b7b8", "e5e6q", "e5e7", "0000", ""};
    Position position = position_of(SPECIAL);
    for (int i = 0; i < COUNT(texts); i++)
        ck_assert_msg(notation_parse_uci(&position, texts[i]) == NO_MOVE, "%s", texts[i]);
}

static void assert_round_trips(const Position *position) {
    MoveList legal;
    movegen_legal(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Move move = legal.moves[i];
        MoveText uci = notation_uci(move), san = notation_san(position, move);
        ck_assert_msg(notation_parse_uci(position, uci.text) == move &&
                          notation_parse(position, uci.text) == move &&
                          notation_parse(position, san.text) == move,
                      "%s (%s) in %s", san.text, uci.text, fen_format(position).text);
    }
}

START_TEST(every_legal_move_survives_a_round_trip) {
    const char *const starts[] = {FEN_START, SPECIAL, QUEENS, BISHOPS,
                                  "bnbnbnbk/pbpb2pp/8/8/8/8/PBPB2PP/BNBNBNBK w - -"};
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < 500; i++) {
        Position start = position_of(starts[i % COUNT(starts)]);
        Position position = random_position(&rng, &start, i / COUNT(starts));
        assert_round_trips(&position);
    }
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, san_says_no_more_than_it_must, 0, COUNT(SAN));
    tcase_add_loop_test(tests, moves_are_read_as_people_type_them, 0, COUNT(TYPED));
    tcase_add_test(tests, the_uci_reader_takes_only_legal_uci);
    tcase_add_test(tests, every_legal_move_survives_a_round_trip);
}
