"""Reads the Swift code of a Markdown page.

- The `swift` blocks of a page make one file, which imports Tenon. Show a fragment as `text`.
- A block that begins with `// Package.swift` or `// swift-tools-version` is a manifest, and is left out.
- A block that begins with `// Tests/` goes in a test module, which is run with generated mocks.
- A block that imports SwiftUI is left to the check `ui`.
- `<!-- modes: Swift6 Swift5 -->`, on the line before a block, keeps it to those language modes.
- The page's `@main` is run, or else each top-level `func run()` and `func show…()`. If any line ends in
  `// prints TEXT`, the page must print exactly those texts, in order.
"""

import re
from dataclasses import dataclass
from pathlib import Path

BLOCK = re.compile(r"^(?:<!-- modes: ([\w ]+) -->\n)?```swift\n(.*?)^```", re.S | re.M)
RUNNABLE = re.compile(r"^(?:@\w+ |nonisolated )*func (run|show\w*)\(\)", re.M)
ELSEWHERE = ("// Package.swift", "// swift-tools-version", "// Tests/")
ASSEMBLY = re.compile(r"^(?=(?:public )?struct \w+: Assembly\b)", re.M)


@dataclass
class Block:
    line: int
    code: str
    modes: list


class Page:
    def __init__(self, path):
        self.path = Path(path)
        text = self.path.read_text()
        self.blocks = [
            Block(text.count("\n", 0, found.start(2)) + 1, found[2], (found[1] or "").split())
            for found in BLOCK.finditer(text)
        ]

    def program(self, mode):
        """The page's code, on the lines that it has in the page, so that the compiler's messages fit."""
        code = self._laid_out(mode, lambda code: not code.startswith(ELSEWHERE) and "import SwiftUI" not in code)
        # As docs/guide.md tells those who use Swift 5 to do.
        code = ASSEMBLY.sub({"NewXcodeProject": "@MainActor ", "Swift5": "nonisolated "}.get(mode, ""), code)
        return code and "import Tenon" + code

    def tests(self, mode):
        return self._laid_out(mode, lambda code: code.startswith("// Tests/"))

    def module(self):
        """The name that the page's tests import its code by."""
        found = re.search(r"@testable import (\w+)", "".join(block.code for block in self.blocks))
        return found[1] if found else "App"

    def _laid_out(self, mode, is_wanted):
        text = ""
        for block in self.blocks:
            if is_wanted(block.code) and (not block.modes or mode in block.modes):
                text += "\n" * (block.line - 1 - text.count("\n")) + block.code
        return text


def main_for(program):
    """A `main` that calls the program's runnable functions: empty if it has its own, and None if it has none."""
    if re.search(r"^@main\b", program, re.M):
        return ""
    names = RUNNABLE.findall(program)
    if not names:
        return None
    # Through a closure of one type, so that `try` and `await` are never needless.
    return (
        "@main enum Main { @MainActor static func main() async throws {\n"
        "  func call(_ example: @MainActor () async throws -> Void) async throws { try await example() }\n"
        + "".join(f"  try await call({name})\n" for name in names)
        + "} }\n"
    )


def promised_output(program):
    return re.findall(r"// prints (.*)", program)
