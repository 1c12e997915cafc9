using System;
using System.Collections.Generic;

namespace UnityEngine.Assertions;

/// <summary>What a failed Assert throws.</summary>
public class AssertionException(string message, string? userMessage) : Exception($"{userMessage} {message}".Trim());

/// <summary>Unity's assertions, which are on as they are in its editor.</summary>
public static class Assert
{
    private const float DefaultTolerance = 1e-5f;

    public static bool raiseExceptions = true;

    public static void IsTrue(bool condition, string? message = null) => Require(condition, "true", message);

    public static void IsFalse(bool condition, string? message = null) => Require(!condition, "false", message);

    public static void IsNull<T>(T? value, string? message = null) where T : class => Require(value is null, "null", message);

    public static void IsNotNull<T>(T? value, string? message = null) where T : class => Require(value is not null, "an object", message);

    public static void AreEqual<T>(T expected, T actual, string? message = null, IEqualityComparer<T>? comparer = null)
    {
        if (!(comparer ?? EqualityComparer<T>.Default).Equals(expected, actual))
            Require(false, $"{expected}, not {actual}", message);
    }

    public static void AreNotEqual<T>(T expected, T actual, string? message = null, IEqualityComparer<T>? comparer = null) =>
        Require(!(comparer ?? EqualityComparer<T>.Default).Equals(expected, actual), "different values", message);

    public static void AreApproximatelyEqual(float expected, float actual, string? message = null) =>
        AreApproximatelyEqual(expected, actual, DefaultTolerance, message);

    public static void AreApproximatelyEqual(float expected, float actual, float tolerance, string? message = null) =>
        Require(Math.Abs(expected - actual) <= tolerance, "nearly equal values", message);

    public static void AreNotApproximatelyEqual(float expected, float actual, string? message = null) =>
        AreNotApproximatelyEqual(expected, actual, DefaultTolerance, message);

    public static void AreNotApproximatelyEqual(float expected, float actual, float tolerance, string? message = null) =>
        Require(Math.Abs(expected - actual) > tolerance, "clearly different values", message);

    private static void Require(bool holds, string expected, string? message)
    {
        if (holds)
            return;
        var failure = new AssertionException($"Assertion failed: expected {expected}.", message);
        if (raiseExceptions)
            throw failure;
        Debug.LogAssertion(failure.Message);
    }
}
