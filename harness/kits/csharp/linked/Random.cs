extern alias runtime;

namespace System;

/// <summary>
/// Compiled into the submission, where it hides the runtime's class of the same name. However a
/// search spells or subclasses an unseeded generator, it then gets a seed from the attempt.
/// </summary>
public class Random : runtime::System.Random
{
    [ThreadStatic]
    private static Random? shared;

    public Random() : base(Kingfall.Seeds.Next()) { }

    public Random(int Seed) : base(Seed) { }

    public static new Random Shared => shared ??= new Random();
}
