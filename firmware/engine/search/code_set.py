"""A set of codes, with a bit for each. It is kept in pieces, so that no block of it is large."""

from .facts import ANYWHERE, Fact, clues_of
from .pieces import Pieces, in_head, tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..aliases import Row, Work

_PIECES_A_SLICE = 8
_TABLES = 7  # five marks by place make up to 243 parts, and one table of those is a block of 2 kB


class CodeSet:
    """Starts as every code, repeats and all. It is narrowed in place, to save memory."""

    def __init__(self, pieces: Pieces) -> None:
        self._pieces, self._rules = pieces, pieces.rules
        self._bits = [pieces.every] * pieces.heads

    def __bool__(self) -> bool:
        return any(self._bits)

    def narrow(self, other: "CodeSet") -> None:
        """Keeps the codes that are in the other set too."""
        self._bits = [mine & theirs for mine, theirs in zip(self._bits, other._bits)]

    def keep(self, facts: list[Fact], count: int) -> "Work[None]":
        """Keeps the codes of which just so many of the facts are true."""
        pieces = self._pieces
        fitting: dict[bytes, int] = {}  # heads in which the facts find the same share their tails
        for at, bits in enumerate(self._bits):
            if not bits:
                continue
            head = pieces.head(at)
            key = bytes([in_head(fact, head) for fact in facts])
            if key not in fitting:
                fitting[key] = pieces.exactly([pieces.where(fact, head) for fact in facts], count)
            # `or 0` lets go of the memory behind a big integer that came out as zero.
            self._bits[at] = bits & fitting[key] or 0
            yield 0

    def keep_secrets(self) -> "Work[None]":
        """Keeps the codes that the rules allow as a secret."""
        for color in range(0 if self._rules.repeats else self._rules.colors):
            yield from self.keep([Fact(color, ANYWHERE, 0, 1)], 1)

    def follow(self, row: "Row") -> "Work[None]":
        """Keeps the codes that fit a row."""
        for facts, count in clues_of(self._rules, row):
            yield from self.keep(facts, count)

    def proves(self, fact: Fact) -> "Work[bool]":
        """Whether the fact is true of every code."""
        for at, bits in enumerate(self._bits):
            if not at % _PIECES_A_SLICE:
                yield 0
            if bits and bits & self._pieces.where(fact, self._pieces.head(at)) != bits:
                return False
        return True

    def count(self) -> "Work[int]":
        count = 0
        for bits in self._bits:
            if bits:
                count += self._pieces.count(bits)
                yield 0
        return count

    def split(self, questions: list[list[Fact]]) -> "Work[Iterator[tuple[int, int]]]":
        """Each list of answers as (its codes, the list). An answer counts a question's false facts.

        To save memory a list is one number, with a digit for each answer in the base that it needs.
        """
        pieces = self._pieces
        tables: list[dict[int, int]] = [{} for _ in range(_TABLES)]
        for at, bits in enumerate(self._bits):
            if not bits:
                continue
            head, tallies = pieces.head(at), []
            for facts in questions:
                sets = [pieces.where(fact, head) for fact in facts]
                tallies.append(tally(pieces.every, sets, len(facts)))
                yield 0
            # One part is split further at a time, so that few are in memory.
            waiting = [(0, 0, bits)]
            while waiting:
                asked, answers, part = waiting.pop()
                if asked == len(questions):
                    sizes = tables[answers % _TABLES]
                    sizes[answers] = sizes.get(answers, 0) + pieces.count(part)
                    yield 0
                    continue
                at_least = tallies[asked]
                answers = (answers + 1) * len(at_least)
                for more in at_least[1:] + [0]:  # each time, one fact fewer is false
                    rest, answers = part & more, answers - 1
                    if rest != part:
                        waiting.append((asked + 1, answers, part ^ rest))
                    part = rest
        return ((size, answers) for sizes in tables for answers, size in sizes.items())

    def ranks(self) -> "Iterator[int]":
        """Each code's place in the rising order of all codes, as `Rules.code` takes it."""
        for at, bits in enumerate(self._bits):
            for offset, byte in enumerate(self._pieces.to_bytes(bits) if bits else b""):
                rank = at * self._pieces.size + 8 * offset
                while byte:
                    if byte & 1:
                        yield rank
                    byte >>= 1
                    rank += 1
