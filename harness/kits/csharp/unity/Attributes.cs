using System;

namespace UnityEngine;

// Hints for Unity's inspector, which mean nothing to a search.

[AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
public abstract class PropertyAttribute : Attribute;

public sealed class SerializeField : PropertyAttribute;

public sealed class SerializeReference : PropertyAttribute;

public sealed class HideInInspector : PropertyAttribute;

public sealed class HeaderAttribute(string header) : PropertyAttribute
{
    public readonly string header = header;
}

public sealed class TooltipAttribute(string tooltip) : PropertyAttribute
{
    public readonly string tooltip = tooltip;
}

public sealed class SpaceAttribute(float height = 8) : PropertyAttribute
{
    public readonly float height = height;
}

public sealed class MinAttribute(float min) : PropertyAttribute
{
    public readonly float min = min;
}

public sealed class RangeAttribute(float min, float max) : PropertyAttribute
{
    public readonly float min = min, max = max;
}

public sealed class CreateAssetMenuAttribute : PropertyAttribute
{
    public string? menuName { get; set; }
    public string? fileName { get; set; }
    public int order { get; set; }
}
