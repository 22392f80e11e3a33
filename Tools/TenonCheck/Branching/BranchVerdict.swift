import TenonWiring

/// Which branches a finding occurs in, and whether the program can be sure to take one of them.
struct BranchVerdict {
  /// "when 'stage' is .production"; nil if the finding occurs whatever the conditions.
  private(set) var when: String?
  /// Why the failing branch may never be taken.
  private(set) var doubt: String?
  private(set) var needsSeveralConditions: Bool = false

  /// `failing` are the combinations that gave the finding. It can depend on the `relevant` subjects alone, of which
  /// `own` are those of the branches around the registration at fault.
  init(failing: [BranchPlan.Combination], relevant: Set<Int>, own: Set<Int>, plan: BranchPlan) {
    guard let first = failing.first,
      failing.count < plan.combinations.count || (!plan.isComplete && !relevant.isEmpty)
    else { return }
    let outcomes: Set<BranchPlan.Combination> = Set(failing.map { $0.filter { relevant.contains($0.key) } })
    let tried: Set<BranchPlan.Combination> = Set(
      plan.combinations.map { $0.filter { relevant.contains($0.key) } })
    let decisive: [Int] = relevant.sorted().filter { key in
      !outcomes.allSatisfy { outcome in
        plan.values[key, default: []].allSatisfy { value in
          let other: BranchPlan.Combination = outcome.merging([key: value]) { $1 }
          return outcomes.contains(other) || (plan.influence.ofTraps.contains(key) && !tried.contains(other))
        }
      }
    }
    let shown: [Int] = decisive.isEmpty ? first.keys.sorted() : decisive
    let phrases: [String] = shown.prefix(6).map { key in
      let seen: [String] = plan.values[key, default: []].filter { value in
        shown.count == 1 ? failing.contains { $0[key] == value } : first[key] == value
      }
      return plan.phrase(key, is: seen)
    }
    when = "when " + (phrases + (shown.count > 6 ? ["…"] : [])).joined(separator: " and ")
    needsSeveralConditions = decisive.count > 1 && !own.isSuperset(of: decisive)
    if decisive.contains(where: { plan.subjects[$0]?.isDoubtful == true }) {
      doubt = "this build may never take that branch"
    } else if decisive.isEmpty || !plan.isComplete || needsSeveralConditions {
      doubt = "those conditions may never hold together"
    } else if decisive.contains(where: { key in
      plan.mayHaveNoOtherValue(key) && failing.allSatisfy { $0[key] == Subject.otherValue }
    }) {
      doubt = "it may have no other value"
    }
  }
}

extension BranchPlan {
  /// The combination in words.
  func describe(_ combination: Combination) -> String? {
    guard !combination.isEmpty else { return nil }
    return "when "
      + combination.sorted { $0.key < $1.key }.map { phrase($0.key, is: [$0.value]) }.joined(
        separator: " and ")
  }

  fileprivate func phrase(_ key: Int, is seen: [String]) -> String {
    let subject: String = "'\(subjects[key]?.text ?? "")'"
    guard seen.contains(Subject.otherValue) else { return "\(subject) is \(seen.joined(separator: " or "))" }
    let excluded: [String] = values[key, default: []].filter { !seen.contains($0) }
    return excluded == ["true"]
      ? "\(subject) is false" : "\(subject) is not \(excluded.joined(separator: " or "))"
  }

  /// An enum that was not read may have no case but those that the wiring mentions.
  fileprivate func mayHaveNoOtherValue(_ key: Int) -> Bool {
    subjects[key]?.cases == nil && values[key, default: []].count { $0.hasPrefix(".") } > 1
  }
}
