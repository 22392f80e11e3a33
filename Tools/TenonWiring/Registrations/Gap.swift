import TenonGraph
import TenonSource

/// Wiring that could not be read, with what is known of the services that it may provide.
package struct Gap {
  package enum Contents: Equatable {
    /// As generated code may.
    case anything
    /// It is some assembly of the source, so it has only what some registration of the source provides.
    case written
    /// Another module decides, which cannot name this one's types.
    case foreign
    /// This type, or an optional of it. If it is generic and has no arguments, they may be any.
    case service(TypeID)
  }

  /// How the service of one registration is asked for.
  package struct Identity {
    package let isKeyed: Bool
    package let isMember: Bool
  }

  package let warning: Diagnostic
  package var contents: Contents = .anything
  /// Nil unless it is known to be one registration.
  package var identity: Identity? = nil
  /// Whether it may also replace a registration that was read.
  package var mayOverride: Bool = true
  /// Whether it stands among a container's overrides.
  package var isOverride: Bool = false
  package var isLive: Bool = false
}

extension Gap {
  init(_ message: String, at place: SourcePlace, fix: String, contents: Contents = .anything) {
    self.init(warning: Diagnostic(.unchecked, message, at: place.location, fix: fix), contents: contents)
  }
}
