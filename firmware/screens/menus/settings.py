"""Sound, light, the coach, and how long things last."""

from firmware.state.preferences import SETTINGS, Setting
from firmware.ui.lights import RED, WHITE
from firmware.ui.sounds import CLICK
from firmware.ui.widgets.menu import LAST_IN_VIEW, Item, Menu


class SettingsMenu(Menu):
    """An item for each row of SETTINGS, which steps through its values."""

    title = "Settings"

    def items(self) -> list[Item]:
        items = [self._item(row) for row in SETTINGS]
        items.insert(LAST_IN_VIEW + 1, items.pop(LAST_IN_VIEW))  # so that Colors is in view
        return items

    def _item(self, row: Setting) -> Item:
        words = dict(row.values)[getattr(self.session.settings, row.name)]
        return Item(row.number, row.title, words, lambda: self._step(row.name))

    def _step(self, name: str) -> None:
        """Some settings show or say what they do."""
        self.session.step_setting(name)
        is_on = getattr(self.session.settings, name)
        if name == "sound":
            self.device.sounds.play(CLICK)
        if name in ("brightness", "pulse"):
            self.device.lights.flash([RED, RED, WHITE, WHITE], 2400)
        if name == "idle" and not self.device.hardware.sleeps:
            self.message = "But this screen stays on"
        if name == "pulse" and is_on:
            self.message = "Reds stay steady"
        if name == "colors" and is_on:
            self.message = "Each digit lights its color"
        if name == "coach" and is_on:
            in_match = self.session.game.start.match
            self.message = "But not in a match" if in_match else "Games count as assisted"


SCREEN = SettingsMenu
