using System;
using System.Collections.Generic;
using Kingfall;

namespace Chess;

/// <summary>
/// A position. Searches keep one in every node, so it holds little but the squares: piece lists
/// and the key are worked out from them on demand.
/// </summary>
public class Board
{
    public const int WhiteIndex = 0, BlackIndex = 1;

    public int[] Square = new int[64];

    /// <summary>A captured king keeps its last square; in a clone it has square 0.</summary>
    public int[] KingSquare = new int[2];

    public bool WhiteToMove = true;
    public int ColourToMove = Piece.White, OpponentColour = Piece.Black, ColourToMoveIndex;
    public int plyCount, fiftyMoveCounter;

    /// <summary>Bits 0-3: castling (KQkq); 4-7: en-passant file from 1; 8-13: type just captured; then the clock.</summary>
    public uint currentGameState;

    /// <summary>Says, in the record, by which moves this board was reached.</summary>
    internal int Id;

    private Undo? undo;
    private Stack<ulong>? repetitions;
    private PieceList[]?[]? lists;

    public ulong ZobristKey => PositionKey.Of(this);

    public Stack<ulong> RepetitionPositionHistory
    {
        get => repetitions ??= undo?.Repetitions() ?? new();
        set => repetitions = value;
    }

    public PieceList[] rooks => ListsOf(Piece.Rook);

    public PieceList[] bishops => ListsOf(Piece.Bishop);

    public PieceList[] queens => ListsOf(Piece.Queen);

    public PieceList[] knights => ListsOf(Piece.Knight);

    public PieceList[] pawns => ListsOf(Piece.Pawn);

    public PieceList GetPieceList(int pieceType, int colourIndex) => ListsOf(pieceType)[colourIndex];

    public void LoadStartPosition() => LoadPosition(FenUtility.startFen);

    public void LoadPosition(string fen)
    {
        FenUtility.Load(this, fen);
        FindKings();
        (undo, repetitions) = (null, null);
        Id = Record.NewId();
    }

    /// <summary>A copy without history, as if it had been loaded from this board's FEN.</summary>
    public Board Clone()
    {
        var clone = new Board();
        clone.CopyPosition(this);
        return clone;
    }

    /// <summary>The pieces as [rank, file], for a playout. Each is a new object, which may be changed.</summary>
    public SimPiece?[,] GetLightweightClone()
    {
        Record.Light(this);
        return SimBoard.From(Square);
    }

    public void MakeMove(Move move, bool inSearch = false)
    {
        int id = Record.Make(this, move);
        Play(move, inSearch);
        Id = id;
    }

    /// <summary>Takes back the last move made on this very board.</summary>
    public void UnmakeMove_DO_NOT_USE(Move move, bool inSearch = false)
    {
        Undo last = undo ?? throw new InvalidOperationException("This board has no move to take back.");
        SetTurn(!WhiteToMove);
        MoveMaker.TakeBack(Square, move, last.Moved, last.Captured);
        NoteKing(move.StartSquare);
        plyCount--;
        (currentGameState, fiftyMoveCounter, Id, undo) = (last.State, last.Clock, last.Id, last.Earlier);
        if (!inSearch)
            repetitions?.TryPop(out _);
    }

    /// <summary>Makes a move without recording it.</summary>
    internal void Play(Move move, bool inSearch)
    {
        int moved = Square[move.StartSquare], captured = Square[move.TargetSquare];
        undo = new Undo(undo, currentGameState, fiftyMoveCounter, Id, (byte)moved, (byte)captured);
        MoveMaker.Make(Square, move);
        NoteKing(move.TargetSquare);
        bool irreversible = captured != Piece.None || Piece.PieceType(moved) == Piece.Pawn;
        fiftyMoveCounter = irreversible ? 0 : fiftyMoveCounter + 1;
        currentGameState = new GameState(currentGameState).After(move, captured, fiftyMoveCounter).Bits;
        plyCount++;
        SetTurn(!WhiteToMove);
        if (!inSearch)
            NoteRepetition(undo, irreversible);
    }

    /// <summary>Becomes `other`, history included.</summary>
    internal void Restore(Board other)
    {
        if (Square?.Length != other.Square.Length)
            (Square, lists) = (new int[other.Square.Length], null);
        KingSquare = new int[2];
        CopyPosition(other);
        (undo, repetitions) = (other.undo, null);
    }

    internal void SetTurn(bool white)
    {
        WhiteToMove = white;
        (ColourToMove, OpponentColour) = white ? (Piece.White, Piece.Black) : (Piece.Black, Piece.White);
        ColourToMoveIndex = white ? WhiteIndex : BlackIndex;
    }

    private void CopyPosition(Board other)
    {
        other.Square.AsSpan().CopyTo(Square);
        FindKings();
        SetTurn(other.WhiteToMove);
        (plyCount, fiftyMoveCounter) = (other.plyCount, other.fiftyMoveCounter);
        (currentGameState, Id) = (other.currentGameState, other.Id);
    }

    private void FindKings()
    {
        KingSquare[WhiteIndex] = Math.Max(Square.AsSpan().IndexOf(Piece.White | Piece.King), 0);
        KingSquare[BlackIndex] = Math.Max(Square.AsSpan().IndexOf(Piece.Black | Piece.King), 0);
    }

    private void NoteKing(int square)
    {
        if (Piece.PieceType(Square[square]) == Piece.King)
            KingSquare[Piece.IsColour(Square[square], Piece.White) ? WhiteIndex : BlackIndex] = square;
    }

    private void NoteRepetition(Undo last, bool irreversible)
    {
        if (irreversible)
        {
            last.Irreversible = true;
            repetitions?.Clear();
            return;
        }
        last.Key = ZobristKey;
        repetitions?.Push(last.Key);
    }

    private PieceList[] ListsOf(int type)
    {
        lists ??= new PieceList[]?[Piece.Queen + 1];
        return lists[type] ??= [new(Square, Piece.White | type), new(Square, Piece.Black | type)];
    }
}
