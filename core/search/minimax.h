/* Plain minimax on material: every line is followed to the same depth. */
#pragma once

#include "core/search/algorithm.h"

/* Picks uniformly among the best moves at `depth` plies. The root table holds each move's exact
 * score (see score.h); if a limit cuts the search short, only the moves that were finished. */
void minimax_search(const SearchRequest *request, int depth, SearchResult *result);
