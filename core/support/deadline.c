#include "core/support/deadline.h"

#include <time.h>

double deadline_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Deadline deadline_after(double seconds, const atomic_bool *cancel) {
    return (Deadline){.at = seconds > 0 ? deadline_now() + seconds : 0, .cancel = cancel};
}

bool deadline_cancelled(const Deadline *deadline) {
    return deadline->cancel && atomic_load_explicit(deadline->cancel, memory_order_relaxed);
}

bool deadline_passed(const Deadline *deadline) {
    return deadline_cancelled(deadline) || (deadline->at > 0 && deadline_now() >= deadline->at);
}
