/* Running an algorithm. A Search belongs to one thread at a time. */
#pragma once

#include "core/search/algorithm.h"

typedef struct Search Search;

SearchOptions search_default_options(const Algorithm *algorithm);

/* NULL if memory is short. */
Search *search_new(const Algorithm *algorithm, const SearchOptions *options);
void search_free(Search *search);

/* Starts a game. From here on, moves depend on the seed, positions and limits alone. */
void search_start_game(Search *search, uint64_t seed);

/* The result's move is NO_MOVE if there is no legal one. */
SearchStatus search_choose(Search *search, const Position *position, const SearchLimits *limits,
                           SearchResult *result);
