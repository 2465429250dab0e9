"""Which parts are fitted, and where."""

from collections import namedtuple

from firmware.setup import wiring

# What a self-test has found, kept in the save. A field that is empty, or None, changes nothing.
# `key_pins` are the rows, then the columns, and `narrow` is a keypad with no fourth column.
Fix = namedtuple("Fix", "key_pins narrow pixel_order oled rotation")


class Config:
    """It starts as the standard build. A part for which the board lacks pins has None, or ().

    `given` has the settings that `settings.toml` has made, and `problems` all that it could not.
    """

    sda: int | None = wiring.SDA
    scl: int | None = wiring.SCL
    rows: tuple[int, ...] = wiring.ROWS
    columns: tuple[int, ...] = wiring.COLUMNS
    pixels: int | None = wiring.PIXELS
    piezo: int | None = wiring.PIEZO
    lights, pixel_order = wiring.LIGHTS, "GRB"
    oled, rotation, narrow = "SSD1306", 0, False

    def __init__(self) -> None:
        self.given: dict[str, str] = {}
        self.problems: list[str] = []

    def uses(self, pin: int) -> bool:
        return pin in (self.sda, self.scl, self.pixels, self.piezo) + self.rows + self.columns

    def fixed(self, fix: Fix) -> "Config":
        """A copy with the fix. Where both speak, `settings.toml` wins."""
        config, given = Config(), self.given
        for name, value in self.__dict__.items():
            setattr(config, name, value)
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
