"""A question to answer with yes or no."""

from firmware.ui.canvas import Canvas
from firmware.ui.navigation import BACK, Go
from firmware.ui.screen import Key, Screen


class Question(Screen):
    """A subclass gives the `question`, what follows from a yes, and `on_enter` for that."""

    question = ""
    consequences: tuple[str, ...] = ()
    after_no = BACK

    def on_enter(self) -> Go:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        return [Key("enter", self.on_enter, "Yes"), Key("delete menu", Go(self.after_no), "No")]

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(0, self.question)
        canvas.center(3, *self.consequences)
