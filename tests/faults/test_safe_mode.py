"""`safemode.py`, which CircuitPython runs in place of the game."""

import runpy
import sys
from enum import Enum
from types import SimpleNamespace

import pytest

from host_sim.sources import drive_files

SafeModeReason = Enum("SafeModeReason", "BROWNOUT HARD_FAULT PROGRAMMATIC STACK_OVERFLOW WATCHDOG")
ResetReason = Enum("ResetReason", "POWER_ON BROWNOUT RESET_PIN SOFTWARE")


@pytest.fixture
def restarts(monkeypatch):
    """How often the board starts again, if it comes up in safe mode for that reason every time."""

    def count(reason, started_by):
        cpu, resets = SimpleNamespace(reset_reason=started_by), []
        runtime = SimpleNamespace(safe_mode_reason=reason)
        supervisor = SimpleNamespace(runtime=runtime, SafeModeReason=SafeModeReason)
        chip = SimpleNamespace(cpu=cpu, ResetReason=ResetReason, reset=lambda: resets.append(1))
        monkeypatch.setitem(sys.modules, "supervisor", supervisor)
        monkeypatch.setitem(sys.modules, "microcontroller", chip)
        for so_far in range(3):
            runpy.run_path(drive_files()["safemode.py"])
            if len(resets) == so_far:
                break
            cpu.reset_reason = ResetReason.SOFTWARE
        return len(resets)

    return count


@pytest.mark.parametrize("started_by", [ResetReason.POWER_ON, ResetReason.BROWNOUT])
@pytest.mark.parametrize("reason", SafeModeReason)
def test_only_a_dip_in_the_power_starts_it_again_and_only_once(restarts, reason, started_by):
    assert restarts(reason, started_by) == (reason == SafeModeReason.BROWNOUT)
