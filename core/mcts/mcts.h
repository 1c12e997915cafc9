/* The Monte Carlo tree searches of docs/rules.md. They share one search and one set of parameters.
 *
 * A search runs for its `playouts` parameter, or else limits->playouts, and never for more
 * iterations than limits->nodes. With neither it runs until the deadline, or without one for
 * MCTS_DEFAULT_PLAYOUTS. It always finishes one iteration, so that it has a move. */
#pragma once

#include "core/search/algorithm.h"

enum { MCTS_DEFAULT_PLAYOUTS = 10000 };

/* Indices into SearchOptions.values. */
typedef enum { MCTS_C, MCTS_FINAL, MCTS_PLAYOUTS, MCTS_LENGTH, MCTS_PARAMETER_COUNT } MctsParameter;

/* The values of MCTS_FINAL: what the played move has most of. */
typedef enum { MCTS_FINAL_MEAN, MCTS_FINAL_VISITS, MCTS_FINAL_SUM } MctsFinal;

extern const Algorithm MCTS_ALGORITHM, MCTS_GREEDY_ALGORITHM, MCTS_SOLVER_ALGORITHM;
