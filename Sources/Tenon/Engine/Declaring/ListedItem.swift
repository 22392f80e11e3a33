import TenonGraph

/// One entry of an assembly's body, or the whole of it.
struct ListedItem: Sendable {
  enum Content: Sendable {
    case line(ErasedRegistration)
    /// None of its items is a list, so lists that are built up in a loop do not nest.
    case list([ListedItem])
    indirect case scope(seed: TypeID, at: CallSite, isConfinedToTask: Bool, body: ListedItem)
    case assembly(Expansion)
  }

  let content: Content
  /// What modifiers have given to every line in it.
  var traits: Declaration.Traits = .plain
  /// What the block that lists it knows of the code around it. Nil until a block has listed it.
  var blockTraits: Declaration.Traits? = nil

  init(_ content: Content) { self.content = content }

  /// Adds it to a list or, if it is one, its items.
  func add(to list: inout [ListedItem]) {
    guard case .list(let items) = content else { return list.append(self) }
    for position in 0..<items.count {
      var item: ListedItem = items[position]
      (item.traits, item.blockTraits) = (item.traits.union(traits), item.blockTraits ?? blockTraits)
      list.append(item)
    }
  }
}
