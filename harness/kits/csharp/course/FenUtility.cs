using System;
using System.Globalization;
using System.Text;
using Kingfall;

namespace Chess;

/// <summary>Boards as FEN text. A board may lack a king.</summary>
public static class FenUtility
{
    public const string startFen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    public static string CurrentFen(Board board)
    {
        var fen = new StringBuilder();
        for (int rank = 7; rank >= 0; rank--)
            AppendRank(fen, board.Square.AsSpan(rank * 8, 8)).Append(rank > 0 ? '/' : ' ');
        var state = new GameState(board.currentGameState);
        int target = state.EnPassantSquare(board.WhiteToMove);
        return fen.AppendJoin(' ', board.WhiteToMove ? "w" : "b", state.CastlingText,
            target < 0 ? "-" : BoardRepresentation.SquareNameFromIndex(target),
            board.fiftyMoveCounter, board.plyCount / 2 + 1).ToString();
    }

    internal static void Load(Board board, string fen)
    {
        string[] fields = fen.Split(' ', StringSplitOptions.RemoveEmptyEntries);
        PlacePieces(board, fields[0]);
        board.SetTurn(fields[1] == "w");
        board.fiftyMoveCounter = Counter(fields, 4);
        board.plyCount = Math.Max(Counter(fields, 5) - 1, 0) * 2 + board.ColourToMoveIndex;
        int castling = fields.Length > 2 ? GameState.ParseCastling(fields[2]) : 0;
        int file = fields.Length > 3 ? BoardRepresentation.fileNames.IndexOf(fields[3][0]) : -1;
        board.currentGameState = new GameState(castling, file, Piece.None, board.fiftyMoveCounter).Bits;
    }

    private static int Counter(string[] fields, int index) =>
        index < fields.Length ? int.Parse(fields[index], CultureInfo.InvariantCulture) : 0;

    private static void PlacePieces(Board board, string placement)
    {
        Array.Clear(board.Square);
        int square = BoardRepresentation.a8;
        foreach (char letter in placement)
        {
            if (letter == '/')
                square -= 16;
            else if (char.IsAsciiDigit(letter))
                square += letter - '0';
            else
                board.Square[square++] = PieceCodes.FromLetter(letter);
        }
    }

    private static StringBuilder AppendRank(StringBuilder fen, ReadOnlySpan<int> rank)
    {
        foreach (int piece in rank)
        {
            if (piece != Piece.None)
                fen.Append(PieceCodes.Letter(piece));
            else if (fen.Length > 0 && char.IsAsciiDigit(fen[^1]))
                fen[^1]++;
            else
                fen.Append('1');
        }
        return fen;
    }
}
