// A node that keeps its position as text, and its rewards from white's point of view.
namespace Chess
{
    using System.Collections.Generic;

    public class TreeEntry
    {
        public readonly List<TreeEntry> Children = new List<TreeEntry>();
        public string Fen;
        public ushort MoveValue;
        public int Arrivals;
        public double WhiteTotal;

        public bool WhiteMovedHere => Fen.Split(' ')[1] == "b";

        public double Mean => (WhiteMovedHere ? WhiteTotal : Arrivals - WhiteTotal) / Arrivals;
    }
}
