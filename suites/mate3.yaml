# Proven mates in exactly 3, each with one key. Made by:
# kingfall generate --mate 3 --count 1000 --seed 1
tests:
- fen: 1r2B1k1/p1p2ppp/5n2/3pb3/7q/PQ3P2/1P1N2PP/1RB2RK1 b - - 0 19
  numOfMoves: 3
  solution: "1... Bxh2+ 2. Kh1 Bg3+ 3. Kg1 Qh2#"
- fen: 2q1r1k1/r4p1p/2p5/pp2B2Q/6b1/2P5/PRP2PPP/3R3K w - - 8 22
  numOfMoves: 3
  solution: "1. Qg5+ Kf8 2. Qh6+ Kg8 3. Qg7#"
- fen: 2kr1b1r/1p3ppp/p1p5/2PP4/Q4P2/2Nb2Pq/PP3KnP/3R3R b - - 3 19
  numOfMoves: 3
  solution: "1... Bxc5+ 2. Qd4 Bxd4+ 3. Kf3 Nh4#"
- fen: k1r5/r7/6p1/2N2p1p/4p3/1Q2B2q/4BP1P/1R4K1 w - - 0 37
  numOfMoves: 3
  solution: "1. Qd5+ Rc6 2. Qxc6+ Rb7 3. Qxb7#"
- fen: 4r2k/5Qpp/8/5R2/p6P/P1p2KP1/8/4q3 b - - 3 40
  numOfMoves: 3
  solution: "1... Qe2+ 2. Kf4 Re4+ 3. Kg5 Qg4#"
- fen: r3r1k1/p1Q1bp1p/5p1B/1p1P4/1n2P3/1B6/P3qPPP/1R3RK1 w - - 2 19
  numOfMoves: 3
  solution: "1. Qg3+ Qg4 2. Qxg4+ Kh8 3. Qg7#"
- fen: 5rkr/p1p3pp/3b4/1p1N3B/4R3/8/PPP2PPq/R2Q1K2 w - - 0 20
  numOfMoves: 3
  solution: "1. Ne7+ Bxe7 2. Qd5+ Rf7 3. Qxf7#"
- fen: 5rk1/p4ppp/b3p3/2p4Q/P1p5/2q1b3/6PP/3R1R1K w - - 0 22
  numOfMoves: 3
  solution: "1. Qxf7+ Rxf7 2. Rd8+ Rf8 3. Rfxf8#"
  tags: [sacrifice]
- fen: k3r1r1/pb2p3/2p1Pb1B/Qp1p1P2/3P2B1/1RPqn3/4N2P/6RK b - - 2 34
  numOfMoves: 3
  solution: "1... Qe4+ 2. Bf3 Qxf3+ 3. Rg2 Qxg2#"
- fen: r2k1r2/1ppBp3/5bp1/p1QpN2p/P4B2/4R3/2bq1PPP/2R3K1 w - - 14 28
  numOfMoves: 3
  solution: "1. Nf7+ Kxd7 2. Qxc7+ Ke8 3. Nd6#"
  tags: [sacrifice]
- fen: 6k1/7p/2q1bB2/3p4/1r6/4QP1P/3N2P1/6K1 w - - 1 38
  numOfMoves: 3
  solution: "1. Qg5+ Kf8 2. Qg7+ Ke8 3. Qe7#"
- fen: 1k1r4/pppb2p1/2n2r1p/8/Pnq3PQ/4B3/1P3P1P/1K1R3R b - - 1 24
  numOfMoves: 3
  solution: "1... Bf5+ 2. gxf5 Qa2+ 3. Kc1 Qa1#"
  tags: [sacrifice]
- fen: 2r2r1k/4p2p/p5p1/1p1B4/1B6/8/P1n1K1Pq/1R1Q4 b - - 3 32
  numOfMoves: 3
  solution: "1... Qe5+ 2. Be4 Qxe4+ 3. Kd2 Qe3#"
- fen: r2r2k1/pp2Qpp1/2p3b1/4P3/2P5/1P2p3/P2q2RP/R6K b - - 0 23
  numOfMoves: 3
  solution: "1... Qd1+ 2. Rxd1 Rxd1+ 3. Rg1 Be4#"
  tags: [sacrifice]
- fen: 5rk1/1p4pp/p7/6Q1/PPp3P1/4q2P/4P3/3K1R2 b - - 0 25
  numOfMoves: 3
  solution: "1... Rxf1+ 2. Kc2 Qb3+ 3. Kd2 Rd1#"
- fen: r4b1r/pp1kpQpp/8/3N3B/1n2p3/4B2P/q4P1P/2R2RK1 w - - 0 18
  numOfMoves: 3
  solution: "1. Rc7+ Kd6 2. Bf4+ e5 3. Qd7#"
- fen: 8/1p3pk1/2p3P1/pPP3Pp/P6r/4q3/2B2R2/6K1 b - - 0 32
  numOfMoves: 3
  solution: "1... Qe1+ 2. Kg2 Qh1+ 3. Kg3 Qh3#"
- fen: 2r4k/1Q2B1pp/4b3/1p6/1P1r1p2/P4P2/4qPPP/5RK1 b - - 1 31
  numOfMoves: 3
  solution: "1... Qxf1+ 2. Kxf1 Rc1+ 3. Ke2 Bc4#"
  tags: [sacrifice]
- fen: 2k5/Qpqbp3/8/R2RPp2/P2r4/4b1p1/1P3n1P/6K1 b - - 0 35
  numOfMoves: 3
  solution: "1... Qc1+ 2. Kg2 Qh1+ 3. Kxg3 Rg4#"
- fen: 6k1/3r1ppp/1pr1p3/3nQ2B/P4P2/6PP/1PPB4/2K5 w - - 1 31
  numOfMoves: 3
  solution: "1. Qb8+ Rc8 2. Qxc8+ Rd8 3. Qxd8#"
- fen: 3r1rk1/ppp2Npp/2n5/4p2n/1qQ1P3/4B3/P4PPP/2R3K1 w - - 1 20
  numOfMoves: 3
  solution: "1. Nh6+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: r5k1/ppp3pp/8/4P3/P3n1bq/1P2B3/1QPbnPPP/1R1R3K b - - 6 19
  numOfMoves: 3
  solution: "1... N4g3+ 2. fxg3 Nxg3+ 3. Kg1 Bxe3#"
  tags: [sacrifice]
- fen: 6k1/p1p3pp/1n6/8/5NQ1/2N1q1P1/PPP2r1P/3R3K w - - 5 24
  numOfMoves: 3
  solution: "1. Rd8+ Kf7 2. Qf5+ Ke7 3. Qf8#"
- fen: 8/1p1k4/p3bQpr/5n2/P2p1P2/2PR2p1/7r/6K1 b - - 1 35
  numOfMoves: 3
  solution: "1... Rh1+ 2. Kg2 Bd5+ 3. Rf3 R6h2#"
- fen: 1k6/1p2p3/1Qp5/B1Rp2br/P2P1pqp/1P6/6PP/7K w - - 6 34
  numOfMoves: 3
  solution: "1. Qd8+ Ka7 2. Bb6+ Ka6 3. Ra5#"
- fen: 6Bk/ppp3pp/4Q3/2PPPN2/P3p3/7P/3qbrP1/R3b1K1 b - - 0 31
  numOfMoves: 3
  solution: "1... Rf1+ 2. Kh2 Qf4+ 3. Ng3 Qxg3#"
- fen: r2q1r1k/pppb2pB/3np3/2b1N3/2n5/8/1PQN2PP/1RB2R1K w - - 0 20
  numOfMoves: 3
  solution: "1. Ng6+ Kxh7 2. Nxf8+ Kh8 3. Qh7#"
- fen: 7k/3r2pp/7n/p2P2Br/PbPNpP2/1P1n4/4K1Pq/R2Q1R2 b - - 7 27
  numOfMoves: 3
  solution: "1... Qxg2+ 2. Ke3 Bd2+ 3. Qxd2 Ng4#"
- fen: 3kBb2/r3n1pr/1R1N4/p5Bp/P3P3/4R3/5PPP/6K1 w - - 1 27
  numOfMoves: 3
  solution: "1. Rc3 Ra8 2. Rb7 Rh8 3. Rd7#"
  tags: [quiet-key]
- fen: 7k/2N2ppp/1r5b/p1q1r3/P1B1P3/1Q6/5PPP/1R1R2K1 w - - 0 27
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Qf8 3. Rxf8#"
- fen: kq6/p1R5/1p1Bb3/1B1p1p2/1P1PpP1r/N3P3/P5PP/7K w - - 8 45
  numOfMoves: 3
  solution: "1. Bc6+ Qb7 2. Bxb7+ Kb8 3. Rd7#"
- fen: r2k4/p3p3/P3P1p1/1pR2r2/3b1q2/BP1b4/3N3P/2RQ3K b - - 2 25
  numOfMoves: 3
  solution: "1... Be4+ 2. Nxe4 Qxe4+ 3. Qf3 Qxf3#"
- fen: 6k1/5r1p/3b4/2p1Bp2/p1P2R1N/Pp1r4/1P2R1PP/7K b - - 1 38
  numOfMoves: 3
  solution: "1... Rd1+ 2. Re1 Rxe1+ 3. Rf1 Rxf1#"
- fen: r3k1r1/pR2n2p/6p1/3b4/5Q2/8/2q2PPP/4R1K1 w q - 2 24
  numOfMoves: 3
  solution: "1. Rexe7+ Kd8 2. Qd6+ Kc8 3. Qd7#"
- fen: 1k4r1/1pR4Q/p7/5p2/1PP3q1/3r2P1/P4P1P/R2b3K w - - 1 23
  numOfMoves: 3
  solution: "1. Rxb7+ Ka8 2. Ra7+ Kb8 3. Qb7#"
- fen: r1q1k2r/2p2R2/1pn4p/p2B3Q/3p2p1/2P1b3/PP4PP/3R3K w kq - 0 20
  numOfMoves: 3
  solution: "1. Bxc6+ Kd8 2. Qd5+ Qd7 3. Qxd7#"
- fen: 1R1b2k1/3q1ppp/2rP4/5N1Q/3Pr3/4R3/6PP/7K b - - 4 37
  numOfMoves: 3
  solution: "1... Rc1+ 2. Qd1 Rxd1+ 3. Re1 Rdxe1#"
- fen: 4r1k1/rb4pp/p2p4/1ppN1Q2/4nB2/1BPR4/P4qPP/1R5K w - - 4 21
  numOfMoves: 3
  solution: "1. Nf6+ Kf8 2. Nxe4+ Ke7 3. Bg5#"
- fen: r2qk2r/pppbbppp/4p3/4p3/2Pn1Pn1/2N3P1/PP1BN2P/RQ2KB1R b KQkq - 0 10
  numOfMoves: 3
  solution: "1... Nf3+ 2. Kd1 Ba4+ 3. Nxa4 Qxd2#"
- fen: 1Q4R1/8/7k/4q3/5r1n/7P/5b2/7K b - - 0 65
  numOfMoves: 3
  solution: "1... Qe1+ 2. Kh2 Nf3+ 3. Kg2 Qg1#"
- fen: r2q1rk1/2pb2pp/p1nb4/1p2p2Q/8/2PB4/P1PB1PPP/R3R1K1 w - - 2 18
  numOfMoves: 3
  solution: "1. Bxh7+ Kh8 2. Bg6+ Kg8 3. Qh7#"
- fen: 3r3k/p6p/P1P1Qp2/6p1/7N/6P1/3b1P1P/6K1 w - - 0 32
  numOfMoves: 3
  solution: "1. Qxf6+ Kg8 2. Nf5 Rd7 3. Nh6#"
- fen: k1r5/pp1N3p/P3Q1p1/1P6/3p1b2/1P6/5qPP/4R2K w - - 5 37
  numOfMoves: 3
  solution: "1. Nb6+ axb6 2. Qxc8+ Ka7 3. Qxb7#"
  tags: [sacrifice]
- fen: 6kr/4Q1pp/1pB5/p4r2/4pq2/1P6/P1P3PP/4R2K w - - 4 28
  numOfMoves: 3
  solution: "1. Qe8+ Rf8 2. Bd5+ Qf7 3. Bxf7#"
- fen: 1k6/8/2B3p1/4P2p/2b2P2/p1p1p3/8/4K3 b - - 1 53
  numOfMoves: 3
  solution: "1... c2 2. Bf3 c1=Q+ 3. Bd1 Qd2#"
  tags: [quiet-key]
- fen: r1bq1r1k/3n2Rp/pp6/2p1pN2/2P5/3B4/P2Q3P/2KR4 w - - 1 21
  numOfMoves: 3
  solution: "1. Rxh7+ Kxh7 2. Qh6+ Kg8 3. Qg7#"
  tags: [sacrifice]
- fen: 7k/7p/5RpQ/1p1rP3/p1p3PP/P1B1P3/4q3/6K1 b - - 2 30
  numOfMoves: 3
  solution: "1... Rd1+ 2. Be1 Rxe1+ 3. Rf1 Rxf1#"
- fen: 7k/8/8/3Q2p1/1P1R2Pq/8/6K1/8 w - - 0 36
  numOfMoves: 3
  solution: "1. Qd8+ Kh7 2. Rd7+ Kh6 3. Qb6#"
- fen: 5k2/4R3/P4P2/8/3r2p1/2pr4/7p/5K2 b - - 1 40
  numOfMoves: 3
  solution: "1... h1=Q+ 2. Kf2 Rf3+ 3. Ke2 Qd1#"
  tags: [promotion]
- fen: r5kr/1p6/1q1ppQ2/p4p2/2RRb3/P7/6PP/7K b - - 2 31
  numOfMoves: 3
  solution: "1... Qb1+ 2. Rc1 Qxc1+ 3. Rd1 Qxd1#"
- fen: r6k/pp3QpB/2p1P3/P5N1/5pPB/7P/1q1rP3/3nK2R b - - 0 31
  numOfMoves: 3
  solution: "1... Rxe2+ 2. Kf1 Ne3+ 3. Kg1 Rg2#"
- fen: 2r2rk1/p4Npp/p1P5/2P2b2/P7/1Q2P3/1P1q2PP/R3R1K1 w - - 1 19
  numOfMoves: 3
  solution: "1. Nh6+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: 8/1Q6/4k1Pp/p2N4/2Pq2p1/8/4K3/8 w - - 3 40
  numOfMoves: 3
  solution: "1. Qf7+ Ke5 2. Qf6+ Ke4 3. Qf4#"
- fen: 6k1/6pp/5rp1/Q2pN3/3P3q/1P6/P1P2rPP/4R1K1 b - - 0 23
  numOfMoves: 3
  solution: "1... Rxg2+ 2. Kxg2 Rf2+ 3. Kg1 Qxh2#"
  tags: [sacrifice]
- fen: 2r5/7R/5kp1/P4p2/5Q2/2n5/4bPPP/6K1 w - - 0 36
  numOfMoves: 3
  solution: "1. Qd6+ Kg5 2. h4+ Kg4 3. Qg3#"
- fen: 3r2k1/ppR2p1p/3q4/1B1N2r1/4P3/N7/PP1bbPPP/R5K1 b - - 7 24
  numOfMoves: 3
  solution: "1... Rxg2+ 2. Kxg2 Qg6+ 3. Kh1 Bf3#"
  tags: [sacrifice]
- fen: 5k2/p4pNp/3R3P/3R3B/2r1PP2/1p6/1Pr5/1b1K4 w - - 3 32
  numOfMoves: 3
  solution: "1. Rd8+ Ke7 2. R5d7+ Kf6 3. Rxf7#"
- fen: 1r3rk1/1p2RNpp/p7/PP1N1BB1/3P4/2P5/6PP/3n2K1 w - - 3 32
  numOfMoves: 3
  solution: "1. Nf6+ gxf6 2. Nh6+ Kh8 3. Rxh7#"
  tags: [sacrifice]
- fen: 8/k7/2Q4p/p1p4P/Bp6/bP6/P2K4/1b6 w - - 3 40
  numOfMoves: 3
  solution: "1. Qc7+ Ka6 2. Bb5+ Kxb5 3. Qb7#"
- fen: 6k1/pp4pp/3RP3/2p4Q/Pn2q3/1P6/3b1rPP/R6K w - - 1 26
  numOfMoves: 3
  solution: "1. Rd8+ Rf8 2. Rxf8+ Kxf8 3. Qf7#"
- fen: 6k1/p4rpp/1p2Q3/1Bp2n2/5P1q/1P2p3/P2r1PPP/2R2RK1 b - - 0 21
  numOfMoves: 3
  solution: "1... exf2+ 2. Rxf2 Qxf2+ 3. Kh1 Qxg2#"
- fen: k6r/p7/3Q2pp/B1p5/P6b/1P6/4rqPP/3R3K w - - 1 30
  numOfMoves: 3
  solution: "1. Qc6+ Kb8 2. Bc7+ Kc8 3. Bg3#"
- fen: 7k/1p4rp/p4N2/P1R4Q/3r4/4B3/1q2PPPP/4KB1R b K - 4 25
  numOfMoves: 3
  solution: "1... Qb4+ 2. Rc3 Qxc3+ 3. Bd2 Qxd2#"
- fen: 3Q4/7k/2P2R2/p7/r7/1q5p/3K4/8 w - - 1 48
  numOfMoves: 3
  solution: "1. Qe7+ Kh8 2. Qf8+ Kh7 3. Rh6#"
- fen: r5k1/pp3rpp/2p1N3/5N1q/8/4P3/PPPB2Pb/R4R1K b - - 1 19
  numOfMoves: 3
  solution: "1... Bg3+ 2. Nh4 Qxh4+ 3. Kg1 Qh2#"
- fen: 1r4k1/1p4pp/1bp1R3/p2q1QB1/b7/3B4/PPP2PPP/R5K1 w - - 0 23
  numOfMoves: 3
  solution: "1. Qxh7+ Kf8 2. Qh8+ Kf7 3. Re7#"
- fen: 2r5/pp1k3p/6p1/1P2B1Q1/P3pR2/1P2n3/4q1PP/6K1 w - - 4 28
  numOfMoves: 3
  solution: "1. Rf7+ Ke6 2. Qf6+ Kd5 3. Qd6#"
- fen: 3R4/6kp/2P1B1p1/8/7P/8/1qr5/3RK3 b - - 3 46
  numOfMoves: 3
  solution: "1... Qe5+ 2. Kf1 Qe2+ 3. Kg1 Qg2#"
- fen: 8/5Q2/5P1p/2k4P/8/4r1p1/6K1/4q3 b - - 0 53
  numOfMoves: 3
  solution: "1... Qf2+ 2. Kh3 g2+ 3. Kh2 g1=Q#"
- fen: 1kr5/pp4pp/2p5/4PQ2/5q2/4b1NP/PPPr2P1/R3K2R b KQ - 0 21
  numOfMoves: 3
  solution: "1... Qxg3+ 2. Kf1 Qxg2+ 3. Ke1 Qe2#"
- fen: 8/k7/1R6/1R6/8/5K2/4r3/6q1 b - - 7 51
  numOfMoves: 3
  solution: "1... Qf1+ 2. Kg3 Rg2+ 3. Kh3 Qh1#"
- fen: 7k/r5pp/5p2/2p2b2/2q5/4Q3/6PP/3R3K w - - 0 30
  numOfMoves: 3
  solution: "1. Rd8+ Qg8 2. Rxg8+ Kxg8 3. Qe8#"
- fen: 7k/3b2pp/2p5/5pN1/PRQ2Bn1/8/2P1rqPP/7K w - - 1 24
  numOfMoves: 3
  solution: "1. Nf7+ Kg8 2. Nh6+ Kf8 3. Qf7#"
- fen: r6k/5Qpp/1pP2p2/pB6/1P2bqn1/5N2/P1P3PP/2R4K b - - 1 28
  numOfMoves: 3
  solution: "1... Qxc1+ 2. Bf1 Qxf1+ 3. Ng1 Qxg2#"
- fen: 6k1/8/6p1/p1Q3B1/P5qP/8/7K/5r2 b - - 6 47
  numOfMoves: 3
  solution: "1... Qe2+ 2. Kh3 Rf3+ 3. Kg4 Qg2#"
- fen: 7k/1p5p/5p2/p4P2/Pp2PP2/6Nb/2qrB2P/3R3K b - - 10 36
  numOfMoves: 3
  solution: "1... Rxd1+ 2. Nf1 Qxe4+ 3. Kg1 Qg2#"
- fen: 2k4r/p2r4/N7/1P6/Q2P1pp1/6q1/PP1B2Pb/R3R2K w - - 0 23
  numOfMoves: 3
  solution: "1. Qc4+ Kd8 2. Ba5+ Rc7 3. Qxc7#"
- fen: r1q2b1r/3kppp1/2pN3p/p3Q3/7B/8/PP3PPP/R2R3K w - - 0 23
  numOfMoves: 3
  solution: "1. Nf5+ Ke8 2. Nxg7+ Bxg7 3. Qxe7#"
- fen: r3k2r/3Rp2p/1p2Bp1b/1P4p1/4b3/2R5/5PPP/6K1 b kq - 3 26
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rc1 Rxc1+ 3. Rd1 Rxd1#"
- fen: 3QRbk1/1p3p1p/6p1/8/rp2N3/2n5/5PPP/5K2 w - - 0 29
  numOfMoves: 3
  solution: "1. Rxf8+ Kg7 2. Rg8+ Kh6 3. Qh4#"
- fen: 3k3N/2p3p1/2Qp1q2/N3p1b1/P3P1b1/2PRB2p/1r2nPPP/3R3K b - - 1 28
  numOfMoves: 3
  solution: "1... hxg2+ 2. Kxg2 Bh3+ 3. Kxh3 Qf3#"
- fen: 2R5/4kppB/p7/3Pr3/Pp2P3/1P5K/5qP1/8 b - - 7 32
  numOfMoves: 3
  solution: "1... Rh5+ 2. Kg4 Rh4+ 3. Kg5 Qf4#"
- fen: 6kr/pp2q1pp/2p5/2bn1QN1/3r4/1PN5/P1P2PPP/R4RK1 w - - 7 18
  numOfMoves: 3
  solution: "1. Qc8+ Qe8 2. Qxe8+ Bf8 3. Qe6#"
- fen: r3kb1r/qpp1pRpp/p7/7Q/1P6/4P3/P5PP/R5K1 w kq - 1 18
  numOfMoves: 3
  solution: "1. Rxf8+ Kxf8 2. Rf1+ Kg8 3. Qf7#"
  tags: [sacrifice]
- fen: r4k1r/3bpB2/2p3Pb/8/qQ1PnN1p/PR2B3/P5PP/2K4R w - - 1 24
  numOfMoves: 3
  solution: "1. Qb8+ Rxb8 2. Rxb8+ Kg7 3. Nh5#"
  tags: [sacrifice]
- fen: 1rb3k1/ppN3pp/1np5/8/1P2r2q/P1P5/2Q2P1P/4RRK1 b - - 1 22
  numOfMoves: 3
  solution: "1... Qg4+ 2. Kh1 Qf3+ 3. Kg1 Rg4#"
- fen: 7k/5p1q/8/6Q1/R1P3P1/1r6/7P/6K1 w - - 1 38
  numOfMoves: 3
  solution: "1. Ra8+ Rb8 2. Rxb8+ Qg8 3. Qh6#"
- fen: 7k/4R2p/3n2p1/pP1R4/P2n1q2/1P1Q1P2/6PP/7K b - - 6 35
  numOfMoves: 3
  solution: "1... Qc1+ 2. Re1 Qxe1+ 3. Qf1 Qxf1#"
- fen: 8/6kp/5Np1/1p2Q3/1Pr1p1q1/6P1/7P/7K w - - 2 29
  numOfMoves: 3
  solution: "1. Qe7+ Kh6 2. Nxg4+ Kh5 3. Qh4#"
- fen: 7k/2p2R1p/ppP1P1p1/3r2N1/P3N1b1/1PP1n3/6PP/7K w - - 3 30
  numOfMoves: 3
  solution: "1. Rxh7+ Kg8 2. Nf6+ Kf8 3. Rf7#"
- fen: 7k/p1p2ppp/1p6/4Pb2/P1q2PnP/2Br2P1/4NbQ1/R1K4R b - - 3 24
  numOfMoves: 3
  solution: "1... Rxc3+ 2. Nxc3 Qxc3+ 3. Kd1 Qc2#"
- fen: 7k/p2r1pqp/2RP4/1p4Q1/8/3b4/PP3bPP/2R4K w - - 0 28
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Qg8 3. Qf6#"
- fen: 7k/7p/2bRBpp1/1pr1pP2/4P3/1P6/3B1bPP/2R4K w - - 0 41
  numOfMoves: 3
  solution: "1. Rd8+ Be8 2. Rxe8+ Kg7 3. Rg8#"
- fen: r2qr1k1/p1p4p/4b2Q/1pbNPpN1/3nP3/3B4/PPP2PPP/R4RK1 w - - 0 14
  numOfMoves: 3
  solution: "1. Qxh7+ Kf8 2. Qh8+ Bg8 3. Qh6#"
- fen: 2krr3/1pq5/p3pQ2/2bp4/Pn1N1N2/3bB3/1P3PPP/2KR1B1R b - - 1 22
  numOfMoves: 3
  solution: "1... Na2+ 2. Kd2 Bb4+ 3. Kxd3 Qc4#"
- fen: 6Q1/4kp2/R7/Rp6/5Pp1/2Pq2P1/1P2b2P/6K1 b - f3 0 34
  numOfMoves: 3
  solution: "1... Qe3+ 2. Kg2 Qf3+ 3. Kg1 Qf1#"
- fen: k7/4B3/PpN5/2p1N3/4b3/4n2p/5r1P/2R3K1 b - - 3 51
  numOfMoves: 3
  solution: "1... Rg2+ 2. Kh1 Rg3+ 3. Nf3 Bxf3#"
- fen: 5rk1/p2B2pp/3QP3/2p3Bn/P3P1b1/1n6/6PP/6K1 w - - 0 30
  numOfMoves: 3
  solution: "1. Qxf8+ Kxf8 2. e7+ Kf7 3. e8=Q#"
  tags: [sacrifice]
- fen: 7k/5Bp1/8/2b2pB1/2nn1Nb1/8/5PPP/1R4K1 w - - 4 28
  numOfMoves: 3
  solution: "1. Rb8+ Bf8 2. Rxf8+ Kh7 3. Bg6#"
- fen: r3r2k/ppp2p1B/3bpp2/3p3Q/1n1P4/6P1/PPP2P1P/R4RK1 w - - 1 16
  numOfMoves: 3
  solution: "1. Bg6+ Kg8 2. Qh7+ Kf8 3. Qxf7#"
- fen: 2q3k1/Q4pp1/3b4/1Np3n1/3n4/BP1B2Pb/P1PP3P/6RK b - - 0 27
  numOfMoves: 3
  solution: "1... Qc6+ 2. Be4 Qxe4+ 3. Rg2 Qxg2#"
- fen: r3kr2/pp2p2p/8/2n1B3/3N1P2/3q4/PPb3PP/R3KB1R b KQq - 3 17
  numOfMoves: 3
  solution: "1... Qe3+ 2. Be2 Nd3+ 3. Kf1 Qf2#"
- fen: 3r2k1/pQ3ppp/2p5/2P5/1B3qb1/4R3/P5PP/3rR1K1 b - - 0 25
  numOfMoves: 3
  solution: "1... Qxe3+ 2. Kh1 Rxe1+ 3. Bxe1 Qxe1#"
- fen: 5r1k/r1pb4/p1n4N/bp1pPBR1/4nP2/P1P1B1P1/1PN1P3/1K1R4 w - - 1 35
  numOfMoves: 3
  solution: "1. Nf7+ Rxf7 2. Rh1+ Rh7 3. Rxh7#"
  tags: [sacrifice]
- fen: 7k/3Q1ppp/1p6/p3r3/P2p1q1b/3P1P2/RP2n1PP/5R1K w - - 5 30
  numOfMoves: 3
  solution: "1. Qc8+ Bd8 2. Qxd8+ Re8 3. Qxe8#"
- fen: 8/1p1k4/4r2p/2QNbn2/2Pn4/1P2p2b/P6P/R3R1K1 b - - 0 30
  numOfMoves: 3
  solution: "1... Rg6+ 2. Kh1 Bg2+ 3. Kg1 Nf3#"
- fen: 1r5k/4BQpp/4R3/p1p2B2/P1Pb4/3R4/1r3PPP/6K1 b - - 3 28
  numOfMoves: 3
  solution: "1... Rb1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 2Q5/5kp1/1R6/5p1p/2p5/2P1r1Pb/4r2P/6KR b - - 0 34
  numOfMoves: 3
  solution: "1... Rg2+ 2. Kf1 Rd2+ 3. Kg1 Re1#"
- fen: 2r3kr/p5pp/1pn5/3N2B1/2B4P/1P4q1/P5P1/3R2K1 w - - 1 35
  numOfMoves: 3
  solution: "1. Nc7+ Kf8 2. Rf1+ Qf3 3. Rxf3#"
- fen: r3r1k1/pb3ppp/1p6/2p1n3/P3q2P/6P1/1PP1B3/RQ2KR2 b Q - 0 21
  numOfMoves: 3
  solution: "1... Nf3+ 2. Kd1 Qxe2+ 3. Kc1 Qxf1#"
- fen: r1q1kb1r/pp1np3/2p1R1p1/5pQp/2NP1N2/8/PPP2PPP/R1B3K1 w kq - 0 14
  numOfMoves: 3
  solution: "1. Rxe7+ Bxe7 2. Qxg6+ Kd8 3. Ne6#"
- fen: Q4b1r/1p1kp1p1/8/7p/3r1pbn/2R5/P1P2P1q/4RK2 w - - 2 27
  numOfMoves: 3
  solution: "1. Qc8+ Kd6 2. Qc7+ Kd5 3. Qc5#"
- fen: 7k/4r1p1/P6p/1Rp2b1Q/P1B1nP2/2q1B3/6PP/4R2K b - - 1 30
  numOfMoves: 3
  solution: "1... Qxe1+ 2. Bf1 Qxf1+ 3. Bg1 Nf2#"
- fen: r6r/p3kppp/2pp4/7n/3Q4/1PN5/P1q2PPP/3R2K1 w - - 0 18
  numOfMoves: 3
  solution: "1. Qxd6+ Ke8 2. Re1+ Qe2 3. Rxe2#"
- fen: 8/5B1k/3K2Rp/8/3B4/7q/8/8 w - - 2 59
  numOfMoves: 3
  solution: "1. Rg7+ Kh8 2. Rg8+ Kh7 3. Rh8#"
- fen: 2kr4/7R/4q3/8/PP3K2/8/5P1P/8 b - - 0 35
  numOfMoves: 3
  solution: "1... Rd4+ 2. Kf3 Qe4+ 3. Kg3 Qg4#"
- fen: 6k1/3R1N1p/5bp1/p4p2/4Pn2/1n3P2/1PR3PP/7K w - - 6 34
  numOfMoves: 3
  solution: "1. Nh6+ Kf8 2. Rc8+ Bd8 3. Rcxd8#"
- fen: 5rk1/1pB4p/2b2Q2/p2p4/4p1B1/PP2q1P1/R1P4P/7K w - - 1 29
  numOfMoves: 3
  solution: "1. Be6+ Rf7 2. Bxf7+ Kf8 3. Bd6#"
- fen: 1r5k/rp2R1pp/3R1p2/p1P2Qq1/6N1/2B5/PP3PP1/6K1 w - - 1 29
  numOfMoves: 3
  solution: "1. Qxg5 fxg5 2. Bxg7+ Kg8 3. Nf6#"
- fen: 3R4/5Bpk/3R4/p6p/p1P5/5KPP/1q6/8 w - - 2 34
  numOfMoves: 3
  solution: "1. Bg6+ Kh6 2. Rh8+ Kg5 3. Rxh5#"
- fen: 2qk3r/3bbp2/Prp2Np1/R3N1Bp/1p1QP3/3B4/5PPP/3R2K1 w - - 1 25
  numOfMoves: 3
  solution: "1. Nxf7+ Kc7 2. Bf4+ Bd6 3. Qxd6#"
- fen: 3rq2k/7p/2p1R2Q/2P2pPP/1p1P1P2/1p6/1P6/R5K1 w - - 1 35
  numOfMoves: 3
  solution: "1. Ra7 Qe7 2. Rexe7 Rxd4 3. Qg7#"
  tags: [quiet-key]
- fen: 1k5r/2pr2p1/QP2p1np/3pPp2/R2P1P1b/1P2B1N1/2P3PP/5q1K w - - 0 26
  numOfMoves: 3
  solution: "1. Nxf1 cxb6 2. Qa8+ Kc7 3. Ra7#"
- fen: r1r3k1/p4N1p/1q3p1B/2bQ4/1pB5/6Pb/PPP2P1P/R3R1K1 w - - 2 20
  numOfMoves: 3
  solution: "1. Nd6+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: R4rk1/5ppp/2p5/6N1/5Pn1/1qbKn2B/Q6P/3b3R b - - 2 24
  numOfMoves: 3
  solution: "1... Nf2+ 2. Qxf2 Qc4+ 3. Kxe3 Qd4#"
  tags: [sacrifice]
- fen: 4rr2/2Q1Nkpp/8/3P1b1q/p1P5/4b1P1/PP2RRPP/6K1 w - - 0 33
  numOfMoves: 3
  solution: "1. Nxf5+ Re7 2. Qxe7+ Kg6 3. Qxg7#"
- fen: 2r1r1k1/p2b1Npp/2n5/1p3p2/1P1p4/1Q3R2/P1Pq2nP/6RK w - - 2 22
  numOfMoves: 3
  solution: "1. Nh6+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: 3r3k/p4p1p/1p5Q/P1pP1p2/5P2/1PNPr3/1BP2qPP/R6K w - - 1 23
  numOfMoves: 3
  solution: "1. Ne4+ f6 2. Bxf6+ Kg8 3. Qg7#"
- fen: 2kr4/1p3pBp/2p3p1/p2PP3/8/1P2b2N/P1R1B1qP/3KR3 b - - 1 23
  numOfMoves: 3
  solution: "1... Qxd5+ 2. Bd3 Qxd3+ 3. Rd2 Qxd2#"
- fen: 2b2B1k/6rp/2p1p3/1P2Qp1r/3P1P2/2q5/6PP/4R2K b - - 1 28
  numOfMoves: 3
  solution: "1... Rxh2+ 2. Kxh2 Qg3+ 3. Kh1 Qxg2#"
  tags: [sacrifice]
- fen: r6k/4r1pp/p3N1n1/1p1QPp2/2p4q/P1P1P3/P2B1PPP/1R1R2K1 w - - 1 22
  numOfMoves: 3
  solution: "1. Qxa8+ Re8 2. Qxe8+ Nf8 3. Qxf8#"
- fen: 2Q4r/2BR3p/2k2p1b/2p1p1p1/2q1b1n1/4PN2/PP3PPP/R5K1 w - - 2 24
  numOfMoves: 3
  solution: "1. Rd6+ Kb5 2. Qa6+ Kb4 3. Qa5#"
- fen: 7k/2p1B1p1/4Q2p/4P3/3p4/1rq5/6PP/5RK1 w - - 0 34
  numOfMoves: 3
  solution: "1. Rf8+ Kh7 2. Qf5+ g6 3. Qf7#"
- fen: r4rk1/1p1n3p/2p3p1/p2pbb2/4p1qQ/7R/PPPN2PP/R1B4K b - - 1 20
  numOfMoves: 3
  solution: "1... Qd1+ 2. Qe1 Qxe1+ 3. Nf1 Qxf1#"
- fen: 3r3k/4n2p/6pb/R1Q1Pb2/1P1PqP2/2P5/5B1P/R5K1 b - - 4 28
  numOfMoves: 3
  solution: "1... Bh3 2. Qc6 Nxc6 3. R1a2 Qg2#"
  tags: [quiet-key]
- fen: r2kr3/p5Bp/2R3n1/1p5Q/4R3/8/qP1b1PPP/6K1 w - - 3 23
  numOfMoves: 3
  solution: "1. Rd4+ Ke7 2. Rc7+ Ke6 3. Qh3#"
- fen: 6k1/6pp/1pp5/p3R1bB/P1P5/2N5/1Pbq1rPP/5RK1 b - - 1 23
  numOfMoves: 3
  solution: "1... Rxg2+ 2. Kh1 Rxh2+ 3. Kg1 Qg2#"
- fen: 7k/4Q2p/r5q1/8/2P2nP1/3R4/P4N1P/K1b4R w - - 5 28
  numOfMoves: 3
  solution: "1. Rd8+ Qg8 2. Qe5+ Rf6 3. Qxf6#"
- fen: 2k1rb1r/1ppn2p1/7p/p2Q1n2/5Bb1/N4p2/PPP2PPP/R2R3K w - - 0 17
  numOfMoves: 3
  solution: "1. Qxd7+ Kb8 2. Qxc7+ Ka8 3. Qxa5#"
- fen: 8/6R1/2k5/3qQ3/2p1K3/8/8/8 w - - 10 69
  numOfMoves: 3
  solution: "1. Qxd5+ Kb6 2. Rb7+ Ka6 3. Qb5#"
- fen: 2b4k/r2pqBpp/1p3p2/p2Rn2Q/2P1pN2/4P3/PP3PPP/R5K1 w - - 2 21
  numOfMoves: 3
  solution: "1. Ng6+ Nxg6 2. Qxh7+ Kxh7 3. Rh5#"
- fen: 2k2b1r/Qp2p1p1/2p2p2/5R1p/P3B2r/3N4/4q2P/6K1 b - - 2 26
  numOfMoves: 3
  solution: "1... Rg4+ 2. Kh1 Qxe4+ 3. Rf3 Qxf3#"
- fen: 4k3/6pN/1pP1P2n/rB3p2/P2R2bP/8/1PPb2P1/1K5R w - - 5 31
  numOfMoves: 3
  solution: "1. c7+ Rxb5 2. c8=Q+ Ke7 3. Qd7#"
- fen: r6k/p3N1pp/1p6/2p1Qp2/6q1/3R4/PPr2PPP/6K1 b - - 1 27
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Qe1 Rxe1#"
- fen: 7k/8/r7/1N1n4/2pP4/8/2q2BKP/5R2 b - - 0 47
  numOfMoves: 3
  solution: "1... Rg6+ 2. Kf3 Qd3+ 3. Be3 Qxe3#"
- fen: 3r3k/2p2ppp/4r3/1Q2p3/7P/b3Bq2/5P1P/3RR1K1 w - - 0 24
  numOfMoves: 3
  solution: "1. Rxd8+ Re8 2. Rxe8+ Bf8 3. Rxf8#"
- fen: r2r2k1/pp3RB1/1q1b3P/2pQ4/2P3b1/N3P3/PP4PP/3R2K1 w - - 2 20
  numOfMoves: 3
  solution: "1. Rf8+ Kh7 2. Qd3+ Bf5 3. Qxf5#"
- fen: 3k1b1r/p3Rppp/1r6/1BQ5/2P5/3q1P1b/PP1N1P1P/R1B3K1 b - - 0 18
  numOfMoves: 3
  solution: "1... Qg6+ 2. Qg5 Qxg5+ 3. Kh1 Qg2#"
- fen: rqk5/ppp3p1/8/1bB3NB/1N3p2/8/PPP2PPP/R2R2K1 w - - 3 19
  numOfMoves: 3
  solution: "1. Bg4+ Bd7 2. Bxd7+ Kd8 3. Ne6#"
- fen: 4r2k/3b2pp/R2B4/3R4/2pNr1q1/2P3Q1/P1P3PP/6K1 b - - 2 31
  numOfMoves: 3
  solution: "1... Qd1+ 2. Kf2 Qe1+ 3. Kf3 Qe3#"
- fen: r2r1k2/1ppb2pQ/2n1p3/pB2PpN1/1qPPnP2/4B3/P1P3PP/R4RK1 w - - 1 17
  numOfMoves: 3
  solution: "1. Qh8+ Ke7 2. Qxg7+ Ke8 3. Qf7#"
- fen: 4kb1r/4pppp/pq6/2pR2B1/P5b1/8/5PPP/1Q4K1 b k - 0 19
  numOfMoves: 3
  solution: "1... Qxb1+ 2. Bc1 Qxc1+ 3. Rd1 Qxd1#"
- fen: 6k1/3B3r/2P2Bpp/p7/3R3P/P3P3/5qPK/8 w - - 0 31
  numOfMoves: 3
  solution: "1. Be6+ Rf7 2. Rd8+ Kh7 3. Rh8#"
- fen: 5rk1/ppp3pp/2n1R3/P2p2q1/3P4/2PB1rP1/1P5P/R2Q1bK1 b - - 3 19
  numOfMoves: 3
  solution: "1... Rxg3+ 2. hxg3 Qxg3+ 3. Kh1 Qg2#"
  tags: [sacrifice]
- fen: 4QB1r/ppkB3p/8/4P1p1/1P6/4n3/q1n3PP/2R2RK1 w - - 3 26
  numOfMoves: 3
  solution: "1. Qc8+ Kb6 2. Rf6+ Qe6 3. Rxe6#"
- fen: 7k/p4Qpp/P1r5/2b1p3/3p1p2/1P1R1RnP/4q1P1/6K1 b - - 2 38
  numOfMoves: 3
  solution: "1... Qe1+ 2. Rf1 Qxf1+ 3. Kh2 Qh1#"
- fen: 4k3/p1R2p2/2R3p1/Pp6/1P3qPP/5P2/4n3/7K b - - 0 33
  numOfMoves: 3
  solution: "1... Qxf3+ 2. Kh2 Qf2+ 3. Kh3 Qg3#"
- fen: k7/ppp5/3r4/1B1Q1bN1/P3p1np/1PP5/5rPP/3R3K w - - 1 31
  numOfMoves: 3
  solution: "1. Qg8+ Rd8 2. Rxd8+ Bc8 3. Rxc8#"
- fen: 3k4/7p/8/p7/Pn6/1P6/7p/1K6 b - - 1 52
  numOfMoves: 3
  solution: "1... h1=Q+ 2. Kb2 Qe1 3. Ka3 Qa1#"
  tags: [promotion]
- fen: 6k1/6p1/5p2/7Q/8/5R2/5K2/3q4 w - - 0 43
  numOfMoves: 3
  solution: "1. Qe8+ Kh7 2. Rh3+ Qh5 3. Rxh5#"
- fen: r6k/p5Rp/1p1Q4/5N1q/2r1p3/8/PP1B2PP/5RK1 w - - 1 25
  numOfMoves: 3
  solution: "1. Rg8+ Rxg8 2. Qf6+ Rg7 3. Qxg7#"
  tags: [sacrifice]
- fen: 5kr1/8/1P6/2p5/6n1/1PQ5/q1P3rP/2K1R2R w - - 1 32
  numOfMoves: 3
  solution: "1. Rhf1+ Rf2 2. Rxf2+ Nxf2 3. Qf6#"
- fen: 3q1r1k/r4pp1/bp2p3/p1p1n3/P1P1N1Q1/1P1B1N2/6PP/b1B2RK1 w - - 4 23
  numOfMoves: 3
  solution: "1. Qh5+ Kg8 2. Nf6+ gxf6 3. Qh7#"
- fen: r4r1k/ppp2ppp/8/3Pb3/6Pq/2N1B3/PPP3PP/R2Q1RK1 b - - 0 13
  numOfMoves: 3
  solution: "1... Bxh2+ 2. Kh1 Bg3+ 3. Kg1 Qh2#"
- fen: 6rk/5Qpp/5P2/p5P1/1ppr3P/4R3/PPb5/K7 w - - 3 33
  numOfMoves: 3
  solution: "1. fxg7+ Rxg7 2. Re8+ Rg8 3. Qf6#"
- fen: 3rkr2/6Q1/2p5/pp1n3p/3R1b2/1BP5/PP2bPPP/5RK1 w - - 6 23
  numOfMoves: 3
  solution: "1. Re4+ Be5 2. Rxe5+ Ne7 3. Qxe7#"
- fen: 7k/Bp4pp/3p4/P1p1r1q1/4nrn1/2P5/RPQ1B1PP/3R3K b - - 0 27
  numOfMoves: 3
  solution: "1... Ngf2+ 2. Kg1 Nh3+ 3. Kh1 Nef2#"
- fen: 1r5k/6pp/p7/2q1rB2/P1P1P2B/8/5PPP/1RR3K1 w - - 2 26
  numOfMoves: 3
  solution: "1. Rxb8+ Re8 2. Rxe8+ Qf8 3. Rxf8#"
- fen: r3kb1r/pQp3pp/3pB3/8/5B1q/5P2/PP5P/3R2KR w kq - 1 20
  numOfMoves: 3
  solution: "1. Qc6+ Ke7 2. Qd7+ Kf6 3. Qf7#"
- fen: r2qr1k1/ppp2ppp/2n5/6NQ/2Bp1P2/8/PPb3PP/R1B1b1K1 w - - 0 15
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: 3r3k/p1Q4p/1pnN3p/3b4/6q1/8/PPPb1PPP/R4K2 b - - 1 24
  numOfMoves: 3
  solution: "1... Bxg2+ 2. Kg1 Bf3+ 3. Kf1 Qg2#"
- fen: 6k1/3Q1R2/b5pp/p2P4/P7/4q3/6PP/7K w - - 0 28
  numOfMoves: 3
  solution: "1. Rg7+ Kh8 2. Rh7+ Kg8 3. Qf7#"
- fen: r1q4k/4RBpp/8/ppp1NpB1/4r3/4Q3/PPP2PPP/6K1 w - - 2 27
  numOfMoves: 3
  solution: "1. Ng6+ hxg6 2. Qh3+ Rh4 3. Qxh4#"
  tags: [sacrifice]
- fen: 7k/pp4pp/1np3q1/4Rr2/3Q4/8/PP3PPP/3R2K1 w - - 3 28
  numOfMoves: 3
  solution: "1. Qd8+ Qe8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: 2k4r/ppp3pp/2B5/5q2/QbP3b1/8/PP4PP/5RK1 b - - 0 22
  numOfMoves: 3
  solution: "1... Bc5+ 2. Rf2 Qxf2+ 3. Kh1 Qe1#"
- fen: r6k/ppp3pp/8/PB6/4q1nB/1QP2RP1/1P6/7K b - - 0 29
  numOfMoves: 3
  solution: "1... Qxf3+ 2. Kg1 Qf2+ 3. Kh1 Qh2#"
- fen: 4r2k/6pp/2p5/p1P3B1/P2P1RQ1/3q2P1/1R3P1P/6K1 b - - 0 31
  numOfMoves: 3
  solution: "1... Re1+ 2. Kg2 Qf1+ 3. Kf3 Qh1#"
- fen: 6k1/pp4pp/8/1P3p2/P2r4/7q/5K2/RQ6 b - - 1 31
  numOfMoves: 3
  solution: "1... Rd2+ 2. Ke1 Qe3+ 3. Kf1 Qf2#"
- fen: r1k2b1r/4pQpp/q1n1N3/pp2P3/3p1B2/3R4/PPP2PPP/5RK1 w - - 5 22
  numOfMoves: 3
  solution: "1. Qe8+ Kb7 2. Qd7+ Kb8 3. Qc7#"
- fen: q4rk1/3RR1p1/1p5p/p7/P1P5/5P2/6PP/7K w - - 1 37
  numOfMoves: 3
  solution: "1. Rxg7+ Kh8 2. Rh7+ Kg8 3. Rdg7#"
- fen: 2k1r3/5q2/1Q6/8/N1p4p/7P/PPP5/7K b - - 0 29
  numOfMoves: 3
  solution: "1... Qf1+ 2. Kh2 Re2+ 3. Qf2 Rxf2#"
- fen: r1q2rk1/6p1/2b1N1R1/1pbn1p2/p4P1p/6PB/PPP1P2P/RQ5K b - - 3 22
  numOfMoves: 3
  solution: "1... Nxf4+ 2. e4 Bxe4+ 3. Bg2 Bxg2#"
- fen: 5b2/3kpQ2/8/1R6/7r/P7/5KP1/7q w - - 0 35
  numOfMoves: 3
  solution: "1. Qd5+ Kc7 2. Rb7+ Kc8 3. Qd7#"
- fen: 8/7Q/4k2P/8/2P5/P5r1/1KP5/R3q3 b - - 2 40
  numOfMoves: 3
  solution: "1... Qc3+ 2. Kb1 Rg1+ 3. Ka2 Rxa1#"
- fen: r1k4N/ppp4p/2n2Q2/6p1/1b2b1P1/1Pp5/P3BP1P/R3K3 w Q - 1 19
  numOfMoves: 3
  solution: "1. Qe6+ Kb8 2. Qe8+ Nd8 3. Qxd8#"
- fen: 8/6k1/1P1Q4/2rR4/p4P2/5P2/6K1/2r5 w - - 1 42
  numOfMoves: 3
  solution: "1. Qe7+ Kg6 2. Rd6+ Kh5 3. Qh7#"
- fen: r1q3r1/pppQ3p/1k6/6b1/3R1p2/8/PPP2PPP/4R1K1 w - - 0 26
  numOfMoves: 3
  solution: "1. Rb4+ Kc5 2. Re5+ Kxb4 3. Qd4#"
- fen: k7/p7/2N1R3/1p1pBppr/1P2r2p/3p2P1/P4K1P/8 w - - 6 37
  numOfMoves: 3
  solution: "1. Re8+ Kb7 2. Na5+ Kb6 3. Re6#"
- fen: 2Q5/k7/6p1/BB1p1p2/4p3/4q3/1r6/3K4 w - - 1 52
  numOfMoves: 3
  solution: "1. Qc7+ Ka8 2. Bc6+ Rb7 3. Qxb7#"
- fen: 4k3/6p1/2P5/pP1Q3p/2PP1b1q/8/6RP/7K w - - 2 40
  numOfMoves: 3
  solution: "1. Qg8+ Ke7 2. Rxg7+ Kf6 3. Qf7#"
- fen: 4kb1r/4p1p1/1Qp1b3/3pP3/1P1B1Pnp/q7/3NN1PP/1K1R1B1R b k - 1 21
  numOfMoves: 3
  solution: "1... Bf5+ 2. Ne4 Bxe4+ 3. Rd3 Bxd3#"
- fen: 8/8/1p1kp2b/3b1pp1/3P3r/P3Rp1P/1PP4P/4R2K b - - 1 34
  numOfMoves: 3
  solution: "1... f2+ 2. Re4 fxe1=Q+ 3. Kg2 Bxe4#"
- fen: 4k3/7R/8/2r1p3/P7/1P1R2P1/5rn1/7K b - - 4 30
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Kh2 Nf4#"
- fen: 6kr/6pp/4Rn2/4RPQ1/3q4/8/1PP3PP/2K5 w - - 0 33
  numOfMoves: 3
  solution: "1. Re8+ Nxe8 2. Rxe8+ Kf7 3. Qe7#"
  tags: [sacrifice]
- fen: 2Q5/k6p/p7/1pp5/Pb2qp1P/1P1r4/5P2/2KR4 b - - 1 33
  numOfMoves: 3
  solution: "1... Rxd1+ 2. Kxd1 Qd3+ 3. Kc1 Ba3#"
- fen: 2kr1b1r/4p1pp/1P6/p1p2p2/Q2q1nP1/2Nb1P2/PP1N3P/2KR3R w - - 0 21
  numOfMoves: 3
  solution: "1. Qc6+ Kb8 2. Qc7+ Ka8 3. Qa7#"
- fen: 3k3r/1p4p1/4Q3/r1p4p/p1P4P/4P1P1/PP3R2/2K1b3 w - - 2 24
  numOfMoves: 3
  solution: "1. Rf7 Bd2+ 2. Kxd2 Ra6 3. Qd7#"
  tags: [quiet-key]
- fen: 2kr4/3rp3/1Q4Pb/R3Pp1p/3P4/8/1P2NPq1/4KR2 w - - 3 25
  numOfMoves: 3
  solution: "1. Rc5+ Qc6 2. Rxc6+ Rc7 3. Qxc7#"
- fen: 7k/5q1p/1P2b2B/2p2pQ1/r7/3np3/2R1BbPP/7K w - - 0 34
  numOfMoves: 3
  solution: "1. Qd8+ Qf8 2. Qxf8+ Bg8 3. Qf6#"
- fen: 4k3/Q4p1p/1p5B/2b5/P5r1/2Pq1N2/1P3nPP/R3K1R1 b Q - 0 18
  numOfMoves: 3
  solution: "1... Re4+ 2. Be3 Qxe3+ 3. Kf1 Qe2#"
- fen: 2k2b1r/Bp2p1pp/5p2/7Q/PPn2R1N/3rp3/N5PP/6K1 w - - 0 25
  numOfMoves: 3
  solution: "1. Qe8+ Kc7 2. Bb8+ Kb6 3. Qb5#"
- fen: r5k1/p4p1p/3Q4/1ppbnPqB/4r3/4b3/PPN3PP/R4R1K b - - 1 23
  numOfMoves: 3
  solution: "1... Qxg2+ 2. Kxg2 Rg4+ 3. Kh3 Bg2#"
  tags: [sacrifice]
- fen: 2k5/Q3p1bp/2p1Rp2/3r1P2/3r2PB/P5NP/1PK5/q7 w - - 1 30
  numOfMoves: 3
  solution: "1. Rxc6+ Kd8 2. Qa8+ Kd7 3. Qc8#"
- fen: 5Q2/2pk4/8/p1Rp2pp/P2Pr2q/4P3/4bPPP/1R4K1 w - - 2 29
  numOfMoves: 3
  solution: "1. Rxd5+ Ke6 2. Rb6+ cxb6 3. Rd6#"
- fen: 2k4r/pp2B1pp/2P5/4b3/B1pqQn2/P3R3/4bPPP/6K1 b - - 0 29
  numOfMoves: 3
  solution: "1... Qa1+ 2. Qb1 Qxb1+ 3. Bd1 Qxd1#"
- fen: 6Q1/8/3k4/8/2pr4/8/3q4/5K2 b - - 1 53
  numOfMoves: 3
  solution: "1... Rf4+ 2. Kg1 Qf2+ 3. Kh1 Rh4#"
- fen: 7k/3BQ1pp/7n/2P1Pp2/8/4brP1/q6P/3R3K b - - 0 32
  numOfMoves: 3
  solution: "1... Rf1+ 2. Rxf1 Qd5+ 3. Rf3 Qxf3#"
  tags: [sacrifice]
- fen: 8/p7/p4B1k/P3P2p/1P1p1KbP/4rp2/8/8 b - - 5 58
  numOfMoves: 3
  solution: "1... f2 2. Bg5+ Kg6 3. Bf6 f1=Q#"
  tags: [quiet-key]
- fen: 2b1r2k/1p1p1ppp/r7/3q2N1/4n2Q/1P6/P1P3PP/R3K1R1 b Q - 2 20
  numOfMoves: 3
  solution: "1... Qd2+ 2. Kf1 Ng3+ 3. hxg3 Qe2#"
- fen: 2k5/2N1b1p1/NB6/4pb1p/4q1n1/6P1/7P/1R4K1 b - - 0 43
  numOfMoves: 3
  solution: "1... Qxb1+ 2. Kg2 Be4+ 3. Kh3 Qf1#"
- fen: rq3rk1/pp3Npp/8/8/2Qpn3/4P3/PP3PPP/R1R3K1 w - - 1 18
  numOfMoves: 3
  solution: "1. Nh6+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: r4rk1/pppb2pp/4p3/3pNp2/P2n1b1q/1PNB1P2/2P3PP/1R2QRK1 b - - 0 17
  numOfMoves: 3
  solution: "1... Bxh2+ 2. Kh1 Bg3+ 3. Kg1 Qh2#"
- fen: 3k4/1qp2Q2/p3P1p1/1bRP4/1P5P/P7/5P1P/6K1 w - - 1 41
  numOfMoves: 3
  solution: "1. e7+ Kd7 2. e8=Q+ Kd6 3. Qf4#"
- fen: N2k1r2/pp5p/4B1nQ/2p2p2/6p1/2Bq4/PP3PPP/R5K1 w - - 0 22
  numOfMoves: 3
  solution: "1. Qxf8+ Nxf8 2. Bf6+ Ke8 3. Nc7#"
  tags: [sacrifice]
- fen: 4Q3/2k5/p5p1/1p1pP2p/1bnP4/5PP1/q1B4P/3K2R1 b - - 3 27
  numOfMoves: 3
  solution: "1... Ne3+ 2. Ke2 Qxc2+ 3. Kxe3 Qd2#"
- fen: 8/8/5r2/7Q/4k3/3q4/1K6/8 b - - 0 51
  numOfMoves: 3
  solution: "1... Rf2+ 2. Ka1 Qd4+ 3. Kb1 Qb2#"
- fen: r3r1k1/pR3ppp/2n5/3p1b2/5Pnq/B1P1P3/P1BP2PP/3QR1K1 b - - 2 18
  numOfMoves: 3
  solution: "1... Qxh2+ 2. Kf1 Qh1+ 3. Ke2 Qxg2#"
- fen: 4r2k/4Bpp1/8/p3PRQb/PpP5/1P5P/4qbPK/3r4 b - - 6 36
  numOfMoves: 3
  solution: "1... Rh1+ 2. Kxh1 Qe1+ 3. Kh2 Qg1#"
  tags: [sacrifice]
- fen: Q7/8/2p1k1p1/2P2p2/7p/1P6/1B1b1nPP/4qBK1 w - - 0 32
  numOfMoves: 3
  solution: "1. Qe8+ Kd5 2. Qd7+ Kxc5 3. Qd4#"
- fen: 1q3r1k/5B2/rp3p2/p1p1RQ2/5B1b/8/PPP2PPP/R5K1 w - - 0 27
  numOfMoves: 3
  solution: "1. Qh5+ Kg7 2. Bh6+ Kh7 3. Bxf8#"
- fen: rq2k1r1/2R1pp2/1Q6/1N1pB1p1/BR6/5P1b/P6P/7K w q - 2 31
  numOfMoves: 3
  solution: "1. Na7+ Kf8 2. Qh6+ Rg7 3. Qxg7#"
- fen: 2k2b1r/Qpp2ppp/5n2/n7/8/4B3/PPq2PBP/R3K1R1 b Q - 0 14
  numOfMoves: 3
  solution: "1... Bb4+ 2. Bd2 Qxd2+ 3. Kf1 Qd3#"
- fen: 2B5/k4b2/p6p/2R3p1/P4bQ1/4rP2/7P/7K w - - 3 41
  numOfMoves: 3
  solution: "1. Qd7+ Kb6 2. Qc6+ Ka7 3. Qb7#"
- fen: 2r3k1/p2Q1ppp/1q6/1pr1p1N1/8/1B2P1B1/PP4PP/6K1 w - - 2 22
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: B4k2/p5qQ/5p2/1p6/1PP5/8/3rP2R/K7 b - - 0 29
  numOfMoves: 3
  solution: "1... Qg1+ 2. Qb1 Qd4+ 3. Qb2 Qxb2#"
- fen: 8/4R3/6p1/3kB2p/1p3P1P/3K4/8/3b2q1 b - - 2 44
  numOfMoves: 3
  solution: "1... Qf1+ 2. Kd2 Qe2+ 3. Kc1 Qc2#"
- fen: r2qkb1r/pp2pppp/5n2/1bp1N3/5B2/4P3/PP3PPP/R2QKB1R w KQkq - 0 11
  numOfMoves: 3
  solution: "1. Bxb5+ Qd7 2. Bxd7+ Nxd7 3. Qxd7#"
- fen: 2kr3r/ppp1bp1B/8/6pQ/P1bn1q2/2P5/1P1P1P2/R1B1K2R b Q - 0 16
  numOfMoves: 3
  solution: "1... Qe5+ 2. Kd1 Bb3+ 3. Bc2 Bxc2#"
- fen: 6k1/1Q6/6p1/1b4qp/n7/5R2/2P5/1K6 w - - 2 41
  numOfMoves: 3
  solution: "1. Qf7+ Kh8 2. Qf8+ Kh7 3. Rf7#"
- fen: 3R4/5k1p/5p1B/Qp6/1P2n3/R1r2N2/4q1PP/6K1 b - - 4 32
  numOfMoves: 3
  solution: "1... Qf2+ 2. Kh1 Qf1+ 3. Ng1 Nf2#"
- fen: k4r2/2Q5/1p5p/p2rPpp1/P7/3q1N2/1R3PPP/1R4K1 w - - 0 25
  numOfMoves: 3
  solution: "1. Qc6+ Ka7 2. Qxb6+ Ka8 3. Qb7#"
- fen: 7k/4N1pp/3rRr2/p1p2B2/P1P5/5n2/1P3RPP/7K b - - 1 27
  numOfMoves: 3
  solution: "1... Rd1+ 2. Re1 Rxe1+ 3. Rf1 Rxf1#"
- fen: 1r4k1/p1N1Bppp/2q5/4p3/1QPnn1b1/P7/5rPP/RR4K1 w - - 1 21
  numOfMoves: 3
  solution: "1. Qxb8+ Bc8 2. Qxc8+ Qe8 3. Qxe8#"
- fen: 6rk/p6p/1p3p2/2pR4/2b3q1/2B2Q2/PP3PP1/R5K1 w - - 0 30
  numOfMoves: 3
  solution: "1. Qxf6+ Qg7 2. Rd8 Qxf6 3. Bxf6#"
- fen: 6Q1/5R2/3kn1p1/2pr4/pp1r2P1/Pb1B3P/1P1b4/K7 w - - 1 39
  numOfMoves: 3
  solution: "1. Qb8+ Nc7 2. Qxc7+ Ke6 3. Qe7#"
- fen: r1b2rk1/pp1n2pp/8/1B1N1p2/PPp4q/4PP2/R1PB1P1b/2Q1R2K b - - 1 16
  numOfMoves: 3
  solution: "1... Bg3+ 2. Kg1 Qh2+ 3. Kf1 Qxf2#"
- fen: R7/3K2k1/8/5RNP/1q6/7P/8/8 w - - 17 76
  numOfMoves: 3
  solution: "1. Ne6+ Kh7 2. Rf7+ Kh6 3. Rh8#"
- fen: 2k2r2/p5Pp/4P3/2p2p2/b7/8/2q1r1P1/RQ3RK1 b - - 0 23
  numOfMoves: 3
  solution: "1... Rxg2+ 2. Kh1 Rh2+ 3. Kg1 Qg2#"
- fen: r3kN1Q/pp6/8/q1pN1p2/2B4p/5P2/1Pn3PP/2K4R w q - 0 21
  numOfMoves: 3
  solution: "1. Ng6+ Kd7 2. Ne5+ Kd6 3. Qf6#"
- fen: 1r2qrk1/p3bp2/4pB2/4N2p/Pn1QR3/1P1p1P2/6PP/2R4K w - - 4 24
  numOfMoves: 3
  solution: "1. Rg4+ hxg4 2. Qxg4+ Kh7 3. Qg7#"
  tags: [sacrifice]
- fen: r2r3k/5p2/2p2N1p/p3Q2B/P2pP3/3bqP2/1R4PP/3R3K w - - 0 33
  numOfMoves: 3
  solution: "1. Ne8+ f6 2. Qxf6+ Kh7 3. Qg7#"
- fen: 5k2/8/5q2/5Q2/5K2/4R3/8/8 w - - 7 81
  numOfMoves: 3
  solution: "1. Qxf6+ Kg8 2. Re8+ Kh7 3. Rh8#"
- fen: 4k3/5p1p/5Q2/rppP4/1R6/5N2/q4PPP/6K1 w - c6 0 29
  numOfMoves: 3
  solution: "1. Re4+ Kd7 2. Qc6+ Kd8 3. Re8#"
- fen: 7k/r3pR1p/p3n1r1/1ppqNQ2/3pR2P/1P6/P1P3P1/6K1 w - - 2 28
  numOfMoves: 3
  solution: "1. Rxh7+ Kxh7 2. Qxg6+ Kh8 3. Nf7#"
  tags: [sacrifice]
- fen: q4rk1/5ppp/1p1Q4/p1p1pR2/P3p3/7n/1PP4P/R6K b - - 0 18
  numOfMoves: 3
  solution: "1... e3+ 2. Qd5 Qxd5+ 3. Rf3 Qxf3#"
- fen: r5k1/3r1p1p/5p2/Np2b3/5q2/5P2/PPP3PP/R3QRK1 b - - 0 22
  numOfMoves: 3
  solution: "1... Qxh2+ 2. Kf2 Bg3+ 3. Ke2 Re8#"
- fen: 3r1rk1/5ppp/p1p5/2R5/1Q1PbP1P/1N4q1/P5n1/R4K2 b - - 1 32
  numOfMoves: 3
  solution: "1... Bd3+ 2. Kg1 Nxf4+ 3. Kh1 Qg2#"
- fen: 6k1/p2BQp1p/1p4p1/3p1b2/NPnpp1n1/6P1/R5K1/4q3 b - - 4 37
  numOfMoves: 3
  solution: "1... Nce3+ 2. Kh3 Qh1+ 3. Rh2 Qxh2#"
- fen: 2k2b1r/p1P3pp/1q3p2/1N5Q/2Ppr3/3b4/PP3PPP/R3R1K1 w - - 0 19
  numOfMoves: 3
  solution: "1. Qe8+ Rxe8 2. Rxe8+ Kd7 3. c8=Q#"
  tags: [sacrifice]
- fen: 5r1k/2p2rpp/1pn5/p1qRpbBQ/2P3B1/1P6/P4nPP/4R1K1 b - - 1 22
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: r2q1rk1/1pp3pp/5p2/pbbnP2Q/3n4/3B4/PPPB1PPP/R4RK1 w - - 0 14
  numOfMoves: 3
  solution: "1. Bxh7+ Kh8 2. Bg6+ Kg8 3. Qh7#"
- fen: 4Q3/6k1/7p/2RNp3/P3p2K/8/8/5q2 w - - 4 42
  numOfMoves: 3
  solution: "1. Rc7+ Qf7 2. Rxf7+ Kg6 3. Qe6#"
- fen: 3B3k/pp3rpp/8/3R3P/2P5/4q3/PPK5/8 b - - 0 34
  numOfMoves: 3
  solution: "1... Rf2+ 2. Kd1 Rf1+ 3. Kc2 Rc1#"
- fen: 4B2k/ppp3pp/8/1P2RP2/P3P3/3r2qQ/6P1/5b1K b - - 2 30
  numOfMoves: 3
  solution: "1... Bxg2+ 2. Qxg2 Rd1+ 3. Qg1 Qxg1#"
- fen: 4r1k1/3Q1Rpp/8/ppb2RB1/3pq3/2nn2P1/P6P/6K1 w - - 0 31
  numOfMoves: 3
  solution: "1. Rxg7+ Kh8 2. Rxh7+ Kg8 3. Qf7#"
- fen: 1rb3k1/pp1p1ppp/2n5/7Q/P1P1n3/1P2q3/6PP/R2R3K b - - 0 22
  numOfMoves: 3
  solution: "1... Nf2+ 2. Kg1 Nxd1+ 3. Kf1 Qf2#"
- fen: r3k2N/ppp4Q/6p1/2b5/2q1n2B/2P3P1/PP3P1P/R3K2b b Qq - 0 17
  numOfMoves: 3
  solution: "1... Bxf2+ 2. Kd1 Qd3+ 3. Kc1 Be3#"
- fen: r1b3k1/p2n2pp/r7/3PPN1Q/N2P4/3q4/1P4PP/R5K1 w - - 1 23
  numOfMoves: 3
  solution: "1. Qe8+ Nf8 2. Ne7+ Kh8 3. Qxf8#"
- fen: 7k/4n3/7p/3R4/4p3/4Q2P/6PK/5r2 w - - 2 45
  numOfMoves: 3
  solution: "1. Qxh6+ Kg8 2. Rd8+ Kf7 3. Rf8#"
- fen: 5b1r/p1N1kppp/1p6/2n1P1N1/P1n3B1/3r1Q2/2b3PP/R3R2K w - - 4 23
  numOfMoves: 3
  solution: "1. Qxf7+ Kd8 2. Qe8+ Kxc7 3. Qc8#"
- fen: r2q1rk1/ppp1b1pp/8/1B2Pp1Q/P2BbPn1/2R3P1/1PP4P/R5K1 b - - 5 19
  numOfMoves: 3
  solution: "1... Qxd4+ 2. Re3 Qxe3+ 3. Kf1 Qf2#"
- fen: 1Bkr4/4Q1pp/N1B5/pP3p2/2nP2q1/2P2n2/4K1p1/R5R1 b - - 0 32
  numOfMoves: 3
  solution: "1... Nfe5+ 2. Bf3 Qxf3+ 3. Ke1 Nd3#"
- fen: 2R3k1/5p2/P7/2N5/P6r/2P2n2/5P1P/4nR1K b - - 2 33
  numOfMoves: 3
  solution: "1... Kh7 2. Rh8+ Kxh8 3. Rxe1 Rxh2#"
  tags: [quiet-key]
- fen: 6rk/p1q1rp2/1pp1bN2/3pQ3/1n1P4/2N5/PPP2PP1/R3R2K w - - 0 25
  numOfMoves: 3
  solution: "1. Qh5+ Kg7 2. Qg5+ Kf8 3. Qxg8#"
- fen: 7k/2p4p/6pQ/p4rB1/1rB1qPR1/1P2b3/PK4PP/8 b - - 3 30
  numOfMoves: 3
  solution: "1... Qd4+ 2. Kb1 Qd1+ 3. Kb2 Qc1#"
- fen: 8/5pkp/3R4/2p1n3/1P2P3/2P3b1/P5Pq/3R1K2 b - - 0 29
  numOfMoves: 3
  solution: "1... Qh1+ 2. Ke2 Qxg2+ 3. Ke3 Qf2#"
- fen: 3r2k1/2Q2N2/4rppB/8/P3p3/1PP2P2/5qPP/7K w - - 0 36
  numOfMoves: 3
  solution: "1. Qxd8+ Re8 2. Qxe8+ Kh7 3. Qh8#"
- fen: 4RB1k/4N1p1/2K1R2p/q4P2/r7/8/6P1/8 b - - 8 46
  numOfMoves: 3
  solution: "1... Rc4+ 2. Kd6 Qc5+ 3. Kd7 Qc7#"
- fen: r3k3/pp4pp/3Q4/1Pp5/3b3q/8/P6R/7K b - - 0 26
  numOfMoves: 3
  solution: "1... Qe4+ 2. Rg2 Qe1+ 3. Kh2 Qh4#"
- fen: 7k/3B1Qpp/8/p2RKP2/P7/2P2q1P/8/5r2 b - - 18 39
  numOfMoves: 3
  solution: "1... Qf4+ 2. Ke6 Re1+ 3. Re5 Qxe5#"
- fen: r6k/2b4p/5R1Q/1p1Pp3/1P2Pp2/2Bp1P2/2b3rP/2R4K w - - 2 41
  numOfMoves: 3
  solution: "1. Rf7 Rxh2+ 2. Kxh2 Kg8 3. Qg7#"
  tags: [quiet-key]
- fen: 6k1/7p/5Q2/4N3/1p3P1P/2p3r1/4K3/1q6 w - - 0 33
  numOfMoves: 3
  solution: "1. Qf7+ Kh8 2. Qf8+ Rg8 3. Nf7#"
- fen: 7k/1p1b1rpp/p1r1p3/Q2pq1B1/5p2/3B1P2/P1P3PP/7K w - - 0 31
  numOfMoves: 3
  solution: "1. Qd8+ Be8 2. Qxe8+ Rf8 3. Qxf8#"
- fen: r4rk1/p4p1p/np2pBpQ/2b5/8/P3p3/1Pq3PP/2K4R w - - 0 22
  numOfMoves: 3
  solution: "1. Kxc2 Nb4+ 2. axb4 Bxb4 3. Qg7#"
- fen: 8/3Qp2p/2R3p1/5r2/1P2k1nP/3b1r2/1P5P/7K b - - 0 49
  numOfMoves: 3
  solution: "1... Rf1+ 2. Kg2 Ne3+ 3. Kg3 R1f3#"
- fen: 6kr/5ppp/1p6/p7/P2N2n1/1P2q3/1QP3PP/3R2bK b - - 3 31
  numOfMoves: 3
  solution: "1... Nf2+ 2. Kxg1 Nxd1+ 3. Kf1 Qf2#"
- fen: 6k1/ppp2ppp/2nr4/3Rb3/2Q1n1q1/1P2B3/P1P2PPP/3R3K b - - 10 22
  numOfMoves: 3
  solution: "1... Qxd1+ 2. Rxd1 Rxd1+ 3. Qf1 Rxf1#"
- fen: 3R4/kr6/2Q1pp1b/1p4pp/4N1n1/8/PP3PPP/7K w - - 3 31
  numOfMoves: 3
  solution: "1. Qc5+ Ka6 2. Rd6+ Ka5 3. Qa3#"
- fen: 3r3k/5QNp/5P2/6rB/p5P1/8/6KP/4q3 b - - 0 43
  numOfMoves: 3
  solution: "1... Rd2+ 2. Kf3 Qf2+ 3. Ke4 Rd4#"
- fen: 8/4BBkN/4P1P1/2K5/4q3/8/8/8 w - - 0 64
  numOfMoves: 3
  solution: "1. Bf8+ Kh8 2. g7+ Kxh7 3. g8=Q#"
- fen: 6k1/5p2/7Q/4n1Bp/1P3Rp1/2Pq3P/4r1P1/6K1 b - - 4 38
  numOfMoves: 3
  solution: "1... Re1+ 2. Rf1 Rxf1+ 3. Kh2 g3#"
- fen: 6k1/p5pp/3b4/PP1Npr2/3p3q/1P3r1b/5P1P/1R1QR2K b - - 0 21
  numOfMoves: 3
  solution: "1... Bg2+ 2. Kxg2 Rxf2+ 3. Kg1 Qxh2#"
  tags: [sacrifice]
- fen: 5rk1/2p3pp/2n5/p2Rp2Q/8/2q4P/7P/4R1K1 b - - 3 20
  numOfMoves: 3
  solution: "1... Qxe1+ 2. Kg2 Qf2+ 3. Kh1 Qf1#"
- fen: 2R1B2k/2N3p1/3b3p/1P3p1N/3P1Pb1/4q3/6PP/2R2K2 b - - 1 34
  numOfMoves: 3
  solution: "1... Be2+ 2. Ke1 Bxb5+ 3. Kd1 Qe2#"
- fen: 4Q3/4R2p/5k2/6N1/1p1q4/1b6/5PPP/6K1 w - - 2 37
  numOfMoves: 3
  solution: "1. Nxh7+ Kf5 2. Qh5+ Kf4 3. Qf3#"
- fen: 5r1k/r5pp/8/p1pRQpBB/1p3P2/2p1q3/P1P2nPP/5RK1 b - - 5 26
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: 3rr1k1/ppp2ppp/4b3/1P6/PQ4n1/2P5/4PqPP/R1K2B1R b - - 0 19
  numOfMoves: 3
  solution: "1... Qe1+ 2. Kb2 Rd2+ 3. Ka3 Qxa1#"
- fen: 7k/1p3ppp/2b5/1Nb1q3/2P1B3/5P2/3Q2PP/7K b - - 2 26
  numOfMoves: 3
  solution: "1... Qa1+ 2. Bb1 Qxb1+ 3. Qd1 Qxd1#"
- fen: 2N3Q1/8/p3pkP1/7p/2P2p2/4qPB1/6PK/6r1 w - - 0 46
  numOfMoves: 3
  solution: "1. Bh4+ Kf5 2. Qf7+ Ke5 3. Qf6#"
- fen: 3r2k1/p1p2ppp/1p2q3/3R3n/2P1P2b/1Q3P1b/PP2BP1P/6K1 b - - 1 20
  numOfMoves: 3
  solution: "1... Qg6+ 2. Rg5 Qxg5+ 3. Kh1 Qg2#"
- fen: 7k/1p5q/p4R2/7Q/8/6P1/P6P/6K1 w - - 1 39
  numOfMoves: 3
  solution: "1. Rf8+ Kg7 2. Rf7+ Kg8 3. Qxh7#"
- fen: 1r5k/1r3Rpp/8/1bp1P2Q/p5PP/2q5/P1P2R2/2K5 b - - 0 30
  numOfMoves: 3
  solution: "1... Qe1+ 2. Kb2 Bd7+ 3. Ka3 Qc1#"
- fen: 4kb1r/1pQ1n1pp/4b3/5p2/3qpP2/3P4/rP1RP1PP/2K2B1R b k - 1 21
  numOfMoves: 3
  solution: "1... Ra1+ 2. Kc2 Qa4+ 3. Kc3 Nd5#"
- fen: k3N3/8/8/P1p1p2p/2Q4P/8/1KB2r2/3b4 w - - 3 53
  numOfMoves: 3
  solution: "1. Qa6+ Kb8 2. Qb6+ Ka8 3. Nc7#"
- fen: r1b1kb1r/2qnp1p1/1p6/pBnNPQNp/3B4/8/PPP2PPP/R4RK1 w kq - 1 15
  numOfMoves: 3
  solution: "1. Qg6+ Kd8 2. Nf7+ Ke8 3. Nxc7#"
- fen: 6rk/5Qpp/8/p2RPp1P/1p6/P1pN1PP1/1Pq5/K7 b - - 1 38
  numOfMoves: 3
  solution: "1... Qd1+ 2. Nc1 Qxc1+ 3. Ka2 Qxb2#"
- fen: r2r2k1/5ppp/1q1N4/pp2P3/P1p1QP2/1b4PB/1P1RP2P/R1K5 b - - 1 21
  numOfMoves: 3
  solution: "1... Qg1+ 2. Bf1 Qxf1+ 3. Rd1 Qxd1#"
- fen: 1r3rk1/5Npp/3QP3/7b/1p1q3b/8/P1P2nPP/RR4K1 b - - 1 24
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: 6k1/8/4pBp1/3p1p2/2rP1Pp1/p1P4P/q3N1B1/2K3R1 b - - 1 41
  numOfMoves: 3
  solution: "1... Qxe2 2. hxg4 Rxc3+ 3. Kb1 Qb2#"
- fen: r5k1/pp4pp/3Q4/2n3B1/6n1/P7/2q2rPP/1R2R1K1 b - - 0 21
  numOfMoves: 3
  solution: "1... Rxg2+ 2. Kh1 Rxh2+ 3. Qxh2 Qxh2#"
- fen: r6k/4Q1rp/p7/8/1p1P4/1Pq5/P4RPP/5RK1 w - - 0 26
  numOfMoves: 3
  solution: "1. Rf8+ Rxf8 2. Rxf8+ Rg8 3. Qe5#"
- fen: r2q4/pp3p1Q/2p2k2/3n4/6p1/3P4/PP1B1PPP/2R1R1K1 w - - 2 18
  numOfMoves: 3
  solution: "1. Qh6+ Kf5 2. Qh5+ Kf6 3. Qg5#"
- fen: r6k/5ppp/2Q5/pp6/3rN1q1/4R3/PP3BPP/5RK1 w - - 1 26
  numOfMoves: 3
  solution: "1. Qxa8+ Qc8 2. Qxc8+ Rd8 3. Qxd8#"
- fen: r5k1/p1pR1ppp/1p2p3/5n1Q/q3N3/6PP/1P3P2/6K1 w - - 0 21
  numOfMoves: 3
  solution: "1. Nf6+ gxf6 2. Qxf7+ Kh8 3. Qxh7#"
  tags: [sacrifice]
- fen: 4rkr1/7Q/p1p1q3/2bp1N2/6P1/2P2P2/RP5P/2K5 b - - 2 29
  numOfMoves: 3
  solution: "1... Qe1+ 2. Kc2 Re2+ 3. Kb3 Qd1#"
- fen: 3r2k1/4RpB1/1p3P1p/p1p3pB/P3Nb2/1P1P1Q2/4KPP1/6q1 w - - 0 30
  numOfMoves: 3
  solution: "1. Bxf7+ Kh7 2. Nxg5+ hxg5 3. Qh3#"
- fen: 7k/1R5p/P2R2p1/8/8/5rPP/2r2P1K/8 b - - 1 42
  numOfMoves: 3
  solution: "1... Rcxf2+ 2. Kh1 Rf1+ 3. Kh2 R3f2#"
- fen: 2r3k1/pp3ppp/8/4q3/P3P1Q1/1pP5/1B1r2PP/R5K1 w - - 0 23
  numOfMoves: 3
  solution: "1. Qxc8+ Rd8 2. Qxd8+ Qe8 3. Qxe8#"
- fen: 7k/1R3Qp1/p7/3rb3/8/4P1P1/q1P2R1P/6K1 w - - 3 33
  numOfMoves: 3
  solution: "1. Qh5+ Kg8 2. Rf8+ Kxf8 3. Qf7#"
- fen: r2k1b1r/4p1p1/2R5/pp2NQ1B/3q1P2/8/PP3RPP/6K1 w - - 0 21
  numOfMoves: 3
  solution: "1. Nf7+ Ke8 2. Nd6+ Kd8 3. Nb7#"
- fen: r1b3k1/pp1n2pp/1qp1N3/7Q/Bb1p1B2/8/P1P2RPP/R5K1 w - - 0 19
  numOfMoves: 3
  solution: "1. Bd6 Bxd6 2. Qf7+ Kh8 3. Qxg7#"
  tags: [quiet-key, sacrifice]
- fen: r4k2/1p4pp/8/3Nn1BB/p1Pp1Nb1/8/P5PP/5R1K w - - 4 23
  numOfMoves: 3
  solution: "1. Ng6+ Ke8 2. Nxe5+ Bxh5 3. Nc7#"
- fen: 7k/2r3pp/p1q1P3/P1Bp1PP1/1P6/2R5/7P/2R2b1K b - - 4 41
  numOfMoves: 3
  solution: "1... d4+ 2. Rf3 Qxf3+ 3. Kg1 Qg2#"
- fen: r6k/5Qpp/8/pp2pB2/4P2P/4bPq1/PPP5/R2K3R b - - 1 24
  numOfMoves: 3
  solution: "1... Qxf3+ 2. Ke1 Qf2+ 3. Kd1 Qd2#"
- fen: 7k/p4ppp/1pR1r3/1P5B/P3P3/3q2Bb/7P/R6K b - - 1 29
  numOfMoves: 3
  solution: "1... Qxe4+ 2. Bf3 Qxf3+ 3. Kg1 Qg2#"
- fen: 2r3k1/4Rppp/8/3Q4/P3Pbq1/2r5/5PPP/3n1K2 w - - 9 33
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Re8+ Rxe8 3. Qxe8#"
- fen: 3k3r/1r1N4/2RQ3b/6p1/3PRp1p/p4P2/P5PP/7K b - - 0 33
  numOfMoves: 3
  solution: "1... Rb1+ 2. Rc1 Rxc1+ 3. Re1 Rxe1#"
- fen: 2Rr3k/6pp/5p2/2Q5/3q2n1/5PN1/6PP/7K b - - 0 34
  numOfMoves: 3
  solution: "1... Qd1+ 2. Nf1 Qxf1+ 3. Qg1 Nf2#"
- fen: 4r2k/pp4p1/2p3p1/1q1n2Q1/1b6/3P4/P1PB1PPP/4RRK1 w - - 0 20
  numOfMoves: 3
  solution: "1. Rxe8+ Bf8 2. Rxf8+ Kh7 3. Qh4#"
- fen: r5k1/ppp3pp/4p3/1B1pN1q1/2PPn3/P5P1/1QP1br1P/RR5K b - - 2 18
  numOfMoves: 3
  solution: "1... Rxh2+ 2. Kxh2 Qxg3+ 3. Kh1 Nf2#"
  tags: [sacrifice]
- fen: r5k1/4QNpp/2R1N3/p3R3/Pr1p2q1/6P1/3n1P1P/6K1 b - - 1 30
  numOfMoves: 3
  solution: "1... Qd1+ 2. Re1 Qxe1+ 3. Kg2 Qf1#"
- fen: 2k2r2/3r4/4R3/ppp3Q1/2pp1B2/1P1q4/P4PPP/R5K1 w - - 0 28
  numOfMoves: 3
  solution: "1. Qxc5+ Kb7 2. Qc6+ Ka7 3. Qa6#"
- fen: 5k2/6p1/1RQ5/2p1pnBp/P1P1p3/3r4/4qnPP/1R4K1 w - - 2 29
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Kf7 3. Qe8#"
- fen: 1r1q2k1/p1pb1r1p/1p2p3/4nppQ/P1P5/6P1/1PBP1b1P/R1BR3K b - - 1 19
  numOfMoves: 3
  solution: "1... Bc6+ 2. Be4 Bxe4+ 3. Qf3 Bxf3#"
- fen: 4Qbk1/pp4pp/5p2/n4N2/P7/1bn5/3q1PPP/5RK1 w - - 1 26
  numOfMoves: 3
  solution: "1. Ne7+ Kh8 2. Qxf8+ Bg8 3. Qxg8#"
- fen: 1k6/ppp1b2p/2q3r1/4BQ2/P7/1B6/1P3PPP/3R3K w - - 1 24
  numOfMoves: 3
  solution: "1. Qf8+ Qe8 2. Qxe8+ Bd8 3. Qxd8#"
  tags: [sacrifice]
- fen: 1k6/1r4p1/Q1pRp3/1pP1P3/1P3BR1/7r/P4q1P/7K w - - 1 45
  numOfMoves: 3
  solution: "1. Rd8+ Kc7 2. Qa5+ Rb6 3. Qxb6#"
- fen: 7k/4RB1p/3P1N2/p5PP/4R3/5PK1/2r5/q7 w - - 3 50
  numOfMoves: 3
  solution: "1. Re8+ Kg7 2. Rg8+ Kxf7 3. Re7#"
- fen: 6k1/1p5p/p4Qp1/P2p2Bq/5K2/8/4r3/8 b - - 3 33
  numOfMoves: 3
  solution: "1... Qh2+ 2. Kf3 Qg2+ 3. Kf4 Re4#"
- fen: 5k1r/7p/2Q2p1b/6p1/2B5/7N/PPq2PPP/7K w - - 0 34
  numOfMoves: 3
  solution: "1. Qxf6+ Ke8 2. Bb5+ Qc6 3. Bxc6#"
- fen: 8/p1Q4R/k7/8/8/3K4/1qP5/4b3 w - - 1 32
  numOfMoves: 3
  solution: "1. Qxa7+ Kb5 2. c4+ Kb4 3. Rb7#"
- fen: 8/8/p7/1p6/1P1Q1b2/P4b1K/8/2q1k3 b - - 9 66
  numOfMoves: 3
  solution: "1... Qc8+ 2. Qd7 Qxd7+ 3. Kh4 Qg4#"
- fen: 4r2k/1R4pB/1p2q3/p1pN4/P5b1/3Q2P1/2P1r2P/7K b - - 2 29
  numOfMoves: 3
  solution: "1... Re1+ 2. Kg2 Qe2+ 3. Qxe2 R8xe2#"
- fen: 6k1/1p4B1/p3r1Qp/b1p2B2/4P2P/1qP3P1/bP6/2K5 w - - 0 31
  numOfMoves: 3
  solution: "1. Bf6+ Kf8 2. Qg7+ Ke8 3. Bg6#"
- fen: r7/4QNkp/1p4p1/5p2/4p3/PpP3P1/3r1b1P/5K1R w - - 1 34
  numOfMoves: 3
  solution: "1. Ng5+ Kg8 2. Qxh7+ Kf8 3. Qf7#"
- fen: r3k2r/ppp2ppp/8/2b4B/2pqnB2/1P6/P4PPP/R2QR1K1 b kq - 0 14
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: 7k/4q1p1/6Q1/p7/Ppr2p2/5bP1/7P/1R4K1 b - - 1 38
  numOfMoves: 3
  solution: "1... Qe3+ 2. Kf1 Qe2+ 3. Kg1 Qg2#"
- fen: 1rb3k1/1pp3Bp/p4P2/7B/1N6/8/P4PPP/6K1 w - - 1 31
  numOfMoves: 3
  solution: "1. Nd5 h6 2. Ne7+ Kh7 3. Bg6#"
  tags: [quiet-key]
- fen: B1kr2r1/B2bQ3/8/p3pp2/1PP5/2q3P1/P5P1/1R1K1R2 b - - 0 29
  numOfMoves: 3
  solution: "1... Ba4+ 2. Ke2 Rd2+ 3. Ke1 Rxa2#"
- fen: 7k/5B2/5N2/8/1pP2RP1/8/Pq2r2P/5RK1 b - - 3 36
  numOfMoves: 3
  solution: "1... Rg2+ 2. Kh1 Rxh2+ 3. Kg1 Qg2#"
- fen: 5qk1/2p4p/6p1/pp4B1/3Q3P/3B1r2/PP5K/4r3 b - - 5 32
  numOfMoves: 3
  solution: "1... Rh3+ 2. Kxh3 Qf3+ 3. Kh2 Rh1#"
  tags: [sacrifice]
- fen: 6k1/7p/1r2q1p1/5pQ1/P1p2P2/B7/6PP/3R2K1 w - - 0 33
  numOfMoves: 3
  solution: "1. Qd8+ Qe8 2. Qxe8+ Kg7 3. Qf8#"
- fen: 5k2/1Q4pB/4rr2/4q3/6P1/7P/8/7K b - - 3 42
  numOfMoves: 3
  solution: "1... Rf1+ 2. Kg2 Qe2+ 3. Kg3 Qf2#"
- fen: rr5k/p1p1BQpp/2q1p3/Pp1p4/1P1n3N/3R4/6PP/4b2K w - - 1 26
  numOfMoves: 3
  solution: "1. Ng6+ hxg6 2. Rh3+ Bh4 3. Rxh4#"
  tags: [sacrifice]
- fen: 7k/1b3pp1/1rp5/p1b3Q1/P1P5/1P1R4/4nqPP/3R3K w - - 2 27
  numOfMoves: 3
  solution: "1. Rd8+ Bf8 2. Rxf8+ Kh7 3. Qh5#"
- fen: 8/4R3/8/1P3k2/2r2qpB/8/P4PP1/3K4 b - - 3 40
  numOfMoves: 3
  solution: "1... Qc1+ 2. Ke2 Rc2+ 3. Kd3 Qd2#"
- fen: 1rr4k/p4ppp/1q3n2/p3N1Q1/P4P2/1b1RR3/6PP/7K b - - 0 24
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Re1 Rxe1#"
- fen: r1b3k1/pp1n2pp/2p5/1r6/1b1P3P/5qPB/P1QBN3/2KR2R1 b - - 1 23
  numOfMoves: 3
  solution: "1... Ba3+ 2. Qb2 Bxb2+ 3. Kc2 Qe4#"
- fen: 6rk/6Rp/pp2RP2/3p4/P6P/2Q5/3K4/5q2 w - - 0 44
  numOfMoves: 3
  solution: "1. Rxg8+ Kxg8 2. Qc8+ Kf7 3. Qe8#"
- fen: 7k/1p4r1/P4Q2/5R2/3K4/2P5/8/6r1 w - - 5 45
  numOfMoves: 3
  solution: "1. Qf8+ Kh7 2. Rh5+ Kg6 3. Qf5#"
- fen: r2q1rk1/ppp3pp/4b2n/2bp4/B4P2/5n2/PPPBNP1P/R2Q1R1K b - - 2 14
  numOfMoves: 3
  solution: "1... Qh4 2. Kg2 Qxh2+ 3. Kxf3 Bg4#"
  tags: [quiet-key]
- fen: 2br2k1/1p1n1p2/2rbqp1B/p6Q/P2PpP2/4R3/6PP/2R4K w - - 1 28
  numOfMoves: 3
  solution: "1. Rg3+ Qg4 2. Rxg4+ Kh8 3. Bf8#"
- fen: 7k/6rp/2p1Q3/ppb2P1P/q3P3/2PRn3/1P4P1/1K3B1R w - - 1 30
  numOfMoves: 3
  solution: "1. Rd8+ Bf8 2. Rxf8+ Rg8 3. Qe5#"
- fen: r1r4k/p2R1Bpp/4Rp2/5q2/pP6/2B1p1P1/2P1b2P/Q6K b - - 1 31
  numOfMoves: 3
  solution: "1... Qf3+ 2. Kg1 Qf2+ 3. Kh1 Bf3#"
- fen: 7k/pp4pB/5pQ1/2p5/P1P2qPB/4r3/RP4KP/8 b - - 2 29
  numOfMoves: 3
  solution: "1... Re2+ 2. Kg1 Qxh2+ 3. Kf1 Qg2#"
- fen: 5k2/2R5/6r1/3P4/r1Pp4/5B2/3B1PPP/6K1 b - c3 0 32
  numOfMoves: 3
  solution: "1... Ra1+ 2. Bc1 Rxc1+ 3. Bd1 Rxd1#"
- fen: r3q2k/ppp2ppB/8/2bQ4/3n4/8/PPPN1PPP/R1B3K1 b - - 0 17
  numOfMoves: 3
  solution: "1... Qe1+ 2. Nf1 Ne2+ 3. Kh1 Qxf1#"
- fen: 4B2k/4Brp1/pR1P3p/2p2p2/5PP1/4r2P/4q3/2K4R b - - 2 34
  numOfMoves: 3
  solution: "1... Rc3+ 2. Kb1 Qc2+ 3. Ka1 Ra3#"
- fen: 1r1r3k/p5pp/7P/q3PQ1R/bnpB1P2/8/3RB3/2K5 w - - 1 29
  numOfMoves: 3
  solution: "1. hxg7+ Kxg7 2. Rxh7+ Kg8 3. Qf7#"
- fen: r5k1/1p3rp1/8/p1pR1N1Q/P3n1n1/8/1q3PPP/3R2K1 w - - 1 33
  numOfMoves: 3
  solution: "1. Rd8+ Rxd8 2. Rxd8+ Rf8 3. Ne7#"
- fen: 3r2k1/4Qp1p/p5p1/1p1rR3/2p1R3/2P5/PP3P1P/1KBq4 b - - 5 27
  numOfMoves: 3
  solution: "1... Qxc1+ 2. Kxc1 Rd1+ 3. Kc2 R8d2#"
  tags: [sacrifice]
- fen: 6k1/p6p/1r1P3Q/p4p2/q4P2/8/6PP/2R3K1 w - - 0 28
  numOfMoves: 3
  solution: "1. Rc8+ Qe8 2. Rxe8+ Kf7 3. Rf8#"
- fen: 1rr3k1/5Npp/1p3p2/pB3b2/P2Pp3/1Q2PPq1/1P1B2Pb/R1R4K w - - 2 25
  numOfMoves: 3
  solution: "1. Nh6+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: 3r3k/4R2p/5Rp1/1pp1B3/8/4b2N/3n2PP/2r4K w - - 1 36
  numOfMoves: 3
  solution: "1. Rf1+ Kg8 2. Rg7+ Kh8 3. Rxg6#"
- fen: 7k/1p1B1ppp/r2p4/p5Q1/Pn3PPP/1P2r3/2pR4/2K5 b - - 1 25
  numOfMoves: 3
  solution: "1... Re1+ 2. Rd1 cxd1=Q+ 3. Kb2 Qa1#"
- fen: 3Q4/5pkp/5Np1/2b2n2/1P3R2/2N1P2q/P1rP3P/1RB4K b - - 0 31
  numOfMoves: 3
  solution: "1... Ng3+ 2. Kg1 Bxe3+ 3. dxe3 Qg2#"
- fen: r6k/1q3Bpp/p1p5/1pbp1Q2/3pr3/NR6/P1P3PP/3R3K w - - 0 30
  numOfMoves: 3
  solution: "1. Qxh7+ Kxh7 2. Rh3+ Rh4 3. Rxh4#"
  tags: [sacrifice]
- fen: 2r4k/5R1p/1pr5/p1bQ1P2/3p1B2/P7/1P4BP/1K2n3 w - - 0 36
  numOfMoves: 3
  solution: "1. Qe5+ Rf6 2. Qxf6+ Kg8 3. Qg7#"
- fen: 7k/3B2pp/1p3r2/3p4/1B6/P3r3/P5PP/2R3K1 w - - 1 33
  numOfMoves: 3
  solution: "1. Rc8+ Re8 2. Rxe8+ Rf8 3. Rxf8#"
- fen: r2qkb1r/p2bp1pp/1p2np2/2pNP3/3n1P2/3BB3/PPP2NPP/R2Q1RK1 w kq - 0 12
  numOfMoves: 3
  solution: "1. Qh5+ g6 2. Bxg6+ hxg6 3. Qxg6#"
- fen: r4r1k/1pp3pp/4B3/4n1RQ/1p1qp3/8/P1PB2PP/R6K b - - 1 21
  numOfMoves: 3
  solution: "1... Qxa1+ 2. Qd1 Qxd1+ 3. Be1 Qxe1#"
- fen: 7k/5Q1p/4R3/8/8/6q1/2PK4/r1r5 b - - 1 35
  numOfMoves: 3
  solution: "1... Rd1+ 2. Ke2 Re1+ 3. Kd2 Rad1#"
- fen: k4b1r/1p1rn3/5Rp1/p1P4p/P1B1RPb1/1P6/6PP/7K b - - 0 25
  numOfMoves: 3
  solution: "1... Rd1+ 2. Re1 Rxe1+ 3. Bf1 Rxf1#"
- fen: 2rr1k2/p1p5/1p1bR2p/3Q4/3P1p2/2P2R2/1P4PP/7K w - - 3 34
  numOfMoves: 3
  solution: "1. Rf6+ Kg7 2. Qf7+ Kh8 3. Rxh6#"
- fen: 1k1r3r/2pb1p1p/R3p1p1/N3P3/P4q2/3Q4/5bPP/R6K w - - 2 22
  numOfMoves: 3
  solution: "1. Ra8+ Kxa8 2. Qa6+ Kb8 3. Qb7#"
  tags: [sacrifice]
- fen: 2r4k/4Rp1p/7Q/8/p7/P4b1P/8/6K1 w - - 1 39
  numOfMoves: 3
  solution: "1. Qf6+ Kg8 2. Qxf7+ Kh8 3. Qg7#"
- fen: 2b3k1/p4ppp/8/2pQ4/5Nnq/2P5/P1P2PPP/R3KB1R b KQ - 2 21
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kd1 Ne3+ 3. Kc1 Qxc2#"
- fen: 2r4k/p3Q1pp/5p2/7B/8/8/1Pr2qPP/1K1R3R b - - 2 23
  numOfMoves: 3
  solution: "1... Rxb2+ 2. Ka1 Ra2+ 3. Kb1 Qb2#"
- fen: 4k3/2R5/pp6/P7/1P6/5r2/4r1p1/6K1 b - - 0 44
  numOfMoves: 3
  solution: "1... Rf1+ 2. Kh2 g1=Q+ 3. Kh3 Rh2#"
- fen: 3r1rk1/ppp2ppp/3b1q2/3Pp3/Pn2P1P1/2N2B1n/1PPBN3/R2QK3 b Q - 0 18
  numOfMoves: 3
  solution: "1... Qh4+ 2. Ng3 Qxg3+ 3. Ke2 Qf2#"
- fen: r3k1r1/p6p/2nQ1Bp1/1B1n1p2/8/8/bP3PPP/R4RK1 w q - 2 20
  numOfMoves: 3
  solution: "1. Bxc6+ Kf7 2. Bxd5+ Bxd5 3. Qe7#"
- fen: N2k3r/Qp2b3/8/5ppp/2P5/3n1q2/P4P1P/R3R1K1 w - - 1 22
  numOfMoves: 3
  solution: "1. Qb8+ Kd7 2. Qc7+ Ke8 3. Qxe7#"
- fen: rq4k1/1pp1p2p/6p1/p1QRN3/2B2b2/2B1n3/PP4PP/6K1 w - - 1 20
  numOfMoves: 3
  solution: "1. Rd8+ Kg7 2. Ng4+ Be5 3. Qxe5#"
- fen: 3r3k/6pp/p1P2p2/1pN1r3/5n2/2QBRP1b/PR3P1P/6K1 b - - 0 31
  numOfMoves: 3
  solution: "1... Rg5+ 2. Kh1 Bg2+ 3. Kg1 Nh3#"
- fen: 2Q2b1r/2B1pkp1/8/2R4p/P3p3/1P1q4/5PPP/5RK1 w - - 2 29
  numOfMoves: 3
  solution: "1. Rf5+ Kg6 2. Qe6+ Kh7 3. Rxh5#"
- fen: r5k1/p1p3pp/1pP5/1B2p3/P1P3RQ/3q3b/3b3P/1R5K b - - 0 23
  numOfMoves: 3
  solution: "1... Qf3+ 2. Kg1 Be3+ 3. Qf2 Bxf2#"
- fen: 3q3k/7p/ppB2Rp1/5nQ1/P1b2P2/4PR2/1P1b2PP/6K1 b - - 2 32
  numOfMoves: 3
  solution: "1... Bxe3+ 2. Rxe3 Qd1+ 3. Kf2 Qf1#"
- fen: 4r2k/r3b2B/1p2N2R/p2pP2R/3P1P2/2Pb2P1/1P6/1K1n4 w - - 0 39
  numOfMoves: 3
  solution: "1. Bxd3+ Kg8 2. Rg6+ Kf7 3. Rh7#"
- fen: 2rr1k2/3R1B2/p4b2/3R4/4Pp2/8/P4PPP/7K b - - 5 36
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Rxd1 Rxd1#"
- fen: 4r2k/ppqb1R1p/7Q/P1pn4/2Bp4/1N6/1P4PP/5r1K w - - 0 28
  numOfMoves: 3
  solution: "1. Bxf1 Qxh2+ 2. Kxh2 Kg8 3. Qg7#"
- fen: 4rr1k/2Q2R1p/8/1NP1P1B1/pnBPq1b1/8/PP4PP/5K2 w - - 0 24
  numOfMoves: 3
  solution: "1. Bf6+ Kg8 2. Rxf8+ Kxf8 3. Qf7#"
- fen: r5k1/2p3pp/8/p1Q2P2/P1P3r1/4BNPb/1q2nP1P/R2R3K w - - 0 22
  numOfMoves: 3
  solution: "1. Qd5+ Kf8 2. Bc5+ Ke8 3. Qe6#"
- fen: r1b3rk/pp1N1p1p/8/q1b1pNB1/2B3p1/2P5/PP3PPP/R2QR1K1 w - - 1 16
  numOfMoves: 3
  solution: "1. Bf6+ Rg7 2. Bxg7+ Kg8 3. Nf6#"
- fen: 8/5Bkp/8/5QP1/7P/6K1/4q3/8 w - - 3 40
  numOfMoves: 3
  solution: "1. Qf6+ Kf8 2. Bd5+ Ke8 3. Bc6#"
- fen: 3rr2k/2pb3p/1pn2p2/p7/P6Q/2N2P2/1PPR3P/7K w - - 0 29
  numOfMoves: 3
  solution: "1. Qxf6+ Kg8 2. Rg2+ Bg4 3. Rxg4#"
- fen: 5B1k/5Qpp/1K6/3N1P1R/r1q5/2P5/8/8 b - - 8 43
  numOfMoves: 3
  solution: "1... Ra6+ 2. Kb7 Qc6+ 3. Kb8 Ra8#"
- fen: 1q3R2/rppbp1kp/2n3p1/p2pP1b1/3P3N/P1NQ2B1/1PP3PP/5R1K w - - 1 22
  numOfMoves: 3
  solution: "1. R1f7+ Kh6 2. Rxh7+ Kxh7 3. Qxg6#"
- fen: 4n1k1/p3bppp/4b1n1/8/3P1P1P/6P1/PPPBP1q1/R2QKR2 b Q - 0 17
  numOfMoves: 3
  solution: "1... Qxg3+ 2. Rf2 Qg1+ 3. Rf1 Bxh4#"
- fen: r3r2k/ppp3pp/n6q/4NQN1/1b1P1R2/4B3/PPP1b1PP/R5K1 w - - 7 20
  numOfMoves: 3
  solution: "1. Nef7+ Kg8 2. Nxh6+ gxh6 3. Qxh7#"
- fen: 4rrk1/pp4pp/3p1p2/3qpB1Q/3n4/4R3/PPPB1PPP/R5K1 w - - 1 16
  numOfMoves: 3
  solution: "1. Bxh7+ Kh8 2. Bg6+ Kg8 3. Qh7#"
- fen: 2kr4/Bpp5/5p2/1BPb4/1P6/4ppP1/7K/4RR2 b - - 1 28
  numOfMoves: 3
  solution: "1... Rh8+ 2. Kg1 f2+ 3. Rxf2 Rh1#"
- fen: 7k/rp4pp/p2b4/P1n2BQ1/4p1P1/1q2P3/5R1P/2K2R2 b - - 1 31
  numOfMoves: 3
  solution: "1... Nd3+ 2. Kd2 Bb4+ 3. Ke2 Qc2#"
- fen: r2qkb1r/p3pppp/8/1pN5/8/8/PPbB1PPP/Q3KB1R w kq - 2 13
  numOfMoves: 3
  solution: "1. Bxb5+ Qd7 2. Bxd7+ Kd8 3. Ba5#"
- fen: 2r2k2/4R3/3P3p/2P1Q2p/5rq1/8/P1P1bPPP/6K1 w - - 2 23
  numOfMoves: 3
  solution: "1. Qh8+ Qg8 2. Qxh6+ Qg7 3. Qxg7#"
- fen: 8/8/2N1k3/8/6PQ/7P/4K3/2q2r2 b - - 3 61
  numOfMoves: 3
  solution: "1... Qd1+ 2. Ke3 Rf3+ 3. Ke4 Qd3#"
- fen: 1r2k3/p2q1r2/2p1N3/p2p1R1Q/P2P4/1P2R3/2P2PPP/7K w - - 1 28
  numOfMoves: 3
  solution: "1. Qh8+ Ke7 2. Nc5+ Kd6 3. Qe5#"
- fen: q5k1/4BNpp/r7/1QR4B/3p1P2/1P1P2Pb/2R4P/6K1 b - - 1 33
  numOfMoves: 3
  solution: "1... Ra1+ 2. Bd1 Rxd1+ 3. Kf2 Qg2#"
- fen: 1r3rk1/2p3bR/2q3p1/p1P1P1N1/3Q4/PP2B2p/4P3/R3K3 w Q - 1 25
  numOfMoves: 3
  solution: "1. Qc4+ Qe6 2. Qxe6+ Rf7 3. Qxf7#"
- fen: 7k/6p1/7p/2Q5/5R1P/8/7K/3q4 w - - 0 48
  numOfMoves: 3
  solution: "1. Rf8+ Kh7 2. Qf5+ g6 3. Qf7#"
- fen: 2rqr1k1/6pp/4p1P1/1b2Pp1Q/Np1p1Bn1/1P6/P1nR2PP/7K w - - 1 28
  numOfMoves: 3
  solution: "1. Qxh7+ Kf8 2. Qh8+ Ke7 3. Qxg7#"
- fen: 4Q3/4B1k1/r1p1b3/1p2ppPp/3n4/5q2/8/6K1 w - - 1 40
  numOfMoves: 3
  solution: "1. Bf6+ Kh7 2. Qe7+ Kg8 3. Qg7#"
- fen: k7/r1B1p2r/2p1N2p/1p1p2p1/1PqPp1B1/2P1R3/5RPP/7K w - - 0 34
  numOfMoves: 3
  solution: "1. Rf8+ Kb7 2. Rb8+ Ka6 3. Rb6#"
- fen: 4r2k/p1p2ppp/1p6/1P2P3/P1N2b1q/2PB1P2/1B4P1/3R1RK1 b - - 0 24
  numOfMoves: 3
  solution: "1... Bh2+ 2. Kh1 Bg3+ 3. Kg1 Qh2#"
- fen: 5R2/3r3k/3r2p1/4R2p/8/1pB4P/1P4P1/K7 w - - 3 46
  numOfMoves: 3
  solution: "1. Rh8+ Kxh8 2. Re8+ Kh7 3. Rh8#"
  tags: [sacrifice]
- fen: r3k3/1N5Q/1p2q3/1N3r2/2pp1P2/P5P1/1PPB3P/6K1 w - - 0 31
  numOfMoves: 3
  solution: "1. Nc7+ Kf8 2. Nxe6+ Ke8 3. Nd6#"
- fen: 2k4r/2p3p1/p2b4/1p2R2p/1n4q1/2Q1P3/P1P3PP/3R2K1 b - - 0 26
  numOfMoves: 3
  solution: "1... Qxd1+ 2. Kf2 Rf8+ 3. Kg3 Qg4#"
- fen: 3r2k1/2r2pp1/1Qnb4/p5n1/P2Pb2q/4P2P/1P1B1PP1/R4RK1 b - - 0 25
  numOfMoves: 3
  solution: "1... Nxh3+ 2. Kh1 Nxf2+ 3. Kg1 Bh2#"
- fen: 6k1/8/7Q/4r1p1/3b4/2n4B/P1R5/2K5 b - - 0 43
  numOfMoves: 3
  solution: "1... Re1+ 2. Kb2 Rb1+ 3. Ka3 Bc5#"
- fen: r2qk2r/2p1pp1N/8/pp1pP1BQ/3n2B1/P7/1PP3PP/1K5R w kq - 0 20
  numOfMoves: 3
  solution: "1. Nf6+ exf6 2. Qxh8+ Ke7 3. Bxf6#"
  tags: [sacrifice]
- fen: r3k2r/ppp4p/8/4NQB1/8/P5P1/q1PK1P1P/5b2 w kq - 7 25
  numOfMoves: 3
  solution: "1. Qd7+ Kf8 2. Bh6+ Kg8 3. Qg4#"
- fen: r5k1/1p4pp/4p3/p1p3PR/P1p2r2/4q3/QP2Bn2/R3K3 b Q - 0 24
  numOfMoves: 3
  solution: "1... Ne4 2. b3 Rf1+ 3. Kxf1 Qf2#"
  tags: [quiet-key]
- fen: 8/5p1k/5Bpp/p2r4/Pp6/4P1RP/P5KP/2q5 b - - 1 31
  numOfMoves: 3
  solution: "1... Qc2+ 2. Kf3 Rf5+ 3. Kg4 Qe4#"
- fen: 7k/6pp/2p1p3/R1P1PpB1/3p3P/1r3q2/R7/6K1 b - - 1 33
  numOfMoves: 3
  solution: "1... Rb1+ 2. Bc1 Rxc1+ 3. Kh2 Rh1#"
- fen: 8/3N4/4k3/8/5r1p/2PR3P/4rPK1/8 b - - 2 37
  numOfMoves: 3
  solution: "1... Rexf2+ 2. Kg1 Rf1+ 3. Kg2 R4f2#"
- fen: 4k3/5pQ1/p1r1r3/2P1P3/1P3N2/5q1p/7P/6K1 b - - 1 36
  numOfMoves: 3
  solution: "1... Rg6+ 2. Qxg6 Rxg6+ 3. Nxg6 Qg2#"
  tags: [sacrifice]
- fen: 5rk1/pp4pp/8/1B1b1pQ1/3q4/1P3P2/2P2nPP/4R1K1 b - - 2 22
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: 3r3k/6pp/4p1n1/N1R1Pr2/4qPQ1/5NP1/P6P/7K b - - 0 31
  numOfMoves: 3
  solution: "1... Rd1+ 2. Kg2 Qe2+ 3. Kh3 Qf1#"
- fen: 1r2r2k/p4Rpp/8/1PpQ3B/1q1B4/3P2Pb/P3N2P/6K1 w - c6 0 24
  numOfMoves: 3
  solution: "1. Bxg7+ Kg8 2. Re7+ Be6 3. Qxe6#"
- fen: 6k1/6pp/1P6/B7/4rr2/8/PP2nbPP/3R1R1K b - - 1 25
  numOfMoves: 3
  solution: "1... Ng3+ 2. hxg3 Rh4+ 3. gxh4 Rxh4#"
  tags: [sacrifice]
- fen: r3kb2/p3pq2/1p6/2RQ4/7p/8/PP1B1PPP/R5K1 w q - 0 26
  numOfMoves: 3
  solution: "1. Qxa8+ Kd7 2. Qc8+ Kd6 3. Qc6#"
- fen: 5k2/p1p3pB/1p2p1Q1/8/2P5/4q2b/PP2Pr1P/3K3R b - - 2 25
  numOfMoves: 3
  solution: "1... Qxe2+ 2. Kc1 Qxb2+ 3. Kd1 Qd2#"
- fen: r1q1k2r/pp3ppp/2pb4/4N3/2Q1p3/8/PP3PPP/R1B1R1K1 w kq - 1 15
  numOfMoves: 3
  solution: "1. Qxf7+ Kd8 2. Bg5+ Be7 3. Qxe7#"
- fen: 8/8/7k/5Q1b/p4P1K/8/8/6q1 b - - 6 60
  numOfMoves: 3
  solution: "1... Qh2+ 2. Qh3 Qxf4+ 3. Qg4 Qxg4#"
- fen: 5rk1/p4ppp/1pp5/4Q3/1P5b/4Pq2/P1PB1P1P/R2R2K1 b - - 0 17
  numOfMoves: 3
  solution: "1... Bxf2+ 2. Kf1 Bxe3+ 3. Ke1 Qf2#"
- fen: k7/b7/3B2Q1/3pp2p/2p5/2P1nP1q/1r5P/R4N1K b - - 5 53
  numOfMoves: 3
  solution: "1... Qxf3+ 2. Kg1 Rg2+ 3. Qxg2 Qxg2#"
- fen: 6rk/p4p1p/7Q/8/1P2q3/P5b1/1P6/R4K2 b - - 0 29
  numOfMoves: 3
  solution: "1... Qf3+ 2. Kg1 Bf4+ 3. Qg6 Rxg6#"
- fen: 7k/6pp/3r1r2/pP1bNn1q/PPBp2R1/Q4P2/3P1bPP/2R4K b - - 0 33
  numOfMoves: 3
  solution: "1... Qxh2+ 2. Kxh2 Rh6+ 3. Rh4 Rxh4#"
  tags: [sacrifice]
- fen: 5r1k/2p3pp/1p2Qq2/p4P2/PnBNPb2/8/1PP1N1P1/3R3K b - - 4 28
  numOfMoves: 3
  solution: "1... Qh4+ 2. Kg1 Be3+ 3. Kf1 Qf2#"
- fen: 5k2/r1p2ppp/8/pQ4P1/P1P1P3/5n2/1P1B1q1P/R2R3K w - - 3 27
  numOfMoves: 3
  solution: "1. Bb4+ axb4 2. Rd8+ Ke7 3. Qd7#"
  tags: [sacrifice]
- fen: r4r1k/ppp1R2p/8/1B3pN1/P1pq1b1B/3n4/3nQPPP/6K1 w - - 1 19
  numOfMoves: 3
  solution: "1. Rxh7+ Kg8 2. Qe6+ Rf7 3. Qxf7#"
- fen: 8/3k4/5R2/2Q5/5K1P/3p4/4q3/8 w - - 0 48
  numOfMoves: 3
  solution: "1. Rf7+ Kd8 2. Qc7+ Ke8 3. Qd7#"
- fen: 2kr4/ppp2ppp/8/B7/P1pP1b1q/4r2P/1P4P1/2RQ1R1K b - - 1 19
  numOfMoves: 3
  solution: "1... Rxh3+ 2. gxh3 Qxh3+ 3. Kg1 Qh2#"
  tags: [sacrifice]
- fen: r5k1/ppp2ppp/8/1P2qQ2/3r4/8/P5Pb/4RR1K w - - 1 27
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Qf8+ Rxf8 3. Rxf8#"
- fen: 8/Q7/1B1Pq3/8/1k6/3K4/8/8 w - - 8 56
  numOfMoves: 3
  solution: "1. Bc5+ Kb5 2. Qb6+ Ka4 3. Qb4#"
- fen: 6k1/p4p2/5Qpp/3R4/7P/PP6/4rP1K/2q5 w - - 0 33
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Kh7 3. Qxf7#"
- fen: 6k1/5p1p/P1Q2BP1/5q1P/4r3/8/4r3/1K1R4 b - - 1 44
  numOfMoves: 3
  solution: "1... Rb4+ 2. Ka1 Qa5+ 3. Qa4 Qxa4#"
- fen: 8/5k2/5q2/8/Q7/2r4p/8/6K1 b - - 1 62
  numOfMoves: 3
  solution: "1... Rg3+ 2. Kh1 Qf3+ 3. Kh2 Qg2#"
- fen: 2r1r1k1/1p3p1p/p3B1p1/Q5P1/8/1P6/P4q1b/R2K3R b - - 0 26
  numOfMoves: 3
  solution: "1... Qc2+ 2. Ke1 Bg3+ 3. Kf1 Qf2#"
- fen: 4r1k1/p1p2pp1/3q4/3N2R1/3n2PP/1P1P4/1PP1r3/1RBK4 b - - 0 24
  numOfMoves: 3
  solution: "1... Re1+ 2. Kd2 R8e2+ 3. Kc3 Qc5#"
- fen: 2r3k1/3n1rpp/2b5/p3b1q1/P2Np1P1/BP5B/2P5/R2Q1RK1 b - - 0 22
  numOfMoves: 3
  solution: "1... Qe3+ 2. Kg2 Qg3+ 3. Kh1 Qh2#"
- fen: 4Q3/8/P2k4/4Np2/3b1Pp1/6K1/8/3r4 w - - 8 48
  numOfMoves: 3
  solution: "1. Qc6+ Ke7 2. Qd7+ Kf6 3. Qf7#"
- fen: r3k2r/2R1P3/1p2N1p1/p4p1p/P7/1P1n4/5P1P/6K1 w kq - 0 29
  numOfMoves: 3
  solution: "1. Ng7+ Kf7 2. e8=Q+ Kf6 3. Qe7#"
- fen: 1kr5/2p4p/2R3nb/P2p2p1/P3p1P1/B3R3/5rBP/7K w - - 6 30
  numOfMoves: 3
  solution: "1. Rb3+ Ka7 2. Bc5+ Ka8 3. Ra6#"
- fen: 6k1/1p2B3/6p1/1N1Pn2p/P3p2P/1P6/6PK/4q3 b - - 0 39
  numOfMoves: 3
  solution: "1... Ng4+ 2. Kh3 Qh1+ 3. Kg3 Qh2#"
- fen: 7r/2k5/2p1QR2/r6p/B5np/1P6/P1P3PP/7K w - - 0 31
  numOfMoves: 3
  solution: "1. Rf7+ Kb8 2. Qd6+ Ka8 3. Bxc6#"
- fen: 6k1/Q4ppp/1p6/8/1P2qP2/8/2r3PP/6K1 w - - 0 30
  numOfMoves: 3
  solution: "1. Qb8+ Rc8 2. Qxc8+ Qe8 3. Qxe8#"
- fen: 3r3k/4N1pp/8/2b3B1/Q7/1R3bK1/7P/5q2 b - - 6 49
  numOfMoves: 3
  solution: "1... Qg2+ 2. Kf4 Qg4+ 3. Ke5 Bd6#"
- fen: r2q1r1k/pp1b2pp/5p2/2pp1N1B/6P1/b1PQ4/P1P2P1P/1K1R3R b - - 1 18
  numOfMoves: 3
  solution: "1... Qb6+ 2. Qb5 Qxb5+ 3. Ka1 Qb2#"
- fen: 8/7p/3n2r1/3R4/4Q2P/2k5/7K/8 w - - 7 55
  numOfMoves: 3
  solution: "1. Rd3+ Kc2 2. Qe2+ Kc1 3. Rd1#"
- fen: 2r2r1k/2N3pp/2n5/p4b2/1pB2Pnq/1P6/P1PB2P1/R2QR1K1 b - - 2 19
  numOfMoves: 3
  solution: "1... Qh2+ 2. Kf1 Qh1+ 3. Ke2 Qxg2#"
- fen: r1q1r1k1/ppp2Npp/2b5/2b2pB1/3p4/PQ6/1P3PPP/3R1RK1 w - - 3 21
  numOfMoves: 3
  solution: "1. Nh6+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: 5rk1/3RQppp/p7/8/1R6/2p5/1q3PPP/6K1 b - - 0 27
  numOfMoves: 3
  solution: "1... Qc1+ 2. Rd1 Qxd1+ 3. Qe1 Qxe1#"
- fen: 3r1k2/8/2p1Ppp1/p1P1R3/qp6/4Q3/7P/7K w - - 0 36
  numOfMoves: 3
  solution: "1. Qh6+ Ke8 2. Qxg6+ Ke7 3. Qf7#"
- fen: 6k1/rp2Q2p/5p2/p1p5/3r3q/1P1B4/P1P3PP/1R1R3K w - - 5 28
  numOfMoves: 3
  solution: "1. Bc4+ Rd5 2. Bxd5+ Kh8 3. Qf8#"
- fen: r3brk1/p4ppp/1pPNP3/q2P1N1Q/P1B5/1P6/2n3PP/4b1KR b - - 0 22
  numOfMoves: 3
  solution: "1... Qc5+ 2. Ne3 Qxe3+ 3. Kf1 Qf2#"
- fen: r4r1k/6pp/3p4/2pP1P2/3bBpn1/pP6/6Pq/1RQR1K2 b - - 0 25
  numOfMoves: 3
  solution: "1... Qg1+ 2. Ke2 Qf2+ 3. Kd3 Ne5#"
- fen: 1Q6/6p1/8/5k2/3b1P2/6PK/7P/6q1 b - - 8 38
  numOfMoves: 3
  solution: "1... Qf1+ 2. Kh4 Bf6+ 3. Kh5 Qh3#"
- fen: 1r1k4/p1pb3p/8/3Q1p1N/7q/1P6/P1P2Prb/R3K2R b KQ - 1 19
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kd1 Qxc2+ 3. Ke1 Qe2#"
- fen: r5k1/ppp2rpp/3b4/1N6/3P1n1q/1QB5/PPR1bPPP/R5K1 b - - 3 19
  numOfMoves: 3
  solution: "1... Nh3+ 2. gxh3 Qxf2+ 3. Kh1 Qxh2#"
  tags: [sacrifice]
- fen: 7k/8/4Q1P1/5P2/8/6K1/3q4/8 w - - 0 53
  numOfMoves: 3
  solution: "1. Qf6+ Kg8 2. Qf7+ Kh8 3. Qh7#"
- fen: 4r2k/ppp2pqp/8/7Q/P1P1bb2/8/1P3PPP/R2R1K2 b - - 1 27
  numOfMoves: 3
  solution: "1... Qxg2+ 2. Ke1 Bd5+ 3. Qe5+ Rxe5#"
- fen: 3r3k/1p1n1R1p/p6B/b3r3/2B5/2N5/PPP3PP/6K1 w - - 0 21
  numOfMoves: 3
  solution: "1. Bg7+ Kg8 2. Rxd7+ Re6 3. Bxe6#"
- fen: 4kb1r/Pr2pppp/8/8/3p1B2/7N/PP3PPP/2R1R1K1 w - - 0 21
  numOfMoves: 3
  solution: "1. a8=Q+ Rb8 2. Qxb8+ Kd7 3. Qc8#"
  tags: [promotion]
- fen: 1k1r4/3nn2r/Qpb1p2p/pN1pbp2/P2p2p1/RP4B1/2PN1PPP/R6K w - - 0 24
  numOfMoves: 3
  solution: "1. Bxe5+ Nxe5 2. Qa7+ Kc8 3. Qc7#"
- fen: 1rq5/ppp2pkp/3b4/3Q4/2B1P1b1/8/PPP2PPP/R4R1K w - - 0 17
  numOfMoves: 3
  solution: "1. Qxf7+ Kh6 2. Qf6+ Kh5 3. Bf7#"
- fen: 2kr1bqr/2p1p1p1/2Q5/pp2PRBp/3P1NnP/1bP5/1P4P1/2K2B1R w - - 0 22
  numOfMoves: 3
  solution: "1. Qa8+ Kd7 2. Bxb5+ c6 3. Qxc6#"
- fen: 3r2k1/pp5p/7p/PB1b1p2/1PN4q/Q7/6PP/R3b2K b - - 1 22
  numOfMoves: 3
  solution: "1... Bxg2+ 2. Kxg2 Qf2+ 3. Kh1 Qf1#"
  tags: [sacrifice]
- fen: r5k1/pqp3pp/1p6/3p2BQ/P2np3/3n3P/1r4BP/5RRK w - - 0 22
  numOfMoves: 3
  solution: "1. Qf7+ Kh8 2. Qf8+ Rxf8 3. Rxf8#"
- fen: r3k3/1pp3B1/7Q/p2bnq2/3n4/2P5/PP3PPP/R4RK1 b - - 0 24
  numOfMoves: 3
  solution: "1... Ne2+ 2. Kh1 Bxg2+ 3. Kxg2 Qf3#"
- fen: 4Rr1k/8/5r2/pQp3qp/P5p1/8/6PP/7K b - - 3 36
  numOfMoves: 3
  solution: "1... Qc1+ 2. Re1 Qxe1+ 3. Qf1 Qxf1#"
- fen: 3r2k1/4R1pr/1P3pN1/1P3P1p/2P1R1nB/p7/P5PP/7K w - - 4 31
  numOfMoves: 3
  solution: "1. Re8+ Rxe8 2. Rxe8+ Kf7 3. Rf8#"
- fen: 5k2/7p/8/p2Q1N2/4p1P1/7P/1r6/4b1K1 w - - 1 41
  numOfMoves: 3
  solution: "1. Qd8+ Kf7 2. Qe7+ Kg6 3. Qg7#"
- fen: 8/4Q2p/6pk/5pR1/7P/pr3q2/8/6K1 b - - 5 41
  numOfMoves: 3
  solution: "1... Rb1+ 2. Qe1 Rxe1+ 3. Kh2 Rh1#"
- fen: 3Q1b1r/2B1pppp/1pk5/8/2P2P2/q2B4/3K2PP/3R4 w - - 0 25
  numOfMoves: 3
  solution: "1. Be4+ Kc5 2. Qd5+ Kb4 3. Qb5#"
- fen: r4rk1/p3bppp/2p5/N2p4/q5b1/3P2P1/3QPPBP/4K2R b K - 2 18
  numOfMoves: 3
  solution: "1... Qa1+ 2. Qd1 Bb4+ 3. Kf1 Qxd1#"
- fen: r6k/1p4rp/5p2/p7/PbPR1P2/3p3b/2q2P1P/1RQ4K b - - 1 29
  numOfMoves: 3
  solution: "1... Bg2+ 2. Kg1 Bf3+ 3. Kf1 Qe2#"
- fen: 3qrk2/2p1b1pQ/2R2p2/1p6/1P3B2/r3N3/5PPP/4R1K1 w - - 0 25
  numOfMoves: 3
  solution: "1. Nf5 Rg3 2. Bxg3 Bxb4 3. Qxg7#"
  tags: [quiet-key]
- fen: 7Q/6p1/4R3/2k5/1p6/3Kb3/5q2/8 w - - 1 68
  numOfMoves: 3
  solution: "1. Qc8+ Kb5 2. Qc6+ Ka5 3. Qa6#"
- fen: r5k1/6pp/2N2r2/1pP3nq/1N2p3/8/1Q2bPPP/1R2R1K1 b - - 2 25
  numOfMoves: 3
  solution: "1... Nf3+ 2. gxf3 Rg6+ 3. Kh1 Qxf3#"
  tags: [sacrifice]
- fen: r5k1/ppp5/6b1/5R2/P1P3Q1/3pb3/RP1n2PP/7K w - - 1 27
  numOfMoves: 3
  solution: "1. Qxg6+ Kh8 2. Rh5+ Bh6 3. Rxh6#"
- fen: 5r1k/6pp/4Q3/pp2PpBB/7P/b2p2P1/1q6/3K1R2 b - - 3 30
  numOfMoves: 3
  solution: "1... Qc2+ 2. Ke1 Bb4+ 3. Bd2 Qxd2#"
- fen: 5r1k/2p4p/2b3p1/pp6/7q/P1N5/1P3PPP/3RR2K b - - 2 24
  numOfMoves: 3
  solution: "1... Bxg2+ 2. Kxg2 Rxf2+ 3. Kg1 Qxh2#"
  tags: [sacrifice]
- fen: 2k5/1p6/8/p4R1p/P1P3q1/1B4p1/RP2r1P1/1Q5K b - - 0 32
  numOfMoves: 3
  solution: "1... Qh4+ 2. Kg1 Qh2+ 3. Kf1 Qxg2#"
- fen: 7k/5Bpp/3r4/p1p1r3/P1P1n1b1/1P2p3/R4bPP/1Q5K b - - 0 29
  numOfMoves: 3
  solution: "1... Ng3+ 2. hxg3 Rh6+ 3. Bh5 Rexh5#"
  tags: [sacrifice]
- fen: 7k/4r1pp/p3r3/2NQ4/1pP2p1q/P4BnP/RP3bPK/2B5 b - - 0 32
  numOfMoves: 3
  solution: "1... Bg1+ 2. Kxg1 Re1+ 3. Kf2 Rf1#"
  tags: [sacrifice]
- fen: r3r1k1/1p1b2pp/8/p2P1p2/1PB3nq/PR6/2P1NPP1/3QR1K1 b - - 3 20
  numOfMoves: 3
  solution: "1... Qh2+ 2. Kf1 Qh1+ 3. Ng1 Nh2#"
- fen: 1k6/p5pp/Qp1rP3/2pP4/2P4P/4q3/PP2B1P1/3K1R2 w - - 3 26
  numOfMoves: 3
  solution: "1. Rf8+ Rd8 2. Rxd8+ Kc7 3. Qc8#"
- fen: 2kr4/Q1p2Np1/2p3nr/3q1p1p/1P1P1P2/2P1B1P1/P3P2P/R4RK1 w - - 2 23
  numOfMoves: 3
  solution: "1. Qa8+ Kd7 2. Qxd8+ Ke6 3. Ng5#"
- fen: r5k1/pp3ppp/4r3/2RQ4/6b1/3B4/Pq4PP/R6K b - - 0 23
  numOfMoves: 3
  solution: "1... Qxa1+ 2. Rc1 Qxc1+ 3. Bf1 Qxf1#"
- fen: 7k/6pp/3b4/p1p5/2QpB2q/1P6/5rP1/4R1K1 b - - 0 28
  numOfMoves: 3
  solution: "1... Bh2+ 2. Kh1 Bg3+ 3. Kg1 Qh2#"
- fen: 4rQ1k/1p4pp/p5p1/8/q4bn1/P1P5/1P1rPPPP/2K2B1R b - - 1 21
  numOfMoves: 3
  solution: "1... Rxf8 2. Kb1 Qc2+ 3. Ka1 Qxb2#"
- fen: 8/8/1Q6/8/2kr4/2q5/8/5K2 b - - 5 67
  numOfMoves: 3
  solution: "1... Qf3+ 2. Kg1 Rd1+ 3. Kh2 Rh1#"
- fen: 6k1/3B2pp/1p6/p4p2/1b1q1B2/1P6/P1Q2PPP/6K1 w - - 1 23
  numOfMoves: 3
  solution: "1. Qc8+ Kf7 2. Qe8+ Kf6 3. Qe6#"
- fen: 3r3k/5Qbp/p7/3p4/5P2/2p1R3/5qPP/3R3K w - - 0 32
  numOfMoves: 3
  solution: "1. Re8+ Rxe8 2. Qxe8+ Bf8 3. Qxf8#"
- fen: 1r5k/1qp5/8/p1bPN1B1/2P5/1P6/P4rPP/R1Q2b1K b - - 5 29
  numOfMoves: 3
  solution: "1... Bxg2+ 2. Kg1 Rd2+ 3. Be3 Bxe3#"
- fen: 5Q2/6pk/P7/1pR5/4qB2/8/3n2PP/6K1 w - - 5 37
  numOfMoves: 3
  solution: "1. Rh5+ Kg6 2. Rg5+ Kh6 3. Qxg7#"
- fen: 2Q5/6k1/8/5p1P/1q1n3B/4R2P/p7/6K1 w - - 0 36
  numOfMoves: 3
  solution: "1. Rg3+ Kh7 2. Qg8+ Kh6 3. Qg6#"
- fen: 6k1/7q/7Q/1p3r2/p6K/P7/6P1/8 b - - 4 54
  numOfMoves: 3
  solution: "1... Qxh6+ 2. Kg4 Rf4+ 3. Kg3 Qh4#"
- fen: r2q1k2/pppB3Q/6n1/8/1n6/3p4/PPb1N1PP/R5K1 w - - 0 21
  numOfMoves: 3
  solution: "1. Rf1+ Nf4 2. Rxf4+ Qf6 3. Rxf6#"
- fen: r1b2rk1/ppp2ppp/6nn/4p3/5P1b/2Pq2P1/PPNBN3/R2QKB1R b KQ - 0 13
  numOfMoves: 3
  solution: "1... Bxg3+ 2. Nxg3 Qxg3+ 3. Ke2 Bg4#"
- fen: 1r4k1/pp3ppp/4p3/3n4/1bQ5/1P6/P3PPPP/qN1K1B1R b - - 3 20
  numOfMoves: 3
  solution: "1... Qxb1+ 2. Qc1 Ne3+ 3. fxe3 Rd8#"
- fen: 2R5/kp2pp1p/6pb/PB2B3/1R3P1q/8/6PP/7K w - - 1 32
  numOfMoves: 3
  solution: "1. Bb8+ Ka8 2. Bc7+ Ka7 3. Bb6#"
- fen: 6k1/5r2/r1BR1Qp1/1pP1P2p/p4B1P/P7/2b2KP1/7q w - - 0 32
  numOfMoves: 3
  solution: "1. Rd8+ Rf8 2. Rxf8+ Kh7 3. Qe7#"
- fen: r2qr1k1/pp2pb2/2p4B/3p3p/3P4/1P1Q4/P2N1PPP/R3R1K1 w - - 1 18
  numOfMoves: 3
  solution: "1. Qg3+ Bg6 2. Qxg6+ Kh8 3. Qg7#"
- fen: 6k1/1p4p1/8/p2N1b2/Pbp2pnn/3p4/1P3PPr/2R2RK1 b - - 5 29
  numOfMoves: 3
  solution: "1... Rxg2+ 2. Kh1 Rh2+ 3. Kg1 Nf3#"
- fen: 2k5/8/2pB3p/1p3R1P/6R1/7K/4r3/4q3 b - - 2 42
  numOfMoves: 3
  solution: "1... Qh1+ 2. Kg3 Qh2+ 3. Kf3 Qf2#"
- fen: r4kr1/ppp3pp/2n5/3bp1B1/1P4B1/P7/2P3PP/b2QR2K w - - 0 19
  numOfMoves: 3
  solution: "1. Rf1+ Ke8 2. Qxd5 Nxb4 3. Qe6#"
- fen: 7k/2p2R1B/1pb1p3/2Pp2qP/p1nP4/2N2R2/1r6/K7 b - - 0 34
  numOfMoves: 3
  solution: "1... Qc1+ 2. Bb1 Rxb1+ 3. Nxb1 Qb2#"
- fen: k7/1p2r3/p3Pbp1/P2Q1p1p/5Pn1/8/1PR3PP/7K w - - 1 33
  numOfMoves: 3
  solution: "1. Rc8+ Ka7 2. Qc5+ b6 3. Qxb6#"
- fen: 2r3k1/Q1p3Pp/1p6/p2n1p2/b2q4/5R2/1P2P1P1/1K3B2 b - - 1 27
  numOfMoves: 3
  solution: "1... Qd1+ 2. Ka2 Nb4+ 3. Ka3 Qa1#"
- fen: 4r2k/pp1rbppp/2q5/1b2B2Q/3pN3/P4R2/1PP2PPP/4R2K w - - 1 21
  numOfMoves: 3
  solution: "1. Bxg7+ Kxg7 2. Rxf7+ Kg8 3. Qxh7#"
  tags: [sacrifice]
- fen: 6Bk/6R1/3P1B1p/8/1p3PP1/5K2/P6P/4qb2 b - - 3 40
  numOfMoves: 3
  solution: "1... Qe2+ 2. Kg3 Qe3+ 3. Kh4 Qh3#"
- fen: k7/P1r1p2p/Q1P1b1pb/1B3n2/3p1P2/4q1PP/P7/R2R1K2 b - - 0 32
  numOfMoves: 3
  solution: "1... Nxg3+ 2. Kg2 Bd5+ 3. Kh2 Qf2#"
- fen: 4R3/4R3/k7/2p4p/P1P2pnP/1N1P1N2/1q4P1/7K w - - 0 29
  numOfMoves: 3
  solution: "1. Ra8+ Kb6 2. a5+ Kc6 3. Ra6#"
- fen: 7Q/8/8/p2k4/4q3/4b3/8/5K2 b - - 4 60
  numOfMoves: 3
  solution: "1... Qf3+ 2. Ke1 Qf2+ 3. Kd1 Qd2#"
- fen: 5rk1/p4ppp/1p2pn2/1B1p4/P4b1B/1P1Q1P2/3q2PP/2r1R1KR b - - 4 26
  numOfMoves: 3
  solution: "1... Rxe1+ 2. Bxe1 Qxe1+ 3. Qf1 Be3#"
- fen: 4r1k1/1Q3ppp/3Rn3/r3q2B/8/7P/Pp2P2P/1Kb4R w - - 0 25
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Qxe8+ Nf8 3. Qxf8#"
- fen: r2k4/1pp2Q2/7b/2nNr1pp/p1BN4/8/PP4PP/2K2R2 w - - 0 22
  numOfMoves: 3
  solution: "1. Qxc7+ Ke8 2. Bb5+ Nd7 3. Qxd7#"
- fen: 5R2/1ppk4/8/p3Q1p1/7p/P3r2P/1P1b2P1/7K w - - 1 35
  numOfMoves: 3
  solution: "1. Qd5+ Ke7 2. Rf7+ Ke8 3. Qd7#"
- fen: 3R4/5kpp/8/2p2PQ1/p7/2r1p3/P1q4P/4K1R1 b - - 6 33
  numOfMoves: 3
  solution: "1... Qf2+ 2. Kd1 e2+ 3. Kd2 e1=Q#"
- fen: r4rk1/pNp1bppp/6q1/3p4/3Pp1n1/N3P3/PPP2P1P/R1BQ1RK1 b - - 0 12
  numOfMoves: 3
  solution: "1... Nxe3+ 2. Qg4 Qxg4+ 3. Kh1 Qg2#"
- fen: r1qr1k2/pppb2pQ/4p3/2bpPpN1/3n4/3B4/PP1N1PPP/R1B2R1K w - - 1 16
  numOfMoves: 3
  solution: "1. Qh8+ Ke7 2. Qxg7+ Ke8 3. Qf7#"
- fen: 6k1/7p/6pB/qp6/1np1rPNb/2R5/PP4P1/R1K5 b - - 1 28
  numOfMoves: 3
  solution: "1... Re1+ 2. Kd2 Qd8+ 3. Rd3 Qxd3#"
- fen: 8/5p1k/2Q5/5R2/3rr1p1/6Pn/7P/7K w - - 3 46
  numOfMoves: 3
  solution: "1. Rxf7+ Kh8 2. Qf6+ Kg8 3. Qg7#"
- fen: 2k2B2/Q1pr4/1r4p1/3qPp1p/1P3n1P/P4NR1/6P1/R1K2b2 b - - 1 28
  numOfMoves: 3
  solution: "1... Qc4+ 2. Kb1 Rd1+ 3. Kb2 Nd3#"
- fen: 8/8/6Q1/p3k3/8/6r1/2K3P1/4q3 b - - 1 53
  numOfMoves: 3
  solution: "1... Rc3+ 2. Kb2 Qc1+ 3. Ka2 Ra3#"
- fen: 1k1r3r/p3N1pp/B1n5/5p2/R7/6b1/1PPP2Pq/2BQRK2 b - - 1 25
  numOfMoves: 3
  solution: "1... Qh1+ 2. Ke2 Qxg2+ 3. Ke3 Qf2#"
- fen: 2kb1Q2/7R/8/p2KP3/6r1/8/8/8 w - - 0 62
  numOfMoves: 3
  solution: "1. Qc5+ Kb8 2. Qa7+ Kc8 3. Qb7#"
- fen: 3r4/1p3Q1p/4R3/p1k5/3r2p1/8/PPq5/K7 w - - 6 41
  numOfMoves: 3
  solution: "1. Qc7+ Kb5 2. Rb6+ Ka4 3. Qxc2#"
- fen: 1k1r4/pp2Rp2/2b4r/5q1p/P1B3n1/1P6/2P3PP/R1Q4K b - - 0 24
  numOfMoves: 3
  solution: "1... Bxg2+ 2. Kxg2 Qf2+ 3. Kh1 Qxh2#"
  tags: [sacrifice]
- fen: 4r1k1/5ppp/3q1bb1/p1B5/P4P2/RP6/6PP/2R3K1 b - - 0 26
  numOfMoves: 3
  solution: "1... Qxc5+ 2. Rxc5 Bd4+ 3. Kf1 Bd3#"
  tags: [sacrifice]
- fen: 7k/6pp/2p1r3/ppPp4/P2Q4/BP1B2q1/3N1R2/3R3K b - - 0 31
  numOfMoves: 3
  solution: "1... Rh6+ 2. Qh4 Rxh4+ 3. Rh2 Qxh2#"
- fen: 3r1rk1/p1p3pp/4p3/P2q1b2/1p5P/4P1P1/1P2NKB1/Q5R1 b - - 2 21
  numOfMoves: 3
  solution: "1... Bg4+ 2. Bf3 Qxf3+ 3. Ke1 Qxe2#"
- fen: 3r1k2/5ppQ/1pB5/pR1p4/3q1B2/P2P1RP1/4r2P/7K w - - 0 31
  numOfMoves: 3
  solution: "1. Bd6+ Rxd6 2. Qh8+ Ke7 3. Qe8#"
  tags: [sacrifice]
- fen: 3R1rk1/1r4pp/p1N5/8/BPp5/4Q3/P2B1nPq/R4K2 w - - 6 29
  numOfMoves: 3
  solution: "1. Qe6+ Rf7 2. Rxf8+ Kxf8 3. Qc8#"
- fen: r5k1/pp2pp1p/4b1pq/2p5/P1PnRb2/3B1P2/1P5P/R2Q2K1 b - - 2 18
  numOfMoves: 3
  solution: "1... Qxh2+ 2. Kf1 Bh3+ 3. Ke1 Qg3#"
- fen: 1r5k/3r3p/4np1Q/p1p2N2/4q2N/1P6/P1P2PPP/R4R1K w - - 2 25
  numOfMoves: 3
  solution: "1. Ng6+ Kg8 2. Qg7+ Nxg7 3. Nh6#"
- fen: r3k3/1p6/p2B4/3P3b/2B1qP2/7r/P2P1PRP/1R5K b - - 1 32
  numOfMoves: 3
  solution: "1... Qxb1+ 2. Bf1 Qxf1+ 3. Rg1 Bf3#"
- fen: 2Q5/4k3/8/5p2/1R3P1p/3p3P/4bqP1/7K w - - 0 39
  numOfMoves: 3
  solution: "1. Rb7+ Kd6 2. Rd7+ Ke6 3. Qc6#"
- fen: 3r3k/pp2Nppp/8/4QP2/1P2Pn2/2P3K1/P5P1/5q2 b - - 2 26
  numOfMoves: 3
  solution: "1... Rd3+ 2. Kg4 Qxg2+ 3. Kxf4 Qg3#"
- fen: 8/3k4/2r5/1R2Q2P/8/5q2/8/6K1 b - - 9 55
  numOfMoves: 3
  solution: "1... Rc1+ 2. Qe1 Rxe1+ 3. Kh2 Rh1#"
- fen: 3r2k1/ppN3pb/2n1p3/2q2pNQ/PbP1p3/1P6/5PPP/3R1RK1 w - - 2 23
  numOfMoves: 3
  solution: "1. Qxh7+ Kf8 2. Ngxe6+ Kf7 3. Qxg7#"
- fen: r1bqr1k1/pp1n2pp/8/2bNNp2/1BBpnP2/8/PPP3PP/R2Q1RK1 w - - 4 13
  numOfMoves: 3
  solution: "1. Ne7+ Kf8 2. N5g6+ hxg6 3. Nxg6#"
- fen: 4Q3/4Rp2/1p6/p4k1p/P2r3P/5qP1/5P2/6K1 w - - 3 40
  numOfMoves: 3
  solution: "1. Rxf7+ Kg4 2. Qe6+ Qf5 3. Qxf5#"
- fen: 1rb5/1p1p1Qpk/2p3Np/p3r2B/q7/5R2/6PP/7K w - - 4 29
  numOfMoves: 3
  solution: "1. Qg8+ Kxg8 2. Rf8+ Kh7 3. Rh8#"
  tags: [sacrifice]
- fen: 4rk2/6p1/bQ2Bp1p/2pP1P1q/rpP5/1R2B3/6PP/1R5K w - - 1 39
  numOfMoves: 3
  solution: "1. Bxc5+ Re7 2. Qd8+ Qe8 3. Bxe7#"
- fen: 4r2k/2p2Q1p/b2p3p/5R2/P3P2q/2P2P2/2P3PP/6K1 w - - 5 25
  numOfMoves: 3
  solution: "1. Qxe8+ Kg7 2. Qf8+ Kg6 3. Qf7#"
- fen: 1k6/1q2p1r1/8/2Q4p/P1PP1p1b/8/6PP/1R3R1K w - - 6 40
  numOfMoves: 3
  solution: "1. Rxb7+ Kxb7 2. Rb1+ Ka8 3. Qa5#"
- fen: 1r2r1k1/5p1p/p2qbp1B/2p1p3/P1PpP3/1P1Q4/5PPP/R4RK1 w - - 0 19
  numOfMoves: 3
  solution: "1. Qg3+ Bg4 2. Qxg4+ Kh8 3. Qg7#"
- fen: 6k1/p4ppp/1pp5/2b2PQ1/P2B2P1/1P2r3/7q/1K1R4 b - - 0 27
  numOfMoves: 3
  solution: "1... Rxb3+ 2. Ka1 Bxd4+ 3. Rxd4 Qb2#"
- fen: 6k1/1r3p1p/3Q4/5p2/PP3pr1/8/3B3P/n2KR3 w - - 3 26
  numOfMoves: 3
  solution: "1. Re8+ Kg7 2. Bc3+ f6 3. Qxf6#"
- fen: 3qr2k/r1p5/1p6/4NQ2/P2PP2b/1PP5/R4PPP/5RK1 w - - 1 26
  numOfMoves: 3
  solution: "1. Qh5+ Kg8 2. Qg6+ Kf8 3. Qf7#"
- fen: 6k1/R4p2/Q2p1P1p/3r2p1/4r3/6P1/6KP/4q3 b - - 1 35
  numOfMoves: 3
  solution: "1... Rd2+ 2. Kh3 Rh4+ 3. gxh4 Qxh4#"
- fen: r5k1/ppp2ppp/4r3/2bqpb2/P2n4/BP1P1P2/3NB1PP/R2Q1RK1 b - - 2 16
  numOfMoves: 3
  solution: "1... Nxe2+ 2. Kh1 Ng3+ 3. hxg3 Rh6#"
- fen: 8/1P3k2/4p1p1/R3Pp1p/5P2/2r1B1P1/5KP1/3q4 b - - 0 40
  numOfMoves: 3
  solution: "1... Rc2+ 2. Bd2 Rxd2+ 3. Ke3 Qe2#"
- fen: 6kr/4Q1pp/2Bn4/8/P3p3/4B2q/2P2K2/4R3 w - - 0 26
  numOfMoves: 3
  solution: "1. Bd5+ Qe6 2. Bxe6+ Nf7 3. Qxf7#"
- fen: 2r4k/1prbBppp/2p1p3/Q2p4/P7/1PNR1PbP/2P3Pq/3R1K2 b - - 6 36
  numOfMoves: 3
  solution: "1... Qh1+ 2. Ke2 Qxg2+ 3. Ke3 Qf2#"
- fen: 3k3r/1ppb3p/rb2P2Q/p4p2/1Pn5/2P4N/P4PPP/2KR3R w - - 1 19
  numOfMoves: 3
  solution: "1. Qf6+ Kc8 2. Qxh8+ Be8 3. Qxe8#"
- fen: r6k/p4Qp1/1p6/2p2BP1/P4P2/2pp4/1Pnq3P/1K3b2 w - - 2 30
  numOfMoves: 3
  solution: "1. Qh5+ Kg8 2. Be6+ Kf8 3. Qf7#"
- fen: 2r4k/1p1N3p/6p1/p2P4/PnP3B1/1P6/3q1rPK/2RQ4 b - - 0 25
  numOfMoves: 3
  solution: "1... Rxg2+ 2. Kh3 Rh2+ 3. Kg3 Qf2#"
- fen: r2N2k1/1R3N1p/p2P1B2/p7/P1P3p1/3rq1P1/5R1P/6K1 b - - 1 27
  numOfMoves: 3
  solution: "1... Rd1+ 2. Kg2 Qe4+ 3. Rf3 Qxf3#"
- fen: 6k1/3R2pp/1p3p2/p1p4P/1nP3n1/PP2r3/1Q1KP1P1/5q2 b - - 0 26
  numOfMoves: 3
  solution: "1... Rxe2+ 2. Kc3 Re3+ 3. Kd2 Qe1#"
- fen: 2k1r1r1/1p2b2p/1qn1P3/6B1/Q2pN3/4nP2/PP2B1PP/R1R3K1 w - - 1 25
  numOfMoves: 3
  solution: "1. Qa8+ Kc7 2. Bf4+ Bd6 3. Bxd6#"
- fen: r1bq3k/ppp3pB/8/3P1N1Q/8/3r4/PP3RPP/R5K1 w - - 1 18
  numOfMoves: 3
  solution: "1. Bg6+ Kg8 2. Qh7+ Kf8 3. Qxg7#"
- fen: 2kr3r/1R3p1p/5pp1/p7/3q1b2/BQ6/P1P3PP/1R5K w - - 4 27
  numOfMoves: 3
  solution: "1. Rb8+ Kd7 2. Qxf7+ Kc6 3. Qb7#"
  tags: [sacrifice]
- fen: 3Bn1k1/6rp/3bP1p1/4pP1b/1pB1P3/1P1Q1PqP/8/7K b - - 4 37
  numOfMoves: 3
  solution: "1... Qxh3+ 2. Kg1 Bc5+ 3. Qd4 Bxd4#"
- fen: r3r1k1/p1p2ppp/b2b4/4n1NQ/4PNq1/2P5/PP1B1RPP/R5K1 w - - 2 19
  numOfMoves: 3
  solution: "1. Qxh7+ Kf8 2. Ng6+ Nxg6 3. Rxf7#"
- fen: k2r4/p1p2p1p/B1p3r1/4B3/3PR3/3Q1P1b/P1P2q1P/1R5K w - - 6 24
  numOfMoves: 3
  solution: "1. Bb7+ Kb8 2. Bxc6+ Kc8 3. Qa6#"
- fen: 8/6k1/4Q2p/7b/1P2pp2/P1P2P2/5qPP/3R3K w - - 0 42
  numOfMoves: 3
  solution: "1. Rd7+ Kf8 2. Qe7+ Kg8 3. Qg7#"
- fen: 4k3/p1p3pp/4B3/2P5/Pp3qP1/1N5P/1r6/R2KR3 b - - 0 28
  numOfMoves: 3
  solution: "1... Qf3+ 2. Kc1 Qc3+ 3. Kd1 Qc2#"
- fen: 5rk1/p1p4p/4p3/1P1q4/PP1n1bbP/8/3N1KP1/R1B1R3 b - - 0 25
  numOfMoves: 3
  solution: "1... Bh2+ 2. Nf3 Rxf3+ 3. gxf3 Qxf3#"
- fen: 4r1k1/p1p2pbp/p7/3P2Q1/4P1PP/3R1P2/qrB5/2K1R3 b - - 1 26
  numOfMoves: 3
  solution: "1... Rxc2+ 2. Kd1 Qb1+ 3. Qc1 Qxc1#"
- fen: r1b3k1/pp1n1r1p/2n5/q4NB1/1bP3Q1/3P4/PP2BPPP/2KR3R w - - 1 16
  numOfMoves: 3
  solution: "1. Bh6+ Kh8 2. Bg7+ Rxg7 3. Qxg7#"
- fen: r3k2r/p1Q2pRp/1p6/4P3/2Bq3b/1P6/P6P/2R4K w kq - 1 28
  numOfMoves: 3
  solution: "1. Bb5+ Qd7 2. Qxd7+ Kf8 3. Qxf7#"
- fen: 5k2/4N1p1/4Rp1p/1p1B1P2/2p5/P5b1/4b1P1/5qBK w - - 1 38
  numOfMoves: 3
  solution: "1. Ng6+ Kg8 2. Re8+ Kh7 3. Rh8#"
- fen: k7/2p1p2r/6p1/P1Nqb1B1/P3N3/2P1RP2/6Pr/5K2 b - - 6 34
  numOfMoves: 3
  solution: "1... Qd1+ 2. Kf2 Rxg2+ 3. Kxg2 Rh2#"
- fen: 5Q2/3r2bp/p2P2p1/1p5k/1P3P2/P5R1/6K1/8 w - - 5 55
  numOfMoves: 3
  solution: "1. Kf3 Kh4 2. Rg1 Bxf8 3. Rh1#"
  tags: [quiet-key]
- fen: 6k1/2P2ppp/8/Q7/p1q4P/2p5/3rr1n1/R5KR b - - 0 30
  numOfMoves: 3
  solution: "1... Qd4+ 2. Kh2 Nxh4+ 3. Kh3 Rd3#"
- fen: r5k1/6pp/8/ppQ1P2n/4P1bB/1P1P4/P1P1q1PP/5RK1 w - - 1 21
  numOfMoves: 3
  solution: "1. Qd5+ Kh8 2. Qxa8+ Bc8 3. Qxc8#"
- fen: 6k1/5ppp/3n4/4N3/1P1r4/8/R4PPP/5K2 w - - 2 30
  numOfMoves: 3
  solution: "1. Ra8+ Nc8 2. Rxc8+ Rd8 3. Rxd8#"
- fen: 3r1k2/2p3pQ/pp1q1r2/3PRB2/P1b2B2/4R3/1PP2PPP/6K1 w - - 0 26
  numOfMoves: 3
  solution: "1. Re8+ Rxe8 2. Qh8+ Kf7 3. Qxe8#"
- fen: r2qkb1r/2p1p1p1/2b5/pp3Q2/2PP3p/P2BBN2/1P3PPP/K2R3R w kq - 0 17
  numOfMoves: 3
  solution: "1. Qg6+ Kd7 2. Bf5+ e6 3. Qxe6#"
- fen: 2r4k/r4ppB/2p1p3/p1N5/4Qnq1/8/Pb3P2/1R1RK3 b - - 1 29
  numOfMoves: 3
  solution: "1... Qg1+ 2. Kd2 Qxf2+ 3. Qe2 Qxe2#"
- fen: 6k1/1r6/7Q/p5pP/6P1/1P6/P7/2q1n1K1 b - - 3 44
  numOfMoves: 3
  solution: "1... Qe3+ 2. Kf1 Rf7+ 3. Qf6 Rxf6#"
- fen: 2r5/pp2Q1pk/8/n2r1b2/8/5P2/P1Pb2PP/1K5R b - - 2 21
  numOfMoves: 3
  solution: "1... Rb5+ 2. Qb4 Rxb4+ 3. Ka1 Bc3#"
- fen: 3r2k1/ppN2ppp/8/4P1b1/PP1Pn1q1/2p1PRPb/2P4P/R3Q1K1 b - - 1 21
  numOfMoves: 3
  solution: "1... Qxf3 2. Qe2 Bxe3+ 3. Qxe3 Qg2#"
- fen: 7k/p3BQpp/4N3/1b6/1p6/6P1/q6P/7K b - - 0 30
  numOfMoves: 3
  solution: "1... Bc6+ 2. Qf3 Bxf3+ 3. Kg1 Qg2#"
- fen: 7k/pb1r1p1p/5p1P/p1Q5/5q2/1P2pN2/4Pb2/5R1K b - - 0 30
  numOfMoves: 3
  solution: "1... Qh4+ 2. Kg2 Qg3+ 3. Kh1 Qh3#"
- fen: r2qk2r/ppp2R1p/8/1N2p1p1/2B3b1/N3Q3/PP1n2PP/R5K1 w kq - 0 16
  numOfMoves: 3
  solution: "1. Qxe5+ Be6 2. Qxe6+ Qe7 3. Qxe7#"
- fen: 7k/p1pB1ppp/1p6/2P1r3/P6b/8/4b2P/1RR3K1 b - - 2 32
  numOfMoves: 3
  solution: "1... Rg5+ 2. Bg4 Rxg4+ 3. Kh1 Bf3#"
- fen: 8/5k2/8/4Q3/Pp4pp/7P/3R2PK/5q2 w - - 0 38
  numOfMoves: 3
  solution: "1. Rd7+ Kg6 2. Rg7+ Kh6 3. Qg5#"
- fen: r2qr2k/1p1bb1pp/p4p2/7Q/4NN2/8/P1P2PPP/2RR3K w - - 0 20
  numOfMoves: 3
  solution: "1. Ng6+ Kg8 2. Qd5+ Be6 3. Qxe6#"
- fen: r5k1/pQ3Rpp/4r3/2b5/1nP1P3/6P1/1P5P/1KBq4 w - - 2 24
  numOfMoves: 3
  solution: "1. Rxg7+ Kh8 2. Rxh7+ Kg8 3. Qf7#"
- fen: k2N1b1r/4p1p1/pp2B3/7p/4nB2/4P3/PP2b1PP/R1R3K1 w - - 0 22
  numOfMoves: 3
  solution: "1. Rc8+ Ka7 2. Bb8+ Ka8 3. Bd5#"
- fen: 2k5/R1P4p/1P2b3/4Ppr1/4q3/8/1PP2K1P/4Q3 b - - 0 31
  numOfMoves: 3
  solution: "1... Rg2+ 2. Kf1 Bc4+ 3. Qe2 Qxe2#"
- fen: 4Q3/3N2kp/1P6/7P/2qr4/P7/1P3PP1/6K1 b - - 3 35
  numOfMoves: 3
  solution: "1... Rd1+ 2. Qe1 Rxe1+ 3. Kh2 Qh4#"
- fen: 3r3k/5Q1p/6p1/p3NR2/Pp2r3/4P3/4qPPP/5RK1 w - - 0 27
  numOfMoves: 3
  solution: "1. Qf6+ Kg8 2. Qxd8+ Kg7 3. Qf8#"
- fen: r5k1/6pp/p1pq3n/1p6/4Q1b1/1P6/P1P2RPP/4R1K1 w - - 0 24
  numOfMoves: 3
  solution: "1. Qe8+ Rxe8 2. Rxe8+ Qf8 3. Rfxf8#"
  tags: [sacrifice]
- fen: 1k6/4b1p1/1r1q1p1r/QPp1p2p/2P2n2/4BN2/4bPPP/R3R2K w - - 2 31
  numOfMoves: 3
  solution: "1. Qa8+ Kc7 2. Ra7+ Rb7 3. Rxb7#"
- fen: 3r3k/7p/8/4p3/5p1q/RPR5/4NP2/4K3 b - - 3 42
  numOfMoves: 3
  solution: "1... Qh1+ 2. Ng1 Qxg1+ 3. Ke2 Qd1#"
- fen: 2r2r1k/3BR1pp/8/p4p2/5n1Q/5P2/3qb1PP/1R5K b - - 4 30
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rxc1 Qxc1+ 3. Qe1 Qxe1#"
- fen: 7k/8/P5p1/6Qp/4q3/5r2/6KP/8 b - - 1 40
  numOfMoves: 3
  solution: "1... Qe2+ 2. Kh1 Rf1+ 3. Qg1 Qf3#"
- fen: 7k/2p2ppp/Pp1r4/3bNQ2/P3n3/4q3/2P3PP/5R1K b - - 2 26
  numOfMoves: 3
  solution: "1... Ng3+ 2. hxg3 Rh6+ 3. Qh5 Rxh5#"
  tags: [sacrifice]
- fen: B4k1r/p4ppp/8/2p1p2b/N1QpR3/8/PP3qPP/4R2K w - - 0 21
  numOfMoves: 3
  solution: "1. Qxc5+ Ke8 2. Rxe5+ Kd8 3. Rd5#"
- fen: 6k1/5ppp/5b2/3Q4/pP1p4/6P1/1PP1r2P/6K1 w - - 1 35
  numOfMoves: 3
  solution: "1. Qa8+ Bd8 2. Qxd8+ Re8 3. Qxe8#"
- fen: r1q1r1k1/p1p3pp/1pnb4/5B1Q/P1P5/5RP1/1P1P3P/R1B4K w - - 1 21
  numOfMoves: 3
  solution: "1. Bxh7+ Kh8 2. Bg6+ Kg8 3. Qh7#"
- fen: 7k/5R2/8/3K4/3NB3/8/1r6/8 w - - 17 64
  numOfMoves: 3
  solution: "1. Rf8+ Kg7 2. Ne6+ Kh6 3. Rh8#"
- fen: 7k/5Q1p/1p2rp2/1b2b1r1/p2nR1PN/4R3/3q3P/7K w - - 1 35
  numOfMoves: 3
  solution: "1. Qf8+ Rg8 2. Ng6+ hxg6 3. Qh6#"
- fen: 7k/1p4p1/1p5p/1P5Q/2r2p2/3r4/6PP/4R2K w - - 1 34
  numOfMoves: 3
  solution: "1. Re8+ Kh7 2. Qf5+ g6 3. Qf7#"
- fen: 5rk1/4RNpp/1p6/p1p2q2/R1B2b2/1P3P2/6PP/7K b - - 3 28
  numOfMoves: 3
  solution: "1... Qb1+ 2. Re1 Qxe1+ 3. Bf1 Qxf1#"
- fen: 7r/8/2QR4/k3K3/8/8/8/1q6 w - - 0 50
  numOfMoves: 3
  solution: "1. Rd5+ Kb4 2. Rb5+ Ka4 3. Qa6#"
- fen: r1k5/pp1r4/q2P4/1QP5/P2BR2p/1P3pp1/5PPP/4R1K1 w - - 0 28
  numOfMoves: 3
  solution: "1. Re8+ Rd8 2. Rxd8+ Kxd8 3. Qe8#"
- fen: 8/8/3Q4/P3R3/5kpP/8/3K4/1q6 w - - 3 48
  numOfMoves: 3
  solution: "1. Re3+ Kf5 2. Qe6+ Kf4 3. Qe5#"
- fen: r2R4/ppkb1Q1p/5B2/6p1/P1P2q2/8/1P3PP1/5RK1 w - - 0 25
  numOfMoves: 3
  solution: "1. Qxd7+ Kb6 2. Qb5+ Kc7 3. Qc5#"
- fen: 1r2k3/Q5p1/2p5/p6r/1P6/R5K1/5P1P/5q2 b - - 2 37
  numOfMoves: 3
  solution: "1... Qh3+ 2. Kf4 Rxb4+ 3. Qd4 Rxd4#"
- fen: k7/2Q5/p1pRP3/7p/1P2bp1q/8/5PPP/4rBK1 w - - 0 37
  numOfMoves: 3
  solution: "1. Qc8+ Ka7 2. Rd7+ Kb6 3. Qxa6#"
- fen: 6k1/pp5p/6pQ/3pRr2/q2p1n2/P2b1P2/1P4P1/2R4K w - - 5 29
  numOfMoves: 3
  solution: "1. Rc8+ Qe8 2. Rexe8+ Kf7 3. Qf8#"
- fen: 4r2k/2r2ppp/1p1Q4/3B4/P1N1PPb1/6Pq/2P4P/R3K2R b KQ - 0 22
  numOfMoves: 3
  solution: "1... Qg2 2. Qf8+ Rxf8 3. Nxb6 Qe2#"
  tags: [quiet-key]
- fen: Q3N1k1/3R1p2/6pp/P1p4r/7q/R6P/5bP1/3r1b1K w - - 0 39
  numOfMoves: 3
  solution: "1. Nd6+ Qd8 2. Qxd8+ Kg7 3. Rxf7#"
- fen: k7/pp1Q4/1Pr5/7p/P2P4/4P3/4qP1P/R4RK1 b - - 2 29
  numOfMoves: 3
  solution: "1... Rg6+ 2. Qg4 Rxg4+ 3. Kh1 Qf3#"
- fen: rq2r3/1pp2Q1p/p4n1k/8/1PB5/8/P1P2PPP/5RK1 w - - 1 21
  numOfMoves: 3
  solution: "1. Qxf6+ Kh5 2. Bf7+ Kg4 3. f3#"
- fen: 2k4r/3r2Q1/4P3/p7/8/6p1/P3R1P1/5KBq w - - 0 35
  numOfMoves: 3
  solution: "1. Qxd7+ Kb8 2. Rb2+ Ka8 3. Qd5#"
- fen: 7k/6pp/1P1r3n/R1p1N3/4np2/1P4qP/2P2bP1/R6K w - - 0 37
  numOfMoves: 3
  solution: "1. Ra8+ Rd8 2. Rxd8+ Ng8 3. Nf7#"
- fen: 3k1b1r/Qp2pppp/3r4/1B3bB1/3Pp3/8/PP3PPP/5R1K w - - 2 21
  numOfMoves: 3
  solution: "1. Qb8+ Bc8 2. Qxd6+ Bd7 3. Qxd7#"
- fen: 8/7k/P4Qp1/2p4p/4q2P/6b1/8/3R2K1 w - - 0 46
  numOfMoves: 3
  solution: "1. Rd7+ Qe7 2. Rxe7+ Kh6 3. Qg5#"
- fen: 8/5B1k/1R6/2P5/3pP1qp/p1nP4/P5PP/6K1 b - - 2 55
  numOfMoves: 3
  solution: "1... Qd1+ 2. Kf2 Qe2+ 3. Kg1 Qe1#"
- fen: 4kr2/2p3RQ/1p2pp2/8/1pP1Bq2/5N2/r4PPP/4R1K1 w - - 0 23
  numOfMoves: 3
  solution: "1. Rd7 Qxh2+ 2. Nxh2 Rxf2 3. Qe7#"
  tags: [quiet-key]
- fen: 3r1rk1/p2b2p1/8/1PpP1n1p/1n3b1q/5P2/PP1BB1PP/2RQR1K1 b - - 1 24
  numOfMoves: 3
  solution: "1... Qxh2+ 2. Kf1 Qh1+ 3. Kf2 Bg3#"
- fen: r4r1k/pp2N1pp/8/1Bp3B1/1b1qp1bR/1P6/P1P5/2Q4K b - - 3 27
  numOfMoves: 3
  solution: "1... Bf3+ 2. Kh2 Qf2+ 3. Kh3 Qg2#"
- fen: r3rk2/8/3R4/p1p3B1/Pp6/1Pp3Q1/6P1/7K w - - 6 33
  numOfMoves: 3
  solution: "1. Bh6+ Ke7 2. Qe5+ Kf7 3. Qg7#"
- fen: 6k1/ppp3pp/4p3/2PpN1q1/Pb6/1P6/5RPP/6K1 b - - 0 24
  numOfMoves: 3
  solution: "1... Qc1+ 2. Rf1 Bxc5+ 3. Kh1 Qxf1#"
- fen: r5k1/ppp2ppp/8/3Q1b2/P4qn1/4r3/1PP1P1P1/R1K2B1R b - - 2 18
  numOfMoves: 3
  solution: "1... Rxe2+ 2. Kb1 Bxc2+ 3. Ka2 Qxa4#"
- fen: 6k1/1Qp3pp/4b3/r1P1Np2/r4n1q/8/5PP1/4RRK1 w - - 0 27
  numOfMoves: 3
  solution: "1. Qb8+ Bc8 2. Qxc8+ Qd8 3. Qxd8#"
- fen: 1k6/1PR1R3/8/1B6/P2r2p1/5P2/1r3b1P/5K2 b - - 0 35
  numOfMoves: 3
  solution: "1... Rd1+ 2. Re1 Rxe1+ 3. Kg2 Rg1#"
- fen: 7k/6pB/5pQn/2b1pq2/R2p3B/1pr3P1/7P/3R3K b - - 1 47
  numOfMoves: 3
  solution: "1... Qf3+ 2. Kg1 d3+ 3. Rd4 Bxd4#"
- fen: 2kr4/Bp4r1/2pb2p1/3pq3/B3pnbQ/1NP5/PP3P1P/R4RK1 b - - 2 21
  numOfMoves: 3
  solution: "1... Ne2+ 2. Kg2 Bf3+ 3. Kh3 Qxh2#"
- fen: 1r3B1k/p1pb3p/qp4pQ/3B1p2/4PP2/2N5/PP2n1PP/4n2K b - - 2 28
  numOfMoves: 3
  solution: "1... Ng3+ 2. hxg3 Qf1+ 3. Kh2 Qxg2#"
  tags: [sacrifice]
- fen: r4Nk1/ppp3pp/2n5/1N1pp3/Pb4q1/2BB4/2P3nP/3R1K1R b - - 2 21
  numOfMoves: 3
  solution: "1... Rxf8+ 2. Bf5 Rxf5+ 3. Kg1 Ne1#"
- fen: 4Q3/6pk/7p/p1b2r2/P1P1BP1B/1P2p3/6PP/3b2K1 w - - 0 31
  numOfMoves: 3
  solution: "1. Bxf5+ g6 2. Qxg6+ Kh8 3. Qh7#"
- fen: r4rk1/p1p2Npp/1p6/2bQB3/2N1B1bq/8/PP3PPP/R3R1K1 w - - 1 19
  numOfMoves: 3
  solution: "1. Nh6+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: r6k/pR3Bpp/P7/4N3/8/2Q5/5qPP/7K w - - 0 29
  numOfMoves: 3
  solution: "1. Ng6+ hxg6 2. Qh3+ Qh4 3. Qxh4#"
  tags: [sacrifice]
- fen: r4rk1/p2B1ppp/3N4/1pPpq3/1P5R/4P1P1/P1bB1P2/Q3K3 b - - 0 19
  numOfMoves: 3
  solution: "1... Qxa1+ 2. Bc1 Qxc1+ 3. Ke2 Qd1#"
- fen: 6k1/B1pr1ppp/1P6/8/1P4b1/6P1/P2bq2P/RQ3RK1 b - - 0 22
  numOfMoves: 3
  solution: "1... Be3+ 2. Kh1 Bf3+ 3. Rxf3 Qxf3#"
- fen: 5rk1/4Qppp/4p2n/8/3P1b2/2Pb1PqP/Pn2B1P1/R4K1R b - - 3 20
  numOfMoves: 3
  solution: "1... Bxe2+ 2. Kxe2 Qxg2+ 3. Ke1 Bd2#"
- fen: r5k1/p3Qppp/8/1p6/6P1/3R4/PPr2q1P/1K2R3 b - - 1 19
  numOfMoves: 3
  solution: "1... Rxb2+ 2. Ka1 Rxa2+ 3. Kb1 Qb2#"
- fen: 5k2/8/1P2Q3/7p/3R2p1/7q/5rRP/7K w - - 9 60
  numOfMoves: 3
  solution: "1. Rd8+ Kg7 2. Rg8+ Kh7 3. Qg6#"
- fen: 7k/6pp/4p3/P2pB3/3Rn3/2r2b2/5P2/6K1 b - - 0 44
  numOfMoves: 3
  solution: "1... Rc1+ 2. Rd1 Rxd1+ 3. Kh2 Rh1#"
- fen: 5r1k/6pp/1p2B3/1b3p2/1p1R3q/4QP2/P1P3Pb/4R2K b - - 0 28
  numOfMoves: 3
  solution: "1... Bf4+ 2. Kg1 Qh2+ 3. Kf2 Bg3#"
- fen: r3k2r/p1pb1ppp/1pQq4/4N1B1/1bPp4/3B4/P4PPP/R4RK1 w kq - 1 16
  numOfMoves: 3
  solution: "1. Qxa8+ Bc8 2. Qxc8+ Qd8 3. Qxd8#"
- fen: 4kb1r/2RrB1p1/8/1Q3p1p/5P2/8/5q1P/6RK w k - 1 25
  numOfMoves: 3
  solution: "1. Qxd7+ Kf7 2. Bxf8+ Kxf8 3. Qf7#"
- fen: 4r2k/4N1pp/pp6/b1pBQpB1/2P3b1/P3R3/3r1qPP/1R5K w - - 0 27
  numOfMoves: 3
  solution: "1. Ng6+ hxg6 2. Qxe8+ Kh7 3. Qg8#"
  tags: [sacrifice]
- fen: r4rk1/ppp3p1/3q4/3P1BBQ/8/8/PP4PP/n2K3R w - - 1 21
  numOfMoves: 3
  solution: "1. Bh7+ Kh8 2. Bg6+ Kg8 3. Qh7#"
- fen: 2r3k1/1p3rpp/4Q3/p7/2P1pqn1/8/PP5P/R3K2R b KQ - 2 24
  numOfMoves: 3
  solution: "1... Qf2+ 2. Kd1 Ne3+ 3. Kc1 Qc2#"
- fen: 6k1/7p/6p1/8/p1PB1Q2/3P4/1PK5/q7 w - - 0 32
  numOfMoves: 3
  solution: "1. Qf6 Qxb2+ 2. Bxb2 a3 3. Qg7#"
  tags: [quiet-key]
- fen: 3r2k1/2Q1p3/1p2P2p/b2q1N2/p7/6p1/P5PP/1R3RK1 w - - 1 31
  numOfMoves: 3
  solution: "1. Qxg3+ Kf8 2. Nxh6+ Ke8 3. Qg6#"
- fen: q6k/3b1p1B/5p2/p1bp4/P2N3Q/2P1rP2/1r4PP/7K w - - 1 32
  numOfMoves: 3
  solution: "1. Bg6+ Kg8 2. Qh7+ Kf8 3. Qxf7#"
- fen: 7Q/3kpR1p/1p5b/4R1p1/2P3bq/1P2p3/P3n1PP/7K w - - 0 26
  numOfMoves: 3
  solution: "1. Rfxe7+ Kd6 2. Qd8+ Kc6 3. Qd5#"
- fen: r3kb1r/4ppp1/1p1q4/p2p2N1/P4P1p/4B2B/1P2Q1PP/R6K w kq - 0 23
  numOfMoves: 3
  solution: "1. Qb5+ Kd8 2. Bxb6+ Qxb6 3. Qd7#"
- fen: 3r1k1r/1pQ4p/p7/3qB3/1P4n1/P1P5/6P1/2R2K2 b - - 0 26
  numOfMoves: 3
  solution: "1... Qd3+ 2. Ke1 Qd2+ 3. Kf1 Qf2#"
- fen: r2r2k1/p1p2ppp/B7/4b3/P5q1/2P2b2/1P1B3P/RQ2K3 b - - 2 21
  numOfMoves: 3
  solution: "1... Qg1+ 2. Bf1 Bg3+ 3. hxg3 Qxg3#"
- fen: r1bqk2r/pp1n3p/7Q/bN1Pp3/8/2p5/PP2N1PP/R3KB1R w KQkq - 0 15
  numOfMoves: 3
  solution: "1. Nd6+ Ke7 2. Qe6+ Kf8 3. Qf7#"
- fen: 3rkb1r/1p3p1p/p7/2p1Nb2/1q3P2/8/QP2P1PP/2KR1B1R b k - 1 17
  numOfMoves: 3
  solution: "1... Qxf4+ 2. e3 Qxe3+ 3. Rd2 Qxd2#"
- fen: 3r3k/5RRp/r2NBP2/1p2P3/pP6/P1p1b3/4P3/1b1K4 w - - 0 33
  numOfMoves: 3
  solution: "1. Rf8+ Rxf8 2. Rg8+ Rxg8 3. Nf7#"
  tags: [sacrifice]
- fen: 2Q5/6q1/p2R4/k7/4K3/8/8/8 w - - 20 61
  numOfMoves: 3
  solution: "1. Qxa6+ Kb4 2. Rb6+ Kc3 3. Qd3#"
- fen: 4Q3/8/2R5/3k2pp/5r2/5r1P/7K/8 w - - 7 46
  numOfMoves: 3
  solution: "1. Qd7+ Ke5 2. Re6+ Kf5 3. Qd5#"
- fen: 8/8/4b3/8/4K3/3Q4/8/4k3 w - - 17 85
  numOfMoves: 3
  solution: "1. Ke3 Bg4 2. Qd2+ Kf1 3. Qf2#"
  tags: [quiet-key]
- fen: 5rk1/p5pp/1p2p3/1q1pPpQ1/3P1P2/4BBP1/2r4P/6K1 b - - 1 28
  numOfMoves: 3
  solution: "1... Qb1+ 2. Bc1 Qxc1+ 3. Bd1 Qxd1#"
- fen: 6k1/1p3ppp/p4B2/4n3/8/5PP1/Pqr4P/R2Q1RK1 b - - 0 20
  numOfMoves: 3
  solution: "1... Rg2+ 2. Kh1 Rxh2+ 3. Kg1 Qg2#"
- fen: 4rrk1/ppp2ppp/2n1b3/2b1P2P/5PP1/3q4/PP1P4/R1BQK2R b KQ - 0 14
  numOfMoves: 3
  solution: "1... Qg3+ 2. Ke2 Bxg4+ 3. Kf1 Qf2#"
- fen: 5k2/3Q4/3R1p2/2P3pp/1r6/4P1K1/8/4n3 w - - 0 40
  numOfMoves: 3
  solution: "1. Rxf6+ Kg8 2. Qf7+ Kh8 3. Rh6#"
- fen: 2k3rr/1pB1R3/p4n2/2P3Q1/2q5/8/PP3PPP/R5K1 w - - 1 24
  numOfMoves: 3
  solution: "1. Qf5+ Qe6 2. Qxe6+ Nd7 3. Qxd7#"
- fen: q2r3k/2RB1Qpp/8/4P3/3b1P2/pP6/P5PP/7K w - - 1 34
  numOfMoves: 3
  solution: "1. Be8 Qxg2+ 2. Kxg2 Rxe8 3. Qxg7#"
  tags: [quiet-key]
- fen: 6k1/pp2rRBp/8/P1p5/2B2N1q/3Pr2P/1P3bP1/3R3K b - - 0 26
  numOfMoves: 3
  solution: "1... Re1+ 2. Rxe1 Rxe1+ 3. Kh2 Qg3#"
- fen: 1r2B2k/1r1P3p/4Q3/p3P1p1/6P1/3b1K2/2p5/6q1 w - - 0 42
  numOfMoves: 3
  solution: "1. Qf6+ Kg8 2. Bf7+ Kf8 3. Ba2#"
- fen: 3r3k/5Qpp/ppp5/8/1P4PP/4q3/2P5/5K2 b - - 0 32
  numOfMoves: 3
  solution: "1... Rd1+ 2. Kg2 Rg1+ 3. Kh2 Qg3#"
- fen: r2qr1k1/3bR2p/6p1/pnP2pQ1/3p1B2/3B4/PP3PPP/5RK1 w - - 2 20
  numOfMoves: 3
  solution: "1. Bc4+ Be6 2. Bxe6+ Kf8 3. Qf6#"
- fen: 1rb4k/3n2p1/5n1p/ppp1pN2/q1PpP2B/3P1B2/1PQ1RPPP/7K b - - 1 32
  numOfMoves: 3
  solution: "1... Qa1+ 2. Qc1 Qxc1+ 3. Re1 Qxe1#"
- fen: r2q1rk1/ppp2ppp/3b4/8/2PBP3/7b/PP2QP1P/R3R1K1 b - - 4 16
  numOfMoves: 3
  solution: "1... Qg5+ 2. Qg4 Qxg4+ 3. Kh1 Qg2#"
- fen: r2q3r/pp1kpQ2/2p5/3n2Np/5B2/1PbN4/P4PPP/3R2RK w - - 3 22
  numOfMoves: 3
  solution: "1. Nc5+ Kc8 2. Qe6+ Qd7 3. Qxd7#"
- fen: r5k1/5Rpp/p1pr4/1p4BQ/3q4/1P1BN3/P1P3PP/6K1 w - - 0 23
  numOfMoves: 3
  solution: "1. Bxh7+ Kh8 2. Bg6+ Kg8 3. Qh7#"
- fen: r4r1k/pp2R2p/7Q/2pq4/2N5/1Pb3P1/P4P1P/5K2 b - - 0 21
  numOfMoves: 3
  solution: "1... Qh1+ 2. Ke2 Qf3+ 3. Kf1 Qxf2#"
- fen: 1r5k/2p1QpNp/5p1B/7R/p7/1pbq1P2/4b1PP/6K1 b - - 6 35
  numOfMoves: 3
  solution: "1... Qd4+ 2. Be3 Qd1+ 3. Kf2 Qe1#"
- fen: r1b1R3/1p1p1k2/p1n2qN1/2p3Qp/B1P5/8/P4PPP/5RK1 w - - 0 22
  numOfMoves: 3
  solution: "1. Rf8+ Kg7 2. Qxf6+ Kh7 3. Rh8#"
- fen: 6Q1/3k4/6P1/8/6KP/p7/4rq2/8 b - - 8 47
  numOfMoves: 3
  solution: "1... Re4+ 2. Kg5 Qxh4+ 3. Kf5 Qf4#"
- fen: r3k3/p6Q/p1p1b3/3pN1B1/3n4/q4P2/P1P3PP/R3R2K w q - 2 19
  numOfMoves: 3
  solution: "1. Qg6+ Kf8 2. Nd7+ Bxd7 3. Bh6#"
- fen: r1r3k1/pp4pp/8/5p1N/PQb5/3q1P2/5RPP/6K1 b - - 0 27
  numOfMoves: 3
  solution: "1... Qd1+ 2. Qe1 Qxe1+ 3. Rf1 Qxf1#"
- fen: k7/p1BR4/5r1p/1B4b1/4p1b1/2R1P2p/PP6/K7 w - - 4 36
  numOfMoves: 3
  solution: "1. Rd8+ Bc8 2. Rxc8+ Kb7 3. Rb8#"
- fen: 7k/5ppp/3N1n2/p3Q1B1/P5q1/1p6/2rR2PP/5R1K w - - 3 31
  numOfMoves: 3
  solution: "1. Nxf7+ Kg8 2. Rd8+ Kxf7 3. Qe8#"
- fen: r4k2/p6R/1pn1b3/2P4Q/Pp1p4/6b1/2q3P1/3R3K w - - 2 27
  numOfMoves: 3
  solution: "1. Qh6+ Ke8 2. Qxe6+ Kd8 3. Qd7#"
- fen: 7k/4RBpp/ppq5/2r3BQ/2b2R2/1p1r4/6PP/7K w - - 2 46
  numOfMoves: 3
  solution: "1. Re8+ Qxe8 2. Qxh7+ Kxh7 3. Rh4#"
- fen: 5rk1/pp3ppp/2pb4/7Q/1P1q4/3B4/P1PB1nPP/R4RK1 b - - 1 16
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: 2R5/3k3p/2R5/5P1P/3q2P1/5K2/8/3r4 b - - 4 40
  numOfMoves: 3
  solution: "1... Rf1+ 2. Kg3 Qf2+ 3. Kh3 Rh1#"
- fen: 4B1k1/8/1p1Bb3/p6Q/Pp6/2p4P/5qP1/7K w - - 3 34
  numOfMoves: 3
  solution: "1. Qg6+ Kh8 2. Be5+ Qf6 3. Bxf6#"
- fen: r6r/3kp3/p3Np1b/qp3QpB/2pP4/P7/1PP2PPP/2KR3R w - - 4 21
  numOfMoves: 3
  solution: "1. Nc5+ Kc7 2. Qd7+ Kb8 3. Qb7#"
- fen: 7Q/8/2R1P3/6kB/rb1N4/8/6PP/7K b - - 10 45
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rc1 Rxc1+ 3. Bd1 Rxd1#"
- fen: 3R1bkr/6p1/3N3p/2QnPp2/p2B4/5q2/2R2P1P/6K1 b - - 5 31
  numOfMoves: 3
  solution: "1... Qd1+ 2. Kg2 Nf4+ 3. Kg3 Qg4#"
- fen: 3r3k/pR4pp/4p3/2B1RpN1/3n1P2/P7/4bKPP/2q5 b - - 1 25
  numOfMoves: 3
  solution: "1... Qf1+ 2. Kg3 Qe1+ 3. Kh3 Bg4#"
- fen: 2q4k/4QBp1/7p/2P5/3B1P2/5bP1/7P/6K1 w - - 0 38
  numOfMoves: 3
  solution: "1. Qd6 Kh7 2. Qg6+ Kh8 3. Qxh6#"
  tags: [quiet-key]
- fen: 6k1/4B1pp/R3R3/4Q3/5P2/2Pq2PP/5K2/3r4 b - - 6 34
  numOfMoves: 3
  solution: "1... Rf1+ 2. Kg2 Qf3+ 3. Kh2 Qh1#"
- fen: 2k5/q2r4/1pP1R2b/p3B1pr/P1B1Rp1p/7P/2P4P/6K1 w - - 1 30
  numOfMoves: 3
  solution: "1. Re8+ Rd8 2. Be6+ Qd7 3. Bxd7#"
- fen: r7/6R1/4k3/2K4p/2R4P/1q6/8/8 b - - 7 53
  numOfMoves: 3
  solution: "1... Rc8+ 2. Rc7 Rxc7+ 3. Kd4 Rxc4#"
- fen: 3k2r1/pp3p2/5nb1/1B1PB2p/P3n3/3QqN2/1PR2bPP/2R4K w - - 5 24
  numOfMoves: 3
  solution: "1. Rc8+ Ke7 2. R1c7+ Nd7 3. Rxd7#"
- fen: 2k2b1r/Qp1rp1pp/3p4/2p5/2P5/3n1N2/P2NqPPP/1R3RK1 w - - 3 19
  numOfMoves: 3
  solution: "1. Qa8+ Kc7 2. Rxb7+ Kc6 3. Qa6#"
- fen: 6k1/q1pR3p/1r5b/4Q3/P3P3/5P2/6PP/7K w - - 3 41
  numOfMoves: 3
  solution: "1. Qe8+ Bf8 2. Qf7+ Kh8 3. Qxh7#"
- fen: r2q1k1r/p3b2p/1p1Nb3/2P3PQ/8/4n2N/PP4PP/R1K4R w - - 2 19
  numOfMoves: 3
  solution: "1. Qh6+ Kg8 2. Qxe6+ Kg7 3. Qf7#"
- fen: 5rk1/1pR2Npp/4p3/3pN3/1p3R2/6Q1/r2q2PP/7K b - - 2 26
  numOfMoves: 3
  solution: "1... Qd1+ 2. Qe1 Qxe1+ 3. Rf1 Qxf1#"
- fen: 6k1/1R4pp/p1p5/4R2N/8/2Pr3P/3q4/5K2 b - - 3 32
  numOfMoves: 3
  solution: "1... Rf3+ 2. Kg1 Qf2+ 3. Kh1 Rxh3#"
- fen: 5k2/4R3/4R3/5K1p/5P1P/8/1r6/8 w - - 1 57
  numOfMoves: 3
  solution: "1. Re8+ Kg7 2. R6e7+ Kh6 3. Rh8#"
- fen: r5k1/p4ppp/1p6/2p5/P1Q3Pq/3Br2P/8/1K3R2 w - - 2 32
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Qf8+ Rxf8 3. Rxf8#"
- fen: 4k2r/q1p1n3/1pn1N1p1/1B2Pp2/1pP2R1p/8/1R4PP/7K b k - 2 26
  numOfMoves: 3
  solution: "1... Qa1+ 2. Rb1 Qxb1+ 3. Rf1 Qxf1#"
- fen: 2k5/1p6/6p1/p2rBpNp/1np1pP1P/q5PB/1Rb5/4K2R b - - 4 37
  numOfMoves: 3
  solution: "1... Qe3+ 2. Kf1 Rd1+ 3. Kg2 Qd2#"
- fen: 4r1k1/1pp2ppp/8/p2Q3B/8/4r1P1/Pqb4P/5RKR w - - 4 22
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Qf8+ Rxf8 3. Rxf8#"
- fen: r2q1b2/7Q/ppnk1P2/4p1p1/n1P5/4P3/1P1BB2P/K2R4 w - - 1 25
  numOfMoves: 3
  solution: "1. Bb4+ Ke6 2. Bg4+ Kxf6 3. Rf1#"
- fen: r3r2k/P4ppp/3p4/3bnq1B/4n3/1P6/1BPN2PP/R2Q2K1 b - - 0 23
  numOfMoves: 3
  solution: "1... Qf2+ 2. Kh1 Ng3+ 3. hxg3 Qxg2#"
- fen: 6k1/7p/2b3pQ/4Rr2/p4P2/1p1q4/4R1PP/7K w - - 6 36
  numOfMoves: 3
  solution: "1. Re8+ Bxe8 2. Rxe8+ Kf7 3. Qf8#"
  tags: [sacrifice]
- fen: 8/6k1/1R1Q2P1/4rp1p/7P/5KP1/4r3/8 w - - 1 57
  numOfMoves: 3
  solution: "1. Qf6+ Kg8 2. Qf7+ Kh8 3. Qh7#"
- fen: 6k1/r1p3pp/1p2pr2/p2p1p2/P1P5/1P6/3BqP1P/RQ1R2K1 b - - 0 23
  numOfMoves: 3
  solution: "1... Rg6+ 2. Bg5 Rxg5+ 3. Kh1 Qf3#"
- fen: r6k/ppp1b1pp/8/8/1PPq4/4n1Pb/P2BPr1P/RQ2R1K1 b - - 1 17
  numOfMoves: 3
  solution: "1... Nc2 2. Kh1 Qe4+ 3. Kg1 Qg2#"
  tags: [quiet-key, sacrifice]
- fen: 7Q/k7/1ppN2p1/p6p/P3R3/1P4Pq/5r1P/7K w - - 8 33
  numOfMoves: 3
  solution: "1. Re7+ Qd7 2. Rxd7+ Ka6 3. Qa8#"
- fen: 6k1/5p1p/5Q1B/p2r4/3qr3/1P6/P4PPP/2R2RK1 w - - 1 22
  numOfMoves: 3
  solution: "1. Rc8+ Rd8 2. Rxd8+ Qxd8 3. Qg7#"
- fen: 7k/8/4B1PB/5P2/Pp2p1P1/8/4K3/6r1 w - - 3 43
  numOfMoves: 3
  solution: "1. g7+ Kh7 2. g8=Q+ Kxh6 3. Qg6#"
- fen: 3q3k/7p/7Q/3p4/4pBPP/2r5/8/3R1K2 w - - 0 34
  numOfMoves: 3
  solution: "1. Be5+ Qf6+ 2. Bxf6+ Kg8 3. Qg7#"
- fen: 8/8/5p2/2p3k1/2Prp2p/5R1K/8/8 b - - 0 44
  numOfMoves: 3
  solution: "1... exf3 2. Kh2 Rd1 3. Kh3 Rh1#"
  tags: [zugzwang]
- fen: r4k2/1pp2ppQ/4p3/pB4N1/1P1rRP2/8/P1P2qPP/4R2K w - - 0 24
  numOfMoves: 3
  solution: "1. Qh8+ Ke7 2. Rxe6+ fxe6 3. Rxe6#"
- fen: 8/1r2k3/8/5R1p/5b2/4p3/6PP/5b1K b - - 0 41
  numOfMoves: 3
  solution: "1... Rb1 2. Rxf4 Be2+ 3. Rf1 Rxf1#"
  tags: [quiet-key]
- fen: 3r3k/4b1pp/1pQ1P3/p7/3qNn2/8/PP3RPP/1RB3K1 b - - 2 22
  numOfMoves: 3
  solution: "1... Ne2+ 2. Kh1 Qd1+ 3. Rf1 Qxf1#"
- fen: 2r1b1k1/R3Bppp/1p6/3Pp2Q/PP2rq2/4R3/5PPP/6K1 b - - 1 24
  numOfMoves: 3
  solution: "1... Rc1+ 2. Qd1 Rxd1+ 3. Re1 Rdxe1#"
- fen: 7k/1p3Bpp/p2r4/1P3p1Q/P2pnbq1/2r3P1/7P/3RR1K1 b - - 0 29
  numOfMoves: 3
  solution: "1... Rxg3+ 2. hxg3 Qxg3+ 3. Kf1 Qf2#"
  tags: [sacrifice]
- fen: 1rr4k/3QBppp/4p3/1PRp4/3nb3/4q3/6PP/R6K b - - 2 33
  numOfMoves: 3
  solution: "1... Bxg2+ 2. Kxg2 Qf3+ 3. Kg1 Ne2#"
  tags: [sacrifice]
- fen: 2kr3r/pp1b2Qp/4p3/8/4R3/8/qPP1NbPP/2K2B1R b - - 1 18
  numOfMoves: 3
  solution: "1... Qa1+ 2. Kd2 Qe1+ 3. Kd3 Bb5#"
- fen: 8/2p2kpN/2p5/p1P1R3/P4K2/6P1/3rq2P/8 b - - 2 35
  numOfMoves: 3
  solution: "1... Rd4+ 2. Re4 Rxe4+ 3. Kf5 Qg4#"
- fen: 8/p1p2k1p/7p/4b3/P3P2q/4N3/5rPP/1R1R2K1 b - - 0 19
  numOfMoves: 3
  solution: "1... Bxh2+ 2. Kh1 Bg3+ 3. Kg1 Qh2#"
- fen: 3rrk2/ppp2ppQ/b7/2b1P3/P1N1Bq2/5N2/RP3P1P/2BR2K1 b - - 0 20
  numOfMoves: 3
  solution: "1... Rxd1+ 2. Ne1 Rxe1+ 3. Kg2 Qg4#"
- fen: 4r1k1/ppp2ppp/8/2b5/P5n1/2N5/1PPq1PPP/RQ2R1K1 b - - 1 17
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: 6k1/2B1r3/3Q2pr/1P2Pp1p/R2P4/R4P2/4qP1P/6K1 w - - 3 32
  numOfMoves: 3
  solution: "1. Ra8+ Re8 2. Rxe8+ Kg7 3. Qd7#"
- fen: 1r1qr1k1/2pnbppp/1pb5/p4Q2/3PN1N1/3BR3/PP1P1PPP/R1B3K1 w - - 6 16
  numOfMoves: 3
  solution: "1. Qxh7+ Kxh7 2. Nef6+ Kh8 3. Rh3#"
  tags: [sacrifice]
- fen: 2R5/1b4kp/8/5Q2/1r6/5P2/5b1P/7K w - - 6 55
  numOfMoves: 3
  solution: "1. Rc7+ Kg8 2. Qxh7+ Kf8 3. Qf7#"
- fen: r3r2k/ppp1bp1B/3q3Q/4p3/2P5/8/PP1NnPPP/R2R3K w - - 3 17
  numOfMoves: 3
  solution: "1. Bg6+ Kg8 2. Qh7+ Kf8 3. Qxf7#"
- fen: r2q1r1k/1pp5/p1nb1p2/5Q2/2B2N1p/2P5/PP3PPP/3R1RK1 w - - 2 21
  numOfMoves: 3
  solution: "1. Qh5+ Kg7 2. Qg6+ Kh8 3. Qh6#"
- fen: 3r3k/p1p3pp/P2b4/4pp1n/2B1PPq1/1PN3Pb/2PQ3P/R6K b - - 2 26
  numOfMoves: 3
  solution: "1... Qf3+ 2. Kg1 Bc5+ 3. Qd4 Qg2#"
- fen: 7k/rpp1R2p/p4p2/3Q4/1P4rb/P1pP2N1/5qPP/R6K w - - 2 32
  numOfMoves: 3
  solution: "1. Re8+ Kg7 2. Rg8+ Kh6 3. Qh5#"
- fen: 8/2k5/Q7/3q2P1/8/2K5/1r6/8 b - - 9 49
  numOfMoves: 3
  solution: "1... Qd2+ 2. Kc4 Rb4+ 3. Kc5 Qd4#"
- fen: 6k1/8/1pb1p2Q/p1r2p2/P1pR1P2/1P6/6PP/6K1 w - - 1 38
  numOfMoves: 3
  solution: "1. Rd8+ Kf7 2. Qh7+ Kf6 3. Rf8#"
- fen: rq2kb1N/p5pp/p7/4p3/3p4/5Q2/PPb2PPP/R1B2RK1 w q - 0 14
  numOfMoves: 3
  solution: "1. Qc6+ Kd8 2. Bg5+ Be7 3. Nf7#"
- fen: r3k3/ppp3pQ/8/2N2p2/3p4/8/nP1B1PPP/6K1 w - - 0 23
  numOfMoves: 3
  solution: "1. Qg8+ Ke7 2. Qe6+ Kd8 3. Qd7#"
- fen: 2b4k/2q1BQrp/1p6/r3Pp2/p4P2/2P5/PP2N1PP/1K3B1R w - - 0 29
  numOfMoves: 3
  solution: "1. Qf8+ Rg8 2. Bf6+ Qg7 3. Bxg7#"
- fen: 6k1/4Q2p/3N4/P1p5/8/1P4r1/4KP1q/8 w - - 0 43
  numOfMoves: 3
  solution: "1. Qf7+ Kh8 2. Qf8+ Rg8 3. Nf7#"
- fen: 3r1k2/1p4pQ/8/p1p1r2R/P1P5/3q4/R4P1P/6K1 b - - 1 28
  numOfMoves: 3
  solution: "1... Qd1+ 2. Kg2 Qg4+ 3. Kh1 Re1#"
- fen: kr6/5b2/BQ4pr/p4p1p/3RpRnb/qP6/2P3P1/1K6 w - - 2 38
  numOfMoves: 3
  solution: "1. Qc6+ Ka7 2. Rd7+ Rb7 3. Qxb7#"
- fen: 7k/1R6/5p2/2R1nP1p/P1Pp4/4b3/4r1PP/5K2 b - - 2 39
  numOfMoves: 3
  solution: "1... Rf2+ 2. Ke1 Nd3+ 3. Kd1 Rd2#"
- fen: 1r4k1/3Q1Rpp/1p1P4/p1p5/P3r3/6P1/1P2q2P/6KR w - - 3 32
  numOfMoves: 3
  solution: "1. Rxg7+ Kh8 2. Rxh7+ Kg8 3. Qf7#"
- fen: 5qk1/p2brp1p/B4Q1p/2p5/1r2P3/1PNR4/P1P2PPP/R5K1 w - - 0 19
  numOfMoves: 3
  solution: "1. Rg3+ Bg4 2. Rxg4+ Qg7 3. Qxg7#"
- fen: r2k1b1r/ppp2Qpp/8/3pp3/8/1P6/P2n1PPP/R1R3K1 w - - 0 16
  numOfMoves: 3
  solution: "1. Rxc7 Nf3+ 2. gxf3 Rb8 3. Qd7#"
- fen: 5r1k/2R4p/3R2p1/8/1P6/2p1q2P/6P1/7K b - - 1 33
  numOfMoves: 3
  solution: "1... Rf1+ 2. Kh2 Qe5+ 3. g3 Qe2#"
- fen: 5bkr/p3p1pp/2Q5/5pB1/4q3/8/PPP2PPP/R4BK1 w - - 5 21
  numOfMoves: 3
  solution: "1. Bc4+ Qxc4 2. Qxc4+ e6 3. Qxe6#"
- fen: 2k5/1p2B1p1/5p2/p2pp3/3n3P/1Pq2PN1/P1b3P1/2K4R b - - 0 27
  numOfMoves: 3
  solution: "1... Bxb3+ 2. Kb1 Qc2+ 3. Ka1 Qxa2#"
- fen: k7/4n2p/3pB3/2pPpP2/P1PqP3/1P6/5nPP/5RK1 b - - 1 37
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: r7/p1p1b1pr/1p1k4/3BN3/2P1RB1p/8/PP3RPP/6K1 w - - 0 23
  numOfMoves: 3
  solution: "1. Nc6+ Kd7 2. Rxe7+ Kc8 3. Rxc7#"
- fen: 5k2/8/p1p1R3/P2pB1r1/1P1P1Nrp/2q5/5RPP/7K w - - 2 35
  numOfMoves: 3
  solution: "1. Ng6+ Kg8 2. Rf8+ Kh7 3. Rh8#"
- fen: k4b1r/B1p3pp/Q7/3rp3/1P2q1b1/2P2N2/P4PPP/4RRK1 w - - 1 19
  numOfMoves: 3
  solution: "1. Bb6+ Kb8 2. Qa7+ Kc8 3. Qxc7#"
- fen: r1bqr2k/pppp3p/4p1pB/3nPpN1/2Bn4/6PQ/PPP2P1P/R4RK1 w - - 0 15
  numOfMoves: 3
  solution: "1. Bg7+ Kxg7 2. Qxh7+ Kf8 3. Qf7#"
  tags: [sacrifice]
- fen: 7k/6pp/1Q1NB3/p1P1P3/P6b/2BrPq2/5P1P/2R3K1 b - - 1 30
  numOfMoves: 3
  solution: "1... Bxf2+ 2. Kf1 Bxe3+ 3. Ke1 Qf2#"
- fen: 6k1/8/8/3R1Q1p/p5p1/4r2q/7P/6K1 b - - 1 46
  numOfMoves: 3
  solution: "1... Re1+ 2. Kf2 Qe3+ 3. Kg2 Qg1#"
- fen: 7k/pp4rp/8/6Q1/6K1/P3q3/1P4PP/8 b - - 1 32
  numOfMoves: 3
  solution: "1... Rxg5+ 2. Kh4 Qf4+ 3. Kh3 Qg4#"
- fen: 2kr4/2p3Q1/rp1b4/1N1N3p/P1b1P1nP/P3n3/8/R3K2R w KQ - 4 32
  numOfMoves: 3
  solution: "1. Nxd6+ Kb8 2. Qxc7+ Ka8 3. Qb7#"
- fen: 5rk1/1p4p1/4p2p/7Q/PR2p1PP/P1q5/K7/2b5 b - - 2 42
  numOfMoves: 3
  solution: "1... Rf2+ 2. Kb1 Rb2+ 3. Rxb2 Qxb2#"
- fen: 7k/1p3Rp1/p2p3p/P1pP3Q/4Pb2/4q3/4B1PP/7K w - - 0 35
  numOfMoves: 3
  solution: "1. Rf8+ Kh7 2. Qf5+ g6 3. Qd7#"
- fen: q5kr/pp1b2pp/2nb2n1/5pN1/3PpP1P/4B3/PP2P1P1/R2QKB1R w KQ - 0 14
  numOfMoves: 3
  solution: "1. Qb3+ Be6 2. Qxe6+ Kf8 3. Qf7#"
- fen: 3r1rk1/1pp3pp/8/p1P3Q1/P7/3q4/1P1bnPPP/R2R1K2 b - - 5 23
  numOfMoves: 3
  solution: "1... Rxf2+ 2. Kxf2 Rf8+ 3. Qf5 Rxf5#"
  tags: [sacrifice]
- fen: 1k6/8/1p6/p1r3r1/PPP1R3/6q1/8/5Q1K b - - 0 39
  numOfMoves: 3
  solution: "1... Rh5+ 2. Rh4 Rxh4+ 3. Qh3 Rxh3#"
- fen: 7k/p1p3pp/P1Nbp3/1P1p4/1P3r1q/1N1B4/7R/3R3K b - - 0 30
  numOfMoves: 3
  solution: "1... Rf1+ 2. Kg2 Rf2+ 3. Kg1 Qxh2#"
  tags: [sacrifice]
- fen: 5r1k/8/6R1/p1pp4/Pb3P2/1Pn1r2q/2PQP3/R3K3 b Q - 1 32
  numOfMoves: 3
  solution: "1... Qh1+ 2. Kf2 Rxf4+ 3. Kxe3 Qe4#"
- fen: 2b1r1k1/1p1nbNpp/1q6/r1pQP3/p3N3/2P1P3/PP2P1PP/2KR1B1R w - - 1 16
  numOfMoves: 3
  solution: "1. Nh6+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: 1k1r4/ppp4p/4Qp2/B2P4/3qP2P/3b4/P4Pr1/4K2R b K - 7 28
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kd1 Qe2+ 3. Kc1 Qc2#"
- fen: 6k1/p6p/2pNR1p1/1p1p4/2P3q1/3B1rP1/PP3r1P/4R1K1 b - - 0 25
  numOfMoves: 3
  solution: "1... Rxg3+ 2. hxg3 Qxg3+ 3. Kh1 Qg2#"
  tags: [sacrifice]
- fen: 5k1r/4N3/1pBQ4/5pp1/1PP1p1np/4b3/5qPP/1R5K w - - 0 32
  numOfMoves: 3
  solution: "1. Nxf5+ Kf7 2. Bd5+ Ke8 3. Qe7#"
- fen: 6k1/pp3ppp/2p5/5QR1/4PN2/P1PBbP2/1P1r1q2/1K6 b - - 4 27
  numOfMoves: 3
  solution: "1... Rxb2+ 2. Ka1 Ra2+ 3. Kb1 Qb2#"
- fen: 2k5/1p2B1Q1/r5p1/3Pp3/p1p1Nq2/4R3/PP3PPr/5K2 w - - 5 34
  numOfMoves: 3
  solution: "1. Qg8+ Qf8 2. Qxf8+ Kc7 3. Qd8#"
- fen: 7k/p1p2rpp/1p1r4/3Ppp2/P1Q5/1PR4q/5P1b/4R2K b - - 7 32
  numOfMoves: 3
  solution: "1... Bg3+ 2. Kg1 Qh2+ 3. Kf1 Qxf2#"
- fen: 8/3Rbk2/6p1/5n2/1p3P1p/7P/6PK/2r5 b - - 3 46
  numOfMoves: 3
  solution: "1... Ng3 2. Rxe7+ Kxe7 3. f5 Rh1#"
  tags: [quiet-key]
- fen: q6r/2k1p2p/7B/p2R1Q2/8/8/6pP/3b2K1 w - - 0 35
  numOfMoves: 3
  solution: "1. Qd7+ Kb8 2. Rb5+ Qb7 3. Qxb7#"
- fen: 7k/4RBp1/1p5p/2p1Nb2/p4r2/2P2P2/PP4PP/2K5 w - - 0 25
  numOfMoves: 3
  solution: "1. Re8+ Kh7 2. Bg8+ Kh8 3. Nf7#"
- fen: 5rk1/p1p3pp/8/P2PP1Q1/1r6/2pp2N1/1q2b1PP/2R1K2R b K - 3 27
  numOfMoves: 3
  solution: "1... d2+ 2. Kxe2 dxc1=Q+ 3. Kd3 Qbc2#"
- fen: r3k2r/pp2n1pp/3B4/8/2pP1pQ1/4P3/PP2RPPP/n5K1 w - - 0 23
  numOfMoves: 3
  solution: "1. Qe6 Kd8 2. Qxe7+ Kc8 3. Qc7#"
  tags: [quiet-key]
- fen: 4rrk1/pp3p1p/2p2R1Q/3N4/2B5/2P4P/Pq5P/6K1 w - - 0 20
  numOfMoves: 3
  solution: "1. Rg6+ fxg6 2. Ne7+ Kh8 3. Nxg6#"
  tags: [sacrifice]
- fen: r5k1/8/1R6/8/4bP2/6rP/6P1/7K b - - 2 44
  numOfMoves: 3
  solution: "1... Ra1+ 2. Rb1 Rxb1+ 3. Kh2 Rxg2#"
- fen: 7k/6pp/4P3/5R2/q7/4r3/6RP/7K b - - 0 33
  numOfMoves: 3
  solution: "1... Re1+ 2. Rg1 Qa8+ 3. Rf3 Qxf3#"
- fen: r1b5/1p1pk2p/pqp2N2/2N3Q1/B7/1P6/P5PP/4n1K1 w - - 0 28
  numOfMoves: 3
  solution: "1. Nxd7+ Ke8 2. Qg8+ Ke7 3. Qf8#"
- fen: r3B1kr/ppp4p/7Q/4R3/8/3q2P1/PP3PP1/R2b2K1 w - - 4 21
  numOfMoves: 3
  solution: "1. Qe6+ Kg7 2. Qe7+ Kg8 3. Qf7#"
- fen: 6k1/3R2pp/p1p1r3/P1Q1Pp1P/5q2/8/1PP1r3/1K1R4 w - - 0 31
  numOfMoves: 3
  solution: "1. Rd8+ Re8 2. Rxe8+ Kf7 3. Qe7#"
- fen: 8/R4ppp/1p3k2/8/P1P3n1/4b1PK/7P/6r1 b - - 1 37
  numOfMoves: 3
  solution: "1... Nf2+ 2. Kh4 Bg5+ 3. Kh5 g6#"
- fen: 2k2b1r/pp2pQp1/2p5/q6P/3r4/5P2/1P5P/2K2B1R b - - 1 19
  numOfMoves: 3
  solution: "1... Qd2+ 2. Kb1 Qd1+ 3. Ka2 Ra4#"
- fen: 3r3k/4Q1bp/1p3p2/p1p1p1pB/P3R3/3r2B1/1PR2PPP/6K1 b - - 3 25
  numOfMoves: 3
  solution: "1... Rd1+ 2. Bxd1 Rxd1+ 3. Re1 Rxe1#"
  tags: [sacrifice]
- fen: 3rr1k1/1qp2ppp/p7/6Q1/5PP1/1P2n3/P6P/R3K1R1 b Q - 2 21
  numOfMoves: 3
  solution: "1... Ng2+ 2. Kf2 Rd2+ 3. Kf1 Qf3#"
- fen: r4rk1/pp3ppp/2p5/2b1pbB1/2Nqp3/2N5/PPP1BnPP/R1Q2RK1 b - - 1 14
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: 3kr3/7p/4R1p1/ppp1R3/3p2Q1/1P6/P1P2Pnq/5K2 w - - 0 26
  numOfMoves: 3
  solution: "1. Rd6+ Kc7 2. Qd7+ Kb8 3. Rxe8#"
- fen: 5rk1/1p4p1/p7/3p1qN1/2PR1P2/bP4P1/P3P2P/K3R3 b - - 0 32
  numOfMoves: 3
  solution: "1... Qc2 2. Rb1 Qc3+ 3. Rb2 Qxb2#"
  tags: [quiet-key]
- fen: 4kb1r/3qpp2/1Q6/1P1NP3/p1P3pp/4B1P1/7P/5RK1 w k - 0 31
  numOfMoves: 3
  solution: "1. Qb8+ Qd8 2. Nc7+ Kd7 3. Rd1#"
- fen: 7r/ppN2kpp/4b3/2b2p2/6nq/3P4/PPP2PPP/R1BQR1K1 b - - 2 15
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: r5k1/3r1p1p/5p2/pp6/b6N/4pPPP/PP6/R1K4R b - - 0 21
  numOfMoves: 3
  solution: "1... Rc8+ 2. Kb1 Bc2+ 3. Kc1 Be4#"
- fen: Qrk1B3/2p1R3/8/8/Pp5r/1P6/5bPP/7K w - - 9 44
  numOfMoves: 3
  solution: "1. Rxc7+ Kxc7 2. Qc6+ Kd8 3. Qd7#"
  tags: [sacrifice]
- fen: 1k6/1p2B1b1/pRr1bp2/P1Pp3r/Q1PPn2p/3B1N1q/5P1P/4R1K1 b - - 2 28
  numOfMoves: 3
  solution: "1... Rg5+ 2. Nxg5 Qg4+ 3. Kf1 Nd2#"
  tags: [sacrifice]
- fen: r6k/6pp/3NQ3/pp2P3/3r4/5b2/PP1P2q1/R1B1K3 w - - 3 29
  numOfMoves: 3
  solution: "1. Nf7+ Kg8 2. Nd8+ Kf8 3. Qf7#"
- fen: 6k1/p1r1r3/3R3Q/1Pp1qp2/2P1b2p/1P6/5PPP/7K b - - 4 35
  numOfMoves: 3
  solution: "1... Qa1+ 2. Qc1 Qxc1+ 3. Rd1 Qxd1#"
- fen: r6k/2p2Bpp/2br4/pp2QRN1/8/3Pq3/PPP3PP/7K b - - 2 24
  numOfMoves: 3
  solution: "1... Qc1+ 2. Qe1 Qxe1+ 3. Rf1 Qxf1#"
- fen: r1k2br1/pp4p1/2nQ4/2B2p1p/4pP2/8/PPP3PP/R2R2K1 w - - 3 18
  numOfMoves: 3
  solution: "1. Qd7+ Kb8 2. Qe8+ Kc7 3. Rd7#"
- fen: r1bkr3/1p1n3p/8/p2NPQ2/2pPR2p/8/PPP3PP/6K1 w - - 2 20
  numOfMoves: 3
  solution: "1. Qg5+ Nf6 2. Qxf6+ Kd7 3. Qd6#"
- fen: 5k2/7R/8/Qp3pr1/1P3p2/6bP/4r1P1/5b1K w - - 5 42
  numOfMoves: 3
  solution: "1. Qd8+ Re8 2. Qf6+ Kg8 3. Qf7#"
- fen: 1k6/3Q4/1p6/p2PN2p/P2q3P/6R1/6K1/3r4 b - - 1 36
  numOfMoves: 3
  solution: "1... Qd2+ 2. Kf3 Rf1+ 3. Ke4 Rf4#"
- fen: 3rr1k1/2Q2Rpp/8/p7/P1P3b1/1q2P3/6PP/4R1K1 w - - 0 23
  numOfMoves: 3
  solution: "1. Rxg7+ Kh8 2. Rxh7+ Kg8 3. Qf7#"
- fen: 8/1P6/7Q/5k2/p1p5/2Kb4/8/8 w - - 1 87
  numOfMoves: 3
  solution: "1. b8=Q Ke4 2. Qhf4+ Kd5 3. Qbd6#"
  tags: [promotion]
- fen: 2k2b1r/pp2pQp1/2n5/8/3rNBqp/2R5/PP3PPP/4R1K1 w - - 1 20
  numOfMoves: 3
  solution: "1. Qe8+ Rd8 2. Rxc6+ bxc6 3. Qxc6#"
- fen: rq2kb1r/ppp1pppp/8/3nNB2/8/6B1/PP3PPP/R2Q1RK1 w kq - 0 13
  numOfMoves: 3
  solution: "1. Qxd5 Qc8 2. Bd7+ Qxd7 3. Qxd7#"
- fen: 4k2r/4p2p/5ppb/3Q4/p1PR1NB1/8/1q4PP/4K2R w k - 2 28
  numOfMoves: 3
  solution: "1. Qd8+ Kf7 2. Be6+ Kg7 3. Qxe7#"
- fen: r2r3k/pp3Q1p/4B1p1/8/5P1b/NP4P1/P4K1P/q7 b - - 1 22
  numOfMoves: 3
  solution: "1... Rd2+ 2. Kf3 Qd1+ 3. Ke3 Qe2#"
- fen: q6k/4b1Rp/4Bp2/4PN1Q/1p3P2/pP2K2P/2r5/2r5 b - - 6 45
  numOfMoves: 3
  solution: "1... Re1+ 2. Qe2 Rexe2+ 3. Kd3 Qe4#"
- fen: r4r1k/ppN2ppp/8/2b5/4P1nq/8/PPPB1PPP/R2QR1K1 b - - 1 14
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: 1qB3kr/2p3p1/1pn4p/7Q/r1nP1B1P/b1P3P1/P3NP2/K3R2R w - - 1 28
  numOfMoves: 3
  solution: "1. Be6+ Kh7 2. Qf5+ g6 3. Qf7#"
- fen: 2B3k1/1p3ppp/8/P2q4/1Q1P3B/2r3P1/P3P2R/K2b4 b - - 0 26
  numOfMoves: 3
  solution: "1... Rc1+ 2. Kb2 Rc2+ 3. Kb1 Qxa2#"
- fen: 2kr2r1/ppp2p1p/2b4n/5Pq1/2B1P1n1/1NB5/PPP3Pb/R2QK2R b KQ - 6 15
  numOfMoves: 3
  solution: "1... Qh4+ 2. g3 Qxg3+ 3. Ke2 Qf2#"
- fen: Q5K1/2k5/3q3r/8/4R3/8/8/8 b - - 0 79
  numOfMoves: 3
  solution: "1... Qg6+ 2. Kf8 Qf6+ 3. Ke8 Rh8#"
- fen: r2r2k1/pp3ppp/4p3/1PB1Qn2/5n1q/2N2P2/1PP4P/R4RK1 b - - 4 20
  numOfMoves: 3
  solution: "1... Qg5+ 2. Kf2 Qg2+ 3. Ke1 Qd2#"
- fen: r4rk1/pp2nppp/2p5/qP1p1bB1/Pb1P1PnP/2N5/2PQN1P1/2KR1B1R b - - 4 17
  numOfMoves: 3
  solution: "1... Ba3+ 2. Kb1 Qb4+ 3. Ka1 Qb2#"
- fen: 2k1r3/8/4bnNb/1Q5p/P3Pp2/2q2P2/3N2PP/1R5K w - - 4 33
  numOfMoves: 3
  solution: "1. Qb8+ Kd7 2. Rb7+ Kc6 3. Qc7#"
- fen: 3rr1k1/p4R1p/1p6/2p1B3/4PQbq/3B4/PPP3PP/R5K1 w - - 0 20
  numOfMoves: 3
  solution: "1. Rg7+ Kh8 2. Rg5+ Rxe5 3. Qxe5#"
- fen: 2k4r/p2r1B1p/1pb1Q3/4Ppp1/3R4/2P5/PP4PP/2K4n w - - 2 26
  numOfMoves: 3
  solution: "1. Qxc6+ Kb8 2. Rxd7 Rg8 3. Qb7#"
- fen: r1bqr1k1/pp1p3p/n2b3B/1BpP4/4p3/2N5/PPP2PPP/R2Q1RK1 w - - 0 13
  numOfMoves: 3
  solution: "1. Qg4+ Qg5 2. Qxg5+ Kh8 3. Qg7#"
- fen: 7k/P3N3/7p/5B1P/4R3/5qP1/5P2/6K1 w - - 1 44
  numOfMoves: 3
  solution: "1. a8=Q+ Kg7 2. Qg8+ Kf6 3. Qg6#"
  tags: [promotion]
- fen: r1b4Q/pppk1p2/2n5/1B1N2pp/1P2n3/8/P1P2PPP/5RK1 w - - 0 15
  numOfMoves: 3
  solution: "1. Qe5 Kd8 2. Qxc7+ Ke8 3. Qe7#"
  tags: [quiet-key]
- fen: 2rq1rk1/pp3ppp/2np4/8/4P3/2NB3b/PPP2P1P/R2QR1K1 b - - 1 15
  numOfMoves: 3
  solution: "1... Qg5+ 2. Qg4 Qxg4+ 3. Kh1 Qg2#"
- fen: 6k1/p3Q1pp/8/2pNp1Nb/q1PbPp1n/3B1P1P/3r2P1/1R2RK2 w - - 0 26
  numOfMoves: 3
  solution: "1. Rb8+ Be8 2. Rxe8+ Qxe8 3. Qxe8#"
- fen: 6k1/p2r2pp/r3N3/1R2RpB1/Pn3N2/bP6/2P3PP/1K6 w - - 3 30
  numOfMoves: 3
  solution: "1. Rb8+ Rd8 2. Rxd8+ Kf7 3. Rxf5#"
- fen: Q7/4k3/1R6/7p/3r1p1p/4rn1P/7P/7K b - - 0 38
  numOfMoves: 3
  solution: "1... Rd1+ 2. Kg2 Rd2+ 3. Kh1 Rxh2#"
- fen: r4rk1/pp4pp/4p3/1B1pPp1Q/PnP5/1P2q3/1B1N1nPP/5RK1 b - - 1 18
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: 3B3k/5ppp/p7/2b4r/Pr1nB3/1P1P1P2/2PQ2Pq/R3RK2 b - - 1 22
  numOfMoves: 3
  solution: "1... Qg1+ 2. Kxg1 Ne2+ 3. Kf1 Ng3#"
  tags: [sacrifice]
- fen: 4k3/8/2R5/Pp3b2/1Pp3q1/8/7K/Q6R b - - 0 38
  numOfMoves: 3
  solution: "1... Qh3+ 2. Kg1 Qg3+ 3. Kf1 Bd3#"
- fen: r2q3r/p4kpp/1pp2b2/8/2NPP1bN/1QP5/PP4PP/R4RK1 w - - 0 18
  numOfMoves: 3
  solution: "1. Ne5+ Ke7 2. Qf7+ Kd6 3. Nc4#"
- fen: r2kr3/ppp3BQ/4p3/4Np2/1P1P1PPR/4P3/q7/n2K4 w - - 0 23
  numOfMoves: 3
  solution: "1. Bf6+ Kc8 2. Qd7+ Kb8 3. Qxe8#"
- fen: 1k3b1r/1qpQn1p1/1P2R3/3P1p1p/2Pp1Bn1/3B4/P4PPP/5R1K w - - 1 27
  numOfMoves: 3
  solution: "1. Bxc7+ Qxc7 2. Qxc7+ Ka8 3. Qa7#"
- fen: r1bq1n1Q/ppp1kp1p/5n2/6B1/2P5/1P3N2/P3PPPP/4KB1R w K - 0 13
  numOfMoves: 3
  solution: "1. Qxf6+ Kd7 2. Ne5+ Ke8 3. Qxf7#"
- fen: 2k3r1/4Q2p/4R1pb/p1P5/Pp1r4/1P6/3q1PPP/6K1 w - - 2 26
  numOfMoves: 3
  solution: "1. Rc6+ Kb8 2. Qc7+ Ka8 3. Ra6#"
- fen: r4rk1/p3Q2p/4R1pb/3p4/3P4/1P6/P1q2PPP/R5K1 b - - 0 19
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kh1 Qf1+ 3. Rxf1 Rxf1#"
- fen: 6k1/2pr1pB1/5P2/1pQ2p1p/1P2r1b1/p7/P1P3PP/7K w - - 0 31
  numOfMoves: 3
  solution: "1. Qf8+ Kh7 2. Qh8+ Kg6 3. Qh6#"
- fen: 3RQ3/6pk/P7/4P3/1p1p1r1p/1P2b2P/6PK/5r2 b - - 6 52
  numOfMoves: 3
  solution: "1... Bg1+ 2. Kh1 Bf2+ 3. Kh2 Bg3#"
- fen: r1b3k1/pp3ppp/5n2/3Q2N1/2P2PP1/1P5P/P3rB2/R5K1 w - - 1 23
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Qf8+ Ng8 3. Nf7#"
- fen: 2k2b1r/1p2pQp1/p7/4B2p/1P4q1/P7/3rN1PP/1R2R1K1 w - - 0 26
  numOfMoves: 3
  solution: "1. Qe8+ Rd8 2. Rbc1+ Qc4 3. Rxc4#"
- fen: r4rk1/p1Q2ppp/8/6b1/3P2n1/2P5/P4PqP/R3KR2 b Q - 0 19
  numOfMoves: 3
  solution: "1... Qe4+ 2. Kd1 Qd3+ 3. Ke1 Qd2#"
- fen: 7k/p1R2Bpp/1p6/4r2R/P2nr3/3Qn3/1P4PP/6K1 w - - 0 28
  numOfMoves: 3
  solution: "1. Rc8+ Re8 2. Rxe8+ Rxe8 3. Qxh7#"
- fen: 1rq1r1k1/2p1R2p/5B2/1P3p2/1P1p4/p3b3/P5PP/RQ5K w - - 1 34
  numOfMoves: 3
  solution: "1. Qb3+ Qe6 2. Qxe6+ Kf8 3. Qf7#"
- fen: 5rk1/1p3r1p/p3Q1p1/P3P3/8/1p4P1/5q1P/3R3K b - - 1 24
  numOfMoves: 3
  solution: "1... Qf3+ 2. Kg1 Qxd1+ 3. Kg2 Qf1#"
- fen: r4rk1/p4ppp/8/2b1P3/P4N2/4pqPb/1PP4P/R1Q1K1R1 b Q - 2 19
  numOfMoves: 3
  solution: "1... Qf2+ 2. Kd1 Rad8+ 3. Qd2 Qxd2#"
- fen: 7k/5RN1/6pp/4P3/PR6/8/5KPP/2q5 w - - 0 31
  numOfMoves: 3
  solution: "1. Rb8+ Qc8 2. Rxc8+ Kh7 3. Nf5#"
- fen: 5k1r/p4B1p/2rN2p1/4P3/1n3N2/1Pn3P1/2b4P/R4RK1 w - - 2 26
  numOfMoves: 3
  solution: "1. Ne6+ Ke7 2. Rxa7+ Rc7 3. Rxc7#"
- fen: 8/p4R1p/2Q3p1/2P1k3/P1Prn2q/8/6PP/6K1 b - - 1 30
  numOfMoves: 3
  solution: "1... Rd1+ 2. Rf1 Rxf1+ 3. Kxf1 Qf2#"
- fen: r1k4r/pppb1ppp/1b6/3QP3/2P3n1/nP4P1/P3NP1P/2KR1B1R w - - 3 14
  numOfMoves: 3
  solution: "1. Qxd7+ Kb8 2. Qd8+ Rxd8 3. Rxd8#"
- fen: r4rk1/2R2Npp/4Q3/pp1P1p2/7q/4P3/1P3PPP/6K1 w - - 2 25
  numOfMoves: 3
  solution: "1. Nh6+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: 8/6pk/1r6/3P1RB1/2p5/2P5/6PP/7K b - - 0 41
  numOfMoves: 3
  solution: "1... Rb1+ 2. Bc1 Rxc1+ 3. Rf1 Rxf1#"
- fen: 1Q2Rbk1/3r1p1p/P5p1/5n2/5Bbq/2P5/2P1NPPP/R5K1 w - - 0 25
  numOfMoves: 3
  solution: "1. Rxf8+ Kg7 2. Rg8+ Kf6 3. Qe5#"
- fen: 2rk1b1r/1pN1pBp1/p7/2n1BQ2/2P5/8/1P3PPP/R3n1K1 w - - 0 23
  numOfMoves: 3
  solution: "1. Rd1+ Ned3 2. Rxd3+ Nxd3 3. Qxd3#"
- fen: 1r3k2/8/4QBp1/7p/p3R3/8/P1qr2PP/6K1 b - - 6 35
  numOfMoves: 3
  solution: "1... Rxg2+ 2. Kh1 Rxh2+ 3. Kg1 Qf2#"
- fen: 2r3k1/pp5p/8/4Q1B1/2P5/1Pp5/P1q1b1PP/4R1KR w - - 2 25
  numOfMoves: 3
  solution: "1. Qe6+ Kg7 2. Bh6+ Kh8 3. Qxc8#"
- fen: r5k1/p2R1rpp/8/1p3RQ1/4q3/1P6/P3bbPP/7K b - - 1 23
  numOfMoves: 3
  solution: "1... Qb1+ 2. Qc1 Qxc1+ 3. Rd1 Qxd1#"
- fen: 2k1r3/1pp4p/p7/5pp1/1nBR1n2/8/PP3PPP/6K1 b - - 1 22
  numOfMoves: 3
  solution: "1... Re1+ 2. Bf1 Ne2+ 3. Kh1 Rxf1#"
- fen: 4r2k/2Q3pp/1p2r3/p1b1PN2/5P2/2P5/bP1BPqB1/3R3K b - - 0 30
  numOfMoves: 3
  solution: "1... Rh6+ 2. Nxh6 Qh4+ 3. Bh3 Qxh3#"
  tags: [sacrifice]
- fen: 8/8/4Q3/2k5/p3R3/P4K2/8/1q6 w - - 2 75
  numOfMoves: 3
  solution: "1. Rc4+ Kb5 2. Qc6+ Ka5 3. Rxa4#"
- fen: 3k3r/pQ6/3N2p1/q1p1p2p/PnPp1p1b/1P1B4/3R1PPP/2K1R3 w - - 0 26
  numOfMoves: 3
  solution: "1. Qc8+ Ke7 2. Rxe5+ Kxd6 3. Re6#"
- fen: r4r1k/pp2pR1p/1p2B1p1/3pb3/1q1Bp1Q1/1N6/P1Pn2PP/3R2K1 w - - 2 24
  numOfMoves: 3
  solution: "1. Bxe5+ Kg8 2. Rxh7+ Kxh7 3. Qh3#"
- fen: 3q1rk1/1pr1b1pp/3n4/3NN3/P4nP1/1P5P/4P3/R2QKB1b b Q - 1 25
  numOfMoves: 3
  solution: "1... Bh4+ 2. Kd2 Ne4+ 3. Ke3 Bf2#"
- fen: r3r2k/1pp1bppp/p1n1q3/P1P2b2/2Np1Pn1/1P1N3P/3BP1P1/R2QKB1R b KQ - 0 20
  numOfMoves: 3
  solution: "1... Bh4+ 2. g3 Bxg3+ 3. Nf2 Bxf2#"
- fen: 5rk1/5ppp/p7/1pQ2RN1/1P5B/P7/2Pqr2P/6K1 b - - 0 25
  numOfMoves: 3
  solution: "1... Rg2+ 2. Kh1 Rxh2+ 3. Kg1 Qg2#"
- fen: 1k1r3r/pp4pp/2p5/P1b5/2B3qP/8/1P1N4/R1B1K2R b - - 1 20
  numOfMoves: 3
  solution: "1... Rhe8+ 2. Kf1 Rxd2 3. Bxd2 Qf3#"
- fen: 3k4/3bN3/1P1B4/2N4r/p1B2R2/6P1/6KP/4r3 w - - 1 42
  numOfMoves: 3
  solution: "1. Rf8+ Be8 2. Nc6+ Kc8 3. Ba6#"
- fen: 5k2/3Q2p1/p2N3p/1pr5/7P/5PPK/3nq3/8 b - - 1 37
  numOfMoves: 3
  solution: "1... Qf1+ 2. Kg4 h5+ 3. Kf4 Qxf3#"
- fen: 6k1/6pp/R4p2/3r4/4p1B1/BP2K3/2P3PP/8 w - - 0 34
  numOfMoves: 3
  solution: "1. Be6+ Kh8 2. Ra8+ Rd8 3. Rxd8#"
- fen: r4B1k/p5rp/1qp1P3/6N1/2pQN3/3P4/6PP/5RK1 w - - 2 32
  numOfMoves: 3
  solution: "1. Nf7+ Kg8 2. Nh6+ Kh8 3. Bxg7#"
- fen: r2qk2r/2pbb1pp/ppn5/6N1/1BBp4/4p3/PPP2PPP/R2Q1R1K w kq - 0 13
  numOfMoves: 3
  solution: "1. Qh5+ g6 2. Bf7+ Kf8 3. Qh6#"
- fen: 8/6pk/3R1Pq1/8/pP2r1PB/5K2/8/8 b - - 3 53
  numOfMoves: 3
  solution: "1... Qxg4+ 2. Kf2 Re2+ 3. Kf1 Qg2#"
- fen: 3B2k1/4R2p/8/1r6/3p1qn1/6P1/7P/R6K b - - 0 35
  numOfMoves: 3
  solution: "1... Qf3+ 2. Kg1 Qf2+ 3. Kh1 Qxh2#"
- fen: 1k6/1p5p/1Qp3p1/3p2P1/B6r/PP3p2/4r3/6K1 b - - 1 40
  numOfMoves: 3
  solution: "1... Rg2+ 2. Kf1 Rh1+ 3. Qg1 Rhxg1#"
- fen: r5k1/1p4pp/p3N3/3p1r1b/P1p1p3/QPb5/2P2qRP/2R4K b - - 0 26
  numOfMoves: 3
  solution: "1... Qf1+ 2. Rxf1 Rxf1+ 3. Rg1 Bf3#"
  tags: [sacrifice]
- fen: 8/8/8/4k3/5p2/1Q6/4K3/2r4q b - - 1 52
  numOfMoves: 3
  solution: "1... Qf1+ 2. Kd2 Qe1+ 3. Kd3 Qe3#"
- fen: 6k1/p1p4p/1p4r1/2n4Q/8/P2q4/1P5R/K7 b - - 2 47
  numOfMoves: 3
  solution: "1... Rg1+ 2. Qd1 Rxd1+ 3. Ka2 Qb1#"
- fen: 1r1B2k1/p1Q2ppp/8/4Pq2/2B5/5b2/Pr3bPP/R2R3K b - - 1 20
  numOfMoves: 3
  solution: "1... Bxg2+ 2. Kxg2 Qg4+ 3. Kh1 Qf3#"
  tags: [sacrifice]
- fen: 3r1rk1/1p2bppp/p4n2/2p1N3/q7/P1QR2B1/1P3PPP/6K1 b - - 0 21
  numOfMoves: 3
  solution: "1... Qd1+ 2. Rxd1 Rxd1+ 3. Qe1 Rxe1#"
  tags: [sacrifice]
- fen: r5k1/p2B1p1p/5Q2/b1p2P1P/1p1RR3/6r1/bPP2q2/2K5 w - - 0 30
  numOfMoves: 3
  solution: "1. Rg4+ Rxg4 2. Rxg4+ Kf8 3. Qd6#"
- fen: r4rk1/1p1Bb1pp/8/p1pRPb2/P1P1nP2/2N1q3/QP5P/6RK b - - 1 27
  numOfMoves: 3
  solution: "1... Qf3+ 2. Rg2 Qf1+ 3. Rg1 Nf2#"
- fen: 4r2k/6pp/4N3/pp1B1P2/2pR1QP1/1p5P/1qbKP3/7R b - - 1 31
  numOfMoves: 3
  solution: "1... Bd3+ 2. Kd1 Qxe2+ 3. Kc1 Qc2#"
- fen: 7k/6rp/8/2p1p3/2PpPbbB/3n4/P4PPP/RR5K w - - 5 27
  numOfMoves: 3
  solution: "1. Rb8+ Bc8 2. Rxc8+ Rg8 3. Bf6#"
- fen: 7k/R5pp/1p6/4Q3/4rK2/8/6PP/3b4 w - - 0 31
  numOfMoves: 3
  solution: "1. Kxe4 Bc2+ 2. Ke3 Kg8 3. Qxg7#"
- fen: r2qr1k1/pppb1p1p/7B/2nNpp2/4P3/1P3Q2/P1P2PPP/R5K1 w - - 0 18
  numOfMoves: 3
  solution: "1. Qg3+ Qg5 2. Qxg5+ Kh8 3. Qg7#"
- fen: r1r4k/2B1R2q/8/3Q4/1p1P4/8/P6P/6K1 w - - 0 25
  numOfMoves: 3
  solution: "1. Rxh7+ Kxh7 2. Qf7+ Kh8 3. Be5#"
- fen: r6k/pp4pp/2pB4/3b4/PP4n1/2Pp4/5rPP/R3R1K1 b - - 0 22
  numOfMoves: 3
  solution: "1... Rxg2+ 2. Kf1 Rf8+ 3. Bxf8 Nxh2#"
- fen: 4k3/pp6/4N3/4PP2/P4P1P/8/1P4QK/2r1q3 w - - 1 32
  numOfMoves: 3
  solution: "1. Qg8+ Ke7 2. Qd8+ Kf7 3. Qf8#"
- fen: r1b5/1p1k4/1QpNp3/p3P1rp/P1BR1Nq1/8/5PPP/2R3K1 w - - 1 26
  numOfMoves: 3
  solution: "1. Nxc8+ Ke8 2. Rd8+ Kf7 3. Qxb7#"
- fen: rq3rk1/pppb1Npp/2n5/3QP3/1b6/2N1B3/PPP1PPPP/R3KB1R w KQ - 1 11
  numOfMoves: 3
  solution: "1. Nh6+ Kh8 2. Qg8+ Rxg8 3. Nf7#"
- fen: 3r1b1r/2k1p1p1/B1p4p/2q1N3/P7/2P3Q1/5P1P/1R2R1K1 w - - 1 26
  numOfMoves: 3
  solution: "1. Rb7+ Kc8 2. Ra7+ Kb8 3. Nxc6#"
- fen: 3k1B2/4R3/8/2p3p1/P1P2P1p/1r4qP/8/5K2 b - - 1 39
  numOfMoves: 3
  solution: "1... Rb1+ 2. Ke2 Qg2+ 3. Ke3 Rb3#"
- fen: 3r2k1/q1pB2pp/1p3r2/p2RNpQ1/P1P5/8/5PPP/4R1K1 w - - 0 30
  numOfMoves: 3
  solution: "1. Be6+ Rxe6 2. Rxd8+ Re8 3. Rxe8#"
  tags: [sacrifice]
- fen: 1k6/1PR5/3P1B2/1N3p2/pP3q2/P3r1pp/5bPP/5R1K b - - 1 40
  numOfMoves: 3
  solution: "1... hxg2+ 2. Kxg2 Qf3+ 3. Kh3 g2#"
- fen: r2qrk2/1b4pQ/pp1p2B1/2pnP3/3p1P1b/8/PPPB2PP/3R1R1K w - - 2 18
  numOfMoves: 3
  solution: "1. Qh8+ Ke7 2. Qxg7+ Ke6 3. Qf7#"
- fen: 8/8/2Q4K/1p3k2/5rq1/8/8/8 b - - 0 63
  numOfMoves: 3
  solution: "1... Qg5+ 2. Kh7 Rh4+ 3. Qh6 Rxh6#"
- fen: 3k1b1r/Qb2p1pp/1N6/4P3/3Nnnq1/4B3/P4PPP/2RR1K2 w - - 3 27
  numOfMoves: 3
  solution: "1. Qb8+ Bc8 2. Rxc8+ Qxc8 3. Qxc8#"
- fen: r3r1k1/pNp2ppp/8/5b2/1PBq1B2/1Q6/P4nPP/5RK1 b - - 1 20
  numOfMoves: 3
  solution: "1... Nh3+ 2. Kh1 Qg1+ 3. Rxg1 Nf2#"
- fen: 6k1/pQ3ppp/3p4/2bPr2q/4R3/1P6/P2NnPPP/R1B4K b - - 2 22
  numOfMoves: 3
  solution: "1... Qxh2+ 2. Kxh2 Rh5+ 3. Rh4 Rxh4#"
  tags: [sacrifice]
- fen: r1b3rk/p2p1ppp/8/2p1Q3/4P1R1/1P3P2/P2q1P1P/6RK w - - 1 24
  numOfMoves: 3
  solution: "1. Rxg7 Qg5 2. R7xg5+ Rg7 3. Qxg7#"
- fen: r4rk1/ppqnb1pp/8/4p2Q/3P4/2BB4/PPP2PPP/R4RK1 w - - 0 16
  numOfMoves: 3
  solution: "1. Bxh7+ Kh8 2. Bg6+ Kg8 3. Qh7#"
- fen: 7k/5prp/1RP5/p2P3P/P4Q2/6P1/5PK1/4q3 w - - 0 33
  numOfMoves: 3
  solution: "1. Rb8+ Qe8 2. Rxe8+ Rg8 3. Qf6#"
- fen: 3r4/k7/p5r1/P2P4/2Q3pp/4b3/6P1/5R1K w - - 0 37
  numOfMoves: 3
  solution: "1. Qc7+ Ka8 2. Qxd8+ Ka7 3. Rf7#"
- fen: 5k2/p1p5/1p3B2/8/2P2R2/P3r2q/1P5P/6K1 b - - 2 28
  numOfMoves: 3
  solution: "1... Re1+ 2. Kf2 Qe3+ 3. Kg2 Rg1#"
- fen: r3r2k/1p3Qpp/p7/P4PB1/1PR1b3/8/5qPP/6RK b - - 2 31
  numOfMoves: 3
  solution: "1... Bxg2+ 2. Rxg2 Re1+ 3. Rg1 Qxg1#"
- fen: 2Q5/7k/5R2/4r2p/7B/8/3K2PP/1q6 w - - 1 41
  numOfMoves: 3
  solution: "1. Rf7+ Kh6 2. Qf8+ Kg6 3. Qg7#"
- fen: 5rk1/p1p3pp/1p5n/4n3/P2qN2Q/1P6/2B2RPP/7K b - - 2 23
  numOfMoves: 3
  solution: "1... Qa1+ 2. Bd1 Qxd1+ 3. Rf1 Qxf1#"
- fen: 6k1/1pN4p/4b1p1/p2p1r2/3Qp2q/1PP1P3/P4RPP/3R2K1 b - - 2 23
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kh1 Qf1+ 3. Rxf1 Rxf1#"
- fen: r3r3/1p3k1B/3Pb1p1/2p4Q/p1q5/8/6PP/6K1 w - - 0 28
  numOfMoves: 3
  solution: "1. Qxg6+ Kf8 2. Qf6+ Bf7 3. Qh6#"
- fen: 4rrk1/p1p2ppp/3q4/P1bB4/2Pp4/5P1b/1P1B1P1P/R2QR1K1 b - - 2 16
  numOfMoves: 3
  solution: "1... Qg6+ 2. Bg5 Qxg5+ 3. Kh1 Qg2#"
- fen: 6k1/pRp3pp/4p3/3pNr2/P2P3q/3PB3/6PP/7K b - - 4 28
  numOfMoves: 3
  solution: "1... Rf1+ 2. Bg1 Rxg1+ 3. Kxg1 Qe1#"
- fen: 4r2k/pQ2Nbpp/5p2/8/2rB1P2/8/3qN1PP/K4B1R b - - 0 24
  numOfMoves: 3
  solution: "1... Ra4+ 2. Kb1 Ra1+ 3. Bxa1 Ba2#"
- fen: 3k4/1pN2p2/p5rb/n4Q2/8/3PP1P1/qP3P1P/2KR3R b - - 1 23
  numOfMoves: 3
  solution: "1... Nb3+ 2. Kc2 Rc6+ 3. Qc5 Rxc5#"
- fen: 5rk1/1p4pp/2bR4/2q1B2Q/p4P1P/P3p3/1Pr3PR/K7 b - - 4 27
  numOfMoves: 3
  solution: "1... Rc1+ 2. Ka2 Qc4+ 3. b3 Qxb3#"
- fen: 3r2k1/p1p2p1p/6pB/4R3/PPP5/8/5rBP/7K b - - 0 26
  numOfMoves: 3
  solution: "1... Rd1+ 2. Re1 Rxe1+ 3. Bf1 Rexf1#"
- fen: 4r2k/2p3p1/5r2/pp4q1/PP1R4/6Pn/1QP1bPKP/4R3 b - - 2 30
  numOfMoves: 3
  solution: "1... Rxf2+ 2. Kxh3 Qh5+ 3. Rh4 Bg4#"
- fen: 3k4/3rb3/Q7/P3P1r1/1p1p1Nnp/1b6/5PPP/R4RK1 w - - 0 30
  numOfMoves: 3
  solution: "1. Qa8+ Kc7 2. Rac1+ Bc2 3. Ne6#"
- fen: r2qk3/p2b1p1Q/p3p3/6p1/8/4bN2/PPPB1PPP/R3R1K1 w q - 0 15
  numOfMoves: 3
  solution: "1. Qh8+ Ke7 2. Bb4+ Bc5 3. Bxc5#"
- fen: 1k3r2/ppR4p/6p1/Q7/P7/4qnP1/7P/1R5K w - - 1 28
  numOfMoves: 3
  solution: "1. Rbxb7+ Ka8 2. Rxa7+ Qxa7 3. Qxa7#"
- fen: 3Q4/6pk/8/1P4Rp/4rn1P/P7/5P1K/4q3 b - - 0 46
  numOfMoves: 3
  solution: "1... Qxf2+ 2. Kh1 Qxh4+ 3. Kg1 Re1#"
- fen: r6k/p5pp/2b1p3/1prp1pBQ/8/4R3/5PPP/6K1 b - - 3 28
  numOfMoves: 3
  solution: "1... Rc1+ 2. Qd1 Rxd1+ 3. Re1 Rxe1#"
- fen: 6kr/p5pp/2B5/2b3B1/4R3/2P5/P1P2P1P/6K1 w - - 1 21
  numOfMoves: 3
  solution: "1. Bd5+ Kf8 2. Rf4+ Ke8 3. Bc6#"
- fen: 7k/3N1ppp/4r3/BQP5/5n1q/8/PP3PPP/4R1K1 w - - 0 26
  numOfMoves: 3
  solution: "1. Qb8+ Qd8 2. Qxd8+ Re8 3. Qxe8#"
- fen: 2r2rk1/3q1p1p/1pb2p2/p1b1p3/2Pp3B/PQ6/1P3PPP/3RR2K w - - 4 22
  numOfMoves: 3
  solution: "1. Qg3+ Qg4 2. Qxg4+ Kh8 3. Bxf6#"
- fen: 5B1k/7p/8/5R2/2P5/6r1/P2r2N1/5RK1 b - - 1 33
  numOfMoves: 3
  solution: "1... Rgxg2+ 2. Kh1 Rh2+ 3. Kg1 Rdg2#"
- fen: 7k/3R2pp/8/P3q3/1r6/3R4/5P2/3K4 b - - 1 37
  numOfMoves: 3
  solution: "1... Rb1+ 2. Kd2 Qe1+ 3. Kc2 Qc1#"
- fen: 6k1/2p3pp/1p6/r4pB1/8/Pq6/1P2BPPb/3RRK2 w - - 3 24
  numOfMoves: 3
  solution: "1. Rd8+ Kf7 2. Bh5+ g6 3. Re7#"
- fen: 1r5k/6pp/8/p1rRpP2/P1P3b1/2QB4/5qPP/7K b - - 2 28
  numOfMoves: 3
  solution: "1... Rb1+ 2. Qc1 Rxc1+ 3. Bf1 Qxf1#"
  tags: [sacrifice]
- fen: 7k/pp4p1/2n5/8/q6r/5R2/5Q2/5K2 b - - 1 29
  numOfMoves: 3
  solution: "1... Qd1+ 2. Kg2 Qh1+ 3. Kg3 Qh3#"
- fen: 6k1/3R2pp/3p4/1p1bbrq1/1P1B2Q1/2P1P2P/r5P1/3R2K1 b - - 0 28
  numOfMoves: 3
  solution: "1... Rxg2+ 2. Kh1 Rxg4+ 3. e4 Bxe4#"
- fen: 6k1/1pp2ppp/8/r2p3P/3P1Pnq/b1P1r3/P2QP1B1/RR4K1 b - - 2 19
  numOfMoves: 3
  solution: "1... Qf2+ 2. Kh1 Rh3+ 3. Bxh3 Qh2#"
- fen: 7k/pp5p/2n1bp2/5p2/P2P1b1P/2PQ1P2/1q2P1P1/4KB1R b - - 2 27
  numOfMoves: 3
  solution: "1... Bg3+ 2. Kd1 Bb3+ 3. Qc2 Qxc2#"
- fen: 6k1/p2r2bp/1p2p1p1/5pQ1/PpP2R2/4q2P/7P/7K b - - 1 29
  numOfMoves: 3
  solution: "1... Rd1+ 2. Rf1 Rxf1+ 3. Kg2 Qg1#"
- fen: 3r3k/3p2pN/ppbp1p2/P2n1B2/1P2Rn1P/2r5/5PP1/5KR1 b - - 0 26
  numOfMoves: 3
  solution: "1... Rc1+ 2. Re1 Bb5+ 3. Bd3 Bxd3#"
- fen: 7r/2k1p2p/Q5p1/PPN2p2/5b2/2P5/6KP/3q4 b - - 0 27
  numOfMoves: 3
  solution: "1... Qe2+ 2. Kg1 Be3+ 3. Kh1 Qf1#"
- fen: r5k1/2p2q1p/1p3Q2/p1nP1R2/P1B1p3/1P6/R1P3PP/7K w - - 3 29
  numOfMoves: 3
  solution: "1. Qxf7+ Kh8 2. Qf6+ Kg8 3. Rg5#"
- fen: r1r2k2/pppq3Q/6p1/3pPpB1/3P3R/1PbB1b2/P1P5/5K2 w - f6 0 25
  numOfMoves: 3
  solution: "1. Qh8+ Kf7 2. Rh7+ Ke6 3. Qf6#"
- fen: 3Rrk2/7Q/8/p4P2/Pp4n1/8/4b1PP/6K1 w - - 2 51
  numOfMoves: 3
  solution: "1. Rd7 Re7 2. Qxe7+ Kg8 3. Qg7#"
  tags: [quiet-key]
- fen: 6k1/7p/2RN2p1/8/3R2b1/1r6/5PPP/5K2 b - - 2 34
  numOfMoves: 3
  solution: "1... Rb1+ 2. Rc1 Rxc1+ 3. Rd1 Rxd1#"
- fen: 6k1/p3R1pp/3r1p2/2p2PR1/r7/5p2/1P5P/7K w - - 0 28
  numOfMoves: 3
  solution: "1. Rexg7+ Kf8 2. Rg8+ Kf7 3. R5g7#"
- fen: r1bq1rk1/pp1n2pp/1n1p1p2/7Q/3N4/3B4/PPP2PPP/R1B2RK1 w - - 2 12
  numOfMoves: 3
  solution: "1. Bxh7+ Kh8 2. Bg6+ Kg8 3. Qh7#"
- fen: 7k/5Q1p/p2q1r2/pP4r1/P1PPR2N/8/5PPP/6K1 w - - 0 27
  numOfMoves: 3
  solution: "1. Re8+ Qf8 2. Rxf8+ Rg8 3. Qxf6#"
- fen: 5r1k/3q2pp/2p1r3/1pP2NB1/pR1p1Q2/P2pn3/P6P/4R2K b - - 0 31
  numOfMoves: 3
  solution: "1... Qd5+ 2. Qf3 Qxf3+ 3. Kg1 Qg2#"
- fen: r5k1/p5pp/8/p7/1p6/4Q1Pb/2qB3P/1R5K b - - 0 25
  numOfMoves: 3
  solution: "1... Qc6+ 2. Qe4 Qxe4+ 3. Kg1 Qg2#"
- fen: 5rk1/pp3ppp/3p4/4r3/4q2B/6P1/1P2BP1P/2K1R2R b - - 2 21
  numOfMoves: 3
  solution: "1... Rc8+ 2. Bc4 Rxc4+ 3. Kd1 Qc2#"
- fen: 5r1k/6pp/1p6/p2Q1nn1/P7/2q2P2/2P1R1PP/7K b - - 1 29
  numOfMoves: 3
  solution: "1... Qa1+ 2. Qd1 Qxd1+ 3. Re1 Qxe1#"
- fen: 4k3/2Rb2p1/6q1/1p1Q1p2/1R6/P6p/4K3/8 w - - 3 51
  numOfMoves: 3
  solution: "1. Qxd7+ Kf8 2. Rc8+ Qe8+ 3. Qxe8#"
- fen: 4q3/4Q3/3k1K2/3r4/8/8/8/8 b - - 5 60
  numOfMoves: 3
  solution: "1... Qxe7+ 2. Kg6 Rg5+ 3. Kh6 Qg7#"
- fen: 8/8/8/p1Q5/6P1/Pk5P/3qb2K/5r2 b - - 0 55
  numOfMoves: 3
  solution: "1... Qf4+ 2. Kg2 Qf3+ 3. Kh2 Rh1#"
- fen: 8/4k3/1p6/1b3pp1/7p/5P1K/3R3P/4r3 b - - 3 46
  numOfMoves: 3
  solution: "1... Bf1+ 2. Rg2 Ke8 3. f4 Re3#"
- fen: 1k6/pp1B4/4Q3/2r1P1pp/P2r3P/1Rb3B1/3q2P1/5K1R b - - 2 31
  numOfMoves: 3
  solution: "1... Qd1+ 2. Kf2 Rd2+ 3. Ke3 Qe2#"
- fen: 2k5/1p6/3B4/pqN4p/6p1/3bQ3/6PP/6K1 w - - 0 35
  numOfMoves: 3
  solution: "1. Qe6+ Kd8 2. Qe7+ Kc8 3. Qc7#"
- fen: 3r4/ppp3Q1/4R3/2PP3k/P4b2/1P4qP/4brP1/R6K w - - 1 34
  numOfMoves: 3
  solution: "1. Qh7+ Kg5 2. Qh6+ Kf5 3. Qf6#"
- fen: r1k5/1p1R1Q2/8/p1p4p/P6P/2b1r3/2Pnb1P1/2K5 w - - 0 30
  numOfMoves: 3
  solution: "1. Rc7+ Kb8 2. Rxb7+ Kc8 3. Qc7#"
- fen: 1k4r1/1pR1Q3/7r/4P1p1/1p1Pnp1p/5N2/P5PP/6K1 w - - 0 27
  numOfMoves: 3
  solution: "1. Rxb7+ Ka8 2. Ra7+ Kb8 3. Qb7#"
- fen: r5k1/pp1B3p/5r2/3b1p2/P2Rnq1b/5p2/1PP3PP/RQ5K b - - 0 26
  numOfMoves: 3
  solution: "1... fxg2+ 2. Kxg2 Rg6+ 3. Kh1 Qf3#"
- fen: 6k1/7p/5Q2/Pp2pp1B/1P6/6rP/5q2/7K w - - 2 43
  numOfMoves: 3
  solution: "1. Bf7+ Kf8 2. Bd5+ Ke8 3. Bc6#"
- fen: 6k1/7p/Pp3rp1/3P1bQ1/P1pb1P2/2P4p/5qP1/1R5K b - - 0 31
  numOfMoves: 3
  solution: "1... hxg2+ 2. Qxg2 Qh4+ 3. Qh2 Be4#"
- fen: 1k3br1/3Qpqpp/8/8/PP1R4/8/2P5/2K5 w - - 1 32
  numOfMoves: 3
  solution: "1. Qd8+ Kb7 2. Rd7+ Kc6 3. Qc7#"
- fen: 1k1r3r/1pR3Qp/3pq3/5p2/p1P5/7P/PP1B3P/3n2K1 w - - 0 22
  numOfMoves: 3
  solution: "1. Rxb7+ Ka8 2. Ra7+ Kb8 3. Qb7#"
- fen: r4k1r/pp4p1/2p5/2b4B/3nnqQB/8/PPP3PP/1R2R1K1 b - - 0 17
  numOfMoves: 3
  solution: "1... Nf3+ 2. Kf1 Nxh2+ 3. Ke2 Qd2#"
- fen: 7k/4Q1rp/5p2/3P3P/P2PPN2/1Pq5/4K3/8 w - - 0 34
  numOfMoves: 3
  solution: "1. Qf8+ Rg8 2. Ng6+ hxg6 3. Qh6#"
- fen: 4r2k/pp5p/7r/2nN1R2/b1P1n3/7q/PPB5/R1Q1K3 b - - 2 27
  numOfMoves: 3
  solution: "1... Qg3+ 2. Ke2 Nc3+ 3. Kd2 Re2#"
- fen: 5B1k/rr3ppp/8/1P1Pq3/P1Q1P3/1P2b3/6RP/7K w - - 2 42
  numOfMoves: 3
  solution: "1. Bxg7+ Qxg7 2. Qc8+ Qg8 3. Qxg8#"
- fen: 3k1b1r/p4B1p/4p1p1/1R2Pp2/8/8/PP3PPP/2R3K1 w - - 0 25
  numOfMoves: 3
  solution: "1. Rb8+ Kd7 2. Be8+ Ke7 3. Rc7#"
- fen: 7k/ppp2r1p/4Q3/5r2/P6P/3q4/4RP2/5K2 b - - 0 31
  numOfMoves: 3
  solution: "1... Rxf2+ 2. Kg1 Qg3+ 3. Kh1 Qg2#"
- fen: 8/6Q1/6pp/5p1k/4b3/1P6/2rR1PqP/3RK3 b - - 3 43
  numOfMoves: 3
  solution: "1... Qh1+ 2. Ke2 Bd3+ 3. Kxd3 Qe4#"
- fen: r2r1k2/1pp3pQ/3qp3/p2b1pN1/P2P4/8/1PP2PPP/R4RK1 w - - 0 17
  numOfMoves: 3
  solution: "1. Qh8+ Ke7 2. Qxg7+ Ke8 3. Qf7#"
- fen: 8/R7/2k5/4Qb2/8/2P5/1Pr2r2/K7 w - - 5 50
  numOfMoves: 3
  solution: "1. Rc7+ Kb6 2. Qc5+ Ka6 3. Ra7#"
- fen: 1k1r4/p1pB1ppp/P7/2P1p3/4N2n/5n1P/5P1P/3Rb2K w - - 1 22
  numOfMoves: 3
  solution: "1. Rb1+ Bb4 2. Rxb4+ Ka8 3. Bc6#"
- fen: 6k1/6p1/5p2/7Q/P7/1Pr1b3/6RP/6nK w - - 0 45
  numOfMoves: 3
  solution: "1. Qe8+ Kh7 2. Qg6+ Kh8 3. Qxg7#"
- fen: 5rk1/6pp/1p1b4/p1p1p1Q1/3n4/8/PPbB1PP1/R3RKNq b - - 1 20
  numOfMoves: 3
  solution: "1... Bd3+ 2. Re2 Bxe2+ 3. Ke1 Qxg1#"
- fen: 8/8/8/8/1p1K1Q2/p4B2/P7/5kr1 w - - 8 63
  numOfMoves: 3
  solution: "1. Bg4+ Ke1 2. Qe3+ Kf1 3. Qe2#"
- fen: 6k1/3QBppp/4r3/p1P4r/3n4/1P1n4/P3qPPP/R2R2K1 b - - 2 25
  numOfMoves: 3
  solution: "1... Nf3+ 2. gxf3 Qxf2+ 3. Kh1 Qxh2#"
  tags: [sacrifice]
- fen: r6k/pp3p1p/5p2/2p5/Pb6/1P1q4/5P1P/R1QR2K1 b - - 1 25
  numOfMoves: 3
  solution: "1... Rg8+ 2. Qg5 Rxg5+ 3. Kh1 Qf3#"
- fen: 2kB1b1r/q4pp1/p7/1p1nn2p/4P1b1/P7/1PP1B2P/RQ2K3 b - - 0 23
  numOfMoves: 3
  solution: "1... Qg1+ 2. Kd2 Nc4+ 3. Bxc4 Qe3#"
- fen: 3r2k1/p2QR1pp/1q3r2/2p2p2/6b1/2P2N2/P1P2PPP/R5K1 w - - 2 20
  numOfMoves: 3
  solution: "1. Rxg7+ Kh8 2. Rxh7+ Kg8 3. Qg7#"
- fen: 1k6/p1p5/2Q1R3/p1R5/P7/3r4/3q1PPb/5K2 w - - 16 32
  numOfMoves: 3
  solution: "1. Rb5+ Kc8 2. Qa8+ Kd7 3. Qe8#"
- fen: 5N1k/7p/1p3pp1/2pP1Q2/p2rr3/4q3/P1P3PP/5R1K w - - 0 31
  numOfMoves: 3
  solution: "1. Qxf6+ Kg8 2. Qf7+ Kh8 3. Qxh7#"
- fen: 6k1/3BRrpp/pp6/8/3r4/2n5/8/2K5 w - - 0 37
  numOfMoves: 3
  solution: "1. Re8+ Rf8 2. Be6+ Kh8 3. Rxf8#"
- fen: rq2kb1r/2p1pbp1/1p2N3/p1nQ1BBp/8/2P5/P1P2PPP/R3R1K1 w kq - 3 18
  numOfMoves: 3
  solution: "1. Nxg7+ Bxg7 2. Rxe7+ Kf8 3. Qxf7#"
  tags: [sacrifice]
- fen: r6k/ppp1RBpp/8/8/P2r4/1PN2Pqb/2P3n1/3R1QK1 b - - 2 27
  numOfMoves: 3
  solution: "1... Nf4+ 2. Kh1 Bg2+ 3. Qxg2 Qxg2#"
- fen: 2b2rk1/6pp/r1pQPP2/pp2P3/7q/P1n5/2P2R2/4K3 w - - 0 29
  numOfMoves: 3
  solution: "1. f7+ Rxf7 2. exf7+ Kh8 3. Qf8#"
- fen: 4kb1r/3qp1p1/2Q5/2p4p/R1P2p2/1P2nP2/7P/6RK w k - 2 29
  numOfMoves: 3
  solution: "1. Ra8+ Kf7 2. Qg6+ Kg8 3. Qxg7#"
- fen: 2rr3k/4R2p/2q1Q2p/1p3p1B/p7/2NP4/PPn2PPP/R6K w - - 2 21
  numOfMoves: 3
  solution: "1. Qe5+ Qf6 2. Qxf6+ Kg8 3. Qg7#"
