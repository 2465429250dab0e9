"""Sound, light, the coach, and how long things last."""

from firmware.setup.wiring import LEVELS
from firmware.state.records import IDLE_SECONDS
from firmware.ui.lights import RED, WHITE
from firmware.ui.sounds import CLICK
from firmware.ui.widgets.menu import Item, Menu
from firmware.ui.words import rounds_text

_ON_OFF = ("off", "on")


class SettingsMenu(Menu):
    title = "Settings"

    def items(self) -> list[Item]:
        settings, step = self.session.settings, self.session.step_setting
        seconds = IDLE_SECONDS[settings.idle]
        idle = f"{seconds // 60} min" if seconds > 90 else f"{seconds} s"
        return [
            Item(1, "Sound", _ON_OFF[settings.sound], self._sound),
            Item(2, "Brightness", f"{settings.brightness + 1}/{len(LEVELS)}", self._brightness),
            Item(3, "Coach", _ON_OFF[settings.coach], self._coach),
            Item(4, "Whites pulse", _ON_OFF[settings.pulse], self._pulse),
            Item(5, "Sleep after", idle, lambda: step("idle")),
            Item(6, "Match", rounds_text(settings.rounds), lambda: step("rounds")),
        ]

    def _sound(self) -> None:
        self.session.step_setting("sound")
        self.device.sounds.play(CLICK)

    def _brightness(self) -> None:
        self.session.step_setting("brightness")
        self._show_lights()

    def _coach(self) -> None:
        self.session.step_setting("coach")
        if self.session.settings.coach:
            in_match = self.session.game.start.match
            self.message = "But not in a match" if in_match else "Games count as assisted"

    def _pulse(self) -> None:
        self.session.step_setting("pulse")
        self.message = "Reds stay steady" if self.session.settings.pulse else ""
        self._show_lights()

    def _show_lights(self) -> None:
        self.device.lights.flash([RED, RED, WHITE, WHITE], 2400)
