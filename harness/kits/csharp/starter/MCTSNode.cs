namespace Chess
{
    /// <summary>One node of your search tree.</summary>
    public class MCTSNode
    {
        // Fill in: what must a node remember, so that you can select among its children, expand it
        // one move at a time, and back a reward up through it?
    }
}
