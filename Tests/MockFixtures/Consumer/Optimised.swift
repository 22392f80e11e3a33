// Compiled into one optimised module with TenonMocks. Its test must fail.
import Testing

@Test func unstubbed() {
  let stub: Stub<Void, Int, Never, () -> Int> = Recorder("MockCounter").stub("count()")
  _ = stub.answer(()).result()
}
