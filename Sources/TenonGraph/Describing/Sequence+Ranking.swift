extension Sequence {
  /// Lowest rank first, and equal ranks in their present order.
  ///
  /// Every caller shares one sort. `sorted(by:)` would add some 5 KB to an app for each.
  func sorted(byRank rank: (Element) -> Int) -> [Element] {
    let elements: [Element] = Array(self)
    return positionsInOrder(of: elements.map(rank)).map { elements[$0] }
  }
}

@inline(never) private func positionsInOrder(of ranks: [Int]) -> [Int] {
  ranks.indices.sorted { (ranks[$0], $0) < (ranks[$1], $1) }
}
