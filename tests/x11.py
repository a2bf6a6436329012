"""A display of our own, for tests that need a real window."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"needs {' and '.join(missing)}")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **{"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display(home, size="1400x1000"):
    """Gives the environment for programs that are to use it."""
    command = "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{size}x24"
    with running(*command, stdout=subprocess.PIPE, text=True) as server:
        own = {"DISPLAY": f":{server.stdout.readline().strip()}", "HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
        yield {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"} | own


def eventually(condition, seconds=30):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.05)
    return value
