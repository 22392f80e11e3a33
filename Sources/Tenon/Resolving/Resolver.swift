import TenonGraph

/// A parameter that can resolve anything that its scope provides: the escape hatch.
///
///     Transient { (resolver: Resolver) in Feed(http: try resolver.resolve()) }
///
/// `Container.init` cannot see what it will be asked for, so prefer a plain parameter, a ``Lazy`` or a ``Provider``.
/// The service that it was made for closes before whatever it gives.
public struct Resolver: Resolving {
  let handle: Handle
  let madeFor: ServiceRef?

  @_documentation(visibility: internal) public var _origin: _RequestOrigin {
    _RequestOrigin(origin: Requester.Origin(handle, madeFor: madeFor))
  }

  @_documentation(visibility: internal) public func _get<T>(
    allowsNil: Bool, _ file: StaticString, _ line: UInt
  ) throws -> T {
    try _origin.origin.get(allowsNil: allowsNil, at: CallSite(file, line))
  }
}

extension Resolver: BuildableForm {
  static var shape: TypeShape { .resolver }

  static func make(_ form: Form, from parts: [ArgumentSource], with builder: Builder) -> Resolver {
    Resolver(
      handle: builder.makeHandle(),
      madeFor: builder.session.value.position.running ?? builder.session.value.inputs.madeFor)
  }
}

/// Resolves for views, which may be drawn after their scope has closed.
///
/// While one lives, a closed scope keeps what it had built, and builds whatever needs no hook and no `await`.
package struct LateReader: Resolving {
  private let handle: Handle
  private let claim: Claim

  init(_ handle: Handle) { (self.handle, claim) = (handle, Claim(to: [nil], through: handle)) }

  package var _origin: _RequestOrigin { _RequestOrigin(origin: Requester.Origin(handle, isClaimed: true)) }

  package func _get<T>(allowsNil: Bool, _ file: StaticString, _ line: UInt) throws -> T {
    try requester(file, line).get(key: nil, allowsNil: allowsNil)
  }

  /// Returns the service whose type is inferred, for its arguments. It is never nil.
  @_disfavoredOverload package func resolve<T, each Argument>(
    with arguments: repeat each Argument, file: StaticString = #fileID, line: UInt = #line
  ) throws -> T {
    try requester(file, line).get(named: nil, allowsNil: false, with: repeat each arguments)
  }
}
