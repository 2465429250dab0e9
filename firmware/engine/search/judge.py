"""Keeps the best of the guesses that a search tries."""

from array import array

_PASSES_FOR_A_SET = 4


class Judge:
    """The best guess has the smallest worst case; then it can win; then it has the most parts.

    With `must_fit`, a guess that cannot win does not count. A guess's `scores` are a lane of
    `width` bytes for each of `size` codes, and `win` is the lane of a win.
    """

    def __init__(self, size: int, width: int, win: int, must_fit: bool) -> None:
        self._size, self._width, self._win, self._must_fit = size, width, win, must_fit
        self.best: list[int] = []
        self.worst = size  # the best guess's worst case
        self._rank = (size + 1, True, 0)
        self._largest = self._next_largest = bytes(width)  # of the last guess that was counted

    def would_prefer(self, worst: int, can_win: bool, parts: int) -> bool:
        """Whether such a guess would be better than the best so far."""
        return (can_win or not self._must_fit) and (worst, not can_win, -parts) < self._rank

    def rejects(self, scores: bytes, limit: int) -> bool:
        """A quick look for a part over the limit. Alike guesses have the same largest parts."""
        return scores.count(self._largest) > limit or scores.count(self._next_largest) > limit

    def consider(self, guess: list[int], scores: bytes) -> int:
        """Keeps the guess if it is the best so far. Gives the passes that it made over `scores`."""
        width = self._width
        different = set(scores if width == 1 else array("H", scores))
        can_win, parts = self._win in different, len(different)
        # It may only equal the best guess's worst case if it would then win the tie.
        limit = self.worst if self.would_prefer(self.worst, can_win, parts) else self.worst - 1
        if parts * limit < self._size or self.rejects(scores, limit):
            return _PASSES_FOR_A_SET
        lanes = [score.to_bytes(width, "little") for score in different]
        sizes = sorted([(scores.count(lane), lane) for lane in lanes])
        worst, self._largest = sizes.pop()
        if sizes:
            self._next_largest = sizes[-1][1]
        if self.would_prefer(worst, can_win, parts):
            self.best, self.worst, self._rank = list(guess), worst, (worst, not can_win, -parts)
        return _PASSES_FOR_A_SET + parts
