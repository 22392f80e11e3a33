import TenonGraph

/// The body of an assembly. It holds no services, and can be given to any number of containers.
///
///     let offline = Registrations { Singleton((any HTTPClient).self, CannedClient.init) }
public struct Registrations: Assembly, Sendable {
  let items: [ListedItem]

  /// Lists registrations without declaring an assembly type.
  public init(@RegistrationBuilder _ content: () throws -> Registrations) rethrows { self = try content() }

  init(items: [ListedItem]) { self.items = items }

  init(_ registration: ErasedRegistration) { items = [.line(ListedItem.Line(registration: registration))] }

  init<Source: Assembly>(expanding assembly: Source) {
    // Tenon's other assemblies list one item. That is asked first, since a cast can search every conformance there is.
    items = AssemblyExpansion.items(of: TypeID(Source.self)) {
      assembly.body.items
    } isUsers: {
      Source.self != Registrations.self && !($0.count == 1 && Source.self is any PartOfTenon.Type)
    }
  }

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

  func changingLines(_ change: (inout ListedItem.Line) -> Void) -> Registrations {
    var items: [ListedItem] = items
    items.changeLines(change)
    return Registrations(items: items)
  }
}

/// An assembly that is one of Tenon's own types, and not one that the user wrote.
protocol PartOfTenon {}
