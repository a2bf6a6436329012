"""The map: the way so far and what lies ahead, with the choice of a way, a guide, or how the run ended."""

from collections.abc import Callable
from functools import partial

import pyxel

from ....logic.expedition.edition import Leg
from ....logic.expedition.run import Expedition
from ....logic.records import record
from ....logic.state.position import Status
from ....player.runs import RUNS
from ....wimp.colours import NAVY, SLATE
from ....wimp.devices import ACCEPT, ACTIVATE, ARROWS, CANCEL, MENU, Key
from ....wimp.gadgets import Action, Gadget, Label
from ....wimp.geometry import Rect
from ....wimp.pen import GLYPH, LINE
from ....wimp.window import TITLE
from ....wimp.windows.dialogue import FormWindow
from ....wimp.windows.form import GAP, Form
from ....words.ways import expedition as words
from ...art import atlas
from ...controls.press_lockout import PressLockout
from ...requests import Watch
from ...sharing import Sharing
from ..way import Shell
from . import cards
from .scenery import TURFS
from .trail import trail

LOWEST_TRAIL, TALLEST_TRAIL = 34, 84
_NUMBER_KEYS = pyxel.KEY_1, pyxel.KEY_2, pyxel.KEY_3


def share(sharing: Sharing, run: Expedition, *, practice: bool) -> None:
    sharing.share_line(words.shared_line(run, practice=practice), RUNS.result(run).code)


class MapWindow(FormWindow):
    width = 456

    def __init__(
        self, shell: Shell, run: Expedition, practice: bool, new: Action, choose: Callable[[int], None] | None = None
    ) -> None:
        """A run that has ended needs no `choose`."""
        super().__init__(shell.desktop, "Expedition")
        self._shell, self._run, self._practice, self._new, self._choose = shell, run, practice, new, choose
        self.selected: int | None = None
        self.note: words.Note | None = None  # in place of the usual words under the trail
        self._cards: list[Gadget] = []
        self._lockout = PressLockout()
        if self._run.game.status is not Status.PLAYING:
            self._lockout.begin(shell.desktop.pointer.now)

    def fill_in(self, form: Form) -> None:
        """The trail takes the height that is left over."""
        trial = Form(form.width, self.desktop.finger)
        self._below_trail(trial)
        spare = self.desktop.room.h - TITLE - 1 - trial.y - GAP
        room = form.block(max(LOWEST_TRAIL, min(spare, TALLEST_TRAIL)))
        form.gadgets += trail(room, self._run, self._way_ahead, self._press_stop)
        self._below_trail(form)

    def _below_trail(self, form: Form) -> None:
        if self._run.offers:
            self._offer(form)
        elif self._run.status is Status.PLAYING:
            self._guide(form)
        else:
            self._sum_up(form)

    @property
    def _way_ahead(self) -> Leg | None:
        return None if self.selected is None else self._run.fork[self.selected]

    def _tell(self, form: Form, usual: words.Note) -> None:
        """A heading and two lines, whatever it says, so that nothing moves under the pointer."""
        heading, text = self.note or usual
        room = form.block(3 * LINE - 2)
        form.gadgets.append(Label(room.x, room.y - 1, heading, room.w // GLYPH, NAVY))
        form.gadgets.append(Label(room.x, room.y - 1 + LINE, text, room.w // GLYPH))

    def _press_stop(self, field: int) -> None:
        if field <= self._run.field and self._run.games[field - 1].status is not Status.PLAYING:
            self._review(field)
        else:
            leg = self._run.leg_to(field)
            self._say(words.of_field(self._run, leg, field) if leg else words.UNKNOWN)

    def _review(self, field: int) -> None:
        place, replay = self._run.legs[field - 1].place, record.read(self._run.games[field - 1].as_data())
        self._shell.open(Watch(replay, words.field_title(place, field), TURFS[place]))

    def _scores(self) -> None:
        self._shell.show_table(RUNS.result(self._run).preset)

    def _say(self, note: words.Note | None) -> None:
        self.note = note
        self.lay_out()

    # Between fields

    def _offer(self, form: Form) -> None:
        run, leg = self._run, self._way_ahead
        notes = words.of_way(run, leg) if leg and run.tables.forks else [words.of_fork(run)]
        self._tell(form, next((note for note in notes if GLYPH * len(note[0]) <= form.inner), notes[-1]))
        self._cards = [
            cards.Card(rect, run, leg, partial(self._select, place), selected=place == self.selected)
            for place, (rect, leg) in enumerate(zip(self._places_of_cards(form), run.fork, strict=True))
        ]
        form.gadgets += self._cards
        form.buttons({"Close": self.close, "Review": partial(self._review, run.field), "Take it": self._take})

    def _places_of_cards(self, form: Form) -> list[Rect]:
        """Side by side where there is room, or else one above another."""
        places = range(count := len(self._run.fork))
        if form.inner >= cards.UPRIGHT_WIDTH * count:
            room, pitch = form.block(cards.UPRIGHT), (form.inner + GAP) // count
            return [room._replace(x=room.x + pitch * place, w=pitch - GAP) for place in places]
        least = max(cards.least_height(self._run, leg, form.inner) for leg in self._run.fork)
        height, gap = (least + 7, 3) if self.desktop.room.h > 320 else (least, -1)
        room = form.block((height + gap) * count - gap)
        return [room._replace(y=room.y + (height + gap) * place, h=height) for place in places]

    def _select(self, place: int) -> None:
        self.selected = place
        self._say(None)
        self.focus = self._cards[place]

    def _take(self) -> None:
        if self.selected is None:
            self._say(words.CHOOSE_FIRST)
        elif self._choose:
            self.close()
            self._choose(self.selected)

    # During a field

    def _guide(self, form: Form) -> None:
        run = self._run
        here = words.of_field(run, run.legs[-1], run.field)
        if not run.started:
            form.text(words.introduction(run.edition) + (f" {words.PRACTICE}" if self._practice else ""))
            self._tell(form, here)
            form.buttons({"Scores": self._scores, "Set out": self.close})
            return
        self._tell(form, here)
        known = {atlas.GHOSTS[kind].awake: words.of_ghost(run.edition, kind) for kind in run.legs[-1].ghosts}
        known |= {atlas.REWARDS[perk]: words.of_reward(run.edition, perk) for perk in run.perks}
        size = min(max(24, self.desktop.finger), form.inner // len(known))
        row = form.block(size)
        for place, (sprite, note) in enumerate(known.items()):
            say = partial(self._say, note)
            form.gadgets.append(cards.Badge(Rect(row.x + size * place, row.y, size + 1, size), sprite, say, note[0]))
        if (left := row.x + size * len(known) + GAP) + GLYPH * len(words.GUIDE) <= row.right:
            form.gadgets.append(Label(left, row.centre[1] - 5, words.GUIDE, colour=SLATE))
        form.buttons({"New": self._new, "Scores": self._scores, "Back": self.close})

    # At the end

    def _sum_up(self, form: Form) -> None:
        form.text(words.outcome(self._run), NAVY)
        form.text(words.totals(self._run) + (f" {words.PRACTICE}" if self._practice else ""))
        form.text(": ".join(self.note) if self.note else words.HOW_TO_REVIEW)
        share_it = partial(share, self._shell.sharing, self._run, practice=self._practice)
        form.buttons({"Close": self.close, "Scores": self._scores, "Share": share_it, "New": self._new})

    # Input

    def gadget_at(self, x: int, y: int) -> Gadget | None:
        return super().gadget_at(x, y) if self._lockout.is_over(self.desktop.pointer.now) else None

    def key(self, key: Key) -> bool:
        if key.code not in MENU and self._lockout.swallows(self.desktop.pointer.now):
            return True
        if not self._cards or key.code in CANCEL:
            return super().key(key)
        if key.code in _NUMBER_KEYS[: len(self._cards)]:
            self._select(_NUMBER_KEYS.index(key.code))
        elif key.code in (*ACCEPT, *ACTIVATE) and (self.focus is None or self.focus in self._cards):
            self._take()
        elif self.focus is None and (key.code in ARROWS or key.code == pyxel.KEY_TAB):
            self._select(0)
        elif not super().key(key):
            return False
        elif self.focus in self._cards:
            self._select(self._cards.index(self.focus))
        return True
