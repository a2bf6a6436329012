"""The controls of a replay: playing, stepping, seeking, and going from mark to mark."""

from collections.abc import Callable

from ....logic import Game
from ....logic.events import EventKind
from ....logic.field.cells import Cell
from ....logic.moves import Verb, parse
from ....logic.records.record import Record
from ....logic.solving.advice import HintKind
from ....logic.state.position import Status
from ....logic.storms.schedule import Sky
from ....player.choices import Choices
from ....player.review.mark_kinds import MarkKind
from ....player.review.marks import Mark, Review, proof_at
from ....player.review.snapshots import Moment, Seeker, moment_of
from ....wimp.geometry import clamp
from ....words.scores import results
from ....words.ways import review
from ...board.aids.guess import Guess
from ...board.aids.walkthrough import Walkthrough
from ...board.scene import Scene
from ...board.tiles import Turf
from .replay_view import ReplayView

SPEEDS = 1, 2, 4, 8
OPENING_MS = 700  # to see the board before the first move, which is made at 0
LEAD_MS = 300  # the cursor sets off so long before a move
MOVES_A_FRAME = 20
LONGEST_THOUGHT_MS = 1500  # that is sat through, in a game with no clock
BRINK_MS, RUN_UP_MS = 1500, 10_000  # before a storm: too late to play on from, and time enough
HURRIED_FRAMES = 300  # of the review's work, done at once when a mark is asked for


class Viewer:
    def __init__(
        self, record: Record, choices: Choices, turf: Turf, now: int, show: Callable[[ReplayView], None]
    ) -> None:
        """A seek makes a new view, which is given to `show`."""
        self._record, self._choices, self._turf, self._show = record, choices, turf, show
        self.seeker, self.review = Seeker(record), Review(record)
        self.playback = self.seeker.playback_at(self.seeker.start)
        self.view = ReplayView(Scene(self.playback.game, choices, now, turf))
        self.playing, self.speed, self._opening = True, 1, OPENING_MS
        self.mark: Mark | None = None  # the one that is being shown
        self._stepped_back = False

    @property
    def moment(self) -> Moment:
        return moment_of(self.playback)

    # Playing

    def toggle_play(self) -> None:
        if self.playback.finished:
            self.restart()
        else:
            self._leave_mark()
            self.playing = not self.playing

    def restart(self) -> None:
        self.seek(self.seeker.start)
        self.playing, self._opening = True, OPENING_MS

    def change_speed(self, way: int = 1) -> None:
        """One step faster or slower, as far as the speeds go."""
        self.speed = SPEEDS[clamp(SPEEDS.index(self.speed) + way, 0, len(SPEEDS) - 1)]

    def next_speed(self) -> None:
        """For a single button, which has to come round to the slowest again."""
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def tick(self, now: int, ms: int) -> None:
        self.review.work()
        if self.speed > 1:
            self.view.scene.skip_storm()
        if self.playing and ms and not self.view.scene.storm_picture:
            self._opening -= ms
            if self._opening <= 0:
                self._run(ms * self.speed)
        self.view.glide(self._cursor_cell(), ms * (self.speed if self.playing else 1))
        self.view.scene.tick(now)

    def _run(self, ms: int) -> None:
        playback = self.playback
        until = playback.game.elapsed_ms + ms
        if not playback.game.rules.has_clock:
            until = max(until, playback.next_ms - LONGEST_THOUGHT_MS)
        for _ in range(MOVES_A_FRAME):
            if playback.finished:
                self.playing = False
            elif playback.next_ms <= until:
                self._make_move()
                continue
            self.view.scene.show(playback.wait(until - playback.game.elapsed_ms))
            break

    def _make_move(self) -> None:
        self._stepped_back = False
        self.view.scene.show(events := self.playback.step())
        if any(event.kind is EventKind.GUESSED for event in events):
            self._show_guess(events[-1].cells[0], self.playback.moves_made - 1)
        if self.playback.game.status is Status.WON:
            self.view.scene.finale.skip()

    def _show_guess(self, cell: Cell, move: int) -> None:
        """A record does not keep how it could have been fatal, so that is worked out again."""
        arrangement = self.playback.game.ask.fatal_arrangement(self._record.moves[move][1])
        self.view.scene.guess = Guess(cell, arrangement) if arrangement else None

    def _cursor_cell(self) -> Cell | None:
        """That of the last move, or of the next once it is near. A walker needs no cursor, except to mark a guess."""
        playback, game = self.playback, self.playback.game
        if self.mark:
            return self.mark.cell if self.mark.kind is MarkKind.LUCKY_GUESS else None
        near = self._stepped_back or (self.playing and playback.next_ms - game.elapsed_ms < LEAD_MS)
        made = playback.moves_made + near
        moves = [parse(text) for _, text in self._record.moves[max(0, made - 3) : made]]
        cells = [move.at for move in moves if move.verb in (Verb.CLEAR, Verb.DETONATE, Verb.QUERY)]
        return cells[-1] if cells and not game.player and game.status is Status.PLAYING else None

    # Stepping and seeking

    def step(self) -> None:
        self.playing, self._opening = False, 0
        if not self.playback.finished:
            self._leave_mark()
            self._make_move()

    def step_back(self) -> None:
        self.seek(self.seeker.move_before(self.moment))
        self._stepped_back = True

    def seek_time(self, ms: int) -> None:
        self.seek(self.seeker.at_time(ms))

    def seek(self, moment: Moment) -> None:
        self._leave_mark()
        self.playing, self._opening, self._stepped_back = False, 0, False
        if moment != self.moment:
            self.playback = self.seeker.playback_at(moment)
            self._look_at(self.playback.game)

    def _look_at(self, game: Game) -> None:
        self.view = ReplayView(Scene(game, self._choices, self.view.scene.now, self._turf), self.view)
        self._show(self.view)

    def game_to_play_on(self) -> Game:
        """On the brink of a storm there would be no time for a move, so it then goes back to well before that."""
        self.playing = False
        game = self.seeker.game_to_play_on(self.moment)
        if game.weather.sky is Sky.WARNING and game.weather.storm_in < BRINK_MS:
            run_up = min(RUN_UP_MS, 1000 * game.rules.storm_seconds)
            return self.seeker.game_to_play_on(self.seeker.at_time(game.elapsed_ms + game.weather.storm_in - run_up))
        return game

    # Marks

    def skip(self, way: int) -> None:
        """To the next mark or the last, or where there is none, to that end of the game."""
        self.review.work(HURRIED_FRAMES)
        marks, now = self.review.marks[::way], self.moment
        if self.mark in marks:
            beyond = marks[marks.index(self.mark) + 1 :]
        else:
            beyond = [mark for mark in marks if (mark.moment >= now if way > 0 else mark.moment <= now)]
        if beyond:
            self.visit(beyond[0])
        elif self.review.done and now != (end := self.seeker.end if way > 0 else self.seeker.start):
            self.seek(end)

    def visit(self, mark: Mark) -> None:
        self.seek(mark.moment)
        game = self.playback.game
        if mark.kind is MarkKind.DEATH and game.status is Status.PLAYING:  # it cost only a life
            self._look_at(game.at_last_lost_life() or game)
        self.mark, scene = mark, self.view.scene
        scene.hush()
        if mark.kind is MarkKind.STOPPED_GUESS and mark.cell:
            self._show_guess(mark.cell, mark.moment.moves)
        elif scene.game.status is Status.PLAYING:  # a scene explains a death by itself
            proof = proof_at(mark, scene.game)
            needless = proof and proof.kind is HintKind.GUESS and mark.kind is MarkKind.LUCKY_GUESS
            scene.explain(Walkthrough(proof, beside=mark.cell) if proof and not needless else None)
        if death := scene.game.ask.death():
            self.view.bring_into_view(death.cell)
        else:
            self.view.bring_into_view(scene.hint.cell if scene.hint else mark.cell)

    def _leave_mark(self) -> None:
        if self.view.scene.game is not self.playback.game:
            self._look_at(self.playback.game)
        elif self.mark and self.playback.game.status is Status.PLAYING:
            self.view.scene.explain(None)
        self.mark = self.view.scene.guess = None

    def words(self) -> str:
        scene, game = self.view.scene, self.view.scene.game
        if scene.guess or scene.storm_picture:
            return scene.status
        if self.mark and game.status is Status.PLAYING:
            why = scene.page.text if scene.page else ""
            return why if scene.walkthrough and scene.walkthrough.place else review.of_mark(self.mark, scene.hint, why)
        summary = review.summaries(self.review, game.rules)[0]
        if game.status is Status.WON:
            return f"{results.win(game)} {results.points(game)} {summary}"
        if scene.news or game.status is Status.LOST or game.storming or (self.playing and game.started):
            return scene.status
        return f"{review.place(self.moment, self.seeker.end)} {summary}"
