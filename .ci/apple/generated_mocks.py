"""Checks mocks for arm64e and the oldest iOS: the generated code, and the calls into the test frameworks."""
import pathlib
import re
import subprocess


class Mismatch(Exception):
    pass


def check(compiler, fixtures, plugins):
    compile_fixtures(compiler, fixtures)
    check_signatures(compiler, plugins)


def compile_fixtures(compiler, fixtures):
    """Every fixture's mock. The tool must have been built."""
    tool = pathlib.Path(subprocess.check_output(["swift", "build", "--show-bin-path"], text=True).strip(), "tenon")
    mocks, names = compiler.folder / "Mocks.swift", fixtures / "Modes/Names.swift"
    subprocess.run(
        [tool, "mocks", "--all", "--target", "Mocks", "--output", mocks, "--module", "Mocks", names,
         "--module", "MockFixtureBase", fixtures / "Base", "--module", "MockFixtures", fixtures / "Shapes",
         "--module-flag", "FIXTURE_FLAG"], check=True)
    compiler.module("MockFixtureBase", sorted(fixtures.glob("Base/*.swift")), "-enable-testing")
    compiler.module("MockFixtures", sorted(fixtures.glob("Shapes/*.swift")), "-enable-testing", "-D", "FIXTURE_FLAG")
    compiler.module("Mocks", [mocks, names])


def check_signatures(compiler, plugins):
    """Each address from dlsym must be signed with the hash that its call checks, or the call traps."""
    output = compiler.folder / "Bridges.ll"
    sources = pathlib.Path("Sources/TenonMocks")
    compiler.run(
        "Bridges", "-emit-ir", sources / "Platform/CLibrary.swift", sources / "Platform/TestFunction.swift",
        *sources.glob("Failing/*.swift"), "-o", output,
        "-swift-version", "6", "-package-name", "tenon", "-enable-experimental-feature", "BuiltinModule",
        "-disable-objc-interop", "-disable-legacy-type-info", *plugins)
    functions = re.findall(r"^define .*?^}", output.read_text(), re.MULTILINE | re.DOTALL)
    signed = {
        number for body in functions if "llvm.ptrauth.resign" in body
        for choice in re.findall(r"phi i64 .*", body) for number in re.findall(r"\[ (\d+),", choice)}
    # A call with no context is one of a thin function.
    checked = {
        number for body in functions for line in body.splitlines() if "swiftself" not in line
        for number in re.findall(r'call swiftcc .*"ptrauth"\(i32 0, i64 (\d+)\)', line)}
    if not signed or signed != checked:
        raise Mismatch(f"TenonMocks signs addresses with {sorted(signed)}, but its calls check {sorted(checked)}.")
