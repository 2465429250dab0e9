"""The whole device across power cuts."""

import pytest

from host_sim.bench import Bench
from host_sim.parts import Flash, Kit
from host_sim.parts.flash import PowerCut
from tests.saves.images import FORMAT_1 as SAMPLE
from tests.saves.images import newer_image


def test_the_game_is_back_with_no_key(game):
    game.press("1122#6615#")
    before = game.screen, game.lights
    game.powercut()
    assert (game.screen, game.lights) == before
    game.press("5616#")
    assert "You win in 3!" in game.screen


def test_after_a_finished_game_comes_the_welcome(game):
    game.press("5616#")
    game.powercut()
    assert "Mastermind" in game.screen


def test_a_guess_is_saved_before_its_result_is_shown(game):
    game.press("6615")
    seen = []
    game.kit.flash.on_write = lambda image: seen.append((game.screen, game.lights))
    before = game.screen, game.lights
    game.press("#")
    assert seen == [before]


def test_a_cut_in_the_middle_of_saving_shows_nothing_and_costs_no_try(game):
    game.press("1122#6615")
    game.kit.flash.cut_power_after(5, torn=0x21)
    game.press("#")
    assert not game.running
    game.powercut()
    assert " 2/12" in game.screen


def test_the_sample_save_plays_on():
    device = Bench(Kit(flash=Flash(SAMPLE.read_bytes())))
    device.press("5616#")
    assert "Assisted win: 3" in device.screen


def test_a_newer_save_gets_a_notice_and_the_game_goes_on():
    device = Bench(Kit(flash=Flash(newer_image())))
    assert "newer" in device.screen
    assert "newer version" in device.kit.usb.text
    device.press("##1122#")
    assert " 2/12" in device.screen
    assert device.kit.flash.data == newer_image()


def test_a_board_without_nvm_plays_without_saving():
    device = Bench(Kit(flash=None))
    device.press("D4123#5616#D67")
    assert "Wins 1" in device.screen
    assert "no game is saved" in device.kit.usb.text


def test_the_flash_model_erases_all_for_any_overwrite():
    flash = Flash()
    flash[0:2], flash[9:10] = b"ab", b"c"
    assert flash.erases == 0
    flash.cut_power_after(0)
    with pytest.raises(PowerCut):
        flash[9:10] = b"d"
    assert (flash.erases, set(flash.data)) == (1, {0xFF})
