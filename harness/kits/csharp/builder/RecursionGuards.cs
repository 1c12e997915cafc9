using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace Kingfall.Builder;

/// <summary>
/// Starts each function that may recur with a call of StackGuard.Enter, on the same line. Calls are
/// matched by name alone: a needless guard costs a comparison.
/// </summary>
internal sealed class RecursionGuards(SyntaxTree[] files)
{
    private const string Guard = "global::Kingfall.StackGuard.Enter();";

    private readonly ILookup<string, string> callees = files.SelectMany(Functions)
        .SelectMany(function => Mentions(function.Body), (function, callee) => (function.Name, callee))
        .Distinct().ToLookup(call => call.Name, call => call.callee);

    public IEnumerable<TextChange> Edits(SyntaxTree file) =>
        Functions(file).Where(function => MayRecur(function.Name)).SelectMany(function => EditsOf(function.Body));

    private static IEnumerable<(string Name, SyntaxNode Body)> Functions(SyntaxTree file)
    {
        foreach (SyntaxNode body in file.GetRoot().DescendantNodes())
        {
            if (body is BlockSyntax or ArrowExpressionClauseSyntax && NameOf(body.Parent) is string name)
                yield return (name, body);
        }
    }

    private static string? NameOf(SyntaxNode? function) => function switch
    {
        MethodDeclarationSyntax method => method.Identifier.Text,
        LocalFunctionStatementSyntax local => local.Identifier.Text,
        ConstructorDeclarationSyntax constructor => constructor.Identifier.Text,
        PropertyDeclarationSyntax property => property.Identifier.Text,
        AccessorDeclarationSyntax accessor => NameOf(accessor.Parent?.Parent),
        _ => null,
    };

    private static IEnumerable<string> Mentions(SyntaxNode body) =>
        body.DescendantNodes().OfType<SimpleNameSyntax>().Select(name => name.Identifier.Text);

    private static IEnumerable<TextChange> EditsOf(SyntaxNode body)
    {
        if (body is not ArrowExpressionClauseSyntax arrow)
            return [new TextChange(body.GetFirstToken().Span, "{" + Guard)];
        bool returns = arrow.Expression is not ThrowExpressionSyntax && HasValue(arrow.Parent);
        (string open, string close) = arrow.Parent is PropertyDeclarationSyntax ? ("{get{", ";}}") : ("{", ";}");
        return
        [
            new TextChange(arrow.ArrowToken.Span, open + Guard + (returns ? "return " : "")),
            new TextChange(arrow.Parent!.GetLastToken().Span, close),
        ];
    }

    private static bool HasValue(SyntaxNode? function) => function switch
    {
        MethodDeclarationSyntax method => HasValue(method.ReturnType, method.Modifiers),
        LocalFunctionStatementSyntax local => HasValue(local.ReturnType, local.Modifiers),
        _ => function is PropertyDeclarationSyntax || function.IsKind(SyntaxKind.GetAccessorDeclaration),
    };

    private static bool HasValue(TypeSyntax type, SyntaxTokenList modifiers) => modifiers.Any(SyntaxKind.AsyncKeyword)
        ? type.GetLastToken().IsKind(SyntaxKind.GreaterThanToken)
        : !type.GetLastToken().IsKind(SyntaxKind.VoidKeyword);

    private bool MayRecur(string name)
    {
        var reached = new HashSet<string>();
        var pending = new Stack<string>([name]);
        while (pending.TryPop(out string? caller))
        {
            foreach (string callee in callees[caller].Where(reached.Add))
                pending.Push(callee);
        }
        return reached.Contains(name);
    }
}
