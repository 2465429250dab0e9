"""Works out how a keypad is really wired, from what each of its keys was taken for.

A matrix's lines are numbered: 0 to 3 are the rows, and the columns follow.
"""

from firmware.setup.wiring import KEYS


def keys_on(line: int, columns: int) -> str:
    if line < 4:
        return KEYS[4 * line : 4 * line + columns]
    return "".join([KEYS[4 * row + line - 4] for row in range(4)])


def trace(expected: tuple[int, ...], seen: dict[str, str]) -> list[int] | None:
    """The pin that each line is on, of the `expected` ones. None if no wiring explains `seen`.

    A key joins two pins, and a line's keys share one of them.
    """
    rows, lines = expected[:4], range(len(expected))
    options, alive = [], []
    for line in lines:
        pins = set(expected)
        taken_for = [seen[key] for key in keys_on(line, len(expected) - 4) if seen[key]]
        for key in taken_for:
            row, column = divmod(KEYS.index(key), 4)
            pins &= {rows[row], expected[4 + column]}
        options.append(pins)
        alive.append(bool(taken_for))
    found = [-1] * len(expected)
    while -1 in found:
        line = min(
            [one for one in lines if found[one] < 0], key=lambda one: (len(options[one]), one)
        )
        if not options[line]:
            return None
        # A row and a column that have changed places meet in one key, which cannot tell its two
        # pins apart. The other rows can: this row is on the side that they are not.
        sides = [pin in rows for pin in (found[:4] if line < 4 else found[4:]) if pin >= 0]
        crossed = len(options[line]) == 2 and alive[line] and bool(sides)
        found[line] = min(
            options[line],
            key=lambda pin: (crossed and (pin in rows) == sides[0], pin != expected[line], pin),
        )
        for other in options:
            other.discard(found[line])
    return found


def trace_pins(expected: tuple[int, ...], seen: dict[str, str]) -> list[tuple[str, int]]:
    """Each key with its pin, in reading order, where the keys have a pin each.

    A dead key keeps the pin that was `expected`, unless another key has turned out to be on it.
    """
    keys = [key for key in KEYS if key in seen]
    own = dict(zip(keys, expected))
    found = {key: own[seen[key]] for key in keys if seen[key]}
    for key in keys:
        if key not in found and own[key] not in found.values():
            found[key] = own[key]
    spare = [pin for pin in expected if pin not in found.values()]
    return [(key, found[key] if key in found else spare.pop(0)) for key in keys]
