/* Keeping a part of the tree from one move of a game to the next. */
#pragma once

#include "core/mcts/growth.h"

/* Replaces a finished search's tree by the subtree of the request's position, which must be a
 * branch two plies below the root, and frees the rest. The new root keeps only its legal moves.
 * False, with the tree unchanged, if there is no such branch or no memory to copy it to. */
bool reuse_subtree(const Growth *growth);
