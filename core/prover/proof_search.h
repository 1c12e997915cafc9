/* The depth-first search behind prover.h. */
#pragma once

#include "core/prover/proof_order.h"
#include "core/prover/proof_table.h"
#include "core/prover/prover.h"
#include "core/support/cpu.h"

typedef struct {
    ProofTable table;
    ProofKillers killers[KILLER_LEVELS];
    ProverLimits limits;
    uint64_t nodes;
    uint64_t pause_at; /* the node count at which the limits are next looked at */
    bool stopped;
} ProofSearch;

/* proof_attack answers prover_mates_within, and proof_defend prover_is_mated_within. */
typedef Proof ProofQuestion(ProofSearch *search, const Position *position, int moves, Move *move);
KERNEL_DECLARE(ProofQuestion, proof_attack);
KERNEL_DECLARE(ProofQuestion, proof_defend);
