"""The HTML export works in Chromium, under real mouse and key events."""

import itertools
import json
import os
import pathlib
import unittest

from browser import Browser
from fixtures import HOSTILE_KEYS, HOSTILE_TYPE

EXPORTS = pathlib.Path(os.environ["EXPORTS"])


def overlap(a, b):
    return a["left"] < b["right"] and b["left"] < a["right"] and a["top"] < b["bottom"] and b["top"] < a["bottom"]


def holds(outer, inner):
    return all(outer[low] <= inner[low] and inner[high] <= outer[high] for low, high in [("left", "right"), ("top", "bottom")])


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.tab = cls.enterClassContext(Browser())

    def tearDown(self):
        complaints, self.tab.complaints = self.tab.complaints, []
        self.assertEqual(complaints, [])
        self.assertEqual([url.split(":")[0] for url in self.tab.requests if url != "data:,"], ["file"])

    def open(self, name):
        self.tab.open(EXPORTS / f"{name}.html")
        self.graph = json.loads((EXPORTS / f"{name}.json").read_bytes())

    def service(self, name):
        return next(service for service in self.graph["services"] if service["type"] == name)

    def rows(self, section):
        return self.tab.texts(f"section[data-name={section}] .row")

    def fact(self, name):
        return self.tab.each(f"dd[data-name={name}]", "element.textContent")

    def drawn(self, selector=".node"):
        return self.tab.texts(f"{selector} .name")

    def test_boxes_lie_apart_and_in_their_scopes(self):
        for name in ["chirp", "hundred", "tangle", "broken", "thousand"]:
            with self.subTest(name):
                self.open(name)
                self.tab.press("1")
                boxes, frames = self.tab.frames(".node rect"), self.tab.frames("#scopes rect")
                self.assertEqual(len(boxes), len(self.graph["services"]))
                self.assertFalse(any(overlap(a, b) for a, b in itertools.combinations(boxes, 2)))
                self.assertTrue(holds(self.tab.frames("#canvas")[0], frames[0]))
                for service, box in zip(self.graph["services"], boxes):
                    innermost = max(index for index, frame in enumerate(frames) if holds(frame, box))
                    self.assertEqual(innermost, service["scope"])
                self.assertNotRegex("".join(self.tab.each("#edges path", "element.getAttribute('d')")), "NaN|undefined|^$")

    def test_a_hundred_services_are_layered_and_legible(self):
        self.open("hundred")
        boxes = self.tab.frames(".node rect")
        for edge in self.graph["edges"]:
            self.assertLess(boxes[edge["from"]]["right"], boxes[edge["to"]]["left"])
        self.assertGreater(min(frame["height"] for frame in self.tab.frames(".node .name")), 8)

    def test_a_large_graph_opens_on_boxes_that_can_be_read(self):
        for name in ["features", "chain", "thousand"]:
            with self.subTest(name):
                self.open(name)
                boxes = self.tab.frames(".node")
                self.assertLess(len(boxes), 70)
                self.assertFalse(any(overlap(a, b) for a, b in itertools.combinations(boxes, 2)))
                self.assertGreater(min(frame["height"] for frame in self.tab.frames(".node .name")), 8)
                sizes = [int(text.split()[0]) for text in self.tab.texts(".group .tags")]
                self.assertEqual(sum(sizes) + len(boxes) - len(sizes), len(self.graph["services"]))

    def test_an_assembly_and_a_scope_open_when_chosen(self):
        self.open("features")
        self.assertCountEqual(self.drawn(".node.error"), ["CartScreens", "BillingScreens", "Receipts"])
        overview = self.drawn()
        self.tab.click(".node.group.error")
        self.assertCountEqual(self.drawn(".scoped"), self.rows("members"))
        self.assertEqual(self.drawn(".lacking") + self.drawn(".missing"), ["CartEditor", "Receipts"])
        self.assertCountEqual(self.drawn(".group"), ["CoreAssembly", "CartData"])
        self.tab.click(".lacking")
        self.assertEqual(self.tab.texts("h2"), ["CartEditor"])
        self.tab.press("Escape")
        self.assertEqual(self.tab.texts("h2"), ["CartScreens"])
        self.tab.press("Escape")
        self.assertEqual(self.drawn(), overview)
        self.tab.click("#headings .odd")
        self.assertEqual(len(self.drawn(".scoped")), 144)

    def test_the_url_keeps_the_selection(self):
        self.open("features")
        self.tab.click(".node.group.error")
        self.tab.click(".lacking")
        self.tab.press("2")
        drawing = self.drawn()
        self.assertEqual(self.tab.evaluate("location.hash"), "#group=CartScreens&service=CartEditor&draw=connected")
        self.tab.reload()
        self.assertEqual((self.drawn(), self.drawn(".selected")), (drawing, ["CartEditor"]))
        for change, heading in [("history.go(-2)", ["CartScreens"]), ("location.hash = 'service=Renamed%'", [])]:
            self.tab.evaluate(f"new Promise(done => {{ addEventListener('hashchange', () => done()); {change} }})")
            self.assertEqual(self.tab.texts("h2"), heading)

    def test_a_click_shows_needs_dependants_and_declaration(self):
        self.open("hundred")
        store = self.service("CartRepository")
        self.tab.click(f"#service-{store['id']}")
        self.assertEqual(self.tab.texts("h2"), ["CartRepository"])
        self.assertEqual(self.rows("needs")[:2], ["CartAPI", "CartStore"])
        self.assertIn("CartService", self.rows("needed"))
        self.assertEqual(self.fact("Declared"), ["{file}:{line}".format(**store["location"])])
        self.assertCountEqual(self.drawn(".near"), ["CartRepository", *self.rows("needs"), *self.rows("needed")])
        self.tab.click("section[data-name=needs] .row")
        self.assertEqual(self.drawn(".selected"), ["CartAPI"])

    def test_search_finds_one_among_a_thousand_and_draws_its_neighbours(self):
        self.open("thousand")
        self.tab.press("1")
        self.assertLessEqual({"Database", "HTTPClient", "Logger", "User"}, set(self.tab.texts("#landmarks text")))
        self.tab.press(*"/wallet7 api")
        self.assertEqual(self.tab.texts("#panel .row"), ["Wallet7API"])
        self.tab.press("Enter")
        self.assertCountEqual(self.drawn(), ["Wallet7Repository", "Wallet7API", "HTTPClient"])
        self.tab.press("2")
        self.assertLessEqual({"Wallet7Model", "Logger"}, set(self.drawn()))
        self.assertNotIn("Database", self.drawn())
        self.tab.press("Escape")
        self.assertEqual(len(self.drawn()), 1000)

    def test_search_finds_a_service_by_what_provides_it_and_by_assembly(self):
        self.open("chirp")
        provided = next(service for service in self.graph["services"] if service["implementation"])
        self.tab.press("/", *provided["implementation"], "Enter")
        self.assertEqual(self.tab.texts("h2"), [provided["type"]])
        self.assertEqual(self.fact("'Provided by'") + self.fact("Assembly"), [provided["implementation"], provided["assembly"]])
        self.tab.press("Escape")
        name = self.rows("assemblies")[0]
        self.tab.evaluate("document.querySelector('[data-search]').scrollIntoView()")
        self.tab.click("[data-search]")
        listed = [service for service in self.graph["services"] if service["assembly"] == name]
        self.assertEqual(len(self.tab.texts("#panel .row")), len(listed))
        self.assertLess(len(listed), len(self.graph["services"]))

    def test_widely_shared_services_can_be_hidden_and_still_found(self):
        self.open("hundred")
        everything = self.drawn()
        self.tab.click("#hide-shared")
        self.assertCountEqual(set(everything) - set(self.drawn()), ["Database", "HTTPClient", "Logger", "User"])
        self.tab.press(*"/database", "Enter")
        self.assertEqual(self.drawn(".selected"), ["Database"])
        self.tab.press("Escape")
        self.tab.click("#hide-shared")
        self.assertEqual(self.drawn(), everything)

    def test_the_keyboard_alone_reaches_a_dependency(self):
        self.open("hundred")
        self.tab.press(*"/cartapi", "ArrowDown", "Enter", "ArrowDown", "Enter")
        self.assertEqual(self.tab.texts("h2"), ["HTTPClient"])
        self.tab.press(*["Tab"] * (1 + len(self.rows("needs")) + len(self.rows("needed"))))
        self.assertEqual(self.tab.evaluate("document.activeElement.id"), "canvas")
        self.tab.press("ArrowRight", "Enter")
        self.assertEqual(self.tab.texts("h2"), ["Logger"])

    def test_zooms_pans_and_fits(self):
        self.open("hundred")
        [fitted] = self.tab.frames("#service-0 rect")
        self.tab.click("#zoom-in")
        self.tab.press("+")
        [zoomed] = self.tab.frames("#service-0 rect")
        self.assertAlmostEqual(zoomed["width"] / fitted["width"], 1.69, places=1)
        for kind, x in [("mousePressed", 800), ("mouseMoved", 700), ("mouseReleased", 700)]:
            self.tab.mouse(kind, x, 400)
        self.assertAlmostEqual(self.tab.frames("#service-0 rect")[0]["x"], zoomed["x"] - 100, places=0)
        self.assertEqual(self.drawn(".selected"), [])
        self.tab.press("0")
        self.assertEqual(self.tab.frames("#service-0 rect"), [fitted])

    def test_problems_are_marked_and_explained(self):
        self.open("broken")
        self.assertCountEqual(self.drawn(".node.error"), ["Ping", "Pong", "Cache", "Gone"])
        self.assertEqual(self.tab.texts(".lacking .tags"), ["needs missing Gone · singleton"])
        self.assertEqual(len(self.rows("problems")), 3)
        self.tab.click(".node.missing")
        self.assertEqual(self.rows("needed"), ["Top"])
        self.assertEqual(self.tab.texts(".note b"), ["error: nothing provides 'Gone'"])

    def test_names_stay_text(self):
        self.open("hostile")
        self.tab.click("#service-0")
        self.assertEqual(self.tab.texts("h2"), [HOSTILE_TYPE])
        for index, key in enumerate(HOSTILE_KEYS, 1):
            self.tab.click(f"#service-{index}")
            self.assertEqual(self.fact("Key"), [key])
            self.assertEqual(self.tab.evaluate("viewAt(location.hash).selected.id"), index)
        self.assertEqual(self.tab.each("script, img", "element.tagName"), ["SCRIPT", "SCRIPT"])

    def test_text_stands_out_in_light_and_dark(self):
        self.open("broken")
        for scheme, is_ink_darker in [("dark", False), ("light", True)]:
            self.tab.appearance(scheme)
            [[ink, paper]] = self.tab.each("body", """["color", "background-color"].map(
                name => Number(getComputedStyle(element).getPropertyValue(name).match(/\\d+/)[0]))""")
            self.assertGreater(paper - ink if is_ink_darker else ink - paper, 150)

    def test_an_empty_graph_takes_keys(self):
        self.open("empty")
        self.tab.press("ArrowDown", "Enter", "+", "2", *"/x", "Enter")
        self.assertEqual(self.tab.texts("#status"), ["0 services found"])
