import TenonGraph

/// Answers the requests that a scope's table does not: a form such as `[T]`, or a mistake.
final class RequestCache: Sendable {
  private enum Question: Hashable {
    case request(Request, scope: Int)
    case seed(TypeID, scope: Int)
  }

  private struct Shape: Hashable {
    let type: TypeID
    let binding: Binding
  }

  private struct State {
    var answers: [Question: ArgumentSource] = [:]
    /// Keys can be made without bound, so requests that come out alike share one form.
    var sources: [Shape: ArgumentSource] = [:]
    var forms: [Form] = []
    var standIn: Substitution.StandIn? = nil
    /// What the sources of stand-ins point at.
    var holders: [ErasedRegistration] = []
    /// Wording a mistake searches the whole graph for near misses, so the latest ones are remembered.
    var refusals: [Question: Deferred<Diagnostic>] = [:]
  }

  private static var mostRefusals: Int { 256 }

  private let index: PlanIndex
  private let names: Names
  private let state: Locked<State> = Locked(State())

  init(_ index: PlanIndex, names: Names) {
    self.index = index
    self.names = names
  }

  /// In a mock graph that fills open dependencies, gives a service that nothing provides.
  var standIn: Substitution.StandIn? {
    get { state.withLock { $0.standIn } }
    set { state.withLock { $0.standIn = newValue } }
  }

  func source(for request: Request, in scope: ScopeIndex, at site: CallSite) throws -> ArgumentSource {
    let question: Question = .request(request, scope: scope.index)
    if let known = state.withLock({ $0.answers[question] }) { return known }
    switch request.answer(in: scope.index, of: index.analysis, at: site.location) {
    case .refused(let draft):
      guard let standIn, let (type, binding) = request.openDependency(in: scope.index, of: index.analysis),
        let holder = Substitution.holder(of: type, standIn, at: site)
      else { throw refusal(of: question, draft, at: site) }
      var linker: Linker = Linker(index)
      let source: ArgumentSource = linker.source(for: binding, as: request.service.type, of: Ref(holder))
      state.withLock { state in
        state.holders.append(holder)
        state.forms += linker.forms
        state.answers[question] = source
      }
      return source
    case .bound(let binding):
      let shape: Shape = Shape(type: request.service.type, binding: binding)
      var linker: Linker = Linker(index)
      let made: ArgumentSource = linker.source(for: binding, as: shape.type, of: nil)
      var isBounded: Bool = request.service.key == nil
      binding.forEachTarget(.initialiser) { _ in isBounded = true }
      return state.withLock { state in
        if state.sources[shape] == nil { state.forms += linker.forms }
        let source: ArgumentSource = state.sources[shape] ?? made
        state.sources[shape] = source
        if isBounded { state.answers[question] = source }
        return source
      }
    }
  }

  func unknownScope(seed: TypeID, in scope: ScopeIndex, at site: CallSite) -> WiringError {
    refusal(
      of: .seed(seed, scope: scope.index), Request.unknownScope(seed: seed, in: scope, at: site.location),
      at: site)
  }

  private func refusal(of question: Question, _ draft: Draft, at site: CallSite) -> WiringError {
    let wording: Deferred<Diagnostic> = state.withLock { [names] state in
      if let known = state.refusals[question] { return known }
      if state.refusals.count == Self.mostRefusals { state.refusals = [:] }
      let wording: Deferred<Diagnostic> = Deferred { names.read { $0.word(draft) } }
      state.refusals[question] = wording
      return wording
    }
    return WiringError {
      let first: Diagnostic = wording.value
      return [
        Diagnostic(
          first.code, first.message, at: site.location, path: first.path, notes: first.notes, fix: first.fix)
      ]
    }
  }
}
