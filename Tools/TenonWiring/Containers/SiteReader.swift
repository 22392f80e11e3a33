import SwiftSyntax
import TenonGraph
import TenonSource

/// Reads one call of `Container(…)` or `child`, once for each set of arguments that its function is given.
final class SiteReader: EvaluatorPart {
  private let reader: WiringReader
  private var layerCount: Int = 0
  var evaluator: Evaluator { reader.evaluator }

  init(_ reader: WiringReader) { self.reader = reader }

  /// `parents` are the layers that a child is made in.
  func sites(of call: TenonCall, kind: ContainerSite.Kind, name: String, parents: [ContainerSite.Layer] = [])
    -> [ContainerSite]
  {
    guard var general = site(of: call, in: call.frame, kind: kind, name: name, parents: parents) else {
      return []
    }
    guard general.layers.last?.isOpenToArguments == true,
      let function = evaluator.callers.function(around: call.syntax, in: call.frame.file),
      function.parameterLabels?.isEmpty == false || (function.parent != nil && !function.isStatic)
    else { return [general] }
    let frames: [Frame] = Invocations(evaluator).frames(around: Syntax(call.syntax), in: call.frame.file) {
      layer(of: call, in: $0).isOpenToArguments
    }
    var sites: [ContainerSite] = []
    var positions: [[Int]: Int] = [:]
    for frame in frames {
      guard var site = site(of: call, in: frame, kind: kind, name: name, parents: parents) else { continue }
      site.callers = Set(frame.calls.prefix(1).map(\.call.id))
      let identity: [Int] =
        frame.arguments.values.map(\.key).sorted() + [
          frame.receiver?.key ?? 0, site.layers.last?.parts.count ?? 0,
        ]
        + [site.surroundings.isForTesting, site.surroundings.isMeantToFail, site.isFailureHandled].map {
          $0 ? 1 : 0
        }
      if let known = positions[identity] {
        sites[known].callers.formUnion(site.callers)
      } else {
        guard sites.count < CheckLimits.readings else { return [general.cutShort] }
        positions[identity] = sites.count
        sites.append(site)
      }
    }
    general.isHypothetical = !frames.isEmpty && evaluator.callers.isComplete(function)
    return sites + (general.isHypothetical && general.layers.last?.hasUnreadPart == true ? [] : [general])
  }

  /// A layer for the body of an assembly.
  func layer(of parts: [Wiring], at id: SyntaxIdentifier) -> ContainerSite.Layer {
    layerCount += 1
    return ContainerSite.Layer(number: layerCount, id: id, parts: parts)
  }

  /// Nil if the call is never reached in that frame.
  private func site(
    of call: TenonCall, in frame: Frame, kind: ContainerSite.Kind, name: String,
    parents: [ContainerSite.Layer]
  ) -> ContainerSite? {
    let steps: [(call: Syntax, frame: Frame)] = [(Syntax(call.syntax), frame)] + frame.calls
    func requirements(throughCalls: Bool) -> [Requirement] {
      steps.flatMap {
        evaluator.reachability.requirements(before: $0.call, in: $0.frame, throughCalls: throughCalls)
      }
    }
    let surroundings: Surroundings = frame.calls.reduce(Surroundings(of: call.syntax, in: frame.file)) {
      $0.reached(through: Surroundings(of: $1.call, in: $1.frame.file))
    }
    guard surroundings.isActive != .no,
      !requirements(throughCalls: false).contains(where: { $0.condition?.constantValue == false })
    else {
      return nil
    }
    var site: ContainerSite = ContainerSite(
      call: Syntax(call.syntax), kind: kind, name: name, place: call.place, surroundings: surroundings,
      layers: parents + [layer(of: call, in: frame)],
      isInApp: evaluator.entryPoints.isInApp(frame.file.module))
    site.isFailureHandled = steps.contains { Recoveries(evaluator).hasPlan(for: $0.call, in: $0.frame.file) }
    site.restrict(to: requirements(throughCalls: true), mentioning: Set(steps.flatMap(\.call.identifiers)))
    return site
  }

  private func layer(of call: TenonCall, in frame: Frame) -> ContainerSite.Layer {
    let lists: [[Wiring]] = call.arguments.filter {
      [nil, "testing", "overrides", "content"].contains($0.label)
    }.map { argument in
      reader.readWhole(at: call.place) { reader.read(argument.expression, in: frame) }
    }
    var layer: ContainerSite.Layer = layer(of: lists.first ?? [], at: call.syntax.id)
    (layer.overrides, layer.isChild) = (Array(lists.dropFirst().joined()), call.name == "child")
    return layer
  }
}

extension ContainerSite.Layer {
  fileprivate var hasUnreadPart: Bool { contains(\.isUnread) }

  /// Whether knowing the arguments of the function around it could settle more of it.
  fileprivate var isOpenToArguments: Bool {
    contains { if case .branch = $0 { true } else { $0.isUnread } }
  }

  private func contains(_ test: (Wiring) -> Bool) -> Bool {
    var isFound: Bool = false
    Wiring.walk(parts + overrides) { part, _ in isFound = isFound || test(part) }
    return isFound
  }
}

extension ContainerSite {
  /// The same, with word that its callers were too many to read.
  fileprivate var cutShort: ContainerSite {
    var site: ContainerSite = self
    let diagnostic: Diagnostic = Diagnostic(
      .checkLimit,
      "this container is not checked for each caller: they pass over \(CheckLimits.readings) sets of arguments",
      at: place.location, fix: "make the container in several functions")
    site.layers[layers.count - 1].parts.append(.gap(Gap(warning: diagnostic)))
    return site
  }
}
