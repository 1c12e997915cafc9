/* The small process between us and each child. It holds the child and its descendants to their
 * limits, and kills them all when the child ends, when we ask, or when we die. */
#pragma once

#include "harness/process/process.h"

/* The whole life of a process that launch_supervisor started. */
void supervisor_run(const ProcessSpec *spec);
