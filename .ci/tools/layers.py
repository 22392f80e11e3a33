"""Checks that a target's folders are layers: each uses only the types of those before it.

Usage: layers.py TARGET FOLDER... [--unsafe N]

Folders are listed lowest first, and `.` stands for the files at the target's root. Commas join the folders of one layer.
With --unsafe, only the first N folders may hold unsafe constructs.
"""

import argparse
import pathlib
import re
import sys

DECLARATION = re.compile(
    r"^(?!private|fileprivate)(?:@\w+(?:\([^)]*\))? |[a-z]+ )*?(?:class|struct|enum|actor|protocol|typealias) (\w+)",
    re.MULTILINE,
)
UNSAFE = re.compile(
    r"\b(\w*[Uu]nsafe\w*|Unmanaged|OpaquePointer|Builtin|ManagedBuffer|pthread_\w+|malloc|withoutActuallyEscaping)\b"
    r"|@unchecked|@exclusivity|@_silgen_name"
)
NOT_CODE = re.compile(r'"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|//.*')


def code_of(path):
    """The file without its comments and the text of its strings, line for line."""

    def blank(match):
        text = match.group()
        interpolated = [] if text.startswith("//") else re.findall(r"\\\((.*?)\)", text)
        return " ".join(interpolated) + "\n" * text.count("\n")

    return NOT_CODE.sub(blank, path.read_text())


def faults(target, layers, unsafe_count):
    files = {}
    for path in sorted(target.rglob("*.swift")):
        folder = path.relative_to(target).parent.as_posix()
        levels = [level for level, layer in enumerate(layers) if folder in layer.split(",")]
        if levels:
            files[path] = (levels[0], code_of(path))
        else:
            yield f"{path}: its folder is not among the layers"
    for layer in sorted(set(layers) - {layers[level] for level, _ in files.values()}):
        yield f"{target / layer}: this layer has no Swift file"
    homes = {name: level for level, code in files.values() for name in DECLARATION.findall(code)}
    for path, (level, code) in files.items():
        nested = set(re.findall(r"\b(?:class|struct|enum|typealias|associatedtype) (\w+)", code))
        for number, line in enumerate(code.split("\n"), 1):
            for name in set(re.findall(r"(?<![.\w])[A-Z]\w*", line)) - nested:
                if homes.get(name, level) > level:
                    yield f"{path}:{number}: {name} belongs to a higher layer, {layers[homes[name]]}"
            found = UNSAFE.search(line)
            if found and unsafe_count is not None and level >= unsafe_count:
                yield f"{path}:{number}: {found.group()} may stand only in {' or '.join(layers[:unsafe_count])}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", type=pathlib.Path)
    parser.add_argument("layers", nargs="+")
    parser.add_argument("--unsafe", type=int)
    arguments = parser.parse_args()
    found = list(faults(arguments.target, arguments.layers, arguments.unsafe))
    if found:
        sys.exit("\n".join(found))
    print(f"The folders of {arguments.target} are layers.")


main()
