import TenonGraph

/// The body of an assembly. It holds no services, and can be given to any number of containers.
///
///     let offline = Registrations { Singleton((any HTTPClient).self, CannedClient.init) }
public struct Registrations: Assembly, Sendable {
  let items: [ListedItem]

  /// Lists registrations without declaring an assembly type.
  public init(@RegistrationBuilder _ content: () throws -> Registrations) rethrows { self = try content() }

  init(items: [ListedItem]) { self.items = items }

  init(_ registration: ErasedRegistration) { items = [ListedItem(.line(registration))] }

  init<Source: Assembly>(expanding assembly: Source) {
    let expansion: Expansion? = Source.self == Self.self ? nil : Expansion(assembly) { assembly.body.items }
    items = expansion.map { $0.type == nil ? $0.items : [ListedItem(.assembly($0))] } ?? assembly.body.items
  }

  init(joining parts: [Registrations]) { items = parts.count == 1 ? parts[0].items : parts.flatMap(\.items) }

  /// The registrations themselves.
  public var body: Registrations { return self }

  func adding(_ traits: Declaration.Traits) -> Registrations {
    changingItems { $0.traits.formUnion(traits) }
  }

  func changingItems(_ change: (inout ListedItem) -> Void) -> Registrations {
    var items: [ListedItem] = items
    for index in items.indices { change(&items[index]) }
    return Registrations(items: items)
  }
}
