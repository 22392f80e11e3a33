// Children that restate their parents' members, so that one implementation must serve both.
import MockFixtureBase

nonisolated protocol Comparing {
  func note<T: Equatable>(_ value: T)
  func join<S: Sequence, R: Named & Closing>(_ values: S, _ other: R) -> [S.Element] where S.Element == Int
}

nonisolated protocol ComparingInOtherWords: Comparing {
  func note<Value>(_ value: Value) where Value: Equatable
  func join<A: Closing, B>(_ values: B, _ other: A) -> [B.Element]
  where Int == B.Element, B: Sequence, A: Named
}

nonisolated protocol ComparingOpaquely: Comparing {
  func note(_ value: some Equatable)
  /// A true overload.
  func note(_ value: some Named)
}

nonisolated protocol Scheduling {
  func now(_ work: () -> Void)
  func soon(_ work: @escaping () -> Void)
  func later(_ work: @escaping @Sendable () -> Void)
  func last(_ work: @escaping () -> Void)
}

nonisolated protocol Rescheduling: Scheduling {
  func now(_ work: @escaping () -> Void)
  func soon(_ work: () -> Void)
  func later(_ work: @escaping () -> Void)
  func last(_ work: @escaping @Sendable () -> Void)
}
