import TenonGraph

/// How the compiler treated the code around a block of registrations.
///
/// In Swift 5 without complete checking, and in code with no explicit isolation, it strips the main actor from
/// `X.init` if that was only inferred: from default isolation, or from a `@preconcurrency` class such as UIKit's.
struct BlockContext {
  let hidesIsolation: Bool
  let isOnMainActor: Bool

  func review(_ line: inout ListedItem.Line) {
    guard !line.isReviewed else { return }
    line.isReviewed = true
    if isOnMainActor { line.traits.formUnion(.writtenOnMainActor) }
    if hidesIsolation && mayHideMainActor(of: line.registration) { line.traits.formUnion(.hiddenIsolation) }
  }

  private func mayHideMainActor(of registration: ErasedRegistration) -> Bool {
    let declaration: Declaration = registration.declaration
    let type: ValueType = ValueType(declaration.service.type)
    guard declaration.isolation == .nonisolated, declaration.kind != .instance,
      !declaration.traits.contains(.async)
    else { return false }
    // The type behind a protocol cannot be seen. With `InferSendableFromCaptures` alone, the compiler warns of the
    // few that matter, and moving every such service to the main actor would slow the rest.
    if type.isExistential { return isOnMainActor || registration.spelling.contains(.plainSwift5) }
    // A main-actor type is Sendable, unless it is a subclass of one that is not.
    let isSendable: Bool = !declaration.traits.contains(.notSendable)
    let mayBeSubclass: Bool =
      (type.type as? AnyClass).map { _getSuperclass($0) != nil || registration.spelling.contains(.namesType) }
      ?? false
    guard isOnMainActor ? isSendable || mayBeSubclass : isSendable && mayBeSubclass else { return false }
    // Asked last, and only of a class, since the cast can search every conformance there is.
    return !(type.type is AnyClass && type.type is any Actor.Type)
  }
}
