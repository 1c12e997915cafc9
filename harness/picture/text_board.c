#include "harness/picture/text_board.h"

#include "harness/picture/view.h"
#include "harness/support/console.h"

/* From the terminal's palette of 256 colours. */
enum { LIGHT = 180, DARK = 137, MOVED = 143, CHECKED = 167, WHITE_INK = 231, BLACK_INK = 16 };

static int background_of(const Position *position, Move last, Square square) {
    if (view_is_checked(position, square))
        return CHECKED;
    if (view_is_moved(last, square))
        return MOVED;
    return view_is_light(square) ? LIGHT : DARK;
}

static void print_coloured(const Position *position, Move last, Square square, FILE *stream) {
    /* Solid shapes take the ink best. The pawn's selector keeps it from becoming an emoji. */
    static const char *const SYMBOLS[] = {"♟\ufe0e", "♞", "♝", "♜", "♛", "♚", [NO_KIND] = " "};
    bool is_black = has_square(position->by_colour[BLACK], square);
    fprintf(stream, "\033[48;5;%d;38;5;%dm %s \033[0m", background_of(position, last, square),
            is_black ? BLACK_INK : WHITE_INK, SYMBOLS[position_kind_at(position, square)]);
}

static int letter_at(const Position *position, Square square) {
    Kind kind = position_kind_at(position, square);
    if (kind == NO_KIND)
        return '.';
    char letter = kind_letter(kind);
    return position_colour_at(position, square) == WHITE ? letter : g_ascii_tolower(letter);
}

static void print_plain(const Position *position, Move last, Square square, FILE *stream) {
    fprintf(stream, view_is_moved(last, square) ? "[%c]" : " %c ", letter_at(position, square));
}

void text_board_print(const Position *position, Move last, Colour bottom, FILE *stream) {
    bool has_colour = console_has_colour(stream);
    for (int row = 0; row < BOARD_WIDTH; row++) {
        fprintf(stream, "%d ", rank_of(view_square(bottom, row, 0)) + 1);
        for (int column = 0; column < BOARD_WIDTH; column++) {
            Square square = view_square(bottom, row, column);
            (has_colour ? print_coloured : print_plain)(position, last, square, stream);
        }
        fputc('\n', stream);
    }
    fputc(' ', stream);
    for (int column = 0; column < BOARD_WIDTH; column++)
        fprintf(stream, "  %c", 'a' + file_of(view_square(bottom, 0, column)));
    fputc('\n', stream);
}
