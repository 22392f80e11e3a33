import Observation
import SwiftUI

/// One view identity.
@MainActor final class Node {
  private var view: (any View)?
  private var children: [AnyHashable: Node] = [:]
  /// Children that are animating out.
  private var leaving: [Node] = []
  private let properties: Properties = Properties()
  private var body: (any View)?
  private var effect: Effect = Effect()
  /// The value of a `task(id:)` or an `animation(_:value:)`.
  private var trigger: (any Equatable)?

  func draw(_ view: some View, in context: Context) {
    if let primitive = view as? any _Primitive {
      draw(primitive._role, in: context)
    } else {
      draw(only: body(of: view, in: context.environment), in: context)
    }
    self.view = view
  }

  private func body(of view: some View, in environment: EnvironmentValues) -> any View {
    let isStale: Bool = properties.isStale.withLock { isStale in
      defer { isStale = false }
      return isStale
    }
    if let body, let last = self.view, !isStale, !properties.areAffected(by: environment), areSame(last, view)
    {
      return body
    }
    let body: any View = withObservationTracking {
      properties.installed(in: view, from: environment).body
    } onChange: { [flag = properties.isStale] in
      flag.withLock { $0 = true }
    }
    self.body = body
    return body
  }

  private func draw(_ role: _Role, in outer: Context) {
    var context: Context = outer
    let frame: Frame = context.frame
    switch role {
    case .leaf:
      if context.isVertical { frame.top += 1 }
    case .control(let control):
      frame.controls.append(control)
      draw(.leaf, in: context)
    case .children(let children):
      draw(children, in: context)
    case .stack(let content, let isVertical):
      context.isVertical = isVertical
      draw(only: content, in: context)
    case .geometry(let content):
      draw(only: content(GeometryProxy(_top: frame.top)), in: context)
    case .environment(let content, let change):
      change(&context.environment)
      draw(only: content, in: context)
    case .appearance(let content, let appear, let disappear):
      (effect.begin, effect.end) = (appear, disappear)
      draw(only: content, in: context)
      frame.effects.append(effect)
    case .task(let content, let id, let action):
      if isTriggered(by: id) { effect = Effect() }
      effect.run(action)
      draw(only: content, in: context)
      frame.effects.append(effect)
    case .animation(let content, let isAnimated, let value):
      if isTriggered(by: value) { context.isAnimated = isAnimated }
      draw(only: content, in: context)
    case .navigationStack(let root):
      draw(stack: root, in: context)
    case .navigationDestination(let content, let pushed):
      frame.pushed = pushed ?? frame.pushed
      draw(only: content, in: context)
    }
  }

  private func isTriggered(by value: any Equatable) -> Bool {
    defer { trigger = value }
    return trigger?.equals(value) == false
  }

  private func draw(stack root: any View, in context: Context) {
    let frame: Frame = context.frame
    let (effects, controls): ([Effect], [_Control]) = (frame.effects, frame.controls)
    child("root").draw(root, in: context)
    guard let pushed = frame.pushed else { return remove("pushed", in: context) }
    (frame.effects, frame.controls, frame.pushed) = (effects, controls, nil)
    child("pushed").draw(pushed, in: context)
  }

  private func draw(only content: any View, in context: Context) { draw([(0, content)], in: context) }

  private func draw(_ views: [(key: AnyHashable, view: any View)], in context: Context) {
    for key in Set(children.keys).subtracting(views.map(\.key)) { remove(key, in: context) }
    for (key, view) in views { child(key).draw(view, in: context) }
    for node in leaving { node.draw(node.view!, in: context) }
  }

  private func child(_ key: AnyHashable) -> Node {
    let node: Node = children[key] ?? Node()
    children[key] = node
    return node
  }

  private func remove(_ key: AnyHashable, in context: Context) {
    guard let node = children.removeValue(forKey: key) else { return }
    if context.isAnimated { leaving.append(node) } else { context.frame.removed.append(node) }
  }
}
