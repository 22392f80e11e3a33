import SwiftSyntax
import TenonSource

/// Replaces the factories of each file with an assembly, and takes away what is then left over of their containers.
struct FactoryAssemblies {
  private(set) var written: [ListedAssembly] = []

  private let lines: FactoryLines
  private let programs: Programs
  private var plan: FactoryPlan { lines.plan }
  private var conversion: Conversion { plan.conversion }
  private var removed: [Declaration] = []
  /// New declarations, each with the part of a container at whose place it is to stand.
  private var additions: [(part: Declaration, text: String)] = []

  init(lines: FactoryLines, programs: Programs) {
    (self.lines, self.programs) = (lines, programs)
    for container in plan.catalog.containers {
      var pending: [Declaration] = container.parts.filter { conversion.isWanted($0.file) }
      while let first = pending.first {
        let isAlike: (Declaration) -> Bool = {
          $0.file === first.file && $0.branches.map(\.clause.id) == first.branches.map(\.clause.id)
        }
        writeAssembly(for: pending.filter(isAlike), of: container)
        pending.removeAll(where: isAlike)
      }
    }
    for registration in plan.autoRegistrations { writeOverrides(registration) }
    for file in conversion.editedFiles.map(\.file) {
      FactoryContexts(lines: lines).helpers(for: file).map(
        AssemblyWriter(conversion: conversion, file: file).append)
    }
  }

  private func entry(of member: Declaration, in container: FactoryContainer) -> FactoryEntry? {
    container.entries.first { $0.declarations.contains { $0 === member } }
  }

  private mutating func writeAssembly(for parts: [Declaration], of container: FactoryContainer) {
    let file: SourceFile = parts[0].file
    var factories: [(member: Declaration, entry: FactoryEntry)] = parts.flatMap(\.members).compactMap {
      member in
      entry(of: member, in: container).map { (member, $0) }
    }.filter { _, entry in plan.moves(entry) || lines.services.borrowed.contains { $0.entry === entry } }
    factories = factories.filter { !replaceBorrowingLine(of: $0.entry) }
    guard let place = factories.first?.member.parent else { return }
    var pieces: [ConditionalText] = []
    var keys: [(conditions: [ConditionalBranch], list: KeyList)] = []
    for (position, (member, entry)) in factories.enumerated() {
      let branches: [ConditionalBranch] = Array(member.branches.dropFirst(place.branches.count))
      var text: String = line(for: member, of: entry)
      // What stood above an extension, such as a MARK, now stands above its first line.
      if position > 0, let part = member.parent, part !== factories[position - 1].member.parent,
        isEmptied(part, of: container)
      {
        text = "\n" + part.node.preamble.drop { $0 == "\n" } + text.drop { $0 == "\n" }
      }
      // Factories stand apart because they take three lines; short lines read better as a list.
      if text.first == "\n", text.lines.count == 2,
        pieces.last?.text.drop(while: \.isNewline).contains("\n") == false
      {
        text.removeFirst()
      }
      pieces.append(ConditionalText(text, in: branches))
      guard let service = lines.services.withNewKey(entry), member === entry.declaration else { continue }
      let conditions: [ConditionalBranch] = entry.declarations.count == 1 ? branches : []
      if keys.last?.conditions.map(\.text) != conditions.map(\.text) { keys.append((conditions, KeyList())) }
      keys[keys.count - 1].list.add(service, isPublic: member.isExported)
    }
    for (entry, borrower) in lines.services.borrowed
    where !conversion.isWanted(entry.file)
      && factories.contains(where: { $0.member === borrower.declaration })
    {
      _ = conversion.makeNameable(entry.type, at: place.node, in: file)
      pieces.append(ConditionalText("\n" + lines.borrowingLine(for: entry, in: file)))
    }
    let declared: String = keys.map {
      ConditionalText("\n" + $1.text(in: file, conversion: conversion), in: $0)
    }.joinedLines
    add(
      named: container.stem(in: file) + "Assembly", lines: pieces.joinedLines, at: place, followedBy: declared
    )
  }

  /// A factory that an earlier run left has its place in an assembly already.
  private mutating func replaceBorrowingLine(of entry: FactoryEntry) -> Bool {
    guard plan.moves(entry), entry.declarations.count == 1,
      let old = plan.usesByEntry[entry]?.first(where: { $0.isBorrow && $0.file === entry.file })?.node
    else { return false }
    let edits: FileEdits = conversion.edits(entry.file)
    let text: Substring = line(for: entry.declaration, of: entry).drop(
      while: \.isNewline)
    let gap: String = old.preamble.first == "\n" ? "\n\n" : "\n"
    edits.replace(old.fullSpan, with: gap + String(text).indented(by: edits.indentation(of: old)))
    return true
  }

  private mutating func line(for member: Declaration, of entry: FactoryEntry) -> String {
    guard plan.moves(entry), let closure = entry.closures.first(where: { $0.isInside(member.node) }),
      let line = lines.line(
        for: entry, closure: closure, in: member.file, holder: member)
    else { return "\n" + lines.borrowingLine(for: entry, in: member.file) }
    let writer: LineWriter = LineWriter(conversion: conversion)
    let text: String = writer.keepingComments(
      of: member.node,
      above: writer.text(of: line) + FactoryContexts(lines: lines).overrides(of: member, entry))
    guard isLent(entry), let block = member.binding?.accessorBlock else {
      removed.append(member)
      return member.node.preamble + text
    }
    let arguments: String = entry.parameterTypes.indices.map { "$\($0)" }.joined(separator: ", ")
    let request: String = line.service.selector + (arguments.isEmpty ? "" : ", with: " + arguments)
    let actor: String = closure.saysMainActor ? "@MainActor in " : ""
    let edits: FileEdits = conversion.edits(member.file)
    let stub: String = "\(lendingComment)\nself { \(actor)\(currentContainer).require(\(request)) }.unique"
    edits.replace(
      block,
      with: "{\n"
        + (stub.indented(by: edits.indentUnit) + "\n}").indented(by: edits.indentation(of: member.node)))
    return text
  }

  /// Whether a module that has not moved still asks Factory for it.
  private func isLent(_ entry: FactoryEntry) -> Bool {
    (plan.usesByEntry[entry] ?? []).contains { !$0.isBorrow && !conversion.isWanted($0.file) }
  }

  private mutating func writeOverrides(_ registration: AutoRegistration) {
    let function: Declaration = registration.function
    let statements: [CodeBlockItemSyntax] = plan.movedStatements(of: registration)
    guard let first = statements.first, let part = function.parent else { return }
    let edits: FileEdits = conversion.edits(function.file)
    for use in registration.registers where statements.contains(where: use.node.isInside) {
      if let text = lines.text(ofRegister: use, modifiers: [".overriding()"]) {
        edits.replace(
          use.node,
          with: String(text.indented(by: edits.indentation(of: use.node)).drop(while: \.isWhitespace)))
      }
    }
    let text: [ConditionalText] = statements.map {
      ConditionalText(
        $0.preamble
          + edits.text(in: $0.span.lowerBound..<$0.fullSpan.upperBound).outdented(
            by: edits.indentation(of: first).count))
    }
    for statement in statements { edits.remove(statement) }
    if function.node.as(FunctionDeclSyntax.self)?.body?.statements.count == statements.count,
      part.members.count == 1, part.inheritedTypes.map(\.compactText) == ["AutoRegistering"]
    {
      removed.append(function)
    }
    let stem: String =
      registration.container.declaration == nil ? "App" : registration.container.stem(in: function.file)
    add(named: stem + "Overrides", lines: text.joinedLines, at: part, isOverriding: true)
  }

  private mutating func add(
    named wish: String, lines text: String, at part: Declaration,
    followedBy keys: String = "",
    isOverriding: Bool = false
  ) {
    let name: String = conversion.newTypeName(wish)
    // A container's members are nonisolated whatever the default is, so each main-actor line says so itself.
    let word: String? = conversion.isMainActorByDefault(part.file) ? "nonisolated " : nil
    let assembly: String = AssemblyWriter(conversion: conversion, file: part.file)
      .assembly(named: name, lines: text, isPublic: programs.isImported(part.file), word: word)
    additions.append((part, assembly + (keys.isEmpty ? "" : "\n\n" + keys)))
    written.append(
      ListedAssembly(name: name, file: part.file, branches: part.branches, isOverriding: isOverriding))
  }

  private func isEmptied(_ part: Declaration, of container: FactoryContainer) -> Bool {
    part.kind == .extension
      && part.members.allSatisfy {
        entry(of: $0, in: container).map { plan.moves($0) && !isLent($0) } == true
      }
  }

  /// Call this once every use has been rewritten, since it keeps whatever is still used.
  mutating func removeLeftovers() {
    for entry in plan.catalog.entries where entry.lendingCall != nil && !isLent(entry) {
      removed += entry.declarations
    }
    for helper in plan.found.uses.compactMap(\.helper) where conversion.isWanted(helper.file) {
      let isUsed: Bool =
        plan.found.uses.contains { $0.helper === helper && !conversion.edits($0.file).isReplaced($0.node) }
        || plan.found.uses.contains { $0.helper === helper && lines.services[$0.entry] == nil }
        || plan.found.containerUses.contains {
          if case .member(_, let own) = $0.kind { own === helper } else { false }
        }
      if !isUsed { removed.append(helper) }
    }
    for container in plan.catalog.containers {
      let isSpent: Bool = isSpent(container)
      for part in container.parts {
        let gone: [Declaration] = part.members.filter { member in
          isSpent || removed.contains { $0 === member }
        }
        let isPlain: Bool = part.inheritedTypes.isEmpty || gone.contains { $0.name == "autoRegister" }
        let isWhole: Bool =
          isSpent || part.kind == .extension && isPlain && !gone.isEmpty && gone.count == part.members.count
        remove(gone, from: part, isWhole: isWhole)
      }
    }
  }

  /// Whether nothing is left of it but what makes it a container. Otherwise this reports what keeps it.
  private func isSpent(_ container: FactoryContainer) -> Bool {
    let rest: [Declaration] = container.members.filter { member in !removed.contains { $0 === member } }
    guard rest.count < container.members.count else { return false }
    let own: [Declaration] = rest.filter { member in
      if let registration = plan.autoRegistrations.first(where: { $0.function === member }) {
        return !plan.moves(registration)
      }
      let isEmpty: Bool =
        member.node.as(InitializerDeclSyntax.self)?.body?.statements.allSatisfy {
          $0.compactText.contains("manager.defaultScope=")
        } == true
      return !isEmpty && !["shared", "manager"].contains(member.name)
    }
    let hasFactories: Bool = own.contains { entry(of: $0, in: container) != nil }
    for member in own where entry(of: member, in: container) == nil && conversion.isWanted(member.file) {
      let startsIt: Bool = member.kind == .initializer || member.name == "autoRegister"
      guard !hasFactories || member.kind == .initializer else { continue }
      conversion.decide(
        at: member.node, in: member.file,
        startsIt
          ? "this ran before the first service of '\(container.name)' was built, and now runs only if Factory is asked"
          : "'\(member.name)' is not a factory, so '\(container.name)' and Factory are kept for it",
        write: startsIt ? "its statements at the start of makeDefault()" : "it in a type of your own")
    }
    let isUsed: Bool = plan.found.containerUses.contains { use in
      use.container === container
        && !(conversion.isWanted(use.file) && conversion.edits(use.file).isReplaced(use.node))
        && !container.members.contains {
          use.node.isInside($0.node) && !own.contains(where: { use.node.isInside($0.node) })
            && ["autoRegister", "init"].contains($0.name)
        }
    }
    return own.isEmpty && !isUsed
  }

  /// The comments in a part's braces that do not go with one of its factories.
  private func strayComments(in part: Declaration) -> [String] {
    guard let block = part.node.asProtocol((any DeclGroupSyntax).self)?.memberBlock else { return [] }
    let carried: [String] =
      part.members.filter { member in
        plan.catalog.entries.contains { $0.declarations.contains { $0 === member } }
      }.flatMap { $0.node.leadingTrivia.comments + $0.node.innerComments }
    return block.with(\.trailingTrivia, []).innerComments.filter { comment in
      !carried.contains(comment)
        && !additions.contains { $0.part.file === part.file && $0.text.contains(comment.lines[0]) }
    }
  }

  private func remove(_ members: [Declaration], from part: Declaration, isWhole: Bool) {
    let added: [String] = additions.filter { $0.part === part }.map(\.text)
    guard isWhole || !members.isEmpty || !added.isEmpty else { return }
    let edits: FileEdits = conversion.edits(part.file)
    let indentation: String = edits.indentation(of: part.node)
    let text: String = added.joined(separator: "\n\n").indented(by: indentation)
    if isWhole {
      let whole: String = text + strayComments(in: part).map { "\n" + $0.indented(by: indentation) }.joined()
      let isHeadingMoved: Bool = part.node.leadingTrivia.comments.allSatisfy { comment in
        additions.contains { $0.part.file === part.file && $0.text.contains(comment.lines[0]) }
      }
      if added.isEmpty, isHeadingMoved, part.node.position.utf8Offset > 0 {
        return edits.replace(part.node.fullSpan, with: whole)
      }
      if whole.isEmpty { return edits.removeLines(of: part.node) }
      return edits.replace(part.node, with: String(whole.drop(while: \.isWhitespace)))
    }
    for member in members {
      let emptied: IfConfigDeclSyntax? = member.node.ancestors.compactMap { $0.as(IfConfigDeclSyntax.self) }
        .last { block in
          block.isInside(part.node)
            && part.members.filter { $0.node.isInside(block) }.allSatisfy { inner in
              members.contains { $0 === inner }
            }
        }
      if let item = emptied?.parent ?? member.node.parent { edits.remove(item) }
    }
    if !added.isEmpty { edits.insert("\n\n" + text, at: part.node.fullSpan.upperBound) }
  }
}
