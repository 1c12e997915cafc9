#include "harness/report/destination.h"

#include "harness/grade/gradebook.h"
#include "harness/records/store.h"
#include "harness/support/outfile.h"

#include <sys/stat.h>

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

bool destination_write(const char *path, const Report *report, ReportWriter *write,
                       GError **error) {
    struct stat there;
    if (path && stat(path, &there) == 0 &&
        (is_of_run(&there, report->results) || is_of_run(&there, report->baseline) ||
         is_of_class(&there, report)))
        return fail_input(error, "--out %s is part of the results; choose another file", path);
    g_autoptr(Outfile) file = outfile_open(path, error);
    return file && write(report, file->stream, error) && outfile_commit(file, error);
}
