/* Build with: cc example.c $(pkg-config --cflags --libs kingfall) */
#include <core/chess/fen.h>
#include <core/chess/perft.h>

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    Position position;
    FenMessage message;
    if (!fen_parse(FEN_START, &position, &message))
        return 1;
    printf("%" PRIu64 "\n", perft_count(&position, 4));
    return 0;
}
