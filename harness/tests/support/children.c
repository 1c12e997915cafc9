#include "harness/tests/support/children.h"

#include <signal.h>
#include <stdlib.h>

enum { PATIENCE_SECONDS = 100 };

const Deadline *children_patience(void) {
    static _Thread_local Deadline deadline;
    deadline = deadline_after(PATIENCE_SECONDS, NULL);
    return &deadline;
}

const char *children_install(const char *program, const char *folder) {
    shell_ok("mkdir -p %s && cp \"$BUILD/harness/tests/programs/%s\" %s", folder, program, folder);
    g_autofree char *name = g_build_filename(folder, program, NULL);
    return scratch_path(name);
}

Process *children_start(const ProcessSpec *spec) {
    g_autoptr(GError) error = NULL;
    Process *process = process_start(spec, &error);
    ck_assert_msg(process, "%s", error ? error->message : "");
    return process;
}

const char *children_line(Process *process) {
    char *line;
    ck_assert_int_eq(process_read_line(process, &line, children_patience()), PROCESS_OK);
    return line;
}

Transcript children_hear_out(Process *process) {
    Transcript heard = {0};
    const Deadline *deadline = children_patience();
    for (char *line; (heard.status = process_read_line(process, &line, deadline)) == PROCESS_OK;) {
        g_strlcat(heard.out, line, sizeof heard.out);
        g_strlcat(heard.out, "\n", sizeof heard.out);
    }
    g_autofree char *err = process_stderr(process);
    g_strlcpy(heard.err, err, sizeof heard.err);
    g_strlcpy(heard.ending, process_ending(process), sizeof heard.ending);
    heard.succeeded = process_succeeded(process);
    return heard;
}

Transcript children_run(const ProcessSpec *spec) {
    g_autoptr(Process) process = children_start(spec);
    return children_hear_out(process);
}

Strays children_read_strays(Process *process) {
    Strays strays;
    for (int i = 0; i < COUNT(strays.pids); i++) {
        strays.pids[i] = (pid_t)strtol(children_line(process), NULL, 10);
        ck_assert_int_gt(strays.pids[i], 1);
    }
    ck_assert_int_eq(children_count_alive(&strays), COUNT(strays.pids));
    return strays;
}

int children_count_alive(const Strays *strays) {
    int alive = 0;
    for (int i = 0; i < COUNT(strays->pids); i++)
        alive += kill(strays->pids[i], 0) == 0;
    return alive;
}
