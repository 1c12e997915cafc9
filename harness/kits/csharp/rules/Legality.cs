using System;
using Chess;
using static Kingfall.Geometry;

namespace Kingfall;

/// <summary>Checks. A side that has lost its king is never in check.</summary>
internal static class Legality
{
    public static bool InCheck(in Placement placement) =>
        IsAttacked(placement, OwnKing(placement), placement.Occupied, placement.Enemy);

    /// <summary>Moves the legal moves to the front, in order, and returns them.</summary>
    public static Span<Move> KeepLegal(in Placement placement, Span<Move> moves)
    {
        int kept = 0;
        foreach (Move move in moves)
        {
            if (IsLegal(placement, move))
                moves[kept++] = move;
        }
        return moves[..kept];
    }

    private static ulong OwnKing(in Placement placement) => placement[SimPieceType.King] & placement.Own;

    private static bool IsLegal(in Placement placement, Move move)
    {
        if (move.MoveFlag == Move.Flag.Castling &&
            (InCheck(placement) || !IsLegal(placement, new Move(move.StartSquare, MoveMaker.Crossed(move)))))
        {
            return false;
        }
        ulong from = SetOf(move.StartSquare), to = SetOf(move.TargetSquare), king = OwnKing(placement);
        ulong taken = move.MoveFlag == Move.Flag.EnPassantCapture ? SetOf(MoveMaker.EnPassantVictim(move)) : to;
        return !IsAttacked(placement, king == from ? to : king, placement.Occupied & ~from & ~taken | to, placement.Enemy & ~taken);
    }

    private static bool IsAttacked(in Placement placement, ulong king, ulong occupied, ulong enemies)
    {
        if (king == 0)
            return false;
        int square = First(king);
        ulong attackers = KnightTargets(square) & placement[SimPieceType.Knight];
        for (int direction = 0; direction < Directions; direction++)
        {
            bool diagonal = direction >= FirstDiagonal, forward = Steps[direction] > 0 == placement.White;
            ulong sliders = placement[SimPieceType.Queen] | placement[diagonal ? SimPieceType.Bishop : SimPieceType.Rook];
            ulong steppers = placement[SimPieceType.King] | (diagonal && forward ? placement[SimPieceType.Pawn] : 0);
            attackers |= Slide(square, direction, occupied) & sliders | Neighbour(square, direction) & steppers;
        }
        return (attackers & enemies) != 0;
    }
}
