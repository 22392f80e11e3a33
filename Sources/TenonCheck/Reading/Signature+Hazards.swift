import SwiftSyntax
import TenonGraph
import TenonSource

/// What only source shows about passing an initialiser as a value.
extension Signature {
  func hazards(
    for registration: TenonGraph.Declaration, passedAs expression: ExprSyntax, checksDefaults: Bool,
    catalog: SourceCatalog
  ) -> [Diagnostic] {
    var warnings: [Diagnostic] = []
    if let shape = crashingShape ?? crashingConversion(to: catalog.type(registration.service.type)) {
      warnings.append(
        Diagnostic(
          .compilerCrash,
          "passing '\(expression.excerpt)' as a value can crash the compiler: it has \(shape)",
          at: registration.location, fix: "call it in a closure with typed parameters"))
    }
    let filled: [TypeID] =
      registration.modifiers.arguments + registration.modifiers.choices.map(\.type)
      + registration.modifiers.optionals
    // A `var` of optional type defaults to nil without saying so; nothing written is lost.
    for parameter in parameters where checksDefaults && parameter.defaultValue != nil {
      guard let type = parameter.type,
        !catalog.layers(of: catalog.id(of: type)).contains(where: filled.contains)
      else {
        continue
      }
      let name: String =
        (parameter.syntax?.secondName?.name).flatMap { parameter.label == "_" ? $0 : nil } ?? parameter.label
      warnings.append(
        Diagnostic(
          .lostDefault,
          "the default value of '\(name)' is lost: '\(expression.excerpt)' gets '\(catalog.name(of: catalog.id(of: type)))' from the container",
          at: registration.location, fix: "call the initialiser in a closure, or add .using(value:)"))
    }
    return warnings
  }

  /// The compiler cannot write the thunk that a top-level function or a converted result needs, for these parameters.
  private func crashingConversion(to service: CanonicalType) -> String? {
    let isTopLevel: Bool = declaration.map { $0.parent == nil } ?? false
    guard isTopLevel || (result != nil && result != service) else { return nil }
    for type in parameters.compactMap(\.type) {
      if type.isFunction { return "a closure parameter" }
      if case .tuple(let elements, _) = type, !elements.isEmpty { return "a tuple parameter" }
    }
    return nil
  }

  private var crashingShape: String? {
    let written: [FunctionParameterSyntax] = parameters.compactMap(\.syntax)
    if written.contains(where: { $0.ellipsis != nil }) { return "a variadic parameter" }
    let attributed: [AttributedTypeSyntax] = written.compactMap { $0.type.as(AttributedTypeSyntax.self) }
    if attributed.contains(where: {
      Set($0.attributes.map(\.compactText)).isSuperset(of: ["@autoclosure", "@escaping"])
    }) {
      return "an @autoclosure @escaping parameter"
    }
    let ownership: String? = attributed.flatMap { $0.specifiers.map(\.compactText) }
      .first { ["consuming", "borrowing", "sending", "inout"].contains($0) }
    guard let ownership, parameters.contains(where: { $0.type?.isFunction == true }) else { return nil }
    return "a parameter marked '\(ownership)' beside a closure parameter"
  }
}
