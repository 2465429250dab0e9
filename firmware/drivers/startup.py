"""How the game was started, and so when it may reset: that can spoil a computer's write."""

import supervisor

from firmware.drivers import ticks

_LATE_WRITE_MS = 120_000  # a computer may finish a write 90 s after it has begun


class Startup:
    """Each write starts the program anew, so the reason for its start tells of the last one.

    `program` is its file's name, which is another if the owner's program has started the game.
    """

    def __init__(self, program: str) -> None:
        runtime, reasons = supervisor.runtime, supervisor.RunReason
        self.is_guest = program.endswith("mastermind.py")
        quiet_start = reasons.SUPERVISOR_RELOAD if program == "/mastermind.py" else reasons.STARTUP
        self.follows_boot = runtime.run_reason == quiet_start and runtime.autoreload
        self._written = None if self.follows_boot else ticks.now()
        runtime.autoreload = True

    @property
    def seconds_to_wait(self) -> int:
        if self._written is None:
            return 0
        return max(0, _LATE_WRITE_MS + 999 - ticks.between(self._written, ticks.now())) // 1000
