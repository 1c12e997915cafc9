using System;

namespace Chess;

/// <summary>A playout move, which the search applies to the array itself. Coord1 is a rank, Coord2 a file.</summary>
public struct SimMove(int startCoord1, int startCoord2, int endCoord1, int endCoord2) : IEquatable<SimMove>
{
    public int startCoord1 = startCoord1, startCoord2 = startCoord2, endCoord1 = endCoord1, endCoord2 = endCoord2;

    public static bool operator ==(SimMove a, SimMove b) => a.Equals(b);

    public static bool operator !=(SimMove a, SimMove b) => !a.Equals(b);

    public readonly bool Equals(SimMove other) =>
        (startCoord1, startCoord2, endCoord1, endCoord2) == (other.startCoord1, other.startCoord2, other.endCoord1, other.endCoord2);

    public override readonly bool Equals(object? obj) => obj is SimMove other && Equals(other);

    // HashCode.Combine would differ from one process to the next.
    public override readonly int GetHashCode() => ((startCoord1 * 8 + startCoord2) * 8 + endCoord1) * 8 + endCoord2;

    public override readonly string ToString() => $"[{startCoord1}, {startCoord2}]-[{endCoord1}, {endCoord2}]";
}
