import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds the uses of the user's own property wrappers and subscripts, when those resolve a generic parameter.
struct WrapperFinder: EvaluatorPart {
  let properties: PropertyFinder
  var evaluator: Evaluator { properties.evaluator }

  /// For each property with the wrapper around a call, a frame in which the wrapper has that property's type.
  func properties(around call: FunctionCallExprSyntax, in file: SourceFile) -> [(
    Frame, TenonSource.Declaration
  )] {
    guard let wrapper = file.type(around: call), wrapper.hasAttribute("propertyWrapper"),
      let wrapped = wrapper.members.first(where: { $0.name == "wrappedValue" })?.annotation.map({
        index.type(of: $0, in: file)
      })
    else { return [] }
    return index.search.mentions(of: wrapper.name).compactMap { token, home in
      guard let attribute = token.parent?.parent?.as(AttributeSyntax.self), attribute.firstArgument == nil,
        index.declaration(of: index.type(of: attribute.attributeName, in: home)) === wrapper,
        let property = attribute.property(in: home), property.isActive != .no, property.initialValue == nil,
        let type = property.annotation.flatMap({ values.rootFrame(of: home).type(of: $0, index) })
      else { return nil }
      let frame: Frame = values.frame(in: file, receiver: nil)
      let isRequired: Bool =
        property.annotation?.kind == .implicitlyUnwrappedOptionalType && !wrapped.isOptional
      wrapped.infer(from: isRequired ? type.unwrapped : type, into: &frame.generics)
      return (frame, property)
    }
  }

  /// For each `value[Service.self]` that runs the subscript around a call, a frame in which that has its argument.
  func subscripts(around call: FunctionCallExprSyntax, in file: SourceFile) -> [Frame] {
    guard let declaration = call.enclosingMember?.as(SubscriptDeclSyntax.self),
      declaration.parameterClause.parameters.count == 1,
      let parameter = declaration.parameterClause.parameters.first,
      let owner = file.type(around: call).flatMap(index.nominal(of:))
    else { return [] }
    return index.search.mentions(startingWith: "self]").compactMap { token, home in
      let caller: Frame = values.rootFrame(of: home)
      guard let argument = token.reference,
        let use = argument.parent?.parent?.parent?.as(SubscriptCallExprSyntax.self),
        use.arguments.count == 1, ExprSyntax(use).assignedElements == nil, home.isActive(use) != .no,
        case let base = evaluator.value(of: use.calledExpression, in: caller),
        (base.namedType ?? base.type)?.nominal == owner,
        case let value = evaluator.value(of: argument, in: caller), let type = value.namedType
      else { return nil }
      let frame: Frame = values.frame(in: file, receiver: base)
      (frame.caller, frame.arguments[parameter.id]) = ((Syntax(use), caller), value)
      index.type(of: parameter.type, in: file).infer(from: .metatype(type), into: &frame.generics)
      return frame
    }
  }

  /// The wrapper's own request, moved to a property that has the wrapper.
  func use(_ inner: UseSite, through property: TenonSource.Declaration) -> UseSite {
    var use: UseSite = properties.use(
      .injected, of: inner.service, by: property, at: property.node, paths: inner.paths)
    use.isChecked = use.isChecked && inner.isChecked && inner.accesses.value.allSatisfy { !$0.isCaught }
    return use
  }
}
