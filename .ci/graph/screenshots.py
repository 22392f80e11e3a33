"""Redraws docs/images. Run it from the repository's root, with Chromium, pngquant and the Inter font installed:

    python3 -B .ci/graph/screenshots.py .build/debug/tenon
"""

import pathlib
import subprocess
import sys
import tempfile

from browser import Browser
from fixtures import features


def export(page, *arguments, folder="."):
    subprocess.run([pathlib.Path(sys.argv[1]).resolve(), "graph", *arguments, "--output", page], check=True, cwd=folder)


def save(tab, name, **options):
    for scheme, suffix in [("light", ""), ("dark", "-dark")]:
        tab.appearance(scheme)
        path = f"docs/images/{name}{suffix}.png"
        tab.screenshot(path, **options)
        subprocess.run(["pngquant", "--force", "--nofs", "--output", path, path], check=True)


with tempfile.TemporaryDirectory() as folder, Browser() as tab:
    page, source = pathlib.Path(folder, "graph.html"), pathlib.Path(folder, "App.swift")
    source.write_text(features())
    export(page, source.name, folder=folder)
    tab.open(page)
    save(tab, "large-graph")

    export(page, "Examples/Chirp/Sources", "--container", "RunChirp.swift")
    tab.resize(1440, 868, scale=1.5)
    tab.open(page)
    [drawing] = tab.frames("main")
    save(tab, "chirp-graph", clip={side: drawing[side] for side in ["x", "y", "width", "height"]} | {"scale": 1})
