#include "harness/process/launch.h"

#include "harness/process/supervisor.h"

#include <inttypes.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <unistd.h>

/* Each argument of the supervisor is one of these letters, then a value. */
enum {
    TAG_ARGUMENT = 'a',
    TAG_OWN_ENVIRONMENT = 'E',
    TAG_VARIABLE = 'e',
    TAG_FOLDER = 'f',
    TAG_MEMORY = 'm',
    TAG_SANDBOX = 'S',
    TAG_READABLE = 'r',
    TAG_WRITABLE = 'w',
};

static void put(GPtrArray *arguments, char tag, const char *value) {
    g_ptr_array_add(arguments, g_strdup_printf("%c:%s", tag, value));
}

static void put_all(GPtrArray *arguments, char tag, const char *const *values) {
    for (; values && *values; values++)
        put(arguments, tag, *values);
}

static GPtrArray *encode(const ProcessSpec *spec) {
    GPtrArray *arguments = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *memory = g_strdup_printf("%" PRIu64, spec->memory_bytes);
    g_ptr_array_add(arguments, g_strdup(LAUNCH_SUPERVISOR_NAME));
    put_all(arguments, TAG_ARGUMENT, spec->argv);
    put(arguments, TAG_MEMORY, memory);
    if (spec->environment || spec->sandbox)
        put(arguments, TAG_OWN_ENVIRONMENT, "");
    put_all(arguments, TAG_VARIABLE, spec->environment);
    if (spec->folder)
        put(arguments, TAG_FOLDER, spec->folder);
    if (spec->sandbox) {
        put(arguments, TAG_SANDBOX, "");
        put_all(arguments, TAG_READABLE, spec->sandbox->readable);
        put_all(arguments, TAG_WRITABLE, spec->sandbox->writable);
    }
    g_ptr_array_add(arguments, NULL);
    return arguments;
}

/* The lists last as long as the supervisor does. */
static const char *const *get_all(char **arguments, char tag) {
    GPtrArray *values = g_ptr_array_new();
    for (; *arguments; arguments++)
        if ((*arguments)[0] == tag && (*arguments)[1] == ':')
            g_ptr_array_add(values, *arguments + 2);
    g_ptr_array_add(values, NULL);
    return (const char *const *)g_ptr_array_free(values, FALSE);
}

static const char *get(char **arguments, char tag) {
    return get_all(arguments, tag)[0];
}

/* Runs before main, so that every program that can start a process can also supervise one. */
__attribute__((constructor)) static void become_supervisor_if_asked(int count, char **arguments) {
    if (count < 2 || strcmp(arguments[0], LAUNCH_SUPERVISOR_NAME) != 0)
        return;
    SandboxPolicy policy = {.readable = get_all(arguments, TAG_READABLE),
                            .writable = get_all(arguments, TAG_WRITABLE)};
    ProcessSpec spec = {
        .argv = get_all(arguments, TAG_ARGUMENT),
        .environment = get(arguments, TAG_OWN_ENVIRONMENT) ? get_all(arguments, TAG_VARIABLE)
                                                           : (const char *const *)environ,
        .folder = get(arguments, TAG_FOLDER),
        .memory_bytes = g_ascii_strtoull(get(arguments, TAG_MEMORY), NULL, 10),
        .sandbox = get(arguments, TAG_SANDBOX) ? &policy : NULL,
    };
    supervisor_run(&spec);
    _exit(0);
}

/* The supervisor keeps every signal blocked, so that it lives to clean up. */
static void set_attributes(posix_spawnattr_t *attributes) {
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_init(attributes);
    posix_spawnattr_setsigmask(attributes, &all);
    posix_spawnattr_setsigdefault(attributes, &all);
    posix_spawnattr_setflags(attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
}

bool launch_supervisor(const ProcessSpec *spec, const int fds[LAUNCH_FD_COUNT], pid_t *pid,
                       GError **error) {
    g_autoptr(GPtrArray) arguments = encode(spec);
    posix_spawnattr_t attributes;
    set_attributes(&attributes);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < LAUNCH_FD_COUNT; i++)
        posix_spawn_file_actions_adddup2(&actions, fds[i], i);
    int failure = posix_spawn(pid, "/proc/self/exe", &actions, &attributes,
                              (char **)arguments->pdata, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return !failure ||
           fail_environment(error, "can't start %s: %s", spec->argv[0], g_strerror(failure));
}
