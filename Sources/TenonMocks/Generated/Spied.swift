/// The real object behind a spy. It is empty in a plain mock.
///
/// `lock` guards the variable. The object itself is called only from where the protocol's own
/// isolation lets a caller call the mock.
@_spi(TenonMocks) public final class Spied<Real>: @unchecked Sendable {
  private let lock: Lock = Lock()
  private var stored: Real?

  public init() {}

  var isPresent: Bool { lock { stored != nil } }

  /// Settable, so that a `mutating` member of a struct takes effect.
  public var real: Real {
    get {
      guard let real = lock({ stored }) else { preconditionFailure("this mock is not a spy") }
      return real
    }
    set {
      let old: Real? = lock {
        defer { stored = newValue }
        return stored
      }
      withExtendedLifetime(old) {}
    }
  }

  /// The real object as its own type, which the spy's initialiser knew.
  public subscript<Concrete>(as type: Concrete.Type) -> Concrete {
    get { real as! Concrete }
    set { real = newValue as! Real }
  }

  /// The executor of a mock actor. A spy shares its real actor's, so it can call it synchronously.
  public var executor: UnownedSerialExecutor {
    (lock { stored } as? any Actor ?? standIn).unownedExecutor
  }

  private let standIn: any Actor = StandIn()
}

private actor StandIn {}
