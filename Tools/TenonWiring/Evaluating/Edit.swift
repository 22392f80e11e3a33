import SwiftSyntax
import TenonSource

/// What one mention of a variable may do to it.
struct Edit {
  enum Kind {
    case assignment([ExprSyntax])
    /// `+=`.
    case addition([ExprSyntax])
    /// A method is called on it, which may be `mutating`.
    case method(FunctionCallExprSyntax)
    /// It is this `inout` argument.
    case passed(ExprSyntax)
    /// It may be changed in a way that is not followed.
    case unfollowed
  }

  let kind: Kind
  /// The properties that lead from the variable to what is edited.
  let path: [String]
  /// The expression for what is edited.
  let target: ExprSyntax

  /// Nil if the mention only reads. `start` are the properties that the mention itself names.
  init?(_ mention: ExprSyntax, path start: [String] = []) {
    var (target, path, isPlain): (ExprSyntax, [String], Bool) = (mention, start, true)
    while let next = target.continuation {
      if let access = next.as(MemberAccessExprSyntax.self) {
        if let call = next.continuation?.as(FunctionCallExprSyntax.self) {
          (kind, self.path, self.target) = (isPlain ? .method(call) : .unfollowed, path, target)
          return
        }
        path.append(access.declName.baseName.name)
      } else {
        isPlain = false
      }
      target = next
    }
    (self.path, self.target) = (path, target)
    let parts: [ExprSyntax] = target.parent?.as(ExprListSyntax.self).map(Array.init) ?? []
    let operation: String? = parts.count > 2 && parts[0] == target ? parts[1].binaryOperator : nil
    let found: Kind
    if let assigned = target.assignedElements {
      found = .assignment(assigned)
    } else if let operation, operation.hasSuffix("="),
      !["==", "!=", "<=", ">=", "===", "!==", "~="].contains(operation)
    {
      found = operation == "+=" ? .addition(Array(parts[2...])) : .unfollowed
    } else if let argument = target.parent?.as(InOutExprSyntax.self) {
      found = .passed(ExprSyntax(argument))
    } else if target.parent?.parent?.parent?.as(TupleExprSyntax.self).map(ExprSyntax.init)?.assignedElements
      != nil
    {
      found = .unfollowed
    } else {
      return nil
    }
    kind = isPlain ? found : .unfollowed
  }
}
