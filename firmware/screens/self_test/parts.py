"""The self-test works the screen, lights, piezo and knob, and asks what came of it."""

from firmware.ui.canvas import WIDTH, Canvas
from firmware.ui.device import Device
from firmware.ui.lights import BLUE, GREEN, RED
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import ANY, Key
from firmware.ui.widgets.prompt import Prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Color

_COLOR_QUESTION = ("What color are they?", "1 red  2 green  3 blue", "4 mixed  5 some dark")
_FRAME_QUESTION = ("1 four clean edges", "2 a side is off or noisy", "3 upside down")
_PIEZO_QUESTION = ("12", None, ("Piezo: do you hear beeps?", "1 yes  2 no"))
# The actions that answer each, the color of the lights meanwhile, and its lines.
_QUESTIONS = (
    ("123", None, ("Screen: how is the frame?",) + _FRAME_QUESTION),
    ("12345", RED, ("Lights, 1 of 3",) + _COLOR_QUESTION),
    ("12345", GREEN, ("Lights, 2 of 3",) + _COLOR_QUESTION),
    ("12345", BLUE, ("Lights, 3 of 3",) + _COLOR_QUESTION),
    _PIEZO_QUESTION,
)
_KNOB_QUESTIONS = (
    ("0 up down", None, ("Knob: turn it clockwise.", "", "If nothing happens, press 0.")),
    ("0 push", None, ("Knob: push it.", "", "If nothing happens, press 0.")),
)
_BEAT_MS = 250


class PartsTest(Prompt):
    """`seen` tells it which key was meant, on a miswired keypad."""

    patience_ms = 30_000
    _beat: int
    _question: "tuple[str, Color | None, tuple[str, ...]]"
    _color: "Color | None"

    def __init__(self, device: Device, seen: dict[str, str]) -> None:
        super().__init__(device)
        self._seen = seen
        self._questions = _QUESTIONS + (_KNOB_QUESTIONS if device.hardware.config.knob else ())
        self._answers: list[str] = []
        self._ask()

    def action_of(self, key: str) -> str:
        meant = {taken_for: real for real, taken_for in self._seen.items()}.get(key, key)
        # However the keypad is wired, the knob is itself.
        is_knob = self._question in _KNOB_QUESTIONS and key in "AB" and meant not in "0*"
        return super().action_of(key if is_knob else meant)

    def keys(self) -> list[Key]:
        return [Key(self._choices, self._answer), Key("delete", Go(HOME)), Key(ANY, None)]

    def time_out(self) -> Go | None:
        return self._answer("0")

    def tick(self, ms: int) -> Go | None:
        beat, lights = self.shown_ms // _BEAT_MS, self.device.lights
        if beat != self._beat:
            self._beat = beat
            # They come on one by one, so that each is seen to work.
            lights.paint([self._color] * min(beat + 1, lights.count) if self._color else [])
            if self._question == _PIEZO_QUESTION and beat % 4 == 0:
                self.device.sounds.play((1047, 150, 2093, 150), even_if_muted=True)
        return super().tick(ms)

    def draw(self, canvas: Canvas) -> None:
        if self._answers:
            super().draw(canvas)
            return
        for number in range(8):
            text = canvas.columns(self.lines[number - 2]) if 2 <= number < 6 else b""
            edge = b"\x01" if number == 0 else b"\x80" if number == 7 else b"\0"
            inside = edge * 4 + text + edge * (WIDTH - 6 - len(text))
            canvas.pixels(number, b"\xff" + inside + b"\xff")

    def _answer(self, action: str) -> Go | None:
        """A 0 is no answer. Nor is there one for a part that the build lacks."""
        self._answers.append("" if action == "0" else self.device.keymap.key(action))
        config = self.device.hardware.config
        if len(self._answers) == 1 and config.pixels is None:
            self._answers += ["", "", ""]
        if len(self._answers) == 4 and config.piezo is None:
            self._answers.append("")
        if len(self._answers) == len(self._questions):
            return Go("self_test.results", self._seen, self._answers)
        self._ask()
        return None

    def _ask(self) -> None:
        self._question = self._questions[len(self._answers)]
        self._choices, self._color, lines = self._question
        self._beat = -1
        self.say(*lines)


SCREEN = PartsTest
