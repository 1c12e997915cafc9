using System;
using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;

namespace Kingfall;

/// <summary>Turns an exception into the protocol's last line.</summary>
internal static class Failure
{
    private const int ReserveBytes = 8 << 20, LongestMessage = 300;

    // Given up when the heap is full, so that there is room to say where it happened.
    private static byte[]? reserve;

    public static void Prepare()
    {
        reserve = GC.AllocateUninitializedArray<byte>(ReserveBytes);
        AppDomain.CurrentDomain.UnhandledException += (_, unhandled) => Report((Exception)unhandled.ExceptionObject);
    }

    public static bool IsOutOfMemory(Exception exception) => Cause(exception) is OutOfMemoryException;

    [DoesNotReturn]
    public static void Report(Exception exception)
    {
        exception = Cause(exception);
        if (exception is not OutOfMemoryException)
            Channel.End($"crash {Place(exception)}{exception.GetType().Name}: {Summary(exception.Message)}");
        GC.KeepAlive(reserve);
        reserve = null;
        GC.Collect(GC.MaxGeneration, GCCollectionMode.Aggressive);
        Channel.End($"memory {Place(exception)}out of memory");
    }

    private static Exception Cause(Exception exception) =>
        exception is AggregateException or TypeInitializationException && exception.InnerException is Exception inner ? Cause(inner) : exception;

    /// <summary>Only the submission is built with line numbers, so the first frame that has one is the student's.</summary>
    private static string Place(Exception exception)
    {
        foreach (StackFrame frame in new StackTrace(exception, true).GetFrames())
        {
            if (frame.GetFileName() is { Length: > 0 } file && frame.GetFileLineNumber() > 0)
                return $"{file.ReplaceLineEndings(" ")}:{frame.GetFileLineNumber()}: ";
        }
        return exception.InnerException is null ? "" : Place(exception.InnerException);
    }

    private static string Summary(string? message)
    {
        string line = (message ?? "").ReplaceLineEndings(" ").Replace('\0', ' ');
        return line.Length > LongestMessage ? line[..LongestMessage] + "..." : line;
    }
}
