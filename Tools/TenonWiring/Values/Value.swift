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
    /// A collection, with the condition under which each element is in it. A dictionary's elements are tuples.
    case list([(condition: Condition, element: Value)])
    case tuple([Value], labels: [String?])
    case closure(ClosureExprSyntax, Frame)
    /// A function or initialiser that is named but not called. There are several if it is overloaded.
    case functions([Signature], result: CanonicalType?)
    /// A body that is more than one expression.
    case statements(CodeBlockItemListSyntax, Frame)
    /// A call of one of Tenon's initialisers, and the modifiers called on its result.
    case tenon(TenonCall, modifiers: [TenonCall])
    /// An assembly, and the name of a modifier that is called on it.
    case modifiedAssembly(Value, String)
    /// A `ServiceKey`, by its name.
    case serviceKey(String)
    /// The code throws or traps before it has a value.
    case never
  }

  /// Where a value of unknown form comes from. ``ValueFlow`` follows these further.
  indirect enum Origin {
    case parameter(FunctionParameterSyntax, SourceFile)
    case closureParameter(ClosureExprSyntax, position: Int, Frame)
    case variable(Declaration)
    case call(FunctionCallExprSyntax, Frame)
    case member(String, of: Value)
    case anyOf([Value])
    /// A loop gives it every one of these in turn.
    case each([Value])
  }

  /// Whose code decides the value's type. Of several inputs, the greatest holds for the result.
  enum Provenance: Comparable {
    /// Only that of other modules, which cannot name a type of the source that was read.
    case foreign
    case own
    /// It uses a name that nothing in reach declares, which may be that of generated code.
    case unresolved
  }

  var form: Form = .unknown
  /// The static type, if it is known and concrete.
  var type: CanonicalType?
  /// Values with one key are taken to be equal at run time.
  let key: Int
  /// Whether the source may rule out some of its values, in a way that was not followed. A branch on it may be dead.
  var isFixed: Bool = false
  /// Whether it cannot be nil, though it may have been given an optional type.
  var isPresent: Bool = false
  var provenance: Provenance = .own
  var origin: Origin?
  /// What an operation that was not followed made it from.
  var inputs: [Value] = []
  /// What must hold for the value to be made at all, as when its initialiser has a `precondition`.
  var premise: Deferred<Condition>?
  /// The variable that the expression names, if it names one.
  var variable: Declaration?
  /// If it is written `super`, the class in which its members are looked up.
  var superclass: CanonicalType?

  var namedType: CanonicalType? {
    if case .typeName(let type) = form { type } else { nil }
  }

  /// The type that calling it makes, if it is a type's name or initialiser.
  var madeType: CanonicalType? {
    if case .functions(_, let type) = form { type } else { namedType }
  }

  /// The type that it has at run time, as far as that is known.
  var actualType: CanonicalType? {
    if case .object(let actual, _) = form { actual } else { type }
  }

  var isArray: Bool {
    if case .list = form { true } else { type?.externalName == "Array" }
  }

  var constant: String? {
    if case .constant(let text) = form { text } else { nil }
  }

  /// Whether two constants are equal only if their texts are. That is not so of `1` and `1.0`, or of `0` and `.zero`.
  static func areComparable(_ first: String, _ second: String) -> Bool {
    if first == second || Set([first, second]) == ["true", "false"] { return true }
    return Int(first) == nil
      ? first.first == second.first && first.first?.isNumber == false : Int(second) != nil
  }

  /// A whole number that is small enough to compute with.
  var integer: Int? { constant.flatMap { Int32($0) }.map(Int.init) }

  /// An element of a tuple, by its label or its number.
  func element(named name: String) -> Value? {
    guard case .tuple(let elements, let labels) = form,
      let position = Int(name) ?? labels.firstIndex(of: name) ?? type?.position(ofLabel: name),
      elements.indices.contains(position)
    else { return nil }
    var element: Value = elements[position]
    if case .tuple(let types, _) = type, types.count == elements.count { element.type = types[position] }
    return element
  }

  /// The text of a string literal.
  var string: String? {
    constant.flatMap { $0.utf8.first == 0x22 ? String($0.unicodeScalars.dropFirst().dropLast()) : nil }
  }

  /// `Container` or `Resolver`, if it is one of those or an optional of one.
  var containerTypeName: String? {
    type?.unwrapped.externalName.flatMap { $0 == "Container" || $0 == "Resolver" ? $0 : nil }
  }
}

/// A call of something in Tenon's API.
struct TenonCall {
  /// `Singleton`, `Scope` or `Container`; or a modifier, such as `named`.
  let name: String
  let genericArguments: [CanonicalType]
  let syntax: FunctionCallExprSyntax
  let frame: Frame

  /// The arguments but `file:`, `line:` and `observer:`, with a trailing closure as the last.
  let arguments: [(label: String?, expression: ExprSyntax)]

  init(name: String, genericArguments: [CanonicalType] = [], syntax: FunctionCallExprSyntax, frame: Frame) {
    (self.name, self.genericArguments, self.syntax, self.frame) = (name, genericArguments, syntax, frame)
    arguments = syntax.allArguments.filter { $0.label == nil || !KnownNames.settingLabels.contains($0.label) }
  }

  var place: SourcePlace { frame.file.place(ofCall: syntax) }
}

/// A use of a name, as `make` or `make(client:)`.
struct Reference {
  let name: String
  var labels: [String]? = nil
  let node: Syntax
}

extension Reference {
  init(_ syntax: DeclReferenceExprSyntax) {
    self.init(
      name: syntax.baseName.name, labels: syntax.argumentNames?.arguments.map(\.name.name),
      node: Syntax(syntax))
  }
}

/// A declaration, with what the generic parameters around it stand for.
typealias BoundDeclaration = (declaration: Declaration, generics: [String: CanonicalType])

extension CanonicalType {
  /// The type of a tuple's element, by its label or its number.
  func element(named name: String) -> CanonicalType? {
    guard case .tuple(let types, _) = self else { return nil }
    return (Int(name) ?? position(ofLabel: name)).flatMap { types.indices.contains($0) ? types[$0] : nil }
  }

  fileprivate func position(ofLabel name: String) -> Int? {
    if case .tuple(_, let labels) = self { labels.firstIndex(of: name) } else { nil }
  }
}
