import SwiftSyntax

/// An actor, and how the code came to have it.
package struct InferredActor: Equatable {
  package enum Kind {
    case nonisolated, mainActor, otherActor, unknown
  }

  package let kind: Kind
  /// It comes from default isolation or from a `@preconcurrency` supertype, and so Swift 5 may drop it.
  package let isLenient: Bool
  /// Where it is written, if it is a global actor other than the main one.
  package let attribute: (syntax: AttributeSyntax, file: SourceFile)?

  package init(_ kind: Kind, isLenient: Bool = false, attribute: (AttributeSyntax, SourceFile)? = nil) {
    (self.kind, self.isLenient, self.attribute) = (kind, isLenient, attribute)
  }

  package static var unknown: InferredActor { InferredActor(.unknown) }
  package static var nonisolated: InferredActor { InferredActor(.nonisolated) }

  package static func == (left: InferredActor, right: InferredActor) -> Bool {
    left.kind == right.kind && left.isLenient == right.isLenient
  }
}
