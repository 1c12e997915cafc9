namespace UnityEngine;

/// <summary>Unity's one shared generator, seeded from the attempt until InitState is called.</summary>
public static class Random
{
    private static System.Random? generator;

    public static float value => (float)Generator.NextDouble();

    private static System.Random Generator => generator ??= new System.Random(Kingfall.Seeds.Next());

    public static void InitState(int seed) => generator = new System.Random(seed);

    /// <summary>Never the second bound, unless the two are equal. They may come in either order.</summary>
    public static int Range(int minInclusive, int maxExclusive) => minInclusive <= maxExclusive
        ? Generator.Next(minInclusive, maxExclusive)
        : Generator.Next(maxExclusive, minInclusive) + 1;

    public static float Range(float minInclusive, float maxInclusive) => Mathf.Lerp(minInclusive, maxInclusive, value);

    public static int RandomRange(int min, int max) => Range(min, max);

    public static float RandomRange(float min, float max) => Range(min, max);

    internal static void Forget() => generator = null;
}
