import TenonGraph

/// One entry of an assembly's body.
enum ListedItem: Sendable {
  /// A registration, with what the blocks and assemblies around it say about it.
  struct Line: Sendable {
    var registration: ErasedRegistration
    var traits: Declaration.Traits = []
    /// The block that it is written in has added what it knows.
    var isReviewed: Bool = false
    var assembly: TypeID? = nil
    /// See `Modifiers.inclusion`.
    var inclusion: Int? = nil

    var declaration: Declaration {
      var declaration: Declaration = registration.declaration
      declaration.traits.formUnion(traits)
      declaration.assembly = assembly
      if let inclusion { declaration.modifiers.inclusion = inclusion }
      return declaration
    }
  }

  struct Block: Sendable {
    let seed: TypeID
    let location: Diagnostic.Location
    var isConfinedToTask: Bool = false
    var items: [ListedItem]
  }

  case line(Line)
  indirect case scope(Block)
  /// Stands where an assembly of this type was not expanded.
  case tooDeep(assembly: TypeID)
}

extension [ListedItem] {
  /// Changes every line, in scopes too.
  mutating func changeLines(_ change: (inout ListedItem.Line) -> Void) {
    for index in indices {
      switch self[index] {
      case .line(var line):
        change(&line)
        self[index] = .line(line)
      case .scope(var block):
        block.items.changeLines(change)
        self[index] = .scope(block)
      case .tooDeep: break
      }
    }
  }
}
