import TenonWiring

/// Of the combinations in which a use would fail, those in which it runs.
struct UseReach {
  let combinations: [BranchPlan.Combination]
  /// The wiring's subjects that the conditions around the use test too.
  let subjects: Set<Int>
  /// Set if the use stands under a condition that the wiring does not test.
  let doubt: String?

  /// Nil if the conditions on each way to the use rule those combinations out, or look as if they might.
  init?(_ ways: [[Requirement]], failing: [BranchPlan.Combination], site: ContainerSite, plan: BranchPlan) {
    subjects = Set(ways.joined().flatMap { $0.condition?.tests ?? [] }.map(\.subject.key)).intersection(
      plan.subjects.keys)
    func combinations(where test: (Requirement, Bool?) -> Bool) -> [BranchPlan.Combination] {
      failing.filter { combination in
        ways.contains { $0.allSatisfy { test($0, $0.condition?.holds(with: combination)) } }
      }
    }
    if case let sure = combinations(where: { $1 ?? ($0.isExpected && $0.isApart(from: plan)) }), !sure.isEmpty
    {
      (self.combinations, doubt) = (sure, nil)
      return
    }
    let words: Set<String> = Self.words(in: plan.subjects.values.map(\.text) + site.identifiers)
    let keys: Set<Int> = Set(plan.subjects.keys).union(plan.subjects.values.flatMap(\.sources.value))
    self.combinations = combinations { requirement, holds in
      holds ?? !Self.mayBearOnWiring(requirement, words: words, keys: keys)
    }
    doubt = "the conditions around this line may never hold in that branch"
    if self.combinations.isEmpty { return nil }
  }

  /// Whether it is given a value that the wiring tests, has a name like one, or asks the container itself.
  private static func mayBearOnWiring(_ requirement: Requirement, words: Set<String>, keys: Set<Int>) -> Bool
  {
    !requirement.names.isDisjoint(with: ["resolve", "require"])
      || !Self.words(in: Array(requirement.names)).isDisjoint(with: words)
      || (requirement.condition?.tests ?? []).contains {
        keys.contains($0.subject.key) || !$0.subject.sources.value.isDisjoint(with: keys)
      }
  }

  private static func words(in names: [String]) -> Set<String> {
    Set(names.flatMap(\.camelCaseWords)).subtracting([
      "self", "has", "count", "empty", "contains", "container", "assembly", "app", "init", "command", "line",
      "arguments",
    ])
  }
}

extension Requirement {
  fileprivate func isApart(from plan: BranchPlan) -> Bool {
    condition?.tests.allSatisfy { plan.subjects[$0.subject.key] == nil } == true
  }
}
