/* Proving that each test is the mate that it says it is. */
#pragma once

#include "core/prover/prover.h"
#include "harness/suite/test_set.h"

typedef enum {
    SOUND_EXACT,
    SOUND_SHORTER,
    SOUND_NO_MATE,
    SOUND_UNDECIDED,
    SOUNDNESS_COUNT
} Soundness;

typedef struct {
    Soundness soundness;
    int length; /* of the shortest mate, if there is one */
    Move *keys; /* of that mate */
    int key_count;
    bool all_keys;            /* the limit allowed looking at every move */
    const Test *duplicate_of; /* an earlier test with the same position and clock, or NULL */
} Verification;

/* One Verification for each test, in order. Each test gets `nodes` nodes, whatever the jobs. */
GArray *verify_tests(const TestSet *tests, uint64_t nodes, int jobs, GError **error);
