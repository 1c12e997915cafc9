using System;
using System.Diagnostics.CodeAnalysis;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace Kingfall;

/// <summary>The pipes to kingfall, moved to where nothing that a search prints or reads can touch them.</summary>
internal static class Channel
{
    private const int StandardInput = 0, StandardOutput = 1, StandardError = 2, BufferBytes = 1 << 16;

    private static readonly StreamReader Input = new(Open(dup(StandardInput), FileAccess.Read));
    private static readonly FileStream Output = Open(dup(StandardOutput), FileAccess.Write);

    /// <summary>Held by whoever writes, since a search may have threads of its own.</summary>
    public static readonly object Gate = new();

    public static void Claim()
    {
        if (!Output.CanWrite || dup2(StandardError, StandardOutput) < 0)
            throw new IOException("The kit can't take over its output.");
        var log = new CappedWriter(new FileStream(new SafeFileHandle(StandardError, false), FileAccess.Write, 0));
        Console.SetIn(TextReader.Null);
        Console.SetOut(log);
        Console.SetError(log);
    }

    public static string? ReadLine() => Input.ReadLine();

    /// <summary>Buffers a line of the record. The caller holds the gate.</summary>
    public static void Write(ReadOnlySpan<byte> line) => Output.Write(line);

    public static void Send(string line)
    {
        lock (Gate)
        {
            Output.Write(Encoding.UTF8.GetBytes(line + "\n"));
            Output.Flush();
        }
    }

    /// <summary>Sends a last line, and exits in a way that the search can't catch or delay.</summary>
    [DoesNotReturn]
    public static void End(string line)
    {
        lock (Gate)
        {
            Send(line);
            Exit();
        }
    }

    [DoesNotReturn]
    public static void Exit() => _exit(0);

    private static FileStream Open(int descriptor, FileAccess access) => new(new SafeFileHandle(descriptor, false), access, BufferBytes);

    [DllImport("libc")]
    private static extern int dup(int descriptor);

    [DllImport("libc")]
    private static extern int dup2(int descriptor, int replaced);

    [DllImport("libc"), DoesNotReturn]
    private static extern void _exit(int status);
}
