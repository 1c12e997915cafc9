# Proven mates with budgets at which a correct MCTS passes, and common faults fail.
# Made by: scripts/make-classroom
tests:
- fen: r6k/1p1bBBb1/7p/3N1ppQ/p2P4/1P2P1q1/P1r5/R4K2 b - - 1 29
  numOfMoves: 1
  playoutLength: 1
  solution: "1... Qf2#"
  numOfPlayouts: 800
- fen: 4r1k1/5R2/4pQpp/p1pp4/P7/4q1N1/2bb2PP/7K w - - 2 29
  numOfMoves: 1
  playoutLength: 1
  solution: "1. Qg7#"
  numOfPlayouts: 400
- fen: 3R1br1/ppk1pppp/n7/2P5/P4N2/1Pq1B3/2P2PPP/3Q2K1 w - - 1 21
  numOfMoves: 1
  playoutLength: 1
  solution: "1. Qd7#"
  numOfPlayouts: 630
- fen: 3r2k1/3Q2pp/Pp2R3/2p2p2/P6q/2R5/1P2NnPP/6K1 w - - 2 25
  numOfMoves: 2
  playoutLength: 1
  solution: "1. Re8+ Rxe8 2. Qxe8#"
  numOfPlayouts: 4000
- fen: 7k/1q2Pp1N/p4Npb/pnp1Pb2/2B2P2/1P2P3/1B1r2PP/2R2R1K w - - 0 28
  numOfMoves: 2
  playoutLength: 1
  solution: "1. e8=Q+ Kg7 2. Qf8#"
  tags: [promotion]
  numOfPlayouts: 800
- fen: 8/6P1/8/B1k4p/P7/5pq1/8/5K2 b - - 0 69
  numOfMoves: 2
  playoutLength: 1
  solution: "1... Qg2+ 2. Ke1 Qe2#"
  numOfPlayouts: 250
- fen: 5Q2/6pk/2p1R2p/1p3p2/p5q1/2PrB3/PP2RPPP/6K1 b - - 3 29
  numOfMoves: 2
  playoutLength: 1
  solution: "1... Rd1+ 2. Re1 Rxe1#"
  numOfPlayouts: 400
- fen: 4r3/p1p1kp2/1p3p2/4pP2/1bPr4/5P1Q/PP1q3P/RK5R b - - 4 22
  numOfMoves: 2
  playoutLength: 1
  solution: "1... Qd3+ 2. Kc1 Rxc4#"
  numOfPlayouts: 500
- fen: 3Q4/1k6/1p5K/8/8/6q1/5r2/8 b - - 3 45
  numOfMoves: 2
  playoutLength: 1
  solution: "1... Rh2+ 2. Qh4 Rxh4#"
  numOfPlayouts: 630
- fen: 2kr4/3NR2p/2B3p1/p4p1q/P1pP1P2/1pP3P1/1P4P1/R5K1 w - - 1 29
  numOfMoves: 2
  playoutLength: 1
  solution: "1. Nb6+ Kb8 2. Rb7#"
  numOfPlayouts: 400
- fen: 5k1r/1p2b2p/4Q3/1ppN2p1/8/qP6/2P2PPP/4K2R w - - 1 24
  numOfMoves: 2
  playoutLength: 1
  solution: "1. Qxe7+ Kg8 2. Nf6#"
  numOfPlayouts: 800
- fen: r2q3k/3n2pB/5r2/ppB4Q/5P2/8/PPP3bP/2KR3R w - - 0 19
  numOfMoves: 2
  playoutLength: 1
  solution: "1. Bg6+ Kg8 2. Qh7#"
  numOfPlayouts: 630
- fen: 3r3k/5Rpp/p7/Pp4q1/3R3b/4rP2/1Q2b1PP/6K1 w - - 1 32
  numOfMoves: 2
  playoutLength: 1
  solution: "1. Rxd8+ Qxd8 2. Qxg7#"
  numOfPlayouts: 3200
- fen: 2kr4/ppp3pp/n3p3/5p2/Pb2pP1P/1P4B1/3rN1P1/R1K2B1R b - - 0 18
  numOfMoves: 2
  playoutLength: 1
  solution: "1... Rd1+ 2. Kc2 R8d2#"
  numOfPlayouts: 4000
- fen: r2qkb1r/pb1pp2p/2pn4/4Npp1/2B5/8/PP1N1PPP/R1BQ1RK1 w kq - 0 13
  numOfMoves: 2
  playoutLength: 1
  solution: "1. Qh5+ Nf7 2. Qxf7#"
  numOfPlayouts: 1000
- fen: 6k1/p4rp1/6Q1/7p/2Pq3P/8/4K1P1/8 b - - 3 28
  numOfMoves: 2
  playoutLength: 1
  solution: "1... Rf2+ 2. Ke1 Qd2#"
  numOfPlayouts: 630
- fen: 8/1ppbk3/1nn1p1Q1/3pPp2/3P1P1P/1q6/4B1P1/7K w - - 0 31
  numOfMoves: 2
  playoutLength: 1
  solution: "1. Qf6+ Ke8 2. Bh5#"
  numOfPlayouts: 500
- fen: 6k1/1p4p1/1q2P1Q1/p1r2R2/P2p4/1p2b3/1B4PP/7K w - - 3 29
  numOfMoves: 2
  playoutLength: 1
  solution: "1. Rf8+ Kxf8 2. Qf7#"
  tags: [sacrifice]
  numOfPlayouts: 4000
- fen: 3k3r/1pp2Qpp/2n5/4PpN1/3q1B2/4R3/1PP3PP/6K1 w - - 3 21
  numOfMoves: 2
  playoutLength: 1
  solution: "1. Ne6+ Kc8 2. Qxc7#"
  numOfPlayouts: 630
- fen: r2r4/p1p2Q2/1p6/8/P2RpPk1/3bB3/1P4PP/2K5 w - - 1 25
  numOfMoves: 2
  playoutLength: 1
  solution: "1. Qg6+ Kh4 2. Qg5#"
  numOfPlayouts: 630
- fen: 4r1k1/p2b3p/1qp1N2p/3p3Q/8/1P3N2/P4rPP/4R2K w - - 1 23
  numOfMoves: 2
  playoutLength: 1
  solution: "1. Qg4+ Kh8 2. Qg7#"
  numOfPlayouts: 4000
- fen: 8/8/8/3R3p/1K1k3P/r1r5/8/8 b - - 6 60
  numOfMoves: 2
  playoutLength: 2
  solution: "1... Kxd5 2. Kb5 Rcb3#"
  numOfPlayouts: 200
- fen: k7/pp2Q3/2p2R2/b2r2P1/3P2Pp/2P1B2P/1P6/qbK4R w - - 0 29
  numOfMoves: 3
  playoutLength: 1
  solution: "1. Rf8+ Rd8 2. Rxd8+ Bxd8 3. Qxd8#"
  numOfPlayouts: 5000
- fen: 6k1/2p2ppp/rp6/p1bQ1N1q/8/6P1/PP1B1r1P/R2R3K w - - 0 21
  numOfMoves: 3
  playoutLength: 1
  solution: "1. Qd8+ Bf8 2. Ne7+ Kh8 3. Qxf8#"
  numOfPlayouts: 790
- fen: 3r2k1/5ppp/1pQ3b1/p4N2/1qP5/8/PP2B1PP/K2R1n2 w - - 0 26
  numOfMoves: 3
  playoutLength: 1
  solution: "1. Rxd8+ Qf8 2. Rxf8+ Kxf8 3. Qa8#"
  numOfPlayouts: 320
- fen: 5rk1/5ppp/2BR4/p1p1Q3/2p5/4p1P1/P4q1P/5b1K b - - 3 30
  numOfMoves: 3
  playoutLength: 1
  solution: "1... Bg2+ 2. Bxg2 Qe1+ 3. Bf1 Qxf1#"
  numOfPlayouts: 790
- fen: rk6/2pQ4/4P3/p1P2q2/7p/6P1/P2R3P/6K1 w - - 0 43
  numOfMoves: 3
  playoutLength: 1
  solution: "1. Rb2+ Ka7 2. Qxc7+ Ka6 3. Qb6#"
  numOfPlayouts: 630
- fen: k2N4/1pQ1p3/p7/3P3p/PPPbR1p1/6Pq/7P/6K1 w - - 1 39
  numOfMoves: 3
  playoutLength: 1
  solution: "1. Rxd4 Qxh2+ 2. Kxh2 Ka7 3. Qxb7#"
  numOfPlayouts: 3200
- fen: 2r4k/3b2pp/2nBp3/p1P3b1/Pp1P4/5qP1/1P2N2P/R4RK1 b - - 3 30
  numOfMoves: 3
  playoutLength: 1
  solution: "1... Be3+ 2. Rf2 Qxf2+ 3. Kh1 Qf3#"
  numOfPlayouts: 4000
- fen: 1k1rr3/R3b3/5pp1/R1P5/1PP4p/4BnPq/5P1P/7K w - - 5 27
  numOfMoves: 3
  playoutLength: 1
  solution: "1. Ra8+ Kb7 2. R5a7+ Kc6 3. b5#"
  numOfPlayouts: 2500
