using Kingfall;

namespace Chess;

/// <summary>Scores by material.</summary>
public class Evaluation
{
    public const int pawnValue = 100, knightValue = 300, bishopValue = 320, rookValue = 500, queenValue = 900;
    public const int kingValue = 1200, maxBoardValue = 5140;

    private Board? latest;

    /// <summary>One half for equal material, more if `team` is ahead. A missing king is only material.</summary>
    public float EvaluateSimBoard(SimPiece?[,] board, bool team)
    {
        Record.Eval(board, team);
        int balance = 0;
        foreach (SimPiece? piece in SimBoard.Squares(board))
        {
            if (piece is not null)
                balance += piece.team == team ? PieceCodes.Value(piece.type) : -PieceCodes.Value(piece.type);
        }
        return ((float)balance / maxBoardValue + 1) / 2;
    }

    /// <summary>The balance of material for the side to move, kings aside.</summary>
    public int Evaluate(Board board)
    {
        latest = board;
        int forWhite = CountMaterial(Board.WhiteIndex) - CountMaterial(Board.BlackIndex);
        return board.WhiteToMove ? forWhite : -forWhite;
    }

    /// <summary>One colour's material on the board of the last Evaluate, its king aside.</summary>
    public int CountMaterial(int colourIndex)
    {
        int colour = colourIndex == Board.WhiteIndex ? Piece.White : Piece.Black, material = 0;
        foreach (int piece in latest?.Square ?? [])
        {
            if (Piece.IsColour(piece, colour) && Piece.PieceType(piece) != Piece.King)
                material += PieceCodes.Value(PieceCodes.SimType(piece));
        }
        return material;
    }
}
