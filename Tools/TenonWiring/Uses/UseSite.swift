import SwiftSyntax
import TenonGraph
import TenonSource

/// A place that asks a container for a service, or for a scope.
package struct UseSite {
  package enum Kind: Equatable {
    /// `resolve` or `require`.
    case call
    /// `enter` or `withScope`. The service is the seed.
    case opening
    /// `ScopeSlot.replace(with:)`. The service is the seed.
    case replacing
    /// The calls of a handle that was resolved. The service is what it gives.
    case handle
    case injected, resolved
  }

  package let kind: Kind
  package let service: ServiceID
  /// Nil if the source does not show their types.
  package var arguments: [TypeID]? = []
  /// Whether an optional may come out absent.
  package var allowsNil: Bool = true
  /// Whether it asks `Container.shared` where no container can be current.
  package var hasNoContainer: Bool = false
  /// Whether only its first access builds anything, as for a property that is resolved when it is read.
  package var isKept: Bool = false
  /// The registrations that make this request each time that they build their service.
  package var builders: Deferred<[Diagnostic.Location]> = Deferred { [] }
  /// For a property, the static or global variable that keeps its owner for as long as the program runs.
  package var keeper: Deferred<Diagnostic.Location?> = Deferred { nil }
  /// The containers that it may ask.
  package let paths: [ContainerPath]
  package let location: Diagnostic.Location
  /// For a property, `Screen.store`.
  package var name: String? = nil
  /// False for a use that may fail, or that may not be Tenon's. It only shows that a service is used.
  package var isChecked: Bool = true
  /// Whether the program's entry point was read, and with it every container that this can ask.
  package let isInApp: Bool
  /// Where the service is really asked for: at the call itself, or at each read of the property.
  package let accesses: Deferred<[Access]>
  /// Why it may never fail, though it asks for what is not there.
  package let doubt: Deferred<String?>
}

/// One place at which a service is built or handed out.
package final class Access {
  /// Where code runs.
  package enum Executor: Equatable {
    case mainActor
    /// Off the main actor, because of what stands at this place.
    case elsewhere(Diagnostic.Location)
    /// As `elsewhere`, unless the program arranges otherwise, as it may for an operation.
    case usuallyElsewhere(Diagnostic.Location)
    case unknown

    /// What takes the code off the main actor, if anything does.
    package var cause: Diagnostic.Location? {
      switch self {
      case .elsewhere(let place), .usuallyElsewhere(let place): place
      case .mainActor, .unknown: nil
      }
    }
  }

  /// What is known of the code around an access. Each part is worked out only if a finding needs it.
  struct Circumstances {
    let executor: Deferred<Executor>
    let doubt: Deferred<String?>
    let isConditional: Deferred<Bool>
    let isRuledOut: Deferred<Bool>
    let isBypassed: Deferred<Bool>
    let isCaught: Deferred<Bool>
    let closing: Deferred<Diagnostic.Location?>
    let closeWithoutOutcome: Deferred<Diagnostic.Location?>
    let escape: Deferred<Diagnostic.Location?>
    let ways: (Syntax) -> [[Requirement]]
  }

  package let location: Diagnostic.Location
  package let isAwaited: Bool
  /// Whether it is in top-level code, where the compiler picks the synchronous call even after `await`.
  package var isAtTopLevel: Bool { spot.file.isTopLevelCode(spot.node) }
  /// Whether it is a call of `withConfinedScope`, the one way to a value that belongs to a task.
  package var opensConfinedScope: Bool {
    spot.node.as(FunctionCallExprSyntax.self)?.methodName == "withConfinedScope"
  }
  /// Whether it runs whenever the initialiser or the registration's closure around it does.
  package let isPartOfBuild: Bool
  let spot: Spot
  private let circumstances: Circumstances

  init(
    _ spot: Spot, at location: Diagnostic.Location, isAwaited: Bool, isPartOfBuild: Bool,
    circumstances: Circumstances
  ) {
    (self.spot, self.location, self.isAwaited, self.isPartOfBuild) = (
      spot, location, isAwaited, isPartOfBuild
    )
    self.circumstances = circumstances
  }

  package var executor: Executor { circumstances.executor.value }
  /// Why it may never run, or why its failure may do no harm.
  package var doubt: String? { circumstances.doubt.value }
  /// Whether some condition stands on every way to it.
  package var isConditional: Bool { circumstances.isConditional.value }
  /// Whether it stands in a branch that the source rules out.
  package var isRuledOut: Bool { circumstances.isRuledOut.value }
  /// Whether no value that the source passes or assigns leads to it.
  package var isBypassed: Bool { circumstances.isBypassed.value }
  /// Whether its own function handles its error.
  package var isCaught: Bool { circumstances.isCaught.value }
  /// Where the lines before it close its container.
  package var closing: Diagnostic.Location? { circumstances.closing.value }
  /// Where a later line is sure to close its container without `after:`.
  package var closeWithoutOutcome: Diagnostic.Location? { circumstances.closeWithoutOutcome.value }
  /// Where its result is handed to another task, queue or actor.
  package var escape: Diagnostic.Location? { circumstances.escape.value }

  /// What must hold on each way that is known to lead to it, once a container has been made.
  package func ways(from site: ContainerSite) -> [[Requirement]] {
    guard !spot.node.isInOptionalClosure else { return [] }
    let found: [[Requirement]] = circumstances.ways(site.call)
    return found.isEmpty && !isConditional ? [[]] : found
  }

  /// Whether it stands in the function that makes a container.
  package func isBeside(_ site: ContainerSite) -> Bool {
    spot.node.root.id == site.call.root.id && spot.node.enclosingMember?.id == site.call.enclosingMember?.id
  }
}
