import SwiftSyntax
import TenonGraph
import TenonSource

/// Reads assemblies and registration builders into ``Wiring``.
final class WiringReader: EvaluatorPart {
  let evaluator: Evaluator
  let catalog: SourceCatalog
  let isolation: IsolationReader
  let properties: InjectedProperties
  /// The assemblies that were read as part of other wiring.
  private(set) var includedAssemblies: Set<Nominal?> = []
  /// The bodies that were read as wiring.
  private(set) var readBodies: Set<SyntaxIdentifier> = []

  /// The closure of the registration at each place, if it is given one.
  var closures: [Diagnostic.Location: (syntax: ClosureExprSyntax, frame: Frame)] = [:]
  /// Many containers share one assembly, so each body is read once for each set of arguments.
  private var bodies: [Int: [Wiring]] = [:]
  private var expansions: [SyntaxIdentifier: Int] = [:]
  private var size: Int = 0
  private var depth: Int = 0
  private var isOverLimit: Bool = false

  private static let assemblyTraits: [String: TenonGraph.Declaration.Traits] = [
    "eager": .inEagerAssembly, "fallback": .fallback,
    "uncheckedSendable": [.uncheckedSendable, .inUncheckedAssembly],
  ]

  init(evaluator: Evaluator, catalog: SourceCatalog) {
    self.evaluator = evaluator
    self.catalog = catalog
    isolation = IsolationReader(evaluator)
    properties = InjectedProperties(evaluator: evaluator, catalog: catalog)
  }

  /// Reads one container's wiring, or else says that it is beyond the limits.
  func readWhole(at place: @autoclosure () -> SourcePlace, _ read: () -> [Wiring]) -> [Wiring] {
    (size, expansions, isOverLimit) = (0, [:], false)
    let parts: [Wiring] = read()
    var expansion: Expansion = Expansion()
    if !isOverLimit, let expanded = expansion.expand(parts) { return expanded }
    let message: String =
      "this wiring is not checked: it includes itself, nests more than \(CheckLimits.nesting) deep, "
      + "or has more than \(CheckLimits.parts) parts"
    return [
      .gap(
        Gap(
          warning: Diagnostic(.checkLimit, message, at: place().location, fix: "include each assembly once")))
    ]
  }

  /// The wiring that an expression stands for: an assembly, a registration, or a builder closure.
  func read(_ expression: ExprSyntax, in frame: Frame) -> [Wiring] {
    read(
      evaluator.value(of: expression, in: frame, expecting: .external("Assembly")), written: expression,
      in: frame)
  }

  private func read(_ value: Value, written: ExprSyntax, in frame: Frame) -> [Wiring] {
    if let parts = nested({ parts(of: value, written: written, in: frame) }) { return parts }
    let contents: Gap.Contents =
      switch value.provenance {
      case .foreign: .foreign
      case .own: value.type?.externalName == "Registration" || lacksBody(value) ? .anything : .written
      case .unresolved: .anything
      }
    let fix: String =
      "name an assembly of a concrete type, as in NetworkAssembly(), and give the check its source"
    return [
      .gap(
        Gap(
          "cannot tell what '\(written.excerpt)' registers", at: frame.file.place(of: written), fix: fix,
          contents: contents))
    ]
  }

  /// Whether it is of a type whose `body` the source does not show, as when a macro writes it.
  private func lacksBody(_ value: Value) -> Bool {
    guard let type = value.actualType, index.declaration(of: type) != nil, !index.isExistential(type) else {
      return false
    }
    return ([type] + index.supertypes(of: type)).allSatisfy {
      $0.nominal.map { index.members(of: $0, named: "body").isEmpty } ?? true
    }
  }

  /// Counts a step against the limits.
  func nested(_ read: () -> [Wiring]?) -> [Wiring]? {
    size += 1
    // Each level of an assembly takes up to three steps: its value, its body and a statement.
    if depth > 3 * CheckLimits.nesting || size > 2 * CheckLimits.parts || !evaluator.spend() {
      isOverLimit = true
    }
    guard !isOverLimit else { return [] }
    depth += 1
    defer { depth -= 1 }
    return read()
  }

  private func parts(of value: Value, written: ExprSyntax, in frame: Frame) -> [Wiring]? {
    if value.isArray {
      return ListReader(evaluator).elements(of: value)?.flatMap { condition, element in
        let parts: [Wiring] = read(element, written: written, in: frame)
        return condition.constantValue.map { $0 ? parts : [] } ?? [.branch(condition, parts, else: [])]
      }
    }
    switch value.form {
    case .tenon(let call, let modifiers): return parts(of: call, modifiers: modifiers)
    case .modifiedAssembly(let base, let modifier):
      return [
        .assembly(
          Inclusion(traits: Self.assemblyTraits[modifier] ?? [], value: base.key),
          read(base, written: written, in: frame))
      ]
    case .statements(let body, let home): return read(body: body, in: home, key: value.key)
    case .closure(let closure, let home): return read(body: closure.statements, in: home, key: value.key)
    case .choice(let condition, let first, let second):
      return [
        .branch(
          condition, read(first, written: written, in: frame), else: read(second, written: written, in: frame)
        )
      ]
    case .functions(let signatures, nil):
      guard signatures.count == 1, signatures[0].parameters.isEmpty, let function = signatures[0].declaration,
        evaluator.members.isFinal(function, on: signatures[0].frame.receiver),
        let body = function.node.as(FunctionDeclSyntax.self)?.body
      else { return nil }
      return read(body: body.statements, in: signatures[0].frame, key: value.key)
    case .never: return [.trap]
    case .unknown, .constant, .object: return parts(ofInstance: value, written: written, in: frame)
    case .condition, .typeName, .list, .tuple, .functions, .serviceKey: return nil
    }
  }

  private func parts(ofInstance value: Value, written: ExprSyntax, in frame: Frame) -> [Wiring]? {
    guard let type = value.actualType, let declaration = index.declaration(of: type),
      declaration.kind != .protocol
    else {
      // A parameter or a variable that is only ever given one assembly.
      guard value.origin != nil, case let sources = evaluator.flow.sources(of: value), sources.count == 1,
        case .value(let only) = sources[0], only.key != value.key
      else { return nil }
      return nested { parts(of: only, written: written, in: frame) }
    }
    guard
      let body = evaluator.members.member(
        Reference(name: "body", node: Syntax(written)), of: value, in: frame)
    else { return nil }
    includedAssemblies.insert(type.nominal)
    let inclusion: Inclusion = Inclusion(
      type: catalog.id(of: type), value: value.key,
      fingerprint: fingerprint(of: value, declaredBy: declaration))
    let premise: [Wiring] =
      value.premise.map(\.value).flatMap { $0.constantValue == nil ? [.branch($0, [], else: [.trap])] : nil }
      ?? []
    return nested { parts(of: body, written: written, in: frame) }.map {
      premise + [.assembly(inclusion, $0)]
    }
  }

  private func fingerprint(of assembly: Value, declaredBy declaration: TenonSource.Declaration) -> Int? {
    guard declaration.kind == .struct, let type = assembly.actualType else { return nil }
    let stored: [TenonSource.Declaration] = declaration.members.filter(\.isInstanceProperty)
    var known: [String] = []
    if case .object(_, let properties) = assembly.form {
      known = stored.compactMap { properties[$0.name]?.option }
    }
    return known.count == stored.count ? values.key("fingerprint \(values.typeName(type).key) \(known)") : nil
  }

  private func parts(of call: TenonCall, modifiers: [TenonCall]) -> [Wiring]? {
    if KnownNames.registrations.contains(call.name) {
      return RegistrationReader(reader: self, call: call, modifiers: modifiers).read()
    }
    let arguments: [ExprSyntax] = call.arguments.filter { $0.label == nil }.map(\.expression)
    if call.name == "Registrations", arguments.count == 1 { return read(arguments[0], in: call.frame) }
    guard call.name == "Scope", arguments.count == 2 else { return nil }
    guard let seed = evaluator.value(of: arguments[0], in: call.frame).namedType, index.isComplete(seed)
    else {
      let fix: String = "write the type itself, as in Scope(User.self)"
      return [.gap(Gap("cannot tell the seed type of this scope", at: call.place, fix: fix))]
    }
    let block: ScopeBlock = ScopeBlock(
      seed: catalog.id(of: seed), location: call.place.location, isConfinedToTask: !modifiers.isEmpty)
    return [.scope(block, read(arguments[1], in: call.frame))]
  }

  func read(body: CodeBlockItemListSyntax, in frame: Frame, key: Int) -> [Wiring] {
    if let known = bodies[key] { return known }
    if let member = frame.member, member.name != "body" { index.search.require(wholeOf: member) }
    readBodies.insert(body.id)
    expansions[body.id, default: 0] += 1
    if expansions[body.id, default: 0] > CheckLimits.expansions { isOverLimit = true }

    let parts: [Wiring] = StatementReader(self).read(body, in: frame)
    if !isOverLimit { bodies[key] = parts }
    return parts
  }
}
