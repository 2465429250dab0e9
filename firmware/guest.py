"""Starts the game from a program of your own, after `mastermind deploy --beside`."""

import displayio
import microcontroller
import supervisor

# How the save's header begins, and the marker and size of the record that asks for the game back.
_HEADER, _RESTART, _RESTART_BYTES = b"\x80TU1OR", b"\x9f", 49


def start_game() -> None:
    """Ends your program, and starts the game. Its menu has an item that comes back."""
    runtime = supervisor.runtime
    # The slash tells `drivers/startup.py` that no computer has written since power-on.
    is_quiet = runtime.run_reason == supervisor.RunReason.STARTUP and runtime.autoreload
    program = "/mastermind.py" if is_quiet else "mastermind.py"
    displayio.release_displays()
    supervisor.set_next_code_file(program, sticky_on_reload=True)
    supervisor.reload()


def resume_game() -> None:
    """Starts the game if it has just reset the board to tidy its save."""
    save = bytes(microcontroller.nvm[:]).rstrip(b"\xff")  # type: ignore[index]
    if _HEADER in save and save[-_RESTART_BYTES:].startswith(_RESTART):
        start_game()
