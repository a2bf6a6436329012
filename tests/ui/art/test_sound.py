"""What is heard when, and what Pyxel's recordings of it hold."""

import json
import wave
from array import array
from dataclasses import replace
from itertools import groupby, pairwise
from unittest.mock import patch

import pytest
import pyxel

from game.logic import preset
from game.ui.art.atlas import TUNE, Sound

from ...moves import next_move

WIND, RAIN, BIRD = [Sound.BREEZE, Sound.GUSTS], [Sound.RAIN], [Sound.DRIPS, Sound.BIRD]
USUAL_GAIN = 0.125  # at which Pyxel records a sound


def gains():
    return [channel.gain for channel in list(pyxel.channels)]


def wind():
    return pyxel.channels[0].gain, pyxel.channels[0].detune


def begin(start, rules):
    driver = start()
    driver.deal(rules)
    driver.press("c")
    move(driver)
    return driver


def move(driver):
    driver.play(next_move(driver.game))
    driver.frame()


def choices_box(start):
    driver = start("--preset", "breeze")
    driver.choose("Choices")
    driver.wait(1200)
    return driver


def test_by_the_clock_the_wind_rises_and_then_come_rain_and_a_bird(start):
    driver, heard = begin(start, replace(preset("breeze"), storm_seconds=10)), []
    assert driver.music == []
    driver.wait_until(lambda: driver.music)
    while not driver.game.storming:
        heard.append(wind())
        driver.frame(ms=500)
    assert heard == sorted(heard)
    assert heard[-1][0] > 5 * heard[0][0] > 0
    assert heard[-1][1] > heard[0][1] + 1000
    driver.wait(2000)
    assert driver.music == [WIND, RAIN, BIRD]
    driver.wait(2000)
    assert driver.music == [WIND, RAIN, BIRD, WIND]


def test_by_moves_the_wind_rises_with_each_move_and_sinks_while_the_player_thinks(start):
    driver, heard = begin(start, replace(preset("breeze"), storm_seconds=0, storm_moves=4)), []
    for _ in range(2):
        heard.append(wind())
        move(driver)
    heard.append(loudest := wind())
    assert all(now[0] > before[0] and now[1] > before[1] for before, now in pairwise(heard))
    driver.frame(12, ms=900)
    assert 0 < wind()[0] < loudest[0] / 2
    move(driver)
    driver.wait(2500)
    assert driver.music == [WIND, RAIN, BIRD]


def test_a_pause_stills_the_weather(start):
    driver = begin(start, replace(preset("breeze"), storm_seconds=5))
    driver.wait(2000)
    with patch.object(pyxel, "stop") as stop:
        driver.press("p")
    stop.assert_called_once_with(0)


def test_the_tune_plays_only_while_no_game_is_in_front_and_not_for_a_box_that_is_soon_closed(start):
    driver = start("--preset", "breeze")
    driver.press("f1", "escape")
    driver.wait(2000)
    assert driver.music == []
    driver.press("f1")
    driver.wait(2000)
    assert (driver.music, wind()[1]) == (["tune"], 0)
    with patch.object(pyxel, "stop") as stop:
        driver.press("escape")
    assert {call.args[0] for call in stop.call_args_list} == {0, 1, 2}


def test_nothing_sounds_before_the_first_press(start):
    driver = start("--preset", "breeze")
    driver.play("undo")
    driver.game_window.close()
    driver.move((50, 50))
    driver.wait(2000)
    assert (driver.sounds, gains()[3], driver.music) == ([Sound.REFUSED], 0, [])
    driver.press("c")
    assert driver.music == ["tune"]
    assert all(gains()[:3])


def test_each_volume_is_its_own_and_is_kept(start):
    driver = choices_box(start)
    music = gains()[0]
    driver.push("Effects")
    effects = gains()[3]
    assert (driver.choices.effects_volume, driver.sounds, gains()[0]) == (2, [Sound.SPREAD], music)
    driver.press("tab", "tab", "right", "down", "right")
    assert (gains()[3] > effects, gains()[0] > music) == (True, True)
    assert (start().choices.effects_volume, start().choices.music_volume) == (3, 4)


def test_music_can_be_off_while_effects_are_on(start):
    driver = choices_box(start)
    x, y = driver.gadget("Music")
    with patch.object(pyxel, "stop") as stop:
        driver.drag((x, y), (x - 100, y))
    assert stop.call_count == 3
    driver = begin(start, replace(preset("breeze"), storm_seconds=3))
    driver.wait(5000)
    assert (driver.music, Sound.THUNDER in driver.sounds, gains()[2]) == ([], True, USUAL_GAIN)


@pytest.mark.parametrize("stored", [{"sound": False}, {"effects_volume": -7, "music_volume": -1}])
def test_a_stored_silence_covers_the_music_too(start, home, stored):
    home.mkdir()
    (home / "choices.json").write_text(json.dumps({"format": 1} | stored))
    driver = choices_box(start)
    driver.press("escape", "u")
    assert driver.music == []
    assert not driver.sounds or gains()[3] == 0


def melody(sound):
    return [note for note, _ in groupby(pyxel.sounds[sound].notes) if note >= 0]


def test_a_win_quotes_the_tune_and_a_loss_quotes_it_in_the_minor(start):
    driver = start()
    opening = melody(pyxel.musics[TUNE].seqs[0][0])[:6]
    assert melody(Sound.WIN)[:6] == opening
    assert [ours - theirs for ours, theirs in zip(melody(Sound.LAMENT), opening, strict=False)] == [
        -12, -12, -13, -12, -12, -12
    ]  # fmt: skip
    driver.deal("storm-easy")
    mine = divmod(driver.game.ask.picture_with_mines().index("*"), driver.game.rules.width + 1)[::-1]
    driver.play("clear {} {}".format(*mine))
    assert driver.sounds[-2:] == [Sound.LOSS, Sound.LAMENT]


def test_the_tunes_voices_keep_together_for_over_a_minute_and_each_part_fits_the_editor(start):
    start()
    voices = [[pyxel.sounds[number] for number in voice] for voice in pyxel.musics[TUNE].seqs if len(voice)]
    (seconds,) = {round(sum(part.total_sec() for part in voice), 3) for voice in voices}
    assert (len(voices), 60 < seconds < 120) == (3, True)
    assert max(len(sound.notes) for sound in pyxel.sounds) <= 48


def test_every_sound_is_distinct_and_at_full_volume_the_four_loudest_together_do_not_clip(start, tmp_path):
    driver = choices_box(start)
    x, y = driver.gadget("Effects")
    driver.drag((x, y), (x + 100, y))
    numbers, waves = {*Sound, *(number for voice in pyxel.musics[TUNE].seqs for number in voice)}, set()
    for number in numbers:
        pyxel.sounds[number].save(str(tmp_path / "sound"), pyxel.sounds[number].total_sec())
        with wave.open(str(tmp_path / "sound.wav")) as file:
            waves.add(file.readframes(file.getnframes()))
    peaks = sorted(max(map(abs, array("h", samples))) for samples in waves)
    assert len(waves) == len(numbers)
    assert peaks[0] > 300
    assert 1 < gains()[3] / USUAL_GAIN < 32_767 / sum(peaks[-4:])
