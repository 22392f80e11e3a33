/// `duplicate`: along a chain of scopes, one service has one registration, one dictionary key has one member, and one
/// assembly adds its members and decorators once.
enum DuplicateRule {
  /// Returns whether the declaration may provide its service. If not, it has been reported.
  static func admits(
    _ index: Int, as service: ServiceID, in rosters: Rosters, _ inspection: Inspection
  )
    -> Bool
  {
    let scope: Int = rosters.graph.declarations[index].scope
    guard let first = rosters.provider(of: service, from: scope) else { return true }
    // A fallback in the same scope has given way already, so this one is further out, and may be hidden.
    if first.traits.contains(.fallback) && !first.traits.contains(.overriding) { return true }
    // An override that stands too early, or too far out, has been reported already.
    if let home = rosters.chain(from: scope).first(where: {
      rosters.all[$0].unusedOverrides.contains(service)
    }) {
      return home != scope && rosters.all[scope].services[service] == nil
    }
    report(rosters.detachedNode(index), first: first, inspection)
    return false
  }

  /// Reports and returns the members and decorators that would count twice, because their assembly is listed twice.
  static func repeated(in rosters: Rosters, leavingOut unused: Set<Int>, _ inspection: Inspection) -> Set<Int>
  {
    struct Line: Hashable {
      let location: Diagnostic.Location
      let service: ServiceID
      let assembly: Int
      let scope: Int
    }
    let declarations: [Declaration] = rosters.graph.declarations
    let listed: [Int] = declarations.indices.filter {
      declarations[$0].hasModifiers && declarations[$0].isCumulative && !unused.contains($0)
        && declarations[$0].traits.isDisjoint(with: [.overriding, .inOverrides])
    }
    var repeated: Set<Int> = []
    var numbers: [Line: Int] = [:]
    // Outer scopes first, since an inner scope sees their members.
    for index in listed.sorted(byRank: { declarations[$0].scope }) {
      let declaration: Declaration = declarations[index]
      guard let listing = declaration.modifiers.listing else { continue }
      let lines: [Line] = rosters.chain(from: declaration.scope).map {
        Line(
          location: declaration.location, service: declaration.service, assembly: listing.identity, scope: $0)
      }
      let isInParent: Bool = rosters.outerNodes(of: declaration.service).contains {
        $0.location == declaration.location && $0.declaration.modifiers.listing?.identity == listing.identity
      }
      if isInParent || lines.contains(where: { numbers[$0, default: listing.number] != listing.number }) {
        report(rosters.detachedNode(index), first: declaration, inspection)
        repeated.formUnion(index..<rosters.aliases(of: index).upperBound)
      } else {
        numbers[lines[0]] = listing.number
      }
    }
    return repeated
  }

  /// A `child` must not declare what a scope that it inherits declares.
  static func check(
    _ inherited: Node, original: ScopeIndex, under child: ScopeIndex, _ inspection: Inspection
  ) {
    let analysis: Analysis = inspection.analysis
    guard original.parent?.visible(inherited.service) == nil, inherited.declaration.kind != .seed,
      !inherited.declaration.traits.contains(.fallback),
      let own = child.services[inherited.service].map({ analysis.core(of: analysis.node($0)) }),
      !own.declaration.traits.contains(.fallback)
    else { return }
    inspection.report(.duplicate, at: own) { reporter in
      (
        "\(reporter.quoted(own.service)) is registered twice",
        [
          "it is also registered at \(inherited.location), in \(reporter.name(original)), which the child can open"
        ],
        "remove one, or mark this one .named(key), or .fallback() to let that scope keep its own"
      )
    }
  }

  static func checkDictionaryKeys(_ inspection: Inspection) {
    let analysis: Analysis = inspection.analysis
    for scope in analysis.scopes {
      for (element, own) in scope.collections {
        var owners: [[AnyHashable]: Node] = [:]
        let ownCores: Set<Int> = Set(own.map { analysis.core(of: analysis.node($0)).index })
        guard ownCores.contains(where: { !analysis.node($0).declaration.modifiers.dictionaryKeys.isEmpty })
        else { continue }
        for member in scope.members(element).map({ analysis.core(of: analysis.node($0)) }) {
          for key in member.declaration.modifiers.dictionaryKeys {
            guard let identity = key.identity, let first = owners.updateValue(member, forKey: identity),
              ownCores.contains(member.index),
              member.declaration.traits.isDisjoint(with: [.overriding, .inOverrides]),
              first.scope == member.scope || !first.declaration.traits.contains(.fallback)
            else { continue }
            inspection.report(.duplicate, at: member) { reporter in
              (
                "two members of the dictionary of \(reporter.quoted(element)) have the key \(key.spelling())",
                ["the other is registered at \(first.location)"],
                "give one of them another key, or mark this one .overriding()"
              )
            }
          }
        }
      }
    }
  }

  private static func report(_ node: Node, first: Declaration, _ inspection: Inspection) {
    inspection.report(.duplicate, at: node) { reporter in
      let message: String = "\(reporter.quoted(node.service)) is registered twice"
      if first.location == node.location && first.kind == node.declaration.kind {
        return (
          message, ["this line is reached more than once"],
          "include its assembly once, or with .fallback() each time, or tell the services apart with .named"
        )
      }
      let note: String =
        first.kind == .seed
        ? "it is already the seed of the scope at \(first.location)"
        : "it is also registered at \(first.location)"
      let fix: String =
        node.declaration.kind == .seed
        ? "open this scope with a type of its own, or remove the other registration"
        : node.declaration.traits.contains(.attachedAlias)
          ? "remove this .alias, or the other registration"
          : "remove one, or mark this one .overriding(), .named(key) or .inCollection()"
      return (message, [note], fix)
    }
  }
}
