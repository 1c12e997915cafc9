/* libyaml's events from a Source, with its failures put in words that help. */
#pragma once

#include "harness/suite/source.h"

#include <yaml.h>

typedef struct YamlEvents YamlEvents;

YamlEvents *events_new(Source *source, Diagnostics *diagnostics);
void events_free(YamlEvents *events);

/* The current event, which lasts until events_advance. After a failure it is YAML_NO_EVENT. */
const yaml_event_t *events_current(const YamlEvents *events);
int events_line(const YamlEvents *events);
void events_advance(YamlEvents *events);

/* Ends the reading, as a syntax error does. The caller has reported why. */
void events_fail(YamlEvents *events);
bool events_failed(const YamlEvents *events);
