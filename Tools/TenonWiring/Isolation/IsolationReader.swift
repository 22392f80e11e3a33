import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds what the container will learn from the compiler about a registration: where its code runs, and whether its
/// service is `Sendable`.
final class IsolationReader {
  let actors: ActorReader
  let sendable: SendableReader
  private let index: SourceIndex

  init(_ evaluator: Evaluator) {
    index = evaluator.index
    actors = ActorReader(index: index)
    sendable = SendableReader(evaluator: evaluator, actors: actors)
  }

  /// Whether the compiler takes the service of a registration for `Sendable`.
  func isSendable(_ service: CanonicalType, in call: TenonCall) -> Bool? {
    let written: ExprSyntax? = call.arguments.count == 2 ? call.arguments[0].expression : nil
    guard sendable.isSendable(service, isPlain: true) == false else { return sendable.isSendable(service) }
    guard let written, written.isDotSelf else { return sendable.isSendable(service) }
    return sendable.isMarked(written)
  }

  /// Where the function that is passed as `written` runs.
  ///
  /// Where Swift 5 may have hidden an actor, the container relaxes its rules for what looks nonisolated, except for
  /// a function of which `isPlain` holds.
  func isolation(
    of factory: Factory, passedAs written: ExprSyntax, in file: SourceFile, isPlain: () -> Bool
  ) -> Isolation {
    let found: InferredActor = actor(of: factory, passedAs: written, in: file)
    guard let language = actors.modes.of(file.module) else {
      return found.isLenient ? .unknown : found.isolation
    }
    // Without that feature, Swift 5 wraps a member in a closure, which takes the actor of the code around it.
    if language.isSwift5, !infersSendable(file), factory.closure == nil, found.isolation == .nonisolated,
      case let around = actors.ofCode(at: written, in: file), around.isolation != .nonisolated
    {
      let name: String? = written.as(MemberAccessExprSyntax.self)?.declName.baseName.name
      let member: TenonSource.Declaration? = factory.signature?.declaration
      let isMember: Bool = name == "init" || (member?.parent != nil && member?.name == name)
      return isMember && !around.isLenient ? around.isolation : .unknown
    }
    guard language.checksLittle, !actors.hasAdoptedConcurrency(at: written, in: file) else {
      return found.isolation
    }
    return found.isLenient || (found.isolation == .nonisolated && !isPlain()) ? .unknown : found.isolation
  }

  /// Whether the container can tell from a service's type that no actor of its initialiser is hidden.
  func showsItsActor(_ service: CanonicalType, in call: TenonCall) -> Bool {
    let kind: TenonSource.Declaration.Kind? = index.declaration(of: service)?.kind
    if call.arguments.last?.label == "async" || kind == .actor { return true }
    guard let written = call.arguments.last?.expression,
      actors.ofCode(at: call.syntax, in: call.frame.file) == .nonisolated
    else { return false }
    switch kind {
    case .struct, .enum: return true
    case .class:
      return call.arguments.count == 1 && call.genericArguments.isEmpty
        && index.directSupertypes(of: service).allSatisfy {
          index.declaration(of: $0)?.kind == .protocol || $0.externalName == "Sendable"
        }
    case .protocol: return written.kind == .closureExpr || infersSendable(call.frame.file)
    default: return false
    }
  }

  /// Whether the function belongs to the main actor, and the compiler warns as it hides that from the container.
  func isActorHidden(of factory: Factory, passedAs written: ExprSyntax, in file: SourceFile) -> Bool {
    factory.signature != nil && actors.modes.of(file.module)?.checksLittle == true && infersSendable(file)
      && actor(of: factory, passedAs: written, in: file)
        == InferredActor(.mainActor, isLenient: true)
      && !actors.hasAdoptedConcurrency(at: written, in: file)
  }

  private func infersSendable(_ file: SourceFile) -> Bool {
    actors.modes.of(file.module)?.features.contains("InferSendableFromCaptures") == true
  }

  private func actor(of factory: Factory, passedAs written: ExprSyntax, in file: SourceFile)
    -> InferredActor
  {
    if let closure = factory.closure {
      // Only a closure that is written in the call inherits the actor around it.
      return closure.syntax.id == written.id
        ? actors.ofCode(at: closure.syntax, in: file)
        : actors.written(on: closure.syntax, in: closure.frame.file) ?? .unknown
    }
    guard let signature = factory.signature else { return .unknown }
    if let declaration = signature.declaration {
      let found: InferredActor = actors.ofMember(declaration)
      // An inherited initialiser belongs to the subclass too.
      let isInherited: Bool =
        factory.made.map { $0.nominal != declaration.parent.flatMap(index.nominal(of:)) } ?? false
      return isInherited && factory.made.map(actors.ofType)?.isolation != found.isolation ? .unknown : found
    }
    return factory.made.map {
      actors.ofImplicitInitializer(
        of: $0, areParametersSendable: sendable.areSendable(signature.parameters.map(\.type)))
    } ?? .unknown
  }
}
