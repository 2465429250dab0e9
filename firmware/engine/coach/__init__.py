"""Reasons about a game for its player: nudges, proofs, grades and puzzles."""
