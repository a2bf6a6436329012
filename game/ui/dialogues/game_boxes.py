"""The boxes that come with a game: its story, its points, and a name for its table."""

from collections.abc import Callable
from functools import partial

from ...logic import Game, Rules
from ...player.profile import Profile
from ...player.scores.scores import NAME_LENGTH
from ...wimp.colours import NAVY
from ...wimp.desktop import Desktop
from ...wimp.gadgets import Option, Picture
from ...wimp.text_field import TextField
from ...wimp.windows.dialogue import Dialogue
from ...wimp.windows.form import GAP, Form
from ...words import desktop as words
from ...words import stories
from ...words.scores.score import SCORE_LINES, lines_shown
from ..art import atlas


def switch(profile: Profile, name: str, text: str) -> Option:
    """A Choice, which takes effect and is stored at once."""
    choices = profile.choices

    def toggle() -> None:
        choices.toggle(name)
        profile.save_choices()

    return Option(text, partial(getattr, choices, name), toggle)


class StoryBox(Dialogue):
    width = 340

    def __init__(self, desktop: Desktop, profile: Profile, rules: Rules) -> None:
        super().__init__(desktop, rules.traits.title)
        self._profile, self._rules = profile, rules

    def fill_in(self, form: Form) -> None:
        rules = self._rules
        icon = atlas.KIND_ICONS[rules.kind]
        form.gadgets.append(Picture(GAP, GAP + 2, lambda pen: icon))
        form.text(stories.STORIES[rules.kind].tale, NAVY, indent=icon.w + GAP)
        form.text(stories.advice(rules, touch=self.desktop.touch))
        form.grid([switch(self._profile, "story", words.SHOW_AGAIN)])
        form.buttons({"Start": self.close})


class NameBox(Dialogue):
    """The entry is already in its table. It takes the name as it is typed, so that no way out loses it.

    An empty box leaves the name that it opened with.
    """

    width = 220

    def __init__(
        self, desktop: Desktop, place: int, score: int, name: str, sign: Callable[[str], None], outcome: str = ""
    ) -> None:
        super().__init__(desktop, words.HIGH_SCORE)
        self._outcome = outcome
        self._news = words.place(place, score)
        self.focus = self.name = TextField(NAME_LENGTH, name[:NAME_LENGTH], any_letters=True)
        self.name.on_change = lambda: sign(self.name.text.strip() or name)

    def fill_in(self, form: Form) -> None:
        if self._outcome:
            form.text(self._outcome, NAVY)
        form.text(self._news)
        form.grid([self.field_cell("Your name", self.name)])
        form.buttons({"OK": self.close})


class PointsBox(Dialogue):
    width = 256

    def __init__(self, desktop: Desktop, game: Game) -> None:
        super().__init__(desktop, "Points")
        self._game = game

    def fill_in(self, form: Form) -> None:
        sheet, rows = self._game.scoresheet, []
        for name, points in lines_shown(self._game).items():
            line = SCORE_LINES[name]
            working = f"{points // line.each} × {line.each}" if line.each else ""
            rows.append(f"{line.word:10}{working:>12}{points:8}")
        form.text("\n".join(rows))
        form.rule()
        form.text(f"{'Score':22}{sheet.total:8}\n{words.MOST_POSSIBLE:22}{sheet.maximum:8}", NAVY)
        form.buttons({"OK": self.close})
