"""What the screens share."""

from firmware.engine.rules import DEALS, Rules
from firmware.ui.actions import keymap_for
from firmware.ui.lights import AMBER, Lights
from firmware.ui.navigation import HOME, Go
from firmware.ui.sounds import REFUSAL, Sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.hardware import Hardware
    from firmware.setup.config import Fix
    from firmware.state.saved_game import SavedGame
    from firmware.state.session import Session
    from firmware.ui.canvas import Canvas


class Device:
    """The handheld as a screen sees it: its parts, the session, and the ways to start a game."""

    def __init__(self, hardware: "Hardware", canvas: "Canvas", session: "Session") -> None:
        self.hardware, self.canvas, self.session = hardware, canvas, session
        self.keymap = keymap_for(hardware.config)
        self.lights = Lights(session, hardware.config.lights)
        if hardware.config.under_keys:
            from firmware.ui.key_lights import KeyLights  # late, so that no other build holds it

            self.lights = KeyLights(session, hardware.config.keys)
        self.sounds = Sounds(session)

    @property
    def blind(self) -> bool:
        """With no OLED, the lights have to say more."""
        return not self.hardware.oled.present

    def start(
        self, mode: "type[SavedGame]", number: int | None = None, rules: Rules | None = None
    ) -> Go:
        """With no `number`, a mode in which the device has the secret gets a fresh one."""
        if number is None:
            number = 0 if mode.secret_for(Rules(), 0) is None else self.hardware.random(DEALS)
        self.session.start(mode, number, rules)
        return Go(HOME)

    def offer(
        self, mode: "type[SavedGame]", number: int | None = None, rules: Rules | None = None
    ) -> Go:
        """Starts a game, but asks first if that would lose another."""
        if self.session.game.at_stake:
            return Go("menus.leave", lambda: self.start(mode, number, rules))
        return self.start(mode, number, rules)

    def keep_fix(self, fix: "Fix") -> None:
        self.session.keep_fix(fix)
        self.hardware.fit(fix)
        self.keymap = keymap_for(self.hardware.config)

    def refused(self) -> None:
        self.sounds.play(REFUSAL)
        if self.blind or self.session.settings.colors:
            self.lights.flash([AMBER])
