import TenonGraph

/// A place in the user's source, in a form that costs nothing to pass.
struct CallSite: Sendable {
  let file: StaticString
  let line: UInt

  @inline(__always) init(_ file: StaticString, _ line: UInt) {
    self.file = file
    self.line = line
  }

  var location: Diagnostic.Location {
    Diagnostic.Location(file: file.description, line: line > UInt(Int.max) ? .max : Int(bitPattern: line))
  }

  /// Returns the value, or traps here with the whole error.
  @_transparent func require<Value>(_ body: () throws -> Value) -> Value {
    do {
      return try body()
    } catch {
      fail(with: error)
    }
  }

  @inline(never) func fail(with error: any Error) -> Never {
    fatalError("\n\(error)", file: file, line: line)
  }
}
