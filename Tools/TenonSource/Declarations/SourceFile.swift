import SwiftSyntax

/// A file of an index. It, and its declarations, are valid while their ``SourceIndex`` is alive.
///
/// A file from a cache may not be parsed until its tree, its declarations or a token of it is asked for. Code that
/// goes through every file should ask for less, such as ``imports``, ``extensions`` or ``hasText(_:)``.
package final class SourceFile {
  /// The path as it was given, or as it was reached from a given folder.
  package let path: String
  package unowned let module: SourceModule
  package private(set) lazy var tree: SourceFileSyntax =
    switch loaded {
    case .parsed(let text): text.tree
    case .deferred(let text): text.tree()
    }
  /// The imports of every `#if` branch.
  package private(set) var imports: [Import] = []
  /// The top-level declarations of every `#if` branch, in source order.
  package private(set) lazy var declarations: [Declaration] = readDeclarations()

  let text: SearchableText
  /// In bytes.
  package var size: Int { text.terminated.count - 1 }
  /// Nil if the file came parsed.
  let summary: FileSummary?
  /// It is known, without parsing, to have no syntax error, and no extension, `#if` or statement at its top level.
  package var isSimple: Bool { summary != nil }
  let loaded: LoadedText
  private var isUsed: Bool = false
  private var lookupCount: Int = 0
  private lazy var allTokens: [TokenSyntax] = Array(tree.tokens(viewMode: .sourceAccurate))
  private lazy var converter: SourceLocationConverter = SourceLocationConverter(fileName: path, tree: tree)
  private var declarationsByNode: [SyntaxIdentifier: Declaration] = [:]
  private var localsByBlock: [SyntaxIdentifier: [String: [Declaration]]] = [:]

  init(path: String, module: SourceModule, text loaded: LoadedText) {
    self.path = path
    self.module = module
    self.loaded = loaded
    switch loaded {
    case .parsed(let parsed):
      text = SearchableText(terminated: parsed.bytes)
      summary = nil
      forEachDeclaration(in: Syntax(tree.statements), branches: []) { node, branches in
        guard let statement = node.as(ImportDeclSyntax.self) else { return }
        imports.append(Import(statement, branches: branches, conditions: module.conditions))
      }
    case .deferred(let deferred):
      text = SearchableText(terminated: deferred.bytes)
      summary = deferred.summary
      imports = deferred.summary.importedModules.map(Import.init(plain:))
    }
  }

  private func readDeclarations() -> [Declaration] {
    var found: [Declaration] = []
    forEachDeclaration(in: Syntax(tree.statements), branches: []) { node, branches in
      found += declare(node, parent: nil, branches: branches, isLocal: false)
    }
    return found
  }

  /// Records that a lookup or a search has led here.
  func noteUse() {
    guard !isUsed else { return }
    isUsed = true
    module.readingOrder.append(path: path)
  }

  /// Those of ``declarations`` that are extensions.
  package var extensions: [Declaration] {
    if isSimple { return [] }
    return declarations.filter { $0.kind == .extension }
  }

  /// Whether `text` stands anywhere in the file, in comments and inside words too.
  package func hasText(_ text: String) -> Bool { !self.text.offsets(of: text).isEmpty }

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
    noteUse()
    let isEscaped: Bool = offset > 0 && text.terminated[offset - 1] == UInt8(ascii: "`")
    guard let token = token(around: offset),
      token.positionAfterSkippingLeadingTrivia.utf8Offset == offset - (isEscaped ? 1 : 0),
      token.parent?.is(StringSegmentSyntax.self) == false
    else { return nil }
    return token
  }

  /// The tree goes through each list from its start, which is slow if that is done for each line of a long file.
  private func token(around offset: Int) -> TokenSyntax? {
    lookupCount += 1
    guard lookupCount > 500 else { return tree.token(at: AbsolutePosition(utf8Offset: offset)) }
    let position: Int = allTokens.count(whileSorted: { $0.endPosition.utf8Offset <= offset })
    return position < allTokens.count ? allTokens[position] : nil
  }

  /// The declaration that a node of this file is: a type, an extension, a function, or one `var` binding.
  package func declaration(for node: some SyntaxProtocol) -> Declaration? {
    if let known = declarationsByNode[node.id] { return known }
    // Declarations are indexed on demand, by what contains them.
    _ = declarations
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
    guard !isSimple, let node = Self.firstError(in: Syntax(tree)) else { return nil }
    return SourceProblem(
      kind: .syntax, place: place(of: node),
      message: "this file has a syntax error, or nests more than \(SourceLimits.nesting) levels deep",
      fix: "mend it; until then, the declaration around this place is not read")
  }

  private static func firstError(in node: Syntax) -> Syntax? {
    guard node.hasError else { return nil }
    // The compiler takes `#warning` before the first case of a switch, where SwiftSyntax wants a label.
    if let first = node.as(SwitchCaseSyntax.self), !first.statements.hasError,
      first.firstToken(viewMode: .sourceAccurate)?.tokenKind == .pound,
      first.statements.allSatisfy({ $0.item.as(MacroExpansionExprSyntax.self)?.macroName.text == "warning" })
    {
      return nil
    }
    let broken: [Syntax] = node.children(viewMode: .all).filter(\.hasError)
    if node.is(UnexpectedNodesSyntax.self) || broken.isEmpty { return node }
    for child in broken { if let error = firstError(in: child) { return error } }
    return nil
  }
}

extension CodeBlockItemListSyntax {
  /// False for a file's top level and for an `#if` branch, whose declarations belong to what is around it.
  package var opensLocalScope: Bool {
    switch parent?.kind {
    case .none, .sourceFile, .ifConfigClause: false
    default: true
    }
  }
}
