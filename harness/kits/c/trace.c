#include "harness/kits/c/host.h"

#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

enum { MAX_FRAMES = 32, FIXED_ARGUMENTS = 4, LISTING_BYTES = 1 << 15, PLACE_BYTES = 512 };

/* The command line of addr2line, which comes with the linker. */
typedef struct {
    const char *argv[FIXED_ARGUMENTS + MAX_FRAMES + 1];
    char addresses[MAX_FRAMES][sizeof "ffffffffffffffff"];
    int count;
} Lookup;

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *data) {
    Lookup *lookup = data;
    int is_exact;
    /* A return address is just past its call, and may belong to the next line. */
    unsigned long address = _Unwind_GetIPInfo(frame, &is_exact);
    char *text = lookup->addresses[lookup->count];
    snprintf(text, sizeof *lookup->addresses, "%lx", address - !is_exact);
    lookup->argv[FIXED_ARGUMENTS + lookup->count++] = text;
    return lookup->count < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* One FILE:LINE a line, from the innermost call outwards. */
static char *list_places(const Lookup *lookup) {
    static char listing[LISTING_BYTES];
    int ends[2];
    if (pipe(ends) != 0)
        return listing;
    dup2(ends[1], STDOUT_FILENO);
    posix_spawnp(&(pid_t){0}, lookup->argv[0], NULL, NULL, (char *const *)lookup->argv, environ);
    close(ends[1]);
    close(STDOUT_FILENO);
    size_t size = 0;
    for (ssize_t count; (count = read(ends[0], listing + size, sizeof listing - 1 - size)) > 0;)
        size += count;
    return listing;
}

/* Only the student's files are compiled with relative paths. */
static bool is_students(const char *place) {
    return strncmp(place, "./", 2) == 0 && !strstr(place, "/kingfall.h:") && !strstr(place, ":?");
}

const char *trace_student_line(const char *program) {
    static Lookup lookup = {.argv = {"addr2line", "--inlines", "--exe"}};
    static char text[PLACE_BYTES];
    lookup.argv[FIXED_ARGUMENTS - 1] = program;
    _Unwind_Backtrace(add_frame, &lookup);
    char *rest = list_places(&lookup);
    for (char *place; (place = strsep(&rest, "\n"));) {
        if (!is_students(place))
            continue;
        while (strncmp(place, "./", 2) == 0)
            place += 2;
        char *remark = strstr(place, " (discriminator ");
        if (remark)
            *remark = '\0';
        snprintf(text, sizeof text, " at %s", place);
        break;
    }
    return text;
}
