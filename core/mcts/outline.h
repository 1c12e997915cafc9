/* Looking into a tree after its search. */
#pragma once

#include "core/mcts/tree.h"
#include "core/search/algorithm.h"

/* As search_children. */
int outline_children(const Tree *tree, const Move *path, int depth, RootChild *children);
