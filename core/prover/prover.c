#include "core/prover/prover.h"

#include "core/chess/movegen.h"

#include <stdlib.h>

struct Prover {
    ProverLimits limits;
    uint64_t nodes;
    bool stopped;
};

Prover *prover_new(size_t table_bytes) {
    (void)table_bytes;
    return calloc(1, sizeof(Prover));
}

void prover_free(Prover *prover) {
    free(prover);
}

void prover_begin(Prover *prover, ProverLimits limits) {
    *prover = (Prover){.limits = limits};
}

uint64_t prover_nodes(const Prover *prover) {
    return prover->nodes;
}

static bool count_node(Prover *prover) {
    if ((prover->limits.nodes && prover->nodes == prover->limits.nodes) ||
        (prover->nodes % 4096 == 0 && deadline_passed(&prover->limits.deadline)))
        prover->stopped = true;
    prover->nodes += !prover->stopped;
    return !prover->stopped;
}

Proof prover_mates_within(Prover *prover, const Position *position, int moves, Move *key) {
    if (moves == 0 || position->halfmove_clock >= FIFTY_MOVE_PLIES)
        return PROOF_NO;
    MoveList legal;
    movegen_legal(position, &legal);
    for (int left = 0; left < moves; left++)
        for (int i = 0; i < legal.count; i++) {
            Position next = position_after(position, *key = legal.moves[i]);
            Move escape;
            Proof proof = prover_is_mated_within(prover, &next, left, &escape);
            if (proof != PROOF_NO)
                return proof;
        }
    return PROOF_NO;
}

Proof prover_is_mated_within(Prover *prover, const Position *position, int moves, Move *escape) {
    *escape = NO_MOVE;
    if (!count_node(prover))
        return PROOF_UNKNOWN;
    MoveList legal;
    movegen_legal(position, &legal);
    if (legal.count == 0)
        return position_in_check(position) ? PROOF_YES : PROOF_NO;
    if (position->halfmove_clock >= FIFTY_MOVE_PLIES)
        return PROOF_NO;
    for (int i = 0; i < legal.count; i++) {
        Position next = position_after(position, *escape = legal.moves[i]);
        Move key;
        Proof proof = prover_mates_within(prover, &next, moves, &key);
        if (proof != PROOF_YES)
            return proof;
    }
    return PROOF_YES;
}
