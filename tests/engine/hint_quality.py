"""`python -m tests.engine.hint_quality`: what the handheld's limits cost its hints."""

from statistics import mean

from firmware.engine.dice import Dice, mix
from firmware.engine.rules import preset
from firmware.engine.search.hints import finish
from firmware.engine.search.minimax import Search
from tests.engine.positions import after, rows_of

GAMES = {"classic": 400, "unique": 200, "starter": 200, "expert": 20, "bulls": 20, "super": 20}
MANY = 200  # codes left


def positions_of(rules, games):
    """Each row of seeded games of random guesses that leaves more than two codes."""
    for game in range(games):
        dice, rows = Dice(mix(game)), []
        secret = rules.deal(dice)
        while True:
            rows += rows_of(rules, secret, rules.deal(dice))
            candidates = after(rules, rows)
            if candidates.count <= 2:
                break
            yield candidates


def excess(candidates):
    """How many more codes the handheld's guess can leave than the best one, as a share."""
    limited, best = (
        finish(candidates.worst_case(finish(Search(candidates, limit).run())))
        for limit in (True, False)
    )
    return limited / best - 1


def summary(shares):
    return f"{mean(shares):.0%}, {max(shares):.0%}" if shares else "never"


if __name__ == "__main__":
    for name, games in GAMES.items():
        results = [(one.count, excess(one)) for one in positions_of(preset(name), games)]
        many = summary([share for count, share in results if count > MANY])
        few = summary([share for count, share in results if count <= MANY])
        print(f"| `{name}` | {games} | {many} | {few} |")
