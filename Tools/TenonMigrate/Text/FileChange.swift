/// A file's bytes before and after.
package struct FileChange: Sendable {
  package let path: String
  package let old: [UInt8]
  package let new: [UInt8]

  package init(path: String, old: [UInt8], new: [UInt8]) {
    (self.path, self.old, self.new) = (path, old, new)
  }

  /// The change in the unified format, which `patch -p0` applies.
  package var diff: String {
    let rows: [Row] = rows
    let context: Int = 3
    var hunks: [Range<Int>] = []
    for position in rows.indices where rows[position].mark != " " {
      let wanted: Range<Int> = (position - context..<position + context + 1).clamped(to: rows.indices)
      if let last = hunks.last, last.upperBound >= wanted.lowerBound {
        hunks[hunks.count - 1] = last.lowerBound..<wanted.upperBound
      } else {
        hunks.append(wanted)
      }
    }
    // A tab ends a name that has spaces.
    let name: String = path.contains(" ") ? path + "\t" : path
    return "--- \(name)\n+++ \(name)\n" + hunks.map { Self.hunk($0, of: rows) }.joined()
  }

  /// Where a line is afterwards, even if it has been indented. For one that has gone, this is where what replaced it starts.
  package func newLine(of line: Int) -> Int {
    let rows: [Row] = rows
    let before: [Int] = rows.indices.filter { rows[$0].mark != "+" }
    var position: Int = before.dropFirst(line - 1).first ?? rows.count
    if rows.indices.contains(position), rows[position].mark == "-" {
      let text: ArraySlice<UInt8> = rows[position].text
      position = rows[position...].firstIndex { $0.mark == "+" && $0.text == text } ?? position
    }
    return rows[..<position].count { $0.mark != "-" } + 1
  }

  private struct Row {
    let mark: String
    let line: ArraySlice<UInt8>

    var text: ArraySlice<UInt8> { line.drop { $0 == .space || $0 == .tab } }
  }

  private var rows: [Row] {
    let (before, after): ([ArraySlice<UInt8>], [ArraySlice<UInt8>]) = (Self.lines(old), Self.lines(new))
    var (removed, inserted): (Set<Int>, Set<Int>) = ([], [])
    for change in after.difference(from: before) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): inserted.insert(offset)
      }
    }
    var rows: [Row] = []
    var (left, right): (Int, Int) = (0, 0)
    while left < before.count || right < after.count {
      let mark: String = removed.contains(left) ? "-" : inserted.contains(right) ? "+" : " "
      rows.append(Row(mark: mark, line: mark == "+" ? after[right] : before[left]))
      if mark != "+" { left += 1 }
      if mark != "-" { right += 1 }
    }
    return rows
  }

  private static func hunk(_ range: Range<Int>, of rows: [Row]) -> String {
    func extent(without mark: String) -> String {
      let count: Int = rows[range].count { $0.mark != mark }
      return "\(rows[..<range.lowerBound].count { $0.mark != mark } + min(count, 1)),\(count)"
    }
    let lines: [String] = rows[range].map {
      $0.mark + String(decoding: $0.line, as: UTF8.self)
        + ($0.line.last == .newline ? "" : "\n\\ No newline at end of file\n")
    }
    return "@@ -\(extent(without: "+")) +\(extent(without: "-")) @@\n" + lines.joined()
  }

  /// Each keeps its ending.
  private static func lines(_ bytes: [UInt8]) -> [ArraySlice<UInt8>] {
    bytes.split(separator: .newline, omittingEmptySubsequences: false).map {
      bytes[$0.startIndex..<min($0.endIndex + 1, bytes.count)]
    }.filter { !$0.isEmpty }
  }
}
