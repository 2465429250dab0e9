"""Makes room in the save, before the game runs out of it."""

from firmware.ui.navigation import HOME, Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.device import Device
    from firmware.ui.screen import Screen

_RESTART = "tools.restart"


class Room:
    """As a rule it has the board restart, so that `boot.py` tidies the save.

    If the board comes back untidied, it erases in place. `first` is where the loop should begin.
    """

    def __init__(self, device: "Device") -> None:
        self._hardware, self._session = hardware, session = device.hardware, device.session
        self._note_the_state()
        restart = session.restart
        self.has_restarted = bool(restart)
        self._untidied = session.journal.is_short and (
            bool(restart) or hardware.startup.follows_boot
        )
        hardware.startup.follows_boot = False  # after a fault, the save may just have grown
        self.first = Go(session.resume() if restart else HOME)
        self._erase_if_due()
        if session.journal.is_full and not self._untidied:
            self.first = Go(_RESTART, HOME)

    def before_key(self) -> None:
        """Where no room can be made, it locks the session until the loop has handled the key."""
        session = self._session
        self._erase_if_due()
        self._note_the_state()
        session.is_locked = self._untidied and session.journal.is_full

    def check(self, screen: "Screen") -> Go | None:
        """Once a key has led to this screen. After one that saved nothing, typing would be lost."""
        journal, game = self._session.journal, self._session.game
        if journal.end == self._end or not journal.is_short or self._erases_in_place:
            return None
        if game.over and not self._was_over:  # its result comes first, with any new best time
            return None
        back_to = HOME if screen.reopens_as == game.screen else screen.reopens_as
        begins = game is not self._game and screen.reopens_as == game.screen
        if journal.is_full or (begins and not self._hardware.startup.seconds_to_wait):
            return Go(_RESTART, back_to)
        return None

    def _note_the_state(self) -> None:
        """To see afterward what a key has changed."""
        self._end, self._game = self._session.journal.end, self._session.game
        self._was_over = self._game.over

    @property
    def _erases_in_place(self) -> bool:
        return self._untidied or self._hardware.erases_safely

    def _erase_if_due(self) -> None:
        session = self._session
        if session.journal.is_short and self._erases_in_place and self._hardware.supply.is_steady:
            session.compact()
            self._untidied = False
