import ChirpDomain

/// Every change reads the file first, so a damaged one is reported and never written over.
public actor FileOutbox: Outbox {
  private let file: PrivateFile<[Draft]>

  public init(folder: DataFolder, account: Account) throws {
    file = PrivateFile(path: try folder.path(of: "outbox-\(account.fileName).json"))
  }

  public func drafts() throws -> [Draft] { try file.read() ?? [] }
  public func add(_ draft: Draft) throws { try file.write(drafts() + [draft]) }
  public func remove(_ draft: Draft) throws { try file.write(drafts().filter { $0.key != draft.key }) }
}
