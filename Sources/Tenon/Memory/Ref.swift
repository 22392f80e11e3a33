/// A reference that is not counted, so that resolving does not contend on the engine's own objects.
///
/// Safe because of who owns what: a plan owns its steps, forms and scope plans, and an open scope owns its plan and
/// its parent. A `Ref` is used only by code that holds such a scope. One to the user's code (a `Blueprint`) or to a
/// stored value also needs a pass through the scope's `Gate`, since closing releases those.
struct Ref<Object: AnyObject>: @unchecked Sendable, Equatable {
  private let reference: Unmanaged<Object>

  @inline(__always) init(_ object: Object) { reference = .passUnretained(object) }

  @inline(__always) var object: Object { reference.takeUnretainedValue() }

  /// Lends the object, so that calling a closure that it holds counts no reference either.
  @inline(__always) func use(_ body: (Object) throws -> Void) rethrows {
    try reference._withUnsafeGuaranteedRef(body)
  }

  static func == (left: Ref, right: Ref) -> Bool { left.reference.toOpaque() == right.reference.toOpaque() }
}
