/* Which of a submission's C# files make up the student's search. */
#pragma once

#include <glib.h>

/* A Toolchain's choose_files. It leaves out copies of the course's framework, second copies of a
 * class, and those parts of a Unity project that the search does not use. */
void csharp_files_choose(const char *sources, GPtrArray *files, GPtrArray *notes);
