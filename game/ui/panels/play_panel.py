"""The panel during play: which buttons each game has."""

from functools import partial

from ...logic import scoring
from ...logic.moves import Verb
from ...player.current_game import CurrentGame
from ...wimp.gadgets import Action, Gadget
from ...wimp.pen import Sprite
from ..art import atlas
from ..controls.base import Controls
from ..controls.pointer import PointerControls
from ..controls.walker import WalkerControls
from . import readouts
from .buttons import ButtonSpec, button_grid, item_rows

ITEMS_END = 101  # leaves four rows of buttons 22 pixels each

_HELP = {
    atlas.SPADE: "Clear (Space): open a safe cell, or re-check a stale area.",
    atlas.BOOT: "Step (arrows): onto a cell beside you, or walk to a clear one further off.",
    atlas.DETONATE: "Detonate (X, right button): destroy a mine. With none there, you die.",
    atlas.ASK: "Query (Q, or Shift and click): mark a cell, only to help your memory.",
    atlas.RECHECK: "Re-check (R): renew the numbers of every stale area.",
    atlas.WAIT: "Wait (Space): stay where you are for one move.",
    atlas.EYE: "Peek (C): hide the figures, to read what is under them.",
    atlas.UNDO: f"Undo (U): take back your last move, for {-scoring.UNDO} points.",
    atlas.HINT: f"Hint (H): a sure move, and why it is sure, for {-scoring.HINT} points.",
}


def play_panel(controls: Controls, last_row: list[ButtonSpec], bottom: int) -> list[Gadget]:
    gadgets = readouts.readouts(controls.game)
    top = gadgets[-1].rect.bottom + 1
    commands = [[_move(controls, atlas.UNDO, "undo"), _move(controls, atlas.HINT, "hint")], last_row]
    if isinstance(controls, WalkerControls):
        gadgets += item_rows(top, ITEMS_END, controls.current, controls.use_item)
        return gadgets + button_grid(ITEMS_END + 1, bottom, _walker_tools(controls) + commands)
    assert isinstance(controls, PointerControls)
    middle = (top + bottom + 1) // 2
    return gadgets + button_grid(top, middle - 2, _pointer_tools(controls)) + button_grid(middle, bottom, commands)


def pause_button(current: CurrentGame) -> ButtonSpec:
    help = "Pause (P): stop the clock and hide the board."
    return ButtonSpec(atlas.PAUSE, current.toggle_pause, help, chosen=lambda: current.paused)


def _pointer_tools(controls: PointerControls) -> list[list[ButtonSpec]]:
    recheck = _button(atlas.RECHECK, controls.recheck)._replace(dimmed=lambda: not controls.game.ask.first_stale_cell())
    return [
        [_tool(controls, atlas.SPADE, Verb.CLEAR), _tool(controls, atlas.DETONATE, Verb.DETONATE)],
        [_tool(controls, atlas.ASK, Verb.QUERY), recheck],
    ]


def _walker_tools(controls: WalkerControls) -> list[list[ButtonSpec]]:
    peek = _button(atlas.EYE, controls.scene.toggle_peek)._replace(chosen=lambda: controls.scene.peeking)
    detonate = _tool(controls, atlas.DETONATE, Verb.DETONATE)
    return [
        [_tool(controls, atlas.BOOT, Verb.CLEAR), detonate if controls.game.rules.detonating else peek],
        [_tool(controls, atlas.ASK, Verb.QUERY), _move(controls, atlas.WAIT, "wait")],
    ]


def _button(face: Sprite, action: Action) -> ButtonSpec:
    return ButtonSpec(face, action, _HELP[face])


def _tool(controls: Controls, face: Sprite, verb: Verb) -> ButtonSpec:
    return _button(face, partial(controls.choose_tool, verb))._replace(chosen=lambda: controls.current.tool is verb)


def _move(controls: Controls, face: Sprite, move: str) -> ButtonSpec:
    return _button(face, partial(controls.play, move))._replace(dimmed=partial(controls.refuses, move))
