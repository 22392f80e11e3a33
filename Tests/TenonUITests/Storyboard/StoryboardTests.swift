// The workflow adds this folder to the tests of Examples/Notes, where Xcode compiles the storyboard.

import Tenon
import TenonUI
import Testing
import UIKit

final class StoryboardController: UIViewController {
  let greeting: String
  let number: Int

  init(coder: NSCoder, greeting: String, number: Int) {
    (self.greeting, self.number) = (greeting, number)
    super.init(coder: coder)!
  }

  @available(*, unavailable) required init?(coder: NSCoder) { fatalError() }
}

@MainActor struct StoryboardTests {
  let storyboard = UIStoryboard(name: "Scenes", bundle: Bundle(for: StoryboardController.self))

  @Test func aSceneGetsItsServicesAndArguments() throws {
    let container = try Container {
      Instance("hello")
      Transient(StoryboardController.init(coder:greeting:number:)).taking(NSCoder.self, Int.self)
    }
    let provider = try container.resolve(Provider<StoryboardController, NSCoder, Int>.self)
    let controller = storyboard.instantiateViewController(identifier: "Scene", using: provider, with: 7)
    #expect(controller.greeting == "hello" && controller.number == 7)
  }

  @Test func aSceneCanTakeOnlyTheCoder() throws {
    let container = try Container {
      Instance("hello")
      Instance(8)
      Transient(StoryboardController.init(coder:greeting:number:)).taking(NSCoder.self)
    }
    let provider = try container.resolve(Provider<StoryboardController, NSCoder>.self)
    #expect(storyboard.instantiateViewController(identifier: "Scene", using: provider).number == 8)
    #expect(storyboard.instantiateInitialViewController(using: provider)?.number == 8)
  }
}
