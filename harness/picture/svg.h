/* A standalone SVG document, written element by element. */
#pragma once

#include "harness/support/status.h"

#include <stdio.h>

#define SVG_INK "#1b1f23"
#define SVG_MUTED "#5c6670"

typedef struct Svg Svg;

/* A white sheet of that size. `title` is what a screen reader says of it. */
Svg *svg_begin(int width, int height, const char *title);

/* Closes what is open, writes the document and frees it. The caller checks the stream. */
bool svg_finish(Svg *svg, FILE *stream, GError **error);

/* Opens an element with attributes: a name and a value in turn, and then NULL. */
void svg_open(Svg *svg, const char *element, ...) G_GNUC_NULL_TERMINATED;
void svg_close(Svg *svg);

/* More attributes for the element just opened. */
void svg_set(Svg *svg, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);
void svg_place(Svg *svg, int x, int y);

/* Whole elements. */
void svg_rectangle(Svg *svg, int x, int y, int width, int height, const char *fill);
void svg_text(Svg *svg, int x, int y, const char *text);

/* Copies markup of our own as it is. */
void svg_include(Svg *svg, const char *markup);
