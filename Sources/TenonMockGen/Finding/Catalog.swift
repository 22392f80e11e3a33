import SwiftSyntax
import TenonSource

/// Every protocol that could be mocked, by the names that its mock may have.
struct Catalog {
  /// The protocols, and the aliases such as `A & B`, in source order.
  let declarations: [Declaration]
  private let context: Context
  private var byShortName: [String: [Declaration]] = [:]

  init(_ context: Context) {
    self.context = context
    var found: [Declaration] = []
    var pending: [Declaration] = context.index.files.flatMap(\.declarations).reversed()
    while let declaration = pending.popLast() {
      guard declaration.isActive != .no else { continue }
      let value: TypeSyntax? = declaration.node.as(TypeAliasDeclSyntax.self)?.initializer.value
      if declaration.kind == .protocol || value?.is(CompositionTypeSyntax.self) == true {
        found.append(declaration)
      } else {
        pending += declaration.members.reversed()
      }
    }
    declarations = found
    for declaration in found { byShortName[shortName(of: declaration), default: []].append(declaration) }
  }

  /// `MockStore`, or `MockFeatureDelegate` for `Feature.Delegate`.
  func shortName(of declaration: Declaration) -> String {
    let outer: String = declaration.parent.flatMap(context.index.nominal(of:))?.name ?? ""
    return "Mock" + outer.filter { $0 != "." } + declaration.name
  }

  /// `MockCoreStore`, for when two modules each have a `Store`.
  func longName(of declaration: Declaration) -> String {
    "Mock" + declaration.module.name + shortName(of: declaration).dropFirst("Mock".count)
  }

  /// The short name, unless another module's protocol has it too.
  func unambiguousName(of declaration: Declaration) -> String {
    let name: String = shortName(of: declaration)
    let isShared: Bool = byShortName[name]?.contains { $0.module !== declaration.module } == true
    return isShared ? longName(of: declaration) : name
  }

  /// The protocols that a mock's name could mean in these files. Those that the files import come first,
  /// and hide the rest.
  func candidates(for name: String, in files: [SourceFile]) -> [Declaration] {
    var found: [Declaration] = byShortName[name] ?? []
    for module in context.index.modules where found.isEmpty && name.dropFirst(4).hasPrefix(module.name) {
      found =
        byShortName["Mock" + name.dropFirst(4 + module.name.count)]?.filter { $0.module === module } ?? []
    }
    guard found.count > 1 else { return found }
    let tests: [(Declaration) -> Bool] = [
      { $0.access != .private && $0.access != .fileprivate },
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
