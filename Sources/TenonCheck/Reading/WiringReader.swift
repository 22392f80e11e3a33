import SwiftSyntax
import TenonGraph
import TenonSource

/// Reads assemblies and registration builders into ``Wiring``.
final class WiringReader {
  let evaluator: Evaluator
  let catalog: SourceCatalog
  /// The assemblies that were read as part of other wiring.
  private(set) var includedAssemblies: Set<Nominal?> = []

  /// Many containers share one assembly, so each body is read once for each set of arguments.
  private var bodies: [Int: (parts: [Wiring], size: Int)] = [:]
  private var expansions: [SyntaxIdentifier: Int] = [:]
  private var size: Int = 0
  private var depth: Int = 0
  private var isOverLimit: Bool = false
  /// How many `return` statements the body being read has had so far.
  var returnCount: Int = 0

  init(evaluator: Evaluator) {
    self.evaluator = evaluator
    catalog = SourceCatalog(index: evaluator.index)
  }

  /// Reads one container's wiring, or else says that it is beyond the limits.
  func readWhole(at place: SourcePlace, _ read: () -> [Wiring]) -> [Wiring] {
    (size, expansions, isOverLimit) = (0, [:], false)
    let parts: [Wiring] = read()
    guard isOverLimit else { return parts }
    let message: String =
      "this wiring is not checked: it includes itself, nests more than \(CheckLimits.nesting) deep, "
      + "or has more than \(CheckLimits.parts) parts"
    return [
      .gap(
        Gap(warning: Diagnostic(.checkLimit, message, at: place.location, fix: "include each assembly once")))
    ]
  }

  /// The wiring that an expression stands for: an assembly, a registration, or a builder closure.
  func read(_ expression: ExprSyntax, in frame: Frame) -> [Wiring] {
    read(
      evaluator.value(of: expression, in: frame, expecting: .external("Assembly")), written: expression,
      in: frame)
  }

  func read(_ value: Value, written: some SyntaxProtocol, in frame: Frame) -> [Wiring] {
    nested { parts(of: value, written: written, in: frame) }
      ?? [
        .gap(
          Gap(
            "cannot tell what '\(written.excerpt)' registers", at: frame.file.place(of: written),
            fix: "name an assembly of a concrete type, as in NetworkAssembly(), and give the check its source"
          ))
      ]
  }

  /// Counts a step against the limits.
  func nested(_ read: () -> [Wiring]?) -> [Wiring]? {
    size += 1
    // Each level of an assembly takes up to three steps: its value, its body and a statement.
    if depth > 3 * CheckLimits.nesting || size > 2 * CheckLimits.parts { isOverLimit = true }
    guard !isOverLimit else { return [] }
    depth += 1
    defer { depth -= 1 }
    return read()
  }

  private func parts(of value: Value, written: some SyntaxProtocol, in frame: Frame) -> [Wiring]? {
    switch value.form {
    case .tenon(let call, let modifiers):
      return parts(of: call, modifiers: modifiers)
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
        evaluator.isFinal(function, on: signatures[0].frame.receiver),
        let body = function.node.as(FunctionDeclSyntax.self)?.body
      else { return nil }
      return read(body: body.statements, in: signatures[0].frame, key: value.key)
    case .unknown, .constant, .object:
      var type: CanonicalType? = value.type
      if case .object(let actual, _) = value.form { type = actual }
      guard let type, let declaration = evaluator.declaration(of: type), declaration.kind != .protocol,
        let body = evaluator.member(
          Reference(name: "body", labels: nil, node: Syntax(written)), of: value, in: frame)
      else { return nil }
      includedAssemblies.insert(type.nominal)
      return nested { parts(of: body, written: written, in: frame) }
    default: return nil
    }
  }

  private func parts(of call: TenonCall, modifiers: [TenonCall]) -> [Wiring]? {
    if KnownNames.registrations.contains(call.name) {
      return [RegistrationReader(call, modifiers: modifiers, evaluator: evaluator, catalog: catalog).read()]
    }
    let arguments: [ExprSyntax] = call.arguments.filter { $0.label == nil }.map(\.expression)
    if call.name == "Registrations", arguments.count == 1 { return read(arguments[0], in: call.frame) }
    guard call.name == "Scope", arguments.count == 2 else { return nil }
    guard let seed = evaluator.value(of: arguments[0], in: call.frame).namedType, evaluator.isComplete(seed)
    else {
      let fix: String = "write the type itself, as in Scope(User.self)"
      return [.gap(Gap("cannot tell the seed type of this scope", at: call.place, fix: fix))]
    }
    return [.scope(seed: catalog.id(of: seed), read(arguments[1], in: call.frame), at: call.place.location)]
  }

  private func read(body: CodeBlockItemListSyntax, in frame: Frame, key: Int) -> [Wiring] {
    if let known = bodies[key] {
      size += known.size
      return known.parts
    }
    expansions[body.id, default: 0] += 1
    if expansions[body.id, default: 0] > CheckLimits.expansions { isOverLimit = true }
    let (sizeBefore, returnsBefore): (Int, Int) = (size, returnCount)
    let parts: [Wiring] = read(statements: Array(body)[...], in: frame)
    returnCount = returnsBefore
    if !isOverLimit { bodies[key] = (parts, size - sizeBefore) }
    return parts
  }
}
