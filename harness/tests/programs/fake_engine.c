/* A UCI engine that follows a script, so that tests can make it misbehave in any way.
 *
 * Its arguments are pairs, TRIGGER ACTION. For each command, it takes every action whose trigger is
 * the command's first word, in order. A trigger with a '/' is a piece of a FEN, and stands for `go`
 * in a position that holds that piece. If no trigger fits, it behaves: it answers `go` with a1a8.
 * An action is a name from ACTIONS, or else text to print, with C's escapes \n, \r and \ooo.
 *
 * It adds each command to the file `heard`, and the id of each of its processes to `pids`. */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LINE_BYTES = 8192, MIB = 1 << 20, HOG_MIB = 512, PAUSE_MICROSECONDS = 30000 };
/* So that it can't linger when a test fails. */
enum { LIFE_SECONDS = 60 };

static void append(const char *path, const char *line) {
    FILE *file = fopen(path, "a");
    if (!file)
        exit(EXIT_FAILURE);
    fputs(line, file);
    fclose(file);
}

static void announce_process(void) {
    char line[32];
    snprintf(line, sizeof line, "%d\n", getpid());
    append("pids", line);
    alarm(LIFE_SECONDS);
}

static void hang(void) {
    signal(SIGTERM, SIG_IGN);
    signal(SIGINT, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    for (;;)
        pause();
}

static void die(void) {
    exit(7);
}

static void be_killed(void) {
    raise(SIGUSR1);
}

static void close_stdin(void) {
    close(STDIN_FILENO);
}

static void close_stdout(void) {
    close(STDOUT_FILENO);
}

static void repeat(FILE *stream, const char *text) {
    for (;;)
        fputs(text, stream);
}

#define CHATTER "info string it goes on and on, and never comes to the point of naming a move"

static void flood_stdout(void) {
    repeat(stdout, CHATTER "\n");
}

static void flood_stderr(void) {
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    repeat(stderr, CHATTER "\n");
}

static void flood_one_line(void) {
    repeat(stdout, CHATTER);
}

static void complain(void) {
    fputs("the net \033[31m\377 is missing\n", stderr);
}

static void wait_a_little(void) {
    usleep(PAUSE_MICROSECONDS);
}

static void hog_memory(void) {
    static volatile char heap[(size_t)HOG_MIB * MIB];
    for (size_t i = 0; i < sizeof heap; i += BUFSIZ / 2)
        heap[i]++;
}

/* An orphan in a session of its own, which a signal to the engine's group would miss. */
static void leave_daemon(void) {
    if (fork() != 0)
        return;
    setsid();
    if (fork() != 0)
        _exit(EXIT_SUCCESS);
    announce_process();
    hang();
}

static const struct {
    const char *name;
    void (*take)(void);
} ACTIONS[] = {
    {"hang", hang},
    {"die", die},
    {"be-killed", be_killed},
    {"close-stdin", close_stdin},
    {"close-stdout", close_stdout},
    {"flood-stdout", flood_stdout},
    {"flood-stderr", flood_stderr},
    {"flood-one-line", flood_one_line},
    {"complain", complain},
    {"wait", wait_a_little},
    {"hog-memory", hog_memory},
    {"leave-daemon", leave_daemon},
};

static void print_escaped(const char *text) {
    while (*text) {
        char *end = NULL;
        if (*text != '\\')
            putchar(*text);
        else if (*++text == 'n' || *text == 'r')
            putchar(*text == 'n' ? '\n' : '\r');
        else
            putchar((int)strtol(text, &end, 8));
        text = end ? end : text + 1;
    }
    fflush(stdout);
}

static void act(const char *action) {
    for (size_t i = 0; i < sizeof ACTIONS / sizeof *ACTIONS; i++)
        if (strcmp(action, ACTIONS[i].name) == 0) {
            ACTIONS[i].take();
            return;
        }
    print_escaped(action);
}

static void behave(const char *command) {
    if (strcmp(command, "uci") == 0)
        act("id name fake\n"
            "option name Hash type spin default 16 min 1 max 1024\n"
            "option name Clear Hash type button\n"
            "option name Skill Level type spin default 20 min -20 max 20\n"
            "option name Seed type spin default 0 min 0 max 999\n"
            "option name PlayoutLength type spin default 3 min 0 max 50\n"
            "option name Book File type string default <empty>\n"
            "uciok\n");
    else if (strcmp(command, "isready") == 0)
        act("readyok\n");
    else if (strcmp(command, "go") == 0)
        act("bestmove a1a8\n");
    else if (strcmp(command, "quit") == 0)
        exit(EXIT_SUCCESS);
}

static void obey(char **script, const char *command, const char *position) {
    bool scripted = false;
    for (; script[0] && script[1]; script += 2)
        if (strchr(script[0], '/') ? strcmp(command, "go") == 0 && strstr(position, script[0])
                                   : strcmp(command, script[0]) == 0) {
            act(script[1]);
            scripted = true;
        }
    if (!scripted)
        behave(command);
}

int main(int count, char **arguments) {
    (void)count;
    announce_process();
    char line[LINE_BYTES], position[LINE_BYTES] = "";
    while (fgets(line, sizeof line, stdin)) {
        append("heard", line);
        if (strncmp(line, "position", strlen("position")) == 0)
            memcpy(position, line, sizeof line);
        line[strcspn(line, " \n")] = '\0';
        obey(arguments + 1, line, position);
    }
    return EXIT_SUCCESS;
}
