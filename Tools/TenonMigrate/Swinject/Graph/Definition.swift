import SwiftSyntax
import TenonSource

/// A service that a registration asks for.
struct Need {
  let service: ServiceName
  /// Nil for a parameter that autoregistration fills.
  let lookup: Lookup?
  let isOptional: Bool
  /// It is asked for in `initCompleted`.
  var isAfterInit: Bool = false
  /// It is asked for in a closure of its own, or through a `Lazy` or a `Provider`, and so perhaps never.
  var isDeferred: Bool = false
  var isLazy: Bool = false
  var isCollection: Bool = false
}

/// What one registration provides and needs.
final class Definition {
  let line: SwinjectRegistration
  let type: TypeName
  let service: ServiceName
  /// What `implements` adds.
  let aliases: [TypeName]
  /// What the caller passes. Nil if the source does not show the type of each.
  private(set) var arguments: [Recipe.Parameter]? = []
  private(set) var needs: [Need] = []
  /// The type that the closure ends by making, if it shows one.
  private(set) var built: CanonicalType?
  /// The initialiser that `autoregister` names, if it was read.
  private(set) var initializer: Initializer?

  private let app: SwinjectApp
  private var file: SourceFile { line.file }

  init?(_ line: SwinjectRegistration, app: SwinjectApp) {
    guard let type = line.type, type.type.isConcrete || !type.type.contains(where: \.isParameter) else {
      return nil
    }
    (self.line, self.type, self.app) = (line, type, app)
    service = ServiceName(type.type, name: app.types.spelling(ofName: line.name, in: line.file))
    aliases = line.forwarded.compactMap { TypeName(metatype: $0, in: line.file, index: app.index) }
    if let factory = line.factory { read(factory) }
    if let reference = line.initializer { read(reference: reference) }
    needs += line.completions.flatMap { needs(in: $0, isAfterInit: true) }
  }

  var provided: [ServiceName] { [service] + aliases.map { ServiceName($0.type) } }
  var closures: [ClosureExprSyntax] { [line.factory].compactMap(\.self) + line.completions }

  /// The places where a closure names its resolver, or the container that it is registered on.
  func resolverUses(in closure: ClosureExprSyntax) -> [(use: ExprSyntax, isContainer: Bool)] {
    let container: SyntaxIdentifier? = line.call.receiver.flatMap { app.types.variable($0, in: file) }?.node
      .id
    let names: [String?] = [
      closure.parameters.first?.name.name ?? "$0", line.call.receiver?.unwrapped.lastName ?? "self",
    ]
    return closure.statements.tokens(viewMode: .sourceAccurate).compactMap { token in
      guard names.contains(token.name), let use = token.reference else { return nil }
      if use.trimmedDescription == "self" { return container == nil ? (use, true) : nil }
      guard let variable = app.types.variable(use, in: file) else { return nil }
      if variable.parameter?.closure.id == closure.id { return (use, false) }
      return variable.node.id == container ? (use, true) : nil
    }
  }

  /// The lookups that a closure makes of the container that it is registered on.
  func lookups(in closure: ClosureExprSyntax) -> [Lookup] {
    let uses: Set<SyntaxIdentifier> = Set(resolverUses(in: closure).map(\.use.id))
    return app.lookups.filter { lookup in
      lookup.file === file && closure.span.contains(lookup.node.span.lowerBound)
        && lookup.receiver.map { uses.contains($0.unwrapped.id) } ?? true
    }.sorted { $0.span.lowerBound < $1.span.lowerBound }
  }

  /// Whether a closure does more with its resolver than ask it, so that not all that it needs is known.
  var passesResolverOn: Bool { closures.contains { passedUses(in: $0).contains { !$0.isContainer } } }

  /// Those of ``resolverUses(in:)`` that are no lookup.
  func passedUses(in closure: ClosureExprSyntax) -> [(use: ExprSyntax, isContainer: Bool)] {
    let asked: Set<SyntaxIdentifier?> = Set(lookups(in: closure).map(\.receiver?.unwrapped.id))
    return resolverUses(in: closure).filter { !asked.contains($0.use.id) }
  }

  private func needs(in closure: ClosureExprSyntax, isAfterInit: Bool) -> [Need] {
    lookups(in: closure).compactMap { lookup in
      guard let asked = app.type(askedBy: lookup)?.type else { return nil }
      var need: Need = need(for: asked, name: lookup.name, lookup: lookup)
      need.isAfterInit = isAfterInit
      need.isDeferred = need.isDeferred || lookup.node.enclosingCode?.id != closure.id
      return need
    }
  }

  private func need(for asked: CanonicalType, name: ExprSyntax?, lookup: Lookup?) -> Need {
    let wrapped: CanonicalType? = asked.arguments(ofExternal: "Optional")?.first
    let type: CanonicalType = wrapped ?? asked
    let isHandle: Bool = [.lazy, .provider].contains(SwinjectType(type))
    return Need(
      service: ServiceName(
        isHandle ? type.parts.first ?? type : type, name: app.types.spelling(ofName: name, in: file)),
      lookup: lookup,
      isOptional: wrapped != nil || lookup?.isOptional == true, isDeferred: isHandle,
      isLazy: SwinjectType(type) == .lazy, isCollection: ["Array", "Dictionary"].contains(type.externalName))
  }

  private func read(_ factory: ClosureExprSyntax) {
    needs = needs(in: factory, isAfterInit: false)
    if let result = factory.statements.result {
      built = result.compactText.hasPrefix(".init(") ? type.type : app.types.type(of: result, in: file)
    }
    let count: Int = factory.anonymousParameters.compactMap { Int($0.text.dropFirst()) }.max() ?? 0
    let declared: [(name: String, type: TypeSyntax?)] =
      factory.parameters.dropFirst().map { ($0.name.name, $0.type) } + (0..<count).map { ("$\($0 + 1)", nil) }
    let typed: [Recipe.Parameter] = declared.compactMap { name, written in
      let type: TypeName? =
        written.map { TypeName($0, in: file, index: app.index) } ?? inferredType(of: name, in: factory)
      return type.map {
        Recipe.Parameter(name: name.first == "$" ? "argument" + name.dropFirst() : name, type: $0)
      }
    }
    arguments = typed.count == declared.count ? typed : nil
  }

  /// The type of the parameter that an argument is passed on to.
  private func inferredType(of name: String, in factory: ClosureExprSyntax) -> TypeName? {
    for token in factory.statements.tokens(viewMode: .sourceAccurate) where token.name == name {
      guard let use = token.reference, let argument = use.parent?.as(LabeledExprSyntax.self),
        let call = use.receivingCall
      else { continue }
      let made: CanonicalType? = call.id == factory.statements.result?.id ? built : nil
      if let found = app.types.parameter(for: argument, of: call, making: made, in: file),
        case let type = TypeName(found.type, in: found.file, index: app.index), type.type.isConcrete,
        !found.type.is(AttributedTypeSyntax.self), !found.type.is(ImplicitlyUnwrappedOptionalTypeSyntax.self)
      {
        return type
      }
    }
    return nil
  }

  private func read(reference: ExprSyntax) {
    let given: [TypeName] = line.call.arguments.passed.compactMap {
      TypeName(metatype: $0, in: file, index: app.index)
    }
    arguments =
      given.count == line.call.arguments.passed.count
      ? given.map { Recipe.Parameter(name: "_", type: $0) } : nil
    guard let access = reference.as(MemberAccessExprSyntax.self), access.declName.baseName.text == "init",
      let made = access.base.flatMap({ app.index.type(spelledBy: $0, in: file) })
    else { return }
    built = made
    let labels: [String?]? = access.declName.argumentNames?.arguments.map {
      $0.name.text == "_" ? nil : $0.name.name
    }
    let fitting: [Initializer] = app.index.initializers(of: made).filter {
      labels == nil || $0.arguments.map(\.label) == labels
    }
    guard fitting.count == 1 else { return }
    initializer = fitting[0]
    needs = parameterTypes.filter { type in !given.contains { $0.type == type.type } }.map {
      need(for: $0.type, name: nil, lookup: nil)
    }
  }

  /// The types of the parameters of the initialiser that `autoregister` names.
  var parameterTypes: [TypeName] {
    initializer?.arguments.compactMap { argument in
      argument.type.map { TypeName($0, in: argument.owner.file, index: app.index) }
    } ?? []
  }
}

extension CanonicalType {
  fileprivate var isParameter: Bool { if case .parameter = self { true } else { false } }
}
