/* Any text gets a readable refusal, or gives a position that can be written back and played in. */
#include "core/chess/fen.h"
#include "core/chess/movegen.h"

#include <glib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_round_trip(const Position *position) {
    Position again;
    FenMessage message;
    bool parsed = fen_parse(fen_format(position).text, &again, &message);
    g_assert(parsed && message.text[0] == '\0' && position_equal(position, &again));
}

static void check_moves(const Position *position) {
    MoveList legal;
    movegen_legal(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Position next = position_after(position, legal.moves[i]);
        next.halfmove_clock = next.fullmove = 0; /* a move may take them past what a FEN holds */
        check_round_trip(&next);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup((const char *)data, size);
    Position position;
    FenMessage message;
    if (fen_parse(text, &position, &message)) {
        check_round_trip(&position);
        check_moves(&position);
    } else {
        g_assert(message.text[0] != '\0');
        g_assert(!g_utf8_validate(text, -1, NULL) || g_utf8_validate(message.text, -1, NULL));
    }
    return 0;
}
