import SwiftParser
import SwiftSyntax
import TenonSource

/// Follows an expression through constants, properties and simple functions to what is known of its value.
///
/// It runs nothing, and answers "unknown" wherever the compiler might choose otherwise.
final class Evaluator {
  let index: SourceIndex

  /// Variables that were already followed, by their declaration and what they were reached through.
  var variables: [VariableUse: Value] = [:]
  var guardsByBlock: [SyntaxIdentifier: [GuardStmtSyntax]] = [:]
  private var keys: [String: Int] = [:]
  private var keysByType: [CanonicalType: Int] = [:]
  private var rootFrames: [ObjectIdentifier: Frame] = [:]
  private var frameCount: Int = 0
  private var depth: Int = 0
  private var steps: Int = 0

  struct VariableUse: Hashable {
    let declaration: ObjectIdentifier
    let context: Int
  }

  init(index: SourceIndex) { self.index = index }

  /// The value of `expression`. `expected` is the type that its context gives it, which `.name` needs.
  func value(of expression: ExprSyntax, in frame: Frame, expecting expected: CanonicalType? = nil) -> Value {
    if depth == 0 { steps = 0 }
    steps += 1
    guard depth < CheckLimits.expressionDepth, steps < CheckLimits.expressionSteps else {
      return unfollowed(expression, in: frame)
    }
    depth += 1
    defer { depth -= 1 }
    switch expression.withoutParentheses.as(ExprSyntaxEnum.self) {
    case .declReferenceExpr(let name): return value(named: name, in: frame)
    case .memberAccessExpr(let access): return value(of: access, in: frame, expecting: expected)
    case .functionCallExpr(let call): return value(of: call, in: frame, expecting: expected)
    case .tryExpr(let wrapper) where wrapper.questionOrExclamationMark?.text != "?":
      return value(of: wrapper.expression, in: frame, expecting: expected)
    case .tryExpr(let wrapper): return derived("try?", from: [value(of: wrapper.expression, in: frame)])
    case .subscriptCallExpr(let call):
      let inputs: [ExprSyntax] = [call.calledExpression] + call.arguments.map(\.expression)
      return derived("subscript", from: inputs.map { value(of: $0, in: frame) })
    case .awaitExpr(let wrapper): return value(of: wrapper.expression, in: frame, expecting: expected)
    case .forceUnwrapExpr(let wrapper):
      var unwrapped: Value = value(of: wrapper.expression, in: frame, expecting: expected)
      unwrapped.type = unwrapped.type?.unwrapped
      return unwrapped
    case .closureExpr(let closure):
      return Value(form: .closure(closure, frame), key: unknown(expression, in: frame).key)
    case .sequenceExpr(let sequence):
      return value(of: Array(sequence.elements), in: frame, expecting: expected)
    case .prefixOperatorExpr(let prefix) where prefix.operator.text == "!":
      return value(of: condition(BooleanExpression([expression]), in: frame))
    case .prefixOperatorExpr(let prefix)
    where prefix.operator.text == "-"
      && [.integerLiteralExpr, .floatLiteralExpr].contains(prefix.expression.kind):
      return unfollowed(expression, in: frame, type: value(of: prefix.expression, in: frame).type)
    case .booleanLiteralExpr(let literal): return value(of: .constant(literal.literal.text == "true"))
    case .nilLiteralExpr: return constant("nil", type: nil)
    case .integerLiteralExpr(let literal): return constant(literal.literal.text, type: .external("Int"))
    case .floatLiteralExpr(let literal): return constant(literal.literal.text, type: .external("Double"))
    case .stringLiteralExpr(let literal):
      return literal.representedLiteralValue.map { constant("\"\($0)\"", type: .external("String")) }
        ?? unknown(expression, in: frame, type: .external("String"))
    case .arrayExpr(let array):
      let elements: [Value] = array.elements.map { value(of: $0.expression, in: frame) }
      if elements.count == 1, array.elements.first?.expression.isDotSelf == false,
        let named = elements[0].namedType
      {
        return typeName(.external("Array", [named]))
      }
      let types: Set<CanonicalType?> = Set(elements.map(\.type))
      let element: CanonicalType? = types.count == 1 ? elements[0].type : nil
      var list: Value = derived("[]", from: elements, type: element.map { .external("Array", [$0]) })
      list.isFixed = true
      return list
    case .optionalChainingExpr(let chain):
      let base: Value = value(of: chain.expression, in: frame)
      return base.namedType.map { typeName(.external("Optional", [$0])) } ?? derived("?", from: [base])
    case .dictionaryExpr(let dictionary): return value(of: dictionary, in: frame)
    case .typeExpr, .genericSpecializationExpr:
      return spelledType(expression, in: frame).map(typeName) ?? unfollowed(expression, in: frame)
    default: return unfollowed(expression, in: frame)
    }
  }

  private func value(of dictionary: DictionaryExprSyntax, in frame: Frame) -> Value {
    guard case .elements(let pairs) = dictionary.content else { return unfollowed(dictionary, in: frame) }
    let sides: [[Value]] = [pairs.map(\.key), pairs.map(\.value)].map { $0.map { value(of: $0, in: frame) } }
    if pairs.count == 1, pairs.first?.value.isDotSelf == false, sides[0].first?.namedType != nil,
      let spelled = spelledType(ExprSyntax(dictionary), in: frame)
    {
      return typeName(spelled)
    }
    let types: [CanonicalType] = sides.compactMap { Set($0.map(\.type)).count == 1 ? $0[0].type : nil }
    return unfollowed(dictionary, in: frame, type: types.count == 2 ? .external("Dictionary", types) : nil)
  }

  /// The value that a function's or closure's body returns.
  func result(of body: CodeBlockItemListSyntax, in frame: Frame, expecting expected: CanonicalType?) -> Value
  {
    if let returned = body.plainResult { return value(of: returned, in: frame, expecting: expected) }
    let inputs: [Value] = (frame.receiver.map { [$0] } ?? []) + frame.arguments.values
    return Value(
      form: .statements(body, frame), key: unknown(body, in: frame).key,
      isFixed: inputs.contains(where: \.isFixed))
  }

  // MARK: Types

  /// The type that `syntax` means in a frame, if it is concrete there.
  func type(of syntax: TypeSyntax, in frame: Frame) -> CanonicalType? {
    index.type(of: syntax, in: frame.file).concrete(with: frame.generics)
  }

  func spelledType(_ expression: ExprSyntax, in frame: Frame) -> CanonicalType? {
    index.type(spelledBy: expression, in: frame.file)?.substituting(frame.generics)
  }

  func declaration(of type: CanonicalType) -> Declaration? {
    type.nominal.flatMap { index.declarations(of: $0).first }
  }

  /// Whether a type is concrete and, where it names a generic type, gives that its arguments.
  func isComplete(_ type: CanonicalType) -> Bool {
    type.isConcrete
      && !type.contains { part in
        guard case .nominal(let nominal, let arguments) = part else { return false }
        if nominal.module == nil { return arguments.isEmpty && KnownNames.generics.contains(nominal.name) }
        return arguments.count < index.genericParameters(of: nominal).count
      }
  }

  // MARK: Making values

  func key(_ text: String) -> Int {
    if let known = keys[text] { return known }
    keys[text] = keys.count
    return keys.count - 1
  }

  func unknown(_ node: some SyntaxProtocol, in frame: Frame, type: CanonicalType? = nil) -> Value {
    Value(type: type, key: key("\(frame.id)@\(node.position.utf8Offset)-\(node.endPosition.utf8Offset)"))
  }

  /// A value that the source may well settle, though not in a way that is followed.
  func unfollowed(_ node: some SyntaxProtocol, in frame: Frame, type: CanonicalType? = nil) -> Value {
    Value(type: type, key: unknown(node, in: frame).key, isFixed: true)
  }

  /// A value that is not known, but is the same wherever `operation` is applied to the same inputs.
  func derived(_ operation: String, from inputs: [Value], type: CanonicalType? = nil) -> Value {
    Value(
      type: type, key: key(inputs.reduce(operation) { $0 + " " + String($1.key) }),
      isFixed: !inputs.isEmpty && inputs.allSatisfy(\.isFixed))
  }

  func constant(_ text: String, type: CanonicalType?) -> Value {
    Value(form: .constant(text), type: type, key: key("=" + text), isFixed: true)
  }

  func typeName(_ type: CanonicalType) -> Value {
    let known: Int = keysByType[type] ?? key("type \(keysByType.count)")
    keysByType[type] = known
    return Value(form: .typeName(type), key: known)
  }

  func makeFrame(in file: SourceFile, receiver: Value?) -> Frame {
    frameCount += 1
    return Frame(id: frameCount, file: file, receiver: receiver)
  }

  /// The frame of code in `file` whose caller is not known.
  func rootFrame(of file: SourceFile) -> Frame {
    if let known = rootFrames[ObjectIdentifier(file)] { return known }
    let frame: Frame = makeFrame(in: file, receiver: nil)
    rootFrames[ObjectIdentifier(file)] = frame
    return frame
  }
}
