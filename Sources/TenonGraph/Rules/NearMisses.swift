/// A likely reason why a service was not found, with the change that follows from it.
final class Hint {
  let note: String
  let fix: String?

  @inline(never) init(note: String, fix: String?) {
    self.note = note
    self.fix = fix
  }
}

/// Looks through the graph for what the user probably meant.
final class NearMisses {
  private let wanted: ServiceID
  private let form: MissingRule.Absence.Form
  private let scope: ScopeIndex
  private let reporter: Reporter
  private let candidates: [Node]
  private var types: any TypeCatalog { reporter.analysis.types }

  /// Types that are far more often a setting with a default value than a service.
  private static let settings: [String] = [
    "Bool", "Int", "Int8", "Int16", "Int32", "Int64", "UInt", "UInt8", "UInt16", "UInt32", "UInt64", "Double",
    "Float", "CGFloat", "String", "StaticString", "Character", "Duration", "Date", "URL", "UUID", "Data",
    "Locale",
    "Calendar", "TimeZone", "Bundle", "FileManager", "UserDefaults", "URLSession", "NotificationCenter",
    "DispatchQueue", "JSONDecoder", "JSONEncoder",
  ]

  init(of absence: MissingRule.Absence, in scope: ScopeIndex, reporter: Reporter) {
    wanted = absence.service
    form = absence.form
    self.scope = scope
    self.reporter = reporter
    candidates = reporter.analysis.allNodes.filter {
      $0.kind != .decorator && $0.kind != .derived
        && !$0.has(.anyOverride)
        || $0.kind == .instance
    }
  }

  /// The likeliest first.
  func hints(for use: Use) -> [Hint] {
    if let hint = handleOfAnotherCopy() ?? overriddenGroup(use)
      ?? first(1, of: candidates, initialiserAsInstance).first
    {
      return [hint]
    }
    let same: [Node] = Array(candidates.filter { $0.service.type == wanted.type }.prefix(3))
    let others: [Node] = candidates.filter { $0.service.type != wanted.type && $0 !== use.node }
    var hints: [Hint] = first(3, of: same) { sameType($0, use) }
    hints += first(3, of: others, sameName)
    hints += first(3, of: others, related)
    hints += defaultValue(use)
    return hints.isEmpty ? first(2, of: others, similarName) : hints
  }

  private func first(_ count: Int, of nodes: [Node], _ hint: (Node) -> Hint?) -> [Hint] {
    var hints: [Hint] = []
    for node in nodes where hints.count < count { if let hint = hint(node) { hints.append(hint) } }
    return hints
  }

  /// Each copy of Tenon in a program knows only its own handles, and takes another's for services.
  private func handleOfAnotherCopy() -> Hint? {
    let name: String = types.qualifiedName(of: wanted.type) + "<"
    guard
      ["Tenon.Lazy<", "Tenon.Provider<", "Tenon.ScopeFactory<", "Tenon.Resolver<"].contains(
        where: name.hasPrefix),
      types.shape(of: wanted.type) == .plain
    else { return nil }
    return Hint(
      note: "that type is from a second copy of Tenon in this program",
      fix:
        "link Tenon only once: if a dynamic library has it, remove it from the dependencies of what uses that library"
    )
  }

  private func sameType(_ node: Node, _ use: Use) -> Hint? {
    let place: String = reporter.place(of: node)
    let home: ScopeIndex = reporter.analysis.scope(node.scope)
    if node.service.key != wanted.key {
      let fix: String =
        switch (node.service.key, use.node) {
        case (nil, _): "add .named(key) to that registration, or ask without the key"
        case (let key?, nil):
          "pass the key \(key.debugDescription) to resolve"
            + (node.arguments.isEmpty ? "" : ", as in resolve(key, with: …)")
        case (let key?, let user?): keyFix(key, for: user)
        }
      return Hint(note: place + (node.service.key == nil ? ", without a key" : ""), fix: fix)
    }
    if !scope.sees(home) {
      return Hint(
        note: "\(place), in \(reporter.name(home)), which is not open here",
        fix: use.node == nil
          ? requestFix(in: home)
          : "move that registration \(reporter.moving(node, inSightOf: scope))")
    }
    let type: String = reporter.name(wanted.type)
    if let key = node.modifiers.dictionaryKeys.first {
      return Hint(
        note: "\(place), in a dictionary by '\(reporter.name(key.type))'",
        fix: "ask for [\(reporter.name(key.type)): \(type)]")
    }
    if form != .single {
      let role: String = node.isMember ? "a member of a collection" : "a single service"
      let isUsed: Bool = !node.isMember && reporter.dependant(of: node) != nil
      return Hint(
        note: "\(place), as \(role)",
        fix: isUsed
          ? "add Alias { (service: \(type)) in service }\(form.modifier)"
          : "add \(form.modifier) to that registration")
    }
    guard node.isMember else { return nil }
    return Hint(
      note: "\(place), as a member of a collection", fix: "ask for [\(type)], or remove .inCollection()")
  }

  /// Where the program opens the scope already, a second one would have other values than those it means.
  private func requestFix(in home: ScopeIndex) -> String {
    let open: String = "open \(reporter.name(home)) with enter or withScope, and resolve it there"
    guard !home.isConfinedToTask, let handle = ScopeHandle.anywhere(for: home, reporter) else { return open }
    let container: String =
      handle.isSlot
      ? "slot.container, of the \(handle.name)" : "the container of the scope that the \(handle.name) opened"
    return
      "resolve it from \(container); for @Injected, create the owner inside that container's withCurrent; "
      + "or \(open)"
  }

  private func keyFix(_ key: String, for user: Node) -> String {
    let count: Int = parameterCount(of: user)
    // It has a key already, or the service is wanted by an `@Injected` property.
    if wanted.key != nil || count == 0 { return "ask for it with the key \(key.debugDescription)" }
    if count == 1 { return "add .using(key), with the key \(key.debugDescription), to this registration" }
    return
      "add .using(\(reporter.keys(count: count))) to this registration, with a key for each such parameter, in order"
  }

  /// How many parameters a `.using` of the wanted type would have to fill.
  private func parameterCount(of user: Node) -> Int {
    func count(in parameters: [TypeID]) -> Int {
      parameters.count { types.layers(of: $0).contains(wanted.type) }
    }
    let own: Int = count(in: user.declaration.parameters) - count(in: user.modifiers.arguments)
    return own > 0 ? own : count(in: user.modifiers.injections.flatMap(\.parameters))
  }

  /// An override of `[T]` replaces the members, which a `[Lazy<T>]` would need.
  private func overriddenGroup(_ use: Use) -> Hint? {
    let override: Node? = reporter.analysis.allNodes.first { node in
      form != .single && node.service.type != use.parameter.type
        && node.has(.anyOverride)
        && MemberGroup(node.service, in: types)?.elements.first == wanted
    }
    return override.map {
      Hint(
        note: "the override of \(reporter.quoted($0)), at \($0.location), replaces its members",
        fix: "override '\(reporter.name(use.parameter.type))' instead, or as well")
    }
  }

  /// `Instance(X.init)` compiles, since a function can be a service.
  private func initialiserAsInstance(_ node: Node) -> Hint? {
    let name: String = reporter.shortName(wanted.type)
    guard node.kind == .instance, reporter.dependant(of: node) == nil,
      reporter.shortName(node.service.type).hasSuffix("-> \(name)")
    else { return nil }
    return Hint(
      note: "the Instance at \(node.location) is a function that makes one, and not a '\(name)'",
      fix: "write Singleton in place of Instance, so that Tenon calls the function")
  }

  private func sameName(_ node: Node) -> Hint? {
    guard reporter.shortName(node.service.type) == reporter.shortName(wanted.type) else { return nil }
    return Hint(
      note:
        "\(reporter.quoted(node.service)), registered at \(node.location), is another type with the same name",
      fix: "use the same type in both places, or register '\(reporter.name(wanted.type))' too")
  }

  private func related(_ node: Node) -> Hint? {
    guard node.kind != .seed else { return nil }
    if types.conforms(node.service.type, to: wanted.type) {
      let name: String = reporter.name(node.service.type)
      let target: String = reporter.metatype(wanted.type)
      let kind: Declaration.Kind = node.kind
      let modifiers: String = (wanted.key == nil ? "" : ".named(key)") + form.modifier
      let fix: String
      if name.contains(" ") || kind == .alias || reporter.dependant(of: node) != nil {
        // Registering it again would build a second one.
        fix =
          modifiers.isEmpty && kind != .alias
          ? "add .alias { $0 as \(reporter.name(wanted.type)) } to that registration"
          : "add Alias(\(target)) { (service: \(name)) in service }\(modifiers)"
      } else {
        let source: String = kind == .instance ? "value" : "\(node.has(.async) ? "async: " : "")\(name).init"
        fix = "register it as \(kind.spelling)(\(target), \(source))\(modifiers)"
      }
      return Hint(
        note: "\(reporter.place(of: node)), as its own type", fix: fix)
    }
    guard types.conforms(wanted.type, to: node.service.type) else { return nil }
    return Hint(
      note: "\(reporter.place(of: node)), and "
        + "'\(reporter.name(wanted.type))' is one",
      fix:
        "ask for '\(reporter.name(node.service.type))', or register '\(reporter.name(wanted.type))' as its own type"
    )
  }

  private func defaultValue(_ use: Use) -> [Hint] {
    let name: String = reporter.shortName(wanted.type)
    let isFunction: Bool = zip(name, name.dropFirst()).contains { $0 == "-" && $1 == ">" }
    let type: TypeID = form == .single ? wanted.type : use.parameter.type
    guard let user = use.node, wanted.key == nil, isFunction || Self.settings.contains(name) else {
      return []
    }
    let fix: String
    if parameterCount(of: user) > 1 {
      fix = "pass the values in a closure that calls the initialiser, and takes only its other parameters"
    } else if user.kind == .transient, reporter.dependant(of: user) == nil {
      fix = "call the initialiser in a closure, or add .using(value:) or .taking(\(reporter.metatype(type)))"
    } else {
      // Only a Transient has `.taking`, and whatever takes this one has no argument to give it.
      fix = "call the initialiser in a closure, or add .using(value:) or .using(\\Service.property)"
    }
    return [Hint(note: "if this parameter has a default value, passing the initialiser loses it", fix: fix)]
  }

  private func similarName(_ node: Node) -> Hint? {
    func stem(_ type: TypeID) -> String {
      let name: String = reporter.shortName(type)
      return name.lastIndex(of: " ").map { String(name[name.index(after: $0)...]) } ?? name
    }
    var (short, long): (String, String) = (stem(wanted.type), stem(node.service.type))
    if long.count < short.count { swap(&short, &long) }
    guard reporter.shortName(wanted.type).hasPrefix("any "), short.count >= 4,
      long.hasPrefix(short) || long.hasSuffix(short)
    else { return nil }
    return Hint(
      note: "\(reporter.quoted(node.service)), registered at \(node.location), has a similar name", fix: nil)
  }
}
