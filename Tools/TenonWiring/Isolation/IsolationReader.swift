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

  /// Where the container finds that the function which is passed as `written` runs.
  func isolation(of factory: Factory, passedAs written: ExprSyntax, in file: SourceFile) -> Isolation {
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
    // The initialiser that the compiler writes has its type's actor or none.
    let isImplicit: Bool = factory.signature.map { $0.declaration == nil } ?? false
    guard found.isLenient || (isImplicit && factory.made.map(actors.ofType)?.isLenient == true),
      hidesActors(at: written, in: file)
    else { return found.isolation }
    // The compiler strips such an actor from a function that is passed by name.
    return factory.signature == nil ? .unknown : .nonisolated
  }

  /// What the builder that lists a registration learns about the code around it.
  func traits(ofBlockAround call: TenonCall, mayHideActor: Bool) -> TenonGraph.Declaration.Traits {
    guard call.syntax.isListedByBuilder(in: call.frame.file) else { return [] }
    let isOnMainActor: Bool = actors.ofCode(at: call.syntax, in: call.frame.file).kind == .mainActor
    let isHidden: Bool = mayHideActor && hidesActors(at: call.syntax, in: call.frame.file)
    return (isOnMainActor ? TenonGraph.Declaration.Traits.writtenOnMainActor : []).union(
      isHidden ? .hiddenIsolation : [])
  }

  /// Whether `#isolation` is sure not to be the main actor at a call.
  func isOffMainActor(_ call: TenonCall) -> Bool {
    let signature: FunctionSignatureSyntax? = call.syntax.enclosingMember.flatMap {
      call.frame.file.declaration(for: $0)
    }?.signatureSyntax
    let kind: InferredActor.Kind = actors.ofCode(at: call.syntax, in: call.frame.file).kind
    // An async function may run on its caller's actor.
    return kind == .otherActor
      || (kind == .nonisolated && signature?.hasToken(among: ["async", "isolated"]) != true)
  }

  private func hidesActors(at node: some SyntaxProtocol, in file: SourceFile) -> Bool {
    actors.modes.of(file.module)?.checksLittle == true && !actors.hasAdoptedConcurrency(at: node, in: file)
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

extension FunctionCallExprSyntax {
  /// Whether it is, with its modifiers, a line of a `body`, of a closure that Tenon takes, or of a builder function.
  fileprivate func isListedByBuilder(in file: SourceFile) -> Bool {
    guard Array(sequence(first: ExprSyntax(self), next: \.continuation)).last?.parent?.kind == .codeBlockItem,
      let code = enclosingCode
    else { return false }
    if let closure = code.as(ExprSyntax.self) {
      return closure.receivingCall?.methodName.map(["Container", "Registrations", "Scope", "child"].contains)
        == true
    }
    return file.declaration(for: code).map { $0.name == "body" || $0.hasAttribute("RegistrationBuilder") }
      == true
  }
}
