import SwiftSyntax
import TenonSource

/// What a function or initialiser takes and returns.
struct Signature {
  struct Parameter {
    let label: String
    /// With the generic parameters that a call must settle. Nil if it cannot be read.
    let declared: CanonicalType?
    var defaultValue: ExprSyntax? = nil
    var hasDefault: Bool = false
    /// Nil in an initialiser that is not written out.
    var syntax: FunctionParameterSyntax? = nil
    /// In a memberwise initialiser, the property that it sets.
    var property: Declaration? = nil

    /// Nil if it cannot be read, or is not concrete.
    var type: CanonicalType? { declared?.isConcrete == true ? declared : nil }
  }

  var parameters: [Parameter] = []
  var result: CanonicalType?
  var isAsync: Bool = false
  /// Nil for an initialiser that the compiler writes, or whose source is not read.
  var declaration: Declaration?
  /// Where its defaults and body are evaluated. It is made for one use of the signature.
  let frame: Frame

  func has(labels: [String]?) -> Bool { labels.map { $0 == parameters.map(\.label) } ?? true }

  func isLike(_ other: Signature) -> Bool {
    has(labels: other.parameters.map(\.label)) && parameters.map(\.type) == other.parameters.map(\.type)
  }

  func parameter(taking argument: ExprSyntax, in call: FunctionCallExprSyntax) -> Parameter? {
    zip(parameters, arguments(of: call) ?? []).first { $1.contains(argument) }?.0
  }

  /// The arguments of each parameter, none where the default applies; or nil if the call does not fit.
  func arguments(of call: FunctionCallExprSyntax) -> [[ExprSyntax]]? {
    var rest: ArraySlice<(label: String?, expression: ExprSyntax)> = call.allArguments[...]
    var matched: [[ExprSyntax]] = []
    for parameter in parameters {
      let isTrailing: Bool = call.trailingClosure != nil && rest.startIndex == call.arguments.count
      let takesClosure: Bool = !parameter.hasDefault || parameter.type?.isFunction != false
      let isVariadic: Bool = parameter.syntax?.ellipsis != nil
      if let next = rest.first, isTrailing ? takesClosure : (next.label ?? "_") == parameter.label {
        var own: [ExprSyntax] = [rest.removeFirst().expression]
        while isVariadic, rest.startIndex < call.arguments.count, rest.first?.label == nil {
          own.append(rest.removeFirst().expression)
        }
        matched.append(own)
      } else if parameter.hasDefault || isVariadic {
        matched.append([])
      } else {
        return nil
      }
    }
    return rest.isEmpty ? matched : nil
  }
}

extension Signature {
  /// The signature of a function or initialiser, in a new frame.
  init?(of bound: BoundDeclaration, receiver: Value?, caller: Frame, index: SourceIndex, values: ValueMaker) {
    let declaration: Declaration = bound.declaration
    guard let syntax = declaration.signatureSyntax else { return nil }
    let frame: Frame = values.frame(
      in: declaration.file, receiver: declaration.isLocal ? caller.receiver : receiver)
    frame.member = declaration
    frame.generics = bound.generics
    for name in declaration.genericParameters { frame.generics[name] = nil }
    if declaration.isLocal { frame.arguments = caller.arguments }
    let parameters: [Parameter] = syntax.parameterClause.parameters.map { parameter in
      let type: CanonicalType = index.type(of: parameter.type, in: frame.file, with: frame.generics)
      let isRead: Bool = parameter.ellipsis == nil && !syntax.hasError && !type.isOversized
      return Parameter(
        label: parameter.firstName.name, declared: isRead ? type : nil,
        defaultValue: parameter.defaultValue?.value,
        hasDefault: parameter.defaultValue != nil, syntax: parameter)
    }
    var result: CanonicalType? = syntax.returnClause.map { frame.type(of: $0.type, index) } ?? .void
    // A class's `Self` is the subclass that it is called on.
    if syntax.returnClause?.type.compactText == "Self", let receiver {
      result = (receiver.namedType ?? receiver.type).flatMap { index.isComplete($0) ? $0 : nil }
    }
    self.init(
      parameters: parameters, result: result, isAsync: syntax.effectSpecifiers?.asyncSpecifier != nil,
      declaration: declaration, frame: frame)
  }
}
