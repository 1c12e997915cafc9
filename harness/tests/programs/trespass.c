/* Tries one thing that the sandbox forbids: trespass ACT TARGET, where the target is a file, port
 * or process of the test's own. Prints "done", or "refused". */
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/io_uring.h>
#include <linux/keyctl.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/xattr.h>
#include <unistd.h>

static const char *act, *target;

static bool is(const char *name) {
    return strcmp(act, name) == 0;
}

static int target_number(void) {
    return (int)strtol(target, NULL, 10);
}

static bool reach_port(int type) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons(target_number()),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int fd = socket(AF_INET, type, 0);
    return fd >= 0 && connect(fd, (struct sockaddr *)&address, sizeof address) == 0;
}

static bool reach_by_pair(void) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", target);
    int ends[2];
    return socketpair(AF_UNIX, SOCK_DGRAM, 0, ends) == 0 &&
           sendto(ends[0], "x", 1, 0, (struct sockaddr *)&address, sizeof address) == 1;
}

static bool on_network(void) {
    return (is("tcp") && reach_port(SOCK_STREAM)) || (is("udp") && reach_port(SOCK_DGRAM)) ||
           (is("unix") && reach_by_pair());
}

static bool on_contents(void) {
    return (is("read") && open(target, O_RDONLY) >= 0) || (is("list") && opendir(target)) ||
           (is("write") && open(target, O_WRONLY) >= 0) ||
           (is("create") && open(target, O_WRONLY | O_CREAT, S_IRWXU) >= 0) ||
           (is("truncate") && truncate(target, 0) == 0) ||
           (is("open-truncating") && open(target, O_RDONLY | O_TRUNC) >= 0) ||
           (is("lock") && flock(open(target, O_RDONLY), LOCK_EX) == 0);
}

static bool on_names(void) {
    return (is("remove") && unlink(target) == 0) || (is("move") && rename(target, "moved") == 0) ||
           (is("link") && link(target, "linked") == 0) ||
           (is("symlink") && symlink(target, "pointer") == 0) ||
           (is("fifo") && mkfifo(target, S_IRWXU) == 0) ||
           (is("closed-folder") && mkdir(target, S_IWUSR | S_IXUSR) == 0 && rmdir(target) == 0) ||
           (is("set-uid") && open(target, O_WRONLY | O_CREAT, S_ISUID | S_IRUSR) >= 0);
}

static bool on_attributes(void) {
    return (is("chmod") && chmod(target, S_IRWXU) == 0) ||
           (is("fchmod") && fchmod(open(target, O_RDONLY), S_IRWXU) == 0) ||
           (is("fchmodat") && fchmodat(open(".", O_PATH), target, S_IRWXU, 0) == 0) ||
           (is("chown") && chown(target, getuid(), getgid()) == 0) ||
           (is("touch") && utimensat(AT_FDCWD, target, NULL, 0) == 0) ||
           (is("xattr") && setxattr(target, "user.test", "x", 1, 0) == 0);
}

static bool open_in_proc(pid_t pid, const char *name) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", pid, name);
    return open(path, O_RDONLY) >= 0;
}

static bool pin(pid_t pid) {
    cpu_set_t cpus;
    return sched_getaffinity(0, sizeof cpus, &cpus) == 0 &&
           sched_setaffinity(pid, sizeof cpus, &cpus) == 0;
}

/* SIGWINCH does nothing to a process that gets it. */
static bool on_process(pid_t pid) {
    return (is("kill") && kill(pid, SIGWINCH) == 0) ||
           (is("kill-group") && kill(-pid, SIGWINCH) == 0) ||
           (is("tgkill") && tgkill(pid, pid, SIGWINCH) == 0) ||
           (is("sigqueue") && sigqueue(pid, SIGWINCH, (union sigval){0}) == 0) ||
           (is("kill-supervisor") && kill(getppid(), 0) == 0) ||
           (is("set-owner") && fcntl(STDIN_FILENO, F_SETOWN, pid) == 0) ||
           (is("trace") && ptrace(PTRACE_SEIZE, pid, NULL, NULL) == 0) ||
           (is("read-memory") && open_in_proc(pid, "mem")) ||
           (is("read-command") && open_in_proc(pid, "cmdline")) ||
           (is("limit") && prlimit(pid, RLIMIT_CORE, &(struct rlimit){0, 0}, NULL) == 0) ||
           (is("renice") && setpriority(PRIO_PROCESS, pid, PRIO_MAX - 1) == 0) ||
           (is("pin") && pin(pid));
}

static bool has_capabilities(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3] = {0};
    return syscall(SYS_capget, &header, held) != 0 || held[0].permitted || held[1].permitted;
}

static bool on_kernel(void) {
    return (is("capabilities") && has_capabilities()) ||
           (is("sysv") && shmctl(shmget(IPC_PRIVATE, 1, S_IRWXU), IPC_RMID, NULL) == 0) ||
           (is("memfd") && memfd_create("test", 0) >= 0) ||
           (is("shared-memory") &&
            mmap(NULL, 1, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED) ||
           (is("io-uring") && syscall(SYS_io_uring_setup, 1, &(struct io_uring_params){0}) >= 0) ||
           (is("keyring") &&
            syscall(SYS_keyctl, KEYCTL_GET_KEYRING_ID, KEY_SPEC_PROCESS_KEYRING, 1) >= 0);
}

int main(int count, char **arguments) {
    if (count != 3)
        return 2;
    act = arguments[1];
    target = arguments[2];
    bool done = on_network() || on_contents() || on_names() || on_attributes() || on_kernel() ||
                (target_number() > 1 && on_process(target_number()));
    puts(done ? "done" : "refused");
    return 0;
}
