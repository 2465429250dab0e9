"""Whole text games, word for word. `make screens` records them."""

from pathlib import Path

from firmware.console.board import BoardGame
from firmware.console.classic import ClassicGame
from firmware.console.guesser import ReverseGame
from firmware.engine.rules import Rules, preset

FILE = Path(__file__).with_name("dialogues.txt")


class BoardAtATerminal(BoardGame):
    in_place = color = True


# Each game, its rules, and the lines that are typed. The classic game's first secret is 6655.
DIALOGUES = [
    (BoardGame, None, "help|hint||1122|6543|hint|help|quit"),
    (BoardGame, Rules(3, 4, 1), "yes|111|hint||222|no"),
    (BoardAtATerminal, Rules(4, 6, 2), "|6512|6655|q"),
    (ClassicGame, Rules(tries=2), "?|1122|hint|6655|hint|y|1122|1122|EXIT!"),
    (ClassicGame, preset("bulls"), "help|0012|0123"),
    (ClassicGame, preset("super"), "hint|" + "quit".ljust(1000)),
    (ClassicGame, Rules(5, 9), "hint|" + "quit".ljust(1001)),
    (ReverseGame, None, "help|undo|hint|1 1|u|2B|back|BB.|*|B|11|hint|10|hint|02|hint|won|n"),
    (ReverseGame, None, "00|00|hint|undo|00|7|1234|maybe|n|00|4455|y|4"),
    (ReverseGame, Rules(3, 5, 2, False), "01|hint|02|y|11|hint|3"),
    (ReverseGame, Rules(3, 3), "11|hint|undo|10|hint"),
    (ReverseGame, Rules(2, 6), "10|hint|01|hint|10|hint"),
    (ClassicGame, preset("starter"), "help|6615|hint|1566|6655|n"),
    (ClassicGame, preset("hard"), "1155|1155|1266|hint|6655|n"),
    (ClassicGame, preset("dodge"), "1122|3345|6636|hint|6556|hint|5446|5535|n"),
    (BoardGame, preset("starter"), "|5611|quit"),
    (ReverseGame, preset("starter"), "help|1 1|X..O|hint|....|....|1456|y|xxxx|n"),
    (ReverseGame, preset("dodge"), "00|quit"),
]


def recording():
    said = []
    for kind, rules, typed in DIALOGUES:
        lines = typed.split("|")

        def read(prompt, lines=lines):
            said.append(prompt)
            if not lines:
                raise EOFError
            said.append(lines[0].rstrip() + "\n")
            return lines.pop(0)

        said.append(f"==== {kind.__name__}\n")
        kind(read, said.append, rules).main()
    return "".join(said).replace("\x1b", "␛")
