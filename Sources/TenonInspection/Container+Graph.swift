import Tenon
@_exported import TenonExport

extension Container {
  /// The whole graph that this container belongs to, with the scopes around and inside it.
  ///
  ///     let page = container.graph.export(as: .html)
  ///
  /// Reading it builds no service. It names every type, which is slow, so keep it if you export it twice.
  public var graph: DependencyGraph { DependencyGraph(analysis) }
}
