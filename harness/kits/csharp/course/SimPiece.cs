using System.Collections.Generic;
using Kingfall;

namespace Chess;

/// <summary>A piece on a playout board, which is an array of [rank, file] with null for an empty square.</summary>
public class SimPiece(bool team, SimPieceType type)
{
    // Literals, so that asking for a code allocates nothing.
    private static readonly string[] WhiteCodes = ["wp", "wr", "wb", "wk", "wK", "wq"];
    private static readonly string[] BlackCodes = ["bp", "br", "bb", "bk", "bK", "bq"];

    /// <summary>True for White.</summary>
    public bool team = team;

    public SimPieceType type = type;
    public int value = PieceCodes.Value(type);

    /// <summary>w or b, then p, r, b, q, k for a knight or K for a king.</summary>
    public string code => (team ? WhiteCodes : BlackCodes)[(int)type];

    /// <summary>The playout moves that this piece has from that square.</summary>
    public List<SimMove> GetMoves(SimPiece?[,] board, int rank, int file)
    {
        Record.Sim(board, team);
        var writer = new MoveWriter(Placement.Of(board, team), stackalloc Move[MoveWriter.MostForOnePiece]);
        return SimBoard.ListOf(writer.OfPiece(type, BoardRepresentation.IndexFromCoord(file, rank)));
    }

    public override string ToString() => code;
}
