# The ten longer problems of the MCTS assignment in the course NAIL122 at Charles University.
# From https://github.com/peter-guba/MCTS_chess_assignment (MIT licence).
#
# `kingfall verify assignment-extra` proves the lengths. The course gives no budgets. Each here is
# the least of 20,000, 100,000, 400,000 and 1,500,000 at which `mcts` passed six repeats out of six.
name: assignment-extra
defaults:
  source: NAIL122, Charles University (peter-guba/MCTS_chess_assignment, MIT)
tests:
  - fen: 7R/r1p1q1pp/3k4/1p1n1Q2/3N4/8/1PP2PPP/2B3K1 w - - 1 0
    sideToMove: white
    numOfMoves: 4
    numOfPlayouts: 100000
    playoutLength: 9

  # `mcts` fails this one even with 6,000,000 playouts: it prefers Nf3+ to Bxg2.
  - fen: Q7/p1p1q1pk/3p2rp/4n3/3bP3/7b/PP3PPK/R1B2R2 b - - 0 1
    sideToMove: black
    numOfMoves: 4
    numOfPlayouts: 1500000
    playoutLength: 9

  - fen: 4k2r/1R3R2/p3p1pp/4b3/1BnNr3/8/P1P5/5K2 w - - 1 0
    sideToMove: white
    numOfMoves: 4
    numOfPlayouts: 400000
    playoutLength: 9

  - fen: r2r1n2/pp2bk2/2p1p2p/3q4/3PN1QP/2P3R1/P4PP1/5RK1 w - - 0 1
    sideToMove: white
    numOfMoves: 4
    numOfPlayouts: 400000
    playoutLength: 9

  - fen: 3r1r2/1pp2p1k/p5pp/4P3/2nP3R/2P3QP/P1B1q1P1/5RK1 w - - 1 0
    sideToMove: white
    numOfMoves: 4
    numOfPlayouts: 1500000
    playoutLength: 9

  - fen: 6k1/3b3r/1p1p4/p1n2p2/1PPNpP1q/P3Q1p1/1R1RB1P1/5K2 b - - 0 1
    sideToMove: black
    numOfMoves: 5
    numOfPlayouts: 400000
    playoutLength: 11

  - fen: 2q1nk1r/4Rp2/1ppp1P2/6Pp/3p1B2/3P3P/PPP1Q3/6K1 w - - 1 0
    sideToMove: white
    numOfMoves: 5
    numOfPlayouts: 1500000
    playoutLength: 11

  - fen: 6r1/p3p1rk/1p1pPp1p/q3n2R/4P3/3BR2P/PPP2QP1/7K w - - 1 0
    sideToMove: white
    numOfMoves: 5
    numOfPlayouts: 400000
    playoutLength: 11

  - fen: 4r3/7q/nb2prRp/pk1p3P/3P4/P7/1P2N1P1/1K1B1N2 w - - 1 0
    sideToMove: white
    numOfMoves: 5
    numOfPlayouts: 20000
    playoutLength: 11

  - fen: 1k4r1/1p4r1/PPp5/2bbN3/4np1p/7P/6PK/R1R1BB2 b - - 0 1
    sideToMove: black
    numOfMoves: 5
    numOfPlayouts: 20000
    playoutLength: 11
