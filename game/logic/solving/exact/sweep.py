"""Exact search by sweeping: every layout at once, with the number of mines in each.

Cells are decided one by one. Layouts that leave the half-decided clues with the same needs have the same
future, so they merge into one *state*, which remembers only how many mines they have used. That is quick
along the edge of a clear area, and hopeless across a wide field of scattered clues, which `search` takes.
"""

from collections import defaultdict

from .clues import Budget, Clue, Contradiction, Settled, by_cell

Totals = int
"""Bit n is set if n mines are possible."""

State = tuple[int, ...]
Edge = tuple[State, bool, State]
Layers = list[tuple[int, list[Edge]]]


def lay_out(group: list[Clue], budget: Budget) -> Layers:
    """For each cell in turn, every way to go from one state to the next by making it safe or a mine."""
    places, room = by_cell(group), [len(clue.cells) for clue in group]
    states: list[State] = [()]
    active: list[int] = []
    layers: Layers = []
    for cell in _narrow_order(group, places):
        opening = [place for place in places[cell] if place not in active]
        active += opening
        for place in places[cell]:
            room[place] -= 1
        needs_at_first = [group[place].least for place in opening]
        touched = [(active.index(place), room[place]) for place in places[cell]]
        kept = [slot for slot, place in enumerate(active) if room[place]]
        budget.spend(len(states) * len(active))
        edges: list[Edge] = []
        for state in states:
            needs = [*state, *needs_at_first]
            if all(needs[slot] <= left for slot, left in touched):
                edges.append((state, False, tuple([needs[slot] for slot in kept])))
            if all(0 < needs[slot] <= left + 1 for slot, left in touched):
                for slot, _ in touched:
                    needs[slot] -= 1
                edges.append((state, True, tuple([needs[slot] for slot in kept])))
        active = [active[slot] for slot in kept]
        states = list(dict.fromkeys(after for _, _, after in edges))
        layers.append((cell, edges))
    return layers


def _narrow_order(group: list[Clue], places: dict[int, list[int]]) -> list[int]:
    """An order that keeps few clues half decided: always finish the one that opens the fewest others."""
    order: dict[int, None] = {}
    seen, active = {0}, [0]

    def opened_by(place: int) -> set[int]:
        return {other for cell in group[place].cells if cell not in order for other in places[cell]} - seen

    while active:
        place = min(active, key=lambda place: len(opened_by(place)))
        opened = opened_by(place)
        seen |= opened
        active.remove(place)
        active += sorted(opened)
        order |= dict.fromkeys(group[place].cells)
    return list(order)


def settle(layers: Layers, least: int, most: int) -> tuple[Settled, range]:
    """The cells that agree in all layouts of `least` to `most` mines, and the span of those layouts' totals."""
    used: list[dict[State, Totals]] = [{(): 1}]
    for _, edges in layers:
        used.append(defaultdict(int))
        for before, mine, after in edges:
            used[-1][after] |= used[-2][before] << mine
    totals = used.pop().get((), 0) & sum(1 << total for total in range(max(least, 0), most + 1))
    if not totals:
        raise Contradiction
    settled: Settled = {}
    wanted: dict[State, Totals] = {(): totals}  # going back: the totals so far from which a layout can end well
    for cell, edges in reversed(layers):
        so_far, later, wanted, values = used.pop(), wanted, defaultdict(int), set()
        for before, mine, after in edges:
            if fitting := later.get(after, 0) >> mine & so_far[before]:
                wanted[before] |= fitting
                values.add(mine)
        if len(values) == 1:
            settled[cell] = values.pop()
    return settled, range((totals & -totals).bit_length() - 1, totals.bit_length())
