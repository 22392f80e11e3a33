import Testing

@testable import TenonMigrate

struct DiffTests {
  private func change(_ old: String, _ new: String) -> FileChange {
    FileChange(path: "a.swift", old: Array(old.utf8), new: Array(new.utf8))
  }

  @Test func distantChangesGetAHunkEach() {
    let middle = (2...9).map { "\($0)\n" }.joined()
    #expect(
      change("1\n" + middle + "10\n", "one\n" + middle).diff == """
        --- a.swift
        +++ a.swift
        @@ -1,4 +1,4 @@
        -1
        +one
         2
         3
         4
        @@ -7,4 +7,3 @@
         7
         8
         9
        -10

        """)
  }

  @Test func aLastLineWithoutAnEndingIsMarked() {
    #expect(change("a", "a\n").diff.hasSuffix("@@ -1,1 +1,1 @@\n-a\n\\ No newline at end of file\n+a\n"))
  }

  @Test func linesAreFollowedThroughAChange() {
    let change = change("a\nb\nc\n", "new\nnewer\na\nc\n")
    #expect([1, 2, 3].map(change.newLine(of:)) == [3, 4, 4])
  }
}
