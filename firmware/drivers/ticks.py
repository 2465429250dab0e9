"""Time, as a count of milliseconds that wraps at 2**29."""

from supervisor import ticks_ms as now

__all__ = ("between", "is_later", "now")


def between(earlier: int, later: int) -> int:
    return (later - earlier) & 0x1FFFFFFF


def is_later(one: int, other: int) -> bool:
    """For two times that are less than three days apart."""
    return between(one, other) > 0x0FFFFFFF
