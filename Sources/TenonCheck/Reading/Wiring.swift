import SwiftSyntax
import TenonGraph
import TenonSource

/// A container's declarations as the source has them, with their branches still open.
indirect enum Wiring {
  case registration(Registration)
  case scope(seed: TypeID, [Wiring], at: Diagnostic.Location)
  case branch(Condition, [Wiring], else: [Wiring])
  case gap(Gap)

  /// Visits every part, with the conditions of the branches around it.
  static func walk(
    _ parts: [Wiring], under conditions: [Condition] = [], _ visit: (Wiring, [Condition]) -> Void
  ) {
    for part in parts {
      visit(part, conditions)
      switch part {
      case .scope(_, let inner, _): walk(inner, under: conditions, visit)
      case .branch(let condition, let first, let second):
        walk(first + second, under: conditions + [condition], visit)
      case .registration, .gap: break
      }
    }
  }
}

/// One registration whose service is known.
struct Registration {
  /// Its scope is set when it joins a graph.
  var declaration: TenonGraph.Declaration
  /// What could not be read of its parameters, and what only its source shows.
  var warnings: [Diagnostic] = []
  /// The actor that is written on its initialiser or type. No rule uses it.
  var writtenIsolation: Isolation = .unknown
}

/// Wiring that could not be read, and so may provide any service.
struct Gap {
  let warning: Diagnostic
  /// Whether it may also replace a registration that was read.
  var mayOverride: Bool = true
}

extension Gap {
  init(_ message: String, at place: SourcePlace, fix: String, mayOverride: Bool = true) {
    self.init(
      warning: Diagnostic(.unchecked, message, at: place.location, fix: fix), mayOverride: mayOverride)
  }
}

extension SourcePlace {
  var location: Diagnostic.Location { Diagnostic.Location(file: path, line: line, column: column) }
}
