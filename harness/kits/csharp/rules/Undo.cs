using System.Collections.Generic;

namespace Kingfall;

/// <summary>What a move destroyed: one link of a board's history.</summary>
internal sealed class Undo(Undo? earlier, uint state, int clock, int id, byte moved, byte captured)
{
    public readonly Undo? Earlier = earlier;
    public readonly uint State = state;
    public readonly int Clock = clock, Id = id;
    public readonly byte Moved = moved, Captured = captured;

    /// <summary>The position after the move, if it counts for repetitions; else 0.</summary>
    public ulong Key;

    /// <summary>No earlier position counts for repetitions.</summary>
    public bool Irreversible;

    /// <summary>The keys since the last irreversible move, the latest on top.</summary>
    public Stack<ulong> Repetitions()
    {
        var oldestOnTop = new Stack<ulong>();
        for (Undo? link = this; link is { Irreversible: false }; link = link.Earlier)
        {
            if (link.Key != 0)
                oldestOnTop.Push(link.Key);
        }
        return new Stack<ulong>(oldestOnTop);
    }
}
