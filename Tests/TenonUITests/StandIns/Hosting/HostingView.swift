import SwiftUI

/// Draws the stand-ins' views, one frame at a time.
///
/// It follows what OpenSwiftUI, an independent implementation of SwiftUI, was seen to do:
/// - A change reaches the views at the next frame, and so after the code that made it has moved on.
/// - When one view replaces another, the new body runs and the new view appears. Then the old view's state is freed,
///   its `onDisappear` runs and its task is cancelled. The new view's task runs after all that.
/// - A view that animates out keeps its state and is still redrawn. Here no animation ever ends.
///
/// OpenSwiftUI has no navigation. Here a pushed screen has the stack's environment, and covers the stack's root.
@MainActor public final class HostingView {
  private let view: any View
  private let root: Node = Node()
  private var effects: [Effect] = []
  private var controls: [_Control] = []

  public init(_ view: some View) { self.view = view }

  public func draw() {
    let frame: Frame = Frame()
    root.draw(view, in: Context(frame: frame))
    let previous: [Effect] = effects
    (effects, controls) = (frame.effects, frame.controls)
    for effect in effects where !previous.contains(where: { $0 === effect }) { effect.begin() }
    frame.removed = []
    for effect in previous where !effects.contains(where: { $0 === effect }) { effect.end() }
  }

  /// The titles of the texts and controls in the last frame.
  public var labels: [String] { controls.map(\.title) }

  public func press(_ title: String) { controls.last { $0.title == title }!.action!() }

  public func text(of title: String) -> Binding<String>? { controls.last { $0.title == title }?.text }
}

/// What one frame shows.
@MainActor final class Frame {
  var effects: [Effect] = []
  var controls: [_Control] = []
  var removed: [Node] = []
  /// Where the next view is placed.
  var top: Double = 0
  /// What the views in the innermost navigation stack have pushed.
  var pushed: (any View)?
}

/// What a view inherits from those above it.
struct Context {
  let frame: Frame
  var environment: EnvironmentValues = EnvironmentValues()
  var isAnimated: Bool = false
  var isVertical: Bool = true
}

/// What happens when a view comes on screen, and when it goes.
@MainActor final class Effect {
  var begin: () -> Void = {}
  var end: () -> Void = {}
  private var task: Task<Void, Never>?

  func run(_ action: @escaping () async -> Void) {
    begin = { [unowned self] in task = Task { await action() } }
    end = { [unowned self] in task?.cancel() }
  }
}
