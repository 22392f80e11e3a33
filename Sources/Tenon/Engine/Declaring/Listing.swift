import TenonGraph

/// One time that an assembly is listed. It marks lines, so that the rules can tell a repeat from something new.
final class Listing {
  /// What all the listings of one graph share.
  private final class History {
    var count: Int = 0
    /// Each is an expansion, with the scope and the traits that it was listed with.
    var fallbacks: Set<[Int]> = []
    var marks: [ObjectIdentifier: Modifiers.Listing] = [:]

    func nextNumber() -> Int {
      count += 1
      return count
    }
  }

  let number: Int
  private let expansion: Expansion?
  private let outer: Listing?
  private let history: History
  /// How often each line of source has been reached, by a hash of its place and its service.
  private var counts: [Int: Int] = [:]
  /// It is slow, and only members, decorators and fallbacks need it.
  private lazy var fingerprint: Fingerprint? = expansion?.fingerprint

  /// Without an expansion, it stands for the lines that a container is given.
  init(of expansion: Expansion? = nil, in outer: Listing? = nil) {
    self.expansion = expansion
    self.outer = outer
    history = outer?.history ?? History()
    number = history.nextNumber()
  }

  func isNewFallback(_ expansion: Expansion, in scope: Int, traits: Declaration.Traits) -> Bool {
    history.fallbacks.insert([Int(bitPattern: ObjectIdentifier(expansion)), scope, Int(traits.rawValue)])
      .inserted
  }

  func mark(for registration: ErasedRegistration) -> Modifiers.Listing {
    let object: ObjectIdentifier = ObjectIdentifier(registration)
    if var first = history.marks[object] {
      first.number = history.nextNumber()
      return first
    }
    let line: Int = registration.declaration.location.hashValue ^ registration.declaration.service.hashValue
    counts[line, default: 0] += 1
    let known: Listing? = sequence(first: self, next: \.outer).first { $0.fingerprint?.identity != nil }
    let mark: Modifiers.Listing = Modifiers.Listing(
      identity: known?.fingerprint?.identity ?? object.hashValue, number: known?.number ?? number,
      variant: counts[line, default: 0] &+ (fingerprint?.values ?? 0))
    history.marks[object] = mark
    return mark
  }
}
