"""The flock as it is being shown. That lags behind the game while a storm's picture plays."""

from ....logic import Game
from ....logic.events import Event, EventKind
from ....logic.field.cells import Cell
from ....logic.sheep import Sheep, SheepStatus
from ....words import flock as words
from ..storm_picture import StormPicture

HOMING_MS = 1300  # from being saved to standing in the fold


class Herd:
    """Sheep are numbered by their places in `game.sheep`."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.prospects = game.ask.prospects()
        self.flights: dict[int, Cell] = {}  # where the storm that is being shown takes each
        self.ended_at: dict[int, int] = {}  # when each was saved or lost
        self.tossed: set[int] = set()  # saved by a blast
        self._picked: int | None = None
        self._pointed_at: Cell | None = None

    @property
    def chosen(self) -> int | None:
        """The one whose whole track is drawn: the player's pick, or else the one in most danger."""
        out = self.prospects.by_urgency
        return self._picked if self._picked in out else next(iter(out), None)

    def choose(self, sheep: int) -> None:
        self._picked = sheep

    def choose_next(self) -> None:
        if (chosen := self.chosen) is not None:
            out = self.prospects.by_urgency
            self._picked = out[(out.index(chosen) + 1) % len(out)]

    def point_at(self, cell: Cell | None) -> None:
        """Coming on to a cell of a track chooses its sheep."""
        if cell != self._pointed_at:
            self._pointed_at = cell
            here = [number for number, sheep in enumerate(self.prospects.flock) if cell in sheep.track]
            if here:
                self._picked = min(here, key=lambda number: self.prospects.flock[number].cell != cell)

    @property
    def _place(self) -> tuple[int, int] | None:
        """The chosen sheep, and the calm in which it would stand on the cell that is pointed at."""
        chosen, cell = self.chosen, self._pointed_at
        track = () if chosen is None else self._game.sheep[chosen].track
        return (chosen or 0, track.index(cell)) if cell and cell in track else None

    @property
    def words(self) -> str:
        return words.of_place(self._game, *self._place) if self._place else ""

    @property
    def shelter(self) -> tuple[Cell, ...]:
        """What must yet be opened, if the landing that is pointed at is clear and would not stay so."""
        if not (self._place and (cell := self._pointed_at) and self._game.ask.is_clear(cell)):
            return ()
        sheep, calm = self._place
        return self._game.ask.shelter_for(cell, calm) if self.prospects.havens[sheep] is None else ()

    def is_home(self, sheep: int, now: int) -> bool:
        saved = self.prospects.flock[sheep].status is SheepStatus.SAVED
        return saved and now - self.ended_at.get(sheep, -HOMING_MS) >= HOMING_MS

    def follow(self, events: list[Event], storm: StormPicture | None, now: int) -> None:
        """`storm` is one that has yet to be seen to the end."""
        blasts = {event.cells[0] for event in events if event.kind is EventKind.DETONATED}
        flock = list(self.prospects.flock)
        for event in events:
            if event.sheep is not None and event.kind is not EventKind.SHEEP_BLOWN:
                self.ended_at[event.sheep] = now
                self.tossed = self.tossed | {event.sheep} if event.cells[0] in blasts else self.tossed - {event.sheep}
                flock[event.sheep] = Sheep(SheepStatus.SAVED, event.cells[0])
            if event.hint and event.hint.sheep is not None:
                self._picked = event.hint.sheep
        if storm:
            self.prospects = self.prospects._replace(flock=tuple(flock), moves_left=0)
            blown = (each for each in storm.aftermath if each.kind in (EventKind.SHEEP_BLOWN, EventKind.SHEEP_LOST))
            self.flights = {event.sheep or 0: event.cells[1] for event in blown}
        else:
            self.prospects, self.flights = self._game.ask.prospects(), {}
