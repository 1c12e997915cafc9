using System;
using System.Runtime.CompilerServices;
using Chess;
using static Kingfall.Geometry;

namespace Kingfall;

/// <summary>
/// The pieces as sets, seen by the side to move. A search may write to either kind of board at any
/// time, so this is read afresh for each list of moves.
/// </summary>
internal struct Placement
{
    public bool White;
    public ulong Own, Enemy;

    private SetsByType byType;

    public readonly ulong Occupied => Own | Enemy;

    public readonly ulong this[SimPieceType type] => byType[(int)type];

    public static Placement Of(Board board)
    {
        Placement placement = default;
        ulong white = 0, occupied = 0;
        int[] squares = board.Square;
        for (int square = 0; square < squares.Length; square++)
            occupied |= (squares[square] != Piece.None ? 1UL : 0UL) << square;
        for (ulong rest = occupied; rest != 0; rest = WithoutFirst(rest))
        {
            int square = First(rest), piece = squares[square];
            placement.byType[(int)PieceCodes.SimType(piece)] |= SetOf(square);
            white |= (Piece.IsColour(piece, Piece.White) ? 1UL : 0UL) << square;
        }
        placement.SetSides(board.WhiteToMove, white, occupied);
        return placement;
    }

    public static Placement Of(SimPiece?[,] board, bool team)
    {
        Placement placement = default;
        Span<SimPiece?> squares = SimBoard.Squares(board);
        ulong white = 0, occupied = SimBoard.Occupied(squares);
        for (ulong rest = occupied; rest != 0; rest = WithoutFirst(rest))
        {
            int square = First(rest);
            SimPiece piece = squares[square]!;
            placement.byType[(int)piece.type] |= SetOf(square);
            white |= (piece.team ? 1UL : 0UL) << square;
        }
        placement.SetSides(team, white, occupied);
        return placement;
    }

    public readonly bool IsCapture(Move move) => Has(Enemy, move.TargetSquare) || move.MoveFlag == Move.Flag.EnPassantCapture;

    private void SetSides(bool whiteToMove, ulong white, ulong occupied)
    {
        White = whiteToMove;
        Own = whiteToMove ? white : occupied ^ white;
        Enemy = occupied ^ Own;
    }

    [InlineArray((int)SimPieceType.Queen + 1)]
    private struct SetsByType
    {
        private ulong element;
    }
}
