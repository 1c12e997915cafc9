/* The input is a FEN and, on the next line, a move. Any text reads as a legal move or as none, and
 * every legal move reads back from its own SAN and UCI. */
#include "core/chess/fen.h"
#include "core/chess/movegen.h"
#include "core/chess/notation.h"

#include <glib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_notation(const Position *position, const char *text) {
    MoveList legal;
    movegen_legal(position, &legal);
    Move read = notation_parse(position, text);
    g_assert(read == NO_MOVE || move_list_has(&legal, read));
    for (int i = 0; i < legal.count; i++) {
        Move move = legal.moves[i];
        g_assert(notation_parse(position, notation_san(position, move).text) == move);
        g_assert(notation_parse(position, notation_uci(move).text) == move);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", 3);
    Position position;
    FenMessage message;
    if (g_strv_length(lines) >= 2 && fen_parse(lines[0], &position, &message))
        check_notation(&position, lines[1]);
    return 0;
}
