"""What the self-test has found."""

from firmware.setup.diagnosis import Diagnosis
from firmware.ui.navigation import HOME, Go
from firmware.ui.widgets.pager import Pager, paginate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.device import Device


class Results(Pager):
    """Keys do what they are marked with, however the keypad is wired. All ways lead to the fix."""

    title = "Self-test results"

    def __init__(self, device: "Device", seen: dict[str, str], answers: list[str]) -> None:
        super().__init__(device)
        self._meant = {taken_for: real for real, taken_for in seen.items()}
        hardware = device.hardware
        diagnosis = Diagnosis(hardware.config, self.session.fix)
        diagnosis.keypad(seen)
        diagnosis.screen(hardware.oled.present, answers[0])
        diagnosis.lights(answers[1:4])
        diagnosis.piezo(answers[4])
        if hardware.config.knob:
            diagnosis.knob(answers[5], answers[6])
        self._fix, report = diagnosis.fix, diagnosis.report
        if self._fix:
            report.append("No file needs editing: the fix can be kept in the save.")
            self.last_words = "Go on"
        hardware.port.write("Self-test results:\n" + "\n".join(report) + "\n")
        self.pages = paginate(device.canvas, report)

    def act(self, action: str) -> Go | None:
        key = self.device.keymap.key(action)
        return super().act(self.device.keymap.action(self._meant.get(key, key)))

    def finish(self) -> Go:
        return Go("tools.keep_fix", self._fix, self._meant) if self._fix else Go(HOME)

    def on_delete(self) -> Go:
        return self.finish()

    def on_menu(self) -> Go:
        return self.finish()

    on_push = on_menu

    def on_down(self) -> Go | None:
        """With a dead enter key, any other must get past the last page."""
        return self.finish() if self._fix and self.at_end else super().on_down()


SCREEN = Results
