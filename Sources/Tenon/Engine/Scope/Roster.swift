/// The scopes that are open in a scope, or the work that is running in it. Adding and removing take constant time.
struct Roster<Member: AnyObject> {
  /// Most scopes have one at a time, which then needs no allocation.
  private var first: Member? = nil
  private var rest: [Member?] = []
  private var freeSeats: [Int] = []

  var isEmpty: Bool { first == nil && rest.count == freeSeats.count }

  /// In no particular order.
  var all: [Member] { isEmpty ? [] : ([first] + rest).compactMap { $0 } }

  /// Returns its seat, which is what removes it.
  @inline(__always) mutating func add(_ member: Member) -> Int {
    guard first == nil else { return addToRest(member) }
    first = member
    return 0
  }

  /// Returns it, for the caller to release outside any lock.
  @inline(__always) mutating func remove(from seat: Int) -> Member? {
    guard seat != 0 else { return first.take() }
    freeSeats.append(seat)
    let member: Member? = rest[seat - 1].take()
    if freeSeats.count == rest.count {
      rest.removeAll(keepingCapacity: true)
      freeSeats.removeAll(keepingCapacity: true)
    }
    return member
  }

  @inline(never) private mutating func addToRest(_ member: Member) -> Int {
    let seat: Int = freeSeats.popLast() ?? rest.count + 1
    if seat > rest.count { rest.append(member) } else { rest[seat - 1] = member }
    return seat
  }
}
