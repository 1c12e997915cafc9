/* Where the side to move can give check, without generating its moves. */
#pragma once

#include "core/chess/position.h"

typedef struct {
    Square king;                  /* the enemy's */
    Bitboard squares[KIND_COUNT]; /* from which each kind would attack it */
    Bitboard discoverers;         /* our pieces that hide one of our sliders from it */
} Checks;

static inline Checks checks_of(const Position *position) {
    Colour us = position->turn, them = opponent(us);
    Square king = position_king(position, them);
    Bitboard diagonal = bishop_attacks(king, position_occupied(position));
    Bitboard straight = rook_attacks(king, position_occupied(position));
    return (Checks){
        king,
        {pawn_attacks(them, king), knight_attacks(king), diagonal, straight, diagonal | straight,
         0},
        position_shields(position, them) & position->by_colour[us],
    };
}

/* The squares that the piece on `from` would give check by moving to, castling, en passant and
 * promotion aside. */
static inline Bitboard checks_targets(const Checks *checks, Kind kind, Square from) {
    if (has_square(checks->discoverers, from))
        return checks->squares[kind] | ~line_through(checks->king, from);
    return checks->squares[kind];
}
