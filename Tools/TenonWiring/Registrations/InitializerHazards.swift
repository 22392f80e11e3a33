import SwiftSyntax
import TenonGraph
import TenonSource

/// What only source shows about passing an initialiser as a value.
struct InitializerHazards {
  let signature: Signature
  let expression: ExprSyntax
  let registration: TenonGraph.Declaration
  let catalog: SourceCatalog

  /// The parameters whose default values Swift drops, each by its type.
  var lostDefaults: [TypeID: String] {
    // A `var` of optional type defaults to nil without saying so; nothing written is lost.
    let pairs: [(TypeID, String)] = signature.parameters.filter { $0.defaultValue != nil }.compactMap {
      parameter in
      let name: String = parameter.label == "_" ? parameter.syntax?.secondName?.name ?? "_" : parameter.label
      return parameter.type.flatMap { catalog.layers(of: catalog.id(of: $0)).last }.map { ($0, name) }
    }
    return Dictionary(pairs) { first, _ in first }
  }

  /// The most parameters for which Tenon has an initialiser without a parameter pack.
  private static let fixedArity: Int = 12

  var compilerCrash: [Diagnostic] {
    let isLoneVariadic: Bool = signature.parameters.count == 1 && !registration.traits.contains(.async)
    if hasVariadic && !isLoneVariadic { return crash("a variadic parameter") }
    let result: TypeSyntax? = signature.declaration?.signatureSyntax?.returnClause?.type
    if result?.as(SomeOrAnyTypeSyntax.self)?.someOrAnySpecifier.text == "some" {
      return crash("a result of type 'some'")
    }
    guard let shape = closureOrTuple else { return [] }
    if let word = specifier(among: ["sending", "inout"]) {
      return crash("a parameter marked '\(word)' beside \(shape)")
    }
    // Through a pack, the compiler cannot write the thunk that a converted function needs.
    let isConverted: Bool =
      signature.declaration.map { $0.parent == nil } == true
      || (signature.result != nil && signature.result != catalog.type(registration.service.type))
      || specifier(among: ["consuming", "borrowing"]) != nil
      || written.contains { $0.type.hasToken(among: ["autoclosure"]) }
    guard signature.parameters.count > Self.fixedArity, isConverted else { return [] }
    return crash("\(shape), and more than \(Self.fixedArity) in all")
  }

  /// For a function that is passed to `.afterInit`, which takes no pack.
  var compilerCrashAfterInit: [Diagnostic] { hasVariadic ? crash("a variadic parameter") : [] }

  private func crash(_ shape: String) -> [Diagnostic] {
    [
      Diagnostic(
        .compilerCrash, "passing '\(expression.excerpt)' as a value can crash the compiler: it has \(shape)",
        at: registration.location, fix: "call it in a closure with typed parameters")
    ]
  }

  private var written: [FunctionParameterSyntax] { signature.parameters.compactMap { $0.syntax } }
  private var hasVariadic: Bool { written.contains { $0.ellipsis != nil } }

  private var closureOrTuple: String? {
    for type in signature.parameters.compactMap({ $0.type }) {
      if type.isFunction { return "a closure parameter" }
      if case .tuple(let elements, _) = type, !elements.isEmpty { return "a tuple parameter" }
    }
    return nil
  }

  private func specifier(among words: Set<String>) -> String? {
    written.compactMap { $0.type.as(AttributedTypeSyntax.self) }.flatMap { $0.specifiers.map(\.compactText) }
      .first(where: words.contains)
  }
}
