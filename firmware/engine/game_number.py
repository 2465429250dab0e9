"""A game's number: eleven digits from which any handheld deals that game, under its rules.

Three digits name the rules, six the deal, and two are a check. With it the whole leaves 1 when
divided by 97, which one wrong digit or two swapped ones always upset.
"""

from .rules import DEALS, MOST_CODES, PRESETS, Rules

LENGTH = 11

_DEAL_LENGTH = 6
_FIRST_PREFIX = 100  # so that no number begins with 0
_FEWEST_PEGS, _FEWEST_COLORS, _COLOR_COUNTS, _TRY_COUNTS = 3, 2, 9, 12
# Repeats in the secret and in a guess. The save numbers them in another order.
_NUMBERED_REPEATS = ((True, True), (False, True), (False, False))


def game_number(rules: Rules, deal: int) -> str:
    """The digits to show for a deal under rules that the handheld plays."""
    if not 0 <= deal < DEALS:
        raise ValueError("A deal is 0 to 999999")
    if rules.variant.dodges:  # nothing is dealt
        deal = 0
    unchecked = (_prefix(rules) * DEALS + deal) * 100
    return str(unchecked + (1 - unchecked) % 97)


def read_game_number(digits: str) -> tuple[Rules | None, int]:
    """The rules and the deal. Up to six digits are a deal alone, and the rules are then None."""
    if not digits or digits.strip("0123456789"):
        raise ValueError("Type the game's number")
    if len(digits) <= _DEAL_LENGTH:
        return None, int(digits)
    if len(digits) != LENGTH:
        raise ValueError(f"Type {LENGTH} digits, not {len(digits)}")
    prefix, deal = divmod(int(digits) // 100, DEALS)
    try:
        rules = _rules_of(prefix)
        if game_number(rules, deal) == digits:
            return rules, deal
    except ValueError:  # digits that name no rules
        pass
    raise ValueError("That number is mistyped")


def _prefix(rules: Rules) -> int:
    """A variant's row states its prefix. That of plain rules is worked out from their fields."""
    for row in PRESETS:
        if row.prefix and row.fields == rules.fields:
            return int(row.prefix)
    too_large = rules.pegs > 5 or rules.colors**rules.pegs > MOST_CODES
    if rules.variant.name or rules.pegs < _FEWEST_PEGS or too_large:
        raise ValueError("Those rules have no number")
    size = (rules.pegs - _FEWEST_PEGS) * _COLOR_COUNTS + rules.colors - _FEWEST_COLORS
    repeats = _NUMBERED_REPEATS.index((rules.repeats, rules.guess_repeats))
    kind = size * len(_NUMBERED_REPEATS) + repeats
    return _FIRST_PREFIX + kind * _TRY_COUNTS + rules.tries - 1


def _rules_of(prefix: int) -> Rules:
    """The reverse of `_prefix`."""
    for row in PRESETS:
        if row.prefix and row.prefix == prefix:
            return Rules(*row.fields)
    kind, tries = divmod(prefix - _FIRST_PREFIX, _TRY_COUNTS)
    size, repeats = divmod(kind, len(_NUMBERED_REPEATS))
    pegs, colors = divmod(size, _COLOR_COUNTS)
    in_secret, in_guess = _NUMBERED_REPEATS[repeats]
    return Rules(pegs + _FEWEST_PEGS, colors + _FEWEST_COLORS, tries + 1, in_secret, in_guess)
