using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Chess;
using static Chess.BoardRepresentation;

namespace Kingfall;

/// <summary>Playout boards, which to a search are plain arrays.</summary>
internal static class SimBoard
{
    /// <summary>The array as 64 squares from a1.</summary>
    public static Span<SimPiece?> Squares(SimPiece?[,] board)
    {
        if (board.GetLength(0) != 8 || board.GetLength(1) != 8)
            throw new ArgumentException("A playout board must be 8 by 8.");
        return MemoryMarshal.CreateSpan(ref Unsafe.As<byte, SimPiece?>(ref MemoryMarshal.GetArrayDataReference(board)), 64);
    }

    public static ulong Occupied(Span<SimPiece?> squares)
    {
        ulong occupied = 0;
        for (int square = 0; square < squares.Length; square++)
            occupied |= (squares[square] is null ? 0UL : 1UL) << square;
        return occupied;
    }

    public static SimPiece?[,] From(int[] pieces)
    {
        var board = new SimPiece?[8, 8];
        Span<SimPiece?> squares = Squares(board);
        for (int square = 0; square < squares.Length; square++)
        {
            int piece = pieces[square];
            if (piece != Piece.None)
                squares[square] = new SimPiece(Piece.IsColour(piece, Piece.White), PieceCodes.SimType(piece));
        }
        return board;
    }

    public static List<SimMove> ListOf(ReadOnlySpan<Move> moves)
    {
        var list = new List<SimMove>(moves.Length);
        CollectionsMarshal.SetCount(list, moves.Length);
        Span<SimMove> slots = CollectionsMarshal.AsSpan(list);
        for (int i = 0; i < moves.Length; i++)
        {
            int from = moves[i].StartSquare, to = moves[i].TargetSquare;
            slots[i] = new SimMove(RankIndex(from), FileIndex(from), RankIndex(to), FileIndex(to));
        }
        return list;
    }
}
