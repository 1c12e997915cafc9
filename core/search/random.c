/* Any legal move, each as likely as the next: the floor for every comparison. */
#include "core/search/expansion.h"

static SearchStatus choose(void *state, const SearchRequest *request, SearchResult *result) {
    (void)state;
    MoveList list;
    expansion_moves(request->position, true, request->options, request->rng, &list);
    result->move = list.moves[rng_below(request->rng, list.count)];
    result->nodes = 1;
    return SEARCH_DONE;
}

const Algorithm RANDOM_ALGORITHM = {
    .name = "random",
    .summary = "Any legal move",
    .choose = choose,
};
