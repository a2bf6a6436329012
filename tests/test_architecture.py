import ast
import re
import sys
from collections import Counter, defaultdict
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from itertools import accumulate
from pathlib import Path

import game.logic

ROOT = Path(__file__).parents[1]
SOURCES = sorted((ROOT / "game").rglob("*.py"))

MAY_IMPORT = {
    "__init__": set(),
    "__main__": {"cli"},
    "cli": {"start", "ui", "words", "player", "platform", "store", "logic"},
    "start": {"pyxel", "app", "ui", "words", "wimp", "player", "platform", "logic"},
    "app": {"pyxel", "ui", "words", "wimp", "player", "platform", "store", "logic"},
    "ui": {"pyxel", "words", "wimp", "player", "platform", "store", "logic"},
    "words": {"player", "platform", "store", "logic"},
    "wimp": {"pyxel"},
    "player": {"store", "logic"},
    "platform": {"store"},
    "store": set(),
    "logic": set(),
}
PURE = {
    "datetime.date",
    "urllib.parse.unquote",
    "collections",
    "contextlib",
    "copy",
    "dataclasses",
    "enum",
    "functools",
    "heapq",
    "importlib",
    "itertools",
    "json",
    "random",
    "re",
    "typing",
    "unicodedata",
    "zlib",
}
NOT_IN_PYXEL_2_6_2 = r"headless=|include_colors=|pyxel\.(set_\w+|clamp|gen_bgm|bltm?3d)\b|\.(collide|pcm|wavetable)\b"


@cache
def tree(file):
    return ast.parse(file.read_text(encoding="utf-8"))


def layer_of(file):
    return file.relative_to(ROOT / "game").parts[0].removesuffix(".py")


def imports(file):
    package = ".".join(file.relative_to(ROOT).parts[:-1])
    for node in ast.walk(tree(file)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            assert node.level or not module.startswith("game"), "app2exe misses absolute imports"
            yield from (f"{module}.{alias.name}" for alias in node.names)


def may_import(layer, name):
    top, _, rest = name.partition(".")
    if top in sys.stdlib_module_names:
        return layer != "logic" or top in PURE or name in PURE
    return (rest.partition(".")[0] if top == "game" else top) in {layer, "__version__", *MAY_IMPORT[layer]}


def test_imports_point_one_way():
    assert [(file, name) for file in SOURCES for name in imports(file) if not may_import(layer_of(file), name)] == []


def module_name(file):
    return ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


@cache
def import_graph():
    """For each of our modules, those that it imports, under TYPE_CHECKING and inside functions too."""
    modules = {module_name(file): file for file in SOURCES}
    return {
        module: {name if name in modules else name.rpartition(".")[0] for name in imports(file)} & set(modules)
        for module, file in modules.items()
    }


def test_no_imports_make_a_circle():
    order = list(TopologicalSorter(import_graph()).static_order())  # raises CycleError, which names the circle
    assert order.index("game.logic.turns.turn") < order.index("game.logic.game") < order.index("game.app")


def enclosing(module):
    """`a.b.c` gives `a`, `a.b` and `a.b.c`."""
    return accumulate(module.split("."), "{}.{}".format)


def test_no_folders_import_in_a_circle():
    """Within each folder, its files and its subfolders can be put in an order."""
    graph = defaultdict(set)
    for module, used in import_graph().items():
        for other in used:
            pairs = zip(enclosing(module), enclosing(other), strict=False)
            if apart := next(((ours, theirs) for ours, theirs in pairs if ours != theirs), None):
                graph[apart[0]].add(apart[1])
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("game.logic.solving") < order.index("game.logic.turns") < order.index("game.logic.records")


def test_no_folder_is_crowded():
    modules = Counter(file.parent for file in SOURCES if file.name != "__init__.py")
    assert {folder: count for folder, count in modules.items() if count > 15} == {}


def sentences(node):
    """Texts of four words or more, other than docstrings and the messages of errors."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and re.search(r"([A-Za-z']+,? ){3}", node.value):
        yield node.value
    elif not isinstance(node, ast.Raise | ast.Assert):
        for child in ast.iter_child_nodes(node):
            if not (isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)):
                yield from sentences(child)


def test_the_sentences_that_a_player_reads_are_in_one_folder():
    """The logic keeps those of `why_not`, the command its `--help`, and the toolkit the help for its own tools."""
    files = (file for file in SOURCES if layer_of(file) not in ("words", "logic", "cli", "wimp"))
    assert [(file.name, text) for file in files for text in sentences(tree(file))] == []


def test_dealers_and_hints_share_no_reasoning():
    """So a better hint cannot change a released board."""
    graph = import_graph()

    def used_by(package):
        return {name for module in graph if module.startswith(package) for name in graph[module]}

    assert "game.logic.dealing.solver" in used_by("game.logic.dealing")
    assert not [name for name in used_by("game.logic.dealing") if ".solving" in name]
    assert not [name for name in used_by("game.logic.solving") if ".dealing" in name]


def reaches_into(file):
    attributes = [node for node in ast.walk(tree(file)) if isinstance(node, ast.Attribute)]
    of_others = {node.attr for node in attributes if not (isinstance(node.value, ast.Name) and node.value.id == "self")}
    own = {node.attr for node in attributes if isinstance(node.value, ast.Name) and node.value.id in ("self", "cls")}
    private = {name for name in of_others if re.match("_[a-z]", name)} - {"_replace", "_fields", *own}
    # Outside the logic, ask the game instead: see logic/questions.py.
    return private if layer_of(file) == "logic" else private | (of_others & {"position", "layout"})


def test_no_module_reaches_into_what_is_not_its_own():
    assert {file: names for file in SOURCES if (names := reaches_into(file))} == {}


def test_the_logic_opens_no_file_and_the_game_keeps_to_the_pyxel_that_its_page_is_tested_on():
    for file in SOURCES:
        text = file.read_text(encoding="utf-8")
        assert not re.search(NOT_IN_PYXEL_2_6_2, text), file
        assert "logic" not in file.relative_to(ROOT).parts or not re.search(r"\bopen\(|\.today\(", text), file


def test_the_public_interface():
    assert sorted(game.logic.__all__) == ["Expedition", "Game", "Rules", "book", "catalogue", "deduce", "preset"]


def test_the_example_bot_in_the_docs_wins(capsys):
    (example,) = re.findall(
        r"```python\n(# A bot.*?)```", (ROOT / "docs/architecture.md").read_text(encoding="utf-8"), re.DOTALL
    )
    exec(example, {})
    assert capsys.readouterr().out.startswith("won")
