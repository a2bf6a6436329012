"""A wheel and a git URL, each installed into a clean environment outside the checkout."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from game.logic.puzzles.areas import puzzle_names

ROOT = Path(__file__).parents[1]

FIRST_FRAME = """
import pyxel
from importlib.metadata import entry_points

init = pyxel.init
pyxel.init = lambda *size, **options: init(*size, headless=True)
has_grass = lambda: bytes(pyxel.screen.data_ptr()).count(13) > 20_000
pyxel.run = lambda update, draw: (update(), draw(), print(f"{pyxel.colors[13]:06x}", has_grass()))
(command,) = entry_points(group="console_scripts", name="stormsweeper")
command.load()(["--seed", "3"])
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_needs_only_pyxel_and_keeps_to_its_package(wheel):
    with zipfile.ZipFile(wheel) as archive:
        package, about = sorted({name.partition("/")[0] for name in archive.namelist()})
        needs = [
            line for line in archive.read(f"{about}/METADATA").decode().splitlines() if line.startswith("Requires-Dist")
        ]
    assert (package, about.endswith(".dist-info")) == ("game", True)
    assert [line.split()[1][:5] for line in needs if "extra ==" not in line] == ["pyxel"]


def test_the_wheel_holds_the_catalogues(wheel):
    names = "deep/maelstrom", "flock/croft", "flock/pasture", "flock/fell", "flock/daily"
    with zipfile.ZipFile(wheel) as archive:
        assert {f"game/logic/dealing/{name}.txt" for name in names} <= set(archive.namelist())


def test_the_wheel_holds_the_book(wheel):
    with zipfile.ZipFile(wheel) as archive:
        assert {Path(name).stem for name in archive.namelist() if "/puzzles/book/" in name} == set(puzzle_names())


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_plays_with_its_art_and_palette(source, wheel, tmp_path):
    if source == "git" and not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("needs a git checkout")
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    package = wheel if source == "wheel" else f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", "-q", "--no-compile", package)
    unwanted = "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYTHONPATH"
    env = {name: value for name, value in os.environ.items() if name not in unwanted}
    env |= {"STORMSWEEPER_HOME": str(tmp_path / "data"), "SDL_AUDIODRIVER": "dummy", "XDG_RUNTIME_DIR": str(tmp_path)}
    assert run(scripts / "python", "-c", FIRST_FRAME, cwd=tmp_path, env=env).split() == ["558800", "True"]
    if sys.platform == "linux":
        unseen = subprocess.run(
            [scripts / "stormsweeper"], cwd=tmp_path, env=env, capture_output=True, text=True, timeout=60, check=False
        )
        assert (unseen.returncode, "no display" in unseen.stderr, "Traceback" in unseen.stderr) == (1, True, False)
