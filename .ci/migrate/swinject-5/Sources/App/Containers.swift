import Swinject

extension ObjectScope {
  static let session = ObjectScope(storageFactory: PermanentStorage.init)
}

extension Container {
  static let shared = Container { $0.register(Draft.self) { _ in Draft() }.inObjectScope(.container) }

  func addBasics() {
    register(Log.self) { _ in Log() }.inObjectScope(.session)
    register(Theme.self) { _ in Theme() }
  }
}

/// Makes its container empty, and fills it in several methods.
final class Locator {
  static let shared = Locator()
  let container = Container(defaultObjectScope: .container)

  private init() {
    addStores()
    addScreens()
  }

  private func addStores() {
    container.register(Log.self) { _ in Log() }
    container.register(Store.self) { r in DiskStore(log: r.resolve(Log.self)!) }
  }

  private func addScreens() {
    container.register(Screen.self) { r in Screen(r.resolve(Store.self)!) }.inObjectScope(.transient)
  }

  func find<T>(_ type: T.Type) -> T? { container.resolve(type) }
}

struct BasicAssembly: Assembly {
  func assemble(container: Container) { container.addBasics() }
}

func describe(_ resolver: Resolver) -> String { resolver.resolve(Log.self)!.id }

func showContainers() {
  print(
    Locator.shared.find(Screen.self)!.id, Locator.shared.find(Screen.self)!.id,
    Locator.shared.find(Draft.self) == nil)

  let container = Container()
  container.addBasics()
  let folder = Folder(path: "Documents")
  container.register(Folder.self) { _ in folder }
  #if os(Linux)
    container.register(Store.self) { _ in MemoryStore() }
  #else
    container.register(Store.self) { _ in MemoryStore() }
  #endif
  container.addBasics()
  print(container.resolve(Folder.self) === folder, describe(container), describe(container))

  let child = Container(parent: container) { inner in
    inner.register(Screen.self) { r in Screen(r.resolve(Log.self)!, r.resolve(Store.self)!) }.inObjectScope(
      .container)
  }
  print(child.resolve(Screen.self)!.id, child.resolve(Screen.self)!.id)

  let empty = Container()
  let assembler = Assembler([BasicAssembly()], container: empty)
  print(describe(assembler.resolver), describe(empty))

  print(Container.shared.resolve(Draft.self) === Container.shared.resolve(Draft.self))

  let applied = Assembler()
  applied.apply(assembly: BasicAssembly())
  print(describe(applied.resolver))
}

@main enum App {
  static func main() {
    showAssemblies()
    showContainers()
  }
}
