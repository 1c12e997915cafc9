// A correct search on one working board, with moves made and unmade, and every score kept for white.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Chess
{
    public class MCTSSearch : ISearch
    {
        const double WhiteWins = 1;
        const double BlackWins = 0;
        const double Margin = 0.5 / 5140; // keeps any material lead below a king capture

        readonly Board board;
        readonly MCTSSettings settings;
        readonly MoveGenerator moveGenerator = new MoveGenerator();
        readonly Evaluation evaluation = new Evaluation();
        Board working;
        bool abortSearch;

        public MCTSSearch(Board board, MCTSSettings settings)
        {
            this.board = board;
            this.settings = settings;
            moveGenerator.promotionsToGenerate = settings.promotionsToSearch;
        }

        public event Action<Move> onSearchComplete;

        public SearchDiagnostics Diagnostics { get; set; }

        public void StartSearch()
        {
            abortSearch = false;
            Diagnostics = new SearchDiagnostics();
            working = board.Clone();
            Debug.Log("Searching " + FenUtility.CurrentFen(working));

            var root = new MCTSNode(null, Move.InvalidMove, !working.WhiteToMove, false);
            root.Untried.AddRange(moveGenerator.GenerateMoves(working, true));
            for (int i = 0; i < settings.maxNumOfPlayouts && !abortSearch; i++)
            {
                MCTSNode leaf = Descend(root);
                BackUp(leaf, leaf.TookKing ? WinFor(leaf.WhiteMoved) : Simulate());
                if (i % 1000 == 0)
                    Debug.Log($"Iteration {i}: white expects {root.WhiteSum / root.Visits:F3}");
            }

            Move best = root.BestChild(0)?.Move ?? Move.InvalidMove;
            Debug.Log("Playing " + best.Name);
            onSearchComplete?.Invoke(best);
        }

        public void EndSearch()
        {
            Debug.LogWarning("Search stopped");
            abortSearch = true;
        }

        // Leaves the working board at the node that it returns.
        MCTSNode Descend(MCTSNode node)
        {
            while (node.Untried.Count == 0 && node.Children.Count > 0)
            {
                node = node.BestChild(1);
                working.MakeMove(node.Move, true);
            }
            return node.Untried.Count > 0 ? Expand(node) : node;
        }

        MCTSNode Expand(MCTSNode parent)
        {
            int last = parent.Untried.Count - 1;
            Move move = parent.Untried[last];
            parent.Untried.RemoveAt(last);

            bool takesKing = Piece.PieceType(working.Square[move.TargetSquare]) == Piece.King;
            var child = new MCTSNode(parent, move, working.WhiteToMove, takesKing);
            parent.Children.Add(child);
            working.MakeMove(move, true);
            if (!takesKing)
                child.Untried.AddRange(moveGenerator.GenerateMoves(working, false));
            return child;
        }

        // Returns white's reward.
        double Simulate()
        {
            var random = new System.Random();
            SimPiece[,] pieces = working.GetLightweightClone();
            bool team = working.WhiteToMove;
            List<SimMove> moves = moveGenerator.GetSimMoves(pieces, team);
            for (int ply = 0; ply < settings.playoutDepthLimit && moves.Count > 0; ply++)
            {
                SimPiece victim = Apply(pieces, moves[random.Next(moves.Count)]);
                if (victim != null && victim.type == SimPieceType.King)
                    return WinFor(team);
                team = !team;
                moves = moveGenerator.GetSimMoves(pieces, team);
            }
            return Math.Clamp(evaluation.EvaluateSimBoard(pieces, true), BlackWins + Margin, WhiteWins - Margin);
        }

        // Also takes the working board back to the root.
        void BackUp(MCTSNode leaf, double whiteReward)
        {
            for (MCTSNode node = leaf; node != null; node = node.Parent)
            {
                node.Visits++;
                node.WhiteSum += whiteReward;
                if (node.Parent != null)
                    working.UnmakeMove_DO_NOT_USE(node.Move, true);
            }
        }

        // Returns the piece taken, or null.
        static SimPiece Apply(SimPiece[,] pieces, SimMove move)
        {
            SimPiece victim = pieces[move.endCoord1, move.endCoord2];
            pieces[move.endCoord1, move.endCoord2] = pieces[move.startCoord1, move.startCoord2];
            pieces[move.startCoord1, move.startCoord2] = null;
            return victim;
        }

        static double WinFor(bool white) => white ? WhiteWins : BlackWins;
    }
}
