/// A view needed a container, and none was in its environment, current or the default.
struct MissingContainer: Error, CustomStringConvertible {
  /// What the container was wanted for, such as "resolve 'Model'".
  let purpose: String
  let file: StaticString
  let line: UInt

  var description: String {
    """
    \(file):\(line): error: this view's environment has no container to \(purpose) from [no-container]
      note: a view has no environment in its initialiser, and a UIHostingController starts with an empty one
      fix: conform Container to DefaultContainer, or add .container(_:) to a view above it; in a preview, wrap it in a PreviewContainer
    """
  }
}
