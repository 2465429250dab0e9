"""Choosing a preset."""

from firmware.engine.rules import preset
from firmware.ui.navigation import Visit
from firmware.ui.stakes import adopt
from firmware.ui.widgets.menu import Item, Menu


class RulesMenu(Menu):
    title = "Rules"

    def items(self) -> list[Item]:
        return [
            self._preset(1, "classic", "1-6, 12 tries"),
            self._preset(2, "unique", "1-6, no repeat"),
            self._preset(3, "easy", "1-4, 12 tries"),
            self._preset(4, "expert", "1-9, 12 tries"),
            Item(5, self._name("custom"), "", lambda: Visit("menus.custom")),
            self._preset(6, "super", "5 pegs, 1-8"),
            self._preset(7, "bulls", "0-9, no repeat"),
        ]

    def _preset(self, number: int, name: str, about: str) -> Item:
        def choose() -> None:
            self.message = adopt(self.session, preset(name))

        return Item(number, self._name(name), about, choose)

    def _name(self, name: str) -> str:
        return (
            name[0].upper() + name[1:] + (" ●" if name == self.session.settings.rules.name else "")
        )
