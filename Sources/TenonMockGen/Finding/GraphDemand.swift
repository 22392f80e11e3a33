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
  private var positions: [String: Int] = [:]

  init(_ context: Context) {
    self.context = context
    let fillsOpen: Bool = context.targetFiles.contains {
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
      let canMake: Bool =
        plan.generics.parameters.count == service.arguments.count && plan.availability.isEmpty
        && plan.superclass.map { $0.hasPlainInitializer && !$0.isIsolated } != false
      if canMake {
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

  private mutating func add(_ type: CanonicalType, isLive: Bool) {
    let index: SourceIndex = context.index
    guard type.isConcrete, let declaration = type.nominal.flatMap({ index.declarations(of: $0).first }),
      declaration.kind == .protocol
    else { return }
    var modules: Set<String> = []
    func spell(_ type: CanonicalType) -> String {
      type.spelled { nominal in
        guard let declaration = index.declarations(of: nominal).first else { return nominal.name }
        if context.isImported(declaration.module) { modules.insert(declaration.module.name) }
        return context.qualifiedName(of: declaration)
      } isProtocol: {
        index.declarations(of: $0).first?.kind == .protocol
      }
    }
    let text: String = spell(type)
    if let position = positions[text] {
      services[position].isLive = services[position].isLive || isLive
      return
    }
    positions[text] = services.count
    let arguments: [String] = type.parts.map(spell)
    services.append(
      Service(declaration: declaration, type: text, arguments: arguments, modules: modules, isLive: isLive))
  }
}
