namespace UnityEngine.Profiling;

/// <summary>Marks for a profiler that is not attached.</summary>
public static class Profiler
{
    public static void BeginSample(string name) { }

    public static void EndSample() { }
}
