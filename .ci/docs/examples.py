"""Compiles the code of Markdown pages in each language mode, has the checker read it, and runs what can be run.

Usage: examples.py BIN_PATH LIBRARY WORK_FOLDER MODE=FLAGS... PAGE...

pages.py says how to write that code.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pages import Page, main_for, promised_output

binaries, library, work = map(Path, sys.argv[1:4])
modes = dict(argument.split("=", 1) for argument in sys.argv[4:] if "=" in argument)
pages = [Page(argument) for argument in sys.argv[4:] if "=" not in argument]
TEST_MAIN = """import Testing
@main enum TestMain { static func main() async { await __swiftPMEntryPoint() as Never } }
"""


class Failure(Exception):
    pass


def call(*command):
    try:
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=120)
    except subprocess.TimeoutExpired as timeout:
        raise Failure(str(timeout))
    if done.returncode != 0:
        raise Failure(done.stdout[-4000:] or f"{command[0]} ended with {done.returncode}")
    return done.stdout


class Example:
    """One page's code in one language mode."""

    def __init__(self, page, mode):
        self.page, self.mode, self.module = page, mode, page.module()
        self.folder = work / mode / page.path.stem
        self.folder.mkdir(parents=True)

    def fault(self):
        program = self.page.program(self.mode)
        try:
            if program:
                self.check(program)
        except Failure as failure:
            return f"{self.page.path} fails as {self.mode}:\n{failure}"

    def check(self, program):
        source = self.write(self.page.path.stem + ".swift", program)
        main = main_for(program)
        if main is None:
            self.compile(self.module, source, "-c", "-o", self.folder / "App.o")
        else:
            self.run(source, main, promised_output(program))
        call(binaries / "tenon", "check", "--module", self.module, source, *self.settings_of(self.module))
        if tests := self.page.tests(self.mode):
            self.test(source, tests)

    def run(self, source, main, promised):
        self.compile(self.module, source, self.write("Runner.swift", main), library, "-o", self.folder / "run")
        printed = call(self.folder / "run").splitlines()
        if promised and printed != promised:
            raise Failure(f"It promises {promised},\nand prints  {printed}.")

    def test(self, source, tests):
        """As the package manager would: with the plugin's mocks, and with the app's `main` out of the way."""
        call(binaries / "tenon", "check", "--strict", "--module", self.module, source, *self.settings_of(self.module))
        app, mocks = self.folder / "App.o", self.folder / "Mocks.swift"
        self.compile(
            self.module, source, "-enable-testing", "-Xfrontend", "-entry-point-function-name", "-Xfrontend", "App_main",
            "-emit-module-path", self.folder / f"{self.module}.swiftmodule", "-c", "-o", app)
        file = self.write("Tests.swift", tests)
        call(
            binaries / "tenon", "mocks", "--module", self.module, source, "--module", "AppTests", file,
            "--target", "AppTests", "--output", mocks, *self.settings_of(self.module), *self.settings_of("AppTests"))
        main = self.write("TestMain.swift", TEST_MAIN)
        self.compile("AppTests", file, mocks, main, app, library, "-o", self.folder / "tests")
        count = tests.count("@Test")
        if f"Test run with {count} test" not in call(self.folder / "tests"):
            raise Failure(f"Not all {count} of its tests ran.")

    def settings_of(self, module):
        """The language mode, as the tool's options."""
        flags = modes[self.mode].split()
        options = []
        for flag, value in zip(flags[::2], flags[1::2]):
            options += {
                "-swift-version": [f"--swift{value}", module],
                "-default-isolation": ["--main-actor", module],
                "-enable-upcoming-feature": ["--feature", f"{module}={value}"],
            }[flag]
        return options

    def compile(self, module, *arguments):
        call(
            "swiftc", *modes[self.mode].split(), "-warnings-as-errors", "-parse-as-library", "-wmo",
            "-diagnostic-style", "llvm", "-module-name", module, "-I", self.folder, "-I", binaries / "Modules",
            *arguments)

    def write(self, name, text):
        path = self.folder / name
        path.write_text(text)
        return path


for page in pages:
    if unknown := {mode for block in page.blocks for mode in block.modes} - set(modes):
        sys.exit(f"{page.path} names modes that do not exist: {sorted(unknown)}")
with ThreadPoolExecutor(os.cpu_count()) as pool:
    faults = pool.map(Example.fault, [Example(page, mode) for page in pages for mode in modes])
    sys.exit("\n".join(filter(None, faults)) or None)
