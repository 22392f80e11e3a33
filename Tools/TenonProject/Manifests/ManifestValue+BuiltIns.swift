/// What manifests use of the standard library and of PackageDescription.
extension ManifestValue {
  static func pair(_ key: ManifestValue, _ value: ManifestValue) -> ManifestValue {
    let record: ManifestRecord = ManifestRecord(
      "", [ManifestArgument(value: key), ManifestArgument(value: value)])
    record.labelled = ["key": key, "value": value]
    return .record(record)
  }

  func element(at key: ManifestValue) -> ManifestValue {
    guard case .list(let elements) = self else { return .unknown }
    if let position = key.text.flatMap({ Int($0) }), elements.indices.contains(position) {
      return elements[position]
    }
    return elements.compactMap(\.record).first { $0["key"].isEqual(to: key) != false }?["value"] ?? .nothing
  }

  func builtInMember(_ name: String) -> ManifestValue? {
    switch (self, name) {
    case (_, "self"): self
    case (.nothing, _): .nothing
    case (.list(let elements), "first"): elements.first ?? .nothing
    case (.list(let elements), "isEmpty"): .truth(elements.isEmpty)
    case (.list(let elements), "indices"): .list(elements.indices.map { .text(String($0)) })
    case (.record(let record), "type"):
      ManifestRecord.targetTypes[record.name].map { .record(ManifestRecord($0)) }
    case (.record(let record), "isTest"): .truth(record.name == "testTarget")
    case (.record(let record), _):
      Int(name).flatMap { record.unlabelled.indices.contains($0) ? record.unlabelled[$0] : nil }
    default: nil
    }
  }

  /// The result of a method, if this value has it built in. `call` calls a function with one argument.
  func builtInResult(
    of name: String, with arguments: [ManifestArgument],
    calling call: (ManifestValue, ManifestArgument) -> ManifestValue
  ) -> ManifestValue? {
    let argument: ManifestValue = arguments.first?.value ?? .unknown
    func applied(to element: ManifestValue) -> ManifestValue {
      call(argument, ManifestArgument(value: element))
    }
    switch (self, name) {
    case (.nothing, _): return .nothing
    case (.text(let text), "hasPrefix"): return argument.text.map { .truth(text.hasPrefix($0)) } ?? .unknown
    case (.text(let text), "hasSuffix"): return argument.text.map { .truth(text.hasSuffix($0)) } ?? .unknown
    case (.text(let text), "contains"): return argument.text.map { .truth(text.contains($0)) } ?? .unknown
    case (.text, "map"): return applied(to: self)
    case (.unknown, "map"):
      // What is mapped to a list is taken for an optional that is set, as in `path.map { [flag($0)] } ?? []`.
      if case .list(let elements) = applied(to: self) { return .list(elements) } else { return .unknown }
    case (.list(let elements), "map"), (.list(let elements), "forEach"): return .list(elements.map(applied))
    case (.list(let elements), "compactMap"):
      return .list(elements.map(applied).filter { $0.isEqual(to: .nothing) != true })
    case (.list(let elements), "flatMap"):
      let joined: [ManifestValue] = elements.flatMap { applied(to: $0).elements }
      return joined.count > Self.sizeLimit ? .unknown : .list(joined)
    case (.list(let elements), "filter"): return .list(elements.filter { applied(to: $0).truth ?? true })
    case (.list(let elements), "first"): return elements.first { applied(to: $0).truth ?? true } ?? .nothing
    case (.list(let elements), "contains"):
      var isTest: Bool { if case .function = argument { true } else { false } }
      let truths: [Bool?] = elements.map { isTest ? applied(to: $0).truth : $0.isEqual(to: argument) }
      return truths.contains(true) ? .truth(true) : truths.contains(nil) ? .unknown : .truth(false)
    case (.list, "sorted"): return self
    case (.list, _), (.text, _): return .unknown
    default: return nil
    }
  }
}

extension ManifestRecord {
  /// Begins the name of a record that stands for a key path.
  static let keyPath: String = "\\"

  /// The functions that make a target, and what each gives as its `type`.
  static let targetTypes: [String: String] = [
    "target": "regular", "executableTarget": "executable", "testTarget": "test", "macro": "macro",
    "plugin": "plugin", "binaryTarget": "binary", "systemLibrary": "system",
  ]

  var isType: Bool { isCase && name.first?.isUppercase == true }
}
