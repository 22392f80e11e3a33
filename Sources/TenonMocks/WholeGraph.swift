/// A test container together with its mocks. The generated `MockGraph` is one.
///
/// The container's type is left open only because this module does not import Tenon.
public protocol WholeGraph<GraphContainer>: Sendable {
  associatedtype GraphContainer
  /// The container in which the mocks stand.
  var container: GraphContainer { get }
}
