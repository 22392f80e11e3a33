/// What a scope stores for a `.weak()` service: the instance, for as long as someone else holds it.
final class WeakCell: Sendable {
  private struct Reference {
    weak var object: AnyObject?
  }

  private let reference: Locked<Reference> = Locked(Reference())
  private let owned: OwnedClaim = OwnedClaim()

  /// Held while a new instance is built.
  var claim: Claim { owned.claim }

  func value(_ type: ValueType) -> Box? { reference.withLock { $0.object }.flatMap(type.box) }

  /// Returns false if the value is not a class instance.
  func remember(_ value: Box) -> Bool {
    guard let object = value.withValue(value.type.object) else { return false }
    reference.withLock { $0.object = object }
    return true
  }
}
