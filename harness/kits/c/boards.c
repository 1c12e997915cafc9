#include "harness/kits/c/host.h"

static Kind kind_of(KfPiece piece) {
    if (piece.kind > KF_KING)
        guard_crash("passed a board with a square that holds no valid piece");
    return (Kind)(piece.kind - KF_PAWN);
}

static char letter_of(KfPiece piece) {
    if (piece.kind == KF_EMPTY)
        return '.';
    return (char)(kind_letter(kind_of(piece)) + (piece.white ? 0 : 'a' - 'A'));
}

BoardText boards_text(const KfPiece squares[64], bool white) {
    BoardText board = {.text = {[64] = ' ', white ? 'w' : 'b'}};
    for (Square square = 0; square < 64; square++)
        board.text[square] = letter_of(squares[square]);
    return board;
}

Position boards_read_pieces(const KfPiece squares[64], bool white_to_move) {
    Position position = {.turn = white_to_move ? WHITE : BLACK, .en_passant = NO_SQUARE};
    Bitboard occupied = 0;
    for (Square square = 63; square >= 0; square--)
        occupied = occupied << 1 | (squares[square].kind != KF_EMPTY);
    FOR_EACH_SQUARE (square, occupied)
        position_toggle(&position, squares[square].white ? WHITE : BLACK, kind_of(squares[square]),
                        square);
    return position;
}

Position boards_read(const KfBoard *board) {
    Position position = boards_read_pieces(board->squares, board->white_to_move);
    position.castling = board->castling;
    if (board->en_passant < NO_SQUARE)
        position.en_passant = board->en_passant;
    return position;
}

static KfPiece piece_at(const Position *position, Square square) {
    Kind kind = position_kind_at(position, square);
    if (kind == NO_KIND)
        return (KfPiece){KF_EMPTY, false};
    return (KfPiece){KF_PAWN + kind, position_colour_at(position, square) == WHITE};
}

void boards_write(KfBoard *board, const Position *position, Bitboard changed) {
    FOR_EACH_SQUARE (square, changed)
        board->squares[square] = piece_at(position, square);
    board->white_to_move = position->turn == WHITE;
    board->castling = position->castling;
    board->en_passant = position->en_passant;
}
