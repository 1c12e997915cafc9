// Replay style: each iteration replays its path on a clone of the root, and sums are the root side's.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices.WindowsRuntime;
using System.Xml.Linq;
using Unity.Mathematics;
using UnityEditor.Experimental.GraphView;
using UnityEngine;
using UnityEngine.UIElements;
using static UnityEngine.GraphicsBuffer;
using Debug = UnityEngine.Debug;
using Random = UnityEngine.Random;

namespace Chess
{
    public class MCTSSearch : ISearch
    {
        private const double Exploration = 1.0;

        private readonly Board board;
        private readonly MCTSSettings settings;
        private readonly MoveGenerator generator = new();
        private readonly Evaluation evaluation = new();
        private volatile bool aborted;

        public MCTSSearch(Board board, MCTSSettings settings)
        {
            this.board = board;
            this.settings = settings;
        }

        public event Action<Move> onSearchComplete;

        public SearchDiagnostics Diagnostics { get; set; }

        public void StartSearch()
        {
            aborted = false;
            Diagnostics = new SearchDiagnostics();
            generator.promotionsToGenerate = settings.promotionsToSearch;

            List<Move> legal = generator.GenerateMoves(board.Clone(), true);
            Move choice = legal.Count == 1 ? legal.Single() : Search(legal);
            Debug.Log($"Playing {choice.Name}");
            onSearchComplete?.Invoke(choice);
        }

        public void EndSearch() => aborted = true;

        private Move Search(List<Move> legal)
        {
            var root = new TreeNode(Move.InvalidMove, false) { Untried = new Stack<Move>(legal) };
            int budget = settings.limitNumOfPlayouts ? settings.maxNumOfPlayouts : int.MaxValue;
            var clock = Stopwatch.StartNew();
            do
            {
                Iterate(root);
            }
            while (!aborted && root.Visits < budget && clock.ElapsedMilliseconds < settings.searchTimeMillis);

            return root.Children.OrderByDescending(child => child.Mean).First().Move;
        }

        private void Iterate(TreeNode root)
        {
            Board position = board.Clone();
            var path = new List<TreeNode> { root };
            TreeNode node = root;

            while (node.IsFullyExpanded && node.Children.Count > 0)
            {
                node = SelectChild(node, position.WhiteToMove == board.WhiteToMove);
                position.MakeMove(node.Move, true);
                path.Add(node);
            }

            if (!node.TakesKing)
            {
                node.Untried ??= new Stack<Move>(generator.GenerateMoves(position, false));
                if (node.Untried.Count > 0)
                {
                    node = Expand(node, position);
                    path.Add(node);
                }
            }

            double reward = node.TakesKing ? KingCaptureReward(!position.WhiteToMove) : Playout(position);
            path.ForEach(visited => visited.Record(reward));
        }

        private static TreeNode SelectChild(TreeNode parent, bool rootSideChooses)
        {
            double logVisits = Math.Log(parent.Visits);
            return LastBest(parent.Children, child =>
                (rootSideChooses ? child.Mean : 1 - child.Mean) + Exploration * Math.Sqrt(logVisits / child.Visits));
        }

        /// <summary>Among equals, the node expanded last wins.</summary>
        private static TreeNode LastBest(List<TreeNode> nodes, Func<TreeNode, double> score)
        {
            (TreeNode node, double score) best = (null, double.MinValue);
            foreach (TreeNode node in nodes)
            {
                double value = score(node);
                if (value >= best.score)
                    best = (node, value);
            }
            return best.node;
        }

        /// <summary>Adds a child, and plays its move on the position.</summary>
        private static TreeNode Expand(TreeNode parent, Board position)
        {
            Move move = parent.Untried.Pop();
            var child = new TreeNode(move, Piece.PieceType(position.Square[move.TargetSquare]) == Piece.King);
            parent.Children.Add(child);
            position.MakeMove(move, true);
            return child;
        }

        private double Playout(Board position)
        {
            SimPiece[,] pieces = position.GetLightweightClone();
            bool white = position.WhiteToMove;
            for (int left = settings.playoutDepthLimit; left > 0; left--, white = !white)
            {
                List<SimMove> options = generator.GetSimMoves(pieces, white);
                if (!options.Any())
                    break;

                SimMove pick = options[Random.Range(0, options.Count)];
                if (pieces[pick.endCoord1, pick.endCoord2]?.type == SimPieceType.King)
                    return KingCaptureReward(white);

                pieces[pick.endCoord1, pick.endCoord2] = pieces[pick.startCoord1, pick.startCoord2];
                pieces[pick.startCoord1, pick.startCoord2] = null;
            }
            return evaluation.EvaluateSimBoard(pieces, board.WhiteToMove);
        }

        private double KingCaptureReward(bool captorIsWhite) => captorIsWhite == board.WhiteToMove ? 1 : 0;
    }
}
