import ChirpDomain

public struct FileTokenStore: TokenStore {
  private let file: PrivateFile<Session>

  public init(folder: DataFolder) throws { file = PrivateFile(path: try folder.path(of: "session.json")) }

  public func load() throws -> Session? { try file.read() }
  public func save(_ session: Session) throws { try file.write(session) }
  public func clear() throws { try file.remove() }
}
