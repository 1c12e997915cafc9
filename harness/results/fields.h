/* The members of one attempt's line, unchecked. This reads millions of lines, so it streams them
 * through yajl into buffers that it reuses, and builds no tree. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* In the order that they are written, which makes finding them quick. */
typedef enum {
    MEMBER_PLAYER,
    MEMBER_TEST,
    MEMBER_KEY,
    MEMBER_REPEAT,
    MEMBER_FEN,
    MEMBER_MOVE_COUNT,
    MEMBER_VERDICT,
    MEMBER_MOVES,
    MEMBER_REASON,
    MEMBER_REFUTATION,
    MEMBER_WARNING,
    MEMBER_TRANSCRIPT,
    MEMBER_PLAYOUTS,
    MEMBER_NODES,
    MEMBER_SECONDS,
    MEMBER_INDEX,
    MEMBER_SUITE,
    MEMBER_NUMBER,
    MEMBER_BUDGET,
    MEMBER_LENGTH,
    MEMBER_TIME_LIMIT,
    MEMBER_NAME,
    MEMBER_TAGS,
    MEMBER_COUNT,
} Member;

/* Between the items of an array. */
#define FIELDS_SEPARATOR "\x1f"

typedef struct Fields Fields;

Fields *fields_new(void);
void fields_free(Fields *fields);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fields, fields_free)

/* False unless the line is one JSON object. */
bool fields_parse(Fields *fields, const char *line, size_t length);

/* A string or a number as it was written, or an array's items joined. NULL if it is absent or null.
 */
char *fields_get(const Fields *fields, Member member);

const char *fields_name(Member member);
