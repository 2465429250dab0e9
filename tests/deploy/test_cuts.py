"""An upgrade that is cut off leaves the old game, the new one, or a board that says so."""

import pytest

from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from host_sim.deploy import plan
from host_sim.deploy.drive import Drive
from host_sim.deploy.upgrade import upgrade
from host_sim.parts import Kit, Oled
from tests.deploy.drives import SPARE, contents, cuts_of, listed, put, watched

UPGRADES = [
    ("released", "bytecode"),
    ("released", "source"),
    ("bytecode", "bytecode"),
    ("bytecode", "source"),
    ("source", "bytecode"),
]


def deploy(folder, files):
    upgrade(Drive(folder), files, lambda line: None)


def state(folder, old, new):
    if (folder / "code.py").read_bytes() == plan.STAND_IN:
        return "deploy again"
    found = {name: data for name, data in contents(folder).items() if ".bak" not in name}
    found = {name: data for name, data in found.items() if not name.endswith(".tmp")}
    if SPARE not in old and found == old | {SPARE: new[SPARE]}:
        return "old"
    return "old" if found == old else "new" if found == new else "a mix"


def older(files):
    return {name: data + b" # older" * (name != SPARE) for name, data in files.items()}


@pytest.mark.parametrize(("before", "after"), UPGRADES)
def test_every_cut_of_the_whole_game(tmp_path, bytecode, source, before, after):
    # The first release was all source, with an __init__.py in each package.
    released = {name: path.read_bytes() for name, path in drive_files().items()}
    layouts = {"released": released, "bytecode": bytecode, "source": source}
    old, new = listed(older(layouts[before])), layouts[after]
    put(tmp_path, old)
    states, finished = [], listed(new)
    watched(lambda: deploy(tmp_path, new), lambda: states.append(state(tmp_path, old, finished)))
    assert list(dict.fromkeys(states)) == ["old", "deploy again", "new"]
    assert len(states) > 3 * len(new)
    assert contents(tmp_path) == finished


def small(layout):
    end = "mpy" if layout == "bytecode" else "py"
    names = ["boot.py", f"firmware/part/a.{end}", f"firmware/lib/driver.{end}", "code.py"]
    names += ["firmware/__init__.py", "firmware/gone/b.py"] * (layout == "released")
    return {name: name.encode() for name in names}


@pytest.mark.parametrize(("before", "after"), UPGRADES)
def test_after_any_cut_the_next_deploy_finishes_and_keeps_just_the_edits(tmp_path, before, after):
    edits = {"code.py": b"my start", "boot.py": b"my boot"}
    folder = put(tmp_path / "first", listed(older(small(before))) | edits)
    for number, cut in enumerate(cuts_of(folder, lambda: deploy(folder, small(after)))):
        layout = ("source", "bytecode")[number % 2]  # the second try may be of either kind
        again = put(tmp_path / str(number), cut)
        deploy(again, small(layout))
        found = contents(again)
        kept = {found.pop(name) for name in list(found) if ".bak" in name}
        assert (found, kept) == (listed(small(layout)), set(edits.values()))


@pytest.mark.parametrize(
    "oled",
    [{}, {"controller": "SH1106"}, {"address": 0x3D}, {"plugged": False}],
    ids=["usual", "SH1106", "0x3D", "none"],
)
def test_the_stand_in_needs_no_other_file_to_say_it(tmp_path, capsys, oled):
    put(tmp_path, {"boot.py": b"", "code.py": plan.STAND_IN})
    files = {name: tmp_path / name for name in contents(tmp_path)}
    device = Bench(Kit(oled=Oled(**oled)), files=files, seed=1)
    lights = set()
    for _ in range(5):
        device.wait(300)
        lights.add(device.lights)
    assert len(lights) == 2
    assert "deploy again" in capsys.readouterr().out + device.kit.usb.take()
    words = "Update not finished. Wait, or deploy again." if oled.get("plugged", True) else ""
    assert " ".join(device.screen.split()) == words
