"""The Filer windows of the book: its areas, and the puzzles of one area."""

from functools import partial

from ....logic.puzzles.areas import Area, area_of, book, find_puzzle, puzzle_names
from ....logic.puzzles.puzzle import Puzzle
from ....logic.solving.notes import Idea
from ....player import stars
from ....player.puzzles import next_unsolved
from ....wimp.window import Window
from ....wimp.windows.filer import Filer, FilerIcon
from ....words.ways import book as words
from ...art import atlas
from ...commands import Commands
from ...requests import PlayPuzzle, TakeShortWay
from .pictures import Folder, Thumbnail


def show_book(commands: Commands, area: Area | None) -> None:
    """Going back leads up through the book, to the home Filer."""
    contents = BookWindow(commands)
    if area:
        contents.select(words.area_name(area))
    _show(commands, AreaWindow(commands, area, contents) if area else contents)


def show_idea(commands: Commands, idea: Idea) -> None:
    """Going back leads to the game that named it."""
    _show(commands, AreaWindow(commands, area_of(idea), commands.desktop.front))


def _show(commands: Commands, window: Window) -> None:
    for other in list(commands.desktop.windows):
        if isinstance(other, Filer):
            other.close()
    commands.step_away()
    commands.desktop.open(window)


class _BookFiler(Filer):
    def __init__(self, commands: Commands, title: str, parent: Window | None) -> None:
        super().__init__(commands.desktop, title, self._current_icons, parent)
        self.commands = commands

    def _current_icons(self) -> list[FilerIcon]:
        best, start = stars.load(self.commands.profile.store)
        return self.icons(best, next_unsolved(best, start))

    def icons(self, best: dict[str, int], suggested: str) -> list[FilerIcon]:
        raise NotImplementedError

    def puzzle_icon(self, puzzle: Puzzle, won: int) -> FilerIcon:
        marks = tuple(atlas.STAR if star < won else atlas.NO_STAR for star in range(stars.MOST_STARS))
        play = partial(self.commands.open, PlayPuzzle(puzzle))
        return FilerIcon(Thumbnail(puzzle), puzzle.title, play, words.puzzle_help(puzzle), marks=marks)


class BookWindow(_BookFiler):
    most_across = 6

    def __init__(self, commands: Commands) -> None:
        super().__init__(commands, words.TITLE, commands.desktop.icon_bar)
        self.select(words.NEXT_ICON)
        self._unread = iter(puzzle_names())

    def tick(self, now: int, ms: int) -> None:
        """A puzzle is read in each frame, so that an area does not have to read all of its own in one."""
        if name := next(self._unread, None):
            find_puzzle(name)

    def go_back(self) -> None:
        self.commands.go_home()

    def icons(self, best: dict[str, int], suggested: str) -> list[FilerIcon]:
        short_way = partial(self.commands.open, TakeShortWay())
        starts = [FilerIcon(atlas.BOOK_ICON, words.SHORT_WAY_ICON, short_way, words.SHORT_WAY_HELP)]
        if suggested:
            puzzle = find_puzzle(suggested)
            starts.insert(0, self.puzzle_icon(puzzle, 0)._replace(name=words.NEXT_ICON, marks=(), badge=atlas.UP_NEXT))
        won = sum(best.get(name, 0) for name in puzzle_names())
        self.title = words.book_title(won, stars.MOST_STARS * len(puzzle_names()))
        areas = [self._area_icon(area, best, suggested) for area in book()]
        return [icon._replace(heading=areas[0].heading) for icon in starts] + areas

    def _area_icon(self, area: Area, best: dict[str, int], suggested: str) -> FilerIcon:
        won = [best[name] for name in area.names if name in best]
        done = atlas.AREA_DONE if len(won) == len(area.names) else None
        return FilerIcon(
            Folder(area.name),
            words.area_name(area),
            partial(self._open_area, area),
            words.area_help(area, len(won)),
            note=f"{sum(won)}/{stars.MOST_STARS * len(area.names)}",
            marks=(atlas.STAR if won else atlas.NO_STAR,),
            badge=atlas.UP_NEXT if suggested in area.names else done,
            heading=words.PARTS[area.part],
        )

    def _open_area(self, area: Area) -> None:
        self.commands.open_window(AreaWindow(self.commands, area, self))


class AreaWindow(_BookFiler):
    most_across = 4

    def __init__(self, commands: Commands, area: Area, parent: Window | None) -> None:
        super().__init__(commands, words.area_title(area), parent)
        self._area = area

    def icons(self, best: dict[str, int], suggested: str) -> list[FilerIcon]:
        puzzles = self._area.puzzles
        first = next((puzzle for puzzle in puzzles if puzzle.name not in best), None)
        self.grid.selected = self.grid.selected or (first or puzzles[0]).title
        return [
            self.puzzle_icon(puzzle, best.get(puzzle.name, 0))._replace(
                badge=atlas.UP_NEXT if puzzle is first else None
            )
            for puzzle in puzzles
        ]
