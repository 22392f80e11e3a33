/// One `.per` of a registration: the argument that tells its values apart.
struct ArgumentKey: Sendable {
  let position: Int
  let type: any (Hashable & Sendable).Type

  func hash(_ value: Loan) -> Int {
    func open<Argument: Hashable>(_: Argument.Type) -> Int { value.value(as: Argument.self).hashValue }
    let opened: any Hashable.Type = type
    return open(opened)
  }

  func areEqual(_ left: Loan, _ right: Loan) -> Bool {
    func open<Argument: Hashable>(_: Argument.Type) -> Bool { left.value(as: Argument.self) == right.value() }
    let opened: any Hashable.Type = type
    return open(opened)
  }
}
