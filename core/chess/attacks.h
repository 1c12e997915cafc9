/* The squares that a piece attacks.
 *
 * Sliders use kindergarten bitboards: a multiplication gathers the blockers on one line into an
 * index. The tables take a few KiB, so they stay in the first-level cache, and need no special
 * instruction. They are filled before main runs. */
#pragma once

#include "core/chess/board.h"

enum { DIRECTION_COUNT = 8, FIRST_DIAGONAL = 4 };

/* The steps of kings and sliders, straight ones first, and of knights, both in move order. */
static const int KING_STEPS[DIRECTION_COUNT] = {8, -8, -1, 1, 7, -7, 9, -9};
static const int KNIGHT_STEPS[DIRECTION_COUNT] = {15, 17, -17, -15, 10, -6, 6, -10};

typedef struct {
    Bitboard pawn[2][64], knight[64], king[64];
    Bitboard diagonal[64], antidiagonal[64];
    Bitboard along_ranks[8][64]; /* by file and blockers, repeated on every rank */
    Bitboard along_file[8][64];  /* by rank and blockers, on the a-file */
    Bitboard ray[64][DIRECTION_COUNT];
    Bitboard between[64][64], line[64][64];
} AttackTables;

extern AttackTables attack_tables;

static inline Bitboard pawn_attacks(Colour colour, Square square) {
    return attack_tables.pawn[colour][square];
}

static inline Bitboard knight_attacks(Square square) {
    return attack_tables.knight[square];
}

static inline Bitboard king_attacks(Square square) {
    return attack_tables.king[square];
}

/* The six inner squares of the a-file, as an index. */
static inline unsigned attacks_file_index(Bitboard occupied) {
    return (occupied & file_set(FILE_A)) * 0x0004081020408000 >> 58;
}

/* Attacks along a line that has at most one square on each file. */
static inline Bitboard attacks_along(Bitboard line, Square square, Bitboard occupied) {
    unsigned blockers = (occupied & line) * file_set(FILE_B) >> 58;
    return attack_tables.along_ranks[file_of(square)][blockers] & line;
}

static inline Bitboard bishop_attacks(Square square, Bitboard occupied) {
    return attacks_along(attack_tables.diagonal[square], square, occupied) |
           attacks_along(attack_tables.antidiagonal[square], square, occupied);
}

static inline Bitboard rook_attacks(Square square, Bitboard occupied) {
    int file = file_of(square), rank = rank_of(square);
    return attacks_along(rank_set(rank), square, occupied) |
           attack_tables.along_file[rank][attacks_file_index(occupied >> file)] << file;
}

static inline Bitboard queen_attacks(Square square, Bitboard occupied) {
    return rook_attacks(square, occupied) | bishop_attacks(square, occupied);
}

/* For any kind but the pawn. */
static inline Bitboard piece_attacks(Kind kind, Square square, Bitboard occupied) {
    switch (kind) {
    case KNIGHT:
        return knight_attacks(square);
    case BISHOP:
        return bishop_attacks(square, occupied);
    case ROOK:
        return rook_attacks(square, occupied);
    case QUEEN:
        return queen_attacks(square, occupied);
    default:
        return king_attacks(square);
    }
}

/* From next to `square` to the edge, in steps of KING_STEPS[direction]. */
static inline Bitboard ray_from(Square square, int direction) {
    return attack_tables.ray[square][direction];
}

/* The squares strictly between two squares; none unless they share a line. */
static inline Bitboard squares_between(Square a, Square b) {
    return attack_tables.between[a][b];
}

/* The whole rank, file or diagonal through two squares; none unless they share one. */
static inline Bitboard line_through(Square a, Square b) {
    return attack_tables.line[a][b];
}
