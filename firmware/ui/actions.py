"""What a key can ask of a screen, and which key asks it on each kind of keypad."""

from firmware.ui.font import CAPS

# The action of a digit's key is that digit.
ENTER, DELETE, UP, DOWN, HINT, MENU = "enter", "delete", "up", "down", "hint", "menu"
PUSH = "push"  # of a knob. Turning it gives UP and DOWN, as the keys A and B do

_3X4 = (("#", ENTER), ("*", DELETE))
_4X4 = _3X4 + (("A", UP), ("B", DOWN), ("C", HINT), ("D", MENU))
_ALL = _4X4 + (("K", PUSH),)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.aliases import Loans
    from firmware.setup.config import Config


class Keymap:
    """A screen's `loans` are pairs of an action that it can spare and one that it needs.

    Where the keypad has no key for the second, the key of the first gives that one instead.
    With `blank` caps, a label shows where a key is.
    """

    def __init__(self, narrow: bool, knob: bool = False, blank: bool = False) -> None:
        self.narrow, self.blank = narrow, blank
        self._keys = {action: key for key, action in (_3X4 if narrow else _4X4)}
        if knob:
            self._keys.update({UP: "↺", DOWN: "↻", PUSH: "K"})

    def has(self, action: str) -> bool:
        return action in self._keys

    def action(self, key: str, loans: "Loans" = ()) -> str:
        # A to D work wherever they turn up, so that the self-test can find them.
        action = key if key.isdigit() else dict(_ALL)[key]
        for spared, needed in loans:
            if spared == action and needed not in self._keys:
                return needed
        return action

    def key(self, action: str) -> str:
        """The key that gives an action, with no loans."""
        return action if action.isdigit() else [key for key, one in _ALL if one == action][0]  # noqa: RUF015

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
            key = keys.get(PUSH if action == MENU and MENU not in keys else action)
            key = key or (action if action.isdigit() else "")
            if key:
                labeled += CAPS[key + "at" if self.blank and key in "*0#" else key] + words
        return labeled.rstrip()


def keymap_for(config: "Config") -> Keymap:
    return Keymap(config.narrow, bool(config.knob), config.under_keys)
