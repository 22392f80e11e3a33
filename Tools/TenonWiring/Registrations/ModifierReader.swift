import SwiftSyntax
import TenonGraph
import TenonSource

/// Adds the parameters and the modifiers of a registration to its declaration.
struct ModifierReader: EvaluatorPart {
  private let reader: WiringReader
  private let service: CanonicalType
  private let isSendable: Bool?
  var registration: Registration
  /// Aliases whose type could not be read.
  private(set) var gaps: [Gap] = []
  private var hasUnreadModifier: Bool = false

  static let keyFix: String =
    "declare the key as a constant with a literal name, as in ServiceKey<Database>(\"cache\")"

  private static let traits: [String: TenonGraph.Declaration.Traits] = [
    "inCollection": .inCollection, "overriding": .overriding, "eager": .eager,
    "weak": .weak, "live": .live, "uncheckedSendable": .uncheckedSendable, "fallback": .fallback,
    "perResolve": .perResolve, "per": .perArgument,
  ]

  init(reader: WiringReader, service: CanonicalType, isSendable: Bool?, registration: Registration) {
    (self.reader, self.service, self.isSendable, self.registration) = (
      reader, service, isSendable, registration
    )
  }

  var evaluator: Evaluator { reader.evaluator }
  private var catalog: SourceCatalog { reader.catalog }

  private var details: Modifiers {
    get { registration.declaration.modifiers }
    set { registration.declaration.modifiers = newValue }
  }

  /// A modifier that leaves it open how the service is asked for.
  struct Obstacle: Error {
    let message: String
    let fix: String
  }

  mutating func read(_ modifiers: [TenonCall], of factory: Factory) throws(Obstacle) {
    registration.declaration.parameters = ids(of: factory)
    for modifier in modifiers {
      registration.declaration.traits.formUnion(Self.traits[modifier.name] ?? [])
      try apply(modifier)
    }
    for modifier in modifiers where modifier.name == "alias" { addAlias(modifier) }
    // A modifier that was not read may be for any parameter, so none of them can be checked.
    if hasUnreadModifier {
      registration.possibleParameters +=
        registration.declaration.parameters + details.injections.flatMap(\.parameters)
      registration.declaration.parameters = []
      details.injections = []
    }
  }

  private mutating func apply(_ modifier: TenonCall) throws(Obstacle) {
    switch modifier.name {
    case "using":
      if let choice = choice(modifier) { details.choices.append(choice) }
    case "optional":
      guard let types = types(namedBy: modifier) else {
        unread(modifier, fix: "write the type itself, as in .optional(Cache.self)")
        break
      }
      details.optionals += types
    case "taking", "per":
      guard let types = types(namedBy: modifier) else {
        throw Obstacle(
          message: "cannot tell what this registration takes",
          fix: "write the types themselves, as in .\(modifier.name)(PostID.self)")
      }
      details.arguments += types
    case "closing": details.closesAfter += types(namedBy: modifier) ?? []
    case "inCollection":
      if let order = value(of: modifier)?.constant.flatMap({ Int($0) }) { details.order = order }
    case "inDictionary":
      guard let key = dictionaryKey(modifier) else {
        throw Obstacle(
          message: "cannot tell which dictionary this is in",
          fix: "write the key's type, as in .inDictionary(as: name as String)")
      }
      details.dictionaryKeys.append(key)
    case "afterInit":
      var factory: Factory = factory(of: modifier)
      if let signature = factory.signature, let written = modifier.arguments.first?.expression {
        registration.warnings +=
          InitializerHazards(
            signature: signature, expression: written, registration: registration.declaration,
            catalog: catalog
          ).compilerCrashAfterInit
      }
      factory.parameters = factory.parameters.map { Array($0.dropFirst()) }
      let parameters: [TypeID] = ids(of: factory)
      details.injections.append(
        Modifiers.Injection(
          parameters: parameters, isolation: isolation(of: modifier, isSendable: isSendable)))
    case "onStart": details.addHook(.start, on: isolation(of: modifier))
    case "onRun": details.addHook(.run, on: isolation(of: modifier))
    case "onStop": details.addHook(.stop, on: isolation(of: modifier))
    case "onClose", "afterCommit", "transaction":
      let isOutcome: Bool = modifier.name == "transaction" || factory(of: modifier).parameters?.count == 2
      let kind: HookSource.Kind =
        modifier.name == "afterCommit" ? .afterCommit : isOutcome ? .outcome : .close
      for argument in modifier.arguments.indices {
        details.addHook(kind, on: isolation(of: modifier, argument: argument))
      }
    default: break
    }
  }

  private mutating func choice(_ modifier: TenonCall) -> Modifiers.Choice? {
    let first: (label: String?, expression: ExprSyntax)? = modifier.arguments.first
    if first?.label == "value" {
      if let type = value(of: modifier)?.type, index.isComplete(type) {
        return .value(type: catalog.id(of: type))
      }
      unread(modifier, fix: "write the value's type, as in .using(value: limit as Int)")
      return nil
    }
    if first?.expression.kind == .closureExpr || first?.expression.kind == .keyPathExpr {
      let factory: Factory = factory(of: modifier)
      if let source = factory.parameters?.first ?? nil, let result = factory.result,
        [source, result].allSatisfy(index.isComplete)
      {
        return .derived(
          source: catalog.id(of: source), type: catalog.id(of: result), isolation: isolation(of: modifier),
          isSendable: reader.isolation.sendable.isSendable(result) ?? true)
      }
      unread(modifier, fix: "write both types, as in .using { (config: Config) -> Host in config.host }")
      return nil
    }
    let keys: [(name: String, type: CanonicalType)] = modifier.arguments.compactMap {
      evaluator.members.serviceKey($0.expression, in: modifier.frame, for: nil)
    }
    guard let key = keys.first, keys.count == modifier.arguments.count else {
      unread(modifier, fix: Self.keyFix)
      return nil
    }
    let type: TypeID = catalog.id(of: key.type)
    return keys.count == 1 ? .key(key.name, type: type) : .keys(keys.map(\.name), type: type)
  }

  private func dictionaryKey(_ modifier: TenonCall) -> Modifiers.DictionaryKey? {
    guard let key = value(of: modifier), let type = key.type, index.isComplete(type) else { return nil }
    let spelling: String = key.constant ?? modifier.arguments[0].expression.excerpt
    return Modifiers.DictionaryKey(type: catalog.id(of: type), value: key.constant) { spelling }
  }

  private mutating func addAlias(_ modifier: TenonCall) {
    guard let view = factory(of: modifier).result, index.isComplete(view) else {
      var gap: Gap = Gap(
        "cannot tell the type of this alias", at: modifier.place,
        fix: "write the type, as in .alias { $0 as any Reader }")
      (gap.identity, gap.mayOverride) = (Gap.Identity(isKeyed: false, isMember: false), false)
      gaps.append(gap)
      return
    }
    let isSendable: Bool? = reader.isolation.sendable.isSendable(view)
    registration.aliases.append(
      Registration.Alias(
        view: catalog.id(of: view), isolation: isolation(of: modifier, isSendable: isSendable),
        isSendable: isSendable ?? true,
        location: modifier.place.location))
  }

  /// Where the modifier's function runs. What a nonisolated one may take depends on whether its value is `Sendable`.
  private func isolation(of modifier: TenonCall, argument: Int = 0, isSendable: Bool? = true) -> Isolation {
    guard let written = modifier.arguments.dropFirst(argument).first?.expression else { return .unknown }
    let closure: ClosureExprSyntax? = written.as(ClosureExprSyntax.self)
    let factory: Factory =
      closure.map { Factory(closure: ($0, modifier.frame)) } ?? factory(of: modifier, argument: argument)
    let found: Isolation = reader.isolation.isolation(of: factory, passedAs: written, in: modifier.frame.file)
    return found == .nonisolated && isSendable == nil ? .unknown : found
  }

  private func value(of modifier: TenonCall) -> Value? {
    modifier.arguments.first.map { evaluator.value(of: $0.expression, in: modifier.frame) }
  }

  private func factory(of modifier: TenonCall, argument: Int = 0) -> Factory {
    guard let written = modifier.arguments.dropFirst(argument).first?.expression else { return Factory() }
    let reader: FactoryReader = FactoryReader(evaluator)
    return written.as(KeyPathExprSyntax.self).map {
      reader.factory($0, root: modifier.name == "alias" ? service : nil, in: modifier.frame)
    }
      ?? reader.factory(written, in: modifier.frame)
  }

  private func types(namedBy modifier: TenonCall) -> [TypeID]? {
    let named: [CanonicalType] = modifier.arguments.compactMap {
      evaluator.value(of: $0.expression, in: modifier.frame).namedType
    }
    return named.count == modifier.arguments.count && named.allSatisfy(index.isComplete)
      ? named.map(catalog.id) : nil
  }

  private mutating func unread(_ modifier: TenonCall, fix: String) {
    hasUnreadModifier = true
    warn("cannot tell which parameter .\(modifier.name) is for", fix: fix)
  }

  /// The parameters whose types are known. If any is not, the registration gets a warning.
  private mutating func ids(of factory: Factory) -> [TypeID] {
    let known: [CanonicalType] = (factory.parameters ?? []).compactMap { $0 }.filter(index.isComplete)
    if known.count != factory.parameters?.count {
      warn("cannot tell all that '\(index.spelling(of: service))' needs", fix: factory.fix)
      registration.possibleParameters += factory.overloads.flatMap(\.parameters).compactMap(\.type).map(
        catalog.id)
    }
    return known.map(catalog.id)
  }

  private mutating func warn(_ message: String, fix: String) {
    registration.declaration.traits.insert(.unreadParameters)
    registration.warnings.append(
      Diagnostic(.unchecked, message, at: registration.declaration.location, fix: fix))
  }
}
