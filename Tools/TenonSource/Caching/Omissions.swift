import SwiftSyntax

/// The parts of a file that its reader needs only now and then. Whatever has something that is sought is kept.
package struct Omissions {
  /// A part that matters only if some code uses its name.
  package struct Member {
    let node: Syntax
    let name: String
    /// It is also kept if this name is sought.
    let holder: String?

    package init(_ node: Syntax, name: String, holder: String? = nil) {
      (self.node, self.name, self.holder) = (node, name, holder)
    }
  }

  /// In source order. A body may lie inside a member.
  package var bodies: [CodeBlockItemListSyntax] = []
  package var members: [Member] = []
  /// The nodes whose words declare names, and do not use them.
  package var declaredNames: [Syntax] = []

  package init() {}

  /// Those that have none of the sought texts. `hits` are the offsets at which the file has one.
  func avoiding(_ hits: [Int], sought: Set<String>) -> Omissions {
    func isClear(_ node: Syntax?) -> Bool {
      node.map { !hits.contains(where: $0.byteOffsets.contains) } ?? false
    }
    var rest: Omissions = self
    rest.members = members.filter { $0.name.utf8.allSatisfy(\.isWordByte) }
    guard !hits.isEmpty else { return rest }
    rest.bodies = bodies.filter { isClear($0.ancestors.first { $0.is(DeclSyntax.self) }) }
    rest.members = rest.members.filter { isClear($0.node) && $0.holder.map(sought.contains) != true }
    // What is kept for good may be looked up by its name, as a protocol's requirement for it is.
    let kept: [Range<Int>] = members.filter { !isClear($0.node) }.map(\.node.byteOffsets)
    rest.declaredNames = declaredNames.filter { name in
      !kept.contains { $0.contains(name.position.utf8Offset) }
    }
    return rest
  }
}

extension SyntaxProtocol {
  var byteOffsets: Range<Int> { position.utf8Offset..<endPosition.utf8Offset }
}
