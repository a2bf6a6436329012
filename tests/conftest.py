import gc
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from .driver import Driver

IN_MEMORY = "/dev/shm"  # the driver's clock races, and so the game saves hundreds of times a second

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
gc.set_threshold(20_000)  # pytest holds so many objects that frequent collections are slow


def pytest_addoption(parser):
    parser.addoption("--update-screenshots", action="store_true", help="accept today's screens as the references")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since the tests of a real window mostly wait. A browser needs every core."""
    return (yield) + (0 if os.environ.get("PYXEL_REPO") else 1)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The data folder. The player's own home is out of reach too."""
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    parent = IN_MEMORY if os.access(IN_MEMORY, os.W_OK) else tmp_path
    with TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as folder:  # a failed start may still be writing
        yield Path(folder) / "data"


@pytest.fixture
def start(home):
    """Starts the game with these flags, quitting any that the test started before."""
    running = []

    def start(*argv, **options):
        if running:
            running.pop().quit()
        running.append(Driver(home, *argv, **options))
        return running[0]

    yield start
    for driver in running:
        driver.quit()
