"""A game's window, with a player at its controls. A way of playing changes its title, words and buttons."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

import pyxel

from ..logic.events import Event, EventKind
from ..logic.state.position import Status
from ..player.scores.medals import has_medals
from ..player.session import Session
from ..player.standing import Standing
from ..wimp.colours import CREAM
from ..wimp.devices import ACCEPT, ACTIVATE, Key, Pointer
from ..wimp.gadgets import Gadget
from ..wimp.menu import Entry
from ..words import desktop as words
from ..words import messages
from ..words.scores import results
from ..words.stories import STORIES
from .art import atlas
from .board.tones import Tone
from .commands import Commands
from .controls.play import Play
from .controls.press_lockout import PressLockout
from .game_window import GameWindow
from .panels import lives
from .panels.arrangement import Arrangement
from .panels.buttons import ButtonSpec, button, button_grid, menu_button
from .panels.play_panel import hint_button, pause_button, play_panel, undo_button
from .panels.readouts import place_readouts, readouts_of
from .panels.score_sheet import score_sheet
from .requests import LearnIdea, ShowCalendar, Watch

if TYPE_CHECKING:
    from ..logic.solving.notes import Idea

if TYPE_CHECKING:
    from .panels.ending import Ending

RETRY_KEYS = pyxel.KEY_R, pyxel.GAMEPAD1_BUTTON_RIGHTSTICK  # under a clock, R may be a late re-check
REVIEW_KEYS = pyxel.KEY_V, pyxel.GAMEPAD1_BUTTON_Y


class SessionWindow(GameWindow):
    def __init__(self, commands: Commands, session: Session) -> None:
        self.commands, self.session = commands, session
        self.play = Play(commands.desktop, self, session)
        super().__init__(commands.desktop, "", self.play.view)
        self.ending: Ending | None = None
        self._lockout, self._was_stopped = PressLockout(), self.stopped
        self.took_up_game()

    # What a way of playing may do otherwise

    def full_title(self) -> str:
        game = self.session.game
        seen = self.session.standing is Standing.SEEN
        return f"{messages.title(game.rules)}, practice" if seen else messages.game_title(game)

    def why_unranked(self) -> str:
        return results.WHY_UNRANKED[self.session.standing]

    def notes(self) -> list[str]:
        """What must be said before the first move."""
        return [self.why_unranked(), results.time_to_beat(self.session.attempt.to_beat_ms)]

    def opening_words(self) -> str:
        session, notes = self.session, " ".join(filter(None, self.notes()))
        code = session.attempt.filing.result(session.playable).code
        greetings = messages.greetings(session.game, code, notes, aim_first=session.choices.aim_first)
        return next(filter(self.display.fits, greetings), greetings[-1])

    def commands_in_play(self) -> list[ButtonSpec]:
        """The four buttons after the tools. One that has nothing to do lends its place to the daily board's."""
        session, controls = self.session, self.play.controls
        hint, pause = hint_button(controls), pause_button(session)
        if self.offers_daily() and session.paused:
            hint = self.daily_button()
        elif self.offers_daily() and not session.game.started:
            pause = self.daily_button()
        if self.idea_on_offer:
            pause = self.learn_button()
        return [undo_button(controls), hint, pause, menu_button(self.desktop)]

    def panel_state(self) -> Hashable:
        """The panel is made afresh when this changes."""
        return self.offers_daily() and (self.session.paused, self.session.game.started)

    def offers_daily(self) -> bool:
        """A touch screen has no icon bar to offer it."""
        return self.desktop.touch

    def daily_button(self) -> ButtonSpec:
        return button(
            atlas.CALENDAR, words.DAILY, partial(self.commands.open, ShowCalendar(self.session.game.rules.kind))
        )

    def strip_height(self) -> int:
        return lives.HEIGHT if self.session.game.setup.modifiers.lives else 0

    def strip(self, places: Arrangement) -> list[Gadget]:
        return [lives.Lives(places.strip, self.session.game.ask.lives())] if self.strip_height() else []

    def took_up_game(self) -> None:
        """Called whenever another game comes on to the screen."""
        self.title, self.ending = self.full_title(), None
        counts = self.session.standing is Standing.COUNTS
        self.play.view.scene.for_medal = counts and has_medals(self.session.result())

    @property
    def stopped(self) -> bool:
        """Whether it waits for Go on."""
        return self.session.halted

    def go_on_button(self) -> ButtonSpec:
        return button(atlas.PLAY, words.GO_ON, self.go_on)._replace(fill=CREAM)

    def go_on(self) -> None:
        self.session.go_on()
        self.follow()
        self.display.scene.say(messages.going_on(self.session.game))

    # The way from a hint or a death to the book

    @property
    def idea_on_offer(self) -> "Idea | None":
        """The hardest that the hint or the death on the screen names."""
        hint = None if self.session.paused else self.display.scene.hint
        return max((step.idea for step in hint.steps), default=None) if hint else None

    def _learn(self) -> None:
        if idea := self.idea_on_offer:
            self.commands.open(LearnIdea(idea))

    def learn_button(self) -> ButtonSpec:
        return button(atlas.BOOK, words.LEARN, self._learn)

    def learn_entries(self) -> list[Entry]:
        return [Entry(words.LEARN.caption, self._learn)] if self.idea_on_offer else []

    def learn_key(self, key: Key) -> bool:
        if used := key.code == pyxel.KEY_L and self.idea_on_offer is not None:
            self._learn()
        return used

    def with_offer(self, said: str) -> str:
        """Where there is room for it."""
        fuller = f"{said} {words.learn_offer(touch=self.desktop.touch)}"
        return fuller if self.idea_on_offer and self.display.fits(fuller) else said

    # Boxes

    def tell_story(self) -> None:
        rules = self.session.game.rules
        if rules.kind in STORIES and self.session.choices.story:
            from .dialogues.game_boxes import StoryBox

            self.commands.open_window(StoryBox(self.desktop, self.session.profile, rules))

    def ask_name(self, outcome: str = "") -> None:
        """If it has just entered a table. The box tells the `outcome`, where it would hide the words that do."""
        session = self.session
        if place := session.take_place():
            from .dialogues.game_boxes import NameBox

            box = NameBox(self.desktop, place, session.playable.score, session.choices.name, session.sign, outcome)
            self.display.scene.finale.then(partial(self.desktop.open, box))

    def _review(self) -> None:
        if self.ending:
            self.commands.open(Watch(self.ending.record))

    def _show_points(self) -> None:
        from .dialogues.game_boxes import PointsBox

        self.desktop.open(PointsBox(self.desktop, self.session.game))

    # Each frame

    def tick(self, now: int, ms: int) -> None:
        self.follow()
        self.play.tick(now, ms)
        self.follow()
        self.title = self.full_title()
        if not self.display.scene.over or self.stopped:
            self.ending = None
            self.display.show(self.with_offer(self.words()), (self.panel_state(), self.idea_on_offer), self.tone())
        else:
            from .panels.ending import Ending

            self.ending = self.ending or Ending(self.session, self.display, self.why_unranked())
            self.ending.show()
            self.ask_name()

    def follow(self) -> None:
        """Show whichever game is now in hand: a new one, a death that cost a life, or the game after that."""
        game = self.session.game
        if game is not self.display.scene.game:
            view = self.play.begin()
            self.took_up_game()
            self.display.show_view(view)
            if self.session.halted and (death := game.ask.death()):
                view.scene.show([Event(EventKind.LOST, (death.cell,))])
        if self.stopped != self._was_stopped and self.session.playable.started:
            self._lockout.begin(self.desktop.pointer.now)
            self.desktop.cancel_press(self)
        self._was_stopped = self.stopped

    def words(self) -> str:
        game, scene, said = self.session.game, self.display.scene, self.play.words()
        if game.status is Status.LOST and scene.over and not scene.news:
            return f"{scene.status} {messages.lives_left(game.ask.lives())}"
        if not (self.play.prompt() or scene.news or game.started):
            return self.opening_words()
        fuller = f"{said} {results.time_to_beat(self.session.attempt.to_beat_ms)}".strip()
        return fuller if self.display.fits(fuller) else said

    def tone(self) -> Tone | None:
        """That of `words`, where it is not the scene's."""
        return Tone.ADVICE if self.play.prompt() else None

    def close(self) -> None:
        self.session.step_away()
        super().close()

    # Input

    def hover(self, gadget: Gadget | None, pointer: Pointer) -> None:
        super().hover(gadget, pointer)
        self.play.hover(gadget, pointer)

    def gadget_at(self, x: int, y: int) -> Gadget | None:
        return super().gadget_at(x, y) if self._lockout.is_over(self.desktop.pointer.now) else None

    def key(self, key: Key) -> bool:
        confirms, settled = key.code in (*ACCEPT, *ACTIVATE), not self.display.scene.finale.running
        over = self.display.scene.over and not self.stopped
        if confirms and self._lockout.swallows(self.desktop.pointer.now):
            return True
        if settled and self.stopped and confirms:
            self.go_on()
        elif settled and over and key.code in ACCEPT:
            self.commands.new_game()
        elif settled and over and key.code in REVIEW_KEYS:
            self._review()
        elif settled and over and key.code in RETRY_KEYS and not self.session.game.rules.has_clock:
            self.commands.retry()
        else:
            return self.learn_key(key) or self.play.key(key)
        return True

    def menu_entries(self) -> list[Entry]:
        return [self.move_entry("undo")._replace(ruled=True), *self.usual_entries()]

    def usual_entries(self) -> list[Entry]:
        session = self.session
        pause = Entry("Pause", session.toggle_pause, ticked=session.paused, available=not self.stopped)
        review = Entry("Review", self._review)
        return [
            self.move_entry("hint"),
            *self.learn_entries(),
            review if self.ending else pause,
            *self.display.menu_entries(),
        ]

    def move_entry(self, move: str) -> Entry:
        controls = self.play.controls
        return Entry(move.title(), partial(controls.play, move), available=not controls.refuses(move))

    # The panel

    def panel(self, places: Arrangement) -> list[Gadget]:
        game, touch = self.session.game, self.desktop.touch
        if not self.display.scene.over:
            return self.strip(places) + play_panel(places, self.play.controls, self.commands_in_play(), touch=touch)
        if self.stopped:
            sheet, area, buttons = (
                [],
                places.buttons._replace(columns=1),
                [
                    *([self.learn_button()] if self.idea_on_offer else []),
                    menu_button(self.desktop),
                    self.go_on_button(),
                ],
            )
        else:
            sheet, area, buttons = score_sheet(game, places.above_buttons), places.buttons, self._end_buttons()
        readouts = sheet or place_readouts(places.readouts, readouts_of(self.display.scene))
        return self.strip(places) + readouts + button_grid(area, buttons, touch=touch)

    def _end_buttons(self) -> list[ButtonSpec]:
        commands, scene = self.commands, self.display.scene
        scores = button(atlas.SCORES, words.SCORES, commands.scores)
        if self.session.game.ask.death():
            first = undo_button(self.play.controls)._replace(does=words.UNDO_DEATH)
            second = button(atlas.SHOW_MINES, words.MINES, scene.toggle_mines, chosen=lambda: scene.mines_shown)
            scores = self.daily_button() if self.offers_daily() else scores
        else:
            first, second = button(atlas.COPY, words.SHARE, commands.share_result), self.daily_button()
        return [
            first,
            second,
            button(atlas.FILM, words.REVIEW, self._review),
            button(atlas.AGAIN, words.RETRY, commands.retry),
            button(atlas.SHEET, words.POINTS, self._show_points),
            self.learn_button() if self.idea_on_offer else scores,
            menu_button(self.desktop),
            button(atlas.NEW, words.NEW, commands.new_game)._replace(fill=CREAM),
        ]
