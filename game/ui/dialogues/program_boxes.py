"""The boxes about the program itself: Info and Choices."""

from collections.abc import Callable
from functools import partial

from ... import __version__
from ...platform.modes import ON_OFFER, Mode, mode_text
from ...player.choices import LOUDEST
from ...player.profile import Profile
from ...wimp.colours import NAVY
from ...wimp.desktop import Desktop
from ...wimp.gadgets import Gadget, Label, Picture, radios
from ...wimp.volume import Volume
from ...wimp.windows.dialogue import Dialogue
from ...wimp.windows.form import GAP, Form
from ...words import desktop as words
from ..art import atlas, sounds
from .game_boxes import switch

MODE_HEADING_WIDTH = 38


class AboutBox(Dialogue):
    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop, words.ABOUT_TITLE)

    def fill_in(self, form: Form) -> None:
        form.gadgets.append(Picture(GAP, GAP, lambda pen: atlas.PROGRAM_ICON))
        form.text(f"{words.PROGRAM} {__version__}\n{words.TAGLINE}", NAVY, indent=30)
        form.text(words.CREDIT)
        form.buttons({"OK": self.close})


class ChoicesBox(Dialogue):
    width = 204

    def __init__(self, desktop: Desktop, profile: Profile, set_mode: Callable[[Mode], None] | None) -> None:
        """In a browser the window sets the mode, and there is no `set_mode`."""
        super().__init__(desktop, "Choices")
        self._profile, self._set_mode = profile, set_mode

    def fill_in(self, form: Form) -> None:
        sound: list[Gadget | list[Gadget]] = [switch(self._profile, "sound", words.SOUND)]
        sound += map(self._volume, words.VOLUMES)
        form.grid([*sound, *(switch(self._profile, name, text) for name, text in words.CHOICES.items())])
        if self._set_mode:
            form.rule()
            form.grid([switch(self._profile, "full_screen", words.FULL_SCREEN)])
            form.side_heading(words.MODE)
            modes = {mode: mode_text(mode).replace("x", "×") for mode in ON_OFFER}
            form.grid(
                radios(modes, lambda mode: mode == self.desktop.screen[:2], self._set_mode), indent=MODE_HEADING_WIDTH
            )
        form.buttons({"OK": self.close})

    def _volume(self, name: str) -> list[Gadget]:
        choices, text = self._profile.choices, words.VOLUMES[name]

        def change(level: int) -> None:
            """Whoever sets a volume wants to hear it."""
            setattr(choices, name, level)
            choices.sound = choices.sound or level > 0
            self._profile.save_choices()
            if name == "effects_volume":
                sounds.play(atlas.Sound.SPREAD, choices)

        return [Label(0, 0, text), Volume(text, words.OFF, LOUDEST, partial(getattr, choices, name), change)]
