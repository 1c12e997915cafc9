#include "core/chess/position.h"

#include "core/support/hash.h"

#include <string.h>

/* The rights that end when a piece leaves a square or is taken on it. */
static const uint8_t RIGHTS_AT[64] = {
    [0] = CASTLE_QUEENSIDE,
    [4] = CASTLE_KINGSIDE | CASTLE_QUEENSIDE,
    [7] = CASTLE_KINGSIDE,
    [56] = CASTLE_QUEENSIDE << 2,
    [60] = (CASTLE_KINGSIDE | CASTLE_QUEENSIDE) << 2,
    [63] = CASTLE_KINGSIDE << 2,
};

static void play_special(Position *position, Move move) {
    Colour us = position->turn;
    Square from = move_from(move), to = move_to(move);
    switch (move_flag(move)) {
    case MOVE_DOUBLE_PUSH:
        position->en_passant = (from + to) / 2;
        break;
    case MOVE_EN_PASSANT:
        position_toggle(position, opponent(us), PAWN, to - pawn_step(us));
        break;
    case MOVE_CASTLING:
        position_toggle(position, us, ROOK, square_at(to > from ? FILE_H : FILE_A, rank_of(to)));
        position_toggle(position, us, ROOK, (from + to) / 2);
        break;
    default:
        position_toggle(position, us, PAWN, to);
        position_toggle(position, us, move_promotion(move), to);
    }
}

void position_play(Position *position, Move move) {
    Colour us = position->turn;
    Square from = move_from(move), to = move_to(move);
    Kind mover = position_kind_at(position, from);
    position->halfmove_clock = mover == PAWN ? 0 : position->halfmove_clock + 1;
    if (has_square(position->by_colour[opponent(us)], to)) {
        position_toggle(position, opponent(us), position_kind_at(position, to), to);
        position->halfmove_clock = 0;
    }
    position_toggle(position, us, mover, from);
    position_toggle(position, us, mover, to);
    position->en_passant = NO_SQUARE;
    if (move_flag(move) != MOVE_PLAIN)
        play_special(position, move);
    position->castling &= ~(RIGHTS_AT[from] | RIGHTS_AT[to]);
    position->fullmove += us == BLACK;
    position->turn = opponent(us);
}

static uint64_t packed_state(const Position *position) {
    Square en_passant = position_en_passant_takers(position) ? position->en_passant : NO_SQUARE;
    return position->turn | position->castling << 8 | en_passant << 16;
}

uint64_t position_hash(const Position *position) {
    uint64_t hash = hash_add(packed_state(position), position->by_colour[WHITE]);
    for (Kind kind = PAWN; kind <= KING; kind++)
        hash = hash_add(hash, position->by_kind[kind]);
    return hash;
}

bool position_equal(const Position *a, const Position *b) {
    return memcmp(a->by_kind, b->by_kind, sizeof a->by_kind) == 0 &&
           a->by_colour[WHITE] == b->by_colour[WHITE] && packed_state(a) == packed_state(b);
}
