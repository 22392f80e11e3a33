/// Finds out whether the closure of an `.alias` or a `.using` returns something `Sendable`. The compiler applies it by itself.
///
/// A pair of methods could tell as much, but would double the time to compile a line with each call on it.
@_documentation(visibility: internal)
@resultBuilder public enum AliasBuilder {
  /// A value, marked with `Void` if it is `Sendable`, and otherwise with `Never`.
  public struct Marked<View, Mark> {
    let view: View
  }

  /// Marks a value that is not `Sendable`.
  public static func buildExpression<View>(_ view: View) -> Marked<View, Never> { Marked(view: view) }

  /// Marks a value that is `Sendable`.
  public static func buildExpression<View: Sendable>(_ view: View) -> Marked<View, Void> {
    Marked(view: view)
  }

  /// Returns the closure's one value.
  public static func buildBlock<View, Mark>(_ view: Marked<View, Mark>) -> Marked<View, Mark> { view }
}
