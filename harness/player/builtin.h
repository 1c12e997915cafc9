/* The built-in algorithms as players. The argument is NAME[:key=value,...]. */
#pragma once

#include "harness/player/player.h"

extern const PlayerKind BUILTIN_PLAYER;
