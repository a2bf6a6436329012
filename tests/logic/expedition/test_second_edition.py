"""The second edition: its run, its forks and its deals. `test_hunts.py` has what happens in a field."""

import json
from functools import cache
from random import Random
from unittest.mock import patch

import pytest

from game.logic import Expedition, Game
from game.logic.expedition.second import SECOND
from game.logic.field.cells import steps_between

from ...bots.hunter import Hunter
from ...samples import SAMPLES, expeditions

WON = (SAMPLES / "3" / "expedition-2-won.json").read_text()


@cache
def at_first_fork():
    return Hunter().play(Expedition(7), last_field=1).dumps()


def test_a_run_starts_with_a_hunt_in_which_no_clock_runs():
    run = Expedition(7)
    assert (run.edition, run.aim, run.place, run.lives, run.offers) == (2, "hunt", "Meadow", 3, ())
    run.play("wait")
    before = run.game.picture(), run.game.ghosts, run.score
    assert (run.advance(600_000), (run.game.picture(), run.game.ghosts, run.score)) == ([], before)


@pytest.mark.parametrize("edition", [0, 3, "1", True, None])
def test_an_unknown_edition_is_refused(edition):
    with pytest.raises(ValueError, match="edition must be from 1 to 2"):
        Expedition(7, edition=edition)


@pytest.mark.parametrize("way", range(3))
def test_a_way_holds_what_it_showed(way):
    run = Expedition.loads(at_first_fork())
    leg = run.fork[way]
    plan = run.tables.ground(run.seed, leg.place)
    assert run.play(f"choose {way}")
    assert (run.field, run.place, run.chosen) == (2, leg.place, [leg.reward])
    assert sorted(ghost.kind for ghost in run.game.ghosts) == sorted(leg.ghosts)
    for shown, dealt in zip("".join(plan), "".join(run.game.picture().split()), strict=True):
        assert shown == dealt if shown in "=|o" else dealt not in "=|o"


def test_forks_lead_to_new_places_with_new_perks_and_at_last_to_the_demon():
    seen = set()
    for seed in range(200):
        legs, random = [SECOND.set_legs[1]], Random(seed)
        for number in range(2, 8):
            fork = SECOND.fork(seed, legs, lives := random.randint(1, 5))
            places, rewards = {leg.place for leg in fork}, {leg.reward for leg in fork}
            assert (len(places), len(rewards)) == ((1, 2) if number == 7 else (3, 3))
            assert not places & {leg.place for leg in legs}
            assert not rewards & {leg.reward for leg in legs} & set(SECOND.perks)
            assert lives < 5 or "life" not in rewards
            assert {"demon" in leg.ghosts for leg in fork} == {number == 7}
            assert len(fork[0].ghosts) == len(fork[-1].ghosts) + 1 <= 8
            seen |= places | rewards
            legs.append(random.choice(fork))
    assert seen | {"Meadow"} == {*SECOND.places, *SECOND.rewards}


@pytest.mark.parametrize("place", SECOND.places)
def test_a_field_starts_with_room_to_move_and_its_ghosts_wake_one_by_one(place):
    for seed in range(4):
        leg = SECOND.fork(seed, [SECOND.set_legs[1]] * 5, 3)[0]._replace(place=place)
        game = Game.from_setup(SECOND.deal(seed, 6, leg))
        picture = game.ask.picture_with_mines()
        opened = sum(map(str.isdigit, picture))
        assert 9 <= opened <= 0.3 * (opened + picture.count("#"))
        assert picture.count("*") == game.mines_left == game.rules.mines
        assert [ghost.frozen for ghost in game.ghosts] == list(range(8))
        assert {steps_between(ghost.cell, game.player) for ghost in game.ghosts} == {3, 4}


def test_a_run_that_is_saved_and_loaded_at_every_fork_goes_on_the_same():
    def reloading(run):
        run.__dict__.update(Expedition.loads(run.dumps()).__dict__)
        return 0

    straight = Hunter().play(Expedition(3), lambda run: 0, last_field=4)
    assert Hunter().play(Expedition(3), reloading, last_field=4).dumps() == straight.dumps()


def test_a_stored_run_opens_with_no_dealer():
    with (
        patch("game.logic.expedition.second.deal.make_fair", None),
        patch("game.logic.dealing.wind_storm.make_fair", None),
    ):
        run = Expedition.loads(WON)
    assert (run.status, run.field, run.aim, run.score) == ("won", 7, "demon", 41340)
    assert run.as_data() == json.loads(WON)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.pop("legs"), "legs"),
        (lambda data: data["legs"].pop(), "known place"),
        (lambda data: data["legs"][0].__setitem__(0, "Moon"), "known place"),
        (lambda data: data["legs"][0].append([]), "known place"),
        (lambda data: data["chosen"].__setitem__(0, "padlock"), "unknown"),
        (lambda data: data.update(offers=["life"] * 2, fork=[["Moor", "hound"]] * 2), "offers"),
    ],
)
def test_a_damaged_run_is_refused_with_the_cause(change, cause):
    change(data := json.loads(WON))
    with pytest.raises(ValueError, match=cause):
        Expedition.read(data)


@pytest.mark.parametrize("place", SECOND.places)
def test_any_way_that_can_be_loaded_can_be_taken(place):
    run = Expedition.read(json.loads(at_first_fork()) | {"fork": [[place, *["demon"] * 8]] * 3})
    assert (bool(run.play("choose 0")), len(run.game.ghosts)) == (True, 8)


def test_released_seeds_deal_the_same_forks_fields_and_play():
    assert expeditions.second_digests() == json.loads((SAMPLES / "3" / "expedition-2-golden.json").read_text())
