/* For fuzzing a reader that takes a path, and reports its messages one by one. */
#pragma once

#include <glib.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
    int descriptor;
    char *path;
} FuzzFile;

static inline FuzzFile fuzz_file_open(const uint8_t *data, size_t size) {
    int descriptor = memfd_create("input", 0);
    g_assert_true(write(descriptor, data, size) == (ssize_t)size);
    return (FuzzFile){descriptor, g_strdup_printf("/proc/self/fd/%d", descriptor)};
}

static inline void fuzz_file_close(FuzzFile *file) {
    close(file->descriptor);
    g_free(file->path);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FuzzFile, fuzz_file_close)

/* Fits SuiteReporter. */
static inline void fuzz_count_message(void *count, const char *message) {
    g_assert(g_utf8_validate(message, -1, NULL) && !strchr(message, '\n'));
    ++*(int *)count;
}
