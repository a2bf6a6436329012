"""The exported page in Chromium, with no network.

No registry has Pyxel's browser build, but its git history has that of 2.6.2. The page's requests to the CDN are
answered with 2.9.9's loader and that build, from a clone named by PYXEL_REPO, and with the page's own Pyodide.
Every other request is refused.
"""

import json
import mimetypes
import os
import re
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

from game.logic import Game

WEB = Path(__file__).parents[2] / "web"
SITE = "http://127.0.0.1:8000/"  # nothing listens: every request is routed
WHEEL = "pyxel-2.6.2-cp38-abi3-emscripten_4_0_9_wasm32.whl"
FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@cache
def npm_package(name):
    """{file name: contents}"""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "-s", name], cwd=folder, capture_output=True, check=True)
        with tarfile.open(next(Path(folder).iterdir())) as tar:
            return {Path(member.name).name: tar.extractfile(member).read() for member in tar if member.isfile()}


@cache
def _pyxel_file(tag, path):
    command = ["git", "-C", os.environ["PYXEL_REPO"], "show", f"{tag}:{path}"]
    return subprocess.run(command, capture_output=True, check=True).stdout


def _content(url):
    if url.startswith(SITE):
        return (WEB / url.removeprefix(SITE)).read_bytes()
    if found := re.search(r"/pyodide/v[^/]+/full/(.*)", url):
        return npm_package("pyodide@314.0.4")[found[1]]
    if found := re.search(r"/kitao/pyxel@2\.9\.9/(.*)", url):
        return _pyxel_file("v2.6.2", f"wasm/{WHEEL}") if url.endswith(".whl") else _pyxel_file("v2.9.9", found[1])
    raise KeyError(url)


def answer(route):
    url = route.request.url.split("?")[0]
    try:
        body = _content(url)
    except (OSError, KeyError, subprocess.CalledProcessError):
        return route.fulfill(status=404)
    kind = mimetypes.guess_type(url)[0] or "application/octet-stream"
    return route.fulfill(body=body, content_type=kind, headers={"Access-ButtonSpec-Allow-Origin": "*"})


_FIND_APP = """
import gc, json, pyxel
from game.app import App
shell = next(each for each in gc.get_objects() if isinstance(each, App)).shell
desktop = shell.desktop
def middle(gadget, window):
    return gadget.rect.moved(window.work.x, window.work.y).centre
def gadget(name):
    return next(
        middle(g, w) for w in (desktop.front, desktop.icon_bar) for g in w.gadgets
        if name in (getattr(g, "face", None), getattr(g, "text", None)) or g.help.startswith(name)
    )
def cell(at):
    view, work = shell.main.display.view, shell.main.work
    x, y = view.cell_rect(at).moved(*view.origin).centre
    return work.x + x, work.y + y, view.rect.inset(2).holds(x, y)
def row(text):
    pane = desktop.menu.panes[-1]
    found = pane.rows()[[entry.text for entry in pane.menu.entries].index(text)]
    return found.x + 14, found.centre[1]
"""


class Tab:
    """Input is the browser's own. Python is asked only where things are, and what has happened."""

    def __init__(self, context, query="", touch=False):
        self.page, self.touch = context.new_page(), touch
        self.open(query)

    def open(self, query=""):
        self.page.goto(f"{SITE}index.html{query}")
        self.page.wait_for_selector("#pyxel-prompt", timeout=90_000)
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(5, 5)
        self.page.wait_for_function("pyxelContext.canvas?.style.width", timeout=90_000)
        self.page.evaluate("code => { pyxelContext.pyodide.runPython(code); }", _FIND_APP)
        self.frames(5)

    def ask(self, expression):
        return json.loads(
            self.page.evaluate("code => pyxelContext.pyodide.runPython(code)", f"json.dumps({expression})")
        )

    def frames(self, count=2):
        until = self.ask("pyxel.frame_count") + count
        while self.ask("pyxel.frame_count") < until:
            self.page.wait_for_timeout(10)

    @property
    def game(self):
        return Game.loads(self.ask("shell.current.game.dumps()"))

    @property
    def front(self):
        return self.ask("type(desktop.front).__name__")

    def on_page(self, x, y):
        box = self.page.locator("#canvas").bounding_box()
        return box["x"] + (x + 0.5) * box["width"] / 320, box["y"] + (y + 0.5) * box["height"] / 256

    def click_at(self, x, y, button="left"):
        if self.touch:
            self.page.touchscreen.tap(*self.on_page(x, y))
        else:
            self.page.mouse.click(*self.on_page(x, y), button=button)
        self.frames()

    def push(self, name):
        self.click_at(*self.ask(f"gadget({name!r})"))

    def choose(self, *path):
        self.push("The menu")
        for text in path:
            self.click_at(*self.ask(f"row({text!r})"))
        self.frames(5)

    def swipe(self, start, end):
        session = self.page.context.new_cdp_session(self.page)
        for kind, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
            touches = [dict(zip("xy", self.on_page(*point), strict=True)) for point in points]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
            self.frames()
        session.detach()

    def click(self, cell, button="left"):
        """Pans to the cell first, if it is out of view."""
        while not (found := self.ask(f"cell({cell})"))[2]:
            self.swipe((125, 100), (125 + max(-110, min(125 - found[0], 110)), 100 + max(-80, min(100 - found[1], 80))))
        self.click_at(*found[:2], button)
