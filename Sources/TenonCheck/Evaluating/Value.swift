import SwiftSyntax
import TenonSource

/// What source alone says about the value of an expression.
struct Value {
  indirect enum Form {
    case unknown
    /// A literal or an enum case, as `nil`, `3`, `"text"` or `.production`.
    case constant(String)
    case condition(Condition)
    case choice(Condition, Value, else: Value)
    /// The name of a type, with or without `.self`.
    case typeName(CanonicalType)
    /// The direct result of an initialiser, with the properties that it is known to have set.
    case object(CanonicalType, properties: [String: Value])
    case closure(ClosureExprSyntax, Frame)
    /// A function or initialiser that is named but not called. There are several if it is overloaded.
    case functions([Signature], result: CanonicalType?)
    /// A body that is more than one expression.
    case statements(CodeBlockItemListSyntax, Frame)
    /// A call of one of Tenon's initialisers, and the modifiers called on its result.
    case tenon(TenonCall, modifiers: [TenonCall])
    /// A `ServiceKey`, by its name.
    case serviceKey(String)
  }

  var form: Form = .unknown
  /// The static type, if it is known and concrete.
  var type: CanonicalType?
  /// Values with one key are taken to be equal at run time.
  let key: Int
  /// Whether the source may rule out some of its values, in a way that was not followed. A branch on it may be dead.
  var isFixed: Bool = false

  var namedType: CanonicalType? {
    if case .typeName(let type) = form { type } else { nil }
  }

  /// The type that calling it makes, if it is a type's name or initialiser.
  var madeType: CanonicalType? {
    if case .functions(_, let type) = form { type } else { namedType }
  }

  var constant: String? {
    if case .constant(let text) = form { text } else { nil }
  }
}

/// A call of something in Tenon's API.
struct TenonCall {
  /// `Singleton`, `Scope` or `Container`; or a modifier, such as `named`.
  let name: String
  let genericArguments: [CanonicalType]
  let syntax: FunctionCallExprSyntax
  let frame: Frame

  /// The arguments, with a trailing closure as the last.
  var arguments: [(label: String?, expression: ExprSyntax)] { syntax.allArguments }

  var place: SourcePlace {
    let callee: ExprSyntax = syntax.calledExpression
    return frame.file.place(
      of: callee.as(MemberAccessExprSyntax.self).map { Syntax($0.declName) } ?? Syntax(callee))
  }
}

/// One evaluation of a function or property, or of code whose caller is not known.
final class Frame {
  let id: Int
  let file: SourceFile
  /// `self`, if the member was reached through a value.
  let receiver: Value?
  /// The values of parameters, by their nodes.
  var arguments: [SyntaxIdentifier: Value] = [:]
  var generics: [String: CanonicalType] = [:]

  init(id: Int, file: SourceFile, receiver: Value?) {
    self.id = id
    self.file = file
    self.receiver = receiver
  }
}

extension FunctionCallExprSyntax {
  func hasOnlyLabels(_ labels: Set<String?>) -> Bool {
    arguments.allSatisfy { labels.contains($0.label?.name) }
  }

  var allArguments: [(label: String?, expression: ExprSyntax)] {
    arguments.map { ($0.label?.name, $0.expression) }
      + (trailingClosure.map { [(nil, ExprSyntax($0))] } ?? [])
      + additionalTrailingClosures.map { ($0.label.name, ExprSyntax($0.closure)) }
  }
}
