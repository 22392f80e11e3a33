import Tenon

final class Chained: Sendable {
  let next: Chained?
  init(next: Chained?) { self.next = next }

  static func key(_ index: Int) -> ServiceKey<Chained> { ServiceKey("\(index)") }
  var length: Int { sequence(first: self, next: \.next).reduce(0) { count, _ in count + 1 } }
}

/// Services that each need the one before, listed from the last.
func chain(of length: Int, isShared: Bool, isAsync: Bool = false) -> Registrations {
  Registrations {
    for index in (1..<length).reversed() {
      if isShared {
        Singleton(Chained.init).named(Chained.key(index)).using(Chained.key(index - 1))
      } else {
        Transient(Chained.init).named(Chained.key(index)).using(Chained.key(index - 1))
      }
    }
    if isAsync {
      Transient(async: { () async in Chained(next: nil) }).named(Chained.key(0))
    } else if isShared {
      Singleton { Chained(next: nil) }.named(Chained.key(0))
    } else {
      Transient { Chained(next: nil) }.named(Chained.key(0))
    }
  }
}
