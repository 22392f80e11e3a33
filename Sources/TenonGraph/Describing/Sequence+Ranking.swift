extension Sequence {
  /// Lowest rank first, and equal ranks in their present order.
  func sorted(byRank rank: (Element) -> Int) -> [Element] { sorted { rank($0) < rank($1) } }
}
