"""For the chip: runs the firmware with less memory, and reports what is free when it rests.

`/ballast.txt` holds the number of bytes to take away first.
"""

import gc

with open("/ballast.txt") as file:
    ballast: tuple[object, ...] = ()  # a chain, since a long list would slow each collection
    for _ in range(int(file.read()) // 1024):
        ballast = (ballast, bytearray(992))  # which takes 1,024

from firmware import app


class ProbedApp(app.App):
    busy = False

    def step(self) -> int:
        rest = super().step()
        if self.busy and rest > 10:  # the loop has just collected its garbage, and no tune plays
            print("free", gc.mem_free())  # type: ignore[attr-defined]
        self.busy = not rest or (self.busy and rest <= 10)
        return rest


app.App = ProbedApp  # type: ignore[misc]
app.run()
