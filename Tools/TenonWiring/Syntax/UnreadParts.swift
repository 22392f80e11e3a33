import SwiftSyntax
import TenonSource

/// Says which parts of a file a cache may leave out, without changing what a reading finds.
///
/// A reading reaches a body only by a search, unless that plainly returns a value, and it reaches a member only by
/// its name.
package struct UnreadParts {
  /// What every reading seeks in every body.
  package static let alwaysSought: Set<String> = KnownNames.tenonInitializers.union(
    KnownNames.implicitContainers
  ).union([
    "Registration", "Injected", "Resolved", "child", "resolve", "require", "enter", "withScope",
    "installAsDefault", "live", "alias",
    "named",
  ])

  private var omissions: Omissions = Omissions()

  package static func of(_ tree: SourceFileSyntax) -> Omissions {
    var finder: UnreadParts = UnreadParts()
    finder.visit(Syntax(tree.statements), in: nil)
    return finder.omissions
  }

  /// `holder` is the name of the class or actor around the node, if that writes its own initialiser. Nothing then
  /// depends on its stored properties as a whole.
  private mutating func visit(_ node: Syntax, in holder: String?) {
    var holder: String? = holder
    switch node.kind {
    case .functionDecl:
      if let function = node.as(FunctionDeclSyntax.self) { add(function) }
      return
    case .initializerDecl:
      if let initializer = node.as(InitializerDeclSyntax.self), let holder { add(initializer, in: holder) }
      return
    case .variableDecl:
      if let variable = node.as(VariableDeclSyntax.self) { add(variable, in: holder) }
      return
    case .classDecl, .actorDecl:
      let hasInitializer: Bool =
        node.asProtocol((any DeclGroupSyntax).self)?.memberBlock.members.contains {
          $0.decl.kind == .initializerDecl
        } == true
      holder = hasInitializer ? node.asProtocol((any NamedDeclSyntax).self)?.name.name : nil
    // There, `Self(…)` makes a container.
    case .extensionDecl
    where node.as(ExtensionDeclSyntax.self)?.extendedType.hasToken(among: ["Container"]) == true: return
    case .structDecl, .enumDecl, .extensionDecl, .protocolDecl: holder = nil
    case .codeBlockItemList, .codeBlockItem, .memberBlock, .memberBlockItemList, .memberBlockItem,
      .ifConfigDecl,
      .ifConfigClauseList, .ifConfigClause:
      break
    default: return
    }
    for child in node.children(viewMode: .sourceAccurate) { visit(child, in: holder) }
  }

  private mutating func add(_ function: FunctionDeclSyntax) {
    add(body: function.body?.statements, returning: function.signature.returnClause?.type)
    // Operators and `callAsFunction` are called without their names.
    guard let item = function.parent, item.kind == .memberBlockItem, function.name.text != "callAsFunction",
      function.name.text.first?.isLetter == true
    else { return }
    omissions.members.append(Omissions.Member(item, name: function.name.text))
    omissions.declaredNames.append(Syntax(function.name))
  }

  private mutating func add(_ variable: VariableDeclSyntax, in holder: String?) {
    for binding in variable.bindings {
      if case .getter(let body) = binding.accessorBlock?.accessors {
        add(body: body, returning: binding.typeAnnotation?.type)
      }
    }
    guard let holder, let item = variable.parent, variable.attributes.isEmpty, variable.bindings.count == 1,
      let binding = variable.bindings.first, binding.initializer == nil, binding.accessorBlock == nil,
      let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.text, name != "wrappedValue"
    else { return }
    omissions.members.append(Omissions.Member(item, name: name, holder: holder))
    omissions.declaredNames.append(item)
  }

  /// `self.name = name` goes with its property.
  private mutating func add(_ initializer: InitializerDeclSyntax, in holder: String) {
    omissions.declaredNames += initializer.signature.parameterClause.parameters.map { Syntax($0.firstName) }
    for statement in initializer.body?.statements ?? [] {
      guard let parts = statement.item.as(SequenceExprSyntax.self).map({ Array($0.elements) }),
        parts.count == 3,
        parts[1].kind == .assignmentExpr, let target = parts[0].as(MemberAccessExprSyntax.self),
        target.base?.as(DeclReferenceExprSyntax.self)?.baseName.text == "self",
        case let name = target.declName.baseName.text,
        parts[2].as(DeclReferenceExprSyntax.self)?.baseName.text == name
      else { continue }
      omissions.members.append(Omissions.Member(Syntax(statement), name: name, holder: holder))
      omissions.declaredNames.append(Syntax(statement))
    }
  }

  private mutating func add(body: CodeBlockItemListSyntax?, returning type: TypeSyntax?) {
    guard let body, !body.isEmpty else { return }
    let isView: Bool =
      type?.as(SomeOrAnyTypeSyntax.self)?.constraint.as(IdentifierTypeSyntax.self)?.name.text == "View"
    if type == nil || isView || body.plainResult == nil { omissions.bodies.append(body) }
  }
}
