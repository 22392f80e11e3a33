import SwiftSyntax
import TenonSource

/// The class that a protocol requires. The mock inherits its initialisers, and whatever it implements.
struct SuperclassPlan {
  let type: String
  /// The global actor that it belongs to, which its subclass cannot leave.
  let actor: String?
  let hasPlainInitializer: Bool
  let isHashable: Bool
  /// The class and those of its superclasses that were read.
  let classes: [Declaration]
  private let memberNames: Set<String>

  var isIsolated: Bool { actor != nil }

  var hasNonisolatedImplicitInitializer: Bool {
    isIsolated && classes.last?.attributes.isEmpty == false && classes.last?.inheritedTypes.isEmpty == true
      && !classes.flatMap(\.members).contains { $0.kind == .initializer }
  }

  init(_ required: Ancestry.Superclass, _ scope: TypeScope) throws(Refusal) {
    let context: Context = scope.context
    guard let declaration = required.declaration, let nominal = context.index.nominal(of: declaration) else {
      (type, classes, hasPlainInitializer, isHashable) = (required.name, [], true, true)
      actor = SystemIsolation.isOnMainActor(required.name) ? "@MainActor" : nil
      memberNames = ["description", "debugDescription", "hash", "init()"]
      return
    }
    guard context.canOverride(declaration) else {
      throw Refusal(
        "it requires the class '\(declaration.name)', which cannot be subclassed", at: declaration,
        fix: "make the class open, or drop the requirement")
    }
    type = TypeWriter(scope: scope, owner: required.source.owner).write(required.source.type).text
    let supertypes: [Nominal] = context.index.supertypes(of: .nominal(nominal, arguments: [])).compactMap(
      \.nominal)
    classes = ([nominal] + supertypes).flatMap(context.index.declarations(of:)).filter { $0.kind == .class }
    let system: [String] = supertypes.filter { $0.module == nil }.map(\.name)
    actor = if case .global(let name) = scope.inferredIsolation(of: declaration) { name } else { nil }
    isHashable = system.contains {
      ["Hashable", "Equatable"].contains($0) || FrameworkTypes.baseClasses.contains($0)
    }
    let members: [Declaration] = classes.compactMap(context.index.nominal(of:)).flatMap(
      context.index.members(of:)
    )
    .filter { !$0.isPrivate }
    memberNames = Set(members.map(\.nameWithLabels))
    let initializers: [Declaration] =
      classes.lazy.map { $0.members.filter { $0.kind == .initializer } }.first { !$0.isEmpty } ?? []
    hasPlainInitializer =
      initializers.isEmpty
      || initializers.contains {
        $0.node.as(InitializerDeclSyntax.self)?.signature.compactText == "()" && $0.access != .private
          && $0.node.as(InitializerDeclSyntax.self)?.optionalMark == nil
      }
  }

  func implements(_ requirement: Requirement) -> Bool {
    memberNames.contains((requirement.isStatic ? "static " : "") + requirement.fullName)
  }

  func check(_ requirements: [Requirement], isActor: Bool) throws(Refusal) {
    if isActor { throw Refusal("it requires both an actor and a superclass") }
    if !hasPlainInitializer, let initializer = requirements.first(where: { $0.kind == .initializer }) {
      throw Refusal(
        "it requires an initialiser, and its superclass has no 'init()' for that to call",
        at: initializer.declaration)
    }
  }
}
