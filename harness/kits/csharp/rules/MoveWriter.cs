using System;
using System.Numerics;
using Chess;
using static Chess.BoardRepresentation;
using static Kingfall.Geometry;

namespace Kingfall;

/// <summary>Lists the moves that the pieces have when checks are ignored, in the order of docs/rules.md.</summary>
internal ref struct MoveWriter
{
    /// <summary>A square is reached from at most 16 others, with up to four promotions from three.</summary>
    public const int Capacity = 64 * 16 + 8 * 3 * 3;

    public const int MostForOnePiece = 27;

    private const ulong FileA = 0x0101010101010101, FileH = FileA << 7;

    private readonly Placement placement;
    private readonly Span<Move> moves;
    private readonly GameState state;
    private readonly int lastPromotion;
    private int count;

    /// <summary>For a playout: no castling, en passant or promotion.</summary>
    public MoveWriter(in Placement placement, Span<Move> room)
    {
        this.placement = placement;
        moves = room;
    }

    public MoveWriter(in Placement placement, Span<Move> room, Board board, MoveGenerator.PromotionMode promotions)
        : this(placement, room)
    {
        state = new GameState(board.currentGameState);
        lastPromotion = promotions switch
        {
            MoveGenerator.PromotionMode.QueenOnly => Move.Flag.PromoteToQueen,
            MoveGenerator.PromotionMode.QueenAndKnight => Move.Flag.PromoteToKnight,
            _ => Move.Flag.PromoteToBishop,
        };
    }

    private static ReadOnlySpan<SimPieceType> Order =>
        [SimPieceType.King, SimPieceType.Rook, SimPieceType.Bishop, SimPieceType.Queen, SimPieceType.Knight, SimPieceType.Pawn];

    public Span<Move> All()
    {
        foreach (SimPieceType type in Order)
        {
            for (ulong rest = placement[type] & placement.Own; rest != 0; rest = WithoutFirst(rest))
                AddPiece(type, First(rest));
        }
        return moves[..count];
    }

    /// <summary>The first capture of the king alone if there is one, else all moves.</summary>
    public Span<Move> UntilKingCapture()
    {
        Span<Move> all = All();
        ulong king = placement[SimPieceType.King] & placement.Enemy;
        for (int i = 0; i < all.Length; i++)
        {
            if (Has(king, all[i].TargetSquare))
                return all.Slice(i, 1);
        }
        return all;
    }

    public Span<Move> OfPiece(SimPieceType type, int from)
    {
        AddPiece(type, from);
        return moves[..count];
    }

    private void Add(int from, int to, int flag = Move.Flag.None) => moves[count++] = new Move(from, to, flag);

    private void AddPiece(SimPieceType type, int from)
    {
        if (type == SimPieceType.Pawn)
            AddPawn(from);
        else if (type == SimPieceType.King)
            AddKing(from);
        else if (type == SimPieceType.Knight)
            AddKnight(from);
        else
            AddSlider(from, type == SimPieceType.Bishop ? FirstDiagonal : 0, type == SimPieceType.Rook ? FirstDiagonal : Directions);
    }

    private void AddKing(int from)
    {
        for (int direction = 0; direction < Directions; direction++)
        {
            if ((Neighbour(from, direction) & ~placement.Own) == 0)
                continue;
            int to = from + Steps[direction];
            Add(from, to);
            if (state.Castling != 0 && from == (placement.White ? e1 : e8) && RankIndex(to) == RankIndex(from))
                AddCastling(from, direction);
        }
    }

    private void AddCastling(int king, int direction)
    {
        int to = king + 2 * Steps[direction], corner = MoveMaker.CornerBeyond(king, to);
        ulong seen = Slide(king, direction, placement.Occupied);
        if (state.MayCastleWith(corner) && Has(seen & placement.Own & placement[SimPieceType.Rook], corner))
            Add(king, to, Move.Flag.Castling);
    }

    private void AddSlider(int from, int firstDirection, int endDirection)
    {
        for (int direction = firstDirection; direction < endDirection; direction++)
        {
            int length = BitOperations.PopCount(Slide(from, direction, placement.Occupied) & ~placement.Own);
            for (int step = Steps[direction], to = from + step; length > 0; length--, to += step)
                Add(from, to);
        }
    }

    private void AddKnight(int from)
    {
        // A step off the board wraps round to a far square, which is never among the targets.
        ulong targets = KnightTargets(from) & ~placement.Own;
        foreach (int step in KnightSteps)
        {
            if (Has(targets, from + step))
                Add(from, from + step);
        }
    }

    private void AddPawn(int from)
    {
        int forward = placement.White ? 8 : -8, ahead = from + forward;
        if (ahead is < a1 or > h8)
            return;
        if (!Has(placement.Occupied, ahead))
        {
            AddPawnMove(from, ahead);
            if (RankIndex(from) == (placement.White ? 1 : 6) && !Has(placement.Occupied, ahead + forward))
                Add(from, ahead + forward, Move.Flag.PawnTwoForward);
        }
        if (!Has(FileA, from))
            AddPawnCapture(from, ahead - 1);
        if (!Has(FileH, from))
            AddPawnCapture(from, ahead + 1);
    }

    private void AddPawnCapture(int from, int to)
    {
        if (Has(placement.Enemy, to))
            AddPawnMove(from, to);
        else if (to == state.EnPassantSquare(placement.White))
            Add(from, to, Move.Flag.EnPassantCapture);
    }

    private void AddPawnMove(int from, int to)
    {
        if (lastPromotion == Move.Flag.None || RankIndex(to) is not (0 or 7))
        {
            Add(from, to);
            return;
        }
        for (int flag = Move.Flag.PromoteToQueen; flag <= lastPromotion; flag++)
            Add(from, to, flag);
    }
}
