import ast
import re
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import game.logic

ROOT = Path(__file__).parents[1]
SOURCES = sorted((ROOT / "game").rglob("*.py"))

_KEEPING = {"logic", "storage", "vault"}
MAY_IMPORT = {
    "__init__": set(),
    "__main__": {"cli"},
    "cli": {"app", "sitting", *_KEEPING},
    "app": {"pyxel", "ui", "wimp", "host", "sitting", "choices", "logic"},
    "ui": {"pyxel", "wimp", "host", "sitting", "choices", "scores", *_KEEPING},
    "wimp": {"pyxel"},
    "sitting": {"choices", "scores", *_KEEPING},
    "choices": _KEEPING,
    "scores": _KEEPING,
    "host": {"storage", "vault"},
    "vault": {"storage"},
    "storage": set(),
    "logic": set(),
}
PURE = {
    "collections",
    "contextlib",
    "dataclasses",
    "enum",
    "functools",
    "heapq",
    "itertools",
    "json",
    "random",
    "re",
    "typing",
}
NOT_IN_PYXEL_2_6_2 = (
    r"headless=|include_colors=|pyxel\.(set_\w+|resize|clamp|gen_bgm|bltm?3d)\b|\.(collide|pcm|wavetable)\b"
)


def imports(file):
    package = ".".join(file.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            assert node.level or not module.startswith("game"), "app2exe misses absolute imports"
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("file", SOURCES, ids=lambda file: str(file.relative_to(ROOT)))
def test_imports_point_one_way(file):
    layer = file.relative_to(ROOT / "game").parts[0].removesuffix(".py")
    for name in imports(file):
        top, _, rest = name.partition(".")
        if top not in sys.stdlib_module_names:
            assert (rest.partition(".")[0] if top == "game" else top) in {layer, "__version__", *MAY_IMPORT[layer]}
        elif layer == "logic":
            assert top in PURE or name == "datetime.date"


def test_the_logic_opens_no_file_and_the_game_keeps_to_the_pyxel_that_its_page_is_tested_on():
    for file in SOURCES:
        text = file.read_text(encoding="utf-8")
        assert not re.search(NOT_IN_PYXEL_2_6_2, text), file
        assert file.parent.name != "logic" or not re.search(r"\bopen\(|\.today\(", text), file


def test_the_public_interface():
    assert sorted(game.logic.__all__) == ["Game", "Rules", "deduce", "preset"]


def test_the_example_bot_in_the_docs_wins(capsys):
    (example,) = re.findall(
        r"```python\n(# A bot.*?)```", (ROOT / "docs/architecture.md").read_text(encoding="utf-8"), re.DOTALL
    )
    exec(example, {})
    assert capsys.readouterr().out.startswith("won")
