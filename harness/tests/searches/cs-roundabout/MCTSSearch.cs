// A correct search that takes the long way. Positions travel as FEN text through one board, moves
// are generated afresh at every step down, visits are counted on the way down, all playouts share
// one array, both teams' moves are listed at each ply, and only black is ever evaluated.
namespace Chess
{
    using System;
    using System.Collections.Generic;
    using System.Linq;

    public class MCTSSearch : ISearch
    {
        public event Action<Move> onSearchComplete;

        readonly Board game;
        readonly MCTSSettings settings;
        readonly Board desk = new Board();
        readonly SimPiece[,] pieces = new SimPiece[8, 8];
        readonly MoveGenerator generator = new MoveGenerator();
        TreeEntry root;
        bool aborted;

        public SearchDiagnostics Diagnostics { get; set; } = new SearchDiagnostics();

        public MCTSSearch(Board board, MCTSSettings settings)
        {
            game = board;
            this.settings = settings;
        }

        public void StartSearch()
        {
            aborted = false;
            root = new TreeEntry { Fen = FenUtility.CurrentFen(game) };
            Diagnostics.eval = new Evaluation().Evaluate(game);

            // Something to play, should the search be cut short.
            onSearchComplete?.Invoke(generator.GenerateMoves(game, true)[0]);
            while (root.Arrivals < settings.maxNumOfPlayouts && !aborted)
                Visit(root);
            ushort best = FirstBest(root, child => child.Mean).MoveValue;
            onSearchComplete?.Invoke(generator.GenerateMoves(game, true).Find(move => move.Value == best));
        }

        public void EndSearch() => aborted = true;

        static TreeEntry FirstBest(TreeEntry parent, Func<TreeEntry, double> key) =>
            parent.Children.Aggregate((best, child) => key(child) > key(best) ? child : best);

        // Returns white's reward.
        double Visit(TreeEntry entry)
        {
            int earlier = entry.Arrivals++;
            desk.LoadPosition(entry.Fen);
            bool isNew = earlier == 0 && entry != root;
            TreeEntry next = isNew ? null : Next(entry, earlier);
            double reward = next == null ? Playout() : Visit(next);
            entry.WhiteTotal += reward;
            return reward;
        }

        // The child to visit, or null if the game ends here.
        TreeEntry Next(TreeEntry entry, int earlierVisits)
        {
            List<Move> moves = generator.GenerateMoves(desk, entry == root);
            if (moves.Count == 0 || CountKings(desk.GetLightweightClone()) < 2)
                return null;
            if (entry.Children.Count == moves.Count)
                return FirstBest(entry, child => child.Mean + Math.Sqrt(Math.Log(earlierVisits) / child.Arrivals));

            moves.Reverse();
            Move move = moves[entry.Children.Count];
            desk.MakeMove(move);
            entry.Children.Add(new TreeEntry { Fen = FenUtility.CurrentFen(desk), MoveValue = move.Value });
            return entry.Children.Last();
        }

        static int CountKings(SimPiece[,] squares) =>
            squares.Cast<SimPiece>().Count(piece => piece != null && piece.code[1] == 'K');

        // Plays on from the desk's position, and returns white's reward.
        double Playout()
        {
            Array.Copy(desk.GetLightweightClone(), pieces, pieces.Length);
            bool team = desk.WhiteToMove;
            for (int left = settings.playoutDepthLimit; ; left--, team = !team)
            {
                List<SimMove> whiteMoves = generator.GetSimMoves(pieces, true);
                List<SimMove> blackMoves = generator.GetSimMoves(pieces, false);
                List<SimMove> moves = team ? whiteMoves : blackMoves;
                if (CountKings(pieces) < 2)
                    return team ? 0 : 1;
                if (left == 0 || moves.Count == 0)
                    return 1.0 - new Evaluation().EvaluateSimBoard(pieces, false);
                Apply(moves[UnityEngine.Random.Range(0, moves.Count)]);
            }
        }

        void Apply(SimMove move)
        {
            SimPiece mover = pieces[move.startCoord1, move.startCoord2];
            pieces[move.startCoord1, move.startCoord2] = null;
            pieces[move.endCoord1, move.endCoord2] = new SimPiece(mover.team, mover.type);
        }
    }
}
