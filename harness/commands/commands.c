#include "harness/commands/commands.h"

const Command *const COMMANDS[] = {
    &RUN_COMMAND,    &INIT_COMMAND,  &GRADE_COMMAND,
    &VERIFY_COMMAND, &SOLVE_COMMAND, &ANALYSE_COMMAND,
    &MOVES_COMMAND,  &PERFT_COMMAND, NULL,
};
