tests:
  - &back-rank
    fen: &position 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1
    numOfMoves: 1
    tags: &tags [rook, easy]
    solution: [Ra8#]
  - *back-rank
  - <<: [*back-rank, {points: 0.5}]
    id: short of playouts
    numOfPlayouts: 20
  - {fen: *position, numOfMoves: 1, tags: *tags, team: true, timeLimit: 2}
defaults:
  playoutLength: 3
name: anchors
