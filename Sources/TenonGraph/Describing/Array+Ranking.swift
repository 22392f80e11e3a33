extension Array {
  /// Lowest rank first, and equal ranks in their present order.
  ///
  /// Sorting positions lets all element types share one copy of the sort, which is 6 KB of code.
  package func sorted(byRank rank: (Element) -> Int) -> [Element] {
    count < 2 ? self : order(of: map(rank)).map { self[$0] }
  }
}

@inline(never) private func order(of ranks: [Int]) -> [Int] { ranks.indices.sorted { ranks[$0] < ranks[$1] } }
