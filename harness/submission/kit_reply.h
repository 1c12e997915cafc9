/* One line from a kit, which the student's code may have forged: see docs/kit-protocol.md. */
#pragma once

#include "core/chess/move.h"

/* More than any move can take, and few enough for a whole run to be summed. */
#define KIT_REPLY_MAX_PLAYOUTS ((uint64_t)1 << 40)

typedef enum {
    KIT_REPLY_RECORD, /* a line of the record, or `changed`: only its first word is checked */
    KIT_REPLY_BEST,
    KIT_REPLY_CRASH,
    KIT_REPLY_MEMORY,
    KIT_REPLY_OVERFLOW,
    KIT_REPLY_INVALID,
} KitReplyType;

typedef struct {
    KitReplyType type;
    Move move;         /* of `best`; it may not be legal */
    uint64_t playouts; /* of `best` */
    const char *text;  /* what follows the first word: raw bytes, in the line */
} KitReply;

KitReply kit_reply_parse(const char *line);
