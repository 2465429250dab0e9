"""The boards that differ from the standard build. Each is one row of default settings."""

from firmware.setup.config import Config
from firmware.setup.wiring import POWER_OFF

PICO = "raspberry_pi_pico"
MACROPAD = "adafruit_macropad_rp2040"


def configure(
    settings: bytes = b"", names: dict[str, int] | None = None, board_id: str = PICO
) -> Config:
    """That board's defaults, changed by those settings. `names` are its pins, or else a Pico's."""
    row = defaults(board_id)
    config = Config(row)
    if settings or not row:  # a board with no row may lack some of the standard pins
        from firmware.setup.applying import apply_settings  # late: it costs 60 ms at power-on

        apply_settings(config, settings, names)
    return config


def defaults(board_id: str) -> dict[str, object]:
    """What that board changes in a `Config`, which explains each name."""
    # GP23 to GP25 and GP29 serve a Pico's regulator, its LED or radio, and its supply.
    any_pico = {"own_pins": (23, 24, 25, 29), "battery": True, "power_off": POWER_OFF}
    boards: dict[str, dict[str, object]] = {
        PICO: dict(any_pico, measures=True),
        "raspberry_pi_pico2": dict(any_pico, measures=True),
        # These two could measure only through the radio's pins, which disturbs the radio.
        "raspberry_pi_pico_w": any_pico,
        "raspberry_pi_pico2_w": any_pico,
        MACROPAD: {
            "keys": tuple(range(1, 13)),
            "narrow": True,
            "rows": (),
            "columns": (),
            "oled_spi": (26, 27, 22, 24, 23),
            "sda": None,
            "scl": None,
            "oled": "SH1106",
            "knob": (18, 17, 0),
            "pixels": 19,
            "lights": 12,
            "under_keys": True,
            "piezo": 16,
            "amplifier": 14,
            "own_pins": (14,),
        },
    }
    return boards.get(board_id, {})
