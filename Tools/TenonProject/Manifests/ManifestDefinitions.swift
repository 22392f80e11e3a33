import SwiftSyntax
import TenonSource

/// A manifest's own functions, and the members of its types and extensions, by bare name.
///
/// Types are not told apart: manifests are small, and their helpers seldom share a name and labels.
struct ManifestDefinitions {
  enum Property {
    case stored(ExprSyntax)
    case computed(CodeBlockItemListSyntax)
  }

  private(set) var functions: [String: [ManifestFunction]] = [:]
  private(set) var properties: [String: Property] = [:]
  /// Each enum's cases, and the raw values that are written out.
  private(set) var cases: [String: [String]] = [:]
  private(set) var rawValues: [String: ExprSyntax] = [:]

  init(of file: SourceFileSyntax, scope: ManifestScope) {
    add(Syntax(file), type: nil, scope: scope)
  }

  private mutating func add(_ node: Syntax, type: String?, scope: ManifestScope) {
    if let function = node.as(FunctionDeclSyntax.self) {
      functions[function.name.name, default: []] += [ManifestFunction(function, scope: scope)].compactMap {
        $0
      }
    } else if let binding = node.as(PatternBindingSyntax.self) {
      let name: String = binding.pattern.compactText
      if case .getter(let body)? = binding.accessorBlock?.accessors {
        properties[name] = .computed(body)
      } else if type != nil, let value = binding.initializer?.value {
        properties[name] = .stored(value)
      }
    } else if let element = node.as(EnumCaseElementSyntax.self) {
      cases[type ?? "", default: []].append(element.name.name)
      rawValues[element.name.name] = element.rawValue?.value
    } else if !node.is(ExprSyntax.self), !node.is(StmtSyntax.self), !node.is(InitializerDeclSyntax.self) {
      let name: String? = node.asProtocol((any NamedDeclSyntax).self)?.name.name
      let inner: String? = node.isProtocol((any DeclGroupSyntax).self) ? name ?? "" : type
      for child in node.children(viewMode: .sourceAccurate) { add(child, type: inner, scope: scope) }
    }
  }
}

extension ManifestFunction {
  init?(_ function: FunctionDeclSyntax, scope: ManifestScope) {
    guard let body = function.body else { return nil }
    let parameters: [Parameter] = function.signature.parameterClause.parameters.map {
      Parameter(
        label: $0.firstName.text == "_" ? nil : $0.firstName.name, name: ($0.secondName ?? $0.firstName).name,
        defaultValue: $0.defaultValue?.value, isVariadic: $0.ellipsis != nil)
    }
    self.init(parameters: parameters, body: body.statements, scope: scope)
  }

  init(_ closure: ClosureExprSyntax, scope: ManifestScope) {
    let names: [String]? =
      switch closure.signature?.parameterClause {
      case .simpleInput(let list): list.map(\.name.name)
      case .parameterClause(let clause): clause.parameters.map { ($0.secondName ?? $0.firstName).name }
      default: nil
      }
    self.init(parameters: names?.map { Parameter(name: $0) }, body: closure.statements, scope: scope)
  }
}
