"""The ways to play. Each is a kind of SavedGame, and has a line in `saved_state.MODES`."""
