import SwiftSyntax
import TenonSource

extension CanonicalType {

  /// `T` for `T?`; otherwise the type itself.
  var unwrapped: CanonicalType { arguments(ofExternal: "Optional")?.first ?? self }

  var isOptional: Bool { externalName == "Optional" }

  var isFunction: Bool {
    if case .function = unwrapped { true } else { false }
  }

  /// Whether the source that was read declares it, or a part of it.
  var hasOwnPart: Bool { contains { $0.nominal?.module != nil } }

  func concrete(with generics: [String: CanonicalType]) -> CanonicalType? {
    let type: CanonicalType = substituting(generics)
    return type.isConcrete && (generics.isEmpty || !type.isOversized) ? type : nil
  }

  /// Notes what each generic parameter in this type stands for, if a value of type `actual` is to be one.
  func infer(from actual: CanonicalType, into generics: inout [String: CanonicalType]) {
    switch (self, actual) {
    case (.parameter(let name), _): generics[name] = generics[name] ?? actual
    case (.nominal, _) where isOptional && !actual.isOptional: unwrapped.infer(from: actual, into: &generics)
    case (.function(_, _, let result), .function(_, _, let other)): result.infer(from: other, into: &generics)
    case (.nominal, .nominal), (.metatype, .metatype), (.tuple, .tuple):
      guard nominal == actual.nominal else { return }
      for (part, other) in zip(parts, actual.parts) { part.infer(from: other, into: &generics) }
    default: break
    }
  }
}

extension SourceFile {
  /// The innermost type or extension around a node.
  func type(around node: some SyntaxProtocol) -> Declaration? {
    node.ancestors.first { $0.kind == .memberBlock }?.parent.flatMap { declaration(for: $0) }
  }

  /// Where the name of a call's function stands.
  func place(ofCall call: FunctionCallExprSyntax) -> SourcePlace {
    place(
      of: call.calledExpression.as(MemberAccessExprSyntax.self).map { Syntax($0.declName) }
        ?? Syntax(call.calledExpression))
  }

  /// Whether the `#if` branches around a node are compiled.
  func isActive(_ node: some SyntaxProtocol) -> Truth {
    module.conditions.evaluate(ConditionalBranch.enclosing(node))
  }
}

extension SourceIndex {
  /// Whether a type is concrete and, where it names a generic type, gives that its arguments.
  func isComplete(_ type: CanonicalType) -> Bool {
    switch type {
    case .parameter, .unknown: return false
    case .nominal(let nominal, let arguments):
      let isBare: Bool =
        nominal.module == nil
        ? arguments.isEmpty && KnownNames.generics.contains(nominal.name)
        : arguments.count < genericParameters(of: nominal).count
      return !isBare && (arguments.isEmpty || arguments.allSatisfy(isComplete))
    default: return type.parts.allSatisfy(isComplete)
    }
  }
}

extension Syntax {
  /// The variable whose first value this call is.
  func boundVariable(in file: SourceFile) -> Declaration? {
    ancestors.first { ![.tryExpr, .awaitExpr, .initializerClause].contains($0.kind) }?.as(
      PatternBindingSyntax.self
    )
    .flatMap { file.declaration(for: $0) }
  }
}
