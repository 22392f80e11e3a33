/// An app whose one assembly has these statements, followed by `rest`.
func swinjectApp(_ statements: String..., arguments: String = "", rest: String = "") -> String {
  """
  import Swinject

  protocol Store {}
  final class Disk: Store { init() {} }
  final class Memory: Store { init() {} }
  final class Clock { init() {} }
  struct Theme { init() {} }
  final class Model { var clock: Clock?; init(store: Store) {} }
  final class Post { init(store: Store, number: Int) {} }
  final class Pair { init(_ first: Any, _ second: Any) {} }

  final class Main: Assembly {
    func assemble(container: Container) {
      \(statements.joined(separator: "\n    "))
    }
  }

  let assembler = Assembler([Main()]\(arguments))
  \(rest)
  """
}

let registerStore = "container.register(Store.self) { _ in Disk() }"
let registerModel = "container.register(Model.self) { r in Model(store: r.resolve(Store.self)!) }"
