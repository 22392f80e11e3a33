import TenonSource

/// A mock to generate.
struct WantedMock {
  let name: String
  let declaration: Declaration
  var access: Declaration.Access = .internal
  var isSpy: Bool = false
  var runsDefaults: Bool = false
  /// The members that its tests give matchers. Nil if those tests are out of sight.
  var matchedMembers: Set<String>? = []
  /// How to report it if it cannot be mocked. Nil if nobody asked for it by name.
  var severity: MockProblem.Severity?
}
