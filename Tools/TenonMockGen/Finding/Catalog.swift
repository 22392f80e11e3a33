import SwiftSyntax
import TenonSource

/// Every type that a mock's name could mean.
struct Catalog {
  /// The protocols, and the aliases such as `A & B`, in source order.
  let declarations: [Declaration]
  private let context: Context
  private var protocolsByName: [String: [Declaration]] = [:]
  /// Classes, structs and the rest. A protocol of the same name hides them.
  private var othersByName: [String: [Declaration]] = [:]

  init(_ context: Context) {
    self.context = context
    var (protocols, others): ([Declaration], [Declaration]) = ([], [])
    var pending: [Declaration] = context.index.files.filter { !$0.isGeneratedMocks }.flatMap(\.declarations)
      .reversed()
    while let declaration = pending.popLast() {
      guard declaration.isActive != .no else { continue }
      let value: TypeSyntax? = declaration.node.as(TypeAliasDeclSyntax.self)?.initializer.value
      if declaration.kind == .protocol || value?.is(CompositionTypeSyntax.self) == true {
        protocols.append(declaration)
      } else {
        if declaration.kind.isType { others.append(declaration) }
        pending += declaration.members.reversed()
      }
    }
    declarations = protocols
    protocolsByName = Dictionary(grouping: protocols, by: shortName(of:))
    othersByName = Dictionary(grouping: others, by: shortName(of:))
  }

  /// `MockStore`, or `MockFeatureDelegate` for `Feature.Delegate`.
  func shortName(of declaration: Declaration) -> String {
    let outer: String = declaration.parent.flatMap(context.index.nominal(of:))?.name ?? ""
    return "Mock" + outer.filter { $0 != "." } + declaration.name
  }

  /// `MockCoreStore`, for when two modules each have a `Store`.
  func longName(of declaration: Declaration) -> String {
    "Mock" + (declaration.isStandard ? "Swift" : declaration.module.name)
      + shortName(of: declaration).dropFirst("Mock".count)
  }

  /// The short name, unless another module's protocol has it too.
  func unambiguousName(of declaration: Declaration) -> String {
    let name: String = shortName(of: declaration)
    let isShared: Bool =
      declaration.isStandard && othersByName[name] != nil
      || protocolsByName[name]?.contains { $0.module !== declaration.module } == true
    return isShared ? longName(of: declaration) : name
  }

  /// The protocols that a mock's name could mean in these files.
  func protocols(for name: String, in files: [SourceFile]) -> [Declaration] {
    candidates(for: name, among: protocolsByName, in: files)
  }

  /// The same for every other kind of type, and for the standard library's `Clock`.
  func otherTypes(for name: String, in files: [SourceFile]) -> [Declaration] {
    let found: [Declaration] = candidates(for: name, among: othersByName, in: files)
    guard found.isEmpty, name == "MockClock" || name == "MockSwiftClock" else { return found }
    return context.standard.declaration(named: "Clock").map { [$0] } ?? []
  }

  /// Those that the files import come first, and hide the rest.
  private func candidates(for name: String, among table: [String: [Declaration]], in files: [SourceFile])
    -> [Declaration]
  {
    var found: [Declaration] = table[name] ?? []
    for module in context.index.modules where found.isEmpty && name.dropFirst(4).hasPrefix(module.name) {
      found = table["Mock" + name.dropFirst(4 + module.name.count)]?.filter { $0.module === module } ?? []
    }
    guard found.count > 1 else { return found }
    let tests: [(Declaration) -> Bool] = [
      { !$0.isPrivate },
      { $0.module.name == context.request.target },
      { candidate in
        files.contains { file in
          context.index.visibleModules(from: file).contains { $0 === candidate.module }
            && candidate.isVisible(from: file)
        }
      },
      { $0.parent == nil },
    ]
    for test in tests where found.contains(where: test) { found = found.filter(test) }
    return found
  }
}
