"""For the chip: runs the firmware unchanged, and reports its free heap between steps.

`/ballast.txt` may hold a number of bytes to take away first.
"""

import gc

_STEPS_BETWEEN_READINGS = 2  # a collection takes longer than a step of work

with open("/ballast.txt") as file:
    ballast = [bytearray(1000) for _ in range(int(file.read()) // 1000)]

from firmware import app  # noqa: E402


class ProbedApp(app.App):
    busy = 0

    def step(self) -> int:
        rest = super().step()
        due = self.busy if rest else self.busy % _STEPS_BETWEEN_READINGS == 0
        self.busy = 0 if rest else self.busy + 1
        if due and not ballast:
            gc.collect()
            print("idle" if rest else "busy", gc.mem_free())  # type: ignore[attr-defined]
        return rest


app.App = ProbedApp  # type: ignore[misc]
app.run()
