"""The Scores window: a level's table, a graph of its times, and the recent games."""

from functools import partial

from ...logic.kinds import Kind
from ...logic.levels import LEVELS, USUAL_LEVELS, Level, level_of
from ...logic.state.position import Status
from ...player.scores.medals import medal_times
from ...player.scores.results import Result
from ...player.scores.scores import TABLE_LENGTH
from ...wimp.gadgets import Label, Option, Picture, PushButton, radios
from ...wimp.geometry import Rect
from ...wimp.menu import Entry, Menu
from ...wimp.pen import GLYPH, LINE
from ...wimp.scroll import BAR
from ...wimp.windows.dialogue import FormWindow, Note
from ...wimp.windows.form import GAP, Form
from ...words import messages
from ...words.scores import results
from ...words.scores import scores_window as words
from ..art import atlas
from ..commands import Commands
from ..requests import WatchResult
from ..sharing import Sharing
from .result_list import BADGE, ROW, ResultList
from .time_graph import TimeGraph

PAGES = "Table", "Graph", "Recent"
TEXT_LINES = 3  # under the table or the graph


class ScoresWindow(FormWindow):
    width = 356

    def __init__(self, commands: Commands, sharing: Sharing, tables_of_ways: list[str], table: str | None) -> None:
        """It opens at `table`, or else at the level being played."""
        super().__init__(commands.desktop, "Scores")
        self._commands, self._scores, self._sharing = commands, commands.profile.scores, sharing
        self._tables_of_ways, self._waiting = tables_of_ways, False
        rules = commands.game.rules
        level = None if table else level_of(rules)
        self.preset, self._fair = (level.name, rules.fair) if level else (table or USUAL_LEVELS[rules.kind].name, True)
        self.page = PAGES[0]

    def _on_offer(self, level: Level) -> bool:
        return not level.retired or level.name in self._scores.presets_with_entries()

    def fill_in(self, form: Form) -> None:
        self._waiting = not self._scores.ready
        if self._waiting:
            form.text(words.READING)
            form.buttons({"Close": self.close})
            return
        if (level := LEVELS.get(self.preset)) and not self._on_offer(level):
            self.preset = USUAL_LEVELS[level.rules.kind].name
        form.grid(radios({page: page for page in PAGES}, self.page.__eq__, self._turn_to))
        # Every page is of one height, so that the buttons stay under the pointer.
        row, below = max(ROW, self.desktop.finger), TEXT_LINES * LINE + GAP
        wanted = form.y + form.row_height + 3 + ROW + 2 + row * TABLE_LENGTH + GAP + below
        bottom = min(wanted, self.largest_work[1] - form.foot)
        if self.page == "Recent":
            self._add_recent(form, form.block(bottom - form.y - GAP), row)
        else:
            self._add_chooser(form)
            room = form.block(bottom - below - form.y - GAP)
            self._add_table(form, room, row) if self.page == "Table" else self._add_graph(form, room)
        form.y = bottom
        replay = {} if self.page == "Graph" else {"Review": self._replay, "Code": self._show_code}
        form.buttons(replay | {"Save CSV": self._sharing.export_results, "Close": self.close})

    def _add_chooser(self, form: Form) -> None:
        title, fair = f"{results.table_title(self.preset)}...", self._fair
        chooser = PushButton(
            Rect(0, 0, 180, 0), title, partial(self.desktop.pop_up, self._level_menu), words.CHOOSE_TABLE
        )
        switch = Option("Fair", lambda: fair, partial(self._show, self.preset, not fair))
        form.grid([[chooser, switch] if self.preset in LEVELS else chooser])

    def _add_table(self, form: Form, room: Rect, row: int) -> None:
        entries = self._scores.table(self.preset, self._fair)
        rows = {result: words.table_line(place, result) for place, result in enumerate(entries, start=1)}
        self._add_list(form, room, row, words.TABLE_HEADING, rows, words.NO_WINS)
        figures = self._scores.statistics(self.preset, self._fair)
        below = form.text(words.under_table(figures, self.table.result))
        self.table.on_choice = lambda: setattr(
            below, "lines", words.under_table(figures, self.table.result).split("\n")
        )

    def _add_recent(self, form: Form, room: Rect, row: int) -> None:
        rows = {result: words.recent_line(result) for result in self._scores.recent()}
        self._add_list(form, room, row, words.RECENT_HEADING, rows, words.NONE_ENDED)

    def _add_list(self, form: Form, room: Rect, row: int, heading: str, rows: dict[Result, str], empty: str) -> None:
        """A narrow list leaves out the date, which is the last column."""
        columns = len(heading) if room.w - BADGE - BAR - 3 >= GLYPH * len(heading) else heading.index("Time") + 4
        self.table = ResultList(
            heading[:columns], {result: line[:columns] for result, line in rows.items()}, empty, self._replay
        )
        form.gadgets += self.table.place(room, row, bars=not self.desktop.touch)

    def _add_graph(self, form: Form, room: Rect) -> None:
        wins = [result for result in self._scores.history(self.preset, self._fair) if result.status == Status.WON]
        times = medal_times(self.preset, self._fair)
        self.graph = TimeGraph(room, wins, times)
        form.gadgets.append(self.graph)
        form.text(words.under_graph(len(self.graph.wins)))
        for place, (medal, ms) in enumerate(reversed(times.items())):
            x, y = GAP + 72 * place, form.y - GAP + 1
            picture = Picture(x, y, partial(lambda medal, pen: atlas.SMALL_MEDALS[medal], medal))
            form.gadgets += [picture, Label(x + 12, y, messages.clock(ms))]

    def tick(self, now: int, ms: int) -> None:
        if self._waiting and self._scores.ready:
            self.centre()

    def _level_menu(self) -> Menu:
        def entry(level: Level) -> Entry:
            return Entry(
                level.title, partial(self._show, level.name, level.rules.fair), ticked=level.name == self.preset
            )

        levels = list(filter(self._on_offer, LEVELS.values()))
        of_kind = {kind: [entry(level) for level in levels if level.rules.kind is kind] for kind in Kind}
        games = [Entry(kind.traits.title, Menu(kind.traits.short_title, of_kind[kind])) for kind in Kind]
        of_ways = [
            Entry(results.table_title(table), partial(self._show, table, True), ticked=table == self.preset)
            for table in self._tables_of_ways
        ]
        return Menu("Game", games + of_ways)

    def _turn_to(self, page: str) -> None:
        self.page = page
        self.lay_out()

    def _show(self, preset: str, fair: bool) -> None:
        self.preset, self._fair = preset, fair
        self.lay_out()

    def _replay(self) -> None:
        if result := self.table.result:
            self._commands.open(WatchResult(result))
        else:
            self.desktop.open(Note(self.desktop, "Scores", words.NOTHING_CHOSEN))

    def _show_code(self) -> None:
        if (result := self.table.result) and result.code:
            self._sharing.show_code(result.code)
        else:
            self.desktop.open(Note(self.desktop, "Scores", words.NO_CODE if result else words.NOTHING_CHOSEN))
