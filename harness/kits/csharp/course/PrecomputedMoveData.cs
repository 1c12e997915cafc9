using System;
using System.Linq;
using Kingfall;
using static Chess.BoardRepresentation;

namespace Chess;

/// <summary>The tables of the course's generator that a search might borrow.</summary>
public static class PrecomputedMoveData
{
    public static readonly int[] directionOffsets = Geometry.Steps.ToArray();

    public static readonly int[][] numSquaresToEdge = Enumerable.Range(0, 64)
        .Select(square => Enumerable.Range(0, Geometry.Directions).Select(direction => Geometry.Reach(square, direction)).ToArray())
        .ToArray();

    public static int NumRookMovesToReachSquare(int startSquare, int targetSquare) =>
        Math.Abs(FileIndex(startSquare) - FileIndex(targetSquare)) + Math.Abs(RankIndex(startSquare) - RankIndex(targetSquare));

    public static int NumKingMovesToReachSquare(int startSquare, int targetSquare) => Geometry.Distance(startSquare, targetSquare);
}
