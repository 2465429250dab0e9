"""How a finished game of each mode is put into words."""

from firmware.engine.coach.levels import level
from firmware.engine.game_number import game_number
from firmware.engine.search.hints import fewest_guesses
from firmware.state.journal.records import Ladder
from firmware.state.modes.against_device import Challenge
from firmware.state.modes.duel import Duel
from firmware.state.modes.puzzle import PuzzleGame
from firmware.state.modes.reverse import Reverse
from firmware.state.saved_game import SavedGame
from firmware.state.session import Session
from firmware.ui.words import points_text, reverse_verdict, time_text

_MOST_NAMED = 5  # mis-scored rows: the line has room for no more


class Outcome:
    """The bar has the `title` and `status`. Beside the rows stands the `banner`, of one or two
    large words, with the `notes` under it. A `footnote` takes the whole of the last line.
    """

    status = footnote = ""
    banner: tuple[str, ...]
    notes: tuple[str, ...] = ()

    def __init__(self, game: SavedGame, session: Session) -> None:
        self._game = game
        # At power-on a game may be counted before the older totals, so those have the last word.
        best = game.was_fastest and session.statistics[game.start.table].seconds == game.seconds
        self.is_best = best and not isinstance(game, Challenge)
        if isinstance(game, Duel):
            self._tell_duel(game)
        elif isinstance(game, Reverse):
            self._tell_reverse(game)
        elif isinstance(game, PuzzleGame):
            self._tell_puzzle(session.ladder)
        else:
            self._tell_solo()

    def compare(self, computers_tries: int) -> bool:
        """Adds how the computer would have done, and says whether the player did better."""
        game, unaided = self._game, self._game.won and not self._game.assisted
        if fewest_guesses(game.rules):
            self.status = f"Perfect is {computers_tries}"
            if unaided and len(game.played) == computers_tries:
                self.notes += ("Perfect play!",)
            return False
        self.status = f"I'd win in {computers_tries}"
        beaten = unaided and len(game.played) < computers_tries
        if beaten:
            self.notes += ("You beat me!",)
        return beaten

    def secret_words(self) -> str:
        """A maker that has dodged to the end can only name a code that fits."""
        is_open = self._game.start.secret is None and not self._game.won
        return ("It could be " if is_open else "Secret was ") + self._secret()

    def _tell_solo(self) -> None:
        game, tries = self._game, len(self._game.played)
        self.footnote = "No." + game_number(game.rules, game.number)
        if game.won:
            self.title = f"Assisted win: {tries}" if game.assisted else f"You win in {tries}!"
            self.banner = "YOU", "WIN!"
            self._tell_time("WIN!")
            self.notes += ("New best!",) * self.is_best
        else:
            self.title = self.secret_words()
            self.banner = "YOU", "LOSE"
            self.notes = ("You gave up" if game.given_up else "Out of tries",)

    def _tell_duel(self, game: Duel) -> None:
        tries = len(game.played)
        if game.won:
            self.title = f"Assisted: {tries}" if game.assisted else f"Found in {tries}"
            self.banner = "GOT", "IT!"
            self._tell_time("YES!")
        else:
            self.title = "It was " + self._secret()  # the points need half the line
            self.banner = f"P{game.breaker}", "LOST"
        self.status = points_text(game.points)
        earned = game.points[game.maker - 1] - game.match.points[game.maker - 1]
        self.notes += (f"P{game.maker} gets {earned}",)

    def _tell_reverse(self, game: Reverse) -> None:
        self.title = reverse_verdict(game)
        self.banner = ("GOT", "IT!") if game.won else ("YOU", "WIN!")
        slips = [str(number) for number in game.slips]
        if len(slips) > _MOST_NAMED:
            self.footnote = f"{len(slips)} rows were mis-scored"
        elif slips:
            self.footnote = ("Mis-scored rows " if slips[1:] else "Mis-scored row ") + ",".join(
                slips
            )

    def _tell_puzzle(self, ladder: Ladder) -> None:
        game = self._game
        self.title = f"Puzzle {game.number}"
        self.status = level(game.number) + "  ✚" * game.assisted
        if game.won:
            self.banner = "GOT", "IT!"
            self.notes = ("Assisted" if game.assisted else "Solved!",)
            if game.number + 1 == ladder.place:  # off the ladder, the count would mislead
                self.notes += (f"{ladder.unaided} unaided",)
        else:
            self.banner = "GAVE", "UP"
            if game.number <= ladder.place:  # or else it will count when the ladder gets there
                self.notes = ("It was " + self._secret(),)

    def _tell_time(self, word: str) -> None:
        """A banner of that one word leaves room for three notes."""
        if self._game.seconds:
            self.banner, self.notes = (word,), ("Time " + time_text(self._game.seconds),)

    def _secret(self) -> str:
        game = self._game
        assert game.secret is not None
        return game.rules.text(game.secret)
