import SwiftSyntax
import TenonSource

/// A place where code does something with one factory.
struct FactoryUse {
  enum Kind {
    /// The node is the whole expression that gives the service.
    case resolve(argument: ExprSyntax?)
    /// The node is the attribute.
    case property(wrapper: String, PatternBindingSyntax)
    /// The node is the call.
    case register(ClosureExprSyntax)
    case reset
    /// A line that an earlier run wrote, through which Tenon borrows the service. The node is that statement.
    case borrow
    /// The node is a key path to the factory, which is passed to a wrapper of the app's own.
    case keyPath
    case other
  }

  let kind: Kind
  let entry: FactoryEntry
  let node: Syntax
  let file: SourceFile
  /// The computed property that it goes through, which only resolves the factory.
  var helper: Declaration?
  /// The statement that gave the container a local name, if it goes through that.
  var alias: CodeBlockItemSyntax?
  /// The parameter or property that holds the container, if it goes through one. That becomes Tenon's container.
  var variable: ExprSyntax?

  var isResolve: Bool { if case .resolve = kind { true } else { false } }
  var isKeyPath: Bool { if case .keyPath = kind { true } else { false } }
  var isRegister: Bool { if case .register = kind { true } else { false } }
  var isBorrow: Bool { if case .borrow = kind { true } else { false } }
}

/// A place where code does something with a container as a whole.
struct ContainerUse {
  enum Kind {
    /// The node is the call or the assignment. It drops cached values of these scopes.
    case reset(scopes: Set<String>)
    /// The node is the assignment. The name is nil if it is not written out.
    case defaultScope(String?)
    /// The node is the member's name or its access. The declaration is nil if it was not read.
    case member(name: String, Declaration?)
    /// The container, or its type, goes where its uses cannot be followed.
    case escape(String)
    /// The node is `Self`, or a static member without its type.
    case ownStatic
    /// The node is the container as a value, such as `self`.
    case value
    /// The node is the container's name, as the type of a parameter or a property.
    case type
    /// The node is `KeyPath<Container, Factory<T>>`, as a wrapper of the app's own takes it. This is the `T`.
    case keyPathType(TypeSyntax)
    /// The node is the call in `container[keyPath: path]()`. This is its subscript.
    case keyPathRequest(SubscriptCallExprSyntax)
  }

  let kind: Kind
  let container: FactoryContainer
  let node: Syntax
  let file: SourceFile
  var alias: CodeBlockItemSyntax?
  var variable: ExprSyntax?
}

extension SyntaxProtocol {
  /// Whether it stands in a `#Preview` or a `PreviewProvider`.
  var isInPreview: Bool {
    ancestors.contains { node in
      (node.as(MacroExpansionExprSyntax.self)?.macroName ?? node.as(MacroExpansionDeclSyntax.self)?.macroName)?
        .text
        == "Preview"
        || node.as(StructDeclSyntax.self)?.inheritanceClause?.hasToken(among: ["PreviewProvider"]) == true
    }
  }
}
