// SwiftUI reaches into a view's fields to install its properties, and to see whether it has changed. `Mirror` gives
// only copies, so this asks the run time where the fields lie.

@_silgen_name("swift_reflectionMirror_recursiveCount") private func fieldCount(_: Any.Type) -> Int
@_silgen_name("swift_reflectionMirror_recursiveChildOffset")
private func fieldOffset(_: Any.Type, index: Int) -> Int
@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func fieldType(_: Any.Type, index: Int, name: UnsafeMutableRawPointer) -> Any.Type

/// The stored properties of a struct, or the elements of a tuple.
func fields(of type: Any.Type) -> [(offset: Int, type: Any.Type)] {
  (0..<fieldCount(type)).map { index in
    withUnsafeTemporaryAllocation(byteCount: 64, alignment: 8) { name in
      (fieldOffset(type, index: index), fieldType(type, index: index, name: name.baseAddress!))
    }
  }
}

/// Whether SwiftUI would skip the second value: it compares with `==` where it can, and else part by part. Closures
/// are the same only if they share their captures.
func areSame(_ first: Any, _ second: Any) -> Bool {
  func compare<Value>(_ type: Value.Type) -> Bool {
    withUnsafePointer(to: first as! Value) { left in
      withUnsafePointer(to: second as! Value) { right in areSame(type, at: left, and: right) }
    }
  }
  return type(of: first) == type(of: second) && _openExistential(type(of: first), do: compare)
}

private func areSame<Value>(_ type: Value.Type, at left: UnsafeRawPointer, and right: UnsafeRawPointer)
  -> Bool
{
  var haveSameBytes: Bool {
    let size: Int = MemoryLayout<Value>.size
    return UnsafeRawBufferPointer(start: left, count: size)
      .elementsEqual(UnsafeRawBufferPointer(start: right, count: size))
  }
  let (first, second): (Value, Value) = (left.load(as: type), right.load(as: type))
  if type is any Equatable.Type { return (first as! any Equatable).equals(second) }
  if type is AnyClass { return haveSameBytes }
  // An existential: compare what it holds.
  if Swift.type(of: first as Any) != type { return areSame(first, second) }
  let (one, other): (Mirror, Mirror) = (Mirror(reflecting: first), Mirror(reflecting: second))
  switch one.displayStyle {
  case .struct, .tuple:
    return fields(of: type).allSatisfy { field in
      func compare<Field>(_ type: Field.Type) -> Bool {
        areSame(type, at: left + field.offset, and: right + field.offset)
      }
      return _openExistential(field.type, do: compare)
    }
  case .optional:
    return one.children.elementsEqual(other.children) { areSame($0.value, $1.value) }
  default:
    return haveSameBytes
  }
}

extension Equatable {
  func equals(_ other: Any) -> Bool { self == other as? Self }
}
