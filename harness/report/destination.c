#include "harness/report/destination.h"

#include "harness/grade/gradebook.h"
#include "harness/records/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_file(const struct stat *file, const char *path) {
    struct stat other;
    return stat(path, &other) == 0 && file->st_dev == other.st_dev && file->st_ino == other.st_ino;
}

static bool is_of_run(const struct stat *file, const Results *results) {
    if (!results)
        return false;
    g_autofree char *folder = g_path_get_dirname(results->path);
    g_autofree char *log = g_build_filename(folder, STORE_LOG, NULL);
    return is_file(file, results->path) || is_file(file, log);
}

static bool is_of_class(const struct stat *file, const Report *report) {
    g_autoptr(GDir) listing = report->grades ? g_dir_open(report->source, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *grade = g_build_filename(report->source, name, GRADEBOOK_GRADE, NULL);
        if (is_file(file, grade))
            return true;
    }
    return false;
}

static bool fail_to_write(const char *file, GError **error) {
    return fail_environment(error, "can't write %s: %s", file, g_strerror(errno));
}

/* Closes the stream, which is NULL if it could not be opened. */
static bool fill(FILE *stream, const char *file, const Report *report, ReportWriter *write,
                 GError **error) {
    if (!stream)
        return fail_to_write(file, error);
    bool written = write(report, stream, error), is_whole = !ferror(stream);
    is_whole = fclose(stream) == 0 && is_whole;
    return written && (is_whole || fail_to_write(file, error));
}

static bool replace(const char *file, const Report *report, ReportWriter *write, GError **error) {
    g_autofree char *linked = realpath(file, NULL);
    const char *target = linked ? linked : file;
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *draft = g_build_filename(folder, ".report.XXXXXX", NULL);
    int descriptor =
        g_mkdir_with_parents(folder, 0777) == 0 ? g_mkstemp_full(draft, O_WRONLY, 0666) : -1;
    if (descriptor < 0)
        return fail_to_write(file, error);
    bool replaced = fill(fdopen(descriptor, "w"), file, report, write, error) &&
                    (rename(draft, target) == 0 || fail_to_write(file, error));
    if (!replaced)
        unlink(draft);
    return replaced;
}

bool destination_write(const char *file, const Report *report, ReportWriter *write,
                       GError **error) {
    if (!file || g_str_equal(file, "-"))
        return write(report, stdout, error);
    struct stat there;
    if (stat(file, &there) != 0)
        return replace(file, report, write, error);
    if (S_ISDIR(there.st_mode))
        return fail_input(error, "--out %s is a folder; name a file", file);
    if (is_of_run(&there, report->results) || is_of_run(&there, report->baseline) ||
        is_of_class(&there, report))
        return fail_input(error, "--out %s is part of the results; choose another file", file);
    /* A pipe or a device is written to, never replaced. */
    return S_ISREG(there.st_mode) ? replace(file, report, write, error)
                                  : fill(fopen(file, "w"), file, report, write, error);
}
