import SwiftSyntax
import TenonSource

/// A mock to generate.
struct WantedMock {
  let name: String
  let declaration: Declaration
  var isSpy: Bool
  /// How to report it if it cannot be mocked. Nil if it was only a guess at what a graph may need.
  var severity: MockProblem.Severity?
}

/// The mocks that a target asks for: by naming them, through `MockGraph`, or with `--all`.
struct Demand {
  /// In order of name. A name repeats when `#if` chooses between two declarations.
  private(set) var mocks: [WantedMock] = []
  private(set) var problems: [MockProblem] = []
  var graph: GraphDemand?

  private let catalog: Catalog
  private var uses: [String: [(token: TokenSyntax, file: SourceFile)]] = [:]
  private var handWritten: Set<String> = []
  private var spies: Set<String> = []
  private var areAllSpies: Bool
  private var wanted: Set<ObjectIdentifier> = []

  init(_ context: Context) {
    catalog = Catalog(context)
    areAllSpies = context.request.mocksEverything
    for file in context.targetFiles { scan(file) }
    for (name, places) in uses.sorted(by: { $0.key < $1.key }) where !isTaken(name, context) {
      addNamed(name, places)
    }
    if context.request.mocksEverything {
      for declaration in catalog.declarations where declaration.kind == .protocol {
        let isPrivate: Bool = declaration.access == .private || declaration.access == .fileprivate
        let name: String = catalog.unambiguousName(of: declaration)
        if !isTaken(name, context) { addOnce(name, declaration, severity: isPrivate ? .warning : .error) }
      }
    }
    if uses[GraphDemand.typeName] != nil, !isTaken(GraphDemand.typeName, context),
      !mocks.contains(where: { $0.name == GraphDemand.typeName })
    {
      let graph: GraphDemand = GraphDemand(context)
      for service in graph.services {
        // A graph cannot make a hand-written mock, so it gets a generated one under the longer name.
        let short: String = catalog.unambiguousName(of: service.declaration)
        let isFree: Bool = !isTaken(short, context) && short != GraphDemand.typeName
        addOnce(
          isFree ? short : catalog.longName(of: service.declaration), service.declaration,
          severity: service.isLive ? .warning : nil)
      }
      self.graph = graph
    }
    mocks.sort { $0.name < $1.name }
  }

  private mutating func scan(_ file: SourceFile) {
    for token in file.tokens(startingWith: "Mock") {
      if token.parent?.asProtocol((any NamedDeclSyntax).self) != nil {
        handWritten.insert(token.name)
      } else {
        uses[token.name, default: []].append((token, file))
      }
    }
    // Forwarding is half of a mock's code, so it is written only where it may be used.
    for token in file.tokens(startingWith: "forwardingTo") {
      let callee: ExprSyntax? = token.parent?.parent?.parent?.as(FunctionCallExprSyntax.self)?
        .calledExpression
      if let name = callee?.firstToken(viewMode: .sourceAccurate)?.name, name.hasPrefix("Mock") {
        spies.insert(name)
      } else {
        areAllSpies = true
      }
    }
  }

  /// A type that someone wrote, here or in an imported module, keeps its name.
  private func isTaken(_ name: String, _ context: Context) -> Bool {
    handWritten.contains(name)
      || uses[name]?.contains { use in
        context.index.topLevelDeclarations(named: name, from: use.file).contains { !$0.file.isGeneratedMocks }
      } == true
  }

  private mutating func addNamed(_ name: String, _ places: [(token: TokenSyntax, file: SourceFile)]) {
    let candidates: [Declaration] = catalog.candidates(for: name, in: places.map(\.file))
    guard candidates.allSatisfy({ $0.module === candidates[0].module }) else {
      problems.append(
        MockProblem(
          severity: .error, code: .ambiguousMock, place: places[0].file.place(of: places[0].token),
          message: "'\(name)' could mock "
            + candidates.map { "'\($0.module.name).\($0.name)'" }.joined(separator: " or "),
          fix: "write " + candidates.map(catalog.longName(of:)).joined(separator: " or ")))
      return
    }
    for declaration in candidates { add(name, declaration, severity: .error) }
  }

  private mutating func addOnce(_ name: String, _ declaration: Declaration, severity: MockProblem.Severity?) {
    if !wanted.contains(ObjectIdentifier(declaration)) { add(name, declaration, severity: severity) }
  }

  private mutating func add(_ name: String, _ declaration: Declaration, severity: MockProblem.Severity?) {
    wanted.insert(ObjectIdentifier(declaration))
    mocks.append(
      WantedMock(
        name: name, declaration: declaration, isSpy: areAllSpies || spies.contains(name), severity: severity))
  }
}
