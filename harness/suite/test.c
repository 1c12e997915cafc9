#include "harness/suite/test.h"

#include "core/support/hash.h"

uint64_t test_key(const Test *test) {
    uint64_t key = hash_add(position_hash(&test->position), test->position.halfmove_clock);
    key = hash_add(key, test->moves);
    key = hash_add(key, test->playouts);
    return hash_add(key, test->playout_length);
}

/* The largest budget that the assignment gives to each length, and a round figure beyond. */
int test_default_playouts(int moves) {
    static const int PLAYOUTS[] = {1000, 40000, 400000};
    return moves <= 3 ? PLAYOUTS[moves - 1] : 1000000;
}

/* As in the assignment: the plies from the root to the king's capture. */
int test_default_playout_length(int moves) {
    return 2 * moves + 1;
}
