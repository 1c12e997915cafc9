using System;
using System.Numerics;
using System.Runtime.CompilerServices;
using static Chess.BoardRepresentation;

namespace Kingfall;

/// <summary>Where pieces reach. A set of squares is a ulong with a bit for each.</summary>
internal static class Geometry
{
    public const int Directions = 8, FirstDiagonal = 4;

    private static readonly ulong[] Rays = MakeRays();
    private static readonly ulong[] Jumps = MakeJumps();

    /// <summary>In the order of the move list, as are the knight's.</summary>
    public static ReadOnlySpan<int> Steps => [8, -8, -1, 1, 7, -7, 9, -9];

    public static ReadOnlySpan<int> KnightSteps => [15, 17, -17, -15, 10, -6, 6, -10];

    public static ulong SetOf(int square) => 1UL << square;

    public static bool Has(ulong set, int square) => (set >> square & 1) != 0;

    public static int First(ulong set) => BitOperations.TrailingZeroCount(set);

    public static ulong WithoutFirst(ulong set) => set & set - 1;

    public static int Distance(int a, int b) =>
        Math.Max(Math.Abs(FileIndex(a) - FileIndex(b)), Math.Abs(RankIndex(a) - RankIndex(b)));

    public static ulong KnightTargets(int square) => Jumps[square];

    /// <summary>The number of steps to the edge.</summary>
    public static int Reach(int square, int direction) => BitOperations.PopCount(Ray(square, direction));

    /// <summary>The square one step away, as a set that is empty at the edge.</summary>
    public static ulong Neighbour(int square, int direction) => Ray(square, direction) & SetOf(square + Steps[direction]);

    /// <summary>The squares along a ray, up to and with the first that is occupied.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong Slide(int square, int direction, ulong occupied)
    {
        // The corner at the far end stands in for a blocker: nothing lies beyond it.
        ulong ray = Ray(square, direction), blockers = ray & occupied;
        int stop = Steps[direction] > 0 ? First(blockers | SetOf(h8)) : BitOperations.Log2(blockers | SetOf(a1));
        return ray & ~Ray(stop, direction);
    }

    private static ulong Ray(int square, int direction) => Rays[square * Directions + direction];

    private static bool Lands(int from, int step) => from + step is >= a1 and <= h8 && Distance(from, from + step) <= 2;

    private static ulong[] MakeRays()
    {
        var rays = new ulong[64 * Directions];
        for (int i = 0; i < rays.Length; i++)
        {
            for (int square = i / Directions, step = Steps[i % Directions]; Lands(square, step); square += step)
                rays[i] |= SetOf(square + step);
        }
        return rays;
    }

    private static ulong[] MakeJumps()
    {
        var jumps = new ulong[64];
        for (int square = 0; square < jumps.Length; square++)
        {
            foreach (int step in KnightSteps)
                jumps[square] |= Lands(square, step) ? SetOf(square + step) : 0;
        }
        return jumps;
    }
}
