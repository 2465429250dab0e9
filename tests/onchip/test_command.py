"""What the bench does before it emulates anything, and with what it has measured."""

import struct
import sys

import pytest

from host_sim.onchip import report, uf2
from host_sim.onchip.__main__ import main

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59


def made_up_uf2(board="Raspberry Pi Pico", family=RP2040, name="Adafruit CircuitPython"):
    payloads = [b"first block", f"{name} 1.2.3 on 2020-01-01; {board} with rp2040".encode()]
    return b"".join(
        struct.pack("<8I", 0x0A324655, 0x9E5D5157, 0x2000, 0x10000000 + 256 * n, 256, n, 2, family)
        + payload.ljust(476, b"\0")
        + struct.pack("<I", 0x0AB16F30)
        for n, payload in enumerate(payloads)
    )


@pytest.fixture
def path(tmp_path):
    return tmp_path / "circuitpython.uf2"


@pytest.fixture
def refusal(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        assert stop.value.code == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


def test_a_uf2_gives_its_version_and_flash(path):
    path.write_bytes(made_up_uf2())
    circuitpython = uf2.load(path)
    assert circuitpython.version == "1.2.3"
    assert circuitpython.flash.startswith(b"first block".ljust(256, b"\0") + b"Adafruit")
    assert circuitpython.flash[512:] == b"\xff" * (uf2.NVM_AT - 512)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not a UF2"),
        (b"<html>Not found</html>", "not a UF2"),
        (made_up_uf2()[:700], "cut short"),
        (made_up_uf2()[:512], "cut short"),
        (made_up_uf2()[:-1] + b"?", "damaged"),
        (made_up_uf2(family=RP2350), "another chip"),
        (made_up_uf2(name="MicroPython"), "not CircuitPython"),
        (made_up_uf2(board="Raspberry Pi Pico W"), "for the Raspberry Pi Pico W"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_a_wrong_file_is_refused(path, refusal, content, reason):
    path.write_bytes(content)
    line = refusal(path)
    assert reason in line
    assert "circuitpython.org" in line


def test_a_missing_file_is_refused(path, refusal):
    assert "Cannot read" in refusal(path)
    assert "Cannot read" in refusal(path.parent)
    assert "UF2" in refusal()
    assert "Name a CircuitPython UF2" in refusal("")


def test_a_missing_emulator_is_named(path, refusal, monkeypatch):
    path.write_bytes(made_up_uf2())
    monkeypatch.setitem(sys.modules, "rp2040py", None)
    assert "rp2040py is not installed" in refusal(path)


@pytest.mark.parametrize("option", ["--only=speed", "--games=1", "--jobs=0"])
def test_a_wrong_option_is_refused(path, refusal, option):
    assert option.partition("=")[0] in refusal(path, option)


@pytest.mark.parametrize(
    ("samples", "missed"),
    [
        ({"digit": [12, 25, 50], "nudge": [9000]}, []),
        ({"digit": [12, 26, 27]}, ["A typed digit, median"]),
        ({"digit": [12, 12, 51]}, ["A typed digit, worst"]),
        ({"spare": [15_000]}, []),
        ({"spare": [14_999]}, ["Heap taken away, with the tour and the largest work done"]),
        ({"heap by game": [900, 800, 900, 700]}, []),
        ({"heap by game": [900, 900, 800, 800]}, ["Heap lost from game to game"]),
    ],
)
def test_the_table_marks_each_missed_target(samples, missed):
    lines = report.table("1.2.3", samples).splitlines()
    assert [line.split("|")[1].strip() for line in lines if "missed" in line] == missed


def test_the_table_is_markdown_and_says_that_it_is_emulated():
    assert report.table("1.2.3", {"welcome": [1745], "stock welcome": [876]}).splitlines() == [
        "| Emulated Pico, CircuitPython 1.2.3 | Target |   Ours | Baseline |",
        "| ---------------------------------- | -----: | -----: | -------: |",
        "| Power-on to the welcome screen     |  2.1 s | 1.75 s |   876 ms |",
    ]


def test_the_table_names_the_board():
    assert report.table("9.2.8", {}, "macropad").startswith("| Emulated MacroPad, CircuitPython 9")
