/* Writing a suite, one test at a time. Reading it back gives the same tests. */
#pragma once

#include "harness/suite/test.h"

#include <glib.h>
#include <stdio.h>

typedef struct YamlWriter YamlWriter;

/* `comment`, of any number of lines, heads the file. It and `name` may be NULL. The caller checks
 * the stream for errors. */
YamlWriter *yaml_writer_new(FILE *stream, const char *name, const char *comment);

/* Values that are the defaults are left out, and so is an id that is NULL or the default one. */
void yaml_writer_add(YamlWriter *writer, const Test *test);

/* Ends the document. */
void yaml_writer_finish(YamlWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YamlWriter, yaml_writer_finish)
