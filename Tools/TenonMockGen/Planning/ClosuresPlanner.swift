import SwiftSyntax
import TenonSource

/// Works out the mock of a struct of closures, from the initialiser that takes the most of them.
struct ClosuresPlanner {
  let wanted: WantedMock
  let scope: TypeScope

  func plan() throws(Refusal) -> MockShape {
    let type: Declaration = wanted.declaration
    let context: Context = scope.context
    let generics: MockGenerics = try MockGenerics(
      repeating: type, mockName: Identifier.escaped(wanted.name), scope: scope)
    let seesInternals: Bool = !context.isImported(type.module) || context.canImportTestably(type.module)
    let initializers: [Initializer] = Initializer.callable(of: type, in: context).filter {
      !$0.isThrowing && (seesInternals || $0.access != .internal)
        && scope.isCallableOnMainActor($0.declaration ?? type)
    }
    func closureCount(_ initializer: Initializer) -> Int {
      initializer.arguments.count { closure(in: $0) != nil }
    }
    guard let initializer = initializers.max(by: { closureCount($0) < closureCount($1) }),
      closureCount(initializer) > 0
    else {
      throw Refusal(
        "it is a struct, and has no initialiser that takes closures and that a mock can call",
        fix: "use a real value, or mock a protocol that it conforms to")
    }

    let arguments: [Initializer.Argument] = initializer.arguments.filter {
      !$0.hasDefault || closure(in: $0) != nil
    }
    var shape: MockShape = MockShape(
      kind: .closures(arguments: arguments), generics: generics, sources: [type])
    shape.needsInternals = initializer.access == .internal
    for argument in arguments {
      guard let (written, owner) = closure(in: argument) ?? argument.type.map({ ($0, argument.owner) }) else {
        continue
      }
      shape.requirements.append(try RequirementReader.read(argument, as: written, at: owner, in: scope))
      if owner.file !== type.file { shape.sources.append(owner) }
    }
    return shape
  }

  /// The function type of an argument, behind `?` and aliases.
  private func closure(in argument: Initializer.Argument) -> TypeScope.Source? {
    guard let written = argument.type else { return nil }
    var source: TypeScope.Source = (written, argument.owner)
    for _ in 0..<SourceLimits.nesting {
      let bare: TypeSyntax = source.type.compositionParts[0]
      if bare.is(FunctionTypeSyntax.self) { return source }
      if let wrapped = bare.as(OptionalTypeSyntax.self)?.wrappedType {
        source.type = wrapped
        continue
      }
      guard
        let alias = scope.context.declarations(for: bare, around: source.owner.parent, in: source.owner.file)
          .first,
        alias.genericParameters.isEmpty,
        let value = alias.node.as(TypeAliasDeclSyntax.self)?.initializer.value
      else { break }
      source = (value, alias)
    }
    return nil
  }
}
