"""`mastermind trace`, on tracebacks as a board prints them from the bundled firmware."""

import re
import sys
import traceback

import pytest

from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from host_sim.deploy.imports import module_name
from host_sim.deploy.payload import bundle_of, used_files


@pytest.fixture
def printed(bundled_files):
    """The traceback of a failing flash, with the modules' names for the files."""
    device = Bench(files=bundled_files, strict=False)
    device.kit.flash.fault = OSError("the flash fails")
    device.press("#")
    names = {str(path): module_name(name) for name, path in bundled_files.items()}
    frames = traceback.extract_tb(device.chip.crashes[0].__traceback__)
    return "".join(
        f'  File "{names[one.filename]}", line {one.lineno}, in {one.name}\r\n'
        for one in frames
        if one.filename in names
    )


def test_each_place_is_the_one_that_the_source_gives(mastermind, printed):
    device = Bench(strict=False)
    device.kit.flash.fault = OSError("the flash fails")
    device.press("#")
    names = {str(path): name for name, path in drive_files().items()}
    frames = traceback.extract_tb(device.chip.crashes[0].__traceback__)
    expected = [(names[one.filename], one.name) for one in frames if one.filename in names]
    assert "firmware.groups." in printed and re.search(r", in _[A-Z]+\r", printed)

    ran = mastermind("trace", typed=f"Traceback (most recent call last):\r\n{printed}OSError: x")
    assert (ran.status, ran.err) == (0, "")
    assert re.findall(r'File "(.+)", line \d+, in (.+)', ran.out) == expected
    last = next(one for one in reversed(frames) if one.filename in names)
    assert f"line {last.lineno}, in {last.name}\n    {last.line}\nOSError: x\n" in ran.out


def test_a_short_name_in_the_message_is_spelled_out(mastermind, printed, tmp_path):
    """The first place in the traceback is the app's `self._loop.step()`."""
    contents = {name: path.read_bytes() for name, path in used_files().items()}
    short, pasted = bundle_of(contents).attributes["_loop"], tmp_path / "pasted.txt"
    first = printed.splitlines()[0]
    pasted.write_text(f"{first}\nAttributeError: no attribute '{short}'", encoding="utf-8-sig")
    assert mastermind("trace", pasted).out.endswith("no attribute '_loop'\n")


def test_a_traceback_from_source_is_left_as_it_is(mastermind):
    text = '> File "code.py", line 3, in <module>\n> File "/firmware/app.py", line 9, in _A\n'
    assert mastermind("trace", typed=text).out == text


@pytest.mark.parametrize("place", ['app", line 99999, in step', 'groups.gone", line 1, in _A'])
def test_a_board_with_another_build_is_pointed_out(mastermind, place):
    ran = mastermind("trace", typed=f'File "firmware.{place}')
    assert (ran.status, "deploy again" in ran.err) == (1, True)


@pytest.mark.parametrize(
    ("words", "typed", "cause"),
    [
        ((), "hello", "no traceback"),
        (("none.txt",), "", "cannot read"),
        ((), "\n" * 2001, "2000"),
        ((), "x" * 500_001, "500 kB"),
    ],
    ids=["words", "no file", "many lines", "one long line"],
)
def test_other_input_is_refused(mastermind, words, typed, cause):
    ran = mastermind("trace", *words, typed=typed)
    assert (ran.status, cause in ran.err) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/zero")
def test_input_that_never_ends_is_refused(mastermind):
    assert "500 kB" in mastermind("trace", "/dev/zero").err
