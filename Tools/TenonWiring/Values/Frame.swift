import SwiftSyntax
import TenonSource

/// One evaluation of a function or property, or of code whose caller is not known.
final class Frame {
  let id: Int
  let file: SourceFile
  /// `self`, if the member was reached through a value.
  let receiver: Value?
  /// The function or property, unless the caller is not known.
  var member: Declaration?
  /// The call that gave it its arguments, and the frame of that call.
  var caller: (call: Syntax, frame: Frame)?
  /// The values of parameters and of loop variables, by their nodes.
  var arguments: [SyntaxIdentifier: Value] = [:]
  var generics: [String: CanonicalType] = [:]

  init(id: Int, file: SourceFile, receiver: Value?) {
    self.id = id
    self.file = file
    self.receiver = receiver
  }

  /// The calls that lead here, innermost first.
  var calls: [(call: Syntax, frame: Frame)] {
    caller.map { Array(sequence(first: $0, next: \.frame.caller)) } ?? []
  }

  /// The type that `syntax` means here, if it is concrete.
  func type(of syntax: TypeSyntax, _ index: SourceIndex) -> CanonicalType? {
    index.type(of: syntax, in: file, with: generics).concrete(with: generics)
  }
}
