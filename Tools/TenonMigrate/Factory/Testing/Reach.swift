import SwiftSyntax
import TenonSource

/// The code that may ask for some services, or keep the container to ask it later.
///
/// It is found by name, backwards from each such request: the type around it, whatever mentions that type, and so on.
struct Reach {
  private let plan: FactoryPlan
  private var names: Set<String> = []
  private var entries: Set<FactoryEntry> = []

  /// The services are those of Tenon's that have one of these scopes.
  init(of scopes: Set<String>, plan: FactoryPlan) {
    self.plan = plan
    var pending: [(node: Syntax, file: SourceFile)] = plan.found.uses.filter {
      plan.isTenons($0.entry) && Self.keepsContainer($0)
    }.map { ($0.node, $0.file) }
    for use in plan.found.containerUses {
      if case .type = use.kind { pending.append((use.node, use.file)) }
    }
    func add(_ entry: FactoryEntry) {
      guard entries.insert(entry).inserted else { return }
      pending += (plan.usesByEntry[entry] ?? []).filter(Self.isRequest).map { ($0.node, $0.file) }
    }
    var byNode: [SyntaxIdentifier: FactoryEntry] = [:]
    for entry in plan.catalog.entries {
      for declaration in entry.declarations { byNode[declaration.node.id] = entry }
      if plan.isTenons(entry), scopes.contains(plan.scope(of: entry) ?? "singleton") { add(entry) }
    }
    while let (node, file) = pending.popLast() {
      if let entry = node.ancestors.lazy.compactMap({ byNode[$0.id] }).first {
        add(entry)
      } else if let name = name(around: node, in: file), names.insert(name).inserted {
        pending += plan.conversion.index.search.mentions(of: name).filter { Self.mayRun($0.token) }
          .map { (Syntax($0.token), $0.file) }
      }
    }
  }

  func includes(_ code: some SyntaxProtocol, in file: SourceFile) -> Bool {
    plan.uses(in: code, of: file).contains {
      Self.isRequest($0) && entries.contains($0.entry) || plan.isTenons($0.entry) && Self.keepsContainer($0)
    }
      || code.tokens(viewMode: .sourceAccurate).contains { token in
        Self.isImplicitInit(token)
          ? names.contains {
            file.hasText($0)
              && !plan.conversion.index.topLevelDeclarations(named: $0, from: file).allSatisfy {
                $0.file === file
              }
          }
          : names.contains(token.name) && Self.mayRun(token)
      }
  }

  private static func isRequest(_ use: FactoryUse) -> Bool {
    if case .property = use.kind { true } else { use.isResolve || use.isKeyPath }
  }

  /// A property that resolves at its first read, or a closure that a factory hands out.
  private static func keepsContainer(_ use: FactoryUse) -> Bool {
    if case .property(let wrapper, _) = use.kind { return wrapper == "LazyInjected" }
    return use.isResolve && use.node.ancestors.count { $0.kind == .closureExpr } > 1
      && use.entry.container.parts.contains { use.node.isInside($0.node) }
  }

  /// What other code must mention to run a node: its outermost type, or else its own function or variable.
  private func name(around node: Syntax, in file: SourceFile) -> String? {
    let around: [Declaration] = node.ancestors.filter { $0.is(DeclSyntax.self) || $0.kind == .patternBinding }
      .compactMap(file.declaration(for:)).reversed()
    guard let outermost = around.first, outermost.kind != .protocol else { return nil }
    guard outermost.kind == .extension else { return outermost.name }
    let index: SourceIndex = plan.conversion.index
    let member: Declaration? = around.dropFirst().first
    let extended: Declaration? = index.declaredType(of: outermost).flatMap(index.declaration(of:))
    return member?.kind == .initializer || extended != nil && extended?.kind != .protocol
      ? outermost.node.as(ExtensionDeclSyntax.self)?.extendedType.firstToken(viewMode: .sourceAccurate)?.name
      : member?.name
  }

  /// A type in a signature runs no code, unless `.init` stands for it.
  private static func mayRun(_ token: TokenSyntax) -> Bool {
    guard token.parent?.kind == .identifierType else { return token.parent?.kind == .declReferenceExpr }
    return [.inheritedType, .attribute, .typeInitializerClause].contains(token.parent?.parent?.kind)
      || token.enclosing(DeclSyntax.self)?.tokens(viewMode: .sourceAccurate).contains(where: isImplicitInit)
        == true
  }

  private static func isImplicitInit(_ token: TokenSyntax) -> Bool {
    token.text == "init"
      && token.parent?.parent?.as(MemberAccessExprSyntax.self).map { $0.base == nil } == true
  }
}
