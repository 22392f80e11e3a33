import Foundation
import Tenon
import Testing

/// The storyboard functions pass UIKit's coder, which is not `Sendable`, to a main-actor initialiser.
@MainActor struct CoderArgumentTests {
  @MainActor final class Controller {
    let coder: NSCoder
    let number: Int
    let user: User
    init(coder: NSCoder, user: User, number: Int) {
      (self.coder, self.user, self.number) = (coder, user, number)
    }
  }

  @Test func aProviderPassesTheCoderAndItsOtherArguments() throws {
    let container = try Container {
      Instance(User(name: "ada"))
      Transient(Controller.init).taking(NSCoder.self, Int.self)
    }
    let provider = try container.resolve(Provider<Controller, NSCoder, Int>.self)
    let coder: NSCoder = NSKeyedArchiver(requiringSecureCoding: true)
    let controller = provider.require(coder, 7)
    #expect(controller.coder === coder)
    #expect(controller.number == 7)
    #expect(controller.user.name == "ada")
  }
}
