using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Kingfall;

/// <summary>Stands in for chance: everything that a search leaves unseeded draws on the attempt's seed.</summary>
public static class Seeds
{
    private static ulong counter;

    /// <summary>A new seed at each call.</summary>
    public static int Next() => (int)(Draw() >> 33);

    /// <summary>Takes the place of a seed that comes from a clock.</summary>
    public static int Replacing(long _) => Next();

    public static Guid NewGuid() => new(MemoryMarshal.AsBytes<ulong>(new[] { Draw(), Draw() }));

    internal static void Start(ulong seed)
    {
        counter = Mix(seed);
        UnityEngine.Random.Forget();
    }

    /// <summary>SplitMix64's output for a counter.</summary>
    internal static ulong Mix(ulong value)
    {
        value = (value + 1) * 0x9E3779B97F4A7C15;
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
        value = (value ^ value >> 27) * 0x94D049BB133111EB;
        return value ^ value >> 31;
    }

    private static ulong Draw() => Mix(Interlocked.Increment(ref counter));
}
