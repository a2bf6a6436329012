"""What the board shows of the move that a walker is pointing at, and of the cells on which they would be caught."""

from ...logic.field.cells import Cell
from ...logic.moves import DIRECTIONS, Verb, ahead, parse
from ...words import walking as words
from ..board.aids.preview import Preview
from ..board.scene import Scene
from .slips import Intent
from .walks import is_taken_for_mine, walk_to

Target = Intent | str
"""A cell, whose tool is None until a press settles it; a move; Detonate, for every cell in reach; or nothing."""


class Pointing:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._game = scene, scene.game
        self._asked: object = None
        self._preview = Preview()

    def at(self, target: Target) -> Preview:
        """It is asked in every frame, so the answer is kept while it holds."""
        scene = self._scene
        mine = isinstance(target, Intent) and is_taken_for_mine(scene, target.cell)
        if (asked := (target, mine, scene.changes, scene.choices.mark_dangers)) != self._asked:
            preview = self._of_cell(*target) if isinstance(target, Intent) else self._of_move(target)
            if isinstance(target, Intent):
                preview = preview._replace(words=self._words_for(target.cell, preview.words))
            dangers = (*self._dangers(), *preview.dangers) if scene.choices.mark_dangers else ()
            self._asked, self._preview = asked, preview._replace(dangers=dangers)
        return self._preview

    def _words_for(self, cell: Cell, of_move: str) -> str:
        """Nobody needs telling that a walk on to a ghost would stop short."""
        is_idle = not of_move or (of_move == words.WOULD_STOP and cell != self._game.box)
        return (is_idle and words.of_figure(self._game, cell)) or of_move

    @property
    def _walker(self) -> Cell:
        assert self._game.player
        return self._game.player

    def _dangers(self) -> list[Cell]:
        """The walker's own cell is one if waiting would be fatal."""
        game, walker = self._game, self._walker
        moves = {f"step {name}": ahead(walker, way) for name, way in DIRECTIONS.items()} | {"wait": walker}
        return [cell for move, cell in moves.items() if not game.why_not(move) and game.ask.foresee(move).caught]

    def _of_move(self, move: str) -> Preview:
        game = self._game
        if move == Verb.DETONATE:
            in_reach = filter(game.ask.is_covered, map(game.ask.line_of_fire, DIRECTIONS.values()))
            blasts = [self._of_walk(cell, Verb.DETONATE) for cell in in_reach if game.rules.detonating]
            return max(blasts, key=lambda blast: len(blast.struck), default=Preview())
        if move == Verb.WAIT or (move.startswith(Verb.USE) and game.items[parse(move).item]):
            return Preview.of([game.ask.foresee(move)])
        return Preview()

    def _of_cell(self, cell: Cell, tool: Verb | None) -> Preview:
        """With no tool settled it is the detonation, if the cell is taken for a mine or a ghost would be hit."""
        if tool is Verb.QUERY:
            return Preview()
        if cell == self._walker:
            return self._of_move(Verb.WAIT)
        if tool is not Verb.CLEAR and self._game.rules.detonating and self._game.ask.is_covered(cell):
            blast = self._of_walk(cell, Verb.DETONATE)
            if tool or blast.struck or is_taken_for_mine(self._scene, cell):
                return blast
        return Preview() if tool is Verb.DETONATE else self._of_walk(cell, Verb.CLEAR)

    def _of_walk(self, goal: Cell, tool: Verb) -> Preview:
        """It includes a move that would be caught, to show why the walk stops."""
        walk = walk_to(self._scene, goal, tool)
        if not walk.strides:
            return Preview()
        one_move, caught = walk.strides[0].cell == goal, walk.strides[-1].foreseen.caught
        strides = walk.strides if one_move or caught else walk.made
        route = self._walker, *(stride.cell for stride in strides if stride.move.startswith(Verb.STEP))
        preview = Preview.of([stride.foreseen for stride in strides])._replace(route=route)
        if caught:
            return preview._replace(dangers=route[-1:], words=words.CAUGHT if one_move else words.WOULD_STOP)
        return preview._replace(words=words.would_hit(len(preview.struck)) if preview.struck else "")
