#include "core/mcts/playout.h"

#include "core/mcts/playout_board.h"

/* The squares of the most valuable pieces among `targets`, or all targets if they hold none. */
static inline Bitboard best_prey(const PlayoutBoard *board, Bitboard targets) {
    const Bitboard by_value[] = {board->straight & board->diagonal, board->straight,
                                 board->diagonal | board->knights, board->pawns};
    for (size_t i = 0; i < sizeof by_value / sizeof *by_value; i++)
        if (by_value[i] & targets)
            return by_value[i] & targets;
    return targets;
}

static inline Reward final_reward(const PlayoutBoard *board, bool greedy) {
    if (!greedy)
        return reward_of_balance(playout_board_balance(board, MATERIAL_CENTIPAWNS));
    int balance = playout_board_balance(board, MATERIAL_PAWNS);
    return balance > 0 ? REWARD_WIN : balance < 0 ? REWARD_LOSS : REWARD_DRAW;
}

static inline Reward for_first_player(Reward reward, int plies) {
    return plies % 2 ? reward_for_opponent(reward) : reward;
}

/* Inlined so that each policy gets a loop of its own. */
__attribute__((always_inline)) static inline Reward play_out(const Position *position, int length,
                                                             Rng *rng, bool greedy) {
    PlayoutBoard board = playout_board_of(position);
    int ply = 0;
    for (; ply < length; ply++) {
        PlayoutMoves moves;
        playout_moves_find(&moves, &board);
        Bitboard targets = playout_moves_targets(&moves);
        if (targets & playout_board_king(&board, board.enemy))
            return for_first_player(REWARD_WIN, ply);
        if (!targets)
            break;
        if (greedy)
            playout_moves_keep(&moves, best_prey(&board, targets));
        unsigned number = rng_below(rng, playout_moves_number(&moves));
        playout_board_play(&board, playout_moves_get(&moves, &board, number));
    }
    return for_first_player(final_reward(&board, greedy), ply);
}

Reward KERNEL(playout_uniform)(const Position *position, int length, Rng *rng) {
    return play_out(position, length, rng, false);
}

Reward KERNEL(playout_greedy)(const Position *position, int length, Rng *rng) {
    return play_out(position, length, rng, true);
}
