"""The main menu and the icon bar."""

from functools import partial
from typing import TYPE_CHECKING

import pyxel

from ..host import Browser
from ..logic import preset
from ..logic.position import Status
from ..logic.rules import LEVELS, TITLES, Kind
from ..sitting import daily, fresh_seed
from ..wimp.gadgets import Action, Gadget, Icon
from ..wimp.geometry import Rect
from ..wimp.menu import Entry, Menu
from ..wimp.pen import GLYPH, Sprite
from . import atlas
from .dialogues import KIND_ICONS, KIND_NAMES

if TYPE_CHECKING:
    from .shell import Shell


def main_menu(shell: "Shell") -> Menu:
    window, sitting, game = shell.main, shell.sitting, shell.sitting.game
    entries = [Entry("Info", shell.about), Entry("New game", _new_game_menu(shell))]
    if shell.desktop.front is window:
        entries += [
            Entry(
                "Undo", partial(window.controls.play, "undo"), available=not window.controls.refuses("undo"), ruled=True
            ),
            Entry("Hint", partial(window.controls.play, "hint"), available=not window.controls.refuses("hint")),
            Entry("Pause", window.toggle_pause, ticked=sitting.paused, available=game.status is Status.PLAYING),
            *window.view_entries(),
        ]
    else:
        entries.append(Entry("Show game", partial(shell.desktop.open, window)))
    entries += [
        Entry("Choices", shell.choices),
        Entry("Scores", shell.scores, ruled=True),
        Entry("Share", _share_menu(shell)),
        Entry("Help", Menu("Help", [Entry("Read", shell.help), Entry("Lesson", shell.lesson)])),
    ]
    if not isinstance(shell.host, Browser):
        entries.append(Entry("Quit", pyxel.quit, ruled=True))
    return Menu(KIND_NAMES[game.rules.kind], entries)


def _new_game_menu(shell: "Shell") -> Menu:
    def start(name: str) -> None:
        shell.start(preset(name), fresh_seed())

    def levels(kind: Kind) -> Menu:
        entries = [Entry(level.title(), partial(start, f"{kind}-{level}")) for level in LEVELS]
        return Menu(KIND_NAMES[kind], [*entries, Entry("Daily", lambda: shell.start(*daily(kind)), ruled=True)])

    games = [Entry(KIND_NAMES[kind], levels(kind), ruled=kind is Kind.STORM) for kind in Kind]
    return Menu(
        "New game",
        [Entry("Set up...", shell.new_game), *games, Entry("Retry board", shell.retry, ruled=True)],
    )


def _share_menu(shell: "Shell") -> Menu:
    entries = [
        Entry("Game code", shell.show_code, available=shell.code() is not None),
        Entry("Replay last", shell.replay_last_game),
    ]
    if isinstance(shell.host, Browser):
        entries.append(Entry("Open replay", shell.host.ask_for_file))
    return Menu("Share", entries)


def icons(shell: "Shell") -> list[Gadget]:
    named: list[tuple[Sprite, str, Action, str]] = [
        *((KIND_ICONS[kind], KIND_NAMES[kind], partial(shell.choose, kind), f"Play {TITLES[kind]}.") for kind in Kind),
        (atlas.SCORES_ICON, "Scores", shell.scores, "The score tables, and their replays."),
        (atlas.HELP_ICON, "Help", shell.help, "The rules, the controls and the lesson (F1)."),
    ]
    gadgets: list[Gadget] = []
    x = 1
    for sprite, text, action, help in named:
        gadgets.append(Icon(Rect(x, 0, GLYPH * len(text) + 7, 27), sprite, text, action, help))
        x = gadgets[-1].rect.right
    return [
        *gadgets,
        Icon(Rect(288, 0, 30, 27), atlas.PROGRAM_ICON, "", shell.desktop.open_menu, "The menu."),
    ]
