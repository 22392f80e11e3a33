import Testing

@testable import TenonUI

@MainActor struct ArgumentIdentityTests {
  struct Note: Identifiable, Equatable {
    let id: Int
    var title = ""
  }

  struct Photo: Identifiable { let id: Int }
  final class Document: Identifiable {}
  struct Opaque {}

  func areSame<Argument>(_ first: Argument, _ second: Argument) -> Bool {
    ArgumentIdentity(of: first) == ArgumentIdentity(of: second)
  }

  @Test func anIdComesBeforeEquality() {
    #expect(areSame(Note(id: 1), Note(id: 1, title: "edited")))
    #expect(!areSame(Note(id: 1), Note(id: 2)))
    #expect(!areSame(Photo(id: 1), Photo(id: 2)))
    #expect(!areSame(Document(), Document()))
  }

  @Test func withoutAnIdEqualityDecides() {
    #expect(areSame("a", "a"))
    #expect(!areSame("a", "b"))
  }

  @Test func aValueThatDoesNotEqualItselfIsStillTheSame() {
    #expect(areSame(Double.nan, .nan))
    #expect(!areSame(Double.nan, 1))
  }

  @Test func aValueWithNeitherNeverChanges() {
    #expect(areSame({ 1 }, { 2 }))
    #expect(areSame(Opaque(), Opaque()))
  }

  @Test func anOptionalIsJudgedByItsValue() {
    #expect(areSame(Note?.some(Note(id: 1)), Note(id: 1, title: "edited")))
    #expect(areSame(Note?.none, nil))
    #expect(!areSame(Photo?.none, Photo(id: 1)))
    #expect(!areSame(Opaque?.none, Opaque()))
  }

  @Test func valuesOfTwoTypesBehindOneProtocolDiffer() {
    let items: [any Identifiable<Int>] = [Note(id: 1), Photo(id: 1), Photo(id: 1)]
    #expect(!areSame(items[0], items[1]))
    #expect(areSame(items[1], items[2]))
  }
}
