import MockFixtureBase
import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct InheritanceTests {
  @Test func aRestatedRequirementHasOneStub() throws {
    let account = MockAccount()
    account.name = "ada"
    try (account as any Closing).close()
    #expect((account as any Named).name == "ada" && account.mock.close.callCount == 1)
  }

  @Test func aRestatedGenericRequirementHasOneStub() {
    let comparing = MockComparingInOtherWords()
    comparing.note(1)
    (comparing as any Comparing).note("two")
    #expect(comparing.mock.note.callCount == 2)
  }

  @Test func anAliasOfSeveralProtocolsCanBeMocked() throws {
    let both = MockNamedAndClosing()
    both.mock.name.returns("both")
    try both.close()
    #expect(both.name == "both")
  }

  @Test func aModulesNameTellsTwoProtocolsApart() {
    let (base, own) = (MockMockFixtureBaseStore(), MockMockFixturesStore())
    base.mock.base.returns(1)
    own.mock.own.returns(2)
    #expect(base.base() == 1 && own.own() == 2)
  }

  @Test func aRequiredSuperclassKeepsItsMembers() {
    let settings = MockSettings()
    settings.mock.apply.returns(true)
    #expect(settings.apply(1) && settings.title() == "untitled")
  }

  @Test func aNestedProtocolIsNamedAfterItsParent() {
    let output = MockFeatureOutput()
    output.changed(to: Feature.State(step: 1))
    #expect(output.mock.changed.calls == [Feature.State(step: 1)])
  }

  @Test func anActorProtocolGetsAnActor() async throws {
    let counter = MockCounter()
    counter.mock.add.runs { [unowned counter] amount in
      counter.assertIsolated()
      return amount + 1
    }
    counter.mock.label.returns("counter")
    #expect(try await counter.add(1) == 2 && counter.label == "counter")
  }

  @MainActor @Test func aMainActorHandlerMayUseTheTestsVariables() async {
    let router = MockChildRouter()
    var shown = 0
    router.mock.show.runs { _ in
      shown += 1
      return true
    }
    router.mock.ask.runs { $0 }
    let draft = Draft()
    #expect(router.show(draft) && shown == 1)
    #expect(await router.ask(draft) === draft)
  }

  @Test func aHandlerRunsOnItsMembersGlobalActor() async {
    let disk = MockDisk()
    disk.mock.write.runs { text in
      DiskActor.assertIsolated()
      return text.count
    }
    #expect(await disk.write("abc") == 3)
  }

  @Test func aSendableProtocolMayTakeWhatIsNot() async throws {
    let uploader = MockUploader()
    uploader.mock.upload.runs { $0 }
    let draft = Draft()
    #expect(try await uploader.upload(draft) === draft && uploader.mock.upload.calls[0] === draft)
  }
}
