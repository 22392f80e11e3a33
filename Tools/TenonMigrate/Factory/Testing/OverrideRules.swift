import SwiftSyntax
import TenonSource

/// Decides whether a new container, made where a run of steps ends, means what those steps did.
///
/// It has none of the old container's shared values, and objects that were made earlier keep the old one.
final class OverrideRules {
  /// Why it would not.
  struct Objection: Error {
    let reason: String

    init(_ reason: String) { self.reason = reason }
  }

  private let plan: FactoryPlan
  private lazy var singletons: Reach = Reach(of: ["singleton"], plan: plan)
  private lazy var sharedValues: Reach = Reach(of: ["singleton", "cached", "shared"], plan: plan)
  private lazy var anyService: Reach = Reach(of: FactoryWords.scopes, plan: plan)

  init(_ plan: FactoryPlan) { self.plan = plan }

  /// Whether it begins with the reset of a whole container.
  func resetsContainer(_ run: [TestStep]) -> Bool {
    plan.found.containerUses.contains { $0.node.id == run[0].node.id }
  }

  /// The set-up's registers, which the new container must repeat. `all` has every step of the file.
  func inheritedRegisters(of run: [TestStep], among all: [TestStep], in file: SourceFile) throws(Objection)
    -> [FactoryUse]
  {
    guard let block = run[0].block, let first = run[0].statement, let last = run.last?.statement else {
      throw Objection("it is part of an expression")
    }
    // A container's reset dropped all but the singletons anyway.
    let isReset: Bool = resetsContainer(run)
    if run[0].isCleanUp {
      guard !isReset, all.contains(where: { $0.register != nil && $0.function?.isStatic == true }) else {
        return []
      }
      throw Objection("a new container would lose what the class's set-up has registered")
    }
    if run.drop(while: { $0.register == nil }).contains(where: { $0.register == nil }) {
      throw Objection("a reset follows a register")
    }
    let others: [CodeBlockItemSyntax] = block.filter { statement in
      !run.contains { $0.statement?.id == statement.id }
    }
    let reach: Reach = isReset ? singletons : sharedValues
    let member: Declaration? = block.parent?.parent.flatMap(file.declaration(for:))
    let suite: [Declaration] = member?.parent?.members ?? []
    func resolves(_ code: some SyntaxProtocol, _ reach: Reach) -> Bool {
      Self.withHelpers(of: Syntax(code), among: suite).contains { reach.includes($0, in: file) }
    }
    guard
      !others.contains(where: {
        $0.position < last.position && resolves($0, $0.position < first.position ? reach : anyService)
      })
    else { throw Objection("the code before it may have resolved already") }
    if block.enclosing(AttributeSyntax.self) != nil { return [] }
    if block.isInPreview {
      let preview: CodeBlockItemSyntax = block.enclosing(CodeBlockItemSyntax.self) ?? last
      guard all.contains(where: { $0.block?.id != block.id && $0.node.isInside(preview) }) else { return [] }
      throw Objection("the preview registers in several places")
    }
    guard let member, let type = member.parent, suite.contains(where: \.isTestCase) else {
      throw Objection("it is not directly in a test or its set-up")
    }
    let index: SourceIndex = plan.conversion.index
    if index.declaredType(of: type).flatMap(index.superclass(of:))?.nominal?.module != nil {
      throw Objection("its superclass may register too")
    }
    let earlier: [Syntax] = Self.code(before: member, among: suite)
    let sinceReset: [Syntax] = earlier.filter { code in
      !suite.contains { $0.isStoredProperty && $0.node.id == code.id }
        || !all.contains {
          $0.register == nil && earlier.contains(where: $0.node.isInside) && !$0.isCleanUp && !$0.isKept
        }
    }
    guard !earlier.contains(where: { resolves($0, singletons) }),
      !sinceReset.contains(where: { resolves($0, reach) })
    else {
      throw Objection("its set-up may have resolved already")
    }
    let leading: [Syntax] = others.filter { $0.position < last.position }.map { Syntax($0) }
    let traits: [Syntax] = (member.attributes + type.attributes).map { Syntax($0) }
    let ran: [Syntax] = traits + (earlier + leading).flatMap { Self.withHelpers(of: $0, among: suite) }
    let before: [[TestStep]] = all.filter {
      $0.register != nil && $0.block?.id != block.id && ran.contains(where: $0.node.isInside)
    }.runs
    guard let setUp = before.first else { return [] }
    let registers: [FactoryUse] = setUp.compactMap(\.register)
    guard before.count == 1, run[0].register != nil, member.isTestCase, let function = setUp[0].function,
      suite.contains(where: {
        $0.isSetUp && Self.withHelpers(of: Syntax($0.node), among: suite).contains { $0.id == function.id }
      }),
      registers.allSatisfy({ !$0.node.identifiers.contains { function.binds($0) || member.node.binds($0) } }),
      let whole = all.runs.first(where: { $0[0].block?.id == setUp[0].block?.id })
    else { throw Objection("the same test registers in another place too") }
    _ = try inheritedRegisters(of: whole, among: all, in: file)
    return registers
  }

  /// What a suite runs before one of its members. For a helper, that is what runs before each call of it.
  private static func code(before member: Declaration, among suite: [Declaration], depth: Int = 0) -> [Syntax]
  {
    if member.isTestCase || member.isSetUp || depth > 3 {
      return suite.filter { $0.isStoredProperty || $0.isSetUp && !member.isSetUp }.map { Syntax($0.node) }
    }
    return suite.filter { $0 !== member }.flatMap { caller -> [Syntax] in
      guard let statements = caller.node.descendants(CodeBlockItemListSyntax.self).first,
        let call = statements.first(where: { $0.identifiers.contains(member.name) })
      else { return [] }
      return statements.filter { $0.position < call.position }.map(Syntax.init)
        + code(before: caller, among: suite, depth: depth + 1)
    }
  }

  /// The code, and the suite's functions and computed properties that it uses, at any depth.
  private static func withHelpers(of code: Syntax, among suite: [Declaration]) -> [Syntax] {
    var found: [Syntax] = [code]
    var helpers: [Declaration] = suite.filter {
      !$0.isTestCase && !$0.isSetUp && (!$0.isStoredProperty || $0.modifiers.contains("lazy"))
        && $0.node.id != code.id
    }
    var position: Int = 0
    while position < found.count, !helpers.isEmpty {
      let names: Set<String> = found[position].identifiers
      found += helpers.filter { names.contains($0.name) }.map { Syntax($0.node) }
      helpers.removeAll { names.contains($0.name) }
      position += 1
    }
    return found
  }
}
