import SwiftSyntax

/// A parsed file. It, and its declarations, are valid while their ``SourceIndex`` is alive.
package final class SourceFile {
  /// The path as it was given, or as it was reached from a given folder.
  package let path: String
  package unowned let module: SourceModule
  package let tree: SourceFileSyntax
  /// The imports of every `#if` branch.
  package private(set) var imports: [Import] = []
  /// The top-level declarations of every `#if` branch, in source order.
  package private(set) var declarations: [Declaration] = []

  let text: SearchableText
  private lazy var converter: SourceLocationConverter = SourceLocationConverter(fileName: path, tree: tree)
  private var declarationsByNode: [SyntaxIdentifier: Declaration] = [:]
  private var localsByBlock: [SyntaxIdentifier: [String: [Declaration]]] = [:]

  init(path: String, module: SourceModule, text: ParsedText) {
    self.path = path
    self.module = module
    tree = text.tree
    self.text = SearchableText(terminated: text.bytes)
    forEachDeclaration(in: Syntax(tree.statements), branches: []) { node, branches in
      if let statement = node.as(ImportDeclSyntax.self) {
        imports.append(Import(statement, branches: branches, conditions: module.conditions))
      } else {
        declarations += declare(node, parent: nil, branches: branches, isLocal: false)
      }
    }
  }

  /// Where a node of this file starts, after its leading comments and spaces.
  package func place(of node: some SyntaxProtocol) -> SourcePlace {
    let location: SourceLocation = converter.location(for: node.positionAfterSkippingLeadingTrivia)
    return SourcePlace(path: path, line: location.line, column: location.column)
  }

  /// The numbers of the lines on which `text` stands, in comments too.
  package func lines(containing text: String) -> [Int] {
    self.text.offsets(of: text).map { converter.location(for: AbsolutePosition(utf8Offset: $0)).line }
  }

  /// The tokens that start with `prefix`, in order, without those in comments and strings.
  ///
  /// This searches the text, so it is much quicker than a walk of the tree.
  package func tokens(startingWith prefix: String) -> [TokenSyntax] {
    text.offsets(of: prefix).compactMap(token(at:))
  }

  /// The tokens that are `name`, with or without backticks.
  package func tokens(named name: String) -> [TokenSyntax] {
    text.offsets(ofWord: name).compactMap(token(at:)).filter { $0.name == name }
  }

  /// The token that starts at an offset, unless that is in a comment or a string.
  func token(at offset: Int) -> TokenSyntax? {
    let isEscaped: Bool = offset > 0 && text.terminated[offset - 1] == UInt8(ascii: "`")
    guard let token = tree.token(at: AbsolutePosition(utf8Offset: offset)),
      token.positionAfterSkippingLeadingTrivia.utf8Offset == offset - (isEscaped ? 1 : 0),
      token.parent?.is(StringSegmentSyntax.self) == false
    else { return nil }
    return token
  }

  /// The declaration that a node of this file is: a type, an extension, a function, or one `var` binding.
  package func declaration(for node: some SyntaxProtocol) -> Declaration? {
    if let known = declarationsByNode[node.id] { return known }
    // Members and locals are indexed on demand, by what contains them.
    for ancestor in node.ancestors {
      if ancestor.is(MemberBlockSyntax.self) {
        _ = ancestor.parent.flatMap { declaration(for: $0) }?.members
        break
      }
      if let block = ancestor.as(CodeBlockItemListSyntax.self), block.opensLocalScope {
        _ = locals(in: block)
        break
      }
    }
    return declarationsByNode[node.id]
  }

  /// What a block of statements declares, by name, without inactive `#if` branches.
  package func locals(in block: CodeBlockItemListSyntax) -> [String: [Declaration]] {
    if let known = localsByBlock[block.id] { return known }
    var found: [String: [Declaration]] = [:]
    forEachDeclaration(in: Syntax(block), branches: ConditionalBranch.enclosing(block)) { node, branches in
      for local in declare(node, parent: nil, branches: branches, isLocal: true) where local.isActive != .no {
        found[local.name, default: []].append(local)
      }
    }
    localsByBlock[block.id] = found
    return found
  }

  func declare(
    _ node: DeclSyntax, parent: Declaration?, branches: [ConditionalBranch], isLocal: Bool
  ) -> [Declaration] {
    Declaration.names(in: node).map { kind, name, binding in
      let declaration: Declaration = Declaration(
        kind: kind, name: name, node: node, binding: binding, file: self, parent: parent, branches: branches,
        isLocal: isLocal)
      declarationsByNode[binding?.id ?? node.id] = declaration
      return declaration
    }
  }

  /// Visits the declarations in a list of statements or members, looking through `#if`.
  func forEachDeclaration(
    in list: Syntax, branches: [ConditionalBranch], _ visit: (DeclSyntax, [ConditionalBranch]) -> Void
  ) {
    for item in list.children(viewMode: .sourceAccurate) {
      let node: DeclSyntax? =
        item.as(MemberBlockItemSyntax.self)?.decl
        ?? item.as(CodeBlockItemSyntax.self)?.item.as(DeclSyntax.self)
      guard let node else { continue }
      guard let block = node.as(IfConfigDeclSyntax.self) else {
        visit(node, branches)
        continue
      }
      for clause in block.clauses {
        guard let elements = clause.elements else { continue }
        forEachDeclaration(in: Syntax(elements), branches: branches + [ConditionalBranch(clause)], visit)
      }
    }
  }

  var syntaxProblem: SourceProblem? {
    guard tree.hasError else { return nil }
    var node: Syntax = Syntax(tree)
    while !node.is(UnexpectedNodesSyntax.self),
      let child = node.children(viewMode: .all).first(where: \.hasError)
    {
      node = child
    }
    return SourceProblem(
      kind: .syntax, place: place(of: node),
      message: "this file has a syntax error, or nests more than \(SourceLimits.nesting) levels deep",
      fix: "mend it; until then, the declaration around this place is not read")
  }
}

extension CodeBlockItemListSyntax {
  /// False for a file's top level and for an `#if` branch, whose declarations belong to what is around it.
  package var opensLocalScope: Bool {
    guard let parent else { return false }
    return !parent.is(SourceFileSyntax.self) && !parent.is(IfConfigClauseSyntax.self)
  }
}
