import SwiftSyntax
import TenonGraph
import TenonSource

/// All that some source says about Tenon: its containers, its registrations, and its uses of them.
///
/// The build-time check and the mock generator both start here. Like its index, it belongs to one thread, and is
/// used inside `withDeepStack`.
package final class SourceWiring {
  package let index: SourceIndex
  package let types: SourceCatalog
  private let reader: WiringReader
  private let files: [SourceFile]
  private var containerBodies: Set<SyntaxIdentifier> = []

  /// With `inEveryFile`, files that do not import Tenon are read too. A module that was not read may export it to them.
  package init(_ index: SourceIndex, inEveryFile: Bool = false) {
    self.index = index
    types = SourceCatalog(index: index)
    reader = WiringReader(evaluator: Evaluator(index: index), catalog: types)
    files = inEveryFile ? index.files : index.filesImportingTenon
  }

  /// Every container, then every assembly that none of them uses.
  package private(set) lazy var containers: [ContainerSite] = {
    let finder: ContainerFinder = ContainerFinder(reader: reader, files: files)
    let made: [ContainerSite] = finder.containers()
    containerBodies = reader.readBodies
    return made + finder.assemblies()
  }()

  package private(set) lazy var uses: SourceUses = SourceUses(reader: reader)

  /// Every registration and scope, each by itself, in every branch and whether or not a container has it.
  package private(set) lazy var looseParts: [Wiring] = LooseRegistrations(reader: reader, files: files)
    .parts()

  /// The types that are registered with `.live()`, each once.
  package var liveServices: [CanonicalType] {
    services { part in
      switch part {
      case .registration(let registration):
        return registration.declaration.traits.contains(.live) ? [registration.declaration.service.type] : []
      case .gap(let gap):
        guard gap.isLive, case .service(let type) = gap.contents else { return [] }
        return [type]
      case .scope, .assembly, .branch, .trap: return []
      }
    }
  }

  /// The types that a registration may ask for, without the `Lazy`, array or optional around them.
  package var neededServices: [CanonicalType] {
    services { part in
      guard case .registration(let registration) = part else { return [] }
      let modifiers: Modifiers = registration.declaration.modifiers
      let sources: [TypeID] = modifiers.choices.compactMap {
        if case .derived(let source, _, _, _) = $0 { source } else { nil }
      }
      return
        (registration.declaration.parameters + modifiers.injections.flatMap(\.parameters) + sources
        + modifiers.properties.map(\.service.type) + registration.possibleParameters)
        .compactMap { types.layers(of: $0).last }
    }
  }

  private func services(_ pick: (Wiring) -> [TypeID]) -> [CanonicalType] {
    var found: [TypeID] = []
    Wiring.walk(containers.flatMap(\.allParts) + looseParts) { part, _ in found += pick(part) }
    var seen: Set<TypeID> = []
    return found.filter { seen.insert($0).inserted }.map(types.type)
  }

  /// Whether ``looseParts`` is sure to have every registration that the source can make.
  package private(set) lazy var areLoosePartsComplete: Bool =
    index.problems.isEmpty && !LooseRegistrations(reader: reader, files: files).mayMissSome

  /// The registrations that stand at none of these places.
  package func registrations(besides read: Set<Diagnostic.Location>) -> [IdleRegistration] {
    var unfollowed: Set<Diagnostic.Location> = []
    Wiring.walk(containers.filter { $0.kind != .assembly }.flatMap(\.allParts)) { part, _ in
      if case .gap(let gap) = part, gap.identity == nil { unfollowed.insert(gap.warning.location) }
    }
    let idle: IdleRegistrations = IdleRegistrations(
      evaluator: reader.evaluator, readBodies: containerBodies, unfollowed: unfollowed)
    return LooseRegistrations(reader: reader, files: files).calls {
      !read.contains($1.place(ofCall: $0).location)
    }.map { call, file in
      IdleRegistration(
        location: file.place(ofCall: call).location, holder: idle.holder(of: Syntax(call), in: file),
        excuse: idle.excuse(for: Syntax(call), in: file))
    }
  }

  /// Set if reading ran out of steps. Nothing that was read is then to be trusted.
  package var exhaustion: Diagnostic? {
    guard reader.evaluator.isExhausted, let (syntax, file) = reader.evaluator.lastExpression else {
      return nil
    }
    return Diagnostic(
      .checkLimit,
      "nothing is checked: reading the program took too many steps, and stopped at '\(syntax.excerpt)'",
      at: file.place(of: syntax).location,
      fix: "write the types of the values that this uses, and pass them through fewer functions")
  }

  /// The actor of a type's methods.
  package func isolation(of type: TypeID) -> Isolation {
    reader.isolation.actors.ofType(types.type(type)).isolation
  }

  /// Nil if the source does not settle it.
  package func isSendable(_ type: TypeID) -> Bool? {
    reader.isolation.sendable.isSendable(types.type(type), isPlain: true)
  }
}
