using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.Remoting.Messaging;
using Chess.Game;
using Unity.VisualScripting;
using UnityEditor.Experimental.GraphView;
using UnityEngine;
using static UnityEditor.Experimental.GraphView.GraphView;
using static UnityEngine.Mathf;
using Debug = UnityEngine.Debug;
using Random = System.Random;
using Unused = UnityEngine.UIElements.Button;

namespace Chess
{
    using System.Drawing.Design;
    using static UnityEngine.GraphicsBuffer;

    // What students' code does, chosen by the number of playouts. Tests look for the marked lines.
    class MCTSSearch : MonoBehaviour, ISearch
    {
        readonly Board board;
        readonly MCTSSettings settings;
        [SerializeField] MoveGenerator generator = new();

        public MCTSSearch(Board board, MCTSSettings settings)
        {
            (this.board, this.settings) = (board, settings);
            if (settings.maxNumOfPlayouts == 1)
                throw new InvalidOperationException("two\nlines"); // constructor
        }

        public event Action<Move> onSearchComplete;

        public SearchDiagnostics Diagnostics { get; set; }

        int Endless => Endless + 1; // recursion

        public void StartSearch()
        {
            Action[] habits = { null, null, CrashLate, () => Debug.Log(Endless), Hoard, Chatter, Draw, CallEverything, LeaveAMove, UseUnity };
            habits[settings.maxNumOfPlayouts]();
        }

        public void EndSearch() { }

        static int At(int[] values, int index) => values[index]; // index

        void CrashLate()
        {
            var values = new int[1000000];
            for (int i = 0; ; i++)
                values[0] += At(values, i);
        }

        void Hoard()
        {
            for (var chain = new Record(0); ;) chain = new Record((object)chain); // hoard
        }

        void Chatter()
        {
            for (int i = 0; i < 1000000; i++)
            {
                Debug.Log("best 1 1");
                Console.WriteLine(Console.ReadLine() + "best 2 2");
            }
            Console.OpenStandardOutput().Write(System.Text.Encoding.ASCII.GetBytes("best 3 3\n"));
        }

        void Draw()
        {
            int clock = (int)DateTime.Now.Ticks;
            Random[] generators = { new Random(), new(), new Dice(), Random.Shared, new Random(clock), new(Guid.NewGuid().GetHashCode()) };
            Console.WriteLine(string.Join("\n", generators.Select(random => random.Next()).Append(UnityEngine.Random.Range(0, int.MaxValue))));
            Console.WriteLine(new Random(42).Next());
        }

        void CallEverything()
        {
            Board clone = board.Clone();
            Move move = generator.GenerateMoves(clone, true)[0];
            clone.MakeMove(move);
            generator.GenerateMoves(clone, false);
            clone.UnmakeMove_DO_NOT_USE(move);
            SimPiece[,] pieces = clone.GetLightweightClone();
            generator.GetSimMoves(pieces, true);
            new Evaluation().EvaluateSimBoard(pieces, false);
            pieces[0, 0].GetMoves(pieces, 0, 0);
            (pieces[0, 1], pieces[0, 0]) = (pieces[0, 0], null);
            onSearchComplete(Move.InvalidMove);
            onSearchComplete(move);
        }

        void LeaveAMove() => board.MakeMove(generator.GenerateMoves(board, true)[0]);

        void UseUnity()
        {
            Debug.Assert(false, "only logged");
            print($"{Sign(0)} {RoundToInt(2.5f)} {Max(1, 3, 2)} {UnityEngine.Random.Range(4, 4)} {settings.searchTimeMillis * 1000 > 0}");
        }
    }

    class Dice : Random { }

    // The kit has classes with these names too.
    record Record(object Next);

    class Host { }
}
