import subprocess

import pytest

from host_sim.common.errors import Failure
from host_sim.deploy import fat, imports, payload, plan
from host_sim.deploy.bytecode import Compiler
from tests.deploy.drives import listed, put

PICO_W_DRIVE = 508 * 1024


@pytest.fixture
def used(monkeypatch, tmp_path):
    """What is deployed of a made-up firmware."""

    def used(files):
        put(tmp_path, {name: text.encode() for name, text in files.items()})
        monkeypatch.setattr(payload, "drive_files", lambda: {one: tmp_path / one for one in files})
        return set(payload.used_files())

    return used


def test_only_what_the_board_can_import_is_deployed(used):
    wanted = {
        "boot.py": "import usb_hid",
        "code.py": "from firmware.a import main",
        "firmware/a.py": "from . import b\ndef late():\n import firmware.full.c, driver",
        "firmware/b.py": "if TYPE_CHECKING:\n import firmware.types\nelse:\n import firmware.d",
        "firmware/d.py": "import firmware.a",
        "firmware/full/__init__.py": "from .e import E",
        "firmware/full/c.py": "",
        "firmware/full/e.py": "",
        "firmware/screens/game/named_by_the_router.py": "from ...f import F",
        "firmware/f.py": "",
        "firmware/data/x.book": "",
        "firmware/lib/driver.py": "try:\n import framebuf\nexcept ImportError:\n import fallback",
        "firmware/lib/fallback.py": "",
    }
    unwanted = {
        "firmware/__init__.py": '"""Only a docstring."""',
        "firmware/screens/__init__.py": "",
        "firmware/types.py": "",
        "firmware/laptop_only.py": "import firmware.its_helper",
        "firmware/its_helper.py": "",
        "firmware/lib/unused.py": "",
    }
    assert used(wanted | unwanted) == set(wanted)


def test_a_syntax_error_is_named_with_its_line(used):
    with pytest.raises(Failure, match=r"code\.py, line 2"):
        used({"code.py": "\ndef"})


def test_the_public_names_and_the_real_drivers_are_on_the_board(bytecode):
    engine = [f"firmware.engine.{name}" for name in ("codes", "dice", "game", "rules")]
    drivers = ["framebuf", "adafruit_ssd1306", "neopixel"]
    assert {*engine, "firmware.console.classic", *drivers} < set(map(imports.module_name, bytecode))


def test_every_module_is_bytecode_but_those_that_run_before_the_check_of_sizes(bytecode, source):
    assert {name for name in bytecode if name.endswith(".py")} == {*payload.AS_SOURCE} & {*source}
    assert {data[:2] for name, data in bytecode.items() if name.endswith(".mpy")} == {b"C\x06"}
    joined = [part for parts in payload.bundle_of(source).parts.values() for part in parts]
    compiled = [imports.module_name(name) for name in bytecode if name.endswith(".mpy")]
    for name in source:
        if name.endswith(".py") and name not in payload.AS_SOURCE:
            assert imports.module_name(name) in compiled + joined


def test_only_the_first_byte_is_changed(bytecode, source, tmp_path):
    put(tmp_path, {"firmware/lib/neopixel.py": source["firmware/lib/neopixel.py"]})
    subprocess.run(
        [Compiler().program, "-s", "neopixel", "firmware/lib/neopixel.py"], cwd=tmp_path, check=True
    )
    assert (tmp_path / "firmware/lib/neopixel.mpy").read_bytes() == b"M" + bytecode[
        "firmware/lib/neopixel.mpy"
    ][1:]


def test_async_code_stays_source_and_a_compilers_complaint_is_passed_on(bytecode):
    assert Compiler().compile("x.py", b"async def f(): pass") is None
    with pytest.raises(Failure, match="x, line 1: SyntaxError"):
        Compiler().compile("x.py", b"match 1:\n case 1: pass")


def test_the_drivers_keep_their_notices(bytecode, source):
    notices = bytecode[payload.LICENSES].decode()
    assert notices.count("Permission is hereby granted") == 2
    for name in ("adafruit_ssd1306", "neopixel"):
        lines = source[f"firmware/lib/{name}.py"].decode().splitlines()
        authors = [line for line in lines if "SPDX-FileCopyrightText" in line]
        assert authors
        assert all(line in notices for line in authors)


def room_left_on_a_pico_w(files):
    its_own = dict.fromkeys(("boot_out.txt", "settings.toml", "sd/x", ".fseventsd/x"), b"x")
    return PICO_W_DRIVE - len(fat.image(files | its_own, PICO_W_DRIVE))


def test_it_fits_a_pico_w_when_a_mac_deploys_it(bytecode):
    """`deploy` removes each file's 4 kB of attributes before it writes the next."""
    at_the_end = {"mastermind-draft.tmp": plan.STAND_IN, "._mastermind-draft.tmp": bytes(4096)}
    assert room_left_on_a_pico_w(listed(bytecode) | at_the_end) >= 0
