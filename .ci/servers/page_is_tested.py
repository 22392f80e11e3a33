"""Checks that each Swift block of a page is, word for word, in one of some test files.

Usage: page_is_tested.py PAGE FILE...
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "docs"))
from pages import Page

page: Page = Page(sys.argv[1])
sources: list[str] = [Path(name).read_text() for name in sys.argv[2:]]
faults: list[str] = [
    f"{page.path}:{block.line}: this code is in none of the tests. Change both alike."
    for block in page.blocks
    if not block.code.startswith("// Package.swift") and not any(block.code in source for source in sources)
]
sys.exit("\n".join(faults) or None)
