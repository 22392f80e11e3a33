import SwiftSyntax
import TenonSource

/// Converts the `register` and `reset` calls of tests and previews.
///
/// A Tenon container never changes, so the calls of one function become one new container. That means the same only
/// if nothing has resolved before them, and no other function registers for the same test.
struct FactoryOverrides {
  let lines: FactoryLines
  let roots: RootWriter

  private var plan: FactoryPlan { lines.plan }
  private var conversion: Conversion { plan.conversion }

  /// A `register` or a `reset` that concerns a service of Tenon's.
  private struct Step {
    let node: Syntax
    /// Nil for a reset.
    var register: FactoryUse?
    /// It must still reach Factory too.
    var isKept: Bool = false

    var statement: CodeBlockItemSyntax? { node.as(ExprSyntax.self)?.wholeStatement }
    var block: CodeBlockItemListSyntax? { statement?.parent?.as(CodeBlockItemListSyntax.self) }

    /// A reset that ends a test.
    var isCleanUp: Bool {
      guard register == nil, let block, let statement else { return false }
      let rest: [CodeBlockItemSyntax] = block.filter { $0.position > statement.position }
      return block.parent?.parent?.kind == .deferStmt || function?.name.text.hasPrefix("tearDown") == true
        || function?.name.text.hasPrefix("setUp") == false && rest.isEmpty
    }

    var function: FunctionDeclSyntax? { block?.parent?.parent?.as(FunctionDeclSyntax.self) }
  }

  func rewrite() {
    var firstWritten: (node: Syntax, file: SourceFile)?
    for file in conversion.index.files where conversion.isWanted(file) {
      let all: [Step] = steps(in: file)
      var pending: [Step] = all
      while let first = pending.first {
        let isAlike: (Step) -> Bool = {
          $0.node.id == first.node.id
            || $0.block != nil && $0.block?.id == first.block?.id && $0.isCleanUp == first.isCleanUp
        }
        let run: [Step] = pending.filter(isAlike)
        pending.removeAll(where: isAlike)
        if let reason = objection(to: run, among: all, in: file) ?? write(run, in: file) {
          for step in run {
            conversion.decide(
              at: step.node, in: file,
              "this \(step.register == nil ? "reset" : "register") no longer reaches the service, and \(reason)",
              write:
                "one Container(testing:) with all of the test's overrides, made current before anything resolves"
            )
          }
        } else if firstWritten == nil, !first.node.isInPreview {
          firstWritten = (first.node, file)
        }
      }
    }
    let hasSingletons: Bool = plan.catalog.entries.contains {
      plan.moves($0) && plan.scope(of: $0) == "singleton"
    }
    guard let (node, file) = firstWritten, hasSingletons else { return }
    conversion.decide(
      at: node, in: file, "this test, like each that registers or resets, now starts with new singletons",
      write: "nothing, unless a test relies on what another left behind")
  }

  private func steps(in file: SourceFile) -> [Step] {
    var steps: [Step] = []
    for use in plan.usesByFile[ObjectIdentifier(file)] ?? [] where plan.isTenons(use.entry) {
      if case .register = use.kind { steps.append(Step(node: use.node, register: use)) }
      if case .reset = use.kind { steps.append(Step(node: use.node)) }
    }
    for use in plan.found.containerUses
    where use.file === file && use.container.entries.contains(where: plan.moves) {
      guard case .reset = use.kind, !steps.contains(where: { $0.node.id == use.node.id }) else { continue }
      steps.append(Step(node: use.node, isKept: !use.container.entries.allSatisfy(plan.moves)))
    }
    return steps.filter { step in
      plan.isForTests(step.node, in: file)
        && !plan.autoRegistrations.contains { step.node.isInside($0.function.node) }
    }.sorted { $0.node.position < $1.node.position }
  }

  private func objection(to run: [Step], among all: [Step], in file: SourceFile) -> String? {
    guard let block = run[0].block, let last = run.last?.statement else {
      return "it is part of an expression"
    }
    guard !file.imports.contains(where: { $0.module == "FactoryTesting" }) else {
      return "its tests run in parallel"
    }
    let before: [CodeBlockItemSyntax] = block.filter { statement in
      statement.position < last.position && !run.contains { $0.statement?.id == statement.id }
    }
    if run[0].isCleanUp { return nil }
    guard before.allSatisfy({ isQuiet($0, in: file) }) else {
      return "the code before it may have resolved already"
    }
    if let register = run.firstIndex(where: { $0.register != nil }),
      run[register...].contains(where: { $0.register == nil })
    {
      return "a reset follows a register"
    }
    if block.isInPreview {
      return all.contains {
        $0.block?.id != block.id && $0.node.isInside(block.enclosing(CodeBlockItemSyntax.self) ?? last)
      }
        ? "the preview registers in several places" : nil
    }
    guard let member = block.parent?.parent.flatMap(file.declaration(for:)), let suite = member.parent,
      suite.members.contains(where: Self.isTestCase)
    else { return "it is not directly in a test or its set-up" }
    let setUp: [Declaration] = suite.members.filter { !Self.isTestCase($0) && !$0.name.hasPrefix("tearDown") }
    let registersElsewhere: Bool = all.contains { step in
      step.register != nil && step.block?.id != block.id
        && (step.node.isInside(member.node) || setUp.contains { step.node.isInside($0.node) })
    }
    // A set-up that only resets comes before the registers of the helpers that it calls.
    let isFirst: Bool = member.name.hasPrefix("setUp") && run.allSatisfy { $0.register == nil }
    let inherits: Bool =
      conversion.index.declaredType(of: suite).flatMap(conversion.index.superclass(of:))?.nominal?.module
      != nil
    if registersElsewhere && !isFirst || inherits { return "the same test registers in another place too" }
    let madeEarlier: [Declaration] = setUp.filter {
      $0.isStoredProperty
        || Self.isTestCase(member) && ($0.name.hasPrefix("setUp") || $0.kind == .initializer)
    }
    return madeEarlier.allSatisfy { isQuiet($0.node, in: file, besides: all) }
      ? nil : "its set-up may have resolved already"
  }

  private static func isTestCase(_ member: Declaration) -> Bool {
    member.kind == .function && (member.name.hasPrefix("test") || member.hasAttribute("Test"))
  }

  /// Whether code only makes and sets up objects that have nothing to do with Factory.
  private func isQuiet(_ node: some SyntaxProtocol, in file: SourceFile, besides steps: [Step] = []) -> Bool {
    node.descendants(FunctionCallExprSyntax.self).allSatisfy { call in
      let callee: String = call.calledExpression.compactText
      if callee.hasPrefix("super.") || steps.contains(where: { call.isInside($0.node) }) { return true }
      if let use = plan.uses(in: call, of: file).first { return !plan.isTenons(use.entry) && !use.isResolve }
      guard let type = conversion.index.type(spelledBy: call.calledExpression, in: file),
        callee.first?.isUppercase == true, callee.split(separator: ".").last?.first?.isUppercase == true
      else { return callee.hasPrefix(".") }
      return ([type] + conversion.index.supertypes(of: type)).compactMap(conversion.index.declaration(of:))
        .allSatisfy {
          plan.uses(in: $0.node, of: $0.file).isEmpty
        }
    }
  }

  /// Returns why not, if the calls cannot be written.
  private func write(_ run: [Step], in file: SourceFile) -> String? {
    guard let last = run.last, let statement = last.statement else { return nil }
    let registers: [FactoryUse] = run.compactMap(\.register).reversed().reduce(into: []) { latest, use in
      if !latest.contains(where: { $0.entry === use.entry }) { latest.insert(use, at: 0) }
    }
    guard
      registers.allSatisfy({
        Naming(index: conversion.index).imports(for: $0.entry.type, at: $0.node, in: file) != nil
      })
    else { return "its type cannot be written here" }
    guard let root = roots.assembly(for: file) else { return "no assembly is known here" }
    let edits: FileEdits = conversion.edits(file)
    var overrides: [String] = []
    for use in registers {
      guard case .register(let closure) = use.kind,
        let line = instance(for: use, closure: closure)
          ?? Self.line(for: use, closure: closure, lines: lines, modifiers: [])
      else { return "it is not known whether it makes an object" }
      overrides.append(line)
    }
    if overrides.contains(where: { !$0.hasPrefix(tenon("Instance")) }), let function = last.function {
      stateIsolation(of: function, in: file)
    }
    let isPreview: Bool = statement.isInPreview
    let attempt: String = last.function?.signature.effectSpecifiers?.throwsClause == nil ? "try!" : "try"
    let comments: [String] = run.dropLast().filter { !$0.isKept }.flatMap { step in
      step.statement.map { $0.leadingTrivia.comments + $0.trailingTrivia.comments } ?? []
    }
    let body: String =
      overrides.isEmpty
      ? "" : " {\n\((comments + overrides).joined(separator: "\n").indented(by: edits.indentUnit))\n}"
    let text: String =
      (isPreview ? "let _ = " : "")
      + "\(attempt) \(tenon("Container"))(\(isPreview ? "" : "testing: ")\(root)())"
      + body + ".installAsDefault()"
    let indented: String = text.indented(by: edits.indentation(of: statement))
    for step in run.dropLast() where !step.isKept { step.statement.map(edits.remove) }
    if last.isKept {
      edits.insertLine(indented, below: statement)
    } else {
      edits.replace(statement.item, with: String(indented.drop(while: \.isWhitespace)))
    }
    return nil
  }

  /// The line that takes the place of a `register` call. It keeps the factory's lifetime.
  static func line(for use: FactoryUse, closure: ClosureExprSyntax, lines: FactoryLines, modifiers: [String])
    -> String?
  {
    guard
      var line = lines.line(
        for: use.entry, closure: closure, in: use.file, holder: nil, isOnMainActor: use.node.isInPreview)
    else { return nil }
    line.modifiers = modifiers
    let writer: LineWriter = LineWriter(conversion: lines.plan.conversion)
    _ = writer.conversion.makeNameable(use.entry.type, at: use.node, in: use.file)
    return writer.keepingComments(of: closure, above: writer.text(of: line))
  }

  /// An `Instance`, if the closure only reads a variable that has its last value by now.
  private func instance(for use: FactoryUse, closure: ClosureExprSyntax) -> String? {
    guard use.entry.parameter == nil, let service = lines.services[use.entry],
      let value = closure.statements.onlyExpression,
      let name = value.lastToken(viewMode: .sourceAccurate)?.name,
      [name, "self." + name].contains(value.compactText),
      value.is(DeclReferenceExprSyntax.self) || value.is(MemberAccessExprSyntax.self),
      let block = use.node.enclosing(CodeBlockItemListSyntax.self)
    else { return nil }
    let tokens: [TokenSyntax] = use.file.tokens(named: name)
    let assignments: [TokenSyntax] = tokens.filter {
      $0.parent?.kind == .declReferenceExpr && $0.next?.text == "=" && $0.next?.next?.text != "nil"
    }
    let variable: Declaration? = tokens.lazy.compactMap {
      $0.parent?.parent.flatMap(use.file.declaration(for:))
    }.first
    guard variable?.isStoredProperty == true, variable?.initialValue != nil || !assignments.isEmpty,
      assignments.allSatisfy({ $0.isInside(block) && $0.position < use.node.position })
    else { return nil }
    _ = conversion.makeNameable(service.type, at: use.node, in: use.file)
    return "\(tenon("Instance"))(\(service.type.metatype), uncheckedSendable: \(value.trimmedDescription))"
      + (service.key.map { ".named(.\($0))" } ?? "")
  }

  private func stateIsolation(of function: FunctionDeclSyntax, in file: SourceFile) {
    guard let declaration = file.declaration(for: function), !declaration.saysMainActor,
      !declaration.modifiers.contains("nonisolated"),
      function.signature.effectSpecifiers?.asyncSpecifier == nil
    else { return }
    let word: String = conversion.isolationWord(in: file)
    let start: Int = (function.modifiers.first?.span ?? function.funcKeyword.span).lowerBound
    conversion.edits(file).insert(word, at: start)
  }
}
