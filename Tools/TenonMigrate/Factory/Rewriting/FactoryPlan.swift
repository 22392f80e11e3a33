import SwiftSyntax
import TenonSource

/// Settles which factories move to Tenon and which stay, and reports why.
///
/// One that stays keeps working in Factory, so a program with decisions still behaves as before.
final class FactoryPlan {
  let catalog: FactoryCatalog
  let found: FactoryUseFinder
  let autoRegistrations: [AutoRegistration]
  let conversion: Conversion
  let usesByEntry: [FactoryEntry: [FactoryUse]]
  let usesByFile: [ObjectIdentifier: [FactoryUse]]
  private var left: Set<FactoryEntry> = []
  private var defaultScopes: [FactoryContainer: Set<String?>] = [:]

  private static let lateFix: String =
    "an override where the container is made, or a Scope whose seed is the value, held by a ScopeSlot"

  init(_ conversion: Conversion) {
    self.conversion = conversion
    catalog = FactoryCatalog(conversion.index)
    found = FactoryUseFinder(catalog)
    usesByEntry = Dictionary(grouping: found.uses, by: \.entry)
    usesByFile = Dictionary(grouping: found.uses) { ObjectIdentifier($0.file) }
    autoRegistrations = catalog.containers.flatMap { [found] container in
      container.members.compactMap { AutoRegistration($0, of: container, found: found) }
    }
    for use in found.containerUses { readDefaultScope(use) }
    for entry in catalog.entries { weigh(entry) }
    for use in found.uses { weigh(use) }
    for use in found.containerUses { weigh(use) }
    // The registers of one statement move together, and a factory may be named in several.
    while let stuck = autoRegistrations.lazy.compactMap(stuckRegister(in:)).first {
      let obstacle: Obstacle = Obstacle(
        reason: "autoRegister() replaces it, together with code that cannot move",
        fix: "a line with .overriding(), listed after the assemblies")
      leave(stuck.entry, at: stuck.node, in: stuck.file, obstacle)
    }
    for use in found.containerUses { reportReset(use) }
  }

  /// Whether this run turns it into a Tenon line.
  func moves(_ entry: FactoryEntry) -> Bool {
    conversion.isWanted(entry.file) && !left.contains(entry) && entry.lendingCall == nil
  }

  /// Whether Tenon builds it afterwards.
  func isTenons(_ entry: FactoryEntry) -> Bool { moves(entry) || entry.lendingCall != nil }

  /// Whether nothing of it is left for Factory.
  func moves(_ registration: AutoRegistration) -> Bool {
    registration.isList && conversion.isWanted(registration.function.file)
      && movedStatements(of: registration).count == registration.statements.count
  }

  /// Those that become an assembly of overrides.
  func movedStatements(of registration: AutoRegistration) -> [CodeBlockItemSyntax] {
    guard registration.isList, conversion.isWanted(registration.function.file) else { return [] }
    return registration.statements.filter { registration.subjects(of: $0).allSatisfy { moves($0.entry) } }
  }

  private func stuckRegister(in registration: AutoRegistration) -> FactoryUse? {
    let moved: [CodeBlockItemSyntax] = movedStatements(of: registration)
    return registration.registers.first { moves($0.entry) && !moved.contains(where: $0.node.isInside) }
  }

  func isForTests(_ node: Syntax, in file: SourceFile) -> Bool { conversion.isTest(file) || node.isInPreview }

  /// The name of the scope that a factory has; nil if that cannot be known.
  func scope(of entry: FactoryEntry, _ definition: FactoryDefinition?) -> String? {
    let defaults: Set<String?> = defaultScopes[entry.container] ?? ["unique"]
    return definition?.scope ?? (defaults.count == 1 ? defaults.first ?? nil : nil)
  }

  func scope(of entry: FactoryEntry) -> String? { scope(of: entry, try? entry.definitions[0].get()) }

  /// Nil for `.shared`, if it is not known whether the closure makes an object.
  func lifetime(of entry: FactoryEntry, _ definition: FactoryDefinition?, making closure: ClosureExprSyntax)
    -> Lifetime?
  {
    switch scope(of: entry, definition) {
    case "singleton", "cached": .singleton
    case "graph": .perResolve
    // Factory makes a value anew each time, since it cannot hold one weakly.
    case "shared": makesObject(closure, of: entry, depth: 0).map { $0 ? .weak : .transient }
    default: .transient
    }
  }

  private func makesObject(_ closure: ClosureExprSyntax, of entry: FactoryEntry, depth: Int) -> Bool? {
    let index: SourceIndex = conversion.index
    func isObject(_ type: CanonicalType) -> Bool? {
      guard type.nominal != nil else { return index.isExistential(type) ? nil : false }
      if let kind = index.declaration(of: type)?.kind, kind != .protocol {
        return kind == .class || kind == .actor
      }
      if index.supertypes(of: type).contains(where: { ["AnyObject", "Actor"].contains($0.externalName) }) {
        return true
      }
      return type.externalName.flatMap { SystemAPI.valueTypes.contains($0) ? false : nil }
    }
    if let known = isObject(entry.type.type) { return known }
    let last: CodeBlockItemSyntax.Item? = closure.statements.last?.item
    guard closure.descendants(ReturnStmtSyntax.self).count <= 1,
      var value = last?.as(ReturnStmtSyntax.self)?.expression ?? last?.as(ExprSyntax.self),
      let file = ([entry.file] + (usesByEntry[entry] ?? []).map(\.file)).first(where: {
        $0.tree.id == closure.root.id
      })
    else { return nil }
    if let local = file.locals(in: closure.statements)[value.compactText]?.first, local.isConstant {
      value = local.initialValue ?? value
    }
    if let other = found.uses.first(where: { $0.node.id == value.id })?.entry, depth < 8 {
      return other.closures.first.flatMap { makesObject($0, of: other, depth: depth + 1) }
    }
    return InitializerMatch(index: index).builtType(of: value, in: file).flatMap(isObject)
  }

  func leave(_ entry: FactoryEntry, at node: some SyntaxProtocol, in file: SourceFile, _ obstacle: Obstacle) {
    guard conversion.isWanted(entry.file), entry.lendingCall == nil else { return }
    left.insert(entry)
    conversion.decide(
      at: node, in: file, "'\(entry.name)' stays in Factory: \(obstacle.reason)", write: obstacle.fix)
  }

  /// A default is known only if it is set as the container starts, whatever happens.
  private func readDefaultScope(_ use: ContainerUse) {
    guard case .defaultScope(let name) = use.kind, !conversion.isTest(use.file) else { return }
    let function: Syntax? = use.node.parent?.parent?.parent?.parent
    let isAtStart: Bool = use.container.members.contains {
      $0.node.id == function?.id && ["autoRegister", "init"].contains($0.name)
    }
    defaultScopes[use.container, default: []].insert(
      isAtStart && FactoryWords.scopes.contains(name ?? "") ? name : nil)
  }

  private func weigh(_ entry: FactoryEntry) {
    for (declaration, result) in zip(entry.declarations, entry.definitions) {
      guard let obstacle = obstacle(to: entry, result) else { continue }
      leave(entry, at: declaration.node, in: declaration.file, obstacle)
    }
  }

  private func obstacle(to entry: FactoryEntry, _ result: Result<FactoryDefinition, Obstacle>) -> Obstacle? {
    if entry.type.isOptional {
      return Obstacle(
        reason: "a service cannot be an optional",
        fix: "a line for the plain type where there is one, and .optional(T.self) on what takes it")
    }
    let definition: FactoryDefinition
    do { definition = try result.get() } catch { return error }
    guard let scope = scope(of: entry, definition) else {
      return Obstacle(
        reason: "its container's default scope is custom, or depends on what runs",
        fix: "its scope on the factory, such as .singleton, and run this again")
    }
    if entry.parameter != nil, scope != "unique",
      !definition.isScopedOnParameters || scope == "graph" || entry.parameterTypes.count > 1
    {
      return Obstacle(
        reason: "it is .\(scope), and so ignores the arguments of later calls",
        fix:
          "Singleton(…).per(Argument.self) for a value for each argument, or Transient(…).taking(Argument.self)"
      )
    }
    // Factory prefers these closures to a registered one, and an override would not.
    let isOverruled: Bool = (usesByEntry[entry] ?? []).contains { use in
      use.isRegister
        && definition.alternatives.keys.contains { $0 != .onPreview || !conversion.isTest(use.file) }
    }
    if isOverruled
      || !definition.alternatives.isEmpty && !catalog.words.mentions(of: "FactoryContext").isEmpty
    {
      return Obstacle(
        reason: "it chooses by its context, and other code replaces it or may change that context",
        fix: "an 'if' or '#if' in the assembly, or an override where the container is made")
    }
    let closures: [ClosureExprSyntax] = [definition.closure] + definition.alternatives.values
    guard closures.contains(where: { lifetime(of: entry, definition, making: $0) == nil }) else { return nil }
    return Obstacle(
      reason: "it is .shared, and the source does not show whether it makes an object",
      fix: "Singleton(…).weak() for a class, or Transient for a value")
  }

  private func weigh(_ use: FactoryUse) {
    let isExcused: Bool = conversion.isWanted(use.file) && isForTests(use.node, in: use.file)
    let obstacle: Obstacle
    switch use.kind {
    case .borrow, .keyPath: return
    case .resolve(let argument):
      guard conversion.isWanted(use.file), argument != nil, arguments(of: use) == nil else { return }
      obstacle = Obstacle(
        reason: "the types of these arguments cannot be written here",
        fix: "require(T.self, with: value as Argument)")
    case .property(let wrapper, _):
      guard wrapper == "WeakLazyInjected", conversion.isWanted(use.file) else { return }
      obstacle = Obstacle(reason: "Tenon has no weak @Injected", fix: "a weak property that .afterInit sets")
    case .register:
      guard !isExcused, !autoRegistrations.contains(where: { use.node.isInside($0.function.node) }) else {
        return
      }
      obstacle = Obstacle(
        reason: conversion.isWanted(use.file)
          ? "it is registered while the app runs" : "a module that stays replaces it",
        fix: conversion.isWanted(use.file) ? Self.lateFix : "--only \(use.file.module.name) too")
    case .reset:
      guard !isExcused else { return }
      obstacle = Obstacle(reason: "it is reset here", fix: Obstacle.scopeSlot)
    case .other:
      obstacle = Obstacle(
        reason: "this is no plain call, register or reset of it, nor a plain wrapper",
        fix: "one of those, and run this again; or a Provider<T> where the factory is kept to resolve later")
    }
    leave(use.entry, at: use.node, in: use.file, obstacle)
  }

  private func weigh(_ use: ContainerUse) {
    switch use.kind {
    case .escape(let what):
      let fix: String =
        "initialiser parameters, or \(use.container.name).shared at each use, and run this again"
      guard use.container.entries.contains(where: moves) else { return }
      if conversion.isTest(use.file), conversion.isWanted(use.file) {
        return conversion.decide(
          at: use.node, in: use.file,
          "this test uses \(what) of '\(use.container.name)', whose factories have moved",
          write: "Container(testing:) with overrides, and its require(T.self)")
      }
      left.formUnion(use.container.entries)
      conversion.decide(
        at: use.node, in: use.file,
        "all of '\(use.container.name)' stays in Factory: its uses cannot be followed through \(what)",
        write: fix)
    case .value where !conversion.isWanted(use.file), .type where !conversion.isWanted(use.file):
      weigh(
        ContainerUse(
          kind: .escape("a module that stays"), container: use.container, node: use.node, file: use.file))
    case .keyPathType, .keyPathRequest:
      let files: [SourceFile] = found.uses.filter(\.isKeyPath).flatMap { [$0.file, $0.entry.file] }
      let isRead: Bool = found.containerUses.contains {
        if case .keyPathType = $0.kind { true } else { false }
      }
      guard !isRead || !(files + [use.file]).allSatisfy(conversion.isWanted) else { return }
      weigh(
        ContainerUse(kind: .escape("a key path"), container: use.container, node: use.node, file: use.file))
    case .ownStatic:
      for entry in use.container.entries
      where entry.declarations.contains(where: { use.node.isInside($0.node) }) {
        leave(
          entry, at: use.node, in: use.file, .unread("a closure that uses a static member of its container"))
      }
    case .reset(let scopes) where !(conversion.isWanted(use.file) && isForTests(use.node, in: use.file)):
      let cached: [FactoryEntry] = entries(
        of: use.container, in: scopes.subtracting(["shared", "unique", "graph"])
      )
      .filter { conversion.isWanted($0.file) && $0.lendingCall == nil }
      guard !cached.isEmpty else { return }
      left.formUnion(cached)
      conversion.decide(
        at: use.node, in: use.file, "what this reset drops stays in Factory: " + Self.list(cached),
        write: Obstacle.scopeSlot)
    default: return
    }
  }

  private func entries(of container: FactoryContainer, in scopes: Set<String>) -> [FactoryEntry] {
    container.entries.filter { entry in
      entry.definitions.contains { scopes.contains(scope(of: entry, try? $0.get()) ?? "") }
    }
  }

  /// A weak service is moved in spite of a reset, which matters to it only while something else holds it.
  private func reportReset(_ use: ContainerUse) {
    guard case .reset(let scopes) = use.kind, !isForTests(use.node, in: use.file),
      use.container.entries.contains(where: moves)
    else { return }
    let weak: [FactoryEntry] = entries(of: use.container, in: scopes.intersection(["shared"])).filter {
      entry in
      moves(entry)
        && entry.definitions.contains {
          (try? $0.get()).map { lifetime(of: entry, $0, making: $0.closure) } == .weak
        }
    }
    if !weak.isEmpty {
      conversion.decide(
        at: use.node, in: use.file,
        "after this reset, these weak services are now reused if something still holds them: "
          + Self.list(weak),
        write: Obstacle.scopeSlot)
    } else if use.container.entries.allSatisfy(moves),
      use.node.firstToken(viewMode: .sourceAccurate)?.text != "Scope"
    {
      conversion.decide(
        at: use.node, in: use.file,
        "this reset drops no value of '\(use.container.name)', and did not before",
        write: "nothing: delete it; or, if it was meant to, " + Obstacle.scopeSlot)
    }
  }

  static func list(_ entries: [FactoryEntry]) -> String {
    entries.prefix(6).map(\.name).joined(separator: ", ")
      + (entries.count > 6 ? " and \(entries.count - 6) more" : "")
  }

  /// What a call passes, with the casts that Tenon needs to find the line. Nil if those cannot be written.
  func arguments(of use: FactoryUse) -> [Request.Argument]? {
    guard case .resolve(let argument?) = use.kind else { return [] }
    let types: [TypeName] = use.entry.parameterTypes.map {
      TypeName($0, in: use.entry.file, index: conversion.index)
    }
    let values: [ExprSyntax] =
      types.count > 1 ? argument.as(TupleExprSyntax.self)?.elements.map(\.expression) ?? [] : [argument]
    guard values.count == types.count else { return nil }
    var arguments: [Request.Argument] = []
    for (value, type) in zip(values, types) {
      let isPlain: Bool = evidentType(of: value, in: use.file) == type.type
      guard isPlain || Naming(index: conversion.index).imports(for: type, at: use.node, in: use.file) != nil
      else { return nil }
      arguments.append(Request.Argument(expression: value, cast: isPlain ? nil : type))
    }
    return arguments
  }

  /// The type of a literal, or of a parameter of the function around it.
  private func evidentType(of value: ExprSyntax, in file: SourceFile) -> CanonicalType? {
    let literals: [SyntaxKind: String] = [
      .integerLiteralExpr: "Int", .stringLiteralExpr: "String", .booleanLiteralExpr: "Bool",
    ]
    if let name = literals[value.kind] { return .external(name) }
    let function: FunctionDeclSyntax? = value.enclosing(FunctionDeclSyntax.self)
    let initializer: InitializerDeclSyntax? = value.enclosing(InitializerDeclSyntax.self)
    guard (function?.body ?? initializer?.body)?.binds(value.compactText) == false else { return nil }
    return (function?.signature ?? initializer?.signature)?.parameterClause.parameters
      .first { ($0.secondName ?? $0.firstName).name == value.compactText }
      .map { conversion.index.type(of: $0.type, in: file) }
  }
}
