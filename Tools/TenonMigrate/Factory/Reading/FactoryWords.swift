import SwiftSyntax
import TenonSource

/// Finds Factory's own names in source, and tells them from other things of the same name.
struct FactoryWords {
  let index: SourceIndex

  static let modules: [String] = ["Factory", "FactoryKit"]
  static let factoryTypes: [String] = ["Factory", "ParameterFactory"]
  /// Those that take a key path to a factory.
  static let wrappers: [String] = [
    "Injected", "LazyInjected", "DynamicInjected", "WeakLazyInjected", "InjectedObject", "InjectedObservable",
  ]
  static let functions: [String] = ["resolve", "dependency"]
  /// What a container conforms to for Factory's or SwiftUI's sake.
  static let containerProtocols: Set<String> = SystemAPI.words(
    "SharedContainer ManagedContainer AutoRegistering Resolving Sendable ObservableObject")
  static let scopes: Set<String> = ["unique", "singleton", "cached", "shared", "graph"]

  /// The tokens that mean Factory's declaration of this name.
  func mentions(of name: String) -> [Mention] {
    index.search.mentions(of: name).filter { isFactorys($0.token, in: $0.file) }
  }

  func isFactorys(_ token: TokenSyntax, in file: SourceFile) -> Bool {
    guard [.identifierType, .memberType, .declReferenceExpr].contains(token.parent?.kind) else {
      return false
    }
    if token.isAfterDot { return Self.modules.contains(token.previous?.previous?.text ?? "") }
    let own: [Import] = file.imports.filter { Self.modules.contains($0.module) }
    if own.contains(where: { $0.declarationName == token.name }) { return true }
    let isTenons: Bool =
      ["Container", "Injected", "Scope"].contains(token.name)
      && file.imports.contains { $0.module == "Tenon" }
    return !isTenons && (!own.isEmpty || index.exportedModule(among: Self.modules, seenBy: file) != nil)
      && index.topLevelDeclarations(named: token.name, from: file).allSatisfy { $0.kind == .function }
  }

  /// The name in `.singleton` or `Scope.singleton`.
  static func scope(spelledBy expression: ExprSyntax) -> String? {
    guard let access = expression.as(MemberAccessExprSyntax.self),
      access.base == nil || access.base?.compactText == "Scope"
    else { return nil }
    return access.declName.baseName.name
  }
}

extension SourceFile {
  /// Each `.container` of FactoryTesting, which gives every test of a suite a container of its own.
  var containerTraits: [ExprSyntax] {
    guard imports.contains(where: { $0.module == "FactoryTesting" }) else { return [] }
    return tokens(named: "container").compactMap { token in
      guard let access = token.parent?.parent?.as(MemberAccessExprSyntax.self), access.base == nil,
        ["Suite", "Test"].contains(token.enclosing(AttributeSyntax.self)?.name),
        ExprSyntax(access).call?.hasToken(among: ["testing"]) != true
      else { return nil }
      return ExprSyntax(access)
    }
  }
}

// These comments mark the two halves of the bridge, so that a later run can find them and take them away.
let borrowingComment: String = "// Borrowed from Factory."
let lendingComment: String = "// Lent by Tenon."
