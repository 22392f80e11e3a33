extension Builder {
  /// Runs synchronous work against a scope whose gate the caller has passed.
  @inline(__always) static func session<Result>(
    in scope: ScopeState, on thread: UnsafeMutablePointer<ThreadState>,
    inputs: Inputs, isForSharedService: Bool = false, isReadOnly: Bool = false, at site: CallSite,
    _ body: (Builder) throws -> Result
  ) throws -> Result {
    var state: State = State(scope: Ref(scope), thread: thread, site: site)
    state.inputs = inputs
    state.isForSharedService = isForSharedService
    state.isReadOnly = isReadOnly
    state.isSupervised = isReadOnly || scope.monitor.isActive
    let outer: Builder? = thread.pointee.builder
    if let outer {
      state.outer = outer
      state.depth = outer.state.pointee.depth
      state.isForSharedService = isForSharedService || outer.state.pointee.isForSharedService
      if state.depth >= Limits.nesting { throw outer.runaway() }
    }
    @_transparent func run(_ state: UnsafeMutablePointer<State>) throws -> Result {
      thread.pointee.builder = Builder(state: state)
      defer {
        thread.pointee.builder = outer
        if outer == nil && thread.pointee.events != nil { Monitor.deliverBacklog(of: thread) }
      }
      return try body(Builder(state: state))
    }
    return try run(&state)
  }

  /// A handle to the scope that the running initialiser is built against.
  func makeHandle() -> Handle {
    let isForSharedService: Bool = state.pointee.isForSharedService || Trail.own?.isForSharedService == true
    return Handle(state.pointee.scope.object, isForSharedService: isForSharedService)
  }

  @inline(never) private func runaway() -> WiringError { problems.runaway(state.pointee.step?.object) }
}
