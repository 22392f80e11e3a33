import SwiftSyntax
import TenonSource

/// The requirements of a protocol and its ancestors, with one entry for those that one member satisfies.
struct MergedRequirements {
  let index: SourceIndex
  private(set) var requirements: [Requirement] = []
  private var positions: [String: [Int]] = [:]

  init(index: SourceIndex) {
    self.index = index
  }

  mutating func add(_ new: Requirement) throws(Refusal) {
    for position in positions[new.name] ?? [] where areOneMember(requirements[position], new) {
      let old: Requirement = requirements[position]
      guard old.condition == nil || new.condition == nil || old.condition == new.condition else { continue }
      requirements[position] = try merge(old, new)
      return
    }
    positions[new.name, default: []].append(requirements.count)
    requirements.append(new)
  }

  /// `name`, with as many underscores after it as it takes to differ from every member's.
  func unusedName(_ name: String) -> String { positions[name] == nil ? name : unusedName(name + "_") }

  /// A type cannot have both `name` and `name()`, so one must be left to its default implementation.
  mutating func resolveClashes(hasDefault: (Requirement) -> Bool) throws(Refusal) {
    var dropped: Set<Int> = []
    for group in positions.values.filter({ $0.count > 1 }).sorted(by: { $0[0] < $1[0] }) {
      for property in group where requirements[property].kind == .variable {
        let methods: [Int] = group.filter {
          requirements[$0].kind == .function && requirements[$0].parameters.isEmpty
            && requirements[$0].isStatic == requirements[property].isStatic
        }
        if methods.allSatisfy({ hasDefault(requirements[$0]) }) {
          dropped.formUnion(methods)
        } else if hasDefault(requirements[property]) {
          dropped.insert(property)
        } else {
          throw Refusal(
            "'\(requirements[property].name)' is required both as a property and as a method",
            at: requirements[property].declaration, fix: "rename one of them")
        }
      }
    }
    if !dropped.isEmpty {
      requirements = requirements.indices.filter { !dropped.contains($0) }.map { requirements[$0] }
    }
  }

  private func areOneMember(_ old: Requirement, _ new: Requirement) -> Bool {
    guard old.fullName == new.fullName, old.isStatic == new.isStatic else { return false }
    return old.signature == new.signature
      || old.effects.isAsync == new.effects.isAsync && !old.isGeneric && !new.isGeneric
        && haveSameTypes(old, new)
  }

  /// Sees through aliases and sugar, where every type is concrete.
  private func haveSameTypes(_ old: Requirement, _ new: Requirement) -> Bool {
    let types: [CanonicalType] = canonicalTypes(of: old)
    return types.allSatisfy(\.isConcrete) && types == canonicalTypes(of: new)
      && zip(old.parameters, new.parameters).allSatisfy {
        $0.isVariadic == $1.isVariadic && $0.declared.hasPrefix("inout ") == $1.declared.hasPrefix("inout ")
      }
  }

  private func canonicalTypes(of requirement: Requirement) -> [CanonicalType] {
    let member: Declaration = requirement.declaration
    let result: TypeSyntax? =
      member.binding?.typeAnnotation?.type ?? member.node.as(FunctionDeclSyntax.self)?.signature.returnClause?
      .type
      ?? member.node.as(SubscriptDeclSyntax.self)?.returnClause.type
    return ((member.parameterList?.map(\.type) ?? []) + [result]).map {
      $0.map { index.type(of: $0, in: member.file) } ?? .void
    }
  }

  /// The stricter of each promise satisfies both.
  private func merge(_ old: Requirement, _ new: Requirement) throws(Refusal) -> Requirement {
    guard old.result.stored == new.result.stored || haveSameTypes(old, new) else {
      throw Refusal(
        "'\(new.name)' is required both as '\(old.result.text)' and as '\(new.result.text)'",
        at: new.declaration)
    }
    let types: [(String, String)] =
      zip(old.parameters, new.parameters).map { ($0.declared, $1.declared) } + [
        (old.result.text, new.result.text)
      ]
    guard types.allSatisfy({ $0.hasSuffix("!") == $1.hasSuffix("!") }) else {
      throw Refusal(
        "'\(new.name)' is required both with '?' and with '!'", at: new.declaration, fix: "use one")
    }
    var merged: Requirement = old
    merged.newValue = old.newValue ?? new.newValue
    merged.isMutating = old.isMutating && new.isMutating
    merged.mentions.formUnion(new.mentions)
    merged.effects.isAsync = old.effects.isAsync && new.effects.isAsync
    if !merged.effects.isAsync { merged.asyncSpelling = nil }
    if old.effects.throwing == .untyped || new.effects.throwing == .never {
      merged.effects.throwing = new.effects.throwing
    }
    if new.failability.isEmpty { merged.failability = "" }
    if new.condition == nil { merged.condition = nil }
    if new.availability.isEmpty { merged.availability = [] }
    if old.isolation != new.isolation { merged.isolation = .none }
    // Which of the two a call on the real object means, and so whether it needs `try`, is not clear.
    merged.isContested = old.isContested || old.isolation != new.isolation || old.effects != merged.effects
    return merged
  }
}
