"""Playing a record back: all at once to load a game, or bit by bit to watch it."""

from typing import TYPE_CHECKING

from .board import Board
from .events import Event, Happening
from .luck import Luck
from .record import MOST_UNDONE_CELLS, Record

if TYPE_CHECKING:
    from .game import Game


class Playback:
    """A record, played through the same rules that made it. Raises ValueError where the two disagree."""

    def __init__(self, record: Record, game: "Game", luck: Luck) -> None:
        self.record, self.game, self._luck = record, game, luck
        self.moves_made = self._undone_cells = 0

    @property
    def finished(self) -> bool:
        return self.moves_made == len(self.record.moves) and self.game.elapsed_ms == self.record.elapsed_ms

    @property
    def next_ms(self) -> int:
        """The time of the next move, or of the end."""
        moves = self.record.moves
        return moves[self.moves_made][0] if self.moves_made < len(moves) else self.record.elapsed_ms

    def wait(self, ms: int) -> list[Event]:
        """Let time pass, though not beyond the next move."""
        return self.game.advance(min(ms, self.next_ms - self.game.elapsed_ms))

    def step(self) -> list[Event]:
        """Go on to the next move and make it."""
        events = self.wait(self.next_ms)
        if self.game.elapsed_ms != self.next_ms:
            raise ValueError("Its clock runs while the game stands still.")
        if self.moves_made < len(self.record.moves):
            move = self.record.moves[self.moves_made][1]
            self.moves_made += 1
            before = self.game.position.board
            if not (made := self.game.play(move)):
                raise ValueError(f"Move {self.moves_made}, {move}, cannot be made. {self.game.why_not(move)}")
            if made[0].kind is Happening.UNDONE:
                self._count_undone(before, self.game.position.board)
            events += made
        return events

    def _count_undone(self, before: Board, after: Board) -> None:
        self._undone_cells += (before.clear ^ after.clear | before.stale ^ after.stale).bit_count()
        if self._undone_cells > MOST_UNDONE_CELLS:
            raise ValueError(f"Its undos take back more than the limit of {MOST_UNDONE_CELLS:,} cells.")

    def finish(self) -> "Game":
        """The game as it was saved, ready to go on."""
        while not self.finished:
            self.step()
        if self._luck.script:
            raise ValueError("It has outcomes for things that never happened.")
        self._luck.script = None
        return self.game
