"""Laying a window out from the top down, in as many columns as its width allows."""

from collections.abc import Mapping, Sequence

from ..colours import BLACK, CREAM, NAVY, WHITE
from ..gadgets import Action, Gadget, Label, PushButton, Rule
from ..geometry import Rect
from ..pen import GLYPH

GAP = 6
BUTTON_HEIGHT, ROW_HEIGHT, TIGHT_ROW_HEIGHT = 20, 16, 14


class Form:
    """Each call puts something below what is already there. Gadgets come with the width that they want."""

    def __init__(self, width: int, finger: int, *, tight: bool = False) -> None:
        """`finger` is the least height of anything that can be pressed."""
        self.width, self.inner = width, width - 2 * GAP
        self.gadgets: list[Gadget] = []
        self.y = GAP
        self.row_height = max(TIGHT_ROW_HEIGHT if tight else ROW_HEIGHT, finger)
        self.button_height = max(BUTTON_HEIGHT, finger)

    @property
    def foot(self) -> int:
        """The height that a row of buttons adds."""
        return self.button_height + GAP

    def text(self, text: str, colour: int = BLACK, *, indent: int = 0) -> Label:
        label = Label(GAP + indent, self.y + 1, text, (self.inner - indent) // GLYPH, colour)
        self.gadgets.append(label)
        self.y = label.rect.bottom + GAP - 1
        return label

    def rule(self) -> None:
        self.gadgets.append(Rule(Rect(GAP, self.y - 1, self.inner, 1)))
        self.y += 3

    def block(self, height: int) -> Rect:
        """Room across the form, for the caller to fill."""
        rect = Rect(GAP, self.y, self.inner, height)
        self.y += height + GAP
        return rect

    def grid(self, cells: Sequence[Gadget | Sequence[Gadget]], *, indent: int = 0) -> None:
        """Cells of equal width. In a cell of several gadgets, the first goes left and the others right."""
        groups = [[cell] if isinstance(cell, Gadget) else list(cell) for cell in cells]
        widest = max(sum(gadget.rect.w for gadget in group) for group in groups)
        columns = max(1, min(len(groups), (self.inner - indent + GAP) // (widest + GAP)))
        pitch = (self.inner - indent + GAP) // columns
        for place, (first, *others) in enumerate(groups):
            x, y = GAP + indent + pitch * (place % columns), self.y + (self.row_height + 1) * (place // columns)
            first.rect = Rect(x, y, first.rect.w, self.row_height)
            x += pitch - GAP - sum(gadget.rect.w - 1 for gadget in others) - 1
            for gadget in others:
                gadget.rect = Rect(x, y, gadget.rect.w, self.row_height)
                x = gadget.rect.right - 1
            self.gadgets += [first, *others]
        self.y += (self.row_height + 1) * -(-len(groups) // columns) + 2

    def side_heading(self, text: str) -> None:
        """To the left of the first row of an indented grid, which comes next."""
        label = Label(GAP, self.y, text, colour=NAVY)
        label.rect = label.rect._replace(h=self.row_height)
        self.gadgets.append(label)

    def buttons(self, actions: Mapping[str, Action]) -> None:
        """To the right, on as many rows as they need. The last is the default."""
        rows: list[list[tuple[str, int]]] = [[]]
        for text in reversed(list(actions)):
            width = max(44, GLYPH * len(text) + 8)
            if sum(taken + GAP for _, taken in rows[0]) + width > self.inner:
                rows.insert(0, [])
            rows[0].insert(0, (text, width))
        for row in rows:
            x = self.width - sum(width + GAP for _, width in row)
            for text, width in row:
                fill = CREAM if text == list(actions)[-1] else WHITE
                self.gadgets.append(
                    PushButton(Rect(x, self.y, width, self.button_height), text, actions[text], fill=fill)
                )
                x += width + GAP
            self.y += self.foot
