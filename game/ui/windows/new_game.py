"""The New game box."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...logic import Rules
from ...logic.levels import USUAL_LEVELS, Level, levels_of
from ...logic.records import codes
from ...logic.rules import Kind
from ...player.current_game import daily, fresh_seed
from ...wimp.boxes import Dialogue
from ...wimp.desktop import Desktop
from ...wimp.field import Field
from ...wimp.gadgets import Label, Option, radio_row
from .dialogues import KIND_NAMES, show_error

# Each number's label, where the label goes, where the field starts, and its digits.
_NUMBERS = {
    "width": ("Width", 8, 44, 82, 3),
    "height": ("Height", 150, 44, 240, 3),
    "mines": ("Mines", 8, 62, 66, 5),
    "storm_seconds": ("Storm secs", 150, 62, 240, 3),
    "ghosts": ("Ghosts", 150, 80, 240, 3),
}


class NewGameBox(Dialogue):
    def __init__(self, desktop: Desktop, rules: Rules, start: Callable[[Rules, int], None]) -> None:
        super().__init__(desktop, "New game", 306, 156)
        self._start = start
        self.fields: dict[str, Field] = {}
        self._switches: dict[str, Any] = {"fair": rules.fair}
        self._choose(rules)

    def _choose(self, rules: Rules) -> None:
        """Fill the box in. It asks only what this kind of game has."""
        self._base = rules
        self._switches["craters"] = rules.craters
        self.fields = {}
        self.gadgets = radio_row(6, 4, 100, KIND_NAMES, lambda kind: kind is rules.kind, self._choose_kind)
        self.gadgets += radio_row(
            6, 22, 100, {level: level.title for level in levels_of(rules.kind)}, self._is_level, self._choose_level
        )
        for name, (label, x, y, left, digits) in _NUMBERS.items():
            if rules.allows(name):
                self.gadgets.append(Label(x, y + 3, label))
                self.fields[name] = self.add_field(Field(left, y, digits, str(getattr(rules, name)), numeric=True))
        self.gadgets += [self._switch(name, x) for name, x in (("fair", 6), ("craters", 68)) if rules.allows(name)]
        self.gadgets.append(Label(8, 107, "Code"))
        self.code = self.add_field(Field(50, 104, 28, "", longest=48))
        self.add_buttons({"Daily board": self._daily, "Cancel": self.close, "Play": self._play})
        self.focus = self.fields["width"]

    def _choose_kind(self, kind: Kind) -> None:
        """Keeps to the same rank of level."""
        ranks = [rank for rank, level in enumerate(levels_of(self._base.kind)) if self._is_level(level)]
        self._choose_level(levels_of(kind)[ranks[0]] if ranks else USUAL_LEVELS[kind])

    def _choose_level(self, level: Level) -> None:
        place = self.gadgets.index(self.focus) if isinstance(self.focus, Option) else None
        self._choose(level.rules)
        if place is not None:
            self.focus = self.gadgets[place]

    def _switch(self, name: str, x: int) -> Option:
        def toggle() -> None:
            self._switches[name] = not self._switches[name]

        return Option(x, 79, name.title(), lambda: self._switches[name], toggle)

    def _is_level(self, level: Level) -> bool:
        asked = {name: int(field.text or -1) for name, field in self.fields.items()} | self._switches
        return vars(self._base) | asked | {"fair": True} == vars(level.rules)

    def _daily(self) -> None:
        self.close()
        self._start(*daily(self._base.kind))

    def _play(self) -> None:
        try:
            rules, seed = codes.decode(self.code.text) if self.code.text.strip() else (self._rules(), fresh_seed())
        except ValueError as error:
            show_error(self.desktop, str(error))
            return
        self.close()
        self._start(rules, seed)

    def _rules(self) -> Rules:
        numbers: dict[str, Any] = {name: int(field.text or 0) for name, field in self.fields.items()}
        return replace(self._base, **numbers | self._switches)
