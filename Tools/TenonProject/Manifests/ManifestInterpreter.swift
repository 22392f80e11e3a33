import SwiftSyntax
import TenonSource

/// Finds what a manifest's `package` holds, without compiling it, which a plugin's sandbox would not allow.
///
/// It knows the Swift that manifests are written in: variables, lists, helper functions, extensions, and loops that
/// change targets. Whatever else it meets is ``ManifestValue/unknown``.
final class ManifestInterpreter {
  let globals: ManifestScope = ManifestScope()

  private let definitions: ManifestDefinitions
  private let conditions: BuildConditions
  private var stepsLeft: Int = 500_000
  /// The bodies being run. None runs inside itself: a helper called `target` means the real one by that name.
  private var running: Set<SyntaxIdentifier> = []

  /// `host` is the system that the package manager runs on. `isWhole` is false if the steps ran out.
  static func package(in file: SourceFileSyntax, host: String) -> (package: ManifestRecord?, isWhole: Bool) {
    let interpreter: ManifestInterpreter = ManifestInterpreter(file, host: host)
    _ = ManifestStatements(interpreter: interpreter, scope: interpreter.globals).run(file.statements)
    // A closure in a variable holds the scope that holds it.
    defer { interpreter.globals.variables = [:] }
    let package: ManifestRecord? =
      interpreter.globals["package"]?.record
      ?? interpreter.globals.variables.values.compactMap(\.record).first { $0.name == "Package" }
    return (package, interpreter.stepsLeft > 0)
  }

  private init(_ file: SourceFileSyntax, host: String) {
    definitions = ManifestDefinitions(of: file, scope: globals)
    conditions = BuildConditions(operatingSystem: host)
  }

  /// False once the manifest has run for longer than any real one does.
  func takeStep() -> Bool {
    stepsLeft -= 1
    return stepsLeft > 0
  }

  /// A long list or string counts as many steps, so that the limit bounds time and memory whatever a step does.
  func charge(for value: ManifestValue) -> ManifestValue {
    stepsLeft -= (value.text?.utf8.count ?? 0) / 64
    if case .list(let elements) = value { stepsLeft -= elements.count / 4 }
    return stepsLeft > 0 ? value : .unknown
  }

  /// A test of the compiler's version is taken to be met, unless it asks for an older one.
  func isCompiled(_ clause: IfConfigClauseSyntax) -> Bool {
    guard let condition = clause.condition else { return true }
    let truth: Truth = conditions.evaluate(condition)
    guard case .depends(let question) = truth else { return truth == .yes }
    return conditions.evaluate(condition, answers: [question: !question.contains("<")]) != .no
  }

  // MARK: Names

  func value(named name: String, in scope: ManifestScope) -> ManifestValue {
    if let value = scope[name] ?? scope["self"]?.record?.labelled[name] { return value }
    if let value = definedProperty(name, of: scope["self"]) { return value }
    if let function = definitions.functions[name]?.first { return .function(function) }
    if name.first?.isUppercase == true { return .record(ManifestRecord(name)) }
    return scope["self"].map { member(name, of: $0) } ?? .unknown
  }

  /// `base` is nil for an implicit member, such as `.v5`.
  func member(_ name: String, of base: ManifestValue?) -> ManifestValue {
    if let value = base?.record?.labelled[name] ?? base?.builtInMember(name) { return value }
    if let value = definedProperty(name, of: base) { return value }
    guard let record = base?.record else { return base == nil ? .record(ManifestRecord(name)) : .unknown }
    switch name {
    case "allCases":
      return definitions.cases[record.name].map { .list($0.map { .record(ManifestRecord($0)) }) } ?? .unknown
    case "rawValue":
      return definitions.rawValues[record.name].map { value(of: $0, in: globals) } ?? .text(record.name)
    default:
      // Of a type, it is a case. Of a target, it is an argument that was left out.
      return record.isType ? .record(ManifestRecord(name)) : .nothing
    }
  }

  private func definedProperty(_ name: String, of base: ManifestValue?) -> ManifestValue? {
    switch definitions.properties[name] {
    case .stored(let expression):
      guard running.insert(expression.id).inserted else { return nil }
      defer { running.remove(expression.id) }
      return value(of: expression, in: globals)
    case .computed(let body):
      return run(ManifestFunction(parameters: [], body: body, scope: globals), on: base, with: [])
    case nil:
      return nil
    }
  }

  private func value(of expression: ExprSyntax, in scope: ManifestScope) -> ManifestValue {
    ManifestExpressions(interpreter: self, scope: scope).value(of: expression)
  }

  // MARK: Calls

  func call(_ name: String, on base: ManifestValue?, with arguments: [ManifestArgument]) -> ManifestValue {
    for function in definitions.functions[name] ?? [] {
      if let result = run(function, on: base, with: arguments) { return result }
    }
    if name == "getenv" { return .nothing }
    if name == "Array" || name == "Set" { return arguments.first?.value ?? .list([]) }
    if let result = base?.builtInResult(of: name, with: arguments, calling: { call($0, with: [$1]) }) {
      return result
    }
    // Only a type's functions, and initialisers, are taken to make a value from their arguments.
    guard base == nil || base?.record?.isType == true || name.first?.isUppercase == true else {
      return .unknown
    }
    return .record(ManifestRecord(name == "init" ? base?.record?.name ?? name : name, arguments))
  }

  func call(_ callee: ManifestValue, with arguments: [ManifestArgument]) -> ManifestValue {
    if let path = callee.record?.name, path.hasPrefix(ManifestRecord.keyPath),
      let root = arguments.first?.value
    {
      guard takeStep() else { return .unknown }
      return path.dropFirst().split(separator: ".").reduce(root) { charge(for: member(String($1), of: $0)) }
    }
    guard case .function(let function) = callee else { return .unknown }
    // A function that is passed by name is called without labels, and a closure may take a pair apart.
    let values: [ManifestValue] = arguments.map(\.value)
    let labels: [String?] = function.parameters?.map(\.label) ?? []
    let parts: [ManifestValue] =
      labels.count > values.count ? values.first?.record?.unlabelled ?? values : values
    return run(function, on: nil, with: arguments)
      ?? run(function, on: nil, with: zip(labels, parts).map { ManifestArgument(label: $0, value: $1) })
      ?? .unknown
  }

  /// Nil if the function does not take these arguments.
  private func run(_ function: ManifestFunction, on base: ManifestValue?, with arguments: [ManifestArgument])
    -> ManifestValue?
  {
    guard let matched = function.matching(arguments), running.insert(function.body.id).inserted else {
      return nil
    }
    defer { running.remove(function.body.id) }
    let scope: ManifestScope = ManifestScope(in: function.scope)
    scope.variables["self"] = base
    for (position, argument) in arguments.enumerated() { scope.variables["$\(position)"] = argument.value }
    for (parameter, values) in zip(function.parameters ?? [], matched) {
      scope.variables[parameter.name] =
        parameter.isVariadic
        ? .list(values) : values.first ?? parameter.defaultValue.map { value(of: $0, in: globals) }
    }
    switch ManifestStatements(interpreter: self, scope: scope).run(function.body) {
    case .finished(let value), .returned(let value): return value
    case .continued, .broke: return .unknown
    }
  }
}
