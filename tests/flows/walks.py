"""Walks through the screens' rarer states, with all that changes at each step written down.

A step is a run of keys, or `!` for a power cut. Its record has the lines that have changed, the
lights, a single key's first tone, and a checksum of the pixels, in case a word only moves.
A step that ends in `~` records its very first picture, from before any thinking is done.
"""

import re
from pathlib import Path
from zlib import crc32

from host_sim.bench import Bench
from host_sim.parts import Flash
from tests.saves import images
from tests.spies import ms_until, skip

FOLDER = Path(__file__).with_name("walks")
_GAME = "D4123#"  # its secret is 5616, or with five pegs 56183
_SIX = "1111#2222#3333#4444#5555#6666#"
_FIVE_MORE = "1212#3434#5656#1313#2424#"
_KEYS = "123A456B789C*0#D"

# Those of a 3x4 keypad say so in their names. Puzzles 1, 2 and 3 are 5523, 4265 and 3444.
WALKS = {
    "typing": f"{_GAME} * # A 7 1122 3 # A A B # **** 3345# 56 A A A B B *5 D * ! C #"
    " D033 3 3 1 22 7 # 1 2 34 D03122# **** 5616# 5 A * D D ! 1",
    "endings": f"{_GAME}{_SIX[5:]}5616# {_GAME}{_SIX}5616# C D{_GAME}{_SIX}{_FIVE_MORE[5:]}5616#"
    f" {_GAME}{_SIX}{_FIVE_MORE}5616# {_GAME}1122#3345#5616# D D {_GAME}1122#3345#6155#5616#"
    f" {_GAME}C ****5616# {_GAME}1122#D04 # C D # D04# C D0 1 D D5535D# 1111# C 0 ! D2 00# C",
    "review": f"{_GAME}1122#1111#3345#6155#5661#1234#5616#C # B C 4 5 6 7 8 9 A B B A # C 0 * 0 D"
    f" {_GAME}5616#C 1 D{_GAME}C # C # D04#C 2 DD52D{_GAME}1123#1233#D04#C 1 2 D"
    f" D51D{_GAME}1122#3345#6155#5661#5616#C 4 D {_GAME}1111#1112#1113#D04#C",
    "five-pegs": f"D56D{_GAME} 123 45# 9 11223#44556#77881# D02 # # D01 # # D 23456#34567#45678#"
    " 87654#21436#58672#33445# D04# C1 D D2 5 * 23 # D3# 123",
    "nudges": f"{_GAME}D01 # D 1111#2222#3333#4444#1212#3434#1313#2424#1155#6611#D01 # C # # # # #"
    f" # # # D {_GAME}#1234#2345#3456#4561#1352#D01 # # # # # # # 5"
    f" {_GAME}#2235#5555#5224#6431#2266#6225#2424#D01" + " #" * 11,
    "codes": f"{_GAME}D02 # 1234#1356#D02 # D551122225D{_GAME}#564#123#445#D02 B B A D"
    " D55222246# D02 #",
    "coach": f"D73 D{_GAME} 1122# 1122 ****5616 ****3345# ! D7 3 D 6155# D73DD52D{_GAME}# 1123 *4"
    " #",
    "scoring": "D2 # * C 1 # 1 1 * 2 # 31 # 5 # 23 # 02# D0 7 * 4 1 * # 1 C 0 * * 00#00# 7 12 #"
    " 34# * * 12 D D D54DD2# 00# * 01# D57DD2# D551145DD2 3 # #",
    "slips": "D553333335DD2 10# 10# 10# 01# 3354# # # ! 00# * D51DD2# 11#00#00# 1123# #",
    "match": "D3 C C C C C C C 12 * 7 345 6 # D D 1122# C ! D02 D 1345# C 0 D # C 6161# # D04 #"
    " ! # # D76D 1111# 2222#1111# # 2222##2222# # 3333##3333## 4444##1111#4444# D1",
    "draw": "D3C 1111##1111## 2222##2222## D76 D # # 1111##1111## D1 * 2222##2221#2222##"
    " 1111##1111## 3333##3333##",
    "puzzles": "D9 7 55 # 231 * 4# * C # 3 # C A D D ! D9 D03 55# 4265# # C D 3444# # D04 # #"
    " D08 # 0# *65536# 1 * 5# D04 # # D082# 4265# # D0840# D9 D53D !",
    "menus": "D A B B 0 9 A * C 5 A A # B B B B 8 7 A 5 1 6 1 1 2 5 2 2 222 3 3 8 4 8 7 7 7"
    " 6 3333 3 * * 7 1 1 2 2 2 2 2 4 4 5 5 5 5 6 6 B # * 8 7 1 A # * 4 # 1 * *",
    "thinking": f"D9~ {_GAME}1122#C~ D01~ DD02~ D ****3345#5616#~ C~ 0~ D D2~ 11#~ D551122225DD2#",
    "records": "D6 A A B B # 0 1 2 3 7 8 9 C D C # 1 DD54DD6 DD5535DD6 DD56DD6",
    "self-test": f"D82 # 11 2 11 D82 D 123 A 4 {_KEYS[5:]} 4 A 1 6 1 2 31 A # D82#{_KEYS}1 5 4"
    " 32 # # # ! D83 1 D",
    "3x4 playing": "*4 1 * * 4123# 1 * *0 1 ** *03 * * * 1122# *06 * * * * *05 # *02 * 4 * * *5616#"
    " 0 0 * * * 1 *04 # 0",
    "3x4 modes": "*2 1 * 11# * 07 4# 0 * * 2 00#00# 1 * 1234# * * *3# * 3 1234# * * 1234# 0 * #"
    " *9# 1 * * * 5523# 0 *",
    "3x4 menus": "* # # # 5 # # # 5 # # # # * * 7 # # * 6 # 0 * * 8 # 1 # * 3 * *82 * *82# * 0",
}


def _old_records():
    """A table with wins in every number of tries but one, and another with a few."""
    by_tries = (1, 2, 30, 140, 200, 75, 14, 15, 0, 29, 43, 3)
    return images.image(
        images.header(2),
        images.record(17, "B19H", 0, 600, 12, 7, 41, *by_tries, 104, 9, 1234),
        images.record(17, "B19H", 1, 4, 0, 1, 2, 0, 0, 1, 2, *[0] * 8, 1, 2, 1),
    )


def recording(name):
    device = Bench(seed=1, settings="MASTERMIND_COLUMNS = 10,11,12" if "3x4" in name else "")
    if name == "records":
        device.kit.flash = Flash(_old_records())
        device.powercut()
    record, shown = [], [""] * 8
    for step in WALKS[name].split():
        device.kit.piezo.heard.clear()
        _take(device, step)
        tones = list(device.kit.piezo.heard)[:1] if len(step) == 1 else []
        pixels = f"{crc32(device.kit.oled.frame()) % 4096:03x}"
        record.append(" ".join(map(str, [f"> {step}  ({pixels})", device.lights, *tones])))
        before, shown = shown, device.screen.split("\n")
        record += [f"{at}| {line}".rstrip() for at, line in enumerate(shown) if line != before[at]]
        if step.endswith("~"):
            _settle(device)
    return "".join(f"{line}\n" for line in record)


def _take(device, step):
    keys, frame = step.strip("!~"), device.kit.oled.frame
    if step == "!":
        device.powercut()
    device.press(keys[:-1], hold=20, gap=30)
    if step.endswith("~"):
        _settle(device)
        before = frame()
        device.hold(keys[-1])
        ms_until(device, lambda: frame() != before, 100, 1)
        device.release(keys[-1])
    else:
        device.press(keys[-1:], hold=20, gap=0)
        _settle(device)


def _settle(device):
    """Until the screen has had its answer and the piezo has finished, and then past any party."""
    quiet = 0  # looks in a row, which outlast a rest in a tune
    for _ in range(200):
        device.wait(55)
        quiet = 0 if device.kit.piezo.hertz else quiet + 1
        if quiet > 1 and not re.search("Thinking|Grading|Counting", device.screen):
            break
    skip(device, 3600)


def file_of(name):
    return FOLDER / (name.replace(" ", "-") + ".txt")
