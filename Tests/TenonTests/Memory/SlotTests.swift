import Testing

@testable import Tenon

private protocol Service {}
private protocol ClassService: AnyObject {}
private class Base: Service, ClassService {}
private final class Derived: Base {}
private actor Worker: Service {}
private final class Mishap: Error {}

private struct Holder: Service {
  let base: Base
}

@Suite struct SlotTests {
  /// Whether a box says so while something else holds its value, and then once that has let go.
  private func isSole<Value>(_ make: () -> Value) -> [Bool] {
    var other: Box? = Box(make())
    let box = Box(copying: other!.loan, isConfined: false)
    let whileHeld = withExtendedLifetime(other) { box.isSoleReference }
    other = nil
    return [whileHeld, box.isSoleReference]
  }

  @Test func anInstanceIsSoleOnceNothingElseHoldsIt() {
    #expect(isSole { Base() } == [false, true])
    #expect(isSole { Derived() as Base } == [false, true])
    #expect(isSole { Worker() } == [false, true])
  }

  @Test func soIsOneInsideAnExistential() {
    #expect(isSole { Derived() as any ClassService } == [false, true])
    #expect(isSole { Derived() as any Service } == [false, true])
    #expect(isSole { Worker() as any Service } == [false, true])
    #expect(isSole { Base() as AnyObject } == [false, true])
    #expect(isSole { Base() as Any } == [false, true])
  }

  @Test func aValueWhoseCopiesCannotBeCountedIsNeverSole() {
    #expect(isSole { Holder(base: Base()) } == [false, false])
    #expect(isSole { Holder(base: Base()) as any Service } == [false, false])
    #expect(isSole { Mishap() as any Error } == [false, false])
    #expect(isSole { 1 } == [false, false])
  }

  @Test func aTypesKindIsReadFromItsMetadata() {
    let types: [Any.Type] = [Base.self, Worker.self, (any ClassService).self, Holder.self, Base?.self]
    #expect(types.map { ValueType($0).isClass } == [true, true, false, false, false])
    #expect(types.map { ValueType($0).isExistential } == [false, false, true, false, false])
  }

  @Test func aValueOfAnySizeComesBackFromASlot() throws {
    let small: SIMD4<Int> = try Slot.value { $0.store(SIMD4(1, 2, 3, 4)) }
    let large: SIMD64<Int> = try Slot.value { $0.store(SIMD64(0..<64)) }
    #expect(small == SIMD4(1, 2, 3, 4))
    #expect(large == SIMD64(0..<64))
  }

  @Test func aCellsValueAndFlagsLeaveItsHeaderAlone() {
    let cell = ValueCell(ValueType((any Service).self), header: "header")
    let base = Base()
    cell.place.preset(base as any Service)
    cell.replacement = Box(7)
    #expect(cell.header == "header")
    #expect(cell.place.loan?.object === base)
    #expect(cell.replacement?.value(as: Int.self) == 7)
  }
}
