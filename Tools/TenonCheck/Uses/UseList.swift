import SwiftSyntax
import TenonWiring

/// Every use, sorted by the containers that it may reach. A test's uses are then put to that test's container alone.
struct UseList {
  let all: [UseSite]
  /// The positions of those that may reach any container.
  private var general: [Int] = []
  private var byCall: [SyntaxIdentifier: [Int]] = [:]

  init(_ all: [UseSite]) {
    self.all = all
    for (position, use) in all.enumerated() {
      let calls: [SyntaxIdentifier] = use.paths.compactMap {
        if case .made(let call, _) = $0.start { call } else { nil }
      }
      if calls.count < use.paths.count {
        general.append(position)
      } else {
        for call in Set(calls) { byCall[call, default: []].append(position) }
      }
    }
  }

  func positions(reaching site: ContainerSite) -> [Int] { (general + byCall[site.id, default: []]).sorted() }
  func uses(reaching site: ContainerSite) -> [UseSite] { positions(reaching: site).map { all[$0] } }
}
