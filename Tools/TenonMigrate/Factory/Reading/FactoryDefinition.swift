import SwiftSyntax
import TenonSource

/// Why something cannot be converted, and what to write in its place.
struct Obstacle: Error {
  let reason: String
  let fix: String

  static func unread(_ what: String) -> Obstacle {
    Obstacle(
      reason: "\(what) is not a form that is converted", fix: "a Transient or a Singleton line, by hand")
  }

  static let scopeSlot: String =
    "a Scope with Scoped lines, held by a ScopeSlot that you close where you reset"
}

/// What `.onDebug` and its like test. Where several hold, the last of these wins.
enum RunContext: String, CaseIterable {
  case onDebug, onDevice, onSimulator, onTest, onPreview
}

extension ClosureCaptureSyntax {
  /// `self` or `unowned self`, which cannot be nil.
  var isOfSelf: Bool { ["self", "unownedself"].contains(with(\.trailingComma, nil).compactText) }
}

/// The body of one `var name: Factory<T>`.
struct FactoryDefinition {
  let closure: ClosureExprSyntax
  /// The name of the scope that it writes.
  private(set) var scope: String?
  private(set) var isScopedOnParameters: Bool = false
  /// The closures that take the place of its own in some builds or runs.
  private(set) var alternatives: [RunContext: ClosureExprSyntax] = [:]

  init(_ declaration: Declaration) throws(Obstacle) {
    let attributes: [AttributeSyntax] = declaration.attributes + (declaration.parent?.attributes ?? [])
    if let odd = attributes.first(where: {
      !["MainActor", "inlinable", "usableFromInline"].contains($0.name)
    }) {
      throw .unread("a factory with @\(odd.name)")
    }
    guard var expression = declaration.getter?.onlyExpression else {
      throw .unread("a getter with statements")
    }
    var modifiers: [(name: String, argument: ExprSyntax?)] = []
    while true {
      let call: FunctionCallExprSyntax? = expression.as(FunctionCallExprSyntax.self)
      guard let access = (call?.calledExpression ?? expression).as(MemberAccessExprSyntax.self),
        let base = access.base, base.compactText != "self"
      else { break }
      let argument: ExprSyntax? = call?.arguments.first?.expression ?? ExprSyntax(call?.trailingClosure)
      modifiers.insert((access.declName.baseName.name, argument), at: 0)
      expression = base
    }
    guard let call = expression.as(FunctionCallExprSyntax.self), let closure = call.lastClosure,
      Self.isOnOwnContainer(call)
    else { throw .unread("this getter") }
    self.closure = closure
    for argument in call.arguments where argument.label?.text == "scope" {
      modifiers.insert(("scope", argument.expression), at: 0)
    }
    for (name, argument) in modifiers { try apply(name, argument) }
    // A closure leaves its container, and so cannot capture that.
    for list in declaration.node.descendants(ClosureCaptureClauseSyntax.self)
    where !list.items.allSatisfy(\.isOfSelf) {
      let isOutermost: Bool = list.enclosing(ClosureExprSyntax.self)?.enclosing(ClosureExprSyntax.self) == nil
      if isOutermost || list.hasToken(among: ["self"]) {
        throw .unread("the capture list \(list.trimmedDescription)")
      }
    }
  }

  /// `self { … }`, `Factory(self) { … }` or `.init(self) { … }`. A `key:` may be shared with another factory.
  private static func isOnOwnContainer(_ call: FunctionCallExprSyntax) -> Bool {
    guard !call.arguments.contains(where: { $0.label?.text == "key" }) else { return false }
    let callee: String = String(call.calledExpression.compactText.prefix { $0 != "<" })
    return callee == "self"
      || (FactoryWords.factoryTypes + [".init"]).contains(callee)
        && call.arguments.first?.expression.compactText == "self"
  }

  private mutating func apply(_ modifier: String, _ argument: ExprSyntax?) throws(Obstacle) {
    if let context = RunContext(rawValue: modifier), let closure = argument?.as(ClosureExprSyntax.self) {
      alternatives[context] = closure
      return
    }
    switch modifier {
    case _ where FactoryWords.scopes.contains(modifier): scope = modifier
    case "scope":
      scope = argument.flatMap(FactoryWords.scope(spelledBy:))
      guard FactoryWords.scopes.contains(scope ?? "") else {
        throw Obstacle(reason: "it has a custom scope", fix: Obstacle.scopeSlot)
      }
    case "scopeOnParameters": isScopedOnParameters = true
    case "onArg", "onArgs", "context":
      throw Obstacle(
        reason: "it chooses with .\(modifier) at each resolve",
        fix: "an 'if' or '#if' in the assembly, with a line for each case")
    case "decorator":
      throw Obstacle(
        reason: "its .decorator runs at each resolve, even of a cached value",
        fix: ".afterInit { … }, which runs once for each value")
    case "timeToLive":
      throw Obstacle(reason: "its value expires", fix: "a Singleton that keeps the value and its age")
    default: throw .unread(".\(modifier)")
    }
  }
}
