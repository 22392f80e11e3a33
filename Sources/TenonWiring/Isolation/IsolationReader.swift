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
  func isolation(of factory: Factory, passedAs written: ExprSyntax, in file: SourceFile) -> Isolation {
    let found: ActorReader.Inferred = actor(of: factory, passedAs: written, in: file)
    guard let language = actors.modes.of(file.module) else {
      return found.isLenient ? .unknown : found.isolation
    }
    guard language.checksLittle, !actors.hasAdoptedConcurrency(at: written, in: file) else {
      return found.isolation
    }
    return found.isolation == .nonisolated || found.isLenient ? .unknown : found.isolation
  }

  /// Whether the function belongs to the main actor, but the compiler hides that from the container.
  func isActorHidden(of factory: Factory, passedAs written: ExprSyntax, in file: SourceFile) -> Bool {
    factory.signature != nil && actors.modes.of(file.module)?.checksLittle == true
      && actor(of: factory, passedAs: written, in: file)
        == ActorReader.Inferred(isolation: .mainActor, isLenient: true)
      && !actors.hasAdoptedConcurrency(at: written, in: file)
  }

  private func actor(of factory: Factory, passedAs written: ExprSyntax, in file: SourceFile)
    -> ActorReader.Inferred
  {
    if let closure = factory.closure {
      // Only a closure that is written in the call inherits the actor around it.
      return closure.syntax.id == written.id
        ? actors.ofCode(at: closure.syntax, in: file)
        : actors.written(on: closure.syntax, in: closure.frame.file) ?? .unknown
    }
    guard let signature = factory.signature else { return .unknown }
    if let declaration = signature.declaration {
      let found: ActorReader.Inferred = actors.ofMember(declaration)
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
