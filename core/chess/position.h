/* A chess position: a plain value, copied to take a move back.
 *
 * One comes from fen_parse, or from playing a generated move in another. Under king-capture rules
 * the side not to move may be in check, and a king may be gone. */
#pragma once

#include "core/chess/attacks.h"
#include "core/chess/move.h"

enum { CASTLE_KINGSIDE = 1, CASTLE_QUEENSIDE = 2 };
enum { FIFTY_MOVE_PLIES = 100 };

typedef struct {
    Bitboard by_kind[KIND_COUNT];
    Bitboard by_colour[2];
    uint8_t turn;       /* a Colour */
    uint8_t castling;   /* castling_right() bits */
    uint8_t en_passant; /* the square that a pawn has just skipped, or NO_SQUARE */
    uint16_t halfmove_clock;
    uint16_t fullmove;
} Position;

/* `wings` is CASTLE_KINGSIDE, CASTLE_QUEENSIDE or both. */
static inline int castling_right(Colour colour, int wings) {
    return wings << (2 * colour);
}

static inline Bitboard position_occupied(const Position *position) {
    return position->by_colour[WHITE] | position->by_colour[BLACK];
}

static inline Bitboard position_pieces(const Position *position, Colour colour, Kind kind) {
    return position->by_kind[kind] & position->by_colour[colour];
}

static inline bool position_has_both_kings(const Position *position) {
    return has_several(position->by_kind[KING]);
}

/* That king must be on the board. */
static inline Square position_king(const Position *position, Colour colour) {
    return first_square(position_pieces(position, colour, KING));
}

/* NO_KIND for an empty square. Built bit by bit, since a branch here can't be predicted. */
static inline Kind position_kind_at(const Position *position, Square square) {
    const Bitboard *kinds = position->by_kind, empty = ~position_occupied(position);
    return (Kind)(has_square(kinds[KNIGHT] | kinds[ROOK] | kinds[KING], square) |
                  has_square(kinds[BISHOP] | kinds[ROOK] | empty, square) << 1 |
                  has_square(kinds[QUEEN] | kinds[KING] | empty, square) << 2);
}

/* The square must hold a piece. */
static inline Colour position_colour_at(const Position *position, Square square) {
    return (Colour)has_square(position->by_colour[BLACK], square);
}

/* Puts a piece on an empty square, or takes that same piece off it. */
static inline void position_toggle(Position *position, Colour colour, Kind kind, Square square) {
    position->by_kind[kind] ^= square_set(square);
    position->by_colour[colour] ^= square_set(square);
}

/* The pieces of colour `by` that would attack `square` if sliders were blocked by `occupied`. */
static inline Bitboard position_attackers(const Position *position, Square square, Colour by,
                                          Bitboard occupied) {
    const Bitboard *kinds = position->by_kind;
    return position->by_colour[by] &
           ((pawn_attacks(opponent(by), square) & kinds[PAWN]) |
            (knight_attacks(square) & kinds[KNIGHT]) | (king_attacks(square) & kinds[KING]) |
            (bishop_attacks(square, occupied) & (kinds[BISHOP] | kinds[QUEEN])) |
            (rook_attacks(square, occupied) & (kinds[ROOK] | kinds[QUEEN])));
}

/* The pieces that attack `colour`'s king. */
static inline Bitboard position_checkers(const Position *position, Colour colour) {
    return position_attackers(position, position_king(position, colour), opponent(colour),
                              position_occupied(position));
}

static inline bool position_in_check(const Position *position) {
    return position_checkers(position, position->turn);
}

/* The pieces, of either colour, that stand alone between `colour`'s king and an enemy slider. */
static inline Bitboard position_shields(const Position *position, Colour colour) {
    const Bitboard *kinds = position->by_kind;
    Square king = position_king(position, colour);
    Bitboard sliders = (rook_attacks(king, 0) & (kinds[ROOK] | kinds[QUEEN])) |
                       (bishop_attacks(king, 0) & (kinds[BISHOP] | kinds[QUEEN]));
    Bitboard shields = 0;
    FOR_EACH_SQUARE (slider, sliders & position->by_colour[opponent(colour)]) {
        Bitboard blockers = squares_between(king, slider) & position_occupied(position);
        if (!has_several(blockers))
            shields |= blockers;
    }
    return shields;
}

static inline bool position_is_capture(const Position *position, Move move) {
    return has_square(position_occupied(position), move_to(move)) ||
           move_flag(move) == MOVE_EN_PASSANT;
}

/* The pawns that attack the en-passant square, pinned or not. */
static inline Bitboard position_en_passant_takers(const Position *position) {
    if (position->en_passant == NO_SQUARE)
        return 0;
    return pawn_attacks(opponent(position->turn), position->en_passant) &
           position_pieces(position, position->turn, PAWN);
}

/* Plays a move that was generated for this position, under any of the rules. */
void position_play(Position *position, Move move);

static inline Position position_after(const Position *position, Move move) {
    Position next = *position;
    position_play(&next, move);
    return next;
}

/* A hash of the pieces, the turn, the castling rights and an en-passant square that a pawn attacks.
 * It leaves out the clocks. Test keys are made from it, so it must never change. */
uint64_t position_hash(const Position *position);

/* Whether all that position_hash covers is the same. */
bool position_equal(const Position *a, const Position *b);
