/// The identity of a struct, class, enum, actor or protocol, without generic arguments.
package struct Nominal: Sendable, Hashable {
  /// The module that declares it; nil if that was not read, as for `String` or `URLSession`.
  package let module: String?
  /// Its name within the module: `Outer.Inner`.
  package let name: String
  /// What tells a private or local type from others of its name.
  package let discriminator: String?

  package init(module: String? = nil, name: String, discriminator: String? = nil) {
    self.module = module
    self.name = name
    self.discriminator = discriminator
  }

  /// `Module.Outer.Inner`, or the name alone if the module was not read.
  package var qualifiedName: String { module.map { "\($0).\(name)" } ?? name }
}
