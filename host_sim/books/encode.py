"""Writes strategies in the format that `firmware.engine.book` reads."""

from collections import deque
from collections.abc import Iterable

from firmware.engine.book import HAS_REPLIES, LAST, MAGIC, book_key
from firmware.engine.rules import Rules
from host_sim.books.strategy import Strategy

# With fewer codes left the lowest is a best guess, and the device can find that by itself.
_FEWEST_STORED = 3
_ENTRY = 6


def encode(strategies: dict[Rules, Strategy]) -> bytes:
    return _bound({book_key(rules.fields): _moves(one) for rules, one in strategies.items()})


def merge(books: Iterable[bytes]) -> bytes:
    """One book with the strategies of all of these, in their order."""
    strategies = {}
    for book in books:
        first, count = len(MAGIC) + 1, book[len(MAGIC)]
        entries = [book[first + _ENTRY * n :][:_ENTRY] for n in range(count)]
        starts = [int.from_bytes(entry[3:], "little") for entry in entries]
        for entry, start, end in zip(entries, starts, [*starts[1:], len(book)], strict=True):
            strategies[entry[:3]] = book[start:end]
    return _bound(strategies)


def _bound(strategies: dict[bytes, bytes]) -> bytes:
    """The table of contents, then the moves of each key's strategy."""
    contents, body = MAGIC + bytes([len(strategies)]), b""
    start = len(contents) + _ENTRY * len(strategies)
    for key, moves in strategies.items():
        contents += key + (start + len(body)).to_bytes(3, "little")
        body += moves
    return contents + body


def _moves(opening: Strategy) -> bytes:
    """Breadth first, which keeps the replies to a guess together: one offset finds them all."""
    moves = bytearray()
    waiting = deque([(0, {0: opening})])
    while waiting:
        offset_at, replies = waiting.popleft()
        if offset_at:
            moves[offset_at : offset_at + 2] = len(moves).to_bytes(2, "little")
        for score, move in sorted(replies.items()):
            stored = {s: r for s, r in move.replies.items() if r.codes_left >= _FEWEST_STORED}
            moves.append(score | HAS_REPLIES * bool(stored) | LAST * (score == max(replies)))
            moves += move.guess.to_bytes(2, "little")
            if stored:
                waiting.append((len(moves), stored))
                moves += bytes(2)
    return bytes(moves)
