using System;
using System.Globalization;
using System.IO;
using System.Threading;
using Chess;

namespace Kingfall;

/// <summary>The kit's side of docs/kit-protocol.md.</summary>
public static class Host
{
    /// <summary>Serves kingfall until the end of the input, and exits.</summary>
    public static void Run(Func<Board, MCTSSettings, ISearch> construct)
    {
        Channel.Claim();
        Failure.Prepare();
        new Thread(() => Serve(construct), StackGuard.ThreadBytes).Start();
    }

    private static void Serve(Func<Board, MCTSSettings, ISearch> construct)
    {
        StackGuard.MarkTop();
        try
        {
            Game? game = null;
            while (Channel.ReadLine() is string line)
                game = Obey(line, game, construct);
        }
        catch (Exception exception)
        {
            Failure.Report(exception);
        }
        Channel.Exit();
    }

    private static Game Obey(string line, Game? game, Func<Board, MCTSSettings, ISearch> construct)
    {
        switch (line.Split(' ', 6))
        {
            case ["new", string seed, string playouts, string length, string limit, string fen]:
                Seeds.Start(ulong.Parse(seed, CultureInfo.InvariantCulture));
                var settings = new MCTSSettings { maxNumOfPlayouts = Number(playouts), playoutDepthLimit = Number(length) };
                return new Game(construct, settings, Number(limit), fen);
            case ["play", string move] when game is not null:
                game.Play(new Move((ushort)Number(move)));
                return game;
            case ["go"] when game is not null:
                game.Go();
                return game;
            default:
                throw new InvalidDataException($"The kit did not expect '{line}'.");
        }
    }

    private static int Number(string word) => (int)Math.Min(ulong.Parse(word, CultureInfo.InvariantCulture), int.MaxValue);
}
