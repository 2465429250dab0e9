"""Reads the Colors setting back from a board's flash, for the views that tint the digits' keys."""

import functools

from firmware.state.journal.reading import open_journal
from firmware.state.saved_state import SavedState
from firmware.ui.lights import DIGIT_COLORS
from host_sim.parts import Flash
from host_sim.parts.pixels import Color


def key_tints(flash: Flash | None) -> dict[str, Color]:
    """Each digit's color, by its key. With Colors off there are none."""
    is_on = flash is not None and _has_colors(bytes(flash.data))
    return dict(zip("0123456789", DIGIT_COLORS, strict=True)) if is_on else {}


@functools.lru_cache(maxsize=1)
def _has_colors(save: bytes) -> bool:
    return bool(SavedState(open_journal(bytearray(save))[1]).settings.colors)
