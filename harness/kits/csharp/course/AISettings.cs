using System;

namespace Chess;

/// <summary>The settings that all of the course's searches share.</summary>
public class AISettings : UnityEngine.ScriptableObject
{
    // Some searches obey the time although useTimeLimit is false. These 35 minutes outlast an
    // attempt, and still fit an int as microseconds.
    private const int OutOfReachMillis = 2_100_000;

    public int depth, maxBookPly;
    public bool useIterativeDeepening, useTranspositionTable, useFixedDepthSearch, clearTTEachMove;
    public bool useThreading, useTimeLimit, useBook, endlessSearchMode;
    public int searchTimeMillis = OutOfReachMillis;
    public MoveGenerator.PromotionMode promotionsToSearch = MoveGenerator.PromotionMode.All;
    public SearchDiagnostics diagnostics = new();

    public event Action? requestAbortSearch;

    public void RequestAbortSearch() => requestAbortSearch?.Invoke();
}
