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
