using Chess;
using static Chess.BoardRepresentation;

namespace Kingfall;

/// <summary>What a move does to the squares.</summary>
internal static class MoveMaker
{
    public static void Make(int[] squares, Move move)
    {
        int piece = squares[move.StartSquare];
        squares[move.StartSquare] = Piece.None;
        squares[move.TargetSquare] = move.IsPromotion ? Piece.Colour(piece) | move.PromotionPieceType : piece;
        if (move.MoveFlag == Move.Flag.EnPassantCapture)
            squares[EnPassantVictim(move)] = Piece.None;
        else if (move.MoveFlag == Move.Flag.Castling)
            SwapRook(squares, move);
    }

    public static void TakeBack(int[] squares, Move move, int moved, int captured)
    {
        squares[move.TargetSquare] = captured;
        squares[move.StartSquare] = moved;
        if (move.MoveFlag == Move.Flag.EnPassantCapture)
            squares[EnPassantVictim(move)] = moved ^ (Piece.White | Piece.Black);
        else if (move.MoveFlag == Move.Flag.Castling)
            SwapRook(squares, move);
    }

    public static int EnPassantVictim(Move move) => IndexFromCoord(FileIndex(move.TargetSquare), RankIndex(move.StartSquare));

    /// <summary>The corner on the side to which a king moves.</summary>
    public static int CornerBeyond(int king, int target) => IndexFromCoord(target > king ? 7 : 0, RankIndex(king));

    /// <summary>The square that a castling king crosses.</summary>
    public static int Crossed(Move move) => (move.StartSquare + move.TargetSquare) / 2;

    private static void SwapRook(int[] squares, Move move)
    {
        int corner = CornerBeyond(move.StartSquare, move.TargetSquare), crossed = Crossed(move);
        (squares[corner], squares[crossed]) = (squares[crossed], squares[corner]);
    }
}
