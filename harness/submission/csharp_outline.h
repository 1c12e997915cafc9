/* What a C# file declares and which names it mentions: enough to tell which files a search needs.
 * It reads tokens and no grammar, so any text has an outline. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *first_type;     /* with its namespace, as "Chess.Board"; NULL if it declares none */
    GHashTable *types;    /* the outermost types that are not partial, with their namespaces */
    GHashTable *provides; /* the bare names of its outermost types and extension methods */
    GHashTable *mentions; /* every name outside comments and plain strings */
} CsharpOutline;

CsharpOutline *csharp_outline_new(const char *text, size_t length);
void csharp_outline_free(CsharpOutline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsharpOutline, csharp_outline_free)
