"""Runs in place of the game when CircuitPython starts in safe mode, which a case would hide.

After a dip in the power it starts the board again, once. Any other cause is left for its owner
to read on the serial port.
"""

import microcontroller
import supervisor

power_dipped = supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT
tried_already = microcontroller.cpu.reset_reason == microcontroller.ResetReason.SOFTWARE

if power_dipped and not tried_already:
    microcontroller.reset()
