"""Short tunes, as pairs of hertz and milliseconds. The loop plays them; nothing waits."""

from firmware.engine import score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.state.session import Session

CLICK = (2093, 10)
REFUSAL = (294, 90, 220, 140)
WIN = (1047, 110, 1319, 110, 1568, 110, 2093, 300)
FANFARE = (1568, 90, 0, 30, 1568, 90, 0, 30, 1568, 90, 2093, 200, 2637, 200, 3136, 400)
LOSS = (784, 160, 659, 160, 523, 320)


def result(marks: str) -> tuple[int, ...]:
    """A high pip for each black and a lower one for each white, or one low note for nothing."""
    tune: tuple[int, ...] = ()
    for mark in marks:
        if mark in (score.BLACK, score.WHITE):
            tune += (1760 if mark == score.BLACK else 1175, 50, 0, 40)
    return tune or (523, 120)


class Sounds:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._tune: tuple[int, ...] = ()
        self._ms = 0

    @property
    def playing(self) -> bool:
        return bool(self._tune)

    @property
    def hertz(self) -> int | None:
        return self._tune[0] if self._tune else None

    def play(self, tune: tuple[int, ...], even_if_muted: bool = False) -> None:
        self._tune = tune if self._session.settings.sound or even_if_muted else ()
        self._ms = -1  # it starts to sound after the redraw, whose time the next tick brings

    def tick(self, ms: int) -> None:
        if self._tune:
            self._ms = self._ms + ms if self._ms >= 0 else 0
            if self._ms >= self._tune[1]:
                self._tune, self._ms = self._tune[2:], 0
