"""Runs the board's battery circuit in ngspice, and writes what it did to simulation.json.

The parts and their connections come from netlists.json. Each trial runs at both corners of the
parts' datasheets, and README.md in this folder says what the models leave out.
"""

import hashlib
import json
import re
import subprocess
import sys
from typing import NamedTuple

from hardware.circuit import netlist, power

FILE = netlist.FILE.with_name("simulation.json")
SECONDS = 3.0
HOLD = 0.5  # the seconds for which firmware/setup/wiring.py asks that POWER_OFF be high
RUNNING = 1.8  # the least VSYS on which a Pico runs

Span = tuple[float, float]  # from one second to another


class Corner(NamedTuple):
    celsius: int
    threshold: float  # Q1's, in volts
    gain: int  # Q2's and Q3's
    leak: float  # Q1's when off, in amperes at 5 V
    diode: float  # D1's saturation current at 27 °C, in amperes


# The first is the hardest to switch on, and the second the hardest to keep off.
CORNERS = Corner(0, -1.3, 40, 1e-6, 1e-6), Corner(45, -0.5, 300, 5e-6, 30e-6)


class Trial(NamedTuple):
    what: str
    runs: bool  # whether the Pico should be running at the end
    batteries: tuple[float, float] | None  # their volts at the start and at the end
    usb: Span | None = None
    on: Span | None = None
    off: Span | None = None
    command: Span | None = None  # GP22 is high, for as long as the Pico has power
    watts: float = 0.25  # a game at the middle brightness


_FRESH, _HALF, _USED = (power.BATTERY[1],) * 2, (3.6, 3.6), (power.BATTERY[0],) * 2
_TAP, _LATER, _ALWAYS, _HELD = (0.3, 0.35), (1.0, 1.1), (0.1, 9.0), (1.0, 9.0)

TRIALS = (
    Trial("Batteries put in, nothing pressed", False, _FRESH),
    Trial("Batteries, ON", True, _FRESH, on=_TAP),
    Trial("Batteries at 1.0 V each, ON", True, _USED, on=_TAP),
    Trial("Batteries at 1.2 V each, ON, four bright white lights", True, _HALF, on=_TAP, watts=1.0),
    Trial("Batteries, ON, then GP22 high", False, _FRESH, on=_TAP, command=_HELD),
    Trial("Batteries at 1.0 V each, ON, then GP22 high", False, _USED, on=_TAP, command=_HELD),
    Trial("Batteries, ON, then OFF", False, _FRESH, on=_TAP, off=_LATER),
    Trial("Batteries, ON stuck down, then GP22 high", False, _FRESH, on=(0.3, 9), command=_HELD),
    Trial("Batteries, ON, then run down to 0.6 V each", False, (3.6, 1.8), on=_TAP),
    Trial("Batteries backward, ON", False, (-power.BATTERY[1],) * 2, on=_TAP),
    Trial("USB alone, GP22 high", True, None, usb=_ALWAYS, command=_LATER),
    Trial("USB and batteries", True, _USED, usb=_ALWAYS),
    Trial("USB and batteries, ON", True, _HALF, usb=_ALWAYS, on=_TAP),
    Trial("USB and batteries, ON, then GP22 high", True, _HALF, _ALWAYS, on=_TAP, command=_LATER),
    Trial("USB and batteries, ON, then USB pulled", True, _HALF, usb=(0.1, 1), on=_TAP),
)


class Outcome(NamedTuple):
    """At one corner."""

    highest: float  # VSYS, in volts
    vsys: float  # at the end
    current: float  # out of the batteries at the end, in amperes
    stopped: float | None  # the second at which VSYS last fell too low for the Pico


def deck(circuit: netlist.Circuit, trial: Trial, corner: Corner) -> str:
    def pulse(span: Span | None) -> str:
        start, end = span or (8, 9)
        return f"PWL(0 0 {start} 0 {start + 1e-4} 1 {end} 1 {end + 1e-4} 0)"

    def pins(ref: str, *numbers: int) -> str:
        return " ".join(circuit[ref].nets[n] for n in numbers)  # ngspice knows GND as ground

    passives = "R3", "R4", "R5", "R6", "R7", "R8", "C7", "C8"
    first, last = trial.batteries or (0, 0)
    return f"""{trial.what}
.temp {corner.celsius}
.model pass VDMOS(pchan vto={corner.threshold} kp=10 cgs=600p cgdmin=55p cgdmax=300p is=1p)
.model npn NPN(is=7f bf={corner.gain} br=1 cje=4.5p cjc=3.6p)
.model schottky D(is={corner.diode} n=1.1 rs=0.1 eg=0.69 xti=2 cjo=110p)
.model junction D(is=1p)
.model contact SW(vt=0.5 vh=0.1 ron=0.1 roff=1e12)

* The board
{chr(10).join(f"{ref} {pins(ref, 1, 2)} {power.amount(circuit[ref].value):g}" for ref in passives)}
RF1 {pins("F1", 1, 2)} {power.FUSE_OHMS}
MQ1 {pins("Q1", 3, 1, 2)} pass
RQ1 {pins("Q1", 2, 3)} {5 / corner.leak:g}
Q2 {pins("Q2", 3, 1, 2)} npn
Q3 {pins("Q3", 3, 1, 2)} npn
D1 {pins("D1", 2, 1)} schottky
S17 {pins("SW17", 1, 2)} pushed_on 0 contact
S18 {pins("SW18", 1, 2)} pushed_off 0 contact
Von pushed_on 0 {pulse(trial.on)}
Voff pushed_off 0 {pulse(trial.off)}

* The batteries, which go in with a snap
Vbatteries inside {pins("BT1", 2)} PWL(0 0 0.01 0 0.01001 {first} 0.5 {first} 2.5 {last})
Rbatteries inside {pins("BT1", 1)} {power.BATTERY_OHMS if trial.batteries else 1e12}

* The Pico and the step-up: their capacitors, and a load of constant power while they run
Vusb cable 0 {power.USB[1]}
Vplug plugged 0 {pulse(trial.usb)}
Susb cable VBUS plugged 0 contact
Rsense VBUS 0 15.6k
Dpico VBUS VSYS schottky
Cinputs VSYS 0 69u
Rmonitor VSYS 0 300k
Dsubstrate 0 VSYS junction
Balive alive 0 V=0.5+0.5*tanh((V(VSYS)-{RUNNING - 0.1})/0.03)
Bload VSYS 0 I=V(alive)*{trial.watts}/max(V(VSYS),1)
Vcommand command 0 {pulse(trial.command)}
Bpin 0 {pins("U1", 29)} I=V(alive)*V(command)*(2.62-V({pins("U1", 29)}))/100

.options method=gear
.tran 0.5m {SECONDS}
.meas tran highest max V(VSYS)
.meas tran vsys find V(VSYS) at={SECONDS}
.meas tran current find I(Vbatteries) at={SECONDS}
.meas tran stopped when V(VSYS)={RUNNING} fall=last
.end
"""


def fingerprint(circuit: netlist.Circuit) -> str:
    """Changes whenever a part, a model or a trial does, so a stale result shows without ngspice."""
    decks = "".join(deck(circuit, trial, corner) for trial in TRIALS for corner in CORNERS)
    return hashlib.sha256(decks.encode()).hexdigest()


def run(circuit: netlist.Circuit, trial: Trial, corner: Corner) -> Outcome:
    said = subprocess.run(
        ["ngspice", "--batch"], input=deck(circuit, trial, corner), capture_output=True, text=True
    )
    found = {
        name: float(f"{float(number):.4g}")
        for name, number in re.findall(r"^(\w+) += +(\S+)", said.stdout, re.MULTILINE)
        if name in Outcome._fields
    }
    if "current" not in found:
        sys.exit(f"ngspice did not finish {trial.what!r}:\n{said.stdout}{said.stderr}")
    return Outcome(found["highest"], found["vsys"], -found["current"], found.get("stopped"))


def faults(trial: Trial, outcome: Outcome) -> list[str]:
    """How one run departs from what the circuit is for."""
    forward = trial.batteries is not None and trial.batteries[0] > 0
    should_start = bool(trial.usb or (trial.on and forward))
    on_batteries = trial.runs and (not trial.usb or trial.usb[1] < SECONDS)
    told = trial.command or trial.off
    checks = {
        "starts when it should, and only then": (outcome.highest > RUNNING) == should_start,
        "ends in the right state": (outcome.vsys > RUNNING) == trial.runs,
        "never stops": not trial.runs or outcome.stopped is None,
        "spares the batteries": on_batteries or abs(outcome.current) < 1e-3,
        "stops while the firmware holds GP22": (
            not told or trial.runs or told[0] < (outcome.stopped or 0) < told[0] + HOLD
        ),
    }
    return [f"{trial.what}: not true that it {what}" for what, holds in checks.items() if not holds]


def load() -> tuple[str, dict[Trial, list[Outcome]]]:
    """The fingerprint of what was run, and each trial's outcome at each corner."""
    stored = json.loads(FILE.read_text(encoding="utf-8"))
    outcomes = {trial: [Outcome(**one) for one in stored[trial.what]] for trial in TRIALS}
    return stored["fingerprint"], outcomes


def notices_a_fault(circuit: netlist.Circuit) -> bool:
    """With its resistor far too large, Q3 cannot let go, and the trials must say so."""
    spoiled = circuit | {"R7": circuit["R7"]._replace(value="100 MΩ")}
    trial = next(trial for trial in TRIALS if trial.command and not trial.runs)
    return bool(faults(trial, run(spoiled, trial, CORNERS[0])))


def main() -> None:
    circuit = netlist.load("pcb")
    outcomes = {trial: [run(circuit, trial, corner) for corner in CORNERS] for trial in TRIALS}
    lines = [f'  "fingerprint": "{fingerprint(circuit)}"'] + [
        f'  "{trial.what}": {json.dumps([one._asdict() for one in both])}'
        for trial, both in outcomes.items()
    ]
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    if found := [f for trial, both in outcomes.items() for one in both for f in faults(trial, one)]:
        sys.exit("\n".join(found))
    if not notices_a_fault(circuit):
        sys.exit("The simulation missed a fault that was put there to test it.")
    print(f"simulation: {len(TRIALS)} trials at {len(CORNERS)} corners do what they should")


if __name__ == "__main__":
    main()
