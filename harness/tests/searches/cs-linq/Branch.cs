// The tree node of the LINQ search: its untried moves are a query, not a list that shrinks.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Chess
{
    internal sealed class Branch
    {
        readonly IReadOnlyList<Move> lastToFirst;
        readonly List<Branch> children = new();
        double total; // for the side that moved into this node

        public Branch(Board position, Move move, IEnumerable<Move> moves)
        {
            Position = position;
            Move = move;
            lastToFirst = moves.Reverse().ToList();
        }

        public Board Position { get; }

        public Move Move { get; }

        public int Visits { get; private set; }

        public IEnumerable<Branch> Children => children;

        public IEnumerable<Move> Untried => lastToFirst.Skip(children.Count);

        // The sort is stable, so the first expanded wins among equals.
        public Branch MostUrgentChild => children
            .OrderByDescending(child => child.total / child.Visits + Math.Sqrt(Math.Log(Visits) / child.Visits))
            .First();

        public Branch Adopt(Branch child)
        {
            children.Add(child);
            return child;
        }

        public double Record(double reward)
        {
            Visits++;
            total += reward;
            return reward;
        }
    }
}
