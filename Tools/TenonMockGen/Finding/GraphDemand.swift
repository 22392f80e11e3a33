import SwiftSyntax
import TenonSource
import TenonWiring

/// The protocols that `MockGraph` may have to stand in for, found from the registrations in reach.
///
/// Finding too many costs only build time: the container decides, at run time, which ones it takes.
struct GraphDemand {
  static let typeName: String = "MockGraph"

  struct Service {
    let declaration: Declaration
    /// As in `any Core.Store`.
    let type: String
    /// The primary associated types, as in `any Repository<User>`.
    let arguments: [String]
    let modules: Set<String>
    var isLive: Bool
    /// Set once its mock is known to compile.
    var mock: MockPlan?
  }

  private(set) var services: [Service] = []
  private(set) var problems: [MockProblem] = []
  private let context: Context
  private let catalog: Catalog
  private var positions: [String: Int] = [:]

  /// A graph that other modules use may be asked to fill open dependencies, out of sight.
  init(_ context: Context, catalog: Catalog, isShared: Bool) {
    (self.context, self.catalog) = (context, catalog)
    let fillsOpen: Bool =
      isShared
      || context.targetFiles.contains {
        !$0.tokens(startingWith: "fillingOpenDependencies").isEmpty
      }
    let wiring: SourceWiring = SourceWiring(context.index, inEveryFile: true)
    for service in wiring.liveServices { add(service, isLive: true) }
    for service in fillsOpen ? wiring.neededServices : [] { add(service, isLive: false) }
    services.sort { $0.type < $1.type }
  }

  /// Notes that the mock of one of the services has been written.
  mutating func offer(_ plan: MockPlan) {
    for position in services.indices where services[position].declaration === plan.declaration {
      let service: Service = services[position]
      if plan.canBeMade(withArguments: service.arguments.count) {
        services[position].mock = plan
      } else if service.isLive {
        problems.append(
          MockProblem(
            severity: .warning, code: .unmockable, place: plan.declaration.place,
            message: "MockGraph cannot make a '\(plan.name)' by itself",
            fix: "pass one in the graph's overrides"))
      }
    }
  }

  /// The protocol, or the alias of several, whose mock can stand for a service.
  private func mockedDeclaration(for type: CanonicalType) -> Declaration? {
    let index: SourceIndex = context.index
    if case .composition = type {
      return catalog.declarations.first { alias in
        alias.node.as(TypeAliasDeclSyntax.self).map { index.type(of: $0.initializer.value, in: alias.file) }
          == type
      }
    }
    if let arguments = type.arguments(ofExternal: "Clock"),
      arguments.allSatisfy({ $0 == .external("Duration") })
    {
      return context.standard.declaration(named: "Clock")
    }
    return type.nominal.flatMap { index.declarations(of: $0).first { $0.kind == .protocol } }
  }

  private mutating func add(_ type: CanonicalType, isLive: Bool) {
    let index: SourceIndex = context.index
    guard type.isConcrete, let declaration = mockedDeclaration(for: type) else { return }
    var modules: Set<String> = []
    func spell(_ type: CanonicalType) -> String {
      type.spelled { nominal in
        guard let declaration = index.declarations(of: nominal).first else {
          return context.systemName(nominal.name)
        }
        if context.isImported(declaration.module) { modules.insert(declaration.module.name) }
        return context.qualifiedName(of: declaration)
      } isProtocol: {
        index.declarations(of: $0).first.map { $0.kind == .protocol } ?? ($0.name == "Clock")
      }
    }
    let text: String = spell(type)
    if let position = positions[text] {
      services[position].isLive = services[position].isLive || isLive
      return
    }
    positions[text] = services.count
    let arguments: [String] =
      declaration.kind == .protocol && !declaration.isStandard ? type.parts.map(spell) : []
    services.append(
      Service(declaration: declaration, type: text, arguments: arguments, modules: modules, isLive: isLive))
  }
}
