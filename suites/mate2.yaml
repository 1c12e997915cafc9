# Proven mates in exactly 2, each with one key. Made by:
# kingfall generate --mate 2 --count 1000 --seed 1
tests:
- fen: 3k3r/4R2p/Q2p4/2p3p1/5p2/5P2/5qPP/7K w - - 1 39
  numOfMoves: 2
  solution: "1. Qxd6+ Kc8 2. Qc7#"
- fen: 5rk1/pp3ppp/8/3N3R/2r1P3/6Q1/PP1q2PP/R5K1 w - - 0 22
  numOfMoves: 2
  solution: "1. Nf6+ Kh8 2. Rxh7#"
- fen: r2qk2r/ppp4p/3b3p/4N3/3nP3/8/PPP1QPPP/R4RK1 w kq - 0 14
  numOfMoves: 2
  solution: "1. Qh5+ Ke7 2. Qf7#"
- fen: r1k4r/pb1n1R2/1p2Q3/3PP1pp/NpB5/P3p3/2Pb2PP/R6K w - - 2 23
  numOfMoves: 2
  solution: "1. Qxd7+ Kb8 2. Qxb7#"
- fen: 4r2k/4bppp/8/p1p3B1/PpP1bPnP/1P4q1/3R4/R2Q1K2 b - - 1 28
  numOfMoves: 2
  solution: "1... Bd3+ 2. Rxd3 Qf2#"
- fen: 4r2k/6qp/2p1R1pQ/ppPp1p2/P2P1Nb1/1PNB4/6PP/2K5 w - - 2 33
  numOfMoves: 2
  solution: "1. Rxe8+ Qg8 2. Nxg6#"
- fen: r5k1/ppp3pp/4nr2/1R5Q/7q/4R3/PP3PPP/6K1 b - - 1 24
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qf1#"
- fen: 2rq3k/ppp1b1pp/4b3/QP6/P7/8/3B1r1P/R2R3K b - - 1 24
  numOfMoves: 2
  solution: "1... Qd5+ 2. Kg1 Qg2#"
- fen: 7k/2p3pp/Pp4r1/3rPP2/P4q2/2B2n1B/1QP4n/RR5K b - - 0 34
  numOfMoves: 2
  solution: "1... Nf1 2. fxg6 Qh2#"
  tags: [quiet-key, sacrifice]
- fen: 1k1r4/1p4p1/1N6/p4r2/P3R2p/8/1PP3PP/6K1 b - - 1 25
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 7k/4r1pp/p2R1p2/p1p5/P3P2B/1PP5/5PP1/6K1 w - - 0 26
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 1r3rk1/1p2bppp/3p1n2/p1p1p3/2P1PPq1/NQ1BB2b/PP3P1P/R5RK b - - 2 16
  numOfMoves: 2
  solution: "1... Qf3+ 2. Rg2 Qxg2#"
- fen: 6k1/4Q1pp/1P2R3/5B2/8/6P1/5r1P/3qR2K b - - 5 43
  numOfMoves: 2
  solution: "1... Qf3+ 2. Kg1 Qg2#"
- fen: r1b1r2k/1pBp1Qpp/8/2bN4/p1Pp3q/3B4/PP3RPP/R5K1 w - - 1 16
  numOfMoves: 2
  solution: "1. Qxe8+ Bf8 2. Qxf8#"
- fen: r5k1/p2b2pp/2p1p3/3pqpN1/5rn1/1QNR4/P5PP/2R4K b - - 1 23
  numOfMoves: 2
  solution: "1... Rf1+ 2. Rxf1 Qxh2#"
  tags: [sacrifice]
- fen: r5k1/pp3ppp/8/2pQ1b2/5q2/8/PPP1B1PP/1K1R3R w - - 3 20
  numOfMoves: 2
  solution: "1. Qd8+ Rxd8 2. Rxd8#"
  tags: [sacrifice]
- fen: 8/8/8/p2k4/P5p1/1N3p1b/7P/4b2K b - - 3 44
  numOfMoves: 2
  solution: "1... Bf2 2. Nxa5 Bg2#"
  tags: [quiet-key]
- fen: 7k/1p1r1Rpp/p7/2p1P2Q/4n3/2P1q3/PP4PP/7K b - - 0 26
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rf1 Qxf1#"
- fen: 2R5/5kp1/p2b4/r3pP2/6Q1/1P6/7P/7K w - - 0 44
  numOfMoves: 2
  solution: "1. Qg6+ Ke7 2. Qe6#"
- fen: 4kb1r/4pp2/1Q4pp/1N6/PPB5/5NPq/7P/5RK1 w k - 0 23
  numOfMoves: 2
  solution: "1. Qb8+ Kd7 2. Ne5#"
- fen: 1r1qr2k/2p1b2p/4R3/1n1B1Q2/pp1P4/2P5/PP3PPP/R5K1 w - - 2 24
  numOfMoves: 2
  solution: "1. Rh6 Qxd5 2. Qxh7#"
  tags: [quiet-key]
- fen: r3k2N/ppp3pp/3b4/8/3n3q/1P4P1/PP1B4/R1Q1K3 b Qq - 0 16
  numOfMoves: 2
  solution: "1... Bxg3+ 2. Kd1 Qg4#"
- fen: 8/8/5k2/5r2/1pQ5/7K/5q2/R7 b - - 0 41
  numOfMoves: 2
  solution: "1... Rh5+ 2. Kg4 Rh4#"
- fen: 4r2k/2Rqnppp/8/4B3/Pp2n2b/1P3b2/Q1R5/6K1 b - - 1 39
  numOfMoves: 2
  solution: "1... Qd1+ 2. Kh2 Qh1#"
- fen: 3Q4/pp3kpp/8/2P2p2/b7/P4N2/KP2PqPP/5n1R w - - 0 21
  numOfMoves: 2
  solution: "1. Ne5+ Ke6 2. Qd6#"
- fen: rq2kb1r/p3p1pp/Q7/1pPpPpN1/2n2Pb1/8/PP2N1PP/R1B1KB1R w KQkq - 3 15
  numOfMoves: 2
  solution: "1. Qc6+ Kd8 2. Ne6#"
- fen: 1N5k/p5pp/3b2P1/2pp1p1P/5P2/B3R3/2K5/5q2 w - - 1 34
  numOfMoves: 2
  solution: "1. Re8+ Bf8 2. Rxf8#"
- fen: r1b2rk1/1pp3pp/3p4/PQ1Pp3/2P1Np1q/3B4/P2B1P1n/R6K b - - 3 22
  numOfMoves: 2
  solution: "1... Nf3+ 2. Kg2 Qh3#"
- fen: 3r2k1/p6p/p1p4p/4N3/PP2R3/2b3Pb/2P2P1P/6K1 b - - 1 21
  numOfMoves: 2
  solution: "1... Rd1+ 2. Re1 Rxe1#"
- fen: 6k1/4Q1pp/2p5/pp6/6bP/Pp4q1/1R6/7K b - - 5 33
  numOfMoves: 2
  solution: "1... Bf3+ 2. Rg2 Qxg2#"
- fen: 4k3/6pp/8/4N3/5Q2/5P2/6PK/4q3 w - - 2 42
  numOfMoves: 2
  solution: "1. Qf7+ Kd8 2. Qd7#"
- fen: r3r1k1/pppB1ppp/2n5/1N1p4/3Nn2q/B3P3/PPP2PPP/RQ2K2R b KQ - 4 14
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kd1 Qd2#"
- fen: 2kr4/1p1r2pp/pQ1B1p2/4Pq2/2P2nb1/5N2/PP3PPP/R3R2K w - - 1 21
  numOfMoves: 2
  solution: "1. Qc5+ Rc7 2. Qxc7#"
- fen: r1q2r1k/p4p1p/1p3R2/4QP2/2p5/1P6/P1P3PP/R6K w - - 0 23
  numOfMoves: 2
  solution: "1. Rxf7+ Kg8 2. Qg7#"
- fen: k7/2Q1R3/8/p1PP1b2/P4Pq1/1P5n/6PP/5K2 b - - 10 40
  numOfMoves: 2
  solution: "1... Qd1+ 2. Re1 Bd3#"
- fen: r3r2k/p4ppp/3b4/2pQn2n/2P5/N1B1P2q/PP3P1P/R4RK1 b - - 1 18
  numOfMoves: 2
  solution: "1... Nf3+ 2. Qxf3 Qxh2#"
- fen: 6k1/5rpp/8/2QN3B/Pn1P1P1P/1rpR4/1q4P1/3KR3 w - - 3 29
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Qxf8#"
- fen: 6k1/pp2rppp/2pq1r2/6N1/PP1P4/3Q1B2/5PP1/R3RK2 w - - 2 27
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qh8#"
- fen: 3Rrk2/p2Q1p1p/6p1/4P1P1/5P1P/2K5/qr6/5b2 w - - 0 36
  numOfMoves: 2
  solution: "1. Qxe8+ Kg7 2. Qf8#"
- fen: 6rk/4Q2p/1pp1N3/3p3b/2n2P2/p7/P1P3PP/6K1 w - - 2 32
  numOfMoves: 2
  solution: "1. Qf6+ Rg7 2. Qxg7#"
- fen: 1r4k1/2p4p/p4QP1/6B1/8/b2b3N/1q3PPP/2R1R1K1 w - - 0 25
  numOfMoves: 2
  solution: "1. Qf7+ Kh8 2. Qxh7#"
- fen: 4r1k1/7p/pp2NPpn/3pQp2/2r2P2/q6P/2PR2P1/1K1R4 b - - 0 32
  numOfMoves: 2
  solution: "1... Rb4+ 2. Qb2 Qxb2#"
- fen: r5k1/4Qp1p/1p2p1p1/p1p5/P2b4/1P2pq2/2P1RnNP/4RK2 b - - 4 36
  numOfMoves: 2
  solution: "1... Nh3+ 2. Rf2 Qxf2#"
- fen: 3rk2B/p1p2N1p/8/5Q2/1p6/b1P5/P1P1q3/1K2R3 w - - 2 24
  numOfMoves: 2
  solution: "1. Rxe2+ Kf8 2. Nh6#"
- fen: 4r1k1/p1Q1bppp/1p6/8/3nnPq1/5bP1/PPR3BP/2Rr2BK b - - 0 24
  numOfMoves: 2
  solution: "1... Nxg3+ 2. hxg3 Qh3#"
- fen: r4rk1/pp2p3/2p3p1/2P2q1p/PP1nNbbP/3B4/3B2P1/RQ2K2R b KQ - 1 21
  numOfMoves: 2
  solution: "1... Bg3+ 2. Nxg3 Qf2#"
  tags: [sacrifice]
- fen: 7k/6p1/1P1Q3p/2p5/4P3/p1B1q3/3R4/3K4 w - - 2 52
  numOfMoves: 2
  solution: "1. Qf8+ Kh7 2. Qxg7#"
- fen: 2r1k2r/1Qp3p1/1p5p/p3P1q1/3NR3/B7/P4PPP/R6K w k - 2 28
  numOfMoves: 2
  solution: "1. Qc6+ Kd8 2. Ne6#"
- fen: 1k6/1P1RR3/3N4/6rp/P7/7P/5p2/7K b - - 1 44
  numOfMoves: 2
  solution: "1... f1=Q+ 2. Kh2 Qg1#"
  tags: [promotion]
- fen: 3B1k2/5pp1/2N4p/4N3/P2P1q2/P2b4/4rPPP/3R2K1 b - - 6 28
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: 6k1/1p4pp/p1pP4/3PP3/P4b2/1P4QP/4b2K/5q2 b - - 4 29
  numOfMoves: 2
  solution: "1... Bf3 2. Qxf4 Qf2#"
  tags: [quiet-key]
- fen: 3r1k1r/ppp4p/b3P3/2bp1N2/3N1nQ1/1P1n4/5PPP/3R1K1R w - - 1 22
  numOfMoves: 2
  solution: "1. Qg7+ Ke8 2. Qf7#"
- fen: 6k1/4Rppp/3r4/1qp5/p1Qn2B1/1P6/P4PPP/7K w - - 0 25
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 5r1k/5npp/2R1P1p1/5r2/3Q1P1b/p1R1B2P/4q1P1/6K1 b - - 0 44
  numOfMoves: 2
  solution: "1... Qe1+ 2. Kh2 Bg3#"
- fen: 4r1k1/4npp1/8/1R6/q7/R4PP1/3r4/KQ6 b - - 1 36
  numOfMoves: 2
  solution: "1... Qxa3+ 2. Qa2 Qxa2#"
- fen: 7Q/5k2/2rr3p/P4p2/1nbPp1nP/1q5R/1P1RP1P1/2K2B2 b - - 1 27
  numOfMoves: 2
  solution: "1... Bd3+ 2. Rc2 Qxc2#"
- fen: 2Q5/4R1p1/1p3p2/1Ppk4/5b2/2q5/5PPP/7K w - - 0 32
  numOfMoves: 2
  solution: "1. Qe6+ Kd4 2. Qe4#"
- fen: r6k/p1Q3Rp/8/3q1r2/1B2n1b1/1P1p4/P1P2bPP/R6K w - - 1 26
  numOfMoves: 2
  solution: "1. Rxh7+ Kg8 2. Qg7#"
- fen: 5Qbk/6pp/8/5p2/rP1PqbPB/3Rp2P/1K2P3/r4BR1 b - - 2 33
  numOfMoves: 2
  solution: "1... R4a2+ 2. Kc3 Rc1#"
- fen: r2r3k/qp3Qpp/2p1B3/b2nN3/3Pn3/2p1P3/P1N2PPP/R4R1K w - - 0 23
  numOfMoves: 2
  solution: "1. Qg8+ Rxg8 2. Nf7#"
  tags: [sacrifice]
- fen: 3b2kr/pp1B2pp/3p4/4p1BQ/2Pp4/Pqn5/5rPP/R3R2K w - - 0 26
  numOfMoves: 2
  solution: "1. Qe8+ Rf8 2. Be6#"
- fen: r1qk3r/pppb1QNp/3p4/5n2/2B5/8/PPP2PPP/R3R1K1 w - - 1 17
  numOfMoves: 2
  solution: "1. Qf6+ Ne7 2. Qxe7#"
- fen: 5rk1/Q4ppp/2p5/1p1r4/3n4/8/PP1bbPPP/1R4KR b - - 0 20
  numOfMoves: 2
  solution: "1... Nf3+ 2. gxf3 Rg5#"
  tags: [sacrifice]
- fen: 3r2qk/1pp4p/4b1pB/p3P1Q1/1b3n1N/7P/PPP3R1/K7 w - - 0 31
  numOfMoves: 2
  solution: "1. Qf6+ Qg7 2. Qxg7#"
- fen: r5R1/k1q5/2PQ1R2/8/pP6/4P3/4b1PP/6K1 w - - 4 39
  numOfMoves: 2
  solution: "1. Qxc7+ Ka6 2. Qa5#"
- fen: 7k/2p2Q1p/2P1R1p1/2q5/r2p4/5PP1/7P/3R3K w - - 1 29
  numOfMoves: 2
  solution: "1. Re8+ Qf8 2. Qxf8#"
- fen: 2k5/ppprR2p/5p2/8/7q/2Q2PRb/PP1r1P1P/6K1 w - - 2 25
  numOfMoves: 2
  solution: "1. Rg8+ Rd8 2. Qxc7#"
- fen: 8/3k4/1n6/4Q3/3K1P2/2R5/r5p1/8 w - - 3 59
  numOfMoves: 2
  solution: "1. Rc7+ Kd8 2. Qe7#"
- fen: 4r1k1/p4ppp/3Q1n2/5N2/1pp2PP1/5b1B/qPP4P/2K5 b - - 1 23
  numOfMoves: 2
  solution: "1... Qa1+ 2. Kd2 Qd1#"
- fen: r5k1/ppp4p/3n2pQ/3bN3/PP1P1n2/2P5/5qPP/6RK b - - 0 27
  numOfMoves: 2
  solution: "1... Bxg2+ 2. Rxg2 Qxg2#"
- fen: R7/p1B3kp/5pp1/1bp5/3q4/1P1PRP2/1P4PP/6K1 b - - 8 32
  numOfMoves: 2
  solution: "1... Qxe3+ 2. Kf1 Bxd3#"
- fen: rr4k1/pppB1p1p/4p2B/3pP3/1q1N4/1PnQ4/P1P3PP/R4RK1 w - - 1 19
  numOfMoves: 2
  solution: "1. Qg3+ Kh8 2. Qg7#"
- fen: r1bq1r1k/pp4pB/2n1p3/2ppB2Q/8/2P5/P1P2PPP/R4RK1 w - - 1 16
  numOfMoves: 2
  solution: "1. Bg6+ Kg8 2. Qh7#"
- fen: rq3rk1/ppp2ppp/2n5/7Q/2bpNB2/4n2N/PPB3PP/R3R1K1 w - - 1 15
  numOfMoves: 2
  solution: "1. Nf6+ gxf6 2. Qxh7#"
  tags: [sacrifice]
- fen: r5k1/pR1Q2pp/6q1/2bpP3/5B2/2r2b2/P4P1P/R4K2 b - - 2 24
  numOfMoves: 2
  solution: "1... Qg2+ 2. Ke1 Qxf2#"
- fen: 2Q5/k7/2P5/4R3/2r4p/4K3/8/1q6 w - - 0 56
  numOfMoves: 2
  solution: "1. Qc7+ Ka8 2. Ra5#"
- fen: r3q1k1/2p2ppp/1pR5/p2Q4/1b1N4/4P3/6PP/6K1 b - - 0 27
  numOfMoves: 2
  solution: "1... Qxe3+ 2. Kf1 Qe1#"
- fen: r3k1r1/ppB2p1p/4p3/8/1b3n1q/1P6/P2N1PPP/R3QRK1 b q - 0 17
  numOfMoves: 2
  solution: "1... Rxg2+ 2. Kh1 Qxh2#"
- fen: 1rbr2k1/1p1n1p1p/p3pp1B/qB5Q/P3N3/8/5PPP/2R1R1K1 w - - 0 19
  numOfMoves: 2
  solution: "1. Qg4+ Kh8 2. Qg7#"
- fen: 8/4kp1Q/2P3PR/3K4/1q6/8/8/8 w - - 1 55
  numOfMoves: 2
  solution: "1. Qxf7+ Kd8 2. Qd7#"
- fen: r2r3k/1p3Qpp/2pb4/Pb1nN3/4R3/5P2/P1P3PP/7K w - - 3 27
  numOfMoves: 2
  solution: "1. Ng6+ hxg6 2. Rh4#"
  tags: [sacrifice]
- fen: r5k1/pp3r1p/5qp1/2p5/P1N1pn2/RQ1n3P/1P3P1P/3R2K1 b - - 0 25
  numOfMoves: 2
  solution: "1... Qg5+ 2. Kf1 Qg2#"
- fen: r2r2k1/pp2Qppp/2p1b3/4PN2/5R2/1P6/P1P1q1PP/6K1 b - - 5 23
  numOfMoves: 2
  solution: "1... Rd1+ 2. Rf1 Qxf1#"
- fen: 3r3k/p4Qpp/1pp5/3n4/2b1Nb2/8/qPK2PPP/3R3R b - - 2 26
  numOfMoves: 2
  solution: "1... Nb4+ 2. Kc3 Qb3#"
- fen: 4r2k/p2Q2pp/6b1/5rN1/P1P3PP/8/1P3q2/1K1R3R b - - 0 27
  numOfMoves: 2
  solution: "1... Rb5+ 2. Ka1 Qxb2#"
- fen: 6k1/4Q3/4R3/2P2p2/p7/q7/8/4K3 w - - 0 46
  numOfMoves: 2
  solution: "1. Rg6+ Kh8 2. Qh4#"
- fen: 2kq1br1/2N1ppp1/1PQ5/7p/1p6/3n4/P3bPPP/R4RK1 w - - 9 24
  numOfMoves: 2
  solution: "1. Na6+ Qc7 2. Qxc7#"
- fen: 4r1k1/5p1p/1R6/p2q1bB1/P1p5/2P2P2/2P1r1PP/1Q2R2K b - - 1 23
  numOfMoves: 2
  solution: "1... Rxe1+ 2. Qxe1 Rxe1#"
- fen: 4k2r/r2n2p1/2Q5/3Bp2p/5Ppn/8/P2bN2P/1R3R1K w k - 4 27
  numOfMoves: 2
  solution: "1. Rb8+ Ke7 2. Qe6#"
- fen: r2k4/6pp/pp1BQ3/2p5/4b1PP/2n1nq2/P7/R3K1R1 w Q - 4 31
  numOfMoves: 2
  solution: "1. Qe7+ Kc8 2. Qc7#"
- fen: 8/3Q2p1/2P2k2/2P5/p7/P6K/4n2P/6q1 b - - 11 50
  numOfMoves: 2
  solution: "1... Nf4+ 2. Kh4 Qg5#"
- fen: 3r1r1k/Bpp2ppp/5n2/1b2N3/1b2p3/4R3/PPP2PPP/3R2K1 b - - 2 16
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Re1 Rxe1#"
- fen: 2k2b1r/pp4pp/8/2p1n1B1/1qbr3P/2N5/P1P2PP1/RQ2K2R b KQ - 0 21
  numOfMoves: 2
  solution: "1... Qxc3+ 2. Bd2 Qxd2#"
- fen: 4r2k/2Rb1pp1/1p6/pP1P1q2/P3nB2/8/1Q3bPP/7K b - - 2 31
  numOfMoves: 2
  solution: "1... Ng3+ 2. hxg3 Qh5#"
  tags: [sacrifice]
- fen: 3r3k/2r2ppp/1p1q4/p1pPp2n/P1BbP3/1P1Q1P1b/R2NRP1P/2B4K b - - 0 23
  numOfMoves: 2
  solution: "1... Qg6 2. Qxd4 Qg2#"
  tags: [quiet-key]
- fen: 2k2b1r/p3R2p/5n1p/2N5/P5b1/1QP5/1P1r2PP/R6K w - - 1 24
  numOfMoves: 2
  solution: "1. Qb7+ Kd8 2. Qc7#"
- fen: r2B2k1/1p3ppp/2pR4/4Q3/2b1P1P1/4qP2/PPP1N1BP/3R1K2 b - - 8 24
  numOfMoves: 2
  solution: "1... Bxe2+ 2. Ke1 Bd3#"
- fen: 7k/p2R3p/6p1/1p1B1p2/1PpP1qP1/8/P3r3/R5QK b - - 0 26
  numOfMoves: 2
  solution: "1... Qh6+ 2. Qh2 Qxh2#"
- fen: 4r1k1/p4p2/p4bQ1/7p/2P5/4PbPq/P4P2/1R3RK1 b - - 0 25
  numOfMoves: 2
  solution: "1... fxg6 2. Rb2 Qh1#"
- fen: 5Q2/3R4/P5k1/7p/6r1/4pr1n/7P/3R3K w - - 3 37
  numOfMoves: 2
  solution: "1. Rg7+ Kh6 2. Qh8#"
- fen: 3rq2k/3b2pp/p7/1p2R2Q/1Pp1r1B1/2P5/P4PPP/6K1 b - - 1 29
  numOfMoves: 2
  solution: "1... Re1+ 2. Rxe1 Qxe1#"
- fen: r1b2rk1/ppp2pp1/2n5/3Np1Q1/8/q7/6PP/4RK2 w - - 0 17
  numOfMoves: 2
  solution: "1. Nf6+ Kh8 2. Qh4#"
- fen: 3r3k/p3BBpp/P7/5p2/1p6/1Pp2P2/2P1q2P/R5K1 b - - 0 30
  numOfMoves: 2
  solution: "1... Rd2 2. Bxb4 Qg2#"
  tags: [quiet-key]
- fen: 2r1r1k1/pp3ppp/3n4/3N2N1/6Q1/1P6/P4PPP/2R3K1 b - - 0 21
  numOfMoves: 2
  solution: "1... Rxc1+ 2. Qd1 Rxd1#"
- fen: r1Rr2k1/1p3ppp/5n2/pb1PN1B1/4PQ2/1P2qP1B/R4b1P/7K b - - 7 23
  numOfMoves: 2
  solution: "1... Qe1+ 2. Kg2 Qf1#"
- fen: r1b2r1k/pppp2pB/4p3/7Q/2Pq4/P7/KP4PP/3R3R w - - 1 20
  numOfMoves: 2
  solution: "1. Bg6+ Kg8 2. Qh7#"
- fen: r2q1r1k/pp1b2pB/2p2p2/2b1P2Q/3n4/2B4N/PPP3PP/R3R1K1 w - - 1 15
  numOfMoves: 2
  solution: "1. Bg6+ Kg8 2. Qh7#"
- fen: r5k1/pp1b3p/2p1p3/3pP2p/5r1q/2NB3P/PPPQ1bP1/R2R1K2 b - - 4 18
  numOfMoves: 2
  solution: "1... Be3+ 2. Ke2 Qf2#"
- fen: 3q1k2/1Q2pp1r/1pB1n3/p1p1bN1p/2P4p/8/PP3RP1/7K b - - 3 25
  numOfMoves: 2
  solution: "1... Qd1+ 2. Rf1 Qxf1#"
- fen: 3RN1k1/4B3/6pp/p1p1Nb2/r1P1p3/1r6/5PPP/3R2K1 w - - 0 26
  numOfMoves: 2
  solution: "1. Nf6+ Kg7 2. Rg8#"
- fen: 3r3k/4N2p/3q2p1/p2P1pB1/P5b1/6Q1/1r4nP/R3R2K w - - 0 26
  numOfMoves: 2
  solution: "1. Qc3+ Qf6 2. Qxf6#"
- fen: 3r3k/3b2pp/1Qr4q/3NRp2/2B5/1P6/P4PPP/6K1 w - - 1 24
  numOfMoves: 2
  solution: "1. Qxd8+ Be8 2. Qxe8#"
- fen: r4rk1/pppb1ppp/3b4/3P4/1n1PNnBq/2N1B3/PP3PPP/R2Q1RK1 b - - 8 13
  numOfMoves: 2
  solution: "1... Ne2+ 2. Nxe2 Qxh2#"
  tags: [sacrifice]
- fen: 8/8/6r1/8/R2bk2p/5b1P/7K/8 b - - 27 58
  numOfMoves: 2
  solution: "1... Rg2+ 2. Kh1 Ra2#"
- fen: 4r1k1/Qpp2ppp/8/3P2q1/2B2nb1/8/PPP2PPP/5RK1 b - - 0 16
  numOfMoves: 2
  solution: "1... Bf3 2. Qxb7 Qxg2#"
  tags: [quiet-key]
- fen: 4N2k/pp3p2/2p3p1/6Bp/1bb2P2/8/1n3P1P/3r2RK b - - 0 25
  numOfMoves: 2
  solution: "1... Bd5+ 2. f3 Bxf3#"
- fen: 5r1k/2p1b1p1/5p2/p4P1p/8/p4q2/PP1B3P/1Q1R2K1 b - - 1 27
  numOfMoves: 2
  solution: "1... Bc5+ 2. Be3 Bxe3#"
- fen: r2qr1k1/ppp2ppp/8/2b1NB1Q/3n4/2B5/PPP2PPP/R3R2K w - - 1 15
  numOfMoves: 2
  solution: "1. Bxh7+ Kf8 2. Qxf7#"
- fen: r4rk1/ppp3pp/3b4/4nP2/4Q1bq/3B4/PPPP1PPP/R1B2RK1 b - - 2 13
  numOfMoves: 2
  solution: "1... Nf3+ 2. gxf3 Qxh2#"
  tags: [sacrifice]
- fen: 1k1r4/1p2Np1p/3p4/p5r1/3n3q/3Q1B1P/PPP2P2/4RK2 b - - 5 21
  numOfMoves: 2
  solution: "1... Qxh3+ 2. Bg2 Qxg2#"
- fen: 2R1Q3/1k6/1N6/P6p/6pP/5rP1/5PK1/3q4 w - - 1 43
  numOfMoves: 2
  solution: "1. Qc6+ Ka7 2. Qa8#"
- fen: 6k1/3rRp2/5Bpp/1P1r1b2/P2n4/2p2P1P/4n1P1/7K w - - 2 44
  numOfMoves: 2
  solution: "1. Re8+ Kh7 2. Rh8#"
- fen: 5k1r/8/P3QP1P/2p3KP/2P5/5q2/8/8 w - - 1 58
  numOfMoves: 2
  solution: "1. Qe7+ Kg8 2. Qg7#"
- fen: r4b1r/3B3k/6pp/p2nBQ2/P3pP2/6P1/1PPq3P/1K5R w - - 0 24
  numOfMoves: 2
  solution: "1. Qf7+ Bg7 2. Qxg7#"
- fen: 6rk/1p5p/7p/2NP1r1b/2B4b/P4PP1/1P1q3P/R1R4K b - - 0 24
  numOfMoves: 2
  solution: "1... Bxf3+ 2. Kg1 Qg2#"
- fen: r2qr2k/pR4Rp/2pp4/4n2Q/P2BPp1b/7P/3N1n1P/7K w - - 1 20
  numOfMoves: 2
  solution: "1. Bxf2 Bxf2 2. Qxh7#"
- fen: 1k3Br1/pp1R2p1/2q4p/P1p1PQ2/1nP5/8/1P3PbP/R5K1 w - - 1 24
  numOfMoves: 2
  solution: "1. Rd8+ Kc7 2. Qc8#"
- fen: 5r1k/7p/p5p1/4R3/6B1/2B4P/6P1/7K w - - 2 38
  numOfMoves: 2
  solution: "1. Re8+ Kg8 2. Be6#"
- fen: 2k5/2q3pr/R1Pb4/1Q3pBp/4p3/4RP2/3r1P2/6K1 w - - 0 32
  numOfMoves: 2
  solution: "1. Ra8+ Qb8 2. Qb7#"
- fen: 5k2/p3N1pp/3QRp2/2p5/1r2b3/2b5/P4PPP/6K1 w - - 4 26
  numOfMoves: 2
  solution: "1. Qd8+ Kf7 2. Qg8#"
- fen: 2kr3r/ppp2ppp/8/3p2b1/6P1/8/PPP1Pq1P/RQ1K1B1R b - - 0 14
  numOfMoves: 2
  solution: "1... Qd4+ 2. Ke1 Bh4#"
- fen: 2kr1b1r/pp4pp/2q5/1QnpRn2/8/3B1P1b/PP1N1P1P/R1B3K1 b - - 3 17
  numOfMoves: 2
  solution: "1... Qg6+ 2. Kh1 Qg2#"
- fen: r3kb1r/1p2pp2/pq4P1/2NR2Bp/1nB4N/1P1R4/P5PP/6K1 w kq - 1 21
  numOfMoves: 2
  solution: "1. Rd8+ Rxd8 2. Bxf7#"
- fen: r5k1/ppp2ppp/3b3n/1B1Prb2/7q/2P2P2/PP4PP/R2QR2K b - - 0 17
  numOfMoves: 2
  solution: "1... Rxe1+ 2. Qxe1 Qxh2#"
- fen: 5B2/3kpN2/6p1/Qpp2b2/2Bnn3/1P6/P4qPP/3R3K w - - 0 23
  numOfMoves: 2
  solution: "1. Qd8+ Kc6 2. Bd5#"
- fen: r5k1/1p3ppp/p1p1b3/4P1NN/2pr2P1/q1b4B/4Q2P/1K1R3R b - - 1 28
  numOfMoves: 2
  solution: "1... Qa1+ 2. Kc2 Qb2#"
- fen: 6rk/3Q2Rp/p4p2/1p2p3/PBPp4/1P6/5q1P/7K b - - 0 35
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rg1 Qxg1#"
- fen: 2k3r1/p1p5/4R2p/1p1p1Q2/1P1b4/5P1B/PP3q1P/R6K w - - 0 22
  numOfMoves: 2
  solution: "1. Rb6+ Kd8 2. Qd7#"
- fen: 4R2r/1kPr3p/3BR1p1/pp1p4/8/PPb2pPq/7P/7K w - - 4 30
  numOfMoves: 2
  solution: "1. c8=Q+ Kb6 2. Bc5#"
  tags: [promotion]
- fen: r1b4k/1p4pp/5r2/p2PNp2/P3P3/RP4P1/4qP1K/1QR5 b - - 0 24
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh3 Rh6#"
- fen: 1kb1R3/1pN5/p2N2p1/B3P3/5p1p/1P1n4/4r1PP/6K1 w - - 0 32
  numOfMoves: 2
  solution: "1. Rxc8+ Ka7 2. Ra8#"
- fen: 3r2k1/p3Q1pp/8/q1pb2n1/P2p2r1/RP6/5PPP/3R3K b - - 2 23
  numOfMoves: 2
  solution: "1... Bxg2+ 2. Kg1 Nf3#"
- fen: r2qr2k/pp2b2p/2p1Bpp1/n2nP2Q/3P1N2/2N5/PPPB2PP/R4RK1 w - - 0 15
  numOfMoves: 2
  solution: "1. Nxg6+ Kg7 2. Qh6#"
- fen: r1b2k2/pppp4/6Q1/6b1/1nP5/6P1/Pq2PPP1/3RKB1R b K - 2 19
  numOfMoves: 2
  solution: "1... Qc3+ 2. Rd2 Qxd2#"
- fen: 3r2k1/2pb2pp/8/p4p2/p1PBp2q/8/1P2Q1Pb/R4R1K b - - 1 25
  numOfMoves: 2
  solution: "1... Bg3+ 2. Kg1 Qh2#"
- fen: 3R4/1r6/3Bk2p/2P3p1/P3pp2/3r3n/7P/5K2 b - - 3 43
  numOfMoves: 2
  solution: "1... Rb1+ 2. Ke2 f3#"
- fen: 7k/ppN2R1p/3r3p/4r3/2B4q/2P2R2/PP5P/7K w - - 1 24
  numOfMoves: 2
  solution: "1. Rf8+ Kg7 2. Rg8#"
- fen: 6k1/5rpp/2RBN3/p2pPp2/P4PnP/6r1/6B1/5RK1 w - - 0 28
  numOfMoves: 2
  solution: "1. Rc8+ Rf8 2. Rxf8#"
- fen: 5k2/p1pQ2pp/1pP5/3NP2P/Pb1r4/8/2qn4/R3K2R b KQ - 0 29
  numOfMoves: 2
  solution: "1... Ne4+ 2. Nxb4 Qf2#"
- fen: 7k/3bB1pp/1Q3p2/8/p1r1p1qP/8/2r1P1P1/4KB1R w K - 0 37
  numOfMoves: 2
  solution: "1. Qd8+ Be8 2. Qxe8#"
- fen: r2qr2k/3b1Rp1/1p5b/p1p2B1Q/P1P5/1P4P1/1B5P/R5K1 w - - 1 21
  numOfMoves: 2
  solution: "1. Qxh6+ Kg8 2. Qxg7#"
- fen: r5k1/4qppp/p1Q5/4b3/1p1p4/5P1b/PPP4P/R3R1K1 b - - 0 24
  numOfMoves: 2
  solution: "1... Qg5+ 2. Kh1 Qg2#"
- fen: r2qr1k1/p1p1bN1p/8/3P1b2/Pp1QN1p1/4R3/1PP2PPP/5RK1 w - - 2 21
  numOfMoves: 2
  solution: "1. Nh6+ Kf8 2. Qh8#"
- fen: 3rr1k1/3NRp1p/2p2Pp1/p2p2Q1/2b5/3p2P1/2n4P/7K w - - 2 27
  numOfMoves: 2
  solution: "1. Qh6 Rxe7 2. Qg7#"
  tags: [quiet-key]
- fen: r5k1/ppQ2p1p/7B/8/1qb5/8/2P2PPP/5RK1 w - - 2 20
  numOfMoves: 2
  solution: "1. Qg3+ Kh8 2. Qg7#"
- fen: 6q1/4K3/8/2rk3p/8/8/8/Q7 b - - 3 58
  numOfMoves: 2
  solution: "1... Rc7+ 2. Kf6 Rf7#"
- fen: 7k/pp4pp/2n1r3/5pB1/3P4/1PQ2PPq/P1P4P/R5K1 b - - 6 25
  numOfMoves: 2
  solution: "1... Re2 2. Qxc6 Qg2#"
  tags: [quiet-key]
- fen: 4k2r/Bp2b2p/p1p1B2n/4p1p1/8/8/PP4PP/3R1RK1 w - - 4 23
  numOfMoves: 2
  solution: "1. Bd7+ Kd8 2. Bb6#"
- fen: 7k/1r5p/3P4/p1p2NQR/p7/1b6/1P2r1P1/2Kn4 w - - 4 37
  numOfMoves: 2
  solution: "1. Qf6+ Kg8 2. Nh6#"
- fen: 5rk1/2NQ2pp/p7/r4P2/2P5/4q3/PP3nPP/R5K1 b - - 0 24
  numOfMoves: 2
  solution: "1... Nd1+ 2. Kf1 Qf2#"
- fen: 3rk3/1P1Rp3/2R1P3/7n/8/4bp2/7K/8 w - - 1 38
  numOfMoves: 2
  solution: "1. Rxd8+ Kxd8 2. Rc8#"
- fen: 6k1/Q2p2pp/p1b5/3q4/4p1n1/6P1/5r1P/1RR4K b - - 0 31
  numOfMoves: 2
  solution: "1... e3+ 2. Kg1 Qh1#"
- fen: 1r6/6k1/8/p6p/P5b1/3Q2R1/4qp2/7K b - - 2 45
  numOfMoves: 2
  solution: "1... f1=Q+ 2. Rg1 Qeg2#"
  tags: [promotion]
- fen: 5rk1/2N2ppp/pp6/3PNb2/P1P1qP1b/QP6/2n1Pn2/R4KR1 b - - 3 25
  numOfMoves: 2
  solution: "1... Bh3+ 2. Rg2 Qxg2#"
- fen: r2k4/1pp2RQ1/p2P4/3P4/4r3/1N5q/PP1Bn2P/R6K w - - 0 22
  numOfMoves: 2
  solution: "1. Rf8+ Re8 2. Qxc7#"
- fen: 7k/7p/2p5/2p2BQ1/p2r4/8/8/6K1 w - - 0 37
  numOfMoves: 2
  solution: "1. Qf6+ Kg8 2. Be6#"
- fen: 6rk/2R1P1p1/p1B2p2/p7/P7/1Q6/3rbPPP/6K1 w - - 7 34
  numOfMoves: 2
  solution: "1. Qh3+ Bh5 2. Qxh5#"
- fen: 7k/p5pp/1p6/PP2N3/2B2r1q/2B5/4RbPP/2R4K b - - 2 28
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kxh2 Rh4#"
  tags: [sacrifice]
- fen: 6k1/1pp3pp/2b1p3/p1P2r2/1qNP1Pn1/RP4P1/4N1Br/3Q1RK1 b - - 2 23
  numOfMoves: 2
  solution: "1... Rxg2+ 2. Kh1 Rh5#"
- fen: 6k1/1p3pp1/p2B3p/P3rb2/7R/4bPP1/3p4/5K2 b - - 1 42
  numOfMoves: 2
  solution: "1... d1=Q+ 2. Kg2 Qg1#"
  tags: [promotion]
- fen: r1bqkb2/p2np1p1/2p5/1p1p2Br/P2P4/8/1PP2PPP/R2Q1RK1 w q - 0 14
  numOfMoves: 2
  solution: "1. Qxh5+ g6 2. Qxg6#"
- fen: r6k/p3R1Rp/8/1ppP3Q/3n1P2/2q5/P1bn2PP/6K1 w - - 1 20
  numOfMoves: 2
  solution: "1. Rxh7+ Bxh7 2. Qxh7#"
- fen: 6k1/1p3pp1/p2Qp3/n3P2N/q2PbP2/2P1B3/2P4P/1K1R2R1 b - - 6 30
  numOfMoves: 2
  solution: "1... Qxc2+ 2. Ka1 Nb3#"
- fen: 7k/2R3pp/8/P4P2/4r1BN/8/5KP1/1q6 b - - 1 37
  numOfMoves: 2
  solution: "1... Qe1+ 2. Kf3 Qe3#"
- fen: 8/5Q2/4R3/3r2kp/P7/1p1q2p1/6PP/7K w - - 3 47
  numOfMoves: 2
  solution: "1. Qf6+ Kg4 2. h3#"
- fen: 5r1k/2Q3Rp/8/4Pp2/nP6/4q3/4b1PP/7K w - - 1 27
  numOfMoves: 2
  solution: "1. Rxh7+ Kg8 2. Qg7#"
- fen: 7k/1b2BBpp/4p3/4Pp2/q2p1PPP/P1p3R1/8/K7 b - - 1 38
  numOfMoves: 2
  solution: "1... Qd1+ 2. Ka2 Bd5#"
- fen: 1k2rb1r/Rp2p1pp/8/B2n1p2/Q1B5/4Pq2/5P1P/2R3K1 w - - 4 20
  numOfMoves: 2
  solution: "1. Ra8+ Kxa8 2. Bc7#"
  tags: [sacrifice]
- fen: 7k/r4R2/rp2P3/2pP2p1/2P1q1Bb/1P2B3/6PP/5Q1K w - - 3 46
  numOfMoves: 2
  solution: "1. Qf6+ Kg8 2. Qg7#"
- fen: 4R3/6pk/4R3/5PPp/r6P/8/3r4/5K2 w - - 0 55
  numOfMoves: 2
  solution: "1. g6+ Kh6 2. Rh8#"
- fen: 7k/6pp/1p2Np2/8/P1R5/7P/3r1bP1/5K2 w - - 1 28
  numOfMoves: 2
  solution: "1. Rc8+ Rd8 2. Rxd8#"
- fen: r1bk1b2/1p2n3/4PB1p/1QpPNp2/2B1P1p1/q7/3N1PPP/1R4K1 w - - 2 25
  numOfMoves: 2
  solution: "1. Nf7+ Kc7 2. Be5#"
- fen: 2k5/1R2Qp2/p1p1p3/8/3N3P/2P1q3/2PK4/r1B5 w - - 0 30
  numOfMoves: 2
  solution: "1. Kxe3 Rxc1 2. Qc7#"
- fen: 2Rq3k/4Rrpp/1p6/p3Q3/P3n3/8/6PP/7K w - - 2 33
  numOfMoves: 2
  solution: "1. Rxd8+ Rf8 2. Qxg7#"
- fen: 7k/1b2NBpp/5p2/1pp2N2/p4R2/6K1/PPPr2PP/8 w - - 10 30
  numOfMoves: 2
  solution: "1. Ng6+ hxg6 2. Rh4#"
  tags: [sacrifice]
- fen: r2k1r2/ppp1b1Qp/3p2B1/1N6/6q1/6Pb/PPP2P1P/R3R1K1 w - - 1 19
  numOfMoves: 2
  solution: "1. Qxe7+ Kc8 2. Qxc7#"
- fen: 2R5/4k3/6p1/8/5p1r/5P1B/6P1/4r1bK b - - 5 50
  numOfMoves: 2
  solution: "1... Bf2+ 2. Kh2 Bg3#"
- fen: 2r4k/1p3Bpp/p7/4R2Q/3q4/1P1p4/P1b2PPP/2R3K1 w - - 2 26
  numOfMoves: 2
  solution: "1. Qxh7+ Kxh7 2. Rh5#"
  tags: [sacrifice]
- fen: r5k1/7p/2p3p1/p1B1Pp2/Pp3P2/1P2Pbq1/1QP5/3R1K2 b - - 0 28
  numOfMoves: 2
  solution: "1... Qg2+ 2. Ke1 Qe2#"
- fen: r1q2r1k/1p4p1/2n4b/pNp1Bp1Q/P1P5/8/RP2RPPP/6K1 w - - 1 22
  numOfMoves: 2
  solution: "1. Qxh6+ Kg8 2. Qxg7#"
- fen: 7k/3bBBpp/prp1p3/3pPp1Q/3R4/1r4P1/5P1P/7K w - - 6 32
  numOfMoves: 2
  solution: "1. Qxh7+ Kxh7 2. Rh4#"
  tags: [sacrifice]
- fen: 5r1k/6pp/4q3/6B1/1p5Q/6P1/5b1P/2R4K b - - 1 32
  numOfMoves: 2
  solution: "1... Qd5+ 2. Qe4 Qxe4#"
- fen: 2kr1b1r/Qp2nppp/2p5/4pqB1/6b1/2N5/PP2NPPP/3R1RK1 w - - 3 15
  numOfMoves: 2
  solution: "1. Qa8+ Kc7 2. Qxd8#"
- fen: r5kr/pp1N2pp/8/3b3Q/8/1P2q3/P1P2nPP/R4RK1 w - - 4 21
  numOfMoves: 2
  solution: "1. Qxd5+ Qe6 2. Qxe6#"
- fen: 5rk1/3Q2pp/4R3/2p1Ppb1/1nB5/5P2/1rn2P1P/5RK1 w - - 3 25
  numOfMoves: 2
  solution: "1. Rg6+ Kh8 2. Qxg7#"
- fen: 3r1k2/7p/1P2QN2/p5p1/P6q/R1B1P3/1PP3PP/6K1 b - - 1 29
  numOfMoves: 2
  solution: "1... Rd1+ 2. Be1 Qxe1#"
- fen: r4k2/pp4pp/3b4/2pPp3/P1B2n2/1Pq2P2/2P2P1P/3RQRK1 b - - 0 21
  numOfMoves: 2
  solution: "1... Qxf3 2. Qxe5 Qg2#"
- fen: r3n2k/1ppr1ppp/8/5NQ1/4p3/2B1P2P/1P3PPK/1q6 w - - 2 26
  numOfMoves: 2
  solution: "1. Bxg7+ Nxg7 2. Qxg7#"
- fen: 3r2k1/p1pbb1pp/2n1p3/p2pPp2/R1qP1Pn1/2P3PB/1PQB2RP/7K b - - 1 30
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rg1 Nf2#"
- fen: 2r2k2/4rBpp/1BR5/1p1pN1P1/pq1p1P2/1b5P/1P1nR3/K7 w - - 1 31
  numOfMoves: 2
  solution: "1. Rxc8+ Re8 2. Rxe8#"
- fen: r5k1/p3Q1pp/1p1P4/1P6/P1P1b3/4qp2/6PP/6RK b - - 1 34
  numOfMoves: 2
  solution: "1... fxg2+ 2. Rxg2 Qc1#"
- fen: 7k/1pp2Bpp/1qn5/p5B1/P7/3Qn3/RP2r2P/7K b - - 5 39
  numOfMoves: 2
  solution: "1... Re1+ 2. Qf1 Rxf1#"
- fen: 7k/7P/4R1B1/7P/p4P2/3n2r1/3K4/8 w - - 1 52
  numOfMoves: 2
  solution: "1. Re8+ Kg7 2. h8=Q#"
- fen: 8/8/3P4/3KQ3/1q4k1/4R3/8/8 w - - 17 93
  numOfMoves: 2
  solution: "1. Rg3+ Kh4 2. Qg5#"
- fen: 2r4k/4Q1pp/8/p3P2B/3B1R2/7P/6q1/4Kb2 b - - 1 35
  numOfMoves: 2
  solution: "1... Rc1+ 2. Bd1 Qe2#"
- fen: 3r2k1/4qp1p/3b1p1B/8/p1p3n1/P5Q1/2P2PPP/1R4K1 w - - 0 28
  numOfMoves: 2
  solution: "1. Qxg4+ Kh8 2. Qg7#"
- fen: 7k/6p1/6R1/4r1p1/1P6/2Pp1P1P/6K1/4r3 b - - 0 44
  numOfMoves: 2
  solution: "1... R5e2+ 2. Kg3 Rg1#"
- fen: r2r1k2/8/p3R1Q1/2p2P2/1p3n1p/1P5P/P5P1/7K w - - 1 29
  numOfMoves: 2
  solution: "1. Rf6+ Ke7 2. Qf7#"
- fen: 5rk1/2p2ppp/Q3p3/P3Nb2/2Bn3q/8/1r3PPP/3RR1K1 b - - 3 18
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: 5r1k/1pQ4p/7p/3r1pB1/P7/4n3/1P2P3/1K4R1 w - - 0 34
  numOfMoves: 2
  solution: "1. Bf6+ Rxf6 2. Qg7#"
  tags: [sacrifice]
- fen: 2r3k1/4RNpp/1p3p2/p6q/5P2/PPPnB3/6PP/7K b - - 1 28
  numOfMoves: 2
  solution: "1... Qd1+ 2. Bg1 Nf2#"
- fen: 2k5/1pp1r3/p6Q/5qN1/PbP5/1P5R/3r2PP/2R3K1 b - - 0 32
  numOfMoves: 2
  solution: "1... Qf2+ 2. Kh1 Qxg2#"
- fen: 4r1k1/pp3ppp/7n/5b2/1P1Qq3/P4N2/2r1N1PP/R3KB1R b KQ - 4 18
  numOfMoves: 2
  solution: "1... Rxe2+ 2. Bxe2 Qxe2#"
- fen: 6rk/2p4p/1rpb1p1B/3b4/1P1R3Q/2P2N2/4qPPP/3R2K1 w - - 3 26
  numOfMoves: 2
  solution: "1. Qxf6+ Rg7 2. Qxg7#"
- fen: 3rr1k1/5Rpp/8/3Q4/1pB1P3/pP5q/P1P4P/3R2K1 w - - 2 25
  numOfMoves: 2
  solution: "1. Rf8+ Kxf8 2. Qf7#"
  tags: [sacrifice]
- fen: 2r2k2/5p1p/2r1pB2/p5Q1/1p4PP/5P1B/P1q1P3/K2R3R w - - 5 29
  numOfMoves: 2
  solution: "1. Qg7+ Ke8 2. Qg8#"
- fen: 2k1r3/1pP3pp/3q1p2/5n2/4Rb2/7N/5PPP/2R3K1 w - - 0 27
  numOfMoves: 2
  solution: "1. Rxe8+ Kd7 2. c8=Q#"
- fen: 2r2B1k/3R1Qpp/4P3/p3q3/P1p5/3b1P2/6PP/2R4K w - - 3 35
  numOfMoves: 2
  solution: "1. Bxg7+ Qxg7 2. Qxg7#"
- fen: 7k/p6p/P3Qp2/3p2p1/1r3r2/3B4/5b1P/3R3K w - - 1 44
  numOfMoves: 2
  solution: "1. Qf7 Rb5 2. Qxh7#"
  tags: [quiet-key]
- fen: 7Q/6p1/P5k1/7p/7r/5r2/8/5bK1 b - - 3 41
  numOfMoves: 2
  solution: "1... Rg4+ 2. Kh1 Rh3#"
- fen: r1r2kbQ/1R4p1/p7/2qnP3/P2p4/3R4/5PPP/6K1 b - - 0 27
  numOfMoves: 2
  solution: "1... Qc1+ 2. Rd1 Qxd1#"
- fen: r4rk1/ppp2ppp/3bb3/P2N3n/1PBBP2q/5P2/2P3PP/1R1Q1RK1 b - - 0 18
  numOfMoves: 2
  solution: "1... Bxh2+ 2. Kh1 Ng3#"
- fen: r3r1k1/1pp2pp1/8/p1Rpb2Q/8/1P1bP3/P2B1q1P/3R3K b - - 1 22
  numOfMoves: 2
  solution: "1... Be4+ 2. Qf3 Qxh2#"
- fen: 3rr1k1/p4ppp/p1p5/4B1N1/1PP3PP/P7/5Pb1/3RK3 b - - 0 18
  numOfMoves: 2
  solution: "1... Rxe5+ 2. Ne4 Rxe4#"
- fen: r4r1k/p1p3pp/1pQb4/8/3PN1nq/8/PP2BPPP/R1B1R1K1 b - - 1 15
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kf1 Qh1#"
- fen: 6B1/r1p2Q2/1p4qk/p7/P4R2/1P6/6PP/7K w - - 4 41
  numOfMoves: 2
  solution: "1. Rh4+ Kg5 2. Qf4#"
- fen: 2kr1b1r/pp2p1p1/6b1/3p1p1p/3N1B2/PR6/1PP2nPP/2K2Q2 w - - 0 23
  numOfMoves: 2
  solution: "1. Rc3+ Kd7 2. Qb5#"
- fen: 5q2/7p/Q1p3k1/8/PP4P1/7P/3r4/6K1 b - - 0 46
  numOfMoves: 2
  solution: "1... Qf2+ 2. Kh1 Qg2#"
- fen: r2qk3/p2bp2p/p5rp/2PP1p2/1P6/N3PNP1/P4P1P/Q3K2R w Kq - 1 13
  numOfMoves: 2
  solution: "1. Qh8+ Kf7 2. Ne5#"
- fen: 1k1r3r/1p4pp/1P4q1/p1Q1Pp2/2P5/5B2/1P1bR1PP/R5K1 w - - 3 24
  numOfMoves: 2
  solution: "1. Qc7+ Ka8 2. Qxb7#"
- fen: r2qkb1r/pb1np2p/1p4p1/2p1NBN1/Q1P5/8/PP1P1PPP/R1B1R1K1 w kq - 0 15
  numOfMoves: 2
  solution: "1. Bxd7+ Qxd7 2. Qxd7#"
- fen: 6k1/2r5/5R2/1p1pp1pp/1Q4b1/P7/4q1PP/7K w - - 0 35
  numOfMoves: 2
  solution: "1. Qf8+ Kh7 2. Rh6#"
- fen: 6k1/3B3p/1N1B4/pp1P1R1Q/2b1q1p1/P3r3/2P3PP/b5K1 b - - 1 29
  numOfMoves: 2
  solution: "1... Re1+ 2. Kf2 Qe3#"
- fen: 8/8/R7/3k4/7r/4bP2/5qPP/R6K b - - 28 70
  numOfMoves: 2
  solution: "1... Rxh2+ 2. Kxh2 Qh4#"
  tags: [sacrifice]
- fen: 6k1/1Q3ppp/4r3/p3q1B1/3r3P/3PnBP1/bP6/2K1RR2 b - - 5 26
  numOfMoves: 2
  solution: "1... Qc5+ 2. Kd2 Qc2#"
- fen: 2kr1b1r/pp1bp1pp/1q6/1n2Pp2/2B2Pn1/2N3P1/PPPB3P/RQ1R3K b - - 1 17
  numOfMoves: 2
  solution: "1... Qf2 2. Nxb5 Qxh2#"
  tags: [quiet-key]
- fen: 1r5k/p2Bp2p/pqp1P1p1/3p2N1/1n3Q2/1PN5/5bP1/R1R4K w - - 0 29
  numOfMoves: 2
  solution: "1. Qf7 Rb7 2. Qxh7#"
  tags: [quiet-key]
- fen: r1bk4/pppn1Q1p/8/2b1r1p1/4P1P1/3R4/PPP4P/2KR4 w - - 0 20
  numOfMoves: 2
  solution: "1. Rxd7+ Bxd7 2. Qxd7#"
- fen: r4rk1/ppp3pp/n1b1p3/P3P3/2PP1qp1/R2Q4/1P2BPP1/3R2K1 b - - 4 19
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: 4Qr1k/p1N3pp/8/3R4/2p1Rq2/1P5P/P4PP1/4n1K1 b - - 0 27
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: 5k2/p5pQ/5pB1/2nr4/1q3B2/1P3R2/P1P3PP/4rR1K w - - 9 27
  numOfMoves: 2
  solution: "1. Qh8+ Ke7 2. Qe8#"
- fen: 8/5k2/5R2/1p4p1/1P5p/P4nbP/5r2/7K b - - 4 44
  numOfMoves: 2
  solution: "1... Kxf6 2. a4 Rh2#"
- fen: r4rk1/ppp2ppp/8/3Q4/2B4q/4P3/PP1B2Pb/R4R1K b - - 0 17
  numOfMoves: 2
  solution: "1... Bg3+ 2. Kg1 Qh2#"
- fen: 4r1k1/ppp3p1/5r2/5b1p/P1P2P2/1P6/4qPPP/3QR2K b - - 2 21
  numOfMoves: 2
  solution: "1... Qxe1+ 2. Qxe1 Rxe1#"
- fen: 2kr1b1r/Qp2p1pp/p1b5/5p2/1Pq2P1P/P7/2P1R1P1/5KR1 b - - 1 25
  numOfMoves: 2
  solution: "1... Rd1+ 2. Kf2 Qxf4#"
- fen: 2r2r1k/pp3pp1/4p2p/1BppB2Q/P6P/1P2P1P1/2PK1P2/1q6 w - - 3 22
  numOfMoves: 2
  solution: "1. Qxh6+ Kg8 2. Qxg7#"
- fen: 7k/p4Pp1/pr1p3p/2r5/P1P4q/1P6/1B1NQPPP/R5K1 w - - 0 24
  numOfMoves: 2
  solution: "1. f8=Q+ Kh7 2. Qxg7#"
  tags: [promotion]
- fen: 7k/p1p2p1p/2p2p1B/P3r3/2PprNb1/1P6/5PPP/R6K b - - 2 20
  numOfMoves: 2
  solution: "1... Re1+ 2. Rxe1 Rxe1#"
- fen: r2qr2k/4bp1p/1p5B/p1pP1B1Q/1nPp4/8/PP3PPP/R4RK1 w - - 0 19
  numOfMoves: 2
  solution: "1. Qxf7 Nxa2 2. Qg7#"
- fen: r2r2k1/pppbR1pp/8/5p1Q/3N1b2/2P5/PP1P1PPn/R1B3K1 w - - 0 18
  numOfMoves: 2
  solution: "1. Qf7+ Kh8 2. Qxg7#"
- fen: 2k5/7P/1q3p2/3Q4/2K5/8/8/8 w - - 1 74
  numOfMoves: 2
  solution: "1. h8=Q+ Kc7 2. Qhd8#"
  tags: [promotion]
- fen: 8/8/2B5/1p6/5kp1/4r2P/5bP1/7K b - - 1 51
  numOfMoves: 2
  solution: "1... Re1+ 2. Kh2 Bg3#"
- fen: 7k/rb3qpp/8/pPp1Q3/2P1P3/3B4/6PP/R4R1K w - - 3 30
  numOfMoves: 2
  solution: "1. Rxf7 Bxe4 2. Qxg7#"
- fen: 3k3r/1Q2p2p/p3p1p1/N7/3rP3/3q1P2/PP4PP/R4RK1 w - - 1 20
  numOfMoves: 2
  solution: "1. Nc6+ Ke8 2. Qxe7#"
- fen: 4kb2/2B1prp1/4Q3/7p/5P1P/2p5/PPqr4/KR6 b - - 1 35
  numOfMoves: 2
  solution: "1... cxb2+ 2. Rxb2 Qxb2#"
- fen: 3kr3/Bp4pp/3N1n2/2p5/8/1P1B4/q1P2PPP/3RR1K1 w - - 1 19
  numOfMoves: 2
  solution: "1. Bb6+ Kd7 2. Bb5#"
- fen: 3r1r1k/2p1N1pp/p2b4/1p2ppB1/3q2PR/1P1BQ3/2P2P1P/7K w - - 1 24
  numOfMoves: 2
  solution: "1. Rxh7+ Kxh7 2. Qh3#"
  tags: [sacrifice]
- fen: 4r2k/p4p1p/7Q/2p5/p4Pb1/2r3P1/7P/6K1 b - - 0 32
  numOfMoves: 2
  solution: "1... Rc1+ 2. Kg2 Re2#"
- fen: 2r4k/2b2Q2/p2p4/Pp3Pp1/1Pn5/2PR1P2/6PP/7K w - - 5 32
  numOfMoves: 2
  solution: "1. f6 Nxa5 2. Qg7#"
  tags: [quiet-key]
- fen: r1q1r1k1/ppp2p1p/8/8/1bB5/2N1BQ2/PPP4P/R5K1 w - - 1 20
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qf6#"
- fen: 7k/2pb1Bpp/2n5/rr2PpPR/1p1P1R2/pP2B3/P5P1/7K w - - 2 37
  numOfMoves: 2
  solution: "1. Rxh7+ Kxh7 2. Rh4#"
  tags: [sacrifice]
- fen: 2rk4/p1pb2p1/8/1p1Q1rNp/3P1bp1/2P5/P3RPPP/1R4K1 w - - 5 21
  numOfMoves: 2
  solution: "1. Qg8+ Rf8 2. Nf7#"
- fen: 4k3/2R5/8/4P3/8/1ppr4/b7/2K5 b - - 1 36
  numOfMoves: 2
  solution: "1... b2+ 2. Kc2 b1=Q#"
- fen: k1BQ4/P7/2q2p2/Pp4p1/6P1/8/8/3K4 w - - 0 46
  numOfMoves: 2
  solution: "1. Bb7+ Kxb7 2. a8=Q#"
  tags: [sacrifice]
- fen: 6k1/2p2ppp/1rP5/pBpR4/P1P1q3/1P5P/R4PP1/6K1 w - - 2 22
  numOfMoves: 2
  solution: "1. Rd8+ Qe8 2. Rxe8#"
- fen: r4rk1/ppB3pp/8/1P1pQ2B/4nP2/7P/q1n3P1/3K3R b - - 2 23
  numOfMoves: 2
  solution: "1... Ne3+ 2. Kc1 Qc2#"
- fen: q4rk1/p4p1p/2p1p1p1/4BbQ1/pP1Pp3/2R1P3/5PPP/R6K w - - 0 22
  numOfMoves: 2
  solution: "1. Qf6 Re8 2. Qg7#"
  tags: [quiet-key]
- fen: 2k5/1pp2pp1/8/pN2N2p/5P2/3Bb1Pb/1PP2r1P/7K b - - 5 27
  numOfMoves: 2
  solution: "1... Bg2+ 2. Kg1 Rxc2#"
- fen: 6k1/pp3ppp/1qp5/4rbNQ/2Pr4/1P6/P4PPP/R4RK1 w - - 0 18
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qf8#"
- fen: B5k1/p1p2ppp/4r3/1p2n3/1P1R4/8/P1PBbPPP/2R3K1 w - - 1 20
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 6q1/4k3/8/5Q1K/8/P7/8/3r4 b - - 5 54
  numOfMoves: 2
  solution: "1... Rh1+ 2. Qh3 Rxh3#"
- fen: 3rk3/3qb3/2Qp4/2pPp2r/8/pPP1R2b/P2B1P2/6RK b - - 1 29
  numOfMoves: 2
  solution: "1... Bf1+ 2. Rh3 Rxh3#"
- fen: 7k/6pp/p1qp4/2n2b2/4nP1Q/1P2B3/P1P3PP/4RRK1 w - - 1 21
  numOfMoves: 2
  solution: "1. Qd8+ Qe8 2. Qxe8#"
- fen: r5k1/1p3ppp/2p5/3P4/1P5q/1Q3P1b/2P3B1/r4RK1 b - - 0 24
  numOfMoves: 2
  solution: "1... Qg3 2. Rxa1 Qxg2#"
  tags: [quiet-key]
- fen: 5k2/2p3pp/R7/5r2/1PPp4/8/2Q2q2/3K4 b - - 2 37
  numOfMoves: 2
  solution: "1... Qf1+ 2. Kd2 Rf2#"
- fen: 6k1/2p3pp/5p2/p1P1q3/P2pb1n1/8/1B1P2P1/R1R3K1 b - - 0 31
  numOfMoves: 2
  solution: "1... Qg3 2. Bxd4 Qxg2#"
  tags: [quiet-key]
- fen: 1k1rqb1r/1p2p1pp/p3N3/Q1NpPpB1/2p2Pb1/1P6/P1P1B1PP/2K1R2R w - - 4 22
  numOfMoves: 2
  solution: "1. Qc7+ Ka8 2. Qxb7#"
- fen: r3k2r/pp4pp/3bB3/3N4/1npP3q/4BQ1N/PPP2nPP/R3R1K1 w kq - 3 16
  numOfMoves: 2
  solution: "1. Qf7+ Kd8 2. Qd7#"
- fen: 7Q/1ppkp3/p2p4/PP5p/1BP1Pb2/5r1q/6RP/7K b - - 5 37
  numOfMoves: 2
  solution: "1... Rf1+ 2. Rg1 Qxh2#"
- fen: 5k2/1p3rpQ/4p3/pbr2p2/7R/P3bP1P/1PP3P1/1K1R4 w - - 2 34
  numOfMoves: 2
  solution: "1. Qh8+ Ke7 2. Qd8#"
- fen: rq3k2/p1p3pn/4Q3/1pR5/8/8/PP1B1PPP/6K1 w - - 0 22
  numOfMoves: 2
  solution: "1. Bb4 Qb7 2. Rf5#"
  tags: [quiet-key]
- fen: 8/3k4/1Q6/2p3p1/6Pp/4bq1P/8/4K3 b - - 3 42
  numOfMoves: 2
  solution: "1... Qf2+ 2. Kd1 Qd2#"
- fen: 1r2r1k1/pppR2pp/5p2/4b2Q/Pn5P/1P2P3/5PP1/5K2 w - - 2 29
  numOfMoves: 2
  solution: "1. Qf7+ Kh8 2. Qxg7#"
- fen: 8/p3kp2/3p4/1P6/6PP/8/2r5/5KQq b - - 3 39
  numOfMoves: 2
  solution: "1... Qf3+ 2. Ke1 Qe2#"
- fen: r1bqr1k1/pp1pnppp/8/2b1B2Q/2B1P3/8/PPP2PPP/R4R1K w - - 3 14
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 3r2k1/2qr1pBp/np1b1p1Q/p1pPpN2/2P1R3/PP6/5PPP/4R2K w - - 6 33
  numOfMoves: 2
  solution: "1. Rh4 Re7 2. Qxh7#"
  tags: [quiet-key]
- fen: 7k/1p3Qpp/4p3/p1p1qp2/4b3/1RP5/P4KPP/3r4 b - - 3 29
  numOfMoves: 2
  solution: "1... Qf4+ 2. Ke2 Qd2#"
- fen: 3rr2k/ppp2ppp/4b3/1P2n3/P3P2q/2N1bPNP/2P3P1/RQ2KB1R b KQ - 2 17
  numOfMoves: 2
  solution: "1... Qxg3+ 2. Ke2 Qf2#"
- fen: r4k2/ppp2ppQ/2bq4/1Bb3N1/4P3/2P5/PP4PP/R4R1K w - - 1 20
  numOfMoves: 2
  solution: "1. Qh8+ Ke7 2. Rxf7#"
- fen: 8/Q7/8/8/4k3/1qp5/8/2K5 b - - 1 58
  numOfMoves: 2
  solution: "1... Qb2+ 2. Kd1 Qd2#"
- fen: 2R5/4k1p1/4p1Qp/2p5/1pq1P1P1/4K3/8/3r4 w - - 5 36
  numOfMoves: 2
  solution: "1. Qxg7+ Kd6 2. Qc7#"
- fen: 4k1r1/4r3/3Q4/p4P2/2p5/P6K/8/8 b - - 2 40
  numOfMoves: 2
  solution: "1... Rh7+ 2. Qh6 Rxh6#"
- fen: 1rr4k/5BN1/4NBQp/pbpP4/2n1PP2/2P5/6PP/1Rq4K w - - 0 32
  numOfMoves: 2
  solution: "1. Rxc1 Rb7 2. Qxh6#"
- fen: r5k1/2RQ1p1p/6p1/8/4b2b/8/5PPP/6K1 w - - 0 34
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qg7#"
- fen: 2k5/8/2PQ4/p6p/Pp6/3nr1p1/1P2bnPP/RR4K1 w - - 0 32
  numOfMoves: 2
  solution: "1. Qd7+ Kb8 2. Qb7#"
- fen: 6k1/r4ppp/8/p1rP3B/2P1b3/1Q2R1P1/PP4qP/2K5 w - - 2 28
  numOfMoves: 2
  solution: "1. Qb8+ Rc8 2. Qxc8#"
- fen: 2b2r1k/R6p/2p1p1p1/2PpP1B1/3P2P1/2n2r2/7R/7K w - - 1 37
  numOfMoves: 2
  solution: "1. Rhxh7+ Kg8 2. Rag7#"
- fen: 4R3/pkp5/4N3/pPP4p/P7/4R3/3q1PPP/6K1 w - - 0 28
  numOfMoves: 2
  solution: "1. c6+ Kb6 2. Rb8#"
- fen: 7k/R4Qp1/2P4p/4rb2/3q4/8/1P2P1PP/2K2B1R b - - 2 29
  numOfMoves: 2
  solution: "1... Rc5+ 2. Qc4 Rxc4#"
- fen: 2r3k1/6p1/1pn5/6np/PpP1bR2/4P3/3r2PP/4Q2K b - - 5 32
  numOfMoves: 2
  solution: "1... Bxg2+ 2. Kg1 Nh3#"
- fen: 8/1k6/4p2r/4P1N1/3R1pn1/P1r4p/7P/7K b - - 0 46
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rd1 Rxd1#"
- fen: 1r3rk1/1p4pp/pn6/2pN4/2P2P1P/6Pb/PP1BB1q1/R1Q1K3 b Q - 2 23
  numOfMoves: 2
  solution: "1... Qg1+ 2. Bf1 Qxf1#"
- fen: 8/7Q/5k2/8/3q4/5r2/4K3/8 b - - 3 71
  numOfMoves: 2
  solution: "1... Rf2+ 2. Ke1 Qd2#"
- fen: 7k/Q1N4p/8/7p/PP6/2P1p1P1/4qn1P/R5K1 b - - 2 27
  numOfMoves: 2
  solution: "1... Nh3+ 2. Kh1 Qf3#"
- fen: 3r3k/4n1pp/4p3/2b2pQ1/R1P3n1/1P4N1/3r2PP/5K2 b - - 4 39
  numOfMoves: 2
  solution: "1... Nxh2+ 2. Ke1 Bf2#"
- fen: 4B2k/ppp2Qpp/8/3p2B1/P5P1/3n1P1K/7P/6q1 b - - 22 34
  numOfMoves: 2
  solution: "1... Nf2+ 2. Kh4 Qxh2#"
- fen: r2qkb1r/2p1p2p/2b1Q1p1/p4p2/3P1B1P/PB6/1P3P2/R4Kn1 w - - 2 22
  numOfMoves: 2
  solution: "1. Qf7+ Kd7 2. Be6#"
- fen: 7R/p4kp1/2p4p/1p3p1n/bQ1p3B/3P4/P1q2PPP/5RK1 w - - 0 24
  numOfMoves: 2
  solution: "1. Qe7+ Kg6 2. Qe8#"
- fen: r6k/ppp2p1p/8/PP1Pqnp1/4B2r/2N1P3/2PB1PPb/R2Q1R1K b - - 0 20
  numOfMoves: 2
  solution: "1... Bg1+ 2. Kxg1 Qh2#"
  tags: [sacrifice]
- fen: 8/R3Q3/6k1/6p1/4p1q1/3b4/4nPPb/4RK2 w - - 6 36
  numOfMoves: 2
  solution: "1. Qf7+ Kh6 2. Qh7#"
- fen: r4rk1/ppp2ppp/3b4/3Nn3/1B2P1nq/5N2/PPP2PPP/R2Q1RK1 b - - 3 12
  numOfMoves: 2
  solution: "1... Nxf3+ 2. gxf3 Qxh2#"
- fen: k7/p4Q2/qp5b/2rR4/1nN3Pp/1P2P2B/4P3/1K6 b - - 0 32
  numOfMoves: 2
  solution: "1... Qa2+ 2. Kc1 Qc2#"
- fen: 2r2r1k/6pp/2R1Q3/p3P3/1p2P2q/1P6/6RP/7K b - - 1 26
  numOfMoves: 2
  solution: "1... Rf1+ 2. Rg1 Qxe4#"
- fen: 2R5/1NR1p1r1/pk1PP1p1/1b3p1p/6nP/P4BP1/1P2nPK1/3q4 b - - 1 34
  numOfMoves: 2
  solution: "1... Qg1+ 2. Kh3 Qh2#"
- fen: r2qkb2/pp1bN3/4n1r1/2p1Pp1Q/3n1B2/2NB4/PPP2PPP/R4RK1 w q - 1 18
  numOfMoves: 2
  solution: "1. Qxg6+ Kxe7 2. Nd5#"
- fen: 8/R7/n2k1PP1/2p5/3p2Pp/2P4B/q1P1b3/2K5 b - - 0 34
  numOfMoves: 2
  solution: "1... Qa1+ 2. Kd2 Qd1#"
- fen: 4rk2/pp3Np1/2p5/3P2N1/PP2PB1Q/2q5/4K1PP/8 w - - 1 30
  numOfMoves: 2
  solution: "1. Bd6+ Kg8 2. Qh7#"
- fen: rk6/pp6/P2q1p2/1P3np1/2R2b2/2N5/1BnPQ1PP/7K w - - 1 29
  numOfMoves: 2
  solution: "1. Qe8+ Qd8 2. Qxd8#"
- fen: 5rk1/ppp2ppp/n7/1B6/4RPbq/2N5/PPPr2PP/RQ4K1 b - - 0 19
  numOfMoves: 2
  solution: "1... Qf2+ 2. Kh1 Qxg2#"
- fen: 1r2r1k1/4np1p/5R1B/p3Q3/8/q7/6PP/7K w - - 5 32
  numOfMoves: 2
  solution: "1. Rg6+ fxg6 2. Qg7#"
  tags: [sacrifice]
- fen: 8/5k2/6pQ/5p2/5P1P/6K1/4b3/q7 b - - 0 60
  numOfMoves: 2
  solution: "1... Qg1+ 2. Kh3 Bf1#"
- fen: 2b3k1/p1pp1ppp/1p6/8/4q3/2n3PB/P6P/R4K1R b - - 1 20
  numOfMoves: 2
  solution: "1... Qf3+ 2. Ke1 Qe2#"
- fen: r1b4k/2pqNQpp/3p1B2/1p6/1P6/p2Rpn2/P1P3PP/6K1 w - - 3 28
  numOfMoves: 2
  solution: "1. Kh1 gxf6 2. Qxf6#"
  tags: [quiet-key]
- fen: r2r2k1/5Rpp/4p3/p1Q1B1N1/2p2P2/P2q1b2/6PP/7K w - - 0 32
  numOfMoves: 2
  solution: "1. Rxg7+ Kh8 2. Rg6#"
- fen: 7k/5ppp/8/4B3/P6q/1PN5/6R1/4R1K1 w - - 0 31
  numOfMoves: 2
  solution: "1. Bxg7+ Kg8 2. Re8#"
- fen: 3q3k/5p1p/p4p1B/1pP2B2/1P5P/2P2bP1/PQ3P2/6K1 b - - 0 25
  numOfMoves: 2
  solution: "1... Qd1+ 2. Kh2 Qh1#"
- fen: 1R6/6pk/8/5R2/3n3q/8/4rP1P/7K b - - 0 29
  numOfMoves: 2
  solution: "1... Re1+ 2. Kg2 Qg4#"
- fen: r6k/3p1Ppp/3Pb3/4N3/1B6/2P3P1/7P/5qQK b - - 2 46
  numOfMoves: 2
  solution: "1... Bd5+ 2. Nf3 Bxf3#"
- fen: 2kr3r/1p4pp/p7/2B2p2/PNB4q/5P1b/4QP1P/R3R1K1 b - - 0 20
  numOfMoves: 2
  solution: "1... Qg5+ 2. Kh1 Qg2#"
- fen: 7k/pp3Bpp/8/2p1rnB1/P3b3/1P2P3/6PP/3R2K1 w - - 1 24
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: r1b1r1k1/1p1n1ppp/8/pB1pPR2/3P1Nn1/2P1bN2/PPQB1qPP/R6K b - - 1 16
  numOfMoves: 2
  solution: "1... Qg1+ 2. Nxg1 Nf2#"
  tags: [sacrifice]
- fen: r6k/p2N2pp/8/3P1p2/2r1pb2/2N5/PPP2Bq1/R2KR3 b - - 1 27
  numOfMoves: 2
  solution: "1... Rd4+ 2. Bxd4 Qd2#"
  tags: [sacrifice]
- fen: 5rk1/5p1p/1p3Qp1/pP2B3/P3b1B1/8/6rP/7K b - - 1 36
  numOfMoves: 2
  solution: "1... Rxg4+ 2. Qf3 Bxf3#"
- fen: 8/8/1Q6/8/2k3p1/2rppn2/8/7K b - - 8 68
  numOfMoves: 2
  solution: "1... Rc1+ 2. Kg2 Rg1#"
- fen: 7k/4Qppp/1p3n2/3p1N2/pPr2b2/P4P2/4R1PP/6K1 w - - 3 34
  numOfMoves: 2
  solution: "1. Qf8+ Ng8 2. Qxg7#"
- fen: r1br2k1/pp1n1p1N/5bpQ/2p1B3/3P4/3B4/PqP2PPP/R3R1K1 w - - 2 17
  numOfMoves: 2
  solution: "1. Bxf6 Qxa1 2. Qg7#"
- fen: 4r2k/pp4pp/2p2p2/2P2Q2/PP2r3/3q4/4N1P1/4KB2 b - - 0 30
  numOfMoves: 2
  solution: "1... Rxe2+ 2. Bxe2 Qxe2#"
- fen: 5rk1/3Q1ppp/2B1p3/4B3/1p3NPq/8/PPr2N1P/R5K1 b - - 2 21
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxh2#"
- fen: 8/8/1q3k2/1P3P2/r2p1B2/4b3/6QP/7K b - - 6 48
  numOfMoves: 2
  solution: "1... Ra1+ 2. Qg1 Qb7#"
- fen: 7k/6rp/2p2N1p/pp2Q3/1q1r1N1P/bP3P2/P1P3P1/K6R b - - 3 25
  numOfMoves: 2
  solution: "1... Qc3+ 2. Kb1 Qb2#"
- fen: 6k1/6pp/4p3/2R2bBP/p1R2P2/P5n1/4n1PK/8 w - - 1 37
  numOfMoves: 2
  solution: "1. Rc8+ Kf7 2. R4c7#"
- fen: 8/8/1k6/3p3p/5p1P/5br1/R2K4/2R5 w - - 0 49
  numOfMoves: 2
  solution: "1. Rb2+ Ka6 2. Ra1#"
- fen: 6k1/1p2R1B1/r3R3/p1p2N1p/1bP5/8/bP1r1PPP/6K1 w - - 0 25
  numOfMoves: 2
  solution: "1. Nh6+ Kh7 2. Bc3#"
- fen: 3r3k/2RP1Bpp/8/1p2N3/3PPP2/1P6/1PR3PP/r3b2K b - - 0 29
  numOfMoves: 2
  solution: "1... Bc3+ 2. Rc1 Rxc1#"
- fen: 7k/4r1pp/r7/1p4q1/5pn1/1P1Q1P2/2P3PP/7K w - - 0 32
  numOfMoves: 2
  solution: "1. Qd8+ Re8 2. Qxe8#"
- fen: 2r4k/1q3Bpb/1pn5/p1b4Q/P1P2R2/1P1pn1P1/3R3P/7K w - - 1 30
  numOfMoves: 2
  solution: "1. Qxh7+ Kxh7 2. Rh4#"
  tags: [sacrifice]
- fen: r5kr/ppp4p/2n3pB/5p2/QP1pq3/8/P5PP/3R1RK1 w - - 3 21
  numOfMoves: 2
  solution: "1. Qb3+ Qe6 2. Qxe6#"
- fen: 6k1/5p2/3R1B1p/6pP/p3p3/2r5/P1r5/1K6 w - - 6 44
  numOfMoves: 2
  solution: "1. Rd8+ Kh7 2. Rh8#"
- fen: r5k1/1pp4p/5rp1/p4n2/n1N3QP/2Pb4/qB6/2KRR3 b - - 1 26
  numOfMoves: 2
  solution: "1... Qb1+ 2. Kd2 Qc2#"
- fen: r5k1/p4ppp/p1b5/3q4/1P1br3/P7/2PB1PPP/2RQR2K b - - 1 19
  numOfMoves: 2
  solution: "1... Rxe1+ 2. Bxe1 Qxg2#"
- fen: 2k5/2p5/p1QnR3/8/7P/4pKP1/3q4/8 b - - 1 41
  numOfMoves: 2
  solution: "1... Qf2+ 2. Kg4 Qf5#"
- fen: 2r2k2/p4p1p/1p2qB2/4N3/P5Q1/2r1b3/6PP/1R3R1K w - - 1 27
  numOfMoves: 2
  solution: "1. Qg7+ Ke8 2. Qg8#"
- fen: 1r3k2/8/1pPn1BQ1/p6p/P3N3/2Pq4/5PPP/4R1K1 w - - 1 31
  numOfMoves: 2
  solution: "1. Qg7+ Ke8 2. Qe7#"
- fen: k6B/pq2p3/Q1R1P2p/3p1pp1/6b1/8/P5PP/6NK w - - 1 32
  numOfMoves: 2
  solution: "1. Rc8+ Qxc8 2. Qxc8#"
- fen: 1Q2R3/8/k7/8/PP6/2p4r/5q1P/7K w - - 6 48
  numOfMoves: 2
  solution: "1. Re6+ Qb6 2. Qxb6#"
- fen: 1k1r4/pp2N3/8/4pppp/PQ2p3/4R3/2n3Pq/3R1K2 w - - 0 34
  numOfMoves: 2
  solution: "1. Rxd8+ Kc7 2. Qd6#"
- fen: 8/2R1Q3/8/P4k2/4q1pP/1p1r1p2/5P2/7K b - - 0 47
  numOfMoves: 2
  solution: "1... Rd1+ 2. Kh2 Qf4#"
- fen: r1q1r1k1/pp3p1p/2p2Q2/8/5Bb1/3B4/PP3PPP/R4RK1 w - - 2 20
  numOfMoves: 2
  solution: "1. Bh6 Rb8 2. Qg7#"
  tags: [quiet-key]
- fen: r5k1/5ppp/2bbp3/2p2nB1/p1Q5/8/1P3PPq/3RRK2 b - - 2 24
  numOfMoves: 2
  solution: "1... Ng3+ 2. fxg3 Qxg2#"
  tags: [sacrifice]
- fen: 2r4k/p4B1p/1rp3p1/2n2b2/1N1bp1n1/P6R/1Q6/2R4K w - - 3 32
  numOfMoves: 2
  solution: "1. Qxd4+ Nf6 2. Qxf6#"
- fen: r4r2/pp3pkp/3qbN2/2b4Q/4P3/3B4/PPPB2PP/R3K2R w KQ - 3 16
  numOfMoves: 2
  solution: "1. Qh6+ Kh8 2. Qxh7#"
- fen: 4N2k/3P4/5N2/8/3n1P2/8/5K2/8 w - - 1 57
  numOfMoves: 2
  solution: "1. d8=N Nc6 2. Nf7#"
  tags: [promotion, under-promotion]
- fen: 2k1r3/pp4Qp/8/N1p2p1b/2P1p3/1P6/P3qPPP/R5K1 w - - 1 26
  numOfMoves: 2
  solution: "1. Qxb7+ Kd8 2. Nc6#"
- fen: 2k2b1r/Bp3pp1/1QBr4/3ppb1p/4nq2/5N2/PPP2PPP/1K2R2R w - - 1 18
  numOfMoves: 2
  solution: "1. Qxb7+ Kd8 2. Bb6#"
- fen: 2r3k1/4p2p/1pn1P1p1/pN1p2P1/P2P3B/RPP5/K7/2q5 b - - 2 57
  numOfMoves: 2
  solution: "1... Nb4+ 2. cxb4 Rc2#"
  tags: [sacrifice]
- fen: 7k/5Qpp/8/p7/8/5PRP/1r1B3K/5q2 b - - 4 35
  numOfMoves: 2
  solution: "1... Rxd2+ 2. Rg2 Qxg2#"
- fen: 5qk1/6pp/8/1p6/1Q6/8/r4PPP/4R1K1 b - - 0 28
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: q5k1/4B1pp/2R5/p1p4Q/P7/6P1/1P3b1P/4n2K b - - 1 27
  numOfMoves: 2
  solution: "1... Qxc6+ 2. Qd5+ Qxd5#"
- fen: 6k1/2p3pp/p7/1pB3q1/1P2Rr2/P6Q/6PP/6K1 w - - 1 28
  numOfMoves: 2
  solution: "1. Re8+ Kf7 2. Qe6#"
- fen: rq3r1k/ppp3pp/8/1B2PN1Q/3PpN2/8/PP4PP/n4RK1 w - - 0 19
  numOfMoves: 2
  solution: "1. Ng6+ Kg8 2. Nfe7#"
- fen: 3r3k/6Rp/p2n3P/1p3p2/1Pp2B2/3b1P2/1P4R1/2K5 w - - 0 32
  numOfMoves: 2
  solution: "1. Be5 Rd7 2. Rxd7#"
  tags: [quiet-key]
- fen: 7k/6pp/4Br1q/1p6/4QP2/6P1/7P/4R2K w - - 9 38
  numOfMoves: 2
  solution: "1. Qa8+ Rf8 2. Qxf8#"
- fen: 3krb1r/1Q4pp/B1p2p2/3p1n2/3B1q2/2P2P2/P4PPP/RR4K1 w - - 1 19
  numOfMoves: 2
  solution: "1. Bb6+ Qc7 2. Qxc7#"
- fen: r1b2k2/pp1n2pp/3b4/4nN2/1pP4q/3P4/P2BBPPP/R2Q1RK1 b - - 0 16
  numOfMoves: 2
  solution: "1... Nf3+ 2. gxf3 Qxh2#"
  tags: [sacrifice]
- fen: 1q5k/4r2p/P2r4/3Pnp2/1b3Bn1/1PN3P1/2P1N3/R1Q1KB1R b KQ - 0 27
  numOfMoves: 2
  solution: "1... Nf3+ 2. Kd1 Nf2#"
- fen: 7k/4QRp1/7p/4K3/2p2BP1/3q4/8/8 w - - 0 56
  numOfMoves: 2
  solution: "1. Qf8+ Kh7 2. Qxg7#"
- fen: 6k1/p4ppp/Ppp4P/8/2P1r3/3B1pq1/P2Q4/3R3K b - - 4 31
  numOfMoves: 2
  solution: "1... Rh4+ 2. Qh2 Qg2#"
- fen: r3qrk1/ppBb2pp/8/3N3Q/1nB5/8/PPn2RPP/3R2K1 w - - 1 18
  numOfMoves: 2
  solution: "1. Nf6+ Kh8 2. Qxh7#"
- fen: 4q2r/6pk/8/2b5/6Q1/5P1P/7P/7K b - - 0 35
  numOfMoves: 2
  solution: "1... Qe1+ 2. Kg2 Qg1#"
- fen: 3kr3/8/1NQ3p1/p7/P4nbq/1R1n4/4rbPP/R6K w - - 3 33
  numOfMoves: 2
  solution: "1. Qd6+ Bd7 2. Qxd7#"
- fen: r3rk2/pp3p1p/5B2/2p5/P3q2Q/7P/1Pb1PPP1/R3KB1R w KQ - 3 20
  numOfMoves: 2
  solution: "1. Qh6+ Kg8 2. Qg7#"
- fen: 3Rr2k/ppN2ppp/8/P1b1nB2/4PB2/5n2/1P5P/R6K w - - 1 27
  numOfMoves: 2
  solution: "1. Rxe8+ Bf8 2. Rxf8#"
- fen: rq2k3/pppb4/4pB1p/2br4/2N3Q1/8/PPP2PPP/R4R1K w q - 0 21
  numOfMoves: 2
  solution: "1. Qg8+ Bf8 2. Qg6#"
- fen: 7k/5Qpp/3b4/p1p1r3/P1P5/R2P4/1P4PP/3b3K b - - 1 32
  numOfMoves: 2
  solution: "1... Re1+ 2. Qf1 Rxf1#"
- fen: 4r1k1/1p3ppp/p3r3/2p1b1B1/6P1/1PqP1b1P/P2QB3/1K1R1R2 b - - 0 23
  numOfMoves: 2
  solution: "1... Qa1+ 2. Kc2 Qb2#"
- fen: 4r1k1/pQp1brpp/8/8/3B4/8/PPb2P1q/R3K2R b Q - 2 17
  numOfMoves: 2
  solution: "1... Bb4+ 2. Kf1 Bd3#"
- fen: 1q5k/4b1pp/4N1b1/1n1QPp2/2PP1PnP/6P1/1p4R1/1K6 b - - 0 46
  numOfMoves: 2
  solution: "1... Na3+ 2. Ka2 b1=Q#"
- fen: 7k/1p3ppp/2r5/p6P/1n1b1BP1/2N2PRB/1Pb5/K7 b - - 0 25
  numOfMoves: 2
  solution: "1... Rxc3 2. bxc3 Bxc3#"
- fen: 7k/5ppp/1p6/p3B1N1/P6P/1P6/Q2R2P1/2r2qbK b - - 4 38
  numOfMoves: 2
  solution: "1... Bf2+ 2. Kh2 Qh1#"
- fen: r3r1k1/pp1b1ppp/1b1p4/1NpP4/1PB1nPnq/P7/2P3PP/RQBR2K1 b - - 4 16
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kf1 Ng3#"
- fen: 5k2/8/5P2/P3Q3/6p1/5qP1/8/4K3 w - - 4 51
  numOfMoves: 2
  solution: "1. Qe7+ Kg8 2. Qg7#"
- fen: r5k1/p6p/1p1p4/2b2B1Q/2bpR3/P2n4/1P1B3P/1K6 w - - 1 27
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Bh6#"
- fen: r2r2k1/5ppp/8/pppPN3/1q2P2b/1P1P1Q1P/P4P1P/2K3RR w - - 2 19
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 5Q2/7k/8/2p1rp2/1p1p4/6qp/3R4/3K4 b - - 11 60
  numOfMoves: 2
  solution: "1... Re1+ 2. Kc2 Qc3#"
- fen: 6k1/4Q3/6pB/p6p/P7/7P/4b2K/4bq2 b - - 3 40
  numOfMoves: 2
  solution: "1... Qf2+ 2. Kh1 Bf3#"
- fen: 7k/1r5p/4Q1p1/P5q1/8/5R2/6PP/7K w - - 0 49
  numOfMoves: 2
  solution: "1. Qe8+ Kg7 2. Qf8#"
- fen: 4R3/8/6k1/5pp1/2p2q1p/2P4R/5r1P/6K1 b - - 1 47
  numOfMoves: 2
  solution: "1... Rf1+ 2. Kg2 Qf2#"
- fen: r1q1r1bk/2p3pp/1p6/pP2NQ2/8/P7/2Bbn1PP/1R3R1K w - - 2 30
  numOfMoves: 2
  solution: "1. Nf7+ Bxf7 2. Qxh7#"
- fen: 4rrk1/pp3ppp/2p5/8/P1Nnbb2/2PB4/1P3KPq/RQ3R2 b - - 0 18
  numOfMoves: 2
  solution: "1... Qg3+ 2. Kg1 Qxg2#"
- fen: 6k1/1p3p1p/p1p5/6N1/1b1rP1R1/1b3P2/1P6/2K4R w - - 0 29
  numOfMoves: 2
  solution: "1. Nxh7+ Kh8 2. Nf6#"
- fen: 7k/p5pp/1p3r2/3Q1P2/1P2B2q/P4P2/2P1n1PP/3R3K b - - 0 31
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kxh2 Rh6#"
  tags: [sacrifice]
- fen: 4k2r/p6p/1p1Q2p1/1b3pq1/pB2p3/8/1PP2PPP/R2R2K1 w k - 2 24
  numOfMoves: 2
  solution: "1. Qe6+ Qe7 2. Qxe7#"
- fen: 8/3R1Q2/8/4k3/1P5P/4K3/6b1/q7 w - - 2 41
  numOfMoves: 2
  solution: "1. Re7+ Kd6 2. Qe6#"
- fen: r4k1r/3Qpppp/1p6/p7/4p1B1/1q6/5PPP/3R2K1 w - - 0 20
  numOfMoves: 2
  solution: "1. Qd8+ Rxd8 2. Rxd8#"
  tags: [sacrifice]
- fen: 1q4k1/R4r1p/1P2Q3/1r4p1/8/5P2/3b2PP/7K w - - 0 42
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qg7#"
- fen: 3k2r1/3B1p2/8/3R3p/1Qp4q/2R2P2/8/2K5 w - - 2 38
  numOfMoves: 2
  solution: "1. Bc6+ Kc8 2. Qb7#"
- fen: 4N2k/p4Qpp/8/8/1p2rb2/3R4/PP3KP1/7q b - - 2 31
  numOfMoves: 2
  solution: "1... Qe1+ 2. Kf3 Qe2#"
- fen: r2q3k/p4R2/3Q3p/1pP5/3pr2b/8/PP4PP/R5K1 w - b6 0 23
  numOfMoves: 2
  solution: "1. Qxh6+ Kg8 2. Qg7#"
- fen: 2k5/Qp5p/3R2pb/1r5n/P1p2p2/4P3/1PP2PPP/6K1 w - - 0 22
  numOfMoves: 2
  solution: "1. Qa8+ Kc7 2. Qd8#"
- fen: 5r1k/p1p2rpp/8/1p1Q2B1/1b2P3/3P3b/PPR4P/2K3R1 b - - 9 25
  numOfMoves: 2
  solution: "1... Rf1+ 2. Rxf1 Rxf1#"
- fen: 3r1r1k/p5pp/1p1b4/2pNpq2/P1P2P2/1Q1RBn2/1P2RP1P/7K b - - 2 22
  numOfMoves: 2
  solution: "1... Qh3 2. fxe5 Qf1#"
  tags: [quiet-key]
- fen: 5k2/4Rppp/1Q6/1N3N2/2r5/7n/PPPr2nP/5K1R b - - 6 25
  numOfMoves: 2
  solution: "1... Rf4+ 2. Qf2 Rdxf2#"
- fen: r4kr1/ppp2ppp/6b1/6BB/1P1q4/1Q6/P5PP/R4R1K w - - 2 19
  numOfMoves: 2
  solution: "1. Rxf7+ Bxf7 2. Qxf7#"
- fen: r3r1k1/pp4pp/4N3/n1PP1n2/1b6/3R2PP/PPP1q3/RQK5 b - - 0 22
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rd1 Bd2#"
- fen: 2r4k/6rp/p1b2NpQ/Pp2PpP1/2p2p1N/4bP2/RP5P/7K w - - 4 36
  numOfMoves: 2
  solution: "1. Nxg6+ Rxg6 2. Qxh7#"
- fen: 2q1rk2/1pp3pQ/r3p3/p2p1pNP/2nP1P2/6PR/P1Pb1B2/1K4R1 b - - 2 27
  numOfMoves: 2
  solution: "1... Rb6+ 2. Ka1 Bc3#"
- fen: 6k1/5p1p/1r2rB1p/3RP3/1Pp5/5nP1/1P3P1P/7K w - - 3 32
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: k2B1b2/4p1p1/7r/1Q5p/PPP5/8/6q1/3RK3 b - - 2 35
  numOfMoves: 2
  solution: "1... Re6+ 2. Qe5 Rxe5#"
- fen: 2rr2k1/pp3p1p/5Q2/P7/2B1bP2/b1P1P3/6PP/1R4K1 w - - 1 28
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qf6#"
- fen: 7k/5rpp/3r4/p1p3q1/P2pQ2b/8/1PP2PPP/3R2K1 w - - 0 27
  numOfMoves: 2
  solution: "1. Qe8+ Rf8 2. Qxf8#"
- fen: r6k/1p1b2p1/p1r1N2p/3p1B1Q/2np4/q4P2/2P2RPP/4R1K1 w - - 0 28
  numOfMoves: 2
  solution: "1. Qg6 Bxe6 2. Qh7#"
  tags: [quiet-key]
- fen: 2b3kN/ppNn3p/2p5/5Q2/3P2r1/6R1/PPP2P1q/R3K3 w Q - 1 22
  numOfMoves: 2
  solution: "1. Qxg4+ Kxh8 2. Qg7#"
- fen: 3B4/k7/p1B5/3Q4/5p2/5Pb1/6K1/4q3 w - - 2 50
  numOfMoves: 2
  solution: "1. Qd7+ Kb8 2. Qb7#"
- fen: 3r1rk1/pp1b2pp/2p1p3/2b2p2/2Bn3q/1PN2P2/PQR3PB/3R2K1 b - - 0 19
  numOfMoves: 2
  solution: "1... Ne2+ 2. Kf1 Qf2#"
- fen: 1rb1r1k1/3p1ppp/1p6/p1p2N2/P3nbP1/1P4qB/2P1K3/R2Q3R b - - 1 18
  numOfMoves: 2
  solution: "1... Nd2+ 2. Ne7+ Rxe7#"
- fen: 3R4/4p1kp/1p2P1p1/3Q1nN1/1p3pB1/p6P/P5PK/2q5 w - - 4 41
  numOfMoves: 2
  solution: "1. Qe5+ Kh6 2. Nf7#"
- fen: r5k1/4Qppp/4p3/7R/1p3PN1/1P2R1PB/2rqn2P/7K b - - 4 27
  numOfMoves: 2
  solution: "1... Qd1+ 2. Kg2 Nxf4#"
- fen: 6k1/7p/4bR2/3p2pQ/r7/2r1q2P/P5P1/7K w - - 0 34
  numOfMoves: 2
  solution: "1. Qe8+ Kg7 2. Qf8#"
- fen: 7k/4Rp1p/2Q5/8/P3R3/3r2P1/1K5P/5q2 w - - 11 42
  numOfMoves: 2
  solution: "1. Re8+ Kg7 2. Rg4#"
- fen: 5r1k/6pp/8/2p1Q3/P1Pr4/1P6/4Bq1P/7K b - - 8 28
  numOfMoves: 2
  solution: "1... Rd1+ 2. Bxd1 Qf1#"
  tags: [sacrifice]
- fen: 2k5/3nR1pr/1p1Q4/p1r2p1p/5Nb1/2P5/PP4PP/5R1K w - - 4 27
  numOfMoves: 2
  solution: "1. Qxd7+ Kb8 2. Qb7#"
- fen: r6k/1qp4p/2b1p1pB/1p1pPpQ1/1n1P2n1/1BN2N2/1PP2PPP/r4R1K b - - 1 30
  numOfMoves: 2
  solution: "1... Rxf1+ 2. Ng1 Nxf2#"
- fen: 3r1rk1/2Q3pp/8/p1P1Pb2/4Bnq1/8/PP3R1P/R6K b - - 0 23
  numOfMoves: 2
  solution: "1... Bxe4+ 2. Rf3 Qg2#"
- fen: 4B2k/5Q2/7p/P5pP/3P1PP1/8/5K2/7q w - - 2 40
  numOfMoves: 2
  solution: "1. Qf8+ Kh7 2. Bg6#"
- fen: 1r4k1/5R2/4Q3/1P1P2pp/P7/1r2q3/6PP/7K w - - 0 28
  numOfMoves: 2
  solution: "1. Qg6+ Kh8 2. Qg7#"
- fen: r4rk1/p1qb1ppp/2p1p3/1p2P1BQ/1b1nN3/3B4/PPP3PP/R4RK1 w - - 2 15
  numOfMoves: 2
  solution: "1. Nf6+ gxf6 2. Qxh7#"
  tags: [sacrifice]
- fen: 1r5k/pb1p1ppp/1p6/4q2n/3pP3/3B1P2/PPP1Q1PP/3R2RK b - - 7 20
  numOfMoves: 2
  solution: "1... Ng3+ 2. hxg3 Qh5#"
  tags: [sacrifice]
- fen: r5k1/pp3rpp/8/P1b1B3/4p2q/3p4/1PP2R1P/R1Q3K1 b - - 1 19
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qf3#"
- fen: 3rr2k/2p1R1pp/p1q5/1p2b3/1P3nQ1/BN6/P5PP/7K b - - 5 27
  numOfMoves: 2
  solution: "1... Rd1+ 2. Qxd1 Qxg2#"
  tags: [sacrifice]
- fen: 5Q2/5B1k/1p3p2/1P5p/P3n1b1/8/6PK/5q2 w - - 0 37
  numOfMoves: 2
  solution: "1. Qg8+ Kh6 2. Qg6#"
- fen: 2r4k/pp4pp/5p2/5b2/1PQ5/P3bN2/5rPP/3R2K1 w - - 1 26
  numOfMoves: 2
  solution: "1. Qxc8+ Bxc8 2. Rd8#"
  tags: [sacrifice]
- fen: 3r1r1k/7p/p3B3/n2P2P1/1pp1PB1P/8/PP6/2K2R1R w - - 0 27
  numOfMoves: 2
  solution: "1. Be5+ Rf6 2. Bxf6#"
- fen: 1k1r4/2p4p/Q1P3rp/1B1q1p2/P2P1b2/5b2/5PPP/4RR1K b - - 1 24
  numOfMoves: 2
  solution: "1... Bxg2+ 2. Kg1 Bh1#"
- fen: k1r5/pR3R1p/4P3/1P2r3/P2Np1pq/1Q1b4/3b2PP/6K1 w - - 1 28
  numOfMoves: 2
  solution: "1. Rxa7+ Kb8 2. Rfb7#"
- fen: 7k/p1p2Q1p/2n3r1/8/rp1P3B/2P2P2/1P1b2PP/7K w - - 2 30
  numOfMoves: 2
  solution: "1. Qf8+ Rg8 2. Bf6#"
- fen: 4r1k1/p6p/2p2Qp1/np1p1bN1/3P1r2/1PN5/P4qPP/R6K w - - 8 26
  numOfMoves: 2
  solution: "1. Qf7+ Kh8 2. Qxh7#"
- fen: 4r1k1/p1p2ppp/8/4q3/1PP1n3/3R4/P4PPP/R5K1 b - - 2 18
  numOfMoves: 2
  solution: "1... Qxa1+ 2. Rd1 Qxd1#"
- fen: 4r2k/p5pp/1p2B3/4BP2/P2Rn3/8/4rqPP/6RK b - - 4 33
  numOfMoves: 2
  solution: "1... Qxg1+ 2. Kxg1 Re1#"
  tags: [sacrifice]
- fen: 4r2k/6Rp/8/p2NPP2/bp1p3P/q7/P1rBQ3/K5R1 w - - 1 33
  numOfMoves: 2
  solution: "1. Rxh7+ Kxh7 2. Qh5#"
  tags: [sacrifice]
- fen: 7k/p1N2Bpp/3B4/1p3b2/8/4r1P1/PP2q2n/2QR2K1 b - - 0 26
  numOfMoves: 2
  solution: "1... Nf3+ 2. Kh1 Qh2#"
- fen: r2B4/3Q3p/1p4pk/5p2/2n5/8/5q1P/6RK w - - 3 35
  numOfMoves: 2
  solution: "1. Bg5+ Kh5 2. Qxh7#"
- fen: 1rqr3k/3n1p1p/b2N1n1p/R2Pp2N/4P3/4b3/2P3B1/3QK2R b K - 2 28
  numOfMoves: 2
  solution: "1... Qc3+ 2. Qd2 Qxd2#"
- fen: 4k3/7p/1Q1b1r1p/4p2q/2Bp4/2P4P/PP3P1P/R4R1K b - - 0 21
  numOfMoves: 2
  solution: "1... Qf3+ 2. Kg1 Rg6#"
- fen: 3k4/2R5/1P6/P1R1P3/5q2/6pP/8/6K1 b - - 0 55
  numOfMoves: 2
  solution: "1... Qf2+ 2. Kh1 Qf1#"
- fen: 1k6/2pR4/p1B3p1/2P2p2/P5P1/1r2bP2/6KP/8 w - - 1 33
  numOfMoves: 2
  solution: "1. Rd8+ Ka7 2. Ra8#"
- fen: 6k1/4Qppp/p4n2/1p3b2/1P5P/4PPK1/P5P1/2r4r b - - 1 25
  numOfMoves: 2
  solution: "1... Nh5+ 2. Kf2 Rc2#"
- fen: 4r1k1/p1p2p1p/2b2p1B/7Q/8/PRb2P2/2q3PP/3R2K1 b - - 0 22
  numOfMoves: 2
  solution: "1... Qxd1+ 2. Kf2 Qe1#"
- fen: 7k/pp4pp/3q4/2p2rP1/B3R1Q1/2PnB3/PP4PP/7K b - - 0 25
  numOfMoves: 2
  solution: "1... Rf1+ 2. Bg1 Nf2#"
- fen: 3r1rk1/pp3ppp/8/2p5/1b4N1/1Pp1q1P1/P1b4P/R3QR1K b - - 0 19
  numOfMoves: 2
  solution: "1... Be4+ 2. Rf3 Bxf3#"
- fen: N5k1/5ppp/1p6/pB1pq3/Q3n1b1/2PRb3/PP4PP/5R1K b - - 3 26
  numOfMoves: 2
  solution: "1... Ng3+ 2. hxg3 Qh5#"
  tags: [sacrifice]
- fen: 5k2/pp3B1p/1n2pQ2/1b1p4/8/1P3P1P/q1P1P3/3K3R w - - 1 30
  numOfMoves: 2
  solution: "1. Bh5+ Kg8 2. Rg1#"
- fen: 8/7p/p1p5/1p2rkp1/1P1R4/P6K/4b1RP/8 b - - 7 40
  numOfMoves: 2
  solution: "1... Re3+ 2. Rg3 Bf1#"
- fen: 6k1/7p/1p4pQ/p2R4/4rP1P/1p5K/5q2/8 b - - 1 33
  numOfMoves: 2
  solution: "1... Re3+ 2. Kg4 Qg1#"
- fen: 3r3k/6pp/8/1BpP1R1P/3b2P1/p1p4Q/P2r4/K3R3 b - - 0 33
  numOfMoves: 2
  solution: "1... c2+ 2. Qc3 Bxc3#"
- fen: 2Q5/kp6/2p2r1p/pq1p1RpP/3b4/1P4P1/P1R1r3/1K6 b - - 0 36
  numOfMoves: 2
  solution: "1... Re1+ 2. Rc1 Qd3#"
- fen: N2k3r/pp5p/6p1/3p1n2/4nb1q/N1Pb3P/PP1P2P1/R1BQR2K b - - 0 18
  numOfMoves: 2
  solution: "1... Qg3 2. Rxe4 Qh2#"
  tags: [quiet-key]
- fen: 1r1qr3/1pp1kpBQ/p7/5Bb1/3R4/8/PP3PPP/5R1K w - - 3 26
  numOfMoves: 2
  solution: "1. Re1+ Be3 2. Rxe3#"
- fen: 3r1k2/2p3pp/1pn2P2/p1qNpRQ1/P1P1r3/1P6/6PP/5R1K w - - 2 26
  numOfMoves: 2
  solution: "1. Qxg7+ Ke8 2. Nxc7#"
- fen: 7k/ppp3rp/2n2R2/8/4r2B/2P5/PP2b1PP/4R1K1 w - - 2 27
  numOfMoves: 2
  solution: "1. Rf8+ Rg8 2. Bf6#"
- fen: 6k1/2p2rpp/4R3/p1B2p1n/P1P5/1P3P2/5KPP/3r4 w - - 2 22
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 6k1/4R3/3Q4/7p/1P6/5r1q/P1P2P1P/6K1 w - - 4 39
  numOfMoves: 2
  solution: "1. Qg6+ Kf8 2. Qg7#"
- fen: 5k2/p2R4/P4P2/5K2/1r5p/7P/8/4R3 w - - 5 39
  numOfMoves: 2
  solution: "1. Rd8+ Kf7 2. Re7#"
- fen: 2k4r/ppr1b1pp/5p2/2n5/1q6/1P3P1P/P1bQP1P1/R3KB1R b KQ - 2 24
  numOfMoves: 2
  solution: "1... Qh4+ 2. g3 Qxg3#"
- fen: 7k/4N1R1/3r3p/1P6/4p3/8/3r3P/6RK w - - 0 34
  numOfMoves: 2
  solution: "1. Rg8+ Kh7 2. R1g7#"
- fen: r3k1r1/pR3N1p/4P1p1/2p3B1/3b4/3b4/P4PPP/2R3K1 w q - 4 22
  numOfMoves: 2
  solution: "1. Nd6+ Kf8 2. Rf7#"
- fen: 7k/5Qrp/1r1Bp3/2R1Pp2/3nqb2/P4N2/4bPPP/6K1 w - - 0 36
  numOfMoves: 2
  solution: "1. Rc8+ Rg8 2. Qf6#"
- fen: 1r5k/p4ppp/3Rp3/2p1P3/1b2qB2/8/PPP2PPP/3R3K w - - 8 22
  numOfMoves: 2
  solution: "1. Rd8+ Rxd8 2. Rxd8#"
- fen: r2q1r1k/pppb2pB/5p2/3Pp2Q/1bPn4/4B2N/PP3PPP/R4RK1 w - - 1 13
  numOfMoves: 2
  solution: "1. Bg6+ Kg8 2. Qh7#"
- fen: 2kr3r/pp4pp/5n2/3Q1pN1/2B2B1q/8/PP3RPP/R5K1 w - - 2 19
  numOfMoves: 2
  solution: "1. Qc5+ Kd7 2. Bb5#"
- fen: 2r3k1/5pbp/1pP1p2p/3pP3/P1bN1P1q/Q1N2R2/2P3PP/7K b - - 5 22
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rf1 Qxf1#"
- fen: rr5k/2p1BPp1/7p/pp3B2/5N1Q/4q3/PP1n3P/K7 w - - 0 29
  numOfMoves: 2
  solution: "1. Qxh6+ gxh6 2. Bf6#"
  tags: [sacrifice]
- fen: 5k1N/2p2Bpp/p1n2n2/1p2p3/1bP5/4BN2/P1q2PPP/3R2K1 b - - 0 22
  numOfMoves: 2
  solution: "1... Qxd1+ 2. Ne1 Qxe1#"
- fen: 7k/5Q1p/5b2/4q1p1/5p2/5P2/4r1PP/1R5K b - - 2 32
  numOfMoves: 2
  solution: "1... Re1+ 2. Rxe1 Qxe1#"
- fen: 7k/r5p1/1Q6/p1p2pP1/2Pq1B2/6Pb/PP3R1P/6K1 b - - 0 28
  numOfMoves: 2
  solution: "1... Qd1+ 2. Rf1 Qxf1#"
- fen: 6k1/pp1Q2pp/2P1pr2/P4n2/2P5/4bq2/6RP/3R3K b - - 0 33
  numOfMoves: 2
  solution: "1... Ng3+ 2. hxg3 Rh6#"
  tags: [sacrifice]
- fen: r2qkn1Q/pp1b3p/2n5/1N3pP1/1P6/8/P1PB2PP/4KB1R w Kq - 1 17
  numOfMoves: 2
  solution: "1. Nd6+ Ke7 2. Qf6#"
- fen: q2rr1k1/p4ppp/n2R4/1pp1BQ1B/8/2P1N3/PP5P/2K1R3 w - - 2 23
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 7k/p5pp/1pr2p2/2b5/5Bbn/2P5/P1P2PPP/4R1K1 w - - 1 25
  numOfMoves: 2
  solution: "1. Re8+ Bf8 2. Rxf8#"
- fen: 2k5/1pp1Q3/4bBpp/5p2/P1P5/1P1r4/4qPPP/R4RK1 w - - 1 22
  numOfMoves: 2
  solution: "1. Qe8+ Rd8 2. Qxd8#"
- fen: 3rr1k1/2Q2ppp/8/1N5B/pq1B1P2/8/PP4PP/R4K2 w - - 1 23
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: r1kr4/p2R3p/1p3p2/1Q6/PP4n1/8/2P2bPP/R6K w - - 0 25
  numOfMoves: 2
  solution: "1. Qc6+ Kb8 2. Qb7#"
- fen: 7k/p3N1pp/8/4rpB1/P6P/5bP1/5P2/6K1 b - - 1 35
  numOfMoves: 2
  solution: "1... Re1+ 2. Kh2 Rh1#"
- fen: 2k4N/p1p3pp/bp1b4/8/3P3q/2P5/PP3PPP/R2QK2R b KQ - 0 14
  numOfMoves: 2
  solution: "1... Qe4+ 2. Kd2 Bf4#"
- fen: 7k/2p3pp/1pn5/pB2r3/P1P1b3/3p4/RP3rPK/3R4 b - - 0 29
  numOfMoves: 2
  solution: "1... Rxg2+ 2. Kh3 Rh5#"
- fen: r2r2k1/pp2qp1p/1bb2p1B/4p2Q/2Bp4/8/PPP2PPP/R3R1K1 w - - 4 16
  numOfMoves: 2
  solution: "1. Qg4+ Kh8 2. Qg7#"
- fen: 6k1/pp2B1pp/2r1p3/2ppP2Q/2b1p2P/5rP1/1PP5/qNKRR3 w - - 3 30
  numOfMoves: 2
  solution: "1. Qe8+ Rf8 2. Qxf8#"
- fen: 8/p1pk3p/1p3Q2/q3B3/P2N2p1/nP4P1/2PR1P1P/2K4b w - - 0 25
  numOfMoves: 2
  solution: "1. Qe6+ Kd8 2. Nc6#"
- fen: 7k/5Q1p/p3B1p1/8/p7/2q5/2K5/8 w - - 0 61
  numOfMoves: 2
  solution: "1. Kxc3 a3 2. Qf6#"
- fen: 4r2k/r2b2pp/2p1B3/1pP1BN2/1P3pq1/2Q1P3/6PP/3RR1K1 w - - 3 29
  numOfMoves: 2
  solution: "1. Bxg7+ Qxg7 2. Qxg7#"
- fen: k7/pp6/2pr3p/2Rb1R2/1P1P4/P3b3/6PP/7K w - - 0 31
  numOfMoves: 2
  solution: "1. Rf8+ Rd8 2. Rxd8#"
- fen: 5B1k/5Qpp/4N3/2pp4/K5P1/2q5/7P/4r3 w - - 0 40
  numOfMoves: 2
  solution: "1. Bxg7+ Qxg7 2. Qxg7#"
- fen: r1bqr1k1/pppn2pp/8/5p2/1n1P1P1R/1PN5/P1PBN1P1/R2QKB2 b Q - 0 13
  numOfMoves: 2
  solution: "1... Qxh4+ 2. g3 Qxg3#"
- fen: 6rk/5Q1p/2p3p1/pp3p2/2pR1P2/P5N1/7q/5K2 w - - 0 35
  numOfMoves: 2
  solution: "1. Qf6+ Rg7 2. Rd8#"
- fen: r1r4k/pR3Bpp/8/4BR2/8/8/4q1PP/6K1 b - - 0 24
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rf1 Qxf1#"
- fen: Q7/8/3k4/2p1r3/6K1/6P1/7q/8 b - - 7 73
  numOfMoves: 2
  solution: "1... Qh5+ 2. Kf4 Qf5#"
- fen: 4r1k1/RQ3ppp/5n2/1q1p4/4pP2/1P2P3/1P1Bb1PP/R6K w - - 0 26
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 3rq2k/2p1bQpp/8/p3N3/1p1BnN2/8/PPP2PPP/3R1K2 w - - 1 20
  numOfMoves: 2
  solution: "1. Neg6+ hxg6 2. Qxg7#"
  tags: [sacrifice]
- fen: 8/7p/2Q2p1k/r7/3n4/7P/6P1/5K1R w - - 7 58
  numOfMoves: 2
  solution: "1. Qxf6+ Kh5 2. g4#"
- fen: 4r2k/3R3p/5p2/1pp1nQ2/8/1P2P3/P1P2PPq/4RK2 w - - 1 32
  numOfMoves: 2
  solution: "1. Qxf6+ Kg8 2. Qg7#"
- fen: 7k/1p3ppp/2pR1n2/4N3/3Bb2P/6R1/4K3/8 w - - 6 36
  numOfMoves: 2
  solution: "1. Rd8+ Ne8 2. Rxe8#"
- fen: r2r3k/pp2bQpp/2p5/8/1nB2B2/1P6/P1bN2qP/R3KR2 b Q - 0 18
  numOfMoves: 2
  solution: "1... Bh4+ 2. Rf2 Qxf2#"
- fen: 3Q4/5k1p/1p6/p1b1np2/P4Nrq/1P2P3/3B1PPP/3R1RK1 b - - 4 26
  numOfMoves: 2
  solution: "1... Nf3+ 2. Kh1 Qxh2#"
- fen: r1r3k1/1p2Rppp/p7/2nQ3B/8/q7/P1P2P1P/2R3K1 w - - 0 21
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 7k/1R4pp/4P3/2p5/R4pP1/5P2/3r1q1P/6QK b - - 1 41
  numOfMoves: 2
  solution: "1... Qxf3+ 2. Qg2 Qxg2#"
- fen: 1k3r1r/p3p3/2Q2b1p/3N1b2/3P1Pp1/3q4/4N1BP/4R2K w - - 1 28
  numOfMoves: 2
  solution: "1. Qc7+ Ka8 2. Nb6#"
- fen: 2k2b1r/4p1pp/1p3p2/p1q4n/5Pb1/PPN3P1/1QPr3P/R5RK b - - 0 23
  numOfMoves: 2
  solution: "1... Bf3+ 2. Rg2 Bxg2#"
- fen: 8/4k2p/1Q6/6p1/pP5q/P7/6PP/2R3K1 w - - 2 36
  numOfMoves: 2
  solution: "1. Rc7+ Ke8 2. Qb8#"
- fen: 4k3/1pp5/1b2br2/1P1pN3/1n3P1P/2n1B2p/r2RP3/2K4R b - - 0 26
  numOfMoves: 2
  solution: "1... Bxe3 2. Rxh3 Rc2#"
- fen: r1b3k1/ppBp1rpp/8/3Q1p2/7q/8/PPP1BPPn/R2R3K b - - 1 15
  numOfMoves: 2
  solution: "1... Nf3+ 2. Bh2 Qxh2#"
- fen: r4r1k/1pqb1p1p/2p1pp2/p5B1/2PQ4/5N2/PP3PPP/R3R1K1 w - - 0 18
  numOfMoves: 2
  solution: "1. Bxf6+ Kg8 2. Qg4#"
- fen: 5k2/1R3p2/6p1/p6p/5PqP/6P1/4r3/2R3K1 b - - 0 26
  numOfMoves: 2
  solution: "1... Qxg3+ 2. Kf1 Qf2#"
- fen: r1bqkb1r/ppp1n1pp/8/3NN3/2BPp3/8/PPP2PPP/R2Q1RK1 w kq - 0 11
  numOfMoves: 2
  solution: "1. Nf6+ gxf6 2. Bf7#"
  tags: [sacrifice]
- fen: 6k1/6p1/pp1N1p1p/3P1R2/8/4rR2/PPP3Pq/5K2 b - - 1 26
  numOfMoves: 2
  solution: "1... Qh1+ 2. Kf2 Qe1#"
- fen: rqk2b1r/p1p1p1p1/4N2p/1p2PQ2/n2P3B/1Rn2P2/6PP/2K4R w - - 1 25
  numOfMoves: 2
  solution: "1. Nc5+ Kd8 2. Qd7#"
- fen: 6k1/1pp3B1/6Qp/p4r2/1P2r3/8/P2P1qPP/R2R3K w - - 1 25
  numOfMoves: 2
  solution: "1. Bxh6+ Kh8 2. Qg7#"
- fen: 8/rp6/5Q2/5p2/2r2k2/5b2/6PP/4R2K w - - 0 37
  numOfMoves: 2
  solution: "1. Qh4+ Bg4 2. Qh6#"
- fen: 5r1k/8/2Q5/1pp1Pq2/pb6/8/6PP/3R3K b - - 0 41
  numOfMoves: 2
  solution: "1... Qf1+ 2. Rxf1 Rxf1#"
  tags: [sacrifice]
- fen: 2k4r/pp1N2pp/4P3/8/Q1Bp3q/4n3/PP1R2Pb/R6K b - - 1 22
  numOfMoves: 2
  solution: "1... Bg3+ 2. Kg1 Qh2#"
- fen: 1k3br1/2p5/1p4Np/p4p2/P1b5/2N2B2/1P1B1PPP/4R1K1 w - - 1 24
  numOfMoves: 2
  solution: "1. Re8+ Ka7 2. Ra8#"
- fen: 1k2r1r1/1P4b1/1q2bBn1/3BPp1p/3P4/2N1n1P1/R1P1N3/1Q3RK1 w - - 5 29
  numOfMoves: 2
  solution: "1. Qxb6 Nxf1 2. Qd6#"
- fen: 3k4/2r3p1/3b4/1P3QNp/8/2r5/P4PPP/R5K1 b - - 0 26
  numOfMoves: 2
  solution: "1... Rc1+ 2. Rxc1 Rxc1#"
- fen: 2k4r/pp3p1p/n1pR2p1/4Q3/5Bq1/6P1/PPP1b2P/4K2R w K - 0 19
  numOfMoves: 2
  solution: "1. Qxh8+ Kc7 2. Qd8#"
- fen: 4Qqk1/p1p3pp/p3R3/5r2/P2P4/2P5/5rPP/4R1K1 b - - 2 22
  numOfMoves: 2
  solution: "1... Rf1+ 2. Rxf1 Rxf1#"
- fen: 3r3k/ppp2R1p/5p1B/1B3N2/1P2p3/P3P3/2P3PP/4b1K1 w - - 1 28
  numOfMoves: 2
  solution: "1. Bg7+ Kg8 2. Nh6#"
- fen: r1b2rk1/pp1pp1bp/1q6/1N3pP1/3n1Rn1/3B4/PPPB2PP/R2Q2K1 b - - 5 16
  numOfMoves: 2
  solution: "1... Nf3+ 2. Kf1 Qf2#"
- fen: 1k5r/p5pp/Q3N3/4Pp1n/3P2b1/2p5/P4P1P/R5K1 w - - 0 22
  numOfMoves: 2
  solution: "1. Rb1+ Ka8 2. Qc6#"
- fen: r5k1/4Qppp/1p6/4RB2/pP6/8/q1P1KPP1/8 w - - 0 26
  numOfMoves: 2
  solution: "1. Qe8+ Rxe8 2. Rxe8#"
  tags: [sacrifice]
- fen: 6k1/5rpp/2b1Q3/8/5p2/5P1P/PP1P1qP1/R1B1b2K b - - 0 28
  numOfMoves: 2
  solution: "1... Qf1+ 2. Kh2 Bg3#"
- fen: r5k1/3nqrpp/1p6/p1pb1B1Q/Pb1p1P2/5N2/1PPB2PP/R4R1K w - - 0 18
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qh8#"
- fen: 7k/4N1pp/8/2P5/3q2PP/1R3K2/8/8 w - - 0 41
  numOfMoves: 2
  solution: "1. Rb8+ Qd8 2. Rxd8#"
- fen: 3k2r1/pp5Q/2b2p2/3q4/1n2n3/8/PPP2bPP/R4R1K b - - 3 22
  numOfMoves: 2
  solution: "1... Ng3+ 2. hxg3 Qxg2#"
  tags: [sacrifice]
- fen: r4r1k/1p3ppp/8/p3B1N1/3pNP2/3q4/PPR1b1PP/RK6 b - - 2 24
  numOfMoves: 2
  solution: "1... Qd1+ 2. Rc1 Bd3#"
- fen: 1r3k2/4q1p1/1pbQB2p/p1p5/1bR1PNP1/8/PP4PP/6K1 w - - 4 32
  numOfMoves: 2
  solution: "1. Ng6+ Ke8 2. Qxe7#"
- fen: r2r2k1/2p3pp/p3p3/Ppb1Pp1q/1PPn4/2BP1bP1/3Q1P1P/2R1R1K1 b - - 0 22
  numOfMoves: 2
  solution: "1... Qh3 2. bxc5 Qg2#"
  tags: [quiet-key]
- fen: 5k2/2p2rp1/1p2Q3/3pPp1p/rp1P3N/3Pn3/P4RPP/7K w - - 0 31
  numOfMoves: 2
  solution: "1. Qc8+ Ke7 2. Ng6#"
- fen: r3kb1r/p1B1ppp1/2b5/1N3QNp/B1P1p1n1/8/Pq3PPP/R4RK1 w kq - 0 17
  numOfMoves: 2
  solution: "1. Nd6+ exd6 2. Qxf7#"
  tags: [sacrifice]
- fen: 3rr2k/p7/1p4Q1/P1p1P2p/1P1PPR2/2P1n3/4b1PP/7K w - - 0 31
  numOfMoves: 2
  solution: "1. Rf7 cxb4 2. Qg7#"
  tags: [quiet-key]
- fen: r2q1rk1/ppp2ppp/8/2bPP3/2B1Pn2/7b/PP1N1P1P/1RBQ2KR b - - 5 14
  numOfMoves: 2
  solution: "1... Qg5+ 2. Qg4 Qxg4#"
- fen: 7k/5Q1p/1p3Np1/p4bB1/7P/1P3Pb1/P5P1/2R1q2K w - - 1 25
  numOfMoves: 2
  solution: "1. Rxe1 Bxe1 2. Qxh7#"
- fen: r5k1/p1p1rp1p/p3bQ1B/4q3/4R3/8/PPP2PPK/R7 w - - 0 18
  numOfMoves: 2
  solution: "1. Rxe5 Bxa2 2. Qg7#"
- fen: 6k1/pp5p/6pQ/2p1r1R1/8/5b1P/PPP4K/R1B2q2 b - - 6 26
  numOfMoves: 2
  solution: "1... Qf2+ 2. Rg2 Qxg2#"
- fen: 4r2k/5p1p/4bR2/1P1NQ3/1p1pP1q1/3B4/R1P3PP/4b2K w - - 0 29
  numOfMoves: 2
  solution: "1. Rg6+ f6 2. Qxf6#"
- fen: 7k/7p/7B/1p2p3/1Ppr3b/P3Q3/6RK/3q4 w - - 3 53
  numOfMoves: 2
  solution: "1. Qxe5+ Bf6 2. Qxf6#"
- fen: 7k/6pp/1r2p3/NN2Pp2/P7/3q2P1/1B5P/2R3K1 w - - 1 34
  numOfMoves: 2
  solution: "1. Rc8+ Qd8 2. Rxd8#"
- fen: r6k/p4Q2/1p3R2/2p1N2P/8/4P1p1/PP1K2P1/1q6 w - - 2 30
  numOfMoves: 2
  solution: "1. Rh6+ Qh7 2. Qxh7#"
- fen: 7k/4BBp1/p3R2p/1p6/PP3pn1/8/5qPb/2R4K w - - 0 30
  numOfMoves: 2
  solution: "1. Rc8+ Kh7 2. Bg6#"
- fen: 6qk/6p1/5PQp/8/8/p1B3PP/8/7K w - - 3 54
  numOfMoves: 2
  solution: "1. fxg7+ Qxg7 2. Qxg7#"
- fen: 5r1k/4N1pp/8/7Q/2qP4/4K3/3B4/4R3 w - - 3 27
  numOfMoves: 2
  solution: "1. Qxh7+ Kxh7 2. Rh1#"
  tags: [sacrifice]
- fen: 8/8/8/2Q5/8/3K4/2q5/3k4 w - - 15 74
  numOfMoves: 2
  solution: "1. Qxc2+ Ke1 2. Qe2#"
- fen: r1bqr1k1/pp3ppp/4n3/1NppN2Q/5P1b/1P1B4/P5PP/R2n2K1 w - - 0 17
  numOfMoves: 2
  solution: "1. Bxh7+ Kf8 2. Qxf7#"
- fen: 7k/3N2p1/8/1QP5/P4pp1/5q2/4rP1P/3R2K1 b - - 2 33
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qg2#"
- fen: 3r1k2/3r1ppB/p1pN4/8/5Q2/2q5/6PP/5R1K w - - 0 31
  numOfMoves: 2
  solution: "1. Qxf7+ Rxf7 2. Rxf7#"
  tags: [sacrifice]
- fen: 6k1/2r2p2/5Q2/p6p/Pp3P2/1P6/2q4P/4R1K1 w - - 0 29
  numOfMoves: 2
  solution: "1. Re8+ Kh7 2. Rh8#"
- fen: r5k1/1pp3pp/p4P2/1b4BQ/5PR1/1r1q4/1R5P/2K5 b - - 3 27
  numOfMoves: 2
  solution: "1... Rc3+ 2. Rc2 Qxc2#"
- fen: rq4k1/ppp2npp/3p4/5QN1/8/2B1r3/PPP3PP/R5K1 w - - 0 19
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: r3kb1r/4pp2/6p1/pp4Bp/6b1/3Q1N2/PPP2qPP/R2R3K w kq - 0 16
  numOfMoves: 2
  solution: "1. Qxb5+ Bd7 2. Qxd7#"
- fen: 3Q1bkr/4p1pp/1p6/p3N1B1/1qP5/1P2R3/P4PPP/3n2K1 w - - 0 29
  numOfMoves: 2
  solution: "1. Qd5+ e6 2. Qxe6#"
- fen: r4k2/ppp2pp1/4b3/3p4/P4bnq/2NB4/1PP2PPP/R2QR1K1 b - - 2 17
  numOfMoves: 2
  solution: "1... Bxh2+ 2. Kf1 Qxf2#"
- fen: 1r3rk1/p1pb3p/Q3p2p/8/3P3q/1PN2P2/P1P1N1Pb/R4R1K b - - 1 14
  numOfMoves: 2
  solution: "1... Bg3+ 2. Kg1 Qh2#"
- fen: 6k1/6pp/p7/1p1pBr2/PP2b2q/2Q5/5PPP/4R1K1 b - - 0 26
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: r5k1/p2Q1ppp/1p6/3R4/6N1/P3B1P1/1Pr1qP1P/1K1R4 w - - 0 22
  numOfMoves: 2
  solution: "1. Qd8+ Rxd8 2. Rxd8#"
  tags: [sacrifice]
- fen: 1k3b2/p5p1/p1Rp4/5pQp/3P2b1/1P1q1N2/P4PPP/6K1 b - - 1 20
  numOfMoves: 2
  solution: "1... Qd1+ 2. Ne1 Qxe1#"
- fen: 7k/1p1r2pB/1q1b4/p1pPp1NQ/P2r4/1P6/2P2PPP/R4R1K w - - 1 23
  numOfMoves: 2
  solution: "1. Qe8+ Bf8 2. Qxf8#"
- fen: 6k1/8/8/2p1bR1Q/1p1q4/1P1P4/P1P3PP/7K w - - 1 31
  numOfMoves: 2
  solution: "1. Qf7+ Kh8 2. Rh5#"
- fen: 2k5/pppr1ppp/3r4/BQ5P/P1P5/3bq1b1/1P2B1P1/3K1R2 b - - 1 23
  numOfMoves: 2
  solution: "1... Qxe2+ 2. Kc1 Qc2#"
- fen: r2r2k1/p1R3pp/8/2p5/P7/1PP1q3/6PP/Q4K2 b - - 0 23
  numOfMoves: 2
  solution: "1... Rf8+ 2. Rf7 Rxf7#"
- fen: 7k/6pp/1r3q2/pN6/P1p2P1Q/3r2P1/1P1B3P/2K1R3 w - - 1 31
  numOfMoves: 2
  solution: "1. Re8+ Qf8 2. Rxf8#"
- fen: 2k5/Qpp4N/2b1p1B1/3r4/2Nn1q2/8/PPP3PP/R6K w - - 1 21
  numOfMoves: 2
  solution: "1. Qa8+ Kd7 2. Qe8#"
- fen: r1bqk2r/p2n3p/2p3nQ/1p2P1p1/1NBPp3/8/PPP3PP/R1B2RK1 w kq - 0 14
  numOfMoves: 2
  solution: "1. Bf7+ Ke7 2. Nxc6#"
- fen: 8/4k3/8/3R1Q2/4r3/3br3/6PP/6K1 w - - 1 47
  numOfMoves: 2
  solution: "1. Rd7+ Ke8 2. Qf7#"
- fen: 6k1/p4ppp/1p6/1bpq4/4R3/P7/1PP2PPP/4R2K w - - 0 25
  numOfMoves: 2
  solution: "1. Re8+ Bxe8 2. Rxe8#"
  tags: [sacrifice]
- fen: 2rr3k/1q1b1Bpp/pp6/2pPN1Q1/2P5/N1B2P2/PP4PP/4R2K w - - 8 24
  numOfMoves: 2
  solution: "1. Ng6+ hxg6 2. Qh4#"
  tags: [sacrifice]
- fen: 7k/2p1Q1pp/2P1p3/3pPp1B/1N1P1P2/2N4P/1r4P1/4r1bK b - - 4 61
  numOfMoves: 2
  solution: "1... Be3+ 2. Kh2 Bxf4#"
- fen: 5B1k/ppr2p1p/1q2bpr1/4p3/P1Pp1P2/1P1Q2Pn/4N2P/3R3K b - - 2 27
  numOfMoves: 2
  solution: "1... Qc6+ 2. Qf3 Qxf3#"
- fen: 3Q2R1/7p/p3prpk/1p3p2/3p1P1P/1P3K2/P7/8 w - - 2 37
  numOfMoves: 2
  solution: "1. Qxf6 Kh5 2. Qg5#"
- fen: 8/8/8/2Q3R1/4k3/2b2b2/p7/5K2 b - - 1 63
  numOfMoves: 2
  solution: "1... a1=Q+ 2. Kf2 Qe1#"
  tags: [promotion]
- fen: 4k3/4r3/2R2Q2/8/pp5P/2p4K/7P/6q1 w - - 10 46
  numOfMoves: 2
  solution: "1. Rc8+ Kd7 2. Qc6#"
- fen: r4kr1/pp1Q2p1/2p2p2/7p/1P2qB2/N7/P1P2PPP/R2R2K1 w - - 5 18
  numOfMoves: 2
  solution: "1. Bd6+ Qe7 2. Qxe7#"
- fen: 6k1/p1R1B1pp/2N1p3/8/3rbq2/8/PP2QbPP/7K b - - 4 29
  numOfMoves: 2
  solution: "1... Qc1+ 2. Qe1 Qxe1#"
- fen: 4kb1r/4ppp1/2R5/rp5p/3q4/1P4P1/2QNPn1P/5RK1 w k - 0 19
  numOfMoves: 2
  solution: "1. Rc8+ Kd7 2. Qc6#"
- fen: r3r2k/5QRp/1p6/p1pN1R2/P2q4/3P3P/1PPb4/1K6 b - - 0 29
  numOfMoves: 2
  solution: "1... Re1+ 2. Ka2 Qxa4#"
- fen: 2b5/1pNp1k1p/3Q4/r3Bpp1/1p5q/8/2P2PPP/3RR1K1 w - - 2 24
  numOfMoves: 2
  solution: "1. Qf6+ Kg8 2. Qg7#"
- fen: 5r1k/p4Bp1/4P1Pp/4P2Q/3p1R1P/1rb4b/p7/2K5 b - - 4 30
  numOfMoves: 2
  solution: "1... a1=Q+ 2. Kc2 Qb1#"
  tags: [promotion]
- fen: r2q1r1k/p1p1bp1p/1P6/4N3/1Q6/4B3/PPb1PPPP/R3KB1R b KQ - 0 15
  numOfMoves: 2
  solution: "1... Bxb4+ 2. Bd2 Qxd2#"
- fen: 3r2k1/1R3qpp/8/3Qp3/p1Pn2n1/3b4/P4PPP/4R2K w - - 0 26
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 6k1/rpp2ppp/2nr4/3B4/2P1P1b1/pQ2P1Pq/P2b1P1P/1R3R1K b - - 1 24
  numOfMoves: 2
  solution: "1... Bf3+ 2. Kg1 Qg2#"
- fen: r4k2/qpp1b1pp/2P1Q3/p2R1N2/8/8/PP2PrPP/2K2B1R w - - 0 23
  numOfMoves: 2
  solution: "1. Qxe7+ Kg8 2. Qxg7#"
- fen: r5k1/p2Qnppp/8/1pp5/8/1P6/P1q2PPP/3R2K1 w - - 0 24
  numOfMoves: 2
  solution: "1. Qd8+ Rxd8 2. Rxd8#"
  tags: [sacrifice]
- fen: 2k5/Bp5p/3p1p2/pB1Q1Pr1/3r3q/6N1/PP4PP/5RK1 w - - 0 24
  numOfMoves: 2
  solution: "1. Qe6+ Kc7 2. Qd7#"
- fen: 6k1/4q3/6pK/2P4b/PR6/8/8/8 b - - 1 46
  numOfMoves: 2
  solution: "1... Qe3+ 2. Rf4 Qxf4#"
- fen: 1r1r3k/ppp1NQpp/3b3q/1b2N3/3P4/4R3/PPP2BPP/R5K1 w - - 5 18
  numOfMoves: 2
  solution: "1. Qg8+ Rxg8 2. Nf7#"
  tags: [sacrifice]
- fen: 3R1r1k/3R1p1p/7p/1p2N3/pP2PP2/P7/4b1PP/6K1 w - - 2 30
  numOfMoves: 2
  solution: "1. Rxf8+ Kg7 2. Rdxf7#"
- fen: r2qr1k1/ppp2p1p/4pp1B/2b5/3n4/3B4/PPP2PPP/R2Q1RK1 w - - 6 13
  numOfMoves: 2
  solution: "1. Qg4+ Kh8 2. Qg7#"
- fen: r6k/5Bpp/4R3/4Qp2/7q/7P/6PK/3r4 w - - 4 39
  numOfMoves: 2
  solution: "1. Re8+ Rxe8 2. Qxe8#"
- fen: 4k3/2R1bp1p/1Q1p1p1B/1R2p3/3p2r1/5N2/r4nPP/6K1 w - - 0 32
  numOfMoves: 2
  solution: "1. Qc6+ Kd8 2. Qd7#"
- fen: r3r2k/ppp4p/2n3pB/6Q1/Pb2q3/8/1PP2PPP/R2R2K1 w - - 0 18
  numOfMoves: 2
  solution: "1. Qf6+ Kg8 2. Qg7#"
- fen: r5k1/p1p2ppp/8/1pP5/1B3P2/1P6/P5qP/R2QK3 b - - 0 21
  numOfMoves: 2
  solution: "1... Re8+ 2. Qe2 Qxe2#"
- fen: 3B2k1/4Qbpp/rpp5/p3Np1r/P1P5/1P1PR3/5KPq/4R3 w - - 0 28
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qe8#"
- fen: 8/5P2/8/8/5P1k/6q1/6QK/4r3 w - - 3 73
  numOfMoves: 2
  solution: "1. Qxg3+ Kh5 2. Qg5#"
- fen: r6k/p4ppp/4p3/1Rp3B1/2PrQP2/4n3/5bPP/R6K w - - 1 32
  numOfMoves: 2
  solution: "1. Qxa8+ Rd8 2. Qxd8#"
- fen: k2N2r1/1p1Bp1b1/p5pp/4R3/2P3PP/q4P2/P7/K6R b - - 2 39
  numOfMoves: 2
  solution: "1... Bxe5+ 2. Kb1 Qb2#"
- fen: 2r4k/1p3B1p/3r2p1/p1n2p1q/8/5Q2/PPP2BPP/R2R3K w - - 1 23
  numOfMoves: 2
  solution: "1. Qc3+ Rd4 2. Qxd4#"
- fen: 5k2/pbq3pp/1p6/3Br3/2Npn3/1Q6/PPR2bPP/7K b - - 0 25
  numOfMoves: 2
  solution: "1... Ng3+ 2. hxg3 Rh5#"
  tags: [sacrifice]
- fen: 7k/2R3pp/8/1Q6/8/3r2P1/PP1b1r1P/1K6 w - - 7 29
  numOfMoves: 2
  solution: "1. Qe8+ Rf8 2. Qxf8#"
- fen: 6k1/p3q1pp/1p6/2p4Q/P2p1PP1/4n3/1P6/7K b - - 0 32
  numOfMoves: 2
  solution: "1... Qe4+ 2. Kh2 Qg2#"
- fen: 3Q4/5kp1/rp2N3/p6p/1n2P2P/1K6/8/8 w - - 1 37
  numOfMoves: 2
  solution: "1. Ng5+ Kg6 2. Qd6#"
- fen: 6k1/1pB2ppp/8/3q2PQ/8/3r4/5P1P/5K2 b - - 4 30
  numOfMoves: 2
  solution: "1... Qh1+ 2. Ke2 Qd1#"
- fen: Q2qkbnr/p1p1pppp/1p6/8/2B5/8/PP1N1PPP/R1B2RK1 w k - 1 12
  numOfMoves: 2
  solution: "1. Bb5+ c6 2. Bxc6#"
- fen: 2k2b1r/rp2p1p1/8/4Pp1p/1P1R1P2/6R1/4b1PP/7K b - - 3 22
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rd1 Rxd1#"
- fen: 7k/5Bp1/4R3/r2r1p2/1b3PbP/4Q1P1/qP1B1R2/2K5 b - - 2 30
  numOfMoves: 2
  solution: "1... Qa1+ 2. Kc2 Qd1#"
- fen: 1k4r1/1pp3r1/2b1p3/QB1P1p1p/P6q/1P2b2P/4N1PK/3R4 b - - 0 35
  numOfMoves: 2
  solution: "1... Rxg2+ 2. Kh1 Qxh3#"
- fen: r3r1k1/ppR2ppp/8/6BQ/3nq3/8/PP3PPP/4bRK1 w - - 1 18
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 8/6pk/8/pP4n1/2pRb2p/2P2pbP/1P4P1/7K b - - 1 38
  numOfMoves: 2
  solution: "1... fxg2+ 2. Kg1 Nxh3#"
- fen: 2q1rrk1/p4ppp/8/1B1nBn2/3N2Q1/8/PPP2PPP/R3R1K1 w - - 1 20
  numOfMoves: 2
  solution: "1. Nxf5 Rxe5 2. Qxg7#"
- fen: 7k/p3N1pp/1r6/p1p1P3/4R3/1PP5/P4rPP/3R3K w - - 0 27
  numOfMoves: 2
  solution: "1. Rd8+ Rf8 2. Rxf8#"
- fen: 3B1r1k/5ppp/7r/pBP5/PP1R1bq1/8/6PP/4R2K b - - 0 27
  numOfMoves: 2
  solution: "1... Rxh2+ 2. Kg1 Qxg2#"
- fen: r5k1/p1B2ppp/1p3q2/3p4/PQ2n3/1Pp5/2P1rPPP/R2R2K1 b - - 1 19
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: 4k3/8/2r1BQ2/4K3/8/1p6/8/8 w - - 4 67
  numOfMoves: 2
  solution: "1. Qf7+ Kd8 2. Qd7#"
- fen: r2qkb1r/1p1bn1p1/7p/p1pNPpN1/3nPB2/3Q4/PPP1B1PP/R4RK1 w kq - 0 14
  numOfMoves: 2
  solution: "1. Bh5+ Ng6 2. Bxg6#"
- fen: 3k3r/r1p2Q2/1p6/p2B3p/7q/1Pp5/P1P1bPPP/3R2K1 w - - 3 25
  numOfMoves: 2
  solution: "1. Be6+ Bxd1 2. Qd7#"
- fen: 2k5/6P1/1Q6/P7/2r5/4p3/8/3K4 w - - 1 64
  numOfMoves: 2
  solution: "1. g8=Q+ Kd7 2. Qge6#"
  tags: [promotion]
- fen: 6k1/3R1p2/5Qp1/p6p/r7/8/6K1/4r3 w - - 0 41
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qg7#"
- fen: 3r2k1/5ppp/p7/P3B3/2Q5/5R2/4n1PP/4b2K w - - 5 40
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 2k5/2p5/P1p3B1/3b1N2/6r1/4R3/5rPP/4R2K w - - 9 40
  numOfMoves: 2
  solution: "1. Re8+ Kd7 2. R1e7#"
- fen: 7k/3R2pp/p3n3/4P3/2p1q3/P1B1nR2/1PP3PP/7K w - - 2 30
  numOfMoves: 2
  solution: "1. Rd8+ Nxd8 2. Rf8#"
  tags: [sacrifice]
- fen: 5rk1/ppp2ppp/8/8/3r3q/5P2/PPPBP3/R2Q1RK1 b - - 2 21
  numOfMoves: 2
  solution: "1... Qg3+ 2. Kh1 Rh4#"
- fen: r1b3k1/pp1n2pp/n3N3/2b1P3/4Brpq/2N5/PPP1K2P/R2Q3R b - - 2 16
  numOfMoves: 2
  solution: "1... Qf2+ 2. Kd3 Nxe5#"
- fen: 6k1/8/P2R1Q2/8/6q1/5nP1/P1P3K1/8 w - - 5 42
  numOfMoves: 2
  solution: "1. Rd8+ Kh7 2. Rh8#"
- fen: r5k1/ppp1R2p/7p/8/2PP4/3Q1r1q/PP3P1P/5RK1 w - - 0 17
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qg7#"
- fen: r1r4k/p4QpB/2b1p3/1p1pPPqR/P4P2/1PN5/3B4/2KR4 w - - 1 25
  numOfMoves: 2
  solution: "1. fxg5 bxa4 2. Bg6#"
- fen: 7k/p5pp/5r2/p1N2B2/PrP3P1/1P2Bn1P/8/3R1K1b w - - 7 31
  numOfMoves: 2
  solution: "1. Rd8+ Rf8 2. Rxf8#"
- fen: 2kr1b1r/pp2pRpp/8/8/8/1P6/P5PP/3R3K b - - 0 19
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Rf1 Rxf1#"
- fen: r3qk2/6pQ/2pN4/ppBb4/1P6/8/P3RPPP/6K1 w - - 0 26
  numOfMoves: 2
  solution: "1. Nxe8+ Kf7 2. Qxg7#"
- fen: r4rk1/p5pp/1p5n/4p1q1/N7/6P1/PPP4P/RQ2K2R b - - 3 18
  numOfMoves: 2
  solution: "1... Qe3+ 2. Kd1 Rad8#"
- fen: 2kr1b1r/p1p1p2p/1p2b1p1/4PpB1/1Qn2P2/6PB/PP2n2P/1K1R4 b - - 0 16
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Kc2 Ne3#"
- fen: r4b1r/1p2nkpp/4N3/pB1PQpB1/P3P1b1/1p3N2/5qPP/2KR3R w - - 2 17
  numOfMoves: 2
  solution: "1. Nd8+ Rxd8 2. Qe6#"
  tags: [sacrifice]
- fen: 8/8/6k1/8/3R3p/6bK/5p2/8 b - - 3 51
  numOfMoves: 2
  solution: "1... f1=Q+ 2. Kg4 Qf5#"
  tags: [promotion]
- fen: 5r1k/7p/2PR4/6p1/p4rb1/8/6PP/4R2K b - - 1 40
  numOfMoves: 2
  solution: "1... Rf1+ 2. Rxf1 Rxf1#"
- fen: r1q2r1k/6pp/8/1Q1pP1B1/3P1n2/pPb5/P4P1P/1RR3K1 b - - 1 30
  numOfMoves: 2
  solution: "1... Qg4+ 2. Kf1 Qg2#"
- fen: r4r1k/pp3p1p/4P3/3P4/3b2b1/qP6/P2Qn1PP/1K1R1B1R b - - 3 19
  numOfMoves: 2
  solution: "1... Bf5+ 2. Qd3 Qb2#"
- fen: 4k3/P7/3Q4/8/2K5/4q3/8/8 w - - 5 75
  numOfMoves: 2
  solution: "1. a8=Q+ Kf7 2. Qaf8#"
  tags: [promotion]
- fen: 2r4k/5p1p/5p2/1pbq4/p2B1Q2/P7/1PP2PPP/3R1R1K w - - 0 25
  numOfMoves: 2
  solution: "1. Qxf6+ Kg8 2. Qg7#"
- fen: 2kr1b1r/Q2np1pp/5n2/3b4/3NpP2/1P6/R3B1PP/2B3K1 w - - 1 23
  numOfMoves: 2
  solution: "1. Ba6+ Bb7 2. Qxb7#"
- fen: q4rk1/p1p2ppp/1p1b4/4p3/3n4/4Bp1P/PPP4P/R2Q1R1K b - - 1 14
  numOfMoves: 2
  solution: "1... f2+ 2. Qf3 Qxf3#"
- fen: 3rrk2/1p3p1p/3bbQ2/p6B/q3P3/8/3N1R1P/6RK w - - 0 25
  numOfMoves: 2
  solution: "1. Qxf7+ Bxf7 2. Rxf7#"
  tags: [sacrifice]
- fen: 5R2/p3r3/P1p1b1k1/2P1Qppp/8/1p6/5qPP/7K w - - 2 36
  numOfMoves: 2
  solution: "1. Qf6+ Kh7 2. Rh8#"
- fen: 7k/7p/3P1p2/4r1p1/P2Q4/5qPK/1P6/8 b - - 4 34
  numOfMoves: 2
  solution: "1... Qh1+ 2. Kg4 h5#"
- fen: 1r3rk1/p4ppp/3p4/8/3P2b1/N3PqP1/PP1Q1P1P/R1R3K1 b - - 3 19
  numOfMoves: 2
  solution: "1... Bh3 2. Rab1 Qg2#"
  tags: [quiet-key]
- fen: 2r1k3/8/3B4/4P3/P4Qbb/8/4q1PP/3R1R1K w - - 1 40
  numOfMoves: 2
  solution: "1. Qf7+ Kd8 2. Bc7#"
- fen: 5k2/2p3pp/P7/1PNrbp2/7P/6q1/R3PB2/4KB1R b K - 1 28
  numOfMoves: 2
  solution: "1... Qc3+ 2. Rd2 Qxd2#"
- fen: rq5k/1pp4b/p1n1Q3/2P5/4N1B1/P2rP3/5P1P/R3K1R1 w Q - 1 28
  numOfMoves: 2
  solution: "1. Qf6+ Kg8 2. Be6#"
- fen: 4B2k/5R1p/5r2/4p3/p2p1q2/Pp3P2/1P3bPP/3R3K b - - 2 36
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kxh2 Rh6#"
  tags: [sacrifice]
- fen: r4rk1/2p2ppp/2R5/p3pBB1/Q4n2/5P2/1P3qPP/5bRK b - - 0 24
  numOfMoves: 2
  solution: "1... Bxg2+ 2. Rxg2 Qxg2#"
- fen: 6kr/p4R1p/8/1pnNp2B/8/P2P4/1Pb3PP/1K1R4 w - - 0 27
  numOfMoves: 2
  solution: "1. Kxc2 Nxd3 2. Nf6#"
- fen: 4r1k1/2R2ppp/1p6/p2p2BP/Pp3QP1/5P1R/4r3/1b3K2 w - - 0 28
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 5rk1/1p2Qppp/8/p7/3r2P1/P4P1P/qP2P1BR/2K1R3 b - - 1 30
  numOfMoves: 2
  solution: "1... Rc8+ 2. Qc7 Rxc7#"
- fen: 6k1/p4ppp/P1Q2n2/3pb3/3P2P1/5PnP/4r3/1rB3K1 w - - 0 36
  numOfMoves: 2
  solution: "1. Qc8+ Ne8 2. Qxe8#"
- fen: 3RRrk1/pp4p1/7p/2r1Bb1B/P1n5/8/5PPP/6K1 w - - 0 30
  numOfMoves: 2
  solution: "1. Rxf8+ Kh7 2. Rh8#"
- fen: r2k4/ppp5/8/PPP3pp/R4p2/B2B3P/3n1PKP/4r3 b - - 2 25
  numOfMoves: 2
  solution: "1... f3+ 2. Kg3 Rg1#"
- fen: r6k/1pp3pB/4r3/5QB1/1q3P2/1n5R/6PP/6RK w - - 0 39
  numOfMoves: 2
  solution: "1. Bg6+ Kg8 2. Qf7#"
- fen: 4Q3/6kp/1ppN2p1/8/1P6/7P/4bqPK/5r2 b - - 2 43
  numOfMoves: 2
  solution: "1... Qf4+ 2. g3 Qf2#"
- fen: 2Q2bk1/4rp1p/6p1/1p6/4p1N1/Pp2q3/1B1r2PP/1R3K2 b - - 3 37
  numOfMoves: 2
  solution: "1... Qe2+ 2. Kg1 Qxg2#"
- fen: 2r2r1k/7p/4Q3/p1P3P1/1nPP1Bp1/1K2P1P1/2R5/q7 w - - 1 47
  numOfMoves: 2
  solution: "1. Be5+ Rf6 2. Bxf6#"
- fen: r6k/ppp2Q1p/3p4/3R4/2q1P3/5P2/P1P3PP/1K5R w - - 0 23
  numOfMoves: 2
  solution: "1. Qf6+ Kg8 2. Rg5#"
- fen: 2k1r3/ppp4p/5n2/2bpN3/Q1Pn1P2/3B1N1b/PP1B2qP/R3K3 b Q - 5 18
  numOfMoves: 2
  solution: "1... Nxf3+ 2. Kd1 Qxd2#"
- fen: 6k1/2p2r1p/1p2Q2p/p1b5/2P5/1P3q2/P4P1P/R2R2K1 b - - 1 24
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qf3#"
- fen: 4r1k1/p1p2ppp/1p2b3/2brNnq1/4RP2/1QPB4/PP4PP/R6K b - - 0 19
  numOfMoves: 2
  solution: "1... Ng3+ 2. hxg3 Qh5#"
  tags: [sacrifice]
- fen: 1q3rk1/5pb1/2p3pp/1r1pP3/Q4Pb1/p2RB3/2P1P1PP/K4BR1 b - - 0 26
  numOfMoves: 2
  solution: "1... Rb1+ 2. Ka2 Qb2#"
- fen: r5k1/2p3pp/8/4PR2/3rQ3/P1q5/P1P3PP/1R2N1K1 w - - 0 25
  numOfMoves: 2
  solution: "1. Qxa8+ Rd8 2. Qxd8#"
- fen: r2B1rk1/p2Q1ppp/1p6/2b1RN2/8/5q2/PPP2P1P/R5K1 b - - 1 20
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qf3#"
- fen: 2r4k/5Qpp/8/1p6/p1Pn1R2/P7/3q2PP/1R5K w - - 0 28
  numOfMoves: 2
  solution: "1. Qf8+ Rxf8 2. Rxf8#"
  tags: [sacrifice]
- fen: 4r1k1/pp3ppp/2b5/8/3q1N2/6N1/P1nB2PP/3K1B1R b - - 1 21
  numOfMoves: 2
  solution: "1... Re1+ 2. Kxc2 Ba4#"
- fen: 3R1rk1/3R1Npp/1p6/p4Q2/P3P3/2p4P/2q2PP1/2b3K1 w - - 1 29
  numOfMoves: 2
  solution: "1. Nh6+ gxh6 2. Qxh7#"
  tags: [sacrifice]
- fen: r3r1k1/ppp2ppn/8/4b3/4N1bq/PPN1B3/2P2PPP/RQ2R1K1 b - - 2 18
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kf1 Qh1#"
- fen: 3r1r1k/p4ppB/2pq4/1n2p1NQ/1n1b4/3P4/1PPB1PPP/R3R1K1 w - - 0 19
  numOfMoves: 2
  solution: "1. Bg6+ Kg8 2. Qh7#"
- fen: 3R2Q1/6pp/pp3k2/6n1/1P3q1n/2P2P2/P5PP/5b1K b - - 9 32
  numOfMoves: 2
  solution: "1... Bxg2+ 2. Kg1 Qe3#"
- fen: 3Q4/P7/3Bk3/2P2bK1/4q3/8/8/8 b - - 4 57
  numOfMoves: 2
  solution: "1... Qg4+ 2. Kh6 Qg6#"
- fen: 7k/3r2pp/1pq2r2/p1p1R3/P1Q5/8/1PPB1PPP/3R2K1 w - - 4 28
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 3R2qk/4Q2p/8/4b3/8/2P5/5r1P/7K w - - 3 35
  numOfMoves: 2
  solution: "1. Qxe5+ Rf6 2. Qxf6#"
- fen: 5k2/1b1B2p1/5p1p/1P1n1P1q/1p1Q4/3R1RPP/2r5/4b2K b - - 0 37
  numOfMoves: 2
  solution: "1... Qxh3+ 2. Kg1 Qg2#"
- fen: 6k1/5ppp/2R1p3/8/1pN2q2/5P1b/5P2/4R1K1 b - - 0 30
  numOfMoves: 2
  solution: "1... Qg5+ 2. Kh1 Qg2#"
- fen: 2kN4/p7/8/7r/5q2/3Q4/PPPb4/1K6 b - - 2 29
  numOfMoves: 2
  solution: "1... Rh1+ 2. Qf1 Qxf1#"
- fen: 3r3k/5qrp/1Qb1p1pb/p3Pp2/PnP1nP2/1P1NB1PB/4N2P/3R1R1K b - - 0 28
  numOfMoves: 2
  solution: "1... Nf2+ 2. Kg1 Nxh3#"
- fen: r3r1k1/pppb1ppp/2n5/3p2qQ/2PPn3/1P1B2N1/P4PPP/R3K2R b KQ - 1 13
  numOfMoves: 2
  solution: "1... Qd2+ 2. Kf1 Qxf2#"
- fen: 2kr4/1p3r2/p3b3/5p1Q/RP1Ppq2/2PnR3/5PPP/6K1 b - - 2 24
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qf1#"
- fen: 4B3/7k/6RP/p7/P1P5/6pq/8/6K1 b - - 3 40
  numOfMoves: 2
  solution: "1... Qh2+ 2. Kf1 Qf2#"
- fen: 2r3k1/1p5p/p4Q2/2n4B/5B2/8/5qPP/5b1K w - - 1 31
  numOfMoves: 2
  solution: "1. Bf7+ Kf8 2. Bd6#"
- fen: 1R2q2k/6pp/2P1pr2/2B1Rn2/p4P2/P2p4/6PP/7K w - - 5 34
  numOfMoves: 2
  solution: "1. Rxe8+ Rf8 2. Rxf8#"
- fen: 7k/6pp/4R3/p1qp2b1/P4p2/1rP2Q2/5PPP/4R1K1 w - - 0 27
  numOfMoves: 2
  solution: "1. Re8+ Qf8 2. Rxf8#"
- fen: r1bqkb1r/ppp1pppp/8/Q7/2Bn4/8/PPP3pP/R1B2RK1 w kq - 0 12
  numOfMoves: 2
  solution: "1. Bxf7+ Kd7 2. Qd5#"
- fen: 4r1k1/p1b1rppp/1pb5/P7/1P3P1Q/2PpP2R/6PP/2R4K w - - 0 26
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qh8#"
- fen: 5b1r/1p1kp1p1/p7/2p4p/P1Pn1B2/2NQ1P2/R4qPP/4R2K b - - 2 23
  numOfMoves: 2
  solution: "1... Qxe1+ 2. Qf1 Qxf1#"
- fen: 5rk1/4bppp/1p1p1n2/p3p1B1/4Q3/5q1b/PPP2P1P/2R1R1K1 b - - 1 19
  numOfMoves: 2
  solution: "1... Nxe4 2. Bxe7 Qg2#"
- fen: 4kb1r/pB2pppp/8/8/3r1qQ1/1P6/PBP3PP/R6K w k - 0 19
  numOfMoves: 2
  solution: "1. Qc8+ Rd8 2. Bc6#"
- fen: rk3b1r/p1q1n2p/B2Q1R2/3p4/1P1N2p1/4B3/P1P3PP/R5K1 w - - 0 22
  numOfMoves: 2
  solution: "1. Bf4 Qxd6 2. Bxd6#"
  tags: [quiet-key]
- fen: 6k1/p4ppp/1p5n/2pQ4/3p1q2/P2b1P2/P3r1PP/R1B3K1 b - - 1 23
  numOfMoves: 2
  solution: "1... Re1+ 2. Kf2 Rf1#"
- fen: N2k4/pp3p1p/6pn/2b5/3n4/1P3P2/P1q3PP/R2QKB1R b KQ - 0 17
  numOfMoves: 2
  solution: "1... Bb4+ 2. Qd2 Qxd2#"
- fen: 8/p4kpQ/5p1p/8/2R3P1/5K1P/3q4/3r4 b - - 7 49
  numOfMoves: 2
  solution: "1... Rf1+ 2. Kg3 Qf2#"
- fen: 3r2k1/1pp2ppp/p1n5/8/4q3/P1Q1PP1b/P2B3P/2R1R1K1 b - - 0 20
  numOfMoves: 2
  solution: "1... Qg6+ 2. Kh1 Qg2#"
- fen: 7Q/8/1p6/6r1/P3kqP1/1P2p2K/8/8 b - - 0 58
  numOfMoves: 2
  solution: "1... Qxg4+ 2. Kh2 Qg2#"
- fen: k4b1r/1pQ1p1p1/8/4Np1p/p2P2b1/4R3/PP3PPP/6K1 w - - 0 22
  numOfMoves: 2
  solution: "1. Nd7 Ka7 2. Qa5#"
  tags: [quiet-key]
- fen: 3k3r/p3n1b1/1p4p1/1B5p/1Q1p1P2/2r5/P5PP/1K1RR3 w - - 3 23
  numOfMoves: 2
  solution: "1. Qd6+ Kc8 2. Ba6#"
- fen: 1r4k1/5ppp/p2N4/8/PP1B1bbq/1Q6/2P1rPPP/R3R1K1 w - - 2 24
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 4k2r/2R3pp/p2Q1p2/1p6/3P4/8/PP3PKP/4q3 w - - 8 31
  numOfMoves: 2
  solution: "1. Qd7+ Kf8 2. Qf7#"
- fen: r4rk1/p6p/p4p2/P1N3p1/6q1/1P3bP1/2P2P1P/Q4RK1 b - - 0 20
  numOfMoves: 2
  solution: "1... Qh3 2. Nxa6 Qg2#"
  tags: [quiet-key]
- fen: 7k/8/6B1/2p3B1/6P1/7P/4qb2/7K b - - 2 56
  numOfMoves: 2
  solution: "1... Qf1+ 2. Kh2 Qg1#"
- fen: r2k3r/pp3Qp1/8/1N3pNp/1b2p1n1/1P6/P1Pn1PPP/R3R1K1 w - - 3 19
  numOfMoves: 2
  solution: "1. Ne6+ Kc8 2. Qc7#"
- fen: 7k/5Rpp/1p2q3/p1p1N3/P7/2Pb4/1P3PPP/4R2K w - - 1 29
  numOfMoves: 2
  solution: "1. Rf8+ Qg8 2. Nf7#"
- fen: 6k1/7p/3r2pQ/4qpN1/6b1/4B3/7P/6K1 w - - 6 42
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qf7#"
- fen: 2k5/1p6/1B6/P1p1q3/2PrP1Pp/1P1BbPn1/6PK/3R4 b - - 5 39
  numOfMoves: 2
  solution: "1... Nf1+ 2. Kh3 Qh2#"
- fen: 6k1/3r4/4N1p1/r1p5/3b4/1R6/6PP/5R1K w - - 2 39
  numOfMoves: 2
  solution: "1. Rf8+ Kh7 2. Rh3#"
- fen: r3r1k1/p1pq1p1p/3b3Q/3N4/1P1P4/8/P1P2PPP/R4RK1 w - - 1 15
  numOfMoves: 2
  solution: "1. Nf6+ Kh8 2. Qxh7#"
- fen: 3k4/2N2Q2/1p6/p5p1/8/5P2/5PKP/2q2r2 b - - 1 31
  numOfMoves: 2
  solution: "1... Rg1+ 2. Kh3 Qf1#"
- fen: 1r3k2/8/8/p1p2p1p/Pb3q1P/2BB4/1PP3r1/R2K3R b - - 1 23
  numOfMoves: 2
  solution: "1... Bxc3 2. bxc3 Qd2#"
- fen: 4r1k1/1Q4pp/p4r2/2B2p2/2R3n1/8/PP2NPPq/5K2 b - - 1 22
  numOfMoves: 2
  solution: "1... Qh1+ 2. Ng1 Nh2#"
- fen: 1Bkr3r/pp1b2pp/3Q4/n2p4/3P4/2N5/PPP2R1P/5q1K w - - 0 21
  numOfMoves: 2
  solution: "1. Rxf1 Rde8 2. Qc7#"
- fen: 2r4k/5Qp1/1p6/p7/P1P2R2/1P5p/4q3/6K1 w - - 0 36
  numOfMoves: 2
  solution: "1. Rh4+ Qh5 2. Rxh5#"
- fen: 6k1/8/4N3/4KP1Q/2p4P/2r5/8/7b w - - 2 51
  numOfMoves: 2
  solution: "1. Qg6+ Kh8 2. Qg7#"
- fen: 1k3b1r/4p1p1/1B4r1/PNQp3p/5Pb1/5n1p/P1P5/1R1K3R w - - 2 30
  numOfMoves: 2
  solution: "1. Qc7+ Ka8 2. Qa7#"
- fen: 7k/3P1p1p/1pr3p1/pNr4P/P3bB2/8/1P2B1P1/4RK2 w - - 0 30
  numOfMoves: 2
  solution: "1. d8=Q+ Kg7 2. h6#"
  tags: [promotion]
- fen: 3r1r1k/p1p1Q1pp/8/5b2/p1Pq3P/8/1P2R1P1/2K2R2 b - - 1 25
  numOfMoves: 2
  solution: "1... Qxc4+ 2. Rc2 Qxc2#"
- fen: r5k1/ppp2ppp/3q4/6B1/P1P1b1B1/1Q4P1/1P2r2P/R1K1b3 b - - 3 23
  numOfMoves: 2
  solution: "1... Bd2+ 2. Bxd2 Qxd2#"
- fen: 7k/2r3pp/2P2p2/Q4P2/1p4P1/1P1b3P/4qB2/6KR b - - 0 35
  numOfMoves: 2
  solution: "1... Qf1+ 2. Kh2 Qxf2#"
- fen: r2r3k/1R2NQpp/1bR1p3/1p3p2/3Pp3/p2bP3/6PP/6K1 w - - 2 41
  numOfMoves: 2
  solution: "1. Ng6+ hxg6 2. Qxg7#"
  tags: [sacrifice]
- fen: k6r/1p6/7q/p2N2P1/3PQ3/PP1RP1P1/2P2P2/4b1K1 b - - 0 30
  numOfMoves: 2
  solution: "1... Qh2+ 2. Kf1 Qxf2#"
- fen: rbk5/pb1n1N2/1p6/2pNp1pp/2B1P3/3R4/PPP3PP/3R2K1 w - - 0 21
  numOfMoves: 2
  solution: "1. Ne7+ Kc7 2. Rxd7#"
- fen: 8/5K2/3Q4/5k2/p7/2r2n2/6R1/8 w - - 10 64
  numOfMoves: 2
  solution: "1. Qe6+ Kf4 2. Rg4#"
- fen: r1q1r1k1/p4ppp/8/b5N1/1p1Bb3/1QP5/PP2B1PP/R4RK1 w - - 0 25
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: r4rk1/ppp3pp/2B5/3bN3/1b5q/8/PPPB1PPP/R2QR1K1 b - - 0 13
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: 6k1/5R2/1R6/8/4r3/6BP/5KP1/q7 b - - 1 46
  numOfMoves: 2
  solution: "1... Qe1+ 2. Kf3 Qe2#"
- fen: 7k/pp4pp/2p5/P1Rb4/1P5B/4qP2/2R1r1PP/7K b - - 2 32
  numOfMoves: 2
  solution: "1... Re1+ 2. Bxe1 Qxe1#"
  tags: [sacrifice]
- fen: 5k2/4r1pp/1p3b2/p1pQ4/P3q3/1P3N2/3R1PPP/6K1 b - - 7 34
  numOfMoves: 2
  solution: "1... Qe1+ 2. Nxe1 Rxe1#"
  tags: [sacrifice]
- fen: 2k5/ppp2pp1/3q4/1B1p3r/1P1P4/P1N1PP2/1BP1N3/R3b1K1 b - - 1 22
  numOfMoves: 2
  solution: "1... Qh2+ 2. Kf1 Qf2#"
- fen: r4rk1/pp3p1p/2p3p1/3pn1B1/1q2bQ2/8/PbP1R1PP/1K3B1R b - - 3 22
  numOfMoves: 2
  solution: "1... Ba3+ 2. Ka1 Qb2#"
- fen: 2r3k1/4Qppp/3p4/p2B1PR1/Pp6/1P1q4/5b1P/7K w - - 0 34
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 1k3b1r/pp2p1pp/2q2p2/P1P1PQ2/2P5/4B3/5PbP/3R2K1 w - - 0 25
  numOfMoves: 2
  solution: "1. Rd8+ Kc7 2. Qc8#"
- fen: r5k1/5Rpp/4Q3/pp1pP1B1/n2P3P/2P3q1/1P6/2Kn4 w - - 0 25
  numOfMoves: 2
  solution: "1. Ra7+ Kf8 2. Qf7#"
- fen: 7k/7p/p1N5/P1P3p1/5q2/1P2pn2/6K1/5R2 b - - 1 37
  numOfMoves: 2
  solution: "1... Qg4+ 2. Kh1 Qh3#"
- fen: r1bqr2k/p1p1bQpp/1p6/3BN3/8/8/PPPP1PPP/R1B1R1K1 w - - 0 16
  numOfMoves: 2
  solution: "1. Qg8+ Rxg8 2. Nf7#"
  tags: [sacrifice]
- fen: 7k/6p1/4rpQ1/PP6/1R2n3/2P1b3/3rbqPP/R6K b - - 2 33
  numOfMoves: 2
  solution: "1... Qg1+ 2. Rxg1 Nf2#"
  tags: [sacrifice]
- fen: 5rk1/rp2Q2p/4p2p/5p2/q6P/1b6/4PPP1/1R2KB1R b K - 1 19
  numOfMoves: 2
  solution: "1... Qa5+ 2. Qb4 Qxb4#"
- fen: 1k6/1b2R3/p1p3B1/2Q5/qB3pP1/P7/2P2P1r/b1KR4 w - - 3 29
  numOfMoves: 2
  solution: "1. Rd8+ Bc8 2. Qa7#"
- fen: r5k1/pp3ppp/1q6/8/1P4b1/8/P1PbrPPP/RQ1R2K1 b - - 1 23
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: 6k1/p2R1p1p/1p2r3/P6Q/4r3/1b6/2q1P1PP/4KB1R w - - 0 31
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qg7#"
- fen: r3kb1r/5ppp/2R1p3/1Q6/4q3/p1R5/P4PPP/6K1 w kq - 0 21
  numOfMoves: 2
  solution: "1. Rxe6+ Kd8 2. Qe8#"
- fen: 1k6/1p6/8/Q5pp/2P1n3/5N2/4q1PP/7K b - - 0 38
  numOfMoves: 2
  solution: "1... Qf1+ 2. Ng1 Nf2#"
- fen: r6k/p4Q1p/b7/1pp2B1N/3p3P/5P1R/qP1b4/1K6 w - - 2 29
  numOfMoves: 2
  solution: "1. Kxa2 Rb8 2. Qg7#"
- fen: 8/6Pk/1pp5/p5Rp/P1P5/7q/4r3/6K1 w - - 1 40
  numOfMoves: 2
  solution: "1. g8=Q+ Kh6 2. Qg6#"
  tags: [promotion]
- fen: 5k2/p4pp1/4p3/7p/2R2R1P/1r6/3r3P/5K2 b - - 3 34
  numOfMoves: 2
  solution: "1... Rb1+ 2. Rc1 Rxc1#"
- fen: 5kr1/p5p1/8/8/4Q3/p7/5PPP/2rR3K b - - 2 29
  numOfMoves: 2
  solution: "1... Rxd1+ 2. Qe1 Rxe1#"
- fen: 6k1/5rpp/8/3QPb2/p4P1b/P4R2/2r1qBPP/7K b - - 4 32
  numOfMoves: 2
  solution: "1... Qf1+ 2. Bg1 Qxg2#"
- fen: N5k1/pp4pp/2p4n/2b1N3/2Pn1rbq/3B1p2/PP5P/R2Q1RK1 b - - 0 16
  numOfMoves: 2
  solution: "1... Ne2+ 2. Kh1 Ng3#"
- fen: r2rk3/p3N3/2p5/1pP2Q2/1Pb1R3/B7/3q2PP/b6K w - - 2 29
  numOfMoves: 2
  solution: "1. Nd5+ Be5 2. Rxe5#"
- fen: 6k1/4Rp1p/1pr4p/5P2/1nr5/2N3N1/PPP2bPP/2K4R w - - 3 19
  numOfMoves: 2
  solution: "1. Re8+ Kg7 2. Nh5#"
- fen: 2r4k/1p1r2pp/1bb5/4RN2/pPP5/8/P4PPP/4R1K1 w - - 3 27
  numOfMoves: 2
  solution: "1. Re8+ Rxe8 2. Rxe8#"
- fen: r5k1/pp3ppp/8/8/6r1/6Q1/PPP2qPK/R7 b - - 1 24
  numOfMoves: 2
  solution: "1... Qxg3+ 2. Kh1 Qxg2#"
- fen: 6k1/6pp/3QR3/p3R3/P4r2/8/2r3nP/7K w - - 0 42
  numOfMoves: 2
  solution: "1. Re8+ Kf7 2. Qe6#"
- fen: 1k1r3r/ppp3pp/2b1Q3/P3Pp2/1P1P4/R1P1n1P1/5RPK/4q3 b - - 4 27
  numOfMoves: 2
  solution: "1... Ng4+ 2. Kh3 Qh1#"
- fen: r6k/4RBpp/1p1B1p2/1b1P1N1P/5P2/1PP1R1P1/r7/1K6 b - - 1 34
  numOfMoves: 2
  solution: "1... Ra1+ 2. Kb2 R8a2#"
- fen: r6k/p1Q3Rp/8/1p6/8/1P6/q1P1r1PP/7K w - - 1 23
  numOfMoves: 2
  solution: "1. Rxh7+ Kg8 2. Qf7#"
- fen: 1rr4k/5Q1p/p1P2q2/8/P5N1/8/5PPP/R4RK1 w - - 0 28
  numOfMoves: 2
  solution: "1. Qxf6+ Kg8 2. Nh6#"
- fen: 3r4/1k6/1p2Q3/pRppPp1p/P4P1P/2P3r1/3K1n2/8 w - - 1 33
  numOfMoves: 2
  solution: "1. Qxb6+ Ka8 2. Qxa5#"
- fen: r1b2r1k/pp2N2p/6p1/2p2p2/4pB2/7P/PP3P1P/R2R2K1 w - - 1 18
  numOfMoves: 2
  solution: "1. Be5+ Rf6 2. Bxf6#"
- fen: 6kr/3RQ1pp/1p3q2/p1p5/P1n1pP2/7P/1P2P3/2K2B1R w - - 0 30
  numOfMoves: 2
  solution: "1. Rd8+ Qf8 2. Qe6#"
- fen: 8/8/2R4P/k7/8/p2K4/P7/8 w - - 9 73
  numOfMoves: 2
  solution: "1. Kc4 Ka4 2. Ra6#"
  tags: [quiet-key, zugzwang]
- fen: 6kr/2B3pp/7n/5pQP/p7/1q3bPB/1b3P2/1R2K1R1 b - - 3 28
  numOfMoves: 2
  solution: "1... Bc3+ 2. Kf1 Qc4#"
- fen: 7k/5Qpp/6P1/4N3/4nP1P/b1p4R/P3r3/K2b4 b - - 0 40
  numOfMoves: 2
  solution: "1... Bb2+ 2. Kb1 Nd2#"
- fen: 7k/5Q2/pP4p1/6Kp/5P2/2q5/8/8 w - - 0 42
  numOfMoves: 2
  solution: "1. Kh6 Qc4 2. Qg7#"
  tags: [quiet-key]
- fen: 8/7k/8/6p1/8/PP1b1R2/3bn3/K7 b - - 6 55
  numOfMoves: 2
  solution: "1... Bc3+ 2. Ka2 Nc1#"
- fen: 8/1Q6/3k4/8/5q2/7P/4bbP1/7K b - - 19 82
  numOfMoves: 2
  solution: "1... Qc1+ 2. Kh2 Qg1#"
- fen: 6k1/p1p2ppp/1p2pn2/4N1B1/1b5N/4PPPB/Pp1rb2P/1K6 b - - 0 27
  numOfMoves: 2
  solution: "1... Nd5 2. Nxf7 Nc3#"
  tags: [quiet-key]
- fen: 7k/ppN1nQpp/8/2n5/2Bpr3/7q/PPP2P1P/R2R2K1 b - - 1 19
  numOfMoves: 2
  solution: "1... Rg4+ 2. Kh1 Qg2#"
- fen: r3r2k/ppp3pp/4bn2/3q1p2/1P1b4/8/P1P1PPPP/R2QKB1R b KQ - 0 15
  numOfMoves: 2
  solution: "1... Bc3+ 2. Qd2 Qxd2#"
- fen: 3rk3/pp4Q1/3b4/n1p5/3P4/qP1R4/P1P3P1/1KN2r2 w - - 2 28
  numOfMoves: 2
  solution: "1. Re3+ Be5 2. Rxe5#"
- fen: 7k/5Qpp/p1p5/2br4/1p5q/3RP3/PP3PPP/3R3K w - - 2 27
  numOfMoves: 2
  solution: "1. Qe8+ Bf8 2. Qxf8#"
- fen: 2k5/Bp1r2pp/2p1Q3/P7/1PP1p3/6PP/4bPK1/4q3 b - - 0 34
  numOfMoves: 2
  solution: "1... Bf3+ 2. Kh2 Qh1#"
- fen: 8/8/1R6/6k1/3Q2pp/6n1/3b1KP1/2q5 w - - 16 57
  numOfMoves: 2
  solution: "1. Qf6+ Kh5 2. Qg6#"
- fen: 8/7k/p2B3P/Pp6/5Q1P/7q/1P6/6K1 w - - 1 40
  numOfMoves: 2
  solution: "1. Qf7+ Kxh6 2. Bf4#"
- fen: 4R3/3k4/pQ5p/2P5/P7/5qPn/2Pr1P1P/R4K2 w - - 11 31
  numOfMoves: 2
  solution: "1. Qe6+ Kc7 2. Qc8#"
- fen: 6k1/5ppp/1p3n2/6B1/r2qr1bP/6PB/4PP2/1Q2K2R b K - 2 25
  numOfMoves: 2
  solution: "1... Rxe2+ 2. Kf1 Qxf2#"
- fen: 4r1k1/8/5Q2/p2q2p1/7p/P4P2/3n2PP/6KR b - - 6 30
  numOfMoves: 2
  solution: "1... Qc5+ 2. Qd4 Qxd4#"
- fen: 7k/4B1pp/8/7Q/p1p3P1/5r2/4nr1P/7K b - - 0 50
  numOfMoves: 2
  solution: "1... Rf1+ 2. Kg2 Nf4#"
- fen: r4rk1/ppp2ppp/2q2n2/8/N1BQ4/4pP1n/PP5P/R2R1K2 b - - 1 17
  numOfMoves: 2
  solution: "1... Qxf3+ 2. Ke1 Qf2#"
- fen: q7/6kp/1p1Q4/2pN1p1P/5P2/p7/PPP5/2K5 w - - 0 40
  numOfMoves: 2
  solution: "1. Qf6+ Kg8 2. Ne7#"
- fen: 4r1k1/ppN2ppp/2n5/3r4/3b1Pb1/8/PPP1P1PP/2K2B1R b - - 0 17
  numOfMoves: 2
  solution: "1... Be3+ 2. Kb1 Rd1#"
- fen: k7/8/4B3/8/1Q6/3b3P/6PK/3r4 w - - 1 53
  numOfMoves: 2
  solution: "1. Bd5+ Ka7 2. Qb7#"
- fen: r5k1/3Bp2p/7P/pp1pP3/1n1n4/1Pq3P1/P1P4P/R1Q3K1 w - - 0 23
  numOfMoves: 2
  solution: "1. Qg5+ Kf8 2. Qg7#"
- fen: r6k/pppN2pB/8/7Q/P2n1p2/1P6/2PK2PP/q7 w - - 1 26
  numOfMoves: 2
  solution: "1. Bg6+ Kg8 2. Qh7#"
- fen: 2r4k/4R2p/1p3rp1/p1P1Q3/P1P5/8/1Pbb1PPP/5RK1 w - - 9 35
  numOfMoves: 2
  solution: "1. Qxf6+ Kg8 2. Qg7#"
- fen: 2k1r2r/pp3ppp/2p5/2Nq4/BP3B2/P7/5PPP/3R2K1 b - - 0 23
  numOfMoves: 2
  solution: "1... Qxd1+ 2. Bxd1 Re1#"
  tags: [sacrifice]
- fen: 3R4/k7/1p4b1/p4p1r/P1B3p1/1P2p2p/1QP1NrPP/7K w - - 2 39
  numOfMoves: 2
  solution: "1. Qg7+ Bf7 2. Qxf7#"
- fen: 4R3/1r4pk/8/4N1P1/5K1P/1b6/8/8 w - - 1 55
  numOfMoves: 2
  solution: "1. g6+ Kh6 2. Rh8#"
- fen: 3r3k/3B3p/1P3p1B/p3pQ2/8/2PR2P1/P1q5/4K3 w - - 3 33
  numOfMoves: 2
  solution: "1. Qxf6+ Kg8 2. Qg7#"
- fen: 2r1kb1r/Q1pNpppp/1pB5/2P3B1/1P6/2q5/P5PP/5RK1 w k - 2 21
  numOfMoves: 2
  solution: "1. Ne5+ Kd8 2. Nxf7#"
- fen: 5k2/4Np1p/5B2/p1qPp3/P5P1/1r1B4/1r3RPP/3Q2K1 b - - 1 28
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: r6k/5ppp/1p1N4/2p2B1q/P4P2/1P4Q1/R1Pb2PP/7K b - - 3 23
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qe1 Qxe1#"
- fen: 7k/r1p1R1pp/p2p4/1pP3BQ/2q2PPP/P4r2/1P6/1K6 b - - 2 37
  numOfMoves: 2
  solution: "1... Rf1+ 2. Re1 Rxe1#"
- fen: 1r1r1k2/7Q/4Rp2/ppp5/1b6/2N5/PPP2PPP/5K2 w - - 0 24
  numOfMoves: 2
  solution: "1. Rxf6+ Ke8 2. Qf7#"
- fen: 1r5k/p6p/4p1p1/3p4/2p1bQ2/6PB/1r2q2P/2R3K1 w - - 0 39
  numOfMoves: 2
  solution: "1. Qf6+ Kg8 2. Bxe6#"
- fen: rq2r1k1/5p1p/5B2/1p1N1QN1/p1p5/8/PP3PPb/2R1R2K w - - 0 23
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qxf7#"
- fen: 1k1r4/ppp4p/3bQ1p1/1B6/P1P1bP2/1P4P1/5R1P/3qB1K1 b - - 1 27
  numOfMoves: 2
  solution: "1... Qxe1+ 2. Rf1 Bc5#"
- fen: 2r2r2/p2q1kpQ/1p1b4/2p5/P2PBN2/1PP5/6PP/4RR1K w - - 3 26
  numOfMoves: 2
  solution: "1. Bg6+ Kf6 2. Qh4#"
- fen: 2k5/1p2rN2/5Br1/1NP1Q2p/pP4b1/8/3q1PPP/4R1K1 w - - 0 28
  numOfMoves: 2
  solution: "1. Na7+ Kd7 2. Qxe7#"
- fen: 2r3k1/4Rp1p/p5p1/1p1Q4/1q4n1/8/7P/6K1 w - - 0 35
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qg7#"
- fen: 7k/5R1p/2pNN3/1p5B/p7/2P1pnr1/PP5b/5R1K w - - 0 30
  numOfMoves: 2
  solution: "1. Rf8+ Rg8 2. Nf7#"
- fen: 2b4k/1r3rpp/1p2B3/p2pN3/3p4/N2P4/PP4PP/2R3K1 w - - 0 23
  numOfMoves: 2
  solution: "1. Rxc8+ Rf8 2. Rxf8#"
- fen: 8/6R1/3Pp1kp/4P3/1P1B4/5p1q/5P2/6K1 b - - 7 50
  numOfMoves: 2
  solution: "1... Kxg7 2. Bc5 Qg2#"
- fen: 2rq2k1/p1p4p/1pb2p1B/3R3Q/2Pb2r1/P7/4RPPP/6K1 w - - 5 25
  numOfMoves: 2
  solution: "1. Qxg4+ Kh8 2. Qg7#"
- fen: 7k/ppp2Bpp/3r4/5p2/P3p1q1/2N5/1PP1R2K/R7 b - - 3 23
  numOfMoves: 2
  solution: "1... Rh6+ 2. Bh5 Rxh5#"
- fen: 6k1/8/3Q2B1/8/P1P2P1p/4qb2/8/5K2 b - - 3 33
  numOfMoves: 2
  solution: "1... Qe2+ 2. Kg1 Qg2#"
- fen: 1r1r2k1/5ppp/8/pP1Np3/P1N1P1nb/3Q4/1P1BnqPP/R2R3K b - - 4 22
  numOfMoves: 2
  solution: "1... Qg1+ 2. Rxg1 Nf2#"
  tags: [sacrifice]
- fen: 2r1r1k1/pp3ppp/8/8/P2p4/1P4b1/4QPPq/2R1RK2 w - - 0 23
  numOfMoves: 2
  solution: "1. Qxe8+ Rxe8 2. Rxe8#"
- fen: r1qk1b1r/ppp1pQp1/7p/3bP3/2B4P/8/PP3P1P/2KR4 w - - 2 18
  numOfMoves: 2
  solution: "1. Qxd5+ Ke8 2. Qf7#"
- fen: 4r1k1/3R1ppp/2p5/pp5Q/2b2PPP/2P5/1PK5/4q3 b - - 3 31
  numOfMoves: 2
  solution: "1... Re2+ 2. Rd2 Rxd2#"
- fen: 7k/p4Qrp/1pb5/P2pPpB1/3P1P2/2P1q3/6PP/R6K w - - 0 34
  numOfMoves: 2
  solution: "1. Qf8+ Rg8 2. Bf6#"
- fen: 5rk1/4Q1pp/p7/1p4P1/1P5P/B3P1K1/P7/q7 b - - 0 28
  numOfMoves: 2
  solution: "1... Qg1+ 2. Kh3 Rf3#"
- fen: q5k1/3R2pp/p1p5/4r3/4N2b/2P2Q2/r4PPP/3R2K1 w - - 1 26
  numOfMoves: 2
  solution: "1. Qf7+ Kh8 2. Qxg7#"
- fen: r6k/1pp2Rpp/8/p2P4/P7/1P2r1P1/4q2P/5QK1 w - - 0 26
  numOfMoves: 2
  solution: "1. Rf8+ Rxf8 2. Qxf8#"
- fen: r2qr2k/pp3Qpp/8/4Nb2/2B5/1N6/PP3PPP/2R3K1 w - - 1 20
  numOfMoves: 2
  solution: "1. Qg8+ Rxg8 2. Nf7#"
  tags: [sacrifice]
- fen: 5r1k/p4Bpp/1p1p4/2p2p1Q/5p2/4bR2/PPP4P/7K w - - 0 27
  numOfMoves: 2
  solution: "1. Qxh7+ Kxh7 2. Rh3#"
  tags: [sacrifice]
- fen: 5r1k/1Q4Rp/2p5/4rp2/1P6/5q2/4nP1P/4RK2 w - - 1 29
  numOfMoves: 2
  solution: "1. Rxh7+ Kg8 2. Qg7#"
- fen: r5k1/1pp2rpp/5q2/p6Q/P1Nn4/2R4P/1P3P1P/6K1 b - - 2 20
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qf1#"
- fen: r1b1q2k/2B3pp/p1P2p2/1p6/8/NP1B1Q2/P4PPP/4R2K b - - 0 28
  numOfMoves: 2
  solution: "1... Qxe1+ 2. Bf1 Qxf1#"
- fen: 4r1k1/6pp/p2Q4/p4n2/2P3bq/8/P4rPP/4RR1K w - - 2 25
  numOfMoves: 2
  solution: "1. Rxe8+ Kf7 2. Qe6#"
- fen: 5Q2/3R4/4k3/p7/8/4r3/6RK/5q2 w - - 3 51
  numOfMoves: 2
  solution: "1. Qe8+ Kf6 2. Rf7#"
- fen: 3k4/4p3/PP4p1/3q1pb1/QRpnn3/4B2r/4bP1P/2R3K1 b - - 2 29
  numOfMoves: 2
  solution: "1... Nf3+ 2. Kg2 Rxh2#"
- fen: 1k1r2r1/4p2p/Q1b5/8/pP1Pq3/2B1b3/P5PP/R5RK b - - 1 32
  numOfMoves: 2
  solution: "1... Qxg2+ 2. Rxg2 Bxg2#"
  tags: [sacrifice]
- fen: r1bq1r1k/2ppN1pp/pp6/8/2P1QR2/8/PP4PP/3R2K1 w - - 0 19
  numOfMoves: 2
  solution: "1. Qxh7+ Kxh7 2. Rh4#"
  tags: [sacrifice]
- fen: 3k4/8/1P2Q3/3pB1p1/P6p/2P5/4qKPP/8 w - - 0 47
  numOfMoves: 2
  solution: "1. Kxe2 h3 2. Bf6#"
- fen: 6k1/pp3ppp/8/4P3/B7/1P5b/P2r2nP/5K1R b - - 0 20
  numOfMoves: 2
  solution: "1... Nh4+ 2. Ke1 Nf3#"
- fen: 3R1qk1/6pp/1p6/8/8/P1P2B2/2r2PPP/6K1 w - - 0 27
  numOfMoves: 2
  solution: "1. Bd5+ Kh8 2. Rxf8#"
- fen: 6k1/4R1p1/p3b3/N6p/PnPP2p1/8/1q4rP/2RQ3K b - - 1 25
  numOfMoves: 2
  solution: "1... Rxh2+ 2. Kg1 Qf2#"
- fen: 2r1r1k1/1p3ppp/p2B1P2/4P3/P3b2q/3Bp2P/1PP3P1/2RR2K1 b - - 1 23
  numOfMoves: 2
  solution: "1... Qf2+ 2. Kh1 Qxg2#"
- fen: 6k1/6pp/B3R3/3R2Pn/p4pP1/5P2/5P1K/1rr5 b - g3 0 34
  numOfMoves: 2
  solution: "1... Rh1+ 2. Kg2 Rbg1#"
- fen: 3kr3/2r1b1Q1/8/p3N2p/3P4/1Pq1P3/P4PPP/R1R3K1 b - - 2 25
  numOfMoves: 2
  solution: "1... Qxc1+ 2. Rxc1 Rxc1#"
- fen: r6r/1pN1bk1p/4R2Q/2p2p2/6p1/PpP5/5qPP/3R3K w - - 2 27
  numOfMoves: 2
  solution: "1. Rxe7+ Kxe7 2. Qg7#"
  tags: [sacrifice]
- fen: 2kr3r/pp6/2n3Q1/3B3p/1b2pB1q/8/P4PPP/2RR2K1 w - - 1 24
  numOfMoves: 2
  solution: "1. Rxc6+ bxc6 2. Qxc6#"
- fen: r2qkb1r/4ppp1/1Q2P3/p1B5/5P2/3b3p/PP5P/R1R3K1 w kq - 0 22
  numOfMoves: 2
  solution: "1. Qc6+ Qd7 2. Qxd7#"
- fen: 6k1/5pP1/5P1p/r6P/4Q3/1ppp2P1/4b3/5qBK w - - 0 38
  numOfMoves: 2
  solution: "1. Qe8+ Kh7 2. Qh8#"
- fen: 4r1k1/r4ppp/3Q4/ppR5/1Pb5/P2p4/4qPPP/2R3K1 b - - 8 27
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 2kr3r/p2bb1pp/1p4q1/2pQPpN1/2B2B2/8/PPP2PPP/R2R2K1 w - - 8 18
  numOfMoves: 2
  solution: "1. Ba6+ Kc7 2. Qb7#"
- fen: k7/4b3/1p1p4/p1pPp3/P1P1n3/RP4rp/8/4R2K b - - 1 59
  numOfMoves: 2
  solution: "1... Nf2+ 2. Kh2 Rg2#"
- fen: r5k1/ppp3pp/8/3Pp3/QP1n3q/PN2p3/1B2brPP/R3R1K1 b - - 1 19
  numOfMoves: 2
  solution: "1... Nf3+ 2. gxf3 Qxh2#"
  tags: [sacrifice]
- fen: 6k1/pp3ppp/4p3/3r4/2Q4N/1P4rP/P7/4K3 w - - 0 26
  numOfMoves: 2
  solution: "1. Qc8+ Rd8 2. Qxd8#"
- fen: 2r3k1/1p2Rp1p/1q3p2/p2Q4/P4Nb1/1P6/5PPP/6K1 w - - 0 26
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qg7#"
- fen: r3rk2/p4ppQ/1p6/2p1PB2/5P2/8/q1P3PP/3R1K1R w - - 0 22
  numOfMoves: 2
  solution: "1. Qh8+ Ke7 2. Rd7#"
- fen: r4qk1/p1p2p1p/2brpB1Q/1p6/8/1PNP4/P1P1BPP1/R3R1K1 w - - 3 19
  numOfMoves: 2
  solution: "1. Qg5+ Qg7 2. Qxg7#"
- fen: 6k1/R1p3Np/3r3B/1Pn3Q1/1nP1q2P/1P4P1/5P2/6K1 b - - 2 33
  numOfMoves: 2
  solution: "1... Rd1+ 2. Kh2 Qh1#"
- fen: q5k1/1pR2rpp/8/p2Q2B1/bb4B1/8/PP3PPP/5RK1 w - - 0 20
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 1rb2r1k/pp2Q1pp/2p2n2/8/2Bq1N2/8/PPP2PPP/4RRK1 w - - 0 19
  numOfMoves: 2
  solution: "1. Qxf8+ Ng8 2. Qxg8#"
- fen: 7k/4B3/4B3/6K1/4b3/8/8/8 w - - 4 86
  numOfMoves: 2
  solution: "1. Kh6 Bd5 2. Bf6#"
  tags: [quiet-key]
- fen: 1r4k1/2p1Rp1p/8/p1p3p1/2Qp1b2/PP3q2/2P2P1P/6K1 w - - 0 26
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qg7#"
- fen: 6k1/2R3pp/p4r2/1r1q3b/1P6/R1Q1PP2/1P4PP/7K b - - 2 27
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qe1 Qxe1#"
- fen: 1r4k1/6pp/3QR3/p1p2B2/P1q5/8/6PP/7K w - - 0 33
  numOfMoves: 2
  solution: "1. Qxb8+ Kf7 2. Qe8#"
- fen: 6k1/1p1r2pp/1bb1Rn2/5P2/p1B4P/qPQ3P1/8/1K6 b - - 1 30
  numOfMoves: 2
  solution: "1... Rd1+ 2. Kc2 Qc1#"
- fen: 6k1/r4p1p/2R2B2/q5N1/1p4r1/1P6/1P3PPP/6K1 b - - 0 27
  numOfMoves: 2
  solution: "1... Qa1+ 2. Rc1 Qxc1#"
- fen: r1q2r1k/1ppbNppp/2n1n3/p3P1BQ/2B1R3/2P4N/PP4PP/R5K1 w - - 2 17
  numOfMoves: 2
  solution: "1. Qxh7+ Kxh7 2. Rh4#"
  tags: [sacrifice]
- fen: 6k1/1p3ppp/p2Q4/6N1/2r2Pq1/2P1r1P1/PP5P/R4RK1 w - - 1 21
  numOfMoves: 2
  solution: "1. Qd8+ Re8 2. Qxe8#"
- fen: Q7/2pb1kpp/p7/1P6/3r3q/2NP4/1PP1RbPP/R1B4K b - - 0 22
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kxh2 Rh4#"
  tags: [sacrifice]
- fen: 7k/p5pp/1p1Q4/4B3/7q/3P4/PPr2rPP/R4RK1 w - - 0 23
  numOfMoves: 2
  solution: "1. Qf8+ Rxf8 2. Rxf8#"
  tags: [sacrifice]
- fen: 5k2/pp5p/2b4p/3r4/2Q5/4KBb1/PPP3q1/R7 b - - 1 22
  numOfMoves: 2
  solution: "1... Qd2+ 2. Ke4 Qf4#"
- fen: 5r1k/Q5pp/3N4/8/1P3r1q/B3p2P/2P3P1/R3b1KR b - - 2 25
  numOfMoves: 2
  solution: "1... Rf1+ 2. Kh2 Qg3#"
- fen: 3N4/6pk/5p2/2b4p/P1P2B1n/8/4qPPP/1R5K b - - 2 31
  numOfMoves: 2
  solution: "1... Qxf2 2. Rb2 Qe1#"
- fen: 7k/1p2BBpp/pP1p4/P1r5/7Q/2rn1N2/5PPP/6K1 b - - 4 30
  numOfMoves: 2
  solution: "1... Rc1+ 2. Ne1 Rxe1#"
- fen: 1k5r/p1p3pp/Qp6/2b3B1/2P3bP/P3n1N1/2q5/4K2R b - - 2 27
  numOfMoves: 2
  solution: "1... Ng2+ 2. Kf1 Qf2#"
- fen: 8/8/5R2/3kr3/7p/7P/5bP1/7K b - - 0 62
  numOfMoves: 2
  solution: "1... Re1+ 2. Kh2 Bg3#"
- fen: r5k1/1bp1rppp/8/1Bn3NQ/p2q4/8/PP3PPP/R4R1K w - - 0 22
  numOfMoves: 2
  solution: "1. Qxh7+ Kf8 2. Qh8#"
- fen: r4rk1/ppp2ppp/8/7P/8/5nq1/PPP5/RQ1K1R2 b - - 0 19
  numOfMoves: 2
  solution: "1... Rad8+ 2. Kc1 Qf4#"
- fen: 4kr2/4p1pp/prp5/8/2P2R1B/1P4Pb/P2n3P/4R1K1 w - - 2 26
  numOfMoves: 2
  solution: "1. Rxe7+ Kd8 2. Rxf8#"
- fen: r1r4k/2q2Q1p/8/np2P3/pb1B1p2/8/PP4PP/7K w - - 0 31
  numOfMoves: 2
  solution: "1. e6+ Qe5 2. Bxe5#"
- fen: 4r1k1/3N1ppp/rpp1p3/3b1P2/1q1Pn1P1/1P5B/1Q2Pb2/2RK3R b - - 0 23
  numOfMoves: 2
  solution: "1... Bxb3+ 2. Qxb3 Qd2#"
- fen: 7k/2R4p/4p1pB/4Nr2/1p1P1P2/4P1K1/PP2b1PP/5q2 b - - 5 36
  numOfMoves: 2
  solution: "1... Qe1+ 2. Kh3 Rh5#"
- fen: 7k/1p2Qrpp/4N3/p1P1P3/4p3/P1P4b/5r1q/1K1R4 w - - 6 31
  numOfMoves: 2
  solution: "1. Rd8+ Rf8 2. Qxg7#"
- fen: 2b3k1/rp1p2pp/4r3/pB1Nbp2/P5nq/1QB1P3/2P2PPP/R2R2K1 b - - 2 17
  numOfMoves: 2
  solution: "1... Bxh2+ 2. Kf1 Qxf2#"
- fen: 2r4k/p3RBpp/1pp5/5b2/PQPp2q1/8/1P1B2Pb/5K2 b - - 0 29
  numOfMoves: 2
  solution: "1... Bd3+ 2. Kf2 Qg3#"
- fen: 7k/1r4pp/8/p4r2/P7/1PN1RP2/6PP/4R2K w - - 0 33
  numOfMoves: 2
  solution: "1. Re8+ Rf8 2. Rxf8#"
- fen: 7k/1p5n/8/1P2Pb2/3P3R/2PR3p/5PPP/r1Q3K1 b - - 5 36
  numOfMoves: 2
  solution: "1... Rxc1+ 2. Rd1 Rxd1#"
- fen: 2kr4/p5pp/3b4/2p1r3/P2q2P1/1Q4P1/1P1P3P/R1B2K1b b - - 4 21
  numOfMoves: 2
  solution: "1... Rf8+ 2. Qf3 Rxf3#"
- fen: 2r3k1/2n2ppp/3B4/8/4b2q/3NQ3/1R4Pn/4R2K b - - 0 30
  numOfMoves: 2
  solution: "1... Nf3+ 2. Bh2 Qxh2#"
- fen: r1r3k1/1p1RB1pp/2p1p3/p3qp1Q/2B5/P5P1/2P2b1P/7K b - - 0 23
  numOfMoves: 2
  solution: "1... Qe4+ 2. Qf3 Qxf3#"
- fen: 2B4k/2p2rpp/4Q1b1/r3PpB1/3P2n1/5N2/2q3PP/1R3R1K w - - 0 26
  numOfMoves: 2
  solution: "1. Qe8+ Rf8 2. Qxf8#"
- fen: r6k/6pp/2pB4/Pp3p2/5Pb1/3B4/P1P3PP/3rQ2K b - - 0 24
  numOfMoves: 2
  solution: "1... Rxe1+ 2. Bf1 Rxf1#"
- fen: r6k/b3BQpp/3P4/8/8/2q3P1/7P/7K b - - 0 39
  numOfMoves: 2
  solution: "1... Qc6+ 2. Qf3 Qxf3#"
- fen: r4r1k/ppp3pp/4p3/B1n2b2/2B2b2/P6q/1PP4P/R2QR1K1 b - - 1 19
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kf1 Bh3#"
- fen: 7Q/2p2kpp/1p6/3p2P1/1P1P1P1P/r2R4/2q1PB2/4KB1b b - - 3 30
  numOfMoves: 2
  solution: "1... Ra1+ 2. Rd1 Qxd1#"
- fen: 3r3k/7p/4PRpB/p4pN1/3q4/P1r5/4bPPP/R5K1 b - - 0 33
  numOfMoves: 2
  solution: "1... Qd1+ 2. Rxd1 Rxd1#"
  tags: [sacrifice]
- fen: 4q2k/6pp/p4p2/P1b2N1Q/R1P4B/8/3r1PPP/6K1 w - - 0 29
  numOfMoves: 2
  solution: "1. Qxe8+ Bf8 2. Qxf8#"
- fen: r4rk1/ppp1qppp/4b3/7Q/3pN3/3B4/PP3PPP/R4RK1 w - - 4 15
  numOfMoves: 2
  solution: "1. Nf6+ gxf6 2. Qxh7#"
  tags: [sacrifice]
- fen: r4rk1/ppp2ppp/8/3N1b2/1P5q/4BP2/P1P3Pb/1R1Q1R1K b - - 1 16
  numOfMoves: 2
  solution: "1... Bg3+ 2. Kg1 Qh2#"
- fen: 4kb1r/3rp1p1/2Q2p2/pN2P1Bp/4N3/P7/1P3PPP/7K w k - 0 21
  numOfMoves: 2
  solution: "1. e6 fxg5 2. Qxd7#"
  tags: [quiet-key]
- fen: 1r2qr1k/1b4pB/8/pn1pbNN1/5P2/1p4PQ/P2n3P/R3R2K w - - 0 24
  numOfMoves: 2
  solution: "1. Bg6+ Kg8 2. Qh7#"
- fen: 8/7R/5k2/p1p1PP2/P1P2b2/2K5/4q3/8 b - - 0 42
  numOfMoves: 2
  solution: "1... Bxe5+ 2. Kb3 Qb2#"
- fen: 1k6/ppp4B/2b1Q3/4B3/8/8/1P3KP1/7q w - - 1 30
  numOfMoves: 2
  solution: "1. Qg8+ Be8 2. Qxe8#"
- fen: r2B2k1/ppp2ppp/8/2Rn4/1P3P1P/3b4/Pb1Nr1P1/3Q1K1R b - - 0 18
  numOfMoves: 2
  solution: "1... Ne3+ 2. Kg1 Rxg2#"
- fen: r1bkrn2/1pp5/6pQ/1B1Nnp2/pP2P3/8/P1P2PPP/R5K1 w - - 0 19
  numOfMoves: 2
  solution: "1. Qg5+ Re7 2. Qxe7#"
- fen: 6r1/2R5/7k/1p6/p1p3n1/4Pb2/PP3P1P/6K1 b - - 0 30
  numOfMoves: 2
  solution: "1... Nxe3+ 2. Rg7 Rxg7#"
- fen: 6k1/6B1/6NQ/1p3K2/pP3P2/2P5/4q1rP/8 w - - 2 38
  numOfMoves: 2
  solution: "1. Qh8+ Kf7 2. Qf8#"
- fen: 1r4k1/4Brpp/8/p3PpQ1/2b2P2/2P5/qP4PP/2K1R3 b - - 4 27
  numOfMoves: 2
  solution: "1... Qxb2+ 2. Kd1 Bb3#"
- fen: 4Q3/pp3pkp/6p1/3Pn3/6nP/1P4q1/P5B1/6K1 b - - 1 31
  numOfMoves: 2
  solution: "1... Nf3+ 2. Kf1 Qf2#"
- fen: 4r2k/5R1p/8/p3P1p1/p2Q4/3K4/1P4q1/8 w - - 0 39
  numOfMoves: 2
  solution: "1. e6+ Kg8 2. Qg7#"
- fen: r1r3k1/1p2Qp2/8/p1P1B2p/3R2p1/Pq6/5PPP/6K1 b - - 0 25
  numOfMoves: 2
  solution: "1... Qb1+ 2. Rd1 Qxd1#"
- fen: 5r1k/2R3pp/1p2p3/1B2Pr2/P3bPnq/1P1N3N/2Q3PP/6RK b - - 3 32
  numOfMoves: 2
  solution: "1... Qxh3 2. Rxg7 Qxh2#"
- fen: 7k/1b1n2rp/2p2P2/p2pP3/Pp1P1P1q/1R1Q1B2/N1P4P/7K b - - 0 60
  numOfMoves: 2
  solution: "1... Qe1+ 2. Qf1 Qxf1#"
- fen: r6k/p5pp/1p1P4/2p1Rp2/5P2/2N4q/PPnB4/R3Q1K1 w - - 0 24
  numOfMoves: 2
  solution: "1. Re8+ Rxe8 2. Qxe8#"
- fen: k7/1p6/2p5/5Q2/q4P2/8/3r2PP/1R2R1K1 w - - 1 37
  numOfMoves: 2
  solution: "1. Qc8+ Ka7 2. Qxb7#"
- fen: r3k2r/1pB5/2n1B3/p7/3pQ2q/8/PPP2P1P/4R2K w kq - 0 27
  numOfMoves: 2
  solution: "1. Qg6+ Ke7 2. Qf7#"
- fen: 7k/p1p3rp/7Q/P2Rp3/4p3/8/1rP2PPP/4NbK1 w - - 0 29
  numOfMoves: 2
  solution: "1. Rd8+ Rg8 2. Qf6#"
- fen: k2r4/1R5Q/p1pq1rpB/8/3p4/5N2/PPP3PP/7K w - - 1 25
  numOfMoves: 2
  solution: "1. Ra7+ Kb8 2. Qb7#"
- fen: 3RQ3/6pk/7p/4R2N/2b4q/2K5/5r2/8 w - - 0 48
  numOfMoves: 2
  solution: "1. Qh8+ Kg6 2. Qxg7#"
- fen: 6k1/5rpp/pp6/5p1Q/1PPPbq2/4RP2/6PP/6K1 b - - 0 29
  numOfMoves: 2
  solution: "1... Qxe3+ 2. Kf1 Bd3#"
- fen: 5rk1/1pqn1p1p/4p2Q/p7/2pR3N/8/P4PPP/7K w - - 0 24
  numOfMoves: 2
  solution: "1. Rg4+ Kh8 2. Qg7#"
- fen: rq5r/p2Qb1k1/2p1B3/1p2p1pp/8/2N3P1/PPP1N2P/R4RK1 w - - 2 18
  numOfMoves: 2
  solution: "1. Qxe7+ Kg6 2. Rf6#"
- fen: r2q1rk1/1p1n1p1p/2pb4/p1n3N1/1NB3Q1/8/PPP2PPP/R1B1R1K1 w - - 0 14
  numOfMoves: 2
  solution: "1. Nxf7+ Qg5 2. Qxg5#"
- fen: 6k1/p2Q2pp/3R4/4r1b1/P3P3/2N1q3/1PP2nPP/1R4K1 b - - 0 25
  numOfMoves: 2
  solution: "1... Nd1+ 2. Kf1 Qf2#"
- fen: 6k1/3N3p/4r1pn/2Bp1p1b/1P6/3BbP2/6Pq/1Q1R1K2 b - - 2 31
  numOfMoves: 2
  solution: "1... Qg1+ 2. Ke2 Qf2#"
- fen: 5B1k/6p1/1P4B1/5RP1/4K2P/2q5/3r4/8 b - - 6 48
  numOfMoves: 2
  solution: "1... Rd4+ 2. Ke5 Qe3#"
- fen: 5rk1/p5pp/1pQ5/8/6P1/8/1q6/3KR3 b - - 2 25
  numOfMoves: 2
  solution: "1... Rd8+ 2. Qd6 Rxd6#"
- fen: r1bq2kr/pppn1p1p/3n3B/2bNpQ2/8/8/PP2BPPP/R4RK1 w - - 3 15
  numOfMoves: 2
  solution: "1. Qg4+ Qg5 2. Qxg5#"
- fen: 3r3k/6pp/4Q3/pp1PR3/2n5/1pr5/q4PPP/3R3K w - - 2 30
  numOfMoves: 2
  solution: "1. Qe8+ Rxe8 2. Rxe8#"
  tags: [sacrifice]
- fen: 3r2k1/2Q1pp2/P4b1p/2prN1p1/3nq2P/P2n2P1/RP1K4/3R4 b - - 2 29
  numOfMoves: 2
  solution: "1... Qe2+ 2. Kc3 Qc2#"
- fen: 5k2/2b1r1NQ/prb5/q2p2P1/1npP1PB1/1PN1B3/2P4R/1K2R3 w - - 1 39
  numOfMoves: 2
  solution: "1. Qh8+ Kf7 2. Bh5#"
- fen: 2r1r1k1/4Rnpp/ppq5/2n3B1/8/5Q2/1PP2PPP/R5K1 w - - 0 22
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 6k1/p1p1nr1p/1rp3pQ/3p4/4p1q1/NPP1R3/P4PPP/6K1 b - - 0 23
  numOfMoves: 2
  solution: "1... Qd1+ 2. Re1 Qxe1#"
- fen: 6Q1/1pp1k3/p6p/3P4/b7/2b5/q5PP/6KR b - - 1 32
  numOfMoves: 2
  solution: "1... Bd4+ 2. Kf1 Qf2#"
- fen: 6k1/q2b2p1/p1pQNp1p/pr3p2/3P4/1P6/P1P1RPPP/4R1K1 w - - 0 30
  numOfMoves: 2
  solution: "1. Qf8+ Kh7 2. Qxg7#"
- fen: r2q1r1k/ppp1b1pp/8/4p3/2Bn2b1/2N2pP1/PPPB3P/RQ2K2R b KQ - 0 13
  numOfMoves: 2
  solution: "1... f2+ 2. Kf1 Bh3#"
- fen: 2br3k/1p1nNp1p/1q3p1B/2p1p2B/r3P3/3P4/P1P2PPP/R2Q1RK1 w - - 0 18
  numOfMoves: 2
  solution: "1. Qg4 Rxa2 2. Qg7#"
  tags: [quiet-key]
- fen: 7k/1p5p/1qr1prpQ/p1npP3/3Rp3/NP2R3/P1P2PPP/6K1 w - - 0 25
  numOfMoves: 2
  solution: "1. exf6 Nxb3 2. Qg7#"
- fen: 1r5k/2R3pp/3B1p2/4p3/r5q1/P5Q1/6PP/7K b - - 1 36
  numOfMoves: 2
  solution: "1... Qd1+ 2. Qe1 Qxe1#"
- fen: 7k/pq4pp/3rN3/1p2Qp2/1p4b1/4B3/P4PPP/2R3K1 w - - 2 27
  numOfMoves: 2
  solution: "1. Rc8+ Qxc8 2. Qxg7#"
  tags: [sacrifice]
- fen: 2k4r/1ppRp2p/4Q3/pB1N3b/P2nR3/8/1PPb1qPP/7K w - - 0 24
  numOfMoves: 2
  solution: "1. Rd8+ Kxd8 2. Qd7#"
  tags: [sacrifice]
- fen: Q6r/3kbppp/1R5n/p3p1B1/4N3/7q/P4P1P/5RK1 w - - 1 17
  numOfMoves: 2
  solution: "1. Nc5+ Bxc5 2. Qc6#"
  tags: [sacrifice]
- fen: 2k3r1/ppp2p1p/6p1/6R1/1P3n2/1N3P1q/PBP2b1P/3R3K b - - 0 18
  numOfMoves: 2
  solution: "1... Qxf3+ 2. Rg2 Qxg2#"
- fen: 5k2/2p2ppp/3r4/2b1p1B1/Pp2P2P/4n1P1/1P3q2/RK5Q b - - 2 30
  numOfMoves: 2
  solution: "1... Qc2+ 2. Ka2 b3#"
- fen: 7k/p5p1/1r2R1Bn/2pP2Q1/3p4/1P6/q1P3PP/5K2 w - - 2 27
  numOfMoves: 2
  solution: "1. Re8+ Ng8 2. Qh4#"
- fen: 5kr1/pQ6/3pb3/1Nb2p1B/2r1n3/1K6/PP5q/2RR4 b - - 1 24
  numOfMoves: 2
  solution: "1... Rb4+ 2. Ka3 Qxb2#"
- fen: 5r1k/6pp/4R3/2r1B2B/8/P7/1R1b2PP/6K1 b - - 2 39
  numOfMoves: 2
  solution: "1... Rc1+ 2. Bd1 Rxd1#"
- fen: r3k2r/2B2p1p/3Q4/pp3R2/6p1/P7/4qPPP/3R2K1 w - - 0 20
  numOfMoves: 2
  solution: "1. Qd7+ Kf8 2. Qxf7#"
- fen: r3k2r/ppp2ppp/8/4N3/1q6/1P6/P4PPP/R2QR1K1 w kq - 0 15
  numOfMoves: 2
  solution: "1. Qd7+ Kf8 2. Qxf7#"
- fen: 3r3k/p3b1pp/P1p3q1/1pP5/1P2nPb1/4B3/4n1PP/RQ2R2K b - - 0 24
  numOfMoves: 2
  solution: "1... N4g3+ 2. hxg3 Qh5#"
  tags: [sacrifice]
- fen: r2qkb1r/p1p1pp1p/4n1p1/3QP3/1p6/8/PPP2PPP/R1BR3K w kq - 0 14
  numOfMoves: 2
  solution: "1. Qc6+ Qd7 2. Qxd7#"
- fen: r4k2/2p2pp1/8/pnq3N1/1p2QP2/8/PP4PP/R2R3K w - - 1 26
  numOfMoves: 2
  solution: "1. Qxa8+ Ke7 2. Qd8#"
- fen: 8/7Q/2P4p/7k/5p2/2K2P2/8/3r4 w - - 1 41
  numOfMoves: 2
  solution: "1. Qf5+ Kh4 2. Qg4#"
- fen: 5rk1/5ppp/p7/8/1r2n3/1P3bQq/P1P2P1P/R1R3K1 b - - 5 23
  numOfMoves: 2
  solution: "1... Nxg3 2. fxg3 Qg2#"
- fen: 7k/6pp/Bpnbr3/5r1q/P5b1/2N5/1PPQ1PPP/R1R3K1 b - - 1 28
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kf1 Qh1#"
- fen: r3r1k1/5Npp/p3q3/2Q4b/3P4/8/PPP2RPP/7K b - - 0 25
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rf1 Qxf1#"
- fen: 1k4r1/1p6/3R4/4Q3/p1r5/1q3B2/4RPPP/6K1 w - - 0 33
  numOfMoves: 2
  solution: "1. Rd8+ Ka7 2. Qa5#"
- fen: r4rk1/ppp2ppp/2n5/2b1P3/2P1Q2q/7P/PP1P3P/R1B2R1K b - - 0 13
  numOfMoves: 2
  solution: "1... Qxe4+ 2. Rf3 Qxf3#"
- fen: 3qr1k1/1p1nQppp/8/pN1p1N1B/5p2/1P6/P1r2PPP/R4R1K w - - 1 20
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 2k5/1p3N2/pQ2pn2/2P3pp/P2q2b1/8/3r1PPP/R3R1K1 b - - 3 28
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: 5bkr/p2Bp2p/8/1p1p2B1/1n1PnQ2/5NP1/PP2qP1P/R4RK1 w - - 0 17
  numOfMoves: 2
  solution: "1. Be6+ Kg7 2. Qf7#"
- fen: r1b4k/1p1p2pp/8/p1p1N1q1/2P1Q3/4P3/PP2B1PP/5K2 w - - 0 18
  numOfMoves: 2
  solution: "1. Nf7+ Kg8 2. Qe8#"
- fen: 6k1/p4ppp/5n2/1pQ2q2/5Pn1/4r3/PP4PP/2R2K1R b - - 0 24
  numOfMoves: 2
  solution: "1... Qxf4+ 2. Kg1 Qf2#"
- fen: 8/7k/p4B1p/Pp1R3K/8/8/8/8 w - - 1 47
  numOfMoves: 2
  solution: "1. Rd8 b4 2. Rh8#"
  tags: [quiet-key]
- fen: 4r1k1/3Q2pp/3BPr2/pPp2pN1/1n4n1/8/4qPPP/2R3K1 w - - 2 23
  numOfMoves: 2
  solution: "1. Qxe8+ Rf8 2. Qxf8#"
- fen: 2BQ1B2/p1p5/1k6/1p1p4/6pP/PPP5/5K2/3qr3 b - - 0 37
  numOfMoves: 2
  solution: "1... Qd2+ 2. Kg3 Rg1#"
- fen: 3r2rk/3R3p/2p1Q1pB/1q6/p3N3/6P1/2P2P1P/4R2K w - - 2 28
  numOfMoves: 2
  solution: "1. Qf6+ Rg7 2. Qxg7#"
- fen: 3B3k/6pp/8/p2pPp2/2b2Pn1/2b3PB/2r4P/1R5K b - - 0 44
  numOfMoves: 2
  solution: "1... Rxh2+ 2. Kg1 Bd4#"
- fen: 3r1rk1/1p3ppp/p1pbp3/5P2/QPP1p2N/P2q3n/1B1Nn3/R3K2R b KQ - 0 20
  numOfMoves: 2
  solution: "1... Bg3+ 2. Kd1 Qxd2#"
- fen: 3k3r/pp2bpNp/8/PB2P3/3r1Pb1/8/1Pn3PP/5K1R b - - 0 20
  numOfMoves: 2
  solution: "1... Rxf4+ 2. Kg1 Bc5#"
- fen: r6k/bqp1NB2/p6p/1pP1PQ2/1P6/3R2P1/P4P1P/6K1 w - - 0 31
  numOfMoves: 2
  solution: "1. Qf6+ Kh7 2. Bg6#"
- fen: r4r1k/p1p4p/2n1B2Q/1q4P1/p2bb3/2B4R/6PP/2R1K3 b - - 0 29
  numOfMoves: 2
  solution: "1... Qf1+ 2. Kd2 Rf2#"
- fen: 2r3k1/5ppp/2b1p3/Pp1pB2Q/2q1n3/3r4/6PP/3R1R1K w - - 5 30
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: 3Q4/pkp5/8/1P2N3/4bp2/2P3P1/4rqP1/6RK b - - 0 36
  numOfMoves: 2
  solution: "1... Bxg2+ 2. Rxg2 Qxg2#"
- fen: r2r2k1/p2R1pbp/2p1pp1B/5b1Q/pq6/5P1N/BPP3PP/2K5 w - - 2 24
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qxg7#"
- fen: q3kr2/p1p2pQ1/1p6/2b3Bp/P1P1b3/8/1P3PPP/3R1RK1 w - - 1 17
  numOfMoves: 2
  solution: "1. Qe5+ Be7 2. Qxe7#"
- fen: 7k/7p/8/1p1N1R2/q2p4/8/1K1N4/2r5 b - - 7 36
  numOfMoves: 2
  solution: "1... Rc2+ 2. Kb1 Qa2#"
- fen: r5rk/ppp2p1p/3q1p2/3P4/5P2/b1PP1Q2/P3B1PP/1K1RR3 b - - 6 20
  numOfMoves: 2
  solution: "1... Qb6+ 2. Ka1 Qb2#"
- fen: 6k1/2p2p1p/1rp2B2/p1b2B2/P4P2/5R2/1PP2rPP/4R2K w - - 1 21
  numOfMoves: 2
  solution: "1. Re8+ Bf8 2. Rg3#"
- fen: 7k/6pp/2pq4/p5QP/PpP2p2/1P3P2/N2p1KP1/3r4 b - - 0 30
  numOfMoves: 2
  solution: "1... Qd4+ 2. Ke2 Re1#"
- fen: 2Q5/pp1R4/k1pR4/8/PP2Pqr1/2N5/2P2bPP/7K b - - 4 29
  numOfMoves: 2
  solution: "1... Qxh2+ 2. Kxh2 Rh4#"
  tags: [sacrifice]
- fen: 3r1k2/p1pq2pQ/1p1b1pB1/3P4/3n1Bb1/PP4P1/2P1rP1P/R3R1K1 w - - 1 22
  numOfMoves: 2
  solution: "1. Qh8+ Ke7 2. Qxg7#"
- fen: 5rk1/2p2p1p/1p3Q1P/7b/P6R/6P1/3qPP2/1R2KB2 w - - 0 28
  numOfMoves: 2
  solution: "1. Kxd2 Bxe2 2. Qg7#"
- fen: r1k5/pppb1Q2/7p/4rpp1/5n2/2P5/PP2nbPP/R2R3K w - - 2 20
  numOfMoves: 2
  solution: "1. Qxd7+ Kb8 2. Qd8#"
- fen: r3r1k1/ppp2ppp/2B1q3/2R3B1/5Q2/8/PPP2PPP/R5K1 b - - 0 17
  numOfMoves: 2
  solution: "1... Qe1+ 2. Rxe1 Rxe1#"
  tags: [sacrifice]
- fen: 6k1/2B2ppp/4pn2/1p1p4/3q2PP/r2n1P1B/4Q2R/3K4 b - - 4 28
  numOfMoves: 2
  solution: "1... Qa1+ 2. Kd2 Qc1#"
- fen: r4rk1/1p3ppp/1b1N4/p1p3q1/P5n1/1PQ5/5P1P/2RR2K1 b - - 0 23
  numOfMoves: 2
  solution: "1... Ne3+ 2. Kh1 Qg2#"
- fen: 7k/5ppp/1p2r3/p1r1B2n/P1PRRPb1/1P1B4/6PP/7K w - - 1 33
  numOfMoves: 2
  solution: "1. Rd8+ Re8 2. Rxe8#"
- fen: 4r2r/pp1k1p1p/3B4/2Q4p/6bb/3B3q/PPP2P1P/R4RK1 w - - 1 23
  numOfMoves: 2
  solution: "1. Bb5+ Kd8 2. Qc7#"
- fen: rq2kb1r/pp2pp2/5n1p/Q7/3Bpp2/6PB/1PP1N2P/2KR3R w kq - 0 15
  numOfMoves: 2
  solution: "1. Qb5+ Kd8 2. Bb6#"
- fen: r5k1/2R1Qp1p/8/pp1r2p1/5P2/P2q4/6PP/6K1 w - - 0 30
  numOfMoves: 2
  solution: "1. Qxf7+ Kh8 2. Qg7#"
- fen: 5Q2/8/5Pk1/8/p4K2/8/4b2r/8 w - - 3 41
  numOfMoves: 2
  solution: "1. Qg7+ Kh5 2. Qg5#"
- fen: r1bqr1k1/1ppn3p/6p1/3NPQN1/pPBP4/8/P1P3PP/5RK1 w - - 0 16
  numOfMoves: 2
  solution: "1. Qf7+ Kh8 2. Qxh7#"
- fen: 6r1/1k6/3R4/2Q5/2P4q/5P2/P5PP/7K w - - 5 39
  numOfMoves: 2
  solution: "1. Rb6+ Ka7 2. Qa5#"
- fen: r5k1/p1p3pp/1p6/3pBQ1B/3pr3/8/Pq3PPP/4RRK1 w - - 0 23
  numOfMoves: 2
  solution: "1. Qf7+ Kh8 2. Qxg7#"
- fen: 5rk1/1p3ppp/3P4/PN6/2n2Bbq/8/2P1rNPP/RQ2R1K1 b - - 0 22
  numOfMoves: 2
  solution: "1... Qxf2+ 2. Kh1 Qxg2#"
- fen: r4rk1/4pp1p/1p1qb2B/pB1p3Q/2pN4/8/P1P2PPP/1R5K w - - 2 18
  numOfMoves: 2
  solution: "1. Qg5+ Kh8 2. Qg7#"
- fen: 6k1/6p1/8/B1Qp1np1/r3bq2/2P4R/8/3K4 b - - 3 37
  numOfMoves: 2
  solution: "1... Qf1+ 2. Kd2 Ra2#"
- fen: 7k/p1p2ppp/8/1p6/1q2B3/3R3N/Pb3PPP/1K1R4 b - - 6 24
  numOfMoves: 2
  solution: "1... Bc3+ 2. Kc1 Qb2#"
- fen: 6Q1/7p/1p1R2pk/p7/P6B/3Kn1P1/1P5P/4q3 w - - 0 33
  numOfMoves: 2
  solution: "1. Rxg6+ hxg6 2. Qh8#"
  tags: [sacrifice]
