// Who may use a scope. A pass through its gate also keeps the scopes around it from releasing their values,
// since a scope ends only after its children.
extension ScopeState {
  @inline(__always) func pass(stripe: Int) -> Gate.Ticket? {
    // Looking first keeps a stream of refused callers from holding the count above zero.
    guard !gate.isShut(stripe: stripe) else { return nil }
    let (ticket, isAdmitted): (Gate.Ticket, Bool) = gate.pass(stripe: stripe)
    if isAdmitted { return ticket }
    giveBack(ticket)
    return nil
  }

  @inline(__always) func giveBack(_ ticket: Gate.Ticket) {
    if ticket.giveBack() { settle() }
  }

  /// Admits a read to a closing scope, so that hooks can still reach the services that exist.
  @inline(never) func beginLateRead(at site: CallSite) throws {
    let isAdmitted: Bool = ledger.withLock { ledger in
      guard ledger.phase != .ended else { return false }
      ledger.lateReads += 1
      return true
    }
    if !isAdmitted { throw problems(at: site).closed() }
  }

  @inline(never) func endLateRead() {
    ledger.withLock { $0.lateReads -= 1 }
    settle()
  }

  /// Returns the flight that is running for the same claim, or admits this one with a ticket; nil if closing.
  func admit(_ candidate: Flight) -> (flight: Flight, ticket: Gate.Ticket?)? {
    ledger.withLock { ledger in
      guard ledger.phase == .open else { return nil }
      let flight: Flight = candidate.claim.flatMap { ledger.flightsByClaim[$0] } ?? candidate
      flight.join()
      guard flight === candidate else { return (flight, nil) }
      ledger.flights[ObjectIdentifier(candidate)] = candidate
      if let claim = candidate.claim { ledger.flightsByClaim[claim] = candidate }
      // The gate is shut under this lock, so it is open.
      return (candidate, gate.pass(stripe: 0).ticket)
    }
  }

  func dismiss(_ flight: Flight) {
    ledger.withLock { ledger in
      ledger.flights[ObjectIdentifier(flight)] = nil
      if let claim = flight.claim { ledger.flightsByClaim[claim] = nil }
    }
  }

  /// Refuses new builds here and in every scope below, and cancels the running ones.
  func seal() {
    var pending: [ScopeState] = [self]
    while let scope = pending.popLast() {
      let flights: [Flight] = scope.ledger.withLock { ledger in
        guard ledger.phase == .open else { return [] }
        ledger.phase = .sealed
        scope.gate.shut()
        pending += ledger.children
        return Array(ledger.flights.values)
      }
      for flight in flights { flight.cancel() }
    }
  }
}
