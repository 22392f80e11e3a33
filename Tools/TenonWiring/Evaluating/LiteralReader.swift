import SwiftParser
import SwiftSyntax
import TenonSource

/// Reads literals, and the types that are spelled like them: `[Store]`, `[Key: Store]`.
struct LiteralReader: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// Nil if the expression is no literal.
  func value(of expression: ExprSyntax, in frame: Frame, expecting expected: CanonicalType?) -> Value? {
    switch expression.as(ExprSyntaxEnum.self) {
    case .booleanLiteralExpr(let literal): values.value(of: .constant(literal.literal.text == "true"))
    case .nilLiteralExpr: values.constant("nil", type: nil)
    case .integerLiteralExpr(let literal): values.constant(literal.literal.text, type: .external("Int"))
    case .floatLiteralExpr(let literal): values.constant(literal.literal.text, type: .external("Double"))
    case .stringLiteralExpr(let literal):
      text(of: literal, in: frame).map { values.constant("\"\($0)\"", type: .external("String")) }
        ?? interpolation(literal, in: frame)
    case .arrayExpr(let array):
      value(of: array, in: frame, expecting: expected.flatMap { element(of: $0.unwrapped) })
    case .dictionaryExpr(let dictionary):
      value(of: dictionary, in: frame, expecting: expected?.unwrapped.parts ?? [])
    case .tupleExpr(let tuple): value(of: tuple, in: frame, expecting: expected?.unwrapped.parts ?? [])
    default: nil
    }
  }

  private func interpolation(_ literal: StringLiteralExprSyntax, in frame: Frame) -> Value {
    var result: Value = values.unknown(literal, in: frame, type: .external("String"))
    result.inputs = literal.segments.compactMap { $0.as(ExpressionSegmentSyntax.self)?.expressions.first }.map
    {
      evaluator.value(of: $0.expression, in: frame)
    }
    return result
  }

  private func text(of literal: StringLiteralExprSyntax, in frame: Frame) -> String? {
    if let plain = literal.representedLiteralValue { return plain }
    var text: String = ""
    for segment in literal.segments {
      if let part = segment.as(StringSegmentSyntax.self) {
        guard !part.content.text.contains("\\") else { return nil }
        text += part.content.text
      } else {
        guard let part = segment.as(ExpressionSegmentSyntax.self), part.expressions.count == 1,
          let inner = part.expressions.first?.expression,
          case let value = BodyReader(evaluator).opened(evaluator.value(of: inner, in: frame)),
          let known = ["String", "Int"].contains(value.type?.externalName)
            ? value.string ?? value.integer.map(String.init) : EnumCases(evaluator).description(of: value)
        else { return nil }
        text += known
        guard text.utf8.count <= CheckLimits.valueSize else { return nil }
      }
    }
    return text
  }

  /// An option set is its own element.
  private func element(of collection: CanonicalType) -> CanonicalType? {
    index.supertypes(of: collection).contains(.external("OptionSet")) ? collection : collection.parts.first
  }

  /// Where nothing says what they are, the first gives its type to those that are written like `.name`.
  private func elements(_ expressions: [ExprSyntax], in frame: Frame, expecting type: CanonicalType?)
    -> [Value]
  {
    var found: [Value] = []
    for expression in expressions {
      found.append(evaluator.value(of: expression, in: frame, expecting: type ?? found.first?.type))
    }
    return found
  }

  private func value(of array: ArrayExprSyntax, in frame: Frame, expecting element: CanonicalType?) -> Value {
    let elements: [Value] = self.elements(array.elements.map(\.expression), in: frame, expecting: element)
    if elements.count == 1, array.elements.first?.expression.isDotSelf == false,
      let named = elements[0].namedType
    {
      return values.typeName(.external("Array", [named]))
    }
    let type: CanonicalType? = Set(elements.map(\.type)).count == 1 ? elements[0].type : nil
    return values.list(elements.map { (.constant(true), $0) }, type: type.map { .external("Array", [$0]) })
  }

  private func value(of dictionary: DictionaryExprSyntax, in frame: Frame, expecting parts: [CanonicalType])
    -> Value?
  {
    guard case .elements(let pairs) = dictionary.content else { return nil }
    let sides: [[Value]] = [
      elements(pairs.map(\.key), in: frame, expecting: parts.count == 2 ? parts[0] : nil),
      elements(pairs.map(\.value), in: frame, expecting: parts.count == 2 ? parts[1] : nil),
    ]
    if pairs.count == 1, pairs.first?.value.isDotSelf == false, sides[0].first?.namedType != nil {
      return evaluator.names.typeValue(spelledBy: ExprSyntax(dictionary), in: frame)
    }
    let types: [CanonicalType] = sides.compactMap { Set($0.map(\.type)).count == 1 ? $0[0].type : nil }
    return values.list(
      zip(sides[0], sides[1]).map { (.constant(true), values.tuple([$0, $1], labels: ["key", "value"])) },
      type: types.count == 2 ? .external("Dictionary", types) : nil)
  }

  private func value(of tuple: TupleExprSyntax, in frame: Frame, expecting parts: [CanonicalType]) -> Value {
    let elements: [Value] = tuple.elements.enumerated().map {
      evaluator.value(
        of: $1.expression, in: frame, expecting: parts.count == tuple.elements.count ? parts[$0] : nil)
    }
    let labels: [String?] = tuple.elements.map(\.label?.name)
    if case let named = elements.compactMap(\.namedType), !named.isEmpty, named.count == elements.count,
      !tuple.elements.contains(where: \.expression.isDotSelf)
    {
      return values.typeName(.tuple(named, labels: labels))
    }
    return values.tuple(elements, labels: labels)
  }
}
