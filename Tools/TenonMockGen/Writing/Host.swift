/// The type whose members are being written: a mock, or one of its twins.
struct Host {
  let plan: MockPlan
  /// Nil for the mock itself.
  var twin: Int?

  /// The name of the property that holds a spy's real object.
  static let spied: String = "_tenonSpied"

  /// Without its generic parameters.
  var name: String {
    twin.map { "_" + Identifier.words(plan.name) + "Twin\($0)" } ?? Identifier.escaped(plan.name)
  }
  var type: String { name + plan.generics.clause }
  var access: String { twin == nil ? plan.access.memberPrefix : "" }

  /// The mock, as an expression.
  var mock: String { twin == nil ? "self" : "self._tenonMock" }

  func stubs(onType: Bool) -> String {
    (onType ? (twin == nil ? "Self" : plan.type) : mock) + "." + plan.stubsProperty
  }

  /// What keeps a member callable from anywhere.
  var nonisolated: String {
    if case .subclass = plan.shape.kind { return "nonisolated " }
    return plan.shape.isActor || plan.superclass?.isIsolated == true ? "nonisolated " : ""
  }

  var convenience: String { plan.shape.isActor ? "" : "convenience " }

  /// How another initialiser of the mock hands over to its first.
  func delegation(passing place: String) -> String {
    plan.inheritsInitializers ? "self.init()" : "self.init(\(place))"
  }
}
