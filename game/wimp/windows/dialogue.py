"""Dialogue boxes, and the standard ones: the error box, a note, a question, and keys for those with no keyboard."""

from functools import partial

import pyxel

from ..colours import PALE
from ..desktop import Desktop
from ..devices import ACCEPT, Key
from ..gadgets import Action, Gadget, Label, Picture, PushButton
from ..geometry import Rect
from ..pen import GLYPH, LINE, wrap
from ..text_field import TextField
from ..window import TITLE, Window
from .form import GAP, Form

FIELD_BUTTON = 16


class FormWindow(Window):
    """A window that is as large as its form. It is filled in afresh whenever the screen changes."""

    width = 300  # if the screen has room

    def __init__(self, desktop: Desktop, title: str) -> None:
        super().__init__(desktop, title)
        self.desktop = desktop
        self._finger = desktop.finger  # as much of it as the form has room for

    def fill_in(self, form: Form) -> None:
        raise NotImplementedError

    def lay_out(self) -> None:
        place = self.gadgets.index(self.focus) if self.focus in self.gadgets else None
        form = self._fitting_form()
        self.gadgets = form.gadgets
        self.resize(form.width, form.y)
        if place is not None and self.focus not in self.gadgets:
            self.focus = self.gadgets[min(place, len(self.gadgets) - 1)]

    def _fitting_form(self) -> Form:
        """On a low screen it takes the whole width, and if that is not enough, has lower and lower rows."""
        screen, finger = self.desktop.screen, self.desktop.finger
        widest = screen.w - 2
        sizes = [(min(self.width, widest), finger), *((widest, less) for less in range(finger, 0, -2)), (widest, 0)]
        for attempt, (width, least) in enumerate(sizes):
            form, self._finger = Form(width, least, tight=attempt > 0), least
            self.fill_in(form)
            if form.y + TITLE < screen.h:
                break
        return form


class Dialogue(FormWindow):
    modal = True

    def field_cell(self, name: str, field: TextField) -> list[Gadget]:
        """For a form's grid: a name, the field, and bump arrows for a number or a button that brings up keys."""
        field.on_activate = lambda field: self.desktop.open(Keypad(self.desktop, field))
        size = Rect(0, 0, max(FIELD_BUTTON, self._finger), 0)
        keys = PushButton(size._replace(w=max(size.w, 20)), lambda pen: pen.skin.keyboard, field.activate)
        return [Label(0, 0, name), field, *(field.bumpers(size) if field.numeric else [keys])]

    def pressed(self, gadget: Gadget) -> None:
        if isinstance(gadget, TextField):
            self.focus = gadget
            if self.desktop.touch:
                gadget.activate()
        elif not isinstance(self.focus, TextField):
            self.focus = None


class Note(Dialogue):
    """News that is no fault."""

    width = 272

    def __init__(self, desktop: Desktop, title: str, text: str) -> None:
        super().__init__(desktop, title)
        self.text = text

    def fill_in(self, form: Form) -> None:
        form.text(self._as_much_as_fits(form.inner // GLYPH))
        form.buttons({"OK": self.close})

    def _as_much_as_fits(self, columns: int) -> str:
        return "\n".join(wrap(self.text, columns)[: (self.desktop.screen.h - 70) // LINE])


class ErrorBox(Note):
    width = 296

    def __init__(self, desktop: Desktop, program: str, text: str) -> None:
        super().__init__(desktop, f"Message from {program}", text)

    def fill_in(self, form: Form) -> None:
        lines = self._as_much_as_fits((form.inner - 40) // GLYPH).split("\n")
        room = form.block(max(2, len(lines)) * LINE + GAP)
        middle, top = room.centre[0], room.centre[1] - LINE * len(lines) // 2 + 1
        for x in room.x, room.right - 16:
            form.gadgets.append(Picture(x, room.centre[1] - 8, lambda pen: pen.skin.warning))
        form.gadgets += [Label(middle - GLYPH * len(line) // 2, top + LINE * n, line) for n, line in enumerate(lines)]
        form.buttons({"OK": self.close})


class Question(Dialogue):
    """Y and N answer it too."""

    width = 248

    def __init__(self, desktop: Desktop, title: str, text: str, if_yes: Action) -> None:
        super().__init__(desktop, title)
        self.text, self._if_yes = text, if_yes

    def fill_in(self, form: Form) -> None:
        form.text(self.text)
        form.buttons({"No": self.close, "Yes": self._agree})

    def _agree(self) -> None:
        self.close()
        self._if_yes()

    def key(self, key: Key) -> bool:
        if key.code == pyxel.KEY_Y:
            self._agree()
        elif key.code == pyxel.KEY_N:
            self.close()
        else:
            return super().key(key)
        return True


class Keypad(Dialogue):
    """Fills in a field by pointer, finger or gamepad."""

    def __init__(self, desktop: Desktop, target: TextField) -> None:
        super().__init__(desktop, "Type")
        self._target, self._field = target, target.copy()
        self._field.focusable, self._field.caret_always_shown = False, True

    def fill_in(self, form: Form) -> None:
        rows = ("12345", "67890") if self._target.numeric else ("1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM .")
        size, height = (form.width - 4) // len(rows[0]), max(26, form.row_height)
        self._field.rect = form.block(form.row_height)
        form.gadgets.append(self._field)
        left, top = (form.width - size * len(rows[0])) // 2, form.block(height * len(rows)).y
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                rect = Rect(left + size * x, top + height * y, size + 1, height + 1)
                face = "Sp" if letter == " " else letter
                form.gadgets.append(PushButton(rect, face, partial(self._field.key, Key(0, letter)), fill=PALE))
        editing = {"<": pyxel.KEY_LEFT, ">": pyxel.KEY_RIGHT, "Delete": pyxel.KEY_BACKSPACE}
        form.buttons(
            {text: partial(self._field.key, Key(code)) for text, code in editing.items()}
            | {"Cancel": self.close, "OK": self._done}
        )
        if not self.gadgets and not self.desktop.pointer_used:
            self.focus = form.gadgets[1]

    def pressed(self, gadget: Gadget) -> None:
        self.focus = None

    def key(self, key: Key) -> bool:
        if key.code in ACCEPT:
            self._done()
            return True
        typing = key.typed.strip() or key.code == pyxel.KEY_BACKSPACE
        return self._field.key(key) if typing else super().key(key)

    def _done(self) -> None:
        self._target.take_text(self._field)
        self.close()
