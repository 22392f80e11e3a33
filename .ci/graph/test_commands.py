"""`tenon graph` and `tenon why` choose a container, say what they chose, and refuse wrong calls."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

TENON = os.environ["TENON"]
SOURCE = """import Tenon
protocol Logger: Sendable {}
struct Store: Sendable { let logger: any Logger }
struct Console: Logger {}
@MainActor final class Model { init(store: Lazy<Store>) {} }
struct Feature: Assembly {
  var body: Registrations {
    Singleton(Store.init)
    Transient(Model.init)
  }
}
"""
APP = """import Tenon
struct App: Assembly {
  var body: Registrations {
    Feature()
    Singleton((any Logger).self, Console.init)
  }
}
@MainActor func run() throws {
  let container = try Container(App())
  _ = try container.resolve(Model.self)
}
func other(extra: Registrations) throws { _ = try Container { Instance(Console()); extra } }
"""


class Commands(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "Feature.swift").write_text(SOURCE)
        (self.folder / "App.swift").write_text(APP)

    def tenon(self, *arguments, code=0):
        run = subprocess.run([TENON, *arguments], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(run.returncode, code, run.stderr)
        return run

    def graph(self, *arguments):
        return json.loads(self.tenon("graph", "--format", "json", *arguments).stdout)

    def test_draws_the_largest_container_and_names_the_others(self):
        self.assertIn("Container at App.swift:12", self.tenon("graph", "App.swift", "Feature.swift").stderr)
        services = self.graph(".")["services"]
        self.assertEqual([service["type"] for service in services], ["Store", "Model", "any Logger"])
        self.assertEqual(services[1]["actor"], "main")

    def test_a_chosen_container_shows_what_could_not_be_read(self):
        graph = self.graph(".", "--container", "App.swift:12")
        self.assertEqual([service["type"] for service in graph["services"]], ["Console"])
        self.assertEqual([gap["location"]["line"] for gap in graph["unchecked"]], [12])

    def test_what_an_assembly_alone_needs_is_external(self):
        graph = self.graph("Feature.swift")
        self.assertEqual([service["kind"] for service in graph["services"]], ["singleton", "transient", "external"])
        self.assertEqual(graph["problems"], [])

    def test_the_output_file_implies_the_format(self):
        for name, start in [("g.html", "<!DOCTYPE"), ("g.mmd", "flowchart"), ("g.json", "{"), ("g.gv", "digraph")]:
            self.assertEqual(self.tenon("graph", ".", "--output", name).stdout, "")
            self.assertTrue((self.folder / name).read_text().startswith(start))

    def test_why_prints_the_chain(self):
        self.assertEqual(self.tenon("why", "Logger", "App.swift", "Feature.swift").stdout.splitlines(), [
            "any Logger: singleton, in Root (App.swift:5)",
            "  provided by Console",
            "  registered in App",
            "",
            "  Model (Feature.swift:9): resolved at App.swift:10",
            "    needs a Lazy of Store (Feature.swift:8)",
            "    needs any Logger",
        ])

    def test_wrong_calls_say_how_to_mend_them(self):
        (self.folder / "Plain.swift").write_text("struct Plain {}")
        for arguments, advice in [
            (["graph", ".", "--format", "png"], "use one of: dot, mermaid, json, html"),
            (["graph", ".", "--container", "Nope"], "App at "),
            (["graph", ".", "--output", "App.swift"], "name a file such as graph.html"),
            (["graph", "Plain.swift"], "there is no container or assembly"),
            (["why", "Stores", "."], "did you mean Store?"),
            (["why", "Store", ".", "--key", "cache"], "'Store' named \"cache\" is not a service"),
            (["why", "."], "name a type and the source"),
        ]:
            with self.subTest(arguments):
                self.assertIn(advice, self.tenon(*arguments, code=2).stderr)
        self.assertEqual((self.folder / "App.swift").read_text(), APP)
