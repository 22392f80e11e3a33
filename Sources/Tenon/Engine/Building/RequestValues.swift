/// What one outermost request keeps until it ends.
final class RequestValues: Sendable {
  /// The values of `.perResolve()` services.
  let cells: CellTable = CellTable()
  private let pins: Locked<[Box]> = Locked([])

  /// Keeps a weak service's value alive, so that no later part of an asynchronous request has to build it.
  func pin(_ value: Box) { pins.withLock { $0.append(value) } }
}
