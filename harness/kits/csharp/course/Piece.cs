namespace Chess;

/// <summary>A piece is an int: its type, or-ed with its colour.</summary>
public static class Piece
{
    public const int None = 0, King = 1, Pawn = 2, Knight = 3, Bishop = 5, Rook = 6, Queen = 7;
    public const int White = 8, Black = 16;

    private const int TypeBits = 7;

    public static int PieceType(int piece) => piece & TypeBits;

    public static int Colour(int piece) => piece & (White | Black);

    public static bool IsColour(int piece, int colour) => Colour(piece) == colour;

    public static bool IsRookOrQueen(int piece) => PieceType(piece) is Rook or Queen;

    public static bool IsBishopOrQueen(int piece) => PieceType(piece) is Bishop or Queen;

    public static bool IsSlidingPiece(int piece) => PieceType(piece) is Bishop or Rook or Queen;
}
