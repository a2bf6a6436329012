"""The New game box."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ...logic import Rules
from ...logic.kinds import Kind
from ...logic.levels import USUAL_LEVELS, Level, level_of, levels_of
from ...logic.rules import PastLimit
from ...player.daily import todays
from ...player.shared_boards import SharedBoard, SharedRun, code_for, read_shared
from ...wimp.desktop import Desktop
from ...wimp.devices import PASTE, Key
from ...wimp.gadgets import Option, radios
from ...wimp.text_field import TextField
from ...wimp.windows.dialogue import Dialogue
from ...wimp.windows.form import Form
from ...words import messages
from ...words import new_game as words
from ..notices import show_error

USUAL_CALM = {"storm_seconds": 20, "storm_moves": 10}  # offered when storms change from the one to the other
NEEDS = {"storm_moves": "wind", "strict": "fair"}  # a switch, and another that must be on with it
HEADING_WIDTH = 68
_WHOLE = re.compile(r"[-+]?([0-9]+|[0-9]{1,3}([, ][0-9]{3})+)")


Paster = Callable[[Callable[[str], None]], None]
"""Gives the clipboard's text to the function that it is given."""


class NewGameBox(Dialogue):
    width = 456

    def __init__(
        self, desktop: Desktop, rules: Rules, start: Callable[[SharedBoard | SharedRun], None], paste: Paster
    ) -> None:
        super().__init__(desktop, words.TITLE)
        self._start, self._paste = start, paste
        self.code = TextField(12, "", longest=2000)
        self.code.on_change = self._show_code
        self._pasted: SharedBoard | SharedRun | None = None
        self._switches: dict[str, Any] = {}
        self._ask_for(rules)
        self.focus = self.fields.get("width")

    def _ask_for(self, rules: Rules) -> None:
        """The box asks only what this kind of game has, and of a level with a catalogue, nothing."""
        self._base = rules
        asked = [name for name in words.NUMBERS | words.SWITCHES if rules.allows(name) and not rules.catalogued]
        self._fields = {name: self._field(getattr(rules, name)) for name in words.NUMBERS if name in asked}
        self._switches = {name: bool(getattr(rules, name)) for name in words.SWITCHES if name in asked}

    def _field(self, number: int) -> TextField:
        field = TextField(5, str(number), longest=12, numeric=True)
        field.on_change = self._drop_code
        return field

    @property
    def fields(self) -> dict[str, TextField]:
        """Those that are shown. A calm is counted either in seconds or in moves."""
        unused = "storm_seconds" if self._switches.get("storm_moves") else "storm_moves"
        return {name: field for name, field in self._fields.items() if name != unused}

    def fill_in(self, form: Form) -> None:
        kinds = {kind: kind.traits.short_title for kind in Kind}
        form.grid(radios(kinds, self._base.kind.__eq__, self._choose_kind))
        for heading, timed in (words.TIMED, True), (words.UNTIMED, False):
            if levels := {level: level.title for level in levels_of(self._base.kind) if level.rules.has_clock is timed}:
                form.side_heading(heading)
                form.grid(
                    radios(levels, lambda level: level == self._level(), self._choose_level), indent=HEADING_WIDTH
                )
        form.rule()
        if self._base.catalogued and (level := self._level()):
            form.text(words.takes_no_changes(level))
        else:
            form.grid([self.field_cell(words.NUMBERS[name], field) for name, field in self.fields.items()])
            form.grid([self._switch(name) for name in self._switches])
        self.code.rect = self.code.rect._replace(w=form.inner - 38 - max(32, form.row_height))
        form.grid([self.field_cell(words.CODE, self.code)])
        form.buttons(
            {
                words.DAILY: self._daily,
                words.PASTE: partial(self._paste, self._take_code),
                words.CANCEL: self.close,
                words.PLAY: self._play,
            }
        )

    def key(self, key: Key) -> bool:
        if key.code == PASTE and not (isinstance(self.focus, TextField) and _WHOLE.fullmatch(key.typed.strip())):
            self._take_code(key.typed)
            return True
        return super().key(key)

    def _take_code(self, text: str) -> None:
        """A code is picked out of a link or a message at once, since the field could not show all of that."""
        self.focus = self.code
        try:
            self._pasted = read_shared(text)
            self.code.fill(code_for(self._pasted))
            self._show_code()
        except ValueError as error:
            show_error(self.desktop, str(error) if text else messages.NOTHING_PASTED)

    def _show_code(self) -> None:
        """The box shows the rules of a whole code, since those are what Play would deal."""
        with suppress(ValueError):
            if isinstance(shared := read_shared(self.code.text), SharedBoard):
                self._ask_for(shared.rules)
                self.lay_out()

    def _drop_code(self) -> None:
        """After a change, the rules are no longer the code's."""
        self.code.fill("")

    def _choose_kind(self, kind: Kind) -> None:
        if kind is not self._base.kind:
            self._choose_level(USUAL_LEVELS[kind])

    def _choose_level(self, level: Level) -> None:
        """Fair off is the player's own wish, and outlasts a change of level, unless it came with the last one."""
        own_wish = not self._switches.get("fair", True) and (self._level() or level).rules.fair
        self._ask_for(replace(level.rules, fair=False) if own_wish and not level.rules.strict else level.rules)
        self._drop_code()
        was_in_field = isinstance(self.focus, TextField)
        self.lay_out()
        if was_in_field:
            self.focus = self.fields.get("width")

    def _switch(self, name: str) -> Option:
        return Option(words.SWITCHES[name], lambda: self._switches[name], partial(self._toggle, name))

    def _toggle(self, name: str) -> None:
        """A switch brings on another that it needs, and goes off with that."""
        switches, shown = self._switches, self.fields
        on = switches[name] = not switches[name]
        for needy, needed in NEEDS.items():
            if name == needy and on:
                switches[needed] = True
            elif name == needed and not on and needy in switches:
                switches[needy] = False
        for calm, field in self.fields.items():
            if calm not in shown and field.text == "0":
                field.fill(str(USUAL_CALM[calm]))
        self._drop_code()
        self.lay_out()

    def _level(self) -> Level | None:
        try:
            return level_of(self._rules())
        except ValueError:
            return None

    def _daily(self) -> None:
        self.close()
        self._start(SharedBoard(*todays(self._base.kind).deal))

    def _play(self) -> None:
        text = self.code.text.strip()
        try:
            shared = read_shared(text) if text else SharedBoard(self._rules())
        except ValueError as error:
            self._refuse(error, self.code if text else None)
            return
        self.close()
        self._start(self._pasted if self._pasted and self._pasted[:2] == shared[:2] else shared)

    def _refuse(self, error: ValueError, field: TextField | None) -> None:
        """The caret goes to the field that is wrong. Typing replaces a number, but a code may need only mending."""
        if not field and isinstance(error, PastLimit) and (field := self.fields.get(error.rule)):
            field.fill(field.text)
            if not _WHOLE.fullmatch(typed := field.text.strip()):
                error = ValueError(f"{words.not_whole(typed)} {error}")
        self.focus = field or self.focus
        show_error(self.desktop, str(error))

    def _rules(self) -> Rules:
        """Raises ValueError, naming the limit. No rule allows -1, so that stands in for what is no whole number."""
        texts = {name: field.text.strip() for name, field in self.fields.items()}
        wrong = [text for text in texts.values() if not _WHOLE.fullmatch(text)]
        values: dict[str, Any] = {
            name: -1 if text in wrong else int(re.sub("[, ]", "", text)) for name, text in texts.items()
        }
        unused: dict[str, Any] = dict.fromkeys(self._fields, 0)
        return replace(self._base, **self._switches | unused | values)
