/* A table with aligned columns: the first to the left, the others to the right. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef struct Table Table;

Table *table_new(void);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Starts a row. The first is the heading. */
void table_row(Table *table);

/* Adds a cell to the row, made printable. */
void table_cell(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

void table_print(const Table *table, FILE *stream);
