/* The move that leaves the most material: minimax, one ply deep. */
#include "core/search/minimax.h"

static SearchStatus choose(void *state, const SearchRequest *request, SearchResult *result) {
    (void)state;
    minimax_search(request, 1, result);
    return SEARCH_DONE;
}

const Algorithm GREEDY_ALGORITHM = {
    .name = "greedy",
    .summary = "The move that wins the most material at once",
    .choose = choose,
};
