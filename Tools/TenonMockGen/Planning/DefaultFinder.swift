import SwiftSyntax
import TenonSource

/// Finds the members that a protocol's extensions implement, and gives each a twin through which to call that.
///
/// Swift has no way to call a default implementation on a type that has its own. So the mock calls it on a twin:
/// a second conformer that lacks that member, and whose other members use the mock's stubs.
struct DefaultFinder {
  let ancestry: Ancestry
  let scope: TypeScope

  func assignDefaults(in shape: inout MockShape) {
    // A twin cannot pass for the mock itself.
    let needsTheMock: Bool =
      shape.requirements.contains { $0.kind == .initializer || $0.mentions.contains(.`self`) }
      || shape.generics.fixed.contains { $0.type.mentions.contains(.`self`) }
      || shape.superclass.map { $0.type != "NSObject" } == true
    let members: [Declaration] = ancestry.extensionMembers.filter { $0.isActive != .no }
    guard !needsTheMock else { return }
    let extensionNames: Set<String> = Set(members.map(\.name))
    var twinCount: Int = 0
    for (position, requirement) in shape.requirements.enumerated() {
      guard let (member, effects) = implementation(of: requirement, among: members) else { continue }
      // Twin 0 lacks every default that uses no other. One that does needs a twin which has those.
      let usesOthers: Bool =
        !member.usedNames.isDisjoint(with: extensionNames) || extensionNames.contains("subscript")
      if usesOthers { twinCount += 1 }
      shape.requirements[position].defaultImplementation = .ofExtension(
        twin: usesOthers ? twinCount : 0, effects: effects)
    }
  }

  /// Nil unless it is certain that one member of an extension satisfies the requirement.
  private func implementation(of requirement: Requirement, among members: [Declaration]) -> (
    Declaration, Effects
  )? {
    let index: SourceIndex = scope.context.index
    let key: String = requirement.declaration.nameWithLabels
    let candidates: [Declaration] = members.filter {
      $0.kind == requirement.kind && $0.nameWithLabels == key && !$0.isPrivate
        && SignatureShape(of: $0, index) == SignatureShape(of: requirement.declaration, index)
    }
    guard let member = candidates.first, candidates.dropFirst().allSatisfy({ refines(member, $0) }),
      isUsable(member, for: requirement), let (effects, isSettable) = accessors(of: member),
      isSettable || requirement.newValue == nil, requirement.effects.isAsync || !effects.isAsync,
      effects.throwing == .never || effects.throwing == .untyped && requirement.effects.throwing == .untyped
        || effects.text == requirement.effects.text
    else { return nil }
    return (member, effects)
  }

  private func refines(_ member: Declaration, _ other: Declaration) -> Bool {
    let index: SourceIndex = scope.context.index
    guard let own = member.parent.flatMap(index.nominal(of:)) else { return false }
    return index.supertypes(of: .nominal(own, arguments: [])).contains {
      $0.nominal == other.parent.flatMap(index.nominal(of:))
    }
  }

  private func isUsable(_ member: Declaration, for requirement: Requirement) -> Bool {
    let context: Context = scope.context
    let actors: [String] = member.levels.flatMap { level in
      level.customAttributes.compactMap { scope.globalActor($0, in: level) }
    }
    let isVisible: Bool =
      member.access != .internal || !context.isImported(member.module)
      || requirement.declaration.access == .internal && member.module === requirement.declaration.module
    // `func load(page: Int = 1) { load(page: page) }` only adds a default argument, and would call itself.
    let isShorthand: Bool =
      member.parameterList?.contains { $0.defaultValue != nil } == true
      && member.usedNames.contains(member.name)
    return isVisible && !isShorthand && !requirement.isContested
      && ancestry.protocols.contains { $0.declaration.module === member.module }
      && actors.allSatisfy { requirement.isolation == .global($0) }
      && (requirement.isMutating || !member.modifiers.contains("mutating"))
      && member.condition(after: requirement.declaration.branches) == nil
      && !member.levels.contains { $0.hasAttribute("available") || $0.hasAttribute("_spi") }
  }

  private func accessors(of member: Declaration) -> (effects: Effects, isSettable: Bool)? {
    let writer: TypeWriter = TypeWriter(scope: scope, owner: member)
    if let function = member.node.as(FunctionDeclSyntax.self) {
      return (writer.write(effects: function.signature.effectSpecifiers).0, false)
    }
    guard let block = member.binding?.accessorBlock ?? member.node.as(SubscriptDeclSyntax.self)?.accessorBlock
    else {
      return nil
    }
    guard case .accessors(let list) = block.accessors else { return (Effects(), false) }
    let getter: AccessorDeclSyntax? = list.first { $0.accessorSpecifier.text == "get" }
    return (
      writer.write(effects: getter?.effectSpecifiers).0, list.contains { $0.accessorSpecifier.text == "set" }
    )
  }
}
