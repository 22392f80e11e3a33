import Hummingbird

/// The context of a route that runs in a scope. It decodes, encodes and limits uploads as its parent does.
public struct ScopedContext<Parent: RequestContext, Services: Sendable>: RequestContext {
  public typealias Source = Never

  public var coreContext: CoreRequestContextStorage
  /// The context outside the scope.
  public let parent: Parent
  /// What the scope's factory resolved.
  public let services: Services

  init(parent: Parent, services: Services) {
    coreContext = parent.coreContext
    self.parent = parent
    self.services = services
  }

  /// It has no source, so an application cannot make one without a scope.
  public init(source: Never) { switch source {} }

  public var maxUploadSize: Int { parent.maxUploadSize }
  public var requestDecoder: Parent.Decoder { parent.requestDecoder }
  public var responseEncoder: Parent.Encoder { parent.responseEncoder }
}
