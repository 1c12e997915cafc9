using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Kingfall;

namespace Chess;

/// <summary>Move lists. None of them says that the game is over: they go on after a king is gone.</summary>
public class MoveGenerator
{
    public enum PromotionMode { All, QueenOnly, QueenAndKnight }

    public PromotionMode promotionsToGenerate = PromotionMode.All;

    private Placement latest;

    /// <summary>
    /// Legal moves if `isRoot`. Otherwise checks are ignored, and a capture of the king is the only
    /// move if there is one.
    /// </summary>
    [SkipLocalsInit]
    public List<Move> GenerateMoves(Board board, bool isRoot, bool includeQuietMoves = true)
    {
        Record.Moves(board, isRoot);
        latest = Placement.Of(board);
        var writer = new MoveWriter(latest, stackalloc Move[MoveWriter.Capacity], board, promotionsToGenerate);
        Span<Move> moves = isRoot ? Legality.KeepLegal(latest, writer.All()) : writer.UntilKingCapture();
        var list = new List<Move>(moves.Length);
        CollectionsMarshal.SetCount(list, moves.Length);
        moves.CopyTo(CollectionsMarshal.AsSpan(list));
        return includeQuietMoves ? list : list.FindAll(latest.IsCapture);
    }

    public List<Move> GenerateMoves_DO_NOT_USE(Board board, bool includeQuietMoves = true) =>
        GenerateMoves(board, true, includeQuietMoves);

    /// <summary>As below the root, but without castling, en passant or promotion.</summary>
    [SkipLocalsInit]
    public List<SimMove> GetSimMoves(SimPiece?[,] board, bool team)
    {
        Record.Sim(board, team);
        var writer = new MoveWriter(Placement.Of(board, team), stackalloc Move[MoveWriter.Capacity]);
        return SimBoard.ListOf(writer.UntilKingCapture());
    }

    /// <summary>Whether the side to move was in check on the board of the last GenerateMoves.</summary>
    public bool InCheck() => Legality.InCheck(latest);
}
