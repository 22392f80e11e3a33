import Tenon

private final class Taker<Group: Sendable>: Sendable {
  let group: Group
  init(group: Group) { self.group = group }
}

/// A group of shared members, against one that is kept: asked for, awaited, and given to a transient.
@MainActor private func group<Group: Sendable>(
  _ name: String, of count: Int, _: Group.Type, byHand: @escaping @MainActor () -> some Sendable
) -> [Scenario] {
  @Sendable nonisolated func members() -> Registrations {
    Registrations {
      for number in 0..<count {
        Singleton((any Networking).self, Client.init).inCollection()
        Singleton((any Networking).self, Client.init).inDictionary(as: number)
      }
      Transient(Taker<Group>.init)
    }
  }
  let kept: Kept = Kept(byHand())
  return [
    scenario("\(name)-\(count)", adding: members) { _, app in
      (calls { _ in kept.get() }, calls { _ in try app.resolve(Group.self) })
    },
    scenario("\(name)-\(count)-await", adding: members) { _, app in
      (calls { _ in kept.get() }, awaits { _ in try await app.resolve(Group.self) })
    },
    scenario("\(name)-\(count)-parameter", adding: members) { _, app in
      (calls { _ in Taker(group: kept.get()) }, calls { _ in try app.resolve(Taker<Group>.self) })
    },
  ]
}

@MainActor private func groups(of count: Int) -> [Scenario] {
  typealias Member = any Networking
  func array() -> [Member] { (0..<count).map { _ in Client(settings: Settings()) } }
  func dictionary() -> [Int: Member] { Dictionary(uniqueKeysWithValues: zip(0..., array())) }
  func provider(_ member: Member) -> @Sendable () -> Member { { member } }

  let transients: Scenario = scenario(
    "array-transients-\(count)",
    adding: { for _ in 0..<count { Transient((any Networking).self, Client.init).inCollection() } },
    { hand, app in
      let settings: Settings = hand.client().settings
      return (
        calls { _ in (0..<count).map { _ in Client(settings: settings) as Member } },
        calls { _ in try app.resolve([Member].self) }
      )
    })
  return [
    group("array", of: count, [Member].self, byHand: array),
    group("array-providers", of: count, [Provider<Member>].self) { array().map(provider) },
    group("array-lazies", of: count, [Lazy<Member>].self) { array().map(provider) },
    group("dictionary", of: count, [Int: Member].self, byHand: dictionary),
    group("dictionary-providers", of: count, [Int: Provider<Member>].self) {
      dictionary().mapValues(provider)
    },
    [transients],
  ].flatMap { $0 }
}

@MainActor var collectionScenarios: [Scenario] {
  groups(of: 10) + groups(of: 1_000)
}
