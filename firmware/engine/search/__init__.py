"""Finds the codes left, and the best guess. `hints` is the way in."""
