"""Drives the plugins' Xcode entry points on a copy of Examples/Notes, as a series of builds would.

HOSTS names the folder of the plugins, each built as a program with the stand-in. TENON names the tool.
"""
import json
import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest


class PluginTests(unittest.TestCase):
    def setUp(self):
        work = tempfile.TemporaryDirectory(dir=os.environ["HOSTS"])
        self.addCleanup(work.cleanup)
        self.derived = pathlib.Path(work.name, "Derived Data")
        self.notes = pathlib.Path(work.name, "My Apps/Notes")
        shutil.copytree("Examples/Notes", self.notes)
        self.last_run = {}

    def host(self, plugin, targets, *arguments, configuration="Debug"):
        tool = self.derived / "Build/Products" / configuration / "TenonCLI"
        folder = self.derived / "Build/Intermediates.noindex/BuildToolPluginIntermediates" / plugin
        for parent in [tool.parent, folder]:
            parent.mkdir(parents=True, exist_ok=True)
        if not tool.exists():
            os.link(os.environ["TENON"], tool)
        words = [pathlib.Path(os.environ["HOSTS"], plugin), self.notes / "Notes.xcodeproj", folder, tool, targets]
        return subprocess.run([*words, *arguments], capture_output=True, text=True)

    def build(self, plugin="TenonCheckPlugin", targets="Notes,NotesTests", configuration="Debug"):
        """Runs the plugin's command, unless it passed before with the same inputs. Returns None if it did not run."""
        planned = self.host(plugin, targets, configuration=configuration)
        self.assertEqual(planned.returncode, 0, planned.stderr)
        self.command = json.loads(planned.stdout)
        state = self.command["words"], [(path, os.stat(path).st_mtime_ns) for path in self.command["inputs"]]
        if self.last_run.get(plugin) == state:
            return None
        result = subprocess.run(self.command["words"], capture_output=True, text=True)
        self.last_run[plugin] = state if result.returncode == 0 else None
        return result

    def settle(self):
        self.assertIn("4 registrations checked in 1 container, 0 not checked; 0 errors, 0 warnings", self.build().stdout)
        self.build()
        self.assertIsNone(self.build(), "with nothing changed, the check must not run")

    def edit(self, name, old, new):
        file = self.notes / name
        self.assertIn(old, file.read_text())
        file.write_text(file.read_text().replace(old, new))

    def assert_fails(self, result, text):
        self.assertNotEqual(result.returncode, 0)
        self.assertIn(text, result.stdout + result.stderr)

    def test_an_edit_in_a_local_package_breaks_the_build(self):
        self.settle()
        self.edit("NotesKit/Sources/NotesKit/NoteStore.swift", "init() {}", "init(disk: Disk) {}")
        self.assert_fails(self.build(), "nothing provides 'Disk'")

    def test_new_files_and_changed_settings_run_the_check_again(self):
        self.settle()
        (self.notes / "NotesKit/Sources/NotesKit/More").mkdir()
        (self.notes / "NotesKit/Sources/NotesKit/More/New.swift").write_text("")
        self.assertEqual(self.build().returncode, 0)
        self.edit("Notes.xcconfig", "5.0", "6.0")
        self.assertEqual(self.build().returncode, 0)
        (self.notes / "tenon.json").write_text("[]")
        self.assert_fails(self.build(), "tenon.json: the file must be an object")

    def test_the_configuration_is_known_from_the_tools_folder(self):
        self.edit("Notes/NotesAssembly.swift", "Singleton((any NoteStore).self, MemoryNoteStore.init)", "")
        self.settle()
        self.assert_fails(self.build(configuration="Release"), "error: nothing provides 'any NoteStore'")

    def test_a_package_that_is_not_found_is_reported_until_xcode_has_fetched_it(self):
        checkout = self.derived / "SourcePackages/checkouts/notes-kit"
        shutil.move(self.notes / "NotesKit", self.notes / "Elsewhere")
        self.assertIn("warning: the source of 'NotesKit' was not found", self.build().stdout)
        shutil.copytree(self.notes / "Elsewhere", checkout)
        self.settle()

    def test_the_command_plugin_runs_on_the_chosen_targets(self):
        def command(*arguments):
            return self.host("TenonCommandPlugin", "Notes,NotesTests", *arguments)

        self.assertEqual(command("--target", "Notes", "--target", "NotesTests").stdout.count("0 errors"), 2)
        self.assertIn("flowchart", command("--target", "Notes", "graph", "--format", "mermaid").stdout)
        self.edit("Notes/NotesAssembly.swift", "Singleton((any Alerts).self, ConsoleAlerts.init)", "")
        self.assert_fails(command(), "nothing provides 'any Alerts'")

    def test_mocks_are_generated_for_the_test_target(self):
        result = self.build("TenonMocksPlugin", "NotesTests,Notes")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn("@testable import Notes", pathlib.Path(self.command["outputs"][0]).read_text())
        # The check compiles and runs them.
        shutil.copy(self.command["outputs"][0], os.environ["HOSTS"])
