import SwiftSyntax
import TenonSource

extension Parameter {
  private static let ownershipMarks: Set<String> = [
    "borrowing", "consuming", "__owned", "__shared", "_const",
  ]

  init(label: String?, name: String, type: WrittenType, isVariadic: Bool, scope: TypeScope) {
    self.init(label, name, Identifier.local(name), type, isVariadic, scope)
  }

  init(newValue type: WrittenType, scope: TypeScope) {
    self.init(nil, "newValue", "newValue", type, false, scope)
  }

  private init(
    _ label: String?, _ name: String, _ local: String, _ written: WrittenType, _ isVariadic: Bool,
    _ scope: TypeScope
  ) {
    var type: WrittenType = written
    if isVariadic {
      type = WrittenType(text: "[\(written.text)]", mentions: written.mentions, shape: .array(written))
    }
    let isFunction: Bool = scope.isFunction(type)
    let isStorable: Bool =
      isFunction ? type.marks.contains("@escaping") || type.marks.contains("inout") : scope.isStorable(type)
    let isSending: Bool = isStorable && type.marks.contains("sending")
    // An implementation may leave these out, and must, if it is to keep a copy.
    if isStorable { type.marks.removeAll { Self.ownershipMarks.contains($0) || $0 == "sending" } }
    let isInout: Bool = type.marks.contains("inout")
    let argument: String = isInout ? "&" + local : local
    let marks: [String] = type.marks.filter { $0 != "@autoclosure" }

    self.init(
      label: label, name: name, local: local, declared: isVariadic ? written.text + "..." : type.full,
      overloadType: (isInout ? "inout " : "") + type.stored,
      recorded: isStorable ? Use(type: type.erased(), value: local) : nil,
      handled: Use(type: marked(type.erased(), with: marks), value: argument),
      forwarded: Use(
        type: marked(type.stored, with: marks),
        value: isSending ? "TenonMocks.MockConversion.sending(\(local))" : argument
      ),
      isVariadic: isVariadic, isIsolated: type.marks.contains("isolated"),
      inhabitance: scope.inhabitance(of: type))

    ownership = isVariadic ? [] : written.marks.filter { !type.marks.contains($0) }
    isExistential = scope.isProtocol(type) || recorded?.type.split { !$0.isLetter }.contains("any") == true
    if isIsolated, type.text == "(any Actor)?" { defaultValue = "#isolation" }
    if type.isGeneric { erase(type, isFunction: isFunction) }
    if type.marks.contains("@autoclosure") { readAutoclosure(type) }
  }

  /// A stub cannot be generic, so it sees `Any` where the member has a generic parameter.
  private mutating func erase(_ type: WrittenType, isFunction: Bool) {
    if case .pack = type.shape {
      recorded = Use(type: "[Any]", value: "TenonMocks.MockConversion.array(repeat each \(local))")
      handled = recorded
      forwarded = Use(type: type.text, value: "repeat each \(local)")
    } else if type.marks.contains("inout") {
      let erased: String = type.erased()
      handled = Use(type: "inout " + erased, value: "&\(local)Copy")
      beforeHandler = [
        "var \(local)Copy: \(erased) = \(local)", "defer { \(local) = answer.cast(\(local)Copy) }",
      ]
    } else if case .function(let function) = type.shape, let adapted = adapt(function, type.marks) {
      handled = adapted
    } else if isFunction || isIsolated {
      handled = isIsolated ? nil : recorded
    }
  }

  /// Wraps a closure so that a handler can call it with erased arguments.
  private func adapt(_ function: WrittenType.FunctionShape, _ marks: [String]) -> Use? {
    let needsCasts: Bool = function.parameters.contains(where: \.isGeneric)
    let isPlain: Bool = function.parameters.allSatisfy { parameter in
      if case .pack = parameter.shape { return false }
      return !parameter.isGeneric || parameter.marks.isEmpty
    }
    guard isPlain, function.result.marks.isEmpty || !needsCasts else { return nil }
    let attributes: [String] = function.attributes.filter { !needsCasts || $0 != "@Sendable" }
    guard !needsCasts || !attributes.contains("@isolated(any)") else { return nil }
    let list: String = function.parameters.map { $0.isGeneric ? "Any" : $0.full }.joined(separator: ", ")
    let bare: String =
      attributes.map { $0 + " " }.joined() + "(\(list))\(function.effects.erased.text) -> "
      + function.result.erased(keepingConstraints: false)
    let type: String = marked(bare, with: marks.filter { $0 == "@escaping" })
    guard needsCasts else { return Use(type: type, value: local) }
    let arguments: [String] = function.parameters.enumerated().map { position, parameter in
      guard parameter.isGeneric else {
        return (parameter.marks.contains("inout") ? "&" : "") + "$\(position)"
      }
      let value: String = "answer.cast($\(position))"
      return function.effects.isAsync ? "TenonMocks.MockConversion.sending(\(value))" : value
    }
    return Use(
      type: type, value: "{ \(function.effects.callPrefix)\(local)(\(arguments.joined(separator: ", "))) }")
  }

  /// A plain autoclosure is evaluated once and treated as its value, which is what a test wants to see.
  private mutating func readAutoclosure(_ type: WrittenType) {
    var prefix: String = ""
    if case .function(let function) = type.shape {
      prefix = function.effects.callPrefix
      if prefix.isEmpty, recorded == nil, function.attributes.allSatisfy({ $0 == "@Sendable" }) {
        let value: String = local + "Evaluated"
        beforeRecording = "let \(value) = \(local)()"
        recorded = Use(type: function.result.erased(), value: value)
        handled = recorded
        forwarded = Use(type: function.result.stored, value: value)
        return
      }
    }
    forwarded = Use(type: forwarded.type, value: "\(prefix)\(local)()")
  }
}

extension TypeScope {
  /// Whether it is a protocol, written without `any`.
  fileprivate func isProtocol(_ type: WrittenType) -> Bool {
    guard case .named(let name, let declaration) = type.shape else { return false }
    guard declaration != nil else { return name != "Any" && context.standard.declares(name) }
    return followAliases(declaration).declaration?.kind == .protocol
  }

  /// Whether it is a function type, perhaps behind aliases.
  func isFunction(_ type: WrittenType) -> Bool {
    switch type.shape {
    case .function: true
    case .named(_, let alias?) where alias.kind == .typealias:
      followAliases(alias).type?.is(FunctionTypeSyntax.self) == true
    default: false
    }
  }

  /// Whether a value of it can be copied and can outlive the call.
  func isStorable(_ type: WrittenType) -> Bool { missingAbilities(of: type).isEmpty }

  func isEscapable(_ type: WrittenType) -> Bool { !missingAbilities(of: type).contains("Escapable") }

  /// `Copyable`, `Escapable`, both or neither.
  private func missingAbilities(of type: WrittenType) -> [String] {
    switch type.shape {
    case .optional(let wrapped, _): return missingAbilities(of: wrapped)
    case .named(let name, nil):
      return Self.spans.contains(name) ? ["Escapable"] : Self.noncopyables.contains(name) ? ["Copyable"] : []
    case .named(_, let declaration?):
      guard let named = followAliases(declaration).declaration, named.kind != .protocol else { return [] }
      return named.inheritedTypes.flatMap(\.compositionParts).compactMap {
        $0.as(SuppressedTypeSyntax.self)?.type.lastName?.name
      }
    default: return []
    }
  }

  private static let noncopyables: Set<String> = ["Atomic", "ExecutorJob", "Mutex"]
  private static let spans: Set<String> = [
    "MutableRawSpan", "MutableSpan", "OutputRawSpan", "OutputSpan", "RawSpan", "Span", "UTF8Span",
  ]
}
