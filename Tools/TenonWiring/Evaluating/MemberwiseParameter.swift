import SwiftSyntax
import TenonSource

/// What a stored property becomes in the initialiser that the compiler writes for a struct.
struct MemberwiseParameter: EvaluatorPart {
  let evaluator: Evaluator
  private let property: Declaration
  private let hasDefault: Bool
  private let frame: Frame
  private let wrappers: [AttributeSyntax]

  /// Wrappers whose parameter is the wrapped value, and those whose parameter is the wrapper.
  private static let takingValue: Set<String> = ["State", "ObservedObject", "Bindable", "Published"]
  private static let takingWrapper: Set<String> = ["Binding", "Injected", "Resolved"]

  init(_ evaluator: Evaluator, of argument: Initializer.Argument, in frame: Frame) {
    (self.evaluator, property, hasDefault, self.frame) = (
      evaluator, argument.owner, argument.hasDefault, frame
    )
    wrappers = property.unknownAttributes
  }

  var parameter: Signature.Parameter {
    Signature.Parameter(
      label: property.name, declared: type, defaultValue: property.initialValue, hasDefault: hasDefault,
      property: property)
  }

  private var type: CanonicalType? {
    // What these become depends on the build or on the compiler's version.
    guard !property.modifiers.contains("lazy"),
      property.isActive == .yes || property.branches.count == property.parent?.branches.count,
      !(hasDefault && [.private, .fileprivate].contains(property.access)),
      let own = property.annotation.map({ index.type(of: $0, in: frame.file, with: frame.generics) })
        ?? property.initialValue.flatMap({ evaluator.value(of: $0, in: frame).type })
    else { return nil }
    guard let attribute = wrappers.first else { return own }
    guard wrappers.count == 1, let wrapper = index.type(of: attribute.attributeName, in: frame.file).nominal
    else {
      return nil
    }
    if wrapper.module == nil {
      if Self.takingWrapper.contains(wrapper.name) { return .external(wrapper.name, [own]) }
      return Self.takingValue.contains(wrapper.name) && attribute.leftParen == nil ? own : nil
    }
    let labels: [[String]] = index.members(of: wrapper, named: "init").compactMap(\.parameterLabels)
    let takesValue: Bool = labels.isEmpty || labels.contains { $0.first == "wrappedValue" }
    let isMadeOtherwise: Bool = attribute.leftParen != nil || labels.contains([])
    return takesValue && (property.binding?.initializer != nil || !isMadeOtherwise) ? own : nil
  }
}
