#include "harness/support/resources.h"

#include <glib.h>
#include <string.h>

/* The program lies somewhere below the root that holds this file. */
#define LANDMARK "suites/assignment.yaml"

char *resources_path(const char *relative) {
    g_autofree char *folder = g_file_read_link("/proc/self/exe", NULL);
    for (char *slash; folder && (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        g_autofree char *landmark = g_build_filename("/", folder, LANDMARK, NULL);
        if (g_file_test(landmark, G_FILE_TEST_EXISTS))
            return g_build_filename("/", folder, relative, NULL);
    }
    return g_strdup(relative);
}
