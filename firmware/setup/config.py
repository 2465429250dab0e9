"""Which parts are fitted, and where."""

from collections import namedtuple

from firmware.setup import wiring

LIMIT = 8192  # the bytes of settings.toml that are read

# What a self-test has found, kept in the save. A field that is empty, or None, changes nothing.
# `key_pins` are the rows, then the columns, and `narrow` is a keypad with no fourth column.
Fix = namedtuple("Fix", "key_pins narrow pixel_order oled rotation")


class Config:
    """It starts as the standard build. A part that is not fitted has None, or (), for its pins.

    `given` has the settings that `settings.toml` has made, and `problems` all that it could not.
    """

    # The keys are a matrix, or else have a pin each, in reading order.
    rows: tuple[int, ...] = wiring.ROWS
    columns: tuple[int, ...] = wiring.COLUMNS
    keys: tuple[int, ...] = ()
    narrow = False  # it has no A to D
    knob: tuple[int, ...] = ()  # a rotary encoder's two pins, and its switch

    # The screen is on I2C, or else on SPI: clock, data, chip select, data/command, reset.
    sda: int | None = wiring.SDA
    scl: int | None = wiring.SCL
    oled_spi: tuple[int, ...] = ()
    oled, rotation = "SSD1306", 0

    pixels: int | None = wiring.PIXELS
    lights, pixel_order = wiring.LIGHTS, "GRB"
    piezo: int | None = wiring.PIEZO
    battery = False  # it may be running on batteries

    # Only a board's row in `boards.py` sets these.
    under_keys = False  # each key has a blank cap, and a light under it
    amplifier: int | None = None  # the speaker is silent unless this pin is high
    measures = False  # it can measure its supply
    power_off: int | None = None  # this pin may switch the batteries off
    own_pins: tuple[int, ...] = ()  # no setting may use these

    def __init__(self, changes: dict[str, object] | None = None) -> None:
        self.given: dict[str, str] = {}
        self.problems: list[str] = []
        for name, value in (changes or {}).items():
            setattr(self, name, value)

    @property
    def oled_pins(self) -> tuple[int, ...]:
        """SCL and SDA, or else the five of an SPI screen, if it has those."""
        return self.oled_spi if self.scl is None or self.sda is None else (self.scl, self.sda)

    def fixed(self, fix: Fix) -> "Config":
        """A copy with the fix. Where both speak, `settings.toml` wins."""
        config, given = Config(self.__dict__), self.given
        if self.rows:
            free = "rows" not in given and "columns" not in given
            if free and sorted(fix.key_pins) == sorted(self.rows + self.columns):
                config.rows, config.columns = fix.key_pins[:4], fix.key_pins[4:]
            config.narrow = self.narrow or (fix.narrow and "columns" not in given)
        for name in ("pixel_order", "oled", "rotation"):
            if getattr(fix, name) not in ("", None) and name not in given:
                setattr(config, name, getattr(fix, name))
        return config


def setting(name: str) -> str:
    """As it is written in `settings.toml`."""
    return "MASTERMIND_" + name.upper()
