import Factory

protocol Store { var id: String { get } }
typealias Archive = Store

final class Log { let id: String = Trace.made("Log") }
final class Draft { let id: String = Trace.made("Draft") }
final class Player { let id: String = Trace.made("Player") }

struct Theme { let id: String = Trace.made("Theme") }

final class DiskStore: Store {
  let id: String
  // A dependency hides in the default argument.
  init(path: String, log: Log = Container.shared.log()) { id = Trace.made("DiskStore", path, log.id) }
}

final class Editor {
  let id: String
  init(first: Draft, second: Draft, store: Store) { id = Trace.made("Editor", first.id, second.id, store.id) }
}

final class Post {
  let id: String
  init(number: Int, store: Store) { id = Trace.made("Post", "\(number)", store.id) }
}

final class Screen {
  @Injected(\.draft) var unread
  @LazyInjected(\.editor) var editor
  let id: String = Trace.made("Screen")
}

extension Container {
  var log: Factory<Log> { self { Log() }.singleton }
  var draft: Factory<Draft> { self { Draft() }.graph }
  var player: Factory<Player> { self { Player() }.shared }
  var theme: Factory<Theme> { self { Theme() }.shared }
  // Two factories have one type, through an alias.
  var store: Factory<Store> { self { DiskStore(path: "Store") }.cached }
  var archive: Factory<Archive> { self { DiskStore(path: "Archive") } }
  var editor: Factory<Editor> {
    self { Editor(first: self.draft(), second: self.draft(), store: self.archive()) }
  }
  var post: ParameterFactory<Int, Post> { self { Post(number: $0, store: self.store()) } }
}

final class Session {
  let id: String
  init(user: String) { id = Trace.made("Session", user) }
}

final class SessionContainer: SharedContainer, AutoRegistering {
  static let shared = SessionContainer()
  let manager = ContainerManager()

  var session: Factory<Session> { self { Session(user: "ada") } }

  // The default scope is set far from the factory.
  func autoRegister() { manager.defaultScope = .singleton }
}

@main enum App {
  static func main() {
    let screen = Screen()
    print(screen.id, screen.editor.id, screen.editor.id)
    print(Container.shared.post(1).id, Container.shared.post(2).id)
    let player = Container.shared.player()
    withExtendedLifetime(player) {
      print(Container.shared.player().id, Container.shared.theme().id, Container.shared.theme().id)
    }
    print(SessionContainer.shared.session().id, SessionContainer.shared.session().id)
    Trace.onAnotherThread { print(Container.shared.store().id, Container.shared.archive().id) }
  }
}
