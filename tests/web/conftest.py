"""Fixtures for the page in a real browser. Opt-in: docs/web.md says how to run these tests."""

import os
import shutil

import pytest

from .site import Site
from .tab import Tab

FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture
def site():
    if not os.environ.get("PYXEL_REPO"):
        pytest.skip("PYXEL_REPO must name a clone of kitao/pyxel")
    site = Site()
    yield site
    site.close()


@pytest.fixture(scope="module")
def chromium():
    if not os.environ.get("PYXEL_REPO"):
        pytest.skip("PYXEL_REPO must name a clone of kitao/pyxel")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


@pytest.fixture
def profile(chromium):
    """Makes a profile with storage of its own, for a window or a phone of some size."""
    made = []

    def make(size=(700, 560), *, touch=False, density=1):
        phone = {"has_touch": True, "is_mobile": True} if touch else {}
        viewport = {"width": size[0], "height": size[1]}
        made.append(chromium.new_context(viewport=viewport, device_scale_factor=density, **phone))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def visit(site, profile):
    """Starts the game in a new tab, of a new profile unless one is given."""

    def visit(query="", *, within=None, start=True, **window):
        tab = Tab((within or profile(**window)).new_page(), site.url)
        if start:
            tab.open(query)
        return tab

    return visit
