import SwiftSyntax
import TenonSource

/// The registrations of one container, in the order in which Swinject makes them.
final class ContainerGraph {
  struct Entry {
    let definition: Definition
    /// The branches that it is in, those of the calls that lead to it included.
    let branches: [Step.Branch]

    /// Whether no run of the program makes both.
    func excludes(_ other: Entry) -> Bool {
      branches.contains { own in other.branches.contains { $0.choice == own.choice && $0.taken != own.taken }
      }
    }
  }

  /// Nil for an assembly or a function that no container in the source is made with.
  let root: Root?
  private(set) var entries: [Entry] = []
  private(set) var parts: [Part] = []
  /// The places that add something whose source was not read.
  private(set) var gaps: [(node: ExprSyntax, file: SourceFile)] = []
  /// The assemblies that have a `loaded(resolver:)`, as they are listed.
  private(set) var loading: [ExprSyntax] = []

  /// The calls and assemblies that it lists, and whether each only makes again what it had.
  private(set) var listed: [(node: ExprSyntax, file: SourceFile, isRepeat: Bool)] = []

  /// What it lists a second time to some effect, with the registrations that this takes back.
  private(set) var relisted: [(node: ExprSyntax, file: SourceFile, undone: [Definition])] = []

  private let app: SwinjectApp
  private let definitions: [ObjectIdentifier: Definition]
  private var open: [Part] = []
  /// For each unconditional listing of a part, by its text, the entries that it made.
  private var made: [String: Range<Int>] = [:]

  private(set) lazy var providers: [ServiceName: [Entry]] = entries.reduce(into: [:]) { all, entry in
    for service in entry.definition.provided { all[service, default: []].append(entry) }
  }

  init(_ root: Root, app: SwinjectApp, definitions: [ObjectIdentifier: Definition]) {
    (self.root, self.app, self.definitions) = (root, app, definitions)
    if let list = root.assemblies { add(assemblies: list, in: root.file, branches: []) }
    for listing in [root.closure, root.run?.listing].compactMap(\.self) {
      add(listing, of: nil, branches: [])
    }
  }

  init(_ part: Part, app: SwinjectApp, definitions: [ObjectIdentifier: Definition]) {
    (root, self.app, self.definitions) = (nil, app, definitions)
    add(part, of: nil, branches: [])
  }

  var isChild: Bool { root?.parent != nil }
  /// Whether it shows all that the container has.
  var isWhole: Bool {
    root != nil && gaps.isEmpty && (root?.argument("container") == nil || root?.filled?.isAbsorbed == true)
  }

  func contains(_ definition: Definition) -> Bool { entry(of: definition) != nil }
  func entry(of definition: Definition) -> Entry? {
    providers[definition.service]?.first { $0.definition === definition }
  }

  /// Whether one of the entries is made in every run that takes the branches.
  static func isCertain(_ entries: [Entry], given taken: [Step.Branch]) -> Bool {
    let open: [[Step.Branch]] = entries.map { $0.branches.filter { !taken.contains($0) } }
    if open.contains(where: \.isEmpty) { return true }
    let single: [Step.Branch] = open.filter { $0.count == 1 }.map { $0[0] }
    return single.contains { branch in
      Set(single.filter { $0.choice == branch.choice }).count == branch.alternatives
    }
  }

  /// The registrations that may answer for a service: the last, and those before it while the later are conditional.
  func answering(_ service: ServiceName) -> [Definition] {
    let all: [Entry] = providers[service] ?? []
    return all[(all.lastIndex(where: \.branches.isEmpty) ?? 0)...].map(\.definition)
  }

  private func add(_ listing: Listing, of assembly: CanonicalType?, branches outer: [Step.Branch]) {
    for step in listing.steps {
      let branches: [Step.Branch] = outer + step.branches
      switch step.kind {
      case .registration(let line):
        if let found = definitions[ObjectIdentifier(line)] {
          entries.append(Entry(definition: found, branches: branches))
        }
      case .assemblies(let list, _): add(assemblies: list, in: listing.file, branches: branches)
      case .part(let call, _, let candidates):
        // A call on `self` runs the method of the assembly that is being read.
        let isOwn: Bool = call.receiver.map { $0.trimmedDescription == "self" } ?? true
        let owner: CanonicalType? = isOwn ? assembly : app.types.receiver(of: call, in: listing.file)
        let chosen: Part? = owner.flatMap { part(named: call.methodName ?? "", of: $0, from: listing.file) }
        if let part = chosen.flatMap({ own in candidates.first { $0 === own } })
          ?? (candidates.count == 1 ? candidates[0] : nil)
        {
          let owner: CanonicalType? = call.receiver?.is(SuperExprSyntax.self) == true ? assembly : owner
          add(part, of: owner, listedAt: ExprSyntax(call), in: listing.file, branches: branches)
        } else if root != nil {
          gaps.append((ExprSyntax(call), listing.file))
        }
      }
    }
  }

  /// Listing something again changes nothing, unless one of its services has been replaced in between.
  private func add(
    _ part: Part, of assembly: CanonicalType?, listedAt node: ExprSyntax, in file: SourceFile,
    branches: [Step.Branch]
  ) {
    let text: String = "\(assembly?.description ?? "") \(node.compactText)"
    let start: Int = entries.count
    if let first = made[text] {
      let services: Set<ServiceName> = Set(entries[first].flatMap(\.definition.provided))
      let undone: [Definition] = entries[first.upperBound...].map(\.definition).filter {
        !services.isDisjoint(with: $0.provided)
      }
      if undone.isEmpty, part.listing.asides.isEmpty { return listed.append((node, file, true)) }
      return relisted.append((node, file, undone))
    }
    listed.append((node, file, false))
    add(part, of: assembly, branches: branches)
    if branches.isEmpty { made[text] = start..<entries.count }
  }

  private func add(_ part: Part, of assembly: CanonicalType?, branches: [Step.Branch]) {
    guard !open.contains(where: { $0 === part }) else { return }
    open.append(part)
    parts.append(part)
    add(part.listing, of: assembly, branches: branches)
    open.removeLast()
  }

  private func add(assemblies list: ExprSyntax, in file: SourceFile, branches: [Step.Branch], depth: Int = 0)
  {
    if let array = list.withoutParentheses.as(ArrayExprSyntax.self) {
      for element in array.elements {
        add(assemblies: element.expression, in: file, branches: branches, depth: depth)
      }
    } else if let type = app.types.type(of: list, in: file),
      let part = part(named: "assemble", of: type, from: file)
    {
      let owner: CanonicalType = app.index.declaration(of: type) == nil ? part.owner(app) ?? type : type
      if !app.types.members(named: "loaded", of: owner, from: file).isEmpty { loading.append(list) }
      add(part, of: owner, listedAt: list, in: file, branches: branches)
    } else if depth < 8, let variable = app.types.variable(list, in: file), let value = variable.constantValue
    {
      add(assemblies: value, in: variable.file, branches: branches, depth: depth + 1)
    } else if let sum = list.as(SequenceExprSyntax.self)?.elements,
      sum.enumerated().allSatisfy({ $0.isMultiple(of: 2) || $1.trimmedDescription == "+" })
    {
      for term in sum where !term.is(BinaryOperatorExprSyntax.self) {
        add(assemblies: term, in: file, branches: branches, depth: depth)
      }
    } else {
      gaps.append((list, file))
    }
  }

  private func part(named name: String, of type: CanonicalType, from file: SourceFile) -> Part? {
    // A file that several targets share is indexed in one of them, so another may not see its types.
    if let unseen = type.externalName {
      let named: [Part] = app.parts.filter {
        $0.declaration.name == name && $0.owner(app)?.nominal?.name == unseen
      }
      return named.count == 1 ? named[0] : nil
    }
    guard !app.index.isExistential(type) else { return nil }
    return app.types.members(named: name, of: type, from: file).lazy.compactMap { method in
      self.app.parts.first { $0.declaration === method }
    }.first
  }
}

extension Part {
  func owner(_ app: SwinjectApp) -> CanonicalType? { declaration.parent.flatMap(app.index.declaredType(of:)) }
}

extension ContainerGraph: Hashable {
  static func == (left: ContainerGraph, right: ContainerGraph) -> Bool { left === right }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
