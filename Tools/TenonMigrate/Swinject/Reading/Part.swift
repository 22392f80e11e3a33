import SwiftSyntax
import TenonSource

/// A function that fills a container which was made elsewhere: an assembly's `assemble`, or a helper.
final class Part {
  let declaration: Declaration
  let function: FunctionDeclSyntax
  let target: Target
  /// Nil if it reaches the container through `self` or a property.
  let parameter: FunctionParameterSyntax?
  /// Whether it is the requirement of `Assembly`.
  let isAssemble: Bool
  var listing: Listing

  init(
    _ declaration: Declaration, function: FunctionDeclSyntax, target: Target,
    parameter: FunctionParameterSyntax?,
    isAssemble: Bool = false
  ) {
    (self.declaration, self.function, self.target) = (declaration, function, target)
    (self.parameter, self.isAssemble) = (parameter, isAssemble)
    listing = Listing(file: declaration.file)
  }
}
