#if canImport(XcodeProjectPlugin)
  import Foundation
  import PackagePlugin
  import XcodeProjectPlugin

  extension TenonCheckPlugin: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      var modules: [Module] = []
      var seen: Set<String> = []
      var pending: [XcodeTarget] = [target]
      while let next = pending.popLast() {
        guard seen.insert(next.id).inserted else { continue }
        modules.append(Module(next))
        for dependency in next.dependencies {
          if case .target(let other) = dependency {
            pending.append(other)
          } else if case .product(let product) = dependency {
            let targets: [any Target] = product.targets.flatMap { [$0] + $0.recursiveTargetDependencies }
            modules += targets.filter { seen.insert($0.id).inserted }.compactMap { Module($0) }
          }
        }
      }
      let tool: URL = try context.tool(named: "TenonCLI").url
      return [try command(checking: modules, tool: tool, in: context.pluginWorkDirectoryURL)]
    }
  }

  extension Module {
    fileprivate init(_ target: XcodeTarget) {
      let name: String = target.product?.name ?? target.displayName
      self.init(
        name: String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" }),
        files: target.inputFiles.map(\.url).filter { $0.pathExtension == "swift" }, flags: [])
    }
  }
#endif
