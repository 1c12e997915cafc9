#include "harness/suite/yaml_events.h"

/* libyaml holds a whole value in memory, and one may run over any number of lines. */
enum { MAX_EVENT_BYTES = 64 << 20 };

struct YamlEvents {
    yaml_parser_t parser;
    yaml_event_t event;
    Source *source;
    Diagnostics *diagnostics;
    size_t event_bytes; /* read since the last event */
    bool failed;
};

static int line_of(yaml_mark_t mark) {
    return (int)MIN(mark.line + 1, (size_t)G_MAXINT);
}

static int read_input(void *data, unsigned char *buffer, size_t size, size_t *count) {
    YamlEvents *events = data;
    if (events->event_bytes > MAX_EVENT_BYTES) {
        diagnostics_error(events->diagnostics, line_of(events->parser.mark),
                          "one value or comment runs over the limit of 64 MiB");
        events->failed = true;
    } else if (source_read(events->source, buffer, size, count)) {
        events->event_bytes += *count;
    } else {
        events->failed = true;
    }
    return !events->failed;
}

YamlEvents *events_new(Source *source, Diagnostics *diagnostics) {
    YamlEvents *events = g_new0(YamlEvents, 1);
    events->source = source;
    events->diagnostics = diagnostics;
    if (!yaml_parser_initialize(&events->parser)) {
        diagnostics_error(diagnostics, NO_LINE, "out of memory");
        events->failed = true;
        return events;
    }
    yaml_parser_set_input(&events->parser, read_input, events);
    events_advance(events);
    return events;
}

void events_free(YamlEvents *events) {
    yaml_event_delete(&events->event);
    yaml_parser_delete(&events->parser);
    g_free(events);
}

const yaml_event_t *events_current(const YamlEvents *events) {
    return &events->event;
}

int events_line(const YamlEvents *events) {
    return line_of(events->event.start_mark);
}

/* libyaml gives only a byte offset for what it can't decode. That lies just past the text that it
 * has decoded and not yet scanned. */
static int undecodable_line(const yaml_parser_t *parser) {
    yaml_mark_t mark = parser->mark;
    for (const yaml_char_t *next = parser->buffer.pointer; next < parser->buffer.last; next++)
        mark.line += *next == '\n';
    return line_of(mark);
}

static bool stopped_at_tab(const yaml_parser_t *parser) {
    return parser->error == YAML_SCANNER_ERROR && parser->buffer.pointer < parser->buffer.last &&
           *parser->buffer.pointer == '\t';
}

/* Text pasted from a page or a chat brings characters that YAML takes for part of a value. */
static const char *hint_for(const yaml_parser_t *parser) {
    if (parser->buffer.pointer < parser->buffer.last && *parser->buffer.pointer == '`')
        return "remove the backticks";
    return "check the indentation, use plain spaces (no non-breaking ones), and quote text that "
           "holds ': '";
}

static void report_failure(const YamlEvents *events) {
    const yaml_parser_t *parser = &events->parser;
    Diagnostics *diagnostics = events->diagnostics;
    int line = line_of(parser->problem_mark);
    if (parser->error == YAML_MEMORY_ERROR)
        diagnostics_error(diagnostics, line_of(parser->mark), "out of memory");
    else if (parser->error == YAML_READER_ERROR)
        diagnostics_error(diagnostics, undecodable_line(parser),
                          "%s; save the file as plain text in UTF-8", parser->problem);
    else if (stopped_at_tab(parser))
        diagnostics_error(diagnostics, line, "found a tab, but YAML is indented with spaces");
    else if (parser->context && line_of(parser->context_mark) != line)
        diagnostics_error(diagnostics, line, "invalid YAML: %s (%s that starts on line %d); %s",
                          parser->problem, parser->context, line_of(parser->context_mark),
                          hint_for(parser));
    else
        diagnostics_error(diagnostics, line, "invalid YAML: %s; %s", parser->problem,
                          hint_for(parser));
}

void events_advance(YamlEvents *events) {
    yaml_event_delete(&events->event);
    events->event_bytes = 0;
    if (events->failed || yaml_parser_parse(&events->parser, &events->event))
        return;
    if (!events->failed)
        report_failure(events);
    events_fail(events);
}

void events_fail(YamlEvents *events) {
    yaml_event_delete(&events->event);
    events->failed = true;
}

bool events_failed(const YamlEvents *events) {
    return events->failed;
}
