import TenonGraph

extension DependencyGraph {
  struct Scope: Sendable {
    let name: String
    var parent: Int?
    let location: Diagnostic.Location
    let isConfinedToTask: Bool
  }

  struct Service: Sendable {
    /// The raw values of these enums are part of the JSON format.
    enum Kind: String, Sendable, CaseIterable {
      case singleton, scoped, transient, instance, alias, decorator, seed, derived
      /// Needed, but not registered: by mistake, or because only a part of the wiring was read.
      case missing, external

      var isStandIn: Bool { self == .missing || self == .external }
    }

    enum Lifetime: String, Sendable { case shared, weak, transient, perResolve, perArgument, weakPerArgument }

    enum Actor: String, Sendable { case nonisolated, main, other, unknown }

    enum Trait: String, Sendable {
      case async, live, eager, inCollection, overriding, onStart, onClose, notSendable, uncheckedSendable
      case onRun, onStop, fallback, inDictionary
    }

    let type: String
    let key: String?
    let kind: Kind
    var scope: Int
    /// The type whose initialiser provides it, if that is another and the source shows it.
    var implementation: String? = nil
    var assembly: String? = nil
    var lifetime: Lifetime? = nil
    var actor: Actor = .unknown
    var traits: [Trait] = []
    /// The types of its run-time arguments.
    var arguments: [String] = []
    /// Its place in a collection, and its keys in dictionaries, as they are written.
    var order: Int = 0
    var dictionaryKeys: [String] = []
    /// The types that `.closing(after:)` names.
    var closesAfter: [String] = []
    /// So many services need it that its arrows hide the rest.
    var isWidelyShared: Bool = false
    /// For a decorator, the service that it wraps.
    var inner: Int? = nil
    var location: Diagnostic.Location? = nil
    /// Why it may need more than the graph shows.
    var unchecked: String? = nil
    /// Where the source asks a container for it.
    var requests: [Request] = []
    /// Indices into the graph's `problems`.
    var problems: [Int] = []
  }

  struct Request: Sendable {
    let location: Diagnostic.Location
    /// `Screen.store`, if it is a property.
    let property: String?
    /// Its owner is a service, and so a link stands for it too.
    let isLink: Bool
  }

  /// One service's need of another.
  struct Link: Sendable, Hashable {
    enum Kind: String, Sendable {
      case initialiser, decorates, afterInit, lazy, provider, scopeFactory, property

      var isDeferred: Bool {
        self == .lazy || self == .provider || self == .scopeFactory || self == .property
      }
    }

    let from: Int
    let to: Int
    let kind: Kind
    /// An index into the graph's `problems`.
    var problem: Int? = nil
  }

  struct Problem: Sendable {
    let diagnostic: Diagnostic
    /// False if it may be explained by source that could not be read.
    let isCertain: Bool
  }

  /// Wiring that could not be read.
  struct Gap: Sendable {
    let reason: String
    let location: Diagnostic.Location
  }

  /// Whether a drawing has the service. One with a problem is never left out.
  func isDrawn(_ service: Int) -> Bool {
    !hidesShared || !services[service].isWidelyShared || !services[service].problems.isEmpty
  }

  var drawnLinks: [Link] { hidesShared ? links.filter { isDrawn($0.from) && isDrawn($0.to) } : links }

  /// The drawn services of each scope, and the scopes directly in it.
  var contents: [(services: [Int], children: [Int])] {
    var contents: [(services: [Int], children: [Int])] = scopes.map { _ in ([], []) }
    for index in services.indices where isDrawn(index) {
      contents[services[index].scope].services.append(index)
    }
    for index in scopes.indices {
      if let parent = scopes[index].parent { contents[parent].children.append(index) }
    }
    return contents
  }

  /// Visits the scopes depth first, without recursion.
  func walkScopes(enter: (_ scope: Int, _ services: [Int]) -> Void, leave: () -> Void) {
    let contents: [(services: [Int], children: [Int])] = contents
    var pending: [Int?] = [0]
    while let step = pending.popLast() {
      guard let scope = step else {
        leave()
        continue
      }
      enter(scope, contents[scope].services)
      pending.append(nil)
      pending += contents[scope].children.reversed().map { $0 }
    }
  }
}
