"""What a key can ask of a screen, and which key asks it on each kind of keypad."""

from firmware.ui.font import CAPS

# The action of a digit's key is that digit. K is a knob's switch, and turning it gives A and B.
_KEYS = "#*ABCDK"
_ACTIONS = ("enter", "delete", "up", "down", "hint", "menu", "push")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans
    from firmware.setup.config import Config


class Keymap:
    """Turns keys into actions, and back. `loans` pair an action to spare with one that is needed.

    Where the keypad has no key for the second, the key of the first gives that one instead.
    With `blank` caps, a label shows where a key is.
    """

    def __init__(self, narrow: bool, knob: bool = False, blank: bool = False) -> None:
        self.narrow, self.blank = narrow, blank
        self._keys = dict(zip(_ACTIONS, _KEYS[: 2 if narrow else 6]))
        if knob:
            self._keys.update({"up": "↺", "down": "↻", "push": "K"})

    def has(self, action: str) -> bool:
        return action in self._keys

    def action(self, key: str, loans: "Loans" = ()) -> str:
        # A to D work wherever they turn up, so that the self-test can find them.
        action = key if key.isdigit() else _ACTIONS[_KEYS.index(key)]
        for spared, needed in loans:
            if spared == action and needed not in self._keys:
                return needed
        return action

    def key(self, action: str) -> str:
        """The key that gives an action, with no loans."""
        return action if action.isdigit() else _KEYS[_ACTIONS.index(action)]

    def label(self, text: str, loans: "Loans" = ()) -> str:
        """Draws each action in text such as `[enter]Start [menu]Menu` as its key.

        An action that has no key goes, and with it the words up to the next one.
        """
        pieces = text.split("[")
        if len(pieces) == 1:
            return text
        keys = self._keys
        for spared, needed in loans:
            if needed not in keys:
                keys = keys.copy()
                keys[needed] = keys.pop(spared, spared)
        labeled = pieces[0]
        for piece in pieces[1:]:
            action, _, words = piece.partition("]")
            # A push opens the menu, but not from everywhere, so the keys still lend theirs to it.
            key = keys.get("push" if action == "menu" and action not in keys else action, action)
            if key in CAPS:
                labeled += CAPS[key + "at" if self.blank and key in "*0#" else key] + words
        return labeled.rstrip()


def keymap_for(config: "Config") -> Keymap:
    return Keymap(config.narrow, bool(config.knob), config.under_keys)
