#include "core/prover/prover.h"

#include "core/prover/proof_search.h"

#include <assert.h>
#include <stdlib.h>

struct Prover {
    ProofSearch search;
};

Prover *prover_new(size_t table_bytes) {
    Prover *prover = calloc(1, sizeof *prover);
    if (prover && proof_table_init(&prover->search.table, table_bytes))
        return prover;
    free(prover);
    return NULL;
}

void prover_free(Prover *prover) {
    if (prover)
        proof_table_release(&prover->search.table);
    free(prover);
}

void prover_begin(Prover *prover, ProverLimits limits) {
    ProofTable table = prover->search.table;
    proof_table_clear(&table);
    prover->search = (ProofSearch){.table = table, .limits = limits};
}

uint64_t prover_nodes(const Prover *prover) {
    return prover->search.nodes;
}

Proof prover_mates_within(Prover *prover, const Position *position, int moves, Move *key) {
    assert(moves >= 0 && moves <= PROVER_MAX_MOVES);
    return KERNEL_SELECT(proof_attack)(&prover->search, position, moves, key);
}

Proof prover_is_mated_within(Prover *prover, const Position *position, int moves, Move *escape) {
    assert(moves >= 0 && moves <= PROVER_MAX_MOVES);
    return KERNEL_SELECT(proof_defend)(&prover->search, position, moves, escape);
}
