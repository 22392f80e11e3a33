import Tenon

private final class Link: Sendable {
  let parent: Link?
  init(parent: Link?) { self.parent = parent }
}

/// Declares, checks and builds a tree of keyed singletons.
private func buildTree(of count: Int) throws -> Container {
  let keys: [ServiceKey<Link>] = (0..<count).map { ServiceKey("\($0)") }
  let container: Container = try Container {
    Singleton { Link(parent: nil) }.named(keys[0])
    for index in 1..<count { Singleton(Link.init).named(keys[index]).using(keys[(index - 1) / 2]) }
  }
  for key in keys { consume(try container.resolve(key)) }
  return container
}

func runGrowthBenchmarks() throws {
  // First, while the allocator has no freed memory to hand out again.
  let before: Int? = residentBytes()
  let large: Container = try buildTree(of: 100_000)
  if let before, let after = residentBytes() {
    print("Memory for each of 100,000 keyed singletons, built\n  \((after - before) / 100_000) bytes")
  }
  consume(large)

  let sizes: [Int] = [1_000, 10_000, 100_000]
  let times: [Double] = try measure(
    sizes.map { size in Contender("\(size)") { _ in consume(try buildTree(of: size)) } }, rounds: 5)
  report(
    "Declare, check, build and free, for each registration",
    zip(sizes, times).map { ("of \($0)", $1 / Double($0)) })
}
