extension Analysis {
  /// Binds a use of the container, such as `resolve(X.self, with: a)`, in the given scope.
  ///
  /// An optional may come out absent. The finding is nil unless the binding is `.broken`.
  package func bind(
    _ service: ServiceID, arguments: [TypeID] = [], in scope: Int, at location: Diagnostic.Location
  ) -> (binding: Binding, finding: Finding?) {
    let binder: Binder = Binder(analysis: self, key: service.key, allowsNil: true)
    do {
      return (try binder.bind(service.type, arguments: arguments, in: self.scope(scope)), nil)
    } catch {
      let use: Use = Use(node: nil, parameter: service, location: location)
      return (.broken, [error.draft(for: [use])].worded(for: self).first)
    }
  }

  /// The finding for entering a scope that is not declared directly in the given one.
  package func unknownScope(seed: TypeID, in scope: Int, at location: Diagnostic.Location) -> Diagnostic {
    let use: Use = Use(node: nil, parameter: ServiceID(seed), location: location)
    return ScopeRule.unknown(seed: seed, from: self.scope(scope), use: use).word(Reporter(self))
  }
}
