/// The parameters of an initialiser or an `.afterInit` closure, and the layout of the frame that they are gathered in.
///
/// A frame holds an address for each parameter, then room for each value. Its step owns the memory.
struct Call {
  struct Parameter {
    let link: Link
    let type: ValueType
    /// Where in the frame its value goes, if no scope holds one to lend.
    let offset: Int
  }

  let parameters: UnsafeMutableBufferPointer<Parameter>
  let frameSize: Int

  init() {
    parameters = UnsafeMutableBufferPointer(start: nil, count: 0)
    frameSize = ValueType.largestAlignment
  }

  init(_ bindings: [Binding], types: [TypeID], link: (Binding, TypeID) -> Link) {
    parameters = .allocate(capacity: bindings.count)
    var size: Int = bindings.count * MemoryLayout<UnsafeRawPointer>.stride
    for index in bindings.indices {
      let type: ValueType = ValueType(types[index])
      let offset: Int = type.place(after: &size)
      parameters.initializeElement(
        at: index, to: Parameter(link: link(bindings[index], types[index]), type: type, offset: offset))
    }
    frameSize = max(size, ValueType.largestAlignment)
  }

  /// The steps whose values go into the parameters at once, in order.
  var steps: [Ref<Step>] { parameters.flatMap(\.link.steps) }

  /// Releases those of the first `count` arguments that were built in the frame, newest first.
  func releaseValues(in frame: UnsafeMutableRawPointer, count: Int) {
    // Not a `for`, which would be a fifth of the cost of a build without optimisation.
    var index: Int = count
    while index > 0 {
      index &-= 1
      let own: UnsafeMutableRawPointer = frame + parameters[index].offset
      if frame.assumingMemoryBound(to: UnsafeRawPointer.self)[index] == own {
        parameters[index].type.destroy(own)
      }
    }
  }

  func deallocate() { parameters.deinitialize().deallocate() }
}
