"""How to reach every screen. The manual's gallery and the tests' recordings both come from here."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from firmware.setup.wiring import KEYS
from host_sim.bench import Bench

CHALLENGE = "D4123#"  # its secret is 5616
OPENING = "1122#3345#6155#"
_ELEVEN_ROWS = "1111#2222#3333#4444#5555#6666#1212#3434#5656#1313#2424#"
_WINS = "".join(
    f"{CHALLENGE}{'1234#2345#3456#4561#5612#'[: 5 * (tries - 1)]}5616#"
    for tries in (4, 5, 5, 3, 6, 5, 4)
)
_FIVE_PEGS = "D56DD4123#" + "12345#23456#34567#45678#"
_FIVE_PEGS += "11223#44556#77881#87654#21436#58672#33445#"
_PUZZLE = "D9AAAAAA"  # keys that do nothing, while it is made
_NARROW = b'MASTERMIND_COLUMNS = "10,11,12"'
_REVERSED_KEYS = "DCBA#9630852*741"  # what the keys give with the keypad's plug the wrong way round


@dataclass
class Scene:
    name: str
    caption: str
    keys: str
    settings: bytes = b""
    failing_flash: bool = False
    full_save: bool = False

    def stage(self, files: Mapping[str, Path] | None = None) -> Bench:
        bench = Bench(seed=1, settings=self.settings, strict=not self.failing_flash, files=files)
        if self.failing_flash and bench.kit.flash:
            bench.kit.flash.fault = OSError("a fault for the picture")
        bench.press(self.keys)
        if self.full_save and bench.kit.flash:
            bench.kit.flash.data[4000] = 0
            bench.write_to_drive()
        bench.wait(3000 if "C" in self.keys else 1000)
        return bench


SCENES = (
    Scene("welcome", "Welcome", ""),
    Scene("start", "Before the first guess", CHALLENGE),
    Scene("first-score", "A newcomer's first score", f"{CHALLENGE}6615#"),
    Scene("play", "A game", f"{CHALLENGE}{OPENING}56"),
    Scene("refusal", "A refused guess", f"{CHALLENGE}{OPENING}1122#"),
    Scene("seventh-row", "From the seventh row", CHALLENGE + _ELEVEN_ROWS[:35]),
    Scene("full-grid", "The last try", f"{CHALLENGE}{_ELEVEN_ROWS}65"),
    Scene("win", "A win", f"{CHALLENGE}{OPENING}5616#"),
    Scene("loss", "A loss", f"{CHALLENGE}{_ELEVEN_ROWS}6543#"),
    Scene("all-rows", "A loss: all its rows", f"{CHALLENGE}{_ELEVEN_ROWS}6543#A"),
    Scene("last-game", "The last finished game", f"{CHALLENGE}{OPENING}5616##D09"),
    Scene("beaten", "Beating the computer", f"{CHALLENGE}1122#5616#"),
    Scene("five-pegs-early", "Five pegs", "D56DD4123#12345#23456#816"),
    Scene("five-pegs", "Five pegs: the last try", f"{_FIVE_PEGS}816"),
    Scene("bulls", "Bulls and Cows", "D57DD4123#0123#4567#8901#05"),
    Scene("starter", "Starter: marks by place", f"D58D{CHALLENGE}1122#1166#"),
    Scene("starter-typing", "Starter: the next guess", f"D58D{CHALLENGE}1122#1166#56"),
    Scene("starter-scoring", "Starter: the device guesses", "D58DD2102"),
    Scene("hard", "Hard: a refused guess", f"D59D{CHALLENGE}1122#1234#"),
    Scene("dodge", "Dodge", "D50D#"),
    Scene("dodge-over", "Dodge: giving up", "D50D#1122#3345#6636#D04#"),
    Scene("hint", "A hint", f"{CHALLENGE}1122#C"),
    Scene("coach", "The coach", f"D73D{CHALLENGE}1122#3345#1234"),
    Scene("summary", "The review", f"{CHALLENGE}{OPENING}1234#5616#C"),
    Scene("review", "The review of a row", f"{CHALLENGE}{OPENING}5616#C2"),
    Scene("my-game", "The computer's game", f"{CHALLENGE}{OPENING}5616#C0"),
    Scene("this-game", "This game", f"{CHALLENGE}{OPENING}D0"),
    Scene("nudge", "A nudge", f"{CHALLENGE}{OPENING}D01"),
    Scene("codes", "The codes left", f"{CHALLENGE}1122#3345#D02"),
    Scene("places", "Too many codes to list", f"{CHALLENGE}1122#D02"),
    Scene("notes", "Notes", f"{CHALLENGE}{OPENING}D032355"),
    Scene("noted", "Typing, with notes", f"{CHALLENGE}{OPENING}D032355#56"),
    Scene("give-up", "Giving up", f"{CHALLENGE}5616#{CHALLENGE}1122#D04"),
    Scene("puzzle", "A puzzle", _PUZZLE + "12"),
    Scene("puzzle-wrong", "A wrong answer", _PUZZLE + "1234#"),
    Scene("puzzle-over", "A puzzle given up", _PUZZLE + "D04#"),
    Scene("puzzle-number", "Another puzzle", _PUZZLE + "D0825"),
    Scene("menu", "The menu", "D"),
    Scene("leave", "Leaving a game", f"{CHALLENGE}1122#D1"),
    Scene("reverse-start", "The device guesses", "D2"),
    Scene("reverse", "Scoring its guess", "D211#02"),
    Scene("no-fit", "No code fits", "D211#00#00#12"),
    Scene("slips", "The mis-scored rows", "D211#00#00#1234#"),
    Scene("secret", "Two players: the secret", "D3255"),
    Scene("hand-over", "Two players: handing over", "D32551#"),
    Scene("breaker", "Two players: breaking", "D32551##1122#55"),
    Scene("match", "Two players: the score", "D32551##1122#5521#2551#"),
    Scene("winner", "Two players: the winner", "D3C2551##1122#2551##6161##6161##"),
    Scene("challenge", "A challenge", "D4123"),
    Scene("rules", "Rules", "D5"),
    Scene("custom", "Custom rules", "D55"),
    Scene("records", "Records", f"{_WINS}D67"),
    Scene("races", "Records: against the computer", "#1111#D04#D68"),
    Scene("reset", "Resetting them", "D6C"),
    Scene("settings", "Settings", "D7"),
    Scene("tools", "Help and tools", "D8"),
    Scene("lesson", "The lesson", "D8713"),
    Scene("lesson-order", "The lesson: no order", "C1364#1356#5134#"),
    Scene("help-pegs", "Help: the pegs", "D81"),
    Scene("help-example", "Help: an example", "D81B"),
    Scene("help-keys", "Help: the keys", "D81BB"),
    Scene("help-rules", "Help: other rules", "D81BBB"),
    Scene("help-more", "Help: challenges", "D81BBBB"),
    Scene("help-aids", "Help: nudges and notes", "D81BBBBB"),
    Scene("help-reasons", "Help: the codes left", "D81AAAA"),
    Scene("help-review", "Help: the review", "D81AAA"),
    Scene("help-records", "Help: the records", "D81AA"),
    Scene("help-five-pegs", "Help: five pegs", "D81A"),
    Scene("narrow", "On a 3x4 keypad", "#1122#", settings=_NARROW),
    Scene("narrow-help", "Help on a 3x4 keypad", "*81##", settings=_NARROW),
    Scene("serial", "A text game", "D83"),
    Scene("self-test", "Self-test", "D82"),
    Scene("self-test-keys", "Self-test: keys", "D82#1"),
    Scene("self-test-screen", "Self-test: screen", f"D82#{KEYS}"),
    Scene("self-test-lights", "Self-test: lights", f"D82#{KEYS}1"),
    Scene("self-test-piezo", "Self-test: piezo", f"D82#{KEYS}1123"),
    Scene("self-test-results", "Self-test: a fix", f"D82#{_REVERSED_KEYS}DDCBD"),
    Scene("self-test-keep", "Self-test: keeping it", f"D82#{_REVERSED_KEYS}DDCBD##"),
    Scene("bad-setting", "A bad setting", "", settings=b'MASTERMIND_OLED = "SSD1327"'),
    Scene("tidying", "A full save waits to be tidied", "#", full_save=True),
    Scene("fault", "An unexpected fault", "#", failing_flash=True),
)
