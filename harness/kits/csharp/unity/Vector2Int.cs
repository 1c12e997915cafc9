namespace UnityEngine;

/// <summary>A pair of ints, such as a square of a playout board.</summary>
public record struct Vector2Int(int x, int y)
{
    public static Vector2Int zero => new(0, 0);
    public static Vector2Int one => new(1, 1);
    public static Vector2Int up => new(0, 1);
    public static Vector2Int down => new(0, -1);
    public static Vector2Int left => new(-1, 0);
    public static Vector2Int right => new(1, 0);

    public readonly int sqrMagnitude => x * x + y * y;
    public readonly float magnitude => Mathf.Sqrt(sqrMagnitude);

    public static Vector2Int operator +(Vector2Int a, Vector2Int b) => new(a.x + b.x, a.y + b.y);
    public static Vector2Int operator -(Vector2Int a, Vector2Int b) => new(a.x - b.x, a.y - b.y);
    public static Vector2Int operator *(Vector2Int a, int b) => new(a.x * b, a.y * b);

    public static float Distance(Vector2Int a, Vector2Int b) => (a - b).magnitude;

    public override readonly string ToString() => $"({x}, {y})";
}
