// A correct search in a functional style: LINQ, recursion, immutable playouts, most-visited move.
using System;
using System.Linq;

namespace Chess
{
    internal class MCTSSearch : ISearch
    {
        const double Win = 1;
        const double Loss = 0;
        const double Margin = 0.5 / 5140; // keeps any material lead below a king capture

        readonly Board board;
        readonly MCTSSettings settings;
        readonly MoveGenerator generator = new();
        readonly Evaluation evaluation = new();
        readonly Random random = new();
        bool aborted;

        public MCTSSearch(Board board, MCTSSettings settings)
        {
            this.board = board;
            this.settings = settings;
            generator.promotionsToGenerate = settings.promotionsToSearch;
        }

        public event Action<Move> onSearchComplete;

        public SearchDiagnostics Diagnostics { get; set; }

        public void StartSearch()
        {
            aborted = false;
            Diagnostics = new SearchDiagnostics();
            var position = board.Clone();
            var root = new Branch(position, Move.InvalidMove, generator.GenerateMoves(position, true));

            foreach (var _ in Enumerable.Range(0, settings.maxNumOfPlayouts).TakeWhile(_ => !aborted))
                Visit(root);

            onSearchComplete?.Invoke(root.Children
                .OrderByDescending(child => child.Visits)
                .Select(child => child.Move)
                .FirstOrDefault());
        }

        public void EndSearch() => aborted = true;

        // One iteration below a node. Returns the reward of the side that moved into it.
        double Visit(Branch node) => node.Record(
            LacksKing(node.Position.GetLightweightClone()) ? Win
            : node.Untried.Any() ? 1 - VisitNew(Expand(node))
            : node.Children.Any() ? 1 - Visit(node.MostUrgentChild)
            : Simulate(node.Position));

        double VisitNew(Branch leaf) => leaf.Record(
            LacksKing(leaf.Position.GetLightweightClone()) ? Win : Simulate(leaf.Position));

        Branch Expand(Branch parent)
        {
            var move = parent.Untried.First();
            var position = parent.Position.Clone();
            position.MakeMove(move, true);
            return parent.Adopt(new Branch(position, move, generator.GenerateMoves(position, false)));
        }

        double Simulate(Board position) =>
            1 - Playout(position.GetLightweightClone(), position.WhiteToMove, settings.playoutDepthLimit);

        // Returns the reward of the side to move.
        double Playout(SimPiece[,] pieces, bool team, int pliesLeft)
        {
            if (LacksKing(pieces))
                return Loss;
            if (pliesLeft == 0)
                return Material(pieces, team);

            var moves = generator.GetSimMoves(pieces, team);
            return moves.Any()
                ? 1 - Playout(After(pieces, moves.ElementAt(random.Next(moves.Count))), !team, pliesLeft - 1)
                : Material(pieces, team);
        }

        double Material(SimPiece[,] pieces, bool team) =>
            Math.Clamp(evaluation.EvaluateSimBoard(pieces, team), Loss + Margin, Win - Margin);

        static SimPiece[,] After(SimPiece[,] pieces, SimMove move)
        {
            var next = (SimPiece[,])pieces.Clone();
            next[move.endCoord1, move.endCoord2] = pieces[move.startCoord1, move.startCoord2];
            next[move.startCoord1, move.startCoord2] = null;
            return next;
        }

        static bool LacksKing(SimPiece[,] pieces) =>
            pieces.Cast<SimPiece>().Count(piece => piece?.type == SimPieceType.King) < 2;
    }
}
