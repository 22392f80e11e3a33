import SwiftSyntax
import TenonSource

/// Rewrites the places that ask for a service, outside the closures that become Tenon lines.
struct FactoryCallSites {
  let lines: FactoryLines

  private var conversion: Conversion { lines.plan.conversion }

  /// Call this after the lines have been written, since those have edited their own requests.
  func rewrite() {
    for use in lines.plan.found.uses where use.isBorrow && lines.plan.moves(use.entry) {
      if !conversion.edits(use.file).isReplaced(use.node) { conversion.edits(use.file).remove(use.node) }
    }
    for use in lines.plan.found.uses where conversion.isWanted(use.file) {
      let edits: FileEdits = conversion.edits(use.file)

      // Code keeps asking Factory for the services of a module that has not moved.
      guard !edits.isReplaced(use.node), let service = lines.services[use.entry],
        lines.plan.isTenons(use.entry) || conversion.isWanted(use.entry.file)
      else { continue }
      if case .property(let wrapper, let binding) = use.kind {
        rewrite(wrapper, on: binding, at: use, for: service)
      } else if let request = lines.request(for: use), canName(service, at: use) {
        edits.replace(request, askingOf: use.variable?.trimmedDescription ?? currentContainer)
        if hopsToMainActor(use) {
          let isInCondition: Bool = use.node.enclosing(ConditionElementSyntax.self) != nil
          edits.insert(
            isInCondition ? "MainActor.run(body: { " : "MainActor.run { ", at: use.node.span.lowerBound)
          edits.insert(isInCondition ? " })" : " }", at: use.node.span.upperBound)
        }
        if let alias = use.alias, lines.isSpentAlias(alias, in: use.file) { edits.removeLines(of: alias) }
      }
    }
  }

  /// Whether an `await` took the old call to the main actor. It does not take `require` there.
  private func hopsToMainActor(_ use: FactoryUse) -> Bool {
    guard use.entry.declaration.saysMainActor || use.node.hasToken(among: ["resolveOnMainActor"]),
      use.node.enclosing(AwaitExprSyntax.self)?.enclosingCode?.id ?? use.node.id == use.node.enclosingCode?.id
    else { return false }
    for code in sequence(first: use.node, next: \.enclosingCode).dropFirst() {
      guard let closure = code.as(ClosureExprSyntax.self) else {
        return use.file.declaration(for: code).map(conversion.actors.ofMember)?.kind != .mainActor
      }
      if closure.saysMainActor { return false }
      let taker: FunctionCallExprSyntax? = closure.parent?.as(FunctionCallExprSyntax.self)
      if ["detached", "addTask"].contains(taker?.methodName) { return true }
    }
    return false
  }

  /// Copies of a struct would share Tenon's `@Injected`, and so see each other's changes.
  private func mayChange(_ property: Declaration, holding service: Service) -> Bool {
    let index: SourceIndex = conversion.index
    let members: [Declaration] = ([service.type.type] + index.supertypes(of: service.type.type))
      .compactMap(\.nominal).flatMap(index.members(of:))
    return index.search.mentions(of: property.name).contains { token, other in
      guard let use = token.reference, property.isVisible(from: other),
        other === property.file || other.hasText(property.parent?.name ?? "")
      else { return false }
      let path: [ExprSyntax] = Array(
        sequence(first: use) {
          $0.accessed?.node ?? $0.parent?.as(SubscriptCallExprSyntax.self).map(ExprSyntax.init)
        })
      let next: String = path.last?.lastToken(viewMode: .sourceAccurate)?.next?.text ?? ""
      if next.isAssignmentOperator || use.parent?.kind == .inOutExpr { return true }
      guard let method = use.accessed?.name, path.last?.call != nil else { return false }
      return service.type.isPlainValue
        || members.contains { $0.name == method && $0.modifiers.contains("mutating") }
    }
  }

  private func canName(_ service: Service, at use: FactoryUse) -> Bool {
    if service.key != nil { return true }
    if conversion.makeNameable(service.type, at: use.node, in: use.file) { return true }
    conversion.decide(
      at: use.node, in: use.file, "'\(service.type.text)' cannot be written here",
      write: "an import of its module, and require(\(service.type.metatype))")
    return false
  }

  private func rewrite(
    _ wrapper: String, on binding: PatternBindingSyntax, at use: FactoryUse, for service: Service
  ) {
    let edits: FileEdits = conversion.edits(use.file)
    let key: [String] = service.key.map { [".\($0)"] } ?? []
    let attribute: String
    if let property = use.file.declaration(for: binding), property.parent?.kind == .struct {
      if wrapper == "Injected", mayChange(property, holding: service) {
        return writePlainProperty(binding, at: use, for: service) { " = " + $0 }
      }
      if wrapper == "LazyInjected",
        mayChange(property, holding: service) || lines.plan.scope(of: use.entry) == "unique"
      {
        conversion.decide(
          at: use.node, in: use.file,
          "copies of this struct now share this property's value, as in Factory 3",
          write: "nothing, if no copy is kept; or lazy var … = Container.shared.require(\(service.selector))")
      }
    }
    switch wrapper {
    case "Injected": attribute = tenon("Injected") + Self.list(key + ["eager: true"])
    case "LazyInjected": attribute = tenon("Injected") + Self.list(key)
    case "InjectedObject", "InjectedObservable":
      attribute = "Resolved" + Self.list(key)
      conversion.addImport("TenonUI", to: use.file)
      conversion.addImport("Tenon", to: use.file)
    case "DynamicInjected": return writePlainProperty(binding, at: use, for: service) { " { \($0) }" }
    default: return
    }
    if binding.typeAnnotation == nil {
      // A key implies the type, but a reader and the check are better served by seeing it.
      if conversion.makeNameable(service.type, at: use.node, in: use.file) {
        edits.insert(": " + service.type.text, at: binding.pattern.span.upperBound)
      } else if !canName(service, at: use) {
        return
      }
    }
    edits.replace(use.node, with: "@" + attribute)
  }

  /// Takes the wrapper away. `value` gives what follows the type, from the request.
  private func writePlainProperty(
    _ binding: PatternBindingSyntax, at use: FactoryUse, for service: Service, value: (String) -> String
  ) {
    guard canName(service, at: use), conversion.makeNameable(service.type, at: use.node, in: use.file) else {
      return
    }
    let edits: FileEdits = conversion.edits(use.file)
    let annotation: String = binding.typeAnnotation == nil ? ": " + service.type.text : ""
    let next: Int =
      use.node.lastToken(viewMode: .sourceAccurate)?.next?.span.lowerBound ?? use.node.span.upperBound
    edits.replace(use.node.span.lowerBound..<next, with: "")
    edits.insert(
      annotation + value("\(currentContainer).require(\(service.selector))"), at: binding.span.upperBound)
  }

  private static func list(_ arguments: [String]) -> String {
    arguments.isEmpty ? "" : "(\(arguments.joined(separator: ", ")))"
  }
}
