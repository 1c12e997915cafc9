#include "harness/results/fields.h"

#include <string.h>
#include <yajl/yajl_parse.h>

static const char *const NAMES[MEMBER_COUNT] = {
    "player",        "test",          "key",       "repeat",     "fen",     "numOfMoves",
    "verdict",       "moves",         "reason",    "refutation", "warning", "transcript",
    "playouts",      "nodes",         "seconds",   "index",      "suite",   "number",
    "numOfPlayouts", "playoutLength", "timeLimit", "name",       "tags",
};

struct Fields {
    yajl_handle parser;
    GString *values[MEMBER_COUNT];
    bool present[MEMBER_COUNT];
    Member current; /* MEMBER_COUNT within one that we don't know */
    int depth, objects;
};

static int on_text(void *context, const unsigned char *text, size_t length) {
    Fields *fields = context;
    if (fields->depth == 1 && fields->current != MEMBER_COUNT) {
        GString *value = fields->values[fields->current];
        g_string_append_len(fields->present[fields->current]
                                ? g_string_append(value, FIELDS_SEPARATOR)
                                : g_string_truncate(value, 0),
                            (const char *)text, (gssize)length);
        fields->present[fields->current] = true;
    }
    return fields->depth > 0;
}

static int on_number(void *context, const char *text, size_t length) {
    return on_text(context, (const unsigned char *)text, length);
}

static int on_key(void *context, const unsigned char *key, size_t length) {
    Fields *fields = context;
    if (fields->depth != 1)
        return true;
    for (int tries = 0; tries <= MEMBER_COUNT; tries++) {
        fields->current = (fields->current + 1) % (MEMBER_COUNT + 1);
        const char *name = fields->current == MEMBER_COUNT ? "" : NAMES[fields->current];
        if (strlen(name) == length && memcmp(name, key, length) == 0)
            return true;
    }
    fields->current = MEMBER_COUNT;
    return true;
}

static int on_start_object(void *context) {
    Fields *fields = context;
    fields->depth++;
    return true;
}

static int on_end_object(void *context) {
    Fields *fields = context;
    fields->objects += --fields->depth == 0;
    return true;
}

static int on_start_array(void *context) {
    const Fields *fields = context;
    return fields->depth > 0;
}

static void start_parser(Fields *fields) {
    static const yajl_callbacks CALLBACKS = {
        .yajl_number = on_number,
        .yajl_string = on_text,
        .yajl_map_key = on_key,
        .yajl_start_map = on_start_object,
        .yajl_end_map = on_end_object,
        .yajl_start_array = on_start_array,
    };
    fields->parser = yajl_alloc(&CALLBACKS, NULL, fields);
    yajl_config(fields->parser, yajl_allow_multiple_values, 1);
}

Fields *fields_new(void) {
    Fields *fields = g_new0(Fields, 1);
    for (Member member = 0; member < MEMBER_COUNT; member++)
        fields->values[member] = g_string_new(NULL);
    start_parser(fields);
    return fields;
}

void fields_free(Fields *fields) {
    for (Member member = 0; member < MEMBER_COUNT; member++)
        g_string_free(fields->values[member], TRUE);
    yajl_free(fields->parser);
    g_free(fields);
}

bool fields_parse(Fields *fields, const char *line, size_t length) {
    memset(fields->present, 0, sizeof fields->present);
    fields->current = MEMBER_COUNT;
    fields->depth = fields->objects = 0;
    if (yajl_parse(fields->parser, (const unsigned char *)line, length) == yajl_status_ok &&
        yajl_complete_parse(fields->parser) == yajl_status_ok && fields->objects == 1)
        return true;
    yajl_free(fields->parser);
    start_parser(fields);
    return false;
}

char *fields_get(const Fields *fields, Member member) {
    return fields->present[member] ? fields->values[member]->str : NULL;
}

const char *fields_name(Member member) {
    return NAMES[member];
}
