/// What an index has found out about one type. Each optional is nil until it has been worked out.
final class TypeRecord {
  let nominal: Nominal
  var declarations: [Declaration] = []
  var extensions: [Declaration] = []
  var membersByName: [String: [Declaration]]?
  var directSupertypes: [CanonicalType]?
  /// All that it inherits from, when it has no generic arguments.
  var supertypes: [CanonicalType]?
  var typeNames: [String]?
  /// Another type whose name has the same hash.
  fileprivate let next: TypeRecord?

  fileprivate init(_ nominal: Nominal, next: TypeRecord?) {
    self.nominal = nominal
    self.next = next
  }
}

/// A record for each type. In a build without optimisation, a key of `Int` is several times as quick as a `Nominal`.
final class TypeRecords {
  private(set) var all: [TypeRecord] = []
  private var recordsByHash: [Int: TypeRecord] = [:]

  /// An empty record is added if there is none.
  subscript(nominal: Nominal) -> TypeRecord {
    let first: TypeRecord? = recordsByHash[nominal.nameHash]
    var candidate: TypeRecord? = first
    while let record = candidate {
      if record.nominal == nominal { return record }
      candidate = record.next
    }
    let record: TypeRecord = TypeRecord(nominal, next: first)
    recordsByHash[nominal.nameHash] = record
    all.append(record)
    return record
  }
}
