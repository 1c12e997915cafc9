#include "core/mcts/crew.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

struct Crew {
    CrewJob *job;
    void *context;
    atomic_uint shift; /* odd while the job is open */
    atomic_int working, named;
    atomic_bool is_dismissed;
    int helper_count;
    pthread_t helpers[];
};

static void *help(void *argument) {
    Crew *crew = argument;
    int member = ++crew->named;
    for (unsigned last = 0; !crew->is_dismissed;) {
        unsigned shift = crew->shift;
        if (shift % 2 == 0 || shift == last) {
            sched_yield();
            continue;
        }
        crew->working++;
        if (crew->shift == shift) /* or else crew_run may have stopped waiting */
            crew->job(crew->context, member);
        crew->working--;
        last = shift;
    }
    return NULL;
}

Crew *crew_new(int threads, CrewJob *job, void *context) {
    Crew *crew = calloc(1, sizeof *crew + threads * sizeof(pthread_t));
    if (!crew)
        return NULL;
    crew->job = job;
    crew->context = context;
    while (crew->helper_count < threads - 1 &&
           pthread_create(&crew->helpers[crew->helper_count], NULL, help, crew) == 0)
        crew->helper_count++;
    return crew;
}

void crew_free(Crew *crew) {
    if (!crew)
        return;
    crew->is_dismissed = true;
    for (int i = 0; i < crew->helper_count; i++)
        pthread_join(crew->helpers[i], NULL);
    free(crew);
}

void crew_run(Crew *crew) {
    crew->shift++;
    crew->job(crew->context, 0);
    crew->shift++;
    while (crew->working > 0)
        sched_yield();
}
