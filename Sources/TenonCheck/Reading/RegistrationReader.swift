import SwiftSyntax
import TenonGraph
import TenonSource

/// Reads one registration, such as `Singleton(Client.init).live()`, with its modifiers.
struct RegistrationReader {
  private let call: TenonCall
  private let modifiers: [TenonCall]
  private let evaluator: Evaluator
  private let catalog: SourceCatalog

  private static let kinds: [String: TenonGraph.Declaration.Kind] = [
    "Singleton": .singleton, "Scoped": .scoped, "Transient": .transient, "Instance": .instance,
    "Alias": .alias,
    "Decorator": .decorator,
  ]
  private static let traits: [String: TenonGraph.Declaration.Traits] = [
    "inCollection": .inCollection, "overriding": .overriding, "eager": .eager, "weak": .weak, "live": .live,
  ]

  init(_ call: TenonCall, modifiers: [TenonCall], evaluator: Evaluator, catalog: SourceCatalog) {
    self.call = call
    self.modifiers = modifiers
    self.evaluator = evaluator
    self.catalog = catalog
  }

  func read() -> Wiring {
    let arguments: [(label: String?, expression: ExprSyntax)] = call.arguments.filter {
      $0.label != "file" && $0.label != "line"
    }
    guard let kind = Self.kinds[call.name], let source = arguments.last, arguments.count <= 2 else {
      return gap("cannot read this registration", fix: "pass an initialiser, as in \(call.name)(Client.init)")
    }
    var service: CanonicalType? = call.genericArguments.first
    if arguments.count == 2 {
      service = evaluator.value(of: arguments[0].expression, in: call.frame).namedType
    }
    var factory: Factory = Factory(parameters: [])
    if kind != .instance {
      factory = evaluator.factory(
        source.expression, in: call.frame, isAsync: source.label == "async", service: service)
    }
    let isWritten: Bool = arguments.count == 2 || service != nil
    if !isWritten {
      service =
        kind == .instance ? evaluator.value(of: source.expression, in: call.frame).type : factory.result
    }
    var name: String?
    if let named = modifiers.last(where: { $0.name == "named" }) {
      guard let key = evaluator.serviceKey(named.arguments.first?.expression, in: named.frame, for: service)
      else {
        return gap("cannot tell this registration's key", fix: Self.keyFix)
      }
      // The compiler infers the service from the key, and converts the initialiser's result to it.
      (name, service) = (key.name, isWritten ? service : key.type)
    }
    guard let service, evaluator.isComplete(service) else {
      let example: String = "\(call.name)(Client.self, \(source.label.map { $0 + ": " } ?? "")…)"
      return gap(
        "cannot tell the type of this registration", fix: "write the concrete type first, as in \(example)")
    }
    var registration: Registration = Registration(
      declaration: TenonGraph.Declaration(
        kind, ServiceID(catalog.id(of: service), key: name), at: call.place.location,
        traits: source.label == "async" ? .async : []))
    registration.declaration.parameters = ids(of: factory, for: &registration)
    var hasUnreadModifier: Bool = false
    for modifier in modifiers {
      if let gap = apply(modifier, to: &registration, isUnread: &hasUnreadModifier) { return gap }
    }
    // A modifier that was not read may be for any parameter, so none of them can be checked.
    if hasUnreadModifier {
      registration.declaration.parameters = []
      registration.declaration.modifiers.injections = []
    }
    if let signature = factory.signature {
      registration.warnings += signature.hazards(
        for: registration.declaration, passedAs: source.expression, checksDefaults: !hasUnreadModifier,
        catalog: catalog)
    }
    registration.writtenIsolation = writtenIsolation(of: factory)
    return .registration(registration)
  }

  private static let keyFix: String =
    "declare the key as a constant with a literal name, as in ServiceKey<Database>(\"cache\")"

  /// Returns a gap if the modifier leaves it open how the service is asked for.
  private func apply(_ modifier: TenonCall, to registration: inout Registration, isUnread: inout Bool)
    -> Wiring?
  {
    let first: ExprSyntax? = modifier.arguments.first?.expression
    func types() -> [TypeID]? {
      let named: [CanonicalType] = modifier.arguments.compactMap {
        evaluator.value(of: $0.expression, in: modifier.frame).namedType
      }
      return named.count == modifier.arguments.count && named.allSatisfy(evaluator.isComplete)
        ? named.map(catalog.id) : nil
    }
    func unread(fix: String) {
      isUnread = true
      registration.declaration.traits.insert(.unreadParameters)
      registration.warnings.append(
        Diagnostic(
          .unchecked, "cannot tell which parameter .\(modifier.name) is for", at: call.place.location,
          fix: fix))
    }
    switch modifier.name {
    case "using" where modifier.arguments.first?.label == "value":
      if let type = first.flatMap({ evaluator.value(of: $0, in: modifier.frame).type }),
        evaluator.isComplete(type)
      {
        registration.declaration.modifiers.choices.append(.value(type: catalog.id(of: type)))
      } else {
        unread(fix: "write the value's type, as in .using(value: limit as Int)")
      }
    case "using":
      if let key = evaluator.serviceKey(first, in: modifier.frame, for: nil) {
        registration.declaration.modifiers.choices.append(.key(key.name, type: catalog.id(of: key.type)))
      } else {
        unread(fix: Self.keyFix)
      }
    case "optional":
      if let types = types() {
        registration.declaration.modifiers.optionals += types
      } else {
        unread(fix: "write the type itself, as in .optional(Cache.self)")
      }
    case "taking":
      guard let types = types() else {
        return gap(
          "cannot tell what this registration takes",
          fix: "write the types themselves, as in .taking(PostID.self)")
      }
      registration.declaration.modifiers.arguments += types
    case "afterInit":
      var factory: Factory =
        first.map { evaluator.factory($0, in: modifier.frame, isAsync: false, service: nil) } ?? Factory()
      factory.parameters = factory.parameters.map { Array($0.dropFirst()) }
      let parameters: [TypeID] = ids(of: factory, for: &registration)
      registration.declaration.modifiers.injections.append(
        TenonGraph.Modifiers.Injection(parameters: parameters))
    case "onStart": registration.declaration.modifiers.startHooks.append(.unknown)
    case "onClose": registration.declaration.modifiers.closeHooks.append(.unknown)
    default: registration.declaration.traits.formUnion(Self.traits[modifier.name] ?? [])
    }
    return nil
  }

  /// The parameters whose types are known. If any is not, the registration gets a warning.
  private func ids(of factory: Factory, for registration: inout Registration) -> [TypeID] {
    let known: [CanonicalType] = (factory.parameters ?? []).compactMap { $0 }.filter(evaluator.isComplete)
    if known.count != factory.parameters?.count {
      let service: String = catalog.name(of: registration.declaration.service.type)
      registration.declaration.traits.insert(.unreadParameters)
      registration.warnings.append(
        Diagnostic(
          .unchecked, "cannot tell all that '\(service)' needs", at: call.place.location, fix: factory.fix))
    }
    return known.map(catalog.id)
  }

  private func writtenIsolation(of factory: Factory) -> Isolation {
    guard let signature = factory.signature, signature.declaration?.modifiers.contains("nonisolated") != true
    else {
      return .unknown
    }
    let owner: TenonSource.Declaration? =
      signature.declaration?.kind == .function
      ? signature.declaration?.parent : signature.result.flatMap(evaluator.declaration(of:))
    let attributes: [AttributeSyntax] = (signature.declaration?.attributes ?? []) + (owner?.attributes ?? [])
    return attributes.contains { $0.attributeName.compactText == "MainActor" } ? .mainActor : .unknown
  }

  private func gap(_ message: String, fix: String) -> Wiring {
    .gap(Gap(message, at: call.place, fix: fix, mayOverride: modifiers.contains { $0.name == "overriding" }))
  }
}

extension Evaluator {
  /// The name and value type of the `ServiceKey` that an expression stands for.
  func serviceKey(_ expression: ExprSyntax?, in frame: Frame, for service: CanonicalType?) -> (
    name: String, type: CanonicalType
  )? {
    guard let expression else { return nil }
    let key: Value = value(
      of: expression, in: frame, expecting: .external("ServiceKey", service.map { [$0] } ?? []))
    guard case .serviceKey(let name) = key.form,
      let type = key.type?.arguments(ofExternal: "ServiceKey")?.first, isComplete(type)
    else { return nil }
    return (name, type)
  }
}
