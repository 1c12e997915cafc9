#include "harness/support/interrupt.h"

#include <signal.h>
#include <stddef.h>

static atomic_bool requested, signalled;

static void on_signal(int number) {
    (void)number;
    signalled = true;
    requested = true;
}

void interrupt_catch(void) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, hangup;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    /* Under nohup a hangup stays ignored. */
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
}

const atomic_bool *interrupt_flag(void) {
    return &requested;
}

bool interrupt_requested(void) {
    return requested;
}

void interrupt_request(void) {
    requested = true;
}

bool interrupt_signalled(void) {
    return signalled;
}
