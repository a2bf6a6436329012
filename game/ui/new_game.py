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
from ..wimp.gadgets import Label, Option
from .dialogues import KIND_NAMES, complain

# Each number's label, its place in the box, and its digits.
_NUMBERS = {
    "width": ("Width", 8, 44, 3),
    "height": ("Height", 150, 44, 3),
    "mines": ("Mines", 8, 62, 5),
    "storm_seconds": ("Storm secs", 150, 62, 3),
    "ghosts": ("Ghosts", 150, 80, 3),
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
        self.gadgets, self.fields = [], {}
        for column, (kind, level) in enumerate(zip(Kind, LEVELS, strict=True)):
            x = 6 + 100 * column
            is_kind, is_level = partial(self._is_kind, kind), partial(self._is_level, level)
            self.gadgets.insert(
                column, Option(x, 4, KIND_NAMES[kind], is_kind, partial(self._preset, kind, None), radio=True)
            )
            self.gadgets.append(
                Option(x, 22, level.title(), is_level, partial(self._preset, rules.kind, level), radio=True)
            )
        absent = {Kind.STORM: ("ghosts",), Kind.GHOST: ("storm_seconds", "craters"), Kind.HAUNTED: ()}[rules.kind]
        for name, (label, x, y, digits) in _NUMBERS.items():
            if name not in absent:
                self.gadgets.append(Label(x, y + 3, label))
                left = (112 if x < 100 else 270) - 8 * digits - 6
                self.fields[name] = self.add_field(Field(left, y, digits, str(getattr(rules, name)), numeric=True))
        for name, x in ("fair", 6), ("craters", 68):
            if name not in absent:
                self.gadgets.append(
                    Option(
                        x,
                        79,
                        name.title(),
                        partial(self._switches.__getitem__, name),
                        partial(self._toggle, name),
                    )
                )
        self.gadgets.append(Label(8, 107, "Code"))
        self.code = self.add_field(Field(50, 104, 28, "", longest=48))
        self.add_buttons({"Daily board": self._daily, "Cancel": self.close, "Play": self._play})
        self.focus = self.fields["width"]

    def _preset(self, kind: Kind, level: str | None) -> None:
        place = self.gadgets.index(self.focus) if isinstance(self.focus, Option) else None
        self._choose(preset(f"{kind}-{level or next(filter(self._is_level, LEVELS), 'medium')}"))
        if place is not None:
            self.focus = self.gadgets[place]

    def _toggle(self, name: str) -> None:
        self._switches[name] = not self._switches[name]

    def _is_kind(self, kind: Kind) -> bool:
        return self._base.kind is kind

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
