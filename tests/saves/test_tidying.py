"""`boot.py` and its spare file, on the bench."""

import itertools
import random

import pytest

from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from host_sim.parts import Flash, Kit
from host_sim.parts.flash import BLANK
from tests.saves import images
from tests.saves.opening import opened, saved, tearing, used, with_room

HALF_FULL = with_room(1900)


def switched_on(image, kit=None, **options):
    kit = kit or Kit()
    kit.flash.data[:] = image
    return Bench(kit, **options)


def cut_in_the_tidy(writes, share=0.5, image=HALF_FULL):
    kit = Kit()
    kit.flash.tear(writes, tearing(random.Random(writes), share))
    return switched_on(image, kit)


@pytest.mark.parametrize(("end", "resets"), [(2048, 0), (2049, 1)])
def test_a_save_is_tidied_once_it_is_over_half_full(end, resets):
    image = with_room(4096 - end)
    device = switched_on(image)
    assert (device.resets, used(device.kit.flash) < 500) == (resets, bool(resets))
    assert saved(device.kit.flash) == saved(Flash(image))
    assert "1122 ○···" in device.screen
    device.powercut()
    assert device.resets == resets


@pytest.mark.parametrize("sample", images.SAMPLES, ids=lambda path: path.stem)
def test_each_released_format_is_whole_after_a_tidy(sample):
    image = images.image(sample.read_bytes().rstrip(b"\xff").ljust(2100, b"\0"))
    device = switched_on(image)
    assert (device.resets, saved(device.kit.flash)) == (1, saved(Flash(sample.read_bytes())))


@pytest.mark.parametrize("share", [0, 0.002, 0.5, 1])
def test_no_cut_in_a_tidy_or_in_its_recovery_loses_anything(share):
    dice, before = random.Random(1), saved(Flash(HALF_FULL))
    for writes in itertools.count():
        device = cut_in_the_tidy(writes, share)
        if device.running:
            break
        for again in (dice.randrange(2), dice.randrange(4)):
            device.kit.flash.tear(again, tearing(dice, dice.choice([0.002, 0.5])))
            device.powercut()
        device.kit.flash.tear(10**9, None)
        device.powercut()
        assert saved(device.kit.flash) == before, writes
    assert writes == 8  # an erase and a write, for the copy, its seal, nvm and the seal again


def test_an_erase_that_leaves_any_bits_at_all_is_finished_too():
    device = cut_in_the_tidy(4)
    device.kit.flash.data[:] = random.Random(1).randbytes(4096)
    device.powercut()
    assert saved(device.kit.flash) == saved(Flash(HALF_FULL))


def flip_a_bit(device):
    device.press("3345#")
    device.kit.flash.data[40] ^= 4


def wipe(device):
    device.kit.flash.data[:] = BLANK


def lend_it_out(device):
    device.kit.flash.data[:] = b"another program " * 256


@pytest.mark.parametrize("change", [flip_a_bit, lambda one: one.press("D60#"), wipe, lend_it_out])
def test_after_a_whole_tidy_the_spare_brings_nothing_back(change):
    device = switched_on(HALF_FULL)
    change(device)
    image = bytes(device.kit.flash.data)
    device.powercut()
    assert (device.kit.flash.data, device.resets) == (image, 1)


def played_on(image):
    flash = Flash(image)
    opened(flash).step_setting("sound")
    return bytes(flash.data)


@pytest.mark.parametrize("writes", [4, 6], ids=["before the erase", "after the write"])
def test_a_sealed_spare_gives_way_to_a_save_that_has_been_played_on(writes):
    device = cut_in_the_tidy(writes, share=0)
    if writes == 6:  # the seal's erase has not begun
        assert device.kit.spare.data[8192:].startswith(b"MMND")
    newer = played_on(device.kit.flash.data)
    assert saved(switched_on(newer, device.kit).kit.flash) == saved(Flash(newer))
    assert not any(device.kit.spare.data[8192:])


@pytest.mark.parametrize(
    ("image", "uid"),
    [(BLANK, b"another!"), (played_on(BLANK), bytes(8)), (images.newer_image(), bytes(8))],
    ids=["blank", "its own save", "a newer format"],
)
def test_a_drive_from_another_board_brings_no_save_along(image, uid):
    kit = Kit()
    kit.spare.data[:], kit.uid = cut_in_the_tidy(4).kit.spare.data, uid
    assert switched_on(image, kit).kit.flash.data == image


@pytest.mark.parametrize(
    "image",
    [images.image(images.header(5), bytes(3500)), b"another program " * 256],
    ids=["a newer format", "another program's"],
)
def test_what_is_no_save_of_ours_is_left_alone(image):
    device = switched_on(image)
    assert (device.kit.flash.data, any(device.kit.spare.data), device.resets) == (image, False, 0)


def test_another_programs_bytes_make_way_for_a_game_with_no_restart():
    device = switched_on(b"another program " * 256)
    device.press("D4123#6615#")
    device.powercut()
    assert (device.score, device.resets) == ((2, 2), 0)


def test_a_save_that_cannot_be_made_shorter_is_not_tidied_again():
    settings = [images.record(25, "Bi", number, 0) for number in range(100, 132)]
    tables = [images.record(17, "B19H", number, 3, *[0] * 18) for number in range(100, 124)]
    notes = [images.record(28, "3HB", number, 2, 0, 0) for number in range(1, 9)]
    device = switched_on(images.image(images.header(3), *settings * 2, *tables, *notes))
    assert (device.resets, used(device.kit.flash) > 2048) == (1, True)


@pytest.mark.parametrize(
    ("edit", "resets"),
    [
        (None, 0),
        ("def (", 0),
        ("raise MemoryError", 0),
        ("import time\nwhile True: time.sleep(1)", 1),
    ],
    ids=["missing", "damaged", "failing", "endless"],
)
def test_boot_py_ends_quietly_whatever_has_become_of_the_firmware(edit, resets, tmp_path, capsys):
    files = drive_files() | {"firmware/state/journal/compacting.py": tmp_path / "edited.py"}
    if edit:
        (tmp_path / "edited.py").write_text(edit)
    else:
        files = {name: path for name, path in files.items() if "compacting" not in name}
    device = switched_on(HALF_FULL, files=files)
    device.wait(10_000 * resets)
    assert (device.score, "1122" in device.screen, device.resets) == ((0, 1), True, resets)
    device.wait(10_000)  # the watchdog is off again
    assert (device.kit.flash.data, device.resets) == (HALF_FULL, resets)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("part", ["flash", "spare"])
def test_flash_that_takes_no_writes_does_not_keep_it_resetting(part):
    kit = Kit()
    if part == "spare":
        kit.spare.data[8192:8196] = b"MMND"
    worn, image = getattr(kit, part), bytes(kit.spare.data) if part == "spare" else HALF_FULL
    worn.on_write = lambda _: worn.data.__setitem__(slice(None), image)
    device = switched_on(HALF_FULL, kit)
    device.wait(20_000)
    assert (device.resets, "1122" in device.screen) == (1, True)


def test_a_spare_file_of_another_size_is_never_written():
    kit = Kit()
    kit.spare = Flash(bytes(8192))
    assert (switched_on(HALF_FULL, kit).resets, any(kit.spare.data)) == (0, False)
