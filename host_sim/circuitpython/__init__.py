"""Where the firmware meets the virtual parts.

Only the lowest layer is replaced: `machine`, and the built-in modules that Blinka lacks. Real
Blinka and the real Adafruit drivers run above it.
"""
