#include "core/chess/perft.h"

#include "core/chess/movegen.h"

uint64_t perft_count(const Position *position, int depth) {
    if (depth == 0)
        return 1;
    MoveList legal;
    movegen_legal(position, &legal);
    if (depth == 1)
        return legal.count;
    uint64_t leaves = 0;
    for (int i = 0; i < legal.count; i++) {
        Position next = position_after(position, legal.moves[i]);
        leaves += perft_count(&next, depth - 1);
    }
    return leaves;
}
