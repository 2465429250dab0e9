"""How a screen says where to go next."""

HOME = "home"  # the current game's screen
BACK = "back"  # the screen that this one is a Visit from


class Go:
    """A screen's name, such as "menus.main", or HOME or BACK, with the arguments for it.

    It is then given the `action`, if there is one, and shows the `message`.
    """

    def __init__(self, name: str, *arguments: object, action: str = "", message: str = "") -> None:
        self.name, self.arguments, self.action, self.message = name, arguments, action, message

    def __call__(self, *_: object) -> "Go":
        """So that it can be the handler of a key, or of a menu's item."""
        return self


class Visit(Go):
    """Keeps the screen that it leaves, as it stands, to come BACK to."""
