import subprocess
import sys
from multiprocessing import get_context
from pathlib import Path

ROOT = Path(__file__).parents[2]
missed = []


def figure(what, value, unit="", at_most=None, at_least=None):
    limits = {"at least": at_least, "at most": at_most}
    target = ", ".join(f"{words} {limit}" for words, limit in limits.items() if limit is not None)
    met = (at_most is None or value <= at_most) and (at_least is None or value >= at_least)
    missed.extend([what] * (not met))
    print(
        f"  {what:62}{value:10.{2 if isinstance(value, float) else 0}f} {unit:4}{target}{'' if met else '  MISSED'}",
        flush=True,
    )


def p99(values):
    return sorted(values)[len(values) * 99 // 100]


def in_two_passes(measure, *arguments):
    """`measure` gives times, and anything else. Each counts at its quicker, since noise only ever adds.

    Each pass has a fresh process, so that the second finds nothing that the first has cached.
    """
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        (first, rest), (second, _) = (pool.apply(measure, arguments) for _ in range(2))
    return [min(pair) for pair in zip(first, second, strict=True)], rest


def python(code, *arguments, **options):
    """What a fresh interpreter prints."""
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True, **options).stdout
