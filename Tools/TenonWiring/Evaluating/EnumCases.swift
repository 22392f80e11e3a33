import SwiftSyntax
import TenonSource

/// What the compiler writes for an enum: its raw values, and a function for each case that has a payload.
struct EnumCases: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  func rawType(of type: CanonicalType) -> CanonicalType? {
    guard let declaration = index.declaration(of: type), declaration.kind == .enum,
      let written = declaration.inheritedTypes.first,
      case let raw = index.type(of: written, in: declaration.file), let name = raw.externalName
    else { return nil }
    return name == "String" || name == "Character"
      || (SystemAPI.parsedFromText.contains(name) && name != "Bool") ? raw : nil
  }

  /// Each case as `.name`, with its raw value as a constant. Nil if the source does not show them all.
  func rawValues(of type: CanonicalType) -> [(name: String, value: String)]? {
    guard let raw = rawType(of: type)?.externalName, raw == "String" || raw.contains("Int"),
      let declaration = index.declaration(of: type)
    else { return nil }
    var found: [(name: String, value: String)] = []
    for member in declaration.members where member.kind == .enumCase && member.isActive != .no {
      let next: String? =
        raw == "String"
        ? "\"\(member.name)\"" : (found.last.map { Int32($0.value) } ?? -1).map { String(Int($0) + 1) }
      let written: ExprSyntax? = element(of: member)?.rawValue?.value
      guard member.isActive == .yes,
        let value = written.map({ evaluator.value(of: $0, in: values.rootFrame(of: member.file)).constant })
          ?? next
      else { return nil }
      found.append(("." + member.name, value))
    }
    return found
  }

  /// `base.rawValue`, if the source shows which case that is.
  func rawValue(of base: Value) -> Value? {
    guard let type = base.type, let name = evaluator.flow.settled(base).constant else { return nil }
    return rawValues(of: type)?.first { $0.name == name }.map {
      values.constant($0.value, type: rawType(of: type))
    }
  }

  /// `Enum(rawValue:)`, as the compiler writes it, if the source shows the raw value.
  func value(of call: FunctionCallExprSyntax, making type: CanonicalType, in frame: Frame) -> Value? {
    guard call.arguments.count == 1, let argument = call.arguments.first, argument.label?.name == "rawValue",
      let all = rawValues(of: type), index.writtenInitializers(of: type).isEmpty,
      let raw = evaluator.value(of: argument.expression, in: frame).constant,
      all.allSatisfy({ Value.areComparable($0.value, raw) })
    else { return nil }
    return values.constant(all.first { $0.value == raw }?.name ?? "nil", type: .optional(type))
  }

  /// `.remote` for the value `.remote(url)`.
  func caseName(of value: Value) -> String? {
    guard case .call(let call, _) = value.origin, let name = call.methodName,
      let nominal = value.type?.nominal,
      index.members(of: nominal, named: name).map(\.kind) == [.enumCase]
    else { return nil }
    return "." + name
  }

  /// Each case as `.name`. Nil unless it is an enum whose cases are all compiled, and have no payload.
  func plainCases(of type: CanonicalType) -> [String]? {
    guard let declaration = index.declaration(of: type), declaration.kind == .enum else { return nil }
    let cases: [Declaration] = declaration.members.filter { $0.kind == .enumCase && $0.isActive != .no }
    let arePlain: Bool = cases.allSatisfy { $0.isActive == .yes && element(of: $0)?.parameterClause == nil }
    return arePlain ? cases.map { "." + $0.name } : nil
  }

  /// What interpolation makes of a case.
  func description(of value: Value) -> String? {
    guard let name = value.constant, let type = value.type, plainCases(of: type)?.contains(name) == true,
      !index.supertypes(of: type).contains(where: { $0.externalName?.hasSuffix("StringConvertible") == true })
    else { return nil }
    return String(name.dropFirst())
  }

  /// The function that a value is, if it names a case with a payload.
  func constructor(_ value: Value) -> Signature? {
    guard let name = value.constant?.dropFirst(), let type = value.type, let nominal = type.nominal,
      let member = index.members(of: nominal, named: String(name)).first,
      let payload = element(of: member)?.parameterClause
    else { return nil }
    let frame: Frame = values.frame(in: member.file, receiver: nil)
    frame.generics = index.genericArguments(of: type)
    let parameters: [Signature.Parameter] = payload.parameters.map {
      Signature.Parameter(
        label: $0.firstName?.name ?? "_", declared: frame.type(of: $0.type, index),
        hasDefault: $0.defaultValue != nil)
    }
    return Signature(parameters: parameters, result: type, frame: frame)
  }

  private func element(of member: Declaration) -> EnumCaseElementSyntax? {
    member.node.as(EnumCaseDeclSyntax.self)?.elements.first { $0.name.name == member.name }
  }
}
