import TenonGraph
import TenonWiring

/// The combinations of conditions under which a container must be analysed.
///
/// Trying them all would double the work with each flag. But a finding rests on few registrations, so it is enough
/// to try every combination of the subjects that bear on one another. Subjects that never do are varied together.
struct BranchPlan {
  /// A value for each subject, by its key.
  typealias Combination = [Int: String]

  private(set) var combinations: [Combination] = [[:]]
  /// False if there are more combinations than the limit, and only two are tried.
  private(set) var isComplete: Bool = true
  private(set) var subjects: [Int: Subject] = [:]
  /// The values that each subject is tried with.
  private(set) var values: [Int: [String]] = [:]
  let influence: Influence

  init(_ parts: [Wiring], types: any TypeCatalog) {
    var order: [Int] = []
    var (subjects, values): ([Int: Subject], [Int: [String]]) = ([:], [:])
    var (ordered, size): (Set<Int>, Int) = ([], 1)
    Wiring.walk(parts) { part, _ in
      size += 1
      guard case .branch(let condition, _, _) = part else { return }
      ordered.formUnion(condition.orderedSubjects)
      for (subject, option) in condition.tests {
        if subjects[subject.key] == nil { order.append(subject.key) }
        subjects[subject.key] = subjects[subject.key] ?? subject
        if values[subject.key]?.contains(option) != true { values[subject.key, default: []].append(option) }
      }
    }
    for (key, mentioned) in values {
      // The numbers on both sides of each bound, and one in each gap between those, stand for all.
      if ordered.contains(key) {
        let numbers: Set<Int> = Set(mentioned.compactMap { Int32($0) }.map(Int.init))
        let lone: [Int] = numbers.filter { $0 > 0 && !numbers.contains($0 - 1) && !numbers.contains($0 + 1) }
          .flatMap { [$0 - 1, $0 + 1] }
        values[key] = numbers.union(lone).sorted().map(String.init) + mentioned.filter { Int32($0) == nil }
        continue
      }
      let rest: [String]? = subjects[key]?.cases?.filter { !mentioned.contains($0) }
      values[key] =
        mentioned + (rest.map { $0.count > 1 ? [Subject.otherValue] : $0 } ?? [Subject.otherValue])
    }
    (self.subjects, self.values) = (subjects, values)
    influence = Influence(order.isEmpty ? [] : parts, types: types)
    if !order.isEmpty {
      combine(groups(of: order), limit: min(CheckLimits.combinations, CheckLimits.analysedParts / size))
    }
    combinations.removeAll { Self.traps(parts, under: $0) }
  }

  private static func traps(_ parts: [Wiring], under combination: Combination) -> Bool {
    parts.contains { part in
      switch part {
      case .trap: true
      case .scope(_, let inner), .assembly(_, let inner): traps(inner, under: combination)
      case .branch(let condition, let first, let second):
        traps(condition.holds(with: combination) == true ? first : second, under: combination)
      case .registration, .gap: false
      }
    }
  }

  /// Sorts the subjects into as few groups as a greedy pass finds, with no two in a group bearing on each other.
  private func groups(of order: [Int]) -> [[Int]] {
    var neighbours: [Int: Set<Int>] = [:]
    for set in influence.jointSubjects {
      guard set.count <= CheckLimits.combinations.trailingZeroBitCount else { return order.map { [$0] } }
      for key in set { neighbours[key, default: []].formUnion(set) }
    }
    var groups: [[Int]] = []
    var groupOfSubject: [Int: Int] = [:]
    for key in order {
      let taken: Set<Int> = Set(neighbours[key, default: []].compactMap { groupOfSubject[$0] })
      let group: Int = groups.indices.first { !taken.contains($0) } ?? groups.count
      if group == groups.count { groups.append([]) }
      groups[group].append(key)
      groupOfSubject[key] = group
    }
    return groups
  }

  private mutating func combine(_ groups: [[Int]], limit: Int) {
    let values: [Int: [String]] = self.values
    for group in groups {
      let count: Int = group.map { values[$0, default: []].count }.max() ?? 1
      guard combinations.count * count <= limit else {
        isComplete = false
        combinations = [values.compactMapValues(\.first), values.compactMapValues(\.last)]
        return
      }
      combinations = combinations.flatMap { start in
        (0..<count).map { position in
          group.reduce(into: start) { combination, key in
            combination[key] = values[key].map { $0[position % $0.count] }
          }
        }
      }
    }
  }
}
