/* Colours, pieces, squares and sets of squares. Squares count a1 = 0, b1 = 1 ... h8 = 63. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { WHITE, BLACK } Colour;
typedef enum { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NO_KIND } Kind;
typedef int Square;
typedef uint64_t Bitboard;

enum { KIND_COUNT = NO_KIND, NO_SQUARE = 64 };
enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };

static inline Colour opponent(Colour colour) {
    return (Colour)(colour ^ 1);
}

static inline const char *colour_name(Colour colour) {
    return colour == WHITE ? "white" : "black";
}

/* The upper-case letter of FEN and SAN. */
static inline char kind_letter(Kind kind) {
    return "PNBRQK"[kind];
}

static inline Square square_at(int file, int rank) {
    return rank * 8 + file;
}

static inline int file_of(Square square) {
    return square & 7;
}

static inline int rank_of(Square square) {
    return square >> 3;
}

/* A rank, from 0, as `colour` counts them from its own side. */
static inline int relative_rank(Colour colour, int rank) {
    return colour == WHITE ? rank : 7 - rank;
}

static inline int pawn_step(Colour colour) {
    return colour == WHITE ? 8 : -8;
}

static inline Bitboard square_set(Square square) {
    return (Bitboard)1 << square;
}

static inline Bitboard file_set(int file) {
    return (Bitboard)0x0101010101010101 << file;
}

static inline Bitboard rank_set(int rank) {
    return (Bitboard)0xff << (8 * rank);
}

static inline bool has_square(Bitboard set, Square square) {
    return set >> square & 1;
}

static inline bool has_several(Bitboard set) {
    return set & (set - 1);
}

static inline int count_squares(Bitboard set) {
    return __builtin_popcountll(set);
}

/* The lowest and the highest square of a set that is not empty. */
static inline Square first_square(Bitboard set) {
    return __builtin_ctzll(set);
}

static inline Square last_square(Bitboard set) {
    return 63 - __builtin_clzll(set);
}

/* Every square of the set, one rank further in the direction that `colour`'s pawns move. */
static inline Bitboard shift_forward(Colour colour, Bitboard set) {
    return colour == WHITE ? set << 8 : set >> 8;
}

static inline Bitboard shift_west(Bitboard set) {
    return (set & ~file_set(FILE_A)) >> 1;
}

static inline Bitboard shift_east(Bitboard set) {
    return (set & ~file_set(FILE_H)) << 1;
}

/* Runs the next statement with `square` set to each square of `set`, in ascending order. */
#define FOR_EACH_SQUARE(square, set)                                                               \
    for (Bitboard square##_rest = (set), (square) = 0;                                             \
         square##_rest && ((square) = first_square(square##_rest), true);                          \
         square##_rest &= square##_rest - 1)
