using Chess;

namespace Kingfall;

/// <summary>A hash of the pieces, the turn and the rights, the same in every process.</summary>
internal static class PositionKey
{
    private const int RightsSlot = 64, TurnSlot = 65;

    public static ulong Of(Board board)
    {
        ulong key = Part(RightsSlot, new GameState(board.currentGameState).Rights) ^ Part(TurnSlot, board.WhiteToMove ? 0 : 1);
        int[] squares = board.Square;
        for (int square = 0; square < squares.Length; square++)
        {
            if (squares[square] != Piece.None)
                key ^= Part(square, squares[square]);
        }
        return key;
    }

    private static ulong Part(int slot, int content) => Seeds.Mix((ulong)(slot << 8 | content));
}
