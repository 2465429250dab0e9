"""The committed board is the one described, and the files for its maker are made from it."""

import csv
import re
import zipfile
from itertools import pairwise
from math import dist

import pytest

from firmware.setup import wiring
from hardware.case import dimensions
from hardware.case.dimensions import centers
from hardware.pcb import modules, reader

GERBERS = reader.FILE.with_name("gerbers")


def gerber(name):
    (file,) = GERBERS.glob(f"*-{name}.*")
    return file.read_text(encoding="utf-8")


def spot(x, y):
    return round(x * 1000), round(y * 1000)


def on_board(point):
    return spot(point[0], -point[1])


def plotted(text):
    """A copper layer's pads, each with its net, and its tracks."""
    pads, tracks, net, last = set(), set(), "", None
    for name, x, y, code in re.findall(r"%TO\.N,(.*)\*%|X(-?\d+)Y(-?\d+)D0([123])\*", text):
        if not code:
            net = name.replace("N/C", "")
            continue
        here = spot(int(x) / 1e6, int(y) / 1e6)
        if code == "3":
            pads.add((here, net))
        elif code == "1":
            tracks.add((last, here, net))
        last = here
    return pads, tracks


def missing_from(text, board, layer):
    pads = {
        (on_board(pad.at), pad.net)
        for footprint in board.footprints.values()
        for pad in footprint.pads
        if pad.number and (pad.drill or layer == "F.Cu")
    }
    tracks = {(on_board(t.start), on_board(t.end), t.net) for t in board.tracks if t.layer == layer}
    assert pads and tracks
    plotted_pads, plotted_tracks = plotted(text)
    return (pads - plotted_pads) | (tracks - plotted_tracks)


def drilled(text):
    sizes = dict(re.findall(r"^(T\d+)C([\d.]+)$", text, re.MULTILINE))
    return {
        (spot(float(x), float(y)), float(sizes[tool]))
        for tool, holes in re.findall(r"^(T\d+)\n((?:X.*\n)+)", text, re.MULTILINE)
        for x, y in re.findall(r"X(\S+)Y(\S+)", holes)
    }


def test_it_has_two_layers_and_fits_the_cheapest_size(board):
    assert board.copper_layers == ["F.Cu", "B.Cu"]
    assert max(board.width, board.height) <= 100


def test_it_carries_the_circuits_parts_and_mounting_holes(board, circuit):
    holes = centers(board, "H")
    fitted = {ref: (f.name, f.value) for ref, f in board.footprints.items() if ref not in holes}
    assert fitted == {ref: (p.footprint, p.value) for ref, p in circuit.items() if p.footprint}
    assert len(holes) >= 4


def test_kicads_rule_check_found_nothing():
    report = reader.FILE.with_name("rule-check.txt").read_text(encoding="utf-8")
    assert "Found 0 DRC violations" in report
    assert "Found 0 unconnected pads" in report


def test_the_keys_lie_and_are_lettered_as_the_firmware_reads_them(board):
    keys = [part for part in board.footprints.values() if any("ROW" in p.net for p in part.pads)]
    keys.remove(board.footprints["U1"])
    keys.sort(key=lambda key: key.middle[::-1])
    for index, (key, legend) in enumerate(zip(keys, wiring.KEYS, strict=True)):
        assert legend in [label.words for label in key.labels]
        assert {pad.net for pad in key.pads} == {f"/ROW{index // 4 + 1}", f"/COL{index % 4 + 1}"}


def test_it_is_upright_with_the_screen_over_the_lights_over_the_keys(board):
    screen = dimensions.feature(board, "DS1", modules.OLED_PICTURE)
    lights, keys = centers(board, "LED").values(), dimensions.switches(board)[0].values()
    assert board.height > board.width
    assert screen.y > max(y for _, y in lights) > max(y for _, y in keys)
    for group in [screen[:2]], lights, keys:
        assert sum(x for x, _ in group) / len(group) == pytest.approx(board.width / 2)
    assert board.footprints["U1"].behind


def test_the_pixels_are_chained_from_left_to_right_in_a_row(board):
    pixels = centers(board, "LED")
    assert len(pixels) == wiring.LIGHTS
    for left, right in pairwise(pixels):
        assert pixels[left][0] < pixels[right][0]
        assert pixels[left][1] == pytest.approx(pixels[right][1])
        assert {(left, 2), (right, 4)} in board.nets()


def left_and_right(socket):
    """A JST PH socket's pads, looking into it with its slot on top.

    The slot, which takes the plug's rib, is in the long wall that is nearer to the pins. Pad
    numbers are no guide: KiCad counts from one end, and Adafruit and SparkFun from the other.
    """
    assert socket.name.endswith("JST_PH_B2B-PH-K_1x02_P2.00mm_Vertical")
    one, other = sorted(socket.pads, key=lambda pad: pad.at)
    assert one.at[1] == other.at[1]
    heights = [y - one.at[1] for _, y in socket.body]
    slot_is_up = -min(heights) < max(heights)
    # The board is drawn from the front, so a part behind it has left and right exchanged.
    return (one, other) if slot_is_up != socket.behind else (other, one)


def test_adafruits_and_sparkfuns_battery_plugs_fit_as_they_come(board, circuit):
    red, black = circuit["BT1"].nets[1], circuit["BT1"].nets[2]
    assert [pad.net.lstrip("/") for pad in left_and_right(board.footprints["J1"])] == [red, black]


def test_the_red_leads_label_is_beside_the_contact_that_it_meets(board):
    socket = board.footprints["J1"]
    (label,) = (label for label in socket.labels if label.words == "+ red")
    red, black = left_and_right(socket)
    assert dist(label.at, red.at) < dist(label.at, black.at)


@pytest.mark.parametrize("layer", ["F.Cu", "B.Cu"])
def test_the_gerbers_hold_every_pad_and_track(board, layer):
    assert missing_from(gerber(layer.replace(".", "_")), board, layer) == set()


def test_gerbers_with_a_pad_on_another_net_are_noticed(board):
    assert missing_from(gerber("F_Cu").replace("%TO.N,/SDA*", "%TO.N,/SCL*"), board, "F.Cu")


def test_gerbers_from_before_a_track_moved_are_noticed(board):
    track = board.tracks[0]._replace(end=(1, -1))
    changed = board._replace(tracks=[track])
    assert len(missing_from(gerber(track.layer.replace(".", "_")), changed, track.layer)) == 1


@pytest.mark.parametrize(("name", "plated"), [("PTH", True), ("NPTH", False)])
def test_the_drill_files_hold_every_hole(board, name, plated):
    pads = [pad for footprint in board.footprints.values() for pad in footprint.pads if pad.drill]
    holes = {(on_board(pad.at), pad.drill) for pad in pads if bool(pad.number) == plated}
    via = 0.4
    assert {hole for hole in drilled(gerber(name)) if hole[1] != via} == holes


def test_the_zip_holds_the_same_files():
    with zipfile.ZipFile(GERBERS.with_suffix(".zip")) as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped == {file.name: file.read_bytes() for file in GERBERS.iterdir()}
    assert len(zipped) == 10  # copper, mask and lettering twice, paste, outline, and two of drills


def table(name):
    with reader.FILE.with_name(name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_the_paste_is_on_every_surface_pad_and_no_other(board):
    pads = [pad for part in board.footprints.values() for pad in part.pads if not pad.drill]
    assert {at for at, _ in plotted(gerber("F_Paste"))[0]} == {on_board(pad.at) for pad in pads}


def test_a_maker_is_told_what_each_surface_part_is_and_where_its_pads_are(board, circuit):
    stocked = {
        ref: row["LCSC Part #"]
        for row in table("assembly-bom.csv")
        for ref in row["Designator"].split(",")
    }
    assert stocked == {ref: part.lcsc for ref, part in circuit.items() if part.lcsc}
    assert stocked.keys() >= centers(board, "LED").keys()

    places = table("assembly-positions.csv")
    assert sorted(row["Designator"] for row in places) == sorted(stocked)
    for row in places:
        at = (float(row[axis].removesuffix("mm")) for axis in ("Mid X", "Mid Y"))
        assert spot(*at) == on_board(board.footprints[row["Designator"]].middle)
        assert row["Layer"] == "Top"
