"""A game's number: the digits from which any handheld deals that game, under its rules.

Three digits name the rules, six the deal, and two are a check. With it the whole leaves 1 when
divided by 97, which one wrong digit or two swapped ones always upset. Custom rules with a variant
have the variant's number in front, as a twelfth digit.
"""

from .rules import DEALS, PRESETS, VARIANTS, Rules, check_playable

LENGTH, LONGEST = 11, 12

_DEAL_LENGTH = 6
_FIRST_PREFIX = 100  # so that no number begins with 0
_VARIANT_STEP = 1000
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
    if not LENGTH <= len(digits) <= LONGEST:
        raise ValueError(f"Type {LENGTH} or {LONGEST} digits, not {len(digits)}")
    prefix, deal = divmod(int(digits) // 100, DEALS)
    try:
        rules = _rules_of(prefix)
        if game_number(rules, deal) == digits:
            return rules, deal
    except (ValueError, IndexError):  # digits that name no rules
        pass
    raise ValueError("That number is mistyped")


def _prefix(rules: Rules) -> int:
    """It is worked out from the rules' fields, unless a preset's row states it."""
    for row in PRESETS:
        if row.prefix and row.fields == rules.fields:
            return int(row.prefix)
    check_playable(rules)
    size = (rules.pegs - _FEWEST_PEGS) * _COLOR_COUNTS + rules.colors - _FEWEST_COLORS
    repeats = _NUMBERED_REPEATS.index((rules.repeats, rules.guess_repeats))
    kind = size * len(_NUMBERED_REPEATS) + repeats
    plain = _FIRST_PREFIX + kind * _TRY_COUNTS + rules.tries - 1
    return int(rules.variant.number * _VARIANT_STEP + plain)


def _rules_of(prefix: int) -> Rules:
    """The reverse of `_prefix`."""
    for row in PRESETS:
        if row.prefix and row.prefix == prefix:
            return Rules(*row.fields)
    variant, prefix = divmod(prefix, _VARIANT_STEP)
    kind, tries = divmod(prefix - _FIRST_PREFIX, _TRY_COUNTS)
    size, repeats = divmod(kind, len(_NUMBERED_REPEATS))
    pegs, colors = divmod(size, _COLOR_COUNTS)
    in_secret, in_guess = _NUMBERED_REPEATS[repeats]
    pegs, colors = pegs + _FEWEST_PEGS, colors + _FEWEST_COLORS
    return Rules(pegs, colors, tries + 1, in_secret, in_guess, VARIANTS[variant].name)
