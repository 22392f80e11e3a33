import SwiftSyntax
import TenonSource

/// The requirements of a protocol and its ancestors, with one entry for those that one member satisfies.
struct MergedRequirements {
  let index: SourceIndex
  private(set) var requirements: [Requirement] = []
  private var positions: [String: [Int]] = [:]
  private let shapes: ShapeCache = ShapeCache()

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
      || old.effects.isAsync == new.effects.isAsync && haveSameTypes(old, new)
  }

  private func haveSameTypes(_ old: Requirement, _ new: Requirement) -> Bool {
    if shapes.of(old, index) == shapes.of(new, index) { return true }
    guard !old.isGeneric, !new.isGeneric else { return false }
    // Where every type is concrete, this also sees through aliases and sugar.
    let types: [CanonicalType] = canonicalTypes(of: old)
    return types.allSatisfy(\.isConcrete) && types == canonicalTypes(of: new)
      && zip(old.parameters, new.parameters).allSatisfy {
        $0.isVariadic == $1.isVariadic && $0.declared.hasPrefix("inout ") == $1.declared.hasPrefix("inout ")
      }
  }

  /// Whether `first` accepts every closure that a caller of `second` may pass.
  private func acceptsClosures(_ first: Requirement, of second: Requirement) -> Bool {
    zip(first.parameters, second.parameters).allSatisfy { own, other in
      ["@escaping ", "@Sendable "].allSatisfy { word in
        let marks: (Parameter) -> Substring = { $0.declared.prefix { $0 != "(" } }
        return !marks(own).contains(word) || marks(other).contains(word)
      }
    }
  }

  private func canonicalTypes(of requirement: Requirement) -> [CanonicalType] {
    let member: Declaration = requirement.declaration
    return ((member.parameterList?.map(\.type) ?? []) + [member.resultType]).map {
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
    guard acceptsClosures(old, of: new) else {
      if acceptsClosures(new, of: old) { return try merge(new, old) }
      throw Refusal(
        "'\(new.name)' is required twice, with different closures '@escaping' or '@Sendable'",
        at: new.declaration,
        fix: "declare it once")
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
    merged.isContested =
      old.isContested || new.isContested || old.isolation != new.isolation || old.effects != merged.effects
    return merged
  }
}

/// Each overload is compared with every other, and reading a shape is slow.
private final class ShapeCache {
  private var shapes: [ObjectIdentifier: SignatureShape] = [:]

  func of(_ requirement: Requirement, _ index: SourceIndex) -> SignatureShape {
    let key: ObjectIdentifier = ObjectIdentifier(requirement.declaration)
    let shape: SignatureShape = shapes[key] ?? SignatureShape(of: requirement.declaration, index)
    shapes[key] = shape
    return shape
  }
}
