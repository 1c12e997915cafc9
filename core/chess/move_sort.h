/* Putting a move list in order of promise. */
#pragma once

#include "core/chess/move.h"

/* Sorts the moves and their scores by descending score, and keeps the order of equals. */
static inline void move_sort(MoveList *list, int *scores) {
    for (int i = 1; i < list->count; i++) {
        Move move = list->moves[i];
        int score = scores[i], place = i;
        for (; place > 0 && scores[place - 1] < score; place--) {
            list->moves[place] = list->moves[place - 1];
            scores[place] = scores[place - 1];
        }
        list->moves[place] = move;
        scores[place] = score;
    }
}
