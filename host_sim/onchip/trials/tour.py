"""A way through every screen but the notices, which only a faulty setting or save leads to."""

from firmware.setup.wiring import KEYS

_UPSIDE_DOWN = "3"

# From the welcome screen under classic rules: keys, and a text on the screen that the last gives.
# A step with no keys waits for long work.
MENUS = (
    ("D", "New game"),
    ("6", "Streak"),
    ("C", "Reset the"),
    ("**7", "Brightness"),
    ("*5", "Classic"),
    ("5", "Custom rules"),
    ("**8", "Self-test"),
    ("1", "Help, "),
    ("*6", "Text game"),
    ("*", "Mastermind"),
    ("D85", "Text game"),
    ("*D84", "Text game"),
    ("*", "Mastermind"),
    ("D82", "Begin"),
    ("#", "key 1/"),
    (KEYS, "the frame"),
    (_UPSIDE_DOWN + "1231", "results"),
    ("D", "Keep the fix"),
    ("*", "Mastermind"),
)
GAMES = (
    ("D4", "friend"),
    ("123#", "Try 1/"),
    ("1122#D0", "Nudge"),
    ("3", "Maybe"),
    ("*2", "odes left"),
    ("DD01", "Back"),
    ("*D04", "Give up?"),
    ("**1", "Leave this"),
    ("*", "Try 2/"),
    ("D85", "Text game"),
    ("*", "Try 2/"),
    ("5616#", "win"),
    ("C", "Review"),
    ("0", "How I"),
    ("DD82", "Begin"),
    ("#DDD", "win"),
    ("D2", "My try 1/"),
    ("11#00#00#", ""),
    ("", "No code fits"),
    ("1234#", "Against"),
    ("D", ""),
    ("", "No code fits"),
    ("D3#", "look away"),
    ("C1234#", "Hand the"),
    ("#1234#", "Swap"),
    ("#1234##1234##", "Match over"),
    ("D9", "Puzzle 1"),
    ("", "Answer"),
    ("D08", "harder"),
    ("*4#", "It was"),
)
