"""The window of a puzzle. A band under the board says what to do, and every ending has a way on."""

from collections.abc import Callable, Hashable

import pyxel

from ....logic import preset
from ....logic.events import Event, EventKind
from ....logic.field.cells import Cell
from ....logic.moves import Verb
from ....logic.puzzles.advice import Advice
from ....logic.puzzles.areas import SHORT_WAY, Area, Part, puzzle_names
from ....logic.puzzles.puzzle_game import DeadEnd, PuzzleGame
from ....logic.solving.advice import HintKind
from ....logic.solving.notes import Idea
from ....logic.state.position import Status
from ....player.puzzles import Onward, is_in_book, note_solved
from ....player.session import Session
from ....player.shared_boards import SharedBoard
from ....wimp.colours import CREAM, ORANGE
from ....wimp.devices import ACCEPT, ACTIVATE, Key
from ....wimp.gadgets import Action, Gadget
from ....wimp.menu import Entry
from ....wimp.pen import LINE, Pen
from ....words import messages
from ....words.proofs.pages import Marks
from ....words.ways import book as words
from ...art import atlas, sounds
from ...art.backdrop import stand_aside
from ...board.tones import Tone
from ...commands import Commands
from ...panels.arrangement import Arrangement
from ...panels.buttons import ButtonSpec, button, button_grid, menu_button
from ...panels.play_panel import basic_tools, hint_button, play_panel, undo_button
from ...panels.readouts import place_readouts, readouts_of
from ...panels.status import TextBox
from ...requests import PlayPuzzle, TakeShortWay
from ...session_window import SessionWindow
from ...sharing import Sharing
from .pictures import StarsWon

THINKING_EFFORT = 4000  # of the search for a way to win, in each frame that has no move to make
STAR_MS = 240  # from one star to the next
BOOK_KEYS = pyxel.KEY_ESCAPE, pyxel.KEY_B, pyxel.GAMEPAD1_BUTTON_START
SKIP_KEYS = pyxel.KEY_K, pyxel.GAMEPAD1_BUTTON_Y
LEVEL_KEYS = pyxel.KEY_P, pyxel.GAMEPAD1_BUTTON_Y


class PuzzleWindow(SessionWindow):
    def __init__(self, commands: Commands, session: Session, show_book: Callable[[Area | None], None]) -> None:
        self.short_way = False  # it is being played as one of those that show what is different here
        self.band = TextBox(lambda: None)
        self.band.tone = Tone.ADVICE
        self._show_book = show_book
        self._stars: StarsWon | None = None
        self._changes = 0  # of the scene, in the last frame
        super().__init__(commands, session)

    @property
    def attempt(self) -> PuzzleGame:
        assert isinstance(self.session.playable, PuzzleGame)
        return self.session.playable

    def took_up_game(self) -> None:
        puzzle, scene = self.attempt.puzzle, self.play.view.scene
        self._area = puzzle_names()[puzzle.name] if is_in_book(puzzle) else None
        self._onward: Onward | None = None
        self._solved_at = 0
        self.short_way = self.short_way and puzzle.name in SHORT_WAY
        scene.scored = False
        scene.moves_readout = words.moves_readout(puzzle) if puzzle.needs_plan else None
        super().took_up_game()

    def full_title(self) -> str:
        return words.puzzle_title(self.attempt.puzzle, self._area, short_way=self.short_way)

    # Each frame

    def tick(self, now: int, ms: int) -> None:
        self.follow()
        self.session.unpause()  # there is no clock to stop
        self.play.tick(now, ms)
        attempt, scene = self.attempt, self.display.scene
        scene.finale.skip()
        self.play.view.hidden = False
        is_busy, self._changes = self.play.controls.waiting or scene.changes != self._changes, scene.changes
        if attempt.game.status is Status.PLAYING and (hint := attempt.think(0 if is_busy else THINKING_EFFORT)):
            scene.show([Event(EventKind.HINT, hint=hint)])
            if attempt.advice and scene.walkthrough and scene.walkthrough.nudging:
                scene.walkthrough.turn()  # the band speaks of the marked cell at once
        if attempt.status is Status.WON and not self._onward:
            self._onward = note_solved(self.session.profile.store, attempt, short_way=self.short_way)
        if self._stage is not Status.WON or not self._solved_at:
            self._solved_at = now
        if self._stars and self._stage is Status.WON:
            self._light_stars(self._stars, now)
        self.title, scene.standing_marks = self.full_title(), self._marks()
        scene.moves_made = words.moves_made(attempt)
        is_plain = self._stage is Status.WON or self._tells_how_to
        self.display.show(self.words(), self.panel_state(), Tone.PLAIN if is_plain else self.tone())
        self.band.tone = Tone.GOOD if self._stage is Status.WON else Tone.DANGER if self._dead_end else Tone.ADVICE
        self.band.show(self.instruction())

    @property
    def _stage(self) -> Status:
        """How it stands, once the storm that decided that has been seen."""
        return Status.PLAYING if self.display.scene.storm_picture else self.attempt.status

    @property
    def _dead_end(self) -> DeadEnd | None:
        return None if self.display.scene.storm_picture else self.attempt.dead_end

    def _light_stars(self, stars: StarsWon, now: int) -> None:
        due = min(self.attempt.stars, (now - self._solved_at) // STAR_MS)
        if due > stars.lit:
            sounds.play(atlas.STAR_CHIMES[due - 1], self.session.choices)
        stars.lit = due

    def _marks(self) -> Marks | None:
        attempt = self.attempt
        if self._dead_end or attempt.status is not Status.PLAYING:
            return None
        if advice := attempt.advice:
            return _marks_of(advice.move.verb, advice.cell)
        if not (step := attempt.instruction):
            return None
        marks = _marks_of(step.mark.verb, step.mark.at) if step.mark else Marks()
        lit, dotted = filter(attempt.game.ask.number_at, step.lit), filter(attempt.game.ask.is_covered, step.dotted)
        return marks._replace(lit=tuple(lit), dotted=frozenset(dotted))

    def instruction(self) -> str:
        attempt = self.attempt
        if self._stage is Status.WON:
            return words.solved(attempt.puzzle)
        if dead_end := self._dead_end:
            return words.dead_end(dead_end, can_undo=self._can_undo)
        if attempt.hint_owed:
            return words.THINKING
        if advice := attempt.advice:
            return self._advice(advice)
        return attempt.instruction.text if attempt.instruction else words.goal(attempt.puzzle)

    def _advice(self, advice: Advice) -> str:
        return words.advice(advice, self.display.scene.projection.on_screen(advice.move.at))

    def words(self) -> str:
        attempt, scene = self.attempt, self.display.scene
        if self._stage is Status.WON:
            ready = self._what_follows()
            both = f"{words.stars(attempt)} {ready}".strip()
            return both if self.display.fits(both) else ready or both
        if self._dead_end and not (scene.news or attempt.game.ask.death()):
            return messages.GAME_OVER if self._stage is Status.LOST else words.NO_WAY_ON
        step = attempt.instruction
        if self._tells_how_to:
            return self._how_to(step.mark.verb if step and step.mark else None)
        said = self.play.words()
        if step and step.mark and (scene.news or scene.guess) and not (self._dead_end or scene.storm_picture):
            fuller = f"{said} {self._how_to(step.mark.verb).splitlines()[0]}"  # a slip is when it is most needed
            return fuller if self.display.fits(fuller) else said
        return self.with_offer(said)

    def _what_follows(self) -> str:
        """Only where that is more than the area's next puzzle."""
        puzzle, level = self._onward or Onward()
        if level:
            return words.ready_for(level)
        area = puzzle_names().get(puzzle)
        return words.next_area(area) if area and area is not self._area and not self.short_way else ""

    @property
    def _tells_how_to(self) -> bool:
        """Before the first move, and while one is marked, unless there is something else to say."""
        scene, step = self.display.scene, self.attempt.instruction
        busy = self.play.prompt() or scene.news or scene.guess or scene.walkthrough or scene.storm_picture
        is_wanted = not self.attempt.started or bool(step and step.mark)
        return is_wanted and not (busy or self._dead_end) and self._stage is Status.PLAYING

    def _how_to(self, verb: Verb | None) -> str:
        touch, walking = self.desktop.touch, self.attempt.game.rules.walking
        how = words.how_to(verb, walking=walking, touch=touch, aim_first=self.session.choices.aim_first)
        both = f"{how}\n{words.skip_offer(touch=touch)}"
        return both if self._offers_skip and self.display.fits(both) else how

    def draw(self, pen: Pen) -> None:
        """A spark runs along the band while the search goes on. It also keeps the screen from dozing."""
        super().draw(pen)
        if self.attempt.thinking:
            track = self.band.rect.moved(self.work.x, self.work.y).inset(1)
            pyxel.rect(track.x + self.desktop.pointer.now // 8 % (track.w - 8), track.y, 8, 1, ORANGE)

    # Where it leads

    @property
    def _can_undo(self) -> bool:
        return not self.session.why_not(Verb.UNDO)

    @property
    def idea_on_offer(self) -> Idea | None:
        """Not this area's own, nor the first of all, which every puzzle uses."""
        idea = super().idea_on_offer
        return None if self._area and idea in (self._area.step, Idea.ONE_NUMBER) else idea

    @property
    def _offers_skip(self) -> bool:
        """Only at the very start: from anywhere else it would lead back."""
        return self._has_few_buttons and self.attempt.puzzle.name == next(iter(puzzle_names()))

    @property
    def _has_few_buttons(self) -> bool:
        """The last of the first steps explains the others."""
        first_steps = [name for name, area in puzzle_names().items() if area.part is Part.FIRST_STEPS]
        is_early = self.short_way or (self._area is not None and self.attempt.puzzle.name in first_steps[:-1])
        return is_early and not self._dead_end

    def _open_book(self) -> None:
        self._show_book(self._area)

    def _skip(self) -> None:
        self.commands.open(TakeShortWay())

    def _next(self) -> None:
        assert self._onward
        self.commands.open(PlayPuzzle(self._onward.puzzle, self.short_way and not self._onward.level))

    def _play_level(self) -> None:
        assert self._onward
        self.commands.open(SharedBoard(preset(self._onward.level)))

    def share(self, sharing: Sharing) -> None:
        sharing.share_line(words.shared_line(self.attempt, in_book=self._area is not None), "")

    # Input

    def _shortcuts(self) -> dict[tuple[int, ...], Action]:
        """Until it is solved or cannot be, no one key starts it afresh."""
        actions: dict[tuple[int, ...], Action] = {}
        if self._stage is not Status.PLAYING or self._dead_end:
            actions = {ACCEPT: self._way_on().action, (pyxel.KEY_R,): self.commands.retry}
        if self._stage is not Status.PLAYING:
            actions[ACTIVATE] = self._way_on().action
        elif self._offers_skip:
            actions[SKIP_KEYS] = self._skip
        if self._onward and self._onward.level:
            actions[LEVEL_KEYS] = self._play_level
        if not (self.display.scene.pencil_at_work or self.play.controls.guard.armed):
            actions[BOOK_KEYS] = self._open_book
        return actions

    def key(self, key: Key) -> bool:
        if not (action := key.look_up(self._shortcuts())):
            return self.learn_key(key) or self.play.key(key)
        if not key.repeat:
            action()
        return True

    def menu_entries(self) -> list[Entry]:
        retry = Entry(words.RETRY.caption, self.commands.retry, ruled=True)
        moves = [self.move_entry("undo"), self.move_entry("hint")]
        return [retry, *moves, *self.learn_entries(), *self.display.menu_entries()]

    # The panel

    def panel_state(self) -> Hashable:
        return self._stage, self._dead_end, self._can_undo, self._onward, self.short_way, self.idea_on_offer

    def lay_out(self) -> None:
        """The band's height depends on its width, which only a layout gives."""
        unplaced = not self.work.w
        super().lay_out()
        if self.display.strip < self.strip_height():
            super().lay_out()
        if unplaced and not self.desktop.touch:
            room = self.desktop.room
            self.move_to(self.work.x, self.work.y + (room.h - self.frame.h) // 2 - self.frame.y)
            stand_aside(self, self.desktop.screen)

    def strip_height(self) -> int:
        """Enough for all that this puzzle may say, so that the board does not move."""
        puzzle = self.attempt.puzzle
        if not self.band.rect.w:
            return LINE
        sayings = [words.solved(puzzle), *(step.text for step in puzzle.instructions)]
        own = words.LONGEST_ADVICE if puzzle.needs_plan else words.dead_end(DeadEnd.DEATH, can_undo=True)
        return LINE * max(len(self.band.wrapped(text)) for text in (*sayings, own)) + 4

    def panel(self, places: Arrangement) -> list[Gadget]:
        touch, self.band.rect = self.desktop.touch, places.strip
        if self._stage is Status.PLAYING and self._has_few_buttons:
            buttons = [*basic_tools(self.play.controls), self._hint(), self._book(), menu_button(self.desktop)]
            buttons += [self._skip_button()] if self._offers_skip else []
        elif self._stage is Status.PLAYING:
            return [self.band, *play_panel(places, self.play.controls, self.commands_in_play(), touch=touch)]
        else:
            buttons = self._end_buttons()
        if self._stage is Status.WON:
            self._stars = StarsWon(places.above_buttons, words.stars(self.attempt))
            self._stars.lit = min(self.attempt.stars, (self.desktop.pointer.now - self._solved_at) // STAR_MS)
            readouts: list[Gadget] = [self._stars]
        else:
            readouts = place_readouts(places.readouts, readouts_of(self.display.scene))
        area = places.buttons
        if len(buttons) <= 6 and area.columns > 2:  # in no more rows than it was made for
            area = area._replace(columns=3 if len(buttons) > 4 else 2)
        return [self.band, *readouts, *button_grid(area, buttons, touch=touch)]

    def commands_in_play(self) -> list[ButtonSpec]:
        first, second = self._undo(), self._hint()
        if self._dead_end:
            first, second = (self._way_on(), self._retry()) if self._can_undo else (first, self._way_on())
        return [first, second, self._book(), menu_button(self.desktop)]

    def _end_buttons(self) -> list[ButtonSpec]:
        way_on, others = self._way_on(), [self._retry()]
        if self._onward and self._onward.level:
            others += [self._level(), *([self._next_button()] if self._onward.puzzle else [])]
        buttons = [self._book(), menu_button(self.desktop), *others]
        return [*(each for each in buttons if each.caption != way_on.caption), way_on]

    def _way_on(self) -> ButtonSpec:
        """The default button, once it is solved or cannot be."""
        if not self._onward:
            chosen = self._undo() if self._can_undo else self._retry()
        elif self._onward.level and (self.short_way or not self._onward.puzzle):
            chosen = self._level()
        else:
            chosen = self._next_button() if self._onward.puzzle else self._book()
        return chosen._replace(fill=CREAM)

    def _undo(self) -> ButtonSpec:
        return undo_button(self.play.controls)._replace(does=words.UNDO_DOES)

    def _hint(self) -> ButtonSpec:
        return hint_button(self.play.controls)._replace(does=words.HINT_DOES)

    def _retry(self) -> ButtonSpec:
        return button(atlas.AGAIN, words.RETRY, self.commands.retry)

    def _book(self) -> ButtonSpec:
        return self.learn_button() if self.idea_on_offer else button(atlas.BOOK, words.BOOK, self._open_book)

    def _skip_button(self) -> ButtonSpec:
        return button(atlas.NEXT, words.SKIP, self._skip)

    def _next_button(self) -> ButtonSpec:
        return button(atlas.PLAY, words.NEXT, self._next)

    def _level(self) -> ButtonSpec:
        assert self._onward
        return button(atlas.NEW, words.play_level(self._onward.level), self._play_level)


def _marks_of(verb: Verb, cell: Cell | None) -> Marks:
    kind = HintKind.MINE if verb is Verb.DETONATE else HintKind.SAFE
    return Marks(marked=frozenset({cell} if cell else ()), kind=kind)
