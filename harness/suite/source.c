#include "harness/suite/source.h"

#include "harness/support/resources.h"
#include "harness/support/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define BUNDLED_EXTENSION ".yaml"

struct Source {
    FILE *file;
    char *name;
    Diagnostics *diagnostics;
    int line;
    size_t line_length;
};

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GStrv bundled_names(const char *folder) {
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *file; listing && (file = g_dir_read_name(listing));)
        if (g_str_has_suffix(file, BUNDLED_EXTENSION))
            g_ptr_array_add(names, g_strndup(file, strlen(file) - strlen(BUNDLED_EXTENSION)));
    g_ptr_array_sort(names, by_name);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

static void report_not_found(const char *argument, GStrv names, Diagnostics *diagnostics) {
    g_autofree char *suggestion = text_suggestion(argument, (const char *const *)names);
    g_autofree char *list = g_strjoinv(", ", names);
    diagnostics_error(diagnostics, NO_LINE, "no such file or bundled suite (%s)%s",
                      *list ? list : "none is installed", suggestion);
}

static char *find_path(const char *argument, Diagnostics *diagnostics) {
    bool is_absent = access(argument, F_OK) != 0 && errno == ENOENT;
    if (!is_absent && !g_file_test(argument, G_FILE_TEST_IS_DIR))
        return g_strdup(argument);
    g_autofree char *folder = resources_path("suites");
    g_auto(GStrv) names = bundled_names(folder);
    if (g_strv_contains((const char *const *)names, argument))
        return g_strconcat(folder, "/", argument, BUNDLED_EXTENSION, NULL);
    if (is_absent)
        report_not_found(argument, names, diagnostics);
    else
        diagnostics_error(diagnostics, NO_LINE, "this is a directory; name the suite files in it");
    return NULL;
}

static void report_unreadable(Diagnostics *diagnostics) {
    diagnostics_error(diagnostics, NO_LINE, "can't be read: %s", g_strerror(errno));
}

Source *source_open(const char *argument, Diagnostics *diagnostics) {
    bool is_stdin = strcmp(argument, "-") == 0;
    g_autofree char *name = is_stdin ? g_strdup("stdin") : find_path(argument, diagnostics);
    if (!name)
        return NULL;
    FILE *file = is_stdin ? stdin : fopen(name, "rbe");
    if (!file) {
        report_unreadable(diagnostics);
        return NULL;
    }
    Source *source = g_new(Source, 1);
    *source = (Source){file, g_steal_pointer(&name), diagnostics, .line = 1};
    return source;
}

void source_close(Source *source) {
    if (source->file != stdin)
        fclose(source->file);
    g_free(source->name);
    g_free(source);
}

const char *source_name(const Source *source) {
    return source->name;
}

bool source_read(Source *source, unsigned char *buffer, size_t size, size_t *count) {
    size_t used = 0;
    int byte = 0;
    bool ends_line = false;
    while (!ends_line && used < size && (byte = getc_unlocked(source->file)) != EOF) {
        buffer[used++] = (unsigned char)byte;
        ends_line = byte == '\n' || byte == '\r';
    }
    *count = used;
    if (ferror_unlocked(source->file)) {
        report_unreadable(source->diagnostics);
        return false;
    }
    source->line_length += used - ends_line;
    if (source->line_length > SOURCE_MAX_LINE) {
        diagnostics_error(source->diagnostics, source->line,
                          "this line is too long: the limit is 1 MiB");
        return false;
    }
    if (ends_line)
        source->line_length = 0;
    source->line += byte == '\n' && source->line < G_MAXINT;
    return true;
}
