import SwiftSyntax
import TenonSource

/// A place where old code asks for a service.
struct Request {
  /// A value that the caller passes.
  struct Argument {
    let expression: ExprSyntax
    /// The type to write after `as`, where the expression alone may have another.
    var cast: TypeName?
  }

  /// The whole expression that gives the service, such as `self.store()` or `r.resolve(Store.self)!`.
  let node: ExprSyntax
  let service: Service
  /// What to call a parameter that takes its place. A number is added if that is taken.
  let name: String
  var arguments: [Argument] = []
  /// It gives nil if nothing provides the service.
  var isOptional: Bool = false
}

/// An old closure that makes a service, and what is known of it.
struct Recipe {
  /// A parameter that is not a service.
  struct Parameter {
    /// The closure's name for it, or `_`.
    let name: String
    let type: TypeName
  }

  /// Its signature is dropped. Edit any use of `$0` or of a dropped parameter before it is written.
  let closure: ClosureExprSyntax
  let file: SourceFile
  /// What the caller passes, in order.
  var parameters: [Parameter] = []
  /// The requests in its body, in source order.
  var requests: [Request] = []
  /// How many of those, at most, may become parameters.
  var parameterLimit: Int = .max
  /// Statements to leave out, such as one that only names a container.
  var omitted: [CodeBlockItemSyntax] = []
  /// Its body needs a `Resolver` of this name, besides the requests, as when it passes one on.
  var resolverName: String?
  /// False if its capture list names only what the body no longer uses.
  var keepsCaptures: Bool = true
  /// It must say `@MainActor`.
  var isOnMainActor: Bool = false
  /// `X.init` will not do, as when the closure's actor matters.
  var mustStayClosure: Bool = false
  /// Each request that can be a parameter becomes one, even if something runs before it.
  var ignoresOrder: Bool = false
  /// Statements that stay, and that are known to do nothing which could be noticed.
  var harmless: [CodeBlockItemSyntax] = []

  var statements: [CodeBlockItemSyntax] {
    closure.statements.filter { statement in !omitted.contains { $0.id == statement.id } }
  }

  /// The value of a body that has one statement.
  var onlyExpression: ExprSyntax? {
    guard statements.count == 1 else { return nil }
    return statements[0].item.as(ReturnStmtSyntax.self)?.expression ?? statements[0].item.as(ExprSyntax.self)
  }
}

/// How long a service lives.
enum Lifetime {
  case transient, perResolve, singleton, weak

  var isShared: Bool { self == .singleton || self == .weak }
}

/// One registration, to be written as a line of an assembly.
struct RegistrationLine {
  let lifetime: Lifetime
  let service: Service
  let recipe: Recipe
  /// Written last, each with its dot: `.overriding()`.
  var modifiers: [String] = []
  /// It stands in a child container, where a shared service is `Scoped`.
  var isScoped: Bool = false
}
