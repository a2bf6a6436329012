"""Exact search by trial: find a layout, then try to contradict each cell of it.

This is conflict-driven search, as in SAT solvers. Each dead end is boiled down to a *nogood*, a few facts
that cannot all hold, so the same corner of the board is never searched twice.
"""

from heapq import heapify, heappop, heappush

from .clues import Budget, Clue, Contradiction, Settled, by_cell

Fact = int
"""`2 * n` says that the nth cell is safe, `2 * n + 1` that it is a mine. `fact ^ 1` is the opposite."""

Nogood = list[Fact]
"""Facts that cannot all hold."""

RESTART_AFTER = 60  # dead ends


def backbone(clues: list[Clue], settled: Settled, budget: Budget) -> None:
    """Add to `settled`, as they are found, the cells that are the same in every layout which fits the clues."""
    cells = list(by_cell(clues))
    search = _Search(clues, cells, budget)
    layout = search.layout(None)
    if layout is None:
        raise Contradiction
    unchanged = set(layout)
    for fact in sorted(layout):
        if fact in unchanged:
            if other := search.layout(fact ^ 1):
                unchanged.intersection_update(other)
            else:
                settled[cells[fact >> 1]] = bool(fact & 1)


def has_layout(clues: list[Clue], budget: Budget) -> bool:
    if any(clue.most < 0 or clue.least > len(clue.cells) for clue in clues):
        return False
    return _Search(clues, list(by_cell(clues)), budget).layout(None) is not None


class _Search:
    def __init__(self, clues: list[Clue], cells: list[int], budget: Budget) -> None:
        self._budget = budget
        facts = range(2 * len(cells))
        safe_fact = {cell: 2 * n for n, cell in enumerate(cells)}
        # A clue is two caps, one on its mines and one on its safe cells.
        self._caps: list[list[Fact]] = []
        self._room: list[int] = []
        self._caps_on: list[list[int]] = [[] for _ in facts]
        for clue in clues:
            for mine, room in (1, clue.most), (0, len(clue.cells) - clue.least):
                self._caps.append([safe_fact[cell] + mine for cell in clue.cells])
                self._room.append(room)
                for fact in self._caps[-1]:
                    self._caps_on[fact].append(len(self._room) - 1)
        self._nogoods_on: list[list[Nogood]] = [[] for _ in facts]  # each watches its first two facts
        self._holds = [False for _ in facts]
        self._trail: list[Fact] = []
        self._guesses: list[int] = []  # where each one stands in the trail
        self._followed = 0
        self._depth = [0 for _ in cells]
        self._because: list[list[Fact]] = [[] for _ in cells]
        self._last_guess = list(safe_fact.values())
        self._activity = [0.0 for _ in cells]
        self._weight = 1.0
        self._queue: list[tuple[float, int]] = []

    def layout(self, wish: Fact | None) -> list[Fact] | None:
        """A layout in which `wish` holds, as like the last one as may be, or None if there is none."""
        self._restart()
        dead_ends = 0
        while True:
            if broken := self._follow():
                if not self._guesses:
                    return None
                self._learn(broken)
                dead_ends += 1
                if dead_ends % RESTART_AFTER == 0:
                    self._restart()
            elif wish is not None and self._holds[wish ^ 1]:
                return None
            elif (guess := wish if wish is not None and not self._holds[wish] else self._next_guess()) is None:
                return list(self._trail)
            else:
                self._guesses.append(len(self._trail))
                self._assume(guess, [])

    def _open(self, fact: Fact) -> bool:
        return not self._holds[fact] and not self._holds[fact ^ 1]

    def _next_guess(self) -> Fact | None:
        """The open cell that has been in most dead ends lately."""
        while self._queue:
            if self._open(fact := self._last_guess[heappop(self._queue)[1]]):
                return fact
        return None

    def _assume(self, fact: Fact, because: list[Fact]) -> None:
        cell = fact >> 1
        self._holds[fact] = True
        self._depth[cell], self._because[cell] = len(self._guesses), because
        self._trail.append(fact)
        for cap in self._caps_on[fact]:
            self._room[cap] -= 1

    def _follow(self) -> Nogood | None:
        """Draw every direct consequence. Returns the facts that clash, if any do."""
        holds = self._holds
        while self._followed < len(self._trail):
            fact = self._trail[self._followed]
            self._followed += 1
            self._budget.spend(4 + len(self._nogoods_on[fact]))
            for cap in self._caps_on[fact]:
                if self._room[cap] <= 0:
                    held = [other for other in self._caps[cap] if holds[other]]
                    if self._room[cap] < 0:
                        return held
                    for other in self._caps[cap]:
                        if not holds[other] and not holds[other ^ 1]:
                            self._assume(other ^ 1, held)
            if broken := self._follow_nogoods(fact):
                return broken
        return None

    def _follow_nogoods(self, fact: Fact) -> Nogood | None:
        holds, broken = self._holds, None
        watching, self._nogoods_on[fact] = self._nogoods_on[fact], []
        for nogood in watching:
            if nogood[0] == fact:
                nogood[:2] = nogood[1], fact
            if not broken and not holds[nogood[0] ^ 1]:
                spare = next((n for n in range(2, len(nogood)) if not holds[nogood[n]]), None)
                if spare:
                    nogood[1], nogood[spare] = nogood[spare], fact
                elif holds[nogood[0]]:
                    broken = nogood
                else:
                    self._assume(nogood[0] ^ 1, nogood[1:])
            self._nogoods_on[nogood[1]].append(nogood)
        return broken

    def _learn(self, broken: Nogood) -> None:
        """Trace a clash back to one fact of the latest guess, go back, and assume the opposite."""
        depth = self._depth
        seen: set[Fact] = set()
        latest: set[Fact] = set()
        earlier: list[Fact] = []
        trail = reversed(self._trail)
        while True:
            self._budget.spend(len(broken))
            for fact in broken:
                if fact not in seen and depth[fact >> 1]:
                    seen.add(fact)
                    self._activity[fact >> 1] += self._weight
                    (latest.add if depth[fact >> 1] == len(self._guesses) else earlier.append)(fact)
            culprit = next(fact for fact in trail if fact in latest)
            latest.remove(culprit)
            if not latest:
                break
            broken = self._because[culprit >> 1]
        self._weight *= 1.05
        earlier.sort(key=lambda fact: -depth[fact >> 1])
        self._back_to(depth[earlier[0] >> 1] if earlier else 0)
        if earlier:
            nogood = [culprit, *earlier]
            self._nogoods_on[nogood[0]].append(nogood)
            self._nogoods_on[nogood[1]].append(nogood)
        self._assume(culprit ^ 1, earlier)

    def _back_to(self, depth: int) -> None:
        if depth < len(self._guesses):
            self._followed = self._guesses[depth]
            for fact in self._trail[self._followed :]:
                self._holds[fact] = False
                self._last_guess[fact >> 1] = fact
                heappush(self._queue, (-self._activity[fact >> 1], fact >> 1))
                for cap in self._caps_on[fact]:
                    self._room[cap] += 1
            del self._trail[self._followed :], self._guesses[depth:]

    def _restart(self) -> None:
        self._back_to(0)
        self._activity = [activity / self._weight for activity in self._activity]
        self._weight = 1.0
        self._queue = [(-activity, cell) for cell, activity in enumerate(self._activity)]
        heapify(self._queue)
