#include "core/chess/attacks.h"

#include <stdlib.h>

enum { NORTH, SOUTH, WEST, EAST, NORTH_WEST, SOUTH_EAST, NORTH_EAST, SOUTH_WEST };

AttackTables attack_tables;

/* The square one king's or knight's step away, as a set that is empty off the board. */
static Bitboard step_from(Square from, int step) {
    Square to = from + step;
    return to >= 0 && to < 64 && abs(file_of(to) - file_of(from)) <= 2 ? square_set(to) : 0;
}

static Bitboard walk(Square from, int direction, Bitboard occupied) {
    Bitboard next = step_from(from, KING_STEPS[direction]);
    return next & ~occupied ? next | walk(first_square(next), direction, occupied) : next;
}

/* Opposite directions are neighbours in KING_STEPS. */
static Bitboard walk_both_ways(Square from, int direction, Bitboard occupied) {
    return walk(from, direction, occupied) | walk(from, direction ^ 1, occupied);
}

static void fill_square(Square square) {
    AttackTables *tables = &attack_tables;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        tables->knight[square] |= step_from(square, KNIGHT_STEPS[direction]);
        tables->king[square] |= step_from(square, KING_STEPS[direction]);
        tables->ray[square][direction] = walk(square, direction, 0);
        FOR_EACH_SQUARE (other, tables->ray[square][direction]) {
            Bitboard end = square_set(other);
            tables->between[square][other] = walk(square, direction, end) ^ end;
            tables->line[square][other] = walk_both_ways(square, direction, 0) | square_set(square);
        }
    }
    Bitboard beside = shift_west(square_set(square)) | shift_east(square_set(square));
    tables->pawn[WHITE][square] = shift_forward(WHITE, beside);
    tables->pawn[BLACK][square] = shift_forward(BLACK, beside);
    tables->diagonal[square] = walk_both_ways(square, NORTH_EAST, 0);
    tables->antidiagonal[square] = walk_both_ways(square, NORTH_WEST, 0);
}

static void fill_lines(int place, unsigned blockers) {
    Bitboard on_rank = (Bitboard)blockers << 1, on_file = 0;
    FOR_EACH_SQUARE (rank, on_rank)
        on_file |= square_set(square_at(FILE_A, rank));
    attack_tables.along_ranks[place][blockers] =
        walk_both_ways(place, WEST, on_rank) * file_set(FILE_A);
    attack_tables.along_file[place][attacks_file_index(on_file)] =
        walk_both_ways(square_at(FILE_A, place), NORTH, on_file);
}

__attribute__((constructor)) static void fill_tables(void) {
    for (Square square = 0; square < 64; square++)
        fill_square(square);
    for (int place = 0; place < 8; place++)
        for (unsigned blockers = 0; blockers < 64; blockers++)
            fill_lines(place, blockers);
}
