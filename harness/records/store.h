/* A run's folder: results.jsonl, log.txt and transcripts, locked against a second writer. */
#pragma once

#include "harness/records/tally.h"
#include "harness/support/status.h"

#define STORE_RESULTS "results.jsonl"
#define STORE_LOG "log.txt"

typedef struct Store Store;

/* Makes the folder and locks it, without touching the results in it. */
Store *store_open(const char *folder, GError **error);
void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

/* Starts results.jsonl with `header`, which it releases. Once that is written, the last run's files
 * become results.previous.jsonl, log.previous.txt and transcripts.previous. */
bool store_begin(Store *store, json_t *header, GError **error);

/* Adds one whole line, or nothing. It reaches the kernel at once, so a kill can't lose it. */
bool store_append(Store *store, const GString *line, GError **error);

/* Keeps record->transcript, as transcripts_keep does. */
bool store_keep_transcript(Store *store, Record *record, GError **error);

bool store_write_log(Store *store, const Tally *tally, GError **error);
