import TenonGraph

/// One entry of an assembly's body.
struct ListedItem: Sendable {
  enum Content: Sendable {
    case line(ErasedRegistration)
    indirect case scope(Block)
    case assembly(Expansion)
    /// Stands where an assembly of this type was not expanded.
    case tooDeep(assembly: TypeID)
  }

  struct Block: Sendable {
    let seed: TypeID
    let location: Diagnostic.Location
    var isConfinedToTask: Bool = false
    let items: [ListedItem]
  }

  let content: Content
  /// What modifiers have given to every line in it.
  var traits: Declaration.Traits = []
  /// What the block that lists it knows of the code around it. Nil until a block has listed it.
  var blockTraits: Declaration.Traits? = nil

  init(_ content: Content) { self.content = content }
}
