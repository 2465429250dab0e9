"""One game: its rules, its secret and the rows played."""

from .rules import Rules, check_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Row


class Game:
    """`secret` is None when the device guesses, and while a maker that dodges has none.

    `rows` has each guess with its counts of black and white. `clues` has the same guesses with
    their scores as the rules tell them, which say more where the marks go by place.
    """

    def __init__(self, rules: Rules, secret: int | str | None = None) -> None:
        self.rules = check_rules(rules)
        if rules.dodges and secret is not None:
            raise ValueError("Dodge takes no secret")
        self.secret = None if secret is None else rules.check_secret(secret)
        self.rows: list[Row] = []
        self.clues: list[Row] = []

    @property
    def won(self) -> bool:
        return bool(self.rows) and self.rows[-1][1] == self.rules.pegs

    @property
    def over(self) -> bool:
        return self.won or len(self.rows) == self.rules.tries

    @property
    def marks(self) -> list[str]:
        """Each row's score as the player sees it."""
        return [self.rules.marks(black, white) for _, black, white in self.clues]

    def check_guess(self, guess: int | str) -> int:
        """The guess as a number, if it can be played next."""
        if self.over:
            raise ValueError("The game is over")
        guess = self.rules.check_guess(guess)
        broken = self.rules.must_fit and ruled_out_by(self.rules, self.clues, guess)
        if broken:
            raise ValueError(f"That breaks row {broken}")
        return guess

    def play(self, guess: int | str) -> tuple[int, int]:
        """Plays a guess against the maker, and gives its counts of (black, white)."""
        guess = self.check_guess(guess)
        if self.rules.dodges:
            from .dodge import dodge_at_once  # the sets of codes are too large to keep loaded

            black, white = dodge_at_once(self.rules, self.clues, guess)
        elif self.secret is None:
            raise ValueError("The game has no secret")
        else:
            black, white = self.rules.score(self.secret, guess)
        self.add_clue(guess, black, white)
        return self.rules.counts(black, white)

    def add_row(self, guess: int | str, black: int, white: int) -> None:
        """Plays a guess whose pegs somebody else has counted."""
        if self.rules.by_place:
            raise ValueError("Counts give no marks by place")
        self.add_clue(guess, black, white)

    def add_clue(self, guess: int | str, black: int, white: int) -> None:
        """Plays a guess that has been scored already, as the rules tell it."""
        guess = self.check_guess(guess)
        self.rules.check_score(black, white)
        self.clues.append((guess, black, white))
        self.rows.append((guess,) + self.rules.counts(black, white))
        if self.rules.dodges and self.over:
            self.settle()

    def take_back(self) -> None:
        """Forgets the last row, if there is one."""
        del self.rows[-1:], self.clues[-1:]

    def settle(self) -> None:
        """Makes a maker that dodges name its secret: the lowest code that fits all the rows."""
        if self.won:
            self.secret = self.rows[-1][0]
        else:
            from .dodge import lowest_fitting

            self.secret = lowest_fitting(self.rules, self.clues)

    def correct(self, secret: int) -> None:
        """Scores the rows again against `secret`, up to a win or a guess that is now forbidden."""
        self.rules.check_secret(secret)
        played = self.clues
        self.rows, self.clues = [], []
        for guess, _, _ in played:
            if self.over or (self.rules.must_fit and ruled_out_by(self.rules, self.clues, guess)):
                break
            self.add_clue(guess, *self.rules.score(secret, guess))


def ruled_out_by(rules: Rules, clues: "list[Row]", code: int) -> int:
    """The number, from 1, of the first row that shows `code` is not the secret; else 0."""
    for number, (guess, black, white) in enumerate(clues, 1):
        if rules.score(code, guess) != (black, white):
            return number
    return 0
