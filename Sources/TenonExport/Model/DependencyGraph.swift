import TenonGraph

/// A container's scopes and services, what each service needs, and what is wrong with them.
///
/// It describes the wiring and holds no service, so it is the same before and after anything is built.
public struct DependencyGraph: Sendable {
  /// A form in which a graph can be written. Later releases may add formats.
  public enum Format: String, Sendable, CaseIterable {
    /// For Graphviz.
    case dot
    /// A Mermaid flowchart.
    case mermaid
    /// For your own tools. It has a `version` field.
    case json
    /// One interactive page, which loads nothing from outside.
    case html
  }

  package var title: String
  /// Whether drawings leave out the services that very many others need.
  package var hidesShared: Bool = false
  /// A parent comes before its children.
  var scopes: [Scope]
  /// The analysis's nodes, in their order; then one for each service that nothing provides.
  var services: [Service]
  var links: [Link]
  var problems: [Problem] = []
  var gaps: [Gap] = []
}
