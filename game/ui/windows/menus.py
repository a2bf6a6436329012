"""The main menu and the icon bar."""

from functools import partial

import pyxel

from ...logic import Game
from ...logic.levels import Level, levels_of
from ...logic.records import codes
from ...logic.rules import KINDS, Kind
from ...player.current_game import daily, fresh_seed
from ...player.host import Browser, Host
from ...wimp.gadgets import Action, Gadget, Icon
from ...wimp.geometry import Rect
from ...wimp.menu import Entry, Menu
from ...wimp.pen import GLYPH, Sprite
from ..art import atlas
from .commands import Commands
from .dialogues import KIND_NAMES


def main_menu(commands: Commands, host: Host, game: Game, game_entries: list[Entry]) -> Menu:
    """`game_entries` are those of the game's window, or none while it is not in front."""
    entries = [Entry("Info", commands.about), Entry("New game", _new_game_menu(commands))]
    entries += game_entries or [Entry("Show game", commands.show_game)]
    entries += [
        Entry("Choices", commands.choices),
        Entry("Scores", commands.scores, ruled=True),
        Entry("Share", _share_menu(commands, host, game)),
        Entry("Help", Menu("Help", [Entry("Read", commands.help), Entry("Lesson", commands.lesson)])),
    ]
    if not isinstance(host, Browser):
        entries.append(Entry("Quit", pyxel.quit, ruled=True))
    return Menu(KIND_NAMES[game.rules.kind], entries)


def _new_game_menu(commands: Commands) -> Menu:
    def start(level: Level) -> None:
        commands.start(level.rules, fresh_seed())

    def levels(kind: Kind) -> Menu:
        entries = [Entry(level.title, partial(start, level)) for level in levels_of(kind)]
        return Menu(KIND_NAMES[kind], [*entries, Entry("Daily", lambda: commands.start(*daily(kind)), ruled=True)])

    games = [Entry(KIND_NAMES[kind], levels(kind), ruled=place == 0) for place, kind in enumerate(Kind)]
    return Menu(
        "New game",
        [Entry("Set up...", commands.new_game), *games, Entry("Retry board", commands.retry, ruled=True)],
    )


def _share_menu(commands: Commands, host: Host, game: Game) -> Menu:
    entries = [
        Entry("Game code", commands.show_code, available=codes.code_of(game.setup) is not None),
        Entry("Replay last", commands.replay_last_game),
    ]
    if isinstance(host, Browser):
        entries.append(Entry("Open replay", host.ask_for_file))
    return Menu("Share", entries)


def icons(commands: Commands, open_menu: Action) -> list[Gadget]:
    named: list[tuple[Sprite, str, Action, str]] = [
        *(
            (atlas.KIND_ICONS[kind], KIND_NAMES[kind], partial(commands.choose, kind), f"Play {KINDS[kind].title}.")
            for kind in Kind
        ),
        (atlas.SCORES_ICON, "Scores", commands.scores, "The score tables, and their replays."),
        (atlas.HELP_ICON, "Help", commands.help, "The rules, the controls and the lesson (F1)."),
    ]
    gadgets: list[Gadget] = []
    x = 1
    for sprite, text, action, help in named:
        gadgets.append(Icon(Rect(x, 0, GLYPH * len(text) + 7, 27), sprite, text, action, help))
        x = gadgets[-1].rect.right
    return [
        *gadgets,
        Icon(Rect(288, 0, 30, 27), atlas.PROGRAM_ICON, "", open_menu, "The menu."),
    ]
