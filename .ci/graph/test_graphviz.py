"""Graphviz reads the DOT export, and draws what the JSON export says is there."""

import json
import os
import pathlib
import subprocess
import unittest
import xml.etree.ElementTree as XML

from fixtures import HOSTILE_KEYS, HOSTILE_TYPE

EXPORTS = pathlib.Path(os.environ["EXPORTS"])
SVG = "{http://www.w3.org/2000/svg}"


class Graphviz(unittest.TestCase):
    def draw(self, name):
        """The SVG's groups, by class."""
        run = subprocess.run(["dot", "-Tsvg", EXPORTS / f"{name}.dot"], capture_output=True)
        self.assertEqual((run.returncode, run.stderr.decode()), (0, ""))
        groups = {"node": {}, "edge": [], "cluster": []}
        for group in XML.fromstring(run.stdout).iter(SVG + "g"):
            title = group.findtext(SVG + "title")
            if group.get("class") == "node":
                groups["node"][title] = "\n".join(text.text for text in group.iter(SVG + "text"))
            elif group.get("class") in groups:
                groups[group.get("class")].append(title)
        return groups

    def test_draws_every_service_edge_and_scope(self):
        for name in ["chirp", "hundred", "tangle", "broken"]:
            with self.subTest(name):
                graph, drawn = json.loads((EXPORTS / f"{name}.json").read_bytes()), self.draw(name)
                self.assertEqual({node: label.split("\n")[0] for node, label in drawn["node"].items()},
                                 {f"n{service['id']}": service["type"] for service in graph["services"]})
                self.assertCountEqual(drawn["edge"], [f"n{edge['from']}->n{edge['to']}" for edge in graph["edges"]])
                self.assertEqual(len(drawn["cluster"]), len(graph["scopes"]))

    def test_marks_problems(self):
        labels = self.draw("broken")["node"].values()
        for label in ["Gone\nmissing\nerror: nothing provides it", "Top\nsingleton\nneeds a missing service", "Ping\nsingleton\nerror: cycle", "Cache\nsingleton\nerror: captive"]:
            self.assertIn(label, labels)

    def test_names_stay_text(self):
        expected = [f"{HOSTILE_TYPE}\nsingleton", *(f'Plain\nnamed "{key}"\nsingleton' for key in HOSTILE_KEYS)]
        self.assertCountEqual(self.draw("hostile")["node"].values(), expected)

    def test_reads_an_empty_graph(self):
        self.assertEqual(self.draw("empty")["node"], {})
