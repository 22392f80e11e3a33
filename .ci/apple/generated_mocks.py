"""Compiles generated mocks for the oldest iOS."""
import pathlib
import subprocess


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
    compiler.module("Mocks", [mocks, names], as_code=True)
