"""Reads the handheld's screen and score back from its virtual parts."""
