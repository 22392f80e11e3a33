/// `missing`: whatever is needed must be provided. Each absent service is one finding, however many need it.
struct MissingRule {
  struct Absence: Hashable, Sendable {
    enum Form: Hashable, Sendable {
      case single, collection
      case dictionary(key: TypeID)
    }

    let service: ServiceID
    let form: Form
  }

  private var gathered: [(absence: Absence, scope: ScopeIndex, uses: [Use])] = []
  private var positions: [Absence: Int] = [:]

  /// The node that provides a service in a scope.
  static func provider(of service: ServiceID, in scope: ScopeIndex) throws(Refusal) -> Int {
    guard let node = scope.visible(service) else {
      throw .missing(Absence(service: service, form: .single), in: scope)
    }
    return node
  }

  /// A collection or a dictionary must have a member, unless `.optional` allows it to be empty.
  static func checkNotEmpty(_ members: [Node], of group: MemberGroup, in scope: ScopeIndex) throws(Refusal) {
    guard members.isEmpty, let element = group.elements.last else { return }
    let form: Absence.Form = group.keyType.map { .dictionary(key: $0) } ?? .collection
    throw .missing(Absence(service: element, form: form), in: scope)
  }

  mutating func gather(_ absence: Absence, in scope: ScopeIndex, for use: Use) {
    let position: Int = positions[absence] ?? gathered.count
    if position == gathered.count { gathered.append((absence, scope, [])) }
    positions[absence] = position
    if gathered[position].uses.last?.node !== use.node { gathered[position].uses.append(use) }
  }

  func report(to inspection: Inspection) {
    for (absence, scope, uses) in gathered { inspection.report(Self.draft(absence, in: scope, uses: uses)) }
  }

  static func draft(_ absence: Absence, in scope: ScopeIndex, uses: [Use]) -> Draft {
    Draft(uses.compactMap(\.node), absent: absence.service, isCollection: absence.form != .single) {
      reporter in
      let use: Use = uses[0]
      let hints: [Hint] =
        reporter.maySearch() ? NearMisses(of: absence, in: scope, reporter: reporter).hints(for: use) : []
      let wanted: String =
        switch absence.form {
        case .single: reporter.quoted(absence.service)
        case .collection: "a collection of \(reporter.quoted(absence.service))"
        case .dictionary(let key):
          "a dictionary of \(reporter.quoted(absence.service)) by '\(reporter.name(key))'"
        }
      return use.problem(
        .missing, "nothing provides \(wanted)",
        notes: hints.prefix(3).map(\.note) + others(uses.dropFirst(), reporter),
        fix: hints.first?.fix ?? plainFix(absence, scope, uses, reporter), reporter)
    }
  }

  private static func others(_ uses: ArraySlice<Use>, _ reporter: Reporter) -> [String] {
    let named: [String] = uses.prefix(3).compactMap { use in
      use.node.map { "\(reporter.quoted($0)) needs it too, at \(use.location)" }
    }
    return uses.count > 3 ? named + ["\(uses.count - 3) more need it too"] : named
  }

  private static func plainFix(_ absence: Absence, _ scope: ScopeIndex, _ uses: [Use], _ reporter: Reporter)
    -> String
  {
    let service: ServiceID = absence.service
    let use: Use = uses[0]
    let types: any TypeCatalog = reporter.analysis.types
    // Only the root is sure to be seen by users in several scopes.
    let isSpread: Bool = uses.contains { $0.node?.scope != use.node?.scope }
    var arguments: [TypeID] = []
    for case .provider(service.type, let given) in types.layers(of: use.parameter.type).map(types.shape) {
      arguments = given
    }
    let taking: String =
      arguments.isEmpty ? "" : ".taking(\(reporter.metatypes(arguments)))"
    let modifiers: String = taking + (service.key == nil ? "" : ".named(key)") + absence.form.modifier
    let made: String =
      reporter.isNominal(service.type)
      ? "\(reporter.name(service.type)).init" : "\(reporter.metatype(service.type)), YourType.init"
    func line(_ kind: String) -> String { ", as in \(kind)(\(made))\(modifiers)" }
    func line(in scope: ScopeIndex) -> String { " in \(reporter.name(scope))\(line("Scoped"))" }
    let slotHome: ScopeIndex? = ScopeHandle.home(ofSlot: service.type, from: scope, reporter)
    let advice: String =
      if !arguments.isEmpty {
        line("Transient")
      } else if let slotHome, slotHome.kind != .root {
        line(in: slotHome)
      } else if scope.kind.isRoot {
        line("Singleton")
      } else if isSpread || slotHome != nil {
        " at the root" + line("Singleton")
      } else {
        line(in: scope) + ", or at the root" + line("Singleton")
      }
    let fix: String = "register \(absence.form == .single ? "it" : "a member")\(advice)"
    let mayBeAbsent: Bool =
      absence.form != .single || types.layers(of: use.parameter.type).contains(where: types.isOptional)
    guard mayBeAbsent, use.node != nil else { return fix }
    return "\(fix), or add .optional(\(reporter.metatype(service.type))) if it may be absent"
  }
}

extension MissingRule.Absence.Form {
  /// What a registration must say to be found in this form.
  var modifier: String {
    switch self {
    case .single: ""
    case .collection: ".inCollection()"
    case .dictionary: ".inDictionary(as: key)"
    }
  }
}
