import TenonGraph
import TenonSource

/// A container's declarations as the source has them, with their branches still open.
package indirect enum Wiring {
  case registration(Registration)
  case scope(ScopeBlock, [Wiring])
  case assembly(Inclusion, [Wiring])
  case branch(Condition, [Wiring], else: [Wiring])
  case gap(Gap)
  /// The program throws or traps here, and so makes no container.
  case trap

  /// Visits every part, with the conditions of the branches around it.
  package static func walk(
    _ parts: [Wiring], under conditions: [Condition] = [], _ visit: (Wiring, [Condition]) -> Void
  ) {
    for part in parts {
      visit(part, conditions)
      switch part {
      case .scope(_, let inner), .assembly(_, let inner): walk(inner, under: conditions, visit)
      case .branch(let condition, let first, let second):
        walk(first + second, under: conditions + [condition], visit)
      case .registration, .gap, .trap: break
      }
    }
  }

  /// The parts, with each registration replaced by what `transform` gives.
  static func map(_ parts: [Wiring], _ transform: (Wiring) -> Wiring?) -> [Wiring] {
    parts.compactMap { part in
      switch part {
      case .scope(let block, let inner): transform(.scope(block, map(inner, transform)))
      case .assembly(let inclusion, let inner): transform(.assembly(inclusion, map(inner, transform)))
      case .branch(let condition, let first, let second):
        transform(.branch(condition, map(first, transform), else: map(second, transform)))
      case .registration, .gap, .trap: transform(part)
      }
    }
  }
}

package struct ScopeBlock {
  package let seed: TypeID
  package let location: Diagnostic.Location
  package let isConfinedToTask: Bool
}

/// One use of an assembly.
package struct Inclusion {
  /// Nil for a list of registrations that has no type of its own.
  package var type: TypeID? = nil
  /// What a modifier on it gives to each of its registrations.
  package var traits: TenonGraph.Declaration.Traits = []
  /// The same for assemblies that are sure to be equal.
  package var value: Int = 0
  /// The same for assemblies that the container finds to be equal. Nil unless the source shows all that one holds.
  package var fingerprint: Int? = nil
}

/// One registration whose service is known.
package struct Registration {
  /// What `.alias` adds.
  package struct Alias {
    package let view: TypeID
    package let isolation: Isolation
    package let isSendable: Bool
    package let location: Diagnostic.Location
  }

  /// Its scope is set when it joins a graph.
  package var declaration: TenonGraph.Declaration
  package var aliases: [Alias] = []
  /// What could not be read of its parameters, and what only its source shows.
  package var warnings: [Diagnostic] = []
  /// The parameters of overloads, or beside a modifier, that could not be read. It may need any of them.
  package var possibleParameters: [TypeID] = []
  /// The parameters that are written `sending`, and those that are written `any P & Sendable`.
  package var sendingParameters: [TypeID] = []
  package var markedParameters: [TypeID] = []
  /// The names of the parameters that have a default value, which is lost when the initialiser is passed as a value.
  package var lostDefaults: [TypeID: String] = [:]
}

extension SourcePlace {
  package var location: Diagnostic.Location { Diagnostic.Location(file: path, line: line, column: column) }
}

/// The codes that only a reader of source gives.
extension Diagnostic.Code {
  /// Wiring that could not be read.
  package static let unchecked: Diagnostic.Code = Diagnostic.Code(rawValue: "unchecked")
  package static let unreadableFile: Diagnostic.Code = Diagnostic.Code(rawValue: "unreadable-file")
  package static let checkLimit: Diagnostic.Code = Diagnostic.Code(rawValue: "check-limit")

  package static let compilerCrash: Diagnostic.Code = Diagnostic.Code(rawValue: "compiler-crash")

  /// A request that the check can neither refuse nor show to succeed.
  package static let unproven: Diagnostic.Code = Diagnostic.Code(rawValue: "unproven")
  package static let unused: Diagnostic.Code = Diagnostic.Code(rawValue: "unused")
}
