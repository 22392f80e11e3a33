import SwiftSyntax
import TenonSource

/// How far the modules that were named can move, while the others stay.
///
/// A container, and the code that asks it, must move together. So as long as a module that stays shares Swinject with
/// these, only their assemblies move, each behind a bridge.
struct ModuleMove {
  /// The names of the modules that stay, use Swinject, and import or are imported by one that moves.
  let holders: [String]
  /// What earlier runs wrote in these modules, and in those that they import.
  let bridges: [Declaration]

  init(_ conversion: Conversion) {
    let index: SourceIndex = conversion.index
    func imported(by module: SourceModule) -> [SourceModule] {
      Program(files: module.files, index: index).modules
    }
    let wanted: [SourceModule] = index.modules.filter { $0.files.contains(where: conversion.isWanted) }
    let visible: Set<String> = Set((wanted + wanted.flatMap(imported)).map(\.name))
    bridges = index.search.mentions(of: "Swinject").compactMap { token, file in
      guard visible.contains(file.module.name), token.enclosing(InheritedTypeSyntax.self) != nil,
        token.isInSwinjectBridge
      else { return nil }
      return token.enclosing(ExtensionDeclSyntax.self).flatMap { file.declaration(for: $0) }
    }
    let changing: Set<String> = Set(wanted.map(\.name) + bridges.map(\.module.name))
    holders = index.modules.filter { module in
      !wanted.contains { $0 === module }
        && (visible.contains(module.name) || imported(by: module).contains { changing.contains($0.name) })
        && module.files.contains { !$0.swinjectUses.isEmpty }
    }.map(\.name).sorted()
  }
}

extension SourceFile {
  /// Where a file that imports Swinject names one of its types or calls, outside any bridge.
  var swinjectUses: [TokenSyntax] {
    guard imports.contains(where: { SwinjectNames.modules.contains($0.module) }) else { return [] }
    let names: [String] =
      SwinjectType.allCases.map(\.rawValue) + SwinjectNames.withoutCounterpart + ["resolve"]
    return names.flatMap(tokens(named:)).filter { token in
      // Only Tenon's `resolve` throws.
      let isTenons: Bool =
        token.isAfterDot && token.previous?.previous?.text == "Tenon"
        || token.reference?.call.map(ExprSyntax.init)?.isTried == true
      return !isTenons && !token.isInSwinjectBridge && token.enclosing(ImportDeclSyntax.self) == nil
    }.sorted { $0.position < $1.position }
  }
}

extension SyntaxProtocol {
  var isInSwinjectBridge: Bool {
    enclosing(ExtensionDeclSyntax.self)?.leadingTrivia.comments.contains(SwinjectNames.bridgeComment) == true
  }
}
