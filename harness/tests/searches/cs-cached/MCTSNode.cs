// A node that works out all it can when it is made, and never asks again.
namespace Chess
{
    using System.Collections.Generic;

    public class MCTSNode
    {
        public readonly MCTSNode Parent;
        public readonly Move Move;
        public readonly Board Board;
        public readonly SimPiece[,] Pieces;
        public readonly Stack<Move> Untried;
        public readonly List<MCTSNode> Children = new List<MCTSNode>();

        // Whether the side to move has nothing left to do but take the king.
        public readonly bool KingHangs;

        // Whether the side to move has lost its king.
        public readonly bool KingTaken;

        public int Visits;

        // For the side that moved into this node.
        public double Sum;

        public MCTSNode(MCTSNode parent, Move move, Board board, MoveGenerator generator)
        {
            Parent = parent;
            Move = move;
            Board = board;
            Pieces = board.GetLightweightClone();
            Untried = new Stack<Move>(generator.GenerateMoves(board, parent == null));
            KingTaken = parent != null && parent.KingHangs;
            KingHangs = Untried.Count == 1
                && Piece.PieceType(board.Square[Untried.Peek().TargetSquare]) == Piece.King;
        }
    }
}
