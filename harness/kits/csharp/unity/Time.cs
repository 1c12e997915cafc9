using System.Diagnostics;

namespace UnityEngine;

/// <summary>Unity's clocks. A search runs within one frame, so only the real time moves.</summary>
public static class Time
{
    private static readonly long Start = Stopwatch.GetTimestamp();

    public static double realtimeSinceStartupAsDouble => Stopwatch.GetElapsedTime(Start).TotalSeconds;
    public static float realtimeSinceStartup => (float)realtimeSinceStartupAsDouble;

    public static float time => 0;
    public static double timeAsDouble => 0;
    public static float unscaledTime => 0;
    public static float fixedTime => 0;
    public static float timeSinceLevelLoad => 0;
    public static int frameCount => 1;
    public static float timeScale { get; set; } = 1;

    // A search may add these up against searchTimeMillis, which must stay out of reach.
    public static float deltaTime => 0;
    public static float unscaledDeltaTime => 0;
    public static float fixedDeltaTime => 0;
}
