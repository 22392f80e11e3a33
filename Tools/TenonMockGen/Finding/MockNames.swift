import SwiftSyntax
import TenonSource

/// Where some files use names that begin with `Mock`, and what they ask of those mocks.
struct MockNames {
  typealias Use = (token: TokenSyntax, file: SourceFile)

  private(set) var uses: [String: [Use]] = [:]
  /// The names that the files declare themselves.
  private(set) var handWritten: Set<String> = []
  /// Forwarding and default implementations are much of a mock's code, so are written only where they may be used.
  private(set) var runsDefaults: Bool = false
  /// The members that are given matchers, as `save` is in `mock.save(force: true)`.
  private(set) var matchedMembers: Set<String> = []
  private var spies: Set<String> = []
  private var areAllSpies: Bool = false

  init(in files: [SourceFile]) {
    for file in files {
      for token in file.tokens(startingWith: "Mock") {
        if token.parent?.asProtocol((any NamedDeclSyntax).self) != nil {
          handWritten.insert(token.name)
        } else {
          uses[token.name, default: []].append((token, file))
        }
      }
      for token in file.tokens(startingWith: "forwardingTo") {
        let callee: ExprSyntax? = token.parent?.parent?.parent?.as(FunctionCallExprSyntax.self)?
          .calledExpression
        if let name = callee?.firstToken(viewMode: .sourceAccurate)?.name, name.hasPrefix("Mock") {
          spies.insert(name)
        } else {
          areAllSpies = true
        }
      }
      for token in file.tokens(startingWith: "mock")
      where token.name.dropFirst("mock".count).allSatisfy({ $0 == "_" }) {
        guard let member = token.parent?.parent?.parent?.as(MemberAccessExprSyntax.self),
          member.parent?.is(FunctionCallExprSyntax.self) == true
        else { continue }
        matchedMembers.insert(member.declName.baseName.name)
      }
      runsDefaults =
        runsDefaults
        || ["runsDefault", "runningDefaults"].contains { !file.tokens(startingWith: $0).isEmpty }
    }
  }

  func isSpy(_ name: String) -> Bool { areAllSpies || spies.contains(name) }

  /// The uses that can only mean a top-level type. Empty if the name is also a variable's, a case's or a parameter's.
  func usesAsType(of name: String) -> [Use] {
    let all: [Use] = uses[name] ?? []
    let declaring: [SyntaxKind] = [
      .identifierPattern, .enumCaseElement, .genericParameter, .functionParameter,
    ]
    guard !all.contains(where: { use in declaring.contains { $0 == use.token.parent?.kind } }) else {
      return []
    }
    return all.filter { use in
      guard let reference = use.token.parent?.as(DeclReferenceExprSyntax.self) else {
        return use.token.parent?.is(IdentifierTypeSyntax.self) == true
      }
      return reference.parent?.as(MemberAccessExprSyntax.self)?.declName.id != reference.id
    }
  }

  /// The access that a mock needs, for the public and package declarations whose signatures name it.
  func access(of name: String) -> Declaration.Access {
    let needed: [Declaration.Access] = uses[name]?.map(Self.access) ?? []
    return needed.contains(.public) ? .public : needed.contains(.package) ? .package : .internal
  }

  private static func access(at use: Use) -> Declaration.Access {
    for node in use.token.ancestors {
      if node.is(CodeBlockItemListSyntax.self) || node.is(InitializerClauseSyntax.self) { break }
      guard node.is(PatternBindingSyntax.self) || node.is(DeclSyntax.self) else { continue }
      guard let declaration = use.file.declaration(for: node), !declaration.isLocal else { break }
      let levels: [Declaration.Access] = declaration.levels.filter {
        $0 === declaration || $0.kind != .extension
      }.map(\.access)
      guard levels.allSatisfy({ [.package, .public, .open].contains($0) }) else { break }
      return levels.contains(.package) ? .package : .public
    }
    return .internal
  }
}
