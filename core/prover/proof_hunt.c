/* An effort is a proof number: a guess at the work that a proof still needs. The attacker's is the
 * least of its moves', and the defender's the sum. Guesses only choose where to look next; PROVEN
 * and REFUTED are never guessed. */
#include "core/prover/proof_hunt.h"

#include "core/chess/movegen.h"
#include "core/prover/mate_in_one.h"

enum { PROVEN = 0, MOST_EFFORT = UINT16_MAX - 1, REFUTED = UINT16_MAX };

/* What a first guess is made of. A defence counts for less when there is a threat, since most then
 * lose at once. */
enum {
    PER_ANSWER_TO_CHECK = 4,
    PER_ANSWER_TO_THREAT = 1,
    PER_ANSWER_TO_QUIET_MOVE = 3,
    PER_FLIGHT_NOW = 8,
    PER_FLIGHT_LATER = 2,
    UNTRIED_ATTACKER = 3,
};

/* A search this short costs no more than guessing at its branches. */
enum { SHORT_PLIES = 3 };

/* A position, with the moves that the attacker has left. */
typedef struct {
    Position position;
    int moves;
    bool attacking;
} Node;

typedef struct {
    MoveList list;
    int efforts[MAX_MOVES];
} Branches;

/* What the branches add up to, and which to follow until its effort reaches `limit`. */
typedef struct {
    int effort, branch, limit;
} Choice;

static int least(int a, int b) {
    return a < b ? a : b;
}

static Node node_after(const Node *node, Move move) {
    return (Node){position_after(&node->position, move), node->moves - node->attacking,
                  !node->attacking};
}

static int plies_of(const Node *node) {
    return 2 * node->moves - node->attacking;
}

static int effort_of(Proof proof) {
    return proof == PROOF_YES ? PROVEN : proof == PROOF_NO ? REFUTED : MOST_EFFORT;
}

/* Whether the attacker would mate at once if the defender, who is not in check, could pass. */
static bool faces_mate(const Position *position) {
    Position passed = *position;
    passed.turn = opponent(position->turn);
    passed.en_passant = NO_SQUARE;
    return KERNEL_SELECT(mate_in_one)(&passed);
}

/* The squares that the defending king could step to. */
static int count_flights(const Position *position, Colour defender) {
    Square king = position_king(position, defender);
    Bitboard occupied = position_occupied(position) ^ square_set(king);
    int flights = 0;
    FOR_EACH_SQUARE (to, king_attacks(king) & ~position->by_colour[defender])
        flights += !position_attackers(position, to, opponent(defender), occupied);
    return flights;
}

static int effort_per_defence(const Position *position) {
    if (position_in_check(position))
        return PER_ANSWER_TO_CHECK;
    return faces_mate(position) ? PER_ANSWER_TO_THREAT : PER_ANSWER_TO_QUIET_MOVE;
}

static int guess_for_defender(const Position *position) {
    MoveList defences;
    movegen_legal(position, &defences);
    return 1 + effort_per_defence(position) * defences.count +
           PER_FLIGHT_NOW * count_flights(position, position->turn);
}

static int guess_for_attacker(ProofSearch *search, const Position *position) {
    Move key;
    if (KERNEL_SELECT(proof_attack)(search, position, 1, &key) == PROOF_YES)
        return PROVEN;
    return UNTRIED_ATTACKER + PER_FLIGHT_LATER * count_flights(position, opponent(position->turn));
}

static int first_effort(ProofSearch *search, const Node *node) {
    ProofSignature signature = proof_signature(&node->position, plies_of(node));
    int effort;
    if (proof_table_find_effort(&search->table, &signature, node->moves, &effort))
        return effort;
    return node->attacking ? guess_for_attacker(search, &node->position)
                           : guess_for_defender(&node->position);
}

static void weigh_branches(ProofSearch *search, const Node *node, Branches *branches) {
    MoveList *list = &branches->list;
    if (node->attacking)
        proof_order_attacks(&node->position, NO_MOVE, list);
    else
        proof_order_defences(&node->position, NO_MOVE, NO_MOVE, list);
    for (int i = 0; i < list->count; i++) {
        Node next = node_after(node, list->moves[i]);
        proof_search_count_node(search);
        branches->efforts[i] = first_effort(search, &next);
    }
}

/* The easiest attack, until it is clearly harder than the next: switching has a cost. */
static Choice choose_attack(const Branches *branches, int limit) {
    int best = 0, runner_up = REFUTED;
    for (int i = 1; i < branches->list.count; i++) {
        int other = i;
        if (branches->efforts[i] < branches->efforts[best]) {
            other = best;
            best = i;
        }
        runner_up = least(runner_up, branches->efforts[other]);
    }
    return (Choice){branches->efforts[best], best, least(limit, runner_up + runner_up / 2 + 1)};
}

/* The hardest defence, since it is the likeliest to refute the attack. */
static Choice choose_defence(const Branches *branches, int limit) {
    int hardest = 0, sum = 0;
    for (int i = 0; i < branches->list.count; i++) {
        sum += branches->efforts[i];
        if (branches->efforts[i] > branches->efforts[hardest])
            hardest = i;
    }
    int effort = branches->efforts[hardest];
    return (Choice){effort == REFUTED ? REFUTED : least(sum, MOST_EFFORT), hardest,
                    limit - (sum - effort)};
}

static bool is_nearly_over(const Node *node) {
    return plies_of(node) <= SHORT_PLIES || node->position.halfmove_clock >= FIFTY_MOVE_PLIES;
}

static Proof search_depth_first(ProofSearch *search, const Node *node, Move *move) {
    const Position *position = &node->position;
    return node->attacking ? KERNEL_SELECT(proof_attack)(search, position, node->moves, move)
                           : KERNEL_SELECT(proof_defend)(search, position, node->moves, move);
}

static void record_proof(ProofTable *table, const ProofSignature *signature, const Node *node,
                         Proof proof, Move move) {
    ProofBounds bounds = proof_table_find(table, signature);
    if (proof_bounds_verdict(bounds, node->moves) != PROOF_UNKNOWN)
        return;
    if (proof == PROOF_YES)
        bounds.mate_within = node->moves;
    else
        bounds.no_mate_within = node->moves;
    if (move)
        bounds.move = move;
    proof_table_store(table, signature, bounds);
}

static int hunt(ProofSearch *search, const Node *node, int limit, Move *move);

static int follow_branches(ProofSearch *search, const Node *node, int limit, Move *move) {
    Branches branches;
    movegen_legal(&node->position, &branches.list);
    if (branches.list.count == 0)
        return effort_of(search_depth_first(search, node, move));
    weigh_branches(search, node, &branches);
    while (!search->stopped) {
        Choice choice =
            node->attacking ? choose_attack(&branches, limit) : choose_defence(&branches, limit);
        Move chosen = branches.list.moves[choice.branch], reply;
        if (choice.effort == (node->attacking ? PROVEN : REFUTED))
            *move = chosen;
        if (choice.effort == PROVEN || choice.effort >= limit)
            return choice.effort;
        Node next = node_after(node, chosen);
        branches.efforts[choice.branch] = hunt(search, &next, choice.limit, &reply);
    }
    return MOST_EFFORT;
}

static Proof proof_of(int effort) {
    return effort == PROVEN ? PROOF_YES : effort == REFUTED ? PROOF_NO : PROOF_UNKNOWN;
}

/* Works until the node is settled or its effort reaches `limit`. *move is the key or the escape. */
static int hunt(ProofSearch *search, const Node *node, int limit, Move *move) {
    ProofSignature signature = proof_signature(&node->position, plies_of(node));
    ProofBounds bounds = proof_table_find(&search->table, &signature);
    Proof proof = proof_bounds_verdict(bounds, node->moves);
    *move = proof == (node->attacking ? PROOF_YES : PROOF_NO) ? bounds.move : NO_MOVE;
    if (proof == PROOF_UNKNOWN && is_nearly_over(node))
        proof = search_depth_first(search, node, move);
    int effort = effort_of(proof);
    if (proof == PROOF_UNKNOWN && !search->stopped) {
        effort = follow_branches(search, node, limit, move);
        if (proof_of(effort) != PROOF_UNKNOWN)
            record_proof(&search->table, &signature, node, proof_of(effort), *move);
    }
    if (!search->stopped)
        proof_table_store_effort(&search->table, &signature, node->moves, effort);
    return effort;
}

Proof proof_hunt_attack(ProofSearch *search, const Position *position, int moves, Move *move) {
    return proof_of(hunt(search, &(Node){*position, moves, true}, MOST_EFFORT, move));
}

Proof proof_hunt_defend(ProofSearch *search, const Position *position, int moves, Move *move) {
    return proof_of(hunt(search, &(Node){*position, moves, false}, MOST_EFFORT, move));
}
