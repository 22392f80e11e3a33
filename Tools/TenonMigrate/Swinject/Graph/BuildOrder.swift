/// Finds the needs of a registration that can be parameters, and still be built in Swinject's order.
///
/// Swinject builds each service where it is asked for. For a singleton, Tenon first builds every singleton that its
/// parameters lead to, those of `.afterInit` included, and only then anything else. A need that would jump ahead in that
/// way has to stay a call.
struct BuildOrder {
  private let wiring: SwinjectWiring
  private let graph: ContainerGraph
  private var built: Set<ObjectIdentifier> = []
  /// Whether Swinject has by now made something that Tenon would leave until after the singletons.
  private var hasMadeUnshared: Bool

  /// How many of `needs`, which one closure asks for in this order, can be its parameters.
  static func parameterCount(among needs: [Need], of definition: Definition, wiring: SwinjectWiring) -> Int {
    // The order of a loop is reported.
    guard wiring.lifetime(of: definition) == .singleton, wiring.loopServices(of: definition).isEmpty else {
      return needs.count
    }
    return wiring.graphs(of: definition).map { graph in
      var order: BuildOrder = BuildOrder(
        wiring: wiring, graph: graph, hasMadeUnshared: needs.first?.isAfterInit == true)
      return needs.prefix { order.keepsPlace($0) }.count
    }.min() ?? needs.count
  }

  private mutating func keepsPlace(_ need: Need) -> Bool {
    need.isDeferred || wiring.answering(need.service, in: graph).allSatisfy { keepsPlace($0) }
  }

  private mutating func keepsPlace(_ definition: Definition) -> Bool {
    guard built.insert(ObjectIdentifier(definition)).inserted, !wiring.buildsNothing(definition) else {
      return true
    }
    guard wiring.lifetime(of: definition) != .singleton else {
      let below: [Definition] = wiring.reached(from: definition, in: graph)
      built.formUnion(below.filter { wiring.lifetime(of: $0) == .singleton }.map(ObjectIdentifier.init))
      return !hasMadeUnshared
    }
    guard definition.needs.allSatisfy({ $0.isAfterInit || keepsPlace($0) }) else { return false }
    hasMadeUnshared = true
    return definition.needs.allSatisfy { !$0.isAfterInit || keepsPlace($0) }
  }
}
