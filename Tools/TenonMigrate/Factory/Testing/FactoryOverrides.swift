import SwiftSyntax
import TenonSource

/// Converts the `register` and `reset` calls of tests and previews, and FactoryTesting's trait.
///
/// A Tenon container never changes, so the calls of one function become one new container, where ``OverrideRules`` allows.
struct FactoryOverrides {
  private typealias Objection = OverrideRules.Objection

  let lines: FactoryLines
  let roots: RootWriter

  private var plan: FactoryPlan { lines.plan }
  private var conversion: Conversion { plan.conversion }
  private var keepsFactory: Bool { !plan.catalog.standard.entries.allSatisfy(plan.isTenons) }

  func rewrite() {
    let rules: OverrideRules = OverrideRules(plan)
    var firstWritten: (node: Syntax, file: SourceFile)?
    var startsAfresh: Bool = true
    for file in conversion.index.files where conversion.isWanted(file) {
      let all: [TestStep] = steps(in: file)
      if !all.allSatisfy(\.node.isInPreview), file.containerTraits.isEmpty,
        !all.runs.contains(where: rules.resetsContainer)
      {
        startsAfresh = false
      }
      for run in all.runs {
        do {
          try write(run, after: rules.inheritedRegisters(of: run, among: all, in: file), in: file)
          if firstWritten == nil, !run[0].node.isInPreview { firstWritten = (run[0].node, file) }
        } catch {
          for step in run {
            conversion.decide(
              at: step.node, in: file,
              "this \(step.register == nil ? "reset" : "register") no longer reaches the service, and \(error.reason)",
              write:
                "one Container(testing:) with all of the test's overrides, made current before anything resolves"
            )
          }
        }
      }
      rewriteTraits(in: file)
    }
    let hasSingletons: Bool = plan.catalog.entries.contains {
      plan.moves($0) && plan.scope(of: $0) == "singleton"
    }
    guard let (node, file) = firstWritten else { return }
    reportLongLivedHolders()
    guard hasSingletons || !startsAfresh else { return }
    conversion.decide(
      at: node, in: file,
      "this test, like each that registers or resets, now starts with new singletons, and without other tests' overrides",
      write: "nothing, unless a test relies on what another left behind")
  }

  /// An object that outlives a test stays with the container that was current when it was made.
  private func reportLongLivedHolders() {
    let properties: [(node: Syntax, file: SourceFile)] =
      plan.found.uses.compactMap { use in
        if case .property("LazyInjected", _) = use.kind, plan.isTenons(use.entry) {
          (use.node, use.file)
        } else {
          nil
        }
      }
      + plan.found.containerUses.compactMap { use in
        if case .value = use.kind, use.container.entries.contains(where: plan.moves) {
          (use.node, use.file)
        } else {
          nil
        }
      }
    for (node, file) in properties where !conversion.isTest(file) {
      guard let type = node.enclosing(MemberBlockSyntax.self)?.parent.flatMap(file.declaration(for:)),
        node.enclosingCode?.kind != .functionDecl,
        let instance = type.members.first(where: {
          $0.isStatic && $0.isStoredProperty
            && $0.initialValue?.hasToken(among: [type.name, "Self", "init"]) == true
        })
      else { continue }
      conversion.decide(
        at: instance.node, in: file,
        "'\(type.name).\(instance.name)' keeps the container of the first test that uses it, and sees no later override",
        write: "nothing, if no test needs it to; or Container.shared.require(…) at each use")
    }
  }

  private func steps(in file: SourceFile) -> [TestStep] {
    var steps: [TestStep] = []
    for use in plan.usesByFile[ObjectIdentifier(file)] ?? [] where plan.isTenons(use.entry) {
      if use.isRegister { steps.append(TestStep(node: use.node, register: use)) }
      if case .reset = use.kind { steps.append(TestStep(node: use.node)) }
    }
    for use in plan.found.containerUses
    where use.file === file && use.container.entries.contains(where: plan.moves) {
      guard case .reset = use.kind, !steps.contains(where: { $0.node.id == use.node.id }) else { continue }
      let step: TestStep = TestStep(node: use.node, isKept: !use.container.entries.allSatisfy(plan.isTenons))
      // An earlier run has given it a new container already.
      let isConverted: Bool =
        step.block?.contains {
          $0.position > use.node.position && $0.item.hasToken(among: ["installAsDefault", "withCurrent"])
        } == true
      if !isConverted {
        steps.append(step)
      } else if !step.isKept {
        step.statement.map(conversion.edits(file).remove)
      }
    }
    return steps.filter { step in
      plan.isForTests(step.node, in: file)
        && !plan.autoRegistrations.contains { step.node.isInside($0.function.node) }
    }.sorted { $0.node.position < $1.node.position }
  }

  /// Gives each test its own container of Tenon's, as the trait gave it one of Factory's.
  private func rewriteTraits(in file: SourceFile) {
    guard !file.containerTraits.isEmpty, plan.catalog.standard.entries.contains(where: plan.moves),
      let root = roots.assembly(for: file)
    else { return }
    let edits: FileEdits = conversion.edits(file)
    for trait in file.containerTraits where trait.call == nil {
      let own: String = ".container { try \(tenon("Container"))(testing: \(root)()) }"
      if trait.enclosing(AttributeSyntax.self)?.hasToken(among: ["testing"]) != true {
        edits.replace(trait, with: keepsFactory ? ".container, " + own : own)
      } else if !keepsFactory, let argument = trait.parent {
        edits.remove(argument)
      }
    }
    conversion.addImport("TenonTesting", to: file)
    guard !keepsFactory, file.containerTraits.allSatisfy(edits.isReplaced), !file.hasText("ContainerTrait")
    else { return }
    for statement in file.imports where statement.module == "FactoryTesting" {
      edits.removeLines(of: statement.node)
    }
  }

  private func write(_ run: [TestStep], after inherited: [FactoryUse], in file: SourceFile) throws(Objection)
  {
    guard let last = run.last, let statement = last.statement, let block = last.block else { return }
    let edits: FileEdits = conversion.edits(file)
    let isParallel: Bool = file.imports.contains { $0.module == "FactoryTesting" }
    if isParallel, last.isCleanUp {
      for step in run where !step.isKept { step.statement.map(edits.remove) }
      return
    }
    let trait: FunctionCallExprSyntax? = file.containerTraits.compactMap(\.call).first(
      where: block.isInside)
    let isInTest: Bool = last.function.flatMap(file.declaration(for:))?.isTestCase == true
    guard !isParallel || (trait == nil ? isInTest : block.count == run.count && !keepsFactory) else {
      throw Objection("its tests run in parallel")
    }
    let container: String = try container(for: run, after: inherited, in: file)
    if let trait {
      let body: String = ("try " + container).indented(by: edits.indentUnit)
      return edits.replace(
        trait, with: ".container {\n" + (body + "\n}").indented(by: edits.indentation(of: trait)))
    }
    let effects: FunctionEffectSpecifiersSyntax? = last.function?.signature.effectSpecifiers
    let text: String =
      (statement.isInPreview ? "let _ = " : "") + (effects?.throwsClause == nil ? "try! " : "try ")
      + (isParallel && effects?.asyncSpecifier != nil ? "await " : "") + container
      + (isParallel ? ".withCurrent {" : ".installAsDefault()")
    let indentation: String = edits.indentation(of: statement)
    let indented: String = text.indented(by: indentation)
    for step in run.dropLast() where !step.isKept { step.statement.map(edits.remove) }
    if last.isKept {
      let hasComment: Bool = !statement.trailingTrivia.comments.isEmpty
      edits.insert("\n" + indented, at: (hasComment ? statement.fullSpan : statement.span).upperBound)
    } else {
      edits.replace(statement.item, with: String(indented.drop(while: \.isWhitespace)))
    }
    guard isParallel else { return }
    edits.indent(statement.fullSpan.upperBound..<block.fullSpan.upperBound)
    edits.insert("\n" + indentation + "}", at: block.fullSpan.upperBound)
  }

  /// `Container(testing: AppAssembly()) { … }`.
  private func container(for run: [TestStep], after inherited: [FactoryUse], in file: SourceFile)
    throws(Objection) -> String
  {
    let registers: [FactoryUse] = (inherited + run.compactMap(\.register)).reversed().reduce(into: []) {
      latest, use in
      if !latest.contains(where: { $0.entry === use.entry }) { latest.insert(use, at: 0) }
    }
    let naming: Naming = Naming(index: conversion.index)
    guard registers.allSatisfy({ naming.imports(for: $0.entry.type, at: $0.node, in: file) != nil }) else {
      throw Objection("its type cannot be written here")
    }
    guard let root = roots.assembly(for: file) else { throw Objection("no assembly is known here") }
    let overrides: [String] = registers.compactMap { instance(for: $0) ?? lines.text(ofRegister: $0) }
    guard overrides.count == registers.count else {
      throw Objection("it is not known whether it makes an object")
    }
    if overrides.contains(where: { !$0.hasPrefix(tenon("Instance")) }), let function = run[0].function {
      stateIsolation(of: function, in: file)
    }
    let comments: [String] = run.dropLast().filter { !$0.isKept }.flatMap { step in
      step.statement.map { $0.leadingTrivia.comments + $0.trailingTrivia.comments } ?? []
    }
    let body: String = (comments + overrides).joined(separator: "\n").indented(
      by: conversion.edits(file).indentUnit)
    return "\(tenon("Container"))(\(run[0].node.isInPreview ? "" : "testing: ")\(root)())"
      + (overrides.isEmpty ? "" : " {\n\(body)\n}")
  }

  /// An `Instance`, if the closure only reads a variable that has its last value by now.
  private func instance(for use: FactoryUse) -> String? {
    guard case .register(let closure) = use.kind, use.entry.parameter == nil,
      let service = lines.services[use.entry],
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
