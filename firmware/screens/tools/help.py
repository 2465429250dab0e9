"""The help pages."""

from firmware.setup.version import VERSION
from firmware.ui.device import Device
from firmware.ui.widgets.pager import Pager

_KEYS = (
    "Digits type a guess",
    "[enter] Enter it",
    "[delete] Delete, or go back",
    "[up][down] Up, down; old guesses",
    "[hint] Hint; review after a game",
    "[menu] Menu",
)
_FEWER_KEYS = _KEYS[:3] + (
    "[delete] With no digit typed: menu",
    "There, 0 gives a hint, or",
    "recalls a guess.",
)
_KNOB = (
    "Turn the knob:",
    "[up][down] Up and down, or",
    "recall a guess",
    "Push it:",
    "[push] Choose, in a menu",
    "[push] Anywhere else: the menu",
)
_PEGS = (
    (
        "● and a red light: a right",
        "digit in its place.",
        "○ and a white light: a right",
        "digit in a wrong place.",
        "The pegs are in no order.",
        "On a board, ● is a black peg.",
    ),
    (
        "Secret １２３４",
        "Guess  １１２２ scores ●○··",
        "The first 1 is in place: ●",
        "One 2 is elsewhere: ○",
        "The other 1 and 2 get none:",
        "no digit counts twice.",
    ),
)
_MORE = (
    (
        "Other rules, in the menu:",
        "Starter: marks are in order,",
        "one for each digit.",
        "Hard: a guess must fit.",
        "Dodge: I change my secret",
        "for as long as I can.",
    ),
    (
        "A game ends with a number.",
        "A friend who types it under",
        "Challenge gets the same",
        "secret and the same rules.",
        "Stop whenever you like.",
        "The game is always saved.",
    ),
    (
        "Under 0 in the menu:",
        "Nudge: one certain fact.",
        "Notes: cross digits out.",
        "Last finished game: see it",
        "once more.",
    ),
    (
        "A code fits a row if, as the",
        "secret, it would give that",
        "row the score that it has.",
        "The codes left are those",
        "that fit every row so far.",
        "The secret is one of them.",
    ),
    (
        "The review rates a guess by",
        "how many codes it rules out",
        "on average. My own choice",
        "counts as 100%. If it ruled",
        "out more than its average,",
        "you were lucky.",
    ),
    (
        "✚ means that you had help,",
        "such as a hint or the coach.",
        "Such a win adds to no streak.",
        "Average: tries for a win.",
        "I'd win in 4: my tries for",
        "your secret. Try to beat me!",
    ),
)
_FIVE_PEGS = (
    "Five pegs on four lights:",
    "the last light can stand",
    "for two pegs.",
    "Cyan is two ○",
    "Green is two ●: you win!",
    "After 3 blues: the fifth mark",
)
_GLOWING_KEYS = (
    "Keys that work now glow,",
    "each digit in its own color.",
    "After a guess, the left keys",
    "show the score from the top,",
    "until you press a key.",
    "[0] lights for a fifth peg.",
)


class Help(Pager):
    title = "Help, version " + VERSION

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        keymap = device.keymap
        keys = _KEYS if keymap.has("menu") else _FEWER_KEYS
        knob = (_KNOB,) if keymap.has("push") else ()
        lights = _GLOWING_KEYS if keymap.blank else _FIVE_PEGS
        self.pages = _PEGS + (keys,) + knob + _MORE + (lights,)


SCREEN = Help
