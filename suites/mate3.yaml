# Proven mates in exactly 3, each with one key. Made by:
# kingfall generate --mate 3 --count 1000 --seed 1
tests:
- fen: 8/1r2R1k1/8/8/3P2Np/2Pq2P1/P2n3P/K7 b - - 9 40
  numOfMoves: 3
  solution: "1... Rxe7 2. Kb2 Rb7+ 3. Ka3 Qa6#"
- fen: 5r1k/1Q5p/p7/8/5q2/P5N1/6PP/3r2BK b - - 1 33
  numOfMoves: 3
  solution: "1... Rxg1+ 2. Kxg1 Qc1+ 3. Nf1 Qxf1#"
  tags: [sacrifice]
- fen: 7k/6pp/1p6/p1p1Q3/P1P3P1/4r2P/5q2/1R5K w - - 0 32
  numOfMoves: 3
  solution: "1. Qb8+ Re8 2. Qxe8+ Qf8 3. Qxf8#"
- fen: 7k/1r2r2p/2Q2q2/8/1P6/P3P3/5PPb/3RRK2 w - - 0 29
  numOfMoves: 3
  solution: "1. Qxf6+ Kg8 2. Rd8+ Re8 3. Rxe8#"
- fen: 3r4/8/8/4k3/5R1K/8/8/8 b - - 17 56
  numOfMoves: 3
  solution: "1... Kxf4 2. Kh5 Rd6 3. Kh4 Rh6#"
- fen: 6k1/ppp3pp/4R3/2P5/6Q1/3q1r2/5P1P/6K1 w - - 1 27
  numOfMoves: 3
  solution: "1. Re8+ Rf8 2. Qe6+ Kh8 3. Rxf8#"
- fen: 4r1k1/pbp2ppp/2np4/1N3N2/3P4/P2B1q2/1PPB3P/RQK5 b - - 1 23
  numOfMoves: 3
  solution: "1... Qh1+ 2. Bf1 Qxf1+ 3. Be1 Qxe1#"
- fen: 3k4/p4Q2/3B2p1/bp6/b1r2P2/2P3PP/1P6/qBK1R2R b - - 0 27
  numOfMoves: 3
  solution: "1... Rxc3+ 2. bxc3 Qxc3+ 3. Bc2 Qxc2#"
  tags: [sacrifice]
- fen: 5q1k/2p3pp/1pr5/r3Pp1Q/2P1p3/4RP2/1R4PP/7K b - - 0 23
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rb1 Rxb1+ 3. Re1 Rxe1#"
- fen: r3q1k1/p1p2ppp/2n2n2/3p4/3P1P2/6P1/PPP1r2P/RQ3R1K b - - 1 17
  numOfMoves: 3
  solution: "1... Qe4+ 2. Rf3 Qxf3+ 3. Kg1 Qg2#"
- fen: 4kbQ1/2q1pR2/7p/6p1/p5b1/P7/1RP5/1K6 w - - 0 31
  numOfMoves: 3
  solution: "1. Rxf8+ Kd7 2. Qd5+ Qd6 3. Rb7#"
- fen: 7k/p3r1pp/3r1p2/2RP4/1p2PP2/3B1RPN/PP5P/1K1b4 w - - 1 27
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 1r3r2/5k2/R7/6p1/3Q4/8/6PP/7K w - - 5 35
  numOfMoves: 3
  solution: "1. Qd7+ Kg8 2. Rg6+ Kh8 3. Qh3#"
- fen: rq3k2/3Qp1pr/8/pBp3Bp/5p2/8/PPP2PPP/R3R1K1 w - - 0 20
  numOfMoves: 3
  solution: "1. Bc4 Qd8 2. Bxe7+ Qxe7 3. Qxe7#"
  tags: [quiet-key]
- fen: 8/8/8/8/4k3/2p2Rr1/2P1K3/8 b - - 17 70
  numOfMoves: 3
  solution: "1... Rxf3 2. Ke1 Ke3 3. Kd1 Rf1#"
  tags: [zugzwang]
- fen: 8/8/8/2r1kpR1/5n2/P6p/7P/7K b - - 0 45
  numOfMoves: 3
  solution: "1... Nd3 2. Rxf5+ Kxf5 3. Kg1 Rc1#"
  tags: [quiet-key]
- fen: 7k/6pp/1R3p2/8/3rqP2/6B1/4B1PP/7K w - - 1 36
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Qe8 3. Rxe8#"
- fen: 5k2/1R4pr/4Bn2/P5Bp/3P4/8/4r1P1/1R5K w - - 3 29
  numOfMoves: 3
  solution: "1. Rf7+ Kg8 2. Rb8+ Ne8 3. Rxe8#"
- fen: 4R3/4B2k/6p1/8/5pB1/7p/5KnP/8 w - - 0 39
  numOfMoves: 3
  solution: "1. Bf6 g5 2. Bf5+ Kh6 3. Rh8#"
  tags: [quiet-key]
- fen: 7k/6pB/2P5/3rr1N1/5p2/R7/5PPP/3b2K1 w - - 0 33
  numOfMoves: 3
  solution: "1. Ra8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 5k2/7R/8/p1r5/P2q4/1P6/4BPPP/6K1 b - - 2 35
  numOfMoves: 3
  solution: "1... Rc1+ 2. Bf1 Rxf1+ 3. Kxf1 Qd1#"
- fen: 5rk1/ppp2ppp/3r4/6B1/2B1R3/1P6/P4PPP/7K b - - 0 21
  numOfMoves: 3
  solution: "1... Rd1+ 2. Re1 Rxe1+ 3. Bf1 Rxf1#"
- fen: 2Q5/8/5R1p/1r2p1pk/p3P2b/3Pn3/7P/7K b - - 2 39
  numOfMoves: 3
  solution: "1... Rb1+ 2. Qc1 Rxc1+ 3. Rf1 Rxf1#"
- fen: r2q1rk1/ppp3pp/8/2bb3Q/3n1Pp1/3B4/PPPN2PP/R1B1R1K1 w - - 0 13
  numOfMoves: 3
  solution: "1. Bxh7+ Kh8 2. Bg6+ Kg8 3. Qh7#"
- fen: 7k/R6p/5K2/7P/5b2/2r5/8/8 w - - 3 37
  numOfMoves: 3
  solution: "1. Ra8+ Bb8 2. Rxb8+ Rc8 3. Rxc8#"
- fen: r3r1k1/3Rn2p/1p4pQ/qBB2p2/p7/NP6/P1P2PPP/6K1 w - - 0 22
  numOfMoves: 3
  solution: "1. Bc4+ Kh8 2. Bd4+ Qe5 3. Bxe5#"
- fen: 8/8/8/2Q5/k2K1b2/8/8/8 w - - 27 70
  numOfMoves: 3
  solution: "1. Kc4 Bd2 2. Qb5+ Ka3 3. Qb3#"
  tags: [quiet-key]
- fen: 3q2Nk/7p/p7/1p2pb1B/1Qpb3P/P4P2/RP4r1/2B2K2 b - - 0 30
  numOfMoves: 3
  solution: "1... Qxh4 2. Be3 Qh1+ 3. Bg1 Qxg1#"
- fen: r5k1/p2R2pp/1p6/2p4Q/3p1r2/8/PPPn2PP/R4bK1 w - - 1 19
  numOfMoves: 3
  solution: "1. Qd5+ Kh8 2. Qxa8+ Rf8 3. Qxf8#"
- fen: 4k3/8/8/1r2qppp/4r3/8/5QPP/1R5K b - - 1 39
  numOfMoves: 3
  solution: "1... Rxb1+ 2. Qg1 Ree1 3. Qxe1 Qxe1#"
- fen: 2q4k/p2r1ppp/4p3/P7/1P2RB2/5P2/6PP/2Q4K b - - 0 26
  numOfMoves: 3
  solution: "1... Qxc1+ 2. Bxc1 Rd1+ 3. Re1 Rxe1#"
- fen: 6k1/2pB2pp/1p6/3R3Q/4rp2/2r5/1R3PqP/3K4 w - - 0 32
  numOfMoves: 3
  solution: "1. Be6+ Rxe6 2. Rd8+ Re8 3. Qxe8#"
  tags: [sacrifice]
- fen: 4rrk1/7p/3QqB2/p3P3/8/3R4/5RPP/7K w - - 0 35
  numOfMoves: 3
  solution: "1. Rg3+ Qg4 2. Rxg4+ Kf7 3. Rg7#"
- fen: 5k1r/p1p4p/1pq2N2/6B1/1n2Q1PP/1b5B/1P1RP3/1K6 b - - 0 31
  numOfMoves: 3
  solution: "1... Ba2+ 2. Ka1 Qc1+ 3. Qb1 Qxb1#"
- fen: 8/3n1Rpk/3rp3/7p/3r4/8/4R1PP/7K b - - 2 34
  numOfMoves: 3
  solution: "1... Rd1+ 2. Re1 Rxe1+ 3. Rf1 Rxf1#"
- fen: 7k/2p3pp/1r2rp2/3n1q2/3QN3/5P2/2R3PP/R6K w - - 3 28
  numOfMoves: 3
  solution: "1. Ra8+ Rb8 2. Rxb8+ Re8 3. Rxe8#"
- fen: 2r3k1/p4ppp/2RQbn2/1p6/1P2p3/8/5rPP/3R3K w - - 2 24
  numOfMoves: 3
  solution: "1. Rxc8+ Bxc8 2. Qd8+ Ne8 3. Qxe8#"
- fen: 6k1/4bppp/2Q5/2p1N3/2P5/5P2/q2r2PP/4R1K1 w - - 2 24
  numOfMoves: 3
  solution: "1. Qe8+ Bf8 2. Qxf7+ Kh8 3. Qxf8#"
- fen: 7k/1p1n2pp/8/1N2R2Q/q1p5/8/6PP/7K b - - 0 27
  numOfMoves: 3
  solution: "1... Qa1+ 2. Qd1 Qxd1+ 3. Re1 Qxe1#"
- fen: 3R4/6k1/1r6/4NpPp/5P2/6P1/2r1b3/7K b - - 6 61
  numOfMoves: 3
  solution: "1... Rb1+ 2. Kh2 Bd3+ 3. Kh3 Rh1#"
- fen: 5k2/2p4p/4Q1p1/p7/3p4/2bB1P2/5qPP/3b3K w - - 2 35
  numOfMoves: 3
  solution: "1. Qf6+ Ke8 2. Bb5+ c6 3. Bxc6#"
- fen: 8/1p6/p4Bpk/P3Rb1p/7P/4K1P1/8/8 w - - 3 42
  numOfMoves: 3
  solution: "1. Re7 g5 2. hxg5+ Kg6 3. Rg7#"
  tags: [quiet-key]
- fen: knQ5/4B1b1/1p2B1p1/p3p2p/8/8/P1q2rPP/7K w - - 3 37
  numOfMoves: 3
  solution: "1. Bd5+ Qc6 2. Bxc6+ Ka7 3. Qb7#"
- fen: 7k/5rpp/5b2/N1R5/P1N5/1P1b4/5PPP/6K1 w - - 1 30
  numOfMoves: 3
  solution: "1. Rc8+ Bd8 2. Rxd8+ Rf8 3. Rxf8#"
- fen: q6k/6pp/3Q1n2/4RNN1/6b1/8/1P3PPP/6K1 b - - 3 27
  numOfMoves: 3
  solution: "1... Qa1+ 2. Qd1 Qxd1+ 3. Re1 Qxe1#"
- fen: 7k/2pb1qpp/2N1pr2/3n4/4R1Q1/1r2bN2/2R3PP/7K b - - 4 33
  numOfMoves: 3
  solution: "1... Rb1+ 2. Rc1 Rxc1+ 3. Ne1 Rxe1#"
- fen: 7k/4R1pp/1R1r2q1/4K3/8/8/8/8 w - - 0 43
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Qe8 3. Rexe8#"
- fen: q5k1/5pp1/3R4/6P1/5Q1P/p3p3/PrP5/K7 b - - 0 34
  numOfMoves: 3
  solution: "1... Qh1+ 2. Qf1 Qxf1+ 3. Rd1 Qxd1#"
- fen: 6k1/7p/3B2pP/6Q1/2q3p1/1bPR4/1P1K4/8 w - - 7 34
  numOfMoves: 3
  solution: "1. Qd8+ Kf7 2. Qe7+ Kg8 3. Qg7#"
- fen: 2Q5/6k1/3N4/r2p2B1/8/1q4P1/8/2R1K3 w - - 3 34
  numOfMoves: 3
  solution: "1. Rc7+ Kg6 2. Qf5+ Kh5 3. Rh7#"
- fen: 5Q2/2p4k/1p5q/1P2R3/8/8/7P/7K w - - 1 32
  numOfMoves: 3
  solution: "1. Qf7+ Kh8 2. Re8+ Qf8 3. Rxf8#"
- fen: 7k/6pp/2R5/4r1q1/3K2P1/3R4/8/8 w - - 0 38
  numOfMoves: 3
  solution: "1. Rc8+ Qd8+ 2. Rxd8+ Re8 3. Rxe8#"
- fen: 8/p2k4/8/7R/3r2p1/2R4P/P4qP1/7K b - - 0 31
  numOfMoves: 3
  solution: "1... Rd1+ 2. Kh2 g3+ 3. Rxg3 Qg1#"
- fen: 4r1k1/p4p1p/5qP1/1ppQ3P/b5P1/2R5/P7/K7 b - - 0 30
  numOfMoves: 3
  solution: "1... Qxc3+ 2. Kb1 Re1+ 3. Qd1 Rxd1#"
- fen: 7k/3Q2pp/8/8/1rq5/8/P5PP/1R2R1K1 w - - 0 29
  numOfMoves: 3
  solution: "1. Re8+ Qg8 2. Rxg8+ Kxg8 3. Qe8#"
- fen: Q7/2k5/3bR3/1P6/8/5K1p/3r4/8 w - - 1 40
  numOfMoves: 3
  solution: "1. Qc6+ Kb8 2. Re8+ Ka7 3. Qa6#"
- fen: 6k1/3R1r1p/4p1p1/Q7/4P3/8/1q3rPP/3R2K1 b - - 0 21
  numOfMoves: 3
  solution: "1... Rxg2+ 2. Kh1 Rxh2+ 3. Kg1 Qf2#"
- fen: 6k1/3R4/rp3p1R/8/4B2P/p5r1/PP6/1K6 w - - 1 33
  numOfMoves: 3
  solution: "1. Bd5+ Kf8 2. Rh8+ Rg8 3. Rxg8#"
- fen: 5rk1/6pp/b1N2n1q/3nQ3/2p5/P4R2/1P4PP/7K b - - 6 28
  numOfMoves: 3
  solution: "1... Qc1+ 2. Qe1 Qxe1+ 3. Rf1 Qxf1#"
- fen: 4k3/2R3P1/5r2/2R5/1p6/6K1/4b3/8 w - - 2 46
  numOfMoves: 3
  solution: "1. g8=Q+ Rf8 2. Qe6+ Kd8 3. Qd7#"
  tags: [promotion]
- fen: 8/3r2q1/4K3/8/1Q6/8/4k3/8 b - - 6 66
  numOfMoves: 3
  solution: "1... Qf7+ 2. Ke5 Rd5+ 3. Ke4 Qf3#"
- fen: 7k/6pp/Pp4b1/2p5/R1P2qp1/7P/2B5/7K b - - 1 33
  numOfMoves: 3
  solution: "1... g3 2. Kg1 Qf2+ 3. Kh1 Qf1#"
  tags: [quiet-key]
- fen: 5Q2/3k4/6P1/8/5P2/7b/1p3b2/7K b - - 0 41
  numOfMoves: 3
  solution: "1... b1=Q+ 2. Kh2 Qg1+ 3. Kxh3 Qg3#"
  tags: [promotion]
- fen: q5k1/2R4p/1p2R1b1/p5Q1/P2b4/1P6/5rPP/6K1 b - - 0 22
  numOfMoves: 3
  solution: "1... Rf4+ 2. Re3 Bxe3+ 3. Kh1 Rf1#"
- fen: 1k6/p5p1/1pR1PN2/1P1R4/3B1r2/r7/4b1PP/7K w - - 1 33
  numOfMoves: 3
  solution: "1. Be5+ Kb7 2. Rd7+ Ka8 3. Rc8#"
- fen: 7k/p4rpp/1pnq4/8/1P6/P1P5/6PP/4RR1K w - - 0 30
  numOfMoves: 3
  solution: "1. Re8+ Rf8 2. Rfxf8+ Qxf8 3. Rxf8#"
- fen: 8/8/2k4p/7P/8/p7/4r3/3K4 b - - 19 71
  numOfMoves: 3
  solution: "1... Rh2 2. Kc1 a2 3. Kd1 a1=Q#"
  tags: [quiet-key]
- fen: 7k/4N1rp/4R3/p4B2/5K2/2R5/3r4/8 w - - 2 35
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Rg8 3. Rxg8#"
- fen: 2B2k2/1R2Npp1/7p/r3n3/3n1B2/8/5PPP/7K b - - 7 28
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rb1 Rxb1+ 3. Bc1 Rxc1#"
- fen: 2r3k1/4Q2p/7b/2RPNb2/P4r2/q7/6PP/5RK1 b - - 0 26
  numOfMoves: 3
  solution: "1... Qe3+ 2. Rf2 Qxf2+ 3. Kh1 Qe1#"
- fen: 8/8/8/8/1k1K4/8/8/1q3Q2 w - - 0 65
  numOfMoves: 3
  solution: "1. Qxb1+ Ka4 2. Kc4 Ka5 3. Qb5#"
- fen: 7k/P4Bpp/8/5Q2/bP1q4/8/2r3PP/4RK2 b - - 0 31
  numOfMoves: 3
  solution: "1... Bb5+ 2. Bc4 Bxc4+ 3. Re2 Rc1#"
  tags: [sacrifice]
- fen: 1kr5/7p/6p1/QP1P4/4prb1/P5q1/1BNN2Pb/2R4K w - - 1 31
  numOfMoves: 3
  solution: "1. Be5+ Rc7 2. Qxc7+ Ka8 3. Qb8#"
- fen: 5k2/3R2p1/6Pp/p4P1P/P7/4r1B1/6K1/8 w - - 1 40
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Bd6+ Kg8 3. Rxe8#"
- fen: 8/5q2/5B1k/5Q2/3K2P1/5P2/8/8 w - - 28 62
  numOfMoves: 3
  solution: "1. g5+ Kh5 2. g6+ Kh6 3. Qg5#"
- fen: 2K5/8/3q4/3k4/8/2B5/8/8 b - - 17 85
  numOfMoves: 3
  solution: "1... Kc6 2. Ba5 Qd7+ 3. Kb8 Qb7#"
  tags: [quiet-key]
- fen: 6k1/2R2ppp/5n2/p5B1/4rP1P/8/5P2/4R1K1 w - - 1 28
  numOfMoves: 3
  solution: "1. Rc8+ Re8 2. Rexe8+ Nxe8 3. Rxe8#"
- fen: 7k/p3BBp1/2pRN2p/2p1p3/2r5/8/P3n1PK/8 w - - 0 35
  numOfMoves: 3
  solution: "1. Bg6 Rd4 2. Nxd4 cxd4 3. Rd8#"
  tags: [quiet-key]
- fen: 8/4k1B1/8/1p1p4/1Pn5/5bpp/8/4K3 b - - 1 70
  numOfMoves: 3
  solution: "1... h2 2. Bf8+ Kxf8 3. Kf1 h1=Q#"
  tags: [quiet-key]
- fen: 1Bk5/8/R1N1pr2/3p1bp1/3Pn2p/8/5PPP/6K1 w - - 0 37
  numOfMoves: 3
  solution: "1. Ra7 Rf7 2. Rxf7 Nxf2 3. Rc7#"
  tags: [quiet-key]
- fen: 6k1/1rp2rpp/4N3/8/3p1Pn1/1P6/Q3NqPP/3RR2K w - - 0 27
  numOfMoves: 3
  solution: "1. Qa8+ Rb8 2. Qxb8+ Rf8 3. Qxf8#"
- fen: 5rk1/p1Qb2pp/8/8/7q/2N5/PPPB2PP/4R1K1 b - - 0 18
  numOfMoves: 3
  solution: "1... Qf2+ 2. Kh1 Qxe1+ 3. Bxe1 Rf1#"
- fen: 4r1k1/5p1p/3Rr3/pPQ3p1/7b/PP3P2/6PP/7K b - - 2 30
  numOfMoves: 3
  solution: "1... Re1+ 2. Qg1 Rxg1+ 3. Kxg1 Re1#"
- fen: r2k2r1/pppB1p1p/n7/4P3/4p2q/7N/PPP2PPP/R2Q1RK1 w - - 1 14
  numOfMoves: 3
  solution: "1. Be6+ Ke8 2. Qd7+ Kf8 3. Qxf7#"
- fen: 5rk1/2R3pp/8/p2p2B1/5R1Q/1b6/4q1PP/6K1 w - - 0 25
  numOfMoves: 3
  solution: "1. Rxg7+ Kxg7 2. Bh6+ Kg8 3. Rxf8#"
  tags: [sacrifice]
- fen: Q7/8/5k2/8/3r2pR/7p/3q4/5K2 b - - 2 47
  numOfMoves: 3
  solution: "1... Qf4+ 2. Ke1 Qe3+ 3. Kf1 Rd1#"
- fen: 2k4r/1qp5/8/R2QN2r/6p1/8/4R3/6K1 w - - 1 33
  numOfMoves: 3
  solution: "1. Ra8+ Qb8 2. Qe6+ Kd8 3. Qd7#"
- fen: 6k1/6pp/3r4/4r3/1R6/4PRP1/P1P4P/7K w - - 1 28
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 8/8/8/8/3kr3/3N4/8/3K4 b - - 3 50
  numOfMoves: 3
  solution: "1... Kxd3 2. Kc1 Rb4 3. Kd1 Rb1#"
- fen: 5k2/R7/8/8/3r4/8/6BK/4q3 b - - 1 44
  numOfMoves: 3
  solution: "1... Rh4+ 2. Bh3 Qf2+ 3. Kh1 Rxh3#"
- fen: 7k/6pp/1R3p2/4r3/2prNq1b/5P2/4Q1PP/1R4K1 w - - 1 36
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: r6k/2p3p1/1p2Qr2/4R2p/2Bq4/5P2/PP3RPP/6K1 w - - 10 29
  numOfMoves: 3
  solution: "1. Rxh5+ Rh6 2. Rxh6+ gxh6 3. Qxh6#"
- fen: 8/8/p5k1/Pp1R2P1/1P3K2/8/8/8 w - - 1 44
  numOfMoves: 3
  solution: "1. Rd7 Kh5 2. Rd6 Kh4 3. Rh6#"
  tags: [quiet-key, zugzwang]
- fen: 8/8/8/7p/7P/4k2K/3r4/8 b - - 6 62
  numOfMoves: 3
  solution: "1... Kf2 2. Kh2 Rd3 3. Kh1 Rh3#"
  tags: [quiet-key, stalemate-trap]
- fen: 8/4N3/5p2/1b3P2/5k2/2r5/7K/8 b - - 6 65
  numOfMoves: 3
  solution: "1... Rc2+ 2. Kh3 Bf1+ 3. Kh4 Rh2#"
- fen: 3R4/1pp2kpp/1p2p3/6Q1/1q3r2/8/r5PP/7K w - - 4 25
  numOfMoves: 3
  solution: "1. Rd7+ Qe7 2. Rxe7+ Kf8 3. Qxg7#"
- fen: 2k2b1r/4p1p1/1RN3Bp/8/2P1nB2/8/6KP/3q4 w - - 4 33
  numOfMoves: 3
  solution: "1. Bf5+ e6 2. Bxe6+ Qd7 3. Rb8#"
- fen: r5k1/3Q1ppp/pp6/8/7q/2P5/PP3RPP/R5K1 w - - 0 19
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Qf8+ Rxf8 3. Rxf8#"
- fen: 1k3r2/3Q4/8/p7/3P2K1/8/1q6/8 b - - 0 42
  numOfMoves: 3
  solution: "1... Qg2+ 2. Kh4 Rh8+ 3. Qh7 Rxh7#"
- fen: 7k/R5pp/1p1r4/3P4/1PP2NpP/4q1P1/6K1/5R2 w - - 6 33
  numOfMoves: 3
  solution: "1. Ra8+ Rd8 2. Rxd8+ Qe8 3. Rxe8#"
- fen: 6k1/7p/1N4b1/P7/3n1N2/5PP1/2r4P/7K b - - 0 39
  numOfMoves: 3
  solution: "1... Nxf3 2. Ne2 Rxe2 3. Na8 Rxh2#"
- fen: 7k/3R1ppp/6q1/p4n2/2Q2P1b/P1N1r3/RPP3PP/7K w - - 3 33
  numOfMoves: 3
  solution: "1. Qc8+ Bd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 2k2r2/7R/6p1/ppr5/8/3R2N1/q4PPP/6K1 b - - 0 27
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kh1 Qf1+ 3. Nxf1 Rxf1#"
- fen: 6k1/4p3/2p3B1/1pP1B1R1/6Pp/8/1P1r4/2K5 w - - 0 33
  numOfMoves: 3
  solution: "1. Rh5 Rd1+ 2. Kxd1 Kf8 3. Rh8#"
  tags: [quiet-key]
- fen: 8/1R6/2p5/7p/3n2kb/4r3/1N5P/6K1 b - - 4 39
  numOfMoves: 3
  solution: "1... Nf3+ 2. Kg2 Re2+ 3. Kh1 Rxh2#"
- fen: 8/8/6Q1/8/4K3/2b4k/8/8 w - - 7 61
  numOfMoves: 3
  solution: "1. Kf3 Be1 2. Qg4+ Kh2 3. Qg2#"
  tags: [quiet-key]
- fen: 7k/5rpp/2R5/1p1p3n/1P1R1b2/2NBrP2/P1P3PP/7K w - - 1 33
  numOfMoves: 3
  solution: "1. Rc8+ Re8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: 6k1/3r3p/4r1pQ/1P1b1p2/p4P2/P6P/5bP1/7K b - - 2 35
  numOfMoves: 3
  solution: "1... Bg3 2. Qxh7+ Kxh7 3. Kg1 Re1#"
  tags: [quiet-key]
- fen: 6k1/2R2ppp/1P6/8/1B3P1q/4r3/7P/3R3K w - - 0 27
  numOfMoves: 3
  solution: "1. Rc8+ Qd8 2. Rdxd8+ Re8 3. Rxe8#"
- fen: r1qr3k/1pn4p/2p1p1pQ/p4p2/P1PP4/1PB5/5PPP/5RK1 w - - 5 24
  numOfMoves: 3
  solution: "1. d5+ e5 2. Bxe5+ Kg8 3. Qg7#"
- fen: 6k1/5ppp/2r1p3/R3B3/1r3P2/8/4B2P/7K w - - 0 29
  numOfMoves: 3
  solution: "1. Ra8+ Rb8 2. Rxb8+ Rc8 3. Rxc8#"
- fen: 7k/4r1pp/5p1r/R4B2/1N1P2Q1/1P2P3/2PB2Pq/5K2 w - - 1 27
  numOfMoves: 3
  solution: "1. Ra8+ Qb8 2. Rxb8+ Re8 3. Rxe8#"
- fen: r4rk1/p4pp1/1pP5/6n1/6b1/NP2P3/P1QB1qP1/1R2R2K b - - 1 20
  numOfMoves: 3
  solution: "1... Nf3 2. Qh7+ Kxh7 3. gxf3 Bxf3#"
  tags: [quiet-key, sacrifice]
- fen: 7k/4NR1p/p7/8/6q1/4N1P1/1r6/5K2 b - - 5 41
  numOfMoves: 3
  solution: "1... Qe2+ 2. Kg1 Qh2+ 3. Kf1 Qh1#"
- fen: 4q2k/7p/5Rp1/4r1N1/3Q4/r4P2/6PP/7K b - - 1 37
  numOfMoves: 3
  solution: "1... Re1+ 2. Qg1 Rxg1+ 3. Kxg1 Qe1#"
- fen: 3r2k1/8/1p1r1p2/p5p1/P4n1p/1P2p3/7P/5RKR b - - 1 36
  numOfMoves: 3
  solution: "1... Rd1 2. h3 Rxf1+ 3. Kxf1 Rd1#"
  tags: [quiet-key]
- fen: 7k/p5pp/8/2b5/P1P5/4P3/5rPP/3R1RK1 w - - 0 25
  numOfMoves: 3
  solution: "1. Rd8+ Rf8 2. Rfxf8+ Bxf8 3. Rxf8#"
- fen: 2kr4/p4p1p/7Q/N1pPbq2/2B1r3/P1P5/1P3PPP/R4RK1 w - - 1 20
  numOfMoves: 3
  solution: "1. Qc6+ Bc7 2. Ba6+ Kb8 3. Qb7#"
- fen: 7k/5rpp/1R6/5Q2/p7/2P5/P4KPP/4r3 w - - 0 27
  numOfMoves: 3
  solution: "1. Rb8+ Re8 2. Rxe8+ Rf8 3. Qxf8#"
- fen: R4Q2/3k4/1q2r3/3p2pp/7b/7P/6P1/7K b - - 9 49
  numOfMoves: 3
  solution: "1... Re1+ 2. Qf1 Rxf1+ 3. Kh2 Qg1#"
- fen: 5k2/5N2/4Q3/1P4p1/5r1p/3R1P2/6P1/5rbK b - - 1 41
  numOfMoves: 3
  solution: "1... Bf2+ 2. Kh2 Bg3+ 3. Kh3 Rh1#"
- fen: 6k1/3Q3p/r5p1/q4p2/7P/Pr1PnPP1/1P2B3/1K4R1 b - - 1 27
  numOfMoves: 3
  solution: "1... Rxb2+ 2. Kxb2 Qxa3+ 3. Kb1 Qa1#"
  tags: [sacrifice]
- fen: r6k/4bppp/4b3/8/P2n4/4RN2/1P1P1qPP/R1B4K b - - 1 21
  numOfMoves: 3
  solution: "1... Nxf3 2. Rxf3 Qe1+ 3. Rf1 Qxf1#"
- fen: 4R3/2p3pk/1p1p2N1/p2n2B1/P2P1P2/7r/7P/6K1 w - - 3 36
  numOfMoves: 3
  solution: "1. f5 Rg3+ 2. hxg3 Ne7 3. Rh8#"
  tags: [quiet-key]
- fen: 6k1/5p2/p3r1pQ/8/1P6/3q4/5PPP/2R2bK1 w - - 1 29
  numOfMoves: 3
  solution: "1. Rc8+ Qd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 8/p7/4k3/1Pp4Q/1n1b1P1P/6P1/1q6/4K2R b K - 0 28
  numOfMoves: 3
  solution: "1... Nc2+ 2. Ke2 Ne3+ 3. Ke1 Bc3#"
- fen: 7k/p5pp/8/2p1rp2/P7/2Pr1P2/5P1P/1R4K1 w - - 1 27
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 1r5k/4Q1pp/8/R3Pp2/3R1Pn1/8/3Bb1PP/6K1 b - - 6 38
  numOfMoves: 3
  solution: "1... Rb1+ 2. Bc1 Rxc1+ 3. Rd1 Rxd1#"
- fen: 6k1/5r1p/7Q/1p2P3/p7/3q1P2/2R3PP/2R4K w - - 1 41
  numOfMoves: 3
  solution: "1. Rc8+ Qd8 2. Rxd8+ Rf8 3. Qxf8#"
- fen: 2Q5/5R2/7k/8/3K4/8/6q1/8 w - - 1 78
  numOfMoves: 3
  solution: "1. Qh8+ Kg6 2. Qg8+ Kh6 3. Rh7#"
- fen: 6k1/5rpp/1Q6/p3P3/r7/2R5/1PP3P1/1K1b4 w - - 0 27
  numOfMoves: 3
  solution: "1. Rc8+ Rf8 2. Qe6+ Kh8 3. Rxf8#"
- fen: r3kb1r/p2bpppp/2Q5/8/2B1P3/8/PP3P1q/R3KR2 w Qkq - 1 16
  numOfMoves: 3
  solution: "1. Qxa8+ Qb8 2. Qxb8+ Bc8 3. Qxc8#"
- fen: 1k6/pp2p1P1/5p2/8/1P4Br/2P3b1/4KN2/3R4 w - - 1 28
  numOfMoves: 3
  solution: "1. g8=Q+ Kc7 2. Qd8+ Kc6 3. Bd7#"
  tags: [promotion]
- fen: 8/5k2/2PB4/5p1p/6r1/6Pb/p7/7K b - - 1 47
  numOfMoves: 3
  solution: "1... a1=Q+ 2. Kh2 Qf1 3. Bc7 Qg2#"
  tags: [promotion]
- fen: 6k1/B4ppp/2R5/3Q4/4r2q/1P6/P5PP/7K w - - 3 28
  numOfMoves: 3
  solution: "1. Rc8+ Qd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 2rqr2k/5Rpp/8/R2N4/1Q6/8/6PP/7K b - - 0 27
  numOfMoves: 3
  solution: "1... Rc1+ 2. Qe1 Rcxe1+ 3. Rf1 Rxf1#"
- fen: r1b4k/pp1p3p/2p3q1/5R2/4Q3/P6R/P1P5/1K6 w - - 1 27
  numOfMoves: 3
  solution: "1. Rf8+ Kg7 2. Qe7+ Qf7 3. Qxf7#"
- fen: 7k/4N1pp/3qp3/Q1Rp2B1/P7/8/1r3rPP/4R2K w - - 2 31
  numOfMoves: 3
  solution: "1. Rc8+ Qd8 2. Rxd8+ Rf8 3. Rxf8#"
- fen: 7k/5p1p/4pp1B/4q3/P1Rb2r1/1Q6/1P3PPP/2R4K w - - 1 28
  numOfMoves: 3
  solution: "1. Rc8+ Rg8 2. Rxg8+ Kxg8 3. Rc8#"
- fen: 2kr4/pp3p1p/8/1BqrP3/P7/6P1/1PP4P/R1Q1K2b b Q - 0 22
  numOfMoves: 3
  solution: "1... Qg1+ 2. Ke2 Rxe5+ 3. Qe3 Rxe3#"
- fen: 4kb1r/1Q2pppp/B3b3/2p3q1/P7/1P6/nP1r4/1K3R2 w k - 0 24
  numOfMoves: 3
  solution: "1. Bb5+ Kd8 2. Qb8+ Bc8 3. Qb6#"
- fen: 6kr/7p/3N3Q/p4p2/4p3/8/P1q2PPP/5RK1 w - - 0 27
  numOfMoves: 3
  solution: "1. Qg5+ Kf8 2. Qf6+ Kg8 3. Qf7#"
- fen: 3Q4/1k2B3/8/8/p7/P7/5r2/3KR2q b - - 1 40
  numOfMoves: 3
  solution: "1... Qf3+ 2. Kc1 Qc3+ 3. Kb1 Qb2#"
- fen: r6k/p3R1pp/1p3n2/1P6/r4P2/6Pb/5R1P/6K1 b - - 1 26
  numOfMoves: 3
  solution: "1... Ra1+ 2. Re1 Rxe1+ 3. Rf1 Rxf1#"
- fen: 1r5k/4Qppp/pp2r3/6B1/P5b1/2PR4/1P2nqPP/R6K w - - 3 27
  numOfMoves: 3
  solution: "1. Rd8+ Rxd8 2. Qxd8+ Re8 3. Qxe8#"
- fen: 3Q1b1k/p7/p6p/5p2/7P/q3PN2/P1P2P2/1K4R1 w - - 0 26
  numOfMoves: 3
  solution: "1. Qf6+ Kh7 2. Qf7+ Kh8 3. Qg8#"
- fen: r3k1r1/3qppb1/1R6/4B1Np/3P4/4R3/5PPP/6K1 b q - 0 30
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rb1 Rxb1+ 3. Re1 Rxe1#"
- fen: 5rk1/p1p3pp/4N3/8/1PP4P/6q1/6P1/6KR b - - 4 30
  numOfMoves: 3
  solution: "1... Rf2 2. Rh2 Re2 3. Nxg7 Qe1#"
  tags: [quiet-key]
- fen: 6k1/3r3p/5Q2/pP3P1b/5r2/8/6PP/2R4K w - - 3 41
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Be8 3. Rxe8#"
- fen: 7k/6pp/1p6/p7/3rr3/1P6/2R5/2KR4 w - - 1 35
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rdxd8+ Re8 3. Rxe8#"
- fen: 4B2k/5p1p/1p2p3/p1p1q3/4N3/1P1QR3/P5PP/7K b - - 1 31
  numOfMoves: 3
  solution: "1... Qa1+ 2. Re1 Qxe1+ 3. Qf1 Qxf1#"
- fen: 6k1/6pp/p7/PpR5/8/4R3/1r4PP/7K b - - 1 36
  numOfMoves: 3
  solution: "1... Rb1+ 2. Rc1 Rxc1+ 3. Re1 Rxe1#"
- fen: 5k2/3Q4/8/4r1p1/8/P6P/5qPK/8 b - - 7 47
  numOfMoves: 3
  solution: "1... Qf4+ 2. g3 Qf2+ 3. Kh1 Re1#"
- fen: 4rr1k/4n1pp/3RB3/p1p5/2P5/4RP2/1q1N2PP/7K b - - 0 29
  numOfMoves: 3
  solution: "1... Qc1+ 2. Re1 Qxe1+ 3. Nf1 Qxf1#"
- fen: 7k/1p4qp/8/2Q1rb1B/8/8/r1PR1PPP/1R5K w - - 0 28
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Qg8 3. Qc3#"
- fen: 7k/5Bpp/8/pRB2R2/4r3/2b5/3r2P1/1K6 w - - 4 35
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: r2qk3/pppn3Q/3b4/3P1p2/8/7P/PPP1BPrP/RNB1K2R w KQq - 1 11
  numOfMoves: 3
  solution: "1. Bh5+ Rg6 2. Bxg6+ Kf8 3. Qf7#"
- fen: 7k/8/1Pp5/p1P4p/4P1b1/2P1b1P1/5r1P/R6K b - - 0 27
  numOfMoves: 3
  solution: "1... Bf3+ 2. Kg1 Ra2+ 3. Kf1 Rxa1#"
- fen: 7k/2p2rpp/8/R7/5P2/4r3/6KP/8 w - - 0 31
  numOfMoves: 3
  solution: "1. Ra8+ Re8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: 6k1/3R2pp/4P3/8/2B1br1P/2n5/6P1/7K w - - 0 33
  numOfMoves: 3
  solution: "1. Rd8+ Rf8 2. e7+ Kh8 3. Rxf8#"
- fen: 7k/8/R7/8/1R1n4/8/3r4/2K1b3 w - - 2 35
  numOfMoves: 3
  solution: "1. Rb8+ Kh7 2. Rb7+ Kh8 3. Ra8#"
- fen: 6k1/5ppp/8/2N4Q/R7/1p2r1PP/5K2/2q5 b - - 0 30
  numOfMoves: 3
  solution: "1... Qe1+ 2. Kg2 Rxg3+ 3. Kh2 Qg1#"
- fen: 7k/6pp/1Qp5/p1N2p2/P2q4/1P2r3/6P1/5K2 w - - 2 40
  numOfMoves: 3
  solution: "1. Qb8+ Qd8 2. Qxd8+ Re8 3. Qxe8#"
- fen: 5r1k/2q1p1R1/p1p1P2B/1p1p3p/2nP1P2/2r5/P1B4P/1R5K w - - 0 28
  numOfMoves: 3
  solution: "1. Rh7+ Kg8 2. Rg1+ Rg3 3. Rxg3#"
- fen: R7/3kpQ2/5p1b/6p1/2N3P1/1p4qP/8/7K w - - 4 34
  numOfMoves: 3
  solution: "1. Qe8+ Ke6 2. Qg8+ Kd7 3. Qc8#"
- fen: 3R4/1p4pk/1P2B2p/7P/5r2/7K/8/q4r2 w - - 0 42
  numOfMoves: 3
  solution: "1. Bg8+ Kh8 2. Bf7+ Kh7 3. Bg6#"
- fen: 8/5k2/p2R4/P1B2pp1/2P1q2p/1p3n1P/1P3P2/7K b - - 3 30
  numOfMoves: 3
  solution: "1... Ne1+ 2. f3 Qxf3+ 3. Kh2 Qg2#"
- fen: 6k1/5pp1/3R4/4B3/2r4p/4K3/7P/6R1 w - - 2 36
  numOfMoves: 3
  solution: "1. Rd8+ Kh7 2. Rxg7+ Kh6 3. Rh8#"
- fen: 2Q5/8/P3rk2/7R/5p2/7K/5b2/8 w - - 1 48
  numOfMoves: 3
  solution: "1. Qf8+ Kg6 2. Kg4 Rxa6 3. Rh6#"
- fen: 8/8/5Q2/7k/8/4KR2/6q1/8 w - - 5 44
  numOfMoves: 3
  solution: "1. Rf5+ Kg4 2. Rf4+ Kg3 3. Qh4#"
- fen: 3r2k1/6p1/8/2P1Q2p/3R4/5P2/3r2PP/7K b - - 2 35
  numOfMoves: 3
  solution: "1... Rd1+ 2. Rxd1 Rxd1+ 3. Qe1 Rxe1#"
- fen: 7k/p1p3pp/P7/4rn2/4b2b/BR1pq2N/6PP/7K w - - 1 38
  numOfMoves: 3
  solution: "1. Rb8+ Bd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: r4k2/pp2q1pp/3BQ2n/8/6n1/2NP3N/PP4PP/2R3K1 w - - 3 18
  numOfMoves: 3
  solution: "1. Bxe7+ Ke8 2. Nb5 Nxh2 3. Nd6#"
- fen: 2r4k/3R3p/6p1/4r3/3Qq3/8/6PP/7K b - - 1 39
  numOfMoves: 3
  solution: "1... Rc1+ 2. Qd1 Qe1+ 3. Qxe1 Rcxe1#"
- fen: 3k4/4p3/Q6R/1Nppnp2/1p3q2/2PP4/PP4r1/1K2R3 w - - 1 28
  numOfMoves: 3
  solution: "1. Rh8+ Rg8 2. Rxg8+ Kd7 3. Qc8#"
- fen: 6k1/2Q2ppp/5n2/p7/1r6/5B2/3r1qPP/1R2R2K w - - 1 25
  numOfMoves: 3
  solution: "1. Qc8+ Rd8 2. Qxd8+ Ne8 3. Qxe8#"
- fen: 4B1k1/7p/8/pPp5/7P/1bP2pp1/3n4/6K1 b - - 0 29
  numOfMoves: 3
  solution: "1... Bd5 2. Bf7+ Kxf7 3. Kh1 f2#"
  tags: [quiet-key]
- fen: 2r3kr/6pp/pp1q4/3N3Q/1P2R3/8/P1P2PPP/3R2K1 w - - 0 23
  numOfMoves: 3
  solution: "1. Re8+ Rxe8 2. Qxe8+ Qf8 3. Ne7#"
- fen: 8/p2R1p1p/4p2p/1Pp1k3/6K1/6P1/3R2q1/8 b - - 1 30
  numOfMoves: 3
  solution: "1... f5+ 2. Kh4 Qh1+ 3. Rh2 Qxh2#"
- fen: rq2kb1r/2p1p1p1/p7/1p2Q2p/P7/4BP1B/1PP4P/2KR3R w kq - 0 17
  numOfMoves: 3
  solution: "1. Bd7+ Kd8 2. Bf5+ Ke8 3. Bg6#"
- fen: 3R4/pk6/6p1/5b1n/PP3b1p/4r2P/6P1/5KR1 b - - 1 30
  numOfMoves: 3
  solution: "1... Bg3 2. Rd7+ Bxd7 3. Rh1 Re1#"
  tags: [quiet-key]
- fen: 1k3r2/3R4/2r1p3/P4b2/8/P3RP1p/7P/7K b - - 0 37
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: r4rk1/p6p/4b1pQ/5p2/2p2P1P/3p2P1/1Pq5/K2R1R2 b - - 2 26
  numOfMoves: 3
  solution: "1... c3 2. Qxf8+ Kxf8 3. bxc3 Qa2#"
  tags: [quiet-key]
- fen: 7k/5ppp/8/8/QR4P1/3p2b1/6K1/4q3 w - - 4 43
  numOfMoves: 3
  solution: "1. Qa8+ Bb8 2. Rxb8+ Qe8 3. Rxe8#"
- fen: 1r5k/6pp/2P3q1/8/4RP2/2Q3PB/3r1b1P/7K b - - 6 39
  numOfMoves: 3
  solution: "1... Qxe4+ 2. Bg2 Rd1+ 3. Qe1 Rxe1#"
- fen: 2kr4/ppp2p2/4r1pB/PP5p/2n4q/5P2/6RP/2RQ2K1 b - - 1 22
  numOfMoves: 3
  solution: "1... Rxd1+ 2. Rxd1 Re1+ 3. Rxe1 Qxe1#"
- fen: 6k1/P6p/6p1/2p5/P5PP/1r1nP3/8/5RK1 w - - 0 24
  numOfMoves: 3
  solution: "1. a8=Q+ Rb8 2. Qxb8+ Kg7 3. Qf8#"
  tags: [promotion]
- fen: 1k3r2/3R4/p7/1p6/1P6/3Q2P1/q7/2KR4 b - - 3 32
  numOfMoves: 3
  solution: "1... Rc8+ 2. Rc7 Rxc7+ 3. Qc3 Rxc3#"
- fen: 2r4k/2R3pp/p7/2qN1Q2/3b4/3R4/5PPP/6K1 b - - 5 26
  numOfMoves: 3
  solution: "1... Qc1+ 2. Rxc1 Rxc1+ 3. Rd1 Rxd1#"
  tags: [sacrifice]
- fen: 7k/4N1pp/3RP3/p5Bb/7P/1p1p2K1/1P4P1/5r2 w - - 2 39
  numOfMoves: 3
  solution: "1. Rd8+ Be8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: 1k1N4/2pR4/B1p5/8/1q5r/4p3/PPP3r1/RK6 w - - 15 39
  numOfMoves: 3
  solution: "1. Nxc6+ Ka8 2. Rd8+ Qb8 3. Rxb8#"
- fen: 2kr4/1p4p1/2b5/Q4p2/5q2/2NP4/PPP1R1Pr/R5K1 b - - 0 23
  numOfMoves: 3
  solution: "1... Qd4+ 2. Kxh2 Rh8+ 3. Kg3 Qh4#"
- fen: 1r1r2k1/Qpb2ppp/7n/2NP3q/2B3b1/2P1B1P1/PP3P1P/R4R1K b - - 0 19
  numOfMoves: 3
  solution: "1... Bf3+ 2. Kg1 Qh3 3. Qxb8 Qg2#"
- fen: r4rk1/p1Q2ppp/8/2P1N1B1/6n1/2q5/4RPPP/7K b - - 5 21
  numOfMoves: 3
  solution: "1... Qa1+ 2. Bc1 Qxc1+ 3. Re1 Qxe1#"
- fen: 4r1rk/Q3bp1p/5p2/2p4P/P1PpqnP1/1P6/4B3/R2K3R b - - 0 23
  numOfMoves: 3
  solution: "1... Qxe2+ 2. Kc1 Nd3+ 3. Kb1 Qb2#"
- fen: 4Nk1r/pp4p1/2n2q2/5QBp/2B5/6P1/P7/4K3 w - - 1 25
  numOfMoves: 3
  solution: "1. Nxf6 gxf6 2. Qxf6+ Ke8 3. Qf7#"
- fen: 7k/3r2pp/1Q1p4/8/1P4P1/8/4q1BP/2K3R1 w - - 0 27
  numOfMoves: 3
  solution: "1. Qb8+ Rd8 2. Qxd8+ Qe8 3. Qxe8#"
- fen: k7/1p1bB3/2p5/8/5R2/5K2/8/8 w - - 0 59
  numOfMoves: 3
  solution: "1. Ra4+ Kb8 2. Bd6+ Kc8 3. Ra8#"
- fen: 2r4k/p1B1Q1pp/8/1P6/6q1/P5P1/1P3r1P/2KR4 w - - 3 27
  numOfMoves: 3
  solution: "1. Rd8+ Rxd8 2. Qxd8+ Rf8 3. Qxf8#"
- fen: 7k/1r4pp/5p2/pqb2Q2/3p1P1B/1P3P2/2P4P/4R2K w - - 1 32
  numOfMoves: 3
  solution: "1. Qc8+ Qe8 2. Rxe8+ Bf8 3. Rxf8#"
- fen: r5k1/p1Q2ppp/3R4/6B1/5Pq1/2P5/P1P1rP1P/R6K b - - 2 21
  numOfMoves: 3
  solution: "1... Qf3+ 2. Kg1 Qxf2+ 3. Kh1 Qg2#"
- fen: 6k1/pp4pp/5q2/2p5/2Pn1Q1P/4r3/PP4P1/R4K2 b - - 0 23
  numOfMoves: 3
  solution: "1... Qxf4+ 2. Kg1 Ne2+ 3. Kh1 Qxh4#"
- fen: 3Q4/1r5k/7p/8/p3Nr2/1q2R3/8/4K3 b - - 2 48
  numOfMoves: 3
  solution: "1... Qxe3+ 2. Kd1 Rf1+ 3. Kc2 Rc1#"
- fen: 7k/1R4pp/2r5/1p2nB2/3rN2q/5P2/3NR1PP/7K b - - 9 37
  numOfMoves: 3
  solution: "1... Rc1+ 2. Re1 Rxe1+ 3. Nf1 Rxf1#"
- fen: 7k/p1p3pp/3b4/1PN2Q2/P2p4/8/3nr1PP/2R4K w - - 3 27
  numOfMoves: 3
  solution: "1. Qc8+ Re8 2. Qxe8+ Bf8 3. Qxf8#"
- fen: 3r1k2/2p2p1p/2B2p2/p3r3/1q6/7P/P1P1PP1P/R1K3R1 b - - 5 21
  numOfMoves: 3
  solution: "1... Qa3+ 2. Kb1 Rb8+ 3. Bb7 Rb5#"
- fen: 3q3k/2pb1Bpp/r7/4b3/1p3p2/1Q6/4RPPP/7K b - - 3 29
  numOfMoves: 3
  solution: "1... Ra1+ 2. Qb1 Rxb1+ 3. Re1 Rxe1#"
- fen: 6k1/p4ppp/1p2b3/1B1r2R1/P7/2rP1P2/4RP1P/6K1 b - - 5 23
  numOfMoves: 3
  solution: "1... Rc1+ 2. Re1 Rxe1+ 3. Kg2 Rxg5#"
- fen: 7k/3R2pp/8/1R3B2/P5P1/8/8/3q2K1 w - - 6 47
  numOfMoves: 3
  solution: "1. Rxd1 Kg8 2. Rd7 Kf8 3. Rb8#"
- fen: 2r4k/1b4pp/p7/4q3/2p2B1Q/8/4R1PP/7K b - - 1 29
  numOfMoves: 3
  solution: "1... Qxe2 2. Qxh7+ Kxh7 3. Kg1 Qe1#"
- fen: 8/8/2k5/7P/3R2P1/4r3/7K/r7 b - - 0 55
  numOfMoves: 3
  solution: "1... Ra2+ 2. Rd2 Rxd2+ 3. Kh1 Re1#"
- fen: 3r1rk1/2Q1pp1p/6p1/1R6/3b4/8/4qPPP/1R4K1 b - - 9 22
  numOfMoves: 3
  solution: "1... Bxf2+ 2. Kh1 Rd1+ 3. Rxd1 Qxd1#"
- fen: 2r4k/4Bppp/1p6/8/p1PN2N1/2QB4/qP3PPP/7K b - - 0 28
  numOfMoves: 3
  solution: "1... Qa1+ 2. Bb1 Qxb1+ 3. Qc1 Qxc1#"
- fen: 6qk/p5pp/p3p3/Pr2Np2/3R4/5P2/3Q4/6K1 w - - 1 31
  numOfMoves: 3
  solution: "1. Ng6+ hxg6 2. Rh4+ Qh7 3. Qd8#"
  tags: [sacrifice]
- fen: 1k1bR3/p1p5/rp3p2/3p1B2/2qN1B2/5N2/2P2PPP/6K1 w - - 0 26
  numOfMoves: 3
  solution: "1. Rxd8+ Kb7 2. Bc8+ Kb8 3. Bxa6#"
- fen: 8/8/1p6/8/P3K2k/5R2/8/8 w - - 11 57
  numOfMoves: 3
  solution: "1. Kf5 b5 2. axb5 Kh5 3. Rh3#"
  tags: [quiet-key, zugzwang]
- fen: 7k/1rR1R1pp/5p2/3b4/3P1P2/8/6PP/7K b - - 0 31
  numOfMoves: 3
  solution: "1... Rb1+ 2. Rc1 Rxc1+ 3. Re1 Rxe1#"
- fen: 3R4/k4p2/p7/5b2/PB3b1r/8/4Q1Pq/4RK2 w - - 0 31
  numOfMoves: 3
  solution: "1. Bc5+ Kb7 2. Qb2+ Kc7 3. Qb6#"
- fen: r3kb1r/pQp2ppp/8/8/3q2b1/3B4/P1PB1PPP/R3K2R b KQkq - 0 13
  numOfMoves: 3
  solution: "1... Qxa1+ 2. Qb1 Qxb1+ 3. Bc1 Qxc1#"
- fen: 4k3/8/2PB1P2/4K1p1/P5p1/1P6/5P2/8 w - - 19 46
  numOfMoves: 3
  solution: "1. Ke6 Kd8 2. f7 Kc8 3. f8=Q#"
  tags: [quiet-key]
- fen: 6k1/6pp/1pp5/2br2N1/5PB1/1p4P1/5r2/4R1K1 w - - 6 31
  numOfMoves: 3
  solution: "1. Re8+ Bf8 2. Be6+ Kh8 3. Rxf8#"
- fen: 8/8/4b3/8/4K3/Q7/8/1k6 w - - 23 64
  numOfMoves: 3
  solution: "1. Kd3 Bd7 2. Kc3 Bc8 3. Qb2#"
  tags: [quiet-key]
- fen: 8/4Pr1k/1p6/p1p2P2/2P3Q1/1q4PP/6K1/8 w - - 0 46
  numOfMoves: 3
  solution: "1. Qg6+ Kh8 2. e8=Q+ Rf8 3. Qxf8#"
- fen: 5B1k/2Q2Bpp/8/2P3q1/1P6/2P3P1/P3r2P/R2R2K1 b - - 0 28
  numOfMoves: 3
  solution: "1... Qe3+ 2. Kh1 Qe4+ 3. Kg1 Qg2#"
- fen: 7k/5ppp/2R1b3/p5B1/1q2Q1n1/8/6PP/6K1 w - - 3 31
  numOfMoves: 3
  solution: "1. Rc8+ Bxc8 2. Qe8+ Qf8 3. Qxf8#"
  tags: [sacrifice]
- fen: k7/3b4/2pBp2r/1pRpP3/pP1P4/6R1/5K2/7q b - - 7 67
  numOfMoves: 3
  solution: "1... Rh2+ 2. Rg2 Qxg2+ 3. Ke3 Qg3#"
- fen: 5B1k/5B1p/7p/4R3/p3K1P1/2r5/8/8 w - - 9 54
  numOfMoves: 3
  solution: "1. Re8 Rc4+ 2. Bxc4 a3 3. Bxh6#"
  tags: [quiet-key]
- fen: 1k6/1pN3p1/1B6/P1P2p1p/5r1P/1P2n2R/3b2P1/7K b - - 1 35
  numOfMoves: 3
  solution: "1... Rf1+ 2. Kh2 Ng4+ 3. Kg3 Be1#"
- fen: 1r5k/1r4pB/4P3/2pb1P1Q/p4R2/b7/6PP/7K b - - 3 33
  numOfMoves: 3
  solution: "1... Rb1+ 2. Qd1 Rxd1+ 3. Rf1 Rxf1#"
- fen: k6r/pp4pp/2q5/3R4/5R2/8/1P4PP/7K b - - 0 29
  numOfMoves: 3
  solution: "1... Qc1+ 2. Rd1 Qxd1+ 3. Rf1 Qxf1#"
- fen: 5k2/3Q4/7p/q3r1p1/6P1/8/7P/6K1 b - - 1 32
  numOfMoves: 3
  solution: "1... Qe1+ 2. Kg2 Re2+ 3. Kf3 Qf2#"
- fen: 7k/6pp/4B3/p3B3/1p2R3/6P1/3q1r1P/6K1 b - - 0 35
  numOfMoves: 3
  solution: "1... Rg2+ 2. Kh1 Rxh2+ 3. Kg1 Qf2#"
- fen: 7k/p1R3pp/3p4/8/4r2b/8/4b1PP/7K w - - 0 38
  numOfMoves: 3
  solution: "1. Rc8+ Bd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 8/8/2q5/3R4/1r6/3K1Q2/8/6k1 w - - 0 66
  numOfMoves: 3
  solution: "1. Rg5+ Kh2 2. Rg2+ Kh1 3. Qf1#"
- fen: 2r5/5k1p/4p3/pp1p2P1/b2R3P/5r2/PP2R3/1K6 b - - 2 28
  numOfMoves: 3
  solution: "1... Rf1+ 2. Re1 Rxe1+ 3. Rd1 Rxd1#"
- fen: 4B2k/3R2pp/8/8/4b1n1/8/5rPP/3R3K b - - 1 30
  numOfMoves: 3
  solution: "1... Rxg2 2. R1d2 Rxh2+ 3. Kg1 Rh1#"
- fen: 5k1r/1r4p1/6Q1/2pP3p/p7/q3B3/5PPP/4RRK1 w - c6 0 26
  numOfMoves: 3
  solution: "1. Bxc5+ Re7 2. Rxe7 Qxc5 3. Qf7#"
  tags: [sacrifice]
- fen: 7k/2R3pq/4P3/p3KR1P/P3B3/7r/8/8 w - - 1 57
  numOfMoves: 3
  solution: "1. Rf8+ Qg8 2. Rxg8+ Kxg8 3. Rc8#"
- fen: 8/8/8/7k/5Qb1/4K3/8/8 w - - 21 70
  numOfMoves: 3
  solution: "1. Qf6 Bf5 2. Kf4 Be6 3. Qg5#"
  tags: [quiet-key]
- fen: k2r4/6p1/8/P1R4Q/6PP/4q3/5R2/6K1 b - - 0 30
  numOfMoves: 3
  solution: "1... Qg3+ 2. Kf1 Rd1+ 3. Ke2 Qd3#"
- fen: 4r1k1/p3bppp/1p6/1q6/1p3QP1/7P/P4P2/2R1K2R b - - 5 24
  numOfMoves: 3
  solution: "1... Bh4+ 2. Qe4 Rxe4+ 3. Kd1 Qe2#"
- fen: 6k1/4R2p/3p1p1B/2r5/6b1/1pP1R3/5PPP/6K1 w - - 4 27
  numOfMoves: 3
  solution: "1. Rg7+ Kf8 2. Rd7+ Kg8 3. Re8#"
- fen: 8/p3k1p1/8/4p3/1P5P/8/5qPK/2bQ4 b - - 0 34
  numOfMoves: 3
  solution: "1... Qxh4+ 2. Kg1 Be3+ 3. Kf1 Qf2#"
- fen: r3kb1r/2Q1pp1p/p7/1p4q1/8/8/PP2RPPP/R5K1 w kq - 0 22
  numOfMoves: 3
  solution: "1. Qc6+ Kd8 2. Rd1+ Qd5 3. Rxd5#"
- fen: 6k1/3Q1ppp/2p1r3/8/1P6/8/P3qP1P/R3R1K1 b - - 3 24
  numOfMoves: 3
  solution: "1... Rg6+ 2. Qg4 Rxg4+ 3. Kh1 Qf3#"
- fen: 7k/1R4pp/1R6/2P2b2/5B2/8/4r2P/7K w - - 5 42
  numOfMoves: 3
  solution: "1. Rb8+ Bc8 2. Rxc8+ Re8 3. Rxe8#"
- fen: 5k2/2R4P/8/1p1b4/8/4b3/8/4K3 w - - 1 52
  numOfMoves: 3
  solution: "1. h8=Q+ Bg8 2. Qg7+ Ke8 3. Qe7#"
  tags: [promotion]
- fen: 5R2/k4p2/1p1Bpbb1/1Q6/7p/4R3/r5PP/7K b - - 0 38
  numOfMoves: 3
  solution: "1... Ra1+ 2. Re1 Rxe1+ 3. Qf1 Rxf1#"
- fen: 3B2k1/1r4pp/2R5/P2n4/4r3/5N2/5PPP/6K1 b - - 7 31
  numOfMoves: 3
  solution: "1... Rb1+ 2. Rc1 Rxc1+ 3. Ne1 Rcxe1#"
- fen: 1r4k1/4Bppp/p7/4R1N1/6b1/3R4/5PPP/6K1 b - - 0 25
  numOfMoves: 3
  solution: "1... Rb1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 8/8/P7/6p1/1B1k4/3q4/8/4K3 b - - 7 58
  numOfMoves: 3
  solution: "1... Ke3 2. Bd2+ Qxd2+ 3. Kf1 Qf2#"
  tags: [quiet-key]
- fen: 5Q2/1k1r4/1p4p1/p3Bb2/PnB1p3/4q3/5RPP/1R4K1 w - - 0 25
  numOfMoves: 3
  solution: "1. Qb8+ Kc6 2. Qc8+ Rc7 3. Qxc7#"
- fen: r5k1/p1B2rpp/1p6/8/4b2q/2N4Q/PP3PPP/R5K1 b - - 1 19
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kh1 Qf1+ 3. Rxf1 Rxf1#"
- fen: 7k/4rppp/NQ6/2p5/5Pn1/2B5/6PP/3r1BK1 w - - 1 32
  numOfMoves: 3
  solution: "1. Qb8+ Rd8 2. Qxd8+ Re8 3. Qxe8#"
- fen: r1b2rk1/pppn1npp/3b4/3N4/P1Bp3q/5Q2/1PPB2PP/R3NRK1 b - - 1 13
  numOfMoves: 3
  solution: "1... Bxh2+ 2. Kh1 Bg3+ 3. Kg1 Qh2#"
- fen: 6k1/8/2P1K3/3P3P/5P2/p1B5/8/8 w - - 0 58
  numOfMoves: 3
  solution: "1. c7 Kh7 2. c8=Q Kh6 3. Qh8#"
  tags: [quiet-key]
- fen: 8/5kp1/1p6/3P1pBp/1R1b1Pn1/4r3/2P1b1PP/7K b - - 0 30
  numOfMoves: 3
  solution: "1... Rf3 2. Rb1 Rh3 3. gxh3 Bf3#"
  tags: [quiet-key, sacrifice]
- fen: r6k/1Q4pp/4r3/2p1N1q1/3p1p2/3R1P2/2P1N1PP/5K2 w - - 0 32
  numOfMoves: 3
  solution: "1. Qxa8+ Qd8 2. Qxd8+ Re8 3. Qxe8#"
- fen: 3r3k/5Q1p/1p6/pB2PR2/8/1P2p3/P1r3qP/R3K3 b - - 1 26
  numOfMoves: 3
  solution: "1... Qd2+ 2. Kf1 Qd1+ 3. Rxd1 Rxd1#"
- fen: r1rB1k2/1p3p1Q/3R4/1B6/P7/1P6/5bPP/7K b - - 3 27
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Bf1 Rxf1#"
- fen: 3r2k1/p1pN1ppp/8/3R4/2Qnr3/R7/3q2PP/6K1 b - - 0 27
  numOfMoves: 3
  solution: "1... Qe1+ 2. Qf1 Ne2+ 3. Kh1 Qxf1#"
- fen: 2k5/p1p2R2/2r1n3/1p2P2p/1P2n1p1/3R4/6PP/7K b - - 1 27
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Rf1 Rxf1#"
- fen: 8/2k5/7p/2P2RpP/8/7K/3Q4/q7 w - - 1 50
  numOfMoves: 3
  solution: "1. Qd6+ Kc8 2. Rf8+ Kb7 3. Qb6#"
- fen: 7k/5p2/5ppp/3Q1P2/P2RP1q1/2r5/6PP/7K b - - 1 32
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Qxd1 Qxd1#"
- fen: 3q1r1k/1R1b2pp/2r5/p3p3/4N3/1B6/R2N2PP/7K b - - 2 32
  numOfMoves: 3
  solution: "1... Rc1+ 2. Bd1 Rxd1+ 3. Nf1 Rdxf1#"
- fen: 8/k6P/4R3/P1N5/4K3/8/5r2/8 w - - 3 64
  numOfMoves: 3
  solution: "1. Re7+ Ka8 2. h8=Q+ Rf8 3. Qxf8#"
- fen: 6k1/4P3/4R3/8/7P/3r4/5K2/8 w - - 1 49
  numOfMoves: 3
  solution: "1. e8=Q+ Kg7 2. Rg6+ Kh7 3. Qg8#"
  tags: [promotion]
- fen: r3r1k1/ppp2ppp/1qn5/8/P1P2PQ1/b5P1/2KB3P/3R3R b - - 4 17
  numOfMoves: 3
  solution: "1... Qb2+ 2. Kd3 Rad8+ 3. Qd7 Rxd7#"
- fen: 7k/1R4pp/r4P2/3r4/7Q/1p2q3/3n2PP/3R3K w - - 1 34
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Qe8 3. Rxe8#"
- fen: 3k4/P4R2/8/8/8/4b2p/2r5/5K2 w - - 1 52
  numOfMoves: 3
  solution: "1. a8=Q+ Rc8 2. Qd5+ Ke8 3. Qd7#"
  tags: [promotion]
- fen: 6kr/6pp/5p2/3R1P2/PNN4r/1P6/2P3P1/6K1 w - - 0 38
  numOfMoves: 3
  solution: "1. Rd8+ Kf7 2. Nd6+ Ke7 3. Nc6#"
- fen: 1r4k1/4RNpp/8/p7/2p5/P6P/5qB1/7K b - - 0 30
  numOfMoves: 3
  solution: "1... Rb1+ 2. Re1 Rxe1+ 3. Kh2 Qf4#"
- fen: 6k1/5ppp/2R5/pp6/4rP2/P6P/3rb1P1/3n3K w - - 3 27
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 2r4k/6pp/1p2N3/pP1Bq3/P1P2R1b/4p3/4R1PP/7K b - - 0 34
  numOfMoves: 3
  solution: "1... Qa1+ 2. Re1 Qxe1+ 3. Rf1 Qxf1#"
- fen: 7k/3B3p/r5p1/4NP1P/PP1Q4/1qP3P1/8/2K5 w - - 0 33
  numOfMoves: 3
  solution: "1. Nxg6+ Kg8 2. Qh8+ Kf7 3. Qf8#"
- fen: 5rrk/p7/3Q4/8/4q3/4b3/PPP3PP/6RK b - - 1 22
  numOfMoves: 3
  solution: "1... Qxg2+ 2. Rxg2 Rf1+ 3. Rg1 Rfxg1#"
  tags: [sacrifice]
- fen: 2r4k/1q3Bpp/5r2/p1PnNp2/3P1P2/P1P1R3/4R1PP/7K w - - 7 30
  numOfMoves: 3
  solution: "1. Ng6+ Rxg6 2. Re8+ Rxe8 3. Rxe8#"
  tags: [sacrifice]
- fen: Q7/p1p1rkpp/1p2p3/4n3/P3R3/RPN5/2q3PP/7K b - - 2 22
  numOfMoves: 3
  solution: "1... Qc1+ 2. Nd1 Qxd1+ 3. Re1 Qxe1#"
- fen: 3r2qk/1p4pp/2p5/p5NQ/4P3/8/Pb4PP/3R3K w - - 0 23
  numOfMoves: 3
  solution: "1. Rxd8 h6 2. Rxg8+ Kxg8 3. Qe8#"
- fen: 3r1k2/1pp3pQ/r2b1pB1/p7/P2PP3/2B5/5qPP/2RR3K w - - 1 26
  numOfMoves: 3
  solution: "1. Qh8+ Ke7 2. Qxg7+ Ke6 3. Qf7#"
- fen: 6k1/Q4ppp/2p1p3/1p6/5q2/N2r4/PP4PP/4R1K1 w - - 2 21
  numOfMoves: 3
  solution: "1. Qa8+ Qb8 2. Qxb8+ Rd8 3. Qxd8#"
- fen: 6kr/rpqb2pp/3R4/p5Q1/4PB2/5R2/P5PP/7K w - - 5 27
  numOfMoves: 3
  solution: "1. Qxg7+ Kxg7 2. Bh6+ Kg8 3. Rf8#"
  tags: [sacrifice]
- fen: 1r5k/2Np2pB/b1nn4/p5BQ/P1pp4/1q6/5rPP/R3R2K w - - 1 21
  numOfMoves: 3
  solution: "1. Bg6+ Kg8 2. Qh7+ Kf8 3. Qh8#"
- fen: 4Q3/6kp/4pr2/2R5/8/1r2qP2/6PP/3R3K w - - 8 33
  numOfMoves: 3
  solution: "1. Rd7+ Rf7 2. Qxf7+ Kh6 3. Qh5#"
- fen: 7k/6rp/1pn3rp/p2Qp2q/P1P1N3/1P2RP2/6PP/R6K b - - 0 25
  numOfMoves: 3
  solution: "1... Rxg2 2. Qxe5 Nxe5 3. Ra2 Qxh2#"
- fen: r5k1/5p2/3Q4/5q2/p4Rnp/4p3/6PP/7K b - - 0 34
  numOfMoves: 3
  solution: "1... Qb1+ 2. Qd1 Qxd1+ 3. Rf1 Qxf1#"
- fen: 7k/3R4/8/2R4p/8/6K1/4rr2/8 w - - 1 33
  numOfMoves: 3
  solution: "1. Rc8+ Re8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: 7k/6pB/8/3Q3R/8/6K1/8/5q1r b - - 21 51
  numOfMoves: 3
  solution: "1... Rg1+ 2. Kh2 Qf2+ 3. Kh3 Qg3#"
- fen: 1q1B2k1/2P3pp/4r3/2R1P3/3Q4/r7/5PPP/6K1 b - - 0 28
  numOfMoves: 3
  solution: "1... Qb1+ 2. Rc1 Qxc1+ 3. Qd1 Qxd1#"
- fen: 2kr1b1r/1p2pppp/5n2/p4bq1/1P3R2/N3B3/P1P1B1PP/2RQ2K1 w - - 1 17
  numOfMoves: 3
  solution: "1. Rc4+ Kb8 2. Qxd8+ Bc8 3. Qxc8#"
- fen: 8/5k2/6p1/4Q3/P3RP2/7q/3K4/8 w - - 0 44
  numOfMoves: 3
  solution: "1. Qe8+ Kg7 2. Re7+ Kh6 3. Qh8#"
- fen: 2k2b1r/1p2p1pp/2p1R3/5Q2/3r4/2n5/5PPP/6K1 w - - 4 25
  numOfMoves: 3
  solution: "1. Rxc6+ Kb8 2. Rc8+ Ka7 3. Qa5#"
- fen: r3k3/7p/3R4/ppn5/7r/4P3/PPP2PR1/K7 b - - 0 25
  numOfMoves: 3
  solution: "1... Rh1+ 2. Rg1 Rxg1+ 3. Rd1 Rxd1#"
- fen: 5k2/3R4/3R4/p4P2/1p3K2/1P4P1/2r5/8 w - - 8 44
  numOfMoves: 3
  solution: "1. Rd8+ Kf7 2. R6d7+ Kf6 3. Rf8#"
- fen: 2q4k/r3Q1pp/5P2/2p5/4B1p1/1K6/8/4R3 w - - 5 39
  numOfMoves: 3
  solution: "1. fxg7+ Kg8 2. Bd5+ Qe6 3. Qf8#"
- fen: 5N2/6r1/3k3p/1R5P/6P1/4q3/6K1/8 b - - 2 45
  numOfMoves: 3
  solution: "1... Rxg4+ 2. Kh2 Qe2+ 3. Kh3 Qg2#"
- fen: 7k/4Q1pp/3R4/4R3/5p2/8/q1r2PPP/6K1 w - - 2 25
  numOfMoves: 3
  solution: "1. Rd8+ Qg8 2. Rxg8+ Kxg8 3. Qe8#"
- fen: 2k5/1pp5/8/1BP5/8/4r1bR/5qP1/7K w - - 2 33
  numOfMoves: 3
  solution: "1. Rh8+ Qf8 2. Rxf8+ Re8 3. Rxe8#"
- fen: r6k/pb1prpp1/2n5/6N1/1b3Q2/8/PP1N1PPP/R1B4K w - - 5 22
  numOfMoves: 3
  solution: "1. Qh4+ Kg8 2. Qh7+ Kf8 3. Qh8#"
- fen: 6k1/p2r1ppp/P7/6P1/2p5/2B5/2P1r3/1R3K2 w - - 0 32
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: r1b2rk1/pppp1ppp/2n5/3N4/P3Pb1q/3Q1B2/1PP3PP/R4RK1 b - - 0 15
  numOfMoves: 3
  solution: "1... Bxh2+ 2. Kh1 Bg3+ 3. Kg1 Qh2#"
- fen: 6k1/4Q1pp/B7/2P4b/8/8/3q2rP/4R2K w - - 0 25
  numOfMoves: 3
  solution: "1. Bc4+ Qd5 2. Bxd5+ Kh8 3. Qf8#"
- fen: k6r/8/7p/3P1Q2/1r4n1/6Pb/7P/7K b - - 0 37
  numOfMoves: 3
  solution: "1... Rhb8 2. Qxg4 Rb1+ 3. Qd1 Rxd1#"
  tags: [quiet-key]
- fen: 4R3/3p1kpp/Q1pb2r1/1r3N2/2b5/8/2PR1PPP/7K b - - 2 31
  numOfMoves: 3
  solution: "1... Rb1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 4B1k1/5p1p/8/5Q2/P1R5/1P2p3/1q4PP/7K b - - 2 34
  numOfMoves: 3
  solution: "1... Qa1+ 2. Rc1 Qxc1+ 3. Qf1 Qxf1#"
- fen: 7k/6pp/3r1p2/2p5/8/4q2P/6Q1/7K w - - 1 39
  numOfMoves: 3
  solution: "1. Qa8+ Rd8 2. Qxd8+ Qe8 3. Qxe8#"
- fen: 3rk3/4R3/8/1pp5/6bP/1P2b3/P5P1/5K2 b - - 0 35
  numOfMoves: 3
  solution: "1... Kxe7 2. g3 Bf3 3. Ke1 Rd1#"
- fen: 4k3/R1p5/8/1r2P3/3P1nq1/1P6/5RPP/6K1 b - - 1 32
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qd1+ 3. Rf1 Qxf1#"
- fen: 1q4k1/1p4pp/3p4/1np2Q2/1p6/1P6/r1P3PP/4R2K w - - 0 28
  numOfMoves: 3
  solution: "1. Qe6+ Kh8 2. Qe8+ Qxe8 3. Rxe8#"
- fen: 3k4/8/2Q4P/1P4P1/2P2P2/6K1/4q3/4r3 b - - 5 45
  numOfMoves: 3
  solution: "1... Rg1+ 2. Qg2 Rxg2+ 3. Kh3 Qg4#"
- fen: 7k/6pp/r1q5/pp3p2/2p2N1P/P1Q2P2/1PP3P1/2K1R3 w - - 4 28
  numOfMoves: 3
  solution: "1. Re7 Qf6 2. Re8+ Qf8 3. Rxf8#"
  tags: [quiet-key]
- fen: 7k/6pp/P7/3rr1n1/1p3p2/1P3P2/2R3PP/4R2K w - - 0 32
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Re8 3. Rexe8#"
- fen: 6k1/6p1/7p/8/5Q2/8/2r1p3/6K1 b - - 1 45
  numOfMoves: 3
  solution: "1... e1=Q+ 2. Qf1 Qg3+ 3. Kh1 Qh2#"
  tags: [promotion]
- fen: r4rk1/1QR3p1/6p1/p3P1q1/n7/8/nP3PPP/5RK1 w - - 1 22
  numOfMoves: 3
  solution: "1. Rxg7+ Kh8 2. Rh7+ Kg8 3. Qg7#"
- fen: 4R3/3r3k/5Q2/p5p1/P1P3p1/3q4/5PKP/8 b - - 2 31
  numOfMoves: 3
  solution: "1... Qh3+ 2. Kg1 Rd1+ 3. Re1 Rxe1#"
- fen: 6R1/kp6/8/K1NR4/4pr2/8/4n3/8 w - - 0 60
  numOfMoves: 3
  solution: "1. Rd7 Rf7 2. Rxf7 Nd4 3. Rxb7#"
  tags: [quiet-key]
- fen: 4rrk1/R4ppp/2p5/8/5Q2/8/2n2PPP/4R1K1 w - - 0 22
  numOfMoves: 3
  solution: "1. Rxe8 Rxe8 2. Qxf7+ Kh8 3. Qxg7#"
- fen: 2Q5/6pk/5b2/5p1p/2Bn1P2/8/6PP/7K w - - 1 36
  numOfMoves: 3
  solution: "1. Qg8+ Kh6 2. Bf7 Be7 3. Qh8#"
- fen: 3r2k1/3b2pp/5p2/3N3Q/2q1r3/5R2/5RPP/7K b - - 1 29
  numOfMoves: 3
  solution: "1... Re1+ 2. Rf1 Rxf1+ 3. Rxf1 Qxf1#"
- fen: 7k/6pp/R7/P1p2pq1/2P1r3/8/2P1B1PP/3Q3K w - - 1 27
  numOfMoves: 3
  solution: "1. Ra8+ Qd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 6k1/1p3ppp/8/3Rp3/r3n3/2P2N1P/1P2q2P/6RK b - - 0 28
  numOfMoves: 3
  solution: "1... Qxf3+ 2. Rg2 Ra1+ 3. Rd1 Rxd1#"
- fen: 8/3R2pk/5p2/1pp2P1p/1b3PnB/pP6/r5PP/7K b - - 1 31
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rd1 Rxd1+ 3. Be1 Rxe1#"
- fen: 6k1/5p1p/Qp6/4r3/P5PP/5q2/2R5/6K1 b - - 2 28
  numOfMoves: 3
  solution: "1... Re1+ 2. Qf1 Rxf1+ 3. Kh2 Rh1#"
- fen: 6k1/2Q4p/4R3/1p6/8/1P1r2P1/P2q1r1P/R5K1 b - - 1 26
  numOfMoves: 3
  solution: "1... Rg2+ 2. Kh1 Rxh2+ 3. Kg1 Qf2#"
- fen: 8/5Bpp/1p6/p1r5/P5Pk/1P2b2P/7K/8 b - - 0 44
  numOfMoves: 3
  solution: "1... Rc2+ 2. Kh1 Kxh3 3. Be8 Rc1#"
- fen: 4k2r/p1pnb1pp/1p1p4/3Q2B1/P4P2/8/1PP4q/2KRR3 w k - 0 17
  numOfMoves: 3
  solution: "1. Rxe7+ Kd8 2. Qa8+ Nb8 3. Qxb8#"
- fen: 1r5k/2R4p/3R3p/p7/P7/5p2/7P/7K b - - 0 28
  numOfMoves: 3
  solution: "1... Rb1+ 2. Rc1 Rxc1+ 3. Rd1 Rxd1#"
- fen: 7k/2Q3pp/8/p2n4/P1B1qrb1/1P6/6PP/2R4K w - - 0 25
  numOfMoves: 3
  solution: "1. Qd8+ Qe8 2. Qxe8+ Rf8 3. Qxf8#"
- fen: 8/8/8/7p/1K2Q3/2B5/r7/2k5 w - - 19 73
  numOfMoves: 3
  solution: "1. Qe1+ Kc2 2. Qd2+ Kb1 3. Qd1#"
- fen: 6k1/8/2P2Q2/8/1b5P/6r1/4R1r1/5K2 w - - 1 48
  numOfMoves: 3
  solution: "1. Re8+ Bf8 2. Rxf8+ Kh7 3. Rh8#"
- fen: 5rk1/pp3rpp/2p5/2R5/8/7q/PP2B2P/4Q2K b - - 2 27
  numOfMoves: 3
  solution: "1... Rf1+ 2. Bxf1 Rxf1+ 3. Qxf1 Qxf1#"
  tags: [sacrifice]
- fen: 5k2/4bB2/2K1P3/P3N2R/8/1np5/8/8 w - - 4 58
  numOfMoves: 3
  solution: "1. Rh7 Nxa5+ 2. Kd5 Bd8 3. Ng6#"
  tags: [quiet-key]
- fen: 8/2Q5/4k3/4p1p1/3r4/p4qp1/7P/5RK1 b - - 1 48
  numOfMoves: 3
  solution: "1... gxh2+ 2. Kxh2 Rh4+ 3. Kg1 Qg3#"
- fen: 4Qnk1/4RNpp/8/8/8/8/3q1PPP/6K1 w - - 2 30
  numOfMoves: 3
  solution: "1. Nh6+ gxh6 2. Qf7+ Kh8 3. Qg7#"
  tags: [sacrifice]
- fen: 4r1k1/5b2/6p1/qp1pPpQp/rn6/5P1P/1PP3P1/2KR2R1 b - - 2 24
  numOfMoves: 3
  solution: "1... Nd3+ 2. cxd3 Rc8+ 3. Kb1 Ra1#"
  tags: [sacrifice]
- fen: 4r3/5pkp/p7/6q1/3R3Q/2P5/6PP/7K b - - 0 35
  numOfMoves: 3
  solution: "1... Qc1+ 2. Rd1 Qxd1+ 3. Qe1 Qxe1#"
- fen: 7k/5ppp/3q4/3QR1Nb/P7/5P2/6PP/1rB4K b - - 1 32
  numOfMoves: 3
  solution: "1... Rxc1+ 2. Qd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 7k/3rr1pp/1R6/p1pP1p2/P5b1/1Pb5/3q2PP/Q6K w - - 0 34
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: k7/3R4/p2R4/5r1p/1PN4P/P3P1P1/2q2PK1/8 b - - 2 39
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kh1 Qf1+ 3. Kh2 Rf2#"
- fen: r2k4/8/3B1P1p/1R1K3P/8/8/8/8 w - - 7 57
  numOfMoves: 3
  solution: "1. Ke6 Kc8 2. f7 Kd8 3. f8=Q#"
  tags: [quiet-key]
- fen: 4k3/8/5B2/1R1P4/2p5/2P4r/4K3/q7 b - - 3 52
  numOfMoves: 3
  solution: "1... Qa2+ 2. Rb2 Qxb2+ 3. Ke1 Rh1#"
- fen: 7k/6pp/p7/2BR4/3N1q1P/4rP2/5KP1/8 w - - 0 40
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Qf8 3. Rxf8#"
- fen: r4rk1/1b4pp/1p6/2pnNp2/p1BP3q/3Q1P2/1PP1R1Pb/4R2K b - - 1 24
  numOfMoves: 3
  solution: "1... Bg3+ 2. Kg1 Qh2+ 3. Kf1 Qh1#"
- fen: 8/8/k6P/8/pR1K4/P7/8/8 w - - 1 69
  numOfMoves: 3
  solution: "1. h7 Ka7 2. h8=Q Ka6 3. Qa8#"
  tags: [quiet-key, zugzwang]
- fen: 4B2k/7p/4b1p1/3p4/1R3p1P/5rP1/r1p4R/2K5 b - - 1 31
  numOfMoves: 3
  solution: "1... Rf1+ 2. Kd2 c1=Q+ 3. Kd3 Qe3#"
- fen: r1b3k1/pppn2pp/8/6B1/1P4Q1/2qP4/P1P2RPP/R5K1 w - - 0 16
  numOfMoves: 3
  solution: "1. Qe6+ Kh8 2. Qe8+ Nf8 3. Qxf8#"
- fen: 7k/p5pp/1pQ2p2/7q/P3R3/2Pr2P1/1P4KP/8 b - - 1 27
  numOfMoves: 3
  solution: "1... Rd2+ 2. Kg1 Qxh2+ 3. Kf1 Qh1#"
- fen: r3kr2/2p2pQB/4b3/1p2R1B1/1n6/8/2P2PPP/6K1 b q - 2 24
  numOfMoves: 3
  solution: "1... Ra1+ 2. Bc1 Rxc1+ 3. Re1 Rxe1#"
- fen: 3r3k/7p/6p1/p2q4/PPp3P1/5R1B/1P3r1b/1R1Q3K b - - 1 30
  numOfMoves: 3
  solution: "1... Qxd1+ 2. Rxd1 Rxd1+ 3. Bf1 Rdxf1#"
- fen: 5k2/7p/1p2p3/p3PP2/n5P1/P1pbP3/P2r4/K6R b - - 0 33
  numOfMoves: 3
  solution: "1... c2 2. fxe6 Rd1+ 3. Rxd1 cxd1=Q#"
  tags: [quiet-key]
- fen: 3r2k1/p3p2p/6p1/1RP2p2/1B6/P4R2/2q4P/7K b - - 4 24
  numOfMoves: 3
  solution: "1... Rd1+ 2. Be1 Rxe1+ 3. Rf1 Rxf1#"
- fen: 7k/6pp/R7/P1rp4/4n3/N3R3/5r1P/7K w - - 1 34
  numOfMoves: 3
  solution: "1. Ra8+ Rc8 2. Rxc8+ Rf8 3. Rxf8#"
- fen: 7k/3Rn1p1/8/1pp2p1p/5P2/r5B1/2P3PP/7K b - - 0 31
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rd1 Rxd1+ 3. Be1 Rxe1#"
- fen: 6rk/2R4p/8/2B2r2/RP6/7P/6P1/6K1 w - - 3 28
  numOfMoves: 3
  solution: "1. Bd4+ Rf6 2. Bxf6+ Rg7 3. Ra8#"
- fen: r2r3k/1p4pp/1P3p2/8/1P3B1q/2Pb4/3Q2PP/R6K b - - 2 31
  numOfMoves: 3
  solution: "1... Rxa1+ 2. Qc1 Rxc1+ 3. Bxc1 Qe1#"
- fen: 6k1/2Q2ppp/1p6/8/4P1bP/3r4/qP4P1/2K2R2 w - - 0 26
  numOfMoves: 3
  solution: "1. Qb8+ Bc8 2. Qxc8+ Rd8 3. Qxd8#"
- fen: k7/1pBB4/5p2/P1p4r/4R2p/1P3K2/8/8 w - - 1 34
  numOfMoves: 3
  solution: "1. Re8+ Ka7 2. Bb6+ Ka6 3. Ra8#"
- fen: 2k1r3/1p6/6p1/1qbr3p/8/2Qb1N2/R4RPP/6K1 b - - 3 30
  numOfMoves: 3
  solution: "1... Qb1+ 2. Qc1 Qxc1+ 3. Ne1 Qxe1#"
- fen: 1q4kr/2p1pp1p/2n1b3/1p1p3N/1P3Q2/2P5/r4PPP/B3RRK1 w - - 3 22
  numOfMoves: 3
  solution: "1. Qh6 Qf8 2. Qg5+ Qg7 3. Qxg7#"
  tags: [quiet-key]
- fen: 8/5pkp/2Q1p3/8/3P4/p3nqPP/P5R1/7K b - - 0 32
  numOfMoves: 3
  solution: "1... Qxc6 2. d5 Qxd5 3. Kh2 Qxg2#"
- fen: 8/6k1/p2P4/Q7/7P/4r1q1/8/R4K2 b - - 1 44
  numOfMoves: 3
  solution: "1... Qf4+ 2. Kg1 Rg3+ 3. Kh1 Qxh4#"
- fen: r5k1/4Bppp/1r6/3P4/4Pb2/R4P2/2R3PP/5b1K w - - 0 29
  numOfMoves: 3
  solution: "1. Rxa8+ Rb8 2. Rxb8+ Bxb8 3. Rc8#"
- fen: 1r6/1pk5/p3Q3/1PP5/P2P4/8/6PP/4b2K w - - 2 35
  numOfMoves: 3
  solution: "1. Qe7+ Kc8 2. Qe8+ Kc7 3. b6#"
- fen: 8/2p5/8/6p1/r2k4/6q1/2Q3P1/5K2 b - - 7 40
  numOfMoves: 3
  solution: "1... Ra1+ 2. Qc1 Rxc1+ 3. Ke2 Qxg2#"
- fen: 3r3k/pb4r1/1p1qPQ2/2p1PB2/P1P5/8/3B2PP/1R1R3K b - - 0 29
  numOfMoves: 3
  solution: "1... Bxg2+ 2. Kg1 Qd4+ 3. Be3 Qxe3#"
- fen: 7k/r1p2bpp/2Q2p2/P4P2/3p3r/8/3B2Pb/1R5K w - - 2 39
  numOfMoves: 3
  solution: "1. Rb8+ Bg8 2. Rxg8+ Kxg8 3. Qe8#"
- fen: 7k/7p/5rp1/1B6/1PP1Rnb1/4B3/6PP/6K1 b - - 4 36
  numOfMoves: 3
  solution: "1... Ne2+ 2. Kh1 Rf1+ 3. Bg1 Rxg1#"
- fen: 8/2k2Np1/1r6/2pQ3p/P6b/8/2b3Pq/R4K2 b - - 2 26
  numOfMoves: 3
  solution: "1... Rf6+ 2. Ke2 Rf2+ 3. Ke3 Qf4#"
- fen: 6Q1/1p1k4/2p5/4P3/5B2/r1P3P1/5K1P/3q4 w - - 2 32
  numOfMoves: 3
  solution: "1. e6+ Ke7 2. Qf7+ Kd8 3. Qf8#"
- fen: 4r1k1/1pp2Rpp/2n5/p7/P1B1nP2/4b3/1r5P/6RK w - - 1 25
  numOfMoves: 3
  solution: "1. Rfxg7+ Kh8 2. Rg8+ Rxg8 3. Rxg8#"
- fen: 5R2/7k/2Q3pp/3P1p2/6P1/4r1b1/2B1r3/6K1 w - - 0 39
  numOfMoves: 3
  solution: "1. Rf7+ Kh8 2. Qf6+ Kg8 3. Qg7#"
- fen: r3r3/1pp2Qpk/8/4qb2/5Nn1/2P2R2/P2B2PP/1R5K w - - 1 23
  numOfMoves: 3
  solution: "1. Rh3+ Nh6 2. Rxh6+ Kxh6 3. Qh5#"
- fen: 7k/6p1/6Q1/5r2/2p4q/2P5/3B1P2/1R4K1 w - - 0 41
  numOfMoves: 3
  solution: "1. Rb8+ Qd8 2. Rxd8+ Rf8 3. Rxf8#"
- fen: 6k1/7p/8/p3NQ2/Pp5p/5P2/6r1/4K3 w - - 0 32
  numOfMoves: 3
  solution: "1. Qf7+ Kh8 2. Qf8+ Rg8 3. Nf7#"
- fen: 4r2k/6pp/4qp2/1Pb4Q/4r3/8/3B2PP/R6K b - - 4 29
  numOfMoves: 3
  solution: "1... Re1+ 2. Bxe1 Qxe1+ 3. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 1k6/1p2r3/3b4/pB1P1R2/4RN2/2P5/PP4r1/K7 b - - 12 34
  numOfMoves: 3
  solution: "1... Rg1+ 2. Bf1 Rxf1+ 3. Re1 Rfxe1#"
- fen: rr5k/6p1/3Np3/p1n3Bp/3R4/P7/2P2PPP/7K b - - 3 28
  numOfMoves: 3
  solution: "1... Rb1+ 2. Bc1 Rxc1+ 3. Rd1 Rxd1#"
- fen: 7k/3nr1pp/3RB3/p7/P4P1P/4P3/5K2/1R6 w - - 0 33
  numOfMoves: 3
  solution: "1. Rb8+ Nxb8 2. Rd8+ Re8 3. Rxe8#"
  tags: [sacrifice]
- fen: 7k/6pp/1p2p3/p1pr1b1q/3n4/P5Q1/P4PPP/2R1R2K w - - 2 29
  numOfMoves: 3
  solution: "1. Qb8+ Rd8 2. Qxd8+ Qe8 3. Qxe8#"
- fen: 8/4B3/8/8/4k3/4q3/8/5K2 b - - 21 58
  numOfMoves: 3
  solution: "1... Kf3 2. Bh4 Qe2+ 3. Kg1 Qg2#"
  tags: [quiet-key]
- fen: 7k/4R3/5P2/1p5p/3nN2P/6P1/5K2/8 w - - 7 42
  numOfMoves: 3
  solution: "1. Ng5 Ne6 2. Re8+ Nf8 3. Rxf8#"
  tags: [quiet-key]
- fen: r3kb1r/p1pb3p/6p1/1p2Pn2/2B1Q3/4B3/PP4PP/5RK1 w kq - 0 18
  numOfMoves: 3
  solution: "1. Qxa8+ Bc8 2. Qxc8+ Ke7 3. Bg5#"
- fen: rk6/p7/2R5/P1N5/8/8/3rbPPP/4R1K1 w - - 7 36
  numOfMoves: 3
  solution: "1. Rb1+ Rb2 2. Rxb2+ Bb5 3. Rxb5#"
- fen: 6r1/8/6R1/4k2P/2r5/4pp2/8/3K4 b - - 3 56
  numOfMoves: 3
  solution: "1... Rd8+ 2. Rd6 Rxd6+ 3. Ke1 Rc1#"
- fen: 5rk1/3Rb1pp/1Q6/5p2/8/8/q4PPP/6K1 b - - 2 19
  numOfMoves: 3
  solution: "1... Qa1+ 2. Qb1 Qxb1+ 3. Rd1 Qxd1#"
- fen: 3k4/1Qp5/4B1p1/PN6/1b3P2/8/1rq4p/K6R w - - 0 28
  numOfMoves: 3
  solution: "1. Qc8+ Ke7 2. Qd7+ Kf6 3. Qf7#"
- fen: 1k1rr3/7p/4b1p1/R1Q2p2/4q2N/3pN3/3P1PPP/4R1K1 w - - 2 26
  numOfMoves: 3
  solution: "1. Qa7+ Kc8 2. Rc5+ Qc6 3. Rxc6#"
- fen: r1k5/8/p1p3P1/1pQ5/6br/1P6/P5PP/4R2K w - - 1 27
  numOfMoves: 3
  solution: "1. Qxc6+ Kb8 2. Re8+ Ka7 3. Qc7#"
- fen: 3RR3/8/2k3r1/7p/r4p2/8/1PP2bPP/7K b - - 1 34
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 8/1p3Qp1/2k5/p1n1p1q1/P5b1/7r/1P1P3P/R1B4K b - - 3 28
  numOfMoves: 3
  solution: "1... Bf3+ 2. Qxf3+ Rxf3 3. Ra2 Rf1#"
- fen: 2kr4/1p4Q1/2p4p/6p1/8/5B2/3q1PPP/5K2 b - - 0 23
  numOfMoves: 3
  solution: "1... Qc1+ 2. Ke2 Qd1+ 3. Ke3 Qd3#"
- fen: 2r3rk/1R3pbp/p4p2/4p3/2q1P1QN/3n4/3B1PPP/6K1 b - - 0 22
  numOfMoves: 3
  solution: "1... Qc1+ 2. Bxc1 Rxc1+ 3. Qd1 Rxd1#"
  tags: [sacrifice]
- fen: 3r3k/p2b2pp/4pr2/1Pb5/P1N1Bp2/5N2/5qP1/R2QR2K b - - 4 29
  numOfMoves: 3
  solution: "1... Rh6+ 2. Nh2 Rxh2+ 3. Kxh2 Qh4#"
- fen: k7/8/1P6/4r3/6B1/8/7K/6R1 w - - 5 45
  numOfMoves: 3
  solution: "1. Bf3+ Kb8 2. Rg8+ Re8 3. Rxe8#"
- fen: 3r3k/2p1bB1p/5p1Q/p3pR2/2P5/3q4/6PP/6K1 b - - 3 26
  numOfMoves: 3
  solution: "1... Bc5+ 2. Kh1 Qd1+ 3. Rf1 Qxf1#"
- fen: rr5k/2p1B2p/4b3/8/P4q2/2P5/8/R3K2Q b Q - 2 29
  numOfMoves: 3
  solution: "1... Qe3+ 2. Kf1 Bc4+ 3. Kg2 Rb2#"
- fen: 2r4k/5Qpp/3b4/p5B1/2P5/1rqN4/3R1PPP/4R2K w - - 1 31
  numOfMoves: 3
  solution: "1. Re8+ Rxe8 2. Qxe8+ Bf8 3. Qxf8#"
- fen: 2r4k/6pp/4N3/1p2PR2/3QB3/1P4P1/4q2P/6K1 b - - 1 36
  numOfMoves: 3
  solution: "1... Rc1+ 2. Qd1 Rxd1+ 3. Rf1 Qxf1#"
- fen: 3r3k/1p4pp/1P6/3N1p2/2PQ1Pn1/5rq1/3B2Pb/4R2K b - - 1 25
  numOfMoves: 3
  solution: "1... Qxe1+ 2. Bxe1 Rf1+ 3. Qg1 Rxg1#"
  tags: [sacrifice]
- fen: 8/8/4R3/8/4Qbkp/3K4/6P1/1r6 w - - 11 60
  numOfMoves: 3
  solution: "1. Rg6+ Kh5 2. Qf5+ Bg5 3. Qxg5#"
- fen: 8/7P/5k2/1Q6/4K3/8/6r1/8 w - - 1 68
  numOfMoves: 3
  solution: "1. h8=Q+ Ke6 2. Qd5+ Ke7 3. Qhd8#"
  tags: [promotion]
- fen: 7k/5ppp/1p6/p2R3P/3P1B2/b7/1r2r3/K5R1 w - - 2 30
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Bf8 3. Rxf8#"
- fen: 2rr2k1/p4ppp/4pn2/1N6/7P/QP2q3/P1b1N1P1/R3KB1R b KQ - 5 19
  numOfMoves: 3
  solution: "1... Ne4 2. Qf8+ Kxf8 3. Nxa7 Qd2#"
  tags: [quiet-key]
- fen: 1r2r1k1/5p1p/p7/2p5/b3P3/2RBqP1P/PQP3P1/3K3R b - - 2 23
  numOfMoves: 3
  solution: "1... Rxb2 2. Rb3 Bxb3 3. axb3 Rb1#"
- fen: 8/R7/3k4/8/8/3K4/5p2/4q3 b - - 1 82
  numOfMoves: 3
  solution: "1... f1=Q+ 2. Kc2 Qc1+ 3. Kb3 Qfc4#"
  tags: [promotion]
- fen: 2kr4/ppp2p1p/5Q2/2b5/2q5/5P2/1PbP1P1P/R1B2RK1 b - - 2 18
  numOfMoves: 3
  solution: "1... Rg8+ 2. Qg6 Rxg6+ 3. Kh1 Qxf1#"
- fen: k7/pp1B3p/1P1N2p1/P1Pr1pb1/6b1/2B1n1P1/7P/6K1 b - - 4 35
  numOfMoves: 3
  solution: "1... Rd1+ 2. Be1 Rxe1+ 3. Kf2 Rf1#"
- fen: 7k/3rq2p/5p1Q/2p1p3/4P2P/P4P2/1P5P/2KR4 w - - 0 23
  numOfMoves: 3
  solution: "1. Rxd7 Kg8 2. Rxe7 Kh8 3. Qg7#"
- fen: 5k2/1r5p/4B1p1/3KP1P1/8/4B3/8/R7 w - - 3 47
  numOfMoves: 3
  solution: "1. Ra8+ Rb8 2. Rxb8+ Kg7 3. Rg8#"
- fen: 7k/2p3pp/5b2/4pr2/2P2n2/P3B3/5PPP/1R2R2K w - - 3 28
  numOfMoves: 3
  solution: "1. Rb8+ Bd8 2. Rxd8+ Rf8 3. Rxf8#"
- fen: 8/2R5/8/5k1p/1p2q2P/6P1/p7/5K2 b - - 1 49
  numOfMoves: 3
  solution: "1... a1=Q+ 2. Rc1 Qxc1+ 3. Kf2 Qce1#"
  tags: [promotion]
- fen: r1b4k/pppp1rpp/3b4/3QN3/2P4q/N7/PP3PPP/R1B2RK1 w - - 5 14
  numOfMoves: 3
  solution: "1. Nxf7+ Kg8 2. Nh6+ Kf8 3. Qf7#"
- fen: 7k/R4Bpp/8/8/3r1q2/B7/2Pn1PPP/6K1 w - - 3 27
  numOfMoves: 3
  solution: "1. Ra8+ Qb8 2. Rxb8+ Rd8 3. Rxd8#"
- fen: 7k/3r2pp/4p3/5pn1/b7/2RP1P2/q3B1PP/4QR1K w - - 2 30
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Be8 3. Rxe8#"
- fen: 7Q/4k3/8/2NBp3/5r2/3K4/1b6/8 w - - 3 47
  numOfMoves: 3
  solution: "1. Qg7+ Ke8 2. Bc6+ Kd8 3. Qd7#"
- fen: 7k/3p4/1p4pp/2qp1R2/pn4PQ/7P/1K6/8 w - - 0 36
  numOfMoves: 3
  solution: "1. Qxh6+ Kg8 2. Qxg6+ Kh8 3. Rh5#"
- fen: 6k1/5p1p/5p2/p7/1b1R1P1P/5bP1/1Pr1r3/1KR5 b - - 5 28
  numOfMoves: 3
  solution: "1... Rxb2+ 2. Ka1 Ra2+ 3. Kb1 Reb2#"
- fen: 6k1/1p3ppp/8/p1Q1B3/1n6/8/1Pq2PPP/4R1K1 w - - 3 28
  numOfMoves: 3
  solution: "1. Qf8+ Kxf8 2. Bd6+ Kg8 3. Re8#"
  tags: [sacrifice]
- fen: 3r3k/6Np/4R2B/1pr5/8/6P1/p3b2P/7K b - - 1 38
  numOfMoves: 3
  solution: "1... a1=Q+ 2. Bc1 Qxc1+ 3. Kg2 Qf1#"
  tags: [promotion]
- fen: 6k1/ppp2rpp/8/3Q3B/1q6/1P6/P1P3PP/R3b2K w - - 0 21
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Qe8+ Qf8 3. Qxf8#"
- fen: 6Q1/8/7k/6p1/1RP3p1/6b1/7r/5K2 w - - 0 54
  numOfMoves: 3
  solution: "1. Rb6+ Bd6 2. Rxd6+ Kh5 3. Qh7#"
- fen: k7/5p2/B4n1b/P3p1pp/R3p3/2N5/1Bq2rPP/1R4K1 b - - 1 24
  numOfMoves: 3
  solution: "1... Rxg2+ 2. Kh1 Rxh2+ 3. Kg1 Qf2#"
- fen: 1r5k/Q1p3pp/2b2q2/P4p2/2N2P2/8/1P4PP/4R1K1 w - - 1 26
  numOfMoves: 3
  solution: "1. Qxb8+ Be8 2. Rxe8+ Qf8 3. Rxf8#"
- fen: 7k/1p4pp/5p2/2q1r3/2rQ2B1/4P3/1P3PP1/3R2K1 w - - 0 27
  numOfMoves: 3
  solution: "1. Qd8+ Re8 2. Qxe8+ Qf8 3. Qxf8#"
- fen: 3k1r2/8/2B1R1p1/2p1B1Np/1p6/2b1R1PP/Pp6/1K6 b - - 0 33
  numOfMoves: 3
  solution: "1... Rf1+ 2. Re1 Rxe1+ 3. Kc2 b1=Q#"
- fen: 7k/1R4np/2r5/B7/3r4/1Q6/5PPP/7K b - - 5 39
  numOfMoves: 3
  solution: "1... Rc1+ 2. Qd1 Rcxd1+ 3. Be1 Rxe1#"
- fen: 7k/8/2R2R2/5Npr/rP5p/8/5PPP/6K1 w - - 1 36
  numOfMoves: 3
  solution: "1. Rf8+ Kh7 2. Rc7+ Kg6 3. Rg7#"
- fen: 5r1k/2NRB2p/1p1p4/p7/3qP1nP/2N5/PP6/R1Q1K3 b - - 1 28
  numOfMoves: 3
  solution: "1... Rf1+ 2. Ke2 Qf2+ 3. Kd3 Ne5#"
  tags: [sacrifice]
- fen: 3r2k1/p5p1/1P6/8/4p2p/2P1bn1P/2P2rR1/1R5K b - - 0 28
  numOfMoves: 3
  solution: "1... Rxg2 2. Kxg2 Rd2+ 3. Kh1 Rh2#"
- fen: 7N/4k1pp/2Q1p3/6b1/4R3/8/r5PP/7K b - - 0 30
  numOfMoves: 3
  solution: "1... Ra1+ 2. Qc1 Rxc1+ 3. Re1 Rxe1#"
- fen: 6k1/3B2P1/5B2/7r/3K4/4N3/8/1q2R3 w - - 0 53
  numOfMoves: 3
  solution: "1. Be6+ Kh7 2. g8=Q+ Kh6 3. Qg7#"
- fen: 6k1/3Q2p1/1r6/5R1p/P1p1q3/4r3/P1P3PP/6K1 b - - 0 25
  numOfMoves: 3
  solution: "1... Re1+ 2. Rf1 Qe3+ 3. Kh1 Rxf1#"
- fen: 4q1k1/p1p3pp/8/p1P1R1B1/P5Q1/1r6/5rPP/7K w - - 0 28
  numOfMoves: 3
  solution: "1. Rxe8+ Rf8 2. Qc4+ Kh8 3. Rxf8#"
- fen: 8/ppk1p1Qp/2p5/2q5/8/8/r4nPP/1R4K1 b - - 0 25
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: r5k1/pp5p/1qp3p1/n3Qp2/8/1P6/P2R1PPP/5R1K w - - 0 24
  numOfMoves: 3
  solution: "1. Rd7 Qd4 2. Qxd4 Nxb3 3. Qg7#"
  tags: [quiet-key]
- fen: 7k/3q1rpp/8/2p5/p1P5/4B1P1/2KNQ3/1R6 w - - 2 45
  numOfMoves: 3
  solution: "1. Rb8+ Qd8 2. Rxd8+ Rf8 3. Rxf8#"
- fen: r2qkb1r/pp3ppp/8/1N6/2B2n2/7b/PPP4P/R2Q2KR b kq - 5 14
  numOfMoves: 3
  solution: "1... Bc5+ 2. Qd4 Bxd4+ 3. Nxd4 Qxd4#"
- fen: 8/8/2B4P/p1P1k2K/P7/6P1/8/4q3 b - - 1 49
  numOfMoves: 3
  solution: "1... Qxg3 2. Bb7 Kf4 3. Ba8 Qg4#"
- fen: 7k/7p/3B4/1R3pN1/P6K/2r5/7P/8 w - - 0 38
  numOfMoves: 3
  solution: "1. Be5+ Kg8 2. Rb8+ Rc8 3. Rxc8#"
- fen: 8/5k2/5R2/1pp1Pp2/p4r2/P1P4p/1P4rP/7K b - - 1 35
  numOfMoves: 3
  solution: "1... Kg8 2. Rxf5 Rxf5 3. b3 Rf1#"
  tags: [quiet-key]
- fen: 5k2/5ppQ/8/2q2B2/1r2rP1R/4b3/1PP5/1K6 b - - 1 30
  numOfMoves: 3
  solution: "1... Rxb2+ 2. Kxb2 Rb4+ 3. Ka2 Qa5#"
  tags: [sacrifice]
- fen: r3qk2/2Qb1pp1/2p1pn2/6Np/2RP1P2/4PR2/6PP/7K b - - 2 21
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rc1 Rxc1+ 3. Rf1 Rxf1#"
- fen: R1b4k/1R4bp/3r1p2/6p1/3P4/5N2/3B1PPP/7K w - - 15 38
  numOfMoves: 3
  solution: "1. Rxc8+ Rd8 2. Rxd8+ Bf8 3. Rxf8#"
- fen: 7k/1pp2Bpp/p7/n5B1/5PPP/P1n1P3/2br4/K6R b - - 1 27
  numOfMoves: 3
  solution: "1... Bb3 2. Rh2 Rd1+ 3. Kb2 Na4#"
  tags: [quiet-key]
- fen: 8/2Q5/1r6/8/1k6/3K4/8/8 w - - 22 67
  numOfMoves: 3
  solution: "1. Qxb6+ Ka4 2. Kc3 Ka3 3. Qb3#"
- fen: 6k1/3b3p/3B2p1/P2n1p2/3N1P1P/8/3KP1P1/1rr2B1R b - - 0 32
  numOfMoves: 3
  solution: "1... Rd1+ 2. Kc2 Ba4+ 3. Nb3 Bxb3#"
- fen: 2Q5/8/1R6/1p5k/1q4p1/8/K7/8 w - - 0 45
  numOfMoves: 3
  solution: "1. Qh8+ Kg5 2. Qf6+ Kh5 3. Qh6#"
- fen: 7k/3b2pp/pp1r4/2pB4/2P4Q/PP4P1/3b1q1P/R6K w - - 2 28
  numOfMoves: 3
  solution: "1. Qd8+ Be8 2. Qxe8+ Qf8 3. Qxf8#"
- fen: 7k/3n1Bpp/2b5/5Q2/4p3/8/4qPPP/1R4K1 w - - 4 33
  numOfMoves: 3
  solution: "1. Rb8+ Nxb8 2. Qc8+ Be8 3. Qxe8#"
  tags: [sacrifice]
- fen: r3r1k1/1pp2RBp/3q4/p7/1bB1b3/8/PPP3PP/R2Q2K1 w - - 0 16
  numOfMoves: 3
  solution: "1. Re7+ Bd5 2. Bxd5+ Qxd5 3. Qxd5#"
- fen: 7k/6pp/3r1r2/p6R/2R1P3/2K5/8/8 w - - 5 41
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Rf8 3. Rxf8#"
- fen: 3r2k1/p3pp1p/1p4p1/PP2Qb2/2q5/8/6RP/7K b - - 0 27
  numOfMoves: 3
  solution: "1... Rd1+ 2. Rg1 Be4+ 3. Qxe4 Qxe4#"
- fen: 4Q3/1p4p1/3k4/p1R5/3r4/6K1/8/8 w - - 1 37
  numOfMoves: 3
  solution: "1. Qe5+ Kd7 2. Rc7+ Kd8 3. Qe7#"
- fen: 1k6/1p2b2Q/p4pP1/N5q1/4p3/4P1N1/PP1r2PP/6K1 b - - 1 29
  numOfMoves: 3
  solution: "1... Qxe3+ 2. Kh1 Rd1+ 3. Nf1 Rxf1#"
- fen: 7k/p5pp/2p5/4p3/2P2r2/8/3r2PP/1R3B1K w - - 0 27
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Rf8 3. Rxf8#"
- fen: 2kr4/1p2Q3/6p1/8/P1pnNb2/8/1q3PPr/3RR1K1 b - - 0 24
  numOfMoves: 3
  solution: "1... Ne2+ 2. Rxe2 Rxd1+ 3. Re1 Rxe1#"
- fen: 2r3k1/p2R1ppp/p1q2p2/P3bQ2/8/4R3/1r3PPP/7K b - - 5 24
  numOfMoves: 3
  solution: "1... Qc1+ 2. Rd1 Qxd1+ 3. Re1 Qxe1#"
- fen: 4r3/8/2p5/2P5/4k2p/7P/8/3K4 b - - 7 48
  numOfMoves: 3
  solution: "1... Kd3 2. Kc1 Rb8 3. Kd1 Rb1#"
  tags: [quiet-key]
- fen: 1k5r/1p2b3/PQ3p2/1N1p2p1/1p1P2b1/6p1/6P1/1R5K w - - 1 33
  numOfMoves: 3
  solution: "1. Kg1 Rh1+ 2. Kxh1 Ka8 3. Qa7#"
  tags: [quiet-key]
- fen: 7k/3n2pp/1q1r1p2/4p3/7B/2R2P2/1r4PP/2R4K w - - 3 29
  numOfMoves: 3
  solution: "1. Rc8+ Qd8 2. Rxd8+ Nf8 3. Rxf8#"
- fen: r2r2k1/pQB2ppp/8/8/3q4/8/PPP2nPP/R3R1K1 b - - 0 17
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: k7/1p6/p7/P3Q2p/8/3r4/2r2qPP/6RK b - - 3 30
  numOfMoves: 3
  solution: "1... Qxg1+ 2. Kxg1 Rd1+ 3. Qe1 Rxe1#"
  tags: [sacrifice]
- fen: 1k6/p1p5/Qp1b2r1/7p/1PPR4/P4q2/6R1/4K3 b - - 1 34
  numOfMoves: 3
  solution: "1... Rxg2 2. Qxa7+ Kxa7 3. Rxd6 Qe2#"
- fen: 3r3k/1Q1n1ppp/8/8/P3P1P1/3P1B1q/7r/4K2R b K - 0 22
  numOfMoves: 3
  solution: "1... Qg3+ 2. Kd1 Qxf3+ 3. Kc1 Qxh1#"
- fen: 7k/rr4p1/6p1/1Pn2p2/P4P2/1P2bNP1/1B5P/3R3K w - - 0 31
  numOfMoves: 3
  solution: "1. Rd8+ Kh7 2. Ng5+ Kh6 3. Rh8#"
- fen: 7k/1R6/8/6pp/2Q2Pq1/4r3/P5PP/7K w - - 0 33
  numOfMoves: 3
  solution: "1. Qd4+ Re5 2. Qxe5+ Kg8 3. Qg7#"
- fen: Qnk2r2/1pp5/6p1/5r1p/PPB1p1b1/8/2R2PPP/2R3K1 w - - 4 25
  numOfMoves: 3
  solution: "1. Be6+ Kd8 2. Rxc7 Rxf2 3. Qxb8#"
- fen: 3r1b1r/1p1kp1p1/5n1p/p1R5/P1P1BB2/1P2R3/3N1P1P/3b3K w - - 1 23
  numOfMoves: 3
  solution: "1. Bf5+ Ke8 2. Bg6+ Kd7 3. Rc7#"
- fen: 6k1/1pp3pp/4p3/p3P1B1/2PQnK2/P4R2/6PP/4q3 w - - 0 26
  numOfMoves: 3
  solution: "1. Qd8+ Kf7 2. Qe7+ Kg6 3. Qe8#"
- fen: 7k/7p/3p3Q/4r1p1/8/4PrP1/1R3P1P/4n2K w - - 2 39
  numOfMoves: 3
  solution: "1. Rb8+ Re8 2. Rxe8+ Rf8 3. Qxf8#"
- fen: 8/1RP1k3/8/4Pp1p/P4PpP/3r2P1/5K2/8 w - - 1 63
  numOfMoves: 3
  solution: "1. c8=Q+ Rd7 2. Rxd7+ Ke6 3. Qc6#"
  tags: [promotion]
- fen: 7k/7p/6p1/p1B3N1/P5P1/1p4K1/4rP2/2R5 w - - 0 35
  numOfMoves: 3
  solution: "1. Bd4+ Kg8 2. Rc8+ Re8 3. Rxe8#"
- fen: 1Q6/4R3/8/3k4/5P1n/2p1K3/2q5/8 w - - 0 54
  numOfMoves: 3
  solution: "1. Qb7+ Kd6 2. Qc7+ Kd5 3. Re5#"
- fen: 7k/2R4p/8/1p3bq1/8/B1P5/6rP/4R2K b - - 1 34
  numOfMoves: 3
  solution: "1... Rg1+ 2. Rxg1 Be4+ 3. Rg2 Qxg2#"
- fen: 2qr4/Q7/8/2B1p1pk/4P3/8/6PP/7K w - - 1 35
  numOfMoves: 3
  solution: "1. Qh7+ Kg4 2. Qh3+ Kf4 3. Qf3#"
- fen: 6k1/8/5Qp1/3q1b1p/5P1P/1p6/8/5K2 b - - 0 38
  numOfMoves: 3
  solution: "1... Qf3+ 2. Ke1 Qe3+ 3. Kd1 Bc2#"
- fen: 2rr2k1/1qp2pBp/2b1pQ2/pp6/8/P4P2/P3P1PP/R3KB1R w KQ - 3 19
  numOfMoves: 3
  solution: "1. Bh6 Rd1+ 2. Rxd1 Bxf3 3. Qg7#"
  tags: [quiet-key]
- fen: 8/3p1k2/Q7/3R4/P3r1bP/1Pb2r2/2P5/1K6 b - - 0 29
  numOfMoves: 3
  solution: "1... Re1+ 2. Rd1 Rxd1+ 3. Ka2 Ra1#"
- fen: r6k/1q2BQpp/3R4/4p3/4P1n1/2rN4/2P2PPP/1R5K b - - 0 26
  numOfMoves: 3
  solution: "1... Qxb1+ 2. Nc1 Qxc1+ 3. Rd1 Qxd1#"
- fen: 7k/6pp/p4p2/1p1r4/1B5P/4r3/6P1/2R2R1K w - - 0 44
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 4r1k1/pp2bppp/8/5Q1B/3q4/8/P4nPP/R4RK1 w - - 0 19
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Qxe8+ Bf8 3. Qxf8#"
- fen: 6k1/pp2Bp1p/6p1/3q4/3nnPQ1/6PP/8/7K w - - 0 32
  numOfMoves: 3
  solution: "1. Qc8+ Qd8 2. Qxd8+ Kg7 3. Qf8#"
- fen: 3r2k1/p4ppp/1ppB4/5Q2/4r3/P3q3/1P1R4/3K4 b - - 7 27
  numOfMoves: 3
  solution: "1... Qb3+ 2. Kc1 Re1+ 3. Rd1 Qxd1#"
- fen: 1r2k3/5pQ1/pp1R4/2p1p3/8/2P2B2/5bPP/3b3K w - - 0 29
  numOfMoves: 3
  solution: "1. Bc6+ Ke7 2. Rd7+ Ke8 3. Qxf7#"
- fen: rq2k2r/2pRn3/6pb/p3N1B1/1p2P2p/3Q4/PP3PPP/3R2K1 w kq - 2 20
  numOfMoves: 3
  solution: "1. Rxe7+ Kf8 2. Nxg6+ Kg8 3. Qb3#"
- fen: 7k/8/8/3R2Nq/2Q2P2/r7/5K2/8 w - - 15 45
  numOfMoves: 3
  solution: "1. Qd4+ Kg8 2. Rd8+ Qe8 3. Rxe8#"
- fen: 7k/p1B3p1/8/2p5/6Pp/1P6/1P2q2P/2R4K b - - 2 33
  numOfMoves: 3
  solution: "1... h3 2. Rg1 Qe4+ 3. Rg2 Qxg2#"
  tags: [quiet-key]
- fen: 3r2k1/pp2Qp1p/8/5b1B/P4P2/1P3R2/6PP/7K b - - 2 29
  numOfMoves: 3
  solution: "1... Rd1+ 2. Qe1 Rxe1+ 3. Rf1 Rxf1#"
- fen: 6k1/5ppp/8/2Q5/4q3/1P5P/P4P1P/3r1BK1 b - - 1 24
  numOfMoves: 3
  solution: "1... Qg6+ 2. Qg5 Qxg5+ 3. Kh1 Rxf1#"
- fen: 8/8/5b1p/6p1/3K2P1/7P/2Q5/4k3 w - - 7 60
  numOfMoves: 3
  solution: "1. Ke3 Bd4+ 2. Kf3 Kf1 3. Qb1#"
  tags: [quiet-key]
- fen: 5rk1/1ppr1p1p/p4Qp1/8/8/4B3/bPP2P2/2K4R w - - 0 21
  numOfMoves: 3
  solution: "1. Bh6 Rd1+ 2. Kxd1 Re8 3. Qg7#"
  tags: [quiet-key]
- fen: 1k6/ppp1R2Q/2b5/6p1/1P1r4/B2n1Pb1/P2P2Pq/5K2 w - - 1 27
  numOfMoves: 3
  solution: "1. Qg8+ Be8 2. Rxe8+ Rd8 3. Rxd8#"
- fen: Q6r/3kbpp1/1B1q3p/p7/2p3n1/2N5/PPP2PPP/R3R1K1 w - - 1 21
  numOfMoves: 3
  solution: "1. Qb7+ Ke8 2. Qc8+ Qd8 3. Qxd8#"
- fen: 7k/5Q1p/7B/2q2B2/8/1rp4R/6P1/3Rr2K w - - 3 35
  numOfMoves: 3
  solution: "1. Rxe1 Qg1+ 2. Kxg1 Rb4 3. Qg7#"
- fen: 6k1/q7/1pP2p1Q/p5p1/P3p2P/6P1/5P2/3R2K1 w - - 1 31
  numOfMoves: 3
  solution: "1. Qg6+ Kf8 2. Rd8+ Ke7 3. Qe8#"
- fen: 3r1k2/5B2/2pN4/1p4P1/1B2R3/p6q/P6P/5RK1 w - - 0 32
  numOfMoves: 3
  solution: "1. Ne8+ c5 2. Bxc5+ Rd6 3. Bxd6#"
- fen: rr4k1/pQ1R2pp/8/P1pN1pB1/2n5/2P3b1/1P3qP1/3R3K w - - 1 22
  numOfMoves: 3
  solution: "1. Rxg7+ Kh8 2. Rxh7+ Kg8 3. Qf7#"
- fen: 7k/7p/4Rr2/pPp2p2/2P3p1/1P3bP1/5P1P/6K1 b - - 0 34
  numOfMoves: 3
  solution: "1... Rxe6 2. Kf1 Rd6 3. Ke1 Rd1#"
- fen: Q7/8/8/2R1n1K1/8/3kr3/8/8 w - - 1 56
  numOfMoves: 3
  solution: "1. Qd5+ Ke2 2. Rc2+ Ke1 3. Qh1#"
- fen: r1q1k2r/ppp2R1B/2b1p3/2n1P1bQ/2Nn4/2N5/PPP3PP/R5K1 w kq - 0 17
  numOfMoves: 3
  solution: "1. Rg7+ Kd8 2. Qxg5+ Ke8 3. Qe7#"
- fen: 7k/6pp/8/4r3/2PQb2q/4r3/P2R2PP/R5K1 w - - 3 26
  numOfMoves: 3
  solution: "1. Qd8+ Qxd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 5qk1/4Qppp/1p6/3B2Br/1p3P2/8/8/2KR4 w - - 1 28
  numOfMoves: 3
  solution: "1. Bxf7+ Qxf7 2. Rd8+ Qf8 3. Qxf8#"
- fen: 7k/3B2pp/4p3/1R3r1b/8/8/3R1PK1/8 w - - 0 38
  numOfMoves: 3
  solution: "1. Rb8+ Be8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: rr6/6kp/3R1n2/p7/P3p3/4B3/5PPP/7K b - - 1 35
  numOfMoves: 3
  solution: "1... Rb1+ 2. Bc1 Rxc1+ 3. Rd1 Rxd1#"
- fen: 2Q2rk1/R7/1p6/3n2pp/8/8/6PP/4b1K1 w - - 1 35
  numOfMoves: 3
  solution: "1. Qe6+ Kh8 2. Qh6+ Kg8 3. Qg7#"
- fen: 8/3P3R/4rk2/1p2n3/3BP3/r1P5/P7/K7 w - - 1 35
  numOfMoves: 3
  solution: "1. d8=Q+ Kg6 2. Qg8+ Kf6 3. Qg7#"
  tags: [promotion]
- fen: 3rk2r/p3ppbp/1p3np1/2p1N3/2B1PB2/2N5/PPP3PP/2KR4 w k - 0 14
  numOfMoves: 3
  solution: "1. Bxf7+ Kf8 2. Rxd8+ Ne8 3. Rxe8#"
- fen: 3Q4/8/P2P1nk1/1P2p1p1/4P2p/4b3/5qPP/1R5K b - - 0 46
  numOfMoves: 3
  solution: "1... h3 2. Qxf6+ Kxf6 3. gxh3 Qf3#"
  tags: [quiet-key]
- fen: 8/6k1/4K3/P1p4p/3r4/6Pp/8/8 b - - 2 50
  numOfMoves: 3
  solution: "1... h2 2. Ke7 h1=Q 3. Ke8 Qe1#"
  tags: [quiet-key]
- fen: 7k/6rp/2r5/2P1RQ2/q4p2/8/5PPP/6K1 w - - 0 30
  numOfMoves: 3
  solution: "1. Re8+ Rg8 2. Qe5+ Rf6 3. Qxf6#"
- fen: 4Q3/8/5k2/4R3/p1bK4/P7/8/2r5 w - - 7 51
  numOfMoves: 3
  solution: "1. Qe7+ Kg6 2. Rg5+ Kh6 3. Qg7#"
- fen: 8/5k2/8/6R1/8/4pr1p/7P/7K b - - 1 37
  numOfMoves: 3
  solution: "1... Rf1+ 2. Rg1 e2 3. Rxf1+ exf1=Q#"
- fen: 7k/p4pRp/b1R5/4B3/P7/5r2/3r3P/1K6 b - - 0 29
  numOfMoves: 3
  solution: "1... Rf1+ 2. Rc1 Bd3+ 3. Ka1 Rxc1#"
- fen: 7k/r6p/1RB3p1/2P3n1/3PnB2/8/2b2PPP/6K1 b - - 0 37
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rb1 Rxb1+ 3. Bc1 Rxc1#"
- fen: 6k1/p4ppp/1r6/8/2PP4/5Pq1/3BB1Pb/1R5K b - - 2 29
  numOfMoves: 3
  solution: "1... Rxb1+ 2. Be1 Rxe1+ 3. Bf1 Rxf1#"
- fen: r5k1/4Q2p/p4Rp1/8/7q/1P1r4/P1R3PP/7K b - - 2 28
  numOfMoves: 3
  solution: "1... Rd1+ 2. Qe1 Rxe1+ 3. Rf1 Rxf1#"
- fen: 2kr3r/ppp1bppp/4bn2/4p3/Pq2pP2/1P6/4NKPP/RQ3B1R b - - 1 14
  numOfMoves: 3
  solution: "1... Ng4+ 2. Kg1 Bc5+ 3. Nd4 Qxd4#"
- fen: 7k/6pp/5r2/p1PQ4/bp3bP1/7r/PP1R4/K7 w - - 0 35
  numOfMoves: 3
  solution: "1. Qd8+ Be8 2. Qxe8+ Rf8 3. Qxf8#"
- fen: Q1K5/8/3q4/8/3kr3/8/8/8 b - - 0 56
  numOfMoves: 3
  solution: "1... Re8+ 2. Kb7 Re7+ 3. Kc8 Qc7#"
- fen: 2k4r/3N1p1p/4pN2/1P2Q3/q5B1/5R2/6PP/7K b - - 1 34
  numOfMoves: 3
  solution: "1... Qd1+ 2. Qe1 Qxe1+ 3. Rf1 Qxf1#"
- fen: 7k/4R2p/q1p2pr1/2P2Q2/b7/2p5/5PPP/1R4K1 w - - 2 35
  numOfMoves: 3
  solution: "1. Rb8+ Qc8 2. Rxc8+ Rg8 3. Qxf6#"
- fen: 1k6/1pp5/8/p6r/P2N1p1r/5P2/3bB1PP/1R5K b - - 2 30
  numOfMoves: 3
  solution: "1... Rxh2+ 2. Kg1 Rh1+ 3. Kf2 Be3#"
- fen: 7k/1rp3pp/p5q1/P1P2r2/3B1P1Q/3b4/4B2P/4R2K w - - 1 28
  numOfMoves: 3
  solution: "1. Qd8+ Qe8 2. Qxe8+ Rf8 3. Qxf8#"
- fen: 7k/2p2R1p/1p4p1/p2Q3q/2PP4/1P1n2bP/r5P1/6K1 b - - 1 30
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rf1 Rxf1+ 3. Kxf1 Qd1#"
- fen: 6k1/2R3pp/8/p4R2/r7/4q3/1P4K1/8 b - - 0 34
  numOfMoves: 3
  solution: "1... Rg4+ 2. Kh2 Qg3+ 3. Kh1 Qg1#"
- fen: 4k3/2Q3pr/p4b2/2R4p/8/6P1/6KP/4q3 b - - 4 31
  numOfMoves: 3
  solution: "1... Qe2+ 2. Kg1 Bd4+ 3. Kh1 Qf1#"
- fen: 7k/3B3n/3P4/4N2Q/7P/7K/6P1/6q1 w - - 11 43
  numOfMoves: 3
  solution: "1. Qe8+ Kg7 2. Qf7+ Kh6 3. Qg6#"
- fen: 6k1/5rpp/3R4/1pQ5/5n2/5P2/1PP1r2q/2K5 w - - 1 26
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Rf8 3. Qxf8#"
- fen: 8/6k1/8/2K5/5R2/1r6/4R3/8 w - - 11 52
  numOfMoves: 3
  solution: "1. Rg2+ Rg3 2. Rxg3+ Kh7 3. Rh4#"
- fen: 6k1/6pp/8/pP1R1R2/1bp1rN1P/5nP1/1PP5/1K6 w - - 2 30
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Bf8 3. Rfxf8#"
- fen: 2R5/8/k1p5/1pB3p1/1P6/5p2/3K1P2/7r w - - 0 35
  numOfMoves: 3
  solution: "1. Rc7 Rh7 2. Rxh7 g4 3. Ra7#"
  tags: [quiet-key]
- fen: 3RQ3/8/8/2n2k2/8/4K3/7r/8 w - - 5 56
  numOfMoves: 3
  solution: "1. Qf7+ Kg5 2. Rg8+ Kh4 3. Qh7#"
- fen: 2kr2r1/Q2R4/8/1p3p2/p1q5/4R2N/5PPP/6K1 b - - 0 27
  numOfMoves: 3
  solution: "1... Qc1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: r5k1/5ppp/3b4/PP3bB1/2n4q/8/5PPP/R1Q1R1K1 b - - 1 22
  numOfMoves: 3
  solution: "1... Qxh2+ 2. Kf1 Bd3+ 3. Re2 Qh1#"
- fen: r2r2k1/1p3ppp/8/p2P2N1/b1p4P/2b5/4PPP1/2K2B1R b - - 1 21
  numOfMoves: 3
  solution: "1... Rxd5 2. Kb1 Rd1+ 3. Ka2 Ra1#"
- fen: 7k/p1pR2pp/1p6/4rrB1/PP6/8/5P1P/2R3K1 w - - 0 27
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: 6k1/2p2ppp/1p6/p3bB2/qPP3Q1/8/5PP1/7K b - - 0 28
  numOfMoves: 3
  solution: "1... Qa1+ 2. Bb1 Qxb1+ 3. Qd1 Qxd1#"
- fen: 8/4R1pk/1P5p/3r1p2/P6P/1P3bP1/5P2/6K1 b - - 0 31
  numOfMoves: 3
  solution: "1... Rd1+ 2. Re1 Rxe1+ 3. Kh2 Rh1#"
- fen: 2k5/R7/1RN2K2/6r1/8/8/8/7q b - - 7 54
  numOfMoves: 3
  solution: "1... Qh6+ 2. Kf7 Rg7+ 3. Kf8 Qh8#"
- fen: 3r2k1/pp3ppp/1q2p3/6N1/5B2/6P1/Pp3b1P/1R1R3K b - - 1 20
  numOfMoves: 3
  solution: "1... Qc6+ 2. Rd5 Qxd5+ 3. Nf3 Qxf3#"
- fen: 4r2k/6pp/8/1P3R2/r2Nn2N/4R3/2P3PP/7K b - - 0 31
  numOfMoves: 3
  solution: "1... Ra1+ 2. Re1 Rxe1+ 3. Rf1 Rxf1#"
- fen: 2r4k/4Q1Rp/p7/3qN3/3Pb3/P7/1r4PP/5RK1 w - - 1 24
  numOfMoves: 3
  solution: "1. Rf8+ Rxf8 2. Qxf8+ Qg8 3. Qxg8#"
- fen: 3qrk2/5ppQ/8/pp4N1/2p5/4B3/PPP2PPP/7K w - - 0 31
  numOfMoves: 3
  solution: "1. Bc5+ Qd6 2. Bxd6+ Re7 3. Qh8#"
- fen: 8/2p3p1/6P1/1p6/1P2k3/4r3/8/6K1 b - - 2 40
  numOfMoves: 3
  solution: "1... Kf3 2. Kf1 Kg3 3. Kg1 Re1#"
  tags: [quiet-key, zugzwang]
- fen: 3r3k/5Rpp/4P3/p7/4b1n1/1Q6/PP4Pq/3R1K2 b - - 1 28
  numOfMoves: 3
  solution: "1... Bxg2+ 2. Ke1 Qe5+ 3. Qe3 Qxe3#"
- fen: r4rk1/1pn1bppp/2p5/p7/P4P2/3q3b/1P1BNP1P/R1Q1R1K1 b - - 0 18
  numOfMoves: 3
  solution: "1... Qf3 2. Qxc6 bxc6 3. Bxa5 Qg2#"
  tags: [quiet-key]
- fen: 7k/3B3p/1R5B/2b4P/8/8/4r3/1K6 w - - 1 46
  numOfMoves: 3
  solution: "1. Rb8+ Re8 2. Rxe8+ Bf8 3. Rxf8#"
- fen: 3r3k/5Qpp/1p2P3/pP3R2/8/8/P3q1PP/7K b - - 0 29
  numOfMoves: 3
  solution: "1... Rd1+ 2. Rf1 Rxf1+ 3. Qxf1 Qxf1#"
- fen: 1r1k4/8/4R3/1nr5/5R2/8/6PP/7K b - - 21 50
  numOfMoves: 3
  solution: "1... Rc1+ 2. Re1 Rxe1+ 3. Rf1 Rxf1#"
- fen: k7/3R4/1p4p1/p4p2/P4Pq1/2N1b1P1/1PP1R1KP/8 w - - 10 39
  numOfMoves: 3
  solution: "1. Rxe3 Qxg3+ 2. Kxg3 Kb8 3. Re8#"
- fen: 7k/1pp1r1pp/p7/6R1/P1PR4/5r1b/1P3P1P/6K1 w - - 0 26
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: rq3rk1/2pnb3/1p1ppp1Q/p7/PPNPP3/2P1RN2/5PPP/5RK1 w - - 0 21
  numOfMoves: 3
  solution: "1. Qg6+ Kh8 2. Ng5 fxg5 3. Rh3#"
- fen: 3r3k/4Q1pp/8/P3PR1P/6P1/4r3/3qB3/R4K2 b - - 8 31
  numOfMoves: 3
  solution: "1... Qxe2+ 2. Kg1 Rg3+ 3. Kh1 Qg2#"
- fen: 5k1r/Qpp1nppp/b7/1q2N3/3R4/8/P1P2PPP/R5K1 w - - 1 21
  numOfMoves: 3
  solution: "1. Rd8+ Qe8 2. Nd7+ Kg8 3. Rxe8#"
- fen: 7k/5ppp/r5b1/qp1RPNR1/2p1Q3/2P2P2/rP2B2P/1K6 b - - 6 29
  numOfMoves: 3
  solution: "1... Rxb2+ 2. Kxb2 Qa1+ 3. Kc2 Ra2#"
  tags: [sacrifice]
- fen: 2r4k/6pp/pQn5/P5B1/4r3/8/1P4Pq/3R1K2 b - - 0 31
  numOfMoves: 3
  solution: "1... Rf8+ 2. Bf6 Rxf6+ 3. Qf2 Qh1#"
- fen: 3Rrk2/2Q2ppp/8/8/2P2qb1/8/PP2nPPP/5R1K w - - 3 24
  numOfMoves: 3
  solution: "1. Qc5+ Qd6 2. Qxd6+ Kg8 3. Rxe8#"
- fen: 7k/q3r2p/p5p1/Pp2npN1/1PrQ4/6P1/1B3P1P/3R2K1 w - - 4 31
  numOfMoves: 3
  solution: "1. Qxe5+ Rxe5 2. Bxe5+ Kg8 3. Rd8#"
- fen: r2q1rk1/2p1np1p/1p1p3Q/p3pbN1/P3P3/8/1PP1BPPP/3R1RK1 w - - 2 18
  numOfMoves: 3
  solution: "1. exf5 Re8 2. Qxh7+ Kf8 3. Qxf7#"
- fen: 1k1r4/ppb1Q3/2p1BP2/P7/1RP4p/3q4/KP1P4/2r5 b - - 3 31
  numOfMoves: 3
  solution: "1... Qb1+ 2. Ka3 Qa1+ 3. Kb3 Rd3#"
- fen: 8/6kp/8/p4PB1/1p2R3/1P6/r4PPP/6K1 b - - 0 26
  numOfMoves: 3
  solution: "1... Ra1+ 2. Bc1 Rxc1+ 3. Re1 Rxe1#"
- fen: 4r2k/5Q1p/8/3P3p/2r5/P1Nq2P1/1PR4P/2K2R2 w - - 1 28
  numOfMoves: 3
  solution: "1. Qxe8+ Kg7 2. Qf8+ Kg6 3. Qf6#"
- fen: 8/1p6/pP2k3/P6p/6b1/6K1/5p2/8 b - - 1 55
  numOfMoves: 3
  solution: "1... f1=Q 2. Kh2 Qf2+ 3. Kh1 Bf3#"
  tags: [promotion, zugzwang]
- fen: 8/6k1/1p4p1/p7/P3n3/8/2r1n1PP/5R1K b - - 1 39
  numOfMoves: 3
  solution: "1... Nf2+ 2. Rxf2 Rc1+ 3. Rf1 Rxf1#"
  tags: [sacrifice]
- fen: 7k/1p4pp/4pr2/1bQp1p2/5P2/8/4n1PP/7K w - - 1 29
  numOfMoves: 3
  solution: "1. Qc8+ Be8 2. Qxe8+ Rf8 3. Qxf8#"
- fen: 5k2/6pQ/8/8/P6R/3Rr3/1P4PK/2r1q3 w - - 0 34
  numOfMoves: 3
  solution: "1. Rf4+ Ke8 2. Qg8+ Ke7 3. Qf7#"
- fen: 3b2k1/6pp/p3Pn2/p1P3B1/b7/1r3Q2/6PP/7K b - - 2 27
  numOfMoves: 3
  solution: "1... Rb1+ 2. Bc1 Rxc1+ 3. Qf1 Rxf1#"
- fen: r2r2k1/1p1B1ppp/8/p2NB3/Q2PR3/8/3q2PP/2R4K b - - 0 25
  numOfMoves: 3
  solution: "1... Qxc1+ 2. Qd1 Qxd1+ 3. Re1 Qxe1#"
- fen: 1rb4k/1pp3pp/p1q3n1/P5Q1/4N3/2PBB3/1P4PP/3R2K1 w - - 3 23
  numOfMoves: 3
  solution: "1. Qd8+ Qe8 2. Qxe8+ Nf8 3. Qxf8#"
- fen: 7k/2R3pp/P7/3r4/7P/3Br3/1PP1n2P/3R3K w - - 1 25
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 8/4kQ2/3b4/P1p5/8/8/1r2r3/6K1 b - - 0 49
  numOfMoves: 3
  solution: "1... Kxf7 2. Kf1 Rec2 3. Ke1 Rb1#"
- fen: 7k/7p/2n5/6QB/pp5P/4K3/2q5/3R4 w - - 0 34
  numOfMoves: 3
  solution: "1. Qf6+ Kg8 2. Qf7+ Kh8 3. Qf8#"
- fen: 7k/7p/1p4pB/3B3n/6b1/8/5qPP/R6K w - - 4 39
  numOfMoves: 3
  solution: "1. Ra8+ Bc8 2. Rxc8+ Qf8 3. Rxf8#"
- fen: 2r3k1/2p2p2/2n1pBpP/rp1pP2P/p2P1P2/b1PB2RR/P1P5/1K6 w - - 0 25
  numOfMoves: 3
  solution: "1. h7+ Kxh7 2. hxg6+ Kg8 3. Rh8#"
- fen: 3R4/5kpp/8/1p2b1n1/pP2p3/2r1R2P/P4PP1/6K1 b - - 0 34
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: k7/pp6/2P4R/BB3r2/3rn1p1/8/8/4K3 w - - 0 39
  numOfMoves: 3
  solution: "1. Rh8+ Rf8 2. Rxf8+ Rd8 3. Rxd8#"
- fen: 6k1/p1r4p/7Q/qpn5/3R1NB1/7P/bPP5/K2Rr3 w - - 1 25
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Kf7 3. Qf8#"
- fen: 7k/2p2rpp/r3q3/3pP1QB/1pP5/1n4P1/6P1/5R1K w - - 0 31
  numOfMoves: 3
  solution: "1. Qd8+ Rf8 2. Rxf8+ Qg8 3. Rxg8#"
- fen: 2R3k1/pp3ppp/4b3/8/7P/3r4/PP2q3/QK6 b - - 0 27
  numOfMoves: 3
  solution: "1... Bxc8 2. a3 Rd1+ 3. Ka2 Be6#"
- fen: 6k1/1R3ppp/p2r4/1p6/5q2/2P5/PP1P1bPP/R1B1rQ1K w - - 3 22
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 7k/6pp/1r6/4Bp2/2p2Pq1/R1P5/6PP/3r2NK w - - 0 28
  numOfMoves: 3
  solution: "1. Ra8+ Rb8 2. Rxb8+ Rd8 3. Rxd8#"
- fen: 8/3k4/1R6/p7/r4Q2/8/6PP/7K b - - 0 36
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rb1 Rxb1+ 3. Qf1 Rxf1#"
- fen: 7k/4r3/8/3B4/P4P2/1P5q/2P4P/3R3K b - - 1 35
  numOfMoves: 3
  solution: "1... Re2 2. Kg1 Qxh2+ 3. Kf1 Qf2#"
  tags: [quiet-key]
- fen: 5q1k/6p1/P1P5/4r2p/3Q4/5P2/7P/1R5K b - - 0 43
  numOfMoves: 3
  solution: "1... Qxf3+ 2. Kg1 Rg5+ 3. Qg4 Rxg4#"
- fen: k7/1b6/1Q6/3p4/8/1P2R2q/P6P/6K1 w - - 2 42
  numOfMoves: 3
  solution: "1. Rxh3 Bc6 2. Rh8+ Be8 3. Rxe8#"
- fen: 6k1/5ppp/2Q5/p3r3/2P1P2q/5P2/Pr4PP/R5K1 w - - 0 25
  numOfMoves: 3
  solution: "1. Qc8+ Qd8 2. Qxd8+ Re8 3. Qxe8#"
- fen: 8/2k5/8/pB5R/1b4rP/7n/8/7K b - - 0 57
  numOfMoves: 3
  solution: "1... Nf2+ 2. Kh2 Bd6+ 3. Re5 Bxe5#"
- fen: 4r1k1/3n1ppp/1q6/2p1b1NQ/R1P1P3/8/1r1B1PPP/5RK1 w - - 3 22
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Qxe8+ Nf8 3. Qxf8#"
- fen: 2r3k1/pp4pp/8/5RBQ/1P3P2/3br1P1/5n1P/6K1 w - - 3 28
  numOfMoves: 3
  solution: "1. Qf7+ Kh8 2. Qf8+ Rxf8 3. Rxf8#"
- fen: 8/2k5/8/1K5P/1P3r2/8/p7/8 b - - 0 54
  numOfMoves: 3
  solution: "1... a1=Q 2. h6 Qa2 3. Kc5 Qc4#"
  tags: [promotion]
- fen: r1b3Q1/ppppkp2/8/4q1N1/P1B5/8/1bP3PP/R2R3K w - - 0 20
  numOfMoves: 3
  solution: "1. Qxf7+ Kd8 2. Qf8+ Qe8 3. Ne6#"
- fen: 2kr4/1p3QB1/5N2/p1p1P2R/b1r5/2P5/qP3P2/2KR4 w - - 2 21
  numOfMoves: 3
  solution: "1. Rxd8+ Kxd8 2. Rh8+ Be8 3. Qd7#"
- fen: rq2k3/2p1pp2/4b1p1/p1P5/4RB1Q/P7/5PPP/6K1 b q - 1 22
  numOfMoves: 3
  solution: "1... Qb1+ 2. Bc1 Qxc1+ 3. Re1 Qxe1#"
- fen: r3k3/Bpp1p2p/6p1/2P5/4brnP/3q4/1P6/R2QK1R1 b Qq - 0 19
  numOfMoves: 3
  solution: "1... Rf1+ 2. Rxf1 Qg3+ 3. Ke2 Qe3#"
- fen: 6kr/5ppp/Q7/4r3/5b2/7B/5qPP/R6K b - - 2 28
  numOfMoves: 3
  solution: "1... Re1+ 2. Rxe1 Qxe1+ 3. Qf1 Qxf1#"
- fen: 4r2k/2R3pp/8/4Np2/3q1P2/5Q2/6PP/7K b - - 1 29
  numOfMoves: 3
  solution: "1... Qa1+ 2. Rc1 Qxc1+ 3. Qf1 Qxf1#"
- fen: 2r2rk1/1p2qppp/p2p4/1b1P3Q/1P1BnP2/P3R3/6PP/2R3K1 b - - 2 23
  numOfMoves: 3
  solution: "1... Rxc1+ 2. Qd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 4QR2/pk1r4/8/P1pq4/8/8/6PP/7K b - - 1 42
  numOfMoves: 3
  solution: "1... Qd1+ 2. Qe1 Qxe1+ 3. Rf1 Qxf1#"
- fen: 1Q6/1p2k1p1/p3r3/4Np1p/2P2P2/7P/1q4P1/7K w - - 2 28
  numOfMoves: 3
  solution: "1. Qc7+ Ke8 2. Qd7+ Kf8 3. Qf7#"
- fen: 8/2P5/8/P3Np1p/3k1P2/6P1/4K3/8 w - - 1 47
  numOfMoves: 3
  solution: "1. c8=Q Kd5 2. Qc6+ Kd4 3. Qc4#"
  tags: [promotion]
- fen: 6k1/3r2pp/pP2b3/3n4/6Q1/8/3q1rPP/R1R3K1 w - - 0 33
  numOfMoves: 3
  solution: "1. Qxe6+ Kf8 2. Rc8+ Rd8 3. Rxd8#"
- fen: 3B4/8/8/5k2/4r3/1p1K3p/6p1/8 b - - 1 57
  numOfMoves: 3
  solution: "1... g1=Q 2. Kd2 Qg2+ 3. Kd3 Qc2#"
  tags: [promotion]
- fen: 5k2/3R3p/7P/8/p7/4r3/1Pbb4/K7 b - - 5 54
  numOfMoves: 3
  solution: "1... Re1+ 2. Ka2 Bb3+ 3. Ka3 Ra1#"
- fen: 6k1/4P3/p1R5/P5p1/3r2p1/3P4/6PP/7K w - - 1 34
  numOfMoves: 3
  solution: "1. e8=Q+ Kg7 2. Rg6+ Kh7 3. Qg8#"
  tags: [promotion]
- fen: 3R4/5k2/6p1/4R2p/3N1B1P/8/1r3Pq1/4K3 w - - 5 42
  numOfMoves: 3
  solution: "1. Rd7+ Kf8 2. Bh6+ Kg8 3. Re8#"
- fen: 3r2k1/1pp1bppp/4b3/4P3/2P1P3/1Pn2P2/2B2BPP/r4RK1 b - - 1 18
  numOfMoves: 3
  solution: "1... Ne2+ 2. Kh1 Rxf1+ 3. Bg1 Rxg1#"
- fen: 4k2r/4p2p/p1P1Q3/7b/1b6/3p4/P5PP/q4RK1 b k - 1 25
  numOfMoves: 3
  solution: "1... Bc5+ 2. Qe3 Bxe3+ 3. Kh1 Qxf1#"
- fen: 8/pR6/7k/3P2p1/1P4qp/P7/7P/7K b - - 1 41
  numOfMoves: 3
  solution: "1... h3 2. Rb6+ axb6 3. a4 Qd1#"
  tags: [quiet-key]
- fen: 5r1k/3Q2pp/2N5/5pN1/q7/8/rP3RPP/5RK1 w - - 2 23
  numOfMoves: 3
  solution: "1. Nf7+ Rxf7 2. Qd8+ Rf8 3. Qxf8#"
- fen: 2k5/ppp5/8/1PPR4/5P1p/4r3/2K5/q2B4 w - - 1 39
  numOfMoves: 3
  solution: "1. Bg4+ Re6 2. Bxe6+ Kb8 3. Rd8#"
- fen: 3k1b1r/4ppp1/8/RQ3P1p/5q2/8/6PP/4R2K w - - 2 31
  numOfMoves: 3
  solution: "1. Qb7 Qxf5 2. Ra8+ Qc8 3. Qxc8#"
  tags: [quiet-key]
- fen: 3q3k/6pp/8/pB2p3/P4b2/2Q5/5PP1/7K b - - 0 27
  numOfMoves: 3
  solution: "1... Qd1+ 2. Qe1 Qxe1+ 3. Bf1 Qxf1#"
- fen: 6k1/5ppp/3Q4/p1n1r1q1/R7/2PB4/2P2PPP/5RK1 w - - 3 19
  numOfMoves: 3
  solution: "1. Qb8+ Qd8 2. Qxd8+ Re8 3. Qxe8#"
- fen: 2k4r/Bp2p2p/6pb/1Q3p2/P1P2R2/3r3q/7P/4R2K w - - 1 24
  numOfMoves: 3
  solution: "1. Qc5+ Kd8 2. Bb6+ Kd7 3. Rxe7#"
- fen: 7k/1p4pp/4Rr2/p5q1/3Q1N2/6P1/5P1P/2rb2K1 b - - 1 27
  numOfMoves: 3
  solution: "1... Bf3+ 2. Qd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 3k4/8/3b2Q1/3K4/7p/7P/8/8 w - - 11 67
  numOfMoves: 3
  solution: "1. Kxd6 Kc8 2. Qb1 Kd8 3. Qb8#"
- fen: 8/8/6R1/p1P3R1/P3K2k/7r/8/8 w - - 2 49
  numOfMoves: 3
  solution: "1. Kf4 Rf3+ 2. Kxf3 Kh3 3. Rh5#"
  tags: [quiet-key]
- fen: 8/8/8/8/1R4b1/6b1/2k1p3/6K1 b - - 7 68
  numOfMoves: 3
  solution: "1... e1=Q+ 2. Kg2 Qf2+ 3. Kh1 Qf1#"
  tags: [promotion]
- fen: 2k5/pppr4/8/6qp/3rRp2/2N5/PPP2PPP/3R3K b - - 3 25
  numOfMoves: 3
  solution: "1... Rxd1+ 2. Nxd1 Rxd1+ 3. Re1 Rxe1#"
- fen: r2k3r/8/1p1N1p2/6pp/2PR1n2/1P2R3/5PPP/6K1 b - - 0 23
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: r3k3/ppq2r2/n2b2Q1/5p2/b4B2/5N2/PPP2PPP/1K1R1B1R b q - 3 14
  numOfMoves: 3
  solution: "1... Qxc2+ 2. Ka1 Qxd1+ 3. Bc1 Qxc1#"
- fen: 2r1r2k/1Q4pp/8/p4p2/P1bbB3/4q2P/2R3P1/3K3R b - - 0 29
  numOfMoves: 3
  solution: "1... Be2+ 2. Ke1 Qf2+ 3. Kd2 Be3#"
- fen: 5r1k/p5pp/2p5/1p2r3/6Q1/3b4/PP3qPP/4R1RK b - - 1 24
  numOfMoves: 3
  solution: "1... Rxe1 2. Qxg7+ Kxg7 3. Rxe1 Qxe1#"
- fen: 7k/2p3pp/8/R4QB1/2q2P1P/8/7K/5r2 b - - 0 36
  numOfMoves: 3
  solution: "1... Qe2+ 2. Kh3 Rf3+ 3. Kg4 Ra3#"
- fen: 6k1/Q3R1pp/1p6/5r2/1P6/8/P2r1qPP/R6K w - - 2 25
  numOfMoves: 3
  solution: "1. Rxg7+ Kh8 2. Rxh7+ Kg8 3. Qg7#"
- fen: 7k/6pp/p2N4/1p2Q1P1/1P1qRr2/P7/7P/7K b - - 2 33
  numOfMoves: 3
  solution: "1... Qd1+ 2. Kg2 Qf1+ 3. Kg3 Qf3#"
- fen: 8/3k4/pP4R1/2P2p2/1P2n1Pp/8/4rrP1/7K b - - 0 42
  numOfMoves: 3
  solution: "1... Ng3+ 2. Kh2 Rxg2+ 3. Kh3 Rh2#"
- fen: 7k/6Rp/pp2BN1P/8/P2rK3/2r5/8/8 w - - 14 45
  numOfMoves: 3
  solution: "1. Kxd4 Rc4+ 2. Bxc4 a5 3. Rxh7#"
- fen: 7k/6rp/5Q2/1B6/6PP/P5n1/8/1K6 w - - 2 38
  numOfMoves: 3
  solution: "1. Bc4 Nf5 2. Qf8+ Rg8 3. Qxg8#"
  tags: [quiet-key]
- fen: 2Q2b1r/k3pBp1/1q1r4/6Bp/2P1P3/5R2/7P/7K w - - 0 29
  numOfMoves: 3
  solution: "1. Ra3+ Qa6 2. Be3+ Rd4 3. Rxa6#"
- fen: 7k/5p1p/2Q3p1/pR6/P7/5N2/4rqPP/7K w - - 3 33
  numOfMoves: 3
  solution: "1. Qf6+ Kg8 2. Rb8+ Re8 3. Rxe8#"
- fen: 7k/4N1pp/3R1B2/p4N2/8/4R3/1Pr2PPP/6K1 b - - 0 29
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: r5k1/ppp2ppp/8/6q1/P1B5/R4PPb/1Pnr3P/1Q1R2K1 b - - 1 19
  numOfMoves: 3
  solution: "1... Qc5+ 2. Re3 Qxe3+ 3. Kh1 Bg2#"
- fen: 8/8/4k3/8/5Rp1/8/3rp3/6K1 b - - 0 54
  numOfMoves: 3
  solution: "1... e1=Q+ 2. Rf1 Qg3+ 3. Kh1 Qg2#"
  tags: [promotion]
- fen: 4r2k/5Qpp/1p2P1P1/pb1p4/8/1P1q4/P1r2R1P/R3K3 b Q - 0 30
  numOfMoves: 3
  solution: "1... Qe4+ 2. Kd1 Be2+ 3. Rxe2 Qxe2#"
- fen: 6k1/7p/3N1B2/b7/3n4/P2P4/2r2PPP/1R4K1 w - - 9 36
  numOfMoves: 3
  solution: "1. Rb8+ Rc8 2. Rxc8+ Bd8 3. Rxd8#"
- fen: 6k1/6pp/Pp6/2r5/8/3B2b1/5RP1/3R1K2 w - - 2 29
  numOfMoves: 3
  solution: "1. Bc4+ Rd5 2. Bxd5+ Kh8 3. Rf8#"
  tags: [sacrifice]
- fen: 3R4/8/4Np2/1p3P1k/6p1/6P1/2r1K3/8 w - - 22 62
  numOfMoves: 3
  solution: "1. Kd1 Rc7 2. Rh8+ Rh7 3. Rxh7#"
  tags: [quiet-key]
- fen: 1k6/1pp5/8/3N2B1/4R3/r7/3K1PPP/q7 b - - 5 34
  numOfMoves: 3
  solution: "1... Qb2+ 2. Kd1 Ra1+ 3. Bc1 Rxc1#"
- fen: r6k/1Q4pp/4p3/p2p2P1/b2P4/P2q1r1R/1Pn1N3/1K6 w - - 0 33
  numOfMoves: 3
  solution: "1. Qxa8+ Be8 2. Qxe8+ Rf8 3. Qxf8#"
- fen: 7k/p5pp/8/2p5/P5P1/1P2r3/5q1P/3R3K w - - 1 30
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Qf8 3. Rxf8#"
- fen: 7k/4B1p1/4R2p/5K2/2pr4/8/1p2B3/8 b - - 1 46
  numOfMoves: 3
  solution: "1... b1=Q+ 2. Bd3 Qxd3+ 3. Ke5 Qe4#"
  tags: [promotion]
- fen: 2k5/1pB5/p6p/5p2/QP3p2/7P/4q1P1/2R3K1 w - - 0 31
  numOfMoves: 3
  solution: "1. Be5+ Kd8 2. Rc8+ Kxc8 3. Qe8#"
- fen: 6k1/1p3ppp/p2Bn3/8/qN3Q2/2R4P/5PP1/6K1 w - - 1 30
  numOfMoves: 3
  solution: "1. Rc8+ Qe8 2. Rxe8+ Nf8 3. Rxf8#"
- fen: 4r2k/ppp3pp/5p2/5Q2/P7/1Bq3bP/6P1/R6K b - - 0 25
  numOfMoves: 3
  solution: "1... Qxa1+ 2. Bd1 Qxd1+ 3. Qf1 Qxf1#"
- fen: r3kb1r/p1Q1pppp/1p6/1b4N1/1P1pNB2/q7/5nPP/2R3K1 w kq - 0 21
  numOfMoves: 3
  solution: "1. Nd6+ exd6 2. Qxf7+ Kd8 3. Ne6#"
  tags: [sacrifice]
- fen: 1k6/1r6/Q3R3/R4pN1/6np/8/5qPP/7K w - - 1 32
  numOfMoves: 3
  solution: "1. Qd6+ Rc7 2. Re8+ Kb7 3. Qa6#"
- fen: 7k/3R3p/6p1/R7/2r1p1P1/4bP1B/4P2P/5K2 b - - 0 39
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Kg2 Rg1#"
- fen: 6k1/3rrppp/2R3b1/1p6/4P1PR/1P2bP2/8/K7 w - - 1 29
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 8/4k1p1/4b2p/5p1n/Q1pN1q2/PrP1R3/5PPP/6K1 b - - 2 34
  numOfMoves: 3
  solution: "1... Rb1+ 2. Qd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 7k/r1p1Q1pp/P4p2/1P1q4/3r4/3BRPb1/3B4/3R3K b - - 2 35
  numOfMoves: 3
  solution: "1... Qh5+ 2. Kg1 Qh2+ 3. Kf1 Qf2#"
- fen: 2kr3r/p1pn1ppp/8/N4n2/1B2N3/1Q6/PP4PP/2KR4 w - - 4 21
  numOfMoves: 3
  solution: "1. Qd5 Rde8 2. Qb7+ Kd8 3. Qa8#"
  tags: [quiet-key]
- fen: 8/pp2R1pk/7p/P2b1p1Q/1P1rnb2/2p5/2P2PPP/6K1 w - - 0 27
  numOfMoves: 3
  solution: "1. Qxf5+ Kh8 2. Qf8+ Kh7 3. Qxg7#"
- fen: 2k5/8/1Q1R4/6q1/PP6/4R1P1/2r5/7K b - - 2 42
  numOfMoves: 3
  solution: "1... Qh5+ 2. Kg1 Qh2+ 3. Kf1 Qh1#"
- fen: 7k/5Rpp/1pr5/p1b5/P1B5/1Pq5/2r1pnPP/R3Q1K1 b - - 1 32
  numOfMoves: 3
  solution: "1... Nd1+ 2. Kh1 Qxe1+ 3. Rf1 Qxf1#"
- fen: 7k/6p1/4R2p/1BQ5/2Pr3r/8/4p1K1/8 w - - 0 38
  numOfMoves: 3
  solution: "1. Re8+ Kh7 2. Qf5+ g6 3. Qf7#"
- fen: 2r4k/1p3ppp/8/2R5/r3bB1N/8/1P3PPP/6K1 b - - 3 24
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rc1 Raxc1+ 3. Bxc1 Rxc1#"
- fen: 6k1/3r2pp/4Rp2/7Q/P2b3B/1r6/5PPP/6K1 b - - 1 29
  numOfMoves: 3
  solution: "1... Rb1+ 2. Qd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 6k1/3R1npp/2p5/p3r3/1r6/2N5/P1P2PPP/1R4K1 b - - 1 23
  numOfMoves: 3
  solution: "1... Rxb1+ 2. Rd1 Rxd1+ 3. Nxd1 Re1#"
- fen: 8/8/8/3r1p2/6kP/4r3/4Q3/6K1 b - - 0 43
  numOfMoves: 3
  solution: "1... Rxe2 2. Kf1 Kf3 3. Kg1 Rd1#"
- fen: 7k/6pp/1R6/p2p1rB1/P2R4/2r2N2/P4PP1/6K1 w - - 0 27
  numOfMoves: 3
  solution: "1. Rb8+ Rc8 2. Rxc8+ Rf8 3. Rxf8#"
- fen: r2qk3/2p2nBp/1pnp4/6pB/p2NppQ1/4P3/PPP2PPP/R4K2 w q - 0 18
  numOfMoves: 3
  solution: "1. Qe6+ Qe7 2. Bxf7+ Kd8 3. Nxc6#"
- fen: r6k/3b2pp/4r3/1p4q1/1p1pP3/3B4/2P3PP/RQ3R1K w - - 0 24
  numOfMoves: 3
  solution: "1. Rxa8+ Re8 2. Rxe8+ Bxe8 3. Rf8#"
- fen: 2r4k/3R3p/2n1N1p1/p4pB1/5P2/6P1/7P/7K w - - 0 32
  numOfMoves: 3
  solution: "1. Bf6+ Kg8 2. Rg7+ Kh8 3. Rxg6#"
- fen: 3Q4/6p1/p5k1/P1p2p2/5P2/4P1PP/2q5/3R2K1 w - - 0 28
  numOfMoves: 3
  solution: "1. Qg5+ Kf7 2. Rd7+ Kf8 3. Qd8#"
- fen: 3r2k1/p1p3pp/8/7Q/2P2q2/1P6/P5K1/8 b - - 0 26
  numOfMoves: 3
  solution: "1... Rd2+ 2. Kg1 Qf2+ 3. Kh1 Qe1#"
- fen: 3N2k1/1B4pp/5n1P/1N2p3/8/1p6/r3Pb2/3K2R1 w - - 2 29
  numOfMoves: 3
  solution: "1. Rxg7+ Kf8 2. Ne6+ Ke8 3. Nd6#"
- fen: 4k3/2P4Q/8/p5pP/P2r1p1b/2N5/7K/8 w - - 1 40
  numOfMoves: 3
  solution: "1. c8=Q+ Rd8 2. Qhd7+ Kf8 3. Qcxd8#"
  tags: [promotion]
- fen: 2R1b3/6R1/4p2k/1p1pB3/p2P4/2Pr4/PP6/2K5 w - - 3 39
  numOfMoves: 3
  solution: "1. Rxe8 Rxc3+ 2. bxc3 Kh5 3. Rh8#"
- fen: 4RBkr/6p1/rp1N3p/p4P2/Pn6/1P6/2R3PP/7K w - - 3 33
  numOfMoves: 3
  solution: "1. Rc7 Ra7 2. Bxg7+ Kh7 3. Rxh8#"
  tags: [quiet-key]
- fen: 6k1/5ppp/8/1p2r3/1P4PP/3r1P2/R7/5R1K w - - 1 26
  numOfMoves: 3
  solution: "1. Ra8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 3k2r1/p3b1pp/1p3p2/3Nn3/3Q4/5P2/PP2r1PP/2R2RK1 w - - 2 20
  numOfMoves: 3
  solution: "1. Nxf6+ Bd6 2. Qxd6+ Nd7 3. Qxd7#"
- fen: 8/2p3pk/1pn5/1r1p4/p2P1PP1/2P2B2/PP2r3/1KR5 b - - 1 29
  numOfMoves: 3
  solution: "1... Rbxb2+ 2. Ka1 Rxa2+ 3. Kb1 Reb2#"
- fen: 2k5/Bppb4/3r3p/5Qp1/8/6P1/PPP2P1q/2KR4 w - - 1 21
  numOfMoves: 3
  solution: "1. Qf8+ Be8 2. Qxe8+ Rd8 3. Qxd8#"
- fen: 8/2kb1R2/4n3/7r/r5Q1/8/6PP/7K b - - 1 40
  numOfMoves: 3
  solution: "1... Ra1+ 2. Qd1 Rxd1+ 3. Rf1 Rxf1#"
- fen: 1rb3k1/p2r1ppp/2Q5/1N6/6PP/8/PPP1Nb2/2K2B1R b - - 0 16
  numOfMoves: 3
  solution: "1... Be3+ 2. Kb1 Rd1+ 3. Nc1 Rxc1#"
- fen: rq4k1/1pp1B1pp/8/p2Nbp2/b1B5/2PR4/PP3PPP/5RK1 w - - 0 21
  numOfMoves: 3
  solution: "1. Nf4+ Kh8 2. Ng6+ hxg6 3. Rh3#"
- fen: 2k5/1p6/4r3/R7/P2Q4/1P5K/6P1/4r3 w - - 5 32
  numOfMoves: 3
  solution: "1. Ra8+ Kc7 2. Qd8+ Kc6 3. Rc8#"
- fen: 8/4r1p1/6P1/6PK/pp6/4k3/1P6/8 b - - 0 53
  numOfMoves: 3
  solution: "1... Kf3 2. Kh4 Re8 3. Kh5 Rh8#"
  tags: [quiet-key]
- fen: 8/1R6/8/p1r1k3/6pP/2q2pP1/3R4/4K3 b - - 2 42
  numOfMoves: 3
  solution: "1... Qe3+ 2. Kf1 Rc1+ 3. Rd1 Rxd1#"
- fen: r3k3/1p1b1r2/pq2p2Q/3n4/2R5/8/4BPPP/4R1K1 b q - 1 26
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kh1 Qxe1+ 3. Bf1 Qxf1#"
- fen: r4rk1/p3q1pp/2p5/1p4nQ/8/1P6/P1PP1P1P/R1B3K1 b - - 0 20
  numOfMoves: 3
  solution: "1... Qe1+ 2. Kg2 Qxf2+ 3. Kh1 Qf1#"
- fen: r1bqr1k1/1p1n1ppp/8/p1pPP1NQ/2N1P3/8/PP4PP/R4K1R w - - 2 16
  numOfMoves: 3
  solution: "1. Qxh7+ Kf8 2. Qh8+ Ke7 3. d6#"
- fen: r1b2b1k/pp5p/8/8/1p4n1/3B4/P1PB2Pq/R2Q1K2 b - - 1 19
  numOfMoves: 3
  solution: "1... Qh1+ 2. Ke2 Qxg2+ 3. Ke1 Qf2#"
- fen: r3r1k1/p3Rppp/1pp5/8/8/2BB1b2/PPP5/2K3R1 w - - 4 21
  numOfMoves: 3
  solution: "1. Rxg7+ Kh8 2. Rgxf7+ Kg8 3. Bxh7#"
- fen: 4Qbk1/1p4pp/8/p5B1/P7/qP6/2P3PP/5RK1 w - - 4 27
  numOfMoves: 3
  solution: "1. Qf7+ Kh8 2. Qxf8+ Qxf8 3. Rxf8#"
- fen: 8/4k3/2R2r2/3K2Q1/6P1/7r/8/8 w - - 1 53
  numOfMoves: 3
  solution: "1. Qxf6+ Ke8 2. Rc8+ Kd7 3. Qe6#"
- fen: 8/4kp2/4r3/p7/1p1Q1P2/q5P1/7P/1K6 b - - 0 35
  numOfMoves: 3
  solution: "1... Qb3+ 2. Ka1 Re1+ 3. Qd1 Rxd1#"
- fen: 7k/R5pp/5pn1/Pr6/1P2P3/4R3/8/6K1 w - - 0 36
  numOfMoves: 3
  solution: "1. Ra8+ Rb8 2. Rxb8+ Nf8 3. Rxf8#"
- fen: 7k/7p/3R1RpB/p5P1/2b4r/P7/5P2/6K1 w - - 2 31
  numOfMoves: 3
  solution: "1. Rd8+ Bg8 2. Rxg8+ Kxg8 3. Rf8#"
- fen: 2Q5/k1N5/8/p4p1P/3R4/1q6/4K3/4b1r1 b - - 4 45
  numOfMoves: 3
  solution: "1... Rg2+ 2. Kxe1 Qe3+ 3. Kd1 Qg1#"
- fen: 7k/5Qpp/2pq4/p2p1PB1/3b2PP/P7/2K5/5r2 b - - 0 33
  numOfMoves: 3
  solution: "1... Qc5+ 2. Kd2 Qc3+ 3. Ke2 Re1#"
- fen: 8/3QN1kp/p4pp1/8/P5PP/3b1pK1/8/3r4 w - - 0 38
  numOfMoves: 3
  solution: "1. Nf5+ Kf8 2. Qe7+ Kg8 3. Qg7#"
- fen: 3Rn1k1/2p2ppp/1p6/3N4/1q4b1/8/2P3PP/7K w - - 0 27
  numOfMoves: 3
  solution: "1. Rxe8+ Qf8 2. Ne7+ Kh8 3. Rxf8#"
- fen: 3Bk2r/4p3/4N1p1/2PR2P1/P4P2/1Pb5/4K3/7q b k - 1 33
  numOfMoves: 3
  solution: "1... Qe4+ 2. Kf2 Rh2+ 3. Kf1 Qe1#"
- fen: N5k1/1p3ppp/p2Q4/6q1/2P5/7B/P3r1PP/R6K w - - 1 23
  numOfMoves: 3
  solution: "1. Qb8+ Qd8 2. Qxd8+ Re8 3. Qxe8#"
- fen: k3r3/ppB4p/5p2/2P3pr/1PBnP1q1/8/P4PP1/R2R2K1 b - - 2 22
  numOfMoves: 3
  solution: "1... Nf3+ 2. Kf1 Rh1+ 3. Ke2 Qxe4#"
- fen: 7k/6pp/3r4/8/2p2PR1/8/R4PKP/4r3 w - - 0 38
  numOfMoves: 3
  solution: "1. Ra8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 7k/5ppp/1r2p3/1b5P/2p1P3/5B2/3B1P2/R5K1 w - - 1 31
  numOfMoves: 3
  solution: "1. Ra8+ Rb8 2. Rxb8+ Be8 3. Rxe8#"
- fen: 6k1/5p2/3P4/2Q3p1/PPR1rqP1/8/6KP/8 b - - 0 40
  numOfMoves: 3
  solution: "1... Re2+ 2. Kg1 Qxh2+ 3. Kf1 Qg2#"
- fen: 2r4k/6pp/1B3p2/4p3/1br5/1R1Q1NPq/5P1P/6K1 b - - 2 27
  numOfMoves: 3
  solution: "1... Rc1+ 2. Qd1 Rxd1+ 3. Ne1 Rxe1#"
- fen: 8/3R2k1/3r2p1/6N1/8/6P1/1p2q2P/6K1 b - - 0 51
  numOfMoves: 3
  solution: "1... Rxd7 2. Nf3 b1=Q+ 3. Ne1 Qbxe1#"
- fen: r2qkb1r/4ppp1/6n1/pbN3Bp/3p2Q1/PB6/1PP2PPP/R3R1K1 w kq - 0 19
  numOfMoves: 3
  solution: "1. Bxf7+ Kxf7 2. Qe6+ Ke8 3. Qxg6#"
  tags: [sacrifice]
- fen: r1k4r/pp4pp/3QR2n/2p3B1/8/8/Pq4PP/R6K w - - 0 19
  numOfMoves: 3
  solution: "1. Qxc5+ Kb8 2. Bf4+ Qe5 3. Bxe5#"
- fen: 6k1/2RNr1pp/5p2/pp1K1B2/8/8/PP4PP/8 w - - 1 32
  numOfMoves: 3
  solution: "1. Rc8+ Re8 2. Be6+ Kh8 3. Rxe8#"
- fen: 2r3Q1/2qk4/R4P2/1p2b3/7P/8/1P6/K7 w - - 5 40
  numOfMoves: 3
  solution: "1. Qf7+ Kd8 2. Qf8+ Kd7 3. Qe7#"
- fen: rq4kr/pp1bQ2p/4n1p1/3Ppp2/PBB5/8/1P3PPP/R1R3K1 w - - 2 18
  numOfMoves: 3
  solution: "1. dxe6 Qe8 2. exd7+ Qf7 3. Qxf7#"
- fen: 4r1k1/6p1/6Q1/5p1p/8/P7/1Pq5/K7 b - - 1 34
  numOfMoves: 3
  solution: "1... Re1+ 2. Ka2 Qc4+ 3. b3 Qc2#"
- fen: 7k/1pr3pp/p7/5Q1P/1q2P3/8/6P1/3K1B1R b - - 0 28
  numOfMoves: 3
  solution: "1... Qb3+ 2. Kd2 Rc2+ 3. Kd1 Qb1#"
- fen: 7k/5Rpp/pr6/4B1P1/Pb2P3/3r4/1P2b1PP/2R3K1 w - - 1 25
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Bf8 3. Rfxf8#"
- fen: 7k/r5pp/P3R3/3Q1p2/5q2/P2B1P2/1P4PP/7K b - - 0 27
  numOfMoves: 3
  solution: "1... Qc1+ 2. Re1 Qxe1+ 3. Bf1 Qxf1#"
- fen: Q7/3R4/6k1/1r2bnp1/1r4pp/8/6P1/6K1 b - - 0 55
  numOfMoves: 3
  solution: "1... Rb1+ 2. Kf2 R5b2+ 3. Rd2 Rxd2#"
- fen: 5r1k/p1p3pp/1pN5/5B2/P1P1P3/4q3/1B1r2RP/5R1K w - - 1 25
  numOfMoves: 3
  solution: "1. Bxg7+ Kg8 2. Be6+ Rf7 3. Ne7#"
- fen: 8/8/8/8/3K3b/3Q4/8/2k5 w - - 25 67
  numOfMoves: 3
  solution: "1. Kc3 Bf6+ 2. Kb3 Be7 3. Qc2#"
  tags: [quiet-key]
- fen: r2r2k1/ppp2ppp/2n5/4pN2/P1b5/2P1RQ2/1q3PPP/R5K1 b - - 1 15
  numOfMoves: 3
  solution: "1... Qxa1+ 2. Qd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 7k/7p/3R2p1/p7/6b1/2R5/6PP/7K w - - 0 42
  numOfMoves: 3
  solution: "1. Rc7 Be6 2. Rxe6 Kg8 3. Re8#"
  tags: [quiet-key]
- fen: 3Q4/8/8/2P2ppp/P4kb1/4r3/6PP/4rBK1 w - - 0 38
  numOfMoves: 3
  solution: "1. Qd4+ Re4 2. g3+ Kf3 3. Qf2#"
- fen: 7k/6pp/8/pp3r2/1n1b4/1P2q3/6KR/2RQ4 w - - 2 34
  numOfMoves: 3
  solution: "1. Rc8+ Qe8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: 6k1/2R5/2R1N3/4rp2/1P4pp/P6P/3r2P1/7K w - - 0 44
  numOfMoves: 3
  solution: "1. Rg7+ Kh8 2. Rc8+ Rd8 3. Rxd8#"
- fen: 3r2k1/1p3ppp/3q4/Q1p2b2/2r5/P7/1P2R1PP/4R2K w - - 0 28
  numOfMoves: 3
  solution: "1. Qxd8+ Qxd8 2. Re8+ Qxe8 3. Rxe8#"
  tags: [sacrifice]
- fen: 8/2p3k1/6p1/P5Np/2P1Q1bP/6K1/6P1/3r4 w - - 3 38
  numOfMoves: 3
  solution: "1. Qe7+ Kg8 2. Qf7+ Kh8 3. Qh7#"
- fen: 6k1/pp4pp/4N3/3RB3/1PQ5/r4rP1/5q2/2K5 w - - 2 31
  numOfMoves: 3
  solution: "1. Rd8+ Kf7 2. Nf8+ Ke7 3. Qc7#"
- fen: 3R4/pk6/p1p2R2/8/PP6/2P5/4r2r/6K1 w - - 0 36
  numOfMoves: 3
  solution: "1. Rf7+ Re7 2. Rxe7+ Kb6 3. Rb8#"
- fen: 8/4R3/3K4/2Q5/q7/3k4/8/8 w - - 7 75
  numOfMoves: 3
  solution: "1. Re3+ Kd2 2. Qc3+ Kd1 3. Re1#"
- fen: 1r5k/4R1pp/2q5/4R3/Q2P4/PP3b2/5P1P/6K1 w - - 1 29
  numOfMoves: 3
  solution: "1. Re8+ Rxe8 2. Rxe8+ Qxe8 3. Qxe8#"
- fen: 5Rrk/r2b3p/p6B/1ppN3N/8/1B6/PbP3PP/R5K1 w - - 0 25
  numOfMoves: 3
  solution: "1. Rxg8+ Kxg8 2. Ndf6+ Kh8 3. Bg7#"
- fen: 4Q3/2p3k1/4R3/R7/8/6q1/6Pr/6K1 w - - 4 30
  numOfMoves: 3
  solution: "1. Re7+ Kh6 2. Qf8+ Kg6 3. Qg7#"
- fen: 7k/2R1bB1p/p4p1B/1r6/1q1pbP1Q/8/P5PP/7K b - - 4 32
  numOfMoves: 3
  solution: "1... Qb1+ 2. Rc1 Qxc1+ 3. Qe1 Qxe1#"
- fen: 6k1/8/4R3/1p2K2p/1P3P1P/8/8/8 w - - 7 42
  numOfMoves: 3
  solution: "1. Kf6 Kf8 2. Kg6 Kg8 3. Re8#"
  tags: [quiet-key, zugzwang]
- fen: 2k5/4B3/4RR2/2q4P/8/8/8/6K1 w - - 0 42
  numOfMoves: 3
  solution: "1. Bxc5 Kc7 2. Re7+ Kc8 3. Rf8#"
- fen: 8/pp4Rp/4k3/8/b2n4/5q2/PP4RP/7K b - - 0 29
  numOfMoves: 3
  solution: "1... Qf1+ 2. Rg1 Bc6+ 3. Rg2 Bxg2#"
- fen: k4r2/ppQ4p/4q3/1B2Pnp1/8/4bN1b/7P/1R1R3K w - - 0 29
  numOfMoves: 3
  solution: "1. Rd8+ Rxd8 2. Qxd8+ Qc8 3. Qxc8#"
- fen: 7k/2p3pp/2N5/1pnr1P1P/8/R7/1Pb1r3/2K2R2 w - - 0 27
  numOfMoves: 3
  solution: "1. Ra8+ Rd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 3Q4/2p5/1k6/1p6/p7/2P2B2/qP6/2K5 w - - 2 38
  numOfMoves: 3
  solution: "1. Qb8+ Ka6 2. Qb7+ Ka5 3. Qa7#"
- fen: r1b3k1/ppnn2pp/8/2p1p3/P1P1N3/7q/1P2BQ1P/R1B2R1K w - - 1 17
  numOfMoves: 3
  solution: "1. Qf7+ Kh8 2. Qf8+ Nxf8 3. Rxf8#"
- fen: Qqk5/3r4/1p4pp/4r3/R7/5N2/5PPP/7K b - - 1 32
  numOfMoves: 3
  solution: "1... Rd1+ 2. Ng1 Rxg1+ 3. Kxg1 Re1#"
- fen: 3Q4/5k2/2p5/8/5K2/q5p1/8/1R6 w - - 0 52
  numOfMoves: 3
  solution: "1. Rb7+ Ke6 2. Qd7+ Kf6 3. Qf5#"
- fen: 6k1/1p3ppp/5q2/8/rpPR1N2/8/4rPPP/3R2K1 w - - 2 23
  numOfMoves: 3
  solution: "1. Rd8+ Qxd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 7k/6pp/2b1pq2/2Bpnp2/1Q6/1P3P2/2B3PP/3R3K w - - 2 33
  numOfMoves: 3
  solution: "1. Qb8+ Be8 2. Qxe8+ Qf8 3. Qxf8#"
- fen: 3B4/kP1b4/3N4/8/5K2/7p/7P/8 w - - 9 55
  numOfMoves: 3
  solution: "1. Bc7 Ka6 2. b8=Q Bc8 3. Qb6#"
  tags: [quiet-key]
- fen: 7k/1Qr2Rpp/4p3/P1q5/3p4/3n4/6RP/6K1 w - - 0 30
  numOfMoves: 3
  solution: "1. Rxc7 Qxc7 2. Qa8+ Qc8 3. Qxc8#"
- fen: 7k/8/1P1R4/p7/3K4/1P6/8/8 w - - 1 51
  numOfMoves: 3
  solution: "1. Rd7 Kg8 2. b7 Kf8 3. b8=Q#"
  tags: [quiet-key]
- fen: 5k2/2N3p1/1pn5/1Rb2P1p/5B2/8/r5PP/7K b - - 1 27
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rb1 Rxb1+ 3. Bc1 Rxc1#"
- fen: 5rk1/1p5p/1Q6/p1p2RB1/3q4/1P6/P1P3PP/7K w - - 1 24
  numOfMoves: 3
  solution: "1. Qe6+ Kg7 2. Bh6+ Kh8 3. Rxf8#"
- fen: 4kb1N/Q1B1p1p1/8/5p1p/7q/P2n4/6PP/1R5K w - - 0 30
  numOfMoves: 3
  solution: "1. Rb8+ Kd7 2. Rd8+ Ke6 3. Qa6#"
- fen: 8/6R1/5k2/7Q/2p5/6KP/5r2/5q2 b - - 1 56
  numOfMoves: 3
  solution: "1... Rg2+ 2. Kh4 Qf2+ 3. Rg3 Qxg3#"
- fen: 4Q3/7k/P7/3NB3/4n1pp/5bP1/7r/5K2 w - - 1 51
  numOfMoves: 3
  solution: "1. Qf7+ Kh6 2. Qg7+ Kh5 3. Nf4#"
- fen: 6k1/5p1p/7b/P7/P5b1/r7/4P1P1/3K1B2 b - - 0 31
  numOfMoves: 3
  solution: "1... Rc3 2. Ke1 Be3 3. Kd1 Rc1#"
  tags: [quiet-key]
- fen: 7R/4k3/8/8/2p5/5r2/6p1/4K3 b - - 1 46
  numOfMoves: 3
  solution: "1... g1=Q+ 2. Ke2 Qg2+ 3. Ke1 Rf1#"
  tags: [promotion]
- fen: 4k3/p5p1/3B4/3R4/4p1nP/6P1/p2K4/1q6 b - - 1 36
  numOfMoves: 3
  solution: "1... Qb2+ 2. Ke1 a1=Q+ 3. Rd1 Qf2#"
- fen: 4Q3/1P6/3k3p/7P/5n2/8/3K2p1/8 w - - 0 47
  numOfMoves: 3
  solution: "1. b8=Q+ Kd5 2. Qbb5+ Kd6 3. Qbe5#"
  tags: [promotion]
- fen: 6k1/R4ppp/5b2/2Pp1N2/5PK1/8/4r2q/8 w - - 1 29
  numOfMoves: 3
  solution: "1. Ra8+ Bd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 8/8/P5R1/4KP2/2p4k/1p6/1P6/8 w - - 1 49
  numOfMoves: 3
  solution: "1. a7 Kh5 2. a8=Q Kh4 3. Qh1#"
  tags: [quiet-key]
- fen: 5k2/2r5/8/3R4/8/7p/6r1/4K3 b - - 1 49
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 h2 3. Rxc1 h1=Q#"
- fen: 7k/6Np/2R5/p2p4/3B1rnP/K1P4B/4q3/R2b4 w - - 0 34
  numOfMoves: 3
  solution: "1. Rc8+ Qe8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: R1r3k1/7p/6p1/1Q6/4P1b1/2N5/RPq3PP/7K b - - 1 28
  numOfMoves: 3
  solution: "1... Qc1+ 2. Nd1 Qxd1+ 3. Qf1 Qxf1#"
- fen: 7k/1pr1r1pp/8/5p2/2nN1q2/5P2/R5PP/3R3K w - - 2 29
  numOfMoves: 3
  solution: "1. Ra8+ Rc8 2. Rxc8+ Re8 3. Rxe8#"
- fen: Q7/7k/6p1/3R4/2p2p2/4bP1P/1r2r1P1/7K w - - 1 39
  numOfMoves: 3
  solution: "1. Rd7+ Kh6 2. Qh8+ Kg5 3. Rd5#"
- fen: 7k/p3Nbqp/7p/1R6/5Q2/8/5bPP/7K b - - 0 30
  numOfMoves: 3
  solution: "1... Qa1+ 2. Rb1 Qxb1+ 3. Qc1 Qxc1#"
- fen: r1k5/3p4/1R6/pBp1Qb2/P4pq1/8/4R3/5K2 w - - 3 40
  numOfMoves: 3
  solution: "1. Ba6+ Kd8 2. Rb8+ Rxb8 3. Qxb8#"
- fen: 8/1kr5/1p6/5nr1/4R2p/3R4/5PPP/7K b - - 5 29
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 5k2/R5p1/2r5/3p1p1p/5P1q/4P3/3B2PP/1R5K w - - 3 34
  numOfMoves: 3
  solution: "1. Rb8+ Rc8 2. Rxc8+ Qd8 3. Rxd8#"
- fen: 8/5p2/8/r3k2B/8/1pp5/bP1R4/K1b5 b - - 5 44
  numOfMoves: 3
  solution: "1... Bxd2 2. Bxf7 Bb1+ 3. Kxb1 c2#"
- fen: 8/1p2k3/8/2P4p/7p/r4p1P/5P2/4K3 b - - 5 47
  numOfMoves: 3
  solution: "1... Rd3 2. c6 bxc6 3. Kf1 Rd1#"
  tags: [quiet-key, zugzwang]
- fen: 7k/r1rBB1pp/1p6/p1pQ1p2/P1P3q1/8/1P6/K2RR3 w - - 1 27
  numOfMoves: 3
  solution: "1. Qg8+ Kxg8 2. Be6+ Kh8 3. Rd8#"
  tags: [sacrifice]
- fen: 5Q2/7k/7p/1P4p1/2RP4/4q3/6Pb/5K2 w - - 2 42
  numOfMoves: 3
  solution: "1. Qf7+ Kh8 2. Rc8+ Qe8 3. Rxe8#"
- fen: 3r3k/1pp2rpp/p7/4q3/3R4/3Q4/PPP3PP/3R2K1 w - - 0 27
  numOfMoves: 3
  solution: "1. Rxd8+ Qe8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: 8/8/P7/8/3k2rP/6P1/5bP1/7K b - - 0 48
  numOfMoves: 3
  solution: "1... Bxg3 2. Kg1 Re4 3. Kf1 Re1#"
- fen: 7k/3r2p1/7p/PNR4P/1Q3p2/4q3/8/5K2 b - - 0 43
  numOfMoves: 3
  solution: "1... Rd1+ 2. Qe1 Rxe1+ 3. Kg2 Qg3#"
- fen: 8/3k4/P7/1R2R3/5Pp1/3r2P1/2r1p2P/6K1 b - - 1 41
  numOfMoves: 3
  solution: "1... Rd1+ 2. Kg2 e1=Q+ 3. Re2 Qf1#"
- fen: 7r/3k4/8/8/b7/1p1N4/1P6/1K6 b - - 11 61
  numOfMoves: 3
  solution: "1... Rh1+ 2. Nc1 Kd8 3. Ka1 Rxc1#"
- fen: 7k/5Bp1/4P3/p5B1/8/2n3P1/8/4K3 w - - 6 45
  numOfMoves: 3
  solution: "1. e7 Kh7 2. e8=Q Nb5 3. Qg8#"
  tags: [quiet-key]
- fen: 8/6k1/4Qp1p/p5p1/6P1/5R2/4K2P/1r1r4 w - - 0 35
  numOfMoves: 3
  solution: "1. Qxf6+ Kg8 2. Qg6+ Kh8 3. Rf8#"
- fen: 4k3/5p2/r1pr4/5B2/1bP5/1PB3R1/4q3/1K5R b - - 5 39
  numOfMoves: 3
  solution: "1... Qa2+ 2. Kc1 Ba3+ 3. Bb2 Qxb2#"
- fen: 6kr/5p1p/p1Q5/Bp6/1P3R2/8/q5PP/7K w - - 0 29
  numOfMoves: 3
  solution: "1. Rg4+ Kf8 2. Qd6+ Ke8 3. Qd8#"
- fen: 4k3/q1b5/5R2/1pP3Q1/1Pn1b3/8/P5PP/R5K1 w - - 0 29
  numOfMoves: 3
  solution: "1. Qg8+ Ke7 2. Re6+ Kd7 3. Qe8#"
- fen: k7/8/2R1N2r/1p6/1P2p3/3bP1BP/6K1/8 w - - 2 39
  numOfMoves: 3
  solution: "1. Ra6+ Kb7 2. Nc5+ Kc8 3. Ra8#"
- fen: 7k/3Nr1pp/2r5/3p2P1/8/8/R5PP/5b1K w - - 0 50
  numOfMoves: 3
  solution: "1. Ra8+ Rc8 2. Rxc8+ Re8 3. Rxe8#"
- fen: r3r2k/pppb2pp/3b4/Q7/2P3q1/4P3/PP1PB2P/R1B4K b - - 0 20
  numOfMoves: 3
  solution: "1... Qxe2 2. Kg1 Bh3 3. Qxa7 Qe1#"
- fen: 3k3r/1p5p/p5p1/3pp3/P3n1B1/5R2/3r2PP/6QK w - - 2 27
  numOfMoves: 3
  solution: "1. Qb6+ Ke8 2. Qe6+ Kd8 3. Qd7#"
- fen: 8/1R4P1/4k3/8/4K1b1/8/8/8 w - - 1 80
  numOfMoves: 3
  solution: "1. g8=Q+ Kf6 2. Rf7+ Ke6 3. Qg6#"
  tags: [promotion]
- fen: 6k1/1p3p1p/2rQ2p1/7P/5PP1/1p6/1K6/2r5 w - - 4 33
  numOfMoves: 3
  solution: "1. Qd8+ Kg7 2. h6+ Kxh6 3. Qf8#"
- fen: 2r1B2k/4R3/5K2/4R3/5P2/8/2r5/8 w - - 4 60
  numOfMoves: 3
  solution: "1. Rh5+ Kg8 2. Rg7+ Kf8 3. Rh8#"
- fen: 4B1k1/P7/5B1p/b7/4K3/8/8/8 w - - 1 74
  numOfMoves: 3
  solution: "1. Bg6 Kf8 2. a8=Q+ Bd8 3. Qxd8#"
  tags: [quiet-key]
- fen: 5Q2/8/4k3/4N3/5P2/2K5/q7/8 w - - 14 66
  numOfMoves: 3
  solution: "1. Qf7+ Kd6 2. Qd7+ Kc5 3. Qc6#"
- fen: 1k3r2/7p/3b4/Q1p1p3/1p6/6qP/4K3/7R b - - 5 39
  numOfMoves: 3
  solution: "1... Rf2+ 2. Ke1 Qe3+ 3. Kd1 Qd2#"
- fen: 1r5k/3Q2pp/5b2/8/8/1q3B1P/7P/6RK b - - 1 34
  numOfMoves: 3
  solution: "1... Qxf3+ 2. Rg2 Rb1+ 3. Qd1 Rxd1#"
- fen: 7k/6pp/2p1rp2/p6P/2p3PQ/q3PN2/1n3P1R/1K6 b - - 0 30
  numOfMoves: 3
  solution: "1... Nd3 2. Qxf6 Qc1+ 3. Ka2 Nb4#"
  tags: [quiet-key]
- fen: 1B3rk1/4Q1b1/6P1/7p/8/8/6PP/6K1 b - - 0 30
  numOfMoves: 3
  solution: "1... Bd4+ 2. Qe3 Bxe3+ 3. Kh1 Rf1#"
- fen: 7k/p3B1pp/2r5/5r1b/3R4/P7/P4PPP/4R1K1 w - - 10 28
  numOfMoves: 3
  solution: "1. Rd8+ Be8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: r1b4r/pp2b1kp/1q6/3p1p1Q/P1P5/8/1P1N1nPP/R1B2RK1 b - - 1 16
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: 6k1/1p4pp/8/R5B1/3n1Q2/8/4q1PP/6K1 b - - 4 26
  numOfMoves: 3
  solution: "1... Qe1+ 2. Qf1 Ne2+ 3. Kh1 Qxf1#"
- fen: 3r3k/2p4p/1p3pp1/p1n2Q2/2q5/P7/1P3R1P/7K w - - 0 30
  numOfMoves: 3
  solution: "1. Qxf6+ Kg8 2. Qxd8+ Kg7 3. Qf8#"
- fen: 6k1/5ppp/1B1Q4/3P4/r6q/8/2r1bPPP/RR4K1 w - - 0 22
  numOfMoves: 3
  solution: "1. Qb8+ Rc8 2. Qxc8+ Qd8 3. Qxd8#"
- fen: 2k2r2/pp6/8/B1p4p/2B1b1p1/P3r1Q1/1P6/R5K1 b - - 0 28
  numOfMoves: 3
  solution: "1... Rxg3+ 2. Kh2 Rh3+ 3. Kg1 Rh1#"
- fen: 2k5/pp5p/2p1p3/2P1B3/2r2P2/6Nq/1P5P/R5K1 b - - 2 29
  numOfMoves: 3
  solution: "1... Rc2 2. Ne2 Rxe2 3. Rxa7 Qg2#"
  tags: [quiet-key]
- fen: 8/4Q1P1/7P/p2k4/8/8/4K3/1q6 w - - 0 59
  numOfMoves: 3
  solution: "1. g8=Q+ Kc6 2. Qc4+ Kb6 3. Qec7#"
  tags: [promotion]
- fen: 4rk1r/pNQ1R2p/6p1/1q3p2/8/7N/2P2PPP/R5K1 w - - 1 24
  numOfMoves: 3
  solution: "1. Rf7+ Kg8 2. Rg7+ Kf8 3. Qf7#"
- fen: 7k/3R3p/8/2q2r2/p4N2/6K1/6PP/8 b - - 1 37
  numOfMoves: 3
  solution: "1... Qe3+ 2. Kg4 Qxf4+ 3. Kh3 Rh5#"
- fen: 8/5k2/3R2p1/4Q3/1P1p2q1/8/5K2/8 w - - 1 32
  numOfMoves: 3
  solution: "1. Qf6+ Kg8 2. Rd8+ Kh7 3. Qh8#"
- fen: 3r3k/p2R1Q1p/1qp4p/8/2P1N3/2b5/P5R1/K7 w - - 0 31
  numOfMoves: 3
  solution: "1. Nxc3 Qb2+ 2. Rxb2 Rxd7 3. Qf8#"
- fen: k7/p1Q3pp/8/8/5K2/1P2R2P/3r2q1/8 b - - 3 30
  numOfMoves: 3
  solution: "1... Rd4+ 2. Kf5 Qg6+ 3. Ke5 Qf6#"
- fen: 6k1/r6p/rp3Q2/8/8/3q1PN1/6PP/6K1 b - - 0 31
  numOfMoves: 3
  solution: "1... Qe3+ 2. Kf1 Ra1+ 3. Qxa1 Rxa1#"
- fen: 4r3/7k/5Q2/7p/1R4pP/5PP1/6K1/q7 w - - 0 44
  numOfMoves: 3
  solution: "1. Rb7+ Kg8 2. Rg7+ Kh8 3. Qh6#"
- fen: 2k5/4Q3/8/p5p1/3rR3/8/5qPP/1R5K w - - 0 27
  numOfMoves: 3
  solution: "1. Qc5+ Kd8 2. Rb8+ Kd7 3. Re7#"
- fen: 3k1r2/3npR2/6pp/8/PQ5P/8/2q1N3/R3K3 w Q - 1 28
  numOfMoves: 3
  solution: "1. Qxe7+ Kc8 2. Qxd7+ Kb8 3. Qb7#"
- fen: 6k1/p1p2ppp/b7/6BB/q1p1R1NP/6P1/1rP5/3K4 b - - 0 24
  numOfMoves: 3
  solution: "1... Qxc2+ 2. Ke1 Rb1+ 3. Bc1 Rxc1#"
- fen: 3k4/8/2B2P1p/2K4P/8/8/8/8 w - - 9 51
  numOfMoves: 3
  solution: "1. Kb6 Kc8 2. f7 Kb8 3. f8=Q#"
  tags: [quiet-key, zugzwang]
- fen: 5rk1/6pp/QP6/3p2b1/3n1NN1/2rB4/q5PP/3K1R2 b - - 0 28
  numOfMoves: 3
  solution: "1... Rc1+ 2. Kxc1 Nb3+ 3. Kd1 Qd2#"
  tags: [sacrifice]
- fen: rq2k2r/2p1n1b1/1p5p/p1P1Npp1/P7/4B3/1P2QPPP/R2R3K w kq - 1 18
  numOfMoves: 3
  solution: "1. Qh5+ Ng6 2. Qxg6+ Ke7 3. Qf7#"
- fen: 5R2/6pk/4qn2/3r3p/8/8/K7/5Q2 b - - 0 39
  numOfMoves: 3
  solution: "1... Rb5+ 2. Qc4 Qxc4+ 3. Ka3 Qb3#"
- fen: 8/3k4/7p/2p5/2P1RKP1/4R3/3q4/1r6 b - - 10 51
  numOfMoves: 3
  solution: "1... Rf1+ 2. Kg3 Qf2+ 3. Kh3 Rh1#"
- fen: 7k/1Q3ppp/2p2q2/2b1nbR1/2p2B2/2N5/1P1KP1BP/r7 b - - 2 25
  numOfMoves: 3
  solution: "1... Nf3+ 2. exf3 Qd4+ 3. Ke2 Qf2#"
  tags: [sacrifice]
- fen: 7k/5ppp/8/R4QB1/8/2r2N2/4q1PP/6K1 w - - 3 25
  numOfMoves: 3
  solution: "1. Ra8+ Rc8 2. Rxc8+ Qe8 3. Rxe8#"
- fen: 2r4k/6pp/1p6/3BNp2/P4qP1/7P/1B6/7K b - - 0 37
  numOfMoves: 3
  solution: "1... Qf1+ 2. Kh2 Rc2+ 3. Kg3 Qf2#"
- fen: 1rk5/2p1Q3/1p6/4P3/pPN5/3n2K1/P4P1P/8 w - - 0 30
  numOfMoves: 3
  solution: "1. Nd6+ cxd6 2. exd6 Nxf2 3. Qc7#"
  tags: [sacrifice]
- fen: 1r3rk1/4bp1p/pp6/8/Pp2RPN1/1Q6/3q2PP/2R4K b - - 0 22
  numOfMoves: 3
  solution: "1... Qxc1+ 2. Qd1 Qxd1+ 3. Re1 Qxe1#"
- fen: 1k6/2p5/R4p2/pB2p2p/P6P/2b2P2/3N4/4K3 w - - 0 27
  numOfMoves: 3
  solution: "1. Bc6 Bxd2+ 2. Kxd2 Kc8 3. Ra8#"
  tags: [quiet-key]
- fen: 7k/4R3/8/6R1/5p1p/8/2rr1n1P/6K1 b - - 1 40
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kf1 Rc1+ 3. Re1 Rf2#"
- fen: 3Q4/5k2/3R4/3K4/1p2P3/1P3q2/8/8 w - - 3 48
  numOfMoves: 3
  solution: "1. Rd7+ Kg6 2. Qg8+ Kf6 3. Qg7#"
- fen: 5r1k/1p4pp/3R4/r1p1N3/4P2q/P7/2P2PPP/2Q3K1 b - - 2 25
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kh1 Qf1+ 3. Qxf1 Rxf1#"
- fen: r1b4k/pp1p2pp/8/2nB2NQ/2Pq4/8/P5PP/5RK1 w - - 9 27
  numOfMoves: 3
  solution: "1. Kh1 Qg1+ 2. Kxg1 Rb8 3. Qxh7#"
  tags: [quiet-key]
- fen: 7k/R2r2pp/2Q1Rp2/3q4/3r4/8/5PPP/6K1 w - - 1 26
  numOfMoves: 3
  solution: "1. Ra8+ Rd8 2. Qe8+ Rxe8 3. Raxe8#"
- fen: r3r1k1/ppp1b1pp/1q3n2/5bN1/Q1P5/P7/1P1NBnPP/R1B2RK1 b - - 1 17
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: r6k/p3Nppp/1p4b1/3RR3/P7/2r2P2/5bPP/7K b - - 1 34
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 7k/5Bpp/3BQn1q/R7/2P1b3/8/6PP/1r4RK b - - 4 39
  numOfMoves: 3
  solution: "1... Rxg1+ 2. Kxg1 Qe3+ 3. Kf1 Bd3#"
- fen: 4kb1r/2B1ppp1/r1b5/2R3N1/1p3P1p/1R6/6PP/7K b k - 5 31
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rb1 Rxb1+ 3. Rc1 Rxc1#"
- fen: 6kr/4Q3/1prB3p/pR4p1/8/P2R2P1/5q2/7K b - - 1 33
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Qe1 Rxe1#"
- fen: 5k1r/p5pB/1n1R4/7Q/8/q7/5PPP/3R2K1 w - - 0 29
  numOfMoves: 3
  solution: "1. Qf5+ Ke8 2. Re1+ Qe3 3. Rxe3#"
- fen: 7k/1p4p1/2p4p/1p1rR1P1/6QK/7P/5r2/8 w - - 2 40
  numOfMoves: 3
  solution: "1. Re8+ Rf8 2. Rxf8+ Kh7 3. g6#"
- fen: 8/8/8/1Qnk2PP/5p2/8/5q2/7K b - - 2 51
  numOfMoves: 3
  solution: "1... f3 2. Qxc5+ Kxc5 3. g6 Qg2#"
  tags: [quiet-key]
- fen: 1Q6/6k1/3R2b1/p6p/7P/2p3r1/6r1/7K b - - 2 47
  numOfMoves: 3
  solution: "1... Rg1+ 2. Kh2 R3g2+ 3. Kh3 Bf5#"
- fen: 7k/1pR2Qpp/p7/8/7P/8/PP6/2K2q2 w - - 1 31
  numOfMoves: 3
  solution: "1. Qxf1 h6 2. Qf8+ Kh7 3. Qxg7#"
- fen: 2q4k/1r3p1p/5N2/p2PQ2B/5P2/2P5/Pr5P/K4R2 b - - 1 30
  numOfMoves: 3
  solution: "1... Rxa2+ 2. Kxa2 Qc4+ 3. Ka3 Qb3#"
  tags: [sacrifice]
- fen: 1k2r3/7R/2pr2p1/3q2B1/8/5P2/2P1R1PP/2Q4K b - - 0 30
  numOfMoves: 3
  solution: "1... Qd1+ 2. Qxd1 Rxd1+ 3. Re1 Rdxe1#"
- fen: 5rk1/2QR2pp/8/p4p2/1bP1r3/1q2P3/5PPP/5RK1 w - - 0 21
  numOfMoves: 3
  solution: "1. Rxg7+ Kh8 2. Rxh7+ Kg8 3. Qg7#"
- fen: 5rk1/3Q1Rpp/4p3/1P1pP3/1q6/8/1r5P/2R4K b - - 0 28
  numOfMoves: 3
  solution: "1... Qe4+ 2. Rf3 Qxf3+ 3. Kg1 Qg2#"
- fen: 8/1k1B2pr/7p/8/5q2/8/1B4PP/1R2Q2K w - - 1 32
  numOfMoves: 3
  solution: "1. Be5+ Ka6 2. Bc8+ Ka7 3. Qa5#"
- fen: 3r4/8/K2k4/7p/6pP/8/8/8 b - - 9 68
  numOfMoves: 3
  solution: "1... Kc6 2. Ka7 Rc8 3. Ka6 Ra8#"
  tags: [quiet-key]
- fen: 1r1kN3/1pp4R/4p3/pB3p2/P4P2/1P6/2P2K2/8 w - - 0 27
  numOfMoves: 3
  solution: "1. Nxc7 Kc8 2. Nxe6 Ra8 3. Rh8#"
- fen: 1r5k/5ppp/8/Q7/2p4P/2R1nq1B/8/6K1 b - - 1 37
  numOfMoves: 3
  solution: "1... Qg3+ 2. Kh1 Qxh3+ 3. Kg1 Qg2#"
- fen: 3k4/2p5/p1Q3R1/5p1p/7P/rp6/8/1K6 w - - 1 33
  numOfMoves: 3
  solution: "1. Qd5+ Ke8 2. Qe6+ Kd8 3. Rg8#"
- fen: 4R3/8/8/6k1/3rB1P1/5K2/5P1P/2q5 b - - 3 39
  numOfMoves: 3
  solution: "1... Qf4+ 2. Kg2 Qxg4+ 3. Kh1 Rd1#"
- fen: 8/pp1k3p/3r1p2/2p5/8/3nr3/PPRR4/K7 b - - 7 31
  numOfMoves: 3
  solution: "1... Re1+ 2. Rd1 Rxd1+ 3. Rc1 Rxc1#"
- fen: k4br1/1pp1p1pp/2n1R3/p2R1Q2/8/8/2q2PPP/6K1 b - - 7 22
  numOfMoves: 3
  solution: "1... Qc1+ 2. Rd1 Qxd1+ 3. Re1 Qxe1#"
- fen: 3r1rk1/pp3ppp/8/2P5/2P5/q7/4BQ2/1K3R2 b - - 4 23
  numOfMoves: 3
  solution: "1... Rd2 2. Qxf7+ Rxf7 3. Rxf7 Qb2#"
  tags: [quiet-key]
- fen: 5rk1/5p1p/8/6p1/1P1R4/4P3/r2B1PPP/6K1 b - - 0 26
  numOfMoves: 3
  solution: "1... Ra1+ 2. Bc1 Rxc1+ 3. Rd1 Rxd1#"
- fen: 7k/5Q2/3P2P1/1R2P2p/6q1/1P2K3/2r3P1/8 b - - 2 35
  numOfMoves: 3
  solution: "1... Re2+ 2. Kd3 Qe4+ 3. Kc3 Rc2#"
- fen: 8/8/2P5/6k1/8/4r2p/4nR1P/6bK b - - 0 42
  numOfMoves: 3
  solution: "1... Bxf2 2. c7 Rd3 3. c8=Q Rd1#"
- fen: 7k/3r2pp/2r5/p2q1p1Q/4n3/4R3/6PP/3R3K b - - 5 30
  numOfMoves: 3
  solution: "1... Qxd1+ 2. Qxd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 2b4k/3p1rpp/3Rp3/p3PpQ1/8/1qP2P2/6PP/7K b - - 1 30
  numOfMoves: 3
  solution: "1... Qb1+ 2. Qc1 Qxc1+ 3. Rd1 Qxd1#"
- fen: 8/pkpQ4/1b6/1n5B/1P6/3b4/8/2K5 w - - 1 34
  numOfMoves: 3
  solution: "1. Bf3+ Be4 2. Bxe4+ Kb8 3. Qd8#"
- fen: 5k2/R2P2p1/8/8/3P1n2/4qP1r/1Q2B2P/2R4K b - - 0 32
  numOfMoves: 3
  solution: "1... Rxh2+ 2. Kxh2 Qf2+ 3. Kh1 Qg2#"
  tags: [sacrifice]
- fen: 2k5/8/P2R4/B6P/P7/3r4/1K6/8 w - - 11 49
  numOfMoves: 3
  solution: "1. Rxd3 Kb8 2. Bb6 Ka8 3. Rd8#"
- fen: 1k1r4/1pp4p/7p/QB1qbb2/P6P/2P5/1P2RPr1/R4K2 b - - 0 23
  numOfMoves: 3
  solution: "1... Rg1+ 2. Kxg1 Rg8+ 3. Kf1 Qh1#"
  tags: [sacrifice]
- fen: 4r1k1/p1p2ppp/8/5Q2/3p2BP/2q1b2R/4P3/5K2 b - - 1 26
  numOfMoves: 3
  solution: "1... Qc1+ 2. Kg2 Qg1+ 3. Kf3 Qf2#"
- fen: 7k/6p1/4B2p/4Np2/5P1r/8/6K1/2R5 w - - 0 37
  numOfMoves: 3
  solution: "1. Rc8+ Kh7 2. Bg8+ Kh8 3. Ng6#"
- fen: r3kr2/1pp2pQ1/2b5/p1b5/3nPq2/2BB4/PPP3PP/R2R2K1 b q - 1 16
  numOfMoves: 3
  solution: "1... Nf3+ 2. Kf1 Nxh2+ 3. Ke1 Qf2#"
- fen: 7k/1rp2Qp1/5p2/p1qb3B/5b2/5P2/4R1PP/7K w - - 6 37
  numOfMoves: 3
  solution: "1. Re8+ Qf8 2. Rxf8+ Kh7 3. Qg6#"
- fen: 8/8/8/p6p/P2k3P/8/4r3/1K6 b - - 21 58
  numOfMoves: 3
  solution: "1... Kc3 2. Ka1 Kb3 3. Kb1 Re1#"
  tags: [quiet-key, zugzwang]
- fen: 2k4r/Q1p1ppbp/8/2N1P1p1/6q1/2P1B3/Pr3PPP/R2R2K1 w - - 2 18
  numOfMoves: 3
  solution: "1. Qa8+ Rb8 2. Qa6+ Rb7 3. Qxb7#"
- fen: 2k5/pR2B3/2B3p1/2P1pp1r/P2b3P/6P1/5P2/6K1 w - - 2 34
  numOfMoves: 3
  solution: "1. Bd6 Bxf2+ 2. Kxf2 Rxh4 3. Rb8#"
  tags: [quiet-key]
- fen: 6k1/4R2p/4N1P1/p6P/Pr6/3K4/8/2q5 b - - 2 49
  numOfMoves: 3
  solution: "1... Qa3+ 2. Kd2 Rb2+ 3. Kd1 Qa1#"
- fen: 3r3k/pp4pp/2pnp3/P2pR1Q1/1P1Pb3/8/5rPP/2R4K w - - 0 26
  numOfMoves: 3
  solution: "1. Qxd8+ Ne8 2. Qxe8+ Rf8 3. Qxf8#"
- fen: r4k1r/ppN3pp/2p5/1q6/4pB2/8/PPP2PPP/2KQ3R w - - 2 17
  numOfMoves: 3
  solution: "1. Qd6+ Kf7 2. Qe6+ Kf8 3. Bd6#"
- fen: 6k1/5ppp/8/5P2/5QPb/7B/4r2P/7K w - - 3 36
  numOfMoves: 3
  solution: "1. Qb8+ Bd8 2. Qxd8+ Re8 3. Qxe8#"
- fen: 7k/1R6/3R4/8/4rr1p/8/6Pp/5bbK w - - 2 51
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: 8/8/8/4rk1K/1B4n1/6P1/8/8 b - - 0 47
  numOfMoves: 3
  solution: "1... Re2 2. Be7 Rxe7 3. Kh4 Rh7#"
  tags: [quiet-key]
- fen: 6k1/6pp/4r3/p1r1Pp2/P7/3b1N2/1R3RPP/6K1 b - - 3 32
  numOfMoves: 3
  solution: "1... Rc1+ 2. Ne1 Rxe1+ 3. Rf1 Rxf1#"
- fen: 4k3/1p6/p3N3/2P1bP2/PP4p1/3p4/7r/6K1 b - - 1 37
  numOfMoves: 3
  solution: "1... d2 2. Nf4 Bxf4 3. Kf1 d1=Q#"
  tags: [quiet-key]
- fen: 6k1/3R2Bp/4p3/1pr2r2/5P2/1PP1nBP1/7P/R6K w - - 3 27
  numOfMoves: 3
  solution: "1. Ra8+ Rc8 2. Rxc8+ Rf8 3. Rxf8#"
- fen: 7k/5B1p/2r2p1B/7Q/4qb2/3b4/6PP/R5K1 b - - 3 34
  numOfMoves: 3
  solution: "1... Qd4+ 2. Kh1 Qxa1+ 3. Qd1 Qxd1#"
- fen: 8/P2k2B1/3P4/2K4p/7P/8/8/8 w - - 1 50
  numOfMoves: 3
  solution: "1. Kd5 Kd8 2. Ke6 Kc8 3. a8=Q#"
  tags: [quiet-key, zugzwang]
- fen: 1k4nR/p1p3r1/np6/5B2/2P5/BP6/4R3/1K6 w - - 0 31
  numOfMoves: 3
  solution: "1. Re8+ Kb7 2. Bc8+ Kb8 3. Bxa6#"
- fen: 8/8/8/1p2k2B/6P1/p6P/3r4/6K1 b - - 1 46
  numOfMoves: 3
  solution: "1... a2 2. Bg6 a1=Q+ 3. Bb1 Qxb1#"
  tags: [quiet-key]
- fen: 2k4r/1p5p/3R4/Q1B2p2/2q5/8/PP3PPP/6K1 b - - 0 26
  numOfMoves: 3
  solution: "1... Qc1+ 2. Rd1 Qxd1+ 3. Qe1 Qxe1#"
- fen: 3R4/1pp1krp1/p7/5B2/1P2P2R/4N3/2K1b3/8 w - - 8 34
  numOfMoves: 3
  solution: "1. Nd5+ Kxd8 2. Rh8+ Rf8 3. Rxf8#"
- fen: 4kb1r/2Q3pp/2nB4/3p1pN1/q1p3bP/8/1PP1PPP1/2KR1B1R w k - 2 20
  numOfMoves: 3
  solution: "1. Qf7+ Kd8 2. Ne6+ Kc8 3. Qc7#"
- fen: 6k1/5ppp/8/1Qp1rP2/7P/8/6PK/3q4 w - - 1 33
  numOfMoves: 3
  solution: "1. Qb8+ Qd8 2. Qxd8+ Re8 3. Qxe8#"
- fen: r4rk1/p3Bp2/p1p3p1/8/PnPP1b2/1P5Q/8/R2K4 w - - 1 22
  numOfMoves: 3
  solution: "1. Bf6 Bh6 2. Qxh6 Rab8 3. Qg7#"
  tags: [quiet-key]
- fen: r5k1/3r3p/p3pR1B/1p5Q/1n6/3q4/4R1PP/7K b - - 0 26
  numOfMoves: 3
  solution: "1... Qd1+ 2. Re1 Qxe1+ 3. Rf1 Qxf1#"
- fen: 6k1/P7/6pp/4R1P1/7P/1p6/1P2n1K1/4r3 w - - 1 41
  numOfMoves: 3
  solution: "1. a8=Q+ Kf7 2. Qe8+ Kg7 3. Re7#"
  tags: [promotion]
- fen: 4r3/2p1krp1/8/5R1Q/b2P4/8/3b1PPP/1R4K1 w - - 1 28
  numOfMoves: 3
  solution: "1. Qxf7+ Kd6 2. Rd5+ Kc6 3. Qd7#"
- fen: 6k1/6pp/1RP5/4R3/2r2p1q/8/3Q1PPP/6K1 w - - 1 31
  numOfMoves: 3
  solution: "1. Qd5+ Kf8 2. Rb8+ Qd8 3. Rxd8#"
- fen: 7Q/8/3kP1p1/1R1P1b2/6pP/q7/3K4/8 w - - 1 47
  numOfMoves: 3
  solution: "1. Qb8+ Ke7 2. Rb7+ Kf6 3. Qh8#"
- fen: 8/8/3k3q/8/2QKR3/8/8/8 w - - 12 70
  numOfMoves: 3
  solution: "1. Qc5+ Kd7 2. Re7+ Kd8 3. Qc7#"
- fen: 3k4/2q1p2p/1Q2B1pb/7b/2NN4/PP6/5PPP/6K1 w - - 0 30
  numOfMoves: 3
  solution: "1. Nc6+ Ke8 2. Qxc7 Kf8 3. Qxe7#"
- fen: 7k/5Q1p/R5r1/4rN2/1bp3nP/2q1P3/5PP1/3R2K1 w - - 3 33
  numOfMoves: 3
  solution: "1. Rxg6 Re8 2. Qxe8+ Bf8 3. Qxf8#"
- fen: 3Q4/4RBkp/8/6p1/1p2b3/4q3/6PP/4b2K b - - 4 43
  numOfMoves: 3
  solution: "1... Bxg2+ 2. Kxg2 Qf2+ 3. Kh1 Qf1#"
  tags: [sacrifice]
- fen: k7/pp4p1/8/4Q2p/P2r2b1/1P2p1P1/4q3/2K4R w - - 2 30
  numOfMoves: 3
  solution: "1. Qe8+ Rd8 2. Qxd8+ Bc8 3. Qxc8#"
- fen: 8/8/8/6R1/P1k1rn2/7p/7P/7K b - - 2 52
  numOfMoves: 3
  solution: "1... Nd3 2. Rg6 Re1+ 3. Rg1 Nf2#"
  tags: [quiet-key]
- fen: 6k1/5Rpp/5n2/pP6/2B2P2/8/1P4KP/3r4 w - - 4 35
  numOfMoves: 3
  solution: "1. Rxf6+ Rd5 2. Bxd5+ Kh8 3. Rf8#"
- fen: r5k1/p1p2ppp/8/5Bq1/p1pR4/4rQ2/1P4PP/6K1 w - - 2 22
  numOfMoves: 3
  solution: "1. Qxa8+ Qd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: 7k/2pb1Bpp/3q4/r2Q4/3B4/3P4/5PPP/1R4K1 w - - 0 27
  numOfMoves: 3
  solution: "1. Rb8+ Bc8 2. Rxc8+ Qd8 3. Qxd8#"
- fen: 7k/3r1p1p/7Q/2qN4/4P1b1/2PB4/r4PPP/1R4K1 w - - 0 23
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Qf8 3. Qxf8#"
- fen: k7/p1R5/1r3p1p/1B2p3/1b6/7P/4K3/6R1 w - - 2 40
  numOfMoves: 3
  solution: "1. Rg8+ Bf8 2. Rxf8+ Rb8 3. Bc6#"
- fen: 4Q3/3R4/1k6/8/3K3p/5q1P/8/8 w - - 0 71
  numOfMoves: 3
  solution: "1. Qb8+ Qb7 2. Rxb7+ Ka6 3. Qa7#"
- fen: 8/8/4r1k1/2PQBpp1/6Pb/p7/P6K/8 w - - 0 34
  numOfMoves: 3
  solution: "1. Qxe6+ Kh7 2. Qe7+ Kh6 3. Qg7#"
- fen: 1k2B3/1pp5/p7/Q7/3nn2p/PP2q3/8/K7 b - - 0 35
  numOfMoves: 3
  solution: "1... Qc1+ 2. Ka2 Qc2+ 3. Ka1 Nxb3#"
- fen: 6k1/3B3p/5R1p/8/1r2r1PP/2p5/p7/3K4 b - - 0 45
  numOfMoves: 3
  solution: "1... a1=Q+ 2. Kc2 Qa2+ 3. Kxc3 Rb3#"
  tags: [promotion]
- fen: 4r2k/p1pb1ppp/Pp6/1P1p4/2PP4/3Q4/5qPP/R6K b - - 0 23
  numOfMoves: 3
  solution: "1... Re1+ 2. Rxe1 Qxe1+ 3. Qf1 Qxf1#"
- fen: 7k/2p2ppp/8/1Q6/3Brb2/q1P5/6PP/1R3R1K w - - 1 24
  numOfMoves: 3
  solution: "1. Qb8+ Re8 2. Qxe8+ Qf8 3. Qxf8#"
- fen: 8/P2k4/8/7p/5K1p/2R4P/8/8 w - - 1 57
  numOfMoves: 3
  solution: "1. a8=Q Kd6 2. Qe8 Kd5 3. Qe5#"
  tags: [promotion]
- fen: 3RB3/5pkp/5p2/2P2P2/6r1/7r/K7/8 b - - 1 36
  numOfMoves: 3
  solution: "1... Rg2+ 2. Ka1 Rh1+ 3. Rd1 Rxd1#"
- fen: 3R1b1r/kp2p2p/p1p3p1/B7/P1b1q3/4N3/1PP2K1P/R2Q4 w - - 0 22
  numOfMoves: 3
  solution: "1. Ra8+ Kxa8 2. Qd8+ Ka7 3. Bb6#"
  tags: [sacrifice]
- fen: 8/5b2/8/6pk/1P2Pb2/P1Q5/4q1PP/6K1 b - - 5 39
  numOfMoves: 3
  solution: "1... Be3+ 2. Qxe3 Qxe3+ 3. Kf1 Bc4#"
- fen: r4k2/2RR3p/1p5N/8/4r3/P7/1P3b1P/4n2K w - - 1 29
  numOfMoves: 3
  solution: "1. Rg7 Rg4 2. Rxg4 Rxa3 3. Rg8#"
  tags: [quiet-key]
- fen: 7k/4N1pp/8/r4p1q/6b1/3rB3/1R3QPP/7K w - - 2 30
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Qe8 3. Rxe8#"
- fen: 2k5/1Rb4p/p7/2PQ1R2/q5r1/6P1/6PP/7K w - - 0 33
  numOfMoves: 3
  solution: "1. Rf8+ Qe8 2. Rxe8+ Bd8 3. Qc6#"
- fen: kb1RR3/8/8/p1r5/P7/1P3P2/7r/6K1 b - - 1 42
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 3k4/8/1P1BB3/2P2P2/2K5/b7/2b5/8 w - - 5 48
  numOfMoves: 3
  solution: "1. b7 Bb3+ 2. Kxb3 Bxc5 3. b8=Q#"
  tags: [quiet-key]
- fen: 8/8/8/4k1r1/8/6Q1/4K3/2q5 b - - 0 72
  numOfMoves: 3
  solution: "1... Rxg3 2. Kf2 Qe3+ 3. Kf1 Rg1#"
  tags: [zugzwang]
- fen: 7k/6pp/1r6/3pNb2/3P1P1P/3P2P1/4B3/R6K w - - 1 30
  numOfMoves: 3
  solution: "1. Ra8+ Rb8 2. Rxb8+ Bc8 3. Rxc8#"
- fen: 4r1k1/R4Rpp/8/6b1/2P5/8/3r2PP/6K1 b - - 0 25
  numOfMoves: 3
  solution: "1... Re1+ 2. Rf1 Be3+ 3. Kh1 Rxf1#"
- fen: r1b3k1/5rpp/3QNn2/pP3BBq/4P3/5P2/1P3R1P/3R2K1 w - - 1 22
  numOfMoves: 3
  solution: "1. Qd8+ Ne8 2. Qxe8+ Rf8 3. Qxf8#"
- fen: 6kr/1p4pp/2b5/p3PpN1/P3nB1P/8/1PP1qbP1/RQK4R w - - 0 19
  numOfMoves: 3
  solution: "1. Qa2+ Bd5 2. Qxd5+ Kf8 3. Qf7#"
- fen: r1b3rk/2p2Qpp/1pn1P3/5RB1/p7/1P1B4/q1P2KPP/8 w - - 0 23
  numOfMoves: 3
  solution: "1. Qxg7+ Rxg7 2. Rf8+ Rg8 3. Bf6#"
  tags: [sacrifice]
- fen: Q7/8/4k3/5r2/8/8/7K/5q2 b - - 0 100
  numOfMoves: 3
  solution: "1... Rh5+ 2. Kg3 Rh3+ 3. Kg4 Qf5#"
- fen: 2k5/8/3Q4/7r/8/8/4q3/6K1 b - - 1 53
  numOfMoves: 3
  solution: "1... Rg5+ 2. Qg3 Rxg3+ 3. Kh1 Qg2#"
- fen: 7k/5Rp1/7p/r2P4/2R3B1/4r2P/8/6K1 w - - 0 31
  numOfMoves: 3
  solution: "1. Rc8+ Re8 2. Rxe8+ Kh7 3. Bf5#"
- fen: 1k5r/p3R1pp/8/P4p2/6Q1/8/2q2PPP/6K1 w - - 0 24
  numOfMoves: 3
  solution: "1. Qb4+ Kc8 2. Qb7+ Kd8 3. Qd7#"
- fen: 7k/4B1pr/2P1R2p/1B1K4/P4p2/8/8/8 w - - 0 46
  numOfMoves: 3
  solution: "1. c7 Kg8 2. c8=Q+ Kf7 3. Qe8#"
  tags: [quiet-key]
- fen: 7k/6pp/1Q6/2R1r3/1P2pnBb/3q4/5PPP/6K1 b - - 2 29
  numOfMoves: 3
  solution: "1... Qb1+ 2. Rc1 Qxc1+ 3. Bd1 Qxd1#"
- fen: 6k1/5q1p/5BpQ/5p2/1P2p2P/6P1/3r4/2R4K w - - 2 38
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Qf8 3. Qg7#"
- fen: 1k3b2/1pp1p1p1/8/3RR3/r7/8/4NqPP/7K b - - 1 27
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rd1 Rxd1+ 3. Ng1 Qxg1#"
- fen: 6k1/1b3pp1/1q6/2R4Q/P2p1P2/1r6/6PP/7K b - - 2 38
  numOfMoves: 3
  solution: "1... Rb1+ 2. Rc1 Rxc1+ 3. Qd1 Rxd1#"
- fen: 8/6B1/q3k3/6R1/8/7p/7P/7K b - - 1 39
  numOfMoves: 3
  solution: "1... Qf1+ 2. Rg1 Qf3+ 3. Rg2 Qxg2#"
- fen: 8/4Pk2/7Q/r7/8/4K3/8/8 w - - 1 85
  numOfMoves: 3
  solution: "1. Qf8+ Kg6 2. e8=Q+ Kg5 3. Qf4#"
- fen: 2b4k/1p1p1rpp/8/3Pb3/5p1q/r4P2/1Q2B1PP/2R1R2K w - - 0 29
  numOfMoves: 3
  solution: "1. Rxc8+ Qd8 2. Rxd8+ Rf8 3. Rxf8#"
- fen: 2k5/BR2p3/p5pp/2N5/3qp3/2b5/P1P2RPP/6K1 b - - 0 24
  numOfMoves: 3
  solution: "1... Qd1+ 2. Rf1 Bd4+ 3. Kh1 Qxf1#"
- fen: 7k/6pp/3Nb3/r5n1/5p2/2P2P2/1R2R1PP/7K b - - 1 31
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rb1 Rxb1+ 3. Re1 Rxe1#"
- fen: 1kr5/pp1Q1p1p/8/6p1/P5q1/2B2b2/8/K1R5 w - - 0 31
  numOfMoves: 3
  solution: "1. Be5+ Rc7 2. Qxc7+ Ka8 3. Qb8#"
- fen: 6k1/5ppp/5n2/1p6/3r1B2/2q2P2/P3Q1PP/R6K b - - 1 22
  numOfMoves: 3
  solution: "1... Qxa1+ 2. Bc1 Qxc1+ 3. Qe1 Qxe1#"
- fen: 6k1/4R1B1/4R3/1P3p1p/4bK1P/8/4r3/8 w - - 0 46
  numOfMoves: 3
  solution: "1. Rh6 Rf2+ 2. Ke5 Rf3 3. Rh8#"
  tags: [quiet-key]
- fen: r2r2k1/1b1n2p1/1p1BR1B1/p1b2QN1/q7/3R2P1/1P3P1P/6K1 b - - 1 24
  numOfMoves: 3
  solution: "1... Qa1+ 2. Rd1 Qxd1+ 3. Re1 Qxe1#"
- fen: 4k3/5p2/6p1/4R3/8/6pP/5q2/7K b - - 3 46
  numOfMoves: 3
  solution: "1... Kf8 2. Re8+ Kxe8 3. h4 Qf1#"
  tags: [quiet-key]
- fen: 3r3k/6pp/4R3/pB3p2/P1P5/3n1R1b/3r3P/6K1 b - - 6 32
  numOfMoves: 3
  solution: "1... Rd1+ 2. Re1 Rxe1+ 3. Rf1 Rxf1#"
- fen: 6k1/5p1r/p4B1b/P2R4/2P3p1/3R3b/4NP1P/6K1 w - - 3 33
  numOfMoves: 3
  solution: "1. Rd8+ Bf8 2. Rxf8+ Kxf8 3. Rd8#"
- fen: 7k/6pp/8/1b2n1Q1/1r6/8/Pb4PP/1R4K1 b - - 1 39
  numOfMoves: 3
  solution: "1... Bd4+ 2. Kh1 Rxb1+ 3. Qc1 Rxc1#"
- fen: 7k/5p2/3R4/4R3/5pr1/2r5/5PPP/6K1 b - - 6 35
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 8/8/8/4k3/5R1p/p5b1/4b1P1/7K b - - 0 47
  numOfMoves: 3
  solution: "1... Kxf4 2. Kg1 a2 3. Kh1 a1=Q#"
- fen: 7k/5ppp/1P3n2/2B1R3/1P4b1/3r4/3r1PPP/4R2K w - - 1 30
  numOfMoves: 3
  solution: "1. Re8+ Ng8 2. Rxg8+ Kxg8 3. Re8#"
  tags: [sacrifice]
- fen: 6Rk/7p/2p5/1pB5/1P2qp2/8/4b1PP/7K b - - 0 37
  numOfMoves: 3
  solution: "1... Kxg8 2. Kg1 Qb1+ 3. Kf2 Qf1#"
- fen: 1r5k/6pp/Q7/2P3N1/1r4b1/8/3p1qPP/RR5K b - - 1 27
  numOfMoves: 3
  solution: "1... Rxb1+ 2. Rxb1 Rxb1+ 3. Qf1 Qxf1#"
- fen: 4k3/p5p1/3R4/5bN1/3R2n1/P1N5/1r5r/6K1 b - - 1 26
  numOfMoves: 3
  solution: "1... Rbg2+ 2. Kf1 Ne3+ 3. Ke1 Rg1#"
- fen: 2k3r1/pp5p/3pb2p/2p5/N1P2p2/PP1P1P2/4Bb1P/2R4K b - - 1 26
  numOfMoves: 3
  solution: "1... Bh3 2. Nb6+ axb6 3. Rc2 Rg1#"
  tags: [quiet-key]
- fen: 3R1b1k/7p/1r4p1/4PpB1/5P2/1P6/P1P3PP/7K w - - 1 30
  numOfMoves: 3
  solution: "1. Bh6 Rb8 2. Rxb8 Kg8 3. Rxf8#"
  tags: [quiet-key]
- fen: r2Q3k/4Np2/8/1p2P1pp/2r4b/1p3b1P/5P2/4K1R1 b - - 0 33
  numOfMoves: 3
  solution: "1... Rxd8 2. Nd5 Rxd5 3. Rxg5 Rc1#"
- fen: 6Q1/8/5p1k/8/5PPP/8/1q5r/4RK2 w - - 1 45
  numOfMoves: 3
  solution: "1. Qf8+ Kh7 2. Re7+ Kg6 3. Qg7#"
- fen: 8/8/5k2/6p1/B6n/6KP/4p3/8 b - - 1 42
  numOfMoves: 3
  solution: "1... e1=Q+ 2. Kg4 Qe2+ 3. Kg3 Qg2#"
  tags: [promotion]
- fen: 5r1k/1ppBrp1p/3q1Np1/p2p2Q1/2nP4/2N5/P1P2PPP/R4RK1 w - - 1 19
  numOfMoves: 3
  solution: "1. Qh6 Qxh2+ 2. Kxh2 Rxd7 3. Qxh7#"
  tags: [quiet-key]
- fen: 1rq4k/5Qpp/3p4/R5B1/p2P3P/8/4r2P/7K b - - 0 28
  numOfMoves: 3
  solution: "1... Rb1+ 2. Bc1 Rxc1+ 3. Qf1 Rxf1#"
- fen: 6k1/5ppp/r3pn2/2R3Q1/4P3/5B2/2r3Pb/5K2 b - - 3 30
  numOfMoves: 3
  solution: "1... Ra1+ 2. Qc1 Raxc1+ 3. Bd1 Rxd1#"
- fen: 6k1/5ppp/P7/1bR5/6Nq/5P2/1rB3PP/3Q3K w - - 1 25
  numOfMoves: 3
  solution: "1. Rc8+ Qd8 2. Rxd8+ Be8 3. Rxe8#"
- fen: Q1b3k1/7p/6p1/8/8/3q4/5R2/4K3 w - - 1 55
  numOfMoves: 3
  solution: "1. Qxc8+ Qd8 2. Qxd8+ Kg7 3. Qf8#"
- fen: 2k4r/1p5p/2r5/4R3/P4Rp1/8/1P4PP/7K b - - 0 30
  numOfMoves: 3
  solution: "1... Rc1+ 2. Re1 Rxe1+ 3. Rf1 Rxf1#"
- fen: r3r2k/1pp2Qpp/3b4/p7/N2n4/8/PPb2PPN/R3R1K1 w - - 0 19
  numOfMoves: 3
  solution: "1. Rxe8+ Rxe8 2. Qxe8+ Bf8 3. Qxf8#"
- fen: 8/1R4pp/5k2/p4r2/PP6/4b2P/4n1P1/7K b - - 0 31
  numOfMoves: 3
  solution: "1... Rf1+ 2. Kh2 Bg1+ 3. Kh1 Ng3#"
- fen: 4r2k/p3b1pp/Pp6/1N6/3qN1Q1/8/2PB2PP/7K b - - 0 27
  numOfMoves: 3
  solution: "1... Qa1+ 2. Bc1 Qxc1+ 3. Qd1 Qxd1#"
- fen: 7k/p1p2Rpp/p3p3/3q4/4R1N1/1P6/P2r3P/7K b - - 2 26
  numOfMoves: 3
  solution: "1... Qxe4+ 2. Rf3 Qxf3+ 3. Kg1 Qd1#"
- fen: 6k1/4rppp/2p5/1p1p4/PN1PrPq1/8/6QP/R6K b - - 0 34
  numOfMoves: 3
  solution: "1... Re1+ 2. Rxe1 Rxe1+ 3. Qg1 Qxg1#"
- fen: r5kr/3RR2p/8/1n6/2b5/8/2P3PP/7K b - - 4 35
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: k7/1p2b3/1P6/P1p5/5BP1/1qP1Pb1B/8/2K5 b - - 0 36
  numOfMoves: 3
  solution: "1... Bd1 2. Kd2 Qc2+ 3. Ke1 Qe2#"
  tags: [quiet-key]
- fen: r4rk1/pQ3ppp/2p5/4nb2/7P/2P5/PP1q1PP1/R4K1R b - - 0 15
  numOfMoves: 3
  solution: "1... Ng4 2. Qxa7 Rxa7 3. Kg1 Qxf2#"
  tags: [quiet-key]
- fen: 3k3r/5QR1/8/4p2p/1R1b1n1P/5P2/PKP5/3r4 w - - 5 32
  numOfMoves: 3
  solution: "1. Rxd4+ Rxd4 2. Qe7+ Kc8 3. Qc7#"
  tags: [sacrifice]
- fen: r5k1/2Q1B1bp/8/p3P3/8/8/qPP3PP/2KR3R b - - 0 21
  numOfMoves: 3
  solution: "1... Bh6+ 2. Bg5 Bxg5+ 3. Rd2 Qa1#"
- fen: 8/4N3/8/8/3qk3/8/4K3/8 b - - 27 75
  numOfMoves: 3
  solution: "1... Qe3+ 2. Kf1 Kf3 3. Nd5 Qc1#"
- fen: 6k1/5p1p/7p/4Q3/2r2P2/7q/7P/4RR1K w - - 1 27
  numOfMoves: 3
  solution: "1. Rg1+ Qg3 2. Rxg3+ Kf8 3. Qd6#"
- fen: 6k1/1Q6/8/4p1pp/R6P/3rq3/8/7K b - - 0 30
  numOfMoves: 3
  solution: "1... Qe1+ 2. Kh2 Qg3+ 3. Kh1 Rd1#"
- fen: 6rk/3B3p/1p6/p3RN1b/P1P5/3p2RP/1P5K/5q2 b - - 1 39
  numOfMoves: 3
  solution: "1... Qf2+ 2. Kh1 Bf3+ 3. Rxf3 Qg1#"
- fen: 6k1/7p/5p1p/1R1r2bQ/4n3/8/6PP/6K1 w - - 0 32
  numOfMoves: 3
  solution: "1. Qe8+ Kg7 2. Rb7+ Rd7 3. Rxd7#"
- fen: 8/Q1p2kpp/8/5q2/PP6/4R2N/3r1PPb/5K2 b - - 3 27
  numOfMoves: 3
  solution: "1... Qb1+ 2. Re1 Qd3+ 3. Re2 Qxe2#"
- fen: 7k/7p/RP2N2Q/5p2/1r6/5P2/2q3PP/R6K b - - 2 40
  numOfMoves: 3
  solution: "1... Rb1+ 2. Rxb1 Qxb1+ 3. Qc1 Qxc1#"
- fen: 3r2k1/1pp1rppp/p4q2/6Q1/8/1PB2P2/P4RPP/3R3K b - - 0 25
  numOfMoves: 3
  solution: "1... Rxd1+ 2. Be1 Rdxe1+ 3. Rf1 Rxf1#"
- fen: 7k/5Qpp/4p3/2p5/4q3/4BN2/Pr6/R3K3 b - - 1 36
  numOfMoves: 3
  solution: "1... Qxe3+ 2. Kd1 Qe2+ 3. Kc1 Qc2#"
- fen: 7k/7p/1pB3P1/p1p2p2/Pb5B/1Pp1q3/7P/2RQ3K w - - 0 33
  numOfMoves: 3
  solution: "1. Bf6+ Kg8 2. Qd8+ Qe8 3. Qxe8#"
- fen: 8/6kp/3RQ3/2p1q1r1/8/8/P1P5/2K5 w - - 1 31
  numOfMoves: 3
  solution: "1. Rd7+ Kh8 2. Rd8+ Kg7 3. Rg8#"
- fen: 6k1/4Bppp/1R6/3q2N1/2rp4/5p2/8/7K w - - 0 42
  numOfMoves: 3
  solution: "1. Rb8+ Rc8 2. Rxc8+ Qd8 3. Rxd8#"
- fen: 4k3/B7/P2p2p1/1rp2pP1/5K1p/8/2R5/4r3 b - - 1 35
  numOfMoves: 3
  solution: "1... Rb3 2. Rc3 Rxc3 3. Bxc5 Re4#"
  tags: [quiet-key]
- fen: k2rr3/p1p3q1/Bpb5/3RP3/4QP1p/8/PPP3P1/1K6 w - - 0 25
  numOfMoves: 3
  solution: "1. Rxd8+ Rxd8 2. Qxc6+ Kb8 3. Qb7#"
- fen: 5k2/1ppr1ppQ/p2q4/3P2N1/P1P4B/4P3/4n1PP/7K w - - 1 31
  numOfMoves: 3
  solution: "1. Qh8+ Ke7 2. Nh7+ Qf6 3. Qf8#"
- fen: 8/6kp/Q5pn/1r3p2/4pq2/7P/4R1P1/7K b - - 0 56
  numOfMoves: 3
  solution: "1... Rb1+ 2. Re1 Rxe1+ 3. Qf1 Rxf1#"
- fen: 8/2P4Q/P3k3/3r4/5K2/8/8/6q1 w - - 0 54
  numOfMoves: 3
  solution: "1. c8=Q+ Kf6 2. Qc6+ Rd6 3. Qxd6#"
  tags: [promotion]
- fen: 7k/3R2pp/pP6/7b/1q3p2/5P2/2r3P1/5BK1 w - - 0 36
  numOfMoves: 3
  solution: "1. Rd8+ Be8 2. Rxe8+ Qf8 3. Rxf8#"
- fen: 7k/6pp/2b1p3/5q2/8/2N4P/1Q1K4/3R4 w - - 2 36
  numOfMoves: 3
  solution: "1. Qb8+ Be8 2. Qxe8+ Qf8 3. Qxf8#"
- fen: 8/8/8/8/2b1K2k/5Q2/8/8 w - - 9 88
  numOfMoves: 3
  solution: "1. Kf4 Be6 2. Qg3+ Kh5 3. Qg5#"
  tags: [quiet-key]
- fen: 1R6/5N2/P7/5kp1/5p1p/5P1P/5PK1/3rr3 b - - 0 39
  numOfMoves: 3
  solution: "1... Rg1+ 2. Kh2 Rh1+ 3. Kg2 Rdg1#"
- fen: 1r4k1/8/7Q/6p1/p5b1/P1P3P1/3R1P1P/7K b - - 2 33
  numOfMoves: 3
  solution: "1... Bf3+ 2. Kg1 Rb1+ 3. Rd1 Rxd1#"
- fen: 3r2k1/p3b1pp/2P1b3/1p3r2/P5p1/1P6/2P1N1BP/4R1KR b - - 0 19
  numOfMoves: 3
  solution: "1... Bc5+ 2. Nd4 Bxd4+ 3. Re3 Bxe3#"
- fen: 4r2k/1pp2ppp/4qn2/p2p2Bb/Pb6/2NB1P2/1PP2P1P/R1Q4K b - - 0 19
  numOfMoves: 3
  solution: "1... Bxf3+ 2. Kg1 Qg4+ 3. Kf1 Qg2#"
- fen: 8/1q6/3k4/K5p1/R7/8/8/8 b - - 13 73
  numOfMoves: 3
  solution: "1... Kc5 2. Rc4+ Kxc4 3. Ka4 Qb4#"
  tags: [quiet-key]
- fen: 2k5/1pp4p/p3rp1p/2Qr3B/8/6N1/PP3PPP/3R3K b - - 0 23
  numOfMoves: 3
  solution: "1... Rxd1+ 2. Bxd1 Re1+ 3. Nf1 Rxf1#"
- fen: 6k1/5ppp/2p1b3/8/2NpP2q/3r3P/5bP1/Q6K w - - 0 29
  numOfMoves: 3
  solution: "1. Qa8+ Bc8 2. Qxc8+ Qd8 3. Qxd8#"
- fen: 7k/1pR3pp/2n5/3Q1p2/3PrPq1/r3PR2/P5PP/6K1 w - - 0 24
  numOfMoves: 3
  solution: "1. Rc8+ Nd8 2. Rxd8+ Re8 3. Rxe8#"
- fen: Q2B3k/1r1b2pp/3pp3/4nr2/4q3/P7/6PP/2R4K w - - 6 28
  numOfMoves: 3
  solution: "1. Bf6+ Rb8 2. Qxb8+ Bc8 3. Qxc8#"
- fen: 1k6/1P1R4/3N4/7p/pP5P/3K2P1/P7/5r2 w - - 1 43
  numOfMoves: 3
  solution: "1. Rd8+ Kc7 2. b8=Q+ Kc6 3. Qb7#"
- fen: 8/6kp/7N/3R1PBp/2p1r3/2p3P1/5K2/8 w - - 4 38
  numOfMoves: 3
  solution: "1. Rd8 Re8 2. Rxe8 c2 3. Rg8#"
  tags: [quiet-key]
- fen: r1b3k1/pp1n2pp/8/3Rr3/PP5q/5B2/2PB2Pb/2RQ3K b - - 0 19
  numOfMoves: 3
  solution: "1... Bg3+ 2. Kg1 Qh2+ 3. Kf1 Qh1#"
- fen: r3k1r1/p3pp2/p6p/2P1Q1p1/1BP2P2/1P1q4/P4P1P/5RK1 b q - 0 17
  numOfMoves: 3
  solution: "1... gxf4+ 2. Qg5 Rxg5+ 3. Kh1 Qxf1#"
- fen: 2kr1n1Q/ppp2p1p/6p1/3N4/1P2P1q1/7N/P1P2PPP/3R2K1 w - - 4 16
  numOfMoves: 3
  solution: "1. Ne7+ Kb8 2. Rxd8+ Qc8 3. Rxc8#"
