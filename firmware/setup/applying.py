"""Changes a Config as the text of `settings.toml` says. The board needs this only at power-on."""

from firmware.setup.clashes import TWO_WAYS, PinPlan
from firmware.setup.config import Config, setting
from firmware.setup.pins import PIN_SETTINGS, pico_names, read_pins
from firmware.setup.settings_file import entries

_MOST_PROBLEMS = 6


def apply_settings(config: Config, settings: bytes, names: dict[str, int] | None) -> None:
    """`names` are the board's pins, or else a Pico's. What cannot be done goes in `problems`."""
    names = pico_names() if names is None else names
    names = {name: pin for name, pin in names.items() if pin not in config.own_pins}

    chosen = _read(settings, config, names)
    plan = PinPlan(_usual_pins(config, names), chosen.copy())
    config.problems += plan.problems
    for name in chosen:
        if name not in plan.chosen:
            del config.given[name]
    _wire(config, plan.wiring())


def _read(settings: bytes, config: Config, names: dict[str, int]) -> dict[str, tuple[int, ...]]:
    """Gives the pins that the file chooses. Its other settings go straight into `config`."""
    chosen: dict[str, tuple[int, ...]] = {}
    counts, readers = {row.name: row.counts for row in PIN_SETTINGS}, dict(_OTHER_SETTINGS)
    problems, given = config.problems, config.given
    for name, text, problem in entries(settings, list(counts) + list(readers)):
        if len(problems) == _MOST_PROBLEMS:
            problems.append("Those are too many faults: the rest is not read.")
            break
        try:
            if name in ("pixels", "piezo") and text == "NONE":
                chosen[name] = ()
            elif name in counts:
                chosen[name] = read_pins(text, counts[name], names)
            elif name:
                setattr(config, name, readers[name](text))
        except ValueError as error:
            wanted, found = error.args[0], error.args[1][:20] or "nothing"
            using = "its earlier line" if name in given else "the default"
            name, problem = "", f"{setting(name)}: needs {wanted}, not {found}. Using {using}."
        if name:
            if given.get(name, text) != text:
                problem = f"{setting(name)}: it is set twice. Using the last."
            given[name] = text
        if problem and problem not in problems:
            problems.append(problem)
    return chosen


def _usual_pins(config: Config, names: dict[str, int]) -> dict[str, tuple[int, ...]]:
    """Without those that the board lacks. Its own SDA and SCL stand in for the screen's."""
    usual, there = {}, list(names.values())
    for name, _, _ in PIN_SETTINGS:
        value = getattr(config, name)
        pins = (value,) if isinstance(value, int) else value or ()
        usual[name] = pins if all(pin in there for pin in pins) else ()
    if not (usual["oled_spi"] or (usual["sda"] and usual["scl"])):
        bus = (names["SDA"], names["SCL"]) if "SDA" in names and "SCL" in names else ()
        usual = {name: () if set(pins) & set(bus) else pins for name, pins in usual.items()}
        usual["sda"], usual["scl"] = bus[:1], bus[1:]
    return usual


def _wire(config: Config, wiring: dict[str, tuple[int, ...]]) -> None:
    """Puts the pins in `config`, with all that follows from them."""
    own_keys = sorted(wiring["keys"]) == sorted(config.keys)  # in any order
    own_lights = wiring["pixels"] == (config.pixels,) and own_keys
    config.under_keys = config.under_keys and own_lights and config.lights == len(config.keys)
    if wiring["piezo"] != (config.piezo,):
        config.amplifier = None
    if any(config.power_off in pins for pins in wiring.values()):
        config.power_off = None
    for name, counts, _ in PIN_SETTINGS:
        pins = wiring[name]
        setattr(config, name, pins if counts != (1,) else pins[0] if pins else None)
    config.narrow = len(config.columns) == 3 or len(config.keys) == 12

    # The piezo and the knob are optional, so a board with few pins is not asked for them.
    needed = [name for one, others in TWO_WAYS if not wiring[one] for name in others]
    needed += [] if "pixels" in config.given else ["pixels"]
    missing = ", ".join([setting(name) for name in needed if not wiring[name]])
    if missing:
        config.problems.append(f"This board lacks the usual pins. In settings.toml, set {missing}.")


# Each of these reads a value, or raises ValueError with what the setting takes and what it got.


def _lights(text: str) -> int:
    if text not in [str(count) for count in range(4, 13)]:
        raise ValueError("4 to 12", text)
    return int(text)


def _pixel_order(text: str) -> str:
    order = text.replace("NEOPIXEL.", "")
    if sorted(order) not in (list("BGR"), list("BGRW")):
        raise ValueError("an order such as GRB or RGBW", text)
    return order


def _oled(text: str) -> str:
    model = text.replace("-", "").replace(" ", "")
    if model not in ("SSD1306", "SSD1309", "SSD1315", "SH1106"):
        raise ValueError("SSD1306, SSD1309, SSD1315 or SH1106", text)
    return model if model == "SH1106" else "SSD1306"


def _rotation(text: str) -> int:
    if text not in ("0", "180"):
        raise ValueError("0 or 180", text)
    return int(text)


def _yes_or_no(text: str) -> bool:
    if text in ("NO", "N", "FALSE", "OFF", "NONE", "0"):
        return False
    if text in ("YES", "Y", "TRUE", "ON", "1"):
        return True
    raise ValueError("yes or no", text)


_OTHER_SETTINGS = (
    ("lights", _lights),
    ("pixel_order", _pixel_order),
    ("oled", _oled),
    ("rotation", _rotation),
    ("battery", _yes_or_no),
)
