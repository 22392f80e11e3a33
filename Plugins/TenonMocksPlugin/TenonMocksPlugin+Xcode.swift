#if canImport(XcodeProjectPlugin)
  import Foundation
  import PackagePlugin
  import XcodeProjectPlugin

  extension TenonMocksPlugin: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      let project: XcodeProject = context.xcodeProject
      let file: URL = project.directoryURL.appending(path: "\(project.displayName).xcodeproj/project.pbxproj")
      let settings: String = (try? String(contentsOf: file, encoding: .utf8)) ?? ""
      var job: Job = Job(target: target.moduleName, isTest: target.isTest)
      var visited: Set<String> = []
      var pending: [XcodeTarget] = [target]
      while let next = pending.popLast() {
        guard visited.insert(next.id).inserted else { continue }
        job.add(
          module: next.moduleName, files: next.inputFiles.map(\.url).filter { $0.pathExtension == "swift" })
        // Xcode's templates set the first on apps alone, and the second on every target.
        if !next.isTest, settings.contains("SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor") {
          job.arguments += ["--main-actor", next.moduleName]
        }
        if settings.contains("SWIFT_APPROACHABLE_CONCURRENCY = YES") {
          job.arguments += ["--nonsending", next.moduleName]
        }
        for case .target(let other) in next.dependencies { pending.append(other) }
        for case .product(let product) in next.dependencies {
          job.add(product.targets + product.targets.flatMap(\.recursiveTargetDependencies))
        }
      }
      return [try job.command(tool: context.tool(named: "TenonCLI").url, in: context.pluginWorkDirectoryURL)]
    }
  }

  extension XcodeTarget {
    fileprivate var moduleName: String {
      String((product?.name ?? displayName).map { $0.isLetter || $0.isNumber ? $0 : "_" })
    }

    fileprivate var isTest: Bool {
      if case .other(let kind) = product?.kind { kind.contains("test") } else { false }
    }
  }
#endif
