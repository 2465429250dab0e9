"""Keeps the best of the guesses that a search tries."""


class Judge:
    """The best guess has the smallest worst case; then it can win; then it has the most parts.

    With `must_fit`, a guess that cannot win does not count. A guess's `scores` are a byte for each
    of `size` codes, and `win` is the byte of a win.
    """

    def __init__(self, size: int, win: int, must_fit: bool) -> None:
        self._size, self._win, self._must_fit = size, win, must_fit
        self.best: list[int] = []
        self.worst = size  # the best guess's worst case
        self._rank = (size + 1, True, 0)
        self._largest = self._next_largest = b"\0"  # scores, of the last guess that was counted

    def would_prefer(self, worst: int, can_win: bool, parts: int) -> bool:
        """Whether such a guess would be better than the best so far."""
        return (can_win or not self._must_fit) and (worst, not can_win, -parts) < self._rank

    def rejects(self, scores: bytes) -> bool:
        """A quick look, which most guesses fail: alike guesses have the same largest parts."""
        worst = self.worst
        return scores.count(self._largest) > worst or scores.count(self._next_largest) > worst

    def consider(self, guess: list[int], scores: bytes) -> int:
        """Keeps the guess if it is the best so far. Gives the number of parts that it counted."""
        different = set(scores)
        can_win, parts = self._win in different, len(different)
        if not self.would_prefer(even_share(self._size, parts), can_win, parts):
            return 0
        sizes = [(scores.count(bytes([score])), bytes([score])) for score in different]
        sizes.sort()
        worst, self._largest = sizes[-1]
        self._next_largest = sizes[-min(2, parts)][1]
        if self.would_prefer(worst, can_win, parts):
            self.best, self.worst, self._rank = list(guess), worst, (worst, not can_win, -parts)
        return parts


def even_share(size: int, parts: int) -> int:
    """The largest part, when `size` codes are shared out as evenly as can be."""
    return (size + parts - 1) // parts
