/// Memory for a plan's records, which refer to one another without counting references, and are freed together.
///
/// Only one thread may add to it, before others can see it. Whatever it hands out is valid while it lives.
final class Arena: @unchecked Sendable {
  @exclusivity(unchecked) private var blocks: [UnsafeMutableRawPointer] = []
  @exclusivity(unchecked) private var free: UnsafeMutableRawBufferPointer = UnsafeMutableRawBufferPointer(
    start: nil, count: 0)
  @exclusivity(unchecked) private var objects: [AnyObject] = []

  deinit { for block in blocks { block.deallocate() } }

  /// Room for elements that hold no reference. Each must be set before it is read.
  func reserve<Element>(_ count: Int) -> Buffer<Element> {
    assert(_isPOD(Element.self), "an arena never releases what it holds")
    let size: Int = (count * MemoryLayout<Element>.stride + 7) & ~7
    if size > free.count {
      free = .allocate(byteCount: max(size, 512 << min(blocks.count, 6)), alignment: Alignment.greatest)
      blocks.append(free.baseAddress.unsafelyUnwrapped)
    }
    defer { free = UnsafeMutableRawBufferPointer(rebasing: free[size...]) }
    return Buffer(start: free.baseAddress?.bindMemory(to: Element.self, capacity: count), count: count)
  }

  func buffer<Element>(count: Int, _ element: (Int) -> Element) -> Buffer<Element> {
    let buffer: Buffer<Element> = reserve(count)
    for index in 0..<count { buffer.set(element(index), at: index) }
    return buffer
  }

  func keep<Object>(_ object: Object) -> Ref<Object> {
    objects.append(object)
    return Ref(object)
  }
}

/// A list in an `Arena`. Unlike an array, reading it counts no reference.
struct Buffer<Element>: RandomAccessCollection, @unchecked Sendable {
  private let start: UnsafeMutablePointer<Element>?
  let count: Int

  fileprivate init(start: UnsafeMutablePointer<Element>?, count: Int) {
    self.start = start
    self.count = count
  }

  init() { self.init(start: nil, count: 0) }

  var startIndex: Int { 0 }
  var endIndex: Int { count }

  subscript(index: Int) -> Element { pinned(at: index).value }

  /// The element's place, which may be taken before the element is set.
  func pinned(at index: Int) -> Pinned<Element> {
    assert(index >= 0 && index < count, "index out of range")
    return Pinned(address: start.unsafelyUnwrapped + index)
  }

  /// Only while its arena is being filled.
  func set(_ element: Element, at index: Int) { pinned(at: index).address.initialize(to: element) }
}

/// One element of a `Buffer`, which can be read without being copied.
struct Pinned<Value>: Hashable, @unchecked Sendable {
  fileprivate let address: UnsafeMutablePointer<Value>

  var value: Value { unsafeAddress { UnsafePointer(address) } }

  /// The same memory as another type. Only `Initialiser` may use it.
  func unsafelyRebound<Other: ~Copyable>(to _: Other.Type) -> UnsafePointer<Other> {
    UnsafeRawPointer(address).assumingMemoryBound(to: Other.self)
  }
}

extension Buffer where Element == UInt {
  func atomic(at index: Int) -> AtomicWord { AtomicWord(at: pinned(at: index).address) }
}
