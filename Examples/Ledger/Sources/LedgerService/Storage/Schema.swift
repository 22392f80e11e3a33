enum Schema {
  /// Creates the tables and three accounts, unless they are there already.
  static func install(on connection: SQLiteConnection) throws {
    try connection.run("PRAGMA journal_mode = WAL")
    try connection.run("BEGIN IMMEDIATE")
    try connection.run(
      "CREATE TABLE IF NOT EXISTS accounts (name TEXT PRIMARY KEY, balance INTEGER NOT NULL)")
    try connection.run(
      """
      CREATE TABLE IF NOT EXISTS transfers (
        id INTEGER PRIMARY KEY, payer TEXT NOT NULL, payee TEXT NOT NULL, amount INTEGER NOT NULL)
      """)
    try connection.run(
      "CREATE TABLE IF NOT EXISTS receipts (transfer INTEGER PRIMARY KEY, text TEXT NOT NULL)")
    try connection.run("INSERT OR IGNORE INTO accounts VALUES ('ada', 1000), ('alan', 1000), ('grace', 1000)")
    try connection.run("COMMIT")
  }
}
