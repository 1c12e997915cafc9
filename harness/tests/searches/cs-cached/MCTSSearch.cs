// A correct search by a hoarder. Nodes keep their pieces and playouts copy them, both teams are
// evaluated after every ply, a hanging king ends the game at once, and the best sum is played.
namespace Chess
{
    using System;
    using System.Collections.Generic;
    using System.Linq;

    class MCTSSearch : ISearch
    {
        public event Action<Move> onSearchComplete;

        readonly Board board;
        readonly MCTSSettings settings;
        readonly MoveGenerator generator = new MoveGenerator();
        readonly Evaluation evaluation = new Evaluation();
        readonly Random random = new Random();
        bool aborted;

        public SearchDiagnostics Diagnostics { get; set; }

        public MCTSSearch(Board board, MCTSSettings settings)
        {
            this.board = board;
            this.settings = settings;
        }

        public void StartSearch()
        {
            aborted = false;
            Diagnostics = new SearchDiagnostics();
            var root = new MCTSNode(null, Move.InvalidMove, board.Clone(), generator);
            for (int done = 0; done < settings.maxNumOfPlayouts && !aborted; done++)
            {
                MCTSNode leaf = Descend(root);
                BackUp(leaf, Score(leaf));
            }
            onSearchComplete?.Invoke(FirstBest(root, child => child.Sum).Move);
        }

        public void EndSearch() => aborted = true;

        static MCTSNode FirstBest(MCTSNode parent, Func<MCTSNode, double> key) =>
            parent.Children.OrderByDescending(key).First();

        static double Ucb(MCTSNode node) =>
            node.Sum / node.Visits + Math.Sqrt(Math.Log(node.Parent.Visits) / node.Visits);

        // A playout of no plies would not take a hanging king, so then the tree has to.
        bool IsFinished(MCTSNode node) =>
            node.KingTaken || (node.KingHangs && settings.playoutDepthLimit > 0);

        MCTSNode Descend(MCTSNode node)
        {
            while (node.Untried.Count == 0 && node.Children.Count > 0)
                node = FirstBest(node, Ucb);
            return IsFinished(node) || node.Untried.Count == 0 ? node : Expand(node);
        }

        MCTSNode Expand(MCTSNode node)
        {
            Move move = node.Untried.Pop();
            Board next = node.Board.Clone();
            next.MakeMove(move, true);
            var child = new MCTSNode(node, move, next, generator);
            node.Children.Add(child);
            return child;
        }

        // For the side that moved into the node.
        double Score(MCTSNode node)
        {
            if (IsFinished(node))
                return node.KingTaken ? 1 : 0;
            (float white, float black) = Playout((SimPiece[,])node.Pieces.Clone(), node.Board.WhiteToMove);
            return node.Board.WhiteToMove ? black : white;
        }

        (float white, float black) EvaluateBoth(SimPiece[,] pieces)
        {
            Diagnostics.numPositionsEvaluated++;
            return (evaluation.EvaluateSimBoard(pieces, true), evaluation.EvaluateSimBoard(pieces, false));
        }

        (float white, float black) Playout(SimPiece[,] pieces, bool team)
        {
            (float white, float black) rewards = EvaluateBoth(pieces);
            for (int ply = 0; ply < settings.playoutDepthLimit; ply++, team = !team)
            {
                List<SimMove> moves = generator.GetSimMoves(pieces, team);
                if (moves.Count == 0)
                    break;
                SimMove move = moves[random.Next(moves.Count)];
                SimPiece victim = pieces[move.endCoord1, move.endCoord2];
                pieces[move.endCoord1, move.endCoord2] = pieces[move.startCoord1, move.startCoord2];
                pieces[move.startCoord1, move.startCoord2] = null;
                rewards = EvaluateBoth(pieces);
                if (victim?.type == SimPieceType.King)
                    return team ? (1f, 0f) : (0f, 1f);
            }
            return rewards;
        }

        static void BackUp(MCTSNode node, double reward)
        {
            for (; node != null; node = node.Parent, reward = 1 - reward)
            {
                node.Visits++;
                node.Sum += reward;
            }
        }
    }
}
