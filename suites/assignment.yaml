# The fifteen problems of the MCTS assignment in the course NAIL122 at Charles University, with
# the course's budgets. From https://github.com/peter-guba/MCTS_chess_assignment (MIT licence).
name: assignment
defaults:
  source: NAIL122, Charles University (peter-guba/MCTS_chess_assignment, MIT)
tests:
  - fen: 6k1/1p3p1p/2q2Qpb/8/3B4/2P3PP/5P1K/8 w - - 0 1
    sideToMove: white
    numOfMoves: 1
    numOfPlayouts: 300
    playoutLength: 3
    solution: f6h8

  - fen: 2k5/ppp2p2/7q/6p1/2Nb1p2/1B3Kn1/PP2Q1P1/8 b - - 0 1
    sideToMove: black
    numOfMoves: 1
    numOfPlayouts: 1000
    playoutLength: 3
    solution: h6h5

  - fen: 4r1rk/5p2/3p4/R7/6R1/7P/7b/2BK4 w - - 0 1
    sideToMove: white
    numOfMoves: 1
    numOfPlayouts: 300
    playoutLength: 3
    solution: a5h5

  - fen: 8/R7/4pk1p/3rN1p1/3P4/6P1/2n3KP/8 w - - 0 1
    sideToMove: white
    numOfMoves: 1
    numOfPlayouts: 700
    playoutLength: 3
    solution: a7f7

  - fen: 1q2r3/3kPpp1/1p1P1b1p/3Q1P2/1p6/P6P/1P4P1/1KR2b2 w - - 0 1
    sideToMove: white
    numOfMoves: 1
    numOfPlayouts: 500
    playoutLength: 3
    solution: d5c6

  - fen: r2qk2r/pb4pp/1n2Pb2/2B2Q2/p1p5/2P5/2B2PPP/1N4K1 w - - 1 0
    sideToMove: white
    numOfMoves: 2
    numOfPlayouts: 7000
    playoutLength: 5
    solution: f5g6 h7g6 c2g6

  - fen: 6k1/pp4p1/2p5/2bp4/8/P5Pb/1P3rrP/2BRRN1K b - - 0 1
    sideToMove: black
    numOfMoves: 2
    numOfPlayouts: 3000
    playoutLength: 5
    solution: g2g1 h1g1 f2f1

  - fen: 8/2k2p2/2b3p1/P1p1Np2/1p3b2/1P1K4/5r2/R3R3 b - - 0 1
    sideToMove: black
    numOfMoves: 2
    numOfPlayouts: 5000
    playoutLength: 5
    solution: c6b5 e5c4 f2d2

  - fen: 6k1/5p2/1p5p/p4Np1/5q2/Q6P/PPr5/3R3K w - - 1 0
    sideToMove: white
    numOfMoves: 2
    numOfPlayouts: 7000
    playoutLength: 5
    solution: a3f8 g8f8 d1d8

  - fen: r1b2k1r/ppppq3/5N1p/4P2Q/4PP2/1B6/PP5P/n2K2R1 w - - 1 0
    sideToMove: white
    numOfMoves: 2
    numOfPlayouts: 40000
    playoutLength: 5
    solution: h5h6 h8h6 g1g8

  - fen: 1k5r/pP3ppp/3p2b1/1BN1n3/1Q2P3/P1B5/KP3P1P/7q w - - 1 0
    sideToMove: white
    numOfMoves: 3
    numOfPlayouts: 45000
    playoutLength: 7
    solution: c5a6 b8b7 b5d7 b7a6 b4b5

  - fen: 3r1r1k/1p3p1p/p2p4/4n1NN/6bQ/1BPq4/P3p1PP/1R5K w - - 1 0
    sideToMove: white
    numOfMoves: 3
    numOfPlayouts: 4000
    playoutLength: 7
    solution: g5f7 e5f7 h4f6 h8g8 f6g7

  - fen: R6R/1r3pp1/4p1kp/3pP3/1r2qPP1/7P/1P1Q3K/8 w - - 1 0
    sideToMove: white
    numOfMoves: 3
    numOfPlayouts: 20000
    playoutLength: 7
    solution: f4f5 e6f5 d2h6 g7h6 a8g8

  - fen: 4r1k1/5bpp/2p5/3pr3/8/1B3pPq/PPR2P2/2R2QK1 b - - 0 1
    sideToMove: black
    numOfMoves: 3
    numOfPlayouts: 45000
    playoutLength: 7
    solution: e5e1 c1e1 e8e1 f1e1 h3g2

  - fen: 2r5/2p2k1p/pqp1RB2/2r5/PbQ2N2/1P3PP1/2P3P1/4R2K w - - 1 0
    sideToMove: white
    numOfMoves: 3
    numOfPlayouts: 400000
    playoutLength: 7
    solution: e6e7 f7f6 c4e6 f6g5 e7g7
