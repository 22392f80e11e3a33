import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds the uses of the user's own property wrappers, when those resolve a generic parameter.
struct WrapperFinder: EvaluatorPart {
  let properties: PropertyFinder
  var evaluator: Evaluator { properties.evaluator }

  /// For each property with the wrapper around a call, a frame in which the wrapper has that property's type, and the
  /// arguments of its attribute.
  func properties(around call: FunctionCallExprSyntax, in file: SourceFile) -> [(
    Frame, TenonSource.Declaration
  )] {
    guard let wrapper = file.type(around: call), wrapper.hasAttribute("propertyWrapper"),
      let wrapped = wrapper.members.first(where: { $0.name == "wrappedValue" })?.annotation.map({
        index.type(of: $0, in: file)
      })
    else { return [] }
    return index.search.mentions(of: wrapper.name).compactMap { token, home in
      guard let attribute = token.parent?.parent?.as(AttributeSyntax.self),
        index.declaration(of: index.type(of: attribute.attributeName, in: home)) === wrapper,
        let property = attribute.property(in: home), property.isActive != .no, property.initialValue == nil,
        let type = property.annotation.flatMap({ values.rootFrame(of: home).type(of: $0, index) })
      else { return nil }
      var generics: [String: CanonicalType] = [:]
      let isRequired: Bool =
        property.annotation?.kind == .implicitlyUnwrappedOptionalType && !wrapped.isOptional
      wrapped.infer(from: isRequired ? type.unwrapped : type, into: &generics)
      return frame(of: wrapper, generics: generics, madeBy: attribute, in: home, around: call).map {
        ($0, property)
      }
    }
  }

  /// Nil if the call stands in an initialiser that the attribute does not use.
  private func frame(
    of wrapper: TenonSource.Declaration, generics: [String: CanonicalType], madeBy attribute: AttributeSyntax,
    in home: SourceFile, around call: FunctionCallExprSyntax
  ) -> Frame? {
    let caller: Frame = values.rootFrame(of: home)
    let written: [LabeledExprSyntax] = attribute.labelledArguments
    guard let type = index.declaredType(of: wrapper)?.substituting(generics) else { return nil }
    let fitting: [Signature] = InitializerLookup(evaluator).initializers(
      of: type, at: Syntax(attribute), in: caller
    )
    .filter { signature in
      signature.parameters.prefix(written.count).map(\.label) == written.map { $0.label?.name ?? "_" }
        && signature.parameters.dropFirst(written.count).allSatisfy(\.hasDefault)
    }
    let code: Syntax? = call.enclosingMember
    guard fitting.count == 1 else {
      let frame: Frame = values.frame(in: wrapper.file, receiver: nil)
      frame.generics = generics
      return written.isEmpty && code?.kind != .initializerDecl ? frame : nil
    }
    let signature: Signature = fitting[0]
    let arguments: [Value] = signature.parameters.enumerated().map { position, parameter in
      let value: Value =
        position < written.count
        ? evaluator.value(of: written[position].expression, in: caller, expecting: parameter.type)
        : parameter.defaultValue.map {
          evaluator.value(of: $0, in: signature.frame, expecting: parameter.type)
        }
          ?? values.constant("nil", type: nil)
      if let syntax = parameter.syntax { signature.frame.arguments[syntax.id] = value }
      return value
    }
    if code?.kind == .initializerDecl {
      return code?.id == signature.declaration?.node.id ? signature.frame : nil
    }
    var object: Value = values.unknown(attribute, in: caller, type: type)
    object.form = .object(
      type, properties: StoredValues(evaluator).properties(setBy: signature, arguments: arguments, of: type))
    let frame: Frame = values.frame(in: wrapper.file, receiver: object)
    frame.generics = generics
    return frame
  }

  /// The wrapper's own request, moved to a property that has the wrapper.
  func use(_ inner: UseSite, through property: TenonSource.Declaration) -> UseSite {
    let accesses: [Access] = inner.accesses.value
    var use: UseSite = properties.use(
      .injected, of: inner.service, by: property, at: property.node, paths: inner.paths,
      isEager: accesses.allSatisfy(\.isPartOfBuild))
    use.isChecked = use.isChecked && inner.isChecked && accesses.allSatisfy { !$0.isCaught && !$0.isRuledOut }
    return use
  }
}
