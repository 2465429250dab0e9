"""`settings.toml` as people write it."""

import re
from itertools import permutations, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.setup.boards import MACROPAD, configure, defaults
from firmware.setup.boards import PICO as PICO_ID
from firmware.setup.config import Config, Fix
from firmware.setup.pins import PIN_SETTINGS
from host_sim.bench import Bench
from host_sim.common.sources import drive_files
from host_sim.parts import Board, Kit, Pixels

PICO = [*range(23), 26, 27, 28]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ('[mastermind]\nMASTERMIND_OLED = "SH1106"', {"oled": "SH1106"}),
        ('[Mastermind]\noled = "sh1106"\n[wifi]\nname = "x"', {"oled": "SH1106"}),
        ('mastermind.pixel-order = "neopixel.RGB"', {"pixel_order": "RGB"}),
        ('MASTERMIND_SDA = "board.GP2"\nMASTERMIND_SCL = board.GP3', {"sda": 2, "scl": 3}),
        ("MASTERMIND_ROWS = [\n 9, # top\n 8,\n 7, 6,\n]\nOTHER = 1", {"rows": (9, 8, 7, 6)}),
        ("MASTERMIND_PIEZO = microcontroller.pin.GPIO3", {"piezo": 3}),
        ('MASTERMIND_PIEZO = "A1"\nMASTERMIND_PIXELS = "GP 0"', {"piezo": 27, "pixels": 0}),
        ('MASTERMIND_OLED = "SSD1309"', {"oled": "SSD1306"}),
        ('MASTERMIND_OLED = "ssd-1315"', {"oled": "SSD1306"}),
        ("MASTERMIND_LIGHTS = 12", {"lights": 12}),
        ("MASTERMIND_LIGHTS =" + " " * 300 + "5", {"lights": 5}),
        ("MASTERMIND_COLUMNS = 13, 12, 11,\n  10", {"columns": (13, 12, 11, 10)}),
        ("MASTERMIND_COLUMNS = 13, 12, 11,\n[wifi]", {"columns": (13, 12, 11)}),
        ("# MASTERMIND_LIGHTS = 6\nMASTERMIND_LIGHTS = 5 #MASTERMIND_LIGHTS = 7", {"lights": 5}),
        ('# Try "MASTERMIND_LIGHTS = 6"\nNAME = "mastermind_pad"\nCAFÉ = "é"', {"lights": 4}),
        ("", {"battery": True, "measures": True, "power_off": 22}),
        ('MASTERMIND_BATTERY = "no"', {"battery": False}),
        ("MASTERMIND_BATTERY = false", {"battery": False}),
        ("MASTERMIND_KNOB = 22, 21, 20", {"knob": (22, 21, 20), "power_off": None}),
        (
            "MASTERMIND_OLED_SPI = 2 3 4 5 1",
            {"oled_spi": (2, 3, 4, 5, 1), "sda": None, "scl": None},
        ),
        (
            "MASTERMIND_KEYS = 0 1 2 3 6 7 8 9 10 11 12 13",
            {"keys": (0, 1, 2, 3, *range(6, 14)), "rows": (), "columns": (), "narrow": True},
        ),
        (
            "MASTERMIND_KEYS = "
            + ", ".join(f"microcontroller.pin.GPIO{pin}" for pin in range(16))
            + "\nMASTERMIND_SDA = 20\nMASTERMIND_SCL = 21",
            {"keys": tuple(range(16)), "narrow": False, "under_keys": False},
        ),
        ("MASTERMIND_LIGHTS = 5\nMASTERMIND_LIGHTS = 5", {"lights": 5}),
        ("MASTERMIND_ROWS = [9, 8, 7, 6", {"rows": (9, 8, 7, 6)}),
        (
            "MASTERMIND_ROWS = [9, 8, 7, 6\nMASTERMIND_LIGHTS = 5",
            {"rows": (9, 8, 7, 6), "lights": 5},
        ),
        ("MASTERMIND_OLED = SH\x7f1106\x1f", {"oled": "SH1106"}),
        ("MASTERMIND_OLED = SH1106\x7f", {"oled": "SH1106"}),
        ("MASTERMIND_ROWS = 9 8 7 6 \u2019", {"rows": (9, 8, 7, 6)}),
        ("[mastermnd]\nlights = 5\n[other]\nfoo = 6\nlights_on = 1", {"lights": 5}),
        ("just some words\nASTERM = 1\nMASTEXXXX = 1\nMASTERFULNESS = 1\nREMIND = 1", {}),
        ("MASTERMIND_PIEZO = GP0003", {"piezo": 3}),
        ('MASTERMIND_COLUMNS = "10,11,12"', {"columns": (10, 11, 12), "narrow": True}),
        ('CIRCUITPY_DISPLAY_ROTATION = 90\nCIRCUITPY_WIFI_SSID = "Mastermind"', {"rotation": 0}),
    ],
    ids=lambda value: str(value)[:30],
)
def test_it_is_taken_with_no_notice(text, wanted):
    for encoding in ("utf-8", "utf-8-sig"):
        config = configure(text.encode(encoding))
        assert ({name: getattr(config, name) for name in wanted}, config.problems) == (wanted, [])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("MASTERMIND_SDA = 3\nMASTERMIND_SCL = 2", "swapped. Using SDA on GP2 and SCL on GP3"),
        ("MASTERMIND_SDA = 2\nMASTERMIND_SCL = 21", "GP2 and GP21 are no I2C pair"),
        ('MASTERMND_OLED = "SH1106"', "MASTERMND_OLED: the name must begin with MASTERMIND_"),
        ('MASTER_MIND_OLED = "SH1106"', "must begin with"),
        ('OLED = "SH1106"', "must begin with"),
        ("[mastermind]\nscreen = 1", "SCREEN: there is no such setting"),
        ("MASTERMIND_OLED: SH1106", "NAME = value"),
        ("{\\rtf1\\ansi\n\\f0 MASTERMIND_ROTATION = 180}", "save it as plain text"),
        ("MASTERMIND_LIGHTS = 13", "4 to 12"),
        ("MASTERMIND_BATTERY = maybe", "needs yes or no, not MAYBE"),
        ("MASTERMIND_KEYS = 0 1 2", "needs 12 or 16 pins, not 3 pins"),
        ("MASTERMIND_ROWS = 9 8 7 24", "or GP26-28, not 24."),
        ("MASTERMIND_KNOB = 0 2 3", "two pins in a row, not GP0 and GP2"),
        ("MASTERMIND_OLED_SPI = 3 2 0 1 14", "GP3 and GP2 are no SPI clock and data pair"),
        ("MASTERMIND_OLED_SPI = 2 15 0 1 14", "GP2 and GP15 are no SPI clock and data pair"),
        ("MASTERMIND_LIGHTS = 5\nMASTERMIND_LIGHTS = 3", "not 3. Using its earlier line."),
        ("set MASTERMIND_OLED SH1106", "MASTERMIND_OLED: write it as NAME = value"),
        ("PK\3\4word/document.xml", "save it as plain text"),
        ("MASTERMIND_PIEZO = 1\u0668", "MASTERMIND_PIEZO: it has characters that are not plain"),
        ("M\u0410STERMIND_PIEZO = 1", "M?STERMIND_PIEZO: it has characters that are not plain"),
        ("MASTERMIND_COLUMNS = 10, 11", "3 or 4 pins"),
        ("MASTERMIND_ROWS = [6, 7,\nMASTERMIND_LIGHTS = 5", "4 pins"),
        ("MASTERMIND_LIGHTS = 5\nMASTERMIND_LIGHTS = 6", "set twice"),
        ("#\n" * 5000 + "MASTERMIND_LIGHTS = 5", "too long"),
        ("MASTERMIND_SDA = 99\n" * 400, "not 99"),
    ],
    ids=lambda text: text[:30],
)
def test_a_line_that_cannot_be_used_gets_one_message(text, named):
    (problem,) = configure(text.encode()).problems
    assert named in problem


@pytest.mark.parametrize(
    "text",
    [
        'MASTERMIND_OLED = "ＳＨ１１０６"',
        "ＭＡＳＴＥＲＭＩＮＤ＿ｏｌｅｄ\u3000＝\u3000「sh1106」 ＃ 画面",
        "MASTERMIND_OLED\xa0= “SH–1106”",
    ],
)
def test_characters_that_only_look_plain_are_taken_as_they_look(text):
    config = configure(text.encode())
    assert (config.oled, config.problems) == ("SH1106", [])


@pytest.mark.parametrize(
    ("encoding", "lights"), [("cp1252", 5), ("mac-roman", 5), ("utf-16", 4), ("utf-16-be", 4)]
)
def test_a_file_that_is_not_utf_8_is_told_so_and_only_its_readable_lines_count(encoding, lights):
    config = configure(
        "# écran\nMASTERMIND_OLED = “SH1106”\nMASTERMIND_LIGHTS = 5".encode(encoding)
    )
    assert config.problems == ["settings.toml is not UTF-8: save it as UTF-8."]
    assert (config.oled, config.lights) == ("SSD1306", lights)


@pytest.mark.parametrize(
    "before",
    [
        "CIRCUITPY_WEB_API_PORT = 80",
        'CIRCUITPY_WIFI_PASSWORD = "secret"',
        'CIRCUITPY_WIFI_PASSWORD = "secret#1"',
        "MASTERMIND_LIGHTS = 5",
        "MASTERMIND_LIGHTS = 5, ",
        "[wifi]",
        "[mastermind] ",
        "# my settings",
    ],
)
def test_a_setting_that_has_run_into_the_line_before_is_named_and_no_password_is(before):
    said = "MASTERMIND_ROTATION: two settings have run together. Give it a line of its own."
    assert problems(before + "MASTERMIND_ROTATION = 180") == [said]


def test_so_is_one_that_another_programs_setting_has_run_into():
    (said,) = problems('MASTERMIND_OLED = "SH1106"CIRCUITPY_WIFI_PASSWORD = "secret"')
    assert said.startswith("MASTERMIND_OLED: two settings have run together.")


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (
            "ROWS = 2,3,4,5|COLUMNS = 6,7,8",
            "ROWS: GP4 and GP5 are the screen's by default: set SDA and SCL. Using the default.|"
            "COLUMNS: it does not go with the default ROWS. Using its default too.",
        ),
        ("SDA = 8", "SDA: GP8 is the keypad's by default: set ROWS. Using the default."),
        ("PIEZO = 3|PIXELS = 3", "PIEZO: GP3 is also in PIXELS. Using the default."),
        (
            "KNOB = 17 18 3|PIXELS = 3",
            "KNOB: GP3 is also in PIXELS; GP18 is the piezo's by default: set PIEZO. "
            "Using the default.",
        ),
        (
            "SDA = 2",
            "SDA: GP2 and GP5 are no I2C pair (GP5 is the default of SCL). Using the default.",
        ),
        (
            "SDA = 2|SCL = 7",
            "SCL: GP7 is the keypad's by default: set ROWS. Using the default.|"
            "SDA: it does not go with the default SCL. Using its default too.",
        ),
        (
            "OLED_SPI = 2 3 4 5 1|SDA = 0",
            "SDA: OLED_SPI takes its place. Remove one of them.",
        ),
    ],
    ids=lambda text: text[:24],
)
def test_a_clash_names_both_settings_and_says_which_is_a_default(lines, said):
    text = "\n".join("MASTERMIND_" + line for line in lines.split("|"))
    assert "|".join(problems(text)).replace("MASTERMIND_", "") == said


def test_a_board_is_a_row_of_defaults_that_settings_can_change():
    assert all(hasattr(Config, name) for one in (MACROPAD, PICO_ID) for name in defaults(one))
    plain = configure(board_id=MACROPAD)
    assert (plain.problems, plain.narrow, plain.under_keys, plain.amplifier) == ([], True, True, 14)
    assert (plain.keys, plain.sda, plain.battery) == (tuple(range(1, 13)), None, False)

    text = b"MASTERMIND_SDA=20\nMASTERMIND_SCL=21\nMASTERMIND_PIXELS=22\nMASTERMIND_PIEZO=13"
    moved = configure(text, board_id=MACROPAD)
    assert (moved.problems, moved.oled_spi, moved.sda) == ([], (), 20)
    assert (moved.under_keys, moved.amplifier) == (False, None)
    assert "not 14" in configure(b"MASTERMIND_PIXELS = 14", board_id=MACROPAD).problems[0]


def test_a_file_that_an_editor_has_misnamed_is_pointed_out(tmp_path):
    misnamed = tmp_path / "settings.toml.txt"
    misnamed.write_text("MASTERMIND_LIGHTS = 5")
    device = Bench(files=drive_files() | {misnamed.name: misnamed})
    assert "rename settings.toml.txt" in " ".join(device.screen.split())


def test_the_manuals_examples_are_taken_with_no_notice_and_its_table_is_whole():
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert [problems(example) for example in examples] == [[], []]
    for name, _, _ in PIN_SETTINGS:
        assert f"`MASTERMIND_{name.upper()}`" in manual


@pytest.mark.parametrize("board_id", [PICO_ID, "raspberry_pi_pico_w", MACROPAD])
def test_a_row_is_all_that_a_board_with_no_settings_needs(board_id):
    read, row = configure(b"#", board_id=board_id), configure(board_id=board_id)
    assert vars(read) == {name: getattr(row, name) for name in vars(read)}


def test_a_file_of_faults_gets_a_short_notice():
    text = "".join(f"MASTERMIND_SDA = {pin}\n" for pin in range(99, 499))
    device = Bench(settings=text.encode())
    assert len(device.kit.usb.text) < 800
    assert "Please note" in device.screen


WORDS = (
    'MASTERMIND_ SDA SCL ROWS COLUMNS PIXELS PIEZO LIGHTS = = = \n \n \n [ ] , " # 2 3 5 6 10 GP :'
)


@settings(max_examples=100)
@given(
    st.lists(st.sampled_from([word.encode() for word in WORDS.split(" ")]) | st.binary(max_size=3))
)
def test_whatever_it_holds_the_wiring_can_work(pieces):
    config = configure(b"".join(pieces))
    pins = [config.sda, config.scl, config.pixels, config.piezo, *config.rows, *config.columns]
    assert len(set(pins)) == len(pins) >= 11
    assert set(pins) <= set(PICO)
    assert (config.sda % 2, (config.scl - config.sda) % 4) == (0, 1)


@settings(max_examples=100)
@given(
    st.sampled_from([PICO_ID, MACROPAD]),
    st.dictionaries(st.sampled_from(PIN_SETTINGS), st.permutations(PICO)),
)
def test_any_pins_leave_a_whole_wiring_and_each_that_is_not_used_is_named(board_id, chosen):
    wanted = {row.name: tuple(pins[: row.counts[0]]) for row, pins in chosen.items()}
    text = "\n".join(f"MASTERMIND_{name} = {pins}" for name, pins in wanted.items())
    config = configure(text.encode(), board_id=board_id)
    wired = {row.name: getattr(config, row.name) for row in PIN_SETTINGS}
    wired = {name: (pins,) if isinstance(pins, int) else pins or () for name, pins in wired.items()}
    used = [pin for pins in wired.values() for pin in pins]
    assert len(set(used)) == len(used)
    assert not ((config.keys and config.rows) or (config.oled_spi and wired["sda"]))
    for name, pins in wanted.items():
        assert wired[name] == pins or f"MASTERMIND_{name.upper()}" in "".join(config.problems)


def test_more_lights_give_a_fifth_peg_its_own():
    text = b"MASTERMIND_LIGHTS = 6"
    device = Bench(Kit.built_as(configure(text)), settings=text)
    device.press("D56DD312345#21453#")
    assert device.lights == "white white white white white off"


def problems(text, names=None):
    return configure(text.encode(), names).problems


def test_a_picos_pins_by_each_of_their_names():
    free = "MASTERMIND_PIXELS = {}\nMASTERMIND_PIEZO = {}"
    for pin in range(-1, 60):
        spare = 17 if pin != 17 else 16
        said = "".join(problems(free.format(spare, pin)))
        assert ("needs a pin of GP0-22 or GP26-28" in said) == (pin not in PICO), pin
    for name, pin in [("A0", 26), ("A2", 28), ("GP26_A0", 26), ("GP28_A2", 28), ("GPIO 1", 1)]:
        assert configure(free.format(16, name).encode()).piezo == pin
    for name in ("A3", "GP29_A3", "GP", "00003"):
        assert problems(free.format(16, name))


def test_the_board_refuses_the_pins_that_a_pico_keeps_for_itself():
    names = {f"GP{pin}": pin for pin in range(30)} | {"VBUS_SENSE": 24, "VOLTAGE_MONITOR": 29}
    for board_id, pins in (("raspberry_pi_pico", "GP0-22 or GP26-28"), ("other", "GP0-29")):
        device = Bench(Kit(board=Board(board_id, names)), settings="MASTERMIND_PIEZO = 30")
        assert f"needs a pin of {pins}, not 30." in device.kit.usb.text


def test_the_i2c_pairs_are_those_of_the_chips_datasheet():
    i2c0, i2c1 = ((0, 4, 20), (1, 5, 21)), ((2, 14, 26), (3, 15, 27))
    pairs = {*product(*i2c0), *product(*i2c1)}
    for pair in permutations([0, 1, 2, 3, 4, 5, 14, 15, 20, 21, 26, 27], 2):
        config = configure("MASTERMIND_SDA = {}\nMASTERMIND_SCL = {}".format(*pair).encode())
        wanted = pair if pair in pairs else pair[::-1] if pair[::-1] in pairs else (4, 5)
        assert ((config.sda, config.scl), len(config.problems)) == (wanted, pair not in pairs)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("MASTERMIND_PIEZO =", "MASTERMIND_PIEZO: needs a pin of GP0-22 or GP26-28, not nothing."),
        (
            "MASTERMIND_LIGHTS = " + "9" * 99,
            "MASTERMIND_LIGHTS: needs 4 to 12, not " + "9" * 20 + ".",
        ),
        ("MASTERMIND_" + "X" * 99 + " = 1", "MASTERMIND_" + "X" * 15 + ": there is no such"),
        ("MASTERMIND_ROWS = 1 1 2 2", "MASTERMIND_ROWS: GP1 is used twice."),
        ("MASTERMIND_LIGHTS", "MASTERMIND_LIGHTS: write it as"),
        ("[mastermind]\nMASTERMND_OLED = 1", "MASTERMND_OLED: the name must begin"),
        ("MY_MASTERMIND_OLED = 1", "MY_MASTERMIND_OLED: the name must begin"),
        *[
            (f"{slip}_OLED = 1", f"{slip}_OLED: the name must begin")
            for slip in ("MASTERS", "XERMIND", "MASTTERMINND", "NASTERNIND")
        ],
    ],
    ids=lambda text: text[:30],
)
def test_the_message_names_the_line_and_stays_short(text, said):
    assert [problem[: len(said)] for problem in problems(text)] == [said]


def test_a_setting_that_was_given_up_leaves_a_kept_fix_free_to_speak():
    fix = Fix((13, 12, 11, 10, 9, 8, 7, 6), False, "", "", None)
    assert configure(b"MASTERMIND_ROWS = 6 7 8 8").fixed(fix).rows == (13, 12, 11, 10)
    assert configure(b"MASTERMIND_ROWS = 6 7 8 9").fixed(fix).rows == (6, 7, 8, 9)
    narrow = configure(b"MASTERMIND_COLUMNS = 10 11 12").fixed(fix)
    assert (narrow.narrow, narrow.columns) == (True, (10, 11, 12))


@pytest.mark.parametrize(("faults", "lights", "said"), [(5, 5, 5), (6, 4, 7)])
def test_reading_stops_after_six_faults(faults, lights, said):
    lines = [f"MASTERMIND_PIEZO = {pin}" for pin in range(50, 50 + faults)]
    config = configure("\n".join([*lines, "MASTERMIND_LIGHTS = 5", "MASTERMIND_SDA = 4"]).encode())
    assert (config.lights, len(config.problems)) == (lights, said)


@pytest.mark.parametrize("size", [512, 513, 8192, 8193])
def test_the_board_reads_the_whole_lines_of_the_first_8192_bytes(size):
    text = "\nMASTERMIND_LIGHTS = 5\nMASTERMIND_PIXELS = GP16".rjust(size, "#")
    device = Bench(Kit(pixels=Pixels(count=5)), settings=text)
    said = "settings.toml is too long: only its first 8,192 bytes are read.\n"
    assert device.kit.usb.text == (said if size > 8192 else "")
    device.press("#D82")
    assert device.lights == "blue blue blue blue blue"


@pytest.mark.parametrize(
    ("names", "bus", "missing"),
    [
        ({"GP4": 4, "SDA": 2, "SCL": 3}, (2, 3), "ROWS COLUMNS PIXELS"),
        ({"GP5": 5, "SDA": 2}, (None, None), "ROWS COLUMNS SDA SCL PIXELS"),
        ({"SDA": 16, "SCL": 17} | {f"D{pin}": pin for pin in range(6, 14)}, (16, 17), "PIXELS"),
    ],
)
def test_a_board_with_few_pins_is_asked_for_all_but_the_piezos(names, bus, missing):
    config = configure(b"", names, "other")
    assert ((config.sda, config.scl), config.piezo) == (bus, None)
    assert re.findall(r"MASTERMIND_(\w+)", *config.problems) == missing.split()


def test_a_boards_pins_are_listed_in_runs():
    names = {f"D{pin}": pin for pin in (0, 2, 3, 4, 7, 9, 10)}
    assert "of GP0 or GP2-4 or GP7 or GP9-10, not" in problems("MASTERMIND_SDA = 1", names)[0]


def test_a_board_with_no_pins_for_any_part_still_says_so_on_the_serial_port():
    device = Bench(Kit(board=Board("tiny", {"D0": 0, "D1": 1})), settings="MASTERMIND_SDA = 0")
    device.wait(2000)
    assert device.kit.usb.text.count("\n") == device.kit.usb.text.count("lacks the usual") == 1
