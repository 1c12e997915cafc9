# Proven mates in exactly 1, each with one key. Made by:
# kingfall generate --mate 1 --count 1000 --seed 1
tests:
- fen: 4B1k1/2r2p1p/p6p/2b5/2N5/PQ2PqPb/5P1P/2R3K1 b - - 6 30
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r3B2k/ppp2Qpp/8/3p1bq1/2Pn3b/BP6/P4nPP/R3R1K1 w - - 1 18
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 7k/4NR1p/p4RpK/1pnB4/8/6q1/8/8 b - - 1 47
  numOfMoves: 1
  solution: "1... Qh4#"
- fen: 3r2k1/ppN2ppp/4p3/1P6/P7/7Q/5PPP/3qR1K1 b - - 3 29
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 1Q1b3k/1p4pp/4p3/1r3p1B/3pn3/7P/8/3R3K w - - 1 45
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: r4rk1/pp3bpp/8/4RN2/4nn2/3p4/PPPB1qPP/R2Q3K b - - 2 22
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 8/5Qb1/4pB1k/1b5p/7P/8/5K2/8 w - - 1 54
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 2k2r1r/3p4/1P3P2/p1p1Q2p/1n2N2P/4b3/1Pn1B2R/q1BK4 b - - 2 29
  numOfMoves: 1
  solution: "1... Qxc1#"
- fen: r4rk1/p3Qppp/8/N2p4/PPp3n1/2PbP3/6PP/R1B1qN1K b - - 1 19
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 1r2r3/1qp1BkpQ/p6p/1p1NR3/1P3P2/P2B4/2P3PP/7K w - - 3 33
  numOfMoves: 1
  solution: "1. Bg6#"
- fen: 2k5/4Q3/3P3P/4P3/2P3K1/4q3/1p6/8 w - - 2 63
  numOfMoves: 1
  solution: "1. Qc7#"
- fen: 7k/p5pp/2n2r2/1p1pp1N1/1P1p3b/2P5/P2B2PP/5R1K b - - 0 25
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4Qq1k/1r4pp/4N3/pPpP2B1/2P5/1r3P2/6PP/4b2K w - - 11 33
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 7k/5prp/8/1pqp1NQ1/p3r3/P2RP3/1P3PPP/3R2K1 w - - 0 30
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 6k1/p1p2ppp/1pB2n2/8/7Q/6Pb/4rq1P/1R1R3K b - - 1 24
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: 2kN4/1p1rp3/1Qp1N1p1/3pPp1p/1P1P3P/1K4P1/8/r1q5 b - - 3 35
  numOfMoves: 1
  solution: "1... Ra3#"
- fen: 6r1/p4Qp1/3N3p/6k1/3R4/Pp1b4/2q2PPP/6K1 w - - 1 28
  numOfMoves: 1
  solution: "1. h4#"
- fen: 8/8/3k4/7R/P5P1/5KP1/8/4r1q1 b - - 4 45
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 2q4k/4Q3/6Rp/8/8/8/8/K7 w - - 1 64
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: k7/1R6/p2N4/8/P7/2R5/3n1r1r/6K1 b - - 1 32
  numOfMoves: 1
  solution: "1... Rfg2#"
- fen: 5rk1/3R1Nqp/8/rp6/2p1N1Q1/8/5PPP/3R2K1 w - - 1 23
  numOfMoves: 1
  solution: "1. Nf6#"
- fen: 5R2/4N1pk/7p/4R1P1/7P/p2r4/P1K5/3r4 w - - 2 52
  numOfMoves: 1
  solution: "1. g6#"
- fen: 2r3k1/3Q1ppp/pp2p3/3p4/1P1N2q1/4P3/P2R1PPP/6K1 w - - 0 26
  numOfMoves: 1
  solution: "1. Qxc8#"
- fen: 7k/6pp/P3B3/P7/3p3q/8/6PP/2r2R1K b - - 1 48
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 7k/5R1p/2n2p2/4pQ2/4P3/1P6/5PPP/r1B4K b - - 2 34
  numOfMoves: 1
  solution: "1... Rxc1#"
- fen: r2qkb1r/pp2pb1p/2p5/4NppB/3Bp3/2N5/PPP2PPP/R2Q1RK1 w kq - 2 13
  numOfMoves: 1
  solution: "1. Bxf7#"
- fen: 4r3/1p1kb1R1/2p5/3pB3/Q1nP2P1/P1N4r/1q2N3/3K4 b - - 1 33
  numOfMoves: 1
  solution: "1... Qd2#"
- fen: 4R3/5k1p/p5pB/P1p2q2/1p3PbP/1P2R1P1/8/7K w - - 5 39
  numOfMoves: 1
  solution: "1. Rf8#"
- fen: 6k1/Q6R/8/2Br4/P4q2/8/4bPPb/7K w - - 1 31
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: r4rk1/p3b1pp/6q1/1pBp4/1P6/2P2P1b/P4P1P/R2QR2K b - - 2 19
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 7k/1p4p1/1Bp3Qp/P1Rpr3/4rp2/1P6/2R1bqPP/4b2K b - - 1 32
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 4k2r/2QN2pp/p7/3p4/2p1b2b/8/P4qPP/R3R2K b k - 1 24
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: k3r3/ppB3b1/2p5/2qp3p/8/2P1R3/PPb4P/7K w - - 0 30
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 1Q6/7k/8/6R1/6K1/P4p2/5P2/3q4 w - - 0 46
  numOfMoves: 1
  solution: "1. Qh2#"
- fen: k2r1b1r/p1R1pppp/8/1Q6/P2p1B2/1n6/1P3q1P/7K w - - 2 22
  numOfMoves: 1
  solution: "1. Qb7#"
- fen: 6Q1/5R2/7k/8/5p1p/p2p1b2/3r3P/6K1 w - - 6 48
  numOfMoves: 1
  solution: "1. Rh7#"
- fen: 7k/pp4pp/3p4/2r5/P7/1P2Q1Pb/7P/4nrNK b - - 2 36
  numOfMoves: 1
  solution: "1... Bg2#"
- fen: 2kr1b1r/Q1pbp1pp/8/1N3pB1/1Np1q3/3n4/P4PPP/R2R2K1 w - - 1 21
  numOfMoves: 1
  solution: "1. Qxc7#"
- fen: 7k/1bbB2qp/1p3Q2/2p1pN2/1pP1P3/r2P1R2/5PPP/1R4K1 w - - 1 40
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 7k/6pp/r7/5NB1/1P2pP2/7q/3n1P2/4R1K1 b - - 2 36
  numOfMoves: 1
  solution: "1... Nf3#"
- fen: k7/1R3p1p/Bp3rp1/1Q1P4/P7/8/5q2/7K w - - 6 35
  numOfMoves: 1
  solution: "1. Qe8#"
- fen: 1r5k/3R1Qpp/4p3/R7/8/1pP5/4qPP1/6K1 w - - 1 32
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 5kr1/2B2n2/4Q2p/p2p3B/b7/2q5/4RPPP/5RK1 w - - 1 31
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: 3rr2k/ppp2ppp/8/7Q/5q2/3n3P/bP2B1P1/R2K3R b - - 1 21
  numOfMoves: 1
  solution: "1... Bb3#"
- fen: 1r5k/pp1R1Qpp/2p5/2b1rp2/2P3n1/1P6/P5PP/4n2K w - - 3 27
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 2kr1br1/Qpp1pp1p/7p/2N5/2P2q2/5P2/PP3P1P/R4R1K b - - 2 16
  numOfMoves: 1
  solution: "1... Qxf3#"
- fen: 5k2/2p3pp/1p2B3/p7/P7/1PP5/5PPP/3rR1K1 b - - 4 29
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4r2k/6pp/1p6/p1p2pQ1/2P5/P1N5/1P3PPP/4rB1K b - - 1 34
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: rk4q1/1p1Q3p/1B2ppr1/8/P3P3/1R1R4/5PPP/6K1 w - - 3 32
  numOfMoves: 1
  solution: "1. Qc7#"
- fen: 3Rr1k1/ppp2ppp/8/7Q/1P3q2/2P2P2/P5PP/R3b2K w - - 1 25
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: Q7/1p6/1k2b1pp/RB1nBp2/4p3/4b3/3r2PP/7K w - - 6 35
  numOfMoves: 1
  solution: "1. Qa7#"
- fen: 7Q/8/2P1k1q1/p7/P4b2/1p3P1K/1P3P2/3r4 b - - 10 48
  numOfMoves: 1
  solution: "1... Rh1#"
- fen: 4Rq1k/2p3pp/1p6/p5P1/2n5/8/8/3K4 w - - 4 41
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 6Bk/4N1pp/5P2/8/1p5R/3r4/6PP/r4R1K b - - 2 40
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4r3/ppp2Npk/2n1p3/P2r4/1P1P2Q1/1qP4P/3B1P2/2K3R1 w - - 0 25
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: kr3r2/1qQ5/1BB1Pn2/3p4/1RP3pp/8/3b2PP/4R2K w - - 3 43
  numOfMoves: 1
  solution: "1. Ra1#"
- fen: rr4k1/ppb2ppp/8/2P5/PP1p1PP1/4n1qB/2bBK3/R1Q4R b - - 1 23
  numOfMoves: 1
  solution: "1... d3#"
- fen: r2r1k2/2p1qp1Q/6p1/pp1n2N1/5P2/2P1nR2/PP4PP/R6K w - - 1 22
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 2Rr2k1/5ppp/1p6/1r3N1P/p3P1N1/5R2/6P1/6K1 w - - 2 31
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 4r2k/pp4pp/2pR1p2/7N/q1P2P2/1n6/1PK3PP/1Q2r3 b - - 1 29
  numOfMoves: 1
  solution: "1... Qxc4#"
- fen: 2r4k/pp4pp/2BBb3/3N4/4P1nq/1P6/P1P3PP/5rQK b - - 1 21
  numOfMoves: 1
  solution: "1... Nf2#"
- fen: 4r2k/4P2p/rp2Qq2/p1p5/2p4P/P2n2R1/1PR2P2/1K6 w - - 0 33
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: r1b3k1/pp1p3p/6p1/8/N7/1P4P1/P3q2P/2R1bQ1K b - - 0 25
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 4r2k/r1pR1Qpp/1p6/p1b5/4q3/1P6/P4PPP/1R5K w - - 1 28
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 3R1b1r/pk2p1pp/1p2N3/1BP1Pp2/1B6/8/1P3PPP/2K5 w - - 2 24
  numOfMoves: 1
  solution: "1. c6#"
- fen: r2qkb1r/2pbp3/6pp/pp2PN1Q/1nPN4/4B3/PP4PP/R3KB1R w KQkq - 0 15
  numOfMoves: 1
  solution: "1. Qxg6#"
- fen: 5r1k/1p2R1pp/1bq5/p1pn2B1/8/5R2/PPP3PP/6K1 w - - 0 26
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 2R5/1k6/ppR1p1pr/3pPp2/PP3Pn1/6p1/5qQn/7K w - - 2 39
  numOfMoves: 1
  solution: "1. R6c7#"
- fen: 2rk1b1r/p3pB1p/1p2P3/6p1/PB1n4/3R2P1/1P3P1P/2R4K w - - 1 29
  numOfMoves: 1
  solution: "1. Rxd4#"
- fen: 4r2k/1p3Qpp/2pB4/p5N1/3P2q1/8/PP2b1PP/6K1 w - - 0 27
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/1R5P/p7/3p1B2/3PpP1p/2K1P3/1r6/q7 b - - 0 51
  numOfMoves: 1
  solution: "1... Qc1#"
- fen: r2q1rk1/ppp1bpnp/5B2/1B4Q1/3P4/8/PPP2PPP/R4RK1 w - - 3 17
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 7k/8/8/6R1/8/6p1/7q/5K2 b - - 2 55
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 3r3r/pQpkbppp/3pb3/4p3/7q/P4B2/1PP2PPP/3RR2K w - - 1 19
  numOfMoves: 1
  solution: "1. Bc6#"
- fen: r1b3k1/pp1p2pp/1b6/2p1p3/1P1nP1n1/P1N5/2PB1PPq/R2QRK2 b - - 1 16
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 4qr1k/p1p2p1p/7Q/2bBppN1/6b1/2N5/P1r2PPP/R4R1K w - - 0 18
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 3k1r2/4RpQ1/p7/6Bp/P1p5/2P2PPb/6rP/7K w - - 1 29
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 4r2k/p4p2/8/6pp/PR6/1P4P1/4qP1P/3r1QK1 b - - 3 26
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 4k3/8/1R6/p1p2P2/P1P1np2/1P6/7P/5qQK b - - 6 36
  numOfMoves: 1
  solution: "1... Nf2#"
- fen: 6k1/pp3ppp/8/2R5/PB4b1/1Q1P4/1P2rqPP/R6K b - - 1 22
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 4R3/prk3pp/4Q3/8/1P1p1p1q/P7/2r2PPP/5RK1 w - - 4 32
  numOfMoves: 1
  solution: "1. Rc8#"
- fen: 5B1k/5p2/5N1P/p5p1/P7/2P1K3/8/8 w - - 0 39
  numOfMoves: 1
  solution: "1. Bg7#"
- fen: 6k1/p2b1ppp/2p5/2b1p1N1/4B2q/5P2/P1PBn1PP/1R5K b - - 2 19
  numOfMoves: 1
  solution: "1... Ng3#"
- fen: 4kb1r/3qppp1/2Q5/2N3B1/p1p4p/8/bPP1RPPP/5R1K w k - 4 23
  numOfMoves: 1
  solution: "1. Qxd7#"
- fen: r4k2/pp2R1p1/8/2P2bQ1/1PPp4/8/P4qPP/R6K w - - 3 24
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r2k1b1r/1p2pQpp/2n1B3/3NB1N1/pp1P4/8/P3qPPP/R4RK1 w - - 2 21
  numOfMoves: 1
  solution: "1. Bc7#"
- fen: 1r5k/p3RQpp/8/3p1pB1/5P2/3b2q1/P4nP1/1r2R1K1 w - - 9 37
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 2Q5/r3Bkpp/3P2q1/pp6/2bN2p1/P2nR1P1/1P5P/6K1 w - - 1 33
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 4Qq1k/1r1r2pp/5p2/3Pp3/p1b1P3/p4P2/3R2PP/7K w - - 2 36
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: Q3r2k/p1p2ppp/1p1p4/4n2q/N4R2/P3R1P1/1PP1b1PP/6K1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/p5pp/Pp2B3/1P3NN1/8/5rP1/6KP/4q3 b - - 1 41
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 2rq1r2/p1pk4/1p4B1/2b1Q3/3p4/7P/PP3P1P/R3R1K1 w - - 1 20
  numOfMoves: 1
  solution: "1. Qe6#"
- fen: 7k/p4Qpp/3N3b/3rr3/8/1P3PR1/P1P2P1P/5b1K w - - 1 27
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 3R1r1k/pp4pp/8/1P2N1N1/4Pn2/P3bP2/2r1n1PP/1R5K w - - 3 32
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 8/7Q/5k2/1p2r3/6RK/2pr1q2/7P/8 b - - 1 50
  numOfMoves: 1
  solution: "1... Qh3#"
- fen: 7k/p5rp/pb3Q1B/8/1P1pq3/8/P4PPP/3R2K1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 3q2k1/Q6R/3p4/8/2rPnr2/P7/5PPP/5RK1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: r1b3k1/pp1r2pp/8/7Q/P7/8/6PP/R6K w - - 0 24
  numOfMoves: 1
  solution: "1. Qe8#"
- fen: 7k/pp4p1/3R4/PP3p1P/7r/5P1N/5q2/7K b - - 2 35
  numOfMoves: 1
  solution: "1... Rxh3#"
- fen: 3k4/5p2/1p1p4/pNb2Ppp/P1P4n/P7/6PP/4rB1K b - - 1 29
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: r3r2k/ppp2p1p/3q1p1B/4p3/P1B3Q1/8/1P3PPP/n4RK1 w - - 1 20
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 4N1k1/3B1p1p/1p5r/p2P4/2nb4/4nPP1/PPb1P2P/2K4R b - - 3 28
  numOfMoves: 1
  solution: "1... Bxb2#"
- fen: 2r4k/4BQpp/p7/2P4P/1p1P1PR1/2n1K3/8/3q4 b - - 7 41
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: r4rk1/pp3ppp/2pb4/3p3B/P3P2q/2N5/1PP2PP1/R2Q1RK1 b - - 2 20
  numOfMoves: 1
  solution: "1... Qh2#"
- fen: 3B2k1/pp3ppp/8/P5Q1/4N1P1/3p1r2/6KP/3q4 b - - 4 36
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 7k/7p/p7/1p2pN2/1P1p4/4b3/3n2PP/2rQ3K b - - 10 39
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 4R1nk/q1p2npp/8/p6Q/1p3P1P/P2B4/1P4P1/2K5 w - - 1 30
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 2k5/3p4/1pp2r2/p1b1R2p/P1NpR1p1/1P4P1/6KP/5r2 b - - 3 36
  numOfMoves: 1
  solution: "1... R6f2#"
- fen: r6k/3R1Qpp/4p3/p1p3B1/pbq5/3R4/1P3PPP/6K1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 1Q6/4k1pp/r3p3/2p1Pp1B/3pn3/3R4/r3NbPP/7K w - - 1 39
  numOfMoves: 1
  solution: "1. Qe8#"
- fen: r4rk1/pp3p1p/1qn1bp2/4p1B1/2Pp3R/P4PN1/1P2B1P1/RQ2K3 w Q - 0 18
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 4k3/2Q3p1/1p1P3p/3R4/5rn1/1P6/P4qP1/3R3K w - - 1 30
  numOfMoves: 1
  solution: "1. Qe7#"
- fen: 2k5/Qp4bp/5p2/P7/2N2pq1/1PP5/5PPP/3rR1K1 b - - 2 25
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3k4/1Q4pp/p7/2Pp2b1/1P1pp3/BN2n1q1/P7/4R2K b - - 1 34
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 6k1/7p/5Q1P/2P1K3/p7/8/8/1q6 w - - 0 51
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 3Q4/k6p/p1BP4/1n2p3/8/3p1p1K/5bRP/5q2 b - - 2 42
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: rqk4r/pp3Q1p/2p3p1/4p1B1/2B5/2P5/PP3PPP/4R1K1 w - - 2 22
  numOfMoves: 1
  solution: "1. Be6#"
- fen: 2Q1r1k1/5ppp/8/1r6/8/4b3/4bnPP/6K1 w - - 2 33
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: r5k1/1p4pp/8/p1QP1PnB/P6b/8/3q2PP/4RK2 b - - 0 24
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 2r4k/p3Qppp/b2B4/Pp6/3b1N2/5P2/1Pq4P/K2R1R2 b - - 1 24
  numOfMoves: 1
  solution: "1... Qxb2#"
- fen: r2qrk2/pppb2pQ/8/2bNnpN1/3nP3/3B4/PPPB1PPP/R4RK1 w - - 1 14
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 4B2k/6pp/1p2b3/3p4/1n4p1/1PR5/1Q1K2P1/5rq1 b - - 1 33
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 1k6/p7/P1Q5/8/2pP2qr/5R2/6PP/4b2K w - - 3 49
  numOfMoves: 1
  solution: "1. Qb7#"
- fen: 1k3B2/pp2Q3/3N4/1P1P2N1/3n2b1/8/4qPPP/3r1RK1 w - - 3 29
  numOfMoves: 1
  solution: "1. Qxb7#"
- fen: 7k/5Q2/6P1/2b1P3/nN1r4/P7/KP6/3q4 w - - 3 42
  numOfMoves: 1
  solution: "1. Qh7#"
- fen: 6k1/1p2rpB1/5Qp1/2r3Np/7P/p4PP1/P3b1KR/1q6 b - - 4 31
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 3r2k1/p4ppp/1p6/3n4/P1N1q3/1P3P2/3Bn2P/R2R3K b - - 0 29
  numOfMoves: 1
  solution: "1... Qxf3#"
- fen: 2Q5/k7/1b4p1/1RNPp2p/P3Pp2/5n2/6qP/3K4 b - - 1 50
  numOfMoves: 1
  solution: "1... Qd2#"
- fen: 2r4k/5Q2/qp3Pp1/p1p3P1/P6p/2P1R3/1P4b1/K7 w - - 1 35
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: r3r1k1/p1p2ppp/1p6/3n2q1/3B4/5b2/P1PR1P1P/1RQ2K2 b - - 3 21
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 4Q3/p3p1kp/1p2B3/2b5/3pN1P1/2P2q2/PP4r1/R1B1K3 b - - 2 29
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: 5rk1/pp3ppp/8/5P2/P1r2PBP/4P3/1P1n4/K3R3 b - - 1 25
  numOfMoves: 1
  solution: "1... Rxa4#"
- fen: 6k1/1Q3ppp/2p1r3/7r/2PBb3/PP6/5PPq/R3RK2 b - - 1 23
  numOfMoves: 1
  solution: "1... Bxg2#"
- fen: 6k1/p4ppp/2p3r1/1p2B3/PP2R1b1/1BN5/1QPr1qPP/R6K b - - 2 22
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: r6k/p1p1B1pp/4Q3/1PNp4/8/5qP1/7P/4n1K1 b - - 2 31
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 3R1br1/2p1kNpp/1p6/p3P3/2B5/2P1B3/PPn2PPP/6K1 w - - 3 20
  numOfMoves: 1
  solution: "1. Bg5#"
- fen: Q1B5/1Pk4p/2p2r2/6pb/P4p1q/3Rp1nP/5bPK/8 w - - 2 35
  numOfMoves: 1
  solution: "1. b8=Q#"
  tags: [promotion]
- fen: 5Qqk/6pp/p7/P1r3N1/5Pb1/8/1P4PP/5RK1 w - - 1 30
  numOfMoves: 1
  solution: "1. Nf7#"
- fen: 8/1p5k/5QR1/p7/7r/7r/PP3K2/8 w - - 1 41
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 7k/8/1P4Q1/4P3/5rPB/7P/KP6/3q4 b - - 2 40
  numOfMoves: 1
  solution: "1... Ra4#"
- fen: 6R1/7k/8/1p3N2/1b3P2/8/PPrr4/K5R1 w - - 8 29
  numOfMoves: 1
  solution: "1. R1g7#"
- fen: r4r1k/ppp3pp/2n5/4PbN1/P1Bp2n1/3P4/1PPB2Pq/R2QRK2 b - - 1 18
  numOfMoves: 1
  solution: "1... Bxd3#"
- fen: 6k1/5rpp/8/3NQ3/4P2q/1R6/6KP/2r5 b - - 2 27
  numOfMoves: 1
  solution: "1... Rf2#"
- fen: 1r5k/6pp/rp1N4/pN5Q/1PPpB3/P7/6PP/4qR1K b - - 2 29
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 5b1k/2p4p/rpn3pQ/p2Nn1B1/P1Pp2q1/3B2P1/1P5P/2KR4 w - - 0 24
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 1r1r2k1/5p2/5P1Q/4N3/p7/2p5/P1b3PP/6RK w - - 1 31
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 7k/7B/1P3N2/6BP/8/2p4K/5qr1/8 b - - 7 55
  numOfMoves: 1
  solution: "1... Qg3#"
- fen: 7k/rp4qp/p7/4Q1R1/3R4/2P5/bP4PP/6K1 w - - 3 27
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r1b2Qqk/1ppp2pp/8/p6B/1n6/2B5/1P4PP/6K1 w - - 4 28
  numOfMoves: 1
  solution: "1. Bxg7#"
- fen: 4k3/2p1n1B1/1p4p1/3pN3/1P1np2p/4R3/4bKPP/2r5 b - - 2 34
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: r3r2k/3bNQpp/ppp5/5NB1/4P1n1/8/PPP2PP1/4K3 w - - 1 23
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 5k2/rpN2ppB/p2r4/2Q1PP2/P7/5nq1/1P1b4/R1BK3R w - - 1 25
  numOfMoves: 1
  solution: "1. Qxd6#"
- fen: 5k2/p6Q/P5P1/8/8/6q1/8/5K2 w - - 10 61
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 5k2/8/P2P4/7p/7P/5b2/5qQ1/1R5K b - - 2 53
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 1k3b1r/ppR3pp/4N3/5p2/8/1Q6/PP1q1PPP/5RK1 w - - 1 18
  numOfMoves: 1
  solution: "1. Qxb7#"
- fen: r1qrk3/ppb2pQ1/4p3/4B1N1/2Bp2b1/1P6/P1P2PPP/R3R1K1 w - - 1 19
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: 6k1/4B1pp/p1P5/5p2/5P1P/6PK/8/6q1 b - - 3 39
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 4r2k/5Rpp/8/p7/2P2b2/PP5q/4r1Q1/R4K2 b - - 6 37
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 4Qr1k/3R2pp/1p2p3/p1p1N3/1P6/2P5/q4P1P/4R1K1 w - - 2 24
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 7k/4R3/8/6qp/p7/3p4/4b1PP/1r3Q1K b - - 10 37
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 1r5k/3R1Qpp/5p2/p1p1p3/2p2qP1/PP2R3/5P2/6K1 w - - 2 33
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 2q5/K7/2k2B2/8/8/8/8/8 b - - 7 82
  numOfMoves: 1
  solution: "1... Qb7#"
- fen: 2k4r/Qp4p1/1B1br3/1P4q1/P2Ppn1p/8/1RP2nPP/4R1K1 b - - 1 26
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 5rk1/6pp/p1N2n2/B7/PP1Pp3/2p5/3q3P/1K3R1R b - - 2 26
  numOfMoves: 1
  solution: "1... Qb2#"
- fen: k2r1b1r/6pp/BQpq4/3b1nB1/4p1N1/8/P4PPP/2R1R1K1 w - - 3 23
  numOfMoves: 1
  solution: "1. Qb7#"
- fen: 7k/ppp3pB/2b1p3/2PpP3/PP6/5q2/3BnrQP/R6K b - - 2 27
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 1k4r1/N1p1n1b1/Qp1pq1pr/4p2p/PPP1Pp2/B2B1b2/3P1P1P/R4RK1 b - - 1 22
  numOfMoves: 1
  solution: "1... Qg4#"
- fen: 3rr2k/2p2Qp1/3b4/6N1/p2P1N2/4p1P1/1P3n1P/R5K1 w - - 2 32
  numOfMoves: 1
  solution: "1. Ng6#"
- fen: 7k/p1p2Qpp/p7/3Rb1B1/1rP1r2P/1P5q/P4P2/R5K1 b - - 2 22
  numOfMoves: 1
  solution: "1... Rg4#"
- fen: 1q5k/3R1Qp1/8/8/2r1P2P/Pp3P2/5PK1/8 w - - 3 36
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 4r1k1/5ppp/2r5/4R1B1/1p1p4/p5R1/P6P/5b1K w - - 0 40
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4q2k/p5pp/np6/3p4/3P1PP1/P1P4P/1P6/K3R2R w - - 0 32
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 5r1k/Q5pp/6r1/2pPP3/8/PPN5/5qPP/R1R4K b - - 1 25
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 8/7k/5Q2/7p/3B2p1/6q1/6P1/6K1 w - - 1 38
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 7k/4Q1pp/7P/ppr2PP1/4P3/1b2q3/1PR5/3K4 b - - 3 38
  numOfMoves: 1
  solution: "1... Bxc2#"
- fen: k6r/3Q4/1Bp5/1p3p2/4p3/P5P1/2P2PK1/R3R2r b - - 2 31
  numOfMoves: 1
  solution: "1... R8h2#"
- fen: 3Rq2k/6pp/1rp5/5bB1/p3N3/3p1P2/PP4PP/6K1 w - - 0 30
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4Q3/p5kp/1p1N2p1/2pP4/P1P3bq/1P6/5RPP/6K1 w - - 2 29
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: r5k1/4nNpp/3bp2r/2p2pQ1/2P2P1P/1qB1R1P1/8/7K w - - 18 45
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 3k3r/3bp1b1/2Q2p2/PP1R2pp/8/4R1P1/1q1P2PK/5r2 w - - 1 33
  numOfMoves: 1
  solution: "1. Qxd7#"
- fen: rnbr1k2/pp5Q/1q2p3/bBpP2N1/7p/2N5/PPP2PPP/R3R1K1 w - - 1 17
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 1r2r1k1/5p1p/B5p1/N7/1P1P2bb/2P1n3/P2B1qPP/R1R4K b - - 2 23
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 5k2/p6Q/8/P5N1/3r4/7P/4rPP1/6K1 w - - 1 39
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 5Q2/p4R1p/8/3qN1pk/1P1Pn3/p3r3/6PP/7K w - - 3 31
  numOfMoves: 1
  solution: "1. Rxh7#"
- fen: 3r2k1/4Qppp/1p6/p1p5/P1N2q2/1P6/2P3PP/4R2K w - - 0 24
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 5N1k/8/1p6/p7/P1P5/1P1n1PrP/3q4/3B1R1K b - - 1 33
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 5k1r/1R1Q1pp1/8/p1p3bp/P1P2p2/2nP4/4rqPP/6RK w - - 12 33
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: r5k1/p4ppp/8/R2R4/8/1P6/4rqBP/1Q5K b - - 1 25
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 7k/1R4pp/5p2/2p2b1B/2P1nB2/p7/5bPP/3r2NK b - - 2 28
  numOfMoves: 1
  solution: "1... Rxg1#"
- fen: 5Q2/1p2N1pk/2p4p/p7/P7/1P3n2/2K3b1/q7 w - - 2 31
  numOfMoves: 1
  solution: "1. Qg8#"
- fen: 3r2k1/pp3rpp/4Q3/2p1P3/2R1n2P/P1p4R/P1K3P1/4qB2 b - - 3 22
  numOfMoves: 1
  solution: "1... Qd1#"
- fen: 5rk1/5ppp/pQ6/2pN4/P1P5/3PPbq1/1P1B2R1/R6K b - - 2 27
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 1r5k/3R2Rp/p4p2/P6Q/2p3PP/8/1q3P2/6K1 w - - 1 34
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 2R1b2k/6pp/p7/P2R1p2/4nq2/4r2P/6P1/7K w - - 2 48
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r3r2k/p1p2p1p/3q1p1B/1pb4B/2bpP1Q1/8/PP3PPP/R3R1K1 w - - 2 16
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 2rr3k/2pbRQpp/1p6/p3P3/2P5/P7/6PP/5K2 w - - 2 27
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 6k1/pp2Qppp/2p1p3/P3q3/1n1r4/1B6/1PPn1PP1/R2K4 b - - 1 25
  numOfMoves: 1
  solution: "1... Nxb3#"
- fen: 7k/1R4p1/7p/p7/P1B2p2/5q2/3b3P/6K1 b - - 4 53
  numOfMoves: 1
  solution: "1... Be3#"
- fen: r1bqr2k/ppp1bppB/8/n2PN2Q/3p4/8/PPP2PPP/R3R1K1 w - - 1 14
  numOfMoves: 1
  solution: "1. Nxf7#"
- fen: 8/3Q4/8/8/4rk2/R7/5KPP/4r3 b - - 0 45
  numOfMoves: 1
  solution: "1... R4e2#"
- fen: r4rk1/p1p2ppp/8/1p1p4/P4Pn1/1QPbPK2/P2B1P1q/R2R4 b - - 1 20
  numOfMoves: 1
  solution: "1... Qh3#"
- fen: 5Q2/6R1/1p6/7k/3p2bP/P4p2/5P1K/4r3 w - - 1 38
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 3R1b1B/1kp5/pPN5/5p1p/N1b3p1/P3n3/1P4PP/6K1 w - - 2 24
  numOfMoves: 1
  solution: "1. Na5#"
- fen: 2r3k1/p6p/b3PQ2/1p1R4/2p1P3/P7/1P2q1PP/7K w - - 1 32
  numOfMoves: 1
  solution: "1. Rg5#"
- fen: 7k/5Q1p/4K3/8/p1P3PP/1r6/8/q7 w - - 2 43
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: r2k3r/ppp4p/2b1Qqp1/3Np1B1/1nPb4/1P6/P5PP/3RR2K w - - 5 21
  numOfMoves: 1
  solution: "1. Bxf6#"
- fen: r5k1/ppp3pp/4p3/2b4Q/4p3/8/PPPN1qPP/R1B4K b - - 1 17
  numOfMoves: 1
  solution: "1... Qg1#"
- fen: 4r2k/rp3R1B/2p5/p7/6b1/PP6/2Pq2PP/1R3QK1 w - - 1 27
  numOfMoves: 1
  solution: "1. Qf6#"
- fen: 7Q/5kp1/2n2p2/1p6/pP2RPPp/P6P/5K2/3r4 w - - 2 46
  numOfMoves: 1
  solution: "1. Qe8#"
- fen: 6k1/p5pp/4N3/1p6/2p4P/PbPn4/6P1/K1B2r2 b - - 7 33
  numOfMoves: 1
  solution: "1... Rxc1#"
- fen: 1N6/1k6/p7/1p6/7p/6pP/6P1/q2R3K b - - 1 46
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: r5kr/2B1R3/2N4b/3p1Qp1/8/q1P5/P4PPP/R5K1 w - - 1 26
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 4Q3/ppk4p/2p3p1/8/PPn1b3/6P1/4qP1P/3R1RK1 w - - 1 29
  numOfMoves: 1
  solution: "1. Qd8#"
- fen: 6kr/2N1R1pp/B4r2/8/8/1P3q2/P6P/3R2K1 b - - 1 28
  numOfMoves: 1
  solution: "1... Rg6#"
- fen: 5kr1/1p2n1pp/3BQp2/p6b/P1P1R3/8/5qPP/1R5K w - - 2 29
  numOfMoves: 1
  solution: "1. Qxe7#"
- fen: r3r2k/ppp3pp/4Np2/2b1n3/4q3/PP3RP1/1QPB3P/7K b - - 1 25
  numOfMoves: 1
  solution: "1... Qxf3#"
- fen: 2r2r1k/2p3pp/1pNbp3/3p1p1Q/3Pn3/2PB2P1/Pp3q1P/1K2R2R b - - 1 25
  numOfMoves: 1
  solution: "1... Nxc3#"
- fen: r2k3r/ppp2QRp/2nb4/1B6/N2p2n1/2p4b/PP3P1P/2KR4 w - - 1 17
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: Q7/1p2Rp1p/3k4/1B6/P6P/6r1/6P1/3q2BK w - - 5 36
  numOfMoves: 1
  solution: "1. Qd8#"
- fen: 3B3k/6p1/3Pb3/8/p7/8/5rPP/1rQ4K b - - 1 52
  numOfMoves: 1
  solution: "1... Rxc1#"
- fen: r4r1k/pp3p1p/1qb2p2/2p1pN1B/1n2P1Q1/3P4/PPP2PPP/R4RK1 w - - 6 15
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: r3rk2/pp3qpB/8/n1pPp1N1/8/2N5/PPP2RPP/1R4K1 w - - 0 17
  numOfMoves: 1
  solution: "1. Rxf7#"
- fen: 8/ppp2kpp/8/6PP/P4P2/1Pb2R2/K1P1n3/3r4 b - - 2 28
  numOfMoves: 1
  solution: "1... Ra1#"
- fen: 1r1q1r1k/4p3/2P3Q1/p2p3N/3P2P1/8/1nPR4/K7 w - - 2 30
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 7k/R7/6Q1/4P2p/5b2/7K/5r1P/5r2 b - - 27 45
  numOfMoves: 1
  solution: "1... Rxh2#"
- fen: 4Qrk1/4n1pp/4N3/p7/PpR5/1P2P3/3r2PP/6K1 w - - 4 34
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 1k6/1p2n2B/p1p5/8/6p1/8/PPP2PPP/3rQ1K1 b - - 1 23
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 1k6/p1p4p/Q5p1/5p2/P1P1bB2/1P6/5bPP/3r2NK b - - 2 26
  numOfMoves: 1
  solution: "1... Rxg1#"
- fen: 7k/5B1p/p3Nq1p/4Q3/4P3/8/5P1P/6K1 w - - 1 27
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: 2r3k1/pp3p1p/2pQ3P/8/1P4b1/4P3/P1rN4/R3KRq1 b Q - 6 28
  numOfMoves: 1
  solution: "1... Qxe3#"
- fen: 3rr2k/pp3Q1p/1qp3p1/4b1N1/2PP2B1/1P6/P4PPP/R4RK1 w - - 1 18
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 2r3k1/6pp/8/R5N1/5Pn1/8/6PP/1q2R1K1 b - - 1 33
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: k4r2/rNQ5/p5p1/3N3p/b1P1p1n1/8/1R2B1PP/7K w - - 1 29
  numOfMoves: 1
  solution: "1. Nb6#"
- fen: 6Bk/2pR4/2P2N2/p3p1pK/5p2/P6P/6r1/7r w - - 2 45
  numOfMoves: 1
  solution: "1. Rh7#"
- fen: 3Q4/pk6/1p5b/3P1B1p/4PPp1/P4qP1/5r1P/1R1R2K1 b - - 2 35
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 5k2/4R2Q/8/5r2/p1P3p1/5q2/5n1P/5K2 w - - 3 35
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: r4k2/4nppQ/8/p1Np2N1/3P4/4P3/Pr3qP1/R1R4K b - - 1 23
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: r2q1k1r/3np1b1/2p1BpQ1/pp1p3p/3P1B2/N1N5/PPP2PPP/R4RK1 w - - 1 16
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 2Rr1k2/8/6Q1/2R1PP2/6P1/4q3/7K/6r1 b - - 2 53
  numOfMoves: 1
  solution: "1... Qg3#"
- fen: 8/8/7P/4p1p1/R1r1kr2/4N3/4K3/8 w - - 1 53
  numOfMoves: 1
  solution: "1. Rxc4#"
- fen: 5k2/8/6Q1/ppp2p2/5B1p/PP5q/2PR1K2/4r3 b - - 4 39
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 4r1k1/p4ppp/Pp6/3P1b2/2p3nB/2N2Q2/1PP2PPP/4R1K1 b - - 0 20
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3Rq2k/5Bpp/8/6B1/7P/1p6/b4PPK/8 w - - 2 39
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r5k1/2p2ppp/1p6/p2n2B1/P4P2/1P6/6PP/q2Q3K b - - 1 30
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: k4b1r/4p1pp/BQ6/2p1p1B1/P2q4/8/5PPP/5RK1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qb7#"
- fen: 7k/p1p1Bppp/2b1p3/p2p4/3Pn3/P1P1P3/P5PP/1r4NK b - - 1 23
  numOfMoves: 1
  solution: "1... Nf2#"
- fen: r4rk1/pppb1ppp/8/3p4/P3n3/RN1K4/1PPb1qPP/3Q1B1R b - - 1 14
  numOfMoves: 1
  solution: "1... Qe3#"
- fen: 3Q4/kp6/8/1B3r1p/1R4p1/8/5qPP/7K w - - 1 30
  numOfMoves: 1
  solution: "1. Ra4#"
- fen: 5r1k/6pp/8/pPR4Q/P5P1/4pnPB/6K1/4q3 b - - 12 39
  numOfMoves: 1
  solution: "1... Qg1#"
- fen: 5k1r/5pp1/pp6/2b1PB1p/1n3B2/5P2/PPP2q1P/R1QR3K b - - 1 20
  numOfMoves: 1
  solution: "1... Qxf3#"
- fen: 2r3k1/6pp/Pp2R3/1B1p3Q/P5PP/8/2rq4/2n2K2 b - - 2 29
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 6k1/4B1p1/p7/P2N1p1p/2pn1P2/Rp5P/1P2r1b1/4b1K1 b - - 1 48
  numOfMoves: 1
  solution: "1... Nf3#"
- fen: r5k1/p1p2ppp/2N5/2p5/2P3b1/8/PP2rqPB/1RQ1R2K b - - 1 20
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 3r1k2/2p2ppQ/1p2n3/p1b5/P7/1PR5/1B3PPP/3qR1K1 b - - 4 29
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 2kr3r/1p1b2p1/p2B4/Q2p1p1p/3P4/2P5/PP1K3P/7R w - - 0 22
  numOfMoves: 1
  solution: "1. Qc7#"
- fen: qB3R2/pk1Np2p/1p4r1/1Qpp4/2n5/P1P5/RP4PP/3b2K1 w - - 7 31
  numOfMoves: 1
  solution: "1. Nxc5#"
- fen: 4rk2/2p2p1p/3p1Q1N/p1p5/1r6/1P6/P1b2PPP/R5K1 w - - 2 26
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: 3k4/8/3rP1N1/1P1P3R/8/4q3/B5PP/2r2R1K b - - 4 47
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4r1k1/p4p1p/1p3QpB/1P1b4/P7/3r1P2/6PP/7K w - - 2 38
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: k2r3r/8/pQ1N3b/3p1p2/3P1P1q/4P1Rb/PP5P/2K3R1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qb7#"
- fen: 5Q2/ppp3pk/2npN2p/8/2Pp4/P7/P5PP/4qBK1 w - - 2 24
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r6k/p2bN3/6Q1/2p2p1P/qn2pP2/3nR3/1P6/1K6 w - - 6 45
  numOfMoves: 1
  solution: "1. Qh6#"
- fen: r3r2k/p2R1Qpp/1p6/2pR2B1/1bp1q3/8/PP2nPPP/7K w - - 1 21
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 2RQ4/5k2/5p2/5P2/6r1/1p6/4r3/7K w - - 2 37
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: rq4k1/p1p4p/3n1QpB/1p1p1b2/3R4/1PP5/P4PPP/4R1K1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 6k1/p4pp1/Ppn4p/3r4/Np2p3/4PqPb/1RPr3P/QR4K1 b - - 5 34
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r5k1/5ppp/1p6/p1p5/4PbN1/1P6/P5PP/3r1Q1K b - - 1 26
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: r5k1/1pp2rpp/2n5/p2Q4/1bPP4/1P5b/PB1N1q1P/R2K2R1 b - - 1 16
  numOfMoves: 1
  solution: "1... Qxd2#"
- fen: 7k/1R3Qp1/2q5/5p1p/8/2r5/5PPP/6K1 w - - 1 32
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 4rrk1/p1p2ppp/1p6/4P3/1PnP4/2BN2n1/P1P1NK2/R3Q2q b - - 5 21
  numOfMoves: 1
  solution: "1... Ne4#"
- fen: 3Qr1k1/5ppp/8/p7/P1b2P2/2b5/6PP/1R5K w - - 1 25
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: r6k/pp2RQpp/8/3p1b2/q2n1B2/8/PP3PPP/4R1K1 w - - 1 18
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r6k/2R2Qpp/8/8/pb2p2N/8/1r3PPP/6K1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 1r1rB1k1/6pp/3BR3/p7/4Q3/1Pb5/P1Pq2PP/1K6 b - - 7 30
  numOfMoves: 1
  solution: "1... Qd1#"
- fen: r4r1k/p1N3pB/8/b4pN1/p4B2/2P5/5PPP/3qR1K1 b - - 1 23
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 7k/8/1p3pR1/1P1BnN1p/6PP/4p3/3bP3/6K1 w - - 1 39
  numOfMoves: 1
  solution: "1. Rh6#"
- fen: 4r1k1/3bn2p/p4QpB/1p1p1p2/1P1R1P2/8/2q3P1/3R3K w - - 2 32
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 4R3/6Q1/8/P1Pp1k2/2pPnr2/8/4qbPP/7K w - - 3 38
  numOfMoves: 1
  solution: "1. Re5#"
- fen: R2Q4/5p2/2kN4/1p2K3/pP4b1/2r4p/8/8 w - - 3 56
  numOfMoves: 1
  solution: "1. Ra6#"
- fen: 6k1/p6p/b1B1P1p1/P1pQ4/1p6/1PP1b1P1/4Nq2/R2K4 b - - 1 27
  numOfMoves: 1
  solution: "1... Qxe2#"
- fen: 3Qq1k1/1p3p1p/5Bp1/r7/8/2P5/6PP/7K w - - 1 43
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 4r1k1/5R1p/1p3Qp1/p1p5/4r3/1PP5/P3qPPP/R5K1 w - - 5 30
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: k7/1R6/6p1/2N5/3Q3p/4rpbP/5qP1/7K w - - 10 58
  numOfMoves: 1
  solution: "1. Qa4#"
- fen: 4r2k/3r1ppp/1p6/pN6/Pp2n1n1/1Q6/2P3Pb/1R3K2 b - - 1 32
  numOfMoves: 1
  solution: "1... Nd2#"
- fen: 5rk1/p1p3p1/8/1Q6/1PP2n2/P2b4/R2NrqPP/2B4K b - - 1 25
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 2Q5/rp2kpp1/3R4/p1P4r/P3b3/8/6P1/4K3 w - - 1 32
  numOfMoves: 1
  solution: "1. Qd8#"
- fen: 4r1k1/p5pp/P1b2r2/Rp1p1pN1/5Bn1/1BQ5/1P4PP/5qNK b - - 1 27
  numOfMoves: 1
  solution: "1... Nf2#"
- fen: r5k1/3Q4/6p1/1p2Bp1q/p1bR4/P1P2P2/6PP/7K w - - 2 35
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 4k1q1/8/1pnQ2PB/pb3P2/5P2/Pn5P/1P2r3/1K1R4 w - - 1 33
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: k7/2Q1P2p/6p1/1P4P1/7P/8/3qr3/1K6 b - - 2 49
  numOfMoves: 1
  solution: "1... Qb2#"
- fen: 3Rq2k/5Bpp/8/p1n1pNB1/4pPn1/8/2r3PP/7K w - - 8 41
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4Q3/1pkrp3/6p1/2p1P3/Pp2bn1P/2p5/3Pq1P1/R1B3K1 b - - 1 28
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: r4rk1/pp3ppp/8/1Bp1B3/5Pbb/8/PPP2RqP/R1Q1K3 b Q - 3 15
  numOfMoves: 1
  solution: "1... Qxf2#"
- fen: 1Q6/6pp/k1P5/3P4/1P2r3/4b3/P3bqPP/1R5K w - - 5 38
  numOfMoves: 1
  solution: "1. Qb7#"
- fen: 6k1/4Q1bp/8/p3p3/3n4/8/2r2qPP/2RR3K b - - 1 31
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 3k1b2/3rp1p1/pp6/P5N1/1n2B1R1/5P2/3r3q/RQ3K2 b - - 1 30
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 2Rqkb1r/4ppp1/8/pb3QBp/1P2N3/5N2/P4PPP/6K1 w k - 2 25
  numOfMoves: 1
  solution: "1. Qxb5#"
- fen: 6k1/5Np1/p7/8/PP3R2/2q1r3/8/3K4 b - - 7 44
  numOfMoves: 1
  solution: "1... Re1#"
- fen: 3R4/5pR1/5P1k/2b1P3/bpr5/p7/K3P3/2q5 w - - 1 53
  numOfMoves: 1
  solution: "1. Rh8#"
- fen: 1r5k/6pp/8/R6B/6P1/7q/7P/5Q1K b - - 0 45
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 3k1r2/pQ5p/6p1/2Nn1r2/2N2b1q/7P/PP1B1P1P/R3R1K1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: N1k4r/4bB2/1QnpR3/5ppp/R7/2P2q1b/5P1P/6K1 w - - 4 28
  numOfMoves: 1
  solution: "1. Qc7#"
- fen: 4Rr1k/2p3pp/1pnp4/p5B1/P1n3bN/P7/5PPP/1R4K1 w - - 2 25
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 5rk1/3Q3R/8/1P3P2/2p2q2/8/5P1P/6K1 w - - 1 33
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: r3r1k1/p1pp1p1p/bp5p/3P4/P1P1P1n1/1P3R2/3NB1Pq/R1Q2K2 b - - 1 16
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 3rr2Q/ppqnk1p1/3pp3/P1p3N1/1nPp1P2/1P4R1/3B2PP/3b3K w - - 3 25
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 6Q1/pr1bk1p1/5p2/2pP4/P1q4r/8/5PPP/R2R2K1 w - - 0 30
  numOfMoves: 1
  solution: "1. d6#"
- fen: 3r3k/5Q2/6p1/5b1p/3rn3/3B2P1/3q3P/R4K1R b - - 2 31
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 2R2r2/4k1p1/1N1b4/pQ6/Pn5q/8/6P1/6K1 b - - 1 31
  numOfMoves: 1
  solution: "1... Qh2#"
- fen: 7k/6pp/1p6/p2B4/1P4bQ/P7/4q1PP/5R1K b - - 0 33
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 4k2r/4p2p/2p1N1p1/3pPp2/RP1P1n2/5q2/5BQP/7K b k - 1 31
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 4r2k/3R1Qpp/ppp5/4r3/P7/1P3P2/6PP/7K w - - 1 28
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r5k1/ppp4p/4P1P1/4P3/P2P2Q1/8/3q1rPP/1K5R b - - 1 23
  numOfMoves: 1
  solution: "1... Qb2#"
- fen: r3kb1r/p2qpppp/2Q5/6B1/8/5P2/P4P1P/3R1RK1 w kq - 1 18
  numOfMoves: 1
  solution: "1. Qxd7#"
- fen: 4k3/5Rpp/8/p2Q4/1q6/pP1K2P1/7P/8 w - - 4 35
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: r2r2k1/pb1q1p1p/5Q1B/1pp2N2/4P3/1P1B4/P1P2PPP/4K2R w K - 1 16
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 6k1/1pQ4R/5p2/3q2p1/PP4b1/8/5PP1/6K1 w - - 1 28
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: r5k1/p3Q1pp/4N3/1pP1p3/4N3/8/PPb3P1/6K1 w - - 2 29
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r4kr1/pbpQ3p/4p3/1p2N2p/4N2q/1P1B4/P1P2PPP/3R3K w - - 1 18
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 3Rr1k1/2N2ppp/8/B7/1p1PbPq1/1P1nP1P1/P1R3BP/7K w - - 2 34
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r5k1/7p/3bbQpB/pp2p3/2P1P3/1P1q2P1/5P1P/R4RK1 w - - 0 27
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 3Rrkr1/2Q4p/8/5p2/pP3Bq1/P4N2/5PPP/6K1 w - - 3 27
  numOfMoves: 1
  solution: "1. Bd6#"
- fen: 2Q1r1k1/2p2ppp/1p1p3r/4p2q/PP2P3/3P4/1RP2bPP/2R4K w - - 1 29
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 7k/3B1Qpp/1p3p2/p1p5/P1P4B/4PK1P/3q3b/6r1 b - - 5 35
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r2r3k/2p2p1p/1p3p1B/p3p3/2qnP1Q1/8/1RB2PPP/1R5K w - - 2 24
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 3k3r/5Qpp/2Pbp3/p4b1B/3r1P2/2N5/P5PP/6KR w - - 1 22
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: 4r1k1/p4p1p/Pp5p/3n4/2NN1b2/3Q4/RPP2PPq/5K2 b - - 1 23
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: r4k2/p1p2ppp/1p1b4/1Q1N4/2P3b1/8/PP3RPq/4RK2 b - - 1 21
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: r3kb1r/pp2nppp/8/2q1N2B/1p2PP1n/4B2b/P6P/R2Q2KR b kq - 1 17
  numOfMoves: 1
  solution: "1... Qxe3#"
- fen: r1q4Q/pppb1k1p/6p1/3N1p2/1B4n1/1P3N2/P1P1BPPP/5RK1 w - - 1 16
  numOfMoves: 1
  solution: "1. Ng5#"
- fen: 5kr1/3Qb3/8/p4p2/P6p/BP3qP1/R1PP1P1P/6K1 w - - 3 27
  numOfMoves: 1
  solution: "1. Qxe7#"
- fen: Q7/3k4/1B3R2/8/4r3/3n1b2/8/6K1 w - - 3 46
  numOfMoves: 1
  solution: "1. Qd8#"
- fen: 7k/2RP3p/4B1p1/8/P7/8/1r4PP/5qBK b - - 2 43
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 3Qr2k/5ppp/1p6/p3B3/P1P1R3/1P2b3/5qPP/1R3b1K w - - 3 31
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 2r4k/pp3Rqp/8/4Q2p/Pb1p4/7P/1P2N3/K6R w - - 1 33
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r4rk1/pQ3ppp/8/2q5/P7/2P5/2b1PPPP/R3KB1R b KQ - 0 20
  numOfMoves: 1
  solution: "1... Qxc3#"
- fen: rq1k1r2/3bR1p1/p5N1/1p1Q1p2/2p4p/5P2/PPP2P1P/R5K1 w - - 1 21
  numOfMoves: 1
  solution: "1. Qxd7#"
- fen: 3R4/4kppp/8/Q1P5/1r5q/4B3/P4PPb/4RK2 w - - 2 29
  numOfMoves: 1
  solution: "1. Bg5#"
- fen: 7k/4RQpp/q4n2/3P4/1pP2Pb1/1P1B4/r5PP/4R2K w - - 3 35
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 1q2rk2/1pp4Q/2n3p1/1BP1PrN1/P2P1N2/1pb1P3/5RPP/5R1K w - - 1 27
  numOfMoves: 1
  solution: "1. Nxg6#"
- fen: 5k2/8/1p1K1BQ1/p6p/6bP/6P1/2r5/8 w - - 1 51
  numOfMoves: 1
  solution: "1. Be7#"
- fen: 2r1r1k1/7p/5QpB/ppb1pp2/3n4/3R1P1P/7q/5K2 w - - 2 35
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 6k1/3Q2pp/5p2/B1p1q3/2P2n2/1B6/6bP/3R2K1 b - - 1 34
  numOfMoves: 1
  solution: "1... Qe3#"
- fen: r2k1b1r/p3pppp/2Q5/4R3/1PP5/8/P4qPP/R4b1K w - - 3 21
  numOfMoves: 1
  solution: "1. Rd5#"
- fen: 7k/4B1pp/2pNP3/8/6P1/1p5B/1P2q2P/rQKR2R1 b - - 3 31
  numOfMoves: 1
  solution: "1... Qc2#"
- fen: 6k1/p4ppp/8/1P1Pbb2/P6R/4rP2/6PP/4R2K b - - 0 35
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3r2k1/1p4pp/8/P2N4/2P1p1b1/3n4/P2B1qPP/Q2B3K b - - 6 22
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: r6k/p3RQp1/1p6/7p/1P4b1/3p4/P1q2PPP/R5K1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 5r1k/1p4pp/2n5/p1QBq1N1/P3P1b1/1PN5/2P3PP/R5K1 w - - 0 20
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: r4r2/pp2NNpk/8/4p2b/2p1q2Q/2P5/PP1P2PP/R1B4K w - - 2 21
  numOfMoves: 1
  solution: "1. Qxh5#"
- fen: 3k1r2/R5pp/4Qp2/2r5/P3n2q/5P2/6PP/R1B4K w - - 3 26
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: 8/8/8/5q2/P1pQ4/5k2/3R3K/8 w - - 7 68
  numOfMoves: 1
  solution: "1. Rf2#"
- fen: 2r2k1r/p4pR1/4pB2/1B5p/5P1Q/1P6/PK5P/3q4 b - - 1 24
  numOfMoves: 1
  solution: "1... Qc1#"
- fen: 7k/5Qpp/8/p1p1P3/5R2/1RPK2P1/P1P4q/4r3 b - - 5 33
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: 2R1q1k1/1p3ppp/4p3/3p4/p2Pb1N1/4P3/PP1B1PP1/4R2K w - - 1 22
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r2qkb2/p2np3/b5p1/1pp1NpNQ/3p1B2/3P4/PPP2PPP/R3R1K1 w q - 0 15
  numOfMoves: 1
  solution: "1. Qxg6#"
- fen: 6k1/7p/P4Q2/2R3P1/2R5/4q1r1/8/5K2 b - - 2 38
  numOfMoves: 1
  solution: "1... Rg1#"
- fen: r4k2/pp1B2pp/2p5/4Q3/1n3B2/6PP/q1P5/2KR1R2 b - - 1 23
  numOfMoves: 1
  solution: "1... Qxc2#"
- fen: 5B1k/6Rp/2p1N3/4P3/5R1P/3r4/6K1/3rq3 b - - 1 38
  numOfMoves: 1
  solution: "1... Qg1#"
- fen: 1R2n2k/6pp/2N2p2/8/P1P2bB1/8/5qPP/3R3K w - - 6 41
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 4rk2/ppp2ppQ/3q4/3p2N1/3nP3/8/PP4PP/5RK1 w - - 1 22
  numOfMoves: 1
  solution: "1. Rxf7#"
- fen: 6k1/1pp2ppp/p7/8/QPPqPn2/5P1b/P6P/7K b - - 2 26
  numOfMoves: 1
  solution: "1... Bg2#"
- fen: r2q1b2/1p2k3/p3B1Qp/2pp2p1/4p3/2P3BP/P6P/3n3K w - - 1 26
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 2rk4/1Qp5/2B2p2/p1P1b1r1/NP1pPn1p/P4P2/3R1KP1/7q b - - 1 29
  numOfMoves: 1
  solution: "1... Rxg2#"
- fen: rq1r3k/1pp1Nb1p/5b2/pB6/P5PQ/8/1P6/2KR4 w - - 0 25
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: r4rk1/p1p1bppp/8/2p5/6N1/PPN2qPb/2P3RP/RQ5K b - - 2 20
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 7k/6Rn/1rp1N3/p2p1P2/Pr1Pp1P1/b1N1P2R/2qB4/4K3 w - - 2 42
  numOfMoves: 1
  solution: "1. Rhxh7#"
- fen: 4Q3/1k6/1b6/8/P3PP2/1P4Pp/4b2P/7K b - - 2 55
  numOfMoves: 1
  solution: "1... Bf3#"
- fen: 5r1k/2p4p/3b3Q/p7/1p3N2/2PB1P2/qP4PP/2K4R w - - 0 23
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 2r3k1/q2b3p/5Q2/pp1NRp1B/3n4/3P4/PP3PPP/6K1 w - - 5 26
  numOfMoves: 1
  solution: "1. Ne7#"
- fen: r5k1/1p3pBp/p7/1bp5/4PNn1/1P1r1B2/P4q1P/RQ5K b - - 1 24
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: 6k1/7p/3PNQp1/3qB3/K7/1r6/8/8 b - - 1 53
  numOfMoves: 1
  solution: "1... Qb5#"
- fen: 3B2k1/5ppp/P7/2R5/8/8/P3rqPP/R6K b - - 1 34
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 8/pQ5p/P7/k1p3p1/2P2r2/7P/5qPK/5r2 w - - 6 46
  numOfMoves: 1
  solution: "1. Qb5#"
- fen: 6k1/2p2r1p/4QBp1/1p4N1/3PpP2/Pp4P1/4q2P/6K1 w - - 2 40
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: 6k1/1p1bR1pp/8/p1Pr1pN1/6n1/2Q5/5qPP/7K b - - 1 25
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 3k3r/1rpb3p/4QPp1/p2R1P2/8/1P4P1/P6P/7K w - - 1 30
  numOfMoves: 1
  solution: "1. Qxd7#"
- fen: 3Rr1k1/pp3ppp/8/P1p1P1Q1/1n3P2/qb5P/4N1P1/1K3B1R w - - 3 26
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r6k/6pB/6Q1/4P3/2p5/4q3/6PP/3r1R1K b - - 4 42
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 2r1k2r/4p3/1Q3p1b/N1P3p1/2BBp3/5q1b/PPP2P1P/R3R1K1 b k - 3 21
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r5k1/p1p3pp/1p2p3/8/2P2q2/PQ6/1P1r2bP/R3R1K1 b - - 1 25
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: r5k1/pp1b1rp1/2n1p1Q1/6B1/2RP2n1/P7/1P3PPq/4RK2 b - - 1 23
  numOfMoves: 1
  solution: "1... Rxf2#"
- fen: 2r4k/6pp/3rpp2/p7/P3qP2/2P1B1Pb/1QP4P/1R4K1 b - - 1 36
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 5rk1/ppBb2pp/2n5/8/P5n1/2P5/1P4P1/5R1K b - - 0 24
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 3R4/5p1k/1p3B1p/p1p1P2P/P1P5/1P4q1/5bP1/3R3K w - - 3 49
  numOfMoves: 1
  solution: "1. Rh8#"
- fen: 4rk2/qp5R/p1p2N2/6N1/2Pn1p2/P7/1P3PPP/6K1 w - - 5 30
  numOfMoves: 1
  solution: "1. Rf7#"
- fen: r5k1/N1p2ppp/p7/bp1b3r/3Qn3/2PRP3/PP3qPP/R6K b - - 1 20
  numOfMoves: 1
  solution: "1... Ng3#"
- fen: r5k1/1bq1rp1p/pp1p1Q1B/2pPn3/2P5/1B3P2/PP4P1/1R3R1K w - - 3 26
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 3r2k1/1p3ppp/6b1/p3B1Q1/4pPB1/1q2b1P1/1P5P/1K6 w - - 0 31
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 1r2q1k1/p1p4p/3b1QpB/P1p2p2/8/8/5PPP/3R2K1 w - - 2 26
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 8/2B2k2/P3pp1p/8/2P1n3/1B3p1b/5b1P/7K b - - 0 35
  numOfMoves: 1
  solution: "1... Bg2#"
- fen: 7k/6pp/1p6/p3Q3/8/4b3/PRr1b1PP/3q1R1K b - - 2 32
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: r5k1/p3Qppp/8/Pp6/1Pp3n1/2P3P1/5q1P/R3R2K b - - 1 25
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: 6k1/8/2R4Q/6p1/1r1p1p2/5B1P/5qP1/7K w - - 1 60
  numOfMoves: 1
  solution: "1. Bd5#"
- fen: 6k1/5ppp/Q1Pb4/3Np3/P2pP2q/3P4/5PPP/1r1B2K1 b - - 1 23
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 6k1/ppp2ppp/3r4/4r1PQ/P1b4P/2Pq4/1P1N4/1RBK1n2 b - - 2 25
  numOfMoves: 1
  solution: "1... Bb3#"
- fen: 7k/1pp4p/4p2Q/p3p2B/1qPbR3/1P2n3/P2R2rP/4K3 b - - 3 26
  numOfMoves: 1
  solution: "1... Qxd2#"
- fen: 3r3k/4Nppp/8/p3bB1N/P1p5/2q1B3/2P2PPP/3R2K1 b - - 0 27
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 4q3/5p1k/1np2Q2/p1pp4/3Pp3/Pr2P1R1/1P3P1r/2K3R1 w - - 1 34
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 3Q3r/4n1kp/3NBppb/1p6/p4P2/4PR2/Pq4PP/6K1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qxe7#"
- fen: 8/p3NkB1/1p5Q/1Pp4p/P7/7q/2Pr1r1P/3RR2K w - - 5 34
  numOfMoves: 1
  solution: "1. Qg6#"
- fen: r1q3k1/p2Q1r1p/1p3B2/2b1N3/8/8/PPP2PPP/R4RK1 w - - 0 17
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: 4br1k/6pp/8/p3Qn2/P4n2/1P3q2/R1Pb2RP/7K b - - 1 32
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: r2q1k1r/4p3/2p1B1Qp/1p1p4/pP1bpB2/2N2P2/P1RN2PP/7K w - - 1 22
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 4Q1bk/p5pp/8/1pP1Np2/8/5B2/5qPP/1R5K w - - 1 30
  numOfMoves: 1
  solution: "1. Nf7#"
- fen: 2r4k/5Q2/4P1p1/1p1q1pN1/8/1P1nB3/P4PPP/3R2K1 w - - 3 30
  numOfMoves: 1
  solution: "1. Qh7#"
- fen: 7k/6pp/4Q3/3RP3/pP2nq2/P7/6PP/5R1K b - - 0 38
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 5B2/3Q2pk/5p1p/p1P4P/1p6/5b2/5P2/4b1K1 w - - 1 40
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 7k/5Bp1/6Kp/4PPQ1/6r1/6N1/7r/3R4 b - - 3 45
  numOfMoves: 1
  solution: "1... Rxg5#"
- fen: 2r4k/4RQpp/3P4/pB1p1bB1/8/PP6/5qPP/7K w - - 3 32
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: k2r3r/1pQ5/p1bB2pp/4P3/PP6/R1Pp4/6q1/4K3 b - - 1 35
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: 2k1Bb1r/1p2p2p/6p1/R3Pp2/4bB2/3r4/1P4PP/5qQK b - - 1 29
  numOfMoves: 1
  solution: "1... Bxg2#"
- fen: r6k/pp2BQpp/8/1b2P1NR/2rq4/3p2P1/P1n5/3K4 w - - 1 28
  numOfMoves: 1
  solution: "1. Rxh7#"
- fen: 3N1k2/p1B3p1/1p3r2/b7/3pP3/2p5/1q6/3K1R1Q b - - 1 36
  numOfMoves: 1
  solution: "1... Qd2#"
- fen: r2r2k1/1qp2R2/1pnb4/p3p1NQ/PPN1P3/2PPP3/6PP/R5K1 w - - 0 22
  numOfMoves: 1
  solution: "1. Qh7#"
- fen: k6r/ppQ1R2p/3p2p1/5r2/1P1P1qp1/2B5/P1P2PPP/R5K1 w - - 6 23
  numOfMoves: 1
  solution: "1. Qxb7#"
- fen: 2r3k1/4Qppp/pp6/3R4/bK5P/2r5/P1q1P1PR/5B2 b - - 3 33
  numOfMoves: 1
  solution: "1... R8c4#"
- fen: 2r4k/5Rrp/1p2NQ2/p1b4B/q1P5/4p3/6PP/6K1 w - - 2 32
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 7k/6pp/8/1ppp2RP/5P2/p1q5/P1P5/1KQ1r3 b - - 2 30
  numOfMoves: 1
  solution: "1... Qb2#"
- fen: 3r3k/ppN2ppp/2n5/1B6/PPP2Bb1/2Q5/4rqPP/R6K b - - 1 21
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 1k1r3r/1p4pp/8/2Q5/6bb/2N1P3/PP1q1P1P/R4K1R b - - 1 21
  numOfMoves: 1
  solution: "1... Qxf2#"
- fen: 3R4/8/5k2/1nb4p/2R3p1/p7/6KP/5r2 b - - 4 45
  numOfMoves: 1
  solution: "1... Rg1#"
- fen: 1R6/8/8/4k3/P7/2pbr3/3b4/3K4 b - - 5 53
  numOfMoves: 1
  solution: "1... Re1#"
- fen: 5Qrk/7p/4B3/2p5/P7/P4nP1/3b1q1P/3R3K w - - 3 32
  numOfMoves: 1
  solution: "1. Qxg8#"
- fen: 1rb2Qnk/1p4pp/8/pPp2pN1/P4P2/8/2P3PP/3R3K w - - 1 24
  numOfMoves: 1
  solution: "1. Nf7#"
- fen: 7k/p4ppp/2Q5/3p4/P2b2PP/8/1r2qP2/2K4R b - - 1 27
  numOfMoves: 1
  solution: "1... Qd2#"
- fen: 3r2k1/pp3ppp/2p5/1q6/2pPP1B1/b1P2P2/6PP/K2R3R b - - 2 25
  numOfMoves: 1
  solution: "1... Qb2#"
- fen: 6k1/5p2/3R1B1p/2p1KP1P/p1P1B1P1/4q3/8/3r4 b - - 1 46
  numOfMoves: 1
  solution: "1... Qg3#"
- fen: 5rk1/pB2bppp/8/5b2/5n2/8/PP3PPP/R1BrN1K1 b - - 1 17
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 1k2r3/1p1Q3R/2p1r1p1/1n1p1p2/p4q2/P7/1PBR4/2K5 w - - 1 37
  numOfMoves: 1
  solution: "1. Qxb7#"
- fen: 6k1/7p/8/p7/Pp4bP/2p3q1/2R3P1/4rQ1K b - - 1 48
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4Qrk1/8/2p2Bp1/p6p/4P1P1/5b1P/5K2/8 w - - 4 37
  numOfMoves: 1
  solution: "1. Qxg6#"
- fen: 6k1/4n2p/2q1N1p1/7b/r1BQR3/3PB3/1P3PPP/6K1 w - - 3 35
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 7k/7p/1p4p1/p1p5/P1P3b1/RP6/4q1PP/5Q1K b - - 0 34
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: r2k3r/ppp1bBRp/5n2/8/8/2N4q/PPPn4/R1BQ2K1 b - - 1 21
  numOfMoves: 1
  solution: "1... Bc5#"
- fen: 3k3r/1Qp4p/3p2p1/pN1B4/4PP2/4bR1q/PPP4P/R6K b - - 0 29
  numOfMoves: 1
  solution: "1... Qxf3#"
- fen: 5b1k/4p1pr/4B2p/1NBRN3/p1p4q/8/PRP2PPP/6K1 w - - 11 33
  numOfMoves: 1
  solution: "1. Ng6#"
- fen: 3r1r1k/2p3Rp/p1n5/3b1P1Q/pb2pP2/2B1P3/1PP4P/2K5 w - - 1 21
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 6k1/1p3ppp/2r1n3/p1PNB3/P2P2R1/4P3/6PP/4qQ1K b - - 2 31
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 7k/3Q2pp/1p6/p3Np2/5P2/6P1/KPq4r/8 b - - 3 36
  numOfMoves: 1
  solution: "1... Qxb2#"
- fen: 3r2k1/2Q5/p1Br2pB/5p1p/2PP3q/1P6/P4PPb/R3R2K w - - 2 26
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: r4r1k/3B2pp/2NP4/pRp3BQ/4b3/8/5qP1/2R4K b - - 1 28
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 5Qbk/7p/2P2qp1/3r1p2/4p2N/8/4B1Pb/r3RK2 w - - 0 38
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: 4Q3/4Bpkp/p5p1/8/4rq2/1P1p4/6PP/R3R2K w - - 3 29
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 4rrk1/2qb1p2/2p4Q/p1P2p2/P4P1P/8/3BN3/2KRR3 w - - 1 34
  numOfMoves: 1
  solution: "1. Rg1#"
- fen: 4Rq1k/pp4pp/5p2/3P1n2/5B2/P1r2N2/3Q1PPP/5b1K w - - 1 29
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3Q4/1p3kpp/4b1n1/p1pP4/1qB4P/1P6/P1P3P1/R4K2 w - - 0 25
  numOfMoves: 1
  solution: "1. dxe6#"
- fen: 7k/5ppp/p5n1/2p1rRBQ/3pP1B1/p2P1RPP/brq5/4K3 b - - 1 28
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: 8/8/8/2bk2Pp/K4B1P/6P1/R7/1q6 b - - 4 50
  numOfMoves: 1
  solution: "1... Qb4#"
- fen: 2r3k1/pp4pp/4b3/2Pn1pQ1/7P/R5PB/1q2r3/3K2R1 b - - 1 27
  numOfMoves: 1
  solution: "1... Qc2#"
- fen: 3QR3/6pk/p3p1r1/3p1p2/5P1p/5nPB/7P/7K w - - 1 46
  numOfMoves: 1
  solution: "1. Rh8#"
- fen: 3R4/5rkp/1R2Q3/4b2b/2r5/8/P4qPP/7K w - - 4 36
  numOfMoves: 1
  solution: "1. Qh6#"
- fen: 2k2r1r/Q1p3bp/1P1p2p1/1Np1p3/4P3/7q/P1P2P1P/R2R2K1 w - - 1 20
  numOfMoves: 1
  solution: "1. Qxc7#"
- fen: 3Rr1k1/ppp2ppp/4b3/4P3/7q/2N5/PPn2PPP/3R2K1 w - - 4 24
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: r2r3k/p6p/1p3q2/4Q3/2Bn4/4B3/PPP2PPP/R4RK1 w - - 1 20
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: 7k/R5r1/4RQ1p/1Pr5/2P5/1P1q4/5PPP/6K1 w - - 1 34
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 3R4/1Q6/4pkr1/P7/5B1p/5P2/5q1P/7K w - - 2 45
  numOfMoves: 1
  solution: "1. Rf8#"
- fen: 8/3k4/8/8/1R6/P4rP1/5q1P/7K b - - 1 36
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: r2q2B1/pppbk3/3p1b2/5ppQ/1N2n3/5N2/PPP1R1PP/R5K1 w - - 6 20
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 7k/2p3pp/1p2B3/p3P1Q1/3r4/P3R3/KPq2rPP/8 b - - 1 26
  numOfMoves: 1
  solution: "1... Qxb2#"
- fen: 7k/2p1b1pp/2b1p3/1p1q1p2/1p1P1P2/r5P1/1QP1N2P/1R2R1K1 b - - 3 22
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: Q7/1pk2p2/8/1B3Ppp/Pr2p1nP/2r1b1P1/8/3R1K1R w - - 4 31
  numOfMoves: 1
  solution: "1. Qd8#"
- fen: rr5k/p4Q1p/8/3R1N2/6b1/4p3/Pq2P1PP/3K1B1R b - - 1 26
  numOfMoves: 1
  solution: "1... Qb1#"
- fen: rq1k3r/p1pB1R1p/2n3pb/1p1pP1N1/3Pp3/4B3/PPP3PP/R2Q2K1 w - - 1 16
  numOfMoves: 1
  solution: "1. Ne6#"
- fen: 1k5r/pp4pp/8/5r2/3q1P2/2N1N3/6PP/5BKR b - - 1 24
  numOfMoves: 1
  solution: "1... Qxe3#"
- fen: 2r4k/4QBpp/p7/1p2B3/3P1P2/PPR3Pb/7P/3q1RK1 b - - 3 31
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 7k/1p4N1/6R1/p1bn4/Pn6/1P2R3/3r2pP/6K1 b - - 2 33
  numOfMoves: 1
  solution: "1... Bxe3#"
- fen: 4r1k1/p4ppp/2r5/1Rb1PQ2/5P2/8/6PP/3qB2K b - - 1 33
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: k6r/N1R5/1p2ppp1/3pPb1p/3PnB2/P7/1P3PPP/5qNK b - - 5 27
  numOfMoves: 1
  solution: "1... Nxf2#"
- fen: r3r1k1/p1pb1ppp/8/1pBPnn2/4B2q/2N2Pb1/PPP3P1/R2Q1RK1 b - - 5 18
  numOfMoves: 1
  solution: "1... Qh2#"
- fen: 5k2/4R2Q/8/p1p3p1/1p3rn1/1PP1b3/P6P/1K6 w - - 1 35
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 2r1k3/5ppp/pp6/8/1P4b1/B1N3P1/P1PP1q1P/R6K b - - 1 22
  numOfMoves: 1
  solution: "1... Bf3#"
- fen: 1R1q3k/5Bpp/p7/P1p5/3p1r2/8/2N3PP/7K w - - 4 45
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: rq1k1b1r/2p1pppp/2B3b1/ppP3N1/5BQ1/8/PP3PPP/R4RK1 w - - 1 15
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: rr4k1/2pb2pp/8/p3pp2/P1P2bnq/2B5/2BPN1P1/1R1Q1RK1 b - - 1 23
  numOfMoves: 1
  solution: "1... Qh2#"
- fen: r1bq2kr/pppnb2p/7B/1R5Q/2NP4/2Pn3N/PP4PP/R5K1 w - - 3 17
  numOfMoves: 1
  solution: "1. Qd5#"
- fen: 8/3k4/8/6r1/7p/2R5/6PP/5qBK b - - 7 43
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: r5kr/pp2Q2p/2p5/3pR1p1/1P1n1P2/2N5/P1PB2bP/2K5 w - - 1 24
  numOfMoves: 1
  solution: "1. Rxg5#"
- fen: 1k6/p2rr1b1/2QN2p1/BP2Pp1p/1p2p1n1/8/P5q1/R2RK3 b - - 1 30
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 2Q5/kp4r1/8/p1N4p/P1P1PR1P/1P1P2q1/6P1/7K b - - 6 30
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 2k3r1/pp1r1pBp/8/1P6/P1P1q1nP/4Q1P1/4Kb2/R4B2 b - - 3 23
  numOfMoves: 1
  solution: "1... Qxe3#"
- fen: 6Q1/5B2/7k/1p6/pP2rp2/P7/6K1/8 w - - 0 54
  numOfMoves: 1
  solution: "1. Qg6#"
- fen: k7/2Q5/1p6/1B4P1/1b6/4p3/p4r2/2K5 w - - 6 67
  numOfMoves: 1
  solution: "1. Bc6#"
- fen: 8/6R1/7p/p3B1bk/P7/5q2/2r3R1/7K b - - 1 52
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 7k/4R1rp/8/p1p1B2B/1r6/7P/5P2/5K2 w - - 3 37
  numOfMoves: 1
  solution: "1. Re8#"
- fen: 3Q1b1k/5ppp/8/p7/2p5/P1N4q/1PPr1P1P/4R1K1 w - - 3 33
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 5r1k/1p3p1p/1r1qpN1Q/p7/4p3/2Pn2P1/P4P1P/RR4K1 w - - 2 26
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 4RBk1/7p/4R3/3p1p2/5P2/7K/2r2q1P/8 b - - 1 37
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: r6k/1pQ1Bppp/7n/p2PN2B/4P3/8/P2r1qPP/RR5K b - - 1 23
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 7k/2RQ2qp/p7/8/1P2rp2/8/4bPPP/2R3K1 w - - 0 36
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 6k1/5rpp/4Q3/8/p1pR4/PpP1P1b1/1P4q1/3K4 b - - 1 32
  numOfMoves: 1
  solution: "1... Qc2#"
- fen: k3r2r/2R1b3/NB3p2/5b2/3P3p/6p1/PP3PPP/5R1K w - - 0 29
  numOfMoves: 1
  solution: "1. Ra7#"
- fen: 1k6/1pR2p1r/1Q2p1p1/4P2p/2bN2n1/P7/1P3PPb/4K3 w - - 0 35
  numOfMoves: 1
  solution: "1. Qxb7#"
- fen: 7k/2q2Qpp/2r5/p2K1R1P/Pp2R3/1P6/8/8 b - - 22 44
  numOfMoves: 1
  solution: "1... Qd6#"
- fen: 5k2/7Q/8/1p4N1/1p1r4/1P1r4/P3qPPP/R4RK1 w - - 1 29
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 7k/3Q3p/7p/3N3b/2pRP3/5Pb1/PPP1K1P1/7q b - - 7 26
  numOfMoves: 1
  solution: "1... Qe1#"
- fen: 7k/7p/5rp1/2p1B3/2B5/6P1/7n/R6K w - - 2 36
  numOfMoves: 1
  solution: "1. Bxf6#"
- fen: r6k/pp4rp/4RQ1B/1qpP3B/2N2N2/1P6/P4bPP/3K4 w - - 1 26
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 6k1/p4p1p/1p3Q2/3N4/3R2P1/8/q6r/6K1 b - - 1 39
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 7k/1r3B1p/4P3/4b1p1/3B4/3p4/7P/6K1 w - - 2 50
  numOfMoves: 1
  solution: "1. Bxe5#"
- fen: k2N4/p5pp/8/4rpB1/1PP5/6qP/P4b2/3R3K b - - 0 28
  numOfMoves: 1
  solution: "1... Qxh3#"
- fen: 4r2k/p1p3pP/1p3p2/8/2nP3P/P1P3q1/4bR2/RQ2K3 b Q - 0 23
  numOfMoves: 1
  solution: "1... Qxc3#"
- fen: r6k/ppp2Qrp/2b1N3/8/5P2/4q3/PP3RPP/R5K1 w - - 0 21
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 7k/7p/p1p1Br2/7P/1P1Bp3/8/3P4/1R2K3 w - - 1 38
  numOfMoves: 1
  solution: "1. Bxf6#"
- fen: 7k/5ppp/pPp5/2Prr3/1P2b3/3BP1b1/7q/R2Q1KR1 b - - 3 29
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 7k/5Qpp/4B3/5R2/P7/p5PP/3rq3/6K1 b - - 4 36
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r1b3k1/1ppp1ppp/8/p7/2Nn1Pn1/8/PP1N2Pq/3RQK2 b - - 1 18
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 4B1k1/6pp/3b1p2/2pN4/3p1P2/6N1/1q4PP/r2R1K2 b - - 2 30
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 4r2k/ppp2Qpp/8/8/7q/P7/1P1b4/K4R2 w - - 1 27
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 6k1/1p3ppp/p2Q4/4r1q1/1B6/P4P1b/P1P2P1P/R6K b - - 2 21
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 4Rb1k/1r4pp/pr3p2/3p1P2/3P2PP/2B5/PP6/K1R5 w - - 3 30
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 4rrk1/2p2ppp/1pn5/3N1bB1/PPB3n1/8/Q4PPq/3R1K2 b - - 1 19
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 8/7p/2p5/8/8/R1Q2P2/4r2q/3k1K2 w - - 5 44
  numOfMoves: 1
  solution: "1. Ra1#"
- fen: 4Q3/4N1pk/P6p/1pr1b3/8/1p2P3/2b2P2/7K w - - 1 41
  numOfMoves: 1
  solution: "1. Qg8#"
- fen: 4Rb1k/q5pp/1p6/2pP1b2/2Q5/8/PP2RPPr/6K1 w - - 5 30
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 1Q6/4Bkpp/2pP2b1/7r/pP1b1p2/P7/5PP1/4R1K1 w - - 1 40
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 1rb2rk1/ppqp1p1p/3b1B2/2p5/3nPp2/2NB4/PPP3PP/R2Q1R1K w - - 1 14
  numOfMoves: 1
  solution: "1. Qg4#"
- fen: 3Q1r1k/2p3pp/p7/P4p2/1p2nP2/1PpR4/5bPP/2R4K w - - 3 29
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 2R1q2k/1p4pp/pp6/1b3QB1/1P6/P7/5PPP/4rN1K b - - 1 29
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4r1k1/p4ppp/1p6/1RP2n2/P1B3b1/Q1P1P3/3r1qPP/1R5K b - - 1 22
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 4kr2/p1Qr4/1pB1p1p1/3p1b1p/4pP2/2N1b3/PPn2NPP/3R2K1 w - - 1 20
  numOfMoves: 1
  solution: "1. Qxd7#"
- fen: 4R1rk/5p1p/p3p2Q/P1p5/1bP1q3/8/1P3PPP/6K1 w - - 1 33
  numOfMoves: 1
  solution: "1. Qf6#"
- fen: 8/8/1p5P/1PpR4/2P1k3/5p2/6q1/4K3 b - - 12 53
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: 2Q5/5k2/7p/6r1/3RK1B1/6q1/8/8 b - - 4 49
  numOfMoves: 1
  solution: "1... Re5#"
- fen: 3r3k/1p5p/4rPp1/3N1b2/P4b2/2B2B2/1P3KPq/R2Q1R2 b - - 1 30
  numOfMoves: 1
  solution: "1... Bg3#"
- fen: 4k3/pQ5p/8/P5p1/3R2b1/6P1/4r2q/5K2 b - - 1 44
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: r2qr2k/4bQ1p/8/2pP1B2/pp2p3/4R1P1/PP1N1P1P/R5K1 w - - 0 23
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 2r1k3/1pp2pQp/p6P/P2p2B1/8/1b4P1/2q1P3/4KR2 w - - 1 31
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: 1rbQ1b1k/2pp1ppp/8/pP2n3/P2pP1P1/1B5q/1P1N1r1P/1RB4K w - - 2 22
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 1q1r3k/1b1pQ2p/2p1pN2/4Pp2/pP1P1p1b/3P4/6PP/7K w - - 0 32
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: k3r2r/ppQ2R1p/6p1/8/P1PR4/7q/1P5P/6K1 w - - 2 24
  numOfMoves: 1
  solution: "1. Qxb7#"
- fen: r3r1k1/ppp2ppp/2n5/7R/8/P7/1PP2PPP/4R1K1 b - - 0 22
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 3r2k1/p3Qppp/8/1p6/3p1q1P/P7/1p4P1/5bK1 w - - 0 29
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 4r2k/p1pR1Qpp/b7/1p3pB1/1P2r3/P7/4qPPP/3R2K1 w - - 8 26
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 1Q6/4R3/k7/8/8/4Kpp1/4n1b1/8 w - - 2 64
  numOfMoves: 1
  solution: "1. Ra7#"
- fen: 5rk1/R4ppp/8/1p1p4/1PqP1PB1/2P3P1/1Q4KP/4r3 b - - 2 28
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: r2k3r/p4Qpp/1p2P3/2b5/1nB4q/8/PPbN1PPP/R1B2RK1 w - - 1 15
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: 6k1/7p/2P3pQ/P2R4/5K1P/8/4r1q1/8 b - - 1 43
  numOfMoves: 1
  solution: "1... Re4#"
- fen: 6k1/5p1p/B7/P7/1PR5/3q4/6r1/4K3 b - - 3 38
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: 7k/6pp/7r/7Q/8/4q3/6RK/8 b - - 5 45
  numOfMoves: 1
  solution: "1... Rxh5#"
- fen: 3Rr1k1/pb3ppp/8/5Q2/Ppq5/8/1PP2PPP/5RK1 w - - 1 22
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 8/3k4/3q1pQ1/8/2P1K1P1/1r6/8/8 b - - 7 63
  numOfMoves: 1
  solution: "1... Qe5#"
- fen: 5k2/7Q/6P1/4r2P/8/p5K1/8/1q6 w - - 2 54
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 4R3/5Bpk/1P5p/5P1P/6P1/8/3K4/r7 w - - 1 61
  numOfMoves: 1
  solution: "1. Bg6#"
- fen: 6k1/3r1p1p/3bbQ2/R4p2/P1q2P2/4P3/3B2PP/1N5K b - - 0 30
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 1k3r2/1p1QR3/2pP3p/p5p1/q2P4/8/b4PPP/5RK1 w - - 1 26
  numOfMoves: 1
  solution: "1. Qxb7#"
- fen: r1q2b1r/2Bkp2p/1Q6/pN4pB/b7/8/5PPP/4R1K1 w - - 2 22
  numOfMoves: 1
  solution: "1. Qe6#"
- fen: 4r2k/4n1r1/2b1BQpB/p4p2/3P4/PP2P3/4qPPP/2R2RK1 w - - 4 29
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 8/2pQ4/3qR1pp/1p1k3b/pR1P4/n1P2P2/6PP/7K w - - 6 39
  numOfMoves: 1
  solution: "1. Re5#"
- fen: r3N2Q/ppp2kp1/8/5q2/PPnnR3/8/5PPP/6K1 w - - 2 24
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r5k1/7p/5BpQ/1B1p4/1p2q1b1/1P6/6PP/7K w - - 4 37
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: Q7/1R6/3Pkr2/2P1p3/2P2b1K/4p1p1/8/8 w - - 2 54
  numOfMoves: 1
  solution: "1. Qc8#"
- fen: 2R3nk/3BB2p/P3N1p1/4Pp1b/3P4/3n1P2/6PP/3r2NK w - - 3 39
  numOfMoves: 1
  solution: "1. Bf6#"
- fen: 8/8/3p2B1/2p2Q2/3k4/P6P/1PP2KP1/3q4 w - - 3 32
  numOfMoves: 1
  solution: "1. Qe4#"
- fen: k7/B1R5/p7/P2N1P1p/1P2r1p1/6Pb/8/6K1 w - - 3 35
  numOfMoves: 1
  solution: "1. Nb6#"
- fen: 4B2k/p1p3pp/1p6/6n1/P2R4/1Pp5/2P2rbP/4R1K1 b - - 1 28
  numOfMoves: 1
  solution: "1... Nh3#"
- fen: 4R3/q1pr1kpp/p1b5/p2n2B1/P2P2Q1/1r6/4RPPP/7K w - - 2 26
  numOfMoves: 1
  solution: "1. Qe6#"
- fen: r5k1/pp2Rrpp/8/2nN4/1QP3b1/8/PP5P/5qRK b - - 2 24
  numOfMoves: 1
  solution: "1... Bf3#"
- fen: 1r5k/4R1pp/5p2/3b1B1P/p4P2/K1p3B1/2P5/1r6 b - - 2 41
  numOfMoves: 1
  solution: "1... Ra1#"
- fen: 1r2r2k/3b1Q1p/5qp1/p2B4/1P6/4p3/P1P2PPP/R4R1K w - - 0 22
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: 1r3k2/2pB3Q/8/N1p5/P5b1/8/1P2rqPP/R3R2K b - - 1 27
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: r5k1/p2Q3R/1p4p1/2pN1r2/P7/5Pq1/RPPP2Pb/2B4K w - - 1 23
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 3k1b1r/2p1nBpp/1pn1P3/1Q3pN1/1pP5/4P3/r4qPP/RR5K b - - 1 19
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: r2qkb2/1p1bp3/pnn3p1/3pPpNQ/P1pP4/R1N1B3/1PP2PPP/5R1K w q - 0 18
  numOfMoves: 1
  solution: "1. Qxg6#"
- fen: 4b2k/1p3ppp/8/p1pP1Bb1/2P5/5P2/3q2PP/4R1K1 w - - 0 27
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 6k1/p3rppp/8/1NNR4/P5b1/1P6/4rqPP/RQ5K b - - 1 26
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 1Rb2k2/2p2pp1/p4b1p/2p2N2/4pP2/N7/P1P3PP/3r1B1K b - - 3 22
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 6k1/5ppp/8/1PQ1R3/p3K3/P2r4/1P5P/5q2 b - - 7 42
  numOfMoves: 1
  solution: "1... Qf3#"
- fen: 8/4R2p/5R1Q/6p1/6k1/3b2P1/1p2p2K/4q3 w - - 2 42
  numOfMoves: 1
  solution: "1. Qh3#"
- fen: 8/4R3/6Bk/5P2/5K2/p5P1/8/5n2 w - - 10 55
  numOfMoves: 1
  solution: "1. Rh7#"
- fen: 6k1/7p/1p5Q/p1p1Pbp1/P1P5/1P2b2P/5rPK/3r4 b - - 2 29
  numOfMoves: 1
  solution: "1... Bf4#"
- fen: r6k/ppp3pp/4Q3/n1PP4/6nq/6b1/PP1P1r2/R1B1R1K1 b - - 1 20
  numOfMoves: 1
  solution: "1... Qh2#"
- fen: r2r3k/p1R2Qbp/1p2p3/3pP3/N3bP2/PP6/6PP/5qNK w - - 1 26
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 2R5/6Q1/4k3/8/3p3q/5K2/4r3/8 b - - 3 49
  numOfMoves: 1
  solution: "1... Rf2#"
- fen: 5Q2/3k4/8/8/4p1p1/5bP1/4q3/6K1 b - - 12 55
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 1r5k/2p1RQpp/2p5/p4bB1/P7/8/1rq2PPP/5RK1 w - - 1 22
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 6rk/7p/1p1pN3/2pP4/7b/pP1B1q2/P1P2nRP/2R3K1 b - - 3 36
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 1k5r/1r6/QR6/p4pp1/7p/8/PP3PPP/4qBK1 w - - 1 34
  numOfMoves: 1
  solution: "1. Qxb7#"
- fen: 1rq3rk/4n3/1pn1b2b/p1p1Pp1Q/P1P2P1p/1P1BNR2/1B1P2PP/1R5K w - - 2 25
  numOfMoves: 1
  solution: "1. Qxh6#"
- fen: 6k1/b1rnR3/1p3p1Q/pP6/b5p1/8/6PP/6K1 w - - 0 43
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 7k/5Rpp/2p5/1p1p2N1/p7/1qP5/1P1K2RP/4r3 b - - 2 33
  numOfMoves: 1
  solution: "1... Qd1#"
- fen: 8/8/8/1k6/7p/6nP/2R3PK/5q2 b - - 6 65
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 6k1/ppp3pp/8/1P3p2/P4q2/5P1b/R1P2b1P/4Q2K b - - 0 24
  numOfMoves: 1
  solution: "1... Qxf3#"
- fen: 3r2k1/pp3ppp/8/8/8/5P2/PPP3PP/1K1R4 w - - 0 26
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 4Qbkr/6pp/4b3/1P2P1B1/4P3/8/1p4PP/7K w - - 0 31
  numOfMoves: 1
  solution: "1. Qxe6#"
- fen: 2k5/1p3ppr/p2Qp2p/2p5/2Pp4/P2n1N2/KP4PP/R1q5 b - - 2 29
  numOfMoves: 1
  solution: "1... Qxb2#"
- fen: r5k1/pppbn1pp/3p4/3P1pr1/1bBQP3/1N3q2/PPP2PRP/R6K b - - 1 17
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 6k1/6pp/8/3nP3/2R4b/5P1P/7P/5qBK b - - 1 37
  numOfMoves: 1
  solution: "1... Qxf3#"
- fen: rq3r1k/2pnNpp1/1p6/1P1Q3n/pP3P2/4P3/P2B2PP/R1R3K1 w - - 1 20
  numOfMoves: 1
  solution: "1. Qxh5#"
- fen: 8/4Q3/p1kP4/2p5/1nP1P3/1q3PP1/4R2P/6K1 w - - 2 42
  numOfMoves: 1
  solution: "1. Qc7#"
- fen: r6k/p3Nppp/8/2P1R2Q/1p3q2/8/P1Pr2P1/4K3 b - - 4 28
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 3r3k/2p3pp/1pB1p3/1P1pPr2/3P1p2/1QR2P1K/R4b1P/6q1 b - - 1 37
  numOfMoves: 1
  solution: "1... Rh5#"
- fen: 2Q1qk2/1p1p1Bpp/p6b/5R2/8/2n5/P1P3PP/R5K1 w - - 1 20
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 6R1/7k/4Q3/3B2p1/2P2r1b/P4P2/3r1qPP/7K w - - 20 50
  numOfMoves: 1
  solution: "1. Qg6#"
- fen: rq5k/1b3Rpp/4PN2/pp3R2/3p1nQ1/4p3/PPP3PP/6K1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r2r3R/2pb1pk1/1pn1q1pR/p1b1Pp2/N1Pp1P2/PQ1P2P1/1P1BN3/1K6 w - - 6 27
  numOfMoves: 1
  solution: "1. R6h7#"
- fen: 2k4r/1pp3pp/p7/3P4/QP2pB2/1R6/P3n1KP/4q3 b - - 1 31
  numOfMoves: 1
  solution: "1... Nxf4#"
- fen: 2kr4/1pp2p1p/3b4/pB6/2P5/PP1b3P/1B1N1qr1/R1QK3R b - - 1 21
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: k5rr/pRR3p1/4N3/P2P1p1p/1Q1P1P2/4p3/4qnPP/6K1 w - - 1 29
  numOfMoves: 1
  solution: "1. Rxa7#"
- fen: r1b4k/ppp1R3/n7/6Q1/3r4/8/PPP2PPP/5RK1 w - - 2 19
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: r3kb1r/pN2p2p/4b3/2p2pBp/3np1n1/2N5/PPP2PPq/R2QRK2 b kq - 1 17
  numOfMoves: 1
  solution: "1... Qh1#"
- fen: 7k/6p1/8/p1pP1pB1/P1Bb4/5bPq/2P2P1P/5RK1 b - - 0 31
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 5Q2/6R1/1p5k/p1n3p1/P5b1/1P6/2r3pP/6K1 w - - 1 42
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 2q4k/6p1/6B1/5Q1P/6K1/8/8/8 w - - 0 53
  numOfMoves: 1
  solution: "1. Qxc8#"
- fen: r4k2/p1p2pp1/8/1P1P2NQ/8/1B6/1P1r1qPP/2R4K b - - 1 23
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 5Q1r/7k/3B2p1/p3PpPp/Pb5P/1Pp5/K7/2q5 w - - 29 46
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 2r3k1/7p/4N3/3KBN2/1p6/1p6/8/8 w - - 5 57
  numOfMoves: 1
  solution: "1. Nh6#"
- fen: 5k1r/7p/4Q3/4RBp1/1pp5/8/PPPr1qPP/R6K b - - 1 24
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 6k1/2R2N1p/p2r2pQ/Pp2B3/1P2p3/4P1P1/4qPKP/3r4 b - - 2 32
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 4rrk1/1B3ppp/3Q4/p7/2P1RPn1/3P2P1/PP5q/5K2 b - - 1 27
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 3q1r1k/p2bbp1p/4pN1Q/2p1P3/p1P5/3B4/1r3PPP/R2R2K1 w - - 0 18
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 7k/6pp/p4r2/1pB2r2/PP1PqPn1/1QP4b/4N2P/R3R1K1 b - - 6 32
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 3R4/pkB5/2R5/1P5p/2P3p1/6q1/5rP1/6K1 w - - 3 41
  numOfMoves: 1
  solution: "1. Rb8#"
- fen: 7k/4N2p/p4rp1/1p2B3/2p5/8/2K5/8 w - - 8 46
  numOfMoves: 1
  solution: "1. Bxf6#"
- fen: 8/2Q2pkp/1P6/1P6/3r4/8/4rq1P/R6K b - - 1 27
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r5k1/ppQ2pNp/5q2/2b5/8/1PnP4/PBPK2PP/4rB1R b - - 1 18
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: k6r/2R5/7p/pQ2p1p1/1b6/8/PP1r1P1q/5K2 w - - 1 29
  numOfMoves: 1
  solution: "1. Qb7#"
- fen: 6k1/6p1/5b2/p7/P1P4p/5q2/4r2P/2RQ2K1 b - - 1 32
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 7k/1p3prp/r7/2p1Q3/2b1pP1P/1p1pP3/q2P2PR/2KR1B2 b - - 1 29
  numOfMoves: 1
  solution: "1... Qc2#"
- fen: k6r/2p3qr/B1Np4/Q7/1P3Bb1/2n5/7P/R6K w - - 4 34
  numOfMoves: 1
  solution: "1. Bc8#"
- fen: 2kr4/ppp2B1p/5Pp1/4P3/1n3N1P/8/PPb2bP1/R1K4R b - - 1 23
  numOfMoves: 1
  solution: "1... Be3#"
- fen: 4r2k/p4Q1p/1p6/6p1/1PB3bP/2n5/P2r1bP1/R4K1R w - - 1 22
  numOfMoves: 1
  solution: "1. Qf6#"
- fen: r2q1r1k/pp4pB/5p2/2nN3Q/5N2/8/PP1b1PPP/1R2n1K1 w - - 1 22
  numOfMoves: 1
  solution: "1. Ng6#"
- fen: 1r5k/p3BB1p/1nr2N1Q/2p2P2/3pP2P/8/P5P1/4K3 w - - 1 33
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 8/7k/5Q1P/8/p3K1bP/P7/8/6r1 w - - 3 53
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 6k1/6pp/1R6/3pPr2/3P4/P3BqP1/1RP2P1P/5bK1 b - - 2 43
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 8/4p3/1P6/k7/q7/1Q6/R4b1P/7K w - - 2 44
  numOfMoves: 1
  solution: "1. Rxa4#"
- fen: 2k4r/Bp2p2p/4N1pb/PB3p2/5P2/R1r5/6PP/6K1 w - - 0 26
  numOfMoves: 1
  solution: "1. Rxc3#"
- fen: 1rb1k3/1pRnB1pp/4Q3/pN2p3/3pq1n1/8/PP4PP/6K1 w - - 3 24
  numOfMoves: 1
  solution: "1. Nd6#"
- fen: r3k2B/1p3p1p/2n3p1/p2p3P/1bP1bPPq/1P1p2R1/P2N4/R2QKB2 b Qq - 2 17
  numOfMoves: 1
  solution: "1... Qxg3#"
- fen: 6k1/4Q1p1/1P5p/3p1p2/2r5/8/4b2P/5qRK b - - 2 38
  numOfMoves: 1
  solution: "1... Bf3#"
- fen: 3r1r1k/4Q1pp/1P2R3/5p2/2p3n1/3b1BP1/P3N2q/5K2 b - - 1 37
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 5rk1/5pqp/1Np4p/p1b5/P3P3/3R1P1b/5P1P/1R1Q3K b - - 2 22
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 4R1Q1/8/6pk/p4q2/Pp3P2/1P4P1/7P/2b3K1 w - - 4 38
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 7k/5Q1p/6pb/4Pp2/5P2/5KPP/1P1q4/2r5 b - - 1 33
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: r3r1k1/ppp2ppp/8/6qn/1N6/3BPP1b/PPPBQP1P/R1R4K b - - 4 15
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 5Qqk/6pp/8/4N3/6PP/5P2/r7/4R2K w - - 3 49
  numOfMoves: 1
  solution: "1. Nf7#"
- fen: r4rk1/ppp2ppp/2n5/3p2q1/2P4b/PP2PP1b/1B1NBP1P/R2QR2K b - - 2 14
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r3r2k/pp1b1Q1p/5q2/2b5/2B5/2N1p3/PPP3PP/R4RK1 w - - 0 18
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: r2q3k/ppp2p1p/2np1p1B/b7/3P2Q1/N1P4N/PP2r1PP/R4RK1 w - - 1 17
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 4k3/7Q/3B4/p7/P7/1P6/3K4/5q2 w - - 1 43
  numOfMoves: 1
  solution: "1. Qe7#"
- fen: 2k4r/1pp1p2p/p3Pppb/8/Q1B5/1P6/3r1qPP/R2R3K b - - 1 22
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 6k1/3RB1pp/1p6/p1p1r2b/P1P1PQ2/1P6/1q3nP1/4K3 b - - 1 32
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: 3Q1rk1/6pp/1pP1N3/pP2qp2/P5n1/4b1PB/5nKP/6R1 w - - 1 29
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 4Rrkr/1p4pp/2p5/p7/3P3q/2NQ4/PPP2PPP/5RK1 w - - 4 20
  numOfMoves: 1
  solution: "1. Qc4#"
- fen: 5r1k/2pr2pp/1pN5/p4P2/1PB1P3/2P2q1b/P5RP/R6K b - - 1 27
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 6k1/2p1Q1pp/1p2N3/p2pPr2/PP1P4/5rP1/R1P3KP/4q3 b - - 2 34
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 5B1k/5p2/2n2N2/2PR3r/8/4P3/q4PPP/7K w - - 0 41
  numOfMoves: 1
  solution: "1. Rxh5#"
- fen: 6k1/4B1pp/1p5r/5pQ1/3n2q1/8/r1p2PbP/2R1R1K1 b - - 1 30
  numOfMoves: 1
  solution: "1... Nf3#"
- fen: k7/1pQ5/3P2p1/2R2p1p/P4P1P/6r1/7K/4q3 b - - 1 35
  numOfMoves: 1
  solution: "1... Qg1#"
- fen: r4b1r/1pN1kppp/p3p3/4P3/2RQ2B1/6R1/P3KP2/7q w - - 2 27
  numOfMoves: 1
  solution: "1. Qd6#"
- fen: 5k2/7R/2P3Q1/4q3/6PK/1p6/r5P1/8 w - - 5 52
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 7k/5Q1p/P7/1pp2p2/3b4/1P2BqP1/2P4P/2R3K1 b - - 4 36
  numOfMoves: 1
  solution: "1... Bxe3#"
- fen: 7k/4B1pp/1P2Qp2/r7/6P1/P6q/1P2RP2/6K1 w - - 3 35
  numOfMoves: 1
  solution: "1. Qc8#"
- fen: 2r2k1r/p2Q2pp/q7/1pb1Np2/5Bb1/8/PPP2PPP/R3R1K1 w - - 2 17
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 7k/6pp/r7/4P1Q1/2p1q3/2bR4/Pp6/1K6 b - - 1 40
  numOfMoves: 1
  solution: "1... Qxd3#"
- fen: 5k2/6p1/6Q1/4p1KP/8/P2r3q/8/8 b - - 6 39
  numOfMoves: 1
  solution: "1... Rg3#"
- fen: 5R2/6kp/1r4p1/1P4P1/2BpN2P/8/1PK5/4b3 w - - 7 34
  numOfMoves: 1
  solution: "1. Rg8#"
- fen: r2r2k1/ppp2ppp/8/2b5/2B2n2/5N2/PP3qPP/R1BQR2K b - - 1 18
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: r3kr2/ppp1q1Qp/8/3p4/8/8/PPP1RPPP/R5K1 w q - 1 19
  numOfMoves: 1
  solution: "1. Qxe7#"
- fen: 5k2/1pN3pp/p3B3/4Q2P/3r4/P7/KPb5/2q5 b - - 1 32
  numOfMoves: 1
  solution: "1... Qb1#"
- fen: Q5rk/7p/3N4/p4N2/P4p2/2P1p3/5q1P/1R5K w - - 1 36
  numOfMoves: 1
  solution: "1. Nf7#"
- fen: k7/pr6/2Q5/3R1P2/6P1/6K1/7r/8 w - - 3 44
  numOfMoves: 1
  solution: "1. Rd8#"
- fen: 1q1r2k1/r1p2p1p/p4Q2/np2pN2/8/2P5/P1P2PPP/4RRK1 w - - 1 19
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: r2q1rk1/ppp3pp/4p3/5b2/2P2Pn1/P1N3b1/1P1BK3/R2Q1B1R b - - 1 16
  numOfMoves: 1
  solution: "1... Qd3#"
- fen: 3R4/4r1pk/3R2Np/p3Bp2/P4P1b/1P5K/2r4P/7q w - - 4 39
  numOfMoves: 1
  solution: "1. Rh8#"
- fen: r6k/2p1N1pp/3nQ3/p2P1Bb1/2P5/P7/1r3qPP/R6K b - - 1 27
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 8/p1Q5/kp2pnr1/1N3ppp/P3p3/1P6/2P3PP/7K w - - 1 32
  numOfMoves: 1
  solution: "1. Qxa7#"
- fen: 7k/p4Q2/Pp6/2p5/2P2p2/6b1/1P5q/5K2 b - - 5 48
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 5R2/7p/5Q2/7k/p6P/8/4K3/1q6 w - - 1 46
  numOfMoves: 1
  solution: "1. Qg5#"
- fen: 4Rn1k/pp4pp/2n5/P4p2/5Pq1/2N5/1P4PP/2R4K w - - 1 28
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3R1q1k/6pp/1p6/p3Q3/2p3b1/2N5/PPP3PP/7K w - - 1 28
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 6Q1/3k4/4p3/8/8/4p3/3q4/5K2 b - - 2 39
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: R3Q3/2p3kp/2P5/3pP3/5p1P/3q4/5K2/1r6 b - - 5 48
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 3r1r1k/p1p3pp/1p6/4p3/2P1P1n1/8/PP1bN1PQ/R1B3RK b - - 0 22
  numOfMoves: 1
  solution: "1... Nf2#"
- fen: 7k/1pp3pp/8/p3Np2/P1P1nP2/1P6/5bPP/3rR2K b - - 1 27
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 5B1k/5ppp/8/1P1n4/4r3/8/2PP1q2/2RR3K b - - 1 29
  numOfMoves: 1
  solution: "1... Rh4#"
- fen: r4k2/ppp2rpQ/2nb4/3np1B1/3q4/1P1B3N/P1P2PPP/R4RK1 w - - 1 16
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 1r5k/R5rp/5Q2/3p1b2/1P1P1q2/P4N2/5PP1/6RK w - - 1 27
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r3r2k/p1p2Q1p/1p4p1/1R4N1/2P5/3q4/P4PPP/5RK1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: N1b3k1/3p3p/8/1p2Q3/p2pn1r1/8/PPP2qPP/3RR2K b - - 1 23
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 1k1rr3/4b2b/1p6/p2BPp1N/3R1B1P/1pP2QP1/q7/2K1R3 b - - 6 36
  numOfMoves: 1
  solution: "1... Qc2#"
- fen: 6k1/2N3pp/1pp5/p4r2/2P2Pp1/PP2b1P1/R5KP/4r3 b - - 1 27
  numOfMoves: 1
  solution: "1... Rg1#"
- fen: 7k/2R4p/6p1/3BP3/1r1n1q2/8/6PP/5Q1K b - - 0 29
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 1r1q1k2/p4ppQ/3n4/1P2RB2/1Brp1P1b/P7/1P4PP/7K w - - 1 28
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 4r1k1/2P2p1p/5B2/3Pn3/2qbP3/8/2BQ2PP/5R1K b - - 0 34
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 5Qnk/6pp/8/1P1p2N1/r3pP2/4B3/2r1P1PP/4qBKR w - - 5 27
  numOfMoves: 1
  solution: "1. Nf7#"
- fen: 8/4B1pk/8/1p6/1P6/P1P2q1p/8/6K1 b - - 0 39
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 5rk1/prnQ3R/pq2p3/4P1B1/2PN4/1P6/P5PP/R5K1 w - - 1 21
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 1r4k1/Q4ppp/p3r3/8/1P5B/P2q4/3nRPPb/2R1K3 b - - 4 30
  numOfMoves: 1
  solution: "1... Qxe2#"
- fen: 5rk1/pp4pp/3R4/2p3B1/3n1P2/3Rp1PP/qPP5/2K5 b - - 2 23
  numOfMoves: 1
  solution: "1... Qa1#"
- fen: 4R3/7k/1p3B2/8/P6p/6p1/2P4q/5K2 b - - 1 34
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: r1q2b1r/pp2kp1p/2p2Np1/4P3/B2Qp1b1/6P1/PPP4P/R1B1K2R w KQ - 2 15
  numOfMoves: 1
  solution: "1. Qd6#"
- fen: 6Q1/4krR1/8/3K4/8/8/1q6/8 w - - 8 65
  numOfMoves: 1
  solution: "1. Rxf7#"
- fen: r1qk2r1/3nnQ2/2b3p1/p2pPpN1/P1pP4/1pP5/1P1N1PPP/RBB2RK1 w - - 3 25
  numOfMoves: 1
  solution: "1. Ne6#"
- fen: 6R1/r3N3/3BPk1p/5P1P/8/4K3/2q5/8 w - - 1 50
  numOfMoves: 1
  solution: "1. Rg6#"
- fen: 3R1Q2/8/4k3/7P/4K1p1/2r5/8/6q1 w - - 4 56
  numOfMoves: 1
  solution: "1. Rd6#"
- fen: r1b1r2k/pp2bQ1p/7p/2q1P3/3pB3/6N1/PPP3PP/R4RK1 w - - 1 17
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: r4k2/pp2rp1Q/2p1p3/3pR3/1q3P2/3B4/1P5P/K2R4 w - - 1 27
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: r6k/p4p1p/7b/3Q2p1/1P4n1/3RP3/P1P2q1P/R6K b - - 1 25
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: 3k1b1r/pQ2pppp/3r4/q1N5/3N4/8/PPP2PPP/R4K2 w - - 1 20
  numOfMoves: 1
  solution: "1. Qb8#"
- fen: 7k/1p5p/8/p1p4Q/P3R2P/1P6/3r2q1/4K3 b - - 1 30
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 8/8/8/7k/6R1/p3p2P/5q2/3K4 b - - 3 52
  numOfMoves: 1
  solution: "1... Qd2#"
- fen: Q4r1r/2k5/1NBb3p/5np1/1P1p4/B5Pq/P4P1P/3R1RK1 w - - 2 28
  numOfMoves: 1
  solution: "1. Nd5#"
- fen: 2R5/1r1pkN1Q/5qp1/p5N1/P4p2/5P2/6PP/3r1B1K b - - 2 36
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: rr6/5Qbk/1pP2Bp1/4pp1p/p1P5/6P1/5q1P/7K w - - 11 33
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 4Qr1k/p5pp/Bp6/2p1p3/2P4q/3rB3/PP3PPP/4RRK1 w - - 3 22
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 1r5k/4Q1pp/8/P2R1P2/8/2NR2P1/1r5P/5qNK b - - 2 31
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 3R1r1k/1p4pp/5p2/p1P3P1/4Pp2/4p3/PP1bb1BP/1K5R w - - 1 25
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 4rr1k/pp4pp/8/2RpPp2/5n1b/1P5P/PQP1q1P1/R5K1 b - - 2 23
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 5N1k/6p1/1p4R1/8/P1p5/1p4p1/1R3pK1/4q3 b - - 3 47
  numOfMoves: 1
  solution: "1... f1=Q#"
  tags: [promotion]
- fen: r6k/4RQpp/8/ppP2bB1/3n4/3q4/PP3PPP/R5K1 w - - 1 20
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r6k/6pp/2Rr1p2/pP2p3/P3q3/4BP2/QP2n2P/R6K b - - 0 25
  numOfMoves: 1
  solution: "1... Qxf3#"
- fen: 8/3R4/2p1p3/2PpP1k1/r5p1/1KB3P1/1P6/2q5 b - - 6 42
  numOfMoves: 1
  solution: "1... Qd1#"
- fen: r6k/4Q3/6R1/p4p2/3pnbpP/5q2/8/3b2K1 w - - 1 37
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: r3r1k1/ppp2ppp/8/3pNb2/2Pn1Pnq/6P1/PP1BP3/R2QKB2 b Q - 0 15
  numOfMoves: 1
  solution: "1... Qxg3#"
- fen: 4r1k1/7p/5QpP/2P5/p1r3P1/8/1P1K1R2/8 w - - 2 37
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 8/8/8/4pp2/5p1p/6bP/4k1P1/3r1RK1 b - - 3 46
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 6k1/4nppp/p4n2/2p1NbB1/2N5/P1R5/1P2rqPP/2R4K b - - 1 23
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 4Rr1k/p5pp/3R4/1pp5/6qP/4PnP1/PPP5/7K w - - 3 28
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 5rk1/R5pp/2Q5/p5B1/8/2b2P2/5KPP/3q4 b - - 2 28
  numOfMoves: 1
  solution: "1... Qe1#"
- fen: 3q2R1/1p1k4/p4Q2/4B2K/8/1p6/8/8 w - - 4 42
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: r4N1k/pp3Qp1/2b1B3/4p3/2PbpP2/1q4B1/1R4PP/K6R b - - 3 28
  numOfMoves: 1
  solution: "1... Qxb2#"
- fen: 7k/6rp/1p3Q1B/p1p2b2/P1P5/3qP3/RP4PP/6K1 w - - 1 28
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 8/6Qp/4k3/3R1N1p/P7/2r2p2/5r1P/7K w - - 2 36
  numOfMoves: 1
  solution: "1. Re5#"
- fen: 7k/7p/R7/2R2Q2/7P/5bPK/4q3/8 b - - 2 41
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 4k3/R5Q1/2p2p2/1P2p3/2qr1b2/2N1n3/1PP3PP/4R2K w - - 1 29
  numOfMoves: 1
  solution: "1. Qe7#"
- fen: r4k2/1p1bR2Q/6p1/p1nN1p2/8/8/Pq2BPPP/4R1K1 w - - 1 29
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 1k5r/ppR3pp/4P3/1Q2Pp2/1P6/P4bq1/3r2Nn/2R3K1 b - - 1 30
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 8/5Q2/p6k/Pp6/1P5p/5p1p/6q1/4K3 b - - 3 49
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: 2r1k2r/pp3R2/8/P2Q4/7p/8/7P/7K w - - 3 41
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: 5rk1/p4p1p/5p2/3q4/P2r3P/1Q6/1P1bPPP1/R2K1B1R b - - 1 18
  numOfMoves: 1
  solution: "1... Qxb3#"
- fen: 4R1rk/7p/7Q/p2r4/P3RP1P/8/1Pq5/K7 w - - 6 49
  numOfMoves: 1
  solution: "1. Qf6#"
- fen: 1r1kr3/1bpp2Q1/1p6/pP1NN2p/1nB1Pp2/b7/P1P3PP/1K4R1 w - - 1 23
  numOfMoves: 1
  solution: "1. Qxd7#"
- fen: 3Rn1k1/pp3ppp/8/4n3/1Pp2r2/4q2B/P5PP/5R1K w - - 1 29
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 3r1rk1/ppp2ppp/8/4P3/P1p4q/6B1/1P2P1b1/R1Q1KBR1 b Q - 1 21
  numOfMoves: 1
  solution: "1... Qxg3#"
- fen: 3Qbk2/4p2r/p3P2p/2p1Ppp1/6n1/1PP3P1/P2B3q/1R3K2 b - - 1 32
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 5k1r/4n1pp/Q1pr4/8/2B1Pnq1/2N5/PP3P1P/R4R1K b - - 1 21
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r2k3r/2p1R2p/8/ppP2QB1/3q4/1P1p4/P1n2PPP/6K1 w - - 1 22
  numOfMoves: 1
  solution: "1. Re5#"
- fen: 3r2k1/ppp2ppp/4p3/8/2B5/4B3/Pq3PPP/3R2K1 w - - 0 20
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: r3r1k1/ppp1p2p/2q1b1pB/1N1pQp2/P7/3B4/1PP2PPP/R5K1 w - - 2 21
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 8/2R5/6p1/7p/3k3P/Pp4P1/1Kb5/3r4 b - - 9 61
  numOfMoves: 1
  solution: "1... Rb1#"
- fen: 2r2rk1/4bppp/8/B2p4/BP1P2n1/P7/2P1Nq1P/1R1QR2K b - - 1 20
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: 2k5/B1p2p1p/2B3p1/1p6/1b5P/6P1/PPP1rP2/3K4 b - - 0 20
  numOfMoves: 1
  solution: "1... Re1#"
- fen: 8/8/3B4/4Pk1p/5Pp1/5n2/5r1P/7K b - - 0 45
  numOfMoves: 1
  solution: "1... Rxh2#"
- fen: 8/p3r2p/1p3k1p/2p5/P3b2N/1PP5/5PPP/3r1B1K b - - 4 24
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: q6k/4N2p/1p3r2/2p1Qp2/2P5/r7/N2P3P/R4RK1 w - - 1 33
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: 1r2rk2/p2b1ppQ/1ppP4/4P3/2BB1P2/6q1/PP4P1/2K4R w - - 1 24
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 2r1k3/5prp/5p2/Q1bBp3/8/3R1P1q/PPP2P1P/R6K b - - 1 21
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r6k/pp2N1pp/3p2r1/2p1p3/8/2QP1nPq/P1P2P1P/R2R3K b - - 5 22
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: 6k1/2p2ppp/p7/8/PpP2P2/3B1q1b/6RP/R6K b - - 1 29
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 2rrk3/p4pQ1/1p2p1p1/3pBbN1/P7/2N5/5qPP/2R1R2K w - - 1 28
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: 3B1k1r/1p4pp/8/2pRPp2/8/2PR1P1K/P4b1P/6q1 b - - 2 28
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 6k1/7p/6p1/4B1Q1/5PPP/p4q2/7K/5r2 b - - 6 45
  numOfMoves: 1
  solution: "1... Rh1#"
- fen: 2r2rk1/pp1b1Np1/2n1p1Bp/1N5Q/2nP4/8/PP3qPP/R1B1b2K b - - 1 17
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 4r3/3R2pk/5p1p/pP6/2p3Q1/2P3P1/5q1P/7K w - - 3 39
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 3q1k2/7Q/6P1/2pp4/6P1/r7/2P5/6K1 w - - 3 29
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 4R1b1/p2Q4/kp5b/q2p2pr/3N4/P5p1/1PP2PPP/3R3K w - - 1 31
  numOfMoves: 1
  solution: "1. Qc8#"
- fen: 2r3k1/2p2ppp/8/N7/Pp3Bb1/2bP4/R1P1rqPP/1QR4K b - - 1 21
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 3k1b1r/Q3pppp/2B5/2p5/3q1nPP/8/PP1B4/2KR3R w - - 1 22
  numOfMoves: 1
  solution: "1. Qb8#"
- fen: 3R4/kp3r2/p3p3/PPP1Pnpb/1QP2bqp/5N2/5PPP/3R3K w - - 7 32
  numOfMoves: 1
  solution: "1. b6#"
- fen: r5k1/p3RpBp/5Q2/1p6/5P2/qP4Pb/P1K4P/3r4 b - - 1 26
  numOfMoves: 1
  solution: "1... Qc1#"
- fen: 2krR3/ppp4Q/5B2/6p1/5b2/5q1b/PPP2P1P/5RK1 w - - 6 23
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 2k4r/pp3p1p/2pB2p1/8/Q1Pb2bP/1Pq5/P7/1KR5 b - - 6 28
  numOfMoves: 1
  solution: "1... Qb2#"
- fen: 4r1k1/p4ppp/1q6/1Bp4n/2Pr1Pb1/2N3P1/PP1B3P/3RQ1K1 w - - 0 26
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: r3B1k1/pp4Np/2p1N3/3p3Q/8/1P2n3/P5PP/4qRK1 b - - 2 25
  numOfMoves: 1
  solution: "1... Qxf1#"
- fen: 7k/5Qpp/pp6/4P2P/1P3p2/P3q3/2R3K1/3r4 b - - 9 38
  numOfMoves: 1
  solution: "1... Qg3#"
- fen: r1b4k/pppp2qp/8/8/1nPB1N2/3P4/1P4PP/4R1K1 w - - 0 21
  numOfMoves: 1
  solution: "1. Re8#"
- fen: q5k1/7p/5Q2/3R3P/4rN2/8/8/5K2 w - - 3 48
  numOfMoves: 1
  solution: "1. Rg5#"
- fen: r5k1/pp3pp1/2p5/2B1Q3/2q5/4P2n/P1r4P/RR2K3 b - - 1 27
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: 7k/6rp/7Q/2Pp4/1p2n3/1p6/6PP/B5K1 w - - 0 37
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 2r4k/6pp/8/8/PP1r4/5q1b/2P5/RQ2R1K1 b - - 1 32
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 4Q3/7k/5B2/5pP1/4br2/8/3K4/8 w - - 2 56
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 3r2k1/p1R3Bp/1p2p3/5p1Q/2r5/P2q4/1P1b1PPP/3R2K1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 2Qr3k/5Bpp/8/2p1p1N1/Pb3rn1/1P6/6PP/2R4K w - - 1 33
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 2R1b2k/6pp/4p3/p3PpB1/3n4/P4p1N/4q1PP/7K w - - 2 37
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 3rr2k/1pqbbppB/p7/2pPP1NQ/2Pn1B2/8/PP4PP/R4RK1 w - - 1 18
  numOfMoves: 1
  solution: "1. Nxf7#"
- fen: r5k1/pp3p1p/nq1p1Q1B/1bp5/4r3/5N2/PPP3PP/R6K w - - 0 18
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 1r3rk1/4Qppp/2b1p3/8/p7/8/PP1P2PK/R1B2q2 b - - 5 28
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: r6k/1pp2p1p/p3pN2/7R/2n2PR1/7K/PP5P/3r4 w - - 0 30
  numOfMoves: 1
  solution: "1. Rxh7#"
- fen: 7k/5Q2/5P2/p5P1/7p/5q2/8/6K1 w - - 1 49
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 7k/p4rpp/2pP4/1Pn1r3/8/2N1N3/1PP2q2/R1R4K b - - 1 28
  numOfMoves: 1
  solution: "1... Rh5#"
- fen: 7k/5Bpp/8/2P1B3/p2KRP1P/Pq6/8/1r6 b - - 10 41
  numOfMoves: 1
  solution: "1... Rd1#"
- fen: 8/2p1Q3/5R2/3p2pk/3P2q1/2P5/3K4/8 w - - 1 45
  numOfMoves: 1
  solution: "1. Qh7#"
- fen: 6k1/p5p1/1p2rp2/1P1b3Q/P2b1q2/8/6PP/4R2K b - - 0 29
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: r6k/pp1R1Qbp/8/1N6/P3p2q/8/1Pr2PPP/5RK1 w - - 0 21
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 6k1/R3Qppp/2P5/8/3r2b1/4b3/7K/6r1 b - - 7 45
  numOfMoves: 1
  solution: "1... Rd2#"
- fen: 8/8/p1Q5/6pp/P2k4/7P/5bPK/5q2 b - - 2 40
  numOfMoves: 1
  solution: "1... Qg1#"
- fen: 5b1r/4p1pp/4Q3/3B1p2/p2k4/2N2P1b/PPP2P1P/7K w - - 2 26
  numOfMoves: 1
  solution: "1. Qe3#"
- fen: 8/p5p1/2n3k1/p7/5P2/2P4P/1P1P1bPK/R1B2q2 b - - 5 28
  numOfMoves: 1
  solution: "1... Qg1#"
- fen: 2R5/7p/3Pk1p1/1p3p2/1pp2P2/5bPq/PP5P/2R3K1 b - - 6 31
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 5rk1/1p4pp/p1p1p3/1P1p4/P3p1nq/1QN5/2P1RrPB/2R4K b - - 0 24
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: 6k1/1qp5/1pb4Q/PN1p1N2/P2Pr1p1/7p/6PP/6K1 w - - 3 38
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 6k1/p1B2ppp/2R5/8/P5q1/1P6/4r1PP/5K2 b - - 4 28
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 2k4r/ppp2R1p/2n1p3/1Q5n/2Prp3/7P/PP1Nq2b/R1B4K b - - 1 16
  numOfMoves: 1
  solution: "1... Ng3#"
- fen: 3k1b1r/1Q4p1/2B5/4p3/2P2p2/1P5P/5P2/3K4 w - - 2 29
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: 3Nk3/1R4Q1/5p2/p1p1p3/2qp2P1/8/3K3P/8 w - - 1 39
  numOfMoves: 1
  solution: "1. Qe7#"
- fen: 3r2k1/3b2pp/2p1p3/8/1p3p2/8/1R4PP/3rQ2K b - - 3 44
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: k7/p7/2NQ4/8/3P4/2P5/Pr3qPP/R6K b - - 1 32
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 4k2B/pp5N/4b1pp/2n2p2/2P2b2/8/PPK3PP/3r1B1R b - - 1 20
  numOfMoves: 1
  solution: "1... Rc1#"
- fen: 2r1k3/5pB1/p2rp3/3nR1Q1/q7/P2b4/1PR2PP1/2K5 b - - 8 39
  numOfMoves: 1
  solution: "1... Qxc2#"
- fen: 1k6/p5pp/8/1BbQ4/4P2P/8/5qPK/8 b - - 1 29
  numOfMoves: 1
  solution: "1... Qxh4#"
- fen: 7k/4RQrp/2p3P1/Pp2R3/1p4q1/4K1P1/8/8 w - - 0 48
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r5k1/ppp3pp/4R3/1N1Q4/4nrq1/8/P4b1P/5K1R b - - 3 24
  numOfMoves: 1
  solution: "1... Bh4#"
- fen: 6kr/1p1RQr1p/p3B1pb/8/2p2N1P/6P1/PPP5/5K1b w - - 2 26
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: 4rk1r/2Q2ppp/8/3R1R2/7q/2P5/PP3PPP/6K1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: 7k/7p/pp5p/b1p1P3/5PP1/4P3/PPP4P/K1Nr4 b - - 1 26
  numOfMoves: 1
  solution: "1... Rxc1#"
- fen: 1r2r1k1/4R2p/1p3Qp1/p1pP1p2/8/1P6/b2N2PP/6K1 w - - 3 29
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 5rk1/4Q2R/p7/8/5r2/P1P5/5P1K/8 w - - 1 44
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 7k/3RB3/p4Np1/Pp1p4/3p2Pp/7B/3qP2P/1Kb4R b - - 7 37
  numOfMoves: 1
  solution: "1... Qb2#"
- fen: 3R4/6k1/4Q3/2b4P/P5K1/8/7P/5q2 w - - 2 53
  numOfMoves: 1
  solution: "1. Qg6#"
- fen: 7k/1P2b3/7r/p1p5/P7/7P/1P1P1q1P/R1B4K b - - 0 35
  numOfMoves: 1
  solution: "1... Qf1#"
- fen: 7k/p3B3/6Q1/qp5p/4p3/P1Pr4/1P4PP/6K1 w - - 1 26
  numOfMoves: 1
  solution: "1. Bf6#"
- fen: 8/p2b1Q1p/7k/1p1P2p1/7q/P3P2P/1P4P1/5R1K w - - 6 31
  numOfMoves: 1
  solution: "1. Rf6#"
- fen: r5k1/pp3p1p/6p1/8/6PP/4qPn1/4B3/3RK1R1 b - - 8 33
  numOfMoves: 1
  solution: "1... Qxe2#"
- fen: 2k2r2/pp2Q3/2p5/P2pB3/8/1P3q1b/2B3RP/7K b - - 2 30
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 7k/5Q1p/6p1/5p2/6P1/6KP/2r5/5q2 b - - 2 49
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 1q6/ppn1R1pp/6k1/4Q3/3P3P/P1P5/1P3PP1/6K1 w - - 3 31
  numOfMoves: 1
  solution: "1. Qg5#"
- fen: 1qk2r2/1p3p2/1Q2b3/pB1N1p1r/6p1/1R3P1p/2PNR1PP/7K w - - 2 39
  numOfMoves: 1
  solution: "1. Ne7#"
- fen: 4r2k/p2R1Qpp/b3r3/q3P3/p3NP2/4B3/1P4PP/R5K1 w - - 1 21
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: R2qk1r1/1pp2p2/4b2p/2B4N/4B1P1/1P2P2P/5P2/5RK1 w - - 0 27
  numOfMoves: 1
  solution: "1. Nf6#"
- fen: 8/5p2/3bk3/PR6/8/3n3p/7P/2rB2K1 b - - 2 45
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 5k2/7Q/6P1/2P4p/4r2q/P7/6K1/8 w - - 3 34
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 6k1/pp4pp/8/2p1n2q/4p3/2P3B1/PP3PPP/3R2K1 b - - 0 23
  numOfMoves: 1
  solution: "1... Qxd1#"
- fen: 6k1/4Qpp1/3B3p/4N3/5PK1/2r3P1/7q/5b2 b - - 1 33
  numOfMoves: 1
  solution: "1... Qh3#"
- fen: Q1r3k1/p4ppp/1p6/4P1B1/1p2B3/8/P5Pq/1K1R4 w - - 1 25
  numOfMoves: 1
  solution: "1. Qxc8#"
- fen: 3k1r2/1Q6/2B1pbpp/3p1q2/3P3n/2P5/PP3P1P/R5RK w - - 7 28
  numOfMoves: 1
  solution: "1. Qd7#"
- fen: r2k4/8/3P1R2/6p1/7r/6qQ/8/7K b - - 2 47
  numOfMoves: 1
  solution: "1... Rxh3#"
- fen: 4Rr1k/6pp/8/2P2b1B/1P3P2/3r4/6PP/7K w - - 2 31
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: r3r2k/1b1p3p/1p3qp1/8/2B2N2/pPB2P2/P1P3PP/3RR2K w - - 0 23
  numOfMoves: 1
  solution: "1. Bxf6#"
- fen: 1Q1q3k/6pp/1p4r1/1N1p1p2/2pPpPn1/P1P1P3/3BBbPP/1R5K w - - 4 36
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 3r2k1/4Rppp/8/pp2P3/3r2n1/P2P4/QPP2q1P/R6K b - - 1 28
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: 2k5/1pp3p1/p2p4/7p/1N2q1b1/PP6/R1P2bPP/4Q2K b - - 0 29
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 3r3k/pp3p1p/5N1Q/7p/1P1nP1q1/3B4/P1P2PPP/R5K1 w - - 3 22
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 1r1r3k/R2n2pp/3Np3/3pPp2/3P1P2/2B1n1Pq/2P5/R1N3K1 b - - 1 37
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 3R4/kB6/2P5/2P2p2/8/3K4/r6p/8 w - - 2 55
  numOfMoves: 1
  solution: "1. Ra8#"
- fen: r6k/4Q2p/4B3/5p2/1p3p2/1Pn3p1/1K4P1/3r4 w - - 4 38
  numOfMoves: 1
  solution: "1. Qf6#"
- fen: 7k/1pp1b1pp/4Nr2/2r5/p6Q/8/PP3PPP/3qR2K b - - 1 27
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: r4k2/pp2rppQ/4bq2/2B5/2p1BP2/8/P1P3PP/R4RK1 w - - 1 18
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: r6k/pp1b3p/2p2qp1/2R3Q1/P1Bp4/7N/1PP2PPP/6K1 w - - 0 23
  numOfMoves: 1
  solution: "1. Qxf6#"
- fen: 5r1k/4Q1pp/2p5/pp4N1/3p3q/8/PPP3PP/6K1 w - - 0 24
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: r1b1Rqk1/1p1B1p1p/p4p1B/3p4/3b4/8/PPP2PPP/RQ4K1 w - - 3 20
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 4r1k1/3b1ppp/3Qpn2/1p4N1/8/5P2/r4qPP/RR5K b - - 1 21
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 6k1/1pp1qrpp/4N3/3P4/b1R1Q3/5P2/1K3PPP/r6R b - - 0 24
  numOfMoves: 1
  solution: "1... Qa3#"
- fen: r2qrk2/pp3ppQ/3b4/2p1p1N1/8/2N1P3/PP4PP/2R2R1K w - - 1 18
  numOfMoves: 1
  solution: "1. Rxf7#"
- fen: 4rrk1/p4p1p/5B2/5Bb1/1ppPP3/6R1/1P5P/7K w - - 4 29
  numOfMoves: 1
  solution: "1. Rxg5#"
- fen: 5Q2/7k/5R1p/p1p3p1/P1P5/1q6/5KPP/8 w - - 1 33
  numOfMoves: 1
  solution: "1. Rxh6#"
- fen: 3rrk2/1ppqb1pQ/p1b5/4P1N1/3PN1n1/8/PPP2PPP/1R2R1K1 w - - 1 26
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: 3r2k1/r1p2ppp/1pPb4/1B2P3/1pP1R2n/1Q1R4/P5PP/5qBK b - - 2 23
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 1Q3R2/5B1k/2R1P1p1/8/P7/6p1/7q/5K2 b - - 1 53
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: r1b1r2k/ppp1bppB/8/n1q1N2Q/2P5/8/PP1P1PPP/R1B1R1K1 w - - 1 13
  numOfMoves: 1
  solution: "1. Nxf7#"
- fen: r4rk1/ppp2ppp/4b3/2nnN3/3N1P1q/6P1/PP1BP3/R2QKB2 b Q - 0 14
  numOfMoves: 1
  solution: "1... Qxg3#"
- fen: 3Rr1k1/p4p1p/6pB/p1Pb4/2n5/2P5/P4PPP/6K1 w - - 1 25
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 3r3k/2p3pp/pp2b3/4pN1B/PP3b2/5P2/6PP/3N3K b - - 0 32
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: r4rk1/ppp3pp/3b1p2/3Np3/PP2n1q1/4Bb2/2P2PBP/RQ2R1K1 b - - 4 17
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 3Qr1k1/5ppp/p7/5b2/1P4q1/4P3/P2B1P1P/R2R3K w - - 2 24
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 6k1/ppN3pp/8/1PP2r1q/P4nn1/3r4/3NbbPP/R1Q1R2K b - - 1 24
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: r4k1r/6pB/2b1Q3/ppp1P1B1/2P5/1P1R4/P5nP/7K w - - 1 26
  numOfMoves: 1
  solution: "1. Qe7#"
- fen: 8/6pk/1Rb1B2p/3pP3/3P1P2/b4qP1/2r3NP/6BK b - - 7 69
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: r3r2k/2pq1b1p/pp1b1N1Q/8/3PP3/1P1B4/P1P2PPP/R4RK1 w - - 2 17
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 7k/pp4pp/2p4q/P2P2Q1/1PP3p1/2N5/6PP/4rR1K b - - 1 31
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 8/8/4RP1p/1P4k1/6r1/3b1n2/8/7K b - - 4 44
  numOfMoves: 1
  solution: "1... Rg1#"
- fen: 4r2k/5Qpp/qr6/6B1/p4P2/P1p5/6PP/7K w - - 0 36
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 5k2/p3bppQ/2p1bq2/2p3N1/4PP2/1P6/P1Pr2PP/5RK1 w - - 1 19
  numOfMoves: 1
  solution: "1. Qh8#"
- fen: r6k/p1p1Bp1p/1pP5/1B1b4/PP4QP/8/2P2KP1/3r4 w - - 2 31
  numOfMoves: 1
  solution: "1. Bf6#"
- fen: r2r3k/p3RQpp/8/1Pp5/1q1n1N2/1PN5/2bB1PPP/R5K1 w - - 1 19
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 5rk1/pp4pp/2n1N2n/4Pp2/8/2B1b3/PPP3P1/1KNr1B1R b - - 1 19
  numOfMoves: 1
  solution: "1... Rxc1#"
- fen: 6k1/p5pp/P7/5pN1/4p2P/8/1r3qPK/2QR4 b - - 1 28
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: rq4k1/1p3RBp/2p5/p3p2B/P2nN3/8/1P3PPP/6K1 w - - 1 25
  numOfMoves: 1
  solution: "1. Nf6#"
- fen: r6k/pp5r/6Q1/3pP3/b7/2P5/PP3PPP/3qR1K1 b - - 1 26
  numOfMoves: 1
  solution: "1... Qxe1#"
- fen: 4r1k1/1p3ppp/3B4/4pBN1/4Pn2/8/PPP1q1PP/R5K1 b - - 1 22
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 4Qr1k/pq4pp/1pp5/P3B3/1PP5/3b4/5PPP/R5K1 w - - 7 26
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 1r1r2k1/pp3R1p/5p2/4p1N1/1PBp2bQ/6P1/P1P2K1P/q7 w - - 0 23
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 2r3k1/p4ppp/1p1b4/2p1p1B1/2Q4P/5n1q/PPP2P1P/3R1R1K b - - 10 18
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: 8/8/4k3/2Q5/3K4/6q1/5r2/8 b - - 11 58
  numOfMoves: 1
  solution: "1... Rf4#"
- fen: 2r5/q5kp/P1PB2pb/3Q1p2/2B5/5N2/5nPP/4R1K1 w - - 4 33
  numOfMoves: 1
  solution: "1. Qe5#"
- fen: 6k1/4Qppp/p7/PpPN4/6b1/2P2qP1/5b1P/R4K2 b - - 2 27
  numOfMoves: 1
  solution: "1... Bh3#"
- fen: 7k/6pp/8/p1pB1Q2/8/P3rP2/5KPP/2q5 b - - 3 32
  numOfMoves: 1
  solution: "1... Qe1#"
- fen: rq3k2/ppp4Q/3r4/4p1N1/P3B3/4B3/1P3PPP/4R1K1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 2kr2r1/ppp4p/4P3/3p2q1/8/2P2P2/P1P4P/R2Q1R1K b - - 0 20
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r2q1rk1/ppp2ppp/2n5/1N1pNb2/2PpnP1b/1P4PP/P2BP3/R2QKB1R b KQ - 0 14
  numOfMoves: 1
  solution: "1... Bxg3#"
- fen: 8/1k6/2pR4/2B4p/P1P3pP/5bP1/5P1K/4r3 b - - 4 42
  numOfMoves: 1
  solution: "1... Rh1#"
- fen: 2R5/5kpp/3Q4/p7/1p1p2n1/1P1P4/5qPP/7K w - - 2 27
  numOfMoves: 1
  solution: "1. Rf8#"
- fen: 2rr3k/p1p1R2B/2q2p1Q/1p6/3B2b1/2P2N2/1P3PPP/6K1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 3Q4/5kpp/2B5/p3P1n1/P2P2b1/4P3/3q1rPP/1R3RK1 w - - 1 26
  numOfMoves: 1
  solution: "1. Qe8#"
- fen: 3k2r1/8/1R6/7p/3P3b/4P3/5PbP/5RK1 b - - 1 29
  numOfMoves: 1
  solution: "1... Bc6#"
- fen: 7k/6pp/8/RP6/4r1b1/1P6/2P1n1PP/5qQK b - - 2 32
  numOfMoves: 1
  solution: "1... Qxg1#"
- fen: k1q1R3/pp4p1/5p2/1p5r/8/6P1/3b1P2/6K1 w - - 3 44
  numOfMoves: 1
  solution: "1. Rxc8#"
- fen: 8/5kr1/6r1/7K/8/8/8/7Q b - - 0 57
  numOfMoves: 1
  solution: "1... Rh7#"
- fen: 3R1n1k/pp4pp/8/P1pB4/8/1PP2bP1/8/6K1 w - - 1 33
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3k4/1Q1b3p/2p1p3/5p2/3q4/PP4bP/4B1r1/5K1R b - - 3 30
  numOfMoves: 1
  solution: "1... Qf2#"
- fen: 7k/6pp/4N3/4P1Q1/pbP2RP1/1q6/8/K7 b - - 7 40
  numOfMoves: 1
  solution: "1... Bc3#"
- fen: 2R1r1k1/1p3ppp/8/4n1n1/1p6/8/Q4PPP/4R2K w - - 1 27
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: 5Bk1/r1p2Rp1/2B1P3/1p2Q3/p7/8/PPb3PP/3qb2K w - - 0 27
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 5rk1/pp1q3p/3br1p1/P2p1p2/3Pn3/1P2P2P/5QBP/R5RK b - - 0 23
  numOfMoves: 1
  solution: "1... Nxf2#"
- fen: r6k/1p1R1Qpp/1q6/p3P1B1/P2nb1B1/8/1P3PPP/6K1 w - - 1 26
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r6k/p1p2p1p/3r1n1B/1p4Q1/6P1/3P4/bPP1B3/2K5 w - - 6 31
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 4R3/pp3kpp/2nB4/1N3Bq1/3p3b/8/PPP2PPP/R5K1 w - - 1 19
  numOfMoves: 1
  solution: "1. Rf8#"
- fen: 7k/6pp/2P5/p3RB1Q/4K2P/P7/3r1q2/8 b - - 3 33
  numOfMoves: 1
  solution: "1... Rd4#"
- fen: 1r2k2r/5ppp/p1p5/2B1P1N1/P7/3b4/1q3PPP/3KR2R b k - 1 25
  numOfMoves: 1
  solution: "1... Qc2#"
- fen: 1q4k1/4R2p/5QpB/4Rp2/p1rn4/Pp3P2/2b3PP/6K1 w - - 2 33
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 3k1b1r/BQ3ppp/8/1B6/5P1q/8/PPbr2PP/R4RK1 w - - 3 18
  numOfMoves: 1
  solution: "1. Bb6#"
- fen: 7k/1p5p/1P6/4p1pB/2Q4P/8/3r1qP1/7K b - - 1 34
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: r1br1k2/pp3p1Q/8/q1b1p1NB/3p4/8/PPP2PPP/R4RK1 w - - 1 16
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: 5BBk/5Q2/5Np1/7p/p1p3PP/PpP4K/1P2bq2/8 b - - 6 40
  numOfMoves: 1
  solution: "1... Bf1#"
- fen: 2k5/1pN5/3B4/2P5/pP2b2p/P4p2/5Kp1/4r3 b - - 0 39
  numOfMoves: 1
  solution: "1... g1=Q#"
  tags: [promotion]
- fen: 3R1r1k/6pp/Pp6/7P/8/8/7K/8 w - - 1 43
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 7k/pp4rp/2p2Q1B/3pP3/2nPp3/P4bP1/3R1P1P/6K1 w - - 5 37
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 2k4N/ppp4p/4p3/5np1/P1B5/2P1n1q1/1P4P1/4R2K b - - 0 24
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 2kB4/1pP1R3/7p/p1r5/2P3r1/1P6/P4P2/5R1K b - - 1 32
  numOfMoves: 1
  solution: "1... Rh5#"
- fen: 1k1r1Q2/pp2pp2/2p3pp/B7/PPP5/5q2/R4P2/6K1 w - - 1 25
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 1Q6/3k4/p2p1b1r/3Pp1pp/P1P1Pnb1/5N2/6PP/1R5K w - - 3 33
  numOfMoves: 1
  solution: "1. Rb7#"
- fen: 4rrk1/Q4ppp/3b1n2/2p5/8/2N2P1B/PPP2KPq/4RR2 b - - 1 19
  numOfMoves: 1
  solution: "1... Bg3#"
- fen: 4k3/R5Qp/5r2/5P2/1P4p1/4r3/5qPP/R6K w - - 1 31
  numOfMoves: 1
  solution: "1. Ra8#"
- fen: 5Q2/7p/5R2/R3n2k/4r1p1/1P4q1/2P5/7K w - - 1 41
  numOfMoves: 1
  solution: "1. Qh6#"
- fen: r4rk1/ppp3pp/4p3/3p1b2/3N4/1PN2Pb1/P2KBq2/2QR2R1 b - - 3 23
  numOfMoves: 1
  solution: "1... Bf4#"
- fen: 2b4k/rp1p3p/5Np1/p1p2p2/P2n1P2/8/RPPP2PP/2B1rB1K b - - 9 28
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4rk2/rp3p1Q/6p1/p1p1bbN1/P1Pp4/1q6/3B1PPP/4RRK1 w - - 1 24
  numOfMoves: 1
  solution: "1. Qxf7#"
- fen: r3r1k1/2p3pp/1p1p4/p4nB1/P1PbNP2/1Q1B1q1b/1P3PRP/3R3K b - - 4 20
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 3R1q1k/6pp/4Q1p1/8/1pP5/pP6/P5PP/6K1 w - - 1 33
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 4Q3/rkp5/ppN5/1P1P3p/3r2b1/8/4nPPP/7K w - - 7 37
  numOfMoves: 1
  solution: "1. Qb8#"
- fen: 4Qrk1/p5pp/3BR3/3n4/P4b2/1r4p1/3q1nPP/4R1K1 w - - 2 25
  numOfMoves: 1
  solution: "1. Qxf8#"
- fen: 6k1/pp3ppp/2r5/2nQ4/8/5P2/PP1P1qPK/R1B1r3 b - - 3 26
  numOfMoves: 1
  solution: "1... Qh4#"
- fen: r5k1/ppp1B1pp/8/P3p3/1Pn2r2/2P5/6PP/5R1K b - - 0 23
  numOfMoves: 1
  solution: "1... Rxf1#"
- fen: 4Bk2/pp2R2Q/3r2p1/P2b1p2/2r1nqn1/1p6/6PP/7K w - - 1 30
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 3Qb1k1/q1r3pp/4p3/4Pp1B/3p1B2/pr3P2/R5PP/7K w - - 2 40
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 1k6/1Pp4p/2Bq4/Q7/2P3p1/P2PbrP1/5rbP/R3R1K1 b - - 4 34
  numOfMoves: 1
  solution: "1... Re2#"
- fen: r5k1/5ppp/8/r1N5/1nP3b1/1Pb5/3BPPPP/3RKB1R b - - 4 21
  numOfMoves: 1
  solution: "1... Nc2#"
- fen: r1b2rk1/ppp3pp/8/2PpPp2/3nnN1q/6PP/PP1BP3/R2QKB1R b KQ - 0 12
  numOfMoves: 1
  solution: "1... Qxg3#"
- fen: r2q1b1r/3bkBp1/pn6/1p2PpNp/7Q/8/PPP2PPP/R4RK1 w - - 3 20
  numOfMoves: 1
  solution: "1. Qb4#"
- fen: 8/p3R1Qp/1rp5/5p1k/5P2/2Pr4/PPb4q/2K5 w - - 8 37
  numOfMoves: 1
  solution: "1. Qg5#"
- fen: r3k3/1pR3pB/p2Q4/3p4/P2P1p2/1P3N2/4rnPP/4b1K1 w - - 5 30
  numOfMoves: 1
  solution: "1. Bg6#"
- fen: 1r1q1rk1/p5pp/8/2p1Qb2/N1P5/8/3R1PPP/2K4R b - - 0 23
  numOfMoves: 1
  solution: "1... Rb1#"
- fen: 3r3k/pp2Q2p/4N1p1/P4p2/2q1pP2/4p3/1b2N1PP/4R1K1 w - - 0 27
  numOfMoves: 1
  solution: "1. Qxd8#"
- fen: 4qk2/2pp3R/p1p5/Pr1pP2R/2bP2Q1/8/1PP3P1/2K5 w - - 0 25
  numOfMoves: 1
  solution: "1. Qg7#"
- fen: 4Rq1k/p5pp/2p5/1p6/1P6/2P5/P5PP/R6K w - - 1 25
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 3Qr2k/ppp2ppp/8/P1PP1P2/1PnNB3/8/6Pq/4RK2 w - - 1 29
  numOfMoves: 1
  solution: "1. Qxe8#"
- fen: 3r4/3b1Qpk/1p2p3/2p5/2P5/1P3R2/4r1PP/7K w - - 3 31
  numOfMoves: 1
  solution: "1. Rh3#"
- fen: 2Rb3k/6pp/4N3/p2Pn3/P2R4/3bP3/1q3PPP/6K1 w - - 1 30
  numOfMoves: 1
  solution: "1. Rxd8#"
- fen: 4r3/p1p3k1/1p2r3/b5BQ/3P1RPP/1bP5/1P1R1P2/qBK5 w - - 0 25
  numOfMoves: 1
  solution: "1. Qh7#"
- fen: 1R4bk/p1p3pp/r1N5/3nNp2/5q2/8/4B1PP/5Q1K w - - 2 35
  numOfMoves: 1
  solution: "1. Nf7#"
- fen: 2k5/ppp2p1p/8/5br1/P2r1q2/8/1P1Q2PP/2K2B1R b - - 3 22
  numOfMoves: 1
  solution: "1... Qxd2#"
- fen: r1b3kr/pp5p/2p2Q2/2np3B/4pP2/2P1q3/P1PN2PP/R1B2R1K w - - 1 17
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 8/8/8/p7/P1k5/Q7/5bpK/5b2 b - - 1 66
  numOfMoves: 1
  solution: "1... g1=Q#"
  tags: [promotion]
- fen: 1k6/2pB1p2/QpP1p3/3pP1qp/1P1P4/5b2/P5R1/7K b - - 1 37
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 5k2/1p4p1/8/8/pP5P/5bP1/P3q3/1R4K1 b - - 5 34
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 8/p4P2/P2k4/7p/8/6p1/7P/5qRK b - - 2 49
  numOfMoves: 1
  solution: "1... g2#"
- fen: 1k2r3/1ppQ4/p1nb4/8/P4q2/7R/1P1N2KP/1RB1r3 b - - 5 31
  numOfMoves: 1
  solution: "1... R8e2#"
- fen: 2R5/3nk1pp/p1R5/Pp2P3/5P2/1Q2b3/1P3qPP/7K w - - 0 42
  numOfMoves: 1
  solution: "1. Qe6#"
- fen: 2r3k1/p3Bppp/2P5/1p1BQ3/1P2P1b1/6Pq/4r2P/6KR b - - 4 26
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: r4rk1/ppp2ppp/8/8/2P1n3/P1q4P/3QP2P/4KB1R b K - 2 15
  numOfMoves: 1
  solution: "1... Qxd2#"
- fen: 8/1QR5/5p2/k6K/8/2R5/3r1q2/8 w - - 5 44
  numOfMoves: 1
  solution: "1. Ra3#"
- fen: 3rkb1r/p3pppp/1p6/1N2P3/8/4B3/PPP3PP/2KR3R w k - 0 17
  numOfMoves: 1
  solution: "1. Nc7#"
- fen: 5rk1/p1p2p1p/5B2/6r1/1Pp1N1Q1/3q4/P4PPP/b5K1 w - - 2 23
  numOfMoves: 1
  solution: "1. Qxg5#"
- fen: r2q1k1B/pppb4/3bp2p/3nN1pQ/P2PB3/8/1PP2PPP/R4RK1 w - - 4 16
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 5B1k/p5pp/5p2/P3p3/4P3/1P3P2/5b1P/2r3RK b - - 1 33
  numOfMoves: 1
  solution: "1... Rxg1#"
- fen: 8/p7/6Q1/7p/q6k/8/5RPP/7K w - - 1 36
  numOfMoves: 1
  solution: "1. Qg3#"
- fen: r3r2k/1p3pp1/p1pb4/B2p4/P2PP3/1N1B4/1PP2q2/R1R4K b - - 0 24
  numOfMoves: 1
  solution: "1... Qh2#"
- fen: 1k4rr/pp6/3p1Q2/P1P4p/2b5/B3bq2/6NP/R2R3K b - - 1 34
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 6k1/3B1p1p/p2P4/2Q5/5P2/1p4PP/1q2r3/1b1K1R2 b - - 1 35
  numOfMoves: 1
  solution: "1... Qd2#"
- fen: r1k5/2p2Q2/p2b1P2/Pp2r3/1PPRb3/7P/6RK/5q2 b - - 1 40
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 3Rn1k1/5ppp/4p3/pPp1b1B1/1qP1b3/8/4BPPP/R6K w - - 1 21
  numOfMoves: 1
  solution: "1. Rxe8#"
- fen: q5k1/1p5p/5Q1p/p7/Pb6/1P2P1PB/1n3P1P/5R1K w - - 4 27
  numOfMoves: 1
  solution: "1. Be6#"
- fen: 7k/4BQpN/1p2N3/p1p1R1PP/P1P5/1PK5/2Br4/2q5 b - - 22 57
  numOfMoves: 1
  solution: "1... Qxc2#"
- fen: r4k2/pp1b2pQ/2pr4/1q1p2NB/7b/2B1P3/PPP2PPP/R4RK1 w - - 1 18
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 3r3k/2p2Bpp/8/1b2b3/8/1P6/5PPP/3Q2K1 b - - 0 26
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 4r1k1/5ppp/B7/2P2bqP/P4N2/1p6/1P3n2/Q1K5 b - - 1 29
  numOfMoves: 1
  solution: "1... Qxf4#"
- fen: r5k1/5pbp/1pr2B2/pn4Q1/8/8/PPP1bPPP/R1R3K1 w - - 7 23
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r6k/pp3ppp/5n2/2Pb4/PQ4P1/5P2/3BrqBP/3R3K b - - 2 26
  numOfMoves: 1
  solution: "1... Qxg2#"
- fen: 4Rq1k/pp6/2p3Q1/8/1N1p4/4n2P/P5P1/5bK1 w - - 5 43
  numOfMoves: 1
  solution: "1. Rxf8#"
- fen: 6k1/2p1r2p/7B/p2b4/P5B1/8/2P2PPP/4R1K1 b - - 0 23
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: k7/pbQ5/4p2p/1pR5/8/7P/PP1P1P1K/R1B1q3 b - - 3 35
  numOfMoves: 1
  solution: "1... Qxf2#"
- fen: 8/4N1k1/4P3/6pp/8/5n2/5r2/7K b - - 2 43
  numOfMoves: 1
  solution: "1... Rh2#"
- fen: 4Q3/6kp/1p4p1/p6q/P4R2/1P4K1/8/8 w - - 1 49
  numOfMoves: 1
  solution: "1. Qf8#"
- fen: 5r1k/p1p2p1p/1p3N1p/n2rP3/1b1P2q1/1P1Q4/P1P1N2P/1K1R3R w - - 2 18
  numOfMoves: 1
  solution: "1. Qxh7#"
- fen: 4R3/6kp/1P3N2/5RK1/p5PP/P6q/8/8 w - - 5 48
  numOfMoves: 1
  solution: "1. Nh5#"
- fen: 7k/5Q2/8/1p6/1Pnp4/p1q5/8/3K4 b - - 7 49
  numOfMoves: 1
  solution: "1... Qd2#"
- fen: 8/5R2/p1p5/P5k1/5b2/7b/7P/3rR2K b - - 7 41
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 4r2k/p2R1Qpp/1pp5/1P6/P1P5/q7/4r2P/7K w - - 1 30
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 6k1/p4p1p/1pP2Q2/8/1P6/3b3P/2q5/4K3 b - - 3 29
  numOfMoves: 1
  solution: "1... Qe2#"
- fen: 2R5/4Bkpp/3Pp3/P4p2/5r1N/7P/4b1P1/6K1 w - - 2 32
  numOfMoves: 1
  solution: "1. Rf8#"
- fen: 5Rqk/r1pbN1pp/p1Br4/1p2R1B1/7N/P1P5/1P4PP/6K1 w - - 3 28
  numOfMoves: 1
  solution: "1. Rxg8#"
- fen: 5R2/r3BQ2/2B3pk/P4p1p/1P6/8/5qPK/8 w - - 3 39
  numOfMoves: 1
  solution: "1. Rh8#"
- fen: 5k2/4R2Q/8/p1p4P/P2q4/8/2K5/3r4 w - - 7 49
  numOfMoves: 1
  solution: "1. Qf7#"
- fen: 6k1/2p2pPp/R2b4/8/Np2r2P/4Pp2/RPP2Kb1/4r3 b - - 1 35
  numOfMoves: 1
  solution: "1... Rf1#"
- fen: q6k/p2R2rp/1pp2Q2/8/1P2b3/P1P5/5PPP/5RK1 w - - 1 23
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: 4rr1k/3Q2pp/8/p3Bp2/2RP1Pq1/pP2P2b/5P1P/2R4K b - - 3 31
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 1r3k2/5ppp/1pb1p3/2p1R1B1/p1P1N3/PP3P2/6PP/3rR2K b - - 11 30
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: 1k3b1r/1p2nppp/8/1Np1R3/P1P4B/3r1q1b/1P3P1P/RQ4K1 b - - 0 21
  numOfMoves: 1
  solution: "1... Qg2#"
- fen: 2kr2r1/pp2Qp2/8/5b1p/8/1Pq5/P2BPPPP/4KB1R b K - 1 18
  numOfMoves: 1
  solution: "1... Qxd2#"
- fen: 4rr1k/1pp3pp/4P3/p4pR1/1nPB1P2/1P2Q3/2q5/K2R4 b - - 2 26
  numOfMoves: 1
  solution: "1... Qa2#"
- fen: 7k/6rp/7P/8/p1bQ4/8/8/1K6 w - - 2 53
  numOfMoves: 1
  solution: "1. Qxg7#"
- fen: r4r1k/pp3p1p/7Q/2p5/8/q1p4P/2P1P1P1/1K1R1B1R b - - 1 22
  numOfMoves: 1
  solution: "1... Qb2#"
- fen: 2q2k2/3bn1p1/8/1PQ3Nr/2P1N1np/1P6/5PPP/r2R3K b - - 1 27
  numOfMoves: 1
  solution: "1... Rxd1#"
- fen: 7k/p4B1p/1p3p1b/4p1p1/PP6/3p1bB1/5P1P/2r1R1K1 b - - 1 32
  numOfMoves: 1
  solution: "1... Rxe1#"
- fen: k7/1pB4p/PQn3pb/2P5/1PRp1Pq1/4r1P1/6KP/4r3 b - - 2 37
  numOfMoves: 1
  solution: "1... R3e2#"
- fen: r2k3r/pp5p/4Q1p1/1bP1P3/1Pp2P2/P2n4/2K1N1PP/4qBR1 b - - 3 22
  numOfMoves: 1
  solution: "1... Ba4#"
- fen: 7k/5Q2/1rp3p1/p4pB1/3Pb3/1P6/P1P3P1/6K1 w - - 2 32
  numOfMoves: 1
  solution: "1. Bf6#"
- fen: r3r1k1/p4ppp/8/Pp1pb3/1P2P2q/B7/3NQPPP/5RK1 b - - 0 23
  numOfMoves: 1
  solution: "1... Qxh2#"
- fen: r2r3k/p1R2Qpp/1p6/8/1P4b1/8/P3qNPP/R5K1 w - - 1 21
  numOfMoves: 1
  solution: "1. Qxg7#"
