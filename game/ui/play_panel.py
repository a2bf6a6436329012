"""The panel during play: which buttons each game has."""

from functools import partial

from ..logic.moves import Verb
from ..wimp.gadgets import Action, Gadget
from ..wimp.pen import Sprite
from . import atlas, panel
from .controls import Controls
from .panel import Control
from .pointing import PointerControls
from .walking import WalkerControls

ITEMS_END = 101  # leaves four rows of buttons 22 pixels each

_HELP = {
    atlas.SPADE: "Clear (Space): open a safe cell, or re-check a stale area.",
    atlas.BOOT: "Step (arrows): onto a cell beside you, or walk to a clear one further off.",
    atlas.DETONATE: "Detonate (X, right button): destroy a mine. With none there, you die.",
    atlas.ASK: "Query (Q, or Shift and click): mark a cell, only to help your memory.",
    atlas.RECHECK: "Re-check (R): renew the numbers of every stale area.",
    atlas.WAIT: "Wait (Space): stay where you are for one move.",
    atlas.EYE: "Peek (C): hide the figures, to read what is under them.",
    atlas.UNDO: "Undo (U): take back your last move, for 50 points.",
    atlas.HINT: "Hint (H): a sure move, and why it is sure, for 50 points.",
}


def play_panel(controls: Controls, last_row: list[Control], bottom: int) -> list[Gadget]:
    gadgets = panel.readouts(controls.game)
    top = gadgets[-1].rect.bottom + 1
    commands = [[_move(controls, atlas.UNDO, "undo"), _move(controls, atlas.HINT, "hint")], last_row]
    if isinstance(controls, WalkerControls):
        gadgets += panel.items(top, ITEMS_END, controls.sitting, controls.use_item)
        return gadgets + panel.buttons(ITEMS_END + 1, bottom, _walker_tools(controls) + commands)
    assert isinstance(controls, PointerControls)
    middle = (top + bottom + 1) // 2
    return gadgets + panel.buttons(top, middle - 2, _pointer_tools(controls)) + panel.buttons(middle, bottom, commands)


def _pointer_tools(controls: PointerControls) -> list[list[Control]]:
    recheck = _button(atlas.RECHECK, controls.recheck)._replace(dimmed=lambda: not controls.game.position.board.stale)
    return [
        [_tool(controls, atlas.SPADE, Verb.CLEAR), _tool(controls, atlas.DETONATE, Verb.DETONATE)],
        [_tool(controls, atlas.ASK, Verb.QUERY), recheck],
    ]


def _walker_tools(controls: WalkerControls) -> list[list[Control]]:
    peek = _button(atlas.EYE, controls.scene.toggle_peek)._replace(chosen=lambda: controls.scene.peeking)
    detonate = _tool(controls, atlas.DETONATE, Verb.DETONATE)
    return [
        [_tool(controls, atlas.BOOT, Verb.CLEAR), detonate if controls.game.rules.detonating else peek],
        [_tool(controls, atlas.ASK, Verb.QUERY), _move(controls, atlas.WAIT, "wait")],
    ]


def _button(face: Sprite, action: Action) -> Control:
    return Control(face, action, _HELP[face])


def _tool(controls: Controls, face: Sprite, verb: Verb) -> Control:
    return _button(face, partial(controls.choose_tool, verb))._replace(chosen=lambda: controls.sitting.tool is verb)


def _move(controls: Controls, face: Sprite, move: str) -> Control:
    return _button(face, partial(controls.play, move))._replace(dimmed=partial(controls.refuses, move))
