import SwiftSyntax
import TenonSource

/// Turns Swinject's names into keys.
///
/// Keys are equal if their strings are, and a constant's string is its own name. So constants are declared only if every
/// name in the app is a literal. Otherwise each key is made where it is used, from the old string.
struct KeyWriter {
  private let wiring: SwinjectWiring
  private var constants: [ServiceName: String] = [:]

  /// Where modules move one at a time, only the old strings are sure to mean the same in each run.
  init(_ wiring: SwinjectWiring, conversion: Conversion, keepsStrings: Bool) {
    self.wiring = wiring
    let app: SwinjectApp = wiring.app
    let named: [Definition] = wiring.definitions.filter { $0.line.name != nil }
    let asking: [Lookup] = app.lookups.filter { $0.name != nil }
    let files: [SourceFile] = named.map(\.line.file) + asking.map(\.file)
    guard !keepsStrings, let home = files.first(where: { !$0.isTest }) ?? files.first,
      files.allSatisfy({
        conversion.isWanted($0) && ($0.module === home.module || $0.testsModule(home.module))
      }),
      named.allSatisfy({
        $0.line.name?.isPlainLiteral == true
          && ![.private, .fileprivate].contains(app.index.declaration(of: $0.type.type)?.access)
      }),
      asking.allSatisfy({ lookup in named.contains { $0.service == app.service(askedBy: lookup) } })
    else { return }
    var lists: [(file: SourceFile, keys: KeyList)] = []
    for definition in named.filter({ !$0.line.file.isTest }) + named
    where constants[definition.service] == nil {
      let wish: String = Self.identifier(for: definition.service.name ?? "")
      let name: String =
        (constants.values.contains(wish)
        ? wish + Self.identifier(for: definition.type.text).capitalizingFirst : wish)
        .numbered { !constants.values.contains($0) }
      constants[definition.service] = name
      if lists.last?.file !== definition.line.file { lists.append((definition.line.file, KeyList())) }
      lists[lists.count - 1].keys.add(Service(type: definition.type, key: name), isPublic: false)
    }
    for (file, keys) in lists {
      AssemblyWriter(conversion: conversion, file: file).append(keys.text(in: file, conversion: conversion))
    }
  }

  func constant(for service: ServiceName) -> String? { constants[service] }

  /// `.cache`, or `ServiceKey<Store>(name)`.
  func key(of lookup: Lookup, type: TypeName, name: String) -> String {
    wiring.app.service(askedBy: lookup).flatMap { constants[$0] }.map {
      Service(type: type, key: $0).selector(for: lookup.whole)
    } ?? "\(tenon("ServiceKey"))<\(type.text)>(\(name))"
  }

  /// `"user cache"` gives `userCache`.
  static func identifier(for text: String) -> String {
    let words: [Substring] = text.split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }.filter {
      $0 != "any"
    }
    let name: String = words.map { String($0).capitalizingFirst }.joined().lowercasingFirstWord
    return name.first?.isLetter == true && !["init", "self"].contains(name)
      ? name : "key" + name.capitalizingFirst
  }
}

extension SourceFile {
  fileprivate func testsModule(_ tested: SourceModule) -> Bool {
    imports.contains { $0.isTestable && $0.module == tested.name }
  }
}
