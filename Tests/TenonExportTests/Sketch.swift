import Foundation
import TenonExport
import TenonGraph

/// Writes a graph from names alone, so that it can be broken, huge, or have any text for a type.
struct Sketch {
  indirect enum Need: Hashable, ExpressibleByStringInterpolation {
    case plain(String)
    case lazy(Need)
    case provider(Need)
    case factory(seed: String, root: String)
    case resolver

    init(stringLiteral name: String) { self = .plain(name) }
  }

  /// Written only while the sketch is, and read only afterwards.
  private final class Catalog: TypeCatalog, @unchecked Sendable {
    private var types: [(name: String, shape: TypeShape)] = []
    private var ids: [Need: TypeID] = [:]

    func id(_ need: Need) -> TypeID {
      if let known = ids[need] { return known }
      let type: (String, TypeShape) =
        switch need {
        case .plain(let name): (name, .plain)
        case .lazy(let inner): ("", .lazy(id(inner)))
        case .provider(let inner): ("", .provider(id(inner), arguments: []))
        case .factory(let seed, let root): ("", .scopeFactory(seed: id(.plain(seed)), root: id(.plain(root))))
        case .resolver: ("", .resolver)
        }
      let id = TypeID(rawValue: UInt(types.count))
      types.append(type)
      ids[need] = id
      return id
    }

    func shape(of type: TypeID) -> TypeShape { types[Int(type.rawValue)].shape }
    func name(of type: TypeID) -> String { types[Int(type.rawValue)].name }
    func qualifiedName(of type: TypeID) -> String { "App." + name(of: type) }
    func conforms(_ type: TypeID, to other: TypeID) -> Bool { false }
    func isValueType(_ type: TypeID) -> Bool { false }
  }

  private let catalog = Catalog()
  private var input: Graph
  private var scope = 0

  init(_ write: (inout Sketch) -> Void) {
    input = Graph(types: catalog, at: .init(file: "App.swift", line: 100))
    write(&self)
  }

  var analysis: Analysis { Analysis(input) }
  var graph: DependencyGraph { DependencyGraph(analysis) }

  /// Each declaration stands on the next line of App.swift.
  private var here: Diagnostic.Location { .init(file: "App.swift", line: input.declarations.count + 1) }

  mutating func add(
    _ kind: Declaration.Kind, _ type: String, key: String? = nil, needs: [Need] = [],
    afterInit: [Need] = [], on isolation: Isolation = .nonisolated, _ traits: Declaration.Traits = []
  ) {
    var declaration = Declaration(
      kind, ServiceID(catalog.id(.plain(type)), key: key), scope: scope, at: here,
      parameters: needs.map(catalog.id), isolation: isolation, traits: traits)
    if !afterInit.isEmpty {
      declaration.modifiers.injections = [.init(parameters: afterInit.map(catalog.id))]
    }
    input.declarations.append(declaration)
  }

  mutating func scope(_ seed: String, _ write: (inout Sketch) -> Void) {
    let outer = scope
    scope = input.scope(seed: catalog.id(.plain(seed)), in: outer, at: here)
    write(&self)
    scope = outer
  }
}

extension Sketch {
  /// A sound graph with one of most things.
  static var app: Sketch {
    Sketch {
      $0.add(.singleton, "Database", key: "cache", on: .otherActor, [.async, .eager])
      $0.add(.singleton, "any Client", .live)
      $0.add(.decorator, "any Client", needs: ["any Client"])
      $0.add(.transient, "App", needs: [.lazy("any Client"), .factory(seed: "User", root: "Feed")])
      $0.scope("User") {
        $0.add(.scoped, "Feed", needs: ["User", "any Client", .resolver], on: .mainActor)
      }
    }
  }
}
