/* A move, packed as the course packs it: from | to << 6 | flag << 12. */
#pragma once

#include "core/chess/board.h"

typedef uint16_t Move;

typedef enum {
    MOVE_PLAIN,
    MOVE_EN_PASSANT,
    MOVE_CASTLING,
    MOVE_PROMOTE_QUEEN,
    MOVE_PROMOTE_KNIGHT,
    MOVE_PROMOTE_ROOK,
    MOVE_PROMOTE_BISHOP,
    MOVE_DOUBLE_PUSH,
} MoveFlag;

enum {
    NO_MOVE = 0,
    /* A game has at most 218, but a composed board full of queens has nearly 300. */
    MAX_MOVES = 512,
};

typedef struct {
    int count;
    Move moves[MAX_MOVES];
} MoveList;

static inline Move move_new(Square from, Square to, MoveFlag flag) {
    return (Move)(from | to << 6 | flag << 12);
}

static inline Square move_from(Move move) {
    return move & 63;
}

static inline Square move_to(Move move) {
    return move >> 6 & 63;
}

static inline MoveFlag move_flag(Move move) {
    return (MoveFlag)(move >> 12);
}

static inline bool move_is_promotion(Move move) {
    return move_flag(move) >= MOVE_PROMOTE_QUEEN && move_flag(move) <= MOVE_PROMOTE_BISHOP;
}

/* What a promoting pawn becomes; NO_KIND for any other move. */
static inline Kind move_promotion(Move move) {
    static const Kind KINDS[] = {QUEEN, KNIGHT, ROOK, BISHOP};
    return move_is_promotion(move) ? KINDS[move_flag(move) - MOVE_PROMOTE_QUEEN] : NO_KIND;
}

static inline void move_list_add(MoveList *list, Move move) {
    list->moves[list->count++] = move;
}

static inline bool move_list_has(const MoveList *list, Move move) {
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            return true;
    return false;
}
