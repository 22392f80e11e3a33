/// Memory for a plan's records, which refer to one another without counting references, and are freed together.
///
/// Only one thread may add to it, before others can see it. Whatever it hands out is valid while it lives.
final class Arena: @unchecked Sendable {
  @exclusivity(unchecked) private var blocks: [UnsafeMutableRawPointer] = []
  /// The unused end of the last block.
  @exclusivity(unchecked) private var free: UnsafeMutableRawPointer? = nil
  @exclusivity(unchecked) private var room: Int = 0
  @exclusivity(unchecked) private var objects: [AnyObject] = []

  deinit { for block in blocks { block.deallocate() } }

  @inline(never) fileprivate func allocate(_ bytes: Int) -> UnsafeMutableRawPointer? {
    let size: Int = (bytes + 7) & ~7
    if size > room {
      room = max(size, 512 << min(blocks.count, 6))
      free = .allocate(byteCount: room, alignment: Alignment.greatest)
      blocks.append(free.unsafelyUnwrapped)
    }
    guard let memory = free else { return nil }
    (free, room) = (memory + size, room - size)
    return memory
  }

  func keep<Object>(_ object: Object) -> Ref<Object> {
    objects.append(object)
    return Ref(object)
  }
}

// The generic code of this file is transparent, since a debug build would look up its types' metadata at each call.
extension Arena {
  /// Room for elements that hold no reference. Each must be set before it is read.
  @_transparent func reserve<Element>(_ count: Int) -> Buffer<Element> {
    assert(_isPOD(Element.self), "an arena never releases what it holds")
    guard let memory = allocate(count * MemoryLayout<Element>.stride) else { return Buffer() }
    return Buffer(start: memory.bindMemory(to: Element.self, capacity: count), count: count)
  }

  func buffer<Element>(repeating element: Element, count: Int) -> Buffer<Element> {
    let buffer: Buffer<Element> = reserve(count)
    if count > 0 { buffer.pinned(at: 0).address.initialize(repeating: element, count: count) }
    return buffer
  }

  @_transparent func buffer<Element>(count: Int, _ element: (Int) -> Element) -> Buffer<Element> {
    let buffer: Buffer<Element> = reserve(count)
    for index in 0..<count { buffer.set(element(index), at: index) }
    return buffer
  }
}

/// A list in an `Arena`. Unlike an array, reading it counts no reference.
struct Buffer<Element>: RandomAccessCollection, @unchecked Sendable {
  private let start: UnsafeMutablePointer<Element>?
  private(set) var count: Int

  @_transparent fileprivate init(start: UnsafeMutablePointer<Element>?, count: Int) {
    self.start = start
    self.count = count
  }

  @_transparent init() { self.init(start: nil, count: 0) }

  var startIndex: Int { 0 }
  var endIndex: Int { count }

  subscript(index: Int) -> Element { @_transparent get { pinned(at: index).value } }

  /// The element's place, which may be taken before the element is set.
  @_transparent func pinned(at index: Int) -> Pinned<Element> {
    assert(index >= 0 && index < count, "index out of range")
    // `unsafelyUnwrapped` is a slow call in a debug build.
    return Pinned(address: unsafeBitCast(start, to: UnsafeMutablePointer<Element>.self) + index)
  }

  /// Only while its arena is being filled.
  @_transparent func set(_ element: Element, at index: Int) {
    pinned(at: index).address.initialize(to: element)
  }

  /// The same room with no elements, to be filled with `append`.
  var emptied: Buffer { Buffer(start: start, count: 0) }

  /// Only while its arena is being filled, and within the room that it was given.
  @_transparent mutating func append(_ element: Element) {
    count += 1
    set(element, at: count - 1)
  }
}

/// One element of a `Buffer`, which can be read without being copied.
struct Pinned<Value>: Hashable, @unchecked Sendable {
  fileprivate let address: UnsafeMutablePointer<Value>

  @_transparent fileprivate init(address: UnsafeMutablePointer<Value>) { self.address = address }

  var value: Value { @_transparent unsafeAddress { UnsafePointer(address) } }

  /// The same memory as another type. Only `Initialiser` may use it.
  func unsafelyRebound<Other: ~Copyable>(to _: Other.Type) -> UnsafePointer<Other> {
    UnsafeRawPointer(address).assumingMemoryBound(to: Other.self)
  }
}

extension Buffer where Element == UInt {
  @_transparent func atomic(at index: Int) -> AtomicWord { AtomicWord(at: pinned(at: index).address) }
}
