"""The committed meshes will print, and their openings lie over the committed board's parts."""

import math

import pytest

from firmware.setup import wiring
from hardware.case import dimensions, mesh
from hardware.pcb import modules


def test_the_case_has_the_boards_dimensions(board):
    measured = dimensions.as_scad(board)
    assert dimensions.FILE.read_text(encoding="utf-8") == measured, "run make hardware"


@pytest.mark.parametrize("piece", mesh.PIECES)
def test_each_piece_is_watertight_and_needs_no_support(piece):
    shape = mesh.load(piece)
    assert mesh.is_watertight(shape)
    assert shape[:, :, 2].min() == pytest.approx(0, abs=0.001)
    assert mesh.overhang(shape) == 0
    assert mesh.widest_bridge(shape) <= mesh.BRIDGE


def test_a_hole_or_an_inside_out_mesh_is_noticed():
    tray = mesh.load("tray")
    assert not mesh.is_watertight(tray[1:])
    assert not mesh.is_watertight(tray[:, ::-1])


def upside_down(piece):
    shape = mesh.load(piece) * (-1, 1, -1)
    shape[:, :, 2] -= shape[:, :, 2].min()
    return shape


def test_a_piece_printed_upside_down_would_need_support():
    assert mesh.widest_bridge(upside_down("keys")) == math.inf  # springs in mid-air


def test_a_long_bridge_is_noticed():
    assert mesh.BRIDGE < mesh.widest_bridge(mesh.load("cradle") * 3) < math.inf


def test_a_slope_of_more_than_45_degrees_is_noticed():
    assert mesh.overhang(mesh.load("door") * (1, 1, 0.8)) > 0


def covered(piece, board, points, *, face_down):
    shape = mesh.load(piece)
    return [mesh.covers(shape, board.width - x if face_down else x, y) for x, y in points]


@pytest.mark.parametrize("lid", ["lid", "lid-battery"])
def test_the_lid_is_open_over_the_keys_lights_and_screen_and_closed_between_keys(board, lid):
    view = dimensions.feature(board, "DS1", modules.OLED_PICTURE)
    keys = dimensions.switches(board)[0].values()
    corners = [(view.x + n * view.width, view.y + n * view.depth) for n in (-0.5, 0.5)]
    points = [*keys, *dimensions.centers(board, "LED").values(), *corners]
    assert not any(covered(lid, board, points, face_down=True))
    assert all(covered(lid, board, [(x + 8, y) for x, y in keys], face_down=True))


def test_only_the_battery_lid_is_open_over_on_and_off(board):
    buttons = dimensions.switches(board)[1].values()
    assert covered("lid", board, buttons, face_down=True) == [True, True]
    assert covered("lid-battery", board, buttons, face_down=True) == [False, False]


def test_there_is_a_cap_for_each_switch_and_a_diffuser_for_each_pixel(board):
    keys, buttons = dimensions.switches(board)
    assert all(covered("keys", board, keys.values(), face_down=False))
    assert all(covered("buttons", board, buttons.values(), face_down=False))
    pixels = dimensions.centers(board, "LED").values()
    assert all(covered("diffusers", board, pixels, face_down=True))


@pytest.mark.parametrize("tray", ["tray", "tray-battery"])
def test_the_trays_are_open_for_the_screws_bootsel_and_the_piezo(tray, board):
    points = [
        *dimensions.centers(board, "H").values(),
        *dimensions.centers(board, "BZ").values(),
        dimensions.feature(board, "U1", modules.PICO_BOOTSEL)[:2],
    ]
    assert not any(covered(tray, board, points, face_down=False))


def test_the_door_closes_the_opening_behind_the_keys(board):
    behind = [dimensions.switches(board)[0][key] for key in "5689"]
    assert not any(covered("tray-battery", board, behind, face_down=False))
    assert all(covered("door", board, behind, face_down=False))


def test_the_cradle_lies_between_the_batteries_and_every_joint_of_the_keys(board):
    keys = [part for part in board.footprints.values() if part.value in wiring.KEYS]
    joints = [(pad.at[0], -pad.at[1]) for key in keys for pad in key.pads]
    assert covered("cradle", board, joints, face_down=True) == [True] * 64
