#include "core/chess/fen.h"
#include "core/chess/movegen.h"
#include "core/tests/support/testing.h"

static const char WHITE_TO_PLAY[] = "r3k2r/1P6/8/3pP3/8/8/6P1/R3K2R w KQkq d6 5 9";
static const char BLACK_TO_PLAY[] = "r3k2r/7p/8/8/3pP3/8/8/R3K2R b KQkq e3 5 9";

static const struct {
    const char *before, *move, *after;
} PLAYS[] = {
    {WHITE_TO_PLAY, "g4", "r3k2r/1P6/8/3pP3/6P1/8/8/R3K2R b KQkq g3 0 9"},
    {WHITE_TO_PLAY, "exd6", "r3k2r/1P6/3P4/8/8/8/6P1/R3K2R b KQkq - 0 9"},
    {WHITE_TO_PLAY, "O-O", "r3k2r/1P6/8/3pP3/8/8/6P1/R4RK1 b kq - 6 9"},
    {WHITE_TO_PLAY, "Rb1", "r3k2r/1P6/8/3pP3/8/8/6P1/1R2K2R b Kkq - 6 9"},
    {WHITE_TO_PLAY, "Rxh8", "r3k2R/1P6/8/3pP3/8/8/6P1/R3K3 b Qq - 0 9"},
    {WHITE_TO_PLAY, "bxa8=N", "N3k2r/8/8/3pP3/8/8/6P1/R3K2R b KQk - 0 9"},
    {BLACK_TO_PLAY, "O-O-O", "2kr3r/7p/8/8/3pP3/8/8/R3K2R w KQ - 6 10"},
    {BLACK_TO_PLAY, "dxe3", "r3k2r/7p/8/8/8/4p3/8/R3K2R w KQkq - 0 10"},
    {BLACK_TO_PLAY, "Ke7", "r6r/4k2p/8/8/3pP3/8/8/R3K2R w KQ - 6 10"},
};

static const struct {
    const char *a, *b;
    bool same;
} PAIRS[] = {
    {"4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "4k3/8/8/8/8/8/8/R3K3 w - - 40 70", true},
    {"4k3/8/8/3p4/8/8/8/4K3 w - d6", "4k3/8/8/3p4/8/8/8/4K3 w - -", true},
    {"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "4k3/8/8/3pP3/8/8/8/4K3 w - -", false},
    {"4k3/8/8/8/8/8/8/R3K3 w - -", "4k3/8/8/8/8/8/8/R3K3 b - -", false},
    {"4k3/8/8/8/8/8/8/R3K3 w - -", "4k3/8/8/8/8/8/8/R3K3 w Q -", false},
    {"4k3/8/8/8/8/8/8/R3K3 w - -", "4k3/8/8/8/8/8/8/r3K3 w - -", false},
    {"4k3/8/8/8/8/8/8/R3K3 w - -", "4k3/8/8/8/8/8/8/Q3K3 w - -", false},
};

START_TEST(a_move_updates_every_field) {
    Position position = position_of(PLAYS[_i].before);
    position_play(&position, move_of(&position, PLAYS[_i].move));
    FenText after = fen_format(&position);
    ck_assert_str_eq(after.text, PLAYS[_i].after);
}

START_TEST(identity_covers_only_what_changes_the_moves) {
    Position a = position_of(PAIRS[_i].a), b = position_of(PAIRS[_i].b);
    ck_assert_int_eq(position_equal(&a, &b), PAIRS[_i].same);
    ck_assert_int_eq(position_hash(&a) == position_hash(&b), PAIRS[_i].same);
}

START_TEST(the_hash_never_changes) {
    Position start = position_of(FEN_START), special = position_of(BLACK_TO_PLAY);
    ck_assert_uint_eq(position_hash(&start), 0x6e95d9a28de63a0f);
    ck_assert_uint_eq(position_hash(&special), 0x25d5f7c8b38c1b57);
}

START_TEST(a_shield_stands_alone_before_a_slider) {
    Position position = position_of("4r2k/8/8/b7/7q/2n3P1/4NP2/4K3 w - -");
    ck_assert_uint_eq(position_shields(&position, WHITE),
                      square_set(square_at(FILE_C, 2)) | square_set(square_at(FILE_E, 1)));
}

static bool is_consistent(const Position *position) {
    Bitboard seen = 0;
    for (Kind kind = PAWN; kind <= KING; kind++) {
        FOR_EACH_SQUARE (square, position->by_kind[kind])
            if (position_kind_at(position, square) != kind)
                return false;
        seen |= position->by_kind[kind];
    }
    FOR_EACH_SQUARE (square, ~seen)
        if (position_kind_at(position, square) != NO_KIND)
            return false;
    return seen == position_occupied(position) &&
           !(position->by_colour[WHITE] & position->by_colour[BLACK]);
}

START_TEST(the_board_stays_consistent_until_a_king_falls) {
    Rng rng = rng_from_seed(1);
    for (int game = 0; game < 200; game++) {
        Position position = position_of(game % 2 ? WHITE_TO_PLAY : FEN_START);
        for (int ply = 0; ply < 200 && position_has_both_kings(&position); ply++) {
            MoveList list;
            movegen_king_capture(&position, &list);
            Move move = list.moves[rng_below(&rng, list.count)];
            int left =
                count_squares(position_occupied(&position)) - position_is_capture(&position, move);
            position_play(&position, move);
            ck_assert(is_consistent(&position));
            ck_assert_int_eq(count_squares(position_occupied(&position)), left);
        }
    }
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_move_updates_every_field, 0, COUNT(PLAYS));
    tcase_add_loop_test(tests, identity_covers_only_what_changes_the_moves, 0, COUNT(PAIRS));
    tcase_add_test(tests, the_hash_never_changes);
    tcase_add_test(tests, a_shield_stands_alone_before_a_slider);
    tcase_add_test(tests, the_board_stays_consistent_until_a_king_falls);
}
