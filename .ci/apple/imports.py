"""Holds what compiled code imports from Swift's run time to what the oldest system has.

The loader refuses a program that strongly imports a symbol which the system lacks. `#available` should make such an import
weak, but the compiler and the standard library's inlinable bodies also import symbols that no source names.
"""
import pathlib
import re

LIST = pathlib.Path(__file__).with_name("run-time-imports.txt")
IMPORT = re.compile(r'^(?:declare (extern_weak)?[^@\n]*@"?([^"(]+)"?\(|@"?([^" ]+)"? = (?:external|(extern_weak)) )', re.MULTILINE)
# The run time's entry points, and the internals of the concurrency library, whose names begin with an underscore.
# Any other symbol of the standard library is of a declaration whose availability the compiler has checked.
RUN_TIME = re.compile(r"_*swift_|\$ss\d+_\w*([Tt]ask|[Ee]xecutor|[Jj]ob|[Aa]ctor|Continuation)")


def unlisted(code: str) -> list[str]:
    """The imports of some LLVM code that the list does not allow."""
    allowed = set(LIST.read_text().splitlines())
    found = {(function or variable, "weak " if first or second else "") for first, function, variable, second in IMPORT.findall(code)}
    return sorted(mark + name for name, mark in found if RUN_TIME.match(name) and not {name, mark + name} & allowed)
