import TenonGraph

extension DependencyGraph {
  /// Raised when a field is removed or changes its meaning, but not when one is added.
  private static let formatVersion: Int = 1

  var json: JSONValue {
    .object([
      "version": .integer(Self.formatVersion),
      "title": .string(title),
      "hidesShared": .bool(hidesShared),
      "scopes": .array(scopes.enumerated().map(Self.json)),
      "services": .array(services.enumerated().map(Self.json)),
      "edges": .array(links.map(Self.json)),
      "problems": .array(problems.enumerated().map(Self.json)),
      "unchecked": .array(
        gaps.map { .object(["reason": .string($0.reason), "location": Self.json($0.location)]) }),
    ])
  }

  private static func json(id: Int, _ scope: Scope) -> JSONValue {
    .object([
      "id": .integer(id), "name": .string(scope.name), "parent": .optional(scope.parent),
      "location": json(scope.location), "confinedToTask": .bool(scope.isConfinedToTask),
    ])
  }

  private static func json(id: Int, _ service: Service) -> JSONValue {
    .object([
      "id": .integer(id),
      "type": .string(service.type),
      "key": .optional(service.key),
      "kind": .string(service.kind.rawValue),
      "scope": .integer(service.scope),
      "lifetime": .optional(service.lifetime?.rawValue),
      "actor": .string(service.actor.rawValue),
      "traits": .array(service.traits.map { .string($0.rawValue) }),
      "arguments": .array(service.arguments.map(JSONValue.string)),
      "tags": .array(service.tags.map(JSONValue.string)),
      "unchecked": .optional(service.unchecked),
      "problems": .array(service.problems.map(JSONValue.integer)),
      "location": service.location.map { json($0) } ?? .null,
      "requests": .array(service.requests.map { json($0) }),
      "implementation": .optional(service.implementation),
      "assembly": .optional(service.assembly),
      "order": .integer(service.order),
      "dictionaryKeys": .array(service.dictionaryKeys.map(JSONValue.string)),
      "closesAfter": .array(service.closesAfter.map(JSONValue.string)),
      "widelyShared": .bool(service.isWidelyShared),
    ])
  }

  private static func json(_ request: Request) -> JSONValue {
    .object([
      "file": .string(request.location.file), "line": .integer(request.location.line),
      "property": .optional(request.property),
    ])
  }

  private static func json(_ link: Link) -> JSONValue {
    .object([
      "from": .integer(link.from), "to": .integer(link.to), "kind": .string(link.kind.rawValue),
      "deferred": .bool(link.kind.isDeferred), "problem": .optional(link.problem),
    ])
  }

  private static func json(id: Int, _ problem: Problem) -> JSONValue {
    .object([
      "id": .integer(id),
      "code": .string(problem.diagnostic.code.rawValue),
      "severity": .string(problem.severity),
      "message": .string(problem.diagnostic.message),
      "path": .array(problem.diagnostic.path.map(JSONValue.string)),
      "notes": .array(problem.diagnostic.notes.map(JSONValue.string)),
      "fix": .string(problem.diagnostic.fix),
      "location": json(problem.diagnostic.location),
    ])
  }

  private static func json(_ location: Diagnostic.Location) -> JSONValue {
    .object(["file": .string(location.file), "line": .integer(location.line)])
  }
}
