/* Loading suites that a test spells out. */
#pragma once

#include "harness/suite/test_set.h"

typedef struct {
    TestSet *set;   /* NULL after an error */
    GStrv messages; /* each warning and error */
} Loaded;

void loaded_clear(Loaded *loaded);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Loaded, loaded_clear)

/* As test_set_load. It fails the test if an error is not bad input. */
Loaded load_arguments(const char *const *arguments);

/* Loads these bytes as standard input. */
Loaded load_bytes(const char *bytes, size_t length);
Loaded load_text(const char *text);

/* Fails the test unless the suite loaded without a message. */
const Test *loaded_test(const Loaded *loaded, size_t index);

/* Fails the test unless the suite was refused with exactly these messages. `patterns` has one on
 * each line, with * for any text. */
void assert_refused(const Loaded *loaded, const char *patterns);
