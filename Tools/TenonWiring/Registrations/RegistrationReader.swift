import SwiftSyntax
import TenonGraph
import TenonSource

/// Reads one registration, such as `Singleton(Client.init).live()`.
struct RegistrationReader: EvaluatorPart {
  let reader: WiringReader
  let call: TenonCall
  let modifiers: [TenonCall]
  var evaluator: Evaluator { reader.evaluator }
  private var catalog: SourceCatalog { reader.catalog }

  private static let kinds: [String: TenonGraph.Declaration.Kind] = [
    "Singleton": .singleton, "Scoped": .scoped, "Transient": .transient, "Instance": .instance,
    "Alias": .alias,
    "Decorator": .decorator,
  ]

  func read() -> [Wiring] {
    guard let kind = Self.kinds[call.name], let source = call.arguments.last,
      let (found, key, factory) = FactoryReader(evaluator).read(call, modifiers: modifiers)
    else {
      return [
        gap(
          "cannot read this registration", fix: "pass an initialiser, as in \(call.name)(Client.init)",
          .anything)
      ]
    }
    guard let service = found, index.isComplete(service) else {
      let example: String = "\(call.name)(Client.self, \(source.label.map { $0 + ": " } ?? "")…)"
      // A value may have been converted to another type, unless it is only its generic arguments that are unknown.
      let isUnconverted: Bool =
        call.arguments.count == 1 && !has("named")
        && (kind != .instance || factory.made.map(index.isComplete) == false)
      let made: CanonicalType? = has("alias") ? nil : found ?? (isUnconverted ? factory.made : nil)
      let contents: Gap.Contents =
        made?.nominal.flatMap {
          $0.module == nil ? nil : .service(catalog.id(of: .nominal($0, arguments: [])))
        }
        ?? (factory.provenance == .foreign && call.arguments.count == 1 && !has("named") && !has("alias")
          ? .foreign : .anything)
      return [
        gap(
          "cannot tell the type of this registration", fix: "write the concrete type first, as in \(example)",
          contents)
      ]
    }
    let id: TypeID = catalog.id(of: service)
    let own: Gap.Contents = has("alias") ? .anything : .service(id)
    guard key != nil || !has("named") else {
      return [gap("cannot tell this registration's key", fix: ModifierReader.keyFix, own)]
    }
    var traits: TenonGraph.Declaration.Traits = source.label == "async" ? .async : []
    if source.label == "uncheckedSendable" { traits.insert(.uncheckedSendable) }
    let isSendable: Bool? = reader.isolation.isSendable(service, in: call)
    if isSendable == false { traits.insert(.notSendable) }
    var details: ModifierReader = ModifierReader(
      reader: reader, service: service, isSendable: isSendable,
      registration: Registration(
        declaration: TenonGraph.Declaration(
          kind, ServiceID(id, key: key), at: call.place.location, traits: traits)))
    do { try details.read(modifiers, of: factory) } catch { return [gap(error.message, fix: error.fix, own)] }
    var registration: Registration = details.registration
    if let made = factory.made ?? factory.result, made != service, kind != .alias, index.isComplete(made) {
      registration.declaration.modifiers.implementation = catalog.id(of: made)
    }
    if kind != .instance {
      addFacts(
        of: factory, passedAs: source.expression, service: service, isSendable: isSendable, to: &registration)
    } else {
      registration.declaration.isolation = .nonisolated
      if isSendable == false, source.label == nil, reader.isolation.isOffMainActor(call) {
        registration.declaration.traits.insert(.madeOffMainActor)
      }
    }
    if let closure = factory.closure { reader.closures[registration.declaration.location] = closure }
    if let signature = factory.signature {
      let hazards: InitializerHazards = InitializerHazards(
        signature: signature, expression: source.expression, registration: registration.declaration,
        catalog: catalog)
      registration.warnings += hazards.compilerCrash
      registration.lostDefaults = hazards.lostDefaults
    }
    return [.registration(registration)] + details.gaps.map(Wiring.gap)
  }

  /// What the function's own source shows: its actor, and the properties of what it makes.
  private func addFacts(
    of factory: Factory, passedAs written: ExprSyntax, service: CanonicalType, isSendable: Bool?,
    to registration: inout Registration
  ) {
    let file: SourceFile = call.frame.file
    let isolation: Isolation = reader.isolation.isolation(of: factory, passedAs: written, in: file)
    // What a synchronous nonisolated initialiser may take depends on whether its service is `Sendable`.
    let isOpen: Bool =
      isolation == .nonisolated && isSendable == nil && !registration.declaration.traits.contains(.async)
    registration.declaration.isolation = isOpen ? .unknown : isolation
    let mayHideActor: Bool =
      registration.declaration.isolation == .nonisolated && !registration.declaration.traits.contains(.async)
    registration.declaration.traits.formUnion(
      reader.isolation.traits(ofBlockAround: call, mayHideActor: mayHideActor))
    for parameter in factory.signature?.parameters ?? [] {
      guard let syntax = parameter.syntax?.type ?? parameter.property?.annotation, let type = parameter.type
      else { continue }
      if syntax.as(AttributedTypeSyntax.self)?.specifiers.hasToken(among: ["sending"]) == true {
        registration.sendingParameters.append(catalog.id(of: type))
      } else if reader.isolation.sendable.isSendable(type, isPlain: true) == false,
        index.isExistential(type.unwrapped),
        reader.isolation.sendable.isMarked(syntax)
      {
        registration.markedParameters.append(catalog.id(of: type))
      }
    }
    // A closure may return an object that was made elsewhere.
    guard let made = factory.made, factory.closure == nil || factory.createsResult,
      case let properties = reader.properties.of(made), !properties.isEmpty
    else { return }
    registration.declaration.modifiers.properties = properties.filter { !$0.mayTakeArguments }.map {
      Modifiers.Property($0.service, at: $0.location)
    }
  }

  private func has(_ modifier: String) -> Bool { modifiers.contains { $0.name == modifier } }

  private func gap(_ message: String, fix: String, _ contents: Gap.Contents) -> Wiring {
    var gap: Gap = Gap(message, at: call.place, fix: fix, contents: contents)
    if !has("alias") {
      gap.identity = Gap.Identity(isKeyed: has("named"), isMember: has("inCollection") || has("inDictionary"))
    }
    (gap.mayOverride, gap.isLive) = (has("overriding"), has("live"))
    return .gap(gap)
  }
}
