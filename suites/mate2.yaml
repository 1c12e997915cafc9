# Proven mates in exactly 2, each with one key. Made by:
# kingfall generate --mate 2 --count 1000 --seed 1
tests:
- fen: 7k/6p1/8/1r3b2/2r2B1p/5P2/R5PP/7K b - - 0 39
  numOfMoves: 2
  solution: "1... Rb1+ 2. Bc1 Rbxc1#"
- fen: 3r4/1pk5/5N2/P1P1R1p1/P4p2/2P2b1r/5P1P/6K1 b - - 0 29
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 1r1r2k1/5ppp/Q7/7P/p1P5/N3p3/P3Bq2/2K1R3 b - - 2 25
  numOfMoves: 2
  solution: "1... Qxe1+ 2. Kc2 Qd2#"
- fen: 6kr/7p/2B3pQ/1Pn2p2/1b6/8/4K1PP/7R w - - 1 34
  numOfMoves: 2
  solution: "1. Bd5+ Ne6 2. Bxe6#"
- fen: 6k1/4Rppp/r1r2n2/4Q3/1Bb4q/P1P1R3/5PPP/6K1 w - - 3 24
  numOfMoves: 2
  solution: "1. Re8+ Nxe8 2. Qxe8#"
  tags: [sacrifice]
- fen: 5k2/3R4/8/3Q4/5q2/7p/7P/6K1 w - - 4 36
  numOfMoves: 2
  solution: "1. Qa8+ Qb8 2. Qxb8#"
- fen: 1r4k1/5ppp/8/p2BN1B1/6r1/8/7P/7K b - - 5 28
  numOfMoves: 2
  solution: "1... Rb1+ 2. Bc1 Rxc1#"
- fen: B5k1/6p1/8/p1p4Q/6r1/8/5PPP/5qNK w - - 1 37
  numOfMoves: 2
  solution: "1. Bd5+ Kf8 2. Qf7#"
- fen: 1k6/1p2n1p1/4r3/2Qn3p/P7/5R2/RP1Nq1PP/2B4K w - - 1 26
  numOfMoves: 2
  solution: "1. Rf8+ Nc8 2. Rxc8#"
- fen: 4r2k/5ppp/3q4/R1p5/3n2B1/1r6/3B2PP/4R2K w - - 2 27
  numOfMoves: 2
  solution: "1. Rxe8+ Qf8 2. Rxf8#"
- fen: 5rk1/p4ppp/1p6/2b1q3/P1P5/1R6/2Q2nPP/5RK1 b - - 1 21
  numOfMoves: 2
  solution: "1... Ng4+ 2. Kh1 Qxh2#"
- fen: r6k/2Q3pp/5p2/1R6/7B/3rb3/6PP/7K b - - 2 33
  numOfMoves: 2
  solution: "1... Rd1+ 2. Be1 Rxe1#"
- fen: 7k/4R2p/5P1p/3qN2B/p5P1/4K3/8/8 w - - 3 44
  numOfMoves: 2
  solution: "1. Re8+ Qg8 2. Nf7#"
- fen: 6k1/8/4R3/3QP1pp/6b1/8/P1r3PP/7K b - - 0 34
  numOfMoves: 2
  solution: "1... Rc1+ 2. Qd1 Rxd1#"
- fen: 3r1kr1/8/1p3q2/p3NB1Q/5P2/2P5/nP4PP/3RR1K1 w - - 1 25
  numOfMoves: 2
  solution: "1. Rxd8+ Qxd8 2. Qf7#"
- fen: 1k2r3/pppR4/4p3/2b3p1/1qBQ4/8/K5PP/7R w - - 2 28
  numOfMoves: 2
  solution: "1. Rd8+ Rxd8 2. Qxd8#"
- fen: r5k1/1q2pn1p/2p1Q2b/3pP1p1/N2P4/3R4/2P2PPP/7K b - - 0 26
  numOfMoves: 2
  solution: "1... Qb1+ 2. Rd1 Qxd1#"
- fen: 8/3k4/1Q6/1pr3r1/8/P3n3/7K/8 b - - 3 44
  numOfMoves: 2
  solution: "1... Rg2+ 2. Kh3 Rh5#"
- fen: 6k1/p4ppp/1p2r3/1R1R1nB1/6b1/2rB4/P1P2P1P/6K1 w - - 0 22
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 6k1/8/2r4p/7B/4Rp2/4n2P/6r1/7K b - - 0 43
  numOfMoves: 2
  solution: "1... Rc1+ 2. Bd1 Rxd1#"
- fen: 7k/3rR1pp/8/8/1R1r4/8/1Q5K/5q2 w - - 2 50
  numOfMoves: 2
  solution: "1. Re8+ Qf8 2. Rxf8#"
- fen: 1R6/4N3/4r3/k7/2q5/8/3K4/8 b - - 3 64
  numOfMoves: 2
  solution: "1... Re2+ 2. Kd1 Qc2#"
- fen: 3r3k/5ppp/1pp2N2/8/4PP2/2B5/1n4PP/7K b - - 2 29
  numOfMoves: 2
  solution: "1... Rd1+ 2. Be1 Rxe1#"
- fen: 2r3k1/4Qb2/6p1/5p1p/8/8/5PPP/q2R2K1 b - - 1 30
  numOfMoves: 2
  solution: "1... Qxd1+ 2. Qe1 Qxe1#"
- fen: 3r3k/p3Qppp/7n/1p6/4NR2/7P/4q2P/7K b - - 1 23
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rf1 Qxf1#"
- fen: 3r3k/3n2pp/p4p2/1p1N4/1P1P1P1q/P3PR2/6PP/2B4K b - - 0 25
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rf1 Qxf1#"
- fen: 3Q1rk1/5ppp/1p6/pPp1R3/P1P5/8/5qPP/3R3K w - - 1 29
  numOfMoves: 2
  solution: "1. Qxf8+ Kxf8 2. Rd8#"
  tags: [sacrifice]
- fen: r1k2br1/p1p1p1pp/1p6/1B3p2/8/4B3/PPP2PPP/2KR3R w - - 6 15
  numOfMoves: 2
  solution: "1. Ba6+ Kb8 2. Rd8#"
- fen: 7k/2R3bp/3Q4/PP4p1/2Np1rb1/8/5rPP/4R2K b - - 6 33
  numOfMoves: 2
  solution: "1... Rf1+ 2. Rxf1 Rxf1#"
- fen: 4B1k1/ppp1Rp2/8/7p/3r4/1P3P2/P1b3PP/7K b - - 3 22
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 6k1/4Qbpp/1p6/p7/P2n1B2/3q4/1P3PPP/5RK1 w - - 0 26
  numOfMoves: 2
  solution: "1. Qd8+ Be8 2. Qxe8#"
- fen: 4k2r/5ppp/1B1R4/8/1Pp5/8/2r2PPP/6K1 b k - 0 21
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: 8/8/8/4R1r1/3k2n1/6b1/6P1/7K b - - 0 60
  numOfMoves: 2
  solution: "1... Rxe5 2. Kg1 Re1#"
- fen: 2r1r1k1/5ppp/q7/p3Q3/8/1PN5/1P3PPP/R3R2K w - - 1 23
  numOfMoves: 2
  solution: "1. Qxe8+ Rxe8 2. Rxe8#"
- fen: 4k3/1r4p1/R3B3/p1B1PP1p/P3b2P/1P6/8/2b1K3 w - - 1 38
  numOfMoves: 2
  solution: "1. Ra8+ Rb8 2. Rxb8#"
- fen: 1r5k/p4Qpp/8/P7/4r3/4q3/5R1P/6K1 b - - 0 27
  numOfMoves: 2
  solution: "1... Rb1+ 2. Kg2 Rg4#"
- fen: 6k1/4r1pp/3RP1p1/8/1P1B1PP1/r7/8/2K5 w - - 1 37
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 4R3/8/7K/5k1P/3Q4/6q1/8/8 w - - 12 67
  numOfMoves: 2
  solution: "1. Qe4+ Kf6 2. Qe6#"
- fen: 5k2/1P6/3P2r1/4B2R/P6K/8/8/5q2 b - - 0 57
  numOfMoves: 2
  solution: "1... Qh1+ 2. Bh2 Qxh2#"
- fen: r2qr2k/1pp2ppp/p1n5/3n1Q2/1b1PR3/3B4/PPP2PPP/R6K w - - 2 16
  numOfMoves: 2
  solution: "1. Rxe8+ Qxe8 2. Qxh7#"
- fen: 7k/4R1pp/8/6P1/2P5/Qr3q2/7P/R5K1 w - - 0 32
  numOfMoves: 2
  solution: "1. Re8+ Qf8 2. Qxf8#"
- fen: 1r5k/r3B1pp/1p4b1/pP2RN1q/P1R5/8/6PP/7K b - - 0 32
  numOfMoves: 2
  solution: "1... Qd1+ 2. Re1 Qxe1#"
- fen: r6k/6pp/1R2Qp1q/p1p4n/P1P5/1P2R3/5PPP/6K1 w - - 1 32
  numOfMoves: 2
  solution: "1. Qe8+ Rxe8 2. Rxe8#"
  tags: [sacrifice]
- fen: 1r5k/1pp2ppp/5p2/2B5/1PP1Q3/7q/P4P1b/4R2K w - - 5 22
  numOfMoves: 2
  solution: "1. Qe8+ Rxe8 2. Rxe8#"
  tags: [sacrifice]
- fen: r3r1k1/2n2ppp/1pp5/2b1p2n/P1N1P1bq/1P1B4/2PB1PP1/R1Q2RK1 b - - 0 19
  numOfMoves: 2
  solution: "1... Ng3 2. Nxb6 Qh1#"
  tags: [quiet-key]
- fen: 8/8/8/7p/7P/4k1P1/2qR4/4K3 b - - 3 47
  numOfMoves: 2
  solution: "1... Qxd2+ 2. Kf1 Qf2#"
- fen: 7k/6pp/1r6/RN6/8/1P2qP2/2P3PP/3Qb2K w - - 2 36
  numOfMoves: 2
  solution: "1. Qd8+ Qe8 2. Qxe8#"
- fen: r6k/ppp2ppp/8/5b2/1BN4q/1RPr4/P3Q1PP/4R1K1 w - - 0 21
  numOfMoves: 2
  solution: "1. Qe8+ Rxe8 2. Rxe8#"
  tags: [sacrifice]
- fen: r6k/5ppp/3Q1p2/7P/2p2B2/2P3PK/5r2/3R4 w - - 2 27
  numOfMoves: 2
  solution: "1. Qd8+ Rxd8 2. Rxd8#"
  tags: [sacrifice]
- fen: 7k/6pp/r7/b5B1/P7/8/5KPP/2R5 w - - 0 32
  numOfMoves: 2
  solution: "1. Rc8+ Bd8 2. Rxd8#"
- fen: 8/1R3pkp/4rnp1/Q7/2bP4/2P5/P1q5/K7 b - - 1 32
  numOfMoves: 2
  solution: "1... Re1+ 2. Rb1 Qxb1#"
- fen: 2k5/2NR4/1pN1P3/3R4/p3r3/4r3/1PP1b1P1/1K2b3 w - - 0 32
  numOfMoves: 2
  solution: "1. Na8 Rxe6 2. Rc7#"
  tags: [quiet-key]
- fen: r2r2k1/p2q2pN/2n3N1/1pb2p1Q/8/4P3/PPP2PPP/5RK1 w - - 3 19
  numOfMoves: 2
  solution: "1. Ng5 Bxe3 2. Qh7#"
  tags: [quiet-key]
- fen: 3kr3/1pp3p1/p2b4/5Q2/3q3p/4R3/PP3PPP/7K b - - 2 28
  numOfMoves: 2
  solution: "1... Qd1+ 2. Re1 Qxe1#"
- fen: r4rk1/pp2Qppp/1q6/2n5/b1PNn3/8/PP2N1PP/2K1RB1R b - - 3 19
  numOfMoves: 2
  solution: "1... Nd3+ 2. Kb1 Qxb2#"
- fen: 2kr1b1r/p3ppp1/4bn2/7p/QNP1p3/N7/PP1q1PPP/R4RK1 w - - 0 16
  numOfMoves: 2
  solution: "1. Qc6+ Kb8 2. Na6#"
- fen: q5k1/1p1Q1ppp/8/2p1bN1B/8/r4P2/6PP/3R3K w - - 1 28
  numOfMoves: 2
  solution: "1. Qd8+ Qxd8 2. Rxd8#"
- fen: 6k1/p4p1p/Pp5p/1R2R3/2pr2b1/3r4/5PPP/6K1 b - - 1 28
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 7k/5p1p/2R3p1/P4P2/6r1/7P/8/3r2BK b - - 0 32
  numOfMoves: 2
  solution: "1... Rdxg1+ 2. Kh2 R4g2#"
- fen: 1r5k/2q2p2/4pR1B/p1p5/P3RP2/1r6/6PP/7K b - - 0 31
  numOfMoves: 2
  solution: "1... Rb1+ 2. Re1 Rxe1#"
- fen: 2r1B2k/Bp4pp/3p4/5p2/1P1Qn3/8/P4PPP/6K1 b - - 0 21
  numOfMoves: 2
  solution: "1... Rc1+ 2. Qd1 Rxd1#"
- fen: 8/2R5/4k3/8/p1r5/1b1n4/1P6/K7 b - - 7 59
  numOfMoves: 2
  solution: "1... Rxc7 2. Kb1 Rc1#"
- fen: 2k5/1p4pp/8/Q7/2PnR1N1/8/2rr4/6K1 b - - 0 29
  numOfMoves: 2
  solution: "1... Rc1+ 2. Re1 Rxe1#"
- fen: 3r3k/4n1pp/8/pP3p2/2B1nq2/1P1Q1N2/2R3PP/7K w - - 0 38
  numOfMoves: 2
  solution: "1. Qxd8+ Ng8 2. Qxg8#"
- fen: 8/2B5/4k3/8/1p2qRK1/1P6/8/3r4 b - - 4 49
  numOfMoves: 2
  solution: "1... Rg1+ 2. Kh4 Qh1#"
- fen: 8/5R2/2k4r/8/P1P5/1P6/6PP/3rQ2K b - - 2 34
  numOfMoves: 2
  solution: "1... Rxe1+ 2. Rf1 Rxf1#"
- fen: 8/pp4pk/n7/2pp2B1/5P2/P4R2/6PP/2q1Q2K b - - 4 27
  numOfMoves: 2
  solution: "1... Qxe1+ 2. Rf1 Qxf1#"
- fen: 3R1Bk1/2p2p1p/p4p2/8/1P4b1/2P5/P3rPPP/R5K1 w - - 5 21
  numOfMoves: 2
  solution: "1. Bh6+ Re8 2. Rxe8#"
- fen: 5r1k/p1p2rpp/1p2Q3/4R3/8/6q1/6P1/1R5K b - - 5 32
  numOfMoves: 2
  solution: "1... Rf1+ 2. Rxf1 Rxf1#"
- fen: rq1k3r/ppp2p1p/6p1/4Q3/2P1N3/8/PP3PPP/4RRK1 w - - 1 15
  numOfMoves: 2
  solution: "1. Rd1+ Kc8 2. Qxh8#"
- fen: r3k3/ppp2pQ1/8/1P6/7q/3B4/P1PB1P1r/4K3 b q - 0 19
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kd1 Qxd2#"
- fen: 4R3/6k1/6p1/6Np/p1p2B1P/2Pr2P1/4K3/8 w - - 6 40
  numOfMoves: 2
  solution: "1. Be5+ Kh6 2. Rh8#"
- fen: 8/5k1p/3r4/p5Q1/8/4r3/3q2PP/1R4K1 b - - 2 34
  numOfMoves: 2
  solution: "1... Re1+ 2. Rxe1 Qxe1#"
- fen: 2kr4/B4R2/8/1P6/2B5/P1q5/K2n4/8 b - - 0 38
  numOfMoves: 2
  solution: "1... Qc2+ 2. Ka1 Qb1#"
- fen: 1r6/4p3/4k2p/5pp1/3R3n/8/6PP/7K b - - 0 40
  numOfMoves: 2
  solution: "1... Rb1+ 2. Rd1 Rxd1#"
- fen: 2k5/pp3rp1/2p1R2p/3pQn2/N6q/1P1B4/2P4B/7K w - - 2 27
  numOfMoves: 2
  solution: "1. Qb8+ Kd7 2. Qe8#"
- fen: 7k/2R3pp/8/2p2P2/1P2q3/r3bN2/7P/1R5K w - - 0 35
  numOfMoves: 2
  solution: "1. Rc8+ Qe8 2. Rxe8#"
- fen: 7Q/1p1k1p2/4p3/4P1pp/8/1q6/1PR3PP/2K5 w - - 0 31
  numOfMoves: 2
  solution: "1. Qc8+ Ke7 2. Rc7#"
- fen: 4r2r/k1B5/2Q2pp1/2P5/7p/b7/6PP/3R3K w - - 1 34
  numOfMoves: 2
  solution: "1. Qb6+ Ka8 2. Qa6#"
- fen: 5rk1/8/2q5/R7/7Q/4P3/3R1PPP/7K b - - 0 39
  numOfMoves: 2
  solution: "1... Qc1+ 2. Rd1 Qxd1#"
- fen: 3k4/4rQ1p/3pp3/qp3b2/8/4RN2/6PP/2R4K w - - 2 24
  numOfMoves: 2
  solution: "1. Qf8+ Kd7 2. Qc8#"
- fen: 5Qnk/1R3ppp/3B4/8/2q3b1/8/r4PPP/R5K1 b - - 0 23
  numOfMoves: 2
  solution: "1... Rxa1+ 2. Rb1 Rxb1#"
- fen: 1k6/ppp4p/8/1RP1B1r1/5Rp1/2P2P2/2nr2BP/7K w - - 0 30
  numOfMoves: 2
  solution: "1. Rf8+ Rd8 2. Rxd8#"
- fen: 7k/6pp/1p3p2/p4N2/1nQ2PPP/q2r4/8/1R4K1 w - - 1 33
  numOfMoves: 2
  solution: "1. Qc8+ Rd8 2. Qxd8#"
- fen: k7/1p6/2p5/P1b5/1p2K1Q1/1q1BP2P/5PP1/8 b - - 0 34
  numOfMoves: 2
  solution: "1... Qd5+ 2. Kf4 Bd6#"
- fen: 6rk/5Rpp/8/p7/q7/2PBP3/r6P/1K4R1 b - - 1 33
  numOfMoves: 2
  solution: "1... Ra1+ 2. Kb2 Qa2#"
- fen: 4Qbk1/7p/5p2/p7/P4B1K/2Rp1q1P/8/8 b - - 4 35
  numOfMoves: 2
  solution: "1... Qxf4+ 2. Kh5 Qg5#"
- fen: 7k/2r5/4R1Qp/6b1/5r2/5P2/6PP/7K b - - 3 39
  numOfMoves: 2
  solution: "1... Rc1+ 2. Re1 Rxe1#"
- fen: 8/7k/8/6r1/4R3/P7/5r2/2K5 b - - 1 39
  numOfMoves: 2
  solution: "1... Rg1+ 2. Re1 Rxe1#"
- fen: 3k4/2p4p/7P/3P4/5p2/2b3q1/4RR2/r2B1K2 b - - 7 33
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Re1 Rxe1#"
- fen: 4k3/3R1pp1/rp6/p1p2B1q/P1P2R2/2B1P1P1/7P/4K3 w - - 8 36
  numOfMoves: 2
  solution: "1. Re4+ Kf8 2. Rd8#"
- fen: 7k/6pp/p4n2/1p3Q2/1P1Rp3/R7/2r2PPP/6K1 b - - 0 29
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: 6k1/r5p1/P6p/2p1PQ2/5p2/4q3/1PPB4/2K5 b - - 0 32
  numOfMoves: 2
  solution: "1... Qg1+ 2. Be1 Qxe1#"
- fen: 6k1/1p3ppp/4pn2/pP6/P1PR4/8/5PPb/R4K2 w - - 1 24
  numOfMoves: 2
  solution: "1. Rd8+ Ne8 2. Rxe8#"
- fen: 4N2k/p4p2/b4Nr1/3R4/7p/8/6PK/8 w - - 0 46
  numOfMoves: 2
  solution: "1. Rh5+ Rh6 2. Rxh6#"
- fen: 8/8/p4r2/1p2k2K/1P6/8/8/8 b - - 7 43
  numOfMoves: 2
  solution: "1... Kf4 2. Kh4 Rh6#"
  tags: [quiet-key, zugzwang]
- fen: k2r4/7R/5p1b/2P3p1/p5n1/5N2/P5PP/6K1 b - - 0 30
  numOfMoves: 2
  solution: "1... Rd1+ 2. Ne1 Rxe1#"
- fen: 3r2k1/2R4p/3q1p2/p2N4/2Br2n1/8/P1R2PPP/6K1 b - - 1 22
  numOfMoves: 2
  solution: "1... Rd1+ 2. Bf1 Qxh2#"
- fen: 6k1/6pp/2Q5/8/5R1q/2N5/1PPP2PP/2B4K b - - 0 27
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rf1 Qxf1#"
- fen: 1Q6/6k1/r4p1p/3R1BpP/2p5/8/2P1r3/2K5 w - - 0 43
  numOfMoves: 2
  solution: "1. Rd7+ Re7 2. Rxe7#"
- fen: 6k1/1R3ppp/8/4r3/P1p1n3/2P1r3/4N1PP/4R1K1 w - - 0 22
  numOfMoves: 2
  solution: "1. Rb8+ Re8 2. Rxe8#"
- fen: 2k1r3/RR6/8/1N6/7p/3p4/4r2P/7K w - - 1 41
  numOfMoves: 2
  solution: "1. Nd6+ Kd8 2. Ra8#"
- fen: 7k/4R3/p6B/1p3bp1/5b2/P4P2/2r3PP/7K b - - 4 30
  numOfMoves: 2
  solution: "1... Rc1+ 2. Re1 Rxe1#"
- fen: 2q4k/6p1/4r3/R1p2Q2/8/4r3/6PP/7K b - - 0 30
  numOfMoves: 2
  solution: "1... Re1+ 2. Qf1 Rxf1#"
- fen: 7k/6pp/4Q3/5N2/b1P2pq1/2Br4/1P4PP/4R2K w - - 3 32
  numOfMoves: 2
  solution: "1. Qe8+ Bxe8 2. Rxe8#"
  tags: [sacrifice]
- fen: 1r3rk1/5ppp/8/R4R2/3n4/8/6PP/7K b - - 0 29
  numOfMoves: 2
  solution: "1... Rb1+ 2. Rf1 Rxf1#"
- fen: 7k/2r3p1/q1b5/4bBBP/3R4/8/8/1K6 w - - 0 52
  numOfMoves: 2
  solution: "1. Rd8+ Be8 2. Rxe8#"
- fen: r5k1/ppp2rpp/8/3Q4/7q/2PP4/P1PN2PP/R1B3K1 b - - 0 18
  numOfMoves: 2
  solution: "1... Qe1+ 2. Nf1 Qxf1#"
- fen: 7k/6pp/1p3p2/p3r3/7P/3Rb1P1/7K/4r3 w - - 6 36
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 5k2/R5b1/p5p1/5p1p/1n3r2/1P6/6PR/6K1 b - - 1 40
  numOfMoves: 2
  solution: "1... Bd4+ 2. Kh1 Rf1#"
- fen: 7k/4b1pp/8/1r1B4/5P1P/1N4P1/8/2R2K2 w - - 5 30
  numOfMoves: 2
  solution: "1. Rc8+ Bd8 2. Rxd8#"
- fen: k3r3/2p5/2N4p/1Rq2r2/P3pp2/8/1R2N1PP/7K w - - 0 34
  numOfMoves: 2
  solution: "1. Rb8+ Rxb8 2. Rxb8#"
- fen: k4r2/1p2R3/1Q6/6pp/q1P5/8/5rPP/7K b - - 1 32
  numOfMoves: 2
  solution: "1... Qd1+ 2. Re1 Qxe1#"
- fen: 3R4/2P3n1/5k2/6p1/4q3/6PK/8/8 b - - 1 39
  numOfMoves: 2
  solution: "1... Qh1+ 2. Kg4 Qh5#"
- fen: 7k/2q3pp/5p2/1P1B4/2n5/7Q/RPn2PPP/6K1 w - - 1 26
  numOfMoves: 2
  solution: "1. Ra8+ Qc8 2. Qxc8#"
- fen: 6k1/2R1rppp/1p6/p4n2/4N2P/1P3PP1/P2K4/8 w - - 1 27
  numOfMoves: 2
  solution: "1. Rc8+ Re8 2. Rxe8#"
- fen: 2B3k1/5ppp/5n2/7r/8/8/PPP5/K2R1R2 w - - 0 31
  numOfMoves: 2
  solution: "1. Rd8+ Ne8 2. Rxe8#"
- fen: 1k3br1/ppp1p1p1/4Qn2/n3N2p/4bq2/N1P5/PP1r1PPP/3RR1K1 b - - 0 18
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: 7k/p6p/1bp1b1p1/1p1rPp2/1Qn2P1P/8/1P2N1P1/K4B1R w - - 1 28
  numOfMoves: 2
  solution: "1. Qf8+ Bg8 2. Qf6#"
- fen: 1rk5/2pbQr2/1p2p3/p3p3/P1P1Bn1R/8/1P1R1P2/5K2 w - - 2 25
  numOfMoves: 2
  solution: "1. Rh8+ Rf8 2. Qxd7#"
- fen: 6k1/4Bppp/p7/1p6/1P5P/2r2q2/PQ3P2/5RK1 b - - 1 24
  numOfMoves: 2
  solution: "1... Qg4+ 2. Kh1 Rh3#"
- fen: 5k2/1Q5R/8/p4p2/P1b2P1P/4q1P1/1PP5/3K4 b - - 0 30
  numOfMoves: 2
  solution: "1... Qe2+ 2. Kc1 Qe1#"
- fen: 3r2k1/1p3p2/5np1/pPP1Rb1p/5P2/P7/6PP/7K b - - 0 30
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 2r4k/7p/3p4/4bR2/4N3/8/6PP/7K b - - 0 40
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rf1 Rxf1#"
- fen: 6k1/5R2/7Q/1p2b2B/1nr2r2/8/6PP/7K b - - 1 35
  numOfMoves: 2
  solution: "1... Rc1+ 2. Bd1 Rxd1#"
- fen: 1Qb4k/6pp/3r1p2/r7/P2B1P2/R1P1p1P1/4qn1P/1R4K1 w - - 2 45
  numOfMoves: 2
  solution: "1. Qxc8+ Rd8 2. Qxd8#"
- fen: 5rk1/p4ppp/5n2/4Q3/1r5N/3p4/R4PPP/6K1 b - - 0 22
  numOfMoves: 2
  solution: "1... Rb1+ 2. Qe1 Rxe1#"
- fen: 8/7p/3R4/5pp1/p1P1k3/5r2/3R3P/7K w - - 2 37
  numOfMoves: 2
  solution: "1. Re6+ Kf4 2. Rd4#"
- fen: 1rr4k/3Q1R1p/4p3/pB6/P2b4/4q3/6PP/R6K w - - 1 29
  numOfMoves: 2
  solution: "1. Rxh7+ Kg8 2. Qf7#"
- fen: r3kb1r/pp1b2pp/6P1/2p3BQ/8/3B4/PqP2PPP/R4RK1 w kq - 0 15
  numOfMoves: 2
  solution: "1. gxh7+ g6 2. Qxg6#"
- fen: 2rq2k1/3b1ppp/1p1pr3/3N3Q/1P5R/8/6P1/5K2 w - - 1 27
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qh8#"
- fen: 7k/R5pp/1p6/4P1q1/1P2p3/8/2P2PPP/3R2K1 w - - 0 21
  numOfMoves: 2
  solution: "1. Ra8+ Qd8 2. Rdxd8#"
- fen: 6k1/5ppp/4p3/r7/3rb3/1p4NP/4RPP1/2R3K1 w - - 0 27
  numOfMoves: 2
  solution: "1. Rc8+ Rd8 2. Rxd8#"
- fen: 4kb1r/R3pppB/4q3/7Q/2pn4/2N2P2/P2r2PP/1R5K w k - 5 24
  numOfMoves: 2
  solution: "1. Rb8+ Qc8 2. Rxc8#"
- fen: r1bqk3/pp1n1p1p/7p/1BpN4/4P1r1/1P3N2/P1P2PPP/Q4RK1 w q - 3 12
  numOfMoves: 2
  solution: "1. Qh8+ Rg8 2. Qxg8#"
- fen: R7/1R4pp/4p3/4k1q1/7b/8/6PP/3n3K b - - 4 40
  numOfMoves: 2
  solution: "1... Nf2+ 2. Kg1 Qc1#"
- fen: 7k/1p4pp/2p1r3/p7/3RP3/1P6/P1P3PP/2R4K w - - 0 27
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 6k1/5pp1/3N4/r2n2b1/P7/1PpR1n2/R4P1r/5K2 b - - 1 26
  numOfMoves: 2
  solution: "1... Nf4 2. Rxf3 Rh1#"
  tags: [quiet-key]
- fen: 4rrk1/5ppp/1Q6/p5B1/q7/2P5/1P1R4/2K5 b - - 1 28
  numOfMoves: 2
  solution: "1... Re1+ 2. Rd1 Qxd1#"
- fen: 5rk1/ppp3pp/8/1B1pn3/P3prbb/1PN5/2PN2PP/5RKR b - - 2 19
  numOfMoves: 2
  solution: "1... Rxf1+ 2. Nxf1 Bf2#"
- fen: 6k1/1p2B1pp/5p2/RP6/2r3r1/4R3/7P/7K b - - 0 30
  numOfMoves: 2
  solution: "1... Rc1+ 2. Re1 Rxe1#"
- fen: 6k1/5ppp/2b5/p2R4/1p5P/2r5/6P1/3K4 w - - 3 30
  numOfMoves: 2
  solution: "1. Rd8+ Be8 2. Rxe8#"
- fen: r5k1/p1pn2pp/bp6/5r2/P2P1b1q/2N1BQ2/1P4P1/2R1R1K1 b - - 3 20
  numOfMoves: 2
  solution: "1... Qh2+ 2. Kf2 Bg3#"
- fen: 5k1r/3R2p1/R3B3/7p/7b/8/5rPP/6K1 w - - 4 32
  numOfMoves: 2
  solution: "1. Ra8+ Bd8 2. Raxd8#"
- fen: 8/5Rbk/5p2/5R2/7r/8/4p2r/6K1 b - - 1 41
  numOfMoves: 2
  solution: "1... e1=Q+ 2. Rf1 Qg3#"
  tags: [promotion]
- fen: 6rk/5Q1p/5p1B/p1p5/2Pp4/P7/4r2b/1R5K w - - 3 26
  numOfMoves: 2
  solution: "1. Qxf6+ Rg7 2. Qxg7#"
- fen: 2R5/2Q5/k7/4N3/8/4K2p/7P/3q2r1 w - - 11 53
  numOfMoves: 2
  solution: "1. Ra8+ Kb5 2. Qa5#"
- fen: 5k2/8/8/6QP/3q4/4p1P1/8/4K3 b - - 0 52
  numOfMoves: 2
  solution: "1... Qd2+ 2. Kf1 Qf2#"
- fen: 7k/2p5/1p4Q1/6p1/PP3b2/5Pn1/6P1/3rR1K1 b - - 3 34
  numOfMoves: 2
  solution: "1... Rxe1+ 2. Kf2 Rf1#"
- fen: 6k1/1p2q1pp/2pbr3/P1n2Q2/2R2P2/8/6PP/2R4K b - - 0 27
  numOfMoves: 2
  solution: "1... Re1+ 2. Rxe1 Qxe1#"
- fen: 8/8/8/2q5/Rp1k1b2/1P1B4/8/3K4 b - - 12 85
  numOfMoves: 2
  solution: "1... Kxd3 2. Rxb4 Qc1#"
- fen: 2k5/5R2/8/4r3/r2b1pp1/7R/7P/7K w - - 0 43
  numOfMoves: 2
  solution: "1. Rh8+ Re8 2. Rxe8#"
- fen: 1k6/2p5/8/Q3P1R1/2bb1r2/P7/1PP5/K7 b - - 5 35
  numOfMoves: 2
  solution: "1... Rf1+ 2. Qe1 Rxe1#"
- fen: 3r1k2/R4ppQ/2q1p3/4R1N1/2P5/8/2P2PbP/6K1 b - - 0 23
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: r1b1k2r/pp3ppp/8/8/PP4n1/2N5/2PKNqPb/R2Q1B1R b kq - 1 14
  numOfMoves: 2
  solution: "1... Qe3+ 2. Ke1 Bg3#"
- fen: 7k/8/7P/6p1/3q2b1/2Qp2P1/6K1/8 w - - 2 44
  numOfMoves: 2
  solution: "1. Qxd4+ Kh7 2. Qg7#"
- fen: 5k2/1R2R3/5P2/2r4p/3p4/8/6P1/6K1 w - - 0 40
  numOfMoves: 2
  solution: "1. Rb8+ Rc8 2. Rxc8#"
- fen: R7/2k5/5p1p/6p1/5nP1/1r3P2/5N1P/7K b - - 1 31
  numOfMoves: 2
  solution: "1... Rb1+ 2. Nd1 Rxd1#"
- fen: 7k/4Q1pp/2p5/3p4/5r1q/5B2/1r4PP/2R3K1 w - - 2 30
  numOfMoves: 2
  solution: "1. Qe8+ Rf8 2. Qxf8#"
- fen: k3q3/1pQ5/8/P7/8/8/4r1PP/2R3K1 b - - 1 31
  numOfMoves: 2
  solution: "1... Re1+ 2. Rxe1 Qxe1#"
- fen: 7k/7p/p7/4Np2/r7/5B2/4R1PP/7K b - - 1 38
  numOfMoves: 2
  solution: "1... Ra1+ 2. Re1 Rxe1#"
- fen: 4k3/p2r4/4N2r/1R6/1P6/8/5RPP/7K b - - 0 33
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rf1 Rxf1#"
- fen: 7k/5ppp/2r5/p2n1pB1/1br3n1/p6B/4R2P/R6K w - - 0 37
  numOfMoves: 2
  solution: "1. Re8+ Bf8 2. Rxf8#"
- fen: r4q1k/6pp/2p1Pb2/8/p3PP2/3Q2PP/Pr6/2KR3R b - - 0 24
  numOfMoves: 2
  solution: "1... Qc5+ 2. Qc3 Qxc3#"
- fen: 3r3k/p2N1Rpp/4p3/1pp5/4q3/1P5P/P5P1/5RK1 w - - 2 22
  numOfMoves: 2
  solution: "1. Rf8+ Rxf8 2. Rxf8#"
- fen: 8/6p1/3Q4/8/2p1k2r/2b2b2/R7/5K2 b - - 3 45
  numOfMoves: 2
  solution: "1... Rh1+ 2. Kf2 Be1#"
- fen: 1r5k/p1p3pp/8/1Bb2p2/P7/5P2/6PP/3rR2K b - - 1 24
  numOfMoves: 2
  solution: "1... Rxe1+ 2. Bf1 Rxf1#"
- fen: 7k/3Q2pp/q1pR4/4r3/1P3b2/2P5/P4PPP/5RK1 w - - 1 25
  numOfMoves: 2
  solution: "1. Qd8+ Re8 2. Qxe8#"
- fen: 7k/p4rpp/8/5p2/8/7q/4PK2/1R4Q1 w - - 2 35
  numOfMoves: 2
  solution: "1. Rb8+ Rf8 2. Rxf8#"
- fen: 7k/4RB1p/p2B4/1p6/2PP2rP/2K5/8/8 w - - 3 33
  numOfMoves: 2
  solution: "1. Be5+ Rg7 2. Re8#"
- fen: 2k2b1r/Bpp1p1pp/5p2/8/2R2Q2/8/2q2PPP/3r1RK1 b - - 0 22
  numOfMoves: 2
  solution: "1... Rxf1+ 2. Kxf1 Qd1#"
- fen: r2r2k1/ppp4p/8/2P2Q2/PP5P/4qPP1/1b2B3/4K2R b K - 0 20
  numOfMoves: 2
  solution: "1... Rd1+ 2. Kxd1 Qc1#"
  tags: [sacrifice]
- fen: 6k1/5ppp/2p1r3/p7/P1P2BP1/8/1P2BK1P/3R4 w - - 1 22
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 7k/1R1r3p/5Np1/3p4/2p1p3/2P2P2/3r1P1P/5RK1 w - - 1 25
  numOfMoves: 2
  solution: "1. Rxd7 exf3 2. Rxh7#"
- fen: 8/8/8/5k2/4qp2/6Q1/5b1K/8 b - - 0 53
  numOfMoves: 2
  solution: "1... fxg3+ 2. Kh3 Qh1#"
- fen: 7k/6pp/1p1b4/p1r2n2/P3QP2/1PPR2Pq/4B2P/3R3K w - - 4 31
  numOfMoves: 2
  solution: "1. Qe8+ Bf8 2. Qxf8#"
- fen: 5k2/8/4KB1P/p2p4/P1p3p1/8/8/8 w - - 0 59
  numOfMoves: 2
  solution: "1. h7 Ke8 2. h8=Q#"
  tags: [quiet-key]
- fen: 6k1/4Q2p/4P3/2p5/5rp1/P7/1PKR4/4q3 w - - 2 30
  numOfMoves: 2
  solution: "1. Rd8+ Rf8 2. Qxf8#"
- fen: 4r1k1/3Q1ppp/p7/8/8/2Rb4/4qPPP/R5K1 b - - 2 29
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 5qk1/pp4p1/8/7Q/1P2R3/8/2r3PP/6K1 b - - 0 27
  numOfMoves: 2
  solution: "1... Qf2+ 2. Kh1 Qf1#"
- fen: 7k/6pp/1r6/1P3r2/P3R3/2P4P/3Bn2P/7K w - - 0 41
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 3r2k1/2q2ppp/8/p2R4/P2R4/8/1PP2P2/2K5 w - - 4 26
  numOfMoves: 2
  solution: "1. Rxd8+ Qxd8 2. Rxd8#"
- fen: 8/2p4R/3p1kp1/1P1R4/8/1r6/5PPP/6K1 b - - 0 30
  numOfMoves: 2
  solution: "1... Rb1+ 2. Rd1 Rxd1#"
- fen: 4R3/Q7/p2k1p2/3q1p1r/8/3b1P2/7P/7K b - - 4 38
  numOfMoves: 2
  solution: "1... Qxf3+ 2. Kg1 Qf1#"
- fen: 7k/6pp/p2B1p2/1p1N4/1P2rP1P/6P1/P1R1bK2/8 w - - 2 32
  numOfMoves: 2
  solution: "1. Rc8+ Re8 2. Rxe8#"
- fen: 2k5/1pP3b1/p4r2/6Np/1Pr2n1B/P7/R3n1PP/7K b - - 2 30
  numOfMoves: 2
  solution: "1... Rc1+ 2. Be1 Rxe1#"
- fen: 7k/4R1pp/2p1B3/4P3/q4r2/r7/N1P2RPP/7K w - - 0 32
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rfxf8#"
- fen: 7k/6pp/5p2/5P2/r3P1NP/3q1BPQ/8/2K1R3 b - - 1 37
  numOfMoves: 2
  solution: "1... Rb4 2. Nxf6 Rb1#"
  tags: [quiet-key]
- fen: 4r1k1/3r3p/5p2/1R3N2/2P1n3/1Rb2N2/P4nPP/6K1 b - - 3 28
  numOfMoves: 2
  solution: "1... Rd1+ 2. Ne1 Rxe1#"
- fen: k7/8/p3n3/2pR4/P4b1P/8/1r2r3/K4R2 b - - 1 37
  numOfMoves: 2
  solution: "1... Ra2+ 2. Kb1 Reb2#"
- fen: 7k/ppp3pp/8/1n1r4/1P6/8/P4rPP/4R1K1 w - - 0 26
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 7k/2p3pp/1p2B3/p2R2nb/P4P2/2P4P/2P3K1/8 w - - 0 34
  numOfMoves: 2
  solution: "1. Rd8+ Be8 2. Rxe8#"
- fen: 7Q/5k2/8/3p2P1/8/p7/3nq3/2K5 b - - 3 39
  numOfMoves: 2
  solution: "1... Nb3+ 2. Kb1 a2#"
- fen: r2r3k/pp2N1pp/4R3/2Q5/2Pp2n1/8/Pq4PP/R6K b - - 1 21
  numOfMoves: 2
  solution: "1... Qxa1+ 2. Re1 Qxe1#"
- fen: 6k1/5ppp/2r5/Rp1pnN2/6n1/2P1P3/1PQB1PPq/5K2 w - - 1 24
  numOfMoves: 2
  solution: "1. Ra8+ Rc8 2. Rxc8#"
- fen: 1R5r/4Nk2/4p3/5pQ1/3p1B2/8/q1rP1PPP/6K1 w - - 4 32
  numOfMoves: 2
  solution: "1. Qg6+ Kxe7 2. Qg7#"
- fen: 1r1q1r1k/6pp/8/1b6/8/1Q6/PPP2P1n/R2RK3 b - - 1 24
  numOfMoves: 2
  solution: "1... Re8+ 2. Qe3 Nf3#"
- fen: 1r4k1/2Q3pp/4p3/8/1P2P3/2N1q3/P1P3P1/5K2 b - - 0 24
  numOfMoves: 2
  solution: "1... Rf8+ 2. Qf7+ Rxf7#"
- fen: 2k2r2/1p5p/3R2p1/p5R1/P1P2n2/1P2b3/5r1P/7K b - - 1 27
  numOfMoves: 2
  solution: "1... Rf1+ 2. Rg1 Rxg1#"
- fen: 8/k1p3Bp/4p3/1R3p2/r4P2/2P3P1/3r3P/7K b - - 0 31
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rb1 Rxb1#"
- fen: 1r4k1/R4ppp/4bb2/8/8/5B2/2P2PPP/7K b - - 0 22
  numOfMoves: 2
  solution: "1... Rb1+ 2. Bd1 Rxd1#"
- fen: 3r3k/3N2pp/3R4/2P2pB1/3Rr3/8/4qPPP/Q5K1 b - - 3 44
  numOfMoves: 2
  solution: "1... Qe1+ 2. Qxe1 Rxe1#"
- fen: 3k1b1r/1R2p1p1/2Q1bp2/5n1p/P6B/8/4q1PP/7K w - - 1 26
  numOfMoves: 2
  solution: "1. Rb8+ Bc8 2. Qxc8#"
- fen: 7k/3R1Bpp/8/2P3B1/8/7P/4rPP1/4n1K1 w - - 3 31
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 7k/8/p3RP1b/8/P1P3pp/1P6/3r1PPP/6K1 b - - 0 29
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 3r3k/ppp4p/4bp1N/4p3/3n3P/4Q3/qPP2PP1/2KRR3 b - - 2 17
  numOfMoves: 2
  solution: "1... Ne2+ 2. Rxe2 Qa1#"
  tags: [sacrifice]
- fen: 5r1k/1p3B1p/2p3p1/4Nb2/1r6/2R5/6PP/7K b - - 1 27
  numOfMoves: 2
  solution: "1... Rb1+ 2. Rc1 Rxc1#"
- fen: 6k1/5R2/4P1p1/p5N1/P7/1pK5/8/3b4 w - - 1 43
  numOfMoves: 2
  solution: "1. e7 Kh8 2. e8=Q#"
  tags: [quiet-key]
- fen: 1k1r4/1pp4p/2n5/1B3pp1/RP4n1/8/R5PP/7K b - - 3 30
  numOfMoves: 2
  solution: "1... Rd1+ 2. Bf1 Rxf1#"
- fen: 8/6kp/4R3/8/5b2/3r4/PP3PPn/7K b - - 3 26
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 3r1qk1/8/R7/Ppp1Qb1p/5B2/1P6/5bPP/7K b - - 0 30
  numOfMoves: 2
  solution: "1... Rd1+ 2. Qe1 Rxe1#"
- fen: 7k/1p3Qpp/p3n3/3r4/4n3/1q6/6PP/2R4K w - - 3 27
  numOfMoves: 2
  solution: "1. Qe8+ Nf8 2. Qxf8#"
- fen: 3k1r2/2r2p1Q/R3bN2/8/4R3/8/6PP/7K b - - 2 32
  numOfMoves: 2
  solution: "1... Rc1+ 2. Re1 Rxe1#"
- fen: 1r5k/6pp/1b2Q3/5p2/3r1q2/1P1B4/P1P5/1K2R3 w - - 0 27
  numOfMoves: 2
  solution: "1. Qe8+ Rxe8 2. Rxe8#"
  tags: [sacrifice]
- fen: 6k1/p4pp1/8/3Q4/b2p2q1/8/3K3R/8 w - - 1 39
  numOfMoves: 2
  solution: "1. Qd8+ Be8 2. Qxe8#"
- fen: 8/5p2/5k2/2p1R3/1p6/1b6/3r2PP/7K b - - 0 32
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 2k1b1Q1/1p6/p6B/4Np1p/1P3n2/P7/5qPP/3R3K w - - 5 34
  numOfMoves: 2
  solution: "1. Qxe8+ Kc7 2. Qd8#"
- fen: 7k/R7/6p1/4R2p/P7/2P5/7K/5r2 w - - 1 37
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 1k2r3/p1p3p1/2p1B3/4R2b/7p/7P/PPP3r1/RK6 b - - 2 24
  numOfMoves: 2
  solution: "1... Rg1+ 2. Re1 Rxe1#"
- fen: 4r2k/7p/8/2Q5/P7/5r2/4q2P/1R4KR b - - 1 30
  numOfMoves: 2
  solution: "1... Rg8+ 2. Qg5 Qf2#"
- fen: 6Q1/8/1pk5/p4p2/P3nq2/2p5/4K3/8 b - - 0 49
  numOfMoves: 2
  solution: "1... Qd2+ 2. Kf1 Qf2#"
- fen: 6k1/1p3ppp/8/Q3N1B1/P1P5/1P6/5qPK/3r4 w - - 0 28
  numOfMoves: 2
  solution: "1. Qa8+ Rd8 2. Qxd8#"
- fen: 1r4k1/5ppp/2Q5/p3p3/P3Nq2/2P5/3R2PP/6K1 b - - 0 28
  numOfMoves: 2
  solution: "1... Rb1+ 2. Rd1 Rxd1#"
- fen: 3r3k/6pp/p1p2p2/1pR1P3/1n6/2N2Q2/3q2PP/7K b - - 0 35
  numOfMoves: 2
  solution: "1... Qe1+ 2. Qf1 Qxf1#"
- fen: 5k2/2Q5/6r1/1B3pqp/1PN3n1/8/b3r1PP/3R3K b - - 2 28
  numOfMoves: 2
  solution: "1... Nf2+ 2. Kg1 Qxg2#"
- fen: 5r1k/R7/7p/4qnp1/8/3R1Q2/6PP/7K b - - 3 32
  numOfMoves: 2
  solution: "1... Qe1+ 2. Qf1 Qxf1#"
- fen: 5k2/8/5pp1/p7/3rR3/5P2/PP4PP/7K b - - 3 34
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 6kr/2pB2pp/8/p1B1N3/3RRP2/7P/bPP2q2/2K5 w - - 1 27
  numOfMoves: 2
  solution: "1. Be6+ Bxe6 2. Rd8#"
  tags: [sacrifice]
- fen: 4rk2/8/1R6/p7/2p4P/2P2qP1/2R2P2/6K1 b - - 0 31
  numOfMoves: 2
  solution: "1... Re1+ 2. Kh2 Qh1#"
- fen: 3r1r1k/pppq1p1p/2n2p2/8/2bP1QN1/2P5/PP3PPP/R3R1K1 w - - 2 19
  numOfMoves: 2
  solution: "1. Qxf6+ Kg8 2. Nh6#"
- fen: rq2r1k1/pp1R1ppp/5p2/2b4Q/8/2P1B3/PP3PPP/5RK1 w - - 0 19
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 3r3k/1Q3ppp/3b3n/2r5/Pp2PNbq/8/1R3RPP/7K b - - 0 27
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rf1 Rxf1#"
- fen: 3r3k/p3b1p1/6Qp/4PR2/1pp1b3/P7/1PPRn1PP/7K w - - 0 26
  numOfMoves: 2
  solution: "1. Rxd8+ Bxd8 2. Rf8#"
- fen: 7k/6pp/2b1N3/3pP3/3P3P/5BP1/3q1P1K/1R6 w - - 3 39
  numOfMoves: 2
  solution: "1. Rb8+ Be8 2. Rxe8#"
- fen: 6k1/1p3ppp/p7/P7/1PRPrb2/8/3Pb1PP/2B2R1K w - - 1 28
  numOfMoves: 2
  solution: "1. Rc8+ Re8 2. Rxe8#"
- fen: 5k2/8/4Q3/2b2K2/8/8/8/8 w - - 17 71
  numOfMoves: 2
  solution: "1. Kg6 Bb6 2. Qf7#"
  tags: [quiet-key]
- fen: B3kr2/2p3Qp/1p6/1nb1pp2/8/2PP3q/PP2PP1P/R4RK1 w - - 1 18
  numOfMoves: 2
  solution: "1. Bc6+ Kd8 2. Qd7#"
- fen: 4Q3/7p/5k2/8/6rP/5qP1/4R3/6K1 b - - 2 50
  numOfMoves: 2
  solution: "1... Qxg3+ 2. Kf1 Qg1#"
- fen: 3r2k1/pp2bppp/8/2P1n3/1P6/3rB3/P4PPP/R2R3K b - - 4 19
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Rxd1 Rxd1#"
- fen: 7k/6pp/1p1N4/p3r1B1/2R5/5P2/Pb4PP/6K1 w - - 4 28
  numOfMoves: 2
  solution: "1. Rc8+ Re8 2. Rxe8#"
- fen: 2r3k1/3R3p/b7/P4p2/PP1R4/8/3Br1PP/7K b - - 4 34
  numOfMoves: 2
  solution: "1... Rc1+ 2. Bxc1 Re1#"
  tags: [sacrifice]
- fen: 2rk4/8/8/1bq2p1Q/5P2/8/6PP/7K b - - 0 49
  numOfMoves: 2
  solution: "1... Qc1+ 2. Qd1+ Qxd1#"
- fen: r3r1k1/ppp2ppp/5n2/3n1b2/q2B1N1P/P7/1PPQ2P1/2K2BR1 b - - 2 19
  numOfMoves: 2
  solution: "1... Re1+ 2. Qxe1 Qxc2#"
  tags: [sacrifice]
- fen: 6k1/3Q1ppp/8/2r3q1/8/1P2r3/P4RPP/R5K1 w - - 1 23
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qf8#"
- fen: 5b1r/3k1Bpp/1Q6/1Np2n2/8/8/PP3P1q/R3KR2 w Q - 1 21
  numOfMoves: 2
  solution: "1. Qe6+ Kd8 2. Qe8#"
- fen: 8/6kp/6R1/3PqB2/6PP/8/5r2/7K b - - 3 53
  numOfMoves: 2
  solution: "1... hxg6 2. Bxg6 Qe1#"
- fen: 7k/1p4pp/4r3/1p3b2/1P1B1P1P/2P5/R5P1/3R2K1 w - - 1 27
  numOfMoves: 2
  solution: "1. Ra8+ Re8 2. Rxe8#"
- fen: 2k5/1qB1R1r1/1p5b/pPpr3p/5Q2/6P1/1PP4P/1K6 w - - 1 32
  numOfMoves: 2
  solution: "1. Qf8+ Rd8 2. Qxd8#"
- fen: 2kr1br1/p3p1p1/2P5/NB3RNp/1P1q1B2/P7/6PP/3R3K b - - 0 24
  numOfMoves: 2
  solution: "1... Qxd1+ 2. Bf1 Qxf1#"
- fen: 5k2/4p1p1/4Q2r/R6p/3r2nq/1P6/7P/R6K w - - 5 32
  numOfMoves: 2
  solution: "1. Ra8+ Rd8 2. Rxd8#"
- fen: 2k2r2/Bpp3pp/8/2N1r3/R2R4/8/6PP/4b1K1 b - - 0 28
  numOfMoves: 2
  solution: "1... Bf2+ 2. Kf1 Re1#"
- fen: 4r1k1/7R/5B1R/2p5/8/5n2/1P6/K7 w - - 2 58
  numOfMoves: 2
  solution: "1. Rg7+ Kf8 2. Rh8#"
- fen: 8/8/8/8/2R5/2QK4/k4q2/8 w - - 21 67
  numOfMoves: 2
  solution: "1. Ra4+ Kb1 2. Qa1#"
- fen: 3r3k/6pp/1Q1pr3/8/1P2b1nq/2P5/P4PPP/R2R2K1 b - - 3 24
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kf1 Bxg2#"
- fen: 6k1/7p/6p1/7q/2P1Q3/8/P4RPP/3rB2K w - - 2 27
  numOfMoves: 2
  solution: "1. Qe8+ Kg7 2. Qf8#"
- fen: 8/5k2/3R4/8/4r1P1/2r4P/5p2/7K b - - 0 61
  numOfMoves: 2
  solution: "1... f1=Q+ 2. Kh2 Rxh3#"
  tags: [promotion]
- fen: 4r2k/pBp2p1p/5p1B/2b5/3R1P2/8/q5PP/4R1K1 w - - 1 25
  numOfMoves: 2
  solution: "1. Rxe8+ Bf8 2. Rxf8#"
- fen: 7k/q1p3pB/8/1p3R1Q/p4r2/P1r5/1R4PP/7K b - - 1 32
  numOfMoves: 2
  solution: "1... Rc1+ 2. Qd1 Rxd1#"
- fen: 7k/4r1pp/8/P3Pp2/2RpbP2/2p3P1/6nP/7K w - - 0 35
  numOfMoves: 2
  solution: "1. Rc8+ Re8 2. Rxe8#"
- fen: 2k2r2/p1p1R3/2p5/4p3/N2q4/1P6/6RP/7K b - - 4 28
  numOfMoves: 2
  solution: "1... Rf1+ 2. Rg1 Qxg1#"
- fen: 8/8/3k3b/P4K1P/8/1R6/8/2q5 b - - 0 46
  numOfMoves: 2
  solution: "1... Qg5+ 2. Ke4 Qd5#"
- fen: 7k/2p3pp/p1p5/4r3/5n2/1P6/b1P3PP/3R3K w - - 0 26
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 7k/ppp3pp/8/P5p1/3rn1QP/1P6/3b1P2/R4K2 w - - 0 25
  numOfMoves: 2
  solution: "1. Qc8+ Rd8 2. Qxd8#"
- fen: 7k/1r2b1pp/4B3/2p2Q2/5P2/2q5/3R2PP/R6K w - - 0 31
  numOfMoves: 2
  solution: "1. Rd8+ Bxd8 2. Qf8#"
  tags: [sacrifice]
- fen: rr4k1/6pp/3R4/p2n2B1/8/8/5PPP/7K b - - 1 30
  numOfMoves: 2
  solution: "1... Rb1+ 2. Bc1 Rxc1#"
- fen: 8/6pk/8/4RR2/4r2p/1r6/4b1PP/7K b - - 3 29
  numOfMoves: 2
  solution: "1... Rb1+ 2. Rf1 Rxf1#"
- fen: 2rr3k/6pp/R5p1/Pp1B2b1/1P1Q4/8/5PPP/6K1 b - - 0 31
  numOfMoves: 2
  solution: "1... Rc1+ 2. Qd1 Rxd1#"
- fen: 3R1rk1/2B1n1bp/3N1pp1/8/2p1p1B1/Rb6/1r3PPP/6K1 b - - 1 23
  numOfMoves: 2
  solution: "1... Rb1+ 2. Bd1 Rxd1#"
- fen: 6k1/4Brpr/3RR2p/8/1PP5/6P1/P7/1K6 w - - 1 29
  numOfMoves: 2
  solution: "1. Rd8+ Rf8 2. Rxf8#"
- fen: 2kr1b1r/4p1pp/1qp5/p2p1bN1/Q7/8/PP1NRnPP/R1B3K1 b - - 1 18
  numOfMoves: 2
  solution: "1... Nh3+ 2. Kf1 Qg1#"
- fen: 2r4k/p6p/bp2Q3/3R2q1/P7/8/5P2/4K2R b K - 1 32
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Qa5#"
- fen: 1rb4k/1p1p3p/1Q4p1/5p2/p1B1n3/2P5/PP3PPP/4R1K1 w - - 0 21
  numOfMoves: 2
  solution: "1. Qd4+ Nf6 2. Qxf6#"
- fen: 6k1/2pbQppp/p2r4/4p3/2PbP3/8/P2N1q1P/3R3K w - - 4 23
  numOfMoves: 2
  solution: "1. Qd8+ Be8 2. Qxe8#"
- fen: 8/5Q1p/p4p1k/r2p1P2/8/4q2P/6P1/7K w - - 0 32
  numOfMoves: 2
  solution: "1. Qxf6+ Kh5 2. g4#"
- fen: 7k/6pp/4B3/p5N1/P1R5/3n2P1/5r2/K7 w - - 3 37
  numOfMoves: 2
  solution: "1. Rc8+ Rf8 2. Rxf8#"
- fen: k2Br3/p7/p1p3p1/2P1q3/8/5P2/3R2PP/3R3K b - - 3 29
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 4k3/2R5/8/7p/3r3P/8/6P1/4qBK1 b - - 0 35
  numOfMoves: 2
  solution: "1... Qe3+ 2. Kh1 Rxh4#"
- fen: r3r1k1/5ppp/2p2n2/ppb2q2/4N2Q/P2b2R1/1P5P/R1B4K b - - 2 25
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rg1 Qxg1#"
- fen: r1b4k/1p1pR1pp/p1p2q2/8/3Nn3/1P3Q2/P1P2PPK/R7 w - - 1 21
  numOfMoves: 2
  solution: "1. Re8+ Qf8 2. Qxf8#"
- fen: 2k5/8/2r3pr/3R4/1R6/6Pp/7P/7K b - - 1 41
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: 7k/5R1p/6p1/8/1N1rn3/8/4b1PP/R6K w - - 0 31
  numOfMoves: 2
  solution: "1. Ra8+ Rd8 2. Rxd8#"
- fen: r2q3k/pQ5p/2p2p2/8/N7/1P6/P1b1r1PP/R5K1 b - - 0 21
  numOfMoves: 2
  solution: "1... Qd4+ 2. Kf1 Qf2#"
- fen: 6k1/6pp/1p6/5BR1/Pppb3P/4r3/2P5/2K5 b - - 3 26
  numOfMoves: 2
  solution: "1... Re1+ 2. Kd2 Bc3#"
- fen: 8/6p1/rp6/4k2p/2P1b3/1R1n2P1/6PP/7K b - - 2 38
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rb1 Rxb1#"
- fen: 3r3k/5ppp/2b5/P1B5/2p2PP1/7P/4R3/3R2K1 w - - 2 33
  numOfMoves: 2
  solution: "1. Rxd8+ Be8 2. Rexe8#"
- fen: 2b4k/rp1n2pp/3P1p2/p7/P4B2/3r4/6PP/2R2R1K w - - 2 23
  numOfMoves: 2
  solution: "1. Rxc8+ Nf8 2. Rxf8#"
- fen: 7k/5Rpp/3B1p2/2R5/8/4r1P1/5K2/3q4 b - - 9 37
  numOfMoves: 2
  solution: "1... Qd2+ 2. Kf1 Re1#"
- fen: 1r5k/5R2/6p1/p1q1p1B1/PbQ5/8/2P3PP/R6K w - - 1 27
  numOfMoves: 2
  solution: "1. Qh4+ Kg8 2. Qh7#"
- fen: 6k1/p1p2Npp/1p6/b7/3P1nbq/1QP5/PP4PP/4rBK1 w - - 2 22
  numOfMoves: 2
  solution: "1. Nh6+ Kf8 2. Qf7#"
- fen: 7k/6pp/Q4p2/3N4/1PP4P/P5q1/4r3/3R3K w - - 0 29
  numOfMoves: 2
  solution: "1. Qc8+ Re8 2. Qxe8#"
- fen: 2Q1r2k/6pp/1p1q1p2/p4n2/P2b1P2/1P1P2P1/4B2P/2R1R2K b - - 0 26
  numOfMoves: 2
  solution: "1... Qd5+ 2. Bf3 Qxf3#"
- fen: 6k1/rp3ppp/8/p7/P5R1/4q3/1PP3PP/3R3K w - - 2 25
  numOfMoves: 2
  solution: "1. Rd8+ Qe8 2. Rxe8#"
- fen: 4r1k1/2R2Npp/8/pp1pBn2/3P1P2/1P6/4q1rP/2RQ3K b - - 0 25
  numOfMoves: 2
  solution: "1... Rxh2+ 2. Kg1 Qf2#"
- fen: 2k1r3/pp1r1p2/8/B4Npp/P3n3/1P2P3/6PP/3R2K1 b - - 1 28
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Be1 Rxe1#"
- fen: 4Rrk1/1Q4pp/8/p1pp4/P7/6q1/1RPK4/8 w - - 2 28
  numOfMoves: 2
  solution: "1. Qxd5+ Kh8 2. Rxf8#"
- fen: 7k/ppr2p1p/8/8/q5PP/7B/1K6/3R1R2 b - - 1 32
  numOfMoves: 2
  solution: "1... Rc2+ 2. Kb1 Qa2#"
- fen: 2R3rk/p4ppp/4p3/3p3P/1p6/4q3/1P6/K1R5 w - - 1 32
  numOfMoves: 2
  solution: "1. Rxg8+ Kxg8 2. Rc8#"
- fen: 1k6/pp4pp/8/5p2/r5b1/8/3R1PPP/6K1 b - - 0 32
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rd1 Rxd1#"
- fen: Bq2kb2/2p1p1p1/8/8/pn1P2p1/4B3/P1bQN2r/2K1R1R1 b - - 0 22
  numOfMoves: 2
  solution: "1... Nxa2+ 2. Kxc2 Qb3#"
- fen: r1n4k/3b3p/R4p1B/8/3q4/1p2R3/2P1QPPP/6K1 w - - 0 23
  numOfMoves: 2
  solution: "1. Re8+ Bxe8 2. Qxe8#"
  tags: [sacrifice]
- fen: 7k/p5pp/1p6/5pN1/1PN3n1/6P1/P3r3/3R2K1 w - - 10 35
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 6k1/2q2r1p/1p5B/p1p1Q3/2P1nP2/8/PP4PP/3R3K w - - 0 25
  numOfMoves: 2
  solution: "1. Qe8+ Rf8 2. Qxf8#"
- fen: 3r2k1/3n4/1r6/Q1p1bpNp/P1P3p1/3P4/5PPP/7K b - - 0 30
  numOfMoves: 2
  solution: "1... Rb1+ 2. Qe1 Rxe1#"
- fen: 3r1r1k/pp3ppp/2p2n2/7B/1qn1PNb1/2R3Q1/P4RPP/7K b - - 9 20
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rf1 Rxf1#"
- fen: 3r4/2b1nk2/8/6R1/2P5/1P6/4RPPP/6K1 b - - 4 35
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 1k3b2/ppp1p1p1/2n1B3/3R2Br/4p3/1P5p/P1P2PPP/3R2K1 w - - 0 20
  numOfMoves: 2
  solution: "1. Rd8+ Nxd8 2. Rxd8#"
  tags: [sacrifice]
- fen: 1r5k/3R2pp/8/5p2/3R4/2r5/7P/2b4K w - - 5 37
  numOfMoves: 2
  solution: "1. Rd8+ Rxd8 2. Rxd8#"
- fen: 1k1r3r/1pp1Q2p/4p3/BN2b3/8/P2B4/qPP2PPP/2KR3R b - - 0 20
  numOfMoves: 2
  solution: "1... Bf4+ 2. Rd2 Qa1#"
- fen: 6k1/2r2ppp/1N6/p3r3/P1P5/3R3P/7P/7K w - - 0 25
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 6k1/4Q2p/2R3p1/1P3p2/8/8/5PPP/r2R2K1 b - - 4 35
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Qe1 Rxe1#"
- fen: 8/1kn5/5Q2/p2q4/1p6/2P5/1P4PP/7K b - - 1 31
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qf1 Qxf1#"
- fen: k7/8/2P3p1/p5Pp/P1Q2P2/2P1r2b/4N2P/4n2K w - - 0 38
  numOfMoves: 2
  solution: "1. Qa6+ Kb8 2. Qb7#"
- fen: r7/p3N2k/8/1p4Q1/b7/8/q5PP/5RK1 w - - 2 30
  numOfMoves: 2
  solution: "1. Qg6+ Kh8 2. Qh6#"
- fen: 2Q2B1k/7p/5p2/6p1/8/2b3P1/4qPKP/8 w - - 6 34
  numOfMoves: 2
  solution: "1. Bh6+ Qe8 2. Qxe8#"
- fen: 1k1B4/4p1r1/7p/3b1pb1/8/8/7P/R5K1 b - - 5 34
  numOfMoves: 2
  solution: "1... Bh4+ 2. Kf1 Bc4#"
- fen: 4r2k/1p1r2pp/4Rp2/p2B1b2/Pb2NP2/1PN1R3/2P3PP/7K w - - 3 27
  numOfMoves: 2
  solution: "1. Rxe8+ Bf8 2. Rxf8#"
- fen: 2Q5/1r6/k7/1n2R3/8/8/3q2PP/7K b - - 2 43
  numOfMoves: 2
  solution: "1... Qd1+ 2. Re1 Qxe1#"
- fen: 7k/1pr3pp/p2Qn3/5p2/1P6/5B2/2r3PP/3R3K w - - 0 28
  numOfMoves: 2
  solution: "1. Qd8+ Nxd8 2. Rxd8#"
  tags: [sacrifice]
- fen: 1k6/p1p5/P1P5/1P1B2b1/4Rp2/7K/8/8 w - - 24 53
  numOfMoves: 2
  solution: "1. Re8+ Bd8 2. Rxd8#"
- fen: r3k1r1/pR3pb1/4p2p/6N1/6Q1/3n4/P4PPP/5RK1 w q - 0 23
  numOfMoves: 2
  solution: "1. Qa4+ Kd8 2. Qd7#"
- fen: 7k/5Rpp/8/8/2Q4P/q6n/4K3/8 w - - 3 36
  numOfMoves: 2
  solution: "1. Qc8+ Qf8 2. Qxf8#"
- fen: 7k/2p5/p7/1pB2n2/1P3p2/2P2q2/P1N2PRP/6K1 b - - 0 33
  numOfMoves: 2
  solution: "1... Qd1+ 2. Ne1 Qxe1#"
- fen: 1r3r1k/p1p3pp/p2bp3/P3NpB1/R1PPbP2/4R3/6PP/7K b - - 5 24
  numOfMoves: 2
  solution: "1... Rb1+ 2. Re1 Rxe1#"
- fen: 2k4r/8/6Q1/1pp4p/p4B1P/4K3/6P1/8 w - - 0 32
  numOfMoves: 2
  solution: "1. Qc6+ Kd8 2. Bg5#"
- fen: 1r4k1/1p3R1p/2n1B1pQ/p2pPp2/8/8/6PP/6qK w - - 0 27
  numOfMoves: 2
  solution: "1. Kxg1 Nxe5 2. Qg7#"
- fen: 8/8/4k2p/1R2B3/3P4/4q3/4b1P1/4K3 b - - 3 44
  numOfMoves: 2
  solution: "1... Bxb5+ 2. Kd1 Ba4#"
- fen: 7k/1p3ppp/8/p1p5/P1P1rN2/1b2P3/3R1PPP/7K w - - 0 24
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 7k/6pp/PR6/2P1r3/3n3P/5P2/6P1/7K w - - 1 39
  numOfMoves: 2
  solution: "1. Rb8+ Re8 2. Rxe8#"
- fen: 8/4B3/P5k1/2P2b2/1P3Kp1/6P1/7P/r7 b - - 0 45
  numOfMoves: 2
  solution: "1... Re1 2. Bd8 Re4#"
  tags: [quiet-key]
- fen: 2q1rk2/7R/p6p/4b3/8/4R3/5PPP/6K1 b - - 0 26
  numOfMoves: 2
  solution: "1... Qc1+ 2. Re1 Qxe1#"
- fen: 5rk1/4R1pp/4p3/R5n1/6n1/1P6/1PP2qPP/1Q5K b - - 0 25
  numOfMoves: 2
  solution: "1... Qf1+ 2. Qxf1 Rxf1#"
- fen: 6k1/5ppp/1p1R4/p7/P1r2P2/4r2b/1PP4P/3Rb2K w - - 0 25
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 3q3k/3bbB1p/5p1B/1rp1r3/5Q2/8/1R4PP/7K b - - 1 31
  numOfMoves: 2
  solution: "1... Re1+ 2. Qf1 Rxf1#"
- fen: k7/pp4bp/3Q4/5rp1/2rPp1q1/2P1R3/PP3PPP/R5K1 w - - 1 23
  numOfMoves: 2
  solution: "1. Qd8+ Rc8 2. Qxc8#"
- fen: 5rk1/p5pp/1p1Q4/4R1B1/nP4b1/6P1/5r1P/6K1 b - - 0 28
  numOfMoves: 2
  solution: "1... Rf1+ 2. Kg2 R8f2#"
- fen: 6k1/pR3ppp/3P4/nQ4B1/8/5N2/q3r1PP/7K w - - 4 23
  numOfMoves: 2
  solution: "1. Rb8+ Re8 2. Qxe8#"
- fen: 7k/1R4p1/1pr4p/5Q2/1B5q/P3r3/P5PP/7K w - - 0 27
  numOfMoves: 2
  solution: "1. Qf8+ Kh7 2. Qxg7#"
- fen: r3kb1r/p1p1qppp/1p2n3/3QN3/8/2N5/PPP2PPP/R4RK1 w kq - 0 14
  numOfMoves: 2
  solution: "1. Qc6+ Kd8 2. Qxa8#"
- fen: 3R4/5B1k/1p6/1P3PPP/r7/8/5K2/8 w - - 0 46
  numOfMoves: 2
  solution: "1. Bg6+ Kg7 2. f6#"
- fen: 6k1/1r4pp/p4q2/2Q3N1/8/3b4/P4PPP/R3R1K1 w - - 1 25
  numOfMoves: 2
  solution: "1. Re8+ Qf8 2. Qxf8#"
- fen: r4r1k/ppp2Rpp/8/8/4B3/8/1n4PP/5RK1 w - - 0 25
  numOfMoves: 2
  solution: "1. Rxf8+ Rxf8 2. Rxf8#"
- fen: 1r5k/3r1ppp/pq1B4/4Q3/4R3/8/PPP2PPP/3R2K1 w - - 0 25
  numOfMoves: 2
  solution: "1. Qe8+ Rxe8 2. Rxe8#"
  tags: [sacrifice]
- fen: 3RQbk1/q4p2/5p1p/1P6/8/8/5rPP/4R2K w - - 0 29
  numOfMoves: 2
  solution: "1. Qxf8+ Kh7 2. Qg8#"
- fen: r4q1k/pp4pB/8/2p3B1/2N5/P5Q1/5rPP/2R4K b - - 2 27
  numOfMoves: 2
  solution: "1... Rf1+ 2. Rxf1 Qxf1#"
- fen: r4k2/p4ppp/2R5/1pRBQ3/8/8/PP1r1PPP/6K1 b - - 3 23
  numOfMoves: 2
  solution: "1... Rd1+ 2. Qe1 Rxe1#"
- fen: r1bq2k1/pp4pp/2p5/2n5/Pr6/2Q2N2/4PPPP/4KB1R b K - 1 14
  numOfMoves: 2
  solution: "1... Rb1+ 2. Qc1 Rxc1#"
- fen: 2k4r/Bpp1bppp/8/8/2n5/2P2B2/PP3PPP/3R2K1 w - - 1 18
  numOfMoves: 2
  solution: "1. Bg4+ f5 2. Bxf5#"
- fen: k7/4Q3/pp4p1/2p1R2p/4NP2/4q3/1P6/7K w - - 0 30
  numOfMoves: 2
  solution: "1. Qe8+ Ka7 2. Re7#"
- fen: r3r1k1/ppp1bp1p/2n2p2/5Q2/3q4/1P1B4/P1PN1PPP/R4RK1 w - - 3 15
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qh8#"
- fen: 4r2k/p5pp/1p6/4q3/2b4b/P6Q/2P2PPP/3R3K b - - 1 24
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 5rk1/1p3ppp/2q1p3/p2pP3/P2Qn3/8/PR3PPP/2B3K1 b - - 0 21
  numOfMoves: 2
  solution: "1... Qxc1+ 2. Qd1 Qxd1#"
- fen: 2r5/p3k3/1pr5/5Q2/4pP2/8/4q1PP/1R4K1 b - - 0 33
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rxc1 Rxc1#"
- fen: 6k1/8/8/7R/1rb4p/3p4/3b2PP/6K1 b - - 2 52
  numOfMoves: 2
  solution: "1... Be3+ 2. Kf1 Rb1#"
- fen: 4r2k/p1p2p1p/2b3p1/1p3n2/1PP1Nb2/P2B4/2Q2PPq/3R1K2 b - - 0 23
  numOfMoves: 2
  solution: "1... Qh1+ 2. Ke2 Nd4#"
- fen: 6k1/6pp/2P5/4pQ2/p1b5/qrb4N/5RPP/7K w - - 0 30
  numOfMoves: 2
  solution: "1. Qc8+ Qf8 2. Qxf8#"
- fen: 3r2k1/1Q3ppp/B3r3/2p1Pn2/P4Pb1/2P1n3/1P1N1qPP/R1B4K b - - 0 20
  numOfMoves: 2
  solution: "1... Ng3+ 2. hxg3 Rh6#"
  tags: [sacrifice]
- fen: 8/8/8/8/4kp1P/4p1r1/4K3/8 b - - 3 63
  numOfMoves: 2
  solution: "1... Rg1 2. h5 f3#"
  tags: [quiet-key]
- fen: 8/6N1/5B2/8/2b4P/8/4q1k1/2K5 b - - 6 63
  numOfMoves: 2
  solution: "1... Bd3 2. Be7 Qc2#"
  tags: [quiet-key]
- fen: 7k/6pp/8/2R5/2Prp3/1r6/4BPPP/2R4K w - - 0 28
  numOfMoves: 2
  solution: "1. Rc8+ Rd8 2. Rxd8#"
- fen: 7k/2p2Rp1/2n1p3/p3P1N1/P4p2/1QPqbN2/6PP/7K b - - 10 34
  numOfMoves: 2
  solution: "1... Qf1+ 2. Ng1 Qxg1#"
- fen: 2r3k1/4Rppp/pQ6/6P1/5P2/8/1P6/1KBq4 b - - 4 30
  numOfMoves: 2
  solution: "1... Rxc1+ 2. Ka2 Qa4#"
- fen: r5k1/p1p2ppp/2prb3/4p1BQ/1n1qB3/7N/P4PPP/R3R1K1 w - - 4 16
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qh8#"
- fen: 6kr/p3Q1p1/8/2P1R3/7p/8/q4PPP/5RK1 w - - 1 24
  numOfMoves: 2
  solution: "1. Qe8+ Kh7 2. Rh5#"
- fen: 2r4k/pp2BBpp/4R3/1P1r4/2n5/8/6PP/7K b - - 2 27
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 2r4k/3r2pp/R3Bp2/2b5/5B2/4PN2/1P3PPP/6K1 b - - 0 27
  numOfMoves: 2
  solution: "1... Rd1+ 2. Ne1 Rxe1#"
- fen: 6k1/1B3ppp/R2rp3/2Np4/1P1Pnb2/8/2R4P/7K w - - 1 32
  numOfMoves: 2
  solution: "1. Ra8+ Rd8 2. Rxd8#"
- fen: 4r2k/4Bppp/8/4R2R/N7/3r1P2/6PP/7K b - - 2 30
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 7k/1p4pp/p1p1r3/6B1/8/3R4/PP4PP/5K2 w - - 1 26
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 7k/7p/3n4/B2q1p1r/8/3BR3/PPP3RP/7K w - - 1 30
  numOfMoves: 2
  solution: "1. Bc3+ Qd4 2. Bxd4#"
- fen: 1k6/8/7R/4Np1p/2R2n2/4b2p/6P1/7K b - - 1 39
  numOfMoves: 2
  solution: "1... hxg2+ 2. Kh2 g1=Q#"
- fen: 6k1/4B1pp/4b3/2R2p2/p3r3/3N4/4r1PP/7K b - - 3 34
  numOfMoves: 2
  solution: "1... Re1+ 2. Nxe1 Rxe1#"
  tags: [sacrifice]
- fen: r2k4/1qp1n3/1p5r/p3N1R1/P1P2B2/Q2B4/5K2/8 w - - 3 30
  numOfMoves: 2
  solution: "1. Rg8+ Nxg8 2. Qf8#"
  tags: [sacrifice]
- fen: 4RN1k/7p/b3B3/5p2/2p2P2/7P/5bP1/7K w - - 2 33
  numOfMoves: 2
  solution: "1. Re7 Be3 2. Rxh7#"
  tags: [quiet-key]
- fen: 8/2k5/2p5/5Q2/5P1P/6r1/PPPRq3/2K5 b - - 1 25
  numOfMoves: 2
  solution: "1... Rg1+ 2. Rd1 Qxd1#"
- fen: 2k3r1/4R3/5Q2/1p6/1P6/1b1q4/5PPP/6K1 w - - 7 30
  numOfMoves: 2
  solution: "1. Qc6+ Kb8 2. Qb7#"
- fen: 7k/6pp/2P5/4rP2/prP3PP/p7/P5K1/3R1R2 w - - 1 32
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 7k/5Qpp/p4n2/8/3p1q2/8/Pr4PP/2R1R2K w - - 0 28
  numOfMoves: 2
  solution: "1. Rc8+ Ne8 2. Rexe8#"
- fen: 7k/6pp/2R5/1R2P3/p7/P1r2r2/P4P1P/6K1 w - - 0 28
  numOfMoves: 2
  solution: "1. Rb8+ Rf8 2. Rxf8#"
- fen: 5k2/2R2p2/1p3P2/r7/4P3/3r4/7K/8 w - - 1 32
  numOfMoves: 2
  solution: "1. Rc8+ Rd8 2. Rxd8#"
- fen: 2B5/1p6/p2Q4/1k6/2pp1r2/P7/KP6/2q5 w - - 1 36
  numOfMoves: 2
  solution: "1. Bd7+ Ka5 2. Qb4#"
- fen: 7k/6pp/1RP2p2/p2B4/r3P1b1/8/6PP/3r2NK w - - 0 32
  numOfMoves: 2
  solution: "1. Rb8+ Bc8 2. Rxc8#"
- fen: 4kb1r/p1p1p1p1/np6/4N2p/3P4/5Q2/NPq5/R5K1 w k - 0 22
  numOfMoves: 2
  solution: "1. Qa8+ Nb8 2. Qxb8#"
- fen: 4k2r/1pBqp1b1/5p1p/Q7/6p1/1P6/P4PPP/6K1 b k - 0 22
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qe1 Qxe1#"
- fen: 8/3R2pp/1r2pk2/8/P6b/8/6PP/7K b - - 0 32
  numOfMoves: 2
  solution: "1... Rb1+ 2. Rd1 Rxd1#"
- fen: 3r3k/7p/p7/1pp5/1q1nRQ2/3B3P/P4P1P/4R2K w - - 2 30
  numOfMoves: 2
  solution: "1. Qf6+ Kg8 2. Rg1#"
- fen: 6k1/2R2ppp/1p6/p7/5r2/8/P2r1bPP/5R1K w - - 0 25
  numOfMoves: 2
  solution: "1. Rc8+ Rd8 2. Rxd8#"
- fen: 2k5/1pp5/8/6N1/8/2Nr2n1/PP3K2/2R4q b - - 5 31
  numOfMoves: 2
  solution: "1... Qh2+ 2. Ke1 Qg1#"
- fen: 6k1/Q1p3pp/8/1r6/7P/2q5/6P1/5RK1 w - - 1 27
  numOfMoves: 2
  solution: "1. Qa8+ Rb8 2. Qxb8#"
- fen: r3kb1r/pNp1pppp/8/8/2B1pPn1/5qP1/PPP4P/R1BNK1R1 w Qkq - 3 14
  numOfMoves: 2
  solution: "1. Bb5+ c6 2. Bxc6#"
- fen: 7k/q5pp/5r2/2p1Q2P/1p1p1B2/2p2PP1/5K2/1R6 w - - 3 40
  numOfMoves: 2
  solution: "1. Qe8+ Rf8 2. Qxf8#"
- fen: 6kr/1Q4pp/3r4/7n/8/P3P3/4bPPP/2R3K1 w - - 7 32
  numOfMoves: 2
  solution: "1. Rc8+ Rd8 2. Rxd8#"
- fen: 4Q3/6k1/7R/5p2/2pP4/2P2p2/3r2b1/6K1 w - - 1 51
  numOfMoves: 2
  solution: "1. Rg6+ Kh7 2. Qg8#"
- fen: 2r3k1/p1Q2ppp/8/8/3P2bq/2N5/PPP2PPP/4R1K1 w - - 1 20
  numOfMoves: 2
  solution: "1. Qxc8+ Bxc8 2. Re8#"
  tags: [sacrifice]
- fen: 6k1/5ppp/4pn2/p2p2N1/P2P4/4P3/PR2KPq1/8 w - - 0 27
  numOfMoves: 2
  solution: "1. Rb8+ Ne8 2. Rxe8#"
- fen: 7k/1p4pp/1B1R1p2/4r2R/r7/5P2/1P6/1K2b3 w - - 3 34
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 1k6/p1R5/2R1Nr2/8/P6p/1r5P/6P1/6K1 w - - 2 34
  numOfMoves: 2
  solution: "1. Rc8+ Kb7 2. Nc5#"
- fen: 2k5/1ppb4/8/3B2Q1/p2n4/8/1P5r/1K3R2 w - - 0 33
  numOfMoves: 2
  solution: "1. Qg8+ Be8 2. Qxe8#"
- fen: 1r5k/6pp/8/p4b2/1p1Qp3/3p4/P4BPP/2qB2K1 b - - 1 34
  numOfMoves: 2
  solution: "1... Qxd1+ 2. Be1 Qxe1#"
- fen: r4rk1/ppp2ppp/8/1B1P4/3Q2bq/2N5/PPP3Pb/4RR1K b - - 1 20
  numOfMoves: 2
  solution: "1... Bg3+ 2. Kg1 Qh2#"
- fen: 2k5/QR6/2pq4/5b2/1Pp1rr1p/8/P4PPP/2R4K w - - 3 32
  numOfMoves: 2
  solution: "1. Qa8+ Qb8 2. Qxb8#"
- fen: B5k1/5ppp/5bq1/p1Q5/8/8/PP4PP/R6K w - - 1 26
  numOfMoves: 2
  solution: "1. Qc8+ Bd8 2. Qxd8#"
- fen: 2r4k/1R4pp/p7/q5N1/5PbB/8/6PP/7K b - - 1 32
  numOfMoves: 2
  solution: "1... Rc1+ 2. Be1 Qxe1#"
- fen: 2r1q1k1/2BN2pp/1P6/RBPN1p2/4r1n1/1Q6/1P4PP/7K b - - 0 21
  numOfMoves: 2
  solution: "1... Re1+ 2. Bf1 Rxf1#"
- fen: 4k3/8/5R2/4K1p1/4P1P1/8/8/8 w - - 1 47
  numOfMoves: 2
  solution: "1. Kd6 Kd8 2. Rf8#"
  tags: [quiet-key, zugzwang]
- fen: 2k5/Bppqb3/8/pN2n1pr/P3N3/4R3/1PP2PPP/6K1 b - - 2 26
  numOfMoves: 2
  solution: "1... Qd1+ 2. Re1 Qxe1#"
- fen: 7k/6pp/3r1p2/p3p3/P3P2P/3B1NP1/2P3K1/1R6 w - - 3 30
  numOfMoves: 2
  solution: "1. Rb8+ Rd8 2. Rxd8#"
- fen: 6rk/pp2Q2p/2p1Npb1/2P5/q7/8/1P3PPP/3R1RK1 w - - 2 25
  numOfMoves: 2
  solution: "1. Qxf6+ Rg7 2. Qxg7#"
- fen: 7k/4R2p/8/6N1/2Nr4/RP6/5PPP/6K1 b - - 1 37
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 6k1/5ppp/8/2R5/1p6/7K/4r2P/8 w - - 3 33
  numOfMoves: 2
  solution: "1. Rc8+ Re8 2. Rxe8#"
- fen: 7k/p2Q1Bpp/1q5n/8/3r4/1P6/7r/2KR4 w - - 0 28
  numOfMoves: 2
  solution: "1. Qe8+ Ng8 2. Qxg8#"
- fen: 1r3r1k/5Rpp/8/pq1N1Q2/2p2R2/1P6/P1P3PP/6K1 w - - 0 24
  numOfMoves: 2
  solution: "1. Rxf8+ Rxf8 2. Qxf8#"
- fen: r4k1r/2p2p2/1p4p1/pQb1p1Bp/P1Nq4/1P6/2R1BRPP/6K1 b - - 0 20
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qg1#"
- fen: 6k1/5q1p/3P3Q/1p6/4P3/3r4/1P3P1P/4b1K1 b - - 0 24
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qf1#"
- fen: 8/8/R1N2k2/2r4p/5p2/1r6/5K2/8 b - - 5 52
  numOfMoves: 2
  solution: "1... Rc2+ 2. Kf1 Rb1#"
- fen: 4r1k1/4Rp1p/6p1/pP1Q4/2p5/8/2q2P1P/6K1 w - - 0 28
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qg7#"
- fen: 7r/5kpB/4R3/pppP3n/5b2/5P2/PPP3PP/6K1 w - - 1 25
  numOfMoves: 2
  solution: "1. Bg6+ Kf8 2. Re8#"
- fen: r5k1/p3Rppp/8/1p4B1/1P6/3Q1N2/q4nPP/4R1K1 w - - 0 21
  numOfMoves: 2
  solution: "1. Re8+ Rxe8 2. Rxe8#"
- fen: 6k1/1r1BQ1pp/3R4/4R1B1/2P3PP/5q2/1pK5/r7 b - - 2 33
  numOfMoves: 2
  solution: "1... b1=Q+ 2. Kd2 Qc1#"
  tags: [promotion]
- fen: 6k1/7p/2R3p1/p2r4/3Pq3/R3P3/5PPP/7K b - - 1 29
  numOfMoves: 2
  solution: "1... Qb1+ 2. Rc1 Qxc1#"
- fen: 2krr3/ppp5/3p3Q/3P2pP/PPP3P1/3bq3/1B1N4/2K4R b - - 2 27
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 6k1/5p2/3p1B2/1Rp2P2/2P5/rB4P1/8/7K w - - 0 33
  numOfMoves: 2
  solution: "1. Rb8+ Kh7 2. Rh8#"
- fen: 1r5k/3r2pp/1p6/p1p3BQ/Pb6/1P2RP2/2R3PP/7K b - - 2 36
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 7k/1R4pb/2q5/7Q/3P4/4B3/r4PPP/6K1 w - - 3 26
  numOfMoves: 2
  solution: "1. Rb8+ Qc8 2. Rxc8#"
- fen: 6k1/2RB1ppp/8/p7/1p1rr3/4N1P1/PP2b2P/2B3K1 w - - 6 29
  numOfMoves: 2
  solution: "1. Rc8+ Re8 2. Rxe8#"
- fen: R1q3k1/5ppp/8/2p5/2P4P/3r1NP1/1P6/5RK1 w - - 3 27
  numOfMoves: 2
  solution: "1. Rxc8+ Rd8 2. Rxd8#"
- fen: 4rr1k/6p1/q2b4/6N1/pppP1PP1/4R2P/PPP2Q2/K3R3 w - - 0 27
  numOfMoves: 2
  solution: "1. Qh4+ Kg8 2. Qh7#"
- fen: 2r3k1/4bppp/1p3n2/pN1qp1B1/Pnr1p2P/3p1PN1/3Q2P1/K4B1R b - - 0 21
  numOfMoves: 2
  solution: "1... Rc1+ 2. Qxc1 Qa2#"
- fen: 2N4k/p4bpp/8/2bq4/P4Q2/4P3/3r1PPP/2RR2K1 b - - 0 24
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Rxd1 Qxd1#"
- fen: 6k1/7p/5P2/7Q/4qb2/8/5PPP/3R2K1 w - - 2 40
  numOfMoves: 2
  solution: "1. Rd8+ Qe8 2. Qxe8#"
- fen: 5r1k/pR3ppp/3pp3/3p4/3P3P/4nNP1/q5r1/4QR1K b - - 1 24
  numOfMoves: 2
  solution: "1... Rh2+ 2. Nxh2 Qg2#"
  tags: [sacrifice]
- fen: 4kb2/2Q1pp2/6p1/8/P6p/2P4P/1q1r1P1P/R2R2K1 w - - 0 23
  numOfMoves: 2
  solution: "1. Qc8+ Rd8 2. Qxd8#"
- fen: 2krQb1r/R3p1pp/1p6/2p3q1/8/8/1P5P/4n2K w - - 3 26
  numOfMoves: 2
  solution: "1. Qc6+ Kb8 2. Qb7#"
- fen: 7k/p5p1/2Pb1p2/5Qn1/3P4/1r3P2/6KP/4r3 b - - 3 33
  numOfMoves: 2
  solution: "1... Rb2+ 2. Qc2 Rxc2#"
- fen: 8/8/7Q/5k2/8/3RK3/8/1q6 w - - 0 77
  numOfMoves: 2
  solution: "1. Rd5+ Kg4 2. Rg5#"
- fen: 1k6/1p3ppp/pQ6/2B5/4rbb1/2P5/PP2qPPP/1R5K b - - 2 24
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 1k1r4/2p3pp/1p6/4Rp2/8/8/P5PP/7K b - - 2 26
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 5rk1/3Q4/1p2R3/8/7r/8/4K3/8 w - - 0 47
  numOfMoves: 2
  solution: "1. Rg6+ Kh8 2. Qg7#"
- fen: 5r1k/p1Q3pp/1p6/8/5r2/2N5/1P4PP/4R2K b - - 0 25
  numOfMoves: 2
  solution: "1... Rf1+ 2. Rxf1 Rxf1#"
- fen: 8/4k3/2Qp3p/2p5/3q1P2/6P1/PPb1B3/K7 b - - 2 32
  numOfMoves: 2
  solution: "1... Qg1+ 2. Bf1 Qxf1#"
- fen: 7k/6pp/5p2/3p1P2/1q2n3/8/R5P1/K6Q w - - 0 37
  numOfMoves: 2
  solution: "1. Ra8+ Qb8 2. Rxb8#"
- fen: 4Q3/ppk2B1p/8/4p1q1/8/3br3/P3n2P/R4R1K b - - 1 29
  numOfMoves: 2
  solution: "1... Be4+ 2. Rf3 Bxf3#"
- fen: 2Qq2k1/rp1p1ppp/p3r3/8/3RPP2/2N3P1/PPP1N2R/1K6 w - - 1 20
  numOfMoves: 2
  solution: "1. Qxd8+ Re8 2. Qxe8#"
- fen: 6k1/2R5/5P2/2B3K1/6PP/8/6q1/8 w - - 1 59
  numOfMoves: 2
  solution: "1. f7+ Kg7 2. f8=Q#"
- fen: k7/1p3B1p/3r4/p1R4P/P3pp2/7q/6R1/6K1 b - - 0 39
  numOfMoves: 2
  solution: "1... Rd1+ 2. Kf2 Qe3#"
- fen: r1b4k/1ppp1Qpp/p7/6B1/4P3/q4N2/5PPP/5RK1 w - - 1 21
  numOfMoves: 2
  solution: "1. Qe8+ Qf8 2. Qxf8#"
- fen: 1rbr2k1/3n1ppp/1p6/pBbNp1NQ/3p4/8/PPPn1PPP/R2R3K w - - 0 16
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qh8#"
- fen: 7k/2p2Bpp/2R5/pp2p3/1b1rN3/4R3/PP3PPP/6K1 b - - 0 20
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 7k/5R1p/2Q2n2/4q1p1/2P1P1P1/1p2bP2/3r2BP/7K b - - 0 45
  numOfMoves: 2
  solution: "1... Qa1+ 2. Bf1 Qxf1#"
- fen: 7k/4r1pp/8/8/p2Q1B2/2P4q/P4P1P/6K1 w - - 2 33
  numOfMoves: 2
  solution: "1. Qd8+ Re8 2. Qxe8#"
- fen: 3B1kr1/p3R1p1/5p2/1r5p/2b5/P4P2/6PP/7K b - - 3 28
  numOfMoves: 2
  solution: "1... Rb1+ 2. Re1 Rxe1#"
- fen: 8/8/3R4/p4Bk1/P3P1P1/4bPK1/1r5P/8 b - - 4 37
  numOfMoves: 2
  solution: "1... Bf4+ 2. Kh3 Rxh2#"
- fen: 3k4/r1p1r3/p3Qp2/Np1P3p/1P6/PR6/3b1qPP/R6K w - - 0 33
  numOfMoves: 2
  solution: "1. Nc6+ Ke8 2. Qxe7#"
- fen: 5Q2/pp1k4/8/2pq4/3P1P2/1P6/PBn1r1bP/6K1 b - - 0 29
  numOfMoves: 2
  solution: "1... Re1+ 2. Kf2 Qf3#"
- fen: 7k/6pp/1R6/p6B/2r1b3/8/6PP/7K b - - 0 29
  numOfMoves: 2
  solution: "1... Rc1+ 2. Bd1 Rxd1#"
- fen: 2r3k1/R4ppN/8/4p2Q/1r1nB3/8/5PPP/6K1 b - - 2 25
  numOfMoves: 2
  solution: "1... Rc1+ 2. Qd1 Rxd1#"
- fen: 7k/1p4pp/8/pPR3B1/P2pr1n1/6P1/6K1/3R4 w - - 1 28
  numOfMoves: 2
  solution: "1. Rc8+ Re8 2. Rxe8#"
- fen: 5r1k/4qp1p/2p4p/3b4/B2P1P2/2PQ4/2P2P1P/6K1 b - - 0 20
  numOfMoves: 2
  solution: "1... Qe1+ 2. Qf1 Rg8#"
- fen: 6k1/5ppp/8/4P3/4r3/1P5q/P2r1B1P/R4RK1 b - - 0 22
  numOfMoves: 2
  solution: "1... Rg4+ 2. Kh1 Qg2#"
- fen: 7k/r3q1pp/2p1Q3/p1PpP3/Pp1P2PP/1P5R/4P3/4K3 w - - 0 30
  numOfMoves: 2
  solution: "1. Qc8+ Qe8 2. Qxe8#"
- fen: 4q2k/2Q3pp/2b5/8/pr3P2/5P2/PPPP3P/R1B3RK b - - 2 21
  numOfMoves: 2
  solution: "1... Bxf3+ 2. Rg2 Qe1#"
- fen: 1q6/7R/5k1p/4b3/7P/8/2R2PP1/6K1 b - - 0 38
  numOfMoves: 2
  solution: "1... Qb1+ 2. Rc1 Qxc1#"
- fen: 2kr4/4R3/6Q1/p7/2p5/4bP2/P1Pq2PP/1R5K b - - 2 28
  numOfMoves: 2
  solution: "1... Qd1+ 2. Rxd1 Rxd1#"
  tags: [sacrifice]
- fen: 3k4/1pp5/4B3/6Pp/rb1Bp2P/4P3/1PP5/1K1R4 w - - 2 29
  numOfMoves: 2
  solution: "1. Bf6+ Ke8 2. Rd8#"
- fen: 6k1/6pp/3N4/1P2B3/R7/7b/1P3K2/3r4 w - - 3 42
  numOfMoves: 2
  solution: "1. Ra8+ Bc8 2. Rxc8#"
- fen: 7k/6pp/1Q6/3r1p2/1r4q1/4P3/6PP/R5K1 w - - 0 28
  numOfMoves: 2
  solution: "1. Ra8+ Rd8 2. Qxd8#"
- fen: 8/8/r4k2/4r3/8/4n1Q1/6PP/7K b - - 1 47
  numOfMoves: 2
  solution: "1... Ra1+ 2. Qe1 Rxe1#"
- fen: 6k1/2R3pp/8/3r1p1B/PP3n2/8/8/1K6 w - - 1 32
  numOfMoves: 2
  solution: "1. Rc8+ Rd8 2. Rxd8#"
- fen: r5k1/3Q2pp/8/r1pp1P2/6P1/7P/1K1n1B2/4R3 w - - 2 31
  numOfMoves: 2
  solution: "1. Re8+ Rxe8 2. Qxe8#"
- fen: 8/4k3/8/B4pbp/3r4/5P2/p4P2/4K3 b - - 1 33
  numOfMoves: 2
  solution: "1... a1=Q+ 2. Ke2 Qd1#"
  tags: [promotion]
- fen: 6k1/4Q1pp/B2n4/2p5/1p6/1Pp4P/P1n4P/5K2 w - - 0 26
  numOfMoves: 2
  solution: "1. Bc4+ Nxc4 2. Qe8#"
- fen: 8/6k1/4B2p/8/1P2bP2/3rP2P/4KP2/6r1 b - - 6 42
  numOfMoves: 2
  solution: "1... Rgd1 2. Bd7 R3d2#"
  tags: [quiet-key]
- fen: 6kr/3B1ppp/8/R3P3/5B2/1r1p4/6PP/5R1K w - - 0 28
  numOfMoves: 2
  solution: "1. Ra8+ Rb8 2. Rxb8#"
- fen: 3r2k1/p1p1rp1p/5p2/2P1n2B/4RNb1/P7/5PPP/6K1 b - - 0 21
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 3rkb1r/ppp3pp/8/5pN1/P1b1nB2/8/1P2PnPP/R3KBR1 b Qk - 1 15
  numOfMoves: 2
  solution: "1... Bb4+ 2. Bd2 Bxd2#"
- fen: 8/4RBpk/5p1p/5P2/7P/3rb3/6P1/7K w - - 1 44
  numOfMoves: 2
  solution: "1. Bg6+ Kh8 2. Re8#"
- fen: 3B1rk1/5ppp/1p2p3/p1r5/3R4/8/6PP/7K b - - 4 29
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: 7k/pp3ppp/2pB4/8/3R2Pb/P5NB/1P6/K2br3 b - - 9 28
  numOfMoves: 2
  solution: "1... Bb3+ 2. Rd1 Rxd1#"
- fen: 1q5k/rpN2Rpp/p7/2n3r1/PnP2Q1P/6P1/4b1B1/R5K1 w - - 0 23
  numOfMoves: 2
  solution: "1. Rf8+ Qxf8 2. Qxf8#"
- fen: 5k2/1P6/6b1/4Q2p/5P2/6PK/r7/8 w - - 1 41
  numOfMoves: 2
  solution: "1. b8=Q+ Kf7 2. Qbe8#"
  tags: [promotion]
- fen: 7k/1p5p/1p6/P2n4/6Q1/8/3q1r1P/4R2K w - - 0 28
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: r2r1k2/1p3ppQ/8/pPb2B2/P1Pq4/8/5PPP/4R1K1 b - - 2 22
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxe1#"
- fen: 7k/4R1rp/1n3N2/p7/1p3P1P/1P6/K1P5/8 w - - 1 35
  numOfMoves: 2
  solution: "1. Re8+ Rg8 2. Rxg8#"
- fen: 1k6/ppp5/4Q1p1/4Pr1p/PP1q1P2/6P1/5R1P/2R3K1 w - - 0 29
  numOfMoves: 2
  solution: "1. Qe8+ Qd8 2. Qxd8#"
- fen: 4r1k1/8/1p4pp/1Pp5/2P2p2/6Q1/6P1/5K2 b - - 0 36
  numOfMoves: 2
  solution: "1... fxg3 2. Kg1 Re1#"
  tags: [zugzwang]
- fen: 1r4k1/1b1pB1pp/pp6/4R3/4N1q1/P3R3/6PP/7K b - - 3 27
  numOfMoves: 2
  solution: "1... Qd1+ 2. Re1 Qxe1#"
- fen: 7k/4q1pp/3R4/p2K1Q2/3P4/6P1/7P/8 w - - 2 55
  numOfMoves: 2
  solution: "1. Qc8+ Qe8 2. Qxe8#"
- fen: 3B2k1/p4ppp/1p6/1Pp3R1/P7/4q2b/2Q1n2P/7K b - - 2 27
  numOfMoves: 2
  solution: "1... Qf3+ 2. Rg2 Qxg2#"
- fen: 5k2/P7/1R5P/8/2p3P1/5p2/2K5/8 w - - 0 38
  numOfMoves: 2
  solution: "1. Rb7 Ke8 2. a8=Q#"
  tags: [quiet-key]
- fen: 6k1/p4ppp/8/1ppbr2P/6QR/4B3/qP2P1P1/2K2B2 w - - 0 25
  numOfMoves: 2
  solution: "1. Qc8+ Re8 2. Qxe8#"
- fen: rq1r2k1/2p1n3/1pn4Q/pB3pN1/P1P5/1P2B3/5PPP/R6K w - - 1 21
  numOfMoves: 2
  solution: "1. Qh7+ Kf8 2. Qf7#"
- fen: 3r3k/5ppp/1p2q3/4nQ2/pP1RPN2/8/2r3PP/7K b - - 1 26
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rcxd1#"
- fen: 6k1/4B1pp/8/4RN2/6b1/1r6/2n3PP/7K b - - 6 36
  numOfMoves: 2
  solution: "1... Rb1+ 2. Re1 Rxe1#"
- fen: 4r2k/ppp2ppp/8/8/2PN2n1/qP1P4/5PPb/4RR1K w - - 0 23
  numOfMoves: 2
  solution: "1. Rxe8+ Qf8 2. Rxf8#"
- fen: 4r1k1/5ppp/8/p1p4Q/2P5/bq6/3r2PP/5R1K w - - 0 29
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxe8#"
- fen: 7k/1p3Q2/p5pp/8/PB5q/1P2PP2/6PP/7K w - - 1 30
  numOfMoves: 2
  solution: "1. Bc3+ Qd4 2. Bxd4#"
- fen: 6k1/5p1p/3R2p1/3N4/7P/3r4/6K1/r7 b - - 0 44
  numOfMoves: 2
  solution: "1... Ra2+ 2. Kg1 Rd1#"
- fen: 4k2r/6p1/p3P2p/R4Q2/3bq3/2n5/5PPP/5RK1 w - - 1 28
  numOfMoves: 2
  solution: "1. Qf7+ Kd8 2. Qd7#"
- fen: 4r1k1/5p1p/1p6/2p1r1P1/P4Q1b/2R5/6PP/7K b - - 1 33
  numOfMoves: 2
  solution: "1... Re1+ 2. Qf1 Rxf1#"
- fen: 5rk1/pp1BB1pp/8/8/1PP3Q1/4P3/P4qPP/R6K b - - 2 24
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rxf1 Rxf1#"
  tags: [sacrifice]
- fen: 6k1/2p2p1p/5p2/RB6/5rb1/2P5/3r2PP/7K b - - 1 26
  numOfMoves: 2
  solution: "1... Rd1+ 2. Bf1 Rdxf1#"
- fen: 6k1/5R1N/p2BP1p1/1p6/3p2q1/1P1K4/8/8 w - - 1 36
  numOfMoves: 2
  solution: "1. Nf6+ Kh8 2. Rh7#"
- fen: 8/4k3/5n2/1p1r1p2/1P2bPpQ/8/6PP/7K b - - 6 43
  numOfMoves: 2
  solution: "1... Rd1+ 2. Qe1 Rxe1#"
- fen: 7k/6pp/3RR3/8/5r1q/p4B2/4K3/8 w - - 2 38
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 4r2k/pp3ppp/3N4/2p1q1Q1/2P5/1P3B2/P4PPP/2R4K b - - 0 24
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 5q1k/4rppp/3Q4/p6b/P1PNB3/2bRPP2/1r4PP/1R5K b - - 1 27
  numOfMoves: 2
  solution: "1... Rxb1+ 2. Rd1 Rxd1#"
- fen: 3r1k2/6p1/5p1p/2p3q1/P4n2/1N3P2/2Q3PP/7K b - - 3 29
  numOfMoves: 2
  solution: "1... Rd1+ 2. Qxd1 Qxg2#"
  tags: [sacrifice]
- fen: 1r5k/4RBpp/4P3/4Rp2/8/4n2N/6rP/7K b - - 1 36
  numOfMoves: 2
  solution: "1... Rb1+ 2. Ng1 Rbxg1#"
- fen: 4r1k1/1p4pp/8/2Q5/p5q1/2P5/PP1P1P1P/R1B3RK b - - 1 21
  numOfMoves: 2
  solution: "1... Qf3+ 2. Rg2 Re1#"
- fen: 7k/6pp/8/4N3/8/4P3/2r2PPP/1R4K1 w - - 3 34
  numOfMoves: 2
  solution: "1. Rb8+ Rc8 2. Rxc8#"
- fen: 6k1/6pp/1p1r4/p1p3B1/3n4/6Q1/4q1PP/3R3K b - - 7 30
  numOfMoves: 2
  solution: "1... Qxd1+ 2. Qe1 Qxe1#"
- fen: 7k/pp4pp/2p1Np1q/3r4/1P3Q2/8/P1P3bP/4R1K1 w - - 2 27
  numOfMoves: 2
  solution: "1. Qb8+ Rd8 2. Qxd8#"
- fen: 1B5k/4R1b1/2p2rp1/3pRp1p/1qbP1P1P/5NPB/8/K7 b - - 0 33
  numOfMoves: 2
  solution: "1... Qa3+ 2. Kb1 Bd3#"
- fen: r1b3k1/pp2rppp/8/2p2q2/1nB5/5N2/PPP2PP1/R2QR1K1 w - - 2 18
  numOfMoves: 2
  solution: "1. Qd8+ Re8 2. Qxe8#"
- fen: 7k/1R3B1p/p4Pp1/8/P3r3/1R6/4n2P/1K6 w - - 1 35
  numOfMoves: 2
  solution: "1. Rb8+ Re8 2. Rxe8#"
- fen: 1r5k/5Qpp/2R5/5R2/p3n3/4q3/P5PP/7K w - - 0 29
  numOfMoves: 2
  solution: "1. Qf8+ Rxf8 2. Rxf8#"
  tags: [sacrifice]
- fen: 7k/6pp/8/8/3N1KpP/8/P5P1/2R1r3 w - - 0 33
  numOfMoves: 2
  solution: "1. Rc8+ Re8 2. Rxe8#"
- fen: 3r2k1/6p1/6R1/4P3/5B1P/7b/5R1P/6K1 b - - 0 29
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rf1 Rxf1#"
- fen: r6k/7p/3B1pp1/3Pp3/2Q2q2/4r3/2R3PP/6K1 b - - 0 37
  numOfMoves: 2
  solution: "1... Re1+ 2. Qf1 Qxf1#"
- fen: r7/6kp/2p1R3/p1r3B1/5P2/8/6PP/7K b - - 1 33
  numOfMoves: 2
  solution: "1... Rc1+ 2. Re1 Rxe1#"
- fen: 7k/4R1p1/7p/p7/4Q3/2P3KP/Pr5P/5r2 w - - 2 32
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 7k/3r3p/7Q/1pb2pR1/1p1n4/8/7P/7K w - - 2 37
  numOfMoves: 2
  solution: "1. Qf6+ Rg7 2. Qxg7#"
- fen: r2q2k1/p1pbrppp/2p5/3p2N1/3P1Bn1/P2Q4/P1P2PPP/R4RK1 w - - 6 14
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qh8#"
- fen: 3k4/p2P3p/5rp1/1BR3Q1/8/8/5qPP/7K b - - 1 29
  numOfMoves: 2
  solution: "1... Qe1+ 2. Bf1 Qxf1#"
- fen: k3r3/pp1Q4/1b6/1P4p1/P4p1p/5P2/4q1PP/3R3K b - - 3 35
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 2r5/3R4/8/4pk2/7r/p2PR3/5PPP/6K1 b - - 3 30
  numOfMoves: 2
  solution: "1... Rc1+ 2. Re1 Rxe1#"
- fen: 7k/3B2pp/1r6/3R4/4r3/8/5PP1/2R3K1 w - - 4 33
  numOfMoves: 2
  solution: "1. Rc8+ Re8 2. Rxe8#"
- fen: 4r2k/6rp/1p1p4/p1pP1n2/P1B2Nbb/QPR5/6PP/7K b - - 3 25
  numOfMoves: 2
  solution: "1... Re1+ 2. Bf1 Rxf1#"
- fen: r6k/pp3Qpp/4r3/8/PPN1n3/3qP3/6PP/2R2RK1 w - - 1 22
  numOfMoves: 2
  solution: "1. Qf8+ Rxf8 2. Rxf8#"
  tags: [sacrifice]
- fen: 1r3r1k/p1Q3pp/5p2/1q6/R3N2B/4R3/2P2PPP/6K1 b - - 0 23
  numOfMoves: 2
  solution: "1... Qb1+ 2. Re1 Qxe1#"
- fen: r1k5/P7/3Q1P2/8/2r4b/8/4b1PP/7K b - - 0 35
  numOfMoves: 2
  solution: "1... Rc1+ 2. Qd1 Rxd1#"
- fen: r1bqkr2/1p1n3Q/p1p5/4b3/8/N7/PPP1BPPP/R1B2RK1 w q - 0 14
  numOfMoves: 2
  solution: "1. Bh5+ Rf7 2. Qxf7#"
- fen: r6k/1pq2Bpp/4b3/p1n5/P4R1Q/2P5/1P4PP/R5K1 w - - 2 24
  numOfMoves: 2
  solution: "1. Qxh7+ Kxh7 2. Rh4#"
  tags: [sacrifice]
- fen: 1q2r1k1/5p1p/rp1b1p1B/3R4/4P3/1P3Q2/5PPP/1R5K w - - 0 23
  numOfMoves: 2
  solution: "1. Qg4+ Kh8 2. Qg7#"
- fen: 4N2k/8/1p6/p5p1/P5P1/4n2K/5r2/8 b - - 0 42
  numOfMoves: 2
  solution: "1... Nf1 2. Nd6 Rh2#"
  tags: [quiet-key]
- fen: 2rr2k1/1Q3ppp/1p6/2q5/P7/8/1P1P1PPP/R1B3K1 b - - 2 21
  numOfMoves: 2
  solution: "1... Qxc1+ 2. Rxc1 Rxc1#"
- fen: 7k/4r3/7p/p7/5PQ1/8/5q2/7K b - - 0 37
  numOfMoves: 2
  solution: "1... Re1+ 2. Qg1 Qxg1#"
- fen: 8/3k1P2/1R2N3/6P1/8/2n5/2P5/K1b4r b - - 0 55
  numOfMoves: 2
  solution: "1... Ba3+ 2. Rb1 Rxb1#"
- fen: 3r2k1/5ppp/1p1r4/1Qp1p3/PPP5/6RP/5q1P/7K b - - 0 24
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rg1 Qxg1#"
- fen: 3r3k/pb5p/1pp1P1p1/1P2bp2/P1B5/5P2/2R3PP/7K b - - 0 24
  numOfMoves: 2
  solution: "1... Rd1+ 2. Bf1 Rxf1#"
- fen: 7k/R7/5N2/4P3/1b2B3/8/7P/3r1bK1 b - - 10 36
  numOfMoves: 2
  solution: "1... Bc5+ 2. Kh1 Bh3#"
- fen: r5k1/p5pp/b1pp4/1p1p1r2/PQ3q2/8/1PP1R1PP/R6K b - - 1 20
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rxf1 Rxf1#"
  tags: [sacrifice]
- fen: 3k4/6p1/pP3p2/3p1B2/2p2bPP/5q2/6R1/7K b - - 0 35
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rg1 Qh3#"
- fen: 1k6/3Q4/p7/2p1R1b1/1p5p/7P/5KP1/2q5 w - - 0 32
  numOfMoves: 2
  solution: "1. Re8+ Bd8 2. Rxd8#"
- fen: 2rk2B1/6Q1/2b5/ppb5/3p4/1P1R4/r4P1P/6K1 b - - 1 26
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rd1 Rxd1#"
- fen: 6k1/5p1p/1pr2p1B/p1b5/1qPp4/1P1Q4/5PPP/5K1R w - - 1 22
  numOfMoves: 2
  solution: "1. Qg3+ Kh8 2. Qg7#"
- fen: 1k6/1ppr4/5p2/8/1Pb5/4R3/2K2B1P/8 w - - 0 29
  numOfMoves: 2
  solution: "1. Re8+ Rd8 2. Rxd8#"
- fen: 8/3N4/1p6/p4p2/P2k1P2/1P6/4b1r1/4K3 b - - 7 38
  numOfMoves: 2
  solution: "1... Ke3 2. Nxb6 Rg1#"
  tags: [quiet-key]
- fen: k7/Bbp5/QP3p2/P6p/2P3p1/2b3P1/3RKP1q/8 w - - 1 30
  numOfMoves: 2
  solution: "1. Rd8+ Bc8 2. Qxc8#"
- fen: 7k/4p2p/1p2B3/2p4q/Pp4P1/2P2R2/3r3P/4R1K1 b - - 0 30
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kf1 Qh1#"
- fen: 3rB1k1/1n3ppp/3b4/rp1P2R1/2p1Q3/5P1P/1P6/1K4R1 w - - 0 25
  numOfMoves: 2
  solution: "1. Rxg7+ Kf8 2. Rxf7#"
- fen: 7k/r7/4p1Q1/q2pP2P/8/1R5P/8/5K2 w - - 5 41
  numOfMoves: 2
  solution: "1. Rb8+ Qd8 2. Rxd8#"
- fen: 6k1/5pp1/4rB2/5q2/3R3Q/8/4bPPP/6K1 b - - 0 32
  numOfMoves: 2
  solution: "1... Qb1+ 2. Rd1 Qxd1#"
- fen: 7k/6pp/3b4/1B1P2N1/1P1Q4/2R5/4rPPn/6K1 b - - 0 32
  numOfMoves: 2
  solution: "1... Re1+ 2. Bf1 Rxf1#"
- fen: 8/8/1P1k4/1B1b1p2/1P3b1p/5P2/6PP/3rR2K b - - 3 34
  numOfMoves: 2
  solution: "1... Rxe1+ 2. Bf1 Rxf1#"
- fen: r3k3/2p2p2/1pn5/p2p4/Pb1P4/2NB1q1P/1PPB1nr1/RQ2K3 b Qq - 1 19
  numOfMoves: 2
  solution: "1... Nxd3+ 2. cxd3 Rg1#"
- fen: 7k/5Q2/1p4p1/p7/P7/1Pr2N2/6PK/3r4 w - - 0 29
  numOfMoves: 2
  solution: "1. Qf8+ Kh7 2. Ng5#"
- fen: 3k3r/pp4pp/1n3b2/2R2Q2/2q2p2/8/PP1P2PP/R1B3K1 b - - 2 20
  numOfMoves: 2
  solution: "1... Bd4+ 2. Kh1 Qf1#"
- fen: 2r2q1k/1p4pp/p7/4Q2R/B4r2/1P6/5bPP/2R4K b - - 4 32
  numOfMoves: 2
  solution: "1... Rxc1+ 2. Qe1 Rxe1#"
- fen: r2b3k/3n1ppp/b7/p7/P7/1P3P2/5P1P/3RQ1K1 w - - 0 22
  numOfMoves: 2
  solution: "1. Qe8+ Nf8 2. Qxf8#"
- fen: 2r2rk1/ppp3pp/7n/1B1RP3/2N4q/8/PP3NPP/R1B3K1 b - - 0 16
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qe1#"
- fen: 7k/p1p2p1p/7B/1Q6/2b1qp2/7P/6P1/6K1 w - - 1 31
  numOfMoves: 2
  solution: "1. Qb8+ Qe8 2. Qxe8#"
- fen: 4Q3/p1p1Bppk/1p6/P7/2b3q1/8/1P4PP/6K1 b - - 2 28
  numOfMoves: 2
  solution: "1... Qd4+ 2. Kh1 Qd1#"
- fen: 6k1/R5pp/1pp5/4r1N1/6n1/2P5/P1PB2PP/7K w - - 1 21
  numOfMoves: 2
  solution: "1. Ra8+ Re8 2. Rxe8#"
- fen: 1r5k/4QBpp/8/4R3/P5b1/2q5/5PPP/7K w - - 0 34
  numOfMoves: 2
  solution: "1. Qe8+ Rxe8 2. Rxe8#"
  tags: [sacrifice]
- fen: 3r2k1/5ppp/2r2n2/p5B1/P1P1p3/1PQ3R1/5P1q/3RK3 w - - 0 23
  numOfMoves: 2
  solution: "1. Rxd8+ Ne8 2. Rxe8#"
- fen: 6k1/5ppp/p7/3q4/6r1/1P6/P4P2/2R1K3 w - - 0 27
  numOfMoves: 2
  solution: "1. Rc8+ Qd8 2. Rxd8#"
- fen: 1r4k1/pbp3pp/8/1B1p2bN/4r3/8/P4PPP/4R2K b - - 0 22
  numOfMoves: 2
  solution: "1... Rxe1+ 2. Bf1 Rxf1#"
- fen: 4r1k1/5R1p/1p4pB/p7/PpP4P/3p2P1/5R2/7K w - - 2 40
  numOfMoves: 2
  solution: "1. Rf8+ Rxf8 2. Rxf8#"
- fen: 7k/pR5p/4N3/4PN2/5B2/b7/r7/3K4 w - - 1 27
  numOfMoves: 2
  solution: "1. Rb8+ Bf8 2. Rxf8#"
- fen: r2r2k1/pp3ppp/2n5/7Q/8/4N3/PP1P1qPP/R1B1R2K b - - 1 19
  numOfMoves: 2
  solution: "1... Qxe1+ 2. Nf1 Qxf1#"
- fen: r3kr2/p1pn1RQp/2p5/6B1/8/2N5/P1q2PPP/5RK1 w - - 1 19
  numOfMoves: 2
  solution: "1. Rxf8+ Nxf8 2. Qe7#"
- fen: r2r2k1/pp3ppp/3R4/4Q3/2p1P1b1/8/PPP1nPPP/3R3K w - - 6 18
  numOfMoves: 2
  solution: "1. Rxd8+ Rxd8 2. Rxd8#"
- fen: 6k1/4Q3/4R1p1/1p2K2p/1Pq5/2r5/8/8 w - - 2 35
  numOfMoves: 2
  solution: "1. Rxg6+ Kh8 2. Qg7#"
- fen: 7k/6rp/3p4/5r2/6bq/3R4/6PP/Q3R2K w - - 0 32
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 3r3k/5Q1p/8/8/6p1/2R5/PP4PP/7K b - - 5 34
  numOfMoves: 2
  solution: "1... Rd1+ 2. Qf1 Rxf1#"
- fen: 7k/R4R2/5p2/1r5p/3r1b2/3P4/5NPP/7K b - - 0 31
  numOfMoves: 2
  solution: "1... Rb1+ 2. Nd1 Rxd1#"
- fen: R7/5ppk/8/1p4B1/1Pp5/2br4/4RPPP/6K1 b - - 0 30
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 1k6/8/2r5/1NNp2r1/3Pp1b1/1P2q3/Q1P2RP1/6K1 w - - 5 36
  numOfMoves: 2
  solution: "1. Qa7+ Kc8 2. Qa8#"
- fen: 6k1/6p1/4R3/5pqp/Q4b2/RPr5/5PPP/7K b - - 2 28
  numOfMoves: 2
  solution: "1... Rc1+ 2. Re1 Rxe1#"
- fen: k7/4R3/3R4/4r3/5P2/8/8/4K3 w - - 0 54
  numOfMoves: 2
  solution: "1. fxe5 Kb8 2. Rd8#"
- fen: 1r5k/7p/8/1r4P1/2R5/3p2p1/6P1/7K b - - 0 41
  numOfMoves: 2
  solution: "1... Rb1+ 2. Rc1 Rxc1#"
- fen: 3R4/P1k5/3R4/8/8/4K3/8/7r w - - 1 59
  numOfMoves: 2
  solution: "1. R8d7+ Kc8 2. a8=Q#"
- fen: 4r1k1/pp3ppp/8/2p1n3/2P1R3/1P1r1P2/P5PP/3R3K b - - 1 19
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Re1 Rxe1#"
- fen: 7k/ppp2ppp/8/8/PBN1r1bn/4P3/1P1R1PPP/5RK1 w - - 0 23
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: rqbr2k1/3n1ppp/8/1p1N4/p2PQ3/3B1N2/PPP2PPP/R4RK1 w - - 0 17
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qh8#"
- fen: 1k1r4/7R/2p1B1pb/8/RB6/8/2P2PPP/6K1 b - - 0 23
  numOfMoves: 2
  solution: "1... Rd1+ 2. Be1 Rxe1#"
- fen: r2q3k/7p/1R2Qp2/p1p3bb/P7/5P2/2P3PP/7K b - - 0 27
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qe1 Qxe1#"
- fen: 2r3k1/6p1/pR1b4/5p2/b4P1Q/8/6PP/7K b - - 0 37
  numOfMoves: 2
  solution: "1... Rc1+ 2. Qe1 Rxe1#"
- fen: 4r3/6kp/1p6/6B1/PpP2p1P/5R2/3r4/7K b - - 1 36
  numOfMoves: 2
  solution: "1... Re1+ 2. Rf1 Rxf1#"
- fen: 8/5p1k/5Q1p/p1p5/4R3/q7/1rP5/2K5 w - - 1 34
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Re8#"
- fen: 7k/6pp/8/p3Pr2/P7/4p3/6PP/3R1RK1 w - - 0 27
  numOfMoves: 2
  solution: "1. Rd8+ Rf8 2. Rfxf8#"
- fen: 2k4r/1pp2pp1/p2b3p/8/Q3R2P/3rPq2/PP3P2/2R3K1 w - - 0 20
  numOfMoves: 2
  solution: "1. Re8+ Rxe8 2. Qxe8#"
- fen: 6k1/R5p1/1p2b3/p1p1r2P/P7/1P2b3/3qQ3/R4K2 b - - 3 32
  numOfMoves: 2
  solution: "1... Bh3+ 2. Qg2 Qf2#"
- fen: 8/8/7p/4R3/1P2k3/4P3/5qPP/4n2K b - - 21 43
  numOfMoves: 2
  solution: "1... Kxe5 2. g3 Qf1#"
- fen: 6k1/5ppp/8/Q7/P1p5/2Pr3q/1P3R1P/7K b - - 0 31
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rf1 Qxf1#"
- fen: 6k1/1R3p1p/p5p1/2p1B3/4r1q1/8/2PNR3/3K4 w - - 0 29
  numOfMoves: 2
  solution: "1. Rb8+ Qc8 2. Rxc8#"
- fen: k2r4/8/1R5R/p5p1/4p3/5q2/P7/6K1 b - - 0 35
  numOfMoves: 2
  solution: "1... Rd1+ 2. Kh2 Rh1#"
- fen: 5q1k/6pp/2p1Q3/1p1pRr2/3P2N1/P2b4/3N2PP/2B4K b - - 0 26
  numOfMoves: 2
  solution: "1... Rf1+ 2. Nxf1 Qxf1#"
  tags: [sacrifice]
- fen: 4q2k/3b2pp/3Q4/1Pp2pN1/2P2B2/1P6/5PPP/r5NK b - - 5 32
  numOfMoves: 2
  solution: "1... Rxg1+ 2. Kxg1 Qe1#"
  tags: [sacrifice]
- fen: 3kr3/2p5/8/1p3n1p/1PP1r1b1/1Q6/5PPP/R5K1 b - - 0 24
  numOfMoves: 2
  solution: "1... Re1+ 2. Rxe1 Rxe1#"
- fen: 2k4r/Qp3pp1/8/1B5p/P4N2/1P2P2P/3r1qbK/R1R5 b - - 1 23
  numOfMoves: 2
  solution: "1... Bc6+ 2. Ng2 Qxg2#"
- fen: 6k1/6pp/ppq2p2/8/3P2Q1/P7/1P3PPP/6K1 b - - 0 25
  numOfMoves: 2
  solution: "1... Qc1+ 2. Qd1 Qxd1#"
- fen: 7k/8/1p6/4qb2/1B6/1P6/P1P2PPP/6K1 b - - 1 33
  numOfMoves: 2
  solution: "1... Qa1+ 2. Be1 Qxe1#"
- fen: 7k/p1p4p/2R5/P1br1p1p/6r1/5N2/1PR2PPP/6K1 b - - 0 24
  numOfMoves: 2
  solution: "1... Rd1+ 2. Ne1 Rxe1#"
- fen: 6kr/5ppp/p1q1p3/R4nN1/3R2Q1/2P5/1P3PPP/7K w - - 2 25
  numOfMoves: 2
  solution: "1. Rd8+ Qe8 2. Rxe8#"
- fen: 4r2k/6pp/R4p2/2r5/2B2p2/3P4/4q1PP/1Q5K b - - 1 34
  numOfMoves: 2
  solution: "1... Qe1+ 2. Qxe1 Rxe1#"
- fen: 5k2/2N1bp1Q/2n3r1/1B1p4/4pP2/6p1/P1P2q1P/6RK b - - 1 29
  numOfMoves: 2
  solution: "1... g2+ 2. Rxg2 Qxg2#"
- fen: 7k/q7/1p6/8/2P1r3/1P6/P5PP/4RK2 b - - 3 28
  numOfMoves: 2
  solution: "1... Qf7+ 2. Kg1 Rxe1#"
- fen: 7k/4Rp2/8/2P2bpp/8/5P2/1r4PP/7K b - - 2 41
  numOfMoves: 2
  solution: "1... Rb1+ 2. Re1 Rxe1#"
- fen: 6r1/3p3k/p4B2/1p5N/1P2b3/P1P4P/3n2P1/5n1K b - - 2 33
  numOfMoves: 2
  solution: "1... Rxg2 2. Be7 Rg3#"
- fen: 7k/3rb1pp/p1q1pp2/7Q/1p1BN3/2P1R3/PP3PPP/7K w - - 0 27
  numOfMoves: 2
  solution: "1. Qe8+ Bf8 2. Qxf8#"
- fen: 8/7p/K2k3P/2r5/8/8/8/8 b - - 2 72
  numOfMoves: 2
  solution: "1... Kc7 2. Ka7 Ra5#"
  tags: [quiet-key, zugzwang]
- fen: 6k1/ppp2ppp/8/4q3/1P4PQ/5P2/7P/2R2K2 w - - 0 24
  numOfMoves: 2
  solution: "1. Qd8+ Qe8 2. Qxe8#"
- fen: 7k/4R1pp/8/1p1K4/1P1RBr2/r7/8/8 w - - 0 32
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: r1b1k3/p2p1r2/6Q1/1pB1b3/q4p1P/8/1PPRNPP1/1K3B1R w q - 0 19
  numOfMoves: 2
  solution: "1. Qg8+ Rf8 2. Qxf8#"
- fen: 6k1/3N1pr1/3R4/8/3R1P2/7P/6r1/7K b - - 0 35
  numOfMoves: 2
  solution: "1... Rg1+ 2. Kh2 R7g2#"
- fen: r4k1r/p6p/2N1R3/5p1Q/p7/8/PbP2PPP/6K1 w - - 0 21
  numOfMoves: 2
  solution: "1. Re7 Kg8 2. Qf7#"
  tags: [quiet-key]
- fen: 3r3k/6pp/q3rp2/p1p5/5B2/1PP5/1Q2RPPP/7K b - - 1 25
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rdxe1#"
- fen: 3r2k1/8/2p3p1/p3rp2/7p/P2B4/2PR1PPP/7K b - - 1 28
  numOfMoves: 2
  solution: "1... Re1+ 2. Bf1 Rxf1#"
- fen: 7k/1pp1Rrp1/8/p2pnBQ1/3p4/1P6/P1P3Pq/5K2 w - - 5 26
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 2r2rk1/pp1b2pp/1q2pp2/n5BQ/3PB2N/bP6/P4PPP/R3R1K1 w - - 0 16
  numOfMoves: 2
  solution: "1. Bxh7+ Kh8 2. Ng6#"
- fen: 8/8/8/8/5k2/4r3/6P1/5K2 b - - 7 45
  numOfMoves: 2
  solution: "1... Kg3 2. Kg1 Re1#"
  tags: [quiet-key, zugzwang]
- fen: r4r1k/4Qp1p/1p6/2p1R3/2R5/P1P5/1q3PPP/6K1 w - - 0 29
  numOfMoves: 2
  solution: "1. Qf6+ Kg8 2. Rg4#"
- fen: 5r1k/5Bpp/8/p7/4R3/8/6PP/2rQ3K b - - 1 36
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Re1 Rxe1#"
- fen: 8/4k3/4B1R1/8/1P3p2/7q/4b2P/7K b - - 1 45
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rg1 Bf3#"
- fen: 4rkr1/5p2/5Q2/7R/q6P/3R2P1/PP3P2/1K6 b - - 0 27
  numOfMoves: 2
  solution: "1... Re1+ 2. Rd1 Qxd1#"
- fen: 2kr4/4R3/1p6/1P5p/P1P5/5bb1/8/6K1 b - - 0 34
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 6k1/4Qppp/1p6/3Nq3/2nR4/r3P3/4bPPP/1R5K w - - 0 27
  numOfMoves: 2
  solution: "1. Qd8+ Qe8 2. Qxe8#"
- fen: 6k1/rp4rp/8/p1Pp4/3Q3P/3B1PP1/2b1q3/5RK1 b - - 1 26
  numOfMoves: 2
  solution: "1... Rxg3+ 2. Kh1 Qg2#"
- fen: 4kbr1/2Q1p1p1/R7/4B2p/1p1P4/2P5/1q3PKP/8 w - - 0 32
  numOfMoves: 2
  solution: "1. Qc6+ Kd8 2. Ra8#"
- fen: 2k5/Qp3r2/5q2/8/P2R4/1b6/5PPP/4R1K1 b - - 1 28
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxe1#"
- fen: r3kr2/ppB2pQ1/8/2b3P1/7q/8/PPb2P2/R3KB2 w Qq - 0 17
  numOfMoves: 2
  solution: "1. Bb5+ Ke7 2. Qe5#"
- fen: 2rB1k2/1q3ppQ/3Rp3/1R6/5P2/8/6PP/7K b - - 2 31
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: 8/2R4p/7P/1p4p1/1k4P1/3q1p2/8/7K b - - 1 36
  numOfMoves: 2
  solution: "1... Qf1+ 2. Kh2 Qg2#"
- fen: 3R4/1k6/4Q3/7p/5r1n/8/8/7K w - - 0 47
  numOfMoves: 2
  solution: "1. Rd7+ Kb8 2. Qe8#"
- fen: 7k/6p1/1q4n1/r7/2p4P/5b1Q/2P4R/2K5 b - - 0 41
  numOfMoves: 2
  solution: "1... Ra1+ 2. Kd2 Qd4#"
- fen: 6rk/8/8/4rp1K/5R1P/2p5/7P/8 b - - 2 38
  numOfMoves: 2
  solution: "1... Re7 2. Rxf5 Rh7#"
  tags: [quiet-key]
- fen: 7k/5Rpp/3N1n2/pp6/3P4/3q4/6PP/6K1 w - - 1 29
  numOfMoves: 2
  solution: "1. Rf8+ Ng8 2. Nf7#"
- fen: 1r6/5Qpk/8/4p2p/p4b2/P4R2/6PP/7K b - - 0 26
  numOfMoves: 2
  solution: "1... Rb1+ 2. Rf1 Rxf1#"
- fen: 1r5k/p5pp/8/2p1n3/P4R2/2P2Q2/1q5P/7K w - - 0 27
  numOfMoves: 2
  solution: "1. Rf8+ Rxf8 2. Qxf8#"
- fen: 5k2/3r1p2/2R1p3/7p/3rnP1P/8/PP2R3/K7 b - - 1 40
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rc1 Rxc1#"
- fen: 7k/R5pp/4p3/1P6/2P3P1/7B/1P2n2b/1K6 w - - 0 26
  numOfMoves: 2
  solution: "1. Ra8+ Bb8 2. Rxb8#"
- fen: 4kb1r/1Q2pp2/3r1np1/2N5/R1P5/1P2R2P/1q3P1P/6K1 w k - 1 22
  numOfMoves: 2
  solution: "1. Qb5+ Kd8 2. Qb8#"
- fen: 7k/1R2n2p/8/7Q/8/4q3/6PP/2R4K b - - 0 31
  numOfMoves: 2
  solution: "1... Qxc1+ 2. Qd1 Qxd1#"
- fen: 1r4k1/5ppp/8/2p1P1Bn/4r2P/5NP1/3RPP2/2KR4 w - - 2 26
  numOfMoves: 2
  solution: "1. Rd8+ Rxd8 2. Rxd8#"
- fen: 7k/1Q3Rpp/5n2/8/1P6/1B2rP2/7P/r4bK1 w - - 2 30
  numOfMoves: 2
  solution: "1. Rf8+ Ng8 2. Rxg8#"
- fen: 5rk1/4Qppp/8/p3R3/5qb1/1P6/P5RP/7K b - - 4 28
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rg1 Bf3#"
- fen: 5kbQ/3R4/5pp1/8/1p2n3/8/2K5/8 w - - 1 44
  numOfMoves: 2
  solution: "1. Qg7+ Ke8 2. Qe7#"
- fen: 6k1/2p2ppp/1pQ1r3/p3b2P/2P5/PP6/5PP1/7K w - - 3 27
  numOfMoves: 2
  solution: "1. Qa8+ Re8 2. Qxe8#"
- fen: 1r5k/p1p3pp/1p6/PP2qN2/2r5/5Q2/2P2PPP/R5K1 b - - 3 27
  numOfMoves: 2
  solution: "1... Qxa1+ 2. Qd1 Qxd1#"
- fen: 1k1r4/1p6/2p5/pPb4p/P3NRp1/1n6/6PP/7K b - - 0 31
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rf1 Rxf1#"
- fen: 6k1/p4ppp/8/1P2R1B1/1r1p4/5R2/2r3P1/4K3 b - - 2 27
  numOfMoves: 2
  solution: "1... Rb1+ 2. Bc1 Rbxc1#"
- fen: 8/5B1k/8/p6p/P4b1P/5q2/3p4/5RK1 b - - 1 39
  numOfMoves: 2
  solution: "1... Qg3+ 2. Kh1 Qh2#"
- fen: 3R2rk/5ppp/1Q2p3/8/8/5P1q/P1P4P/R6K w - - 1 26
  numOfMoves: 2
  solution: "1. Rxg8+ Kxg8 2. Qb8#"
- fen: r3k1r1/p2nb2p/bp2N3/2p2Q1p/5Pn1/PP5R/4P1P1/2KR1B2 w - - 1 21
  numOfMoves: 2
  solution: "1. Nc7+ Kd8 2. Qxd7#"
- fen: r4r1k/1pp2p1p/p3p1p1/6B1/5PN1/7N/qPQ3PP/5RK1 w - - 0 18
  numOfMoves: 2
  solution: "1. Bf6+ Kg8 2. Nh6#"
- fen: 3r3k/1p1r1p1p/2b1n2Q/4R3/8/1P4R1/P4P1P/6K1 b - - 13 30
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 2r4k/4BRpp/p3P3/2P3N1/8/8/4q1PP/1r1Q2K1 b - - 6 27
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Rf1 Qxf1#"
- fen: 3rr2k/p5pp/8/5B2/2R1PB2/5R2/PPP3PP/7K b - - 4 25
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rf1 Rxf1#"
- fen: 7k/r1p3pp/4r3/1pR1PN2/1p1P4/1Pn1P3/2R2PPP/7K b - - 3 27
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rc1 Rxc1#"
- fen: 4k3/8/1p2K3/pP1R4/P5P1/8/8/8 w - - 3 48
  numOfMoves: 2
  solution: "1. Kf6 Kf8 2. Rd8#"
  tags: [quiet-key, zugzwang]
- fen: 7k/5pRp/8/3rB3/4R3/2P5/7P/5b1K w - - 1 36
  numOfMoves: 2
  solution: "1. Bf6 Rd6 2. Re8#"
  tags: [quiet-key]
- fen: 8/P7/2k5/8/3Q4/4K3/2r5/8 w - - 1 50
  numOfMoves: 2
  solution: "1. a8=Q+ Kc7 2. Qdd8#"
  tags: [promotion]
- fen: 4r1k1/1QpR2pp/1b6/2N2RB1/2b3n1/8/P5PP/6K1 b - - 1 28
  numOfMoves: 2
  solution: "1... Re1+ 2. Rf1 Rxf1#"
- fen: 1r4k1/5ppp/3r4/2p5/2B1p1Q1/7R/P4qPP/4R2K b - - 0 30
  numOfMoves: 2
  solution: "1... Qxe1+ 2. Bf1 Qxf1#"
- fen: 7k/3b2pp/4r3/2Bp4/1P1P2q1/RNP3P1/5P1P/7K b - - 5 40
  numOfMoves: 2
  solution: "1... Qf3+ 2. Kg1 Re1#"
- fen: 2k5/Bpp5/5b2/1BR4p/P3P1p1/1P6/3rb1PP/6K1 b - - 5 28
  numOfMoves: 2
  solution: "1... Bd4+ 2. Kh1 Rd1#"
- fen: 2k5/Bppr1pp1/7p/8/8/8/PPP2PPb/2KRR3 w - - 0 19
  numOfMoves: 2
  solution: "1. Re8+ Rd8 2. Rdxd8#"
- fen: 8/8/6r1/7p/7P/3kB3/8/5K2 b - - 25 70
  numOfMoves: 2
  solution: "1... Kxe3 2. Ke1 Rg1#"
  tags: [zugzwang]
- fen: 3k4/1Qp5/8/8/1B4r1/1P6/P2r1PPP/6K1 b - - 1 27
  numOfMoves: 2
  solution: "1... Rd1+ 2. Be1 Rxe1#"
- fen: 6k1/3R4/P5p1/6P1/8/5K2/8/8 w - - 1 48
  numOfMoves: 2
  solution: "1. a7 Kf8 2. a8=Q#"
  tags: [quiet-key]
- fen: 8/3k4/R7/8/5qPP/1p2b2K/8/8 b - - 2 41
  numOfMoves: 2
  solution: "1... Qf1+ 2. Kh2 Bf4#"
- fen: 4R1bk/3r2pp/8/8/5n2/8/6PP/7K b - - 19 43
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 6k1/3R1Np1/p6p/p1r4P/PrP1RBP1/8/8/3K4 w - - 3 40
  numOfMoves: 2
  solution: "1. Re8+ Kh7 2. Rh8#"
- fen: r5qk/p3Q2p/1ppp1p1B/8/b7/3R4/PPP2PPP/2K4R w - - 0 19
  numOfMoves: 2
  solution: "1. Qxf6+ Qg7 2. Qxg7#"
- fen: 4r2k/p4ppp/2q5/1pP5/6Q1/8/P2N1PPP/R1B4K b - - 0 23
  numOfMoves: 2
  solution: "1... Re1+ 2. Nf1 Rxf1#"
- fen: 6k1/p2r3p/1p6/1R2p2Q/3q4/P7/5bPP/7K b - - 2 30
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qxd1 Rxd1#"
- fen: 6k1/8/4R3/1pP5/1P5P/P7/4bbPK/3q4 b - - 0 36
  numOfMoves: 2
  solution: "1... Qg1+ 2. Kh3 Qh1#"
- fen: 8/8/1p6/p1r2P2/4k3/3rb2B/6R1/5K2 b - - 6 45
  numOfMoves: 2
  solution: "1... Rc1+ 2. Ke2 Rd2#"
- fen: 2R5/5kp1/1r6/3n1p1p/3PpPq1/P3P3/Q4RPP/7K b - - 5 32
  numOfMoves: 2
  solution: "1... Qd1+ 2. Rf1 Qxf1#"
- fen: r4rk1/ppB2Rpp/8/1BbP3Q/2P5/8/3q2PP/7K b - - 0 20
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rf1 Qxf1#"
- fen: k3r3/p6p/Q3p1p1/1P3n2/3r2b1/8/P4PPP/2R1R2K w - - 4 27
  numOfMoves: 2
  solution: "1. Rc8+ Rxc8 2. Qxc8#"
- fen: 3R4/6k1/1p3p2/p1p3p1/P1P2q2/1P5P/4rPP1/3R2K1 b - - 0 27
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: 6R1/kp2p3/pqp5/8/3rp2N/7P/PR6/K7 b - - 0 32
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rb1 Qxb1#"
- fen: 6k1/5p1p/p7/P1Q5/1pP3p1/1P3qPP/3n1P1R/6K1 b - - 0 29
  numOfMoves: 2
  solution: "1... Qd1+ 2. Kg2 Qf1#"
- fen: 3k4/5Q2/8/5RN1/7P/8/5K2/1r1q4 w - - 5 38
  numOfMoves: 2
  solution: "1. Ne6+ Kc8 2. Qc7#"
- fen: 8/2Q5/k7/1p6/5P2/P7/4q1rP/1R5K b - - 0 34
  numOfMoves: 2
  solution: "1... Rxh2+ 2. Kg1 Qf2#"
- fen: 8/kp6/4N3/p3P3/1b2b3/3r2N1/1P3PPP/5K2 b - - 3 32
  numOfMoves: 2
  solution: "1... Rd1+ 2. Ke2 Re1#"
- fen: 7k/6pp/5p2/p1r1nB2/q2R1B2/5P2/1Rn3PP/7K w - - 0 31
  numOfMoves: 2
  solution: "1. Rd8+ Qe8 2. Rxe8#"
- fen: 6k1/1R5p/4N1p1/p3r3/4N3/2P5/P4PPP/3b2K1 w - - 1 28
  numOfMoves: 2
  solution: "1. Nf6+ Kh8 2. Rxh7#"
- fen: r2r3k/1pp1bBpp/p1n5/P3n3/5N2/1PN5/2PB3q/R2QKR2 b Q - 1 25
  numOfMoves: 2
  solution: "1... Bh4+ 2. Rf2 Qxf2#"
- fen: r6k/5Qpp/2n5/p3p3/1p6/8/P1q3PP/5RK1 w - - 2 26
  numOfMoves: 2
  solution: "1. Qf8+ Rxf8 2. Rxf8#"
  tags: [sacrifice]
- fen: 6k1/5pp1/R7/1p3B2/3n4/1Pp5/6KP/4r3 w - - 3 30
  numOfMoves: 2
  solution: "1. Ra8+ Re8 2. Rxe8#"
- fen: 3r1r1k/2R3pp/8/2R1p3/1p4b1/7N/5bPP/7K b - - 0 26
  numOfMoves: 2
  solution: "1... Rd1+ 2. Ng1 Rxg1#"
- fen: r2qk2r/ppp1b2p/3pQ1pn/3N4/8/8/PPP1BPPP/R1B2RK1 w kq - 1 12
  numOfMoves: 2
  solution: "1. Nf6+ Kf8 2. Bxh6#"
- fen: 6k1/p1B2ppp/2p1r3/1p6/1P3P1b/2R5/P3r1PP/R5K1 b - - 0 25
  numOfMoves: 2
  solution: "1... Re1+ 2. Rxe1 Rxe1#"
- fen: 5rk1/3b1ppp/Q2bp3/2p2n2/P1P5/1P6/3q4/K2R3R b - - 1 29
  numOfMoves: 2
  solution: "1... Be5+ 2. Kb1 Qb2#"
- fen: 6k1/6pp/2r5/3RN3/8/1P2q3/PP3RPP/6K1 b - - 8 33
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: 1r1r3k/4RB1p/5p2/p1p5/5Nb1/1P6/P1P2PPP/6K1 b - - 3 21
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 2R1r2k/6pp/8/p3P3/PbR2B2/1P3N2/5rPP/7K w - - 4 28
  numOfMoves: 2
  solution: "1. Rxe8+ Bf8 2. Rxf8#"
- fen: 5k2/2p5/5BR1/p7/1p4B1/1r6/r7/6K1 b - - 1 41
  numOfMoves: 2
  solution: "1... Rb1+ 2. Bd1 Rxd1#"
- fen: 7k/1p3Rpp/8/p1b3B1/P1Pqp1b1/1P2Q3/6PP/7K w - - 0 30
  numOfMoves: 2
  solution: "1. Qxd4 Bxd4 2. Rf8#"
- fen: 6k1/3r2pp/8/p1R4Q/1p1q1r2/1P3R2/P1P3PP/7K w - - 1 28
  numOfMoves: 2
  solution: "1. Qe8+ Rf8 2. Qxf8#"
- fen: q3r2k/5Qpp/8/pp2N3/8/2B1n3/PP4PP/2RB3K w - - 1 23
  numOfMoves: 2
  solution: "1. Ng6+ hxg6 2. Qxg7#"
  tags: [sacrifice]
- fen: R7/2k2p2/8/1QPn2rp/3P4/4P3/3b1qPP/3R3K w - - 4 34
  numOfMoves: 2
  solution: "1. Ra7+ Kc8 2. Qe8#"
- fen: 8/4k1B1/8/8/6b1/7p/5p2/4b2K b - - 1 76
  numOfMoves: 2
  solution: "1... f1=Q+ 2. Kh2 Qg2#"
  tags: [promotion]
- fen: 6Q1/6pp/5k2/P4p2/5q2/5N2/5bPP/7K b - - 0 33
  numOfMoves: 2
  solution: "1... Qc1+ 2. Ne1 Qxe1#"
- fen: 7k/R6p/1pp4B/5rN1/6q1/8/1P3RPP/6K1 w - - 3 33
  numOfMoves: 2
  solution: "1. Ra8+ Rf8 2. Rfxf8#"
- fen: 6k1/p1Bq2pp/8/3r2Q1/1b2N1nP/8/PP4P1/2R2K2 b - - 1 22
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rxd1 Qxd1#"
- fen: 8/8/8/8/8/6q1/3k4/1B3K2 b - - 15 84
  numOfMoves: 2
  solution: "1... Ke3 2. Ba2 Qf2#"
  tags: [quiet-key]
- fen: 5k2/8/4K2P/1R6/3r4/8/8/8 w - - 1 54
  numOfMoves: 2
  solution: "1. Rb8+ Rd8 2. Rxd8#"
- fen: 7k/2q3pp/5p2/p2R4/P3N1PP/1P1R1P2/2r5/1K6 w - - 1 34
  numOfMoves: 2
  solution: "1. Rd8+ Qxd8 2. Rxd8#"
- fen: 7k/4q3/5nQ1/7p/rb2p3/8/1R4PP/7K b - - 1 37
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rb1 Rxb1#"
- fen: 2kr4/1p1r1ppp/2b5/8/1Q6/8/5PPP/6K1 b - - 2 30
  numOfMoves: 2
  solution: "1... Rd1+ 2. Qe1 Rxe1#"
- fen: 8/4Q3/8/5k2/6p1/3r1pb1/8/6K1 b - - 1 65
  numOfMoves: 2
  solution: "1... Rd1+ 2. Qe1 Rxe1#"
- fen: 2k5/1pp4p/4r3/pNp3p1/4q3/2P5/PP1R1bPP/R6K b - - 2 21
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 6k1/1Q2rppp/8/8/8/8/PPP2qPP/2R2b1K b - - 1 23
  numOfMoves: 2
  solution: "1... Rxb7 2. Rxf1 Qxf1#"
- fen: 4k3/1R3p1r/2NQ2pb/3P3p/1R1P2bq/4P3/5PPP/3n2K1 b - - 2 34
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qe1#"
- fen: 1k6/ppp5/3r4/4RB2/1P3P1p/P7/6PP/7K b - - 0 26
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 6k1/1p5p/p2RR3/3B1r2/P6P/2r5/5P2/4K3 w - - 0 32
  numOfMoves: 2
  solution: "1. Re8+ Kg7 2. Rg8#"
- fen: 2r3k1/5ppp/2N1p3/pB4B1/P3P3/8/5qPP/2R1b2K w - - 2 28
  numOfMoves: 2
  solution: "1. Ne7+ Kf8 2. Rxc8#"
- fen: 4r1rk/2p4p/8/pP2R1B1/P5P1/8/1P3P1P/3R2K1 w - - 1 26
  numOfMoves: 2
  solution: "1. Bf6+ Rg7 2. Rxe8#"
- fen: 7k/2R3pp/3r1p2/1P3R2/8/p1K1B3/P7/8 w - - 11 38
  numOfMoves: 2
  solution: "1. Rc8+ Rd8 2. Rxd8#"
- fen: 2Q5/p3k3/1p5R/6p1/4q3/2P4P/6P1/7K w - - 3 37
  numOfMoves: 2
  solution: "1. Qc7+ Ke8 2. Rh8#"
- fen: 8/pp3k2/4R2Q/8/Pb6/2r5/5P2/1K6 w - - 0 28
  numOfMoves: 2
  solution: "1. Qg6+ Kf8 2. Re8#"
- fen: 7k/6pp/1p3p2/p3q3/P1r5/2N2b2/1P1R1PnP/2R3K1 w - - 0 30
  numOfMoves: 2
  solution: "1. Rd8+ Qe8 2. Rxe8#"
- fen: 6k1/p1p1Q2p/2r3p1/P7/5Pqb/8/3B2PP/1R1R3K w - - 0 34
  numOfMoves: 2
  solution: "1. Rb8+ Qc8 2. Rxc8#"
- fen: 3r4/1R6/p2q2kp/5r2/4QP2/4P3/6PP/2R4K b - - 0 30
  numOfMoves: 2
  solution: "1... Qd1+ 2. Rxd1 Rxd1#"
  tags: [sacrifice]
- fen: r1b2rk1/pppp2pp/4p3/1B1nQ3/2N5/8/PPP2qPP/R1B1R2K b - - 1 15
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rxf1 Rxf1#"
  tags: [sacrifice]
- fen: 3B3k/pp3p1p/2p5/4R1p1/P5r1/1P6/8/7K w - - 0 29
  numOfMoves: 2
  solution: "1. Bf6+ Kg8 2. Re8#"
- fen: 7k/5rpp/2p1N3/5pB1/3Q1R2/8/r1b3PP/7K w - - 2 28
  numOfMoves: 2
  solution: "1. Qd8+ Rf8 2. Qxf8#"
- fen: 2N3k1/5pp1/P1R5/7p/1r3n2/5P1b/7P/7K b - - 3 33
  numOfMoves: 2
  solution: "1... Rb1+ 2. Rc1 Rxc1#"
- fen: 6k1/5p2/1P3p2/3R4/4rb2/r7/5PPP/5K1R b - - 1 30
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rd1 Rxd1#"
- fen: 6k1/4Q3/r4p2/5P1B/5K2/3q2P1/8/8 b - - 0 42
  numOfMoves: 2
  solution: "1... Ra4+ 2. Qe4 Qxe4#"
- fen: r6k/ppR3pp/8/1P3Q2/3r1P2/4p3/P2q2PP/R5K1 b - - 0 24
  numOfMoves: 2
  solution: "1... Qd1+ 2. Rxd1 Rxd1#"
  tags: [sacrifice]
- fen: 3r3k/2r2ppp/4bn2/4N1Q1/P7/4B3/5PPP/2R3K1 b - - 2 28
  numOfMoves: 2
  solution: "1... Rxc1+ 2. Bxc1 Rd1#"
- fen: r2qk3/ppp2p1Q/6pB/8/1nN3b1/1P4P1/P3PPBP/4K2R b K - 2 16
  numOfMoves: 2
  solution: "1... Nc2+ 2. Kf1 Qd1#"
- fen: 4RQ2/6rk/8/p3R3/1p6/2q2PP1/6KP/8 w - - 0 42
  numOfMoves: 2
  solution: "1. Rh5+ Kg6 2. Qf5#"
- fen: 7k/5rpp/8/3r1b2/1B1P3b/8/P4PPP/2R1R1K1 w - - 4 28
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 6k1/3Q1ppp/3Rr3/6B1/Pp2q3/8/1P3PPP/R5K1 b - - 2 23
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 3r3k/3b2pp/p7/1ppP4/5R2/P2B4/P1P3PP/5RK1 w - - 2 22
  numOfMoves: 2
  solution: "1. Rf8+ Rxf8 2. Rxf8#"
- fen: 4Q3/7k/4B3/5R2/P2q2p1/1P2b3/2r3PP/7K w - - 6 40
  numOfMoves: 2
  solution: "1. Rh5+ Kg7 2. Qf7#"
- fen: 1k3b2/4p1r1/2Q2p1p/P7/8/8/6PP/4R2K w - - 1 36
  numOfMoves: 2
  solution: "1. Rb1+ Ka7 2. Qb7#"
- fen: 7Q/4r3/6k1/1p4n1/8/8/4q1PP/1R5K b - - 1 37
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 4Qbk1/2R2ppp/8/q7/4R3/8/5P2/5K2 w - - 6 48
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxf8#"
- fen: 1r2Qbk1/2p2ppp/p7/1p1B1b2/1P1RR3/N1P5/P4PPq/5K2 w - - 1 24
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qg8#"
- fen: 5R2/2r3pk/8/p3P1pP/p3NB2/P2p1K2/8/8 w - - 0 36
  numOfMoves: 2
  solution: "1. Nxg5+ Kh6 2. Rh8#"
- fen: 4r2k/6pp/2Q5/p2PPR2/5P2/q7/Pr6/2K5 w - - 0 28
  numOfMoves: 2
  solution: "1. Qxe8+ Qf8 2. Qxf8#"
- fen: 5k2/4R3/5B1p/p1P5/q6P/1r6/6P1/3K4 b - - 8 50
  numOfMoves: 2
  solution: "1... Rb2+ 2. Kc1 Qa1#"
- fen: 7k/Rp2qp1p/5p1Q/2p5/1bn5/1r3N2/5rPP/3R3K w - - 0 34
  numOfMoves: 2
  solution: "1. Ra8+ Qe8 2. Rxe8#"
- fen: r4q1k/2R2Qpp/1p6/p3R1N1/8/8/PP1r1PPP/6K1 b - - 0 21
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: r1qk1B1r/3b1p2/p5p1/1pQ5/8/2N5/PP3PPP/4R1K1 w - - 1 21
  numOfMoves: 2
  solution: "1. Re8+ Bxe8 2. Qe7#"
  tags: [sacrifice]
- fen: 6k1/1R5p/4p1p1/2B1N1P1/4Nn2/5P1P/5K2/2r5 w - - 1 38
  numOfMoves: 2
  solution: "1. Nf6+ Kh8 2. Rxh7#"
- fen: 8/8/8/P2QP1kp/1P3r1q/3B3P/5bP1/7K w - - 1 39
  numOfMoves: 2
  solution: "1. Qg8+ Kh6 2. Qg6#"
- fen: 7k/ppp3p1/4R3/P4p2/1P4b1/3r4/5qP1/Q6K b - - 1 28
  numOfMoves: 2
  solution: "1... Rh3+ 2. gxh3 Bf3#"
  tags: [sacrifice]
- fen: 6k1/5pp1/Q3p3/R5n1/5b2/1r3P2/6PP/7K b - - 0 31
  numOfMoves: 2
  solution: "1... Rb1+ 2. Qf1 Rxf1#"
- fen: 6k1/2R2ppp/8/pP3n1b/P2r4/3pbP1N/6PP/7K w - a6 0 28
  numOfMoves: 2
  solution: "1. Rc8+ Rd8 2. Rxd8#"
- fen: 3r3k/7p/3P2p1/5p2/2q1pP1P/6PQ/8/1K6 b - - 1 39
  numOfMoves: 2
  solution: "1... Rb8+ 2. Ka1 Qa4#"
- fen: r5rk/2p2Q1p/3b4/1p3b1N/1p1Pq3/2PN3P/P3PPP1/2KR1B1R w - - 0 19
  numOfMoves: 2
  solution: "1. Qf6+ Rg7 2. Qxg7#"
- fen: r5k1/p2R1ppp/1pp1p3/8/r4bN1/8/1P3PPP/3R3K w - - 0 24
  numOfMoves: 2
  solution: "1. Rd8+ Rxd8 2. Rxd8#"
- fen: 3k4/1p6/1Np3p1/p2P2P1/3np3/8/PP5r/3K4 b - - 1 40
  numOfMoves: 2
  solution: "1... e3 2. dxc6 Rh1#"
  tags: [quiet-key]
- fen: 1k6/1p2r1p1/2P4p/3r1p2/8/2b2N2/R4PPP/6K1 b - - 0 27
  numOfMoves: 2
  solution: "1... Rd1+ 2. Ne1 Rdxe1#"
- fen: 2r4k/7p/2r4Q/1p6/1P2R3/p7/P4qP1/4R2K b - - 2 33
  numOfMoves: 2
  solution: "1... Rxh6+ 2. Rh4 Rxh4#"
- fen: 8/1p5k/3R2r1/p7/1n2NP2/6P1/PP5r/1K6 b - - 1 27
  numOfMoves: 2
  solution: "1... Rh1+ 2. Rd1 Rxd1#"
- fen: 8/k7/2Q5/1B6/6r1/6P1/P3n2P/3b3K w - - 2 36
  numOfMoves: 2
  solution: "1. Qc7+ Ka8 2. Bc6#"
- fen: 5rk1/5ppp/3bb3/8/1B6/P7/1P3PPP/2qQ2K1 b - - 1 23
  numOfMoves: 2
  solution: "1... Qxd1+ 2. Be1 Qxe1#"
- fen: 1q5k/6pp/8/8/7B/2r5/4R1PP/4R2K w - - 1 42
  numOfMoves: 2
  solution: "1. Re8+ Qxe8 2. Rxe8#"
- fen: 1r3k2/6p1/P3Q3/7p/2P4q/5Pp1/7P/4R1K1 b - - 0 29
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kf1 Qf2#"
- fen: q2r2k1/p1p2p1p/1p4p1/2b3N1/P3P1n1/1QP5/5PPP/R4RK1 w - - 3 17
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxh7#"
- fen: 6k1/pp1n1p1p/2p2p1B/2b4B/r1P1N1b1/8/1P3PPP/6K1 b - - 0 21
  numOfMoves: 2
  solution: "1... Ra1+ 2. Bc1 Rxc1#"
- fen: 7k/5rpp/pp6/4RnB1/1P4NP/2nP4/5PP1/5K2 w - - 1 29
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 6k1/2p2ppp/p7/1p1R4/8/P3rP2/1PP2RPP/6K1 w - - 0 26
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: r1b1k3/1pQp4/8/PNB2p1p/2B5/2P5/1q4r1/3RK3 w q - 4 25
  numOfMoves: 2
  solution: "1. Qe5+ Kd8 2. Qe7#"
- fen: 7k/pQ5p/7R/8/P1q1N3/K1P5/8/3r4 b - - 5 30
  numOfMoves: 2
  solution: "1... Ra1+ 2. Kb2 Qa2#"
- fen: r2qk2r/ppp3pp/8/1N3p2/1BBP4/1PP4b/P6n/R2QK1R1 w Qkq - 0 18
  numOfMoves: 2
  solution: "1. Qe2+ Kd7 2. Qe6#"
- fen: 1r1qk2r/R2nb3/1p1n3p/3B2p1/1Pp3P1/2P5/2QBNR1P/6K1 w k - 2 23
  numOfMoves: 2
  solution: "1. Qg6+ Nf7 2. Qxf7#"
- fen: 4k2r/3R2pp/4B3/2r5/PR6/5b2/5P1P/6K1 b k - 1 28
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: 7k/3bbBpp/2r1pp2/8/p1P1Q2N/8/6PP/7K w - - 8 34
  numOfMoves: 2
  solution: "1. Ng6+ hxg6 2. Qh4#"
  tags: [sacrifice]
- fen: 2B3k1/5ppp/1p6/1N1R4/1p1P4/4rnP1/r1P1N2n/3Q3K w - - 0 23
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 7k/8/6PB/1q6/7P/1Pb5/2P1p3/2KR4 w - - 0 39
  numOfMoves: 2
  solution: "1. Rd8+ Qe8 2. Rxe8#"
- fen: 3r2k1/3r3p/4p2P/pp6/2pn2p1/8/PPP2R2/2KR4 b - - 1 31
  numOfMoves: 2
  solution: "1... Ne2+ 2. Rxe2 Rxd1#"
  tags: [sacrifice]
- fen: 5k2/6pp/4R1b1/1B1r4/1P2n3/8/P5PP/7K b - - 0 33
  numOfMoves: 2
  solution: "1... Rd1+ 2. Bf1 Rxf1#"
- fen: 7k/p5pp/1p6/2p2PBP/PnP3R1/5P1B/4r3/1K1n4 b - - 2 33
  numOfMoves: 2
  solution: "1... Nc3+ 2. Ka1 Ra2#"
- fen: 5r1k/6pp/1BP5/1r4b1/4R3/8/6PP/6K1 b - - 0 33
  numOfMoves: 2
  solution: "1... Rb1+ 2. Re1 Rxe1#"
- fen: 6k1/7p/r5pQ/2p1Rr2/2p2n2/1pBq4/1R3Pb1/6K1 w - - 1 39
  numOfMoves: 2
  solution: "1. Re8+ Kf7 2. Qf8#"
- fen: 4r1k1/1pp2p1p/6p1/p1P5/P3rb2/3R4/1P3PPP/3R3K b - - 2 28
  numOfMoves: 2
  solution: "1... Re1+ 2. Rxe1 Rxe1#"
- fen: 6k1/1p3ppp/p1p5/2n5/8/1PB1r3/P5BP/3R3K w - - 4 29
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 8/5k2/5p2/1Pp2n1p/2R1RPb1/3r4/5bPP/7K b - - 1 37
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 4Q3/pk5p/p1p2p1P/4p3/1bP1b3/1P4P1/P3KPq1/8 b - - 2 24
  numOfMoves: 2
  solution: "1... Qf3+ 2. Kf1 Qd1#"
- fen: 2k5/1p6/pbpQ4/5P1p/8/8/KP4qP/4R3 w - - 2 28
  numOfMoves: 2
  solution: "1. Re8+ Bd8 2. Qxd8#"
- fen: r7/2Q1ppbp/4k1p1/1B6/b7/7P/1q1BNPP1/4K2R w - - 0 28
  numOfMoves: 2
  solution: "1. Bc4+ Kf6 2. Qf4#"
- fen: 7k/1p3Bpp/8/4Q3/rq6/8/3r1PPP/2R3K1 w - - 0 23
  numOfMoves: 2
  solution: "1. Qe8+ Qf8 2. Qxf8#"
- fen: 8/8/8/8/5Q2/4K2k/2b5/8 w - - 5 70
  numOfMoves: 2
  solution: "1. Kf2 Bb3 2. Qg3#"
  tags: [quiet-key]
- fen: 3Rb2k/6pp/pn6/4prN1/7B/1P4P1/7P/7K w - - 5 35
  numOfMoves: 2
  solution: "1. Rxe8+ Rf8 2. Rxf8#"
- fen: 6k1/6pp/p4p2/Pp5q/2p1QP1P/5P2/8/3R3K w - - 1 29
  numOfMoves: 2
  solution: "1. Rd8+ Kf7 2. Qe8#"
- fen: 6k1/2pQ3p/1p4p1/p4p2/P1P1r2q/1n6/4nR2/R3K3 b Q - 1 27
  numOfMoves: 2
  solution: "1... Nc3+ 2. Kf1 Qh1#"
- fen: 7k/2R3pp/1p2r3/p2NNp2/P2P3P/4P3/1P1n1PP1/6K1 w - - 0 24
  numOfMoves: 2
  solution: "1. Rc8+ Re8 2. Rxe8#"
- fen: 7k/5Bp1/3R3p/8/3N4/2r1n3/P1r5/K7 b - - 9 47
  numOfMoves: 2
  solution: "1... Rc1+ 2. Kb2 Nd1#"
- fen: 2r3k1/5ppp/3B4/p7/4r3/1R6/P1q2PPP/R5K1 b - - 5 31
  numOfMoves: 2
  solution: "1... Qc1+ 2. Rxc1 Rxc1#"
  tags: [sacrifice]
- fen: 8/8/P3Q3/1p3p2/1P3k2/1RP3r1/4K3/7q b - - 1 48
  numOfMoves: 2
  solution: "1... Rg2+ 2. Kd3 Qd1#"
- fen: 3r2k1/p5pp/2p5/1p2R2Q/8/3r4/PPK5/8 w - - 0 31
  numOfMoves: 2
  solution: "1. Re8+ Rxe8 2. Qxe8#"
- fen: 8/4R3/2k5/1p2K3/3P2RP/1q6/8/8 w - - 3 48
  numOfMoves: 2
  solution: "1. Rg6+ Qe6+ 2. Rgxe6#"
- fen: r5k1/2Nn2pp/8/2p2p2/3n1P2/4r1PR/2P1B3/R3K3 b Q - 1 26
  numOfMoves: 2
  solution: "1... Rxe2+ 2. Kd1 Rxa1#"
- fen: 3Qq2k/1p1n1ppp/p1p5/P7/8/1P6/6PP/2R4K w - - 1 30
  numOfMoves: 2
  solution: "1. Qxe8+ Nf8 2. Qxf8#"
- fen: 6kr/4B2p/5Q1b/P2R2p1/8/5PPP/2q3B1/1r1RK3 w - - 3 37
  numOfMoves: 2
  solution: "1. Rd8+ Bf8 2. Qxf8#"
- fen: 1R1r3k/6pp/2N5/2p5/8/P1P2n2/4r3/2K5 w - - 5 33
  numOfMoves: 2
  solution: "1. Rxd8+ Re8 2. Rxe8#"
- fen: 7k/6pp/8/2R1N2B/4P3/6K1/6P1/5q2 w - - 3 34
  numOfMoves: 2
  solution: "1. Rc8+ Qf8 2. Rxf8#"
- fen: 4k3/pp3R1p/4B2p/6r1/P3p1p1/1P6/2r3PP/7K b - - 3 26
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rf1 Rxf1#"
- fen: 8/3B4/8/2p5/2P1k3/1P4b1/7p/5K2 b - - 1 45
  numOfMoves: 2
  solution: "1... h1=Q+ 2. Ke2 Qe1#"
  tags: [promotion]
- fen: 7k/7p/6q1/3Q1p2/8/4B3/1r2bPPP/4R2K w - - 0 28
  numOfMoves: 2
  solution: "1. Bd4+ Qg7 2. Qd8#"
- fen: 1k6/3Q4/8/4R3/6p1/2r5/5Pq1/4K3 w - - 0 40
  numOfMoves: 2
  solution: "1. Re8+ Rc8 2. Rxc8#"
- fen: 1k2b3/1p5p/1Q6/3p4/5p1q/P1P5/1P4P1/4R1K1 w - - 0 31
  numOfMoves: 2
  solution: "1. Rxe8+ Qd8 2. Rxd8#"
- fen: k4b1r/pr2p1p1/8/PB1RPpN1/8/2p5/2P2PPP/6K1 w - - 5 29
  numOfMoves: 2
  solution: "1. Rd8+ Rb8 2. Bc6#"
- fen: 3k4/8/p7/P3r2p/5n2/6Rb/7P/7K b - - 1 43
  numOfMoves: 2
  solution: "1... Re1+ 2. Rg1 Bg2#"
- fen: 8/4R2P/2k5/p1p5/P1P5/8/4K3/8 w - - 1 48
  numOfMoves: 2
  solution: "1. h8=Q Kb6 2. Qf6#"
  tags: [promotion]
- fen: 4r1k1/3R1p2/8/r5Pp/2p5/8/7P/4q1QK b - - 2 37
  numOfMoves: 2
  solution: "1... Rxg5 2. Qxe1 Rxe1#"
- fen: 6k1/2Q1B1pp/8/3P4/6n1/1BP5/6Pr/4rRK1 b - - 3 32
  numOfMoves: 2
  solution: "1... Rh1+ 2. Kxh1 Rxf1#"
  tags: [sacrifice]
- fen: 6kr/6p1/R4pB1/1p5P/1P3Bp1/8/2P2PK1/4r3 w - - 3 35
  numOfMoves: 2
  solution: "1. Ra8+ Re8 2. Rxe8#"
- fen: 7k/1Q4pp/1BP5/8/P1Bn1P2/4r2b/P2r3P/1R4K1 b - - 0 31
  numOfMoves: 2
  solution: "1... Nf3+ 2. Kh1 Rxh2#"
- fen: 4r1k1/R4ppp/1P1B4/7Q/2r4N/1b6/1q4P1/5RK1 w - - 1 23
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxe8#"
- fen: 7k/R5pp/1p6/4q1Q1/1p2r2P/4P2b/3R1P1P/7K w - - 11 40
  numOfMoves: 2
  solution: "1. Rd8+ Qe8 2. Qxg7#"
- fen: 3r2k1/5ppp/p3r3/PpRRN3/1P6/7P/5PP1/6K1 w - - 1 31
  numOfMoves: 2
  solution: "1. Rxd8+ Re8 2. Rxe8#"
- fen: 7k/ppp3pp/2n5/b7/3r4/P3RP2/1P4PP/7K b - - 1 27
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 7k/3RN1pp/5p2/1q2p3/p1rp3B/6P1/5K1P/8 w - - 2 39
  numOfMoves: 2
  solution: "1. Rd8+ Qe8 2. Rxe8#"
- fen: 7k/p1p2ppp/1r6/2b5/1r3Nbq/1P3B2/P1P3PP/R1Q1R2K w - - 1 30
  numOfMoves: 2
  solution: "1. Re8+ Bf8 2. Rxf8#"
- fen: 6k1/pp3ppp/2p5/3R4/7P/2P1r3/PP4P1/2K2R2 w - - 0 28
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 6k1/1p3rpp/3N4/1Nr1p3/P5b1/1Q6/2P2n1q/R3KR2 w Q - 0 26
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qe8#"
- fen: 3r2k1/3n1p1p/p6p/1p1NP3/1P3P1q/P2R1Q2/2r3PP/7K b - - 1 22
  numOfMoves: 2
  solution: "1... Qe1+ 2. Qf1 Qxf1#"
- fen: 7k/6pp/1R6/3p1r2/p4Pb1/2P1B3/P5PP/5K2 w - - 0 31
  numOfMoves: 2
  solution: "1. Rb8+ Rf8 2. Rxf8#"
- fen: 7k/5Rpp/5p2/2b2B2/4R1P1/p1P3qP/P7/7K w - - 3 39
  numOfMoves: 2
  solution: "1. Re8+ Bf8 2. Rfxf8#"
- fen: 2k5/p1p5/4r3/3r4/3R1R2/8/6PP/7K b - - 0 33
  numOfMoves: 2
  solution: "1... Re1+ 2. Rf1 Rxf1#"
- fen: r1q1r1k1/1p1b1ppp/8/2p3BQ/1p1P4/3B4/PPP2PPP/R4RK1 w - - 0 16
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qh8#"
- fen: 4Q3/8/p4k2/P1p2r2/5rPp/8/5qPP/2R4K b - - 0 33
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rxf1 Rxf1#"
  tags: [sacrifice]
- fen: r5k1/1b4pp/4p3/1N1p4/1Q3r2/1R1B4/2P2qPP/7K b - - 5 28
  numOfMoves: 2
  solution: "1... Qf1+ 2. Bxf1 Rxf1#"
  tags: [sacrifice]
- fen: 3q3k/6pp/8/p3Q1N1/R4p2/5P2/1r5P/7K b - - 0 30
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qe1 Qxe1#"
- fen: 7k/4N1pp/4p2n/8/2P1Prb1/R2B4/5rPP/7K b - - 3 28
  numOfMoves: 2
  solution: "1... Rf1+ 2. Bxf1 Rxf1#"
  tags: [sacrifice]
- fen: 5R2/1p4k1/8/p2nr1pp/P7/8/1P4PP/7K b - - 0 35
  numOfMoves: 2
  solution: "1... Re1+ 2. Rf1 Rxf1#"
- fen: 2k4r/2p3p1/2n5/p6p/2Pbr3/RP3R2/6PP/7K b - - 1 26
  numOfMoves: 2
  solution: "1... Re1+ 2. Rf1 Rxf1#"
- fen: 3r3k/B3Rppp/8/pr1q4/4Q3/Pb3N2/1P3PPP/4R1K1 w - - 1 21
  numOfMoves: 2
  solution: "1. Re8+ Rxe8 2. Qxe8#"
- fen: 7k/pp2R1pp/2pp4/8/P2n1r2/2B5/P5PP/2K5 w - - 0 23
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 5rk1/p1p3pp/8/1p2P1Q1/2b5/2P5/n2R1qPP/R6K b - - 0 21
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rxf1 Rxf1#"
  tags: [sacrifice]
- fen: 7k/3bRBpp/1p6/p7/3q4/P7/1P3PPP/6K1 b - - 1 29
  numOfMoves: 2
  solution: "1... Qd1+ 2. Re1 Qxe1#"
- fen: 5Qnk/6pp/1P6/p7/q7/2RN1P2/6PP/7K b - - 0 33
  numOfMoves: 2
  solution: "1... Qd1+ 2. Ne1 Qxe1#"
- fen: 4kbQ1/1p1r4/5B2/p7/8/8/PP2q1PP/2R4K w - - 7 37
  numOfMoves: 2
  solution: "1. Rc8+ Rd8 2. Rxd8#"
- fen: 5k1r/6p1/5n2/3r2np/PP3R2/4Q3/5PPP/6K1 b - - 1 32
  numOfMoves: 2
  solution: "1... Rd1+ 2. Qe1 Rxe1#"
- fen: 1r5k/4q3/5NQ1/5KP1/7P/8/1P6/8 w - - 6 53
  numOfMoves: 2
  solution: "1. Qh6+ Qh7+ 2. Qxh7#"
- fen: 2r3k1/5p2/pP3R2/R1n1p3/6b1/8/2r3PP/7K b - - 4 30
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rf1 Rxf1#"
- fen: 2k5/6r1/8/R3P1Bp/1P2RP2/8/P1r3PP/7K b - - 1 31
  numOfMoves: 2
  solution: "1... Rc1+ 2. Re1 Rxe1#"
- fen: 8/2R5/1P2k1P1/p6P/P3K3/1P2p3/3b4/5q2 b - - 1 46
  numOfMoves: 2
  solution: "1... Qf5+ 2. Kd4 Qd5#"
- fen: 1k6/pp6/3n2Q1/2p5/P7/3R4/2Pbq3/1K6 w - - 0 26
  numOfMoves: 2
  solution: "1. Qxd6+ Ka8 2. Qd8#"
- fen: 8/6kp/5p1p/3P4/P4b2/5P2/6PP/4rBK1 b - - 0 29
  numOfMoves: 2
  solution: "1... Be3+ 2. Kh1 Rxf1#"
- fen: 2krr3/p3q2p/5ppQ/1R6/P1p5/R3PN2/1PP2PPP/6K1 b - - 2 21
  numOfMoves: 2
  solution: "1... Rd1+ 2. Ne1 Rxe1#"
- fen: 6Q1/8/1p5B/5RPk/1pq5/p7/P5PP/7K b - - 2 34
  numOfMoves: 2
  solution: "1... Qc1+ 2. Rf1 Qxf1#"
- fen: 6k1/R4ppp/1p2p2q/3rP3/1n1P4/1P5Q/2b1BBPP/5RK1 w - - 7 26
  numOfMoves: 2
  solution: "1. Ra8+ Rd8 2. Rxd8#"
- fen: r2r2k1/pp3ppp/3b4/1N1Pp3/2B3Q1/PR6/5qPP/4R2K b - - 0 19
  numOfMoves: 2
  solution: "1... Qxe1+ 2. Bf1 Qxf1#"
- fen: r3r1k1/p1p2ppp/8/3Q2B1/8/5P2/P2RqbPP/1R5K b - - 3 24
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: B4k2/p1p2pp1/5q2/3R1b1p/2p5/6P1/KP5P/6R1 b - - 1 25
  numOfMoves: 2
  solution: "1... Qa6+ 2. Ra5 Qxa5#"
- fen: 3r2k1/5ppp/1p6/pNpPB3/5R2/PPP5/3r2PP/7K b - - 0 30
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rf1 Rxf1#"
- fen: r4r1k/6pN/1p3n2/2p2b2/p7/8/PPPRP1PP/1K2Qq2 b - - 1 23
  numOfMoves: 2
  solution: "1... Qxe1+ 2. Rd1 Qxd1#"
- fen: 1r4k1/5Rpp/4Q3/8/3q4/8/2P2RPP/6K1 b - - 2 26
  numOfMoves: 2
  solution: "1... Rb1+ 2. Qe1 Rxe1#"
- fen: r2r3k/4R3/3p4/1pp4p/p5b1/P1R5/1P2n1PP/5Q1K w - - 4 29
  numOfMoves: 2
  solution: "1. Qf6+ Kg8 2. Qg7#"
- fen: 8/4R3/8/2k5/4K1Pq/1Q6/8/8 w - - 0 49
  numOfMoves: 2
  solution: "1. Rc7+ Kd6 2. Qb6#"
- fen: 7k/Q1p3pp/1n2p3/3pPp2/3b1q2/1P3P1P/6BP/7K b - - 0 24
  numOfMoves: 2
  solution: "1... Qc1+ 2. Bf1 Qxf1#"
- fen: 6k1/5ppp/1p1q1n2/3p1Q2/3Nr3/rR2P3/2P2PPP/6K1 b - - 0 23
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rb1 Rxb1#"
- fen: 8/6kp/2b3p1/2r1bpB1/8/4RP2/6PP/7K b - - 1 34
  numOfMoves: 2
  solution: "1... Rc1+ 2. Re1 Rxe1#"
- fen: k2r4/ppp1p2p/4Bp1b/2N1n1p1/P7/4B3/1PP1RPPP/3R2K1 b - - 0 22
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Re1 Rxe1#"
- fen: Q3r2k/p1p3pp/5p2/2q5/7B/5P2/P2R1PKP/8 w - - 1 25
  numOfMoves: 2
  solution: "1. Qxe8+ Qf8 2. Qxf8#"
- fen: 6r1/2R1nk2/8/4Qp1p/6p1/1P6/q5PP/7K w - - 1 38
  numOfMoves: 2
  solution: "1. Qxe7+ Kg6 2. Rc6#"
- fen: 3r2k1/p7/3Q4/5Bp1/4q1P1/7P/2PK4/1r6 b - - 0 27
  numOfMoves: 2
  solution: "1... Rxd6+ 2. Kc3 Qb4#"
- fen: 6k1/1R3pp1/8/7N/2r5/4q3/6K1/7Q b - - 1 29
  numOfMoves: 2
  solution: "1... Rc2+ 2. Kf1 Qc1#"
- fen: 5k2/5b2/R7/1p6/1P6/P1PKR3/6q1/8 b - - 0 43
  numOfMoves: 2
  solution: "1... Bc4+ 2. Kd4 Qd5#"
- fen: 7k/5ppp/Q2p4/8/1P1N1rq1/2P5/6PP/5R1K w - - 0 30
  numOfMoves: 2
  solution: "1. Qa8+ Qc8 2. Qxc8#"
- fen: 2k5/4Q3/2pr4/R2P2p1/5b2/7b/1r3P1P/6K1 b - - 0 37
  numOfMoves: 2
  solution: "1... Rb1+ 2. Qe1 Rxe1#"
- fen: 4k3/2Q2rp1/8/3PPp2/5P1P/6P1/p6K/5q2 w - - 1 50
  numOfMoves: 2
  solution: "1. Qc8+ Ke7 2. d6#"
- fen: 5k2/p5pp/3R4/1B3p2/7P/5NP1/2r2n2/4R1K1 w - - 0 34
  numOfMoves: 2
  solution: "1. Re8+ Kf7 2. Ne5#"
- fen: 6k1/4Q3/8/4R1p1/1P6/5q2/6pP/6K1 w - - 2 38
  numOfMoves: 2
  solution: "1. Rxg5+ Kh8 2. Qg7#"
- fen: 2r1k1r1/pQpb1p1p/4q3/6B1/8/2P2N2/PP2PbPP/2KR1B1R w - - 0 15
  numOfMoves: 2
  solution: "1. Qxc8+ Bxc8 2. Rd8#"
  tags: [sacrifice]
- fen: 7k/4B1pp/8/pn2R3/1bN5/5r2/PP4bP/3R2K1 w - - 2 30
  numOfMoves: 2
  solution: "1. Rd8+ Rf8 2. Rxf8#"
- fen: 5r1k/1pN3pp/8/3B2b1/1P4b1/8/6PP/5qQK b - - 2 30
  numOfMoves: 2
  solution: "1... Be3 2. Qxf1 Rxf1#"
  tags: [quiet-key]
- fen: 8/5kp1/p5q1/1b2R2p/3B4/8/5PPP/6K1 b - - 1 27
  numOfMoves: 2
  solution: "1... Qb1+ 2. Re1 Qxe1#"
- fen: 6k1/pp2rppp/2p1b3/4P1bB/P3P3/2N5/1PP2PPP/3R2K1 w - - 1 19
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: r4rk1/p3Qpp1/1p6/7p/1R4q1/2P5/P4PPP/6K1 b - - 1 24
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qe1 Qxe1#"
- fen: 7k/5ppp/2R5/8/r3bP1q/7P/4N1P1/5R1K b - - 0 26
  numOfMoves: 2
  solution: "1... Qxh3+ 2. Kg1 Qxg2#"
- fen: 5k2/7p/2Q5/8/P2q4/8/1r3PPP/4R1K1 b - - 3 29
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxe1#"
- fen: 7k/2B1N1pp/3Rb3/1p2np2/1P5P/P5K1/4r3/4r3 w - - 4 32
  numOfMoves: 2
  solution: "1. Rd8+ Bg8 2. Rxg8#"
- fen: 7k/4B1pp/p4p2/1p6/2p3Q1/N1P2P2/PP3PKP/3q4 w - - 0 25
  numOfMoves: 2
  solution: "1. Qc8+ Qd8 2. Qxd8#"
- fen: 7k/6pp/2B5/1N6/1P6/3b4/PB3r1n/2K1R3 w - - 0 31
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 4k3/7p/p5p1/P2Q2B1/2p4P/2P3q1/8/7K w - - 1 32
  numOfMoves: 2
  solution: "1. Qe6+ Kf8 2. Bh6#"
- fen: 1k6/p3p1b1/1P2B1p1/P1N1N1B1/8/8/7P/3rn2K w - - 7 37
  numOfMoves: 2
  solution: "1. Nc6+ Ka8 2. b7#"
- fen: 3r3k/3q2pp/1p6/p1p2r2/P7/RP6/4Q1PP/7K b - - 1 26
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qxd1 Rxd1#"
- fen: 7k/5ppp/4pn2/1R4B1/5P1N/bp3B2/2r3PP/7K b - - 0 26
  numOfMoves: 2
  solution: "1... Rc1+ 2. Bd1 Rxd1#"
- fen: 8/8/5p1b/5kp1/8/3R4/PPP5/1K2Qq2 b - - 9 39
  numOfMoves: 2
  solution: "1... Qxe1+ 2. Rd1 Qxd1#"
- fen: 7k/4R1pp/1p6/1B3rB1/Pn5P/8/6P1/6K1 w - - 1 30
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 2r3k1/pp3ppp/4p3/4RnQ1/8/1P1q4/P4PPP/6K1 b - - 1 24
  numOfMoves: 2
  solution: "1... Qd1+ 2. Re1 Qxe1#"
- fen: r3r3/8/3kb1P1/1p6/1p3P1p/8/2P1R1PP/7K b - - 1 28
  numOfMoves: 2
  solution: "1... Ra1+ 2. Re1 Rxe1#"
- fen: 3k1bR1/2R5/8/8/n7/8/8/K7 w - - 2 52
  numOfMoves: 2
  solution: "1. Rf7 Kc8 2. Rgxf8#"
  tags: [quiet-key]
- fen: 7k/pp4pp/2p1R3/2b3B1/3p1Pn1/3q4/6KP/R7 w - - 0 31
  numOfMoves: 2
  solution: "1. Re8+ Bf8 2. Rxf8#"
- fen: 2q3k1/pp3ppp/3np1n1/P2p3Q/8/1R3P2/P3B1PP/7K b - - 1 28
  numOfMoves: 2
  solution: "1... Qc1+ 2. Bf1 Qxf1#"
- fen: 3k4/1pp3br/p2p3p/Q5p1/1PP5/8/P4qPP/3RR2K w - - 0 24
  numOfMoves: 2
  solution: "1. Rxd6+ Kc8 2. Re8#"
- fen: 1k6/5pp1/Q4n2/3R3p/P6q/2P2P2/KP6/8 w - - 1 32
  numOfMoves: 2
  solution: "1. Qb6+ Ka8 2. Ra5#"
- fen: 6Q1/3bk3/8/1p2pp2/8/1PP1q1P1/7P/7K b - - 0 49
  numOfMoves: 2
  solution: "1... Bc6+ 2. Qd5 Bxd5#"
- fen: 6k1/5p1p/8/p1r1bN2/P4p2/3R1P2/6PP/7K b - - 1 32
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: 2k4r/1pp2ppp/8/4b3/2B1r3/1P6/P2R2PP/7K b - - 0 24
  numOfMoves: 2
  solution: "1... Re1+ 2. Bf1 Rxf1#"
- fen: 4rr1k/1p3ppp/3b4/Q1p1p1B1/P1P5/1P1BRP1b/q4P1P/7K b - - 0 20
  numOfMoves: 2
  solution: "1... Qxf2 2. Bxh7 Qf1#"
- fen: 5r1k/6pp/1Q2Bb2/8/1P1p4/4n1q1/P1P1K3/3R4 b - - 6 33
  numOfMoves: 2
  solution: "1... Qg2+ 2. Ke1 Nxc2#"
- fen: r6k/5ppp/6q1/p3Q1b1/P7/1P1b2B1/R4PPP/4R1K1 w - - 5 26
  numOfMoves: 2
  solution: "1. Qe8+ Rxe8 2. Rxe8#"
  tags: [sacrifice]
- fen: 7k/4n3/pP1R1N2/4p1p1/5b2/1pr2P2/6PP/7K b - - 0 31
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: k4r2/p2RN2p/R7/4bp1p/1P6/P7/2b2PPP/6K1 w - - 1 25
  numOfMoves: 2
  solution: "1. Raxa7+ Kb8 2. Rdb7#"
- fen: 4rk2/2pb2Rp/1b3B2/p4p2/PpP5/1P6/7P/7K b - - 6 35
  numOfMoves: 2
  solution: "1... Bc6+ 2. Rg2 Re1#"
- fen: 8/p4p2/1pR2pk1/7p/2R1P1bP/5q2/7K/8 b - - 2 35
  numOfMoves: 2
  solution: "1... Qf2+ 2. Kh1 Bf3#"
- fen: r1bqkb1r/ppp1pppp/8/6B1/2BP2n1/1P3Q1N/PnP2PPP/R3K2R w KQkq - 1 10
  numOfMoves: 2
  solution: "1. Bxf7+ Kd7 2. Qd5#"
- fen: 7k/6pp/4R3/4nr2/3q4/8/PPPP2PP/R1B4K w - - 0 24
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 7k/6pp/p1p2r2/1p1r1nN1/4R3/5P2/PP1P2PP/1RB4K w - - 0 25
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 6k1/4rppp/8/3R1P1B/R5P1/8/5K2/1r6 w - - 1 35
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 2R5/1P2k3/7p/4K3/6P1/8/8/8 w - - 1 58
  numOfMoves: 2
  solution: "1. Rc7+ Ke8 2. b8=Q#"
- fen: 8/5kp1/1R6/7p/4b2B/r7/5PPP/6K1 b - - 1 32
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rb1 Rxb1#"
- fen: 2kb4/1p5p/p1r3p1/8/PP1Rp3/8/5PPP/6K1 b - - 1 31
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: 7k/6p1/1Pq3P1/8/8/3Q4/6R1/5K2 w - - 1 39
  numOfMoves: 2
  solution: "1. Qd8+ Qe8 2. Qxe8#"
- fen: 2RB2k1/1p4p1/r6p/5B2/p3PQ2/3q4/PPR3PP/7K b - - 0 35
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qf1 Qxf1#"
- fen: 8/8/8/8/4kp2/6b1/8/5KQq b - - 1 59
  numOfMoves: 2
  solution: "1... Qf3+ 2. Qf2 Qxf2#"
- fen: k3r2r/ppp1Q3/7b/1P5p/3R4/2qB1N2/2P2PPP/4R1K1 w - - 1 30
  numOfMoves: 2
  solution: "1. Qxe8+ Rxe8 2. Rxe8#"
- fen: r6k/7p/3R4/4NR2/1P6/r3P3/5PPP/6K1 b - - 0 27
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rd1 Rxd1#"
- fen: 4r2k/p5pp/4P3/1R3BQ1/6P1/3n1q2/8/6K1 b - - 0 33
  numOfMoves: 2
  solution: "1... Qg3+ 2. Kf1 Qf2#"
- fen: 6rk/2p4p/r3pR2/8/1P5P/2B5/3N2P1/3R2K1 w - - 1 30
  numOfMoves: 2
  solution: "1. Rxe6+ Rg7 2. Re8#"
- fen: 7k/4b1p1/8/R3Np2/1p1B4/1P2PN2/P1r2PPP/6K1 b - - 2 29
  numOfMoves: 2
  solution: "1... Rc1+ 2. Ne1 Rxe1#"
- fen: 3r2k1/1pp5/5R2/1P5B/2P3pp/b7/6PP/7K b - - 1 27
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rf1 Rxf1#"
- fen: 3r3k/p4p1p/1pb5/8/r6q/2P1R1Q1/5PPP/R5K1 b - - 1 26
  numOfMoves: 2
  solution: "1... Rxa1+ 2. Re1 Rxe1#"
- fen: 3R2nk/2r2ppp/8/4RP2/8/8/7P/7K w - - 3 46
  numOfMoves: 2
  solution: "1. Rxg8+ Kxg8 2. Re8#"
  tags: [sacrifice]
- fen: 4k2r/1Q1bpp1p/6p1/3P2B1/7P/8/r4P2/b4K2 w k - 0 21
  numOfMoves: 2
  solution: "1. Qb8+ Bc8 2. Qxc8#"
- fen: 3r3k/p3R1pp/2p5/8/5r2/2P2P2/PP4PP/7K b - - 2 29
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 3r2k1/2R3pp/P3p3/5p2/b2rn3/P3R3/6PP/6K1 b - - 3 28
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 8/3R4/4r2k/6p1/2N2n1p/5P1P/5rP1/7K b - - 0 37
  numOfMoves: 2
  solution: "1... Re1+ 2. Kh2 Rxg2#"
- fen: 6k1/1R3ppp/1pr1p3/4R3/7b/P4P2/2r3PP/7K b - - 3 27
  numOfMoves: 2
  solution: "1... Rc1+ 2. Re1 Rxe1#"
- fen: 7k/p2n2pp/1r6/N1Q3PP/Pn3P2/8/4P3/3K3b w - - 1 34
  numOfMoves: 2
  solution: "1. Qc8+ Nf8 2. Qxf8#"
- fen: 1k6/1p4p1/1R2R2p/pB3p2/3q1bb1/3P4/6PP/7K b - - 8 30
  numOfMoves: 2
  solution: "1... Qa1+ 2. Re1 Qxe1#"
- fen: 1k6/R3R3/1N6/5p1p/2r2P1r/8/PP6/1K6 b - - 0 33
  numOfMoves: 2
  solution: "1... Rh1+ 2. Re1 Rxe1#"
- fen: 5k2/R4p2/5Bp1/p1r4p/P6P/2PK4/3P2P1/8 w - - 0 30
  numOfMoves: 2
  solution: "1. Ra8+ Rc8 2. Rxc8#"
- fen: 6k1/5ppp/5p2/R2N4/3P4/5NP1/2r1qPP1/6K1 b - - 2 23
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: 1k6/p1p5/q1B3P1/K7/1P2R3/8/8/8 w - - 0 42
  numOfMoves: 2
  solution: "1. Kxa6 Kc8 2. Re8#"
- fen: 6k1/4Rp2/7R/1pp5/6r1/2P5/5q2/2K5 b - - 1 33
  numOfMoves: 2
  solution: "1... Rg1+ 2. Re1 Rxe1#"
- fen: 7k/5rpp/8/rp6/3pQ3/1P6/P5PP/R4bKR w - - 3 30
  numOfMoves: 2
  solution: "1. Qe8+ Rf8 2. Qxf8#"
- fen: 5k1r/p1B2Bp1/7p/1P2N1b1/1PR2N1n/8/5PPP/3b3K w - - 1 30
  numOfMoves: 2
  solution: "1. Bd6+ Be7 2. Rc8#"
- fen: 3R4/8/8/4k3/2pN2P1/1r1p4/K2b1r2/8 b - - 3 47
  numOfMoves: 2
  solution: "1... Bc3+ 2. Nc2 Rxc2#"
- fen: 7k/2r2ppp/p7/1b3B2/2r5/P7/1R5P/3R3K w - - 3 36
  numOfMoves: 2
  solution: "1. Rd8+ Be8 2. Rxe8#"
- fen: 5rk1/2Q2Rp1/8/p5q1/6b1/8/PPP2PPP/3r1RK1 b - - 0 19
  numOfMoves: 2
  solution: "1... Rxf1+ 2. Kxf1 Qc1#"
- fen: 8/6k1/7p/4p3/R4b2/8/1r4rP/5R1K b - - 0 39
  numOfMoves: 2
  solution: "1... Rxh2+ 2. Kg1 Rbg2#"
- fen: 4R3/6R1/1k3P2/2p5/2B4r/P1n5/8/5K2 w - - 0 41
  numOfMoves: 2
  solution: "1. Re6+ Ka5 2. Ra6#"
- fen: 4r2k/1p4pp/1b6/5p2/2P1nP2/3R4/6PP/7K b - - 1 28
  numOfMoves: 2
  solution: "1... Nf2+ 2. Kg1 Re1#"
- fen: 1r4k1/R7/5ppp/8/2bp4/6Q1/1r4PP/7K b - - 1 36
  numOfMoves: 2
  solution: "1... Rb1+ 2. Qe1 Rxe1#"
- fen: r3r1k1/5ppp/8/pppN2q1/2n1Q2b/8/PPP2PPP/4RR1K w - - 2 22
  numOfMoves: 2
  solution: "1. Qxe8+ Rxe8 2. Rxe8#"
- fen: k1B5/ppR5/8/3P2Q1/q3r3/4B3/8/4K3 w - - 2 31
  numOfMoves: 2
  solution: "1. Bxb7+ Kb8 2. Qd8#"
- fen: 6k1/4r1p1/8/4PQ1p/R2P3P/6P1/4q3/6K1 w - - 1 42
  numOfMoves: 2
  solution: "1. Ra8+ Re8 2. Rxe8#"
- fen: r3kr2/ppB5/8/3Q4/8/8/PPP2qPP/R6K b q - 1 20
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rxf1 Rxf1#"
  tags: [sacrifice]
- fen: 3r3k/p4p1p/1p2qp2/4p1r1/B2b4/1Q3P2/PP2RPbP/4R1K1 b - - 3 23
  numOfMoves: 2
  solution: "1... Bxf3+ 2. Kf1 Qh3#"
- fen: 7k/3R2pp/5p2/p1r1r3/8/1P3PP1/P2R2P1/7K w - - 0 31
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 3r2k1/6r1/8/p3Pp2/8/2n2P2/1R4RP/7K b - - 6 39
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rg1 Rdxg1#"
- fen: 1k1N4/2pR4/Bp2p2p/p4bp1/P3n3/1Pb1B3/5PPP/6K1 w - - 6 25
  numOfMoves: 2
  solution: "1. Nc6+ Ka8 2. Rd8#"
- fen: 5rk1/pBp1bppp/8/5Q2/8/1P1r4/P2q1PPP/R2R2K1 b - - 1 17
  numOfMoves: 2
  solution: "1... Qxd1+ 2. Rxd1 Rxd1#"
- fen: 2k2b1r/1pp2Qpp/6n1/pB2p1BR/3r2n1/2N3q1/PPP5/2K5 w - - 0 19
  numOfMoves: 2
  solution: "1. Qe8+ Rd8 2. Qxd8#"
- fen: 6k1/2R2pb1/7p/3R3Q/q3p3/1r6/7P/7K w - - 2 33
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 6k1/5ppp/2B5/r3r3/3RN2n/1P6/2P5/2K5 w - - 1 37
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 5rk1/1p1b1ppp/2p1p3/4q1BQ/1PB4N/P7/6PP/7K b - - 0 22
  numOfMoves: 2
  solution: "1... Qe1+ 2. Bf1 Qxf1#"
- fen: 7k/5R1p/1r3p2/8/2p4q/5Q2/P4PPP/6K1 w - - 0 29
  numOfMoves: 2
  solution: "1. Qa8+ Rb8 2. Qxb8#"
- fen: 1r4k1/5r1p/1p2R1pQ/p1p1Bp2/8/6PP/PPq5/K7 b - - 0 29
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qc1 Qxc1#"
- fen: 8/8/8/2k4p/2r4P/3R2P1/4r3/6K1 b - - 22 53
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: r3kb1r/p2bpppp/8/1pp4B/4QB2/8/PPP2PPP/R5K1 w kq - 0 16
  numOfMoves: 2
  solution: "1. Qxa8+ Bc8 2. Qxc8#"
- fen: 7k/2R3pp/8/pr6/4r1N1/5P2/1P1P1PKP/2B5 w - - 0 30
  numOfMoves: 2
  solution: "1. Rc8+ Re8 2. Rxe8#"
- fen: 7k/6p1/4qp2/1p3b1p/8/2Q2P1P/4r1PR/7K b - - 1 40
  numOfMoves: 2
  solution: "1... Re1+ 2. Qxe1 Qxe1#"
- fen: k7/8/P1r5/7p/4n3/2r2b2/5Q2/R3KB2 b Q - 0 44
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rxc1 Rxc1#"
- fen: 7k/6pp/5b2/pqp5/4Q3/5N2/5PPP/4R1K1 w - - 1 26
  numOfMoves: 2
  solution: "1. Qe8+ Qxe8 2. Rxe8#"
- fen: 3k4/P6p/2q5/5r2/5n2/5B2/7P/4Q2K b - - 2 38
  numOfMoves: 2
  solution: "1... Qxf3+ 2. Kg1 Qg2#"
- fen: 5k2/8/3r1P2/5KQ1/8/8/8/8 w - - 5 77
  numOfMoves: 2
  solution: "1. Qg7+ Ke8 2. Qe7#"
- fen: 8/2r2pk1/8/6KQ/8/7q/8/8 b - - 0 42
  numOfMoves: 2
  solution: "1... f6+ 2. Kf4 Rc4#"
- fen: 5k2/2p2pp1/3r2P1/pp1nR3/3P4/P7/bPP5/2K2R2 w - - 1 29
  numOfMoves: 2
  solution: "1. Rxf7+ Kg8 2. Re8#"
- fen: k5r1/p6p/7B/8/2R5/8/P4q1Q/R6K b - - 0 28
  numOfMoves: 2
  solution: "1... Qf3+ 2. Qg2 Qxg2#"
- fen: 4R3/6k1/7p/8/2r2b2/p2n3P/6P1/7K b - - 5 55
  numOfMoves: 2
  solution: "1... Rc1+ 2. Re1 Rxe1#"
- fen: 8/8/4Q3/2kP2r1/2Pb4/6P1/1P4KP/8 w - - 5 42
  numOfMoves: 2
  solution: "1. Qc6+ Kb4 2. Qb5#"
- fen: 6k1/6B1/7P/3RRP2/6b1/2q5/8/5K2 w - - 1 53
  numOfMoves: 2
  solution: "1. Rd8+ Kh7 2. Rh8#"
- fen: 6k1/1p3p2/2p2Bp1/4R2p/r7/r7/3K4/8 w - - 2 53
  numOfMoves: 2
  solution: "1. Re8+ Kh7 2. Rh8#"
- fen: 7k/6pp/8/4R3/Pr6/3b4/5rPP/R6K w - - 0 29
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 5rk1/p2Q1ppp/1p2p3/2p5/P4n1q/5P2/RPP1B1PP/4R2K b - - 0 25
  numOfMoves: 2
  solution: "1... Qxe1+ 2. Bf1 Qxf1#"
- fen: rr5k/5R1p/5Rp1/3P2Q1/2P5/1q6/6PP/5B1K w - - 1 29
  numOfMoves: 2
  solution: "1. Qh6 Qxc4 2. Qg7#"
  tags: [quiet-key]
- fen: r7/1k6/5b1p/6p1/2R1Pn2/5P2/7P/7K b - - 6 38
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rc1 Rxc1#"
- fen: 3r2k1/2R1bp2/6p1/Pp2N2p/3q1P2/5Q2/P5PP/7K b - - 5 32
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qxd1 Rxd1#"
- fen: 6k1/6p1/8/P1R5/6qP/1P4p1/3r1P2/R5K1 b - - 0 34
  numOfMoves: 2
  solution: "1... gxf2+ 2. Kf1 Qg1#"
- fen: 3r3k/1q5p/1p6/p7/P1P1r3/3N4/R3B3/2R4K b - - 2 32
  numOfMoves: 2
  solution: "1... Rxe2+ 2. Kg1 Qg2#"
- fen: 1B1Q4/5kpp/8/5p2/1p6/4r1P1/PPP4P/1K3b2 b - - 0 27
  numOfMoves: 2
  solution: "1... Re1+ 2. Qd1 Rxd1#"
- fen: 3q2k1/5p1p/1p4p1/pQp2b2/P1P5/8/1P3PPP/4rBK1 b - - 1 24
  numOfMoves: 2
  solution: "1... Rxf1+ 2. Kxf1 Qd1#"
  tags: [sacrifice]
- fen: 3r4/6kp/1P3p2/4p1Q1/2Pn3n/7q/1P3P1P/4R1K1 b - - 3 23
  numOfMoves: 2
  solution: "1... fxg5 2. Rxe5 Qg2#"
- fen: 5rk1/1p4pp/4b3/p1N1P3/P7/1P3R2/R1Pr2PP/7K b - - 1 27
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rf1 Rdxf1#"
- fen: 8/Q7/8/p1pk4/8/1P2KR2/8/7q w - - 9 51
  numOfMoves: 2
  solution: "1. Qd7+ Ke5 2. Rf5#"
- fen: 8/3R4/5Bpp/8/2r1p3/1p5k/5b2/7K b - - 4 48
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: B5k1/p2R3p/4p3/8/6Pb/2p5/P1r4P/1R4K1 w - - 0 24
  numOfMoves: 2
  solution: "1. Rb8+ Bd8 2. Rbxd8#"
- fen: 4r2k/p1p4p/2n1Rp1N/1p3B2/8/1P6/P1Pr1PPP/6K1 b - - 0 21
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rdxe1#"
- fen: 3qk2r/Q1p3pp/6b1/4P3/1b6/8/PPPR2PP/2K2B1R b k - 0 18
  numOfMoves: 2
  solution: "1... Qxd2+ 2. Kb1 Qd1#"
- fen: rr5k/ppp1Nppp/8/8/4Q2N/8/P4PPP/2qR2K1 b - - 1 23
  numOfMoves: 2
  solution: "1... Qxd1+ 2. Qe1 Qxe1#"
- fen: 2rk4/1Qp2B2/8/8/P5bp/8/3q2PP/5K2 b - - 3 28
  numOfMoves: 2
  solution: "1... Qe2+ 2. Kg1 Qe1#"
- fen: r6k/pppb1Qpp/8/8/2Pn1R2/8/q2B1KPP/8 w - - 1 21
  numOfMoves: 2
  solution: "1. Qf8+ Rxf8 2. Rxf8#"
  tags: [sacrifice]
- fen: 5Q2/4B2k/p6p/1p5P/1P3p2/3q4/6P1/2K5 w - - 2 34
  numOfMoves: 2
  solution: "1. Qf7+ Kh8 2. Bf6#"
- fen: r5k1/1pp2ppp/pn6/3p1B2/3P2Q1/5R2/5qPP/7K b - - 1 22
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rf1 Qxf1#"
