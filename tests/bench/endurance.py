"""500,000 frames of random keys, clicks, drags and typing"""

import gc
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import pyxel

from ..driver import Driver
from ..monkey import rampage
from .report import figure


def resident_mb():
    gc.collect()
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) / 1024


def run():
    seen, memory = Counter(), []
    with (
        tempfile.TemporaryDirectory() as home,
        Driver(home) as driver,
        patch.object(pyxel, "quit"),
        patch.object(Path, "home", lambda: Path(home)),
    ):
        for seed in range(10):
            rampage(driver, seed, 50_000, seen)
            driver.sounds.clear()
            memory.append(resident_mb())
    for name in "storm", "ghost", "haunted", "storming":
        figure(f"frames of {name}", seen[name], at_least=1000)
    print("  windows met:", ", ".join(sorted(name for name in seen if name[0].isupper() and name != "NoneType")))
    figure("memory after 100,000 frames (Linux)", memory[1], "MB")
    figure("and its growth by the end", memory[-1] - memory[1], "MB", at_most=20)
