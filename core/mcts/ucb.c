#include "core/mcts/ucb.h"

UcbTables ucb_tables;

__attribute__((constructor)) static void fill_tables(void) {
    for (int visits = 1; visits < UCB_TABLED_VISITS; visits++) {
        ucb_tables.root_of_log[visits] = ucb_root_of_log(visits);
        ucb_tables.inverse_root[visits] = ucb_inverse_root(visits);
    }
}
