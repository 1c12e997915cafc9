# Proven mates in exactly 1, each with one key. Made by:
# kingfall generate --mate 1 --count 1000 --seed 1
tests:
- fen: r3k1r1/p6p/3R1Q2/8/5P2/2N3q1/P5P1/6K1 b q - 4 25
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 3Rb1k1/5ppp/8/2p2N2/p3Pb1P/8/PPP2P2/6K1 w - - 3 35
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4Rn1k/5R1p/7N/8/2K4P/8/8/1r6 w - - 6 51
  numOfMoves: 1
  solution: "1. Rexf8#"
- fen: 3R4/5r1p/4k1p1/5q2/3Q4/8/5rPP/7K w - - 8 33
  numOfMoves: 1
  solution: "1. Qd6#"
- fen: 7k/R4Q2/4pn2/1r4pp/8/8/3r3P/7K w - - 1 32
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 6k1/5bpp/4N3/5P2/8/8/6PP/q2Q3K b - - 2 34
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 2Rb2k1/5ppp/8/1p6/1B6/1P3p2/7P/7K w - - 1 29
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 3r2k1/1pp1bppp/2n5/8/4p1b1/4Q3/1PP2PPP/rNK2B1R b - - 3 16
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: 6k1/6p1/4p3/8/7p/8/6PP/2rR3K b - - 1 43
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 5r1k/p5p1/4Q3/1p2B3/1P1p1N2/4n3/P1r3PP/4qRK1 b - - 1 25
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 1k6/Rp2N1p1/1P3p2/8/2b5/6P1/5r1r/2R3K1 b - - 1 36
  numOfMoves: 1
  solution: "1... Rfg2#"
- fen: 4Rr1k/6pp/8/p1p5/P1P5/1r4b1/8/7K w - - 4 43
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 7k/4N1pp/1P6/R7/3Pb3/8/6PP/3r1R1K b - - 1 33
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 2r3k1/6pp/1pn2n2/p3N1B1/PbP5/1P3P2/6PP/3rR2K b - - 1 29
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 7k/6p1/4R2p/3pBp2/p3n3/8/5qPP/2rQ3K b - - 3 27
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 1R1bk3/2Q5/p1P5/P7/8/8/4q1PP/7K w - - 5 37
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 1r5k/5Bpp/8/8/4P3/8/P4PPP/2qQ2K1 b - - 1 29
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 7k/6pp/4B3/7P/8/p4Pq1/6P1/3rR2K b - - 2 38
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 2r3k1/7p/5Qp1/2P5/P2P4/2Bb4/4q3/2K5 b - - 3 35
  numOfMoves: 1
  solution: "1... Qc2#"
- fen: 3Qr2k/1p4pp/8/8/3p1p2/3Rb3/1P4PP/7K w - - 1 38
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 3Qq1k1/6pp/4b3/4n3/8/5R2/6PP/7K w - - 1 27
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: r1q3k1/p2RQ3/1p6/2p5/4nP2/8/PP4PP/R6K w - - 1 23
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: k1b5/ppQ5/7p/2bNn1rP/R7/8/8/1K6 w - - 12 46
  numOfMoves: 1
  solution: "1. Qxc8#"
- fen: 4r1k1/2p2ppp/1pn2q2/p7/P7/1B6/5PPP/4R1K1 w - - 0 25
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 7k/5Qpp/8/P4B2/5q2/8/6P1/1r1R2K1 b - - 2 39
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: r3r2k/1p3ppp/8/p1Q3B1/8/8/5PPP/4R1K1 b - - 0 24
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 7k/1R4pp/8/2p5/8/5P2/6PP/4qQ1K b - - 1 30
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 6k1/1R2Q3/3r2B1/2p5/3qP1P1/8/6KP/8 w - - 2 43
  numOfMoves: 1
  solution: "1. Qe8#"
- fen: 2r3k1/2P2ppp/8/7N/3b3B/2P5/5PPP/1q2R1K1 b - - 1 35
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 6kr/5rpp/8/p1p5/2Q5/qP6/2PN1PPP/4R1K1 w - - 2 21
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 7k/1pp3pp/8/2b1r2B/1p1N4/8/6PP/4Q2K b - - 0 32
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 6k1/p1p2p1p/5p1B/1p2n2Q/8/2P4P/1RPK4/5q2 b - - 2 32
  numOfMoves: 1
  solution: "1... Nc4#"
- fen: 4kb1r/3Rpppp/1p6/pNp1N3/5B2/8/PP3PPP/6K1 w k - 0 16
  numOfMoves: 1
  solution: "1. Nc7#"
- fen: 6k1/p3Bp1p/p5p1/2r2b2/8/P1P5/1P3PPP/3rN1K1 b - - 1 19
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 1r5k/3R1Qpp/1r6/p3R3/2P5/1Pq5/P4PPP/6K1 w - - 1 28
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 6r1/7k/P6p/8/P1B3Q1/8/5qPK/8 w - - 0 35
  numOfMoves: 1
  solution: "1. Qxg8#"
- fen: k6r/p1B2ppp/Q7/1Nbp4/3p2nP/1P3b1q/P1P2P2/R3K3 w Q - 1 20
  numOfMoves: 1
  solution: "1. Qc6#"
- fen: 2Qq3k/rp4pp/8/5PBn/2p5/8/7P/6K1 w - - 2 32
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: Q3q2k/6pp/p5p1/3P4/P5R1/8/6PP/7K w - - 1 27
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 2k5/Qpp1R1p1/p2r4/5p1R/3r1P2/1Bq3P1/P1P5/1K6 b - - 4 29
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: R4n1k/1p1b1Bpp/p7/1qpQ2B1/8/2b5/P4PPP/5RK1 w - - 1 22
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 2r4k/6pp/1p2N3/p7/P4pq1/1B6/Q1P2PPP/5K2 b - - 0 30
  numOfMoves: 1
  solution: "1... Qd1#"
- fen: 4r2k/6pp/8/3p1p1Q/1p2b3/8/5bPP/7K w - - 0 36
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 4k3/4Np2/1R3P2/8/8/6r1/5q2/2K5 b - - 21 57
  numOfMoves: 1
  solution: "1... Rg1#"
- fen: 6k1/7p/5Qp1/pP6/1p5P/1q4P1/8/4R1K1 w - - 1 39
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 7k/3QR1pp/5r2/2p5/7n/1P3q2/3P3P/2B2bK1 b - - 6 38
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 4r1k1/3b1pp1/7p/1qpB4/1p1n1N1Q/8/5PPP/4R1K1 b - - 0 27
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4B1k1/7p/8/4P3/6b1/4b3/6PP/3r1R1K b - - 1 31
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 2R1q1k1/7p/5Q2/6p1/P2P1p1n/1P3P2/7P/7K w - - 3 33
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 1Q1r3k/6pp/4p3/5pn1/2R1q3/P5P1/1P5P/K4R2 w - - 1 33
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 2k2q2/R5Q1/8/1Pp5/7p/8/6KP/4br2 b - - 2 41
  numOfMoves: 1
  solution: "1... Qf3#"
- fen: 5bk1/p2Q1ppp/1p2p3/8/Pn1PRPnP/2N5/1P1B3q/2R2K2 b - - 1 24
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 3R1r1k/6pp/3B4/2pn4/8/3r4/PP5P/7K w - - 2 38
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 6k1/pp2Q1pp/8/3P4/6b1/3p4/q4PPP/4R1K1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qe8#"
- fen: 2Q2r1k/3B2pp/8/4K3/8/8/8/8 w - - 1 48
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 1r3k2/3Q1B1p/5p2/2p1p3/8/2PPP3/P2r1PPP/1R4K1 b - - 0 20
  numOfMoves: 1
  solution: "1... Rxb1#"
- fen: 3r3k/1p1b1Rpp/2p5/p7/P4N2/1P3P2/6PP/4rB1K b - - 2 26
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 7k/3R2pp/8/2P2pN1/5Pn1/8/1P4PP/4rQ1K b - - 2 28
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 1k2rQ2/ppp5/8/P4p1p/8/2P2PP1/P1qP3P/R1B4K w - - 1 24
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/Q5pp/8/2P1n3/7b/4P2q/PPPB3P/5R1K b - - 0 21
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: r5k1/p5pp/3N4/1p1q4/8/1P6/P4PPP/2r1Q1K1 b - - 1 29
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4Rb1k/5Bpp/8/3r4/5R1P/1P6/8/5K2 w - - 6 44
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 1r5k/pp4pp/8/5NB1/2b1RP2/8/4n1PP/2qR3K b - - 1 31
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 1k6/3Q4/1p6/p2NP3/3bq3/5R2/7P/7K b - - 2 30
  numOfMoves: 1
  solution: "1... Qxf3#"
- fen: 1k6/1pp2p1p/p7/4Q1R1/1P3P2/BbPrR3/1K1P4/3q4 b - - 10 27
  numOfMoves: 1
  solution: "1... Rxd2#"
- fen: r6k/p5Rp/4NB2/1p1q4/8/8/1P3PPP/2r1R2K b - - 6 29
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3r2k1/1p5p/1P2p3/5pp1/5b2/8/5PPP/3Q2K1 b - - 0 34
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 1R1r2k1/5ppp/8/2p1p3/2P1P3/4r2P/5qBP/7K w - - 2 30
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: Q1b3k1/2p2ppp/8/pp4q1/3B4/P1P3P1/P4P1P/4R2K w - - 1 22
  numOfMoves: 1
  solution: "1. Re8#"
- fen: r5k1/5ppp/1p6/pB3n2/1b2NPn1/3N4/PPP1R1Pq/2R2K2 b - - 1 25
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 7k/6rp/5r2/8/P3p3/4R1P1/1P1P1q1P/R1B4K b - - 1 28
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 3Qq1k1/5ppp/8/Pp6/8/1b4P1/2r3BP/5RK1 w - - 3 28
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 6k1/6pp/r7/4P1b1/6N1/7p/1PP5/1K1R1r2 b - - 6 40
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 4Rr1k/6pp/1p2p3/3pP1B1/3PpP2/8/6PP/7K w - - 1 33
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 5k2/8/P5P1/2b5/7p/1P3p1P/7K/4r3 b - - 0 49
  numOfMoves: 1
  solution: "1... Bd6#"
- fen: 3Rb1k1/p1N2ppp/1p6/2p5/2P5/4PP2/5P1P/6K1 w - - 1 28
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r3r2k/1p5p/6p1/p1N2pB1/3p4/3R1B2/P1P2PPP/4Q1K1 b - - 0 24
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 2kr4/ppp3bp/4p1p1/4NpB1/2N5/8/PP3PPP/3R2K1 w - - 0 20
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 7k/2Q3pp/1P6/8/3p2P1/8/4rq1P/R6K b - - 2 32
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 4N1k1/1p6/1B1p2p1/7p/PP4n1/5bP1/3r4/6K1 b - - 3 33
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: 7k/R3Q1pp/8/4b3/8/6P1/1P5P/2B1qB1K b - - 3 29
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 7k/p1p4p/6p1/3B2B1/2n1P1b1/1R6/4r1PP/3q1R1K b - - 5 23
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: r2k4/2R2Q2/8/1p3P1K/1q4P1/8/7P/8 w - - 14 53
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: 6k1/1p1r2pp/5n2/p1bPQ3/P3P3/1P3P1b/1RR2P1P/4qB1K b - - 4 27
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 2k5/5pp1/4p3/p6p/P3nP2/1Rb5/K1P1P1PP/3r1BR1 b - - 3 24
  numOfMoves: 1
  solution: "1... Ra1#"
- fen: 4r2k/6pp/1p1B1p2/8/8/2b4P/r1P1P1P1/1K1R1BR1 b - - 1 27
  numOfMoves: 1
  solution: "1... Ra1#"
- fen: 8/6k1/8/1P6/3r3p/1PQ3pP/R1P2qP1/7K b - - 6 39
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 2k4r/p4ppp/2n2n2/2B5/2B3b1/5q2/P4P1P/3QK1R1 b - - 0 19
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 3Rr1k1/5p1p/1p3P2/p5p1/P7/5nP1/3b3P/Q6K w - - 2 35
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 2k2b1r/1ppr2p1/4N2p/p3p3/P3QN2/4B3/1PP2PPP/3R2K1 b - - 0 19
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 3Rr2k/pp4pp/5p2/P7/5Bb1/8/5bPP/7K w - - 2 26
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 2R1q2k/6pp/5p2/3p1N2/3P2r1/5N2/3B1K1P/8 w - - 2 38
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 5Rqk/4N1p1/6Qp/6p1/8/2p5/6K1/8 w - - 4 56
  numOfMoves: 1
  solution: "1. Rxg8#"
- fen: r6r/Npk2ppp/8/3Q4/1B4nq/1P6/2P2PPP/R3R1K1 w - - 1 20
  numOfMoves: 1
  solution: "1. Qd6#"
- fen: 4Qq1k/6pp/8/1p6/3Pb2P/6P1/8/6K1 w - - 3 36
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 2k5/8/R5p1/5p1b/8/5P2/4P2P/2r2qQK b - - 1 41
  numOfMoves: 1
  solution: "1... Qxg1#"
- fen: 7k/6p1/4R1B1/1pp4p/p6P/5p2/1P6/5K2 w - - 1 39
  numOfMoves: 1
  solution: "1. Re8#"
- fen: Q3b2k/6pp/4N3/4p3/3p4/2r1p1N1/5PPP/6K1 w - - 0 36
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/1p3Qpp/2p5/4r1N1/r7/2nq4/6PP/6K1 w - - 1 31
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 8/4Q3/p2R4/7k/5P1P/5rP1/7K/5q2 w - - 11 46
  numOfMoves: 1
  solution: "1. Qg5#"
- fen: 4r1k1/5p1p/5Q2/P4p2/6q1/2P5/3r1P1P/5K1R b - - 2 26
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: 1k1r4/ppp3p1/8/2b1qp1p/8/1P3P2/P1P4P/R2R3K w - - 0 21
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 6k1/5ppp/8/3R2Q1/1P4PP/8/1r6/4rR1K b - - 4 33
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 6k1/3b1ppp/4p3/1pBp4/1P1P1N2/r4P2/6PP/2r1R2K b - - 11 30
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 5rk1/pp5p/6p1/PP1p1b2/R7/2PP4/6PP/3qR2K b - - 1 27
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 6k1/3q2pN/1p6/pP3p2/P7/8/5PPP/3Q2K1 b - - 0 31
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: Q1r4k/4B1pp/8/1p2PpNn/1P3P2/2p1b3/8/4K3 w - - 2 41
  numOfMoves: 1
  solution: "1. Qxc8#"
- fen: 2k5/2p5/8/1pPR1P2/p7/5n2/5q2/3KQ2r b - - 7 38
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3r3k/6R1/p2Np2p/P1P1B3/1p1PP2q/8/6PP/6K1 b - - 0 36
  numOfMoves: 1
  solution: "1... Qe1#"
- fen: 8/1P6/4R3/P3bp2/5k2/6pK/3r4/8 b - - 0 46
  numOfMoves: 1
  solution: "1... Rh2#"
- fen: 1R1b3k/6pp/5p2/2n1pB2/8/8/5PPP/6K1 w - - 2 29
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 6k1/7p/5Q2/4N3/8/P1P2P2/1P4PP/3qR2K b - - 2 38
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 3Q1b1k/5Bpr/8/4pb1p/2R1n3/8/5qPP/R6K w - - 10 33
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: r3kb2/p2q3Q/1pB5/2ppp3/4n3/7N/PPPP2PP/R1B3K1 w q - 1 17
  numOfMoves: 1
  solution: "1. Qxd7#"
- fen: 5r1k/6pp/4Q3/2R5/P3R3/8/5qPP/7K b - - 1 34
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 3Rr2k/6pp/P7/5p2/5P2/7r/6b1/1R4K1 w - - 2 39
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 2kr4/Q7/5p2/1pP4p/p5b1/5q1p/4R3/3RK3 b - - 0 32
  numOfMoves: 1
  solution: "1... Qxe2#"
- fen: 6k1/1R5p/5p2/8/8/5PP1/4r2P/2qR2K1 b - - 1 32
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 6k1/4R3/5PN1/1p3p1p/3bbP1P/8/3K4/8 w - - 2 39
  numOfMoves: 1
  solution: "1. Rg7#"
- fen: Q1b2rk1/2pp1ppp/1p6/p2R4/2N5/1P6/P1P3PP/4qR1K b - - 4 21
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: r2r3k/p3Q1pp/2p5/1p3p2/4nB2/P1P5/1P3PPP/3qR1K1 b - - 3 26
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 2Rb2k1/pp3ppp/8/4B3/1P2n3/8/P3b1PP/7K w - - 5 28
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 3R1r1k/4B1pp/p7/3p4/1Pr5/4qP1Q/6PP/5K2 w - - 3 35
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: r6k/pp2Bppp/8/P2N1P2/6b1/8/1P3bPP/2r1R2K b - - 1 23
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4Qq1k/6pp/8/2p5/8/8/K6P/3b4 w - - 1 37
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: rq2k3/p1p1Bpp1/n7/1p1b1B1Q/3P4/8/PPP2PPP/4R1K1 w - - 0 21
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 7k/4R1p1/6P1/1p6/2p3B1/7K/8/8 w - - 0 42
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 1r1r2k1/R4ppp/8/2p5/8/2n2b2/5B1P/5RK1 b - - 1 28
  numOfMoves: 1
  solution: "1... Ne2#"
- fen: 8/8/4R3/3k4/8/pKn1Qp2/1b6/8 w - - 6 49
  numOfMoves: 1
  solution: "1. Qe5#"
- fen: 1R2r2k/6pp/r7/8/8/8/6bP/3R2K1 w - - 4 36
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r1r4k/1p3B1p/2pb4/p2p1QB1/Pn6/2N5/1PP1PP1q/R2R1K2 b - - 1 23
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 6B1/3R4/P5k1/5pPp/2P2P2/4b1P1/4b1K1/8 w - - 1 40
  numOfMoves: 1
  solution: "1. Bh7#"
- fen: 8/1kp5/8/1B5p/1P1p2pb/3P3P/6PK/B4q2 b - - 3 37
  numOfMoves: 1
  solution: "1... g3#"
- fen: 7k/5Qpp/8/2N2P2/3P3q/4P1R1/6PP/2rB3K b - - 2 37
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: R3r1k1/5ppp/3B4/8/3P4/1P2n2P/3r3P/1Q5K w - - 3 28
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 3r1rk1/p5pp/2p5/1pb5/8/1P2P3/P4PPP/3Q2K1 b - - 0 22
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: k7/2pR4/2R5/p1Nn4/7p/1P4bP/6K1/5r2 b - - 13 37
  numOfMoves: 1
  solution: "1... Ne3#"
- fen: Q1b1k2r/p1p2pR1/8/6Bp/P7/1P6/2P2b1q/R1K5 w k - 1 25
  numOfMoves: 1
  solution: "1. Qxc8#"
- fen: 2r4k/5Qpp/3B4/8/p7/5B2/5qPP/4R2K b - - 0 36
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 4r2k/pp3ppp/2r5/8/6bq/3Q4/5PP1/4R1K1 w - - 0 27
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 5k2/8/4K1Q1/8/1b6/8/8/8 w - - 11 70
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 1r4k1/5ppp/8/6N1/p7/2q3P1/K3PP1P/5B1R b - - 2 30
  numOfMoves: 1
  solution: "1... Qb2#"
- fen: 6k1/5ppp/1r6/3pP3/Q2P1P2/4nR2/4Nq1P/7K b - - 0 35
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 4r1k1/2Q4R/8/4P3/2P1r1b1/p7/P4qPB/7K w - - 1 30
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 4q1k1/rp3Rp1/2n3B1/p7/2P4p/7P/PP4P1/2K1R3 w - - 0 33
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 3R1b1k/1p3pp1/r1p5/p4B2/2P5/1PB2nN1/P3K2n/7R w - - 1 28
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 2r4k/1p4p1/6R1/1q5p/p6P/2P5/PP4P1/K3Qr2 b - - 2 31
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: r4rk1/ppp2ppp/4p3/8/2BnN1n1/8/PPP2PPq/RQ2RK2 b - - 1 14
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 3Rr1k1/2p2ppp/8/8/B7/P4P2/b1PK2P1/7R w - - 1 28
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4r2k/p1p2Qpp/8/8/2B2b2/8/PPP2P1q/R4K2 w - - 1 23
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 2R1b2k/6pp/5p2/4bB2/1n6/8/4r2r/5K2 w - - 4 42
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 2R5/k7/2Q5/3n4/8/8/3r1qPP/7K w - - 11 39
  numOfMoves: 1
  solution: "1. Ra8#"
- fen: 6k1/8/3R1Q2/7p/4PP1P/6r1/4b2K/4q3 b - - 1 46
  numOfMoves: 1
  solution: "1... Qg1#"
- fen: 3r2k1/p1N1bppp/1pn2n2/8/2B1p3/8/P1P2PPP/2qQK2R b K - 1 16
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: rk6/1ppR4/8/p2B4/Pb5p/1R6/5PPP/4rQ1K b - - 5 29
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 3Rr2k/5R1p/8/1P4p1/2p3P1/7P/8/6K1 w - - 1 38
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 8/6k1/8/2r4p/P7/8/6PP/3r1Q1K b - - 2 35
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 3R2nk/5Bpr/8/1P5p/8/p7/6PP/7K w - - 3 37
  numOfMoves: 1
  solution: "1. Rxg8#"
- fen: 3Qq1k1/4n1pp/8/pR2n3/3b2P1/5R1B/b6P/7K w - - 1 33
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 5k2/8/4p3/8/3n2BR/3q4/5P2/4K3 b - - 2 46
  numOfMoves: 1
  solution: "1... Nc2#"
- fen: 3R4/2R3pp/1r3k2/5P2/6bP/p4NP1/4K3/8 w - - 7 36
  numOfMoves: 1
  solution: "1. Rf8#"
- fen: 8/5k1p/1p4p1/p3r3/2P3B1/PP6/6PP/4R2K b - - 0 34
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3Rb1k1/ppp3pp/8/7B/1P6/8/2P3PP/7K w - - 1 28
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4R3/1k6/p3R3/2pp4/P2b3p/1r1n4/K7/8 b - - 5 40
  numOfMoves: 1
  solution: "1... Nc1#"
- fen: 6R1/7k/4Q3/p4p1p/P1P2Pp1/8/6K1/1q6 w - - 6 37
  numOfMoves: 1
  solution: "1. Qg6#"
- fen: 3Q1r1k/6pp/8/2R5/6q1/8/3Nb1PP/7K w - - 20 43
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 4r2k/1n4pp/p7/4Pp2/8/PP3bPq/5P1P/RQR3K1 b - - 2 29
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r5k1/2p2ppp/1pn5/p2Q4/5P2/P1P5/PB1n2PP/4qBK1 b - - 1 18
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 5k2/5p1Q/b2rp3/1p4NP/1bqP4/7R/P3PPB1/K7 w - - 1 30
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: 4r2k/pp3p1p/6p1/P2n4/2N2nB1/1P6/5PPP/4R2K b - - 0 30
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 7k/5ppp/1QP1p3/8/P6b/8/1P3PPP/3rB1K1 b - - 1 23
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: k4r2/1p4p1/2n1n3/1N4P1/Pb6/4B3/2P2P2/1R1KR2r b - - 4 30
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: r6k/5P1p/2pB1q2/8/2BQ1Pb1/8/6PP/7K w - - 1 37
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: 5rk1/3Q3R/6p1/4p3/8/6P1/5q1P/7K b - - 1 34
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 7k/3R1ppp/8/1R1b4/8/8/5PPP/2q2Q1K b - - 2 33
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: rq5k/2p3rp/3p1Q1B/pp3b2/5N2/5P2/PP2P1BP/R1K4R w - - 1 23
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 4kb1r/1p2p1pp/p7/3Q2B1/P7/8/1q3PPP/2R3K1 w - - 1 23
  numOfMoves: 1
  solution: "1. Rc8#"
- fen: k2r4/p6p/7b/P1Q3p1/1R4P1/8/7P/7K w - - 3 33
  numOfMoves: 1
  solution: "1. Qc6#"
- fen: 4Rb1k/6pp/8/p2p1p2/3N2b1/3R2Pq/P1P2P1P/7K w - - 1 31
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 4r1k1/6pp/2R2p2/7Q/P1P5/1q3N2/5PPP/6K1 w - - 0 30
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 4Rr1k/6pp/P7/P5P1/7P/8/6K1/8 w - - 1 42
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 4Qq1k/1pp3pp/2n5/pb1n1p2/5P2/PPPr4/1B1N2PP/R3R2K w - - 4 29
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 3r3k/7p/1p1P2p1/1N3p2/5P2/8/6PP/3rR2K b - - 1 28
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 8/4bpp1/2Bp1k2/p7/P7/2P5/5PPP/3qR1K1 b - - 1 31
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 5k2/2Q5/8/3R4/P1N1rP2/1PP1Bb2/3K1P2/6q1 b - - 4 38
  numOfMoves: 1
  solution: "1... Qd1#"
- fen: 8/8/8/p5P1/3k4/7q/7P/5Q1K b - - 0 71
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: k1r1R3/1p1N2p1/1B6/P4p2/1P3P2/7r/8/5K2 w - - 10 41
  numOfMoves: 1
  solution: "1. Rxc8#"
- fen: 3k4/1R4p1/2p5/p4Q2/P1P2p1r/5P2/6PP/3rR2K b - - 2 31
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: r6k/p4Qpp/8/1R6/5P2/8/6PP/3rR2K b - - 2 32
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4r1k1/5ppp/8/2b5/2R2B2/2N2q2/5P1P/4Q1K1 b - - 0 29
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: r4rk1/ppp2p1p/5p2/2b2B2/2P2n2/8/PP1N1qPP/R1BQR2K b - - 1 16
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 4r1k1/5ppp/1p3n2/p4pB1/P2P1P2/bPq5/4B1PP/1K2R2R b - - 6 25
  numOfMoves: 1
  solution: "1... Qb2#"
- fen: 5rk1/1p3ppp/1qpN4/p2p2N1/Q7/1P6/P2P2PP/4rR1K b - - 1 24
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 5k1r/Q4ppp/1p6/6B1/1q3N2/8/PPP2PPP/2K1R3 b - - 0 19
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 6Q1/6R1/8/5k2/3K4/8/8/7q w - - 0 68
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 8/5Qqk/7p/8/3B4/P7/1p6/4K3 w - - 2 50
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 8/7k/1P4pp/8/8/5bPq/7P/1Q4K1 b - - 1 35
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r1b1k3/pp1p4/5Q2/1Bp5/2P5/1P6/P4PPP/R3q1K1 w q - 0 21
  numOfMoves: 1
  solution: "1. Rxe1#"
- fen: 4Qr1k/6pp/8/p7/4N1P1/1p2p1RP/3bb1K1/8 w - - 1 38
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 6k1/Q1p3pp/8/3P1r2/P4n2/3p1r1q/1P1B3P/R5K1 b - - 3 30
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 4r2k/8/6R1/p1p2Q2/P6p/1P4p1/5bP1/7K w - - 3 39
  numOfMoves: 1
  solution: "1. Qh5#"
- fen: 8/8/8/8/8/8/5r2/qQ1K2k1 b - - 1 60
  numOfMoves: 1
  solution: "1... Qxb1#"
- fen: 7k/4n2p/p4NpR/8/2P3P1/1P6/P4K2/8 w - - 0 38
  numOfMoves: 1
  solution: "1. Rxh7#"
- fen: 3Rr2k/2p2ppp/8/1p3b1P/5Pn1/6PB/P7/2K4R w - - 1 25
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r1b1Rn1k/ppq5/6Q1/2p5/2P5/1P6/P4PPr/R5K1 w - - 2 25
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 2k1r3/5R1p/8/3p4/PP5q/4n3/RQPN2rP/7K b - - 1 24
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: 6k1/6pp/2R1N3/p3P3/P5b1/8/1P4PP/3r1R1K b - - 3 30
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4r1kr/2P2ppp/2QP4/7q/1B4b1/8/PPP4P/R5K1 w - - 0 24
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/8/1Q4p1/5p1p/1P2pq2/7P/R5P1/3r1NK1 b - - 14 48
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 5rk1/3Q2pp/4R3/pr6/8/Pp6/5qPP/7K b - - 1 29
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 3R1b1k/4Nppp/8/p5B1/2p4P/1bP5/1P3PP1/6K1 w - - 4 26
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 4kb1r/3qBpp1/2B5/7p/1Q1p4/8/2P2PPP/4R1K1 w k - 1 26
  numOfMoves: 1
  solution: "1. Qb8#"
- fen: 7k/4r1pp/1p1R4/3B1R2/2p3P1/4b2P/PPP5/1K6 w - - 3 31
  numOfMoves: 1
  solution: "1. Rf8#"
- fen: r1b3k1/1p1p1ppp/3Q4/p1p5/8/q1P5/P1P2PPP/1K2R3 w - - 3 22
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 4k2r/5pp1/p7/P5Bp/8/2r5/5PPP/3R2K1 w - - 0 29
  numOfMoves: 1
  solution: "1. Rd8#"
- fen: 8/5p2/2P3p1/5k1p/PR4nP/8/5PP1/3rR1K1 b - - 2 37
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 2Q5/1p6/1k6/5P1p/1P5q/3r4/6P1/6K1 b - - 1 35
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: Q2r3k/5ppp/8/n1p5/8/7P/5qP1/7K w - - 1 36
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 3Rr2k/5ppp/8/4P3/2RB2bb/3r4/6PP/7K w - - 6 34
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4B2k/5Qpp/qp2p3/8/P7/8/3r1PPP/4R1K1 w - - 1 37
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 4r2k/6pp/5p2/8/2P1RBP1/1P6/8/7K w - - 0 43
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: Q3q1k1/2p2ppp/8/1pP5/1P3b2/8/5PPP/5RK1 w - - 1 27
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/4B1pp/p7/n4pN1/P7/8/3r2PP/2r1R2K b - - 6 28
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 7k/1R5p/5N2/ppp3p1/P7/4b3/1PP4P/7K w - - 0 29
  numOfMoves: 1
  solution: "1. Rxh7#"
- fen: 1nR1b1k1/5ppp/8/4p2q/1P2Q3/8/5PPP/6K1 w - - 1 30
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 1r3k2/p1R4Q/8/1P1Nq1p1/1P1bP3/8/P6P/4KB2 w - - 1 26
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 2Qq2k1/5ppp/8/5P2/r1P5/5P2/4B3/4RK2 w - - 7 39
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 7Q/8/1p4k1/2pnBppr/6b1/1P6/6PP/4R2K w - - 5 41
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 3Rr2k/5ppp/8/P7/P2P4/3rB3/4RPPP/7K w - - 1 33
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 3R4/5Bpk/1p5p/rP5P/5B2/2n5/5PP1/5K2 w - - 5 39
  numOfMoves: 1
  solution: "1. Bg6#"
- fen: 2r4k/p2R1Qp1/P1n4p/8/4NP2/1P6/2r3PP/7K w - - 7 39
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 4Rr1k/pp4pp/8/P5N1/6b1/6b1/6P1/2R3K1 w - - 3 37
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 6kr/4Bp1p/6p1/8/8/P7/1R3PPP/3qR1K1 b - - 1 36
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 6k1/1p3ppp/8/PBp5/P1P3n1/8/6PP/4qN1K b - - 1 27
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: k7/p2Q4/1p6/1N2P2p/P5p1/1P3P2/3b2PP/2q2B1K b - - 2 34
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 6k1/7p/6r1/Q7/8/2R5/5qRP/7K b - - 0 42
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 7k/7p/6p1/2PB4/8/8/6PP/4qR1K b - - 1 35
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 6k1/6b1/8/4p3/1P6/1qP1p1P1/6PP/3Q2K1 b - - 0 33
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 3q2k1/4R3/1p5Q/6p1/2r5/8/1n3PPP/7K w - - 1 34
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: r1bR2nk/pp4pB/8/4p1N1/P1p5/8/1PP2PPP/2K1R3 w - - 1 18
  numOfMoves: 1
  solution: "1. Rxg8#"
- fen: 7k/1bp3pp/2n5/p2R2BQ/5P2/1P6/P1P3PP/4rB1K b - - 12 31
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 3Q4/8/6q1/5k2/7K/8/8/8 b - - 27 55
  numOfMoves: 1
  solution: "1... Qg4#"
- fen: 5rk1/1p5p/7p/3R4/3Q3N/5PPq/1P3K1P/4r3 b - - 2 30
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 8/5R2/7k/5Kp1/4r3/4r2P/6P1/8 b - - 5 39
  numOfMoves: 1
  solution: "1... Rf4#"
- fen: r2r3k/1p2RQp1/5p2/p4b2/P7/8/1Pq2PPP/3R2K1 w - - 1 23
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 3Rb2k/p1r1N1pp/q7/1p3p2/1P2pP2/2N5/6PP/2R4K w - - 1 31
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 7k/4N1pp/1P1r4/p5n1/4p1q1/P7/1PP5/2K2R2 w - - 2 31
  numOfMoves: 1
  solution: "1. Rf8#"
- fen: 7k/1p4pp/5b2/1p6/1P1P1P2/8/P5PP/3rR2K b - - 1 33
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3n2k1/1q5p/5QpB/1p3p2/2p4P/P5P1/1P2PP2/2K5 w - - 0 35
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 6k1/Q4ppp/R7/5b2/4r1n1/2B5/5PPq/R4K2 b - - 1 24
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 8/8/1p3k2/3r4/1P5P/5pp1/8/7K b - - 1 49
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: 5Qbk/6pp/8/5pBB/8/6PK/5q2/5r2 b - - 2 43
  numOfMoves: 1
  solution: "1... Rh1#"
- fen: 7k/7p/1p2N2B/p7/Pb6/8/1PPn3P/2K1Rr2 b - - 5 30
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 7r/2Q5/k7/P2NPnb1/3P1p2/5b2/7P/6K1 w - - 4 62
  numOfMoves: 1
  solution: "1. Qb6#"
- fen: 1r4k1/5R1p/5Qp1/p1qP4/7P/8/P5PK/8 w - - 2 30
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 8/6pk/4p2p/8/P2r4/5q2/6RP/2r1Q2K b - - 2 41
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 2Q1r2k/p5pp/1p3p2/5R2/8/7P/1P5K/8 w - - 1 36
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 1rr3k1/4R3/5Q2/p4b1p/q1p5/2P5/5PPP/4R2K w - - 1 28
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 6k1/3B3p/p5p1/N7/5r2/4q3/6PP/5R1K b - - 0 36
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 3R4/2p2p1k/5Q2/7p/4p2P/1P4P1/r1q5/4K3 w - - 2 30
  numOfMoves: 1
  solution: "1. Rh8#"
- fen: 2Q2b1k/1p1p2pp/r3p3/p7/P7/1P3B2/7P/4R2K w - - 1 28
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 5r1k/p3N2p/5p2/p3p2b/2P5/PP6/R4PPP/3rR2K b - - 2 24
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 2R2qk1/3Q4/6P1/8/7p/8/r7/4K3 w - - 4 51
  numOfMoves: 1
  solution: "1. Qh7#"
- fen: 4r2k/5Qpp/8/8/5R2/3r1P2/3q2PP/7K w - - 0 50
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/p5pp/4pn2/2P2bB1/P7/2b4N/5PPP/3qR1K1 b - - 1 25
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 2k5/Q1p5/p4RP1/7p/4pb2/2B2r2/1P2K3/1q6 b - - 2 33
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 6k1/r1p4R/1pB1R1P1/p7/5p2/3n2P1/3r4/6K1 w - - 1 36
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 6k1/p6p/5r2/1N4p1/1P6/Pb1Pb3/6PP/7K b - - 1 31
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: 3Rr2k/7p/5p1B/p4B2/P4PPK/8/4n3/8 w - - 8 42
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: k2r4/pp4r1/2p1B3/8/1PP4p/8/P5PP/3R3K w - - 0 29
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 3r3k/5Bpp/1p3p2/8/8/P3P3/P1P1b1PP/3R2K1 w - - 0 25
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 4R3/5k1p/6pQ/2pr1pn1/p4q2/Pr1b4/6PP/7K w - - 6 39
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 8/Q7/2k5/4pB2/5b2/8/5PP1/3rR1K1 b - - 6 49
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 8/2k5/5N1p/1p3p2/6PP/5n2/4r3/7K b - - 3 52
  numOfMoves: 1
  solution: "1... Rh2#"
- fen: 3q3k/5Bpp/8/p1p1B3/2P5/1P6/r5bP/3Q2K1 w - - 0 30
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 6k1/6Pp/8/1pp1BB2/p3RP1P/3K4/rP6/8 w - - 1 34
  numOfMoves: 1
  solution: "1. Be6#"
- fen: 7k/5Q1p/6p1/4RpR1/5P1P/1PPP4/P1q5/K2b4 b - - 4 33
  numOfMoves: 1
  solution: "1... Qc1#"
- fen: 4QB2/7k/4B3/8/5K2/8/8/6q1 w - - 5 76
  numOfMoves: 1
  solution: "1. Qh5#"
- fen: 5r1k/6pp/8/2Q1n1q1/2P5/8/P4rRP/R6K b - - 0 22
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 4r2k/pp3prp/2p2B2/n2qNB2/1b1P1RQ1/1P6/P1P3PP/5RK1 w - - 8 20
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 3Bkb1r/3bppp1/2Q4p/4q3/2P5/8/5PPP/3R1R1K w k - 2 25
  numOfMoves: 1
  solution: "1. Qxd7#"
- fen: 6k1/8/4NP2/pr1p1p2/b7/1q6/5PPP/3Q3K b - - 0 34
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: K7/2q5/8/1b6/2p1k3/8/5Q2/8 b - - 17 79
  numOfMoves: 1
  solution: "1... Bc6#"
- fen: 4Rb1k/5ppp/8/p5B1/P1Rn1P2/3r4/1P4PP/7K w - - 3 33
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 7k/4r2p/2R5/3QN3/P4Pn1/6P1/7q/5K2 b - - 1 40
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 3Q1r1k/6pp/8/4R3/p7/P1R2P2/5qPP/7K w - - 1 34
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 7k/rb2B2p/8/5N2/6P1/8/2P3PP/3rR2K b - - 1 32
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4Qb1k/1R4pp/8/2p1n1B1/8/8/P1R3K1/4q3 w - - 8 35
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: R7/5R2/6pk/1p2r2p/1P5P/2P5/3r4/7K w - - 1 36
  numOfMoves: 1
  solution: "1. Rh8#"
- fen: r3kb1r/pp1npppp/8/8/N1b3n1/P3PR2/1P1BN1Pq/2RQ1K2 b kq - 1 15
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 8/5kr1/1P6/P6p/8/8/5PbP/3qQ1K1 b - - 2 37
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 5rk1/pQ2bppp/1p6/4P3/5N2/1P4P1/P1rq4/R4KR1 b - - 1 21
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 8/8/R7/4kp2/5q1p/5P2/4n1PP/2rQ3K b - - 9 47
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 1R2n1k1/5ppp/4p3/8/2P5/8/r4rPP/1R5K w - - 2 26
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r3r1k1/pb1n1ppp/8/1P4q1/3N4/3B4/PP2NnPP/R2QR1K1 b - - 1 17
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 3r3k/2p2Bpp/1p6/2b1Np2/5B2/p1P1P3/6PP/3bqQ1K b - - 3 33
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 5B1k/7p/6p1/5p2/p7/P5P1/4r2P/3r1R1K b - - 1 32
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: q6k/p1Q3pp/1p3pb1/4P3/P7/R7/1P3PPP/3rN1K1 b - - 1 24
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 1k5r/1pp2ppp/3r1n2/2b5/P1P2Pb1/3B2q1/1P1B1R2/RQ2K3 b Q - 2 19
  numOfMoves: 1
  solution: "1... Qxf2#"
- fen: 3k4/1r1b1B2/R7/4p3/6n1/P7/5PPP/2qR2K1 b - - 1 39
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 2k4r/1pp5/4p3/N4pp1/PP5p/2P2B2/5qPP/4R2K b - - 0 25
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 1k1rr3/ppp2ppp/8/6P1/1bP1bP2/N6P/P3B3/R1K2R2 b - - 1 20
  numOfMoves: 1
  solution: "1... Bxa3#"
- fen: 5r1k/pp4pp/3p4/3Q4/2P1P1n1/8/q5PP/5R1K w - - 0 24
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3r1rk1/Qp4pp/5n2/8/5p2/1q6/4PPPP/R1K2B1R b - - 1 21
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: 7k/1pp2Bpp/p7/P4bN1/8/5P2/6PP/3rR2K b - - 2 28
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 7k/p1p1B1p1/Pp5p/8/4R2P/2P2qPK/1P6/5r2 b - - 3 29
  numOfMoves: 1
  solution: "1... Rh1#"
- fen: 7k/6pp/8/7P/8/6P1/4r3/3r1R1K b - - 1 40
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 8/p5pp/4Q3/P5k1/8/8/1P2rqRP/7K b - - 0 32
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: Q7/8/6k1/8/6pP/p2q1r2/8/2K5 b - - 5 50
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: 5k2/2R4Q/3r4/8/5rP1/P2n4/P4P1P/6K1 w - - 9 33
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 3B3k/5pp1/7p/5P1P/3N2n1/8/6P1/2r1R2K b - - 8 37
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: k3r3/1p4pr/3Q4/1NB5/P2P1p2/1P3q2/5P1P/6K1 b - - 1 29
  numOfMoves: 1
  solution: "1... Re1#"
- fen: 2q1r1k1/5p1p/5Q1B/p1bp4/8/8/PRR2PPP/6K1 w - - 1 28
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 7k/3R2pp/8/3B1R2/2p3n1/6b1/1P2r3/2K5 w - - 4 27
  numOfMoves: 1
  solution: "1. Rf8#"
- fen: 4Qb1k/6pp/8/1pp1RP2/r5b1/8/3q3P/1R5K w - - 1 30
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: r6k/2R2Qpp/8/1P2p3/3nP3/3B2R1/3q3P/7K w - - 1 26
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 7k/5Q1p/4r1p1/p1p5/2Pp3P/1P2q3/P4RP1/6K1 w - - 3 31
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 7k/p1R4p/6p1/1r2p3/1P1bB3/q4PP1/Qr6/K3R3 b - - 1 31
  numOfMoves: 1
  solution: "1... Qxa2#"
- fen: 4qr1k/5ppp/pp2p3/2p1R1Q1/P3B3/1P6/2P2PPP/3rR1K1 b - - 2 22
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: rk2r3/1p6/5B1b/5Bp1/1RN2p2/5b2/5P1P/6K1 b - - 1 29
  numOfMoves: 1
  solution: "1... Re1#"
- fen: 7k/2R4p/6p1/4p3/2B1P1Pb/5q2/1r5P/2R3K1 b - - 1 31
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 2kr1r2/pp4pp/3b4/3Qnb2/4N3/2P5/P5PP/R1B1qB1K b - - 2 22
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 3B4/8/2k5/8/1P3nb1/8/6PP/3rR2K b - - 4 54
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4Rr1k/6pp/2p5/1p6/pP1P2q1/2P2N2/PQ3PPP/7K w - - 1 28
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: r4rk1/pppb1ppp/4n3/B2N4/6nq/8/PPPQB1Pb/R2R1K2 b - - 1 15
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 3R1q1k/6pp/8/p7/P3B1P1/7P/5P2/1R4K1 w - - 3 34
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 4Qb1k/6pp/8/1R6/8/2q5/r1P2PPP/5R1K w - - 1 23
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 1R1b3k/6p1/3K3p/5B2/5N2/p6P/8/8 w - - 4 60
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 4r1k1/1R6/8/p7/6np/5P2/2P3PP/4R2K b - - 0 30
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 2Q2q1k/6pp/1P6/8/p3b3/4r3/6PP/2R4K w - - 4 42
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 2R1q2k/5ppp/p7/1p6/4n3/4PR2/bP4PP/7K w - - 1 27
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 5Qrk/p6p/1qp5/1pn5/1B3N2/8/PPP2PPP/3R2K1 w - - 2 24
  numOfMoves: 1
  solution: "1. Bc3#"
- fen: 5k2/p5pp/qp1N4/7Q/b3p1P1/8/1P2r2P/RK6 w - - 0 24
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 4r2k/3Q2pp/5p2/2p5/7q/P7/6PP/5RK1 w - - 0 35
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: r6k/6pp/8/1Np5/8/8/2P2PPP/3rR1K1 b - - 1 24
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 8/2Bkp2p/N7/6p1/6b1/8/P5PP/3q1Q1K b - - 1 24
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 3r3k/6pp/8/2Q5/P1P1q1n1/6P1/7P/6K1 b - - 2 33
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: 3r3k/4rp2/1p6/pQb2Ppp/P1P5/3b4/1P3nPP/4R1K1 b - - 3 29
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3k4/5Q2/1r2P2P/8/2K5/8/8/8 w - - 5 58
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: 5k2/4R2Q/8/p4rp1/P4q2/1P6/5b1P/5b1K w - - 1 41
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 8/kp5p/p2nb1B1/3p4/3n4/1P3P1q/P1PN2rP/R2R3K b - - 0 26
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: 7k/4Q1pp/2B2p2/P7/3PPn2/8/4b1PP/1rR4K b - - 2 39
  numOfMoves: 1
  solution: "1... Rxc1#"
- fen: 3Q1r1k/4R1pp/8/5p2/5r2/P7/1P4PP/6K1 w - - 1 31
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 6k1/2Q3pp/8/P4r2/4r3/6P1/4q2P/R1K5 b - - 2 27
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: 3Rr2k/6pp/p7/1p3pB1/1P3P2/P7/4b1PP/7K w - - 5 42
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4kb1r/Q2r1ppp/2B2p2/2p5/8/8/PPb2P1P/R3K3 w Qk - 1 17
  numOfMoves: 1
  solution: "1. Qxd7#"
- fen: 5rk1/6p1/1p6/p6Q/2Pb4/P7/6PP/5R1K b - - 0 29
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 3R4/2R5/kp6/p1P5/P3p1pr/1P6/6Pr/5K2 w - - 1 43
  numOfMoves: 1
  solution: "1. Ra8#"
- fen: 2k4r/3bp3/1B4pb/7p/8/Q7/P1q2PPP/3R2K1 w - - 0 31
  numOfMoves: 1
  solution: "1. Qa8#"
- fen: 7k/p5pp/P4p2/5N2/3P2nP/8/5PP1/2r1Q1K1 b - - 1 33
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 5r1k/6pp/3Q4/1p6/p2P4/8/PPP2PPP/2q1R1K1 b - - 2 25
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 6k1/1ppr1ppp/8/p3n3/7b/QPP1PP2/P5PP/3R3K b - - 0 23
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 2R1q1k1/6pp/8/3bNp2/3r3P/4n1PB/4P3/4K1R1 w - - 10 33
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 1R1q1k2/5p2/8/6QP/p4P2/r7/8/5K2 w - - 2 37
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 8/8/8/1k6/7r/3p1q2/3Q4/6K1 b - - 3 66
  numOfMoves: 1
  solution: "1... Rh1#"
- fen: 7k/5Qpp/8/8/5PP1/7P/2q5/1r2R2K b - - 1 35
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 2Qq2k1/p4ppp/8/p3p3/8/1P6/P4bPP/4R2K w - - 1 24
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 2k5/Q5p1/1p1r3p/8/2pq4/8/5PPP/3rR1K1 b - - 5 26
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 1k6/2p5/rpB5/p5q1/2P1R3/PR3P1b/P4P1P/7K b - - 2 28
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 1k6/p7/1p4p1/nN3p2/1b3Pn1/7R/PP2P3/K3Nr2 b - - 12 40
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4Qq1k/6pp/8/p1p3B1/P1P2p2/1P1b4/5PPP/6K1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 4r2k/6pp/8/4Np1b/2Q2P2/2P5/PP4Pq/K1Nr1BR1 b - - 6 28
  numOfMoves: 1
  solution: "1... Rxc1#"
- fen: 6k1/pp3ppp/8/2bb1r2/3B4/8/PPP4P/R5K1 b - - 1 21
  numOfMoves: 1
  solution: "1... Bxd4#"
- fen: 4r1k1/5Npp/3NR3/2p5/7q/7P/5PP1/5K2 w - - 0 31
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 7Q/8/8/1pk5/3n4/1q6/8/K7 b - - 15 50
  numOfMoves: 1
  solution: "1... Nc2#"
- fen: 6Q1/1Rbk4/8/2p5/8/8/6PP/3r1R1K b - - 2 44
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 2r3k1/p4ppp/1p6/3R4/5B1b/1P6/P5PP/4rR1K b - - 5 26
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4r2k/7p/5pp1/p3r3/P1PQP3/2P2q1b/3B3P/1R4K1 b - - 1 32
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 4Rr1k/6pp/8/Pp1r4/5P2/8/3B2PP/3R3K w - - 2 36
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 1Q1r2k1/5ppp/4p3/5q2/8/8/5PPP/2R2R1K w - - 1 29
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: R3q1k1/6pp/8/8/8/5R1P/5KP1/8 w - - 5 33
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 3Qqk1r/4R2p/7n/1np2p2/p7/P4P2/1PP3PP/4R1K1 w - - 1 27
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 3r2k1/5ppp/1p6/p7/P7/2N5/1PP3q1/R1KQ4 w - - 0 22
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 4r2k/5ppp/2Q5/2p3q1/P1P5/3r4/5PNP/7K w - - 0 24
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: r6k/5ppp/3Q4/1p1P4/P6b/R4P2/4b1PP/2q1B2K b - - 1 34
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 3R1r1k/6pp/4B3/2N2P2/8/4r3/4n1P1/7K w - - 4 41
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 7k/1p6/2b4B/8/1N6/2r5/6PP/3rR2K b - - 1 40
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 7k/4R3/1p3ppB/p4p1p/4b2P/P5P1/5P1K/3r4 b - - 3 32
  numOfMoves: 1
  solution: "1... Rh1#"
- fen: rq2kb1r/p5pp/4pp2/1p2Nn2/2p2B2/6P1/PPP2P1P/R2QR1K1 w kq - 0 14
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: 3r4/1Qpkb3/P4p2/R1P3p1/3Ppq2/1P6/5P1r/4RK2 b - - 1 30
  numOfMoves: 1
  solution: "1... Qxf2#"
- fen: Q7/8/5k2/2p2p2/5P2/6p1/5bP1/1q2R2K b - - 1 48
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 3k3r/1R5p/2R1Bp2/6p1/8/b7/5PPP/7K w - - 0 28
  numOfMoves: 1
  solution: "1. Rc8#"
- fen: r6k/p6p/1p3RpQ/5p2/5B2/1P3P2/P1n3PP/4qB1K b - - 2 26
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 6k1/6p1/1p6/2p4Q/P6P/8/1q3P1P/4RK2 w - - 1 32
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 1k3r2/1p1RN1pp/p3R3/P1p5/8/8/5qPP/7K b - - 1 28
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: k2rQb2/Bpp1p1p1/8/1P6/2q1pr2/R7/6PP/1R5K w - - 2 31
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 7k/2p3p1/6Q1/1P5P/r7/3R4/7q/5K2 w - - 7 39
  numOfMoves: 1
  solution: "1. Rd8#"
- fen: 3k2B1/8/2p4p/4p3/1BR3p1/1P6/r3q3/2K5 b - - 3 39
  numOfMoves: 1
  solution: "1... Ra1#"
- fen: 8/p5pk/3N3p/8/5n2/8/4b1PP/2rR3K b - - 3 34
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 5Q2/6pk/8/7p/8/6BP/4r1bK/1q6 b - - 1 47
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 7k/4N1pp/3R4/3p4/3q4/8/5RPK/2r5 b - - 5 34
  numOfMoves: 1
  solution: "1... Qh4#"
- fen: 8/5Q2/5P1k/6pp/6q1/5b2/5K2/1r6 w - - 1 49
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 1k3r2/R3R3/pBpN4/3p4/3P2p1/8/3b1rnP/7K w - - 4 38
  numOfMoves: 1
  solution: "1. Reb7#"
- fen: 7k/6R1/8/1n1p3p/8/5q2/5P1P/r1Q3K1 b - - 2 33
  numOfMoves: 1
  solution: "1... Rxc1#"
- fen: 3k4/1R3Q2/8/2rp4/p4P2/4r3/4b1PP/7K w - - 1 34
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: 6kr/3Q2pp/3b4/1Bp2n2/8/8/PPP1RPPq/R4K2 b - - 1 20
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: Q4r1k/p1p3pp/1p6/4Nn2/2P5/4P3/2q2PPP/1R1R2K1 w - - 1 22
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 7k/5Bpp/p7/8/q7/8/5PPP/3rQ1K1 b - - 1 33
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 6k1/6pp/4b3/8/1P6/P1P5/6PP/4rR1K b - - 1 32
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 6k1/5ppp/P4n2/1B1pB3/6b1/3Q4/2r2q1P/1R2R2K b - - 1 28
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 2R1n1k1/8/4N1P1/pp1P3p/3K4/6P1/P2b4/8 w - - 5 40
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4Qq1k/2R1B1pp/8/4p3/4p3/Pr5P/3rb1P1/2R3K1 w - - 2 30
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 2N2n1k/1p4pp/2q5/7Q/p7/5R2/PPP3P1/2K5 w - - 0 32
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 7k/Q5pp/4p3/1N1n4/4R3/4n3/PP4PP/4rR1K b - - 1 27
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 3k4/p1p5/4Q3/6p1/PP2R3/3r4/3q1PPP/5K2 w - - 1 27
  numOfMoves: 1
  solution: "1. Qe8#"
- fen: 3B3k/3n2pp/1p2Np2/8/8/5P2/6PP/1r2R2K b - - 1 33
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4Rq1k/pQ5p/2p2p2/N7/8/8/2b2PPP/7K w - - 1 32
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 2r3k1/1R3pp1/3p4/p2P3p/P7/8/5PPP/2r1R1K1 b - - 2 27
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 6k1/5p2/2P2Qp1/4K1Rp/1P6/2Pr1q2/5P2/8 b - - 4 30
  numOfMoves: 1
  solution: "1... Rd5#"
- fen: 1k6/2R5/2Q5/8/Pp1r4/2b5/1r6/K7 b - - 22 50
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: 5rk1/7p/1R3p2/6b1/Q7/P7/6PP/4qB1K b - - 1 32
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 7k/p4Bpp/2p1N3/5PPP/KP6/4r3/3r4/8 b - - 4 39
  numOfMoves: 1
  solution: "1... Ra2#"
- fen: 2R1r2k/3N2pp/8/1p3p2/1P4n1/6P1/5b1P/2R4K w - - 4 39
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 2Q2r1k/6pp/3R4/P7/8/8/4b1K1/8 w - - 1 43
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 3R1r1k/4R2P/2r5/pp6/5P2/8/1Pb5/2K5 w - - 3 36
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 1r4k1/p1p2bpp/8/1p3QB1/3P4/2P5/2P2PPP/1q2R1K1 b - - 3 20
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 3r3k/7p/5r2/1R1BB1p1/Ppp1P3/3P2P1/2P4P/7K w - - 1 41
  numOfMoves: 1
  solution: "1. Bxf6#"
- fen: 4r1k1/5ppp/4b3/1PR5/3p2n1/8/2Q3PP/4qR1K b - - 3 27
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 4rrk1/ppp2ppp/1b6/3P4/PP3qb1/2N2n2/2P3PP/RQ2R2K b - - 1 18
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: r3k3/1pp2pQ1/1bq5/p5r1/4B3/P6P/1PnP3P/1RB4K b - - 1 22
  numOfMoves: 1
  solution: "1... Qxe4#"
- fen: 5k2/5n2/8/1p2q1rp/1P5Q/8/5PPP/4R1K1 b - - 0 28
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 3r4/3b2kp/3P4/2R5/1p6/8/5PPP/3qR1K1 b - - 2 34
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 7k/5Qpp/1rp2P2/2b5/6b1/8/5PPP/r2R2K1 b - - 2 28
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 5k2/p7/1p1P1b2/2p5/4b3/1P6/q6P/1RR3K1 b - - 1 39
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r5k1/pp3ppp/4p2n/1N1pNb2/1P1P4/P7/2r2qPP/RQ2R2K b - - 1 18
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 2k2b1r/1pp1p1pp/p7/4Np2/N3pB2/8/2P2PPP/3rR1K1 b - - 1 20
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3qr1k1/2p2ppp/2R5/7Q/1b6/p4P2/3n2PP/4R2K b - - 0 27
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4Rn1k/6pp/1p6/p7/PpB2Pn1/1R6/3B2Pq/5K2 w - - 1 28
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: rk6/1b2R3/1p1N1B2/5p1p/ppP5/8/r6P/6K1 w - - 4 28
  numOfMoves: 1
  solution: "1. Rxb7#"
- fen: 8/1R6/8/5k2/3r4/5p2/4r3/5K2 b - - 3 80
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: k6r/1pQ2Rp1/p7/3r4/PP1q3p/3P4/2P2R1P/6K1 w - - 1 30
  numOfMoves: 1
  solution: "1. Qxb7#"
- fen: 2k5/5Q2/p2p1B2/8/7p/2P3p1/PR4PP/4qR1K b - - 3 35
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 3r2k1/p4np1/3b3p/8/2P3Q1/5P2/6PP/3qR2K b - - 2 31
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 1Rq4k/p5pp/8/P2p4/8/4PN2/2nB1bPP/7K w - - 2 33
  numOfMoves: 1
  solution: "1. Rxc8#"
- fen: 8/1kp5/7R/Q2P4/5r2/P7/5qPP/7K b - - 1 34
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 3qr1k1/1R3p1p/5n2/8/1P2Pnp1/5P2/6PP/3Q3K b - - 0 29
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 6k1/5ppp/4p3/Q1n5/7N/8/3r2PP/2rB2K1 b - - 2 34
  numOfMoves: 1
  solution: "1... Rcxd1#"
- fen: k1q5/1p6/7p/PN1p2r1/4p3/4R3/6rP/2R4K w - - 0 29
  numOfMoves: 1
  solution: "1. Rxc8#"
- fen: 3R4/4Q3/r5rk/7p/4P3/4q3/7P/3K4 w - - 2 43
  numOfMoves: 1
  solution: "1. Rh8#"
- fen: 1k6/8/4RQ2/pB6/P4N2/7P/1r3q2/4R2K b - - 2 38
  numOfMoves: 1
  solution: "1... Qh2#"
- fen: 4Qr1k/6pp/p7/8/P2r4/3q2P1/5P1P/4R2K w - - 2 33
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 6k1/4Q1p1/3R4/7p/p6P/P2p1qP1/5r2/6K1 b - - 2 35
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 7k/5r1p/2P1NbpB/p7/8/8/5PPP/3rR2K b - - 3 32
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 6k1/6p1/8/1ppRQ3/1b3r2/8/5qPP/7K b - - 1 31
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 4k3/p4RQ1/2p5/1p6/1np3P1/7P/PP4q1/KN1r4 b - - 2 28
  numOfMoves: 1
  solution: "1... Nc2#"
- fen: 7k/6pp/1pr5/p2Rp3/P3n1B1/8/6PP/4qQ1K b - - 7 29
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 6k1/5p1p/2B2Bp1/p7/P7/1bP5/5bPP/3rR2K b - - 3 29
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 7k/6pp/8/5p2/8/P7/2Rn2PP/4qQ1K b - - 1 37
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 4R3/5pkp/5p2/p4b2/P1P1N3/1P2b3/6PP/3r2NK b - - 2 30
  numOfMoves: 1
  solution: "1... Rxg1#"
- fen: 1R3q1k/6pp/8/6B1/r7/2p5/7P/6K1 w - - 2 37
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: k4bR1/p1p4r/B7/6p1/1P6/B4p2/3n1q1P/7K w - - 11 41
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 7k/2p3pp/4B3/3r4/2n5/5R2/3q2PP/7K w - - 4 33
  numOfMoves: 1
  solution: "1. Rf8#"
- fen: 7k/6pp/8/3B4/6N1/8/6PP/nrQ4K b - - 3 40
  numOfMoves: 1
  solution: "1... Rxc1#"
- fen: 4Q3/4R3/5k1p/P4pp1/8/3P3K/5q2/8 w - - 2 49
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 6k1/3r1ppp/1pp5/p1b3B1/3p2b1/PP6/2P2PPP/4rQ1K b - - 1 24
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 8/8/5kpp/8/1R6/2r5/5qPP/4R2K b - - 0 44
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 3Rq1k1/1pp2ppp/8/2B5/2P3b1/2NB4/KP4PP/8 w - - 1 23
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4r2k/p1p2ppp/PbQ5/5b2/8/5N2/3N1PPP/6K1 w - - 0 23
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 2r4k/1p3Q1p/5R2/p1n5/1b2p2B/8/1PR2PPP/3r1B1K b - - 4 28
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 7k/3N3p/7b/3b4/3P1p2/8/2P3PP/r4B1K b - - 1 31
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 3r2k1/5ppp/Q1Bbb3/8/2p5/P7/2P2PP1/1q1R3K b - - 5 29
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 3R1r1k/6pp/8/2n5/8/2Rb4/1r5P/7K w - - 2 34
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3k4/8/3Kn2P/R7/8/5P2/8/8 w - - 0 52
  numOfMoves: 1
  solution: "1. Ra8#"
- fen: 8/7k/5Qp1/5b2/8/8/5PPP/r2R3K b - - 2 35
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 5q1k/6pp/8/2p1B3/5RP1/5K2/7P/8 w - - 0 56
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3b3k/5Qpp/p7/8/4q3/8/1r3PPP/6K1 w - - 0 26
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 3Rr2k/6pp/5p2/2p5/6PP/8/6B1/7K w - - 1 35
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 3q3k/p4ppp/8/2p5/p3P2P/5PP1/1PP5/2KR4 w - - 0 25
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 3k4/1ppb1Q2/8/2P2qb1/1P1P4/8/6PP/2rB3K b - - 1 27
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: r2qkn1Q/pppb1p1p/6p1/1n6/1B6/3B3N/PPP2PPP/R4RK1 w q - 1 14
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 4Rb1k/6pp/1pP2p2/r4P2/P1B3P1/8/1P3q2/Q1K3R1 w - - 1 32
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3r3k/7p/3P2P1/8/8/8/6PP/1q3R1K b - - 1 38
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: Q2q3k/p1p3pp/1p6/8/5p2/8/P3K1P1/8 w - - 1 28
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: k6r/1pQ1R3/p3R3/5p1p/1P4p1/P1b2P1b/3q1P1P/6K1 w - - 1 23
  numOfMoves: 1
  solution: "1. Qxb7#"
- fen: q3k3/5p1r/3Q4/6Bp/3Pb3/2p5/5PPP/4R2K w - - 1 27
  numOfMoves: 1
  solution: "1. Qe7#"
- fen: 3r1k1r/pp4pp/5p2/4p3/8/P2B1q1b/1PP2P1P/RQ2R1K1 b - - 1 17
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: Q7/8/3k4/5p2/7p/2R4K/6r1/5q2 b - - 0 51
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 7k/1p1b2pp/8/2R2r2/2Q2b2/2N2P1q/PP3P2/5RK1 b - - 1 25
  numOfMoves: 1
  solution: "1... Qh2#"
- fen: 3Q1q1k/pp4pp/8/4N3/r2n4/8/2b3PP/6K1 w - - 2 30
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 3Qq1k1/5p1p/5p1B/p7/Pr4b1/1P6/2P2PPP/5RK1 w - - 1 22
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/2R3rp/1p5p/8/1P6/7P/7P/4rR1K b - - 1 28
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 2k5/ppp4p/2n2p2/4p3/QPP2p2/8/P2r1bPP/3r1R1K b - - 1 24
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 7Q/1q2k3/3R2P1/3nP3/2p5/8/1PP3r1/1K6 w - - 2 42
  numOfMoves: 1
  solution: "1. Qd8#"
- fen: 5r1k/5ppp/1p6/2b5/P1Pp1B2/1P3P2/6PP/4qQ1K b - - 1 28
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 3R1q1k/6pp/4Q3/p3P3/Pr6/8/6PP/7K w - - 3 50
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3r2k1/1p2bp1p/2p2p2/p3p3/8/8/PP3PPP/3Q2K1 b - - 0 21
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 3r3k/6pp/R2b1p2/2p5/P1P2P2/8/6PP/3rR2K b - - 1 27
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: Q3B3/p1k3p1/8/2b1p3/P7/1RP2P2/1R2K1Pq/7r w - - 6 39
  numOfMoves: 1
  solution: "1. Qb8#"
- fen: 3R1r1k/1r4pp/4B3/4p3/8/B7/7P/7K w - - 1 31
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 1Q2r1k1/5ppp/5b2/2p3q1/8/3B1P2/r5PP/5R1K w - - 2 30
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 5B1k/3Q3p/8/p3rpp1/Pp2q3/1P2n1P1/7P/6K1 b - - 3 34
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 5N1k/7r/8/3B1R2/bPP4Q/8/1b2KP2/3r2q1 w - - 1 39
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 1k2rR2/3R4/6p1/pp6/2p5/2P3P1/PPK4P/8 w - - 4 28
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r6k/7p/5p2/5N2/8/8/6PP/4rR1K b - - 1 51
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 3r2k1/pp3ppp/8/2p5/2Bn3Q/8/PPbq2PP/R6K w - - 0 19
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 7k/6pp/1p5P/p1pRQ1B1/6P1/5r2/7K/5q2 b - - 2 30
  numOfMoves: 1
  solution: "1... Rh3#"
- fen: 7k/5Qpp/pp2p3/1b2Ppn1/1P6/P7/7B/7K w - - 0 35
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: k7/1pQ5/3P4/8/3r1q2/1P5P/P3K1P1/2R1R3 b - - 10 38
  numOfMoves: 1
  solution: "1... Rd2#"
- fen: 7k/5B1p/5b1B/p3Qp2/qP6/8/2r2PPP/7K w - - 1 39
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: r2qkb2/pp1bp3/6p1/2p1P2Q/2P1p3/8/PP1B2PP/R3K2R w KQq - 0 15
  numOfMoves: 1
  solution: "1. Qxg6#"
- fen: Rnkr4/1p2Q3/4p3/1P3p1p/8/8/2r2qPP/1R5K b - - 1 29
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 4r1k1/5p1p/p4p1Q/p7/8/8/5qPP/4R2K w - - 0 29
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 3Rr1k1/pp3ppp/8/1p3BP1/r7/7P/2P3P1/5K2 w - - 2 28
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4Q3/6p1/3q1k2/R1p5/4K1PP/8/8/8 w - - 1 37
  numOfMoves: 1
  solution: "1. g5#"
- fen: 1Q1r2k1/5ppp/8/1Pp5/2P4P/5q2/8/6K1 w - - 2 33
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 3r3k/p4Qpp/8/7P/1p2q3/2P5/PP1r4/R1K2R2 b - - 2 27
  numOfMoves: 1
  solution: "1... Qc2#"
- fen: r4r1k/ppBb2pp/2n5/7Q/4P3/2N5/PPP3PP/5R1K b - - 0 17
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 3q1k1r/2r2p1p/8/ppb1NN2/1n2PPP1/7B/bP5P/K2RR3 w - - 0 24
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 7k/6pp/2b3n1/p7/5p2/1P3P2/2R3PP/4rB1K b - - 1 33
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 1r5k/6pp/8/3N4/p6b/2R5/6PP/4rR1K b - - 5 35
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 2Qr3k/ppp3pp/5p1q/1B6/8/2P5/PPN4P/6RK w - - 2 30
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 7k/6pp/1p1P1p2/8/1B4bb/2N5/PQP2qPP/4R2K b - - 0 29
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 4bk2/2p1p2Q/2p1P3/2Rn2Np/3P1p2/1q6/1P3PPP/6K1 w - - 6 34
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 3r2k1/1pp2ppp/4b3/p1P5/P5n1/8/1P3PPq/R1BR1K2 w - - 0 19
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 6kr/6pp/R4p2/8/1P5B/8/5PPP/3rR1K1 b - - 1 26
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 2Q5/6kr/1R6/2pRb1p1/P1P5/8/4qPP1/6K1 w - - 2 33
  numOfMoves: 1
  solution: "1. Rd7#"
- fen: 6k1/5p2/7Q/2p5/p1r5/3R4/5qPP/4R2K b - - 0 33
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 4r2k/p1pb1Qpp/1p6/8/7P/6P1/PPq1r3/K4R1R b - - 1 23
  numOfMoves: 1
  solution: "1... Qxb2#"
- fen: 4RB1k/7p/1p2p1p1/4Pp2/p2P4/5P2/6PP/1qQ4K b - - 1 33
  numOfMoves: 1
  solution: "1... Qxc1#"
- fen: 7k/1Q5p/7p/1N6/8/1r5q/5P1P/3rR1K1 b - - 1 27
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 5R2/6kp/4B3/1pp3Pp/r2q4/8/4K3/8 w - - 2 54
  numOfMoves: 1
  solution: "1. Rg8#"
- fen: r1bqkrQ1/1ppp4/p4p2/2BNb3/2P5/8/PP3PPP/2KR1B1R w q - 3 15
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 5bkr/2Q3pp/4p3/4Pp2/2p5/8/P4PPP/2qR2K1 b - - 1 23
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 6k1/pp1N2pp/b1p5/8/8/2P5/P5PP/4rQ1K b - - 2 26
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 3k4/7p/2Q2pp1/4p1B1/2pr4/3b4/4q3/2K5 w - - 0 48
  numOfMoves: 1
  solution: "1. Bxf6#"
- fen: 1Q6/3k4/1R2R3/8/4K3/p1q5/8/6r1 w - - 4 49
  numOfMoves: 1
  solution: "1. Rbd6#"
- fen: 6k1/3R2pp/1N6/6Q1/8/PP5q/3RK3/5r2 b - - 4 33
  numOfMoves: 1
  solution: "1... Qf3#"
- fen: r6k/1R3Qp1/8/2pp1P1p/4r3/2nq4/P7/K7 w - - 1 37
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 5r1k/pp4pp/4R3/2p5/P4r2/1P6/2R3PP/5Q1K b - - 0 24
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4r2k/6pp/8/2Q5/P2Bb3/8/2P2PPP/2q2B1K b - - 1 33
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 3Rr2k/1p4pp/8/2p1Np2/2P2P1P/8/6P1/7K w - - 2 30
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r4kr1/p1Q5/3npp2/2b1p3/P7/8/1P1N1qPP/R1BR3K b - - 1 18
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 4r1k1/p1p2ppp/8/6b1/1PNq4/P7/5PPP/4RRK1 w - - 0 20
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 7k/5Q1p/p4R2/8/Prp5/7P/1PP1q3/2K5 w - - 1 28
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 8/R6p/1p3pk1/8/8/8/5bPP/4rB1K b - - 1 30
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: r4rk1/1p2ppbp/p1Pn1p2/8/P2q1n2/1B5b/1P1N1Q1P/R1B3KR b - - 1 19
  numOfMoves: 1
  solution: "1... Ne2#"
- fen: 5k2/3Q4/8/8/8/r1q5/8/1K6 b - - 3 51
  numOfMoves: 1
  solution: "1... Ra1#"
- fen: 7k/5ppp/q1r1p3/1p1p3R/1prP1PR1/2n1B3/Q7/K7 b - - 3 31
  numOfMoves: 1
  solution: "1... Qxa2#"
- fen: 7k/5Q2/7q/P7/6pR/8/PK6/8 w - - 1 35
  numOfMoves: 1
  solution: "1. Rxh6#"
- fen: r2qr1k1/pppb1ppp/2n5/1N1pP3/3Pn3/1PP3b1/P2NPB2/R2QKB1R b KQ - 1 13
  numOfMoves: 1
  solution: "1... Bxf2#"
- fen: 8/4Q2p/5PkP/8/6P1/4K3/8/2r5 w - - 11 58
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 6k1/5rpp/4Q3/8/4P3/2P5/6PP/3qB2K b - - 3 34
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 7k/7b/2p4Q/ppn3pp/8/2q2P2/6PP/3R3K w - - 2 30
  numOfMoves: 1
  solution: "1. Rd8#"
- fen: 3R1q1k/r5pp/8/8/2Q3P1/2P5/PP2P3/2K5 w - - 2 27
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 1R2n1k1/5pp1/8/5B2/4PP1P/6r1/6P1/7K w - - 2 40
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: rq5k/ppp1RQpp/8/3P4/2B2P2/8/PP1N2Pn/n1BK4 w - - 1 18
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 8/8/8/7k/8/2K3R1/5Q2/3q4 w - - 18 67
  numOfMoves: 1
  solution: "1. Qh2#"
- fen: 3Rr1k1/p4ppp/2p5/1PP5/8/8/1P3PPP/5RK1 w - - 1 24
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 6k1/1Q4pp/1B6/4r3/P7/8/4qPPP/3R2K1 b - - 0 27
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 7k/1b4p1/1P1B4/8/1PP3P1/5p2/5P1P/1r2R2K b - - 1 41
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 1rb4k/pp1p1Q1p/3N2p1/P7/4N3/3p4/2q2PP1/3RRK2 w - - 4 32
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 5Q2/2k3B1/B3R3/rpp4p/p7/2br4/7P/7K w - - 1 52
  numOfMoves: 1
  solution: "1. Qc8#"
- fen: 3Rn1k1/pp3ppp/2r5/1Rn1bbB1/2B1p3/2P5/P1P2PPP/6K1 w - - 1 20
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r4rk1/2R3pp/1p5n/3p2NQ/p2P4/8/PPP2qPP/4R2K b - - 1 22
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 1r3r1k/6Rp/5B2/pp2pN2/4N3/8/5PPP/q2Q2K1 b - - 3 25
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 6k1/p3R3/P5pp/1P1R4/8/6qP/5bP1/7K w - - 3 41
  numOfMoves: 1
  solution: "1. Rd8#"
- fen: 4r2k/6pp/5p2/2Q5/RP4bb/4n3/5qPP/2R4K b - - 3 33
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: r4rk1/pp3ppp/8/2b5/P1P2nQ1/8/1P4PP/R1B1qN1K b - - 1 19
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: R2r3k/6p1/8/6Np/1p2Pp1P/8/2K2PP1/8 w - - 4 36
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 2kr4/1pp4R/3p4/p5p1/6b1/1P1R4/2P1n1PP/5rBK b - - 2 24
  numOfMoves: 1
  solution: "1... Rxg1#"
- fen: 7k/5pp1/1p6/4Q2p/4n1q1/2r5/5PPP/3R2K1 b - - 0 29
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 4Qr1k/p2r2pp/1p6/2p2b2/P7/5P2/1P4PP/6NK w - - 2 36
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 4Rq1k/6pp/8/8/3n3B/5P2/6PP/7K w - - 1 37
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: r4r1k/pbppRB1p/1p3q2/1N2Q3/8/8/PPP2PPP/3R2K1 w - - 6 20
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: 3Rr1k1/ppp2ppp/8/5b2/6n1/2P1P3/PP2BPPP/3R2K1 w - - 7 20
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 3R4/5pkp/4pNp1/4R1B1/5PP1/5q2/7P/6K1 w - - 3 33
  numOfMoves: 1
  solution: "1. Rg8#"
- fen: 2R1r1k1/5ppp/3Q4/8/p7/7P/5qP1/7K w - - 4 33
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 7k/5ppp/4bb2/R3p3/7N/5PP1/3r3P/2r2B1K b - - 1 32
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 6k1/3Q2pp/3R1r2/p1p1r3/2P1B3/6P1/6KP/4q3 b - - 1 35
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: k6r/4R3/p7/2p3p1/P1P1N3/4R3/5PPr/6K1 b - - 1 33
  numOfMoves: 1
  solution: "1... Rh1#"
- fen: 6rk/5Qbp/5p2/5q2/p4B2/P1P5/1P1R2PP/4rR1K b - - 2 29
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4R3/p4k1p/7Q/2pp3P/P7/6q1/5rP1/6K1 w - - 3 28
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 8/6k1/6p1/4N3/6qP/8/5r2/R6K b - - 1 40
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 3Qr1k1/p4p1p/2p3pB/8/PP1b2b1/3B4/2P2PPP/6K1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/1b4pp/2p5/1p6/p4P2/8/6PP/3qQ2K b - - 1 37
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 4K3/8/2r1k3/5p1p/7P/8/8/8 b - - 7 48
  numOfMoves: 1
  solution: "1... Rc8#"
- fen: 3Qq2k/1r4pp/8/5p2/R2P4/4P3/3B1PPP/1rN3K1 w - - 1 33
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/p5p1/8/1p4Q1/3Pr3/2P5/PP3qPP/R3b2K b - - 1 29
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: R1r2k2/5p2/5P2/6P1/8/8/4K3/8 w - - 5 49
  numOfMoves: 1
  solution: "1. Rxc8#"
- fen: 4r2k/5Qpp/1p6/p1p5/1nB5/1Pq2P2/6PP/3rR2K w - - 0 29
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/5B1p/4N3/7P/pp6/2q1r3/6R1/3K4 b - - 3 39
  numOfMoves: 1
  solution: "1... Re1#"
- fen: 1R6/B1pk4/2N5/3P2pp/2P5/6K1/8/5r2 w - - 2 43
  numOfMoves: 1
  solution: "1. Rd8#"
- fen: 2r5/3k4/p6p/5R2/1r4P1/5P1P/P7/K7 b - - 5 38
  numOfMoves: 1
  solution: "1... Rc1#"
- fen: 2r4k/6pp/4R3/5Q2/2n5/5P2/6PP/4qB1K b - - 2 40
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: R1b3kr/5ppp/8/1N6/P3n3/1pP5/5PPP/6K1 w - - 1 24
  numOfMoves: 1
  solution: "1. Rxc8#"
- fen: 2r2k1r/pp3Bpp/n2q4/2n3N1/P4Q2/2P5/5PPP/4RRK1 w - - 0 22
  numOfMoves: 1
  solution: "1. Qxd6#"
- fen: 2k5/1p6/6p1/QB6/3q1r2/P7/1PP1K3/3RR3 b - - 3 34
  numOfMoves: 1
  solution: "1... Rf2#"
- fen: 8/7p/3R1p1k/3KP2N/5PP1/8/r7/8 w - - 0 46
  numOfMoves: 1
  solution: "1. Rxf6#"
- fen: 4Qr1k/6pp/8/4N3/3q4/8/6PP/2R4K w - - 4 35
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: r4k2/ppp2ppp/2npq3/6B1/1P4n1/2P5/P1Q2PPP/4R1K1 b - - 0 21
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 5B1k/3N2pp/8/5p2/4r3/8/5bPP/4R2K b - - 0 37
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4bQ2/5p1k/5P1p/1p6/1P1KP1PP/r7/2q5/8 w - - 3 35
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 3Rr1k1/2B2ppp/p7/1pQ5/5N2/5n2/1q6/7K w - - 2 35
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 6k1/2R3Bp/4b3/7Q/pr3P2/3r4/8/7K w - - 1 40
  numOfMoves: 1
  solution: "1. Qe8#"
- fen: 2k5/4b1pp/1p6/8/1P6/P1P1n3/6PP/3r1B1K b - - 2 30
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 6k1/5pp1/8/6Qp/1P1P4/8/P1r2q1P/4R2K b - - 1 28
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: 6k1/8/4N1pP/3r1p2/1P3P1P/1P3K2/2r5/8 b - - 3 35
  numOfMoves: 1
  solution: "1... Rd3#"
- fen: 7k/8/8/6N1/6pp/8/6PP/2r2Q1K b - - 2 55
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: r4k2/pR4pQ/3P4/2p1pP2/8/2q1n3/6PP/7K w - - 3 30
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 5k2/1Q3ppp/2p5/8/8/P3P3/3n1KPP/3q4 b - - 2 25
  numOfMoves: 1
  solution: "1... Ne4#"
- fen: 5Q2/8/1p4k1/p5pR/P7/2pr1p2/7K/8 w - - 1 51
  numOfMoves: 1
  solution: "1. Rh6#"
- fen: 3rr1k1/1Q3ppp/8/p7/5b2/3R3b/PPP2PBq/R4K2 b - - 5 24
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 4r2k/ppp2ppp/4b3/3p4/1b1n2n1/2NR4/PPPB1PPq/RQ3K2 b - - 1 17
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 7k/4N2p/5rp1/1b2Q3/1P5P/8/8/2RKR2q w - - 9 40
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: 8/6Q1/p4P2/5P1k/p6r/3np3/8/5K2 w - - 1 39
  numOfMoves: 1
  solution: "1. Qg6#"
- fen: 2N1Rr1k/6pp/5b2/2P4R/3r4/p7/5PP1/6K1 w - - 5 44
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 7k/5Q2/8/4R1pp/7q/3r4/5PP1/3b2K1 w - - 6 38
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 6k1/5p2/8/4B3/7r/5q2/2Q5/6K1 b - - 1 37
  numOfMoves: 1
  solution: "1... Rh1#"
- fen: 2r4k/5ppp/p3p3/1p2Q3/4PP2/6P1/PP6/1K1R3q b - - 2 30
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 7k/1qp1B1pp/2b1N3/1n1pP3/1P1P4/8/5PPP/rQ5K b - - 2 37
  numOfMoves: 1
  solution: "1... Rxb1#"
- fen: 3R1r1k/6pp/8/8/8/6K1/P5P1/8 w - - 1 36
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 4rr1k/6pp/8/2PR2QP/8/1p4P1/4q3/2K5 b - - 1 36
  numOfMoves: 1
  solution: "1... Qc2#"
- fen: 3R1r1k/pr4pp/8/4Qp2/1P3Bq1/P7/6PP/7K w - - 1 37
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3r3k/4QBpp/p7/1p2P3/1P2n1q1/8/P4rPP/R5K1 w - - 0 26
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 3Rr1k1/5ppp/p7/P1Bp3q/8/2P2P2/2Q3PP/7K w - - 1 29
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 7k/p1p2Qpp/1p6/8/8/1PNbq3/P4RPP/6K1 w - - 1 29
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 3k4/7Q/2R1p1p1/3rBB2/4KP2/8/5q2/8 b - - 0 38
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: 6k1/5rp1/4Q3/p7/8/5q2/7P/6K1 b - - 3 34
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 2k1qQ2/6R1/8/8/8/3K4/8/7r w - - 1 55
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: k7/1Rp3br/p5Np/5Q2/3r4/2q2P2/4B1PP/1R4K1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qc8#"
- fen: 4r2k/2R1B1pp/6b1/p7/P6Q/8/5PPP/3rR2K b - - 2 30
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 1r1r3k/4RQ1p/8/p7/3q2p1/8/3n1P1P/4R1K1 w - - 1 30
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 8/8/1p3k2/p6P/8/4NnP1/5r2/7K b - - 4 42
  numOfMoves: 1
  solution: "1... Rh2#"
- fen: r4k2/1rp2NpQ/4B3/p1p5/P7/1P6/6PP/4qR1K b - - 5 32
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: r1bk4/pp1pbB1Q/2p3p1/q7/4nN2/4B3/PPP2PPP/2KR3R w - - 1 16
  numOfMoves: 1
  solution: "1. Ne6#"
- fen: 4Rb1k/ppp3pp/5p2/4n3/4r2P/1P5R/P3P1P1/K4B2 w - - 1 26
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 2Rr3k/4N1pp/5p2/8/5p2/1p6/5qPP/6RK w - - 1 32
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: Q2q2k1/p2B1ppp/1p6/r1p5/6P1/P7/1PP3P1/3R1K2 w - - 1 24
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 2R1r2k/6pp/p2p1p2/1p6/8/P2B4/1P4PP/7K w - - 2 38
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: R7/5kpp/1pR2n2/2n5/8/8/6PP/4qQ1K b - - 4 31
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 6kr/7p/4R3/P3N3/6p1/8/5PPP/2qR2K1 b - - 4 31
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 3r1k2/1R2R3/4Q3/p5p1/P7/3n4/5qPP/7K b - - 1 34
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 7k/pp4pp/2p1N3/5r2/6b1/PP6/2P3PP/5R1K b - - 0 30
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: R2r3k/6pp/8/2pN1p2/1pP2Pn1/4p3/4NbPP/7K w - - 3 32
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 8/7p/P6k/8/1r5p/1q6/6Q1/K7 b - - 3 39
  numOfMoves: 1
  solution: "1... Qb1#"
- fen: 6k1/3Nnp1p/3r4/R1NP4/4P3/1PP5/6PP/4qB1K b - - 4 35
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 8/8/2Q5/1P2k3/2K2p1p/q7/8/r7 b - - 1 62
  numOfMoves: 1
  solution: "1... Rc1#"
- fen: 3Qq2k/6pp/5p2/p7/8/8/PP4PP/7K w - - 3 30
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 5k2/3Rr2Q/p4r2/1pB2Pqp/8/P7/2R3PP/7K w - - 1 37
  numOfMoves: 1
  solution: "1. Rd8#"
- fen: 7k/6p1/2b4p/8/8/8/5PPP/3rR1K1 b - - 1 29
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 5k2/4R2Q/8/r7/2n5/1pq5/6PP/7K w - - 7 40
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 8/4QR2/6pk/p1p4p/P2q4/8/6PP/7K w - - 1 28
  numOfMoves: 1
  solution: "1. Rh7#"
- fen: 7k/1rp2Bpp/5p2/R7/2P5/8/6PP/3qR2K b - - 2 37
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 6Q1/1p1kb3/3p3p/2n2P2/8/8/PPP2qPP/4R2K b - - 0 29
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 4r1k1/2R1Bppp/rp2b3/8/8/1P6/3P2PP/4qQ1K b - - 1 24
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 3Qr1k1/5ppp/8/2p5/6R1/3B4/P1P2qPP/7K w - - 5 27
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 3R1r1k/p5pp/8/8/8/8/5n1P/6K1 w - - 2 40
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 1R1q2k1/5ppp/8/4p3/6PP/4P3/r4P2/4K2R w K - 3 27
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 3rr2k/4RQpp/8/6B1/1p3N2/5P2/3q2PP/3b3K w - - 1 28
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 6k1/2Q3pp/p7/3P4/P1PP4/8/1r3qPP/R3R2K b - - 1 23
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 6k1/5pNp/p6n/r7/2P1PPb1/1Q2q3/PB2B2P/1R2K2R b K - 2 22
  numOfMoves: 1
  solution: "1... Qxe2#"
- fen: 2k1rr2/ppp1p1pp/8/3QR3/6R1/8/P4qPP/7K b - - 1 22
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 8/5k2/8/p7/P6Q/1r6/3q4/K7 b - - 1 40
  numOfMoves: 1
  solution: "1... Qb2#"
- fen: Qq5k/6pp/8/1pp4P/6p1/b3R3/3B4/1K6 w - - 1 30
  numOfMoves: 1
  solution: "1. Qxb8#"
- fen: 2k3r1/2q1R1pp/8/ppQ5/5B2/8/PPn2PPP/4R1K1 w - - 1 20
  numOfMoves: 1
  solution: "1. Qxc7#"
- fen: 7k/8/4R1Q1/q6p/7P/8/8/6K1 w - - 4 46
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 3r1rk1/p4pp1/3qn3/4NB1Q/Pp1PR3/8/1P3PPP/2R4K w - - 1 23
  numOfMoves: 1
  solution: "1. Qh7#"
- fen: 1k1r4/6p1/3b4/p2N1Q2/P2R1P1p/8/1PP3PP/4qB1K b - - 7 34
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 4r1k1/5ppp/1P6/N7/6P1/3P1B1q/7P/4R2K b - - 0 31
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 1Rr3k1/6pp/3Np3/3p1pB1/7P/8/8/4K3 w - - 1 43
  numOfMoves: 1
  solution: "1. Rxc8#"
- fen: rk2rQ2/ppp5/8/8/P7/2P5/1PqP1PPP/R1B2K2 w - - 3 28
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 3Qb1k1/p4ppp/8/Pp6/8/8/1q3PnP/6K1 w - - 2 27
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 3r3k/p1p2Qpp/Rb1p4/N2P3P/8/5P2/5q2/7K b - - 1 27
  numOfMoves: 1
  solution: "1... Qg1#"
- fen: 2R5/k7/p7/Q6p/P3r3/4P3/4qPPP/6K1 w - - 3 36
  numOfMoves: 1
  solution: "1. Qc7#"
- fen: 3Rr2k/6pp/8/8/1P3P2/2Pb1NqP/3B1nP1/6K1 w - - 5 34
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 6k1/3p2bp/3N1p2/4p3/4P3/1P6/5PPP/3rN1K1 b - - 1 33
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 8/8/4Q2P/1n1P4/2r1p2k/pqP1P3/1P4R1/1K6 w - - 4 48
  numOfMoves: 1
  solution: "1. Qg4#"
- fen: 5r1k/3R1ppp/3n4/p1N2nB1/8/2P5/b4PPP/4rB1K b - - 1 24
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 2r4k/5Q1p/2qp2p1/4p1N1/3p2n1/3P4/1PR2PPP/4R2K w - - 1 27
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 1k6/3Q4/2P4r/4N3/r4P2/6PP/6K1/8 w - - 2 43
  numOfMoves: 1
  solution: "1. Qb7#"
- fen: 4Rn1k/7p/1p6/p4Np1/bP6/P1pr2P1/5P1P/7K w - - 3 39
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: r4rk1/pp3ppp/3Qb2n/8/8/N7/PPP3PP/R1B1qB1K b - - 1 16
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 4Rq1k/pR5p/2p3p1/8/6P1/4P3/5P1P/6K1 w - - 1 26
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 2Rq3k/pp4pp/8/6N1/1n1p4/8/P2B1PPP/3R2K1 w - - 0 23
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 4Qb1k/6pp/1pP5/3p1P2/4p3/7P/r4qB1/7K w - - 8 46
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 3Rq1k1/2r2ppp/1b6/8/8/8/6PP/7K w - - 2 33
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r1bk4/2ppr3/1p4R1/5P2/P4P1Q/3p4/7P/1R5K w - - 3 29
  numOfMoves: 1
  solution: "1. Rg8#"
- fen: 4r2k/5Qpp/8/P7/8/2P1P2q/2bB3P/5RK1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 6k1/2B3pp/8/4Q3/4b3/3q4/6rP/5R1K b - - 1 24
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 7k/ppp3rp/8/8/PbB2r2/1P1Q4/5qPP/R6K b - - 1 21
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 3r2k1/8/6p1/R3Pp1p/1p3q2/5P2/6PP/3Q3K b - - 0 35
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: k1r5/pp6/7R/P5p1/2Q2p2/1p3P2/4nqPP/7K w - - 0 35
  numOfMoves: 1
  solution: "1. Qxc8#"
- fen: 4k3/3R1rB1/2K1P3/8/8/8/8/8 w - - 0 63
  numOfMoves: 1
  solution: "1. exf7#"
- fen: 5Q2/5Kpk/7p/6q1/8/1P6/8/8 w - - 9 41
  numOfMoves: 1
  solution: "1. Qg8#"
- fen: 2k5/4Q3/1P6/p7/P4r2/2P5/7q/3RK3 b - - 3 33
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 5k2/pp3ppp/1n6/6Q1/2P2B2/1P5N/2r2PPP/3qR1K1 b - - 7 27
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 7k/6pp/1p3r2/p7/2p1PB2/2P5/1P4PP/3r1R1K b - - 1 29
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 1k1r4/1pp1Q1p1/p4p2/7p/1Pb1N3/2P1B3/P4P1q/2K2R2 w - - 0 22
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 4r2k/5R1p/1p3p2/1P6/2P1n3/2b5/R4PPP/3rN1K1 b - - 1 27
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 2R1q1k1/5ppp/2p5/8/8/4n1P1/8/6K1 w - - 1 41
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 6k1/2rb1ppp/5n2/p1bp4/p2N4/5P2/PP1P2PP/1RB1qQ1K b - - 3 22
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 4Qr1k/6pp/4B3/2p5/8/1P5P/6K1/4b3 w - - 4 36
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 7k/7p/8/3N4/3bP1n1/8/6PP/2r2R1K b - - 1 31
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4r2k/2pN2pp/2p5/6B1/p7/2PR4/Pb4PP/4rR1K b - - 3 29
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 6k1/1R3ppp/8/8/8/8/6PP/3r1R1K b - - 2 31
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 2r1rk2/7Q/4P2p/Pp1p1B2/1Pq4b/3N1b2/5P1P/R4RK1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: r2r3k/1R3Qp1/8/p7/P4n2/2N5/1P4P1/5qBK w - - 5 33
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 3Qr2k/6pp/8/2p5/r1N2p2/1R6/5PPP/6K1 w - - 1 32
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: k7/pp6/5rp1/1Pp4p/P1P2B2/8/5PPP/3rR1K1 b - - 1 30
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3Rr1k1/p4ppp/2p5/7Q/8/5P2/6KP/8 w - - 2 34
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: R3r1k1/5ppp/3R1P2/2p5/7P/1p3N2/4b1K1/8 w - - 2 34
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4Q3/6pk/p6p/Pp1pP3/1Pr5/B3p3/4Nq2/2R4K b - - 5 35
  numOfMoves: 1
  solution: "1... Rh4#"
- fen: 3Rr2k/6pp/P7/8/8/7K/8/8 w - - 1 45
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 3r2k1/p1p2ppp/1p6/8/8/1P6/2q2PPP/3R1K2 w - - 0 21
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: R3q1k1/5ppp/8/1P4bn/2P1P1b1/8/2B2PPP/R6K w - - 0 26
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 8/3R4/p4k2/1p6/8/P4p2/4q3/6K1 b - - 7 40
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 8/4k3/8/6p1/5r1p/P3n3/7R/7K b - - 5 47
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: 6k1/2p2ppp/4p3/1pN2n2/1r6/1B6/2P2PPP/r3R1K1 b - - 3 24
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 5r1k/6pp/3Q4/R2B4/2P5/4q2b/7P/7K w - - 0 34
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 2k5/2B5/8/P7/1P3pbp/5Q2/1b3q2/3K3R b - - 2 37
  numOfMoves: 1
  solution: "1... Bxf3#"
- fen: 3Q1n1k/6Rp/8/4pN2/6B1/r1q4P/5P2/1K6 w - - 2 35
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 4R1bk/6pp/1p6/2p3N1/rpn5/8/1PR2PPP/6K1 w - - 1 31
  numOfMoves: 1
  solution: "1. Nf7#"
- fen: 8/8/P5pk/8/8/5p1P/5P1P/3rR2K b - - 2 38
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: r4rk1/p1p3pp/Q3p3/5bB1/P1P2P2/8/6PP/q2R3K b - - 1 23
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 4Qq1k/p2p2pp/5p2/3N4/1P2b3/5nP1/P6P/3R3K w - - 1 29
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 8/8/P4k2/8/8/8/P1R3PP/3rQ2K b - - 2 37
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3r2k1/2R3Bp/8/1p6/1P3Pn1/8/6Pb/3qR2K b - - 4 32
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 5k2/7Q/6p1/pp4N1/5K1P/3b1P2/6P1/3r4 w - - 1 49
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 7k/5Q1p/1pr3p1/P7/5R2/3rp2q/3b3P/R6K w - - 1 28
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 4r2k/5Qpp/p7/1p6/8/8/P2q2PP/7K w - - 0 31
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 6Q1/8/8/7p/5k2/5bn1/4r3/6K1 b - - 0 51
  numOfMoves: 1
  solution: "1... Rg2#"
- fen: r5k1/p4ppp/8/PR6/1Pp1PQbq/8/2P2PPP/3rB1K1 b - - 1 23
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 7k/2Q3pp/8/1P3p2/P2N4/8/1P4PP/3qR2K b - - 3 28
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 4kb1r/2B1n2p/3R2p1/2N1p3/2P3Q1/8/1r3qPP/4R2K b - - 1 24
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 4r2k/pp1R1Qpp/1qp5/2b1r3/8/1P6/P1P2PPP/5RK1 w - - 1 21
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 4r1k1/6pp/7q/ppp3N1/1bbnRB2/2N5/PP3PPP/2R4K w - - 0 24
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 7k/6pp/1p2r3/p1p3P1/2P5/7P/PP1P1q2/R1B4K b - - 0 22
  numOfMoves: 1
  solution: "1... Re1#"
- fen: 4r1k1/pppQ1ppp/8/3p2q1/N4b2/3B4/PPP2PPP/5RK1 w - - 0 17
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 5kr1/5p2/1N4p1/p5R1/P2p3p/1P3P1b/2P2P1P/4rBK1 b - - 2 26
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: r1r3k1/q3nR2/1p6/p2N4/1P1Q4/2P5/P3B1PP/R5K1 w - - 1 23
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 5k1r/1p3ppp/8/Q3Pbb1/2NR4/1PPnP3/P1K5/4q3 b - - 6 25
  numOfMoves: 1
  solution: "1... Qc1#"
- fen: 5q1k/7p/7Q/1pp5/4r3/P7/1PP5/1K2b3 w - - 0 30
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 6rk/pp3ppp/8/P7/4r3/8/6PP/4Q2K b - - 0 26
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: r3k2r/pp3ppp/8/2bP4/6n1/1P6/P3PPPP/q2QKB1R b Kkq - 1 15
  numOfMoves: 1
  solution: "1... Bb4#"
- fen: k2r1Q2/pp6/6pr/5p1p/5P1P/3N2P1/qPP5/2KR4 w - - 3 31
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 3k4/1Q6/8/P3B3/7p/3rp3/4b1PP/2r2R1K b - - 2 37
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 1Q6/5ppk/3B4/p7/4q3/P1R4K/6rP/8 b - - 1 39
  numOfMoves: 1
  solution: "1... Qg4#"
- fen: r7/5p1p/5Q2/p2b3k/1P3P2/1q6/1Pr5/1K6 w - - 6 36
  numOfMoves: 1
  solution: "1. Qg5#"
- fen: 2R1n1kr/5p1p/1p5B/2p1p3/2B1p3/8/1PP2bPP/3R1K2 w - - 1 23
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 5k2/p4ppQ/8/1p2K1B1/1qp2P2/3r3R/8/8 w - - 1 36
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 4B2k/6pp/2pq4/6B1/p1Pb3P/PrQ5/8/K7 b - - 3 36
  numOfMoves: 1
  solution: "1... Qxa3#"
- fen: 6k1/1Q3pp1/p4q2/2R5/3p1n2/3P4/4r2r/2R3K1 b - - 1 32
  numOfMoves: 1
  solution: "1... Nh3#"
- fen: 1R3r1k/6pp/8/p1p1N3/P1R5/2b1P3/6PP/7K w - - 1 32
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 7k/6rp/3RBBp1/2p1r3/P7/1P3P2/2P2KPP/8 w - - 2 39
  numOfMoves: 1
  solution: "1. Rd8#"
- fen: 6k1/Rp3ppp/8/2p5/2P5/1P6/1PQNrqPP/7K b - - 1 22
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 2k5/8/8/8/4n3/8/6PP/4rR1K b - - 5 41
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 2kr4/1Rpr4/8/2B2ppp/5b2/3P4/P1P2PPP/1R5K w - - 1 30
  numOfMoves: 1
  solution: "1. Rb8#"
- fen: 6k1/1p5p/6p1/p4pQ1/2P1bP2/1P2q3/P5PP/5K2 b - - 1 26
  numOfMoves: 1
  solution: "1... Bd3#"
- fen: 2R1r2k/3R3p/1p6/8/1P1p1b2/P7/6KP/8 w - - 5 32
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 7k/4Q1p1/8/3R3p/1PP1n3/rq3b2/8/2K5 b - - 3 37
  numOfMoves: 1
  solution: "1... Ra1#"
- fen: 6k1/5ppp/4r3/8/p2B2Q1/8/5PPP/4R1K1 b - - 0 29
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 6k1/6pp/8/pp5Q/8/3q4/5PPP/2r1R1K1 b - - 2 30
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: r4r1k/p1p3pp/8/5p2/2Qn1b2/4BP2/PPP2KPq/4RR2 b - - 1 20
  numOfMoves: 1
  solution: "1... Bg3#"
- fen: 4Qr1k/6pp/8/8/p7/3R1N2/2q2PPP/6K1 w - - 2 25
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: k7/2Q5/p1p5/8/4B1P1/5P2/3r1q1P/7K w - - 2 38
  numOfMoves: 1
  solution: "1. Bxc6#"
- fen: 7k/6pp/8/p5QP/5B2/3RP1P1/q1r2P2/3K4 b - - 1 31
  numOfMoves: 1
  solution: "1... Qb1#"
- fen: 1Q6/1p1kp1r1/1Bq1b3/1B4pP/P4p2/1Pb5/2P5/3K4 w - - 2 33
  numOfMoves: 1
  solution: "1. Qd8#"
- fen: 2r3k1/pp3ppp/2n5/3N1b1Q/3p4/1P6/P1P2qPP/4R2K b - - 0 19
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 1k6/1pp5/4r3/N1Q3Pp/8/4r3/6PP/4qR1K b - - 10 31
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 6k1/4Q1pp/8/p1p5/P5P1/2Pb3P/1r6/4R1K1 w - - 2 28
  numOfMoves: 1
  solution: "1. Qe8#"
- fen: 3Q4/3R4/6k1/p4p2/1p3P2/8/2P1Pq1P/7K w - - 6 34
  numOfMoves: 1
  solution: "1. Qg5#"
- fen: 3r2k1/pp3ppp/8/2b1N2R/2P1bN2/1P6/P4nPP/6K1 b - - 8 26
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: 6rk/1p3Q1p/1p6/8/5p2/7P/5qB1/7K b - - 0 39
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 2Rr2k1/p4ppp/8/8/Pp6/1P2P3/6PP/4R1K1 w - - 2 24
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 6k1/2R5/p7/5p2/1r3P2/8/6PP/3rR2K b - - 1 33
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4Rq1k/6rp/8/4Q3/2p5/6P1/1r5P/7K w - - 4 43
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3R4/1pk1p3/2b2bp1/5pN1/1PP2P1p/4B3/6PP/7K w - - 1 34
  numOfMoves: 1
  solution: "1. Ne6#"
- fen: 5B1k/1p3ppp/5n2/2n5/6b1/8/R4PPP/1q2Q1K1 b - - 2 28
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 8/3k4/8/6pp/3P1b2/8/6PP/1rR4K b - - 3 37
  numOfMoves: 1
  solution: "1... Rxc1#"
- fen: 8/5Qbk/8/P1R5/1q4P1/6KP/8/8 w - - 3 47
  numOfMoves: 1
  solution: "1. Rh5#"
- fen: 7k/6pp/8/1b2N3/8/1P6/P4bPP/2q1Q2K b - - 1 29
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 7k/pp3ppp/3n4/1PrP3Q/P1n2B2/2P5/5PPP/4qB1K b - - 3 27
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 2r3k1/pp2bppp/8/3bp1q1/1P6/P2B4/1Q2NnPP/R2R2K1 b - - 1 21
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 3R1q1k/6pp/8/1p2R2B/1P5P/8/6PK/8 w - - 1 43
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 4rk1r/pppR3p/6p1/3Q4/8/2P5/Pn3PPP/6K1 w - - 0 22
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 7k/8/1R3p1r/p2P4/P4P1b/8/6PP/3rQ2K b - - 1 34
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 1R1r3k/4B1pp/r7/8/8/P7/4bPPP/6K1 w - - 5 35
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 3r2k1/5ppp/2p1b3/p1B1P3/p3P3/2P2P2/1P6/1K1R4 w - - 0 26
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 3R1r1k/4R3/8/7p/2p4P/2P5/6P1/5nK1 w - - 4 32
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 7k/3RNpp1/8/8/1Pb5/8/2r4r/R5K1 b - - 1 34
  numOfMoves: 1
  solution: "1... Rcg2#"
- fen: 7k/7p/7p/P1n5/8/5P2/5bPP/4rB1K b - - 1 36
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 5rk1/ppb2ppp/8/2PP1nBQ/P7/2q5/5PPP/4R1K1 b - - 0 22
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 8/6p1/8/p6P/P4k2/8/2pr4/4K3 b - - 1 42
  numOfMoves: 1
  solution: "1... c1=Q#"
  tags: [promotion]
- fen: 2r3k1/Q4ppp/8/8/6n1/3bP3/PP2RPPq/R4K2 b - - 1 22
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 7k/p4rpp/1p2pn2/2b2n2/P3N3/4P3/1P3PPP/R1Br1B1K b - - 1 20
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4Rr1k/p2N2pp/P1p5/8/1r1n4/8/6PP/2R3K1 w - - 3 29
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3Qr1k1/5ppp/2N5/pP1p1B2/8/1PP5/7q/5K2 w - - 3 32
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 5r1k/6p1/6Q1/ppb3B1/6P1/1P5P/P6K/4q3 b - - 1 34
  numOfMoves: 1
  solution: "1... Qg1#"
- fen: k2r4/p4b2/6p1/P4pBp/8/2N5/6PP/4rB1K b - - 4 34
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4Q1qk/ppp5/5p2/8/1P1P4/2P5/PK4R1/8 w - - 1 35
  numOfMoves: 1
  solution: "1. Qxg8#"
- fen: 1k6/4Q3/2B5/p7/3r1q1P/8/P5P1/4K2R w - - 1 32
  numOfMoves: 1
  solution: "1. Qb7#"
- fen: 7k/6pp/8/8/P3N3/8/6PP/2q2R1K b - - 1 42
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 4r2k/1p2r1pp/p1p2n2/2R5/1PBQP3/2N2q1b/P1P4P/R5K1 b - - 1 22
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 4r1k1/6pp/2Q5/2p5/2Pb1P2/8/6PP/r2B3K w - - 0 42
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 8/8/2R5/p2ppkr1/P3b3/4bQ2/7P/7K b - - 2 37
  numOfMoves: 1
  solution: "1... Bxf3#"
- fen: r1b1RRqk/p2p2pp/1p6/7Q/8/P7/6PP/6K1 w - - 1 23
  numOfMoves: 1
  solution: "1. Rxg8#"
- fen: 2k5/5B2/1p6/p4Np1/8/4R1BQ/PP1q2PP/1K2b3 b - - 10 38
  numOfMoves: 1
  solution: "1... Qd1#"
- fen: Q2r3k/6pp/8/6r1/P7/2N1b3/6P1/2R2K2 w - - 1 37
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 7k/8/8/2p2N2/p5B1/8/6PP/2q2R1K b - - 1 36
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: k7/2Q5/4q3/pN6/3P3P/1P3K2/P4P2/4b3 w - - 3 38
  numOfMoves: 1
  solution: "1. Qa7#"
- fen: 4r2k/p4Qpp/1p6/3N2B1/2qP2b1/2P5/PP4P1/5RK1 w - - 0 23
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 6bk/6pp/3P4/1p6/8/8/6PP/2q1Q2K b - - 1 39
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 3r2k1/2Q3pp/4pr2/p3N3/P7/8/1P3qPP/R1B1R2K b - - 1 23
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 5Q2/5Rqk/P5p1/1P6/2K5/7p/8/8 w - - 2 50
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: R1r4k/6pp/1P2pp2/8/1P1nR3/5P2/6PP/3r1BK1 w - - 4 29
  numOfMoves: 1
  solution: "1. Rxc8#"
- fen: 4Rq1k/r5pp/1p6/p2P1pN1/P2n1Pn1/2Q5/2P3PP/7K w - - 5 26
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 7k/6Np/4N3/4B3/7P/4b3/5qP1/R2K4 b - - 2 42
  numOfMoves: 1
  solution: "1... Qd2#"
- fen: 6k1/5R1R/8/p2N1pr1/4r1b1/4b3/P5PP/7K w - - 1 31
  numOfMoves: 1
  solution: "1. Nf6#"
- fen: 3r3k/5Bpp/1p6/1Np3Q1/2P5/1P6/3P1PPP/Bq2R1K1 b - - 2 27
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 6k1/R6p/1p6/2p5/5B2/8/1P3PPP/3rR1K1 b - - 2 28
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 7k/3N3p/4B3/1N6/P1P5/8/6PP/3rR2K b - - 2 38
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 1k1qR3/8/pB4p1/3B3p/8/6bP/6K1/8 w - - 4 42
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 1Q6/4k3/P7/5r2/8/4n2p/7P/6K1 b - - 0 61
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: 3r3k/p6p/8/1ppB1Q2/8/8/1PR2PPP/3qR1K1 b - - 1 25
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 4k3/2RR4/8/8/3n1rp1/8/4r3/3K4 b - - 3 40
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: 5knQ/rpB3p1/8/b5N1/2RN2b1/8/P4KPP/3q4 b - - 1 32
  numOfMoves: 1
  solution: "1... Qe1#"
- fen: 6k1/p1n2ppp/1p6/2p5/P7/1P3P2/2P3PP/4rN1K b - - 1 29
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4r1k1/5ppp/2p5/8/P1PB2n1/1P1R4/5PPb/4Q2K b - - 0 23
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 6k1/6b1/p7/4NQ2/2p5/4R3/q6r/6K1 b - - 1 35
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 7k/6p1/2p5/7p/P7/1P6/6PP/3q1Q1K b - - 1 32
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 7k/7q/4R2Q/1pP5/3r4/8/1bP2PP1/7K w - - 0 41
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 5rk1/2R2N1p/4r1p1/1P6/1P1QPPbq/3B4/3B2PP/7K w - - 1 31
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 2R3rk/7p/2R5/4r3/1p1B1P2/1b6/6PP/7K w - - 6 45
  numOfMoves: 1
  solution: "1. Bxe5#"
- fen: 8/4kp2/7p/Q1p5/PP2qP2/4bRP1/7P/7K b - - 2 30
  numOfMoves: 1
  solution: "1... Qxf3#"
- fen: 8/4B2k/6p1/3Q4/4pr2/P1bb4/5PPP/3qR1K1 b - - 1 31
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: r2qkb2/pp1bp3/2p3p1/3p2BQ/1n1P4/8/PPP2PPP/R4RK1 w q - 0 14
  numOfMoves: 1
  solution: "1. Qxg6#"
- fen: 3b2k1/p1r2ppp/n7/1p6/1P3PP1/2P4B/P2BR2P/5RK1 w - - 0 23
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 1k1bQ3/ppp5/8/R4rp1/3P4/2Pq2P1/1P5P/7K w - - 1 30
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 7k/6rp/4NQ2/8/7P/8/2q5/4RK2 w - - 6 35
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 3Rr1k1/5ppp/q7/1pr5/7Q/8/7P/6K1 w - - 6 35
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: k3B3/1p4p1/2p5/2P1p3/1b2N2p/pP2n3/P5PP/3r1R1K b - - 2 27
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 7k/5p2/R4b2/1p3p1p/p5n1/8/6PP/4rN1K b - - 3 38
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 6R1/4N1pk/6rp/p4P2/P7/1P6/3K1P2/8 w - - 0 44
  numOfMoves: 1
  solution: "1. fxg6#"
- fen: 5rk1/4Q1pn/8/8/1P2b3/8/5PPP/q1R3K1 b - - 1 33
  numOfMoves: 1
  solution: "1... Qxc1#"
- fen: 8/2R5/8/4k3/6p1/5p2/4q3/6K1 b - - 9 52
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 5k2/6pQ/6P1/p6P/1p1P4/2r1qP2/8/3K4 b - - 1 33
  numOfMoves: 1
  solution: "1... Rc1#"
- fen: 7k/5Qp1/6P1/pbr5/8/8/1K6/8 w - - 6 53
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 6k1/7p/5Q2/4R1B1/1rqp1P2/8/6PP/3R1n1K w - - 5 34
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 7k/7p/2Q1Pb2/6p1/8/7q/8/6K1 b - - 1 51
  numOfMoves: 1
  solution: "1... Bd4#"
- fen: 6k1/1p3ppp/5p2/p7/P3Nb2/1P3P2/R5PP/3q1B1K b - - 1 29
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 2k5/pR4pp/5r2/2N5/3P4/P1P5/6q1/4K3 b - - 0 31
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: 8/5k2/3Q4/8/7P/5b2/4q3/6K1 b - - 5 57
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 2R2r1k/6pp/3R4/3pnB2/P4n1N/8/5PPP/6K1 w - - 1 32
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3r1k2/1qpbb1pQ/2p1p3/p3PpN1/P1RP1B2/3r2N1/5PPP/5R1K w - - 1 25
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 4Q3/1pk5/p7/4P3/1P5p/P4b2/4q3/4B1K1 b - - 3 49
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 5rk1/2n1b1pp/p7/8/R1PRQ3/1P6/1B3qPP/7K b - - 1 31
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 8/6k1/1p6/p1p5/P1P4P/1P3p2/6r1/3rR2K b - - 5 45
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: Q7/1pk1B3/7p/1B1p1p2/PP6/5P1b/5brP/7K w - - 2 28
  numOfMoves: 1
  solution: "1. Qd8#"
- fen: 2Qq2k1/5ppp/8/8/P4r2/2P5/RP4PP/6K1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: k3r3/pp6/2pR4/5Bpp/P1r5/8/5PPP/4Q1K1 b - - 0 25
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 1R2r2k/5ppp/8/3b4/6BP/2P2PP1/8/6K1 w - - 4 28
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 6k1/4Q1pp/3P1p2/8/5q2/5b2/PP2n3/1KR5 b - - 0 30
  numOfMoves: 1
  solution: "1... Qxc1#"
- fen: 6k1/P2Q1p1p/1p2rp2/2p1p1b1/P1P3R1/8/6PP/4qR1K b - - 2 35
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 7k/1p2B1pp/5n2/4p3/2r3b1/P7/QP3PPP/2qN2K1 b - - 1 23
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 2k5/5Q2/4N3/p3p3/7q/3r4/4R1PP/7K w - - 3 42
  numOfMoves: 1
  solution: "1. Qc7#"
- fen: 2k5/1pp1pr1p/p5pb/QP6/P1PR4/8/4n1PP/7K b - - 2 27
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: 4r2k/1b3Qpp/3p3q/p7/3N4/P4N2/1r3PPP/5R1K w - - 0 24
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 3Rr2k/p5pp/1p6/bP4Q1/8/2P2p1q/1P3P1P/6K1 w - - 2 27
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 5k2/7Q/p5P1/1p3p2/1r3P2/7P/5b1K/8 w - - 1 40
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 7k/pp4pp/5p2/1b6/n3BBn1/4P3/5PPP/3r2NK b - - 1 27
  numOfMoves: 1
  solution: "1... Nxf2#"
- fen: 3Qr1k1/p4ppp/8/3P4/2r5/8/1q2PPPP/3K1B1R w - - 2 24
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 3k4/1Q6/2P5/8/3K4/8/6r1/8 w - - 15 57
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: 6k1/Q4n2/8/1P6/Pq3bb1/8/5PPP/4R1K1 b - - 0 27
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 2Q2rk1/6pp/8/4pn2/1B2b1n1/8/6PP/3R3K w - - 3 35
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: k1r1Qbr1/pp2pp2/7p/5PpN/8/R7/5qPP/7K w - - 6 30
  numOfMoves: 1
  solution: "1. Qxc8#"
- fen: k4r2/3R4/4p3/8/7p/2pP4/4n1PP/5rQK b - - 2 48
  numOfMoves: 1
  solution: "1... Rxg1#"
- fen: 5Q2/7k/6pp/8/2P3q1/5R2/5K1P/8 w - - 2 34
  numOfMoves: 1
  solution: "1. Rf7#"
- fen: 1k1r3R/p4R2/8/4P3/2P4p/1P6/4n3/1K6 w - - 3 46
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 5k2/6p1/4Qb2/8/p4K2/3b2P1/4q2P/8 b - - 10 38
  numOfMoves: 1
  solution: "1... g5#"
- fen: 8/5p1k/8/4PN2/p4n2/P7/5b1P/1r1R3K b - - 4 39
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 4k3/1R3p2/8/2R5/3r1b2/5P1P/5KP1/3q4 b - - 2 41
  numOfMoves: 1
  solution: "1... Rd2#"
- fen: 2R3nk/5Bpp/P7/1p2p1B1/8/8/P4rPP/7K w - - 2 30
  numOfMoves: 1
  solution: "1. Rxg8#"
- fen: 7k/4b1pp/p3Nn2/8/3P4/P3P3/5PPP/3rB2K b - - 1 31
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 8/5r2/p7/1p5p/1P5P/3k4/8/3K4 b - - 3 57
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: 4B2k/8/4R1Q1/3N1p1p/1PP3b1/8/r4qPP/4R2K b - - 1 26
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 2Q1r1k1/5Rp1/6B1/p2n2P1/7P/2b5/1rP5/2K5 w - - 11 40
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 2r2k2/1R1Q4/p4r2/8/5b2/P3p3/5PPP/7K w - - 1 37
  numOfMoves: 1
  solution: "1. Qxc8#"
- fen: 6k1/rp3pp1/p1p1r3/4B3/2N4Q/R1Pb4/5PPP/3qR2K b - - 8 28
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 7k/6p1/6Q1/7P/7q/p7/5r2/6K1 b - - 3 39
  numOfMoves: 1
  solution: "1... Qh2#"
- fen: 3Rr2k/p4ppp/Pp6/2p2b2/2P2q2/2Q2P2/RP4PP/7K w - - 4 26
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 7k/R5pp/2r5/8/2P1r2P/1P6/3B1q2/Q3R2K b - - 1 29
  numOfMoves: 1
  solution: "1... Rxh4#"
- fen: 5bkr/2Q1p1p1/2B5/4Pp1p/1PP3n1/6B1/P4PPP/2qR2K1 b - - 2 24
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 4r2k/1p3ppp/8/p7/3B4/5P2/bP2RP1b/5K2 w - - 0 27
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 2B3k1/5ppp/3b1n2/R1N5/1pR5/8/3r3r/6K1 b - - 1 32
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: 4r1k1/Q4p1p/8/1p6/6b1/2P5/PP3PPP/4R1K1 b - - 0 22
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4Q1qk/2p1N1pp/8/4b1B1/1P1p4/8/7P/5K2 w - - 3 30
  numOfMoves: 1
  solution: "1. Qxg8#"
- fen: Rn1kBb1r/1pN1p1pp/8/5p2/3qpBn1/7N/5PPP/6K1 w - - 9 23
  numOfMoves: 1
  solution: "1. Rxb8#"
- fen: 2r3k1/5ppp/8/P2QB3/8/6P1/4r2q/3R1K2 b - - 1 36
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 3Qn1k1/5ppp/1r6/8/4P1P1/5bq1/6B1/6K1 w - - 1 34
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: R3r2k/2QN1pRp/8/8/8/2B2q2/4b3/4K3 w - - 1 32
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4N1k1/5p1p/4p2Q/3p4/2p2N1P/6P1/3q4/1r1B2K1 b - - 6 38
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 2Rr3k/5R2/8/p7/6B1/8/1r4PP/5K2 w - - 3 43
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 2r1k3/4pNb1/4B1r1/3PP1Bp/8/2R5/p2N1PPP/6K1 w - - 0 30
  numOfMoves: 1
  solution: "1. Rxc8#"
- fen: 1Q2q2k/2p3pp/2P5/5p2/B4n2/8/5r1P/1R5K w - - 2 36
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: r3k3/4Np1p/4bB2/1p1p4/8/1PP3qP/P2NP1r1/R2Q1K1R b q - 2 20
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 7k/2B3pp/8/8/8/5B1P/5bPK/5q2 b - - 2 43
  numOfMoves: 1
  solution: "1... Qg1#"
- fen: 8/5N1k/6RP/8/r7/8/3K4/8 w - - 13 62
  numOfMoves: 1
  solution: "1. Rg7#"
- fen: 5rk1/r3nppp/8/1P5B/8/1P5Q/1B4PP/4qN1K b - - 1 23
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 3Q4/1p2R3/7k/1q1P1p1P/2r2P2/p5r1/PPP5/1K6 w - - 4 32
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: k7/pp6/2p4P/2R5/8/B3n3/PP6/R1KQq3 b - - 4 40
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 3R4/pkN5/4N3/3R1P2/8/7p/5rr1/7K b - - 3 40
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: 1R6/3k2p1/R1NB3p/5Pn1/8/8/3br1PP/7K w - - 5 40
  numOfMoves: 1
  solution: "1. Rd8#"
- fen: 1k1n1Q2/rpp5/p7/3b4/P7/8/1B4PP/2R4K w - - 1 31
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 2Rb3k/5Bpp/8/p4p2/8/P7/1P2nPPP/3b3K w - - 3 31
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 7k/pp3ppp/2r5/2PpP1Bn/1n1Pp1bP/2Q3P1/qP1RP3/2K2B1R b - - 2 26
  numOfMoves: 1
  solution: "1... Qa1#"
- fen: 4Q3/1kB3pp/8/1P3n2/2Rp1Nq1/b7/5PPP/6K1 w - - 1 27
  numOfMoves: 1
  solution: "1. Qb8#"
- fen: 1R6/2kr4/4Q3/p2P4/3pP3/2q5/5PPP/2b3K1 w - - 2 37
  numOfMoves: 1
  solution: "1. Qb6#"
- fen: 3Rn1k1/5ppp/8/p1P5/5P2/4B1P1/4PK1P/8 w - - 0 25
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 2k1b3/1pp4p/p5p1/2P3n1/QB1n4/P2q4/P4RPP/6K1 w - - 0 22
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 3R1r1k/6pp/1pp1B3/p3n3/P1P5/1P2b3/6PP/7K w - - 4 34
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 5Q2/1p4pk/p7/P3B2p/4r2q/8/4b1P1/6K1 w - - 2 38
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 2r2rk1/pppb1ppp/2nb4/8/2B1PPn1/2N2R2/PPPBQ1Pq/1R3K2 b - - 1 14
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 7k/1R5p/5p2/4bb2/8/5P2/6PP/2r1B2K b - - 2 45
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: r4rk1/ppp2ppp/4p3/2bp3Q/8/3P4/PPP3PP/R1B1qN1K b - - 1 15
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: r6k/5Bpp/1R2P3/p6P/2pr4/P4q2/P5RP/7K b - - 1 26
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: 7k/5Bp1/3r3p/8/P1P1P1q1/7b/2PBRP1P/1Q5K b - - 2 29
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 3Qr1k1/1p3ppp/8/p1p1P3/1qP2P2/1P2BBPb/P6P/R6K w - - 2 24
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: k2rR3/pp5N/6p1/8/8/1P3P2/7P/7K w - - 1 35
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 5k1r/Q4pp1/1p3q1p/7b/8/2N5/PPP3PP/5R1K b - - 0 25
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 8/8/1pp5/1b3k1p/pb6/8/PPP2PPP/1K1Rr3 b - - 3 35
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 8/8/8/5K1k/8/6Rp/7P/8 w - - 17 60
  numOfMoves: 1
  solution: "1. Rxh3#"
- fen: 7k/1b2p1r1/1p6/3pP3/3N4/PP5B/6PP/2r2R1K b - - 4 36
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 8/2k5/1p6/p1p2p2/P1P5/8/1P5r/2K2Rr1 b - - 3 33
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 2R1q1k1/5ppp/3Q4/p1P5/8/2r5/6PP/7K w - - 1 29
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 7k/4N3/3R2R1/3NP2p/7P/8/4q3/r4QK1 b - - 6 40
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 7k/6pp/Q1n5/4Bp2/5P2/5q2/2r4P/6K1 b - - 1 38
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 3b3k/1r3Bpp/5p2/8/3Q4/8/2q3PP/7K w - - 0 36
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 6k1/1Q5p/5B2/8/PP2rb2/2p2q1b/5P1P/6K1 w - - 9 43
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 7k/5rpp/8/1N3p1R/1P6/8/2b2PPP/2rR2K1 b - - 1 36
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 8/8/8/8/3k2br/8/6PP/4rR1K b - - 12 53
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 8/5k1p/7B/2rb4/5P2/4b3/6RP/7K b - - 17 43
  numOfMoves: 1
  solution: "1... Rc1#"
- fen: r3k3/pp3pBQ/1n6/1P2NB2/8/8/4rqPP/3R3K b - - 1 25
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 3r4/6k1/5p1p/6p1/8/4b3/6PP/3r1Q1K b - - 3 39
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 3R2nk/5Bpp/8/5P1P/8/5qP1/5B2/6K1 w - - 5 36
  numOfMoves: 1
  solution: "1. Rxg8#"
- fen: 7k/8/1P6/3p2B1/P4P2/8/6PP/1q2R2K b - - 1 43
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 4r2k/p1p2Qpp/8/1p4B1/6PP/P4R2/1q6/6K1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 1r5k/5Q1p/5N1p/2p1p3/5p2/5P2/1R4PP/2q2B1K b - - 1 37
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 4r1k1/5p2/4bQ1B/p1b5/q1pnB3/4R3/5RPP/6K1 w - - 4 29
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 5q1k/2rb2pp/r7/8/1P6/4N3/6PP/5R1K w - - 0 35
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 4Rq1k/6p1/6B1/2p5/P1P3P1/1P6/3r3P/4R2K w - - 3 37
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 5rk1/1p4pp/p1b5/8/2r4Q/P7/1P4P1/6RK b - - 0 26
  numOfMoves: 1
  solution: "1... Rxh4#"
- fen: r4k2/1pp5/p2b1qQp/3Np3/3P4/8/PPP2RPP/R5K1 w - - 1 21
  numOfMoves: 1
  solution: "1. Rxf6#"
- fen: 7k/6pp/2N5/5p2/1R3P2/4q3/r5PP/2R4K b - - 1 28
  numOfMoves: 1
  solution: "1... Qxc1#"
- fen: 5Q2/1q3p1k/5b2/5N2/1P4n1/6R1/6PP/2r1R1K1 b - - 2 37
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 7k/4B1p1/2R1B3/p7/P5P1/1P3q1p/7K/8 b - - 3 44
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 4Rr1k/3Q4/6Bp/P7/6P1/6KP/2P5/5q2 w - - 5 41
  numOfMoves: 1
  solution: "1. Qh7#"
- fen: 1R6/5krp/4p1p1/4PpQ1/p2p1P1N/3bq3/6PP/7K w - - 3 49
  numOfMoves: 1
  solution: "1. Qf6#"
- fen: 4r1k1/p2b1ppp/8/Qp2P3/2r3PP/5N2/4P1BR/1qBK4 b - - 6 23
  numOfMoves: 1
  solution: "1... Qxc1#"
- fen: 7k/p6p/1p6/2p1PQ2/q1P5/3R1NP1/Pb3r1P/1K6 b - - 1 30
  numOfMoves: 1
  solution: "1... Qc2#"
- fen: r6k/p1p3pp/8/1bq5/5Q1N/P7/1P3PPP/3rR1K1 b - - 6 26
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 6k1/7p/8/5Q2/8/P7/3q3r/1R4K1 b - - 1 36
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 8/2Q5/8/P4p2/5nk1/8/4q3/6K1 b - - 2 66
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 1Rb4k/p5pp/8/4p3/P1B5/8/3b1PPP/4nRK1 w - - 1 24
  numOfMoves: 1
  solution: "1. Rxc8#"
- fen: 6k1/2p3pp/5n2/PQB5/2RNqrb1/1P6/5bPP/4R2K b - - 0 29
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: r1b2r2/pppp1kpQ/5p2/2n2B2/3N1q2/2P5/PP3PP1/R3RK2 w - - 1 17
  numOfMoves: 1
  solution: "1. Bg6#"
- fen: 7k/4R1pb/8/7Q/Pp1r4/8/4KPq1/R7 w - - 1 33
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 3r3k/3N2rp/b7/b4BQ1/pp4R1/2p2P2/P4P1P/7K w - - 0 32
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 4r1k1/p1p2ppp/8/6B1/8/P7/2q2PPP/3RR1K1 w - - 0 22
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 7k/6pp/8/7R/2r2pR1/K4B2/2q1P3/8 b - - 7 37
  numOfMoves: 1
  solution: "1... Ra4#"
- fen: 1k4r1/4Q1p1/3N4/4Pp2/8/2q5/8/1K6 w - - 3 52
  numOfMoves: 1
  solution: "1. Qb7#"
- fen: 4r1k1/p2Q2pp/1p6/2p5/8/8/PP1B3q/R1K5 w - - 0 27
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 5Q2/4B2k/6pp/8/6qP/1B6/7K/8 w - - 2 40
  numOfMoves: 1
  solution: "1. Qg8#"
- fen: 8/5kpp/8/2Q5/P1P5/8/5PPP/2q1R2K b - - 2 36
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 3Rr1k1/1p3ppp/p7/8/8/P1N4b/1P3q1P/3R3K w - - 5 27
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 2Q1r1k1/2p2ppp/1p6/8/PP3q2/2P1n3/3R3P/6RK w - - 1 28
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 3Qr1k1/1p3ppp/8/P1B5/4n3/6N1/1qb2PPP/7K w - - 1 28
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/5Qpp/8/p7/P3r3/4q3/5bPP/3B3K b - - 0 27
  numOfMoves: 1
  solution: "1... Qe1#"
- fen: 6kr/3Q4/4R3/7p/P4p2/7q/2P2P1P/7K w - - 1 34
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 4R3/5Nkp/5R2/6P1/8/8/3r3q/5K2 b - - 1 50
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 4r2k/1pp2Qpp/2n5/p7/2B1n3/P7/2P2PPP/3R2K1 w - - 1 20
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 4Q3/6k1/6pp/1R2p3/3q4/8/5r2/4K3 b - - 3 49
  numOfMoves: 1
  solution: "1... Qd2#"
- fen: 7k/5ppp/1p6/4r3/4nNQ1/R7/2P3PP/3q1R1K b - - 8 28
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 1r5k/R5pp/1p6/bbpp4/4p2P/KP2n2B/R1q5/Q7 b - - 1 29
  numOfMoves: 1
  solution: "1... Bb4#"
- fen: 4Qbk1/5ppp/8/4B3/1p3P2/R7/6PP/4qN1K b - - 1 28
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: Qb2k3/1R6/6p1/7p/1p6/8/6K1/4r3 w - - 1 47
  numOfMoves: 1
  solution: "1. Qxb8#"
- fen: 3R1r1k/6pp/p7/2p4q/P3Rn2/5P2/6PP/7K w - - 2 36
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 5Rbk/2p2B1p/2P4B/p7/P4b1P/5K2/8/8 w - - 0 38
  numOfMoves: 1
  solution: "1. Rxg8#"
  tags: [stalemate-trap]
- fen: 4rrk1/5ppp/1P6/p5B1/P2p1P2/8/2b3PP/4R2K b - - 0 22
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4Rb1k/1R4pp/8/6n1/p1p3P1/7P/6K1/8 w - - 3 40
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: r1b2rk1/pp1n1p1p/6p1/2b1N1R1/4n3/P2K4/1PP1Bq2/R1BQ4 b - - 2 15
  numOfMoves: 1
  solution: "1... Qd4#"
- fen: 2R1q1k1/5ppp/8/5nQ1/6bP/8/5PP1/7K w - - 1 35
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 8/4BPk1/6Pp/7P/5K2/8/8/8 w - - 1 48
  numOfMoves: 1
  solution: "1. f8=Q#"
  tags: [promotion, stalemate-trap]
- fen: 5r1k/6pp/2b5/Pp2PR1Q/4p3/2r5/P5PP/7K w - - 0 25
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 8/3Q1R2/8/2q1k3/8/5K2/8/8 w - - 3 72
  numOfMoves: 1
  solution: "1. Rf5#"
- fen: Q2qk2r/p1p2ppp/8/1pb3B1/8/8/PPP3PP/R3K2n w Qk - 1 18
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 2k2b2/RN2pp2/2p1b1pp/8/Q1P3n1/2B4B/1P5q/5K2 b - - 2 26
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 1k6/8/4BR2/4p1pp/P4pb1/1P6/5bPP/2r1B2K b - - 3 32
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3r3k/R4Qpp/8/p7/4b3/8/2P2PPP/4qNK1 w - - 1 27
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 4Rq1k/5Bpp/2r5/5p2/4p3/7P/6P1/7K w - - 7 48
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 4k3/2Q5/3P4/2P1b1pp/1r6/6PK/8/8 w - - 3 41
  numOfMoves: 1
  solution: "1. Qe7#"
- fen: k7/8/P1b5/5p2/5P1p/8/6PP/3rR2K b - - 1 48
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 8/8/8/8/p7/P4k1p/3r3P/6K1 b - - 1 71
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: 4Qn1k/5ppp/1p6/5P2/6qP/8/4P1B1/6RK w - - 1 29
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 4r2k/ppp2Qpp/n7/6b1/PnBP4/8/1P3PPP/R5K1 w - - 0 22
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 3B3k/6pp/3N4/P2P3b/3p4/8/6PP/2q1R2K b - - 1 37
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 7k/4N1p1/3R2Q1/1B6/2P2r2/6b1/5q2/7K w - - 17 46
  numOfMoves: 1
  solution: "1. Qh5#"
- fen: 7k/3B2pp/3N1p2/3N4/2P1b3/7P/PP3bPK/3q4 b - - 1 31
  numOfMoves: 1
  solution: "1... Qg1#"
- fen: 7k/1R3ppp/8/2r1pB1b/P7/8/5bPP/2r1R2K b - - 9 29
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: r6k/8/6Q1/p1p5/1pq1pBP1/8/1Pb2P1P/R3K2R w KQ - 4 22
  numOfMoves: 1
  solution: "1. Be5#"
- fen: 2k5/8/p6p/P5p1/5bP1/7q/4r2Q/5R1K b - - 1 36
  numOfMoves: 1
  solution: "1... Qxh2#"
