using System;
using System.IO;
using System.Text;

namespace Kingfall;

/// <summary>Passes on the start of what a search prints and drops the rest, so that a log in a hot loop is harmless.</summary>
internal sealed class CappedWriter(Stream stream) : TextWriter
{
    private const int MostCharacters = 16 * 1024;

    private static int written;

    public static bool IsFull => written >= MostCharacters;

    public override Encoding Encoding => Encoding.UTF8;

    public override void Write(char value) => Write(new ReadOnlySpan<char>(in value));

    public override void Write(string? value) => Write(value.AsSpan());

    public override void Write(char[] buffer, int index, int count) => Write(buffer.AsSpan(index, count));

    public override void Write(ReadOnlySpan<char> buffer)
    {
        if (IsFull)
            return;
        string text = new(buffer[..Math.Min(buffer.Length, MostCharacters - written)]);
        written += text.Length;
        stream.Write(Encoding.GetBytes(IsFull ? text + "\n(Further output is left out.)\n" : text));
    }
}
