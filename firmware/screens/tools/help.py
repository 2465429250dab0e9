"""The help pages."""

from firmware.setup.version import VERSION
from firmware.ui.actions import MENU
from firmware.ui.widgets.pager import Pager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.device import Device

_KEYS = (
    "Digits type a guess",
    "[enter] Enter it",
    "[delete] Delete, or go back",
    "[up][down] Recall a guess; up, down",
    "[hint] Hint; review after a game",
    "[menu] Menu",
)
_FEWER_KEYS = _KEYS[:3] + (
    "[delete] With no digit typed: menu",
    "There, 0 gives a hint, or",
    "recalls a guess.",
)
_PAGES = (
    (
        "● and a red light: a right",
        "digit in its place.",
        "○ and a white light: a right",
        "digit in a wrong place.",
        "Their order tells nothing.",
        "A boxed game: black, white.",
    ),
    (
        "Secret １２３４",
        "Guess  １１２２ scores ●○··",
        "The first 1 is in place: ●",
        "One 2 is elsewhere: ○",
        "The other 1 and 2 get none:",
        "no digit counts twice.",
    ),
    (
        "A game ends with a number.",
        "A friend who types it under",
        "Challenge gets the same",
        "secret and the same rules.",
        "Unplug it whenever you like.",
        "The game is always saved.",
    ),
    (
        "Codes left are those that",
        "fit every row so far.",
        "Row 2 ○··· would be ●●··",
        "means: if your code were the",
        "secret, row 2 would score",
        "●●·· instead. So it is not.",
    ),
    (
        "In the review, skill is how",
        "far a guess cuts the codes",
        "down. My hint's cut is 100%.",
        "If it leaves fewer codes",
        "than it usually would, you",
        "were lucky.",
    ),
    (
        "Hints, nudges, the coach and",
        "the codes left assist: that",
        "win adds to no streak.",
        "Average: tries for a win.",
        "I'd win in 4: my tries for",
        "your secret. Try to beat me!",
    ),
    (
        "Five pegs on four lights:",
        "the last light can stand",
        "for two pegs.",
        "Cyan is two ○",
        "Green is two ●: you win!",
    ),
)


class Help(Pager):
    title = "Help, version " + VERSION

    def __init__(self, device: "Device") -> None:
        super().__init__(device)
        self.pages = (_KEYS if device.keymap.has(MENU) else _FEWER_KEYS,) + _PAGES
