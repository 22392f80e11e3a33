import SwiftSyntax
import TenonSource

/// The types that Swinject's own members give.
struct SwinjectTypes: LibraryTypes {
  func firstParameter(ofClosureIn call: FunctionCallExprSyntax, in file: SourceFile, types: ValueTypes)
    -> CanonicalType?
  {
    if SwinjectNames.takingResolver.contains(call.methodName ?? "") { return SwinjectType.resolver.type }
    return SwinjectType(types.type(of: ExprSyntax(call), in: file)) == .container
      ? SwinjectType.container.type : nil
  }

  func type(of expression: ExprSyntax, in file: SourceFile, types: ValueTypes) -> CanonicalType? {
    if let call = expression.as(FunctionCallExprSyntax.self) {
      return result(of: call, in: file, types: types)
    }
    guard let member = expression.lastName else { return nil }
    let base: CanonicalType? =
      if let access = expression.as(MemberAccessExprSyntax.self) {
        access.base.flatMap { types.type(of: $0, in: file) }
      } else {
        types.enclosingTypes(of: expression, in: file).first
      }
    if member == "resolver", SwinjectType(base) == .assembler { return SwinjectType.resolver.type }
    // A module that was not read may add a shared container.
    guard case .metatype(let owner) = base, SwinjectType(owner) != nil, member.first?.isLowercase == true
    else { return nil }
    return member == "init" ? base : owner
  }

  private func result(of call: FunctionCallExprSyntax, in file: SourceFile, types: ValueTypes)
    -> CanonicalType?
  {
    if call.methodName == "synchronize", call.arguments.isEmpty,
      SwinjectType(types.receiver(of: call, in: file)) == .container
    {
      return SwinjectType.resolver.type
    }
    guard call.methodName == "resolve", let asked = call.arguments.first?.expression.metatypeBase else {
      return nil
    }
    return types.index.type(spelledBy: asked, in: file)
  }
}
