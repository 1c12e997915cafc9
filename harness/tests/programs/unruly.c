/* A child that behaves badly in one way: unruly HABIT [NUMBER]. Every habit has an end, so that a
 * failed test does no harm. */
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MIB = 1 << 20, LIFETIME_SECONDS = 120, FILE_MIB = 60 };

static long number;

static void linger(void) {
    sleep(LIFETIME_SECONDS);
    _exit(0);
}

static void announce(void) {
    printf("%d\n", getpid());
    linger();
}

static void await_tracer(void) {
    prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
    announce();
}

/* Prints the ids of a plain child, one in its own session, and an orphan in its own group. */
static void scatter(void) {
    signal(SIGTERM, SIG_IGN);
    if (fork() == 0)
        announce();
    if (fork() == 0) {
        setsid();
        announce();
    }
    if (fork() == 0) {
        setpgid(0, 0);
        if (fork() == 0)
            announce();
        _exit(0);
    }
    getchar();
}

static char *map_memory(int protection) {
    char *memory = mmap(NULL, number * MIB, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        exit(1);
    return memory;
}

static void reserve(void) {
    map_memory(PROT_NONE);
    usleep(300000);
}

static void spike(void) {
    munmap(memset(map_memory(PROT_READ | PROT_WRITE), 1, number * MIB), number * MIB);
}

static void hoard(void) {
    memset(map_memory(PROT_READ | PROT_WRITE), 1, number * MIB);
    linger();
}

static void hoard_in_four(void) {
    fork();
    fork();
    hoard();
}

static void *hoard_later(void *unused) {
    usleep(50000);
    hoard();
    return unused;
}

static void hoard_in_last_thread(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, hoard_later, NULL);
    pthread_exit(NULL);
}

static void many_processes(void) {
    for (long i = 0; i < number; i++) {
        pid_t pid = fork();
        if (pid < 0)
            exit(1);
        if (pid == 0)
            linger();
    }
    getchar();
}

static void *linger_in_thread(void *unused) {
    linger();
    return unused;
}

static void many_threads(void) {
    pthread_t thread;
    for (long i = 0; i < number; i++)
        if (pthread_create(&thread, NULL, linger_in_thread, NULL) != 0)
            exit(1);
    getchar();
}

/* Sparse, so that the tests need no disk. */
static int make_file(long index, long bytes) {
    char name[32];
    snprintf(name, sizeof name, "file%ld", index);
    int fd = open(name, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    if (fd < 0 || ftruncate(fd, bytes) != 0)
        exit(1);
    return fd;
}

static void one_file(void) {
    close(make_file(0, number * MIB));
}

static void large_files(void) {
    for (long i = 0; i < number; i++)
        close(make_file(i, (long)FILE_MIB * MIB));
}

static void empty_files(void) {
    for (long i = 0; i < number; i++)
        close(make_file(i, 0));
}

static void keep_deleted(bool mapped) {
    for (long i = 0; i < number; i++) {
        int fd = make_file(0, (long)FILE_MIB * MIB);
        unlink("file0");
        if (mapped && (mmap(NULL, 1, PROT_READ, MAP_SHARED, fd, 0) == MAP_FAILED || close(fd)))
            exit(1);
    }
    getchar();
}

static void deleted_open_files(void) {
    keep_deleted(false);
}

static void deleted_mapped_files(void) {
    keep_deleted(true);
}

static void socket_pairs(void) {
    int ends[2];
    for (long i = 0; i < number; i++)
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
            exit(1);
}

static void raise_signal(void) {
    raise((int)number);
}

static const struct {
    const char *name;
    void (*act)(void);
} HABITS[] = {
    {"await-tracer", await_tracer},
    {"scatter", scatter},
    {"reserve", reserve},
    {"spike", spike},
    {"hoard", hoard},
    {"hoard-in-four", hoard_in_four},
    {"hoard-in-last-thread", hoard_in_last_thread},
    {"processes", many_processes},
    {"threads", many_threads},
    {"one-file", one_file},
    {"large-files", large_files},
    {"empty-files", empty_files},
    {"deleted-open-files", deleted_open_files},
    {"deleted-mapped-files", deleted_mapped_files},
    {"socket-pairs", socket_pairs},
    {"raise", raise_signal},
    {"abort", abort},
};

int main(int count, char **arguments) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    number = count > 2 ? strtol(arguments[2], NULL, 10) : 0;
    for (size_t i = 0; count > 1 && i < sizeof HABITS / sizeof *HABITS; i++) {
        if (strcmp(arguments[1], HABITS[i].name) == 0) {
            HABITS[i].act();
            return 0;
        }
    }
    return 2;
}
