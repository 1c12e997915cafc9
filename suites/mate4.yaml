# Proven mates in exactly 4, each with one key. Made by:
# kingfall generate --mate 4 --count 200 --seed 1
tests:
- fen: qk3b1r/p5pp/4p3/3pNp2/P2PnB2/5Q2/1P3PPP/2R1n1K1 w - - 0 17
  numOfMoves: 4
  solution: "1. Nd7+ Kb7 2. Qb3+ Bb4 3. Qxb4+ Ka6 4. Qb5#"
- fen: 3N2k1/2p4p/2p3pQ/p4p2/P2qnP2/4R3/1PP3PP/1R4K1 b - - 0 25
  numOfMoves: 4
  solution: "1... Qxe3+ 2. Kh1 Nf2+ 3. Kg1 Nd1+ 4. Kf1 Qf2#"
- fen: 2Nk2r1/1q1Bb1pp/p7/3PQ3/4P3/1P6/P1P1b1PP/R5K1 w - - 2 27
  numOfMoves: 4
  solution: "1. Qxe7+ Kc7 2. Bc6+ Kxc8 3. Qxb7+ Kd8 4. Qd7#"
- fen: 3r3k/p4Q1p/2p5/1p4P1/1n1n4/8/PPb3PP/R4RK1 w - - 1 22
  numOfMoves: 4
  solution: "1. Qf6+ Kg8 2. Qxd8+ Kg7 3. Qf8+ Kg6 4. Qh6#"
- fen: 1k3r2/8/p1R4p/Q2R1pp1/P2Pq1n1/4P3/4bPPP/6K1 w - - 0 28
  numOfMoves: 4
  solution: "1. Rd8+ Rxd8 2. Qxd8+ Kb7 3. Rb6+ Ka7 4. Qb8#"
- fen: r5k1/3Q2pp/rb6/2p2pN1/2p2B2/P4P2/2N2qPP/2R4K w - - 5 28
  numOfMoves: 4
  solution: "1. Qe6+ Kh8 2. Nf7+ Kg8 3. Nd8+ Kf8 4. Qf7#"
- fen: 8/5Q2/7k/4r1p1/2P5/3q4/1r3PPP/R6K w - - 0 29
  numOfMoves: 4
  solution: "1. Ra6+ Rb6 2. Rxb6+ Re6 3. Rxe6+ Qg6 4. Qxg6#"
- fen: 7k/7p/7Q/2R5/2Br4/PP6/5qrP/7K w - - 3 30
  numOfMoves: 4
  solution: "1. Rc8+ Rd8 2. Rxd8+ Qf8 3. Rxf8+ Rg8 4. Qf6#"
- fen: 2r1r2k/1p3Rpp/1q1p4/p2P1Q2/Ppn5/5N2/6PP/5R1K w - - 1 33
  numOfMoves: 4
  solution: "1. Ng5 Qg1+ 2. Kxg1 g6 3. Rxh7+ Kg8 4. Qxg6#"
  tags: [quiet-key]
- fen: 3R4/pp5p/5p1k/2p4B/6PP/q4p2/8/6K1 b - - 1 27
  numOfMoves: 4
  solution: "1... Qe3+ 2. Kh1 Qe1+ 3. Kh2 Qf2+ 4. Kh3 Qg2#"
- fen: 1k6/1pN4p/7b/PN2P1p1/P2r1r1q/8/2R3PP/1R5K w - - 0 33
  numOfMoves: 4
  solution: "1. Na6+ bxa6 2. Nxd4+ Ka8 3. Rc8+ Ka7 4. Nc6#"
  tags: [sacrifice]
- fen: 8/8/5bQ1/3k2p1/8/6PK/5q1P/8 b - - 3 43
  numOfMoves: 4
  solution: "1... Qf1+ 2. Kg4 Qe2+ 3. Kh3 g4+ 4. Qxg4 Qf1#"
- fen: r6k/ppp3pB/5r2/4P1N1/q5n1/P7/P1PB2PP/2KR3R b - - 0 17
  numOfMoves: 4
  solution: "1... Qxa3+ 2. Kb1 Rb6+ 3. Bb4 Rxb4+ 4. Ka1 Qb2#"
- fen: 8/p1Q5/4R3/5k2/1p1r4/1Pb2r2/Pn6/1K6 w - - 1 55
  numOfMoves: 4
  solution: "1. Qf7+ Kg4 2. Rg6+ Kh3 3. Qxf3+ Kh4 4. Qh1#"
- fen: r2q2k1/pp1b1ppp/8/3P4/1pPnP2b/3N4/P3r1PP/R2Q1K1R b - - 0 16
  numOfMoves: 4
  solution: "1... Qf6+ 2. Kg1 Bf2+ 3. Kf1 Be3+ 4. Nf4 Qxf4#"
- fen: 8/2R5/5k2/1P6/4qp2/5p2/7K/8 b - - 0 53
  numOfMoves: 4
  solution: "1... Qe2+ 2. Kh3 Qg2+ 3. Kh4 Qg3+ 4. Kh5 Qh3#"
- fen: r2qr1k1/pppb1ppp/8/3P3Q/2B1n3/N1B1P3/PP1R2PR/2K5 w - - 3 16
  numOfMoves: 4
  solution: "1. Qxh7+ Kf8 2. Qxg7+ Ke7 3. d6+ cxd6 4. Qxf7#"
- fen: 4rr1k/2q1B2p/1p2R1p1/p2p4/P5Q1/1P4N1/5bPP/7K b - - 2 33
  numOfMoves: 4
  solution: "1... Qc1+ 2. Qd1 Qxd1+ 3. Re1 Qxe1+ 4. Nf1 Qxf1#"
- fen: rq2k2r/5pp1/1Pp5/2Q5/2B3bp/P3B3/5PPP/R3R1K1 w kq - 1 21
  numOfMoves: 4
  solution: "1. Bg5+ Kd7 2. Rad1+ Bxd1 3. Qf5+ Kd6 4. Rxd1#"
- fen: 3N2k1/4BRp1/rp5p/p7/P3q1bQ/3p4/1P4PP/7K w - - 0 31
  numOfMoves: 4
  solution: "1. Rxg7+ Kxg7 2. Qf6+ Kg8 3. Qf7+ Kh8 4. Bf6#"
  tags: [sacrifice]
- fen: r2k3r/pppb1Q1p/6p1/5p2/2B1pP2/2P5/P2N2PP/3Rn1K1 w - - 0 18
  numOfMoves: 4
  solution: "1. Qf6+ Ke8 2. Bf7+ Kf8 3. Bxg6+ Kg8 4. Qf7#"
- fen: 1k2r3/p7/1p2N1p1/1P1PP2p/P2P2pP/8/2qb4/R4K1R b - - 2 31
  numOfMoves: 4
  solution: "1... Qd3+ 2. Kf2 Qf3+ 3. Kg1 Be3+ 4. Kh2 Qf2#"
- fen: 3r1k2/rqp3pB/1p6/p1b1B1PQ/b1NN3P/2P2P2/PP6/1K4R1 w - - 1 28
  numOfMoves: 4
  solution: "1. Bxg7+ Kxg7 2. Ne6+ Kh8 3. Bg6+ Kg8 4. Qh7#"
  tags: [sacrifice]
- fen: k3N1r1/1p1Q3p/p7/2p1B1b1/2q1r3/P2R2P1/1P5P/5K1R w - - 0 33
  numOfMoves: 4
  solution: "1. Qc8+ Ka7 2. Bb8+ Kb6 3. Bc7+ Kb5 4. Qd7#"
- fen: 1r5k/1qp3pp/b1p5/4Q1B1/1r6/1P6/P1P2PPP/3R2K1 w - - 1 25
  numOfMoves: 4
  solution: "1. Rd7 Rg8 2. Qxg7+ Rxg7 3. Rd8+ Rg8 4. Bf6#"
  tags: [quiet-key]
- fen: 3k4/8/P5Q1/2p5/6PK/1p3q2/5r2/8 b - - 1 48
  numOfMoves: 4
  solution: "1... Rh2+ 2. Kg5 Qe3+ 3. Kf6 Qe7+ 4. Kf5 Rf2#"
- fen: 5r1k/7p/pp4p1/3p2N1/2q1p1B1/P7/1PP1Q1PP/5RK1 w - - 1 28
  numOfMoves: 4
  solution: "1. Rxf8+ Kg7 2. Ne6+ Kh6 3. Qe3+ g5 4. Qxg5#"
- fen: 5r1k/1p4pp/8/QPppp3/7P/2P1n1P1/3KN3/R4q2 b - - 1 28
  numOfMoves: 4
  solution: "1... Nc4+ 2. Kc2 Qxe2+ 3. Kb3 Qb2+ 4. Ka4 Qc2#"
- fen: 1R6/8/4r3/8/3knp2/7P/5bP1/7K b - - 17 87
  numOfMoves: 4
  solution: "1... Ng3+ 2. Kh2 Bg1+ 3. Kxg1 Re1+ 4. Kf2 Rf1#"
- fen: 3Q4/5kpp/p1p5/1p5n/1Pb1P3/P1P1BPq1/3R2Pb/3R3K w - - 1 29
  numOfMoves: 4
  solution: "1. Rd7+ Kg6 2. R1d6+ Be6 3. Rxe6+ Nf6 4. Qe8#"
- fen: 4kb1Q/p1B5/6p1/1pn4p/4q1b1/2P5/PP3PPP/3R1RK1 w - - 1 20
  numOfMoves: 4
  solution: "1. Rd8+ Ke7 2. Qxf8+ Ke6 3. Rd6+ Ke5 4. Qf6#"
- fen: 2k4r/4b1pp/p1B2p2/6n1/Q2P1NP1/7P/8/4K3 w - - 5 32
  numOfMoves: 4
  solution: "1. Qxa6+ Kd8 2. Qa8+ Kc7 3. Qb7+ Kd6 4. Qd7#"
- fen: 5k2/2Q3pp/p3p3/2R5/8/5KP1/PP5q/8 w - - 2 26
  numOfMoves: 4
  solution: "1. Qf4+ Ke8 2. Rc8+ Ke7 3. Qf8+ Kd7 4. Qd8#"
- fen: 6k1/7p/1R1Q1pp1/7q/p5b1/P1p1P3/3b1PPP/5RK1 w - - 1 30
  numOfMoves: 4
  solution: "1. Rb8+ Kf7 2. Rb7+ Bd7 3. Rxd7+ Ke8 4. Qe7#"
- fen: rq4k1/ppp2N1p/5R2/3B4/1b1P4/4r3/PPP3PP/R2Q2K1 w - - 1 18
  numOfMoves: 4
  solution: "1. Qg4+ Kf8 2. Ne5+ Ke7 3. Rf7+ Ke8 4. Qd7#"
- fen: 3rq1k1/2p4p/1pb2Qp1/4Pp2/p6P/P1P5/1P1rP1P1/1K3B1R b - - 0 26
  numOfMoves: 4
  solution: "1... Rd1+ 2. Ka2 Bd5+ 3. b3 Bxb3+ 4. Kb2 R8d2#"
- fen: 6k1/3Q2pp/1B3p2/p2R4/P3q3/8/1P3KPP/4r3 b - - 4 26
  numOfMoves: 4
  solution: "1... Re2+ 2. Kg3 Qxg2+ 3. Kf4 Re4+ 4. Kf5 Qf3#"
- fen: 3k2r1/3bp1b1/6pp/1B1N1pq1/1P6/3Q4/R1P2PPP/3R2K1 w - - 1 29
  numOfMoves: 4
  solution: "1. Ra8+ Bc8 2. Nc7+ Kxc7 3. Qc4+ Kb7 4. Qc6#"
- fen: 3r2k1/2p2ppp/3b4/3P1BN1/1r1q1Pn1/8/2P3PP/1R1QR2K b - - 0 21
  numOfMoves: 4
  solution: "1... Nf2+ 2. Kg1 Nh3+ 3. Kh1 Qg1+ 4. Rxg1 Nf2#"
- fen: 6k1/7p/3P2p1/q3B3/1pp3BP/6P1/7Q/7K w - - 1 61
  numOfMoves: 4
  solution: "1. Be6+ Kf8 2. Qf2+ Ke8 3. Qf7+ Kd8 4. Qd7#"
- fen: 1r5k/pp3Qp1/2p3B1/5R2/3r4/7q/PPP5/4K3 b - - 3 25
  numOfMoves: 4
  solution: "1... Qe3+ 2. Kf1 Rd1+ 3. Kg2 Rg1+ 4. Kh2 Qg3#"
- fen: 8/4Q3/8/2R4K/q2k4/8/8/8 w - - 11 66
  numOfMoves: 4
  solution: "1. Qe5+ Kd3 2. Rc3+ Kd2 3. Qe3+ Kd1 4. Rc1#"
- fen: 2rkBb1r/4pQ2/3q3p/RP6/3n4/1P3b2/P2R3P/6K1 b - - 0 27
  numOfMoves: 4
  solution: "1... Rc1+ 2. Kf2 Qxh2+ 3. Ke3 Qe5+ 4. Kd3 Qe4#"
- fen: 3r1k2/p3Rp2/1p1B1Q2/7p/2pP4/1b3P2/4B1PP/2q1K3 w - - 2 31
  numOfMoves: 4
  solution: "1. Kf2 Qe1+ 2. Kxe1 Kg8 3. Qxf7+ Kh8 4. Qg7#"
  tags: [quiet-key]
- fen: 3Q4/4Bk1p/6p1/P7/1R2p3/8/q2r1PPP/6K1 w - - 0 32
  numOfMoves: 4
  solution: "1. Qf8+ Ke6 2. Qf6+ Kd7 3. Rb7+ Kc8 4. Qc6#"
- fen: 4k3/4r1pp/8/5R2/2P1n1q1/PP6/5RPP/7K b - - 0 42
  numOfMoves: 4
  solution: "1... Nxf2+ 2. Kg1 Re1+ 3. Kxf2 Re2+ 4. Kf1 Qxg2#"
- fen: 4r2k/2p2Q1p/1p4p1/p3b1B1/q7/4R3/PP3PPP/R5K1 w - - 0 26
  numOfMoves: 4
  solution: "1. Rxe5 Qd1+ 2. Rxd1 Rg8 3. Bf6+ Rg7 4. Qxg7#"
  tags: [sacrifice]
- fen: 7k/2p2rpp/4p3/1p1pP2Q/3P4/p5N1/2n3PP/4q1BK w - - 2 28
  numOfMoves: 4
  solution: "1. Qxf7 Qxg1+ 2. Kxg1 h6 3. Nh5 Nxd4 4. Qxg7#"
- fen: 1Q3b1r/2Bkppp1/8/1N5p/4P3/7q/p1r2P1P/RR4K1 w - - 0 20
  numOfMoves: 4
  solution: "1. Rd1+ Rd2 2. Rxd2+ Qd3 3. Rxd3+ Ke6 4. Qb6#"
- fen: 2k1r3/Qpp2r2/6p1/p1BpP2p/3N1P2/6PR/qPP1B3/3K4 w - - 1 28
  numOfMoves: 4
  solution: "1. Qa8+ Kd7 2. Bb5+ c6 3. Qxb7+ Kd8 4. Nxc6#"
- fen: 6k1/4Q3/8/p7/4Rp2/8/2rq1P2/5K2 w - - 1 34
  numOfMoves: 4
  solution: "1. Qg5+ Kf8 2. Qf6+ Kg8 3. Re8+ Kh7 4. Rh8#"
- fen: 7k/2rqQ2p/8/p1pbPN2/1p4r1/1P2R3/P1P3PP/R5K1 b - - 0 29
  numOfMoves: 4
  solution: "1... Rxg2+ 2. Kf1 Qxf5+ 3. Ke1 Qf2+ 4. Kd1 Qd2#"
- fen: 8/P7/3R4/6p1/k5P1/7r/3R1K2/2q5 w - - 1 48
  numOfMoves: 4
  solution: "1. a8=Q+ Kb4 2. Rb6+ Kc3 3. Qa5+ Kc4 4. Qb4#"
  tags: [promotion]
- fen: 7k/6pp/8/pPP1rb1Q/P6R/3rb3/5nPP/6K1 b - - 2 28
  numOfMoves: 4
  solution: "1... Ng4+ 2. Kf1 Rd1+ 3. Ke2 Bf4+ 4. Kxd1 Nf2#"
- fen: 1Q6/8/4Bk1P/4qP2/2PK4/8/8/8 w - - 1 64
  numOfMoves: 4
  solution: "1. Qxe5+ Kg5 2. Qg3+ Kh5 3. Bf7+ Kxh6 4. Qg6#"
- fen: 6kr/4Q2p/4R3/p4K2/2Pq4/1P6/P4PP1/8 w - - 3 42
  numOfMoves: 4
  solution: "1. Qe8+ Kg7 2. Re7+ Kh6 3. Rxh7+ Rxh7 4. Qg6#"
- fen: r5k1/p5pp/3r4/2Q2R2/2P5/2B5/PP2q2P/7K b - - 2 33
  numOfMoves: 4
  solution: "1... Rd1+ 2. Be1 Rxe1+ 3. Rf1 Rxf1+ 4. Qg1 Qf3#"
- fen: 5k2/6p1/1R4Q1/2P5/p2p4/P2P4/q3rrPP/1R4K1 b - - 0 28
  numOfMoves: 4
  solution: "1... Rxg2+ 2. Qxg2 Rxg2+ 3. Kh1 Rxh2+ 4. Kg1 Qf2#"
- fen: r6k/3RB1pp/8/5R2/6P1/4q2P/8/5K2 b - - 0 50
  numOfMoves: 4
  solution: "1... Ra1+ 2. Rd1 Rxd1+ 3. Kg2 Rg1+ 4. Kh2 Qg3#"
- fen: r2r3k/4pp1B/8/pp2q3/3n1n1P/PbQ3B1/8/R1R4K b - - 1 31
  numOfMoves: 4
  solution: "1... Qd5+ 2. Be4 Qxe4+ 3. Qf3 Qxf3+ 4. Kh2 Qg2#"
- fen: 7k/1r3rp1/1q1b3p/3P4/p1p1PNQ1/1bRn4/6PP/1R5K b - - 3 36
  numOfMoves: 4
  solution: "1... Nf2+ 2. Kg1 Nh3+ 3. Kh1 Qg1+ 4. Rxg1 Nf2#"
- fen: r4r1k/pppn2pp/3p4/3PPR1Q/5N2/2P1B3/PP4PP/q4NK1 w - - 0 22
  numOfMoves: 4
  solution: "1. Ng6+ Kg8 2. Ne7+ Kh8 3. Qxh7+ Kxh7 4. Rh5#"
- fen: 5r1k/2r1b1pp/4Q3/p2B3P/qp1B1N2/6P1/3P1P2/1R3K2 w - - 0 27
  numOfMoves: 4
  solution: "1. Ng6+ hxg6 2. Bxg7+ Kxg7 3. Qxg6+ Kh8 4. Qh6#"
  tags: [sacrifice]
- fen: r5k1/1p3ppp/2p5/p1Rp1qBQ/4rPnP/PB1p4/3R3P/7K b - - 2 26
  numOfMoves: 4
  solution: "1... Re1+ 2. Kg2 Qe4+ 3. Kg3 Re3+ 4. Kxg4 f5#"
- fen: 3q2k1/N2b3p/4n2p/7N/3P4/1P4P1/1P3r1P/2KR3R b - - 0 21
  numOfMoves: 4
  solution: "1... Qc7+ 2. Nc6 Qxc6+ 3. Kb1 Qc2+ 4. Ka1 Qxb2#"
- fen: 3R4/4Rpk1/3N2p1/2p5/2P2b2/8/3r1PPP/6K1 w - - 2 33
  numOfMoves: 4
  solution: "1. Rxf7+ Kh6 2. Rh8+ Kg5 3. Ne4+ Kg4 4. f3#"
- fen: 2k5/7R/1p6/6r1/3b4/1P6/4r2B/7K b - - 9 47
  numOfMoves: 4
  solution: "1... Re1+ 2. Bg1 Rexg1+ 3. Kh2 Be5+ 4. Kh3 Rh1#"
- fen: 7k/4R1pp/2b1p3/3pPr2/p3qPQ1/4p1PB/7P/5K2 b - - 2 39
  numOfMoves: 4
  solution: "1... Bb5+ 2. Kg1 Qb1+ 3. Qd1 Qxd1+ 4. Kg2 Qf1#"
- fen: 7k/rpQ3bp/p1b2rp1/5pN1/3R1P2/8/PP4PP/2R3K1 w - - 1 24
  numOfMoves: 4
  solution: "1. Rd8+ Be8 2. Rxe8+ Rf8 3. Rxf8+ Bxf8 4. Qxh7#"
- fen: 5k2/p1p5/1p1rR3/8/3b2Q1/1P6/5P1P/6K1 w - - 3 33
  numOfMoves: 4
  solution: "1. Qf5+ Bf6 2. Qxf6+ Kg8 3. Re8+ Kh7 4. Rh8#"
- fen: r2qr2k/pp1bb1pp/8/2p1Np2/8/2N5/Q1P2PPP/4RRK1 w - - 3 20
  numOfMoves: 4
  solution: "1. Nf7+ Kg8 2. Nh6+ Kh8 3. Qg8+ Rxg8 4. Nf7#"
- fen: 6k1/4QN1p/2B1n1p1/p1p1Pp2/Pr3P2/1qb1BR2/6PP/6K1 w - - 1 26
  numOfMoves: 4
  solution: "1. Nh6+ Kh8 2. Qe8+ Kg7 3. Qg8+ Kxh6 4. Rh3#"
- fen: 2r2rk1/ppp2pp1/2n5/PN2p3/1P2n1b1/1QB1q3/2P2RPP/R6K b - - 4 18
  numOfMoves: 4
  solution: "1... Nxf2+ 2. Kg1 Nh3+ 3. Kh1 Qg1+ 4. Rxg1 Nf2#"
- fen: 7k/7p/3P4/6R1/2pbb3/1q2n1B1/7P/4R1K1 b - - 2 41
  numOfMoves: 4
  solution: "1... Ng4+ 2. Bf2 Bxf2+ 3. Kf1 Qd3+ 4. Re2 Qh3#"
- fen: 3n3k/1qp2r2/p4Np1/1p2Bb2/4pP2/4P3/P1P1Q1PP/3R3K w - - 0 28
  numOfMoves: 4
  solution: "1. Rxd8+ Kg7 2. Rg8+ Kh6 3. Rh8+ Kg7 4. Nh5#"
- fen: 3k4/1pN4p/2pB3b/p1PpPQ2/P2P3P/1qN5/1P4r1/1K6 w - - 2 34
  numOfMoves: 4
  solution: "1. Qf6+ Kc8 2. Qe6+ Kb8 3. N7b5+ Ka8 4. Qc8#"
- fen: 8/6k1/2Q3p1/P2R4/1r3pPp/4qP1P/8/5K2 b - g3 0 44
  numOfMoves: 4
  solution: "1... Rb1+ 2. Qc1 Rxc1+ 3. Rd1 Rxd1+ 4. Kg2 Qg1#"
- fen: 6k1/p2N1ppp/1p6/3N4/PPr5/1QP5/4r1PP/4qRK1 b - - 6 26
  numOfMoves: 4
  solution: "1... Rxg2+ 2. Kxg2 Rg4+ 3. Kf3 Qe4+ 4. Kf2 Rg2#"
  tags: [sacrifice]
- fen: 4k2r/1QB1bppp/4p3/1pN5/1P5q/P7/5PPP/4R1K1 w k - 3 32
  numOfMoves: 4
  solution: "1. Qc8+ Bd8 2. Qd7+ Kf8 3. Bd6+ Kg8 4. Qe8#"
- fen: r3kb1r/p3pbp1/1p5p/2p5/P3RB2/2p1N3/2P1BPPP/5RK1 w kq - 2 22
  numOfMoves: 4
  solution: "1. Bb5+ Kd8 2. Rd1+ Bd5 3. Rxd5+ Kc8 4. Ba6#"
- fen: 3r4/p5kp/4Q1p1/2p2PN1/P5P1/1P1r4/7P/6K1 w - - 0 28
  numOfMoves: 4
  solution: "1. f6+ Kh8 2. Nf7+ Kg8 3. Nxd8+ Kf8 4. Qf7#"
- fen: 6kr/1q5p/4p1p1/3pP1B1/Q1p3B1/2pR1PN1/1b4PP/7K w - - 0 33
  numOfMoves: 4
  solution: "1. Qe8+ Kg7 2. Nh5+ gxh5 3. Bf6+ Kh6 4. Qxh5#"
- fen: rr3Bk1/ppR2ppp/3Q4/4p3/1P2q1nN/6PB/4bP1P/6K1 b - - 8 23
  numOfMoves: 4
  solution: "1... Qb1+ 2. Rc1 Qxc1+ 3. Qd1 Qxd1+ 4. Kg2 Qf1#"
- fen: 5rk1/4q1bp/6p1/4PpN1/1QbP2nB/4n3/r5PP/1R2KB1R b K - 0 25
  numOfMoves: 4
  solution: "1... Nxg2+ 2. Bxg2 Re2+ 3. Kd1 Ne3+ 4. Kc1 Rc2#"
- fen: 8/8/1k6/3Q4/2r5/3R4/4K3/7q w - - 0 52
  numOfMoves: 4
  solution: "1. Rb3+ Rb4 2. Rxb4+ Kc7 3. Rb7+ Kc8 4. Qd7#"
- fen: 8/6r1/8/4K2p/p7/4Bk2/8/6Q1 w - - 2 66
  numOfMoves: 4
  solution: "1. Qf2+ Kg4 2. Qg2+ Kh4 3. Bf2+ Rg3 4. Qxg3#"
- fen: r1q1kr2/p5QB/3p4/1p1R4/8/2P2P2/PP3bPP/2K4R w q - 0 20
  numOfMoves: 4
  solution: "1. Bg6+ Rf7 2. Qxf7+ Kd8 3. Rxd6+ Qd7 4. Qxd7#"
- fen: 6k1/pp2rppp/2p1P3/2b5/P1B1Pn2/7q/1PP5/R1KR4 w - - 0 25
  numOfMoves: 4
  solution: "1. Rd8+ Re8 2. Rxe8+ Bf8 3. exf7+ Kh8 4. Rxf8#"
- fen: 1k2r1r1/3Q4/1p6/4pp2/1P5p/8/4qPPK/R4R2 w - - 2 30
  numOfMoves: 4
  solution: "1. Qa7+ Kc8 2. Rac1+ Qc2 3. Rxc2+ Kd8 4. Qc7#"
- fen: 7k/4Nrpp/4Rp2/p1p2P2/4R3/p7/2P3KP/1r4b1 w - - 5 37
  numOfMoves: 4
  solution: "1. Ng6+ hxg6 2. Re8+ Rf8 3. Rxf8+ Kh7 4. Rh4#"
  tags: [sacrifice]
- fen: 3k1br1/ppp1p1pp/5n2/8/Q1Pq4/3n4/PP1N1PPP/R1BR3K b - - 3 15
  numOfMoves: 4
  solution: "1... Nxf2+ 2. Kg1 Nh3+ 3. Kh1 Qg1+ 4. Rxg1 Nf2#"
- fen: 1r1qr2k/3n2pp/5n2/p1p2NN1/5Q2/4RB2/P1P3PP/7K b - - 0 29
  numOfMoves: 4
  solution: "1... Rb1+ 2. Bd1 Rxd1+ 3. Re1 Rdxe1+ 4. Qf1 Rxf1#"
- fen: 7k/2r4p/1pB2pp1/p4b2/Q1P1n1q1/P4R2/1P3bPP/7K b - - 5 29
  numOfMoves: 4
  solution: "1... Ng3+ 2. Rxg3 Qe2 3. h3 Qe1+ 4. Kh2 Qg1#"
  tags: [sacrifice]
- fen: 4r2k/5R1p/bp4p1/p3N1B1/P1p2N2/1P2R3/3r2PP/7K w - - 2 31
  numOfMoves: 4
  solution: "1. Bf6+ Kg8 2. Rg7+ Kf8 3. Nfxg6+ hxg6 4. Nxg6#"
- fen: 1k1rr3/1ppn4/p7/8/2QPnqpp/1R6/P1P3PP/1R5K w - - 0 25
  numOfMoves: 4
  solution: "1. Rxb7+ Kc8 2. Rxc7+ Qxc7 3. Qxa6+ Qb7 4. Qxb7#"
- fen: 6k1/Q4ppp/8/1P2qb2/1P6/5P2/4r1PP/4R2K w - - 0 27
  numOfMoves: 4
  solution: "1. Qa8+ Bc8 2. Qxc8+ Qe8 3. Qxe8+ Rxe8 4. Rxe8#"
- fen: r6k/pN3p1B/7Q/3P4/2Pp4/4r2P/PP3qP1/R4bRK w - - 1 22
  numOfMoves: 4
  solution: "1. Bf5+ Kg8 2. Qh7+ Kf8 3. Qh8+ Ke7 4. d6#"
- fen: 3rr2k/6pp/1p3b2/p1pQNn1P/P4P2/2BN4/1PK5/5q2 w - - 0 28
  numOfMoves: 4
  solution: "1. Nf7+ Kg8 2. Nh6+ Kh8 3. Qg8+ Rxg8 4. Nf7#"
- fen: 1r2rk2/2q1b2p/6p1/pb3p2/3Q1N2/1P2B3/P1P2RPP/4R2K w - - 1 23
  numOfMoves: 4
  solution: "1. Qh8+ Kf7 2. Qxh7+ Kf6 3. Qxg6+ Ke5 4. Qe6#"
- fen: r5k1/p1p2rpp/1p6/1B1QP3/3P3q/2N1P3/PPb3PP/R5K1 w - - 0 16
  numOfMoves: 4
  solution: "1. Qxa8+ Qd8 2. Qxd8+ Rf8 3. Bc4+ Kh8 4. Qxf8#"
- fen: 2rk4/2p1n1pr/1p6/p7/P2P1Q1p/8/1Pn2PPP/4R1K1 w - - 0 28
  numOfMoves: 4
  solution: "1. Qf8+ Kd7 2. Qxe7+ Kc6 3. Qe4+ Kd6 4. Qe6#"
- fen: 5r1k/p1BQ2pp/2p1R3/2b5/P2p1P2/7q/2P4P/3R2K1 b - - 3 26
  numOfMoves: 4
  solution: "1... d3+ 2. Qd4 Bxd4+ 3. Re3 Bxe3+ 4. Kh1 Qf3#"
- fen: rq2kb1r/pppb1ppp/8/3Q2B1/2N5/5N2/PP3PPP/n4RK1 w kq - 0 15
  numOfMoves: 4
  solution: "1. Re1+ Be6 2. Rxe6+ fxe6 3. Qxe6+ Be7 4. Qxe7#"
- fen: r3kb1r/2B1p1p1/2p1Q3/p3P1R1/3p1P1p/2p5/1PP2P1P/5K2 w kq - 0 24
  numOfMoves: 4
  solution: "1. Qxc6+ Kf7 2. Rf5+ Kg8 3. Qe6+ Kh7 4. Rh5#"
- fen: 7k/1p2B1p1/1qr4p/pn5b/PP3Q2/3p4/B4PPP/4R2K w - - 0 35
  numOfMoves: 4
  solution: "1. Qf8+ Kh7 2. Bg8+ Kh8 3. Bf7+ Kh7 4. Qg8#"
- fen: r1b1r1k1/pp3Npp/8/2np2BQ/3qp3/1P6/P1PN1RPP/3R2K1 w - - 3 19
  numOfMoves: 4
  solution: "1. Nh6+ gxh6 2. Qxe8+ Kg7 3. Qf8+ Kg6 4. Qxh6#"
  tags: [sacrifice]
- fen: 6k1/5p1p/5Q2/1P3bp1/P5q1/8/3b1rPP/6RK b - - 1 28
  numOfMoves: 4
  solution: "1... Qxg2+ 2. Rxg2 Rf1+ 3. Rg1 Be4+ 4. Qf3 Bxf3#"
  tags: [sacrifice]
- fen: r3r2k/1p3ppB/8/2pbq3/1P4Q1/8/P5PP/R4K2 b - - 1 25
  numOfMoves: 4
  solution: "1... Qxa1+ 2. Bb1 Qxb1+ 3. Qd1 Qxd1+ 4. Kf2 Qe1#"
- fen: 7k/3q2pN/6Q1/8/p7/8/3r1PPP/4rBK1 b - - 1 45
  numOfMoves: 4
  solution: "1... Rxf1+ 2. Kxf1 Qb5+ 3. Qd3 Qxd3+ 4. Ke1 Qe2#"
  tags: [sacrifice]
- fen: 2k2b1r/pp2Bppp/8/5N2/2p2PQ1/1P1r4/P4qPP/2R4K w - - 1 21
  numOfMoves: 4
  solution: "1. Nd6+ Kc7 2. Qc8+ Kb6 3. Bd8+ Ka6 4. Qxb7#"
- fen: 3r2k1/5qp1/1RQ5/2P4p/p3P3/8/6PK/8 b - - 1 29
  numOfMoves: 4
  solution: "1... Qf4+ 2. g3 Rd2+ 3. Kg1 Qxg3+ 4. Kf1 Qf2#"
- fen: 1r1qr1k1/2pbn1pR/8/ppPpP1N1/3PpB2/8/PP2Q1P1/2KR1B2 w - - 1 20
  numOfMoves: 4
  solution: "1. Qh5 Ng6 2. Rxg7+ Kxg7 3. Qh7+ Kf8 4. Qf7#"
  tags: [quiet-key]
- fen: 6k1/4QN2/1pb3pr/2np1p1p/p4P2/P3P3/RPq3PP/R6K w - - 6 31
  numOfMoves: 4
  solution: "1. Nxh6+ Kh8 2. Qf8+ Kh7 3. Qg8+ Kxh6 4. Qh8#"
- fen: 7k/1P4pp/2P2p2/3P4/1BB1rqb1/1Q6/R5PP/7K w - - 1 39
  numOfMoves: 4
  solution: "1. Ra8+ Qb8 2. Rxb8+ Bc8 3. bxc8=Q+ Re8 4. Qxe8#"
- fen: 2R5/8/3r4/p3kp2/4q3/PK4R1/8/8 b - - 3 47
  numOfMoves: 4
  solution: "1... Rb6+ 2. Kc3 Qd4+ 3. Kc2 Rb2+ 4. Kc1 Qd2#"
- fen: 2B1r2k/3R2pp/p7/1p6/1P3q2/3p4/P2NnPPP/4Q2K b - - 3 28
  numOfMoves: 4
  solution: "1... Ng3+ 2. hxg3 Rxe1+ 3. Nf1 Rxf1+ 4. Kh2 Qh6#"
  tags: [sacrifice]
- fen: 6qk/4Q1pp/1p6/pP4B1/P7/5r2/2r4P/6RK b - - 4 34
  numOfMoves: 4
  solution: "1... Rff2 2. Qxg7+ Qxg7 3. Rg2 Rc1+ 4. Bxc1 Qxg2#"
  tags: [quiet-key]
- fen: 6k1/8/2q5/pb3R2/2p4Q/2P5/6Pp/5K2 w - - 1 43
  numOfMoves: 4
  solution: "1. Qg5+ Kh8 2. Rf8+ Kh7 3. Rf7+ Kh8 4. Qg7#"
- fen: r1b1k2r/pp2Bppp/8/q1nNR2Q/2B5/7N/PPp3PP/R5K1 w kq - 0 15
  numOfMoves: 4
  solution: "1. Nf6+ gxf6 2. Qxf7+ Kd7 3. Bd8+ Kxd8 4. Qe7#"
  tags: [sacrifice]
- fen: 4kb1r/1p2n1p1/6p1/8/r1B2Q2/7b/PPPB3P/2KR4 w k - 3 21
  numOfMoves: 4
  solution: "1. Bf7+ Kd7 2. Ba5+ Kc6 3. Qd6+ Kb5 4. Qb6#"
- fen: k7/1p2B2r/p6p/Q2Bb1p1/2P3b1/1P1R4/P4qPP/6RK w - - 1 32
  numOfMoves: 4
  solution: "1. Qxa6+ Qa7 2. Bxb7+ Kb8 3. Rd8+ Kc7 4. Qc6#"
- fen: k6r/pp3pp1/1P1p1b2/P1q4p/2r5/4QPB1/2b3PP/2K1R2R b - - 0 27
  numOfMoves: 4
  solution: "1... Ba4+ 2. Kd2 Rc2+ 3. Kd1 Rxg2+ 4. Qb3 Bxb3#"
- fen: B5k1/p4ppp/4p3/2b3q1/1n6/8/PP2Pn1P/R3K1R1 b Q - 0 20
  numOfMoves: 4
  solution: "1... Nfd3+ 2. exd3 Qe3+ 3. Kd1 Qxd3+ 4. Kc1 Qc2#"
  tags: [sacrifice]
- fen: 6k1/p1N1pp1p/1p4p1/1QP1P3/2N1qb2/2Pr4/7P/5RK1 b - - 0 26
  numOfMoves: 4
  solution: "1... Bxh2+ 2. Kxh2 Qe2+ 3. Kh1 Qxf1+ 4. Kh2 Rh3#"
  tags: [sacrifice]
- fen: 7r/8/8/pP5N/P3kBPP/2K5/4q3/8 b - - 0 39
  numOfMoves: 4
  solution: "1... Rc8+ 2. Bc7 Rxc7+ 3. Kb3 Qc2+ 4. Ka3 Rc3#"
- fen: 8/2Q2p2/4k1p1/8/7P/4b1P1/4q3/7K b - - 1 48
  numOfMoves: 4
  solution: "1... Qf1+ 2. Kh2 Qg1+ 3. Kh3 Qh1+ 4. Kg4 f5#"
- fen: 2kr1b1r/B1p1pppp/2p5/7q/2P3b1/8/PP3P2/RQ2KR2 b Q - 0 14
  numOfMoves: 4
  solution: "1... Qa5+ 2. b4 Qe5+ 3. Be3 Qc3+ 4. Bd2 Qxd2#"
- fen: r6q/3Q2pp/4p1k1/p3P1b1/1pp5/5R2/PPP3PP/6K1 w - - 0 24
  numOfMoves: 4
  solution: "1. Qf7+ Kh6 2. Rh3+ Bh4 3. Rxh4+ Kg5 4. Qh5#"
- fen: 3k3r/1Qp2B1p/1p1b1p2/4p1p1/1n6/1N2P1q1/PP1K4/2RR4 b - - 5 25
  numOfMoves: 4
  solution: "1... Qf2+ 2. Kc3 Qxe3+ 3. Kc4 Qe2+ 4. Kc3 Nxa2#"
- fen: 5rk1/3Q1ppp/4p3/3p4/5Pn1/1Pr5/q1PKP1PP/3R1B1R b - - 1 16
  numOfMoves: 4
  solution: "1... Rxc2+ 2. Ke1 Qa5+ 3. b4 Qxb4+ 4. Rd2 Qxd2#"
- fen: 5rk1/pp3ppp/2p2n2/2bpQ3/5P2/1PN4q/PBbP1P1P/R5K1 b - - 0 17
  numOfMoves: 4
  solution: "1... Bxf2+ 2. Kxf2 Ng4+ 3. Ke2 Qg2+ 4. Ke1 Qf2#"
  tags: [sacrifice]
- fen: 4R3/8/5k1p/p1pB1P2/P1Pr4/1p3K2/1P6/4q3 b - - 3 45
  numOfMoves: 4
  solution: "1... Rd3+ 2. Re3 Rxe3+ 3. Kg2 Rg3+ 4. Kh2 Qg1#"
- fen: 6k1/6pp/2Qp4/2pnrpq1/p1Rpn3/B4B2/RP4PP/7K b - - 1 29
  numOfMoves: 4
  solution: "1... Ng3+ 2. hxg3 Re1+ 3. Kh2 Qh6+ 4. Bh5 Qxh5#"
  tags: [sacrifice]
- fen: r2qk3/2pb3r/2n3NB/4Pp1B/1n1Pp3/1PN5/2PQ2PP/R4R1K w - - 1 22
  numOfMoves: 4
  solution: "1. Nh8+ Ke7 2. Qg5+ Ke6 3. Qxf5+ Ke7 4. Qf6#"
- fen: r4rk1/p3Qp1p/5p2/2p5/2b1PPn1/2q5/P5PP/RR4K1 b - - 1 20
  numOfMoves: 4
  solution: "1... Qe3+ 2. Kh1 Nf2+ 3. Kg1 Nd1+ 4. Kh1 Qe1#"
- fen: 2k5/p4pBp/4q3/3r4/1P2QPpP/2P5/P3K3/R7 b - - 2 25
  numOfMoves: 4
  solution: "1... Qxe4+ 2. Kf1 Rd2 3. Bd4 Qe2+ 4. Kg1 Qg2#"
- fen: 6k1/pp4pp/2p5/4Nn2/P1P3PP/4p3/1PBr1q2/2KR3R b - - 0 28
  numOfMoves: 4
  solution: "1... Rxc2+ 2. Kb1 Rxb2+ 3. Ka1 Ra2+ 4. Kb1 Qb2#"
- fen: 6k1/2p2pBp/p3r3/3R2RQ/1b2q1bP/8/PPP2P2/2K5 w - - 1 25
  numOfMoves: 4
  solution: "1. Rd8+ Re8 2. Rxe8+ Qxe8 3. Bf6+ Kf8 4. Qh6#"
- fen: 6k1/8/1p1PRQ2/6P1/Ppp4q/5P2/7K/8 w - - 0 38
  numOfMoves: 4
  solution: "1. Kg2 Qxg5+ 2. Qxg5+ Kf8 3. Re7 b3 4. Qg7#"
  tags: [quiet-key]
- fen: 5k2/1b3r1p/p3QN2/2P1Bpp1/1PP1p3/P7/4qPPP/6K1 w - - 2 29
  numOfMoves: 4
  solution: "1. Qd6+ Kg7 2. Ng4+ Rf6 3. Qxf6+ Kg8 4. Qg7#"
- fen: r4rk1/p1pb2pp/4p3/P3Pp1q/2Nn4/2QB1P2/5P1P/3R1RK1 b - - 1 22
  numOfMoves: 4
  solution: "1... Nxf3+ 2. Kg2 Qg4+ 3. Kh1 Qh3 4. Bxf5 Qxh2#"
- fen: k7/pr6/2R3p1/3Q3p/P4RbP/4r3/4q3/7K b - - 0 47
  numOfMoves: 4
  solution: "1... Qe1+ 2. Kh2 Rh3+ 3. Kg2 Rg3+ 4. Kh2 Qg1#"
- fen: 6k1/p4ppp/2r5/8/PP2P3/3rN2P/1R1P1qP1/2B4K b - - 2 31
  numOfMoves: 4
  solution: "1... Rxc1+ 2. Kh2 Qf4+ 3. g3 Qf2+ 4. Ng2 Qg1#"
- fen: 2b3k1/7p/7p/1Q2Npr1/1P5q/P3n3/4B1PP/4R1K1 w - - 0 28
  numOfMoves: 4
  solution: "1. Qe8+ Kg7 2. Qf7+ Kh8 3. Qf8+ Rg8 4. Nf7#"
- fen: 2kr3r/Qp1N2pp/4p1bn/1BP2p2/2P1pb2/P7/1P1N2Pq/R1BR1K2 b - - 1 17
  numOfMoves: 4
  solution: "1... Qh1+ 2. Kf2 Ng4+ 3. Ke2 Qxg2+ 4. Ke1 Qf2#"
- fen: 5R2/8/6k1/8/3Q4/p3rb2/5qPP/7K w - - 7 45
  numOfMoves: 4
  solution: "1. Qf6+ Kh5 2. Rh8+ Kg4 3. Rg8+ Kh5 4. Qg5#"
- fen: r6k/pp4pp/1q6/3Q2N1/3P2b1/1P6/P2P1nPP/R1B3K1 w - - 0 22
  numOfMoves: 4
  solution: "1. Nf7+ Kg8 2. Nh6+ Kh8 3. Qg8+ Rxg8 4. Nf7#"
- fen: 7k/6p1/4R1Qp/P4R2/6P1/P6K/3r3P/3q4 b - - 1 34
  numOfMoves: 4
  solution: "1... Qb3+ 2. Re3 Qxe3+ 3. Rf3 Qxf3+ 4. Kh4 Rxh2#"
- fen: 3r1k2/p4ppQ/4p3/pqbp2N1/3B1P2/2P5/6PP/7K w - - 0 26
  numOfMoves: 4
  solution: "1. Qxg7+ Ke7 2. Qxf7+ Kd6 3. Be5+ Kc6 4. Qc7#"
- fen: 1k6/2p1p3/1pR3p1/3QPp1r/3P1B1p/5N2/5qPP/7K w - - 1 31
  numOfMoves: 4
  solution: "1. Qd8+ Kb7 2. Qxc7+ Ka8 3. Qc8+ Ka7 4. Rc7#"
- fen: 7k/8/2p2PPP/p7/8/1Qp1r3/1p1r4/1K6 b - - 2 45
  numOfMoves: 4
  solution: "1... Re1+ 2. Qd1 Rexd1+ 3. Ka2 b1=Q+ 4. Ka3 Qa2#"
- fen: 5k2/p7/4Q3/pP4p1/2PRbr1p/7P/4r1P1/6K1 w - - 3 37
  numOfMoves: 4
  solution: "1. Rd8+ Kg7 2. Rd7+ Kf8 3. Qe7+ Kg8 4. Qg7#"
- fen: 3r2k1/1p4pp/4p3/p3P1N1/PPQ2Pp1/4q1P1/3r3P/5R1K w - - 1 29
  numOfMoves: 4
  solution: "1. Qxe6+ Kh8 2. Nf7+ Kg8 3. Nxd8+ Kf8 4. Qf7#"
- fen: 3k1b1r/1Q2p1p1/1Nr5/3b2qp/6n1/PP6/2P1N1PP/2R1R1K1 b - - 0 27
  numOfMoves: 4
  solution: "1... Qe3+ 2. Kh1 Bxg2+ 3. Kxg2 Qf2+ 4. Kh1 Qxh2#"
- fen: r4k2/p5p1/4Q3/P4pBp/8/8/2r2q2/3K4 w - - 2 28
  numOfMoves: 4
  solution: "1. Be7+ Ke8 2. Bf6+ Kf8 3. Qe7+ Kg8 4. Qxg7#"
- fen: r5k1/ppp2ppp/2n5/6N1/1bP2Pb1/1P4P1/P2rP2P/R3KB1R b KQ - 0 15
  numOfMoves: 4
  solution: "1... Rxe2+ 2. Kd1 Rd8+ 3. Kc1 Re1+ 4. Kc2 Rd2#"
- fen: B6k/p1p3pp/1p1b3n/4p1q1/P2p4/8/1P2Nr1P/2RQR2K b - - 0 21
  numOfMoves: 4
  solution: "1... e4 2. Nf4 Bxf4 3. Qg4 Qxg4 4. Bxe4 Rxh2#"
  tags: [quiet-key]
- fen: 3q2k1/rp5p/3p2pB/2pRb3/p3P1Q1/P4b2/2P3PP/7K w - - 0 26
  numOfMoves: 4
  solution: "1. Qe6+ Kh8 2. Qxe5+ Qf6 3. Qxf6+ Kg8 4. Qg7#"
- fen: 2k5/8/8/p1p2p2/P1Pn3P/RP2q3/5RPK/8 b - - 2 30
  numOfMoves: 4
  solution: "1... Qxf2 2. Kh3 Ne2 3. b4 Nf4+ 4. Kh2 Qxg2#"
- fen: 8/8/8/Q7/3k4/8/4K3/1q1r4 b - - 5 59
  numOfMoves: 4
  solution: "1... Qd3+ 2. Kf2 Rf1+ 3. Kg2 Qf3+ 4. Kh2 Rh1#"
- fen: 8/p4k2/P7/3R4/4p2p/2r2pP1/5Kb1/8 b - - 0 39
  numOfMoves: 4
  solution: "1... e3+ 2. Kg1 Rc1+ 3. Rd1 Rxd1+ 4. Kh2 Rh1#"
- fen: 5r2/8/1k6/p1pQ4/4RP2/8/3b3P/7K w - - 1 54
  numOfMoves: 4
  solution: "1. Qd6+ Kb7 2. Re7+ Ka8 3. Qd5+ Kb8 4. Qb7#"
- fen: r1r3k1/ppqb1ppp/2nb4/1B2p1NQ/3p1P1B/4p3/PPP3PP/R4RK1 w - - 6 15
  numOfMoves: 4
  solution: "1. Qxh7+ Kf8 2. Ne6+ fxe6 3. fxe5+ Ke8 4. Qg6#"
- fen: 6k1/prp2ppp/2q5/3p3Q/4b3/N1Bn2P1/PP3b1P/1K1R4 b - - 5 25
  numOfMoves: 4
  solution: "1... Qxc3 2. Qxh7+ Kxh7 3. Nc4 Nxb2+ 4. Ka1 Nxc4#"
- fen: 3rk3/pp5p/2p2R1p/8/4P3/2N1b3/PPP3qP/R3K3 b Q - 3 21
  numOfMoves: 4
  solution: "1... Bd2+ 2. Kd1 Bxc3+ 3. Kc1 Rd1+ 4. Kxd1 Qd2#"
- fen: 5r1k/2p5/2R3Q1/7p/1P1R1P2/8/3rq1PP/6K1 w - - 0 29
  numOfMoves: 4
  solution: "1. Qh6+ Kg8 2. Rg6+ Kf7 3. Rg7+ Ke8 4. Qc6#"
- fen: 4k2r/p5pp/8/2p2p2/3p3Q/1P5P/P1PBPK1b/q7 b k - 0 20
  numOfMoves: 4
  solution: "1... Qg1+ 2. Kf3 Qf1+ 3. Qf2 Qxh3+ 4. Qg3 Qxg3#"
- fen: 3k4/8/p1Q5/P6p/1P3R1P/3r4/4q1PK/8 w - - 1 36
  numOfMoves: 4
  solution: "1. Rf8+ Ke7 2. Qf6+ Kd7 3. Rd8+ Kc7 4. Qb6#"
- fen: rk6/p5pp/1p2B3/1Qp1p3/7n/5P2/1P3bPP/4qN1K w - - 3 42
  numOfMoves: 4
  solution: "1. Qe8+ Kb7 2. Qd7+ Ka6 3. Bc4+ Ka5 4. Qb5#"
- fen: 2k5/Bp6/2p4p/P2r4/1P2QNpq/2P5/5PPb/R3R2K b - - 0 24
  numOfMoves: 4
  solution: "1... Bxf4+ 2. Kg1 Qh2+ 3. Kf1 Qh1+ 4. Ke2 Rd2#"
- fen: r2r2k1/1pp2ppp/8/1P1b3q/P2Q4/3P4/5PPb/R3R2K b - - 0 24
  numOfMoves: 4
  solution: "1... Bf4+ 2. Kg1 Qh2+ 3. Kf1 Qxg2+ 4. Ke2 Bf3#"
- fen: 7k/p6p/6pQ/pP3r2/4r3/8/4bqPP/2R4K w - - 0 39
  numOfMoves: 4
  solution: "1. Rc8+ Re8 2. Rxe8+ Rf8 3. Rxf8+ Qxf8 4. Qxf8#"
- fen: 5k2/1p5p/p1p2P2/5r2/1PQB4/5q2/P1PK4/4R3 w - - 1 32
  numOfMoves: 4
  solution: "1. Re8+ Kxe8 2. Qe6+ Kf8 3. Qe7+ Kg8 4. Qg7#"
  tags: [sacrifice]
- fen: 5rk1/5ppp/8/8/2B3PP/2b2N2/q4P2/2K4R b - - 0 25
  numOfMoves: 4
  solution: "1... Qb2+ 2. Kd1 Rd8+ 3. Bd3 Rxd3+ 4. Nd2 Qxd2#"
- fen: 7k/6p1/4Qp1p/pP2p3/2prNb2/4q2B/1P4PP/R6K w - - 0 34
  numOfMoves: 4
  solution: "1. Qe8+ Kh7 2. Bf5+ g6 3. Qxg6+ Kh8 4. Qh7#"
- fen: 8/pp3kp1/2p4p/1Pb5/P1PpR2P/4nr2/4R3/7K b - - 0 34
  numOfMoves: 4
  solution: "1... Rf1+ 2. Kh2 Bd6+ 3. Re5 Bxe5+ 4. Kh3 Rf3#"
- fen: Q7/6k1/2R4p/5p2/8/p2r1Pb1/4r1Pp/1R5K w - - 1 41
  numOfMoves: 4
  solution: "1. Rb7+ Bc7 2. Rbxc7+ Rd7 3. Rxd7+ Re7 4. Rxe7#"
- fen: 6k1/1r4Bp/p3b3/3p2Q1/1q1P4/6P1/7P/6K1 b - - 0 33
  numOfMoves: 4
  solution: "1... Qe1+ 2. Kg2 Rb2+ 3. Qd2 Rxd2+ 4. Kf3 Qf2#"
- fen: 5r1k/B1p2ppp/3r4/4Q3/PPP2P2/5Pq1/7b/1R2R2K b - - 0 26
  numOfMoves: 4
  solution: "1... Qxf3+ 2. Kxh2 Rh6+ 3. Qh5 Rxh5+ 4. Kg1 Rh1#"
- fen: 1rb1QB1k/1p4p1/4p3/3p1n2/p4r2/P1q5/1R1R2PP/K7 b - - 0 27
  numOfMoves: 4
  solution: "1... Rf1+ 2. Rd1 Rxd1+ 3. Ka2 Qc4+ 4. Rb3 Qxb3#"
- fen: 1r4k1/4nN1p/R3B1p1/3Pp2P/4P1P1/8/3K1P2/1q6 b - - 4 41
  numOfMoves: 4
  solution: "1... Rb2+ 2. Ke3 Rb3+ 3. Ke2 Qd3+ 4. Ke1 Rb1#"
- fen: 2R5/kppQ4/p4b2/7p/6P1/6q1/PPPP2P1/R1B4K b - - 0 28
  numOfMoves: 4
  solution: "1... Qe1+ 2. Kh2 Be5+ 3. g3 Qxg3+ 4. Kh1 Qh2#"
- fen: k7/1pB5/8/1QP5/PPKR2q1/7r/8/8 b - - 3 43
  numOfMoves: 4
  solution: "1... Qe6+ 2. Rd5 Qe2+ 3. Kd4 Qe3+ 4. Kc4 Qc3#"
- fen: 4R3/kp5p/3B1bp1/p1P5/P2p1pQ1/3n1P2/3qB1PP/7K w - - 3 38
  numOfMoves: 4
  solution: "1. Ra8+ Kxa8 2. Qc8+ Ka7 3. Qb8+ Ka6 4. Qa8#"
  tags: [sacrifice]
- fen: 5B1k/2p2p1p/4qp2/1Q1b4/p2p1r2/P7/2P3PP/3R3K b - - 1 30
  numOfMoves: 4
  solution: "1... Bxg2+ 2. Kxg2 Qg4+ 3. Kh1 Qf3+ 4. Kg1 Rg4#"
  tags: [sacrifice]
- fen: 2k5/3r4/4p3/Q7/8/7P/5qP1/7K b - - 0 34
  numOfMoves: 4
  solution: "1... Rd1+ 2. Qe1 Rxe1+ 3. Kh2 Qf4+ 4. g3 Qd2#"
- fen: r3r2k/1p1R1ppB/2n5/pq3N1Q/2b5/Pn2bP2/1P4PP/1K2R3 b - - 1 23
  numOfMoves: 4
  solution: "1... Bd3+ 2. Rxd3 Qxd3+ 3. Ka2 Nb4+ 4. axb4 axb4#"
- fen: 2k5/2p5/2Q2p2/7r/P1PrR3/1P5N/3q2PP/6K1 w - - 0 29
  numOfMoves: 4
  solution: "1. Qa8+ Kd7 2. Qe8+ Kd6 3. Re6+ Kc5 4. Qb5#"
- fen: 6k1/5rpp/1R2Nn2/p2p4/P2P4/1R2PP2/2qB2PP/6K1 w - - 4 31
  numOfMoves: 4
  solution: "1. Rb8+ Qc8 2. Rxc8+ Ne8 3. Rxe8+ Rf8 4. Rxf8#"
- fen: r3k2r/p4pR1/3b1B1p/1p1N4/2bR1P1Q/q1P5/2P4P/1K6 b kq - 2 26
  numOfMoves: 4
  solution: "1... Ba2+ 2. Ka1 Bb3+ 3. Kb1 Qa2+ 4. Kc1 Qxc2#"
- fen: r6k/p5p1/1p1b1p2/P1p4p/2Pp4/1P5q/Q2B1P1P/4R1K1 b - - 2 31
  numOfMoves: 4
  solution: "1... Bxh2+ 2. Kh1 Bg3+ 3. Kg1 Qh2+ 4. Kf1 Qxf2#"
- fen: 3r3k/4r1pB/p1p1b3/P4p1Q/3q4/1p6/4RRPP/6K1 w - - 1 26
  numOfMoves: 4
  solution: "1. Bxf5+ Kg8 2. Bh7+ Kh8 3. Bg6+ Kg8 4. Qh7#"
- fen: r6k/pbpp3B/5q2/1P2p2Q/1b1n4/4B3/PP3PP1/3R1RK1 w - - 1 22
  numOfMoves: 4
  solution: "1. Bg6+ Kg8 2. Qh7+ Kf8 3. Bh6+ Qg7 4. Qxg7#"
- fen: 5Rbk/6pp/8/3r1Q2/2q5/P7/5PPP/1R5K w - - 0 33
  numOfMoves: 4
  solution: "1. Rxg8+ Kxg8 2. Rb8+ Qc8 3. Rxc8+ Rd8 4. Rxd8#"
  tags: [sacrifice]
- fen: 6k1/p5pp/P1pB4/5p2/2P1r3/1R4K1/4B3/7q b - - 6 36
  numOfMoves: 4
  solution: "1... Qh4+ 2. Kf3 Qg4+ 3. Kf2 Rxe2+ 4. Kf1 Qg2#"
- fen: 5rk1/2b4p/2r3pQ/1pPR1b2/1p6/p3R3/P4PP1/6K1 w - - 0 31
  numOfMoves: 4
  solution: "1. Re7 Bh2+ 2. Kxh2 Rf7 3. Rd8+ Rf8 4. Qg7#"
  tags: [quiet-key]
- fen: 3r2k1/6pp/1p6/p1p1NQ2/P1P1N3/1P1P1P2/7P/4bb1K w - - 17 43
  numOfMoves: 4
  solution: "1. Qe6+ Kh8 2. Nf7+ Kg8 3. Nxd8+ Kf8 4. Qf7#"
- fen: 5q1k/8/pp2K1Q1/7p/2P1R2P/5P2/8/8 w - - 3 41
  numOfMoves: 4
  solution: "1. Qxh5+ Kg8 2. Rg4+ Qg7 3. Qf7+ Kh8 4. Qxg7#"
- fen: r5k1/5r1p/3R3Q/p1p5/P7/4q2P/2P3P1/7K b - - 1 25
  numOfMoves: 4
  solution: "1... Rf1+ 2. Kh2 Qe5+ 3. Qf4 Qxf4+ 4. g3 Qf2#"
- fen: 7k/5Rpp/1p6/p3Q3/6B1/5K1P/3r3P/5r2 w - - 18 35
  numOfMoves: 4
  solution: "1. Ke3 Rf3+ 2. Bxf3 Rd3+ 3. Kxd3 Kg8 4. Qxg7#"
  tags: [quiet-key]
