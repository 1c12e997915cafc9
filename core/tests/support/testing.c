#include "core/tests/support/testing.h"

#include "core/chess/fen.h"
#include "core/chess/movegen.h"
#include "core/chess/notation.h"

#include <errno.h>

/* Only there to end a hang: no test measures time. */
enum { TIMEOUT_SECONDS = 600 };

Position position_of(const char *fen) {
    Position position;
    FenMessage message;
    ck_assert_msg(fen_parse(fen, &position, &message), "%s: %s", fen, message.text);
    return position;
}

Move move_of(const Position *position, const char *text) {
    Move move = notation_parse(position, text);
    ck_assert_msg(move != NO_MOVE, "%s is illegal in %s", text, fen_format(position).text);
    return move;
}

Position random_position(Rng *rng, const Position *start, int plies) {
    Position position = *start;
    MoveList legal;
    movegen_legal(&position, &legal);
    while (plies-- > 0 && legal.count > 0) {
        Position next = position_after(&position, legal.moves[rng_below(rng, legal.count)]);
        movegen_legal(&next, &legal);
        if (legal.count > 0)
            position = next;
    }
    return position;
}

int main(void) {
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    Suite *suite = suite_create(program_invocation_short_name);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed > 0;
}
