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

  init(expanding assembly: some Assembly) { items = Expansion.items(of: assembly) { assembly.body.items } }

  init(joining parts: [Registrations]) {
    guard parts.count != 1 else {
      items = parts[0].items
      return
    }
    var items: [ListedItem] = []
    items.reserveCapacity(parts.reduce(0) { $0 + $1.items.count })
    for part in parts { items += part.items }
    self.items = items
  }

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

/// An assembly that is one of Tenon's own types, and not one that the user wrote.
protocol PartOfTenon {}
