# Proven mates in 1 to 3 that king-capture rules or a careless move generator get wrong.
# Made by: scripts/make-suites traps
tests:
- fen: 7k/8/6p1/ppp5/6P1/K7/5r2/3b4 b - - 0 38
  numOfMoves: 1
  solution: "1... b4#"
  tags: [stalemate-trap]
- fen: 8/8/8/6p1/5k2/5P1p/2q5/7K b - - 0 50
  numOfMoves: 1
  solution: "1... Qg2#"
  tags: [stalemate-trap]
- fen: 7k/5R2/5N2/6p1/5P1p/7P/PP5P/4K3 w - - 0 30
  numOfMoves: 1
  solution: "1. Rh7#"
  tags: [stalemate-trap]
- fen: 5Q2/7p/k1K4p/7P/p7/P4P2/8/8 w - - 1 39
  numOfMoves: 1
  solution: "1. Qa8#"
  tags: [stalemate-trap]
- fen: 1k6/1p6/2p3p1/K1b4p/7P/8/6r1/8 b - - 0 38
  numOfMoves: 1
  solution: "1... Ra2#"
  tags: [stalemate-trap]
- fen: 8/8/4B3/6pP/8/P1B3P1/1P6/k1K5 w - - 0 35
  numOfMoves: 1
  solution: "1. b4#"
  tags: [stalemate-trap]
- fen: 5k2/8/8/8/2P1n3/8/5q2/7K b - - 4 33
  numOfMoves: 1
  solution: "1... Ng3#"
  tags: [stalemate-trap]
- fen: 4K3/q7/3k1b2/3P1P2/8/8/8/8 b - - 0 48
  numOfMoves: 1
  solution: "1... Qe7#"
  tags: [stalemate-trap]
- fen: 6k1/4P3/5R2/2R5/r1p4p/2K5/1p1rb1P1/8 b - - 1 41
  numOfMoves: 1
  solution: "1... b1=N#"
  tags: [promotion, under-promotion]
- fen: k5r1/ppR5/2b4R/8/1Q6/3r4/5p1K/8 b - - 3 43
  numOfMoves: 1
  solution: "1... f1=N#"
  tags: [promotion, under-promotion]
- fen: 1r6/2k1PRNp/5Q2/5B2/p7/4q3/8/5K2 w - - 5 44
  numOfMoves: 1
  solution: "1. e8=N#"
  tags: [promotion, under-promotion]
- fen: 3k1r2/3Bb3/1p2P3/p1pR3p/6pn/1P4K1/P4p2/8 b - - 1 33
  numOfMoves: 1
  solution: "1... f1=N#"
  tags: [promotion, under-promotion]
- fen: 1r6/2R5/p3B3/5Ppp/1P2RP1b/P1P2n1k/7P/7K w - g6 0 31
  numOfMoves: 1
  solution: "1. fxg6#"
  tags: [en-passant]
- fen: r4r2/pp2Q1pp/8/1qN1Pp2/8/1P6/P1P1kPPP/R2R2K1 w - f6 0 20
  numOfMoves: 1
  solution: "1. exf6#"
  tags: [en-passant]
- fen: r2N4/k5pp/n7/1pPPQ3/6q1/P3B3/2b1NPPP/4R1K1 w - b6 0 24
  numOfMoves: 1
  solution: "1. cxb6#"
  tags: [en-passant]
- fen: 2Q5/k5b1/p2R4/Ppn1P1p1/8/4qPB1/6PP/7K w - b6 0 40
  numOfMoves: 1
  solution: "1. axb6#"
  tags: [en-passant]
- fen: r6r/pp3ppp/8/2pn2q1/2N2bb1/2NP1kP1/PPP4P/RQ2K2R w KQ - 1 15
  numOfMoves: 1
  solution: "1. O-O#"
  tags: [castling]
- fen: r3k2K/1p2pq1p/p1p4b/P3Bpp1/1n1Pp3/2N5/1PP2PPP/R2Q3R b q - 0 16
  numOfMoves: 1
  solution: "1... O-O-O#"
  tags: [castling]
- fen: r6B/5p2/6p1/2b1Nb1p/Pq6/8/3Q4/R3K1k1 w Q - 4 32
  numOfMoves: 1
  solution: "1. O-O-O#"
  tags: [castling]
- fen: N5r1/3p3p/1p5P/p4pq1/P7/6P1/3QBP2/k3K2R w K - 0 27
  numOfMoves: 1
  solution: "1. O-O#"
  tags: [castling]
- fen: 8/8/8/8/3QK3/1p2B3/8/7k w - - 0 59
  numOfMoves: 2
  solution: "1. Kf3 Kh2 2. Qh4#"
  tags: [quiet-key, stalemate-trap]
- fen: 7K/4q3/8/1p2kp2/1P6/8/8/8 b - - 5 70
  numOfMoves: 2
  solution: "1... Kf6 2. Kg8 Qg7#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/8/8/5k1p/p6P/1p6/4q3/7K b - - 1 51
  numOfMoves: 2
  solution: "1... b2 2. Kg1 b1=Q#"
  tags: [quiet-key, stalemate-trap]
- fen: k7/2R5/P2B4/1P1p3p/3P3P/4K3/8/8 w - - 1 83
  numOfMoves: 2
  solution: "1. Rc8+ Ka7 2. Bc5#"
  tags: [stalemate-trap]
- fen: 8/b3k2p/6P1/8/5p2/7b/7P/7K b - - 0 47
  numOfMoves: 2
  solution: "1... f3 2. gxh7 Bg2#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/8/1P6/K3k3/P1q1b3/7p/8/8 b - - 0 76
  numOfMoves: 2
  solution: "1... Bd3 2. b7 Qc5#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/8/8/6k1/5pr1/3b1K1p/7P/8 b - - 1 76
  numOfMoves: 2
  solution: "1... Rg1 2. Kf2 Rf1#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/7p/pq5P/p3k3/P1p5/8/8/K7 b - - 0 39
  numOfMoves: 2
  solution: "1... c3 2. Ka2 Qb2#"
  tags: [quiet-key, stalemate-trap]
- fen: 1R6/4P1kp/2B3p1/5p2/8/2bbBN2/K1p1rPPP/8 b - - 0 37
  numOfMoves: 2
  solution: "1... c1=N+ 2. Ka3 Ra2#"
  tags: [promotion, under-promotion]
- fen: 1Rb3k1/1B3ppp/1Q6/4r3/8/2q5/3p1KPP/8 b - - 1 33
  numOfMoves: 2
  solution: "1... d1=N+ 2. Kf1 Qe1#"
  tags: [promotion, under-promotion]
- fen: 4Q3/2P2p1p/6kP/p3RpP1/P1b5/K7/1p1r4/4R3 b - - 2 42
  numOfMoves: 2
  solution: "1... b1=N+ 2. Rxb1 Ra2#"
  tags: [promotion, under-promotion]
- fen: 8/4P1kP/5R2/6N1/3R4/8/1p3K2/r6b w - - 1 48
  numOfMoves: 2
  solution: "1. e8=N+ Kh8 2. Rf8#"
  tags: [promotion, under-promotion]
- fen: 2k5/R1BrnQ2/R3K3/3P4/2PbpP2/1r6/7P/4q3 b - f3 0 33
  numOfMoves: 2
  solution: "1... exf3+ 2. Be5 Qxe5#"
  tags: [en-passant]
- fen: 1k5r/1pp3p1/2n2q2/3R2b1/6Pp/1R3p1K/4QP1P/8 b - g3 0 34
  numOfMoves: 2
  solution: "1... hxg3+ 2. Kxg3 Qf4#"
  tags: [en-passant]
- fen: 7k/8/3R3P/5Pp1/8/2n5/8/4K3 w - g6 0 41
  numOfMoves: 2
  solution: "1. fxg6 Kg8 2. Rd8#"
  tags: [en-passant]
- fen: 3r2k1/Kb1n1ppp/2r5/1p2p3/pP1PQ1P1/2P1R2B/q4P2/6R1 b - b3 0 25
  numOfMoves: 2
  solution: "1... axb3+ 2. Kxb7 Qa6#"
  tags: [en-passant]
- fen: 8/3qb3/1B2bpp1/2p4p/3k3P/4N1P1/2B2P2/R3K2R w KQ - 6 35
  numOfMoves: 2
  solution: "1. O-O-O+ Ke5 2. f4#"
  tags: [castling]
- fen: r6r/2pq2p1/p1Q1p3/4PpNp/3P1BnP/P1pk4/5PP1/R3K2R w KQ - 1 20
  numOfMoves: 2
  solution: "1. O-O-O+ Ke2 2. Qf3#"
  tags: [castling]
- fen: r3k2r/6pp/1p1K4/2pPnp2/4q1Pb/3N4/PPPQBP2/R6R b kq - 0 18
  numOfMoves: 2
  solution: "1... O-O-O+ 2. Ke6 Rhe8#"
  tags: [castling]
- fen: r3k2r/p3npbp/1ppK2p1/6B1/2P1N3/PP6/5PPP/R6R b kq - 0 17
  numOfMoves: 2
  solution: "1... O-O-O+ 2. Kxe7 Rd7#"
  tags: [castling]
- fen: 8/p4p2/Pp6/1P3k2/5p1p/7b/7P/4b2K b - - 3 38
  numOfMoves: 3
  solution: "1... f3 2. Kg1 f2+ 3. Kh1 f1=Q#"
  tags: [quiet-key, stalemate-trap, zugzwang]
- fen: 8/8/2B5/5p1p/1p3P2/1P6/P3P1RP/3K3k w - - 0 32
  numOfMoves: 3
  solution: "1. Ke1 h4 2. Kf1 h3 3. Rf2#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/8/8/4k2K/5q1P/8/8/8 b - - 0 61
  numOfMoves: 3
  solution: "1... Qg3 2. Kh6 Kf6 3. Kh7 Qg7#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/5B2/2P3P1/7p/7P/B5K1/P7/7k w - - 0 40
  numOfMoves: 3
  solution: "1. Bc4 Kg1 2. Bc5+ Kh1 3. Bd5#"
  tags: [quiet-key, stalemate-trap, zugzwang]
- fen: 8/1pp5/p1n3pp/5k2/P4P1K/3r3P/8/8 b - - 0 31
  numOfMoves: 3
  solution: "1... g5+ 2. fxg5 hxg5+ 3. Kh5 Rxh3#"
  tags: [stalemate-trap]
- fen: 8/p7/p6K/P4k1P/1p6/4r2b/8/8 b - - 0 34
  numOfMoves: 3
  solution: "1... Kf6 2. Kh7 Re8 3. Kh6 Rh8#"
  tags: [quiet-key, stalemate-trap, zugzwang]
- fen: 8/8/8/PpR4P/5p1k/5P2/7K/8 w - - 0 45
  numOfMoves: 3
  solution: "1. h6 b4 2. h7 b3 3. h8=Q#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/2p4p/6p1/p3k1P1/7K/1p1r4/8/8 b - - 29 57
  numOfMoves: 3
  solution: "1... b2 2. Kg4 b1=Q 3. Kh4 Qb4#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/P5P1/7k/4Q3/8/7r/5K2/8 w - - 15 74
  numOfMoves: 3
  solution: "1. g8=R Rf3+ 2. Kxf3 Kh7 3. Qg7#"
  tags: [promotion, under-promotion]
- fen: 3Q1nk1/5Rpp/8/P6B/4b3/4q3/K1p3PP/8 b - - 0 27
  numOfMoves: 3
  solution: "1... c1=N+ 2. Kb2 Qb3+ 3. Kxc1 Qc2#"
  tags: [promotion, under-promotion]
- fen: 8/K1k5/8/2B5/8/1r6/7p/8 b - - 5 77
  numOfMoves: 3
  solution: "1... h1=R 2. Ka8 Ra1+ 3. Ba7 Rb8#"
  tags: [promotion, under-promotion]
- fen: 8/6k1/8/4bB1p/7B/7K/r3ppp1/8 b - - 7 62
  numOfMoves: 3
  solution: "1... g1=N+ 2. Kg2 f1=Q+ 3. Kh1 Nf3#"
  tags: [promotion, under-promotion]
- fen: 3r1r1k/ppn2ppp/8/2PnK3/P1N1pPq1/1P2P3/R2Q2PP/5R2 b - f3 0 19
  numOfMoves: 3
  solution: "1... exf3 2. e4 Rde8+ 3. Kd6 Qe6#"
  tags: [en-passant]
- fen: 8/p1p1ppb1/k7/PpP2Pr1/Q1b3nR/2N5/6r1/1K6 w - b6 0 31
  numOfMoves: 3
  solution: "1. axb6+ Kb7 2. Qxa7+ Kc6 3. Qxc7#"
  tags: [en-passant]
- fen: r1q2r2/ppp3pp/4p3/1nbpPpB1/3n1Pk1/3Q3N/PPP3PP/R2R3K w - f6 0 15
  numOfMoves: 3
  solution: "1. exf6 gxf6 2. Nf2+ Kh5 3. Qxh7#"
  tags: [en-passant]
- fen: 2r2r2/2k1p1bp/1p4p1/pP1Q2B1/P1n1N1b1/3R4/5PPP/2R3K1 w - a6 0 26
  numOfMoves: 3
  solution: "1. bxa6 Bd7 2. Qxd7+ Kb8 3. Qb7#"
  tags: [en-passant]
- fen: r6r/5p1p/p2Q4/1p1P1kPP/1Pp1N3/8/PqP3P1/R3K2R w KQ - 3 21
  numOfMoves: 3
  solution: "1. O-O+ Kxe4 2. Rae1+ Kd4 3. Qe5#"
  tags: [castling]
- fen: r3k2r/2p3pp/1P6/p3P3/P1N3q1/1P6/5P1K/R6R b kq - 0 25
  numOfMoves: 3
  solution: "1... O-O 2. Ra2 Rf5 3. bxc7 Rh5#"
  tags: [quiet-key, castling]
- fen: 4k2r/8/2p5/2p4P/8/1Pbb2PR/8/2K5 b k - 0 37
  numOfMoves: 3
  solution: "1... O-O 2. Rh1 Ra8 3. Kd1 Ra1#"
  tags: [quiet-key, castling]
- fen: r6r/p2b1p2/4pnp1/1p5p/1BP1n3/1B1k1N2/PP3PPP/R3K2R w KQ - 0 17
  numOfMoves: 3
  solution: "1. O-O-O+ Ke2 2. Bc5 Nxc5 3. Rd2#"
  tags: [castling]
