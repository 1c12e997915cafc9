#include "harness/picture/svg.h"

#include <libxml/xmlwriter.h>

struct Svg {
    xmlBuffer *buffer;
    xmlTextWriter *writer;
    bool has_failed;
};

static void expect_written(Svg *svg, int count) {
    svg->has_failed |= count < 0;
}

void svg_set(Svg *svg, const char *name, const char *format, ...) {
    va_list values;
    va_start(values, format);
    expect_written(svg,
                   xmlTextWriterWriteVFormatAttribute(svg->writer, BAD_CAST name, format, values));
    va_end(values);
}

void svg_open(Svg *svg, const char *element, ...) {
    expect_written(svg, xmlTextWriterStartElement(svg->writer, BAD_CAST element));
    va_list pairs;
    va_start(pairs, element);
    for (const char *name; (name = va_arg(pairs, const char *));)
        svg_set(svg, name, "%s", va_arg(pairs, const char *));
    va_end(pairs);
}

void svg_close(Svg *svg) {
    expect_written(svg, xmlTextWriterEndElement(svg->writer));
}

static void close_with_text(Svg *svg, const char *text) {
    expect_written(svg, xmlTextWriterWriteString(svg->writer, BAD_CAST text));
    svg_close(svg);
}

void svg_place(Svg *svg, int x, int y) {
    svg_set(svg, "x", "%d", x);
    svg_set(svg, "y", "%d", y);
}

static void set_size(Svg *svg, int width, int height) {
    svg_set(svg, "width", "%d", width);
    svg_set(svg, "height", "%d", height);
}

void svg_rectangle(Svg *svg, int x, int y, int width, int height, const char *fill) {
    svg_open(svg, "rect", "fill", fill, NULL);
    svg_place(svg, x, y);
    set_size(svg, width, height);
    svg_close(svg);
}

void svg_text(Svg *svg, int x, int y, const char *text) {
    svg_open(svg, "text", NULL);
    svg_place(svg, x, y);
    close_with_text(svg, text);
}

void svg_include(Svg *svg, const char *markup) {
    expect_written(svg, xmlTextWriterWriteRaw(svg->writer, BAD_CAST markup));
}

Svg *svg_begin(int width, int height, const char *title) {
    Svg *svg = g_new0(Svg, 1);
    svg->buffer = xmlBufferCreate();
    svg->writer = xmlNewTextWriterMemory(svg->buffer, 0);
    expect_written(svg, xmlTextWriterSetIndent(svg->writer, 1));
    expect_written(svg, xmlTextWriterStartDocument(svg->writer, NULL, "UTF-8", NULL));
    svg_open(svg, "svg", "xmlns", "http://www.w3.org/2000/svg", "role", "img", "font-family",
             "sans-serif", NULL);
    set_size(svg, width, height);
    svg_set(svg, "viewBox", "0 0 %d %d", width, height);
    svg_open(svg, "title", NULL);
    close_with_text(svg, title);
    svg_rectangle(svg, 0, 0, width, height, "#fff");
    return svg;
}

bool svg_finish(Svg *svg, FILE *stream, GError **error) {
    expect_written(svg, xmlTextWriterEndDocument(svg->writer));
    xmlFreeTextWriter(svg->writer);
    bool is_whole = !svg->has_failed;
    if (is_whole)
        fputs((const char *)xmlBufferContent(svg->buffer), stream);
    xmlBufferFree(svg->buffer);
    g_free(svg);
    return is_whole || fail_environment(error, "not enough memory for the SVG");
}
