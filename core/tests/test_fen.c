#include "core/chess/fen.h"
#include "core/tests/support/testing.h"

#include <string.h>

#define KINGS "4k3/8/8/8/8/8/8/4K3"

static const struct {
    const char *fen, *cause;
} ERRORS[] = {
    {"", "this has 0"},
    {KINGS " w -", "this has 3"},
    {KINGS " w - - 0 1 extra", "this has 7"},
    {"4k3/8/8/8/8/8/4K3 w - -", "7 ranks"},
    {KINGS "/ w - -", "9 ranks"},
    {"4k3/8/8/8/8/8/7/4K3 w - -", "rank 2 has 7 squares"},
    {"4k3nn/8/8/8/8/8/8/4K3 w - -", "rank 8 has 10 squares"},
    {"4k3/8/8//8/8/8/4K3 w - -", "rank 5 has 0 squares"},
    {"4k3/8/8/3x4/8/8/8/4K3 w - -", "'3x4'"},
    {"4k3/8/8/9/8/8/8/4K3 w - -", "'9'"},
    {"♜♞♝♛♚♝♞♜/8/8/8/8/8/8/4K3 w - -", "'♜♞♝♛♚♝'"}, /* cut between characters */
    {KINGS " white - -", "side to move is 'white'"},
    {KINGS " w KX -", "castling field is 'KX'"},
    {KINGS " w - e", "en-passant field is 'e'"},
    {KINGS " w - e9", "en-passant field is 'e9'"},
    {KINGS " w - i6", "en-passant field is 'i6'"},
    {KINGS " w - - -1 1", "halfmove clock is '-1'"},
    {KINGS " w - - 0 10000", "fullmove number is '10000'"},
    {KINGS " w - - 99999999999999999999 1", "halfmove clock"},
    {"8/8/8/8/8/8/8/4K3 w - -", "black has 0 kings"},
    {"4k3/8/8/8/8/8/8/K3K3 w - -", "white has 2 kings"},
    {"P3k3/8/8/8/8/8/8/4K3 w - -", "pawn stands"},
    {"4k3/8/8/8/8/8/8/p3K3 w - -", "pawn stands"},
    {"4k3/8/8/8/8/8/4R3/4K3 w KQ -", "black is in check, but it is white's move"},
    {"8/8/8/8/8/8/4k3/4K3 b - -", "white is in check"},
};

static const struct {
    const char *fen, *clean, *warning;
} ACCEPTED[] = {
    {FEN_START, FEN_START, ""},
    {KINGS " w - -", KINGS " w - - 0 1", ""},
    {KINGS " b - - 7", KINGS " b - - 7 1", ""},
    {KINGS " w - - 1 0", KINGS " w - - 1 0", ""},
    {" " KINGS "\tB  -  - 9999 9999\r\n", KINGS " b - - 9999 9999", ""},
    {"4k3/8/8/3pP3/8/8/8/4K3 w - D6", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", ""},
    {"r3k2r/8/8/8/8/8/8/R3K2R w qkQK -", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", ""},
    {"r3k3/8/8/8/8/8/8/R2K3R w KQkq -", "r3k3/8/8/8/8/8/8/R2K3R w q - 0 1",
     "dropped castling rights KQk, whose king or rook is not at home"},
    {"4k3/8/8/3p4/8/8/8/4K3 b - d6", "4k3/8/8/3p4/8/8/8/4K3 b - - 0 1",
     "dropped en-passant square d6, which has no pawn to take"},
    {"4k3/8/3n4/3pP3/8/8/8/4K3 w - d6", "4k3/8/3n4/3pP3/8/8/8/4K3 w - - 0 1",
     "dropped en-passant square d6, which has no pawn to take"},
    {KINGS " w K a6", KINGS " w - - 0 1",
     "dropped castling rights K, whose king or rook is not at home; "
     "dropped en-passant square a6, which has no pawn to take"},
};

START_TEST(an_error_names_its_cause) {
    Position position;
    FenMessage message;
    ck_assert(!fen_parse(ERRORS[_i].fen, &position, &message));
    ck_assert_msg(strstr(message.text, ERRORS[_i].cause), "%s", message.text);
    ck_assert_ptr_null(strstr(message.text, "dropped"));
}

START_TEST(a_usable_fen_is_cleaned_and_warns_of_what_it_drops) {
    Position position;
    FenMessage message;
    ck_assert(fen_parse(ACCEPTED[_i].fen, &position, &message));
    FenText clean = fen_format(&position);
    ck_assert_str_eq(clean.text, ACCEPTED[_i].clean);
    ck_assert_str_eq(message.text, ACCEPTED[_i].warning);
}

START_TEST(king_capture_rules_allow_a_king_left_in_check) {
    Position position;
    FenMessage message;
    ck_assert(fen_parse_king_capture("4k3/8/8/8/8/8/4R3/4K3 w - -", &position, &message));
    ck_assert(position_checkers(&position, BLACK));
}

START_TEST(played_positions_survive_a_round_trip) {
    Rng rng = rng_from_seed(1);
    Position start = position_of(FEN_START);
    for (int i = 0; i < 1000; i++) {
        Position played = random_position(&rng, &start, i % 200), read;
        FenMessage message;
        ck_assert(fen_parse(fen_format(&played).text, &read, &message));
        ck_assert_str_eq(message.text, "");
        ck_assert(position_equal(&read, &played));
        ck_assert_int_eq(read.en_passant, played.en_passant);
        ck_assert_int_eq(read.halfmove_clock, played.halfmove_clock);
        ck_assert_int_eq(read.fullmove, played.fullmove);
    }
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_error_names_its_cause, 0, COUNT(ERRORS));
    tcase_add_loop_test(tests, a_usable_fen_is_cleaned_and_warns_of_what_it_drops, 0,
                        COUNT(ACCEPTED));
    tcase_add_test(tests, king_capture_rules_allow_a_king_left_in_check);
    tcase_add_test(tests, played_positions_survive_a_round_trip);
}
