/// A struct that names what a scope offers, and reads its parents' members as its own.
///
///     struct UserComponent: Subcomponent {
///       let parent: AppComponent
///       let user: User
///     }
@dynamicMemberLookup public protocol Subcomponent {
  /// The component of the scope around this one.
  associatedtype Parent
  /// Filled like any other parameter.
  var parent: Parent { get }
}

extension Subcomponent {
  /// A member of the parent, or of one of its parents.
  public subscript<T>(dynamicMember path: KeyPath<Parent, T>) -> T { parent[keyPath: path] }
}
