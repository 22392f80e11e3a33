import SwiftSyntax
import TenonSource

/// Finds the elements of an array that is a property, and that only `append` changes, as in a registry or a builder.
///
/// That takes more than its edits: there must be one such array, and one function must fill it and then read it.
struct GatheredList: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// One run of some line, as the steps that lead to it from the function that fills the list.
  private typealias Run = [(call: Syntax, frame: Frame)]

  func elements(of variable: Declaration) -> [ListReader.Element]? {
    guard !variable.isLocal, variable.attributes.isEmpty, variable.binding?.accessorBlock == nil,
      !evaluator.entryPoints.isOpenToOthers(variable), let initial = variable.initialValue,
      initial.kind == .arrayExpr,
      isOnlyOne(variable), let (appends, reads) = mentions(of: variable), !appends.isEmpty
    else { return nil }
    let added: [Run?] = appends.flatMap(runs(of:))
    let home: Frame = values.rootFrame(of: variable.file)
    let type: CanonicalType? = variable.annotation.flatMap { home.type(of: $0, index) }
    guard
      var found = ListReader(evaluator).elements(of: evaluator.value(of: initial, in: home, expecting: type)),
      let code = added.first??.last?.call.enclosingCode,
      case let sorted = added.compactMap({ $0 }).sorted(by: Self.isEarlier),
      sorted.count == added.count, sorted.allSatisfy({ $0.last?.call.enclosingCode?.id == code.id }),
      let last = sorted.last?.last?.call, reads.allSatisfy({ isRead($0, after: last, in: code) })
    else { return nil }
    for run in sorted {
      let conditions: [Condition?] = run.flatMap {
        evaluator.reachability.requirements(before: $0.call, in: $0.frame)
      }
      .map(\.condition)
      guard !conditions.contains(where: { $0 == nil }),
        run.allSatisfy({ $0.frame.file.isActive($0.call) == .yes }),
        let argument = run[0].call.as(FunctionCallExprSyntax.self)?.arguments.first, argument.label == nil
      else { return nil }
      found.append(
        (
          .all(conditions.compactMap { $0 }),
          evaluator.value(of: argument.expression, in: run[0].frame, expecting: type?.parts.first)
        ))
    }
    return found
  }

  private typealias Place = (node: Syntax, file: SourceFile)

  /// Nil if anything else changes it.
  private func mentions(of variable: Declaration) -> (appends: [Place], reads: [Place])? {
    var (appends, reads): ([Place], [Place]) = ([], [])
    for (token, file) in index.search.mentions(of: variable.name) where file.isActive(token) != .no {
      guard let reference = token.reference else { continue }
      let named: Value = evaluator.value(of: reference, in: values.rootFrame(of: file))
      guard named.variable === variable || (named.variable == nil && reference.operand != nil) else {
        continue
      }
      switch Edit(reference)?.kind {
      case nil: reads.append((Syntax(reference), file))
      case .method(let call) where call.methodName == "append" && named.variable != nil:
        appends.append((Syntax(call), file))
      case .method(let call) where KnownNames.readers.contains(call.methodName ?? ""):
        reads.append((Syntax(reference), file))
      default: return nil
      }
    }
    return (appends, reads)
  }

  /// Whether it is static, or its class is made in one place.
  private func isOnlyOne(_ variable: Declaration) -> Bool {
    guard variable.isInstanceProperty, let owner = variable.parent else { return true }
    let makers: [Callers] = ([owner] + owner.members.filter { $0.kind == .initializer }).map(
      evaluator.callers.callers(of:))
    return owner.kind == .class && makers.allSatisfy { !$0.isOpen && $0.references.isEmpty }
      && makers.flatMap(\.calls).count == 1
  }

  /// A method of the list's owner runs it once for each of its calls. A run is nil if it may be repeated.
  private func runs(of place: Place) -> [Run?] {
    let function: Declaration? = evaluator.callers.function(around: place.node, in: place.file)
    let isMethod: Bool = function?.parameterLabels?.isEmpty == false && function?.parent != nil
    guard isMethod, let function else { return [Self.once([(place.node, values.rootFrame(of: place.file))])] }
    guard evaluator.callers.isComplete(function) else { return [nil] }
    return Invocations(evaluator).frames(around: place.node, in: place.file) { _ in false }.map {
      Self.once([(place.node, $0)] + $0.calls)
    }
  }

  private static func once(_ run: Run) -> Run? {
    run.allSatisfy { $0.call.enclosingCode?.kind != .closureExpr && !$0.call.isInLoop } ? run : nil
  }

  /// In a chain of calls, the one that ends first runs first.
  private static func isEarlier(_ first: Run, _ second: Run) -> Bool {
    first.reversed().map(\.call.endPosition).lexicographicallyPrecedes(
      second.reversed().map(\.call.endPosition))
  }

  private func isRead(_ place: Place, after last: Syntax, in code: Syntax) -> Bool {
    func follows(_ node: Syntax) -> Bool {
      node.enclosingMember?.id == code.id && node.endPosition > last.endPosition
    }
    guard place.node.enclosingMember?.id != code.id else { return follows(place.node) }
    guard let function = evaluator.callers.function(around: place.node, in: place.file),
      evaluator.callers.isComplete(function)
    else { return false }
    return evaluator.callers.callers(of: function).calls.allSatisfy { follows(Syntax($0.syntax)) }
  }
}
