"""Which CircuitPython runs on which board, and whether the game runs there."""

import re
from dataclasses import dataclass
from pathlib import Path

from host_sim.common.errors import Failure
from host_sim.deploy.bytecode import NEWEST_CIRCUITPYTHON

INSTALL = "install CircuitPython 10 from https://circuitpython.org/downloads"

_OLDEST = (9, 1, 0)  # the first whose keypad scan can debounce
_SOUND = (9, 2, 1)
# CircuitPython calls these chips' pins P0_04, PA04 or the like, and the game needs GPIO4.
_OTHER_PIN_NAMES = re.compile("nrf|sam[de]|stm32|imxrt|cxd56|max32", re.IGNORECASE)
_BANNER = re.compile(
    r"CircuitPython (?P<version>\d{1,4}\.\d{1,4}(?:\.\d{1,4})?[\w.+-]*)"
    r"(?: on \S+; (?P<name>[ -~]+) with (?P<chip>[ -~]+))?"
)


@dataclass(frozen=True)
class Board:
    """What CircuitPython's banner says. The name and the chip are empty if it is cut short."""

    version: str
    name: str
    chip: str

    @classmethod
    def from_banner(cls, text: bytes) -> "Board | None":
        found = _BANNER.search(text.decode("latin-1"))
        return cls(*(part.strip() for part in found.groups(""))) if found else None

    @classmethod
    def of_drive(cls, folder: Path) -> "Board | None":
        """CircuitPython writes its banner to `boot_out.txt` as it starts."""
        try:
            with open(folder / "boot_out.txt", "rb") as file:
                return cls.from_banner(file.read(500))
        except OSError:
            return None

    @property
    def is_rp2(self) -> bool:
        return self.chip.lower().startswith(("rp2040", "rp235"))

    @property
    def takes_source(self) -> bool:
        """A Pico W has neither the drive for it nor the memory."""
        return self.name != "Raspberry Pi Pico W"

    @property
    def is_newer_than_known(self) -> bool:
        return not self._is_before((NEWEST_CIRCUITPYTHON + 1,))

    def check(self, where: Path, force: bool = False) -> list[str]:
        """Refuses a board that the game cannot run on. Gives warnings about one that it can."""
        if self._is_before(_OLDEST):
            raise Failure(
                f"CircuitPython {self.version} on {where} is too old: the game needs 9.1; {INSTALL}"
            )
        warnings = []
        if self.chip and not self.is_rp2:
            chip = f"the {self.name} has the chip {self.chip}, not an RP2040 or RP2350"
            if _OTHER_PIN_NAMES.search(self.chip):
                raise Failure(
                    f"{chip}: the game cannot start there, since it needs pins named GPIO0, GPIO1"
                    " and so on"
                )
            fault = (
                f"{chip}: the game has not been tried there. It may not start, and its saves may"
                " be lost or wear out the flash"
            )
            if not force:
                raise Failure(f"{fault}; --force deploys all the same")
            warnings.append(f"Warning: {fault}.")
        if self._is_before(_SOUND):
            warnings.append(
                f"Warning: CircuitPython {self.version} may misread keys, and lose saves on an"
                f" RP2350. Those faults are gone in 9.2.1; {INSTALL}"
            )
        return warnings

    def _is_before(self, release: tuple[int, ...]) -> bool:
        numbers, _, label = self.version.partition("-")
        own = (*map(int, re.findall(r"\d+", numbers)), 0)[:3]
        return own < release or (own == release and label.startswith(("alpha", "beta", "rc")))
