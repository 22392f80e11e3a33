/// The bounds that keep building and freeing a graph within a 512 KB stack.
@usableFromInline package enum Limits {
  /// The longest chain of services. Building does not recurse along it, but freeing the user's objects does.
  @inlinable package static var chain: Int { 2_000 }
  /// The most initialisers that run inside one another, and the deepest nesting of scopes or assemblies.
  @inlinable package static var nesting: Int { 100 }
}
