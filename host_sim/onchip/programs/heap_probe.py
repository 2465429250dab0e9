"""For the chip: runs the firmware unchanged, and reports its free heap between steps.

`/ballast.txt` may hold a number of bytes to take away first.
"""

import gc

with open("/ballast.txt") as file:
    ballast = [bytearray(1000) for _ in range(int(file.read()) // 1000)]

from firmware import app


class ProbedApp(app.App):
    busy = False

    def step(self) -> int:
        rest = super().step()
        if self.busy or not rest:
            if not ballast:  # short of memory, it must get by with no help
                gc.collect()
            print("idle" if rest else "busy", gc.mem_free())  # type: ignore[attr-defined]
        self.busy = not rest
        return rest


app.App = ProbedApp  # type: ignore[misc]
app.run()
