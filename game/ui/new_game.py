"""The New game box."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ..logic import Rules, codes, preset
from ..logic.rules import LEVELS, Kind
from ..sitting import daily, fresh_seed
from ..wimp.boxes import Dialogue
from ..wimp.desktop import Desktop
from ..wimp.field import Field
from ..wimp.gadgets import Label, Option, radio_row
from .dialogues import KIND_NAMES, LEVEL_NAMES, complain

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
        self.gadgets = radio_row(6, 4, 100, KIND_NAMES, lambda kind: kind is rules.kind, self._preset)
        self.gadgets += radio_row(6, 22, 100, LEVEL_NAMES, self._is_level, partial(self._preset, rules.kind))
        absent = {Kind.STORM: ("ghosts",), Kind.GHOST: ("storm_seconds", "craters"), Kind.HAUNTED: ()}[rules.kind]
        for name, (label, x, y, left, digits) in _NUMBERS.items():
            if name not in absent:
                self.gadgets.append(Label(x, y + 3, label))
                self.fields[name] = self.add_field(Field(left, y, digits, str(getattr(rules, name)), numeric=True))
        self.gadgets += [self._switch(name, x) for name, x in (("fair", 6), ("craters", 68)) if name not in absent]
        self.gadgets.append(Label(8, 107, "Code"))
        self.code = self.add_field(Field(50, 104, 28, "", longest=48))
        self.add_buttons({"Daily board": self._daily, "Cancel": self.close, "Play": self._play})
        self.focus = self.fields["width"]

    def _preset(self, kind: Kind, level: str | None = None) -> None:
        place = self.gadgets.index(self.focus) if isinstance(self.focus, Option) else None
        self._choose(preset(f"{kind}-{level or next(filter(self._is_level, LEVELS), 'medium')}"))
        if place is not None:
            self.focus = self.gadgets[place]

    def _switch(self, name: str, x: int) -> Option:
        def toggle() -> None:
            self._switches[name] = not self._switches[name]

        return Option(x, 79, name.title(), lambda: self._switches[name], toggle)

    def _is_level(self, level: str) -> bool:
        asked = {name: int(field.text or -1) for name, field in self.fields.items()} | self._switches
        return vars(self._base) | asked | {"fair": True} == vars(preset(f"{self._base.kind}-{level}"))

    def _daily(self) -> None:
        self.close()
        self._start(*daily(self._base.kind))

    def _play(self) -> None:
        try:
            rules, seed = codes.decode(self.code.text) if self.code.text.strip() else (self._rules(), fresh_seed())
        except ValueError as error:
            complain(self.desktop, str(error))
            return
        self.close()
        self._start(rules, seed)

    def _rules(self) -> Rules:
        numbers: dict[str, Any] = {name: int(field.text or 0) for name, field in self.fields.items()}
        return replace(self._base, **numbers | self._switches)
