# Proven mates in exactly 5, each with one key. Made by:
# kingfall generate --mate 5 --count 100 --seed 1
tests:
- fen: r1q3k1/1p3Npp/4r3/p1P2pQ1/6n1/P1P5/1P4PP/R5K1 b - - 1 26
  numOfMoves: 5
  solution: "1... Qxc5+ 2. Kh1 Nf2+ 3. Kg1 Nh3+ 4. Kh1 Qg1+ 5. Rxg1 Nf2#"
- fen: 6k1/1p4Bp/8/p1rn1N2/8/2P2RP1/PPK4P/4q3 b - - 1 31
  numOfMoves: 5
  solution: "1... Nb4+ 2. Kb3 Qe6+ 3. c4 Qxc4+ 4. Ka4 Qb5+ 5. Ka3 Nc2#"
- fen: 1k1B4/1p2Q3/p1p3p1/3pN2p/3P4/4r3/P4qPP/R6K w - - 2 31
  numOfMoves: 5
  solution: "1. Bc7+ Ka7 2. Nxc6+ bxc6 3. Be5+ Ka8 4. Qe8+ Ka7 5. Qb8#"
- fen: 8/4k2p/1P4pq/Q4p2/P1PR4/8/4K3/8 w - - 0 56
  numOfMoves: 5
  solution: "1. Qe5+ Kf7 2. Rd7+ Kg8 3. Qe6+ Kh8 4. Qe8+ Qf8 5. Qxf8#"
- fen: 6k1/3bQ1pp/2N5/1PPr1p2/r6B/8/2q2nPb/4RK2 w - - 0 29
  numOfMoves: 5
  solution: "1. Qd8+ Kf7 2. Re7+ Kg6 3. Rxg7+ Kxg7 4. Qf6+ Kg8 5. Ne7#"
- fen: 5r1k/4N3/5qp1/2Q1n2p/p2N1b2/2B5/P1P2KPP/1R6 b - - 0 37
  numOfMoves: 5
  solution: "1... Bg3+ 2. Ke3 Qf4+ 3. Ke2 Qf2+ 4. Kd1 Qf1+ 5. Kd2 Bf4#"
  tags: [sacrifice]
- fen: 5b2/Q3pkp1/1B6/5b1r/2n1p2q/8/P4PPP/1R2R1K1 b - - 0 19
  numOfMoves: 5
  solution: "1... Qxh2+ 2. Kf1 Qh1+ 3. Ke2 Bg4+ 4. f3 Bxf3+ 5. gxf3 Qxf3#"
- fen: 4r1k1/1pp2ppp/p7/3p4/PPnPq1P1/2P1r3/4BQ1P/R2K1R2 b - - 0 22
  numOfMoves: 5
  solution: "1... Nb2+ 2. Kd2 Rxe2+ 3. Qxe2 Qxe2+ 4. Kc1 Nd3+ 5. Kb1 Qb2#"
- fen: r5k1/p4p1p/qp3Qp1/2pR4/2r2NB1/7P/PPb2BP1/K4R2 w - - 4 29
  numOfMoves: 5
  solution: "1. Rd8+ Rxd8 2. Qxd8+ Kg7 3. Bd4+ cxd4 4. Ne6+ fxe6 5. Qf8#"
- fen: 2r2r1k/1p1b1ppp/8/p2N4/5b1q/2PQ4/P4P1P/3RR1K1 b - - 1 21
  numOfMoves: 5
  solution: "1... Qxh2+ 2. Kf1 Qh1+ 3. Ke2 Bg4+ 4. Qf3 Qxf3+ 5. Kf1 Qh1#"
- fen: 6k1/3R2p1/pp6/2p2R2/P6P/1P1pr3/4q2P/7K b - - 1 37
  numOfMoves: 5
  solution: "1... Qd1+ 2. Kg2 Qg4+ 3. Kf1 Re1+ 4. Kf2 Re2+ 5. Kf1 Qg2#"
- fen: 4r2k/5Qpp/1p1b4/2pP2B1/P2n2N1/P5P1/4r2P/5R1K w - - 0 27
  numOfMoves: 5
  solution: "1. Be7 Rxh2+ 2. Nxh2 h6 3. Qxe8+ Kh7 4. Rf8 Bxe7 5. Rh8#"
  tags: [quiet-key]
- fen: 3k4/3N2b1/2R1Q3/3p3r/pq1Pn3/4P3/p4PPP/1R4K1 w - - 0 31
  numOfMoves: 5
  solution: "1. Rc8+ Kxc8 2. Nc5+ Kc7 3. Qd7+ Kb8 4. Rxb4+ Ka8 5. Qxa4#"
  tags: [sacrifice]
- fen: 6k1/2P2ppp/3r4/P5n1/P3r3/1N1q4/5PPP/2RB1RK1 b - - 0 26
  numOfMoves: 5
  solution: "1... Nh3+ 2. gxh3 Rg6+ 3. Bg4 Rexg4+ 4. hxg4 Rxg4+ 5. Kh1 Qf3#"
  tags: [sacrifice]
- fen: k2B2r1/2Q5/p3b3/1p1pPp1p/1PpP4/N1P1PB2/P5r1/5K2 w - - 0 38
  numOfMoves: 5
  solution: "1. Qc6+ Kb8 2. Bc7+ Kc8 3. Bd6+ Kd8 4. Qc7+ Ke8 5. Qe7#"
- fen: r2k1b1r/p1p1pQpp/8/1p2N3/4qB2/1P6/P1P3PP/5R1K w - - 1 19
  numOfMoves: 5
  solution: "1. Rd1+ Kc8 2. Qe8+ Kb7 3. Qxb5+ Kc8 4. Rd8+ Kxd8 5. Qd7#"
- fen: 3k4/3r4/7p/3QR3/7n/R7/5bPP/5b1K w - - 3 39
  numOfMoves: 5
  solution: "1. Qa8+ Kc7 2. Rc3+ Bc4 3. Rxc4+ Bc5 4. Rcxc5+ Kd6 5. Qd5#"
- fen: r4rk1/ppp3pp/4b3/5p2/1n1P1b1q/1P4N1/P1PB2PP/R2QKB1R b KQ - 1 13
  numOfMoves: 5
  solution: "1... Bxg3+ 2. hxg3 Qxg3+ 3. Ke2 Bc4+ 4. bxc4 Rae8+ 5. Be3 Qxe3#"
- fen: 8/5k2/1p4p1/pP3b2/P2b3p/3r3P/4R1P1/7K b - - 1 38
  numOfMoves: 5
  solution: "1... Rd1+ 2. Kh2 Bg1+ 3. Kh1 Bf2+ 4. Re1 Rxe1+ 5. Kh2 Bg3#"
- fen: 2B1q2k/3Q1npp/8/5p2/r1r5/8/7P/R2R3K b - - 1 29
  numOfMoves: 5
  solution: "1... Qe4+ 2. Kg1 Qe3+ 3. Kf1 Rf4+ 4. Kg2 Rg4+ 5. Kh1 Qf3#"
- fen: 5k2/2p2ppB/2pb4/4p3/3r2n1/rRN2R2/2Q3PP/7K w - - 3 28
  numOfMoves: 5
  solution: "1. Rb8+ Ke7 2. Rxf7+ Kxf7 3. Bg6+ Kf6 4. Qf5+ Ke7 5. Qf7#"
- fen: 2r1rk2/pp1n1ppB/4b3/1qb4R/5Pn1/2B5/PPP5/R1QK4 b - - 1 21
  numOfMoves: 5
  solution: "1... Qf1+ 2. Be1 Qf3+ 3. Kd2 Be3+ 4. Kd3 Bxc1+ 5. Kd4 Qe3#"
- fen: 1Qbk3r/8/1p1P2p1/1P3pbp/3P4/8/4nPPP/R6K w - - 0 34
  numOfMoves: 5
  solution: "1. Qc7+ Ke8 2. Ra8 Bd8 3. Rxc8 Ng3+ 4. fxg3 Kf8 5. Rxd8#"
- fen: 2Q5/rp1pk1B1/6P1/p1p5/P1P5/3B1q2/P7/2KR4 w - - 1 30
  numOfMoves: 5
  solution: "1. Re1+ Kd6 2. Be5+ Ke7 3. Qxc5+ Ke8 4. Bc7+ Qe3+ 5. Rxe3#"
- fen: 7k/p5p1/1p5p/4Q1P1/7q/Pp3r2/8/4R1K1 w - - 0 30
  numOfMoves: 5
  solution: "1. Qe8+ Rf8 2. Qxf8+ Kh7 3. Qf5+ g6 4. Re7+ Kh8 5. Qc8#"
- fen: 3r1k2/p1Q2ppp/4b3/8/PbN5/1P5P/4PqP1/2K2B1R b - - 0 24
  numOfMoves: 5
  solution: "1... Qe1+ 2. Kb2 Bc3+ 3. Kc2 Bf5+ 4. e4 Bxe4+ 5. Bd3 Bxd3#"
- fen: r2qkr2/p2b3p/1p3Qp1/8/2n1N1p1/1R6/P4PPP/1R5K w q - 3 25
  numOfMoves: 5
  solution: "1. Nd6+ Nxd6 2. Re1+ Ne4 3. Rxe4+ Be6 4. Qxe6+ Qe7 5. Qxe7#"
- fen: 8/1p2rkpp/p2B4/2PN2n1/2P5/5P2/PP1q2PP/RQ4K1 w - - 0 22
  numOfMoves: 5
  solution: "1. Qf5+ Ke8 2. Nc7+ Rxc7 3. Qf8+ Kd7 4. Qe7+ Kc8 5. Qxc7#"
- fen: r3k1B1/1p3p2/7B/qp5Q/3bN2P/5P2/2n5/n2K4 w - - 2 29
  numOfMoves: 5
  solution: "1. Qxf7+ Kd8 2. Bg5+ Bf6 3. Bxf6+ Kc8 4. Nd6+ Kb8 5. Qxb7#"
- fen: B2q2k1/p1p3pp/1p6/1N5n/1BPn2bP/6r1/PP6/R1Q1K2R b KQ - 0 17
  numOfMoves: 5
  solution: "1... Qe8+ 2. Be7 Qxe7+ 3. Be4 Qxe4+ 4. Qe3 Qxe3+ 5. Kf1 Qe2#"
- fen: 5rk1/3Q2pp/4p3/4PpN1/1p5q/r7/5PPP/3R1R1K w - - 1 32
  numOfMoves: 5
  solution: "1. Qxe6+ Kh8 2. Nf7+ Kg8 3. Nh6+ Kh8 4. Qg8+ Rxg8 5. Nf7#"
- fen: 5R2/3k3p/1p3BpQ/4p3/P7/1p6/5bPP/4q1NK w - - 8 36
  numOfMoves: 5
  solution: "1. Qh3+ Kc6 2. Qc8+ Kd5 3. Rd8+ Ke4 4. Qg4+ Ke3 5. Qf3#"
- fen: 7k/1p4pp/p1n1B3/8/P1PR1q2/1P3r2/2Q1KPb1/4R3 b - - 0 26
  numOfMoves: 5
  solution: "1... Rxf2+ 2. Kd1 Qxd4+ 3. Kc1 Qa1+ 4. Qb1 Qc3+ 5. Kd1 Qd2#"
- fen: 5rk1/p5pp/1p1N4/1BpPpQB1/P5n1/2Rp4/1P2q1PP/7K w - - 2 26
  numOfMoves: 5
  solution: "1. Qe6+ Kh8 2. Nf7+ Kg8 3. Nh6+ Kh8 4. Qg8+ Rxg8 5. Nf7#"
- fen: 2k5/1p2Q3/p6r/3p3p/P1pPn1r1/3q1N2/1R2RPPP/6K1 w - - 1 31
  numOfMoves: 5
  solution: "1. Qxb7+ Kd8 2. Qb8+ Ke7 3. Rb7+ Kf6 4. Qe5+ Kg6 5. Rg7#"
- fen: 6k1/4br2/1p1q3Q/2npp3/p1r5/P1PN1R2/1P1R2PP/7K w - - 0 36
  numOfMoves: 5
  solution: "1. Rg3+ Rg4 2. Rxg4+ Bg5 3. Rxg5+ Qg6 4. Rxg6+ Rg7 5. Qxg7#"
- fen: r6k/4Q1Rp/2R5/5p2/6q1/8/7K/8 b - - 0 46
  numOfMoves: 5
  solution: "1... Ra2+ 2. Rc2 Rxc2+ 3. Kh1 Qh3+ 4. Kg1 Qh2+ 5. Kf1 Qf2#"
- fen: r4rk1/p4ppp/2pN4/2Pp4/1P1Q1P1q/4P2P/P1PBbnP1/R5K1 b - - 2 21
  numOfMoves: 5
  solution: "1... Nxh3+ 2. Kh1 Ng5+ 3. Kg1 Nf3+ 4. gxf3 Qg3+ 5. Kh1 Bxf3#"
- fen: 3k3r/1pN1p1bp/1B4p1/1N6/PP6/3q3P/2b3P1/R3K1R1 b Q - 0 23
  numOfMoves: 5
  solution: "1... Qe4+ 2. Kd2 Bh6+ 3. Be3 Qd3+ 4. Ke1 Qxe3+ 5. Kf1 Rf8#"
- fen: 3r3k/p4Q1p/1p6/4R2P/6p1/3b2P1/8/7K w - - 1 45
  numOfMoves: 5
  solution: "1. Qf6+ Kg8 2. Qxd8+ Kg7 3. h6+ Kg6 4. Re6+ Kf7 5. Qe8#"
- fen: r4k2/2p3pQ/8/1PP1p1N1/1P1q4/6P1/5P1P/6K1 w - - 0 30
  numOfMoves: 5
  solution: "1. Qh8+ Ke7 2. Qxg7+ Ke8 3. Qg8+ Ke7 4. Qe6+ Kd8 5. Nf7#"
- fen: r1b1r1k1/3p1ppp/2pQ4/ppP4B/7n/PN2q3/1P5P/3R1KR1 b - - 0 20
  numOfMoves: 5
  solution: "1... Qh3+ 2. Kf2 Qf5+ 3. Kg3 Re3+ 4. Bf3 Rxf3+ 5. Kxh4 Rh3#"
- fen: r6k/pp4Rp/1q1bB2B/4p1NQ/3pn3/1P6/P1r3PP/R5K1 b - - 1 19
  numOfMoves: 5
  solution: "1... d3+ 2. Kh1 Nf2+ 3. Kg1 Nh3+ 4. Kh1 Qg1+ 5. Rxg1 Nf2#"
- fen: r6k/6pp/p1p5/1p2P3/3P1P1q/PbB1Q3/4K3/R6r b - - 0 29
  numOfMoves: 5
  solution: "1... Rh2+ 2. Kf1 Bc4+ 3. Kg1 Rh1+ 4. Kg2 Bd5+ 5. Qe4 Bxe4#"
- fen: r2q2k1/3np1r1/1p5Q/p1pNbBP1/P1P5/4R3/1P1P3P/R1B3K1 w - - 0 22
  numOfMoves: 5
  solution: "1. Be6+ Rf7 2. g6 Bxh2+ 3. Kg2 Qe8 4. gxf7+ Qxf7 5. Nxe7#"
- fen: 8/1pp5/p1k4p/4Q1p1/P5P1/7q/3r4/1R4K1 w - - 1 39
  numOfMoves: 5
  solution: "1. Rc1+ Rc2 2. Rxc2+ Qc3 3. Rxc3+ Kd7 4. Rxc7+ Kd8 5. Qe7#"
- fen: 6k1/p1p3pp/4R3/1p2N3/4q3/P5K1/1PP3RP/4r3 b - - 7 31
  numOfMoves: 5
  solution: "1... Re3+ 2. Kf2 Qf4+ 3. Nf3 Qxf3+ 4. Kg1 Qd1+ 5. Kf2 Qe1#"
- fen: 4r1k1/ppp1q1pb/8/4n1BQ/4p3/1PPn4/P5PP/R5K1 b - - 1 19
  numOfMoves: 5
  solution: "1... Qc5+ 2. Kh1 Nf2+ 3. Kg1 Nh3+ 4. Kh1 Qg1+ 5. Rxg1 Nf2#"
- fen: 7k/1pp3pp/3rrp2/p3nQ2/P4B2/1PP5/4qPPP/3R1RK1 b - - 5 26
  numOfMoves: 5
  solution: "1... Rxd1 2. Qxh7+ Kxh7 3. h3 Nf3+ 4. gxf3 Rxf1+ 5. Kg2 Qxf2#"
- fen: r2qkb1r/ppp3p1/2n1b2p/1B1nN3/3PP3/8/PPPB2PP/R2Q1RK1 w kq - 0 13
  numOfMoves: 5
  solution: "1. Qh5+ g6 2. Qxg6+ Ke7 3. Rf7+ Bxf7 4. Qxf7+ Kd6 5. Nc4#"
- fen: 1r5k/8/pq3pQ1/2R5/PP3P2/3pP2r/1P1BbP2/2R3K1 w - - 2 33
  numOfMoves: 5
  solution: "1. Rc8+ Qd8 2. R1c7 Rh1+ 3. Kxh1 Bf3+ 4. Kh2 Rxc8 5. Qg7#"
- fen: r1k4r/p5pp/8/1N6/3Q1p1q/1b6/6PP/5R1K w - - 0 26
  numOfMoves: 5
  solution: "1. Rc1+ Bc2 2. Rxc2+ Kb8 3. Qd6+ Kb7 4. Qc6+ Kb8 5. Qc7#"
- fen: r5k1/1Q5p/8/p3Nr2/7q/2P5/PP3PPP/n3KB1R b - - 0 17
  numOfMoves: 5
  solution: "1... Qxf2+ 2. Kd1 Qc2+ 3. Ke1 Rxe5+ 4. Qe4 Rxe4+ 5. Be2 Qxe2#"
- fen: 7k/5Rp1/2prp2p/8/2Q5/8/3b1PPP/7K w - - 0 37
  numOfMoves: 5
  solution: "1. Rf8+ Kh7 2. Qc2+ g6 3. Rf7+ Kh8 4. Qxg6 Rd7 5. Qg7#"
- fen: r6k/ppp2Q1p/7B/1B6/3p4/1Pq5/P1P2nPP/1R2b2K w - - 2 23
  numOfMoves: 5
  solution: "1. Kg1 Nh3+ 2. Kf1 Qf3+ 3. gxf3 Rg8 4. Qf6+ Rg7 5. Qxg7#"
  tags: [quiet-key]
- fen: 1qr3rk/p3B2p/1p2Q1p1/1PpN1p2/P6N/3B1P2/2Pb2PP/7K w - c6 0 38
  numOfMoves: 5
  solution: "1. Bf6+ Rg7 2. Bxg7+ Kxg7 3. Qf6+ Kh6 4. Nxf5+ Kh5 5. Qh4#"
- fen: 2Q5/3n1kpp/8/1r1rPp1N/p2P1P2/q1B4P/5bP1/3K3R b - - 6 32
  numOfMoves: 5
  solution: "1... Rxd4+ 2. Bd2 Rxd2+ 3. Kxd2 Rd5+ 4. Kc2 Qb3+ 5. Kc1 Be3#"
- fen: 7k/8/4Q2p/p1P4B/P6P/8/3q2PK/8 w - - 0 41
  numOfMoves: 5
  solution: "1. Qf6+ Kg8 2. Bf7+ Kf8 3. Bg6+ Kg8 4. Qf7+ Kh8 5. Qh7#"
- fen: 4R3/1p3pkp/1q3p2/p1rp1B2/P2N4/3R4/2P2PPP/6K1 w - - 3 25
  numOfMoves: 5
  solution: "1. Rg3+ Kh6 2. Rh3+ Kg5 3. f4+ Kxf4 4. g3+ Kg5 5. Rg8#"
- fen: 3k4/4pQ2/pqr3p1/1p2BP1p/1npP3P/5bP1/1P6/K5R1 b - - 0 29
  numOfMoves: 5
  solution: "1... Qa5+ 2. Kb1 Qa2+ 3. Kc1 Nd3+ 4. Kd2 Qxb2+ 5. Ke3 Qe2#"
- fen: r4k2/1qp3nQ/8/1p1p1pN1/1P2pPb1/2P3PB/4r1RP/7K w - - 1 33
  numOfMoves: 5
  solution: "1. Qh8+ Ke7 2. Qxg7+ Ke8 3. Qg8+ Ke7 4. Qe6+ Kd8 5. Nf7#"
- fen: 3r1rk1/pp3ppp/8/2b1B3/1n2P3/7P/PP2KP1P/Q4BR1 w - - 1 14
  numOfMoves: 5
  solution: "1. Rxg7+ Kh8 2. Rxf7+ Kg8 3. Rg7+ Kh8 4. Rg6+ Rf6 5. Bxf6#"
- fen: 4Q1k1/p1p3pp/4p3/4Pb2/Pb6/1P6/3rq1PP/2R4K b - - 2 25
  numOfMoves: 5
  solution: "1... Bf8 2. Qxf8+ Kxf8 3. Rg1 Qxg2+ 4. Rxg2 Rd1+ 5. Rg1 Be4#"
  tags: [quiet-key]
- fen: 6k1/5ppp/4r3/P2Q4/2r1nPb1/1P6/4q1PP/3R1RK1 b - - 0 24
  numOfMoves: 5
  solution: "1... Qe3+ 2. Rf2 Qxf2+ 3. Kh1 Ng3+ 4. hxg3 Rh6+ 5. Qh5 Rxh5#"
- fen: r3r1k1/5qpp/1pp5/p7/3N1RbB/1QP5/PP4PP/R6K w - - 0 23
  numOfMoves: 5
  solution: "1. Qxf7+ Kh8 2. Qxg7+ Kxg7 3. Rxg4+ Kh6 4. Nf5+ Kh5 5. Rg5#"
- fen: 3q1r1k/5p1p/4bRp1/1p2B1P1/2p1NQ2/r7/P1P3PP/4R1K1 w - - 0 28
  numOfMoves: 5
  solution: "1. Rxf7+ Kg8 2. Rg7+ Kh8 3. Rxg6+ Rf6 4. Bxf6+ Qxf6 5. Qxf6#"
- fen: 6k1/p5pp/2R1Rp2/P4B2/1r1r4/5Q2/3q1PP1/6K1 w - - 1 31
  numOfMoves: 5
  solution: "1. Re8+ Kf7 2. Qh5+ g6 3. Qxh7+ Kxe8 4. Bxg6+ Kd8 5. Qc7#"
- fen: 8/1p2kp2/6p1/PR5P/2r5/2r1p2B/3nP2P/K7 b - - 0 35
  numOfMoves: 5
  solution: "1... Rc1+ 2. Ka2 R1c2+ 3. Ka3 R4c3+ 4. Ka4 Ra2+ 5. Kb4 Rc4#"
- fen: r3k2r/p1p3pp/1p6/5P2/1B6/1Q1P4/PP2Kb1q/R7 w kq - 0 17
  numOfMoves: 5
  solution: "1. Qe6+ Kd8 2. Be7+ Ke8 3. Bf6+ Kf8 4. Qe7+ Kg8 5. Qxg7#"
- fen: 4kb1r/r1p1p1pp/1p6/p7/P4q2/R1B2B2/1PP3RP/3Q2K1 w k - 1 23
  numOfMoves: 5
  solution: "1. Bc6+ Kf7 2. Qd5+ e6 3. Qd7+ Kg8 4. Rxg7+ Bxg7 5. Qxg7#"
- fen: 5k2/1pp4p/3p2p1/2rP4/2n5/pPP2qP1/P5QP/4R2K w - - 0 31
  numOfMoves: 5
  solution: "1. Qxf3+ Kg7 2. Re7+ Kh6 3. Qf4+ g5 4. Qf5 Rxd5 5. Qxh7#"
- fen: 7k/1p3Qp1/3p3r/p1pR1R2/P3q1n1/7P/6P1/7K b - - 0 38
  numOfMoves: 5
  solution: "1... Rxh3+ 2. Kg1 Rh1+ 3. Kxh1 Qe1+ 4. Rf1 Qh4+ 5. Kg1 Qh2#"
- fen: 3r2k1/1p3ppp/8/qNpP3n/2B1P1b1/1R1QP3/2R3Pb/5K2 b - - 1 25
  numOfMoves: 5
  solution: "1... Qa1+ 2. Rb1 Qxb1+ 3. Rc1 Qxc1+ 4. Qd1 Qxd1+ 5. Kf2 Qg1#"
- fen: 8/4q3/8/5kp1/5p2/3n3P/6K1/Q7 b - - 2 50
  numOfMoves: 5
  solution: "1... Qe2+ 2. Kg1 Qe3+ 3. Kh1 Qxh3+ 4. Kg1 Qg3+ 5. Kf1 Qf2#"
- fen: 5rk1/1pp4p/5rp1/p2P4/2P1p1b1/P3q3/1PQ2RPP/R5K1 b - - 0 25
  numOfMoves: 5
  solution: "1... Rxf2 2. h3 Rf1+ 3. Kh2 Qf4+ 4. g3 Qf2+ 5. Qxf2 R8xf2#"
- fen: 2r3k1/6pp/3R4/pp1RN2P/4P1P1/2r2P2/P1n5/1K6 b - - 0 30
  numOfMoves: 5
  solution: "1... Na3+ 2. Kb2 Rc2+ 3. Ka1 Rc1+ 4. Kb2 Rb1+ 5. Kxa3 Rc3#"
- fen: 5k2/p1p3p1/4Q2p/5r2/3PP3/PPB5/5qPK/7R b - - 0 35
  numOfMoves: 5
  solution: "1... Qf4+ 2. Kg1 Qe3+ 3. Kh2 Rh5+ 4. Qh3 Rxh3+ 5. gxh3 Qf2#"
- fen: k7/2P3p1/1P1R4/6b1/6B1/4r1K1/7P/8 w - - 1 55
  numOfMoves: 5
  solution: "1. Kg2 Re2+ 2. Kf1 Re1+ 3. Kxe1 Bh4+ 4. Ke2 Kb7 5. c8=Q#"
  tags: [quiet-key]
- fen: 1r1q3k/3b3p/r4p1P/8/1np5/4QN2/4PPP1/4KB1R b K - 0 24
  numOfMoves: 5
  solution: "1... Ra1+ 2. Kd2 Rd1+ 3. Kc3 Na2+ 4. Kxc4 Rb4+ 5. Kc5 Qa5#"
- fen: 4r1Q1/1R1rk3/7p/2p1P3/P6q/1PB2B1b/2P4P/6RK w - - 4 30
  numOfMoves: 5
  solution: "1. Rg7+ Kd8 2. Ba5+ Kc8 3. Qxe8+ Qd8 4. Qxd8+ Rxd8 5. Rgc7#"
- fen: k7/1pp5/8/bQ6/P1PR1Br1/1P6/1K6/1b2q3 b - - 2 43
  numOfMoves: 5
  solution: "1... Qc3+ 2. Kxb1 Rg1+ 3. Rd1 Rxd1+ 4. Bc1 Rxc1+ 5. Ka2 Qa1#"
- fen: r2q1rk1/pb4p1/1p1b1nQ1/1B1N1pN1/Pn1ppP2/4P1P1/2PB1R1P/R5K1 w - - 0 18
  numOfMoves: 5
  solution: "1. Nxf6+ Rxf6 2. Qh7+ Kf8 3. Qh8+ Ke7 4. Qxg7+ Rf7 5. Qxf7#"
- fen: 2r4k/4BQpp/8/p7/P1q4P/8/5RP1/7K w - - 0 37
  numOfMoves: 5
  solution: "1. Qxc4 Rb8 2. Rf8+ Rxf8 3. Bxf8 g6 4. Qc3+ Kg8 5. Qg7#"
- fen: r1b1k2r/1p1pp1b1/6p1/1R5p/2BQNP2/P6q/P1PB3P/R6K b kq - 3 24
  numOfMoves: 5
  solution: "1... Qf3+ 2. Kg1 Bxd4+ 3. Be3 Bxe3+ 4. Nf2 Qxf2+ 5. Kh1 Qf3#"
- fen: 5r1k/P1pR1Bpp/1rp5/8/4bP2/1PP3P1/3RP2P/6K1 w - - 1 32
  numOfMoves: 5
  solution: "1. a8=Q Rbb8 2. Qxb8 h5 3. Qxf8+ Kh7 4. Be8 Kh6 5. Qxg7#"
  tags: [promotion]
- fen: r2r2k1/pp3ppp/8/1B5Q/2N2P2/P2b3P/6q1/R1R1K3 b - - 0 24
  numOfMoves: 5
  solution: "1... Qg3+ 2. Kd1 Bxc4+ 3. Bd7 Rxd7+ 4. Qd5 Rxd5+ 5. Kc2 Qb3#"
- fen: 7k/8/5Rp1/4r2p/3R3P/P7/5K2/1q6 b - - 1 44
  numOfMoves: 5
  solution: "1... Qe1+ 2. Kg2 Re2+ 3. Kh3 Qh1+ 4. Kg3 Qh2+ 5. Kf3 Qf2#"
- fen: r2qrk2/ppp2ppQ/4n3/1N1p1B2/5b2/8/PP3NPP/4RRK1 w - - 3 18
  numOfMoves: 5
  solution: "1. Qh8+ Ke7 2. Rxe6+ Kd7 3. Rd6+ Ke7 4. Re1+ Be5 5. Rxe5#"
- fen: 8/3Q4/7r/4k3/8/6p1/3K4/5q2 b - - 11 56
  numOfMoves: 5
  solution: "1... Rh2+ 2. Kc3 Qc1+ 3. Kb4 Rb2+ 4. Ka5 Qc5+ 5. Ka6 Qb6#"
- fen: 4r1k1/6p1/6Np/p1p2R1Q/bp2n3/P2n4/3q2PP/5R1K w - - 0 33
  numOfMoves: 5
  solution: "1. Ne7+ Rxe7 2. Rf8+ Kh7 3. Qf5+ g6 4. Qf7+ Rxf7 5. R1xf7#"
  tags: [sacrifice]
- fen: 2Q5/4k1pp/8/8/P4n2/1P1b2b1/5rP1/2R3K1 b - - 0 33
  numOfMoves: 5
  solution: "1... Rxg2+ 2. Kh1 Rh2+ 3. Kg1 Ne2+ 4. Kf1 Rh1+ 5. Kg2 Be4#"
- fen: 4r1k1/pb3ppp/1r6/1P2n1QP/P1pqB3/3p2N1/8/2KR2R1 b - - 2 29
  numOfMoves: 5
  solution: "1... Qc3+ 2. Kb1 Qc2+ 3. Ka1 Qxa4+ 4. Kb1 Rxb5+ 5. Kc1 Qc2#"
- fen: 4rrk1/pp1bb1pp/5p2/2n5/1Q1p1P2/P2Nn1P1/qP2P1BP/2K1R1R1 b - - 6 20
  numOfMoves: 5
  solution: "1... Nxd3+ 2. exd3 Qa1+ 3. Kd2 Bxb4+ 4. Ke2 Qxb2+ 5. Kf3 Bg4#"
- fen: 6k1/p5p1/4q2p/1BR5/3rpPn1/1Q6/PP2R1PP/6K1 w - - 0 33
  numOfMoves: 5
  solution: "1. Qxe6+ Kh8 2. Rc8+ Rd8 3. Rxd8+ Kh7 4. Qf5+ g6 5. Qd7#"
- fen: r5k1/6rp/2Q5/3N1p2/4n2q/1P1b4/PR3PPP/R5K1 b - - 1 28
  numOfMoves: 5
  solution: "1... Rxg2+ 2. Kxg2 Qg4+ 3. Kh1 Nxf2+ 4. Rxf2 Be4+ 5. Rf3 Bxf3#"
  tags: [sacrifice]
- fen: 4Q3/8/5k2/7P/5pB1/2rp3K/8/8 w - - 1 57
  numOfMoves: 5
  solution: "1. Qe6+ Kg7 2. Qe7+ Kg8 3. Be6+ Kh8 4. Qf8+ Kh7 5. Bf5#"
- fen: 5rk1/p3Q1pp/1p1p4/3N1bn1/3P4/1P5P/P5P1/R2K1nq1 b - - 1 23
  numOfMoves: 5
  solution: "1... Qxd4+ 2. Ke1 Nf3+ 3. gxf3 Qd2+ 4. Kxf1 Bxh3+ 5. Kg1 Qg2#"
- fen: k7/4p1br/1B5p/1p3pp1/3Pp1q1/4Q1Pn/PRP2P1P/4R2K w - - 0 33
  numOfMoves: 5
  solution: "1. Qa3+ Kb7 2. Qxe7+ Kxb6 3. Qc5+ Kb7 4. Rxb5+ Ka8 5. Qa3#"
- fen: k7/p1p2p2/2N5/7p/PPP2bp1/3r4/1Q4PP/R2n2K1 w - - 4 29
  numOfMoves: 5
  solution: "1. Qh8+ Rd8 2. Qxd8+ Kb7 3. Na5+ Kb6 4. Qb8+ Ka6 5. Qb5#"
- fen: 5r1k/Q3Nppp/8/1Np5/K2p2bP/b7/2Pn2P1/2q3BR b - - 7 28
  numOfMoves: 5
  solution: "1... Qxc2+ 2. Ka5 Nc4+ 3. Ka6 Qa4+ 4. Kb7 Qxb5+ 5. Kc7 Qd7#"
