import SwiftSyntax
import TenonGraph
import TenonSource

/// What only source shows about passing an initialiser as a value.
struct InitializerHazards {
  let signature: Signature
  let expression: ExprSyntax
  let registration: TenonGraph.Declaration
  let catalog: SourceCatalog

  var lostDefaults: [Diagnostic] {
    // A `var` of optional type defaults to nil without saying so; nothing written is lost.
    signature.parameters.filter { $0.defaultValue != nil }.compactMap { parameter in
      let modifiers: Modifiers = registration.modifiers
      let filled: [TypeID] = modifiers.arguments + modifiers.choices.map(\.type) + modifiers.optionals
      guard let type = parameter.type.map(catalog.id),
        !catalog.layers(of: type).contains(where: filled.contains)
      else { return nil }
      let name: String = parameter.label == "_" ? parameter.syntax?.secondName?.name ?? "_" : parameter.label
      return Diagnostic(
        .lostDefault,
        "the default value of '\(name)' is lost: '\(expression.excerpt)' gets '\(catalog.name(of: type))' from the container",
        at: registration.location, fix: "call the initialiser in a closure, or add .using(value:)")
    }
  }

  var compilerCrash: [Diagnostic] {
    guard let shape = crashingShape ?? crashingConversion else { return [] }
    return [
      Diagnostic(
        .compilerCrash, "passing '\(expression.excerpt)' as a value can crash the compiler: it has \(shape)",
        at: registration.location, fix: "call it in a closure with typed parameters")
    ]
  }

  /// The compiler cannot write the thunk that a top-level function or a converted result needs, for these parameters.
  private var crashingConversion: String? {
    let isTopLevel: Bool = signature.declaration.map { $0.parent == nil } ?? false
    guard
      isTopLevel || (signature.result != nil && signature.result != catalog.type(registration.service.type))
    else { return nil }
    for type in signature.parameters.compactMap(\.type) {
      if type.isFunction { return "a closure parameter" }
      if case .tuple(let elements, _) = type, !elements.isEmpty { return "a tuple parameter" }
    }
    return nil
  }

  private var crashingShape: String? {
    let written: [FunctionParameterSyntax] = signature.parameters.compactMap(\.syntax)
    if written.contains(where: { $0.ellipsis != nil }) { return "a variadic parameter" }
    let attributed: [AttributedTypeSyntax] = written.compactMap { $0.type.as(AttributedTypeSyntax.self) }
    if attributed.contains(where: {
      Set($0.attributes.map(\.compactText)).isSuperset(of: ["@autoclosure", "@escaping"])
    }) {
      return "an @autoclosure @escaping parameter"
    }
    let ownership: String? = attributed.flatMap { $0.specifiers.map(\.compactText) }
      .first { ["consuming", "borrowing", "sending", "inout"].contains($0) }
    guard let ownership, signature.parameters.contains(where: { $0.type?.isFunction == true }) else {
      return nil
    }
    return "a parameter marked '\(ownership)' beside a closure parameter"
  }
}
