import SwiftSyntax
import TenonSource

/// Writes the call that makes one container, with all that was added to it afterwards inside its braces.
struct ContainerWriter {
  private let root: Root
  private let graph: ContainerGraph
  private let listings: ListingWriter
  private let edits: FileEdits

  private var wiring: SwinjectWiring { listings.wiring }
  private var findings: Findings { listings.findings }

  init(_ root: Root, graph: ContainerGraph, listings: ListingWriter) {
    (self.root, self.graph, self.listings) = (root, graph, listings)
    edits = listings.findings.conversion.edits(root.file)
  }

  func write() {
    if let (reason, fix) = obstacle {
      if root.extended == nil { edits.leave(root.call) }
      for line in [root.closure, root.run?.listing].compactMap(\.self).flatMap(\.registrations) {
        findings.conversion.edits(line.file).leave(line.node)
        findings.hold([line])
      }
      return findings.decide(
        at: root.extended ?? ExprSyntax(root.call), in: root.run?.listing.file ?? root.file, reason,
        write: fix)
    }
    if let container = root.filled, container.isAbsorbed, !container.call.isInside(root.call),
      let name = root.variable?.name
    {
      let owner: String? =
        root.variable?.declaration?.parent?.is(MemberBlockItemSyntax.self) == true
          && container.call.enclosing(MemberBlockSyntax.self)?.id
            != root.call.enclosing(MemberBlockSyntax.self)?.id
        ? wiring.app.types.enclosingTypes(of: root.call, in: root.file).first?.nominal?.name : nil
      findings.conversion.edits(container.file).replace(
        container.call, with: (owner.map { $0 + "." } ?? "") + name)
      dropUnsafeWord(of: container)
    }
    var lines: [String] = root.assemblies.map { [listings.lines(of: $0, in: edits)] } ?? []
    if let listing = root.closure, let closure = root.registeringClosure, !closure.statements.isEmpty {
      listings.write(listing)
      lines.append(text(of: Array(closure.statements)))
    }
    if let run = root.run { return write(run, after: lines) }
    dropUnsafeWord(of: root)
    let made: String = graph.loading.isEmpty ? container(listing: lines) : loadingContainer()
    // `try!` cannot follow an operator.
    let isOperand: Bool = root.call.ancestors.prefix {
      !$0.is(CodeBlockItemSyntax.self) && !$0.is(LabeledExprSyntax.self)
    }.contains {
      $0.as(ExprListSyntax.self)?.contains {
        $0.is(BinaryOperatorExprSyntax.self) || $0.is(UnresolvedTernaryExprSyntax.self)
      } == true
    }
    edits.replace(root.call, with: aligned(isOperand ? "(\(made))" : made, with: root.call))
  }

  /// Why the call has to stay as it is.
  private var obstacle: (reason: String, fix: String)? {
    if root.behaviors != nil {
      return (
        "Tenon has no behaviours",
        "`try Container { … }`, with what they add on each line, or a `ContainerObserver`"
      )
    }
    if let given = root.argument("container"), root.filled?.isAbsorbed != true {
      return (
        "these assemblies fill `\(given.excerpt)`, which is made elsewhere, and a Tenon container never changes",
        "`try Container(Registrations { … }.uncheckedSendable())`, and have `\(given.excerpt)` give that; Tenon's own `Container.shared` does after `installAsDefault()`"
      )
    }
    if let reason = Differences(wiring: wiring, findings: findings).obstacle(toChild: graph) {
      findings.hold(graph.entries.map(\.definition.line))
      return (
        "this cannot be one of Tenon's child containers: \(reason)",
        root.extended == nil
          ? "`try parent.child { … }`, with `.overriding()` on that line and on a copy of each line of the parent that needs it"
          : "a container for this test, with these lines among the overrides of `Container(testing:)`"
      )
    }
    if root.extended == nil, let parent = root.parent,
      wiring.app.types.variable(parent, in: root.file)?.annotation?.is(OptionalTypeSyntax.self) == true,
      parent.unwrapped.id == parent.id
    {
      return ("the parent may be nil", "`try parent?.child { … } ?? Container { … }`")
    }
    let listed: [SyntaxIdentifier] =
      root.assemblies?.as(ArrayExprSyntax.self)?.elements.map(\.expression.id) ?? []
    if let loader = graph.loading.first(where: { root.run != nil || !listed.contains($0.id) }) {
      return (
        "`\(loader.excerpt)` has a `loaded(resolver:)`, which Tenon does not call",
        "`try Container { … }`, and then that call with `container.require(Resolver.self)`"
      )
    }
    return nil
  }

  private func write(_ run: Root.Run, after lines: [String]) {
    let edits: FileEdits = findings.conversion.edits(run.listing.file)
    guard let first = run.statements.first, let last = run.statements.last else { return }
    // What does not belong in the builder runs before it, in its old order.
    let asides: [CodeBlockItemSyntax] = run.statements.filter { own in
      run.listing.asides.contains { $0.id == own.id }
    }
    let moved: [CodeBlockItemSyntax] = asides.allSatisfy { isPrivate($0, to: run) } ? [] : asides
    for aside in asides { reportIfItSawRegistrations(aside, in: run, isMoved: !moved.isEmpty) }
    let before: [String] = moved.map { text(of: [$0], in: edits) }
    let after: [String] = run.listing.steps.compactMap { assembler(madeBy: $0, from: run.name, in: edits) }
    listings.write(run.listing, moved: moved)
    for aside in moved { edits.remove(aside) }
    let made: String = container(listing: lines + [text(of: run.statements, in: edits)])
    let whole: Range<Int> = first.fullSpan.lowerBound..<last.fullSpan.upperBound
    let sharesLine: Bool =
      last.semicolon?.next.map { !$0.leadingTrivia.contains(where: \.isNewline) } ?? false
    var statement: String = "\(run.name) = \(made)"
    if let creation = run.creation {
      statement = edits.text(in: creation.span.lowerBound..<root.call.span.lowerBound) + made
      dropUnsafeWord(of: root)
      if creation.fullSpan.upperBound == whole.lowerBound {
        edits.replace(
          creation.span,
          with: aligned((before + [statement] + after).joined(separator: "\n"), with: creation, in: edits))
        return edits.replace(whole, with: sharesLine ? "; " : "")
      }
      edits.removeLines(of: creation)
    } else {
      makeAssignable()
    }
    let gap: String = first.preamble.first == "\n" ? "\n\n" : "\n"
    edits.replace(
      whole,
      with: gap
        + (before + [statement] + after).joined(separator: "\n").indented(by: edits.indentation(of: first))
        + (sharesLine ? "; " : ""))
  }

  /// A statement between two registrations now runs before the container has either.
  private func reportIfItSawRegistrations(_ aside: CodeBlockItemSyntax, in run: Root.Run, isMoved: Bool) {
    let file: SourceFile = run.listing.file
    let assigned: Set<String> = Set(
      aside.descendants(ExprSyntax.self).filter { $0.assigned != nil }.compactMap(\.lastName))
    let changesEarlierLine: Bool =
      isMoved
      && run.statements.contains { earlier in
        earlier.position < aside.position && !run.listing.asides.contains { $0.id == earlier.id }
          && earlier.tokens(viewMode: .sourceAccurate).contains {
            assigned.contains($0.name) && $0.reference != nil
              && $0.enclosingCode?.id == earlier.enclosingCode?.id
          }
      }
    let mayResolve: Bool =
      root.variable?.isStored == true && aside.item.as(FunctionCallExprSyntax.self)?.functionName != "print"
      && !aside.item.is(FunctionDeclSyntax.self)
      && InitializerMatch(index: wiring.app.index).acts(aside, in: file)
    guard changesEarlierLine || mayResolve else { return }
    findings.decide(
      at: aside, in: file,
      "`\(aside.excerpt)` now runs before the registrations above it, so "
        + (mayResolve ? "what it resolves is not there yet" : "they see the value that it assigns"),
      write: mayResolve ? "it after the container is made, if it resolves" : "a constant for each value")
  }

  /// Whether it declares something that nothing after the run uses.
  private func isPrivate(_ aside: CodeBlockItemSyntax, to run: Root.Run) -> Bool {
    guard let names = aside.item.as(VariableDeclSyntax.self)?.bindings.flatMap(\.pattern.boundNames),
      let block = aside.parent?.as(CodeBlockItemListSyntax.self), block.opensLocalScope,
      let end = run.statements.last?.position
    else { return false }
    return !block.contains { $0.position > end && $0.hasToken(among: Set(names)) }
  }

  /// `let assembler = container`, for a step that also made an assembler.
  private func assembler(madeBy step: Step, from container: String, in edits: FileEdits) -> String? {
    guard case .assemblies(_, let call) = step.kind,
      wiring.app.root(madeBy: call)?.variable != nil || step.statement.item.is(ReturnStmtSyntax.self)
    else { return nil }
    return edits.text(in: step.statement.span.lowerBound..<call.span.lowerBound) + container
  }

  /// The property starts empty, as it did, and is replaced where it was filled.
  private func makeAssignable() {
    if root.extended == nil { edits.replace(root.call, with: container(listing: [])) }
    guard let variable = root.variable, let declaration = variable.declaration, let name = variable.name
    else { return }
    if declaration.bindingSpecifier.text == "let" {
      let isPrivate: Bool = declaration.modifiers.hasToken(among: ["private", "fileprivate"])
      let isOwn: Bool =
        root.run?.statements.first?.enclosing(MemberBlockSyntax.self)?.id
        == declaration.enclosing(MemberBlockSyntax.self)?.id && root.run?.listing.file === root.file
      edits.replace(declaration.bindingSpecifier, with: isOwn && !isPrivate ? "private(set) var" : "var")
    }
    guard root.call.enclosingCode?.kind != .initializerDecl else { return }
    for (token, file) in wiring.app.index.search.mentions(of: name) where !file.isTest {
      guard let use = token.reference, use.access == nil,
        wiring.app.types.variable(use, in: file)?.node.id == variable.node.id,
        root.run?.statements.first?.parent.map(use.isInside) != true
      else { continue }
      findings.decide(
        at: use, in: file,
        "`\(name)` is now replaced where it was filled, so a copy that is taken before then stays empty",
        write: "nothing if this runs later, and otherwise make the container first")
    }
  }

  /// A Tenon container is `Sendable`, so the compiler would call the word unnecessary.
  private func dropUnsafeWord(of root: Root) {
    // The container may be made in the closure that gives a property its value.
    let outer: VariableDeclSyntax? = root.call.enclosingCode?.as(ClosureExprSyntax.self)?.enclosing(
      VariableDeclSyntax.self)
    let holds: Bool =
      outer?.bindings.first.map {
        SwinjectType(wiring.app.types.type(of: Variable($0, in: root.file)))?.resolves == true
      } == true
    guard let declaration = holds ? outer : root.variable?.declaration,
      declaration.bindingSpecifier.text == "let",
      let word = declaration.modifiers.first(where: { $0.detail?.detail.text == "unsafe" })
    else { return }
    findings.conversion.edits(root.file).replace(word.span.lowerBound..<word.fullSpan.upperBound, with: "")
  }

  /// Any thread may have any service, as before.
  private func container(listing lines: [String]) -> String {
    let body: String = lines.filter { !$0.isEmpty }.joined(separator: "\n")
    let maker: String =
      root.parent.map { edits.text(of: $0) + ".child" }
      ?? (root.call.receiver?.trimmedDescription == "self" ? "self.init" : tenon("Container"))
    guard !body.isEmpty else { return "try! \(maker) {}" }
    let list: String =
      "\(tenon("Registrations")) {\(isolation)\n\(body.indented(by: edits.indentUnit))\n}.uncheckedSendable()"
    return root.parent == nil
      ? "try! \(maker)(\(list))" : "try! \(maker) {\n\(list.indented(by: edits.indentUnit))\n}"
  }

  /// Swift 5 hides the actors of initialisers from a closure that states no isolation.
  private var isolation: String {
    let inline: [Listing] = [root.closure, root.run?.listing].compactMap(\.self).filter {
      !$0.registrations.isEmpty
    }
    guard let listing = inline.first, let line = listing.registrations.first else { return "" }
    switch findings.conversion.isolationWord(in: listing.file) {
    case "": return ""
    case "@MainActor ": return " @MainActor in"
    default: return wiring.isOnMainActor(line.call, in: listing.file) ? "" : " @Sendable in"
    }
  }

  /// Tenon has no `loaded(resolver:)`, so the app calls it.
  private func loadingContainer() -> String {
    let names: [String] = graph.loading.map {
      KeyWriter.identifier(for: $0.as(FunctionCallExprSyntax.self)?.calledExpression.lastName ?? "assembly")
    }
    var lines: [String] = []
    var calls: [String] = []
    for (assembly, wish) in zip(graph.loading, names) {
      var name: String = edits.text(of: assembly)
      if assembly.is(FunctionCallExprSyntax.self) {
        let made: String = name
        name = wish.numbered { own in
          !root.call.hasToken(among: [own]) && !lines.contains { $0.hasPrefix("let \(own) ") }
        }
        lines.append("let \(name) = \(made)")
        edits.replace(assembly, with: name)
      }
      calls.append("\(name).loaded(resolver: made.require(\(tenon("Resolver")).self))")
    }
    lines.append(
      "let made = " + container(listing: root.assemblies.map { [listings.lines(of: $0, in: edits)] } ?? []))
    return "{ () -> \(tenon("Container")) in\n"
      + (lines + calls + ["return made"]).joined(separator: "\n").indented(by: edits.indentUnit) + "\n}()"
  }

  /// Statements with the comments above them, starting in column one.
  private func text(of statements: [CodeBlockItemSyntax], in other: FileEdits? = nil) -> String {
    let edits: FileEdits = other ?? edits
    guard let first = statements.first, let last = statements.last else { return "" }
    let text: String = edits.text(in: first.fullSpan.lowerBound..<last.fullSpan.upperBound)
    let lines: [String] = ("\n" + text).outdented(by: edits.indentation(of: first).count).lines
    return lines.drop { $0.allSatisfy(\.isWhitespace) }.joined(separator: "\n")
  }

  private func aligned(_ text: String, with node: some SyntaxProtocol, in other: FileEdits? = nil) -> String {
    let indentation: String = (other ?? edits).indentation(of: node)
    return String(text.indented(by: indentation).dropFirst(indentation.count))
  }
}
