using System;
using System.Globalization;
using Kingfall;

namespace UnityEngine;

/// <summary>Unity's console. As there, neither an error nor a failed Assert stops the program.</summary>
public static class Debug
{
    private const string AssertionFailed = "Assertion failed";

    public static bool isDebugBuild => true;

    public static void Log(object? message)
    {
        if (!CappedWriter.IsFull)
            Console.Error.WriteLine(message ?? "Null");
    }

    public static void LogFormat(string format, params object?[] args)
    {
        if (!CappedWriter.IsFull)
            Log(string.Format(CultureInfo.InvariantCulture, format, args));
    }

    public static void Log(object? message, Object? context) => Log(message);
    public static void LogWarning(object? message) => Log(message);
    public static void LogWarning(object? message, Object? context) => Log(message);
    public static void LogError(object? message) => Log(message);
    public static void LogError(object? message, Object? context) => Log(message);
    public static void LogAssertion(object? message, Object? context = null) => Log(message);
    public static void LogException(Exception exception, Object? context = null) => Log(exception);
    public static void LogWarningFormat(string format, params object?[] args) => LogFormat(format, args);
    public static void LogErrorFormat(string format, params object?[] args) => LogFormat(format, args);
    public static void LogAssertionFormat(string format, params object?[] args) => LogFormat(format, args);

    public static void Assert(bool condition, object? message = null, Object? context = null)
    {
        if (!condition)
            Log(message ?? AssertionFailed);
    }

    public static void AssertFormat(bool condition, string format, params object?[] args)
    {
        if (!condition)
            LogFormat(format, args);
    }

    // There is no editor to pause or clear.
    public static void Break() { }
    public static void DebugBreak() { }
    public static void ClearDeveloperConsole() { }
}
