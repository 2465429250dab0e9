"""What the self-test has found."""

from firmware.setup.diagnosis import Diagnosis
from firmware.ui.device import Device
from firmware.ui.navigation import HOME, Go
from firmware.ui.screen import DIGITS, Key
from firmware.ui.widgets.pager import Pager, paginate


class Results(Pager):
    """Keys do what they are marked with, however the keypad is wired. All ways lead to the fix."""

    title = "Self-test results"

    def __init__(self, device: Device, seen: dict[str, str], answers: list[str]) -> None:
        super().__init__(device)
        self._meant = {taken_for: real for real, taken_for in seen.items()}
        hardware = device.hardware
        diagnosis = Diagnosis(hardware.config, self.session.fix)
        diagnosis.keypad(seen)
        diagnosis.screen(hardware.oled.present, answers[0])
        if hardware.config.pixels is not None:
            diagnosis.lights(answers[1:4])
        if hardware.config.piezo is not None:
            diagnosis.piezo(answers[4])
        if hardware.config.knob:
            diagnosis.knob(answers[5], answers[6])
        self._fix, report = diagnosis.fix, diagnosis.report
        if self._fix:
            report.append("No file needs editing: the fix can be kept in the save.")
            self.last_words = "Go on"
        hardware.port.write("Self-test results:\n" + "\n".join(report) + "\n")
        self.pages = paginate(device.canvas, report)

    def action_of(self, key: str) -> str:
        return super().action_of(self._meant.get(key, key))

    def keys(self) -> list[Key]:
        """With a dead enter key, any other must get past the last page."""
        past_the_end = DIGITS + " down hint " if self._fix and self.at_end else ""
        return [Key(past_the_end + "delete menu push", self.finish())] + super().keys()

    def finish(self) -> Go:
        return Go("self_test.keep_fix", self._fix, self._meant) if self._fix else Go(HOME)


SCREEN = Results
