using Chess;
using static Chess.BoardRepresentation;

namespace Kingfall;

/// <summary>Reads and packs Board.currentGameState.</summary>
internal readonly struct GameState(uint bits)
{
    private const string CastlingLetters = "KQkq";
    private const int WhiteKingside = 1, WhiteQueenside = 2, BlackKingside = 4, BlackQueenside = 8;

    /// <summary>The file is -1 if there is no en passant.</summary>
    public GameState(int castling, int enPassantFile, int captured, int clock)
        : this((uint)(castling | (enPassantFile + 1) << 4 | Piece.PieceType(captured) << 8 | clock << 14)) { }

    public uint Bits => bits;

    public int Castling => (int)bits & 15;

    public int EnPassantFile => ((int)bits >> 4 & 15) - 1;

    /// <summary>The part that decides which moves there are.</summary>
    public int Rights => (byte)bits;

    public string CastlingText
    {
        get
        {
            string text = "";
            for (int i = 0; i < CastlingLetters.Length; i++)
                text += (Castling >> i & 1) != 0 ? CastlingLetters[i] : "";
            return text.Length > 0 ? text : "-";
        }
    }

    public static int ParseCastling(string text)
    {
        int rights = 0;
        for (int i = 0; i < CastlingLetters.Length; i++)
            rights |= text.Contains(CastlingLetters[i]) ? 1 << i : 0;
        return rights;
    }

    /// <summary>-1 if there is none.</summary>
    public int EnPassantSquare(bool whiteToMove) => EnPassantFile < 0 ? -1 : IndexFromCoord(EnPassantFile, whiteToMove ? 5 : 2);

    public bool MayCastleWith(int rookSquare) => (Castling & RightsNeeding(rookSquare)) != 0;

    public GameState After(Move move, int captured, int clock) => new(
        Castling & ~RightsNeeding(move.StartSquare) & ~RightsNeeding(move.TargetSquare),
        move.MoveFlag == Move.Flag.PawnTwoForward ? FileIndex(move.StartSquare) : -1, captured, clock);

    private static int RightsNeeding(int square) => square switch
    {
        a1 => WhiteQueenside,
        e1 => WhiteKingside | WhiteQueenside,
        h1 => WhiteKingside,
        a8 => BlackQueenside,
        e8 => BlackKingside | BlackQueenside,
        h8 => BlackKingside,
        _ => 0,
    };
}
