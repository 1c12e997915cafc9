#include "harness/suite/yaml_stream.h"

#include "harness/suite/yaml_events.h"

#include <string.h>

enum { MAX_LEVELS = 32, MAX_ALIASED_NODES = 100000000, MAX_ALIASED_BYTES = 1 << 30 };
enum { USUAL_ITEM_COUNT = 16 };

struct YamlStream {
    YamlEvents *events;
    Diagnostics *diagnostics;
    GHashTable *anchors; /* each name to its Node, or to NULL while that is being read */
    Extent aliased;      /* what all the aliases so far expand to */
    int level;           /* how many collections are open */
};

static Node *node_new(NodeKind kind, int line, const char *text) {
    size_t size = strlen(text) + 1;
    Node *node = g_malloc(sizeof *node + size);
    *node = (Node){kind, line, .references = 1, .extent = {1, size - 1, kind != NODE_SCALAR}};
    memcpy(node->text, text, size);
    return node;
}

static Node *node_ref(Node *node) {
    node->references++;
    return node;
}

void node_unref(Node *node) {
    if (!node || --node->references > 0)
        return;
    if (node->items)
        g_ptr_array_unref(node->items);
    g_free(node->memo);
    g_free(node);
}

static void extent_include(Extent *whole, Extent part) {
    whole->nodes += part.nodes;
    whole->bytes += part.bytes;
    whole->levels = MAX(whole->levels, part.levels + 1);
}

YamlStream *stream_new(Source *source, Diagnostics *diagnostics) {
    YamlStream *stream = g_new0(YamlStream, 1);
    stream->events = events_new(source, diagnostics);
    stream->diagnostics = diagnostics;
    stream->anchors =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)node_unref);
    return stream;
}

void stream_free(YamlStream *stream) {
    events_free(stream->events);
    g_hash_table_unref(stream->anchors);
    g_free(stream);
}

int stream_line(const YamlStream *stream) {
    return events_line(stream->events);
}

void stream_fail(YamlStream *stream) {
    events_fail(stream->events);
}

bool stream_failed(const YamlStream *stream) {
    return events_failed(stream->events);
}

static const yaml_event_t *current(const YamlStream *stream) {
    return events_current(stream->events);
}

static void refuse(YamlStream *stream, const char *why) {
    diagnostics_error(stream->diagnostics, stream_line(stream), "%s", why);
    stream_fail(stream);
}

static bool is_null(const yaml_event_t *event) {
    static const char *const SPELLINGS[] = {"", "~", "null", "Null", "NULL", NULL};
    return event->type == YAML_SCALAR_EVENT && event->data.scalar.plain_implicit &&
           g_strv_contains(SPELLINGS, (const char *)event->data.scalar.value);
}

bool stream_next_document(YamlStream *stream) {
    for (;; events_advance(stream->events)) {
        yaml_event_type_t type = current(stream)->type;
        if (type == YAML_STREAM_END_EVENT || type == YAML_NO_EVENT)
            return false;
        bool is_frame = type == YAML_STREAM_START_EVENT || type == YAML_DOCUMENT_START_EVENT ||
                        type == YAML_DOCUMENT_END_EVENT;
        if (!is_frame && !is_null(current(stream)))
            return true;
    }
}

/* The anchor that the event defines, or NULL. */
static const char *anchor_of(const yaml_event_t *event) {
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return (const char *)event->data.scalar.anchor;
    case YAML_SEQUENCE_START_EVENT:
        return (const char *)event->data.sequence_start.anchor;
    case YAML_MAPPING_START_EVENT:
        return (const char *)event->data.mapping_start.anchor;
    default:
        return NULL;
    }
}

static void check_levels(YamlStream *stream, int added) {
    if (stream->level + added > MAX_LEVELS)
        refuse(stream, "nested too deeply: the limit is 32 levels of nesting");
}

bool stream_enter(YamlStream *stream, NodeKind kind) {
    const yaml_event_t *event = current(stream);
    if (event->type != (kind == NODE_LIST ? YAML_SEQUENCE_START_EVENT : YAML_MAPPING_START_EVENT))
        return false;
    if (anchor_of(event))
        g_hash_table_insert(stream->anchors, g_strdup(anchor_of(event)), NULL);
    check_levels(stream, 1);
    stream->level++;
    events_advance(stream->events);
    return true;
}

bool stream_has_more(YamlStream *stream) {
    yaml_event_type_t type = current(stream)->type;
    if (type != YAML_SEQUENCE_END_EVENT && type != YAML_MAPPING_END_EVENT && type != YAML_NO_EVENT)
        return true;
    stream->level--;
    events_advance(stream->events);
    return false;
}

static void count_expansion(YamlStream *stream, Extent extent) {
    extent_include(&stream->aliased, extent);
    if (stream->aliased.nodes > MAX_ALIASED_NODES)
        refuse(stream, "the aliases expand to over the limit of 100 million nodes");
    else if (stream->aliased.bytes > MAX_ALIASED_BYTES)
        refuse(stream, "the aliases expand to over the limit of 1 GiB of text");
    else
        check_levels(stream, extent.levels);
}

static Node *read_alias(YamlStream *stream) {
    const char *name = (const char *)current(stream)->data.alias.anchor;
    Node *node = g_hash_table_lookup(stream->anchors, name);
    if (!node) {
        diagnostics_error(stream->diagnostics, stream_line(stream), "the alias " QUOTED " %s", name,
                          g_hash_table_contains(stream->anchors, name)
                              ? "refers to a list or mapping that holds it, or to the test list"
                              : "has no anchor before it");
        stream_fail(stream);
        return NULL;
    }
    count_expansion(stream, node->extent);
    events_advance(stream->events);
    return node_ref(node);
}

/* These tags change nothing, since a field's key decides how its text is read. */
static bool is_harmless_tag(const char *tag) {
    static const char *const TAGS[] = {
        "!", YAML_STR_TAG, YAML_INT_TAG, YAML_FLOAT_TAG, YAML_BOOL_TAG, "tag:yaml.org,2002:merge",
        NULL};
    return !tag || g_strv_contains(TAGS, tag);
}

static Node *read_scalar(YamlStream *stream) {
    const yaml_event_t *event = current(stream);
    const char *text = (const char *)event->data.scalar.value;
    const char *tag = (const char *)event->data.scalar.tag;
    int line = stream_line(stream);
    if (strlen(text) != event->data.scalar.length)
        diagnostics_error(stream->diagnostics, line, "text can't hold a NUL character");
    if (!is_harmless_tag(tag))
        diagnostics_error(stream->diagnostics, line,
                          "unsupported YAML tag " QUOTED "; quote text that starts with '!'", tag);
    Node *node = node_new(NODE_SCALAR, line, is_null(event) ? "" : text);
    events_advance(stream->events);
    return node;
}

static Node *read_node(YamlStream *stream, bool keep_items);

static Node *read_collection(YamlStream *stream, NodeKind kind, bool keep_items) {
    Node *node = node_new(kind, stream_line(stream), "");
    node->items = g_ptr_array_new_full(USUAL_ITEM_COUNT, (GDestroyNotify)node_unref);
    stream_enter(stream, kind);
    while (stream_has_more(stream)) {
        Node *item = read_node(stream, keep_items);
        if (item && keep_items) {
            extent_include(&node->extent, item->extent);
            g_ptr_array_add(node->items, item);
        } else {
            node_unref(item);
        }
    }
    return node;
}

static Node *read_content(YamlStream *stream, bool keep_items) {
    switch (current(stream)->type) {
    case YAML_ALIAS_EVENT:
        return read_alias(stream);
    case YAML_SCALAR_EVENT:
        return read_scalar(stream);
    case YAML_SEQUENCE_START_EVENT:
        return read_collection(stream, NODE_LIST, keep_items);
    case YAML_MAPPING_START_EVENT:
        return read_collection(stream, NODE_MAPPING, keep_items);
    default:
        return NULL;
    }
}

static Node *read_node(YamlStream *stream, bool keep_items) {
    g_autofree char *anchor = g_strdup(anchor_of(current(stream)));
    Node *node = read_content(stream, keep_items || anchor);
    if (!node || stream_failed(stream)) {
        node_unref(node);
        return NULL;
    }
    if (anchor)
        g_hash_table_insert(stream->anchors, g_steal_pointer(&anchor), node_ref(node));
    return node;
}

Node *stream_read(YamlStream *stream) {
    return read_node(stream, true);
}

void stream_skip(YamlStream *stream) {
    node_unref(read_node(stream, false));
}
