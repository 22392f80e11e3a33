import FactoryKit

protocol Client: Sendable { var id: String { get } }

final class LiveClient: Client {
  let id: String
  init(host: String) { id = Trace.made("LiveClient", host) }
}

final class Cache { let id: String = Trace.made("Cache") }

@MainActor final class Model {
  @Injected(\.cache) var cache
  let id: String
  init(client: any Client) { id = Trace.made("Model", client.id) }
}

extension Container {
  var host: Factory<String> { self { "example.com" } }
  var client: Factory<any Client> { self { LiveClient(host: self.host()) }.singleton }
  var cache: Factory<Cache> { self { Cache() } }
  @MainActor var model: Factory<Model> { self { @MainActor in Model(client: self.client()) } }
}

@main enum App {
  @MainActor static func main() {
    let model = Container.shared.model()
    print(model.id, model.cache.id, Container.shared.model().id)
    Trace.onAnotherThread { print(Container.shared.client().id, Container.shared.cache().id) }
  }
}
