"""The board under the chip, where it is not a Pico."""

from firmware.setup.boards import MACROPAD, configure
from firmware.setup.config import Config


class Board:
    """`names` are those in its `board` module, each with the number of its pin on the chip.

    With `has_display`, CircuitPython starts the OLED itself, and shows its terminal there.
    """

    def __init__(
        self,
        board_id: str,
        names: dict[str, int],
        has_alarm: bool = True,
        has_display: bool = False,
    ) -> None:
        self.board_id, self.names = board_id, names
        self.has_alarm, self.has_display = has_alarm, has_display


def macropad() -> Board:
    """The Adafruit MacroPad RP2040."""
    names = {f"KEY{number}": number for number in range(1, 13)}
    names.update(BUTTON=0, ENCODER_SWITCH=0, ROTA=17, ENCODER_A=17, ROTB=18, ENCODER_B=18)
    names.update(LED=13, SPEAKER_ENABLE=14, SPEAKER=16, NEOPIXEL=19, SDA=20, SCL=21)
    names.update(OLED_CS=22, OLED_RESET=23, OLED_DC=24, SCK=26, MOSI=27, MISO=28)
    return Board(MACROPAD, names, has_display=True)


def config_on(board: Board | None, settings: bytes = b"") -> Config:
    """What the firmware makes of those settings on that board. None is a Pico."""
    return configure(settings, board.names, board.board_id) if board else configure(settings)


BOARDS = {"pico": None, "macropad": macropad()}  # by the names that `--board` takes
