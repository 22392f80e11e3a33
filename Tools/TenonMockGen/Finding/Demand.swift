import SwiftSyntax
import TenonSource

/// The mocks that a target asks for: by naming them, through `MockGraph`, or with `--all`.
struct Demand {
  /// In order of name. A name repeats when `#if` chooses between two declarations.
  private(set) var mocks: [WantedMock] = []
  private(set) var problems: [MockProblem] = []
  var graph: GraphDemand?
  let catalog: Catalog
  let names: MockNames

  private let context: Context
  /// What the target's dependencies name, to see which mocks they make public.
  private let sharedNames: [(module: SourceModule, names: MockNames)]
  private var wanted: Set<ObjectIdentifier> = []

  /// Tenon's own types, and those inside a mock.
  private static let reserved: Set<String> = [
    "Mock", "MockConversion", "MockError", "MockGraph", "MockPlaceholder", "MockStaticStubs", "MockStubs",
  ]

  init(_ context: Context) {
    self.context = context
    catalog = Catalog(context)
    names = MockNames(in: context.targetFiles)
    sharedNames = context.dependencies.map { ($0, MockNames(in: $0.files.filter { !$0.isGeneratedMocks })) }
    for name in names.uses.keys.sorted() where !isTaken(name) { addNamed(name) }
    if context.request.mocksEverything {
      for declaration in catalog.declarations where declaration.kind == .protocol {
        let name: String = catalog.unambiguousName(of: declaration)
        if !isTaken(name) { addOnce(name, declaration, severity: declaration.isPrivate ? .warning : .error) }
      }
    }
    if names.uses[GraphDemand.typeName] != nil, !isTaken(GraphDemand.typeName),
      !mocks.contains(where: { $0.name == GraphDemand.typeName })
    {
      addGraph()
    }
    mocks.sort { $0.name < $1.name }
  }

  func access(of name: String) -> Declaration.Access {
    context.request.isPublic ? .public : names.access(of: name)
  }

  /// A type that someone wrote keeps its name, and so does the public mock of an imported module.
  private func isTaken(_ name: String) -> Bool {
    names.handWritten.contains(name)
      || names.uses[name]?.contains { use in
        let visible: [SourceModule] = context.index.visibleModules(from: use.file)
        return context.index.topLevelDeclarations(named: name, from: use.file).contains {
          !$0.file.isGeneratedMocks || $0.module !== use.file.module && $0.access != .internal
        }
          || sharedNames.contains { module, names in
            names.access(of: name) != .internal && visible.contains { $0 === module }
          }
      } == true
  }

  private mutating func addNamed(_ name: String) {
    var uses: [MockNames.Use] = names.uses[name] ?? []
    var candidates: [Declaration] = catalog.protocols(for: name, in: uses.map(\.file))
    var severity: MockProblem.Severity = .error
    if candidates.isEmpty {
      uses = names.usesAsType(of: name)
      guard let first = uses.first, !Self.reserved.contains(name),
        !context.index.isModule(name, in: first.file)
      else { return }
      let doubts: UnreadSources = UnreadSources(of: first.file, context)
      candidates = catalog.otherTypes(for: name, in: uses.map(\.file))
      if candidates.isEmpty {
        problems += doubts.unknownMock(name, at: first.token, catalog: catalog).map { [$0] } ?? []
      }
      // Another library's macro makes this one.
      candidates.removeAll { $0.customAttributes.contains { $0.attributeName.compactText.contains("Mock") } }
      if doubts.mayDeclareMocks { severity = .warning }
    }
    guard candidates.allSatisfy({ $0.module === candidates[0].module }) else {
      problems.append(
        MockProblem(
          severity: severity, code: .ambiguousMock, place: uses[0].file.place(of: uses[0].token),
          message: "'\(name)' could mock "
            + candidates.map { "'\($0.module.name).\($0.name)'" }.joined(separator: " or "),
          fix: "write " + candidates.map(catalog.longName(of:)).joined(separator: " or ")))
      return
    }
    for declaration in candidates { add(name, declaration, severity: severity) }
  }

  private mutating func addGraph() {
    let access: Declaration.Access = access(of: GraphDemand.typeName)
    let graph: GraphDemand = GraphDemand(context, catalog: catalog, isShared: access != .internal)
    for service in graph.services {
      // A graph cannot make a hand-written mock, so it gets a generated one under the longer name.
      let short: String = catalog.unambiguousName(of: service.declaration)
      let isFree: Bool = !isTaken(short) && short != GraphDemand.typeName
      addOnce(
        isFree ? short : catalog.longName(of: service.declaration), service.declaration,
        severity: service.isLive ? .warning : nil)
    }
    if access != .internal {
      for position in mocks.indices
      where mocks[position].access != .public
        && graph.services.contains(where: { $0.declaration === mocks[position].declaration })
      {
        let mock: WantedMock = mocks[position]
        mocks[position] = wish(for: mock.name, mock.declaration, access: access, severity: mock.severity)
      }
    }
    self.graph = graph
  }

  private mutating func addOnce(_ name: String, _ declaration: Declaration, severity: MockProblem.Severity?) {
    if !wanted.contains(ObjectIdentifier(declaration)) { add(name, declaration, severity: severity) }
  }

  private mutating func add(_ name: String, _ declaration: Declaration, severity: MockProblem.Severity?) {
    wanted.insert(ObjectIdentifier(declaration))
    mocks.append(wish(for: name, declaration, access: access(of: name), severity: severity))
  }

  private func wish(
    for name: String, _ declaration: Declaration, access: Declaration.Access, severity: MockProblem.Severity?
  ) -> WantedMock {
    // Where the tests that use it are not in sight, it gets everything.
    let isWhole: Bool = context.request.mocksEverything || access != .internal
    return WantedMock(
      name: name, declaration: declaration, access: access, isSpy: isWhole || names.isSpy(name),
      runsDefaults: isWhole || names.runsDefaults,
      matchedMembers: access != .internal || names.uses[name] == nil && isWhole ? nil : names.matchedMembers,
      severity: severity)
  }
}
