import Foundation

/// Has the allocator take address space in large steps. Call it once, as a process starts.
///
/// Glibc grows a thread's heap by a few pages at a time, each with a system call, and syntax trees need thousands of
/// them. Pages still cost nothing until they are touched. A cap counts all of them, though, so it is left alone then.
package func growHeapInLargeSteps() {
  #if canImport(Glibc)
    // Swift's Glibc module has neither `mallopt` nor `M_TOP_PAD`.
    typealias SetOption = @convention(c) (_ option: Int32, _ value: Int32) -> Int32
    let topPad: Int32 = -2
    guard MemoryCap.bytes == nil, let mallopt = dlsym(nil, "mallopt") else { return }
    _ = unsafeBitCast(mallopt, to: SetOption.self)(topPad, 64 << 20)
  #endif
}
