using System;

namespace Chess;

/// <summary>The squares of one colour's pieces of one type, ascending. It follows its board.</summary>
public class PieceList
{
    private readonly int[] squares;
    private readonly int piece;

    internal PieceList(int[] squares, int piece)
    {
        this.squares = squares;
        this.piece = piece;
    }

    public int Count => squares.AsSpan().Count(piece);

    public int[] occupiedSquares
    {
        get
        {
            var found = new int[Count];
            for (int i = 0; i < found.Length; i++)
                found[i] = this[i];
            return found;
        }
    }

    /// <summary>Past the end it is 0, like an unused slot of the course's fixed array.</summary>
    public int this[int index]
    {
        get
        {
            for (int square = 0; square < squares.Length; square++)
            {
                if (squares[square] == piece && index-- == 0)
                    return square;
            }
            return 0;
        }
    }
}
