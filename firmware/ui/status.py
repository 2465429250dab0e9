"""The right of a game's bar, which says as much as there is room for.

Each fact is a tuple of its forms, from the fullest to the shortest. All are shortened a step at a
time until they fit, so a fact that repeats a form holds on to it for longer.
"""

from firmware.engine.plural import counted
from firmware.engine.rules import Rules
from firmware.ui.canvas import ROOM, Canvas

ASSISTED = ("Assisted", "Assisted", "✚")

_STEPS = 7
_TIGHT = 4  # from this step on, one space parts the facts


def status_text(canvas: Canvas, title: str, facts: list[tuple[str, ...]]) -> str:
    room = ROOM - 3 - len(canvas.columns(title))
    for step in range(_STEPS):
        forms = [fact[min(step, len(fact) - 1)] for fact in facts]
        text = ("  " if step < _TIGHT else " ").join([form for form in forms if form])
        if len(canvas.columns(text)) <= room:
            break
    return text


def rules_facts(rules: Rules) -> list[tuple[str, ...]]:
    """The digits in play are never left out."""
    span, variant = rules.span, rules.variant.name
    fullest = span if rules.repeats else span + ", no repeats"
    if variant:
        return [(f"{fullest}, {variant}",) * 2 + (f"{span}, {variant}",) * 3 + (span,)]
    return [("Digits " + span, span) if rules.repeats else (fullest,) * 5 + (span,)]


def count_fact(count: int) -> tuple[str, ...]:
    codes = counted(count, "code")
    return (codes + " left",) * 3 + (codes,) * 3 + ("",)
