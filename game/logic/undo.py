"""The positions that undo can go back to."""

from .position import Position


class UndoHistory:
    def __init__(self) -> None:
        self._positions: list[Position] = []
        self.undos = 0

    @property
    def last(self) -> Position | None:
        return self._positions[-1] if self._positions else None

    def remember(self, position: Position) -> None:
        self._positions.append(position)

    def forget(self) -> None:
        """After a storm or a radar, which must not be taken back."""
        self._positions.clear()

    def go_back(self) -> Position:
        self.undos += 1
        return self._positions.pop()
