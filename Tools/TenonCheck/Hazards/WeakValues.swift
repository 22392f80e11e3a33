import TenonGraph
import TenonWiring

/// `invalid-weak` behind a protocol, which the container finds only when it builds the service.
enum WeakValues {
  static func findings(in variant: Variant, built: () -> Set<Int>) -> [CheckFinding] {
    let types: any TypeCatalog = variant.analysis.types
    return variant.ownNodes.compactMap { node in
      guard node.declaration.traits.contains(.weak), let made = node.declaration.modifiers.implementation,
        types.isValueType(made)
      else { return nil }
      let diagnostic: Diagnostic = Diagnostic(
        .invalidWeak, "\(Reporter(variant.analysis).quoted(node)) is .weak(), so it cannot be a value type",
        at: node.location,
        notes: ["'\(types.name(of: made))' is not a class"], fix: "remove .weak()")
      return CheckFinding(
        diagnostic, branch: nil, doubt: built().contains(node.index) ? nil : "nothing in reach builds it")
    }
  }
}
