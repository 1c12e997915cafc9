using System;

namespace Chess;

/// <summary>A square as its file and rank, both from 0.</summary>
public readonly struct Coord(int fileIndex, int rankIndex) : IComparable<Coord>
{
    public readonly int fileIndex = fileIndex, rankIndex = rankIndex;

    public bool IsLightSquare() => (fileIndex + rankIndex) % 2 != 0;

    public int CompareTo(Coord other) => (rankIndex, fileIndex).CompareTo((other.rankIndex, other.fileIndex));
}
