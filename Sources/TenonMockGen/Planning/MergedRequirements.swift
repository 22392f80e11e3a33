import TenonSource

/// The requirements of a protocol and its ancestors, with one entry for those that one member satisfies.
struct MergedRequirements {
  private(set) var requirements: [Requirement] = []
  private var positions: [String: [Int]] = [:]

  mutating func add(_ new: Requirement) throws(Refusal) {
    // A signature is costly to build, and is needed only when a name repeats.
    for position in positions[new.name] ?? [] where requirements[position].signature == new.signature {
      let old: Requirement = requirements[position]
      guard old.condition == nil || new.condition == nil || old.condition == new.condition else { continue }
      requirements[position] = try Self.merge(old, new)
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

  /// The stricter of each promise satisfies both.
  private static func merge(_ old: Requirement, _ new: Requirement) throws(Refusal) -> Requirement {
    guard old.result.stored == new.result.stored else {
      throw Refusal(
        "'\(new.name)' is required both as '\(old.result.text)' and as '\(new.result.text)'",
        at: new.declaration)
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
