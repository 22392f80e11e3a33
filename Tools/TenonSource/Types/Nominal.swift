/// The identity of a struct, class, enum, actor or protocol, without generic arguments.
///
/// It is the key of most tables, so it is a class that works out its hash once.
package final class Nominal: Sendable, Hashable {
  /// The module that declares it; nil if that was not read, as for `String` or `URLSession`.
  package let module: String?
  /// Its name within the module: `Outer.Inner`.
  package let name: String
  /// What tells a private or local type from others of its name.
  package let discriminator: String?
  let nameHash: Int

  package init(module: String? = nil, name: String, discriminator: String? = nil) {
    self.module = module
    self.name = name
    self.discriminator = discriminator
    nameHash = name.hashValue
  }

  /// `Module.Outer.Inner`, or the name alone if the module was not read.
  package var qualifiedName: String { module.map { "\($0).\(name)" } ?? name }

  package func hash(into hasher: inout Hasher) { hasher.combine(nameHash) }

  package static func == (left: Nominal, right: Nominal) -> Bool {
    if left.nameHash != right.nameHash { return false }
    if ObjectIdentifier(left) == ObjectIdentifier(right) { return true }
    return left.name == right.name && left.module == right.module && left.discriminator == right.discriminator
  }
}
