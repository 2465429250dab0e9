"""Choosing a preset."""

from firmware.engine.rules import PRESETS, Preset, preset
from firmware.ui.navigation import Visit
from firmware.ui.stakes import adopt
from firmware.ui.widgets.menu import Item, Menu


class RulesMenu(Menu):
    """An item for each row of PRESETS, and one for custom rules."""

    title = "Rules"
    paired = 5

    def items(self) -> list[Item]:
        items = [self._preset(row) for row in PRESETS]
        rules, own = self.session.settings.rules, "your own"
        if rules.name == "custom":
            own = f"{rules.pegs} pegs, {rules.span}, {rules.variant.name or 'plain'}"
        items.append(Item(5, self._name("custom"), own, Visit("menus.custom")))
        return sorted(items, key=lambda item: item.number or 10)  # 0 follows 9, as on the keys

    def _preset(self, row: Preset) -> Item:
        def choose() -> None:
            self.message = adopt(self.device, preset(row.name))

        return Item(row.item, self._name(row.name), row.words, choose)

    def _name(self, name: str) -> str:
        mark = " ●" if name == self.session.settings.rules.name else ""
        return name[0].upper() + name[1:] + mark


SCREEN = RulesMenu
