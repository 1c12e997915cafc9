/* Small problems never reach the hunt through prover.h, so it is tested directly. The judge is the
 * depth-first search, which test_prover.c compares with brute force. */
#include "core/chess/fen.h"
#include "core/chess/movegen.h"
#include "core/prover/proof_hunt.h"
#include "core/tests/support/mates.h"
#include "core/tests/support/testing.h"

static const size_t TABLE_SIZES[] = {PROVER_MIN_TABLE_BYTES, PROVER_DEFAULT_TABLE_BYTES};

static ProofSearch hunter, judge;

static Proof ask(ProofSearch *search, bool attacking, const Position *position, int moves,
                 Move *move) {
    ProofQuestion *question = attacking ? KERNEL_SELECT(proof_attack) : KERNEL_SELECT(proof_defend);
    return proof_search_take_turn(search, question, UINT64_MAX, position, moves, move);
}

static bool is_right(bool attacking, const Position *position, int moves, Proof proof, Move move) {
    Move expected;
    if (proof != ask(&judge, attacking, position, moves, &expected) || !move != !expected)
        return false;
    if (!move)
        return true;
    MoveList legal;
    movegen_legal(position, &legal);
    if (!move_list_has(&legal, move))
        return false;
    Position next = position_after(position, move);
    return ask(&judge, !attacking, &next, moves - attacking, &expected) == proof;
}

/* In turns that are broken off again and again. */
static Proof hunt(bool attacking, const Position *position, int moves, Move *move) {
    ProofQuestion *question = attacking ? proof_hunt_attack : proof_hunt_defend;
    Proof proof = PROOF_UNKNOWN;
    for (uint64_t nodes = 7; nodes < 20000 && proof == PROOF_UNKNOWN; nodes *= 2)
        proof = proof_search_take_turn(&hunter, question, nodes, position, moves, move);
    return proof;
}

static void require_right(bool attacking, const Position *position, int moves, Proof proof,
                          Move move) {
    if (!is_right(attacking, position, moves, proof, move))
        ck_abort_msg("%s within %d: %s", attacking ? "attack" : "defence", moves,
                     fen_format(position).text);
}

START_TEST(agrees_with_the_depth_first_search) {
    ck_assert(proof_table_init(&hunter.table, TABLE_SIZES[_i]));
    ck_assert(proof_table_init(&judge.table, PROVER_DEFAULT_TABLE_BYTES));
    Rng rng = rng_from_seed(20 + _i);
    int answers[2][PROOF_UNKNOWN + 1] = {0};
    for (int i = 0; i < 600; i++) {
        bool attacking = i % 2;
        int moves = 2 + attacking + rng_below(&rng, 2);
        Position position = random_problem(&rng, 2 + i % 7);
        if (!attacking)
            position = random_position(&rng, &position, 1);
        if (i % 5 == 0)
            position.halfmove_clock = 92 + rng_below(&rng, 9);
        Move move;
        Proof proof = hunt(attacking, &position, moves, &move);
        answers[attacking][proof]++;
        if (proof != PROOF_UNKNOWN)
            require_right(attacking, &position, moves, proof, move);
        /* What the hunt left in the table must hold for a shorter bound too. */
        proof = ask(&hunter, attacking, &position, moves - 1, &move);
        require_right(attacking, &position, moves - 1, proof, move);
    }
    for (int side = 0; side < 2; side++)
        ck_assert(answers[side][PROOF_YES] > 20 && answers[side][PROOF_NO] > 20);
    proof_table_release(&hunter.table);
    proof_table_release(&judge.table);
    hunter = judge = (ProofSearch){0};
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, agrees_with_the_depth_first_search, 0, COUNT(TABLE_SIZES));
}
