/* Where a report goes. */
#pragma once

#include "harness/report/report.h"

/* Writes to stdout if `path` is NULL or "-". A file is replaced whole or not at all, and is refused
 * if it is one that the report was made from. */
bool destination_write(const char *path, const Report *report, ReportWriter *write, GError **error);
