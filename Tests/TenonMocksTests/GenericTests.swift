import Foundation
import MockFixtureBase
import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct GenericTests {
  @Test func genericValuesPassThroughErased() throws {
    let coder = MockCoder()
    coder.mock.decode.runs { type, text in type == Int.self ? text.count as Any : text }
    coder.mock.first.runs { $0.first }
    coder.mock.pack.runs { $0.count }
    coder.send(5)
    #expect(try coder.decode(Int.self, from: "abc") == 3 && coder.decode(String.self, from: "a") == "a")
    #expect(coder.first(of: ["a"]) == "a" && coder.first(of: [Int]()) == nil)
    #expect(coder.pack(1, "a", true) == 3)
    #expect(try JSONEncoder().encode(coder.mock.send.calls[0]) == Data("5".utf8))
  }

  @Test func aHandlerCanCallAGenericClosureAndSetAGenericInout() {
    let coder = MockCoder()
    coder.mock.each.runs { values, body in values.reversed().forEach(body) }
    coder.mock.update.runs { $0 = 9 }
    var (seen, value) = ([Int](), 0)
    coder.each(of: [1, 2]) { seen.append($0) }
    coder.update(&value)
    #expect(seen == [2, 1] && value == 9)
  }

  @Test func associatedTypesAreGenericParameters() async throws {
    let numbers = MockRepository<Int>()
    let cache = MockCache<String, Int>()
    numbers.mock.all.returns([1])
    cache.insert((key: "a", value: 1))
    #expect(try await (numbers as any Repository<Int>).all() == [1])
    #expect(cache.mock.insert.calls.map(\.key) == ["a"])
  }

  @Test func pinnedAssociatedTypesAreNot() {
    let (users, names, row) = (MockUserStore(), MockNameCache<String>(), MockRow())
    users.add(User(name: "ada"))
    names[1] = "one"
    row.mock.id.returns(4)
    #expect(users.mock.add.calls == [User(name: "ada")] && names.mock.subscriptSetter.calls[0] == (1, "one"))
    #expect(row.id == 4)
  }

  @Test func standardProtocolsAreSatisfied() {
    let (row, pages, lines) = (MockRow(), MockPages(), MockLines())
    pages.mock.startIndex.returns(0)
    pages.mock.endIndex.returns(2)
    pages.mock.indexAfter.runs { $0 + 1 }
    pages.mock.subscript.runs { "page \($0)" }
    lines.mock.makeIterator.runs { AnyIterator(["a"].makeIterator()) }
    #expect(Set([row, row, MockRow()]).count == 2 && "\(row)" == "MockRow")
    #expect(Array(pages) == ["page 0", "page 1"] && Array(lines) == ["a"])
  }
}
