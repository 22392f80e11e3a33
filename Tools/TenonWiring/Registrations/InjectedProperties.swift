import SwiftSyntax
import TenonGraph
import TenonSource

/// A property with `@Injected` or `@Resolved`, whose service could be read.
struct InjectedProperty {
  let declaration: TenonSource.Declaration
  let attribute: AttributeSyntax
  /// An optional only if the attribute says `optional: true`.
  let service: ServiceID

  var isResolved: Bool { attribute.name == "Resolved" }
  /// Whether it is resolved when its owner is made.
  var isEager: Bool { attribute.argument(labelled: "eager")?.compactText == "true" }

  /// Whether its owner's initialiser may set it up, as in `_model = Resolved(with: id)`.
  var mayTakeArguments: Bool {
    attribute.argument(labelled: "with") != nil
      || declaration.parent?.node.hasToken(among: ["_" + declaration.name]) == true
  }
  var location: Diagnostic.Location { declaration.file.place(of: attribute).location }
}

/// Finds every such property, and those of one type.
final class InjectedProperties: EvaluatorPart {
  let evaluator: Evaluator
  private let catalog: SourceCatalog

  init(evaluator: Evaluator, catalog: SourceCatalog) {
    self.evaluator = evaluator
    self.catalog = catalog
  }

  private(set) lazy var all: [InjectedProperty] = index.filesImportingTenon.filter {
    !index.importsAnotherInjector($0)
  }.flatMap { file in
    ["Injected", "Resolved"].flatMap(file.tokens(named:)).compactMap { property(at: $0, in: file) }
  }

  private lazy var byOwner: [Nominal?: [InjectedProperty]] = Dictionary(
    grouping: all.filter(\.declaration.isInstanceProperty)
  ) {
    $0.declaration.parent.flatMap(index.nominal(of:))
  }

  /// Those that a type declares or inherits.
  func of(_ type: CanonicalType) -> [InjectedProperty] {
    byOwner.isEmpty
      ? [] : ([type] + index.supertypes(of: type)).flatMap { $0.nominal.flatMap { byOwner[$0] } ?? [] }
  }

  private func property(at token: TokenSyntax, in file: SourceFile) -> InjectedProperty? {
    guard let attribute = token.parent?.parent?.as(AttributeSyntax.self),
      let declaration = attribute.property(in: file),
      declaration.isActive != .no, case let wrapper = index.type(of: attribute.attributeName, in: file),
      wrapper.externalName == token.name,
      attribute.labelledArguments.allSatisfy({ KnownNames.propertyLabels.contains($0.label?.name) })
    else { return nil }
    let frame: Frame = values.rootFrame(of: file)
    var type: CanonicalType? =
      declaration.annotation.flatMap { frame.type(of: $0, index) } ?? wrapper.parts.first
    type = type?.unwrapped
    var key: String?
    if let path = attribute.firstArgument?.expression.as(KeyPathExprSyntax.self) {
      type = path.root.flatMap { frame.type(of: $0, index) }
    } else if let argument = attribute.firstArgument, argument.label == nil {
      let found: (name: String, type: CanonicalType)? = evaluator.members.serviceKey(
        argument.expression, in: frame, for: type)
      (key, type) = (found?.name, found?.type)
    }
    guard let type, index.isComplete(type) else { return nil }
    let mayBeAbsent: Bool =
      attribute.argument(labelled: "optional").map { $0.compactText != "false" } ?? false
    return InjectedProperty(
      declaration: declaration, attribute: attribute,
      service: ServiceID(catalog.id(of: mayBeAbsent ? .optional(type) : type), key: key))
  }
}

extension AttributeSyntax {
  /// The property or variable that it stands on.
  func property(in file: SourceFile) -> TenonSource.Declaration? {
    parent?.parent?.as(VariableDeclSyntax.self)?.bindings.first.flatMap { file.declaration(for: $0) }
  }
}
