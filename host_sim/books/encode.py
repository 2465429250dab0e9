"""Writes strategies in the format that `firmware.engine.search.book` reads."""

from collections import deque
from collections.abc import Iterable, Iterator

from firmware.engine.rules import Rules
from firmware.engine.search.book import (
    HAS_REPLIES,
    LAST,
    MAGIC,
    OTHERS,
    SECONDS,
    book_key,
    book_name,
)
from host_sim.books.strategy import Strategy

# With fewer codes left the lowest is a best guess, and the device can find that by itself.
_FEWEST_STORED = 3
_ENTRY = 6


def encode(strategies: dict[Rules, Strategy]) -> bytes:
    parts = {}
    for rules, strategy in strategies.items():
        parts[book_key(rules.fields)] = _moves(strategy, rules.variant.by_place)
        if book_name(rules) != OTHERS:  # tables for all of those would not fit on a Pico W
            bits = sum(1 << rank for rank in _seconds(strategy))
            size = (rules.colors**rules.pegs + 7) // 8
            parts[book_key(rules.fields, SECONDS)] = bits.to_bytes(size, "little")
    return _bound(parts)


def merge(books: Iterable[bytes]) -> bytes:
    """One book with the parts of all of these, in their order."""
    parts = {}
    for book in books:
        first, count = len(MAGIC) + 1, book[len(MAGIC)]
        entries = [book[first + _ENTRY * n :][:_ENTRY] for n in range(count)]
        starts = [int.from_bytes(entry[3:], "little") for entry in entries]
        for entry, start, end in zip(entries, starts, [*starts[1:], len(book)], strict=True):
            parts[entry[:3]] = book[start:end]
    return _bound(parts)


def _bound(parts: dict[bytes, bytes]) -> bytes:
    """The contents, then each key's strategy or table."""
    contents, body = MAGIC + bytes([len(parts)]), b""
    start = len(contents) + _ENTRY * len(parts)
    for key, part in parts.items():
        contents += key + (start + len(body)).to_bytes(3, "little")
        body += part
    return contents + body


def _moves(opening: Strategy, by_place: bool) -> bytes:
    """Breadth first, which keeps the replies to a guess together: one offset finds them all."""
    moves = bytearray()
    waiting = deque([(0, {0: opening})])
    while waiting:
        offset_at, replies = waiting.popleft()
        if offset_at:
            moves[offset_at : offset_at + 2] = len(moves).to_bytes(2, "little")
        for score, move in sorted(replies.items()):
            stored = {s: r for s, r in move.replies.items() if r.codes_left >= _FEWEST_STORED}
            flags = HAS_REPLIES * bool(stored) | LAST * (score == max(replies))
            is_reply = move is not opening
            moves += bytes([score, flags] if by_place and is_reply else [score | flags])
            moves += move.guess.to_bytes(2, "little")
            if stored:
                waiting.append((len(moves), stored))
                moves += bytes(2)
    return bytes(moves)


def _seconds(strategy: Strategy) -> Iterator[int]:
    """The higher code of each position with two: the computer tries it second."""
    if strategy.codes_left == 2:
        yield max(move.guess for move in (strategy, *strategy.replies.values()))
    else:
        for reply in strategy.replies.values():
            yield from _seconds(reply)
