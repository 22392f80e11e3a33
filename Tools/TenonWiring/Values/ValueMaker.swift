import SwiftSyntax
import TenonSource

/// Makes values and frames, and gives equal keys to values that are sure to be equal.
final class ValueMaker {
  private struct Span: Hashable {
    let frame: Int
    let node: SyntaxIdentifier
  }

  private var keyCount: Int = 0
  private var keysByText: [String: Int] = [:]
  private var keysBySpan: [Span: Int] = [:]
  private var keysByType: [CanonicalType: Int] = [:]
  private var rootFrames: [ObjectIdentifier: Frame] = [:]
  private var frameCount: Int = 0

  private func key<Name: Hashable>(_ name: Name, in keys: inout [Name: Int]) -> Int {
    if let known = keys[name] { return known }
    keyCount += 1
    keys[name] = keyCount
    return keyCount
  }

  func key(_ text: String) -> Int { key(text, in: &keysByText) }

  func key(of node: some SyntaxProtocol, in frame: Frame) -> Int {
    key(Span(frame: frame.id, node: node.id), in: &keysBySpan)
  }

  func unknown(_ node: some SyntaxProtocol, in frame: Frame, type: CanonicalType? = nil) -> Value {
    Value(type: type, key: key(of: node, in: frame))
  }

  /// A value that the source may well settle, though not in a way that is followed.
  func unfollowed(_ node: some SyntaxProtocol, in frame: Frame, type: CanonicalType? = nil) -> Value {
    Value(type: type, key: key(of: node, in: frame), isFixed: true)
  }

  /// A value that is not known, but is the same wherever `operation` is applied to the same inputs.
  func derived(_ operation: String, from inputs: [Value], type: CanonicalType? = nil) -> Value {
    var text: String = operation
    var isFixed: Bool = !inputs.isEmpty
    var provenance: Value.Provenance = inputs.isEmpty ? .unresolved : .foreign
    for input in inputs {
      text += " " + String(input.key)
      isFixed = isFixed && input.isFixed
      let isPlain: Bool = input.type?.unwrapped.externalName.map(SystemTypes.isDistinctType) == true
      if !isPlain || input.type?.hasOwnPart == true { provenance = max(provenance, input.provenance) }
    }
    return Value(type: type, key: key(text), isFixed: isFixed, provenance: provenance, inputs: inputs)
  }

  /// The same value as `inner`, or nil.
  func optional(_ inner: Value) -> Value {
    var result: Value = derived("?", from: [inner], type: inner.type.map { .optional($0.unwrapped) })
    result.origin = .anyOf([inner])
    return result
  }

  func constant(_ text: String, type: CanonicalType?) -> Value {
    Value(
      form: .constant(text), type: type, key: key("=" + text), isFixed: true,
      provenance: type?.hasOwnPart == true ? .own : .foreign)
  }

  func typeName(_ type: CanonicalType) -> Value {
    Value(form: .typeName(type), key: key(type, in: &keysByType))
  }

  /// The condition itself or, if it has grown too large, one of which nothing is known.
  func bounded(_ condition: Condition) -> Condition {
    guard condition.size > CheckLimits.valueSize else { return condition }
    if let known = condition.constantValue { return .constant(known) }
    return .test(
      Subject(
        key: key(condition.key), text: condition.tests[0].subject.text + " …", doubt: Deferred { true }),
      "true")
  }

  func value(of whole: Condition) -> Value {
    let condition: Condition = bounded(whole)
    return Value(
      form: .condition(condition), type: .external("Bool"), key: key("if " + condition.key),
      isFixed: condition.constantValue != nil)
  }

  func choice(_ whole: Condition, _ first: Value, else second: Value) -> Value {
    let condition: Condition = bounded(whole)
    if case .never = first.form { return condition.constantValue == true ? first : second }
    if case .never = second.form { return condition.constantValue == false ? second : first }
    var result: Value = derived("? " + condition.key, from: [first, second])
    result.form = .choice(condition, first, else: second)
    result.isFixed = true
    if let known = condition.constantValue { result = known ? first : second }
    result.type = first.type == second.type ? first.type : nil
    return result
  }

  func list(_ whole: [(condition: Condition, element: Value)], type: CanonicalType?) -> Value {
    let elements: [(condition: Condition, element: Value)] = whole.map { (bounded($0), $1) }
    var result: Value = derived(
      "[\(elements.map(\.condition.key))]", from: elements.map(\.element), type: type)
    result.form = .list(elements)
    result.isFixed = true
    return result
  }

  func tuple(_ elements: [Value], labels: [String?]) -> Value {
    let types: [CanonicalType] = elements.compactMap(\.type)
    var result: Value = derived(
      "()", from: elements, type: types.count == elements.count ? .tuple(types, labels: labels) : nil)
    (result.form, result.isFixed) = (.tuple(elements, labels: labels), true)
    return result
  }

  func frame(in file: SourceFile, receiver: Value?) -> Frame {
    frameCount += 1
    return Frame(id: frameCount, file: file, receiver: receiver)
  }

  /// A frame like `outer`, with another `self`.
  func frame(like outer: Frame, receiver: Value?) -> Frame {
    let inner: Frame = frame(in: outer.file, receiver: receiver)
    (inner.member, inner.caller, inner.generics) = (outer.member, outer.caller, outer.generics)
    inner.arguments = outer.arguments
    return inner
  }

  /// A frame like `outer`, in which one more name has a value.
  func frame(like outer: Frame, binding node: SyntaxIdentifier, to value: Value) -> Frame {
    let inner: Frame = frame(like: outer, receiver: outer.receiver)
    inner.arguments[node] = value
    return inner
  }

  /// The frame of code in `file` whose caller is not known.
  func rootFrame(of file: SourceFile) -> Frame {
    if let known = rootFrames[ObjectIdentifier(file)] { return known }
    let made: Frame = frame(in: file, receiver: nil)
    rootFrames[ObjectIdentifier(file)] = made
    return made
  }
}
