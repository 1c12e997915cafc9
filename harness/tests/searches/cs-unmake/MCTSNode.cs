// The tree node of the make-and-unmake search: it holds no board, and its sum is white's.
using System;
using System.Collections.Generic;

namespace Chess
{
    public class MCTSNode
    {
        public readonly MCTSNode Parent;
        public readonly Move Move;
        public readonly bool WhiteMoved;
        public readonly bool TookKing;
        public readonly List<Move> Untried = new List<Move>();
        public readonly List<MCTSNode> Children = new List<MCTSNode>();
        public int Visits;
        public double WhiteSum;

        public MCTSNode(MCTSNode parent, Move move, bool whiteMoved, bool tookKing)
        {
            Parent = parent;
            Move = move;
            WhiteMoved = whiteMoved;
            TookKing = tookKing;
        }

        double MeanForMover => WhiteMoved ? WhiteSum / Visits : 1 - WhiteSum / Visits;

        public MCTSNode BestChild(double exploration)
        {
            MCTSNode best = null;
            double bestScore = double.NegativeInfinity;
            foreach (MCTSNode child in Children)
            {
                double score = child.MeanForMover + exploration * Math.Sqrt(Math.Log(Visits) / child.Visits);
                if (score > bestScore)
                {
                    best = child;
                    bestScore = score;
                }
            }
            return best;
        }
    }
}
