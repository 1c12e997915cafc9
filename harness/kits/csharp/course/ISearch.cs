using System;

namespace Chess;

/// <summary>What a submission implements.</summary>
public interface ISearch
{
    /// <summary>Reports the chosen move. The last firing counts.</summary>
    event Action<Move> onSearchComplete;

    SearchDiagnostics Diagnostics { get; set; }

    void StartSearch();

    void EndSearch();
}
