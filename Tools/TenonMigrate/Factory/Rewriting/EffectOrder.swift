/// Finds where Tenon would make values in another order than Factory did.
///
/// Factory makes a service's dependencies from left to right. For a shared service, Tenon first makes the shared
/// ones among them, at any depth. That shows only if a transient and a later shared service both do something as they are made.
final class EffectOrder {
  /// What is known of how one service is made.
  struct Making {
    let isShared: Bool
    /// Its own code may do something that could be noticed.
    let acts: Bool
    let needs: [FactoryEntry]
  }

  /// What could be noticed while some services are made.
  private struct Effects {
    var ofTransient: Bool = false
    var ofShared: Bool = false
    /// A shared service's effect follows a transient's.
    var areSwapped: Bool = false

    func followed(by next: Effects) -> Effects {
      Effects(
        ofTransient: ofTransient || next.ofTransient, ofShared: ofShared || next.ofShared,
        areSwapped: areSwapped || next.areSwapped || ofTransient && next.ofShared)
    }
  }

  private let making: (FactoryEntry) -> Making
  private var known: [FactoryEntry: Effects] = [:]

  init(making: @escaping (FactoryEntry) -> Making) { self.making = making }

  /// How many of a shared service's first dependencies can be its parameters. The rest must be asked for in its body.
  func parameterCount(among needs: [FactoryEntry]) -> Int {
    var sum: Effects = Effects()
    return needs.prefix { need in
      sum = sum.followed(by: effects(of: need))
      return !sum.areSwapped
    }.count
  }

  private func effects(of service: FactoryEntry) -> Effects {
    if let effects = known[service] { return effects }
    known[service] = Effects()  // This ends a cycle.
    let own: Making = making(service)
    let sum: Effects = own.needs.reduce(Effects()) { $0.followed(by: self.effects(of: $1)) }
      .followed(by: Effects(ofTransient: own.acts))
    let effects: Effects = own.isShared ? Effects(ofShared: sum.ofShared || sum.ofTransient) : sum
    known[service] = effects
    return effects
  }
}
