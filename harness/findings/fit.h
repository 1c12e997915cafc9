/* How well each view explains the choices that a search made, while every iteration shows. */
#pragma once

#include "harness/findings/growth.h"
#include "harness/findings/ledger.h"
#include "harness/findings/scoring.h"

typedef struct {
    Range constants;      /* that explain every choice */
    int contests, upsets; /* see ledger_contest */
} Fit;

/* The choices that one side made in the tree of one probe. */
typedef struct {
    const Trace *trace;
    int choices;
    Fit by_view[VIEW_COUNT];

    /* How many of them UCB1 would not have made, and the first of those. */
    int departures;
    int departure_index;
    const Branch *chosen, *due;
    Entry chosen_entry, due_entry;
    double chosen_score, due_score;
} SideFit;

/* Fits the first `count` playouts: sides[0] for the side to move at the root, sides[1] for the
 * other. In bursts, only the first playout of each follows a selection. */
void fit_sides(const Growth *growth, int count, const Scoring *scoring, bool in_bursts,
               SideFit sides[2]);

/* The first view that some constant makes exact, or -1. */
View fit_exact_view(const SideFit *side);

/* The share of contests that the view gets wrong. */
double fit_upset_rate(const Fit *fit);
