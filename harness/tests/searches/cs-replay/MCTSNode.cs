// Replay style: a node holds a move and its statistics, and no board.
using System.Collections;
using System.Collections.Generic;
using Unity.VisualScripting;
using UnityEngine;

namespace Chess
{
    public class TreeNode
    {
        public TreeNode(Move move, bool takesKing)
        {
            Move = move;
            TakesKing = takesKing;
        }

        public Move Move { get; }
        public bool TakesKing { get; }
        public List<TreeNode> Children { get; } = new();

        /// <summary>Null until the node is first expanded.</summary>
        public Stack<Move> Untried { get; set; }

        public int Visits { get; private set; }

        /// <summary>Always from the point of view of the side to move at the root.</summary>
        public double Sum { get; private set; }

        public double Mean => Sum / Visits;
        public bool IsFullyExpanded => Untried is { Count: 0 };

        public void Record(double reward)
        {
            Visits++;
            Sum += reward;
        }
    }
}
