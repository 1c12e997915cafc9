#include "harness/process/family.h"

#include <dirent.h>
#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

enum { KIB = 1024, MAX_GENERATIONS = 4096 };

void family_init(Family *family) {
    *family = (Family){.strangers = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_free),
                       .members = g_array_new(FALSE, FALSE, sizeof(pid_t))};
}

/* NULL if the task has gone. */
static char *read_status(pid_t task) {
    g_autofree char *path = g_strdup_printf("/proc/%d/status", task);
    char *status = NULL;
    g_file_get_contents(path, &status, NULL, NULL);
    return status;
}

static int64_t field(const char *status, const char *label) {
    const char *found = status ? g_strstr_len(status, -1, label) : NULL;
    return found ? g_ascii_strtoll(found + strlen(label), NULL, 10) : -1;
}

static pid_t parent_of(pid_t pid) {
    g_autofree char *status = read_status(pid);
    return (pid_t)field(status, "\nPPid:");
}

/* Zero for a name that is not a number. */
static pid_t pid_named(const char *name) {
    return (pid_t)g_ascii_strtoll(name, NULL, 10);
}

typedef enum { STRANGER, MEMBER, UNKNOWN } Kinship;

/* Unknown if an ancestor ends while we look. */
static Kinship kinship_of(pid_t pid) {
    pid_t self = getpid();
    for (int generation = 0; pid > 0 && generation < MAX_GENERATIONS; generation++) {
        pid = parent_of(pid);
        if (pid == self)
            return MEMBER;
    }
    return pid == 0 ? STRANGER : UNKNOWN;
}

static void visit_members(Family *family, void (*visit)(Family *, pid_t)) {
    DIR *processes = opendir("/proc");
    if (!processes)
        return;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        pid_t pid = pid_named(entry->d_name);
        const ino_t *known = g_hash_table_lookup(family->strangers, &pid);
        if (pid <= 0 || (known && *known == entry->d_ino))
            continue;
        Kinship kinship = kinship_of(pid);
        if (kinship == MEMBER)
            visit(family, pid);
        else if (kinship == STRANGER)
            g_hash_table_insert(family->strangers, g_memdup2(&pid, sizeof pid),
                                g_memdup2(&entry->d_ino, sizeof entry->d_ino));
    }
    closedir(processes);
}

/* False if the task has no memory, as when it has ended. */
static bool count_memory(Family *family, pid_t task, const char *status) {
    if (field(status, "\nVmRSS:") < 0)
        return false;
    family->memory_bytes +=
        KIB * (field(status, "\nVmRSS:") + field(status, "\nVmSwap:") + field(status, "\nVmPTE:"));
    family->peak_bytes = MAX(family->peak_bytes, (uint64_t)(KIB * field(status, "\nVmHWM:")));
    g_array_append_val(family->members, task);
    return true;
}

/* A process lives on after its first thread has ended, and only the others show its memory. */
static void count_by_other_thread(Family *family, pid_t pid) {
    g_autofree char *path = g_strdup_printf("/proc/%d/task", pid);
    g_autoptr(GDir) tasks = g_dir_open(path, 0, NULL);
    for (const char *name; tasks && (name = g_dir_read_name(tasks));) {
        g_autofree char *status = read_status(pid_named(name));
        if (count_memory(family, pid_named(name), status))
            return;
    }
}

static void count_member(Family *family, pid_t pid) {
    g_autofree char *status = read_status(pid);
    family->tasks += (int)MAX(field(status, "\nThreads:"), 0);
    if (!count_memory(family, pid, status))
        count_by_other_thread(family, pid);
}

void family_take_census(Family *family) {
    g_array_set_size(family->members, 0);
    family->tasks = 0;
    family->memory_bytes = 0;
    visit_members(family, count_member);
}

void family_kill_child(pid_t child) {
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
}

static void kill_if_child(Family *family G_GNUC_UNUSED, pid_t pid) {
    if (parent_of(pid) == getpid())
        family_kill_child(pid);
}

void family_kill_children(Family *family) {
    visit_members(family, kill_if_child);
}
