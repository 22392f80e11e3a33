// Makes a container of each assembly in docs/servers.md, since the checker reads only what a container reaches.

import Tenon

func makeContainers() throws -> [Container] {
  let app = try Container {
    AppAssembly()
    WebhookAssembly()
    WorkerAssembly()
    UploadAssembly()
  }
  let tenants = try Container {
    Instance(Settings(tenants: []))
    TenantsAssembly()
  }
  return [app, tenants]
}
