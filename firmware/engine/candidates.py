"""The codes that could still be the secret, with a bit for each code.

They are kept in pieces, one set of tails for each head. So no block of memory is large,
and the work on a guess's tails is done once for all the pieces.
"""

from .rules import Rules
from .split import Split, batches
from .tails import Tails, head_length

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .aliases import Row, Work

# How many bits each byte has set.
_BITS_IN = (
    b"\0\1\1\2\1\2\2\3\1\2\2\3\2\3\3\4\1\2\2\3\2\3\3\4\2\3\3\4\3\4\4\5"
    b"\1\2\2\3\2\3\3\4\2\3\3\4\3\4\4\5\2\3\3\4\3\4\4\5\3\4\4\5\4\5\5\6"
    b"\1\2\2\3\2\3\3\4\2\3\3\4\3\4\4\5\2\3\3\4\3\4\4\5\3\4\4\5\4\5\5\6"
    b"\2\3\3\4\3\4\4\5\3\4\4\5\4\5\5\6\3\4\4\5\4\5\5\6\4\5\5\6\5\6\6\7"
    b"\1\2\2\3\2\3\3\4\2\3\3\4\3\4\4\5\2\3\3\4\3\4\4\5\3\4\4\5\4\5\5\6"
    b"\2\3\3\4\3\4\4\5\3\4\4\5\4\5\5\6\3\4\4\5\4\5\5\6\4\5\5\6\5\6\6\7"
    b"\2\3\3\4\3\4\4\5\3\4\4\5\4\5\5\6\3\4\4\5\4\5\5\6\4\5\5\6\5\6\6\7"
    b"\3\4\4\5\4\5\5\6\4\5\5\6\5\6\6\7\4\5\5\6\5\6\6\7\5\6\6\7\6\7\7\10"
)


class Candidates:
    """Starts as every secret of the rules. `follow` narrows it; `count` is its size.

    Any of its work may be dropped half done: `rows` and `count` change only at the end. But work
    cannot be taken up again once other work has come between.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.rows: list[Row] = []
        self.count = 1
        for position in range(rules.pegs):
            self.count *= rules.colors - (0 if rules.repeats else position)
        self._size: int = rules.colors ** (rules.pegs - head_length(rules))  # of a piece
        # They are narrowed in place, since two sets of them would take too much memory.
        self._pieces: list[int] = []  # made when they are first needed
        self._begun: list[Row] = []  # the rows that have taken anything from them
        self._done = 0  # how many of those have taken all that they can

    def follow(self, rows: "list[Row]") -> "Work[int]":
        """Narrows to the codes that fit all `rows`, reusing the rows already followed."""
        rows = list(rows)
        if rows == self.rows == self._begun and self._done == len(rows):
            return self.count
        if not self._pieces or rows[: len(self._begun)] != self._begun:
            self._pieces, self._done = [], 0
            self._pieces = yield from self._all_secrets()
        self._begun = rows
        for row in rows[self._done :]:
            yield from Split(self.rules, row[0]).narrow(self._pieces, row[1], row[1] + row[2])
            self._done += 1
        count = 0
        for places in batches(self.rules):
            for at in places:
                count += self._count(self._pieces[at])
            yield 0
        self.rows, self.count = rows, count
        return count

    def parts(self, guess: int) -> "Work[list[int]]":
        """How many codes give `guess` each score. The last is the win."""
        pieces, pegs = (yield from self._whole_pieces()), self.rules.pegs
        split = Split(self.rules, guess)
        yield from split.tally_blacks(pegs)  # in this order, the least is in memory at once
        yield from split.tally_pegs(pegs)
        parts = []
        for total in range(pegs + 1):
            sizes = [0] * (total + 1)
            for at, piece in enumerate(pieces):
                head = split.head(at)
                alike = piece and split.with_pegs(piece, head, total)
                for black in range(total + 1 if alike else 0):
                    sizes[black] += self._count(split.with_black(alike, head, black))
                if piece:
                    yield 0
            parts += sizes
        return parts

    def worst_case(self, guess: int) -> "Work[int]":
        """The most codes that `guess` can leave."""
        return max((yield from self.parts(guess)))

    def codes(self, about: int = 0) -> "Work[list[int]]":
        """The codes in rising order: all of them, or an even sample of `about` that many."""
        pieces = yield from self._whole_pieces()
        count, code = self.count, self.rules.code
        wanted = about if 0 < about < count else count
        codes = [0] * wanted  # a list that grew would need a block twice as large
        seen = pick = work = 0  # `pick` is the next code to take, by its place among them all
        taken = 0
        for first, piece in enumerate(pieces):
            data = self._bytes(piece).rstrip(b"\0")
            for at in range(len(data) - len(data.lstrip(b"\0")), len(data)):
                byte = data[at]
                if seen + _BITS_IN[byte] <= pick:
                    seen += _BITS_IN[byte]
                    work += 1
                else:
                    rank = first * self._size + at * 8
                    while byte:
                        if byte & 1:
                            if seen == pick:
                                codes[taken] = code(rank)
                                taken += 1
                                pick = _pick(taken, wanted, count)
                                work += 12
                            seen += 1
                        byte >>= 1
                        rank += 1
                    work += 6
                if work > 130:
                    work = 0
                    yield 0
            work += 30
        return codes

    def lowest(self) -> "Work[int | None]":
        """The lowest code, or None if none is left."""
        codes = (yield from self.codes(1)) if self.count else []
        return codes[0] if codes else None

    def digits_by_place(self) -> "Work[list[str]]":
        """For each place, the digits that some code has there."""
        pieces, tails = (yield from self._whole_pieces()), Tails(self.rules)
        places: list[set[int]] = [set() for _ in range(self.rules.pegs)]
        for at, piece in enumerate(pieces):
            head = tails.head(at)
            for place, colors in enumerate(places if piece else ()):
                if place < len(head):
                    colors.add(head[place])
                    continue
                stride = self.rules.colors ** (self.rules.pegs - 1 - place)
                first = tails._first_color(stride)
                colors.update([c for c in range(self.rules.colors) if piece & first << c * stride])
                yield 0
        return ["".join([self.rules.digits[c] for c in sorted(colors)]) for colors in places]

    def _whole_pieces(self) -> "Work[list[int]]":
        """Those for `rows`, whatever work has been dropped since."""
        yield from self.follow(self.rows)
        return self._pieces or (yield from self._all_secrets())

    def _all_secrets(self) -> "Work[list[int]]":
        tails, colors = Tails(self.rules), self.rules.colors
        every = (1 << tails.size) - 1
        pieces = [every] * colors ** head_length(self.rules)
        if not self.rules.repeats:
            having = []  # for each color, the tails that have it
            for color in range(colors):
                _, once, twice = yield from tails.sharing(color, 2)
                having.append(once)
                every ^= every & twice
            for at in range(len(pieces)):
                head = tails.head(at)
                pieces[at] = every if len(set(head)) == len(head) else 0
                for color in head:
                    pieces[at] ^= pieces[at] & having[color]
                yield 0
        return pieces

    def _bytes(self, piece: int) -> bytes:
        return piece.to_bytes(self._size // 8 + 1, "little")

    def _count(self, piece: int) -> int:
        count, bits_in = 0, _BITS_IN
        for byte in self._bytes(piece).strip(b"\0") if piece else b"":
            if byte:
                count += bits_in[byte]
        return count


def _pick(taken: int, wanted: int, count: int) -> int:
    """Cuts `count` codes into `wanted` runs, and gives a place in the next run."""
    start = taken * count // wanted
    length = (taken + 1) * count // wanted - start
    # Steps of the golden ratio, which fall in step with no digit's pattern.
    return start + ((taken * 633 & 1023) * length >> 10)
