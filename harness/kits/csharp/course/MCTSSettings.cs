namespace Chess;

/// <summary>The budget for one move.</summary>
public class MCTSSettings : AISettings
{
    public bool limitNumOfPlayouts = true;
    public int maxNumOfPlayouts, playoutDepthLimit;
}
