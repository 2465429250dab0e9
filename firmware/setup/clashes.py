"""Gives up as few pin settings as it takes to make a wiring that can work, and says why."""

from firmware.setup.config import setting
from firmware.setup.pins import PIN_SETTINGS

# A part is wired by the setting on the left, or else by the two on the right.
TWO_WAYS = (("keys", ("rows", "columns")), ("oled_spi", ("sda", "scl")))


class PinPlan:
    """A board's `usual` pins with the `chosen` ones laid over them, each by its setting's name."""

    def __init__(
        self, usual: dict[str, tuple[int, ...]], chosen: dict[str, tuple[int, ...]]
    ) -> None:
        self._usual, self.chosen = usual, chosen
        self.problems: list[str] = []
        if chosen:
            self._choose_one_way()
            self._uncross_i2c()
            self._give_up_faulty()

    def wiring(self) -> dict[str, tuple[int, ...]]:
        """The pins of every setting. To choose one way of wiring a part frees the other's pins."""
        wiring = self._usual.copy()
        for one, (first, second) in TWO_WAYS:
            if one in self.chosen:
                wiring[first] = wiring[second] = ()
            elif first in self.chosen or second in self.chosen:
                wiring[one] = ()
        wiring.update(self.chosen)
        return wiring

    def _choose_one_way(self) -> None:
        for one, others in TWO_WAYS:
            for other in others:
                if one in self.chosen and other in self.chosen:
                    del self.chosen[other]
                    reason = f"{setting(one)} takes its place. Remove one of them."
                    self.problems.append(f"{setting(other)}: {reason}")

    def _uncross_i2c(self) -> None:
        sda, scl = self.chosen.get("sda"), self.chosen.get("scl")
        if sda and scl and _is_i2c_pair(scl[0], sda[0]):
            self.chosen["sda"], self.chosen["scl"] = scl, sda
            using = f"Using SDA on GP{scl[0]} and SCL on GP{sda[0]}."
            self.problems.append("MASTERMIND_SDA and MASTERMIND_SCL are swapped. " + using)

    def _give_up_faulty(self) -> None:
        # First the mistakes in the file, with no word of a default that the file has replaced.
        wiring, given_up = self.wiring(), []
        for name in self._chosen_names():
            fault = self._fault(name, wiring)
            if fault:
                self.problems.append(f"{setting(name)}: {fault}. Using the default.")
                # With no other setting at fault, the two I2C pins do not go together.
                is_the_pair = name in ("sda", "scl") and not _sharing(name, wiring)
                given_up += ["sda", "scl"] if is_the_pair else [name]
                for one in given_up:
                    wiring[one] = ()
        for name in given_up:
            self.chosen.pop(name, None)
        # The defaults that have come back may need the pins of a setting that was right.
        while self._give_up_next():
            pass

    def _give_up_next(self) -> bool:
        wiring = self.wiring()
        for name in self._chosen_names():
            if self._fault(name, wiring):
                others = _sharing(name, wiring) or [_other_i2c(name)]
                reason = f"it does not go with the default {_listed([setting(x) for x in others])}"
                self.problems.append(f"{setting(name)}: {reason}. Using its default too.")
                del self.chosen[name]
                return True
        return False

    def _chosen_names(self) -> list[str]:
        """The first is the one that the game can best do without."""
        return [row.name for row in reversed(PIN_SETTINGS) if row.name in self.chosen]

    def _fault(self, name: str, wiring: dict[str, tuple[int, ...]]) -> str:
        """Why that setting's pins cannot work, if they cannot."""
        pins, others = wiring[name], _sharing(name, wiring)
        twice = [pin for pin in pins if pins.count(pin) > 1]
        if twice:
            return f"GP{twice[0]} is used twice"
        if others:
            return self._clash(pins, others, wiring)
        bus = wiring["sda"] + wiring["scl"]
        if name in ("sda", "scl") and len(bus) == 2 and not _is_i2c_pair(*bus):
            other = _other_i2c(name)
            whose = "in" if other in self.chosen else "the default of"
            source = f"GP{wiring[other][0]} is {whose} {setting(other)}"
            return f"GP{bus[0]} and GP{bus[1]} are no I2C pair ({source})"
        if name == "oled_spi" and not _is_spi_pair(pins[0], pins[1]):
            return f"GP{pins[0]} and GP{pins[1]} are no SPI clock and data pair"
        if name == "knob" and abs(pins[0] - pins[1]) != 1:
            return f"the chip needs two pins in a row, not GP{pins[0]} and GP{pins[1]}"
        return ""

    def _clash(
        self, pins: tuple[int, ...], others: list[str], wiring: dict[str, tuple[int, ...]]
    ) -> str:
        clauses = []
        for whose, names in self._owners(others):
            shared = [f"GP{pin}" for pin in pins if any(pin in wiring[one] for one in names)]
            verb = "are" if shared[1:] else "is"
            settings = _listed([setting(one) for one in names])
            clauses.append(f"{_listed(shared)} {verb} {whose} {settings}")
        return "; ".join(clauses)

    def _owners(self, names: list[str]) -> list[tuple[str, list[str]]]:
        """Those settings in groups, each with the words that say whose its pins are."""
        owners: list[tuple[str, list[str]]] = []
        for name, _, part in PIN_SETTINGS:
            if name in names:
                whose = "also in" if name in self.chosen else f"the {part}'s by default: set"
                if not owners or owners[-1][0] != whose:
                    owners.append((whose, []))
                owners[-1][1].append(name)
        return owners


def _sharing(name: str, wiring: dict[str, tuple[int, ...]]) -> list[str]:
    """The other settings that have one of its pins."""
    pins = set(wiring[name])
    return [row.name for row in PIN_SETTINGS if row.name != name and pins & set(wiring[row.name])]


def _other_i2c(name: str) -> str:
    return "scl" if name == "sda" else "sda"


def _is_i2c_pair(sda: int, scl: int) -> bool:
    return (sda % 4, scl % 4) in ((0, 1), (2, 3))


def _is_spi_pair(clock: int, data: int) -> bool:
    """The chip's two SPI ports take turns, eight pins each."""
    return (clock % 4, data % 4) == (2, 3) and clock // 8 % 2 == data // 8 % 2


def _listed(words: list[str]) -> str:
    """Such as `GP4, GP5 and GP6`."""
    return ", ".join(words[:-1]) + " and " + words[-1] if words[1:] else words[0]
