/* A report for a spreadsheet: a row for each attempt, or for each grade of a class. */
#pragma once

#include "harness/report/report.h"

ReportWriter csv_report;
