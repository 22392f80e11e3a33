import TenonSource

/// Writes `MockGraph`: a test container, and a property for each mock that may stand in it.
struct GraphWriter {
  private struct Entry {
    let property: String
    let service: String
    let mock: String
    let plan: MockPlan
  }

  private var entries: [Entry] = []
  private let access: String
  private let context: Context

  init(graph: GraphDemand, access: Declaration.Access, context: Context) {
    (self.access, self.context) = (access.memberPrefix, context)
    var taken: Set<String> = ["container"]
    for service in graph.services {
      guard let plan = service.mock else { continue }
      let arguments: String = service.arguments.map(StubNames.words(ofType:)).joined()
      // The mock's name has the module or the outer type in it, which is needed only to tell two apart.
      let isShared: Bool = graph.services.contains {
        $0.declaration.name == plan.declaration.name && $0.declaration !== plan.declaration
      }
      let name: String = isShared ? String(plan.name.dropFirst("Mock".count)) : plan.declaration.name
      var property: String = Identifier.lowerCamel(name) + arguments
      while !taken.insert(property).inserted { property += "_" }
      let clause: String = service.arguments.isEmpty ? "" : "<\(service.arguments.joined(separator: ", "))>"
      entries.append(
        Entry(
          property: Identifier.escaped(property), service: "(\(service.type)).self",
          mock: Identifier.escaped(plan.name) + clause, plan: plan))
    }
  }

  func write(to code: inout CodeBuffer) {
    code.blankLine()
    code.line("/// A test container in which each `.live()` protocol is a mock.")
    code.block(
      "\(access)nonisolated struct \(GraphDemand.typeName): TenonMocks.WholeGraph, TenonMocks.AnyMock"
    ) { code in
      code.line("\(access)let container: Tenon.Container")
      code.line("private let _mocks: TenonMocks.Substitutes")
      code.line("\(access)var _tenonStates: [any \(context.systemName("Sendable"))] { _mocks.states }")
      code.blankLine()
      for entry in entries {
        code.conditional(entry.plan.condition) {
          $0.line(
            "\(access.isEmpty ? "" : entry.plan.access.memberPrefix)var \(entry.property): \(entry.mock) { _mocks.mock(for: \(entry.service), isOpen: container.fillsOnRequest) }"
          )
        }
      }
      code.blankLine()
      writeInitializer(to: &code)
    }
  }

  private func writeInitializer(to code: inout CodeBuffer) {
    code.line("/// With `fillingOpenDependencies`, each protocol that nothing provides is a mock too.")
    code.line("\(access)init(")
    code.indented { code in
      code.line(
        "_ assembly: some Tenon.Assembly, fillingOpenDependencies: \(context.systemName("Bool")) = false,")
      code.line("\(context.placeParameters),")
      code.line("@Tenon.RegistrationBuilder overrides: () throws -> Tenon.Registrations = { .init {} }")
    }
    code.block(") throws") { code in
      code.line("let mocks = TenonMocks.Substitutes(fileID, filePath, line)")
      for entry in entries {
        let place: String =
          entry.plan.superclass == nil ? "fileID: fileID, filePath: filePath, line: line" : ""
        code.conditional(entry.plan.condition) {
          $0.line("mocks.offer(\(entry.mock)(\(place)), for: \(entry.service))")
        }
      }
      code.line("_mocks = mocks")
      code.line("container = try Tenon.Container(")
      code.indented { code in
        code.line(
          "testing: assembly, overrides: overrides(), fillingOpenDependencies: fillingOpenDependencies,")
        code.line("substitute: { mocks.substitute(for: $0) }, file: fileID, line: line)")
      }
    }
  }
}
