# Proven mates in 1 to 3 that king-capture rules or a careless move generator get wrong.
# Made by: scripts/make-suites traps
tests:
- fen: 8/8/4b3/3pb1p1/1p4Pp/2n1k2P/p1P5/2K5 b - g3 0 54
  numOfMoves: 1
  solution: "1... a1=Q#"
  tags: [promotion, stalemate-trap]
- fen: 3q4/8/7K/5k1P/8/8/8/8 b - - 0 54
  numOfMoves: 1
  solution: "1... Qh8#"
  tags: [stalemate-trap]
- fen: 8/3q4/8/7K/4k2P/4b3/8/8 b - - 0 77
  numOfMoves: 1
  solution: "1... Qf5#"
  tags: [stalemate-trap]
- fen: 8/8/8/2r2k1p/5P2/p3n3/P7/K7 b - - 1 40
  numOfMoves: 1
  solution: "1... Rc1#"
  tags: [stalemate-trap]
- fen: 8/2R5/6Pk/1p1R3P/8/8/4K3/8 w - - 0 42
  numOfMoves: 1
  solution: "1. Rh7#"
  tags: [stalemate-trap]
- fen: 8/8/2k5/2p2r2/8/7p/5r1P/7K b - - 1 40
  numOfMoves: 1
  solution: "1... Rf1#"
  tags: [stalemate-trap]
- fen: 7k/4R3/5N1p/6PK/8/8/8/8 w - - 0 51
  numOfMoves: 1
  solution: "1. Rh7#"
  tags: [stalemate-trap]
- fen: 8/8/1Bp5/2N4p/1kPK3P/8/PP6/8 w - - 0 36
  numOfMoves: 1
  solution: "1. a3#"
  tags: [stalemate-trap]
- fen: 8/1P3R2/k7/p2Nr3/P3r1pp/1p4b1/6P1/7K w - - 2 37
  numOfMoves: 1
  solution: "1. b8=N#"
  tags: [promotion, under-promotion]
- fen: r7/3kPQpp/8/6BB/8/1r1q2P1/p6P/2R3K1 w - - 0 31
  numOfMoves: 1
  solution: "1. e8=N#"
  tags: [promotion, under-promotion]
- fen: 8/2k5/8/RPp1nb1r/4p3/4b1KP/B4pP1/8 b - - 2 47
  numOfMoves: 1
  solution: "1... f1=N#"
  tags: [promotion, under-promotion]
- fen: 8/1PQ4p/k7/1b2r3/5q2/5p2/6P1/6K1 w - - 0 44
  numOfMoves: 1
  solution: "1. b8=N#"
  tags: [promotion, under-promotion]
- fen: r2q1r2/p1p3pp/1p2k3/1P2Pp1B/2P1Q3/8/PB4PP/3R2K1 w - f6 0 20
  numOfMoves: 1
  solution: "1. exf6#"
  tags: [en-passant]
- fen: k7/2pN4/p3p2r/p2pPpp1/3R1bPp/Q6K/5P1P/4n3 b - g3 0 33
  numOfMoves: 1
  solution: "1... hxg3#"
  tags: [en-passant]
- fen: r7/k1B5/2p4p/PpN5/5pp1/6b1/2PK4/8 w - b6 0 35
  numOfMoves: 1
  solution: "1. axb6#"
  tags: [en-passant]
- fen: r7/5Q1p/2P1B2q/p3NPp1/P7/1R4Pk/5b1P/7K w - g6 0 35
  numOfMoves: 1
  solution: "1. fxg6#"
  tags: [en-passant]
- fen: r1b4r/pp1n2pp/7n/2p1q1Q1/4Np2/2NB1kP1/PPPP3P/R1B1K2R w KQ - 1 18
  numOfMoves: 1
  solution: "1. O-O#"
  tags: [castling]
- fen: r3k1K1/p1r5/P4P1P/1p6/1PP5/4Pp2/8/R6R b q - 0 29
  numOfMoves: 1
  solution: "1... O-O-O#"
  tags: [castling]
- fen: r6r/p4p2/b3pn1b/1p2n3/1BpPq1P1/P3P1PB/2PQ3P/R3K1k1 w Q - 0 27
  numOfMoves: 1
  solution: "1. O-O-O#"
  tags: [castling]
- fen: r3k2r/1p3pp1/3K3p/NNp2b2/P3q1nP/2Q5/1P1BPbP1/2R2B1R b kq - 1 18
  numOfMoves: 1
  solution: "1... O-O-O#"
  tags: [castling]
- fen: 8/8/8/5R1p/2P4k/5K2/6P1/8 w - - 0 48
  numOfMoves: 2
  solution: "1. g3+ Kh3 2. Rxh5#"
  tags: [stalemate-trap]
- fen: 8/K1k1r3/P7/8/8/8/8/8 b - - 0 73
  numOfMoves: 2
  solution: "1... Re6 2. Ka8 Rxa6#"
  tags: [quiet-key, stalemate-trap, zugzwang]
- fen: 8/5p2/5p2/4k2K/q6P/8/8/8 b - - 0 39
  numOfMoves: 2
  solution: "1... Qe4 2. Kh6 Qg6#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/4Q3/8/7p/k1P4P/8/P7/7K w - - 0 33
  numOfMoves: 2
  solution: "1. Qb7 Ka5 2. Qb5#"
  tags: [quiet-key, stalemate-trap, zugzwang]
- fen: 4k3/8/3K1BPP/1p6/1P6/P1P5/8/8 w - - 7 63
  numOfMoves: 2
  solution: "1. h7 Kf8 2. h8=Q#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/8/8/p5p1/P4k1p/5q2/8/6K1 b - - 1 53
  numOfMoves: 2
  solution: "1... h3 2. Kh2 Qg2#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/8/3p1k2/p2P4/1p5K/1P6/4q3/8 b - - 1 45
  numOfMoves: 2
  solution: "1... Qg2 2. Kh5 Qh3#"
  tags: [quiet-key, stalemate-trap, zugzwang]
- fen: 4k3/1R6/5B1K/8/2P4P/5p2/5P2/8 w - - 0 42
  numOfMoves: 2
  solution: "1. Kg6 Kf8 2. Rb8#"
  tags: [quiet-key, stalemate-trap, zugzwang]
- fen: 8/1r6/5bBk/p7/P4R2/8/K1p5/8 b - - 5 51
  numOfMoves: 2
  solution: "1... c1=N+ 2. Ka3 Rb3#"
  tags: [promotion, under-promotion]
- fen: 2r5/P4Qpp/1k4P1/3R1R2/8/6K1/1p2q3/8 w - - 7 42
  numOfMoves: 2
  solution: "1. a8=N+ Rxa8 2. Rd6#"
  tags: [promotion, under-promotion]
- fen: R2r4/1kP2Bpp/4N3/4p3/2P1Pp2/4bP2/6rP/R6K w - - 2 31
  numOfMoves: 2
  solution: "1. cxd8=N+ Kb6 2. R1a6#"
  tags: [promotion, under-promotion]
- fen: 8/4PB2/7k/5R2/3b4/8/p5K1/8 w - - 1 51
  numOfMoves: 2
  solution: "1. e8=N Kh7 2. Rh5#"
  tags: [promotion, under-promotion]
- fen: rk1q1r2/pp4pp/8/3NPp2/5BQb/2Pp4/PP4PP/5RK1 w - f6 0 19
  numOfMoves: 2
  solution: "1. exf6+ Qd6 2. Bxd6#"
  tags: [en-passant]
- fen: 8/p3r1pp/3brn2/Ppp3Q1/1k1PpPb1/2N1P3/RPP3PP/6RK w - b6 0 26
  numOfMoves: 2
  solution: "1. axb6 cxd4 2. Qb5#"
  tags: [en-passant]
- fen: r4r2/p1q1k2p/1p1R2p1/n3Pp2/4Q3/1NP1p1P1/PPN1b1BP/2K4R w - f6 0 19
  numOfMoves: 2
  solution: "1. exf6+ Kxd6 2. Qd5#"
  tags: [en-passant]
- fen: 5R2/3kr3/p7/Pp2P3/QNpPr3/2P1n3/1P4pP/6K1 w - b6 0 40
  numOfMoves: 2
  solution: "1. axb6+ Ke6 2. Qc6#"
  tags: [en-passant]
- fen: r6r/2B1pN2/4B3/1p5p/pq1b2pP/3p2P1/3Q1P2/k3K2R w K - 0 29
  numOfMoves: 2
  solution: "1. O-O+ Qb1 2. Qa2#"
  tags: [castling]
- fen: r3k2r/pp3ppp/3Kp3/2BpP1N1/8/3b4/PP3PPP/R7 b kq - 4 18
  numOfMoves: 2
  solution: "1... O-O-O+ 2. Ke7 Rd7#"
  tags: [castling]
- fen: r6r/5ppp/2p5/P4BB1/2b4P/2n3P1/3RPP2/k3K2R w K - 3 24
  numOfMoves: 2
  solution: "1. O-O+ Nb1 2. Rxb1#"
  tags: [castling]
- fen: r3k2r/ppp3pp/4K3/8/1b1qp3/1P6/P1PN1PPP/R2Q3R b kq - 0 16
  numOfMoves: 2
  solution: "1... O-O 2. Nxe4 Rae8#"
  tags: [quiet-key, castling]
- fen: 8/p7/P1pk1p2/K6p/7p/3r4/8/8 b - - 1 38
  numOfMoves: 3
  solution: "1... Kc5 2. Ka4 Kc4 3. Ka5 Ra3#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/2B5/8/5Q2/6p1/6K1/8/k7 w - - 0 56
  numOfMoves: 3
  solution: "1. Be5+ Ka2 2. Qc2+ Ka3 3. Bd6#"
  tags: [stalemate-trap]
- fen: 8/6p1/3R1pR1/7p/2PK3k/8/8/1B6 w - - 0 43
  numOfMoves: 3
  solution: "1. Rd5 f5 2. Rxf5 Kh3 3. Rxh5#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/7p/7p/4R2N/6Pk/p1p2P1P/P1P5/6K1 w - - 0 35
  numOfMoves: 3
  solution: "1. Kf2 Kxh3 2. Nf4+ Kh4 3. Rh5#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/8/2p2p2/2bk2p1/6Kp/p5nP/8/8 b - - 7 48
  numOfMoves: 3
  solution: "1... a2 2. Kf3 a1=Q 3. Kg2 Qh1#"
  tags: [quiet-key, stalemate-trap, zugzwang]
- fen: 5R2/7k/1P4Np/5K1P/8/8/8/8 w - - 15 56
  numOfMoves: 3
  solution: "1. b7 Kg7 2. b8=Q Kh7 3. Qa7#"
  tags: [quiet-key, stalemate-trap]
- fen: 5K2/8/7k/1p4p1/1PP5/1b2r3/8/8 b - - 0 38
  numOfMoves: 3
  solution: "1... Kg6 2. cxb5 Ba4 3. Kg8 Re8#"
  tags: [quiet-key, stalemate-trap, zugzwang]
- fen: 8/6p1/6P1/4k3/1pp4K/5q2/8/8 b - - 1 56
  numOfMoves: 3
  solution: "1... Qg2 2. Kh5 Kf4 3. Kh4 Qh1#"
  tags: [quiet-key, stalemate-trap]
- fen: 4Rr2/k1P1R3/2P5/1P3b2/6pp/5P2/5b1P/7K w - - 0 38
  numOfMoves: 3
  solution: "1. c8=N+ Kb8 2. Rb7+ Ka8 3. Nb6#"
  tags: [promotion, under-promotion]
- fen: 6k1/7p/5B2/P4RPB/7P/3qb3/K1p5/8 b - - 0 50
  numOfMoves: 3
  solution: "1... c1=N+ 2. Ka1 Qa3+ 3. Kb1 Qa2#"
  tags: [promotion, under-promotion]
- fen: 8/2P1k2p/1PP4Q/4N2P/5K2/p7/2b3r1/8 w - - 1 43
  numOfMoves: 3
  solution: "1. c8=N+ Ke8 2. Qe6+ Kd8 3. Qd7#"
  tags: [promotion, under-promotion]
- fen: 7k/5ppp/5P2/1p1r2PQ/4R2P/p6q/K1p4N/8 b - - 2 39
  numOfMoves: 3
  solution: "1... c1=N+ 2. Ka1 Qc3+ 3. Kb1 Qb2#"
  tags: [promotion, under-promotion]
- fen: rk3r2/pp4pp/8/2b1Pp2/6Q1/3B2B1/bqP3PP/R3K2R w KQ f6 0 17
  numOfMoves: 3
  solution: "1. exf6+ Qe5+ 2. Bxe5+ Bd6 3. Bxd6#"
  tags: [en-passant]
- fen: 6r1/pq2BQ1p/1pr5/5Pp1/P4k2/1P6/5PPP/4R2K w - g6 0 28
  numOfMoves: 3
  solution: "1. fxg6+ Rf6 2. Qxf6+ Kg4 3. Qg5#"
  tags: [en-passant]
- fen: 4r1k1/ppp2p1p/4b2B/2nq1p2/2Ppr3/P4Q2/1P3PPP/2RK1R2 b - c3 0 18
  numOfMoves: 3
  solution: "1... dxc3+ 2. Kc2 Qb3+ 3. Kb1 Qxb2#"
  tags: [en-passant]
- fen: r2q4/2n1p1br/3P2kN/2B2pP1/p1pN2Q1/3b4/PP3RPP/R5K1 w - f6 0 23
  numOfMoves: 3
  solution: "1. gxf6+ Kxh6 2. Nf5+ Bxf5 3. Be3#"
  tags: [en-passant]
- fen: r6r/2p5/1p6/p5Q1/1n2k1pP/1P2B3/P4P2/R3KB1q w Q - 0 25
  numOfMoves: 3
  solution: "1. O-O-O Nxa2+ 2. Kb2 Qxf1 3. Qf4#"
  tags: [quiet-key, castling]
- fen: r6r/1p2Bp2/p1p1p3/3k4/P1N4p/2P2P2/1P3P1P/R3K2R w KQ - 0 20
  numOfMoves: 3
  solution: "1. O-O-O+ Kxc4 2. Kc2 Ra7 3. Rd4#"
  tags: [castling]
- fen: r3k2r/pp1b2pp/4p3/1N1p4/1nPP1Kpq/8/P2N1PPP/R1Q4R b kq - 1 15
  numOfMoves: 3
  solution: "1... O-O+ 2. Ke5 Qe7 3. cxd5 exd5#"
  tags: [castling]
- fen: rq5r/4Q1pp/8/1pP3B1/Pp1k4/2N5/2P2P1b/R3K2R w KQ - 0 23
  numOfMoves: 3
  solution: "1. O-O-O+ Kxc3 2. Qe3+ Kc4 3. Qd4#"
  tags: [castling]
