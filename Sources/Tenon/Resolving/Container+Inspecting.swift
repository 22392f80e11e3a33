import TenonGraph

extension Container {
  /// Watches what this container, and the scopes below it, build from now on.
  package func watchInstances() -> InstanceWatch { InstanceWatch(scope) }

  /// How many child scopes it is keeping track of.
  package var openChildCount: Int { scope.children.count }

  /// The checked graph. For a `child`, its `base` is that of the container around it.
  package var analysis: Analysis { scope.plan.object.analysis }
}
