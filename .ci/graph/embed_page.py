"""Joins the files of Sources/GraphPage into one page, and writes that as Swift. With --check, only compares.

A resource bundle needs Foundation. `.embedInCode` does not, and works under both build systems, but it makes an array of
50,000 numbers, which adds 5 to 8 seconds to each build of the module and 300 KB to a debug app. A string adds neither.
Run it from the repository's root.
"""

import pathlib
import re
import sys

SOURCE = pathlib.Path("Sources/GraphPage")
OUTPUT = pathlib.Path("Sources/TenonExport/Writing/PageText.swift")
GRAPH = '<script type="application/json" id="graph">\n'
COMMENT = re.compile(r"//.*|/\*.*\*/|<!--.*-->")


def compact(name):
    """A file without its indentation, its blank lines and its whole-line comments, which would only add to an app."""
    lines = (line.strip() for line in (SOURCE / name).read_text(encoding="utf-8").splitlines())
    return "".join(line + "\n" for line in lines if line and not COMMENT.fullmatch(line))


def joined_page():
    def scripts(match):
        return '<script>\n"use strict";\n' + "".join(map(compact, re.findall(r'"(.*)"', match[0]))) + "</script>\n"

    page = re.sub(r'(<script src=".*"></script>\n)+', scripts, compact("page.html"))
    return re.sub(r'<link rel="stylesheet" href="(.*)">', lambda match: f"<style>\n{compact(match[1])}</style>", page)


def swift():
    before, after = joined_page().split(GRAPH)
    parts = [("pageBeforeGraph", before + GRAPH), ("pageAfterGraph", after)]
    header = f"// Written from {SOURCE} by .ci/graph/embed_page.py. Edit those files, and run it again.\n"
    return header + "// swift-format-ignore-file\n" + "".join(
        f'\nvar {name}: String {{\n##"""\n{text}\n"""##\n}}\n' for name, text in parts)


if sys.argv[1:] != ["--check"]:
    OUTPUT.write_text(swift(), encoding="utf-8")
elif OUTPUT.read_text(encoding="utf-8") != swift():
    sys.exit(f"{OUTPUT} is out of date: run python3 .ci/graph/embed_page.py")
