"""One game: its rules, its secret and the rows played."""

from .rules import Rules, check_rules
from .search.hints import dodge, finish, narrow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Row, Work
    from .score import Score
    from .search.candidates import Candidates


class Game:
    """`played` has each guess with its score. `rows` and `marks` are public views of that."""

    def __init__(self, rules: Rules, secret: int | str | None = None) -> None:
        self.rules = check_rules(rules)
        if rules.variant.dodges and secret is not None:
            raise ValueError("Dodge takes no secret")
        self._secret = None if secret is None else rules.check_secret(secret)
        self.has_maker = secret is not None or rules.variant.dodges  # or somebody else scores
        self.played: list[Row] = []

    @property
    def secret(self) -> int | None:
        """A maker that dodges names one when the game is over: the lowest code that fits."""
        if self._secret is None and self.has_maker and self.over:
            if self.won:  # which spares the board loading the solver
                return self.played[-1][0]
            self._secret = finish(finish(narrow(self.rules, self.played)).lowest())
        return self._secret

    @property
    def won(self) -> bool:
        return bool(self.played) and self.played[-1][1].black == self.rules.pegs

    @property
    def over(self) -> bool:
        return self.won or len(self.played) == self.rules.tries

    @property
    def rows(self) -> list[tuple[int, int, int]]:
        return [(guess, score.black, score.white) for guess, score in self.played]

    @property
    def marks(self) -> list[str]:
        return [score.marks for _, score in self.played]

    def check_guess(self, guess: int | str) -> int:
        """The guess as a number, if it can be played next."""
        if self.over:
            raise ValueError("The game is over")
        return self.rules.check_guess(guess, self.played)

    def answer(self, guess: int, candidates: "Candidates | None" = None) -> "Work[Score]":
        """The maker's score for the next guess. One that dodges is quicker with `candidates`."""
        if not self.has_maker:
            raise ValueError("The game has no secret")
        if self._secret is None:
            return (yield from dodge(self.rules, self.played, guess, candidates))
        return self.rules.score(self._secret, guess)

    def play(self, guess: int | str) -> tuple[int, int]:
        """Plays a guess against the maker, and gives its counts of (black, white)."""
        guess = self.check_guess(guess)
        score = finish(self.answer(guess))
        self.played.append((guess, score))
        return score.black, score.white

    def add_row(self, guess: int | str, black: int, white: int) -> None:
        """Plays a guess whose pegs somebody else has counted."""
        if self.rules.variant.by_place:
            raise ValueError("Counts give no marks by place")
        self.rules.check_counts(black, white)
        self.add(self.check_guess(guess), self.rules.counted(black, white))

    def add(self, guess: int | str, score: "Score") -> None:
        """Plays a guess that has been scored already, and under `hard` has been seen to fit."""
        if self.over:
            raise ValueError("The game is over")
        self.rules.check_counts(score.black, score.white)
        self.played.append((self.rules.check_guess(guess), score))

    def take_back(self) -> None:
        """Forgets the last row, if there is one."""
        del self.played[-1:]

    def correct(self, secret: int) -> None:
        """Scores the rows again against `secret`, up to a win or a guess that is now forbidden."""
        rules, earlier = self.rules, self.played
        rules.check_secret(secret)
        self.played = []
        for guess, _ in earlier:
            if self.over or rules.forbidding(self.played, guess):
                break
            self.played.append((guess, rules.score(secret, guess)))
