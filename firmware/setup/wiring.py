"""How the handheld is wired, as GP numbers. `settings.toml` can move any of these pins."""

SDA = 4
SCL = 5
ROWS = (6, 7, 8, 9)  # top to bottom
COLUMNS = (10, 11, 12, 13)  # left to right
PIXELS = 16
PIEZO = 18

KEYS = "123A456B789C*0#D"  # row by row
LIGHTS = 4

# What each brightness setting lets a color channel reach, out of 255. The power budget in
# hardware/ rests on the last one.
LEVELS = (6, 14, 32, 64, 128)

# Held high for 0.5 s, this pin disconnects the batteries, on a board that has the circuit for it.
POWER_OFF = 22

# VSYS lies about 0.35 V below three batteries, after their diode and fuse. This is 1.08 V each,
# where NiMH batteries are about to fall away: warn, and start no erase.
LOW_MV = 2900
# About 1.0 V each: switch off. It is above the 2.5 V that the square board's step-up needs, and
# above the point where the circuit board cuts its own power.
EMPTY_MV = 2600
