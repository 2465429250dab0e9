"""The stored ngspice run is of this circuit, and shows it switching on and off as it should."""

import pytest

from hardware.circuit import simulation


@pytest.fixture(scope="module")
def outcomes():
    return simulation.load()[1]


def test_the_stored_run_is_of_this_circuit(circuit):
    assert simulation.load()[0] == simulation.fingerprint(circuit), "run make hardware"


def test_another_resistor_would_need_another_run(circuit):
    changed = circuit | {"R6": circuit["R6"]._replace(value="10 kΩ")}
    assert simulation.fingerprint(changed) != simulation.fingerprint(circuit)


def test_every_trial_does_what_it_should_at_both_corners(outcomes):
    for trial, corners in outcomes.items():
        assert [simulation.faults(trial, outcome) for outcome in corners] == [[], []]


def test_the_firmware_switches_it_off_to_a_few_microamperes(outcomes):
    told = [t for t in outcomes if t.command and not t.usb and t.on[1] < t.command[0]]
    assert max(one.current for trial in told for one in outcomes[trial]) < 10e-6


def test_usb_never_charges_the_batteries(outcomes):
    both = [trial for trial in outcomes if trial.usb and trial.batteries]
    assert min(one.current for trial in both for one in outcomes[trial]) >= 0


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"vsys": 4.5}, "ends in the right state"),
        ({"current": 0.047}, "spares the batteries"),
        ({"stopped": 2.5}, "stops while"),
        ({"highest": 0}, "starts when"),
    ],
)
def test_a_board_that_misbehaves_is_noticed(outcomes, change, complaint):
    trial = next(one for one in outcomes if one.what == "Batteries, ON, then GP22 high")
    (fault,) = simulation.faults(trial, outcomes[trial][0]._replace(**change))
    assert complaint in fault
