"""From what the self-test saw to the likely mistakes, and their fixes."""

from firmware.setup.config import Config, Fix, setting
from firmware.setup.key_tracing import keys_on, trace, trace_pins

_UNANSWERED = "not answered."


class Diagnosis:
    """`report` grows by a paragraph for each finding. `fix` is all that the save can keep.

    It starts as the fix that is already kept, since the test has run with that one.
    """

    def __init__(self, config: Config, kept: Fix | None) -> None:
        self.report: list[str] = []
        self._config = config
        self._kept = kept = kept or Fix((), False, "", "", None)
        self._key_pins, self._narrow = kept.key_pins, kept.narrow
        self._values = {
            "pixel_order": kept.pixel_order,
            "oled": kept.oled,
            "rotation": kept.rotation,
        }

    @property
    def fix(self) -> Fix | None:
        """None if there is nothing new to keep."""
        fix = Fix(key_pins=self._key_pins, narrow=self._narrow, **self._values)
        return None if fix == self._kept else fix

    def keypad(self, seen: dict[str, str]) -> None:
        """`seen` holds what each key was taken for, or "" where it was dead."""
        config, say = self._config, self.report.append
        if config.keys:
            self._keys_on_pins(seen)
            return
        if not any(seen.values()):
            say("Keys: none works. Check the wires, MASTERMIND_ROWS and MASTERMIND_COLUMNS.")
            return
        expected = config.rows + config.columns
        pins = trace(expected, seen)
        if pins is None:
            say("Keys: these presses fit no wiring. Run the test again, one key at a time.")
            return
        narrow = not any(seen.get(key) for key in "ABCD")
        before = len(self.report)
        if tuple(pins) != expected:
            self._reorder(tuple(pins), narrow)
        else:
            self._find_dead(seen, narrow)
        if narrow and not config.narrow:
            three = _pins_setting("columns", pins[4:7])
            say(f"Keys: no A to D, so a 3x4 keypad. Set {three}")
            say(f"If it has them, column 4 is dead. Check the wire on GP{pins[7]}.")
        elif config.narrow and not narrow:
            say("Keys: A to D work, so it is no 3x4 keypad.")
        if "columns" not in config.given:
            self._narrow = narrow
        if len(self.report) == before:
            say("Keys: OK.")

    def screen(self, present: bool, answer: str) -> None:
        config = self._config
        if config.oled_spi and not (present and answer):  # on SPI, a missing one gives no sign
            self.report.append(
                "Screen: if it is dark, check VCC, GND and MASTERMIND_OLED_SPI: "
                "clock, data, chip select, data/command, reset."
            )
        elif not present:
            pins = (
                "" if config.sda is None else f", SDA on GP{config.sda} and SCL on GP{config.scl}"
            )
            self.report.append(
                f"Screen: not found. Check VCC and GND{pins}, or MASTERMIND_SDA and _SCL."
            )
        elif answer == "2":
            other = "SSD1306" if config.oled == "SH1106" else "SH1106"
            self._prescribe(f"Screen: likely an {other}.", "oled", other)
        elif answer == "3":
            self._prescribe("Screen: upside down.", "rotation", 180 - config.rotation)
        else:
            self.report.append("Screen: " + ("OK." if answer else _UNANSWERED))

    def lights(self, answers: list[str]) -> None:
        """`answers` are how red, green and blue looked: 1 to 3 the same, 4 mixed, 5 dark."""
        order, say = self._config.pixel_order, self.report.append
        if "4" in answers:
            other = order.replace("W", "") if "W" in order else order + "W"
            self._prescribe(f"Lights: likely {len(other)} colors a pixel.", "pixel_order", other)
        elif "5" in answers:
            wire = f"that {_name(self._config.pixels)} goes to DIN, not DOUT"
            say(f"Lights: check their power and {wire}, or MASTERMIND_PIXELS.")
        elif "" in answers:
            say("Lights: " + _UNANSWERED)
        elif sorted(answers) != ["1", "2", "3"]:
            say("Lights: two colors looked alike. A pixel may be faulty.")
        elif answers == ["1", "2", "3"]:
            say("Lights: OK.")
        else:
            looks = {"RGB"[at]: "RGB"[int(answer) - 1] for at, answer in enumerate(answers)}
            real = "".join([looks.get(channel, channel) for channel in order])
            self._prescribe("Lights: another color order.", "pixel_order", real)

    def piezo(self, answer: str) -> None:
        if answer == "2":
            pin = _name(self._config.piezo)
            self.report.append(f"Piezo: if fitted, check {pin} and GND, or MASTERMIND_PIEZO.")
        else:
            self.report.append("Piezo: " + ("OK." if answer else _UNANSWERED))

    def knob(self, turned: str, pushed: str) -> None:
        """`turned` is what a clockwise turn was taken for. Each is "" if it did nothing."""
        first, second, switch = self._config.knob
        say = self.report.append
        if turned == "A":
            say("Knob: it counts backward. Set " + _pins_setting("knob", (second, first, switch)))
        elif not turned:
            say(f"Knob: no sign of a turn. Check GP{first}, GP{second} and its middle leg to GND.")
        if not pushed:
            say(f"Knob: no sign of a push. Check its switch's wires, to GP{switch} and GND.")
        elif turned == "B":
            say("Knob: OK.")

    def _keys_on_pins(self, seen: dict[str, str]) -> None:
        expected, say = self._config.keys, self.report.append
        if not any(seen.values()):
            say("Keys: none works. Check their wire to GND, and MASTERMIND_KEYS.")
            return
        pins = trace_pins(expected, seen)
        moved = [pin for _, pin in pins] != list(expected)
        if moved:
            say("Keys: the wires are in another order. In settings.toml, set")
            say(_pins_setting("keys", [pin for _, pin in pins]))
        dead = [f"{key} (GP{pin})" for key, pin in pins if not seen[key]]
        if dead:
            say("Keys: no sign of {}. Check the switch and its two wires.".format(", ".join(dead)))
        if not (moved or dead):
            say("Keys: OK.")

    def _reorder(self, pins: tuple[int, ...], narrow: bool) -> None:
        config = self._config
        reversed_plug = list(pins) == list(reversed(config.rows + config.columns))
        mistake = "the plug is reversed" if reversed_plug else "the wires are in another order"
        self.report += [f"Keys: {mistake}. In settings.toml, set", _pins_setting("rows", pins[:4])]
        if config.narrow or not narrow:  # or else the three columns are named next
            self.report.append(_pins_setting("columns", pins[4 : 7 if narrow else 8]))
        if "rows" not in config.given and "columns" not in config.given:
            self._key_pins = pins

    def _find_dead(self, seen: dict[str, str], narrow: bool) -> None:
        pins, columns = self._config.rows + self._config.columns, 3 if narrow else 4
        dead = [key for row in range(4) for key in keys_on(row, columns) if not seen[key]]
        for line in range(4 + columns):
            keys = keys_on(line, columns)
            if not any(seen[key] for key in keys):
                name = f"row {line + 1}" if line < 4 else f"column {line - 3}"
                self.report.append(f"Keys: {name} is dead. Check the wire on GP{pins[line]}.")
                dead = [key for key in dead if key not in keys]
        if dead:
            names = " ".join(dead)
            self.report.append(f"Keys: no sign of {names}. Check the switch and its joints.")

    def _prescribe(self, finding: str, name: str, value: str | int) -> None:
        written = f'"{value}"' if isinstance(value, str) else value
        self.report.append(f"{finding} Set {setting(name)} = {written}")
        if name not in self._config.given:  # settings.toml would overrule it
            self._values[name] = value


def _pins_setting(name: str, pins: list[int] | tuple[int, ...]) -> str:
    separator = ", " if len(pins) > 4 else ","  # a long list must wrap on the screen
    return f'{setting(name)} = "{separator.join([str(pin) for pin in pins])}"'


def _name(pin: int | None) -> str:
    return "a pin" if pin is None else f"GP{pin}"
