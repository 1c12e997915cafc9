/* Reading the tables in core/tests/vectors. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

enum { VECTOR_MAX_COLUMNS = 16 };

typedef struct {
    FILE *file;
    char line[8192];
    const char *columns[VECTOR_MAX_COLUMNS];
    int rows; /* read so far */
} Vectors;

/* Opens NAME.tsv and skips its header. */
void vectors_open(Vectors *vectors, const char *name);

/* Reads a row into `columns`. At the end it closes the file and returns false. */
bool vectors_next(Vectors *vectors);

long vectors_integer(const Vectors *vectors, int column);
double vectors_real(const Vectors *vectors, int column);
