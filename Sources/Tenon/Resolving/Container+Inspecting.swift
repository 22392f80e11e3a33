import TenonExport
import TenonGraph

extension Container {
  /// The whole graph that this container belongs to, with the scopes around and inside it.
  ///
  ///     let page = container.graph.export(as: .html)
  ///
  /// Reading it builds no service. It names every type, which is slow, so keep it if you export it twice.
  public var graph: DependencyGraph { DependencyGraph(analysis) }

  /// Watches what this container, and the scopes below it, build from now on.
  package func watchInstances() -> InstanceWatch { InstanceWatch(scope) }

  /// How many child scopes it is keeping track of.
  package var openChildCount: Int { scope.children.all.count }

  /// The checked graph. For a `child`, its `base` is that of the container around it.
  package var analysis: Analysis { scope.plan.object.analysis }
}
