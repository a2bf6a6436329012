"""The small dialogue boxes."""

from collections.abc import Callable
from functools import partial

import pyxel

from ... import __version__
from ...logic.rules import KINDS
from ...player.current_game import CurrentGame
from ...player.scores import NAME_LENGTH, Result
from ...wimp.boxes import FOOT, Dialogue, ErrorBox
from ...wimp.colours import NAVY
from ...wimp.desktop import Desktop
from ...wimp.field import Field
from ...wimp.gadgets import Action, Label, Option, Picture
from ..art import atlas
from ..words.stories import STORIES

PROGRAM = "Stormsweeper"
KIND_NAMES = {kind: traits.short_title for kind, traits in KINDS.items()}

_CHOICES = {
    "sound": "Sound effects",
    "story": "Story and help at the start",
    "item_animations": "Item animations",
    "end_animations": "End-screen animations",
    "flashes": "Flashes and shaking",
    "aim_first": "Aim first, then press a tool",
}


def show_error(desktop: Desktop, text: str) -> None:
    desktop.open(ErrorBox(desktop, PROGRAM, text))


def _switch(current: CurrentGame, name: str, text: str, x: int, y: int) -> Option:
    """A Choice, which takes effect and is stored at once."""
    choices = current.choices

    def toggle() -> None:
        setattr(choices, name, not getattr(choices, name))
        choices.save(current.store)
        if not choices.sound:
            pyxel.stop()

    return Option(x, y, text, partial(getattr, choices, name), toggle)


class AboutBox(Dialogue):
    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop, "About this program", 300, 100 + FOOT)
        facts = {
            "Name": PROGRAM,
            "Purpose": "Minesweeper, with weather",
            "Version": __version__,
            "After": "Stormsweeper (1995) by Andrew Garrard; Ghost Mines by Chun Lok, KK, Philip and Ryan; "
            "and the Demon patience, for its scores.",
        }
        for row, (name, value) in enumerate(facts.items()):
            self.gadgets += [
                Label(64 - 8 * len(name), 8 + 14 * row, name, colour=NAVY),
                Label(72, 8 + 14 * row, value, 28),
            ]
        self.gadgets.append(Picture(26, 70, lambda pen: atlas.PROGRAM_ICON))
        self.add_buttons({"OK": self.close})


class ChoicesBox(Dialogue):
    def __init__(self, desktop: Desktop, current: CurrentGame) -> None:
        super().__init__(desktop, "Choices", 256, 4 + 19 * len(_CHOICES) + FOOT)
        self.gadgets += [_switch(current, name, text, 6, 6 + 19 * n) for n, (name, text) in enumerate(_CHOICES.items())]
        self.add_buttons({"OK": self.close})


class StoryBox(Dialogue):
    def __init__(self, desktop: Desktop, current: CurrentGame) -> None:
        kind = current.game.rules.kind
        story, help = STORIES[kind]
        tale = Label(48, 8, story, columns=31, colour=NAVY)
        advice = Label(8, tale.rect.bottom + 8, help, columns=36)
        super().__init__(desktop, KINDS[kind].title, 304, advice.rect.bottom + FOOT)
        self.gadgets += [
            Picture(24 - atlas.KIND_ICONS[kind].w // 2, 16, lambda pen: atlas.KIND_ICONS[kind]),
            tale,
            advice,
        ]
        self.gadgets.append(_switch(current, "story", "Show this again", 6, self.work.h - 24))
        self.add_buttons({"Start": self.close})


class NameBox(Dialogue):
    """The entry is already in its table, under the name that was last given."""

    def __init__(self, desktop: Desktop, current: CurrentGame, result: Result, place: int) -> None:
        super().__init__(desktop, "A high score", 208, 50 + FOOT)
        self._current, self._result = current, result
        self.gadgets += [Label(8, 8, f"Place {place}, with {result.score:,}."), Label(8, 31, "Your name")]
        self.focus = self.name = self.add_field(Field(88, 28, NAME_LENGTH, result.name[:NAME_LENGTH]))
        self.add_buttons({"OK": self._sign})

    def _sign(self) -> None:
        current = self._current
        current.choices.name = self.name.text.strip() or current.choices.name
        current.choices.save(current.store)
        current.scores.rename(self._result, current.choices.name)
        self.close()


class CodeBox(Dialogue):
    def __init__(self, desktop: Desktop, code: str, copy_link: Callable[[str], None] | None) -> None:
        super().__init__(desktop, "Game code", 304, 56 + FOOT)
        self._advice = Label(8, 28, "Type this in the New game box, on any machine, to be dealt this board.", 36)
        self.gadgets += [Label(152 - 4 * len(code), 10, code, colour=NAVY), self._advice]
        copy: dict[str, Action] = {"Copy link": partial(self._copy, copy_link, code)} if copy_link else {}
        self.add_buttons(copy | {"OK": self.close})

    def _copy(self, copy_link: Callable[[str], None], code: str) -> None:
        copy_link(code)
        self._advice.lines = ["A link to this board is ready to", "paste."]
