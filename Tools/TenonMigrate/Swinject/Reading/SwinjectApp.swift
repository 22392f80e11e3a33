import SwiftSyntax
import TenonSource

/// Every use of Swinject in the source: the containers, what fills them, and what is asked of them.
final class SwinjectApp {
  let index: SourceIndex
  let types: ValueTypes
  private(set) var registrations: [SwinjectRegistration] = []
  private(set) var lookups: [Lookup] = []
  /// Calls that look like Swinject's `resolve`, on a value whose type the source does not show.
  private(set) var doubtfulLookups: [Lookup] = []
  private(set) var roots: [Root] = []
  private(set) var parts: [Part] = []
  /// The app's own `resolve` on `Assembler`, which only passes the call on. Tenon has a method of that name.
  private(set) var relays: [Declaration] = []

  private var registrationsByNode: [SyntaxIdentifier: SwinjectRegistration] = [:]
  private var rootsByCall: [SyntaxIdentifier: Root] = [:]
  private var seesSwinjectByFile: [ObjectIdentifier: Bool] = [:]

  init(index: SourceIndex) {
    self.index = index
    types = ValueTypes(index: index, library: SwinjectTypes())
    relays = index.members(of: Nominal(name: "Assembler"), named: "resolve").filter(\.onlyRelaysResolve)
    findRegistrations()
    findLookups()
    findRoots()
    ListingFinder(app: self).findAll()
  }

  /// Whether Swinject's names are in scope in the file.
  func seesSwinject(_ file: SourceFile) -> Bool {
    if let known = seesSwinjectByFile[ObjectIdentifier(file)] { return known }
    let sees: Bool =
      file.imports.contains { SwinjectNames.modules.contains($0.module) }
      || index.exportedModule(among: SwinjectNames.modules, seenBy: file) != nil
    seesSwinjectByFile[ObjectIdentifier(file)] = sees
    return sees
  }

  func kind(of value: ExprSyntax, in file: SourceFile) -> SwinjectType? {
    SwinjectType(types.type(of: value, in: file))
  }
  func registration(endingIn call: FunctionCallExprSyntax) -> SwinjectRegistration? {
    registrationsByNode[call.id]
  }
  func root(madeBy call: FunctionCallExprSyntax) -> Root? { rootsByCall[call.id] }
  func add(_ part: Part) { parts.append(part) }

  /// Adds a root for another container that the same call makes.
  func copy(_ root: Root) -> Root {
    let copy: Root = Root(root.call, in: root.file, isAssembler: root.isAssembler)
    copy.variable = root.variable
    roots.append(copy)
    return copy
  }

  /// The parts that a call may run. There are several if it goes through a protocol.
  func parts(calledBy call: FunctionCallExprSyntax, in file: SourceFile) -> [Part] {
    let named: [Part] = parts.filter { $0.declaration.name == call.methodName }
    guard !named.isEmpty else { return [] }
    let meant: [Declaration] = types.declarations(call.calledExpression, in: file)
    if meant.isEmpty || meant.contains(where: { $0.parent?.kind == .protocol }) { return named }
    return Array(meant.compactMap { function in named.first { $0.declaration === function } }.prefix(1))
  }

  /// Everything that fills a container.
  var listings: [Listing] {
    parts.map(\.listing) + roots.flatMap { [$0.closure, $0.run?.listing] }.compactMap(\.self)
  }

  /// Whether a listing holds the call, as a part or as assemblies to apply.
  func isStep(call: FunctionCallExprSyntax) -> Bool {
    listings.flatMap(\.steps).contains { step in
      switch step.kind {
      case .part(let own, _, _), .assemblies(_, let own): own.id == call.id
      case .registration: false
      }
    }
  }

  /// The service that a lookup asks for, if the source spells it.
  func type(askedBy lookup: Lookup) -> TypeName? {
    guard let metatype = lookup.metatype else {
      guard let argument = lookup.node.parent?.as(LabeledExprSyntax.self),
        let call = lookup.node.receivingCall
      else { return nil }
      return types.parameter(for: argument, of: call, in: lookup.file).map {
        TypeName($0.type, in: $0.file, index: index)
      }
    }
    if let written = TypeName(metatype: metatype, in: lookup.file, index: index) { return written }
    let held: TypeSyntax? = types.variable(metatype, in: lookup.file)?.annotation?.as(
      MetatypeTypeSyntax.self)?.baseType
    return held.map { TypeName($0, in: lookup.file, index: index) }
  }

  func service(askedBy lookup: Lookup) -> ServiceName? {
    type(askedBy: lookup).map {
      ServiceName($0.type, name: types.spelling(ofName: lookup.name, in: lookup.file))
    }
  }

  /// The calls of methods with a name.
  func calls(of name: String) -> [(call: FunctionCallExprSyntax, file: SourceFile)] {
    index.search.mentions(of: name).compactMap { token, file in token.reference?.call.map { ($0, file) } }
  }

  private func findRegistrations() {
    for (call, file) in SwinjectNames.registering.flatMap(calls(of:)) {
      let receiver: CanonicalType? = types.receiver(of: call, in: file)
      let line: SwinjectRegistration = SwinjectRegistration(call, in: file, index: index)
      let hasShape: Bool = line.factory != nil || line.initializer != nil || call.argument("factory") != nil
      guard hasShape,
        SwinjectType(receiver) == .container || receiver == nil && line.type != nil && seesSwinject(file)
      else { continue }
      registrations.append(line)
      registrationsByNode[line.node.id] = line
    }
    registrations.sort { ($0.file.path, $0.call.position) < ($1.file.path, $1.call.position) }
  }

  private func findLookups() {
    let candidates: [Lookup] =
      calls(of: "resolve").compactMap { Lookup(call: $0.call, in: $0.file) }
      + index.files.filter(seesSwinject).flatMap { file in
        file.tokens(startingWith: "~>").compactMap { Lookup(operator: $0, in: file) }
      }
    // Only Tenon's calls throw, and an earlier run may have written some.
    for lookup in candidates where !lookup.node.isTried {
      let owner: CanonicalType? =
        if let receiver = lookup.receiver { types.type(of: receiver, in: lookup.file) } else {
          types.enclosingTypes(of: lookup.node, in: lookup.file).first
        }
      switch SwinjectType(owner) {
      case .container, .resolver: lookups.append(lookup)
      case .assembler where !relays.isEmpty: lookups.append(lookup)
      case nil where owner == nil && lookup.metatype?.metatypeBase != nil && lookup.receiver != nil:
        doubtfulLookups.append(lookup)
      default: break
      }
    }
    // With no `resolve` of the app's own, a call with a registered type, or beside Swinject's import, can only be Swinject's.
    let declaresResolve: Bool = index.search.mentions(of: "resolve").contains { token, _ in
      token.parent?.as(FunctionDeclSyntax.self).map { function in
        function.genericParameterClause != nil && !relays.contains { $0.node.id == function.id }
      } == true
    }
    guard !declaresResolve else { return }
    let registered: Set<ServiceName> = Set(
      registrations.flatMap { line in
        [line.type].compactMap(\.self)
          + line.forwarded.compactMap { TypeName(metatype: $0, in: line.file, index: index) }
      }.map { ServiceName($0.type) })
    func isSwinjects(_ lookup: Lookup) -> Bool {
      seesSwinject(lookup.file)
        || type(askedBy: lookup).map { registered.contains(ServiceName($0.type)) } == true
    }
    lookups += doubtfulLookups.filter(isSwinjects)
    doubtfulLookups = doubtfulLookups.filter { !isSwinjects($0) }
  }

  private func findRoots() {
    for (call, file) in ["Container", "Assembler", "init"].flatMap(calls(of:)) where seesSwinject(file) {
      guard let made = SwinjectType(types.constructed(by: call, in: file)),
        made == .container || made == .assembler,
        call.parent?.kind != .tryExpr,
        call.arguments.allSatisfy({
          $0.label.map { SwinjectNames.rootLabels.contains($0.text) } ?? (made == .assembler)
        })
      else { continue }
      let root: Root = Root(call, in: file, isAssembler: made == .assembler)
      let value: ExprSyntax = ExprSyntax(call)
      root.variable =
        value.parent?.parent?.as(PatternBindingSyntax.self).map { Variable($0, in: file) }
        ?? value.assignmentTarget.flatMap { types.variable($0, in: file) }
      roots.append(root)
      rootsByCall[call.id] = root
    }
    roots.sort { ($0.file.path, $0.call.position) < ($1.file.path, $1.call.position) }
  }
}

extension Declaration {
  /// Whether it is `func resolve<T>(_ type: T.Type) -> T? { resolver.resolve(type) }`.
  fileprivate var onlyRelaysResolve: Bool {
    guard !isStatic, let function = node.as(FunctionDeclSyntax.self),
      function.signature.parameterClause.parameters.count == 1,
      let call = function.body?.statements.onlyExpression?.as(FunctionCallExprSyntax.self)
    else { return false }
    return call.methodName == "resolve" && call.receiver?.lastName == "resolver" && call.arguments.count == 1
  }
}
