#pragma once

#define KINGFALL_VERSION "0.1.0"
