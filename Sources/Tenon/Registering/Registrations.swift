/// The body of an assembly. It holds no services, and can be given to any number of containers.
///
///     let offline = Registrations { Singleton((any HTTPClient).self, CannedClient.init) }
public struct Registrations: Assembly, Sendable {
  var item: ListedItem

  /// Lists registrations without declaring an assembly type.
  public init(@RegistrationBuilder _ content: () throws -> Registrations) rethrows { self = try content() }

  init(_ content: ListedItem.Content) { item = ListedItem(content) }

  init<Source: Assembly>(expanding assembly: Source) {
    let expansion: Expansion? = Source.self == Self.self ? nil : Expansion(assembly) { assembly.body.item }
    item = expansion?.asItem ?? assembly.body.item
  }

  @inline(never) init(joining parts: [Registrations]) {
    var items: [ListedItem] = []
    items.reserveCapacity(parts.count)
    for position in 0..<parts.count { parts[position].item.add(to: &items) }
    self.init(.list(items))
  }

  /// The registrations themselves.
  public var body: Registrations { return self }

  consuming func adding(_ traits: Declaration.Traits) -> Registrations {
    item.traits.formUnion(traits)
    return self
  }
}
