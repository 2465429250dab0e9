"""How a guess splits the codes by their scores, a piece at a time: see `candidates`."""

from .rules import Rules
from .tails import Tails, exactly, head_length

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .aliases import Work

    Head = tuple[int, ...]
    Fitting = Callable[[int, Head, int], int]


class Split:
    """Picks out of a piece the codes that give one guess a certain score."""

    def __init__(self, rules: Rules, guess: int) -> None:
        self._rules, self._tails = rules, Tails(rules)
        self.head = self._tails.head
        self._colors = [rules.digits.index(digit) for digit in rules.text(guess)]
        # For each color of the guess, the tally of the tails that have it, up to the guess's count.
        self._having: dict[int, list[int]] = {}

    def narrow(self, pieces: list[int], black: int, pegs: int) -> "Work[None]":
        """By blacks and then by pegs, so that only one tally is in memory at a time."""
        yield from self.tally_blacks(black)
        yield from self._keep(pieces, self.with_black, black)
        self._blacks.clear()
        yield from self.tally_pegs(pegs)
        yield from self._keep(pieces, self.with_pegs, pegs)

    def tally_blacks(self, most: int) -> "Work[None]":
        """Readies `with_black` for up to so many."""
        tails = self._tails
        self._blacks = yield from tails.holding(self._colors[-tails.length :], self._past(most))

    def tally_pegs(self, most: int) -> "Work[None]":
        """Likewise for `with_pegs`."""
        colors, shared = self._colors, []
        for color in set(colors):
            self._having[color] = yield from self._tails.sharing(color, colors.count(color))
            shared += self._having[color][1:]
        self._tails.forget()
        self._pegs = yield from self._tails.tally(shared, self._past(most))

    def with_black(self, piece: int, head: "Head", black: int) -> int:
        for at in range(len(head)):
            black -= head[at] == self._colors[at]
        return exactly(piece, self._blacks, black)

    def with_pegs(self, piece: int, head: "Head", pegs: int) -> int:
        """A digit of the head earns a peg if the guess has one of its color that the rest leave."""
        if not (head and piece):
            return exactly(piece, self._pegs, pegs)
        color, rest = head[0], head[1:]
        spare = self._colors.count(color) - rest.count(color)
        if spare < 1:
            return self.with_pegs(piece, rest, pegs)
        filled = piece & self._having[color][spare]
        return self.with_pegs(filled, rest, pegs) | self.with_pegs(piece ^ filled, rest, pegs - 1)

    def _keep(self, pieces: list[int], fitting: "Fitting", n: int) -> "Work[None]":
        for places in batches(self._rules):
            for at in places:
                # `or 0` lets go of the memory behind a big integer that came out as zero.
                pieces[at] = (pieces[at] and fitting(pieces[at], self.head(at), n)) or 0
            yield 0

    def _past(self, most: int) -> int:
        """A tally must go one further, but no further than a tail has digits."""
        return min(most + 1, self._tails.length)


def batches(rules: Rules) -> list[range]:
    """The pieces' places, by first digit: as much as is worked on between two yields."""
    each = rules.colors ** (head_length(rules) - 1)
    return [range(first * each, first * each + each) for first in range(rules.colors)]
