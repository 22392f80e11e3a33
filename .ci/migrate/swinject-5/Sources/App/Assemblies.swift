import Swinject
import SwinjectAutoregistration

final class Feed {
  let players: Provider<Player>
  let drafts: Lazy<Draft>
  let resolver: Resolver

  init(players: Provider<Player>, drafts: Lazy<Draft>, resolver: Resolver) {
    (self.players, self.drafts, self.resolver) = (players, drafts, resolver)
  }

  func show() {
    print(players.instance.id, drafts.instance.id, drafts.instance.id, resolver.resolve(Log.self)!.id)
  }
}

final class CoreAssembly: Assembly {
  func assemble(container: Container) {
    container.register(Log.self) { _ in Log() }.inObjectScope(.container)
    // The default scope shares a class within one resolve, and never a struct.
    container.register(Draft.self) { _ in Draft() }
    container.register(Theme.self) { _ in Theme() }
    container.register(Player.self) { _ in Player() }.inObjectScope(.weak)
    container.register(Store.self) { _ in MemoryStore() }

    container.register(Folder.self, name: "cache") { _ in Folder(path: "Caches") }.inObjectScope(.container)
    container.register(Folder.self, name: "out box") { _ in Folder(path: "Outbox") }
    container.register(Mover.self) {
      Mover(from: $0.resolve(Folder.self, name: "cache")!, to: $0.resolve(Folder.self, name: "out box")!)
    }
    container.register(Post.self) { r, number in Post(log: r.resolve(Log.self)!, number: number) }
  }

  func loaded(resolver: Resolver) { print("loaded", resolver.resolve(Log.self)!.id) }
}

struct FeatureAssembly: Assembly {
  let usesDisk: Bool

  func assemble(container: Container) {
    print("assembling")
    if usesDisk {
      // The later one wins, through an alias of its type too.
      container.register(Storage.self) { r in DiskStore(log: r ~> Log.self) }.inObjectScope(.container)
    }
    container.autoregister(DiskStore.self, initializer: DiskStore.init).implements(Reader.self)
    container.autoregister(Support.self, initializer: Support.init)
    container.register(Toolbar.self) { r in Toolbar(draft: r~>, theme: r~>) }
    container.register(Editor.self) { r in
      Editor(draft: r.resolve(Draft.self)!, toolbar: r.resolve(Toolbar.self)!, theme: r.resolve(Theme.self)!)
    }
    .initCompleted { r, editor in editor.store = r.resolve(Store.self) }
    // The folder must be made between the two services.
    container.register(Screen.self) { r in
      Screen(r.resolve(Draft.self)!, Folder(path: "tmp"), container.resolve(Toolbar.self)!)
    }
    container.register(Feed.self) { r in
      Feed(players: r.resolve(Provider<Player>.self)!, drafts: r.resolve(Lazy<Draft>.self)!, resolver: r)
    }
    // Nothing provides this, and nobody asks.
    container.register(Traced.self) { r in r.resolve(Analytics.self)! }
    registerScreens(in: container)
  }

  private func registerScreens(in container: Container) {
    container.register(View.self) { _ in View() }.initCompleted { $1.presenter = $0.resolve(Presenter.self) }
    container.register(Presenter.self) { _ in Presenter() }.initCompleted { r, presenter in
      presenter.view = r.resolve(View.self)
    }
  }
}

extension Assembler {
  static let container = Container()
  static let shared: Assembler = .init(
    [CoreAssembly(), FeatureAssembly(usesDisk: true)], container: container)

  static func resolve<Service>(_ type: Service.Type) -> Service { shared.resolver.resolve(type)! }
}

func showAssemblies() {
  let editor: Editor = Assembler.resolve(Editor.self)
  print(editor.id, editor.store!.id, Assembler.resolve(Editor.self).id, Assembler.resolve(Screen.self).id)
  print(Assembler.resolve(Mover.self).id, Assembler.resolve(Mover.self).id, Assembler.resolve(Reader.self).id)
  print(Assembler.resolve(Support.self).id, Assembler.container.resolve(Analytics.self) == nil)
  print(Assembler.container.resolve(Post.self, argument: 7)?.id ?? "nil")
  print(Assembler.container.resolve(Folder.self, name: "cache")?.id ?? "nil")
  let player: Player = Assembler.resolve(Player.self)
  withExtendedLifetime(player) { Assembler.resolve(Feed.self).show() }
  let view: View = Assembler.resolve(View.self)
  print(view.presenter?.view === view)
  Trace.onAnotherThread { print(Assembler.container.synchronize().resolve(Store.self)!.id) }
}
