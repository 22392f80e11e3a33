"""Rewrites the toolchain's own module interfaces so that they load for another platform.

The interfaces of the Linux standard library keep their annotations for Apple's platforms, so code that is compiled
against them gets the availability errors that it would get in Xcode. Their function bodies are Linux's, and are skipped.
"""
import re

INLINED = re.compile(r"@(_transparent|inlinable|_alwaysEmitIntoClient|backDeployed\([^)]*\))(\s|$)")


def retargeted(text, target, is_32_bit=False):
    """The interface, for `target`, with no bodies to compile but those that find a literal too large for an Int."""
    flags = f"-target {target} -disable-availability-checking -experimental-skip-non-inlinable-function-bodies"
    text = re.sub(r"-target \S+", flags, text, count=1).replace(" -static ", " ").replace(" -O ", " -Onone ")
    if "-apple-" in target:
        text = re.sub(r"(?m)^.*import (Glibc|_SynchronizationShims)$", "", text)
    lines, is_in_word = [], False
    for line in text.split("\n"):
        if re.match(r"(@frozen public struct U?Int|extension Swift\.U?Int) |}", line):
            is_in_word = line != "}"
        if is_in_word and is_32_bit:
            line = re.sub(r"(Builtin\.\w*)Int64", r"\1Int32", line)
        if not (is_in_word and "init(_builtinIntegerLiteral " in line):
            is_internal = re.search(r"\binternal\b", line) and "@usableFromInline" not in line + lines[-1]
            line = INLINED.sub("", INLINED.sub("@usableFromInline ", line, count=1) if is_internal else line)
        lines.append(line)
    return "\n".join(lines)


def with_bodies(text: str, target: str) -> str:
    """The interface, for an Apple `target`, with the inlinable bodies that end up in a client's code."""
    flags = f"-target {target} -disable-availability-checking"
    text = re.sub(r"-target \S+", flags, text, count=1).replace(" -static ", " ").replace(" -O ", " -Onone ")
    text = re.sub(r"(?m)^.*import (Glibc|_SynchronizationShims)$", "", text)
    # Linux's interface leaves out the body of a function that only Apple's systems deploy back.
    text = re.sub(r"@backDeployed\([^)]*\)(?=\s+(?:@.*\n\s*)*?.*\bfunc .*[^{\n]\n)", "", text)
    return re.sub(r"(?m)^.*= _stdlib_(remainder|squareRoot)l\(.*$", "", text)


def with_newer_deprecated(text, macos):
    """The interface, with whatever needs a later macOS than this marked as deprecated, which Linux does report."""

    def mark(match):
        is_newer = float(match[1]) > float(macos)
        return f'@available(*, deprecated, message: "it needs macOS {match[1]}")' if is_newer else match[0]

    # These have older twins. On a Mac the compiler would take those, but a deprecation does not steer it.
    twinned = r"\nextension Swift.EnumeratedSequence|\n  static func &\* "
    return re.sub(rf"@available\(macOS (\d+(?:\.\d+)?)[^)]*\)(?!{twinned})", mark, text)
