#include "core/tests/support/vectors.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

void vectors_open(Vectors *vectors, const char *name) {
    snprintf(vectors->line, sizeof vectors->line, "core/tests/vectors/%s.tsv", name);
    vectors->file = fopen(vectors->line, "r");
    ck_assert_msg(vectors->file, "can't open %s", vectors->line);
    vectors->rows = -1;
    ck_assert(vectors_next(vectors));
}

bool vectors_next(Vectors *vectors) {
    if (!fgets(vectors->line, sizeof vectors->line, vectors->file)) {
        fclose(vectors->file);
        ck_assert_int_gt(vectors->rows, 0);
        return false;
    }
    char *rest = vectors->line;
    for (int i = 0; i < VECTOR_MAX_COLUMNS; i++)
        vectors->columns[i] = rest ? strsep(&rest, "\t\n") : "";
    vectors->rows++;
    return true;
}

long vectors_integer(const Vectors *vectors, int column) {
    return strtol(vectors->columns[column], NULL, 10);
}

double vectors_real(const Vectors *vectors, int column) {
    return strtod(vectors->columns[column], NULL);
}
