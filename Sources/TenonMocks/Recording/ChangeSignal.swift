import Observation

/// Lets Observation track one member of a mock: a call reads it, and a new answer writes it.
final class ChangeSignal: Observable, Sendable {
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private let answer: Bool = false

  func read() {
    registrar.access(self, keyPath: \.answer)
  }

  func write(_ change: () -> Void) {
    registrar.withMutation(of: self, keyPath: \.answer, change)
  }
}
