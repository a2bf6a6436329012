"""Hunts, the Demon, the kinds of ground and ghost, and every card, on a given board."""

import json
from dataclasses import replace

import pytest

from game.logic import Expedition, Game, deduce
from game.logic.expedition.second import SECOND
from game.logic.expedition.second.deal import EVERY_FIELD
from game.logic.field.cells import steps_between
from game.words import messages
from game.words.ways.expedition import field_won, of_reward

from ...layouts import kinds, modified, play
from ...samples.expeditions import with_perks
from .test_second_edition import WON, at_first_fork

YARD = """
    *#*#*#*#*#*#
    ############
    ............
    ............
    .....*......
    .=..*@.*....
    .....*......
    .|..........
    ............
    ............
    ##*###*#####
    *##*#####*#*
"""
FAR_OFF = ((11, 9), 90), ((10, 9), 90)  # ghosts that keep a hunt from ending
UP, LEFT, DOWN = "detonate 5 4", "detonate 4 5", "detonate 5 6"


def hunt(*ghosts, perks=(), aim="hunt", storm_moves=50, layout=YARD):
    rules = {"restless": False, "storm_moves": storm_moves, "freeze_guns": 1, "radars": 0}
    setup = modified(layout, ghosts, "haunted-gale", rules).setup
    setup = replace(setup, modifiers=replace(EVERY_FIELD, aim=aim, no_boxes=True, lives=3, bag=("bomb",)))
    return Game.from_setup(with_perks(setup, [SECOND.perks[perk] for perk in perks]))


def cells(game):
    return [ghost.cell for ghost in game.ghosts if ghost.cell not in dict(FAR_OFF)]


def trail(game, moves):
    """Where the first ghost is after each of so many waits."""
    return [play(game, "wait") and game.ghosts[0].cell for _ in range(moves)]


# Aims


@pytest.mark.parametrize(
    ("ghosts", "said"),
    [
        ([(5, 4)], messages.GHOST_IN_REACH),
        ([(5, 4), (6, 5)], f"{messages.TOO_MANY_IN_REACH} {messages.ITEMS_ARE_FREE}"),
        ([(5, 4), (6, 5), (4, 6)], f"{messages.CORNERED} {messages.ITEMS_ARE_FREE}"),
    ],
)
def test_the_words_urge_a_blast_only_if_no_other_ghost_would_then_catch(ghosts, said):
    assert messages.situation(hunt(*((cell, 0) for cell in ghosts), *FAR_OFF), None) == said


def test_a_hunt_is_won_when_its_last_ghost_flees_and_pays_only_for_what_was_done():
    game = hunt(((5, 4), 9), ((4, 5), 9), ((6, 5), 1))
    assert ("killed" in kinds(game.play(UP)), game.status) == (True, "playing")
    assert not game.ask.foresee(LEFT).caught
    assert (kinds(game.play(LEFT))[-3:], game.ghosts, game.mines_left) == (["killed", "fled", "won"], (), 14)
    assert game.position.board.covered.bit_count() > game.mines_left
    assert game.score == 35 * game.position.ever_clear.bit_count() - 35 * 2 + 2 * 80 + 2 * 200 - 40 + 3000


def test_a_bomb_or_a_storm_that_leaves_one_ghost_wins_too_but_the_demon_never_flees():
    assert kinds(hunt(((6, 5), 9), ((8, 5), 9)).play("use bomb"))[-2:] == ["fled", "won"]
    game = hunt(((1, 5), 9), ((8, 5), 9), perks=["lightning rod"], storm_moves=1)
    assert {"fled", "won"} <= set(kinds(game.play("wait")))
    game = hunt(((5, 4), 9), ((8, 5), 9, "demon"), aim="demon")
    assert ("killed" in kinds(game.play(UP)), cells(game)) == (True, [(8, 5)])


@pytest.mark.parametrize("seed", range(8))
def test_the_box_lies_a_short_walk_away_and_under_no_ghost(seed):
    game = Expedition(seed).game
    walk = game.ask.can_walk_to(game.box, detonate=False)
    assert (walk, steps_between(game.player, game.box) <= 4, game.box in cells(game)) == (True, True, False)


def test_the_words_of_a_won_hunt_say_whether_a_ghost_fled():
    run = Expedition.loads(at_first_fork())
    assert field_won(run).startswith("The last ghost flees!") == (run.game.position.kills == 2)


def test_thieves_leave_a_dropped_box_alone():
    game = hunt(((5, 4), 9, "thief"), ((8, 7), 0, "thief"), *FAR_OFF)
    robber, *others = game.ghosts
    game.position = game.position._replace(ghosts=(replace(robber, has_box=True), *others))
    play(game, UP)
    assert (game.box, trail(game, 1)) == ((5, 4), [(6, 7)])


def test_no_storm_brings_a_killed_ghost_back():
    game = hunt(((5, 4), 9), *FAR_OFF, storm_moves=2)
    assert "storm" in kinds(play(game, UP, "wait"))
    assert len(game.ghosts) == 2


@pytest.mark.parametrize("aim", ["hunt", "demon"])
def test_a_field_with_no_mine_left_is_won_so_none_can_stall(aim):
    layout = "\n".join(["......", "..@*..", *["......"] * 4])
    game = hunt(((5, 5), 9, "demon" if aim == "demon" else "chaser"), aim=aim, layout=layout)
    assert kinds(game.play("detonate 3 1"))[-1] == "won"


def test_a_blast_throws_the_demon_back_and_he_calls_a_hound_and_the_third_fells_him():
    game = hunt(((5, 4), 0, "demon"), aim="demon")
    assert {"wounded", "called"} <= set(kinds(game.play(UP)))
    assert [ghost.kind for ghost in game.ghosts] == ["demon", "hound"]
    assert (game.ask.blasts_to_fell_demon(), steps_between(game.player, game.ghosts[0].cell) >= 6) == (2, True)
    won = Expedition.loads(WON).game
    assert (won.status, won.position.wounds, won.mines_left > 0) == ("won", 3, True)
    assert "demon" not in [ghost.kind for ghost in won.ghosts]


def test_a_bomb_only_throws_the_demon_back_and_each_storm_he_calls_a_hound():
    game = hunt(((6, 5), 9, "demon"), aim="demon", storm_moves=1)
    play(game, "use bomb")
    assert (game.ask.blasts_to_fell_demon(), steps_between(game.player, game.ghosts[0].cell) >= 6) == (3, True)
    assert "called" in kinds(game.play("wait"))
    assert [ghost.kind for ghost in game.ghosts] == ["demon", "hound"]


# Ground and ghosts


def test_water_stops_only_the_walker_and_a_wall_stops_both():
    assert trail(hunt(((0, 5), 0)), 2) == [(1, 5), (2, 5)]
    walled = YARD.replace(".=..*@", ".|..*@")
    assert trail(hunt(((0, 5), 0), layout=walled), 2) == [(0, 5), (0, 5)]
    game = hunt(*FAR_OFF, layout=YARD.replace("*@.", "=@|"))
    assert [game.why_not(f"step {way}") for way in ("left", "right")] == [
        "The water is in your way.",
        "The wall is in your way.",
    ]
    assert deduce("1=#\n#|#", 1).safe == {(2, 0), (2, 1)}


def test_a_stalker_closes_the_shorter_gap_first():
    assert trail(hunt(((10, 3), 0, "stalker")), 3) == [(10, 4), (10, 5), (9, 5)]
    assert trail(hunt(((10, 3), 0, "chaser")), 3) == [(9, 3), (8, 3), (7, 3)]


@pytest.mark.parametrize(("kind", "steps"), [("chaser", 5), ("hound", 6)])
def test_all_but_hounds_rest_on_every_sixth_move(kind, steps):
    assert steps_between((11, 9), trail(hunt(((11, 9), 0, kind)), 6)[-1]) == steps


# Cards

PLAYS = {}


def card(name, words):
    """What follows checks just these words, so whoever changes them must come here."""
    return lambda check: PLAYS.setdefault(name, (words, check))


@card("long arm", "Blast a mine 2 cells off, and any ghost between.")
def _(perks):
    game = hunt(((6, 5), 9), ((7, 5), 9), ((8, 5), 9), *FAR_OFF, perks=perks)
    game.play("detonate 7 5")
    return cells(game) == [(8, 5)]


@card("wide blast", "A blast also hits ghosts on the mine's 4 sides.")
def _(perks):
    game = hunt(*((cell, 9) for cell in [(4, 4), (6, 4), (5, 3), (6, 3)]), *FAR_OFF, perks=perks)
    play(game, UP)
    return (cells(game), game.ask.lives()) == ([(6, 3)], 3)


@card("staff", "Step at any ghost but the Demon to push it back.")
def _(perks):
    chaser, demon = (hunt(((6, 5), 0, kind), perks=perks) for kind in ("chaser", "demon"))
    for game in chaser, demon:
        play(game, "step right")
    return (chaser.player, cells(chaser), chaser.ask.lives(), demon.ask.lives()) == ((6, 5), [(7, 5)], 3, 2)


@card("salt", "Craters hold all but the Demon for 2 moves.")
def _(perks):
    chaser, demon = (hunt(((3, 5), 0, kind), perks=perks) for kind in ("chaser", "demon"))
    for game in chaser, demon:
        play(game, LEFT, "step right")
    if cells(chaser) != [(4, 5)]:
        return False
    return (trail(chaser, 2), cells(demon)) == ([(4, 5), (5, 5)], [(5, 5)])


@card("lightning rod", "Storms kill ghosts over craters or water.")
def _(perks):
    game = hunt(((1, 5), 9), ((3, 5), 0), ((8, 5), 9), *FAR_OFF, perks=perks, storm_moves=1)
    play(game, LEFT)
    return cells(game) == [(8, 5)]


@card("thunderclap", "Blast a ghost, and the rest miss their move.")
def _(perks):
    game = hunt(((5, 4), 9), ((11, 5), 0, "hound"), *FAR_OFF, perks=perks)
    play(game, UP)
    missed = cells(game)
    play(game, LEFT)  # which hits none
    return (missed, cells(game)) == ([(11, 5)], [(10, 5)])


@card("lantern", "All but hounds rest on every third move.")
def _(perks):
    chaser, hound = (trail(hunt(((11, 5), 0, kind), perks=perks), 4) for kind in ("chaser", "hound"))
    return ([x for x, _ in chaser], [x for x, _ in hound]) == ([10, 9, 9, 8], [10, 9, 8, 7])


@card("dowsing rod", "Blast a ghost, and the 3 nearest mines show.")
def _(perks):
    game = hunt(((5, 4), 9), *FAR_OFF, perks=perks)
    play(game, UP)
    return set(game.position.board.grid.listed(game.position.board.shown)) == {(4, 5), (5, 6), (7, 5)}


@pytest.mark.parametrize("perk", SECOND.perks)
def test_a_perk_does_what_its_card_says_and_nothing_else_does_that(perk):
    words, holds = PLAYS[perk]
    assert (of_reward(2, perk)[1], holds([perk]), holds([])) == (words, True, False)


@pytest.mark.parametrize("reward", SECOND.rewards)
def test_taking_a_card_gives_just_what_it_names(reward):
    words, gains = {
        "bombs": ("Two bombs", {"bomb": 2}),
        "field kit": ("A bomb, a freeze gun and a radar.", {"bomb": 1, "freeze": 1, "radar": 1}),
        "life": ("One more life", {"lives": 1}),
    }.get(reward, ("", {}))
    run = Expedition.read(json.loads(at_first_fork()) | {"offers": [reward] * 3})
    before = run.game.items | {"lives": run.lives}
    run.play("choose 0")
    assert of_reward(2, reward)[1].startswith(words)
    assert run.game.items | {"lives": run.lives} == {what: had + gains.get(what, 0) for what, had in before.items()}
    usual = replace(run.game.setup.modifiers, aim="", lives=0, bag=())
    assert usual == replace(EVERY_FIELD, **SECOND.perks[reward].modifiers if reward in SECOND.perks else {})


def test_salt_holds_a_ghost_for_the_lightning_rod():
    def survivors(*perks):
        game = hunt(((3, 5), 0), *FAR_OFF, perks=perks, storm_moves=2)
        play(game, LEFT, "step right")
        return len(cells(game))

    assert [survivors("salt"), survivors("lightning rod"), survivors("salt", "lightning rod")] == [1, 1, 0]
