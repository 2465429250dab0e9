"""`solve` and `hint`."""

import json
import re
import sys
from argparse import Namespace
from collections import Counter

from firmware.console.notation import Notation
from firmware.console.scores import score_in_words
from firmware.console.text_game import hint_in_words
from firmware.engine.rules import MOST_CODES, Rules
from firmware.engine.score import Score
from firmware.engine.search import hints, own_game
from firmware.engine.search.candidates import Candidates
from firmware.engine.solver import check_size, play_all, total_and_worst
from host_sim.commands.clues import reading
from host_sim.commands.empty_places import show_guess
from host_sim.commands.notation import chosen_notation
from host_sim.commands.progress import bar, with_progress
from host_sim.commands.rows import TypedRow, read_rows
from host_sim.commands.streams import complain
from host_sim.common.errors import Failure, WrongCall

Row = tuple[int, Score]
_WIDTH = 80  # of a list of codes


def solve(options: Namespace) -> None:
    notation = chosen_notation(options, Rules())
    rules, show = notation.rules, notation.show
    if options.all:
        games = solve_all(rules)
    else:
        text = " ".join(options.secret)
        try:
            secret = notation.secret(text)
        except ValueError as error:
            raise WrongCall(f"the secret {text[:30]}: {error}") from None
        games = {secret: with_progress(own_game.solve(rules, secret))}
        if rules.colors**rules.pegs > MOST_CODES:
            complain("These rules have no strategy book, so the guesses may not be the best.")
    total, worst = total_and_worst(games)
    if options.json:
        played = {show(secret): list(map(show, guesses)) for secret, guesses in games.items()}
        print(json.dumps({"games": played, "total": total, "worst": worst}))
    elif options.all:
        lengths = Counter(map(len, games.values()))
        print("guesses  games")
        for length in range(1, worst + 1):
            hashes = "#" * -(-50 * lengths[length] // max(lengths.values()))
            print(f"{length:7} {lengths[length]:6}  {hashes}".rstrip())
        average = total / len(games)
        print(f"{len(games)} games, {total} guesses, {average:.4f} on average, {worst} at worst")
    else:
        for number, guess in enumerate(games[secret], 1):
            print(f"{number}. {show(guess)}  {score_in_words(rules.score(secret, guess))}")


def solve_all(rules: Rules) -> dict[int, list[int]]:
    """The computer's guesses against every secret, in rising order."""
    try:
        check_size(rules)
    except ValueError as error:
        raise WrongCall(str(error)) from None
    games = {}
    with bar(Candidates(rules).count, "game") as shown:
        for secret, guesses in play_all(rules):
            games[secret] = guesses
            shown.update()
    return dict(sorted(games.items()))


def hint(options: Namespace) -> None:
    notation = chosen_notation(options, Rules())
    try:
        typed_rows = read_rows(options.rows, notation)
    except ValueError as error:
        raise WrongCall(str(error)) from None
    _show_readings(typed_rows, notation, options.json)
    rows = [row.clue for row in typed_rows]
    candidates = Candidates(notation.rules)
    remaining = hints.finish(candidates.follow(rows))
    guess = with_progress(hints.hint(candidates, rows))
    shown = None if guess is None else notation.show(guess)
    worst = 0 if guess is None else hints.finish(candidates.worst_case(guess))
    codes = list(map(notation.show, hints.finish(candidates.codes()))) if options.list else []
    if options.json:
        answer = {"remaining": remaining, "guess": shown, "worst_case": worst}
        doubt = {"unproven": True} if candidates.unproven else {}
        print(json.dumps(answer | doubt | ({"codes": codes} if options.list else {})))
    elif shown:
        print(hint_in_words(remaining, shown, worst, candidates.unproven))
        across = (_WIDTH + 1) // (notation.rules.pegs + 1)
        for at in range(0, len(codes), across):
            print(" ".join(codes[at : at + across]))
    if not shown:
        raise Failure("no code fits those scores" + _suspects(notation.rules, rows))


def _show_readings(rows: list[TypedRow], notation: Notation, as_json: bool) -> None:
    """Beside JSON they go to standard error, and only if a score is more than two digits."""
    if as_json and all(re.fullmatch(r"\d ?\d", row.typed) for row in rows):
        return
    for number, row in enumerate(rows, 1):
        score = reading(row.typed, notation.rules, row.score)
        line = f"{number}. {show_guess(row.guess, notation)}  {score}"
        print(line, file=sys.stderr if as_json else sys.stdout, flush=True)


def _suspects(rules: Rules, rows: list[Row]) -> str:
    """Names the rows of which any one, if mis-scored, would explain it."""
    candidates = Candidates(rules)
    numbers = [
        str(at + 1)
        for at in range(len(rows) if len(rows) <= 12 else 0)
        if hints.finish(candidates.follow(rows[:at] + rows[at + 1 :]))
    ]
    return f"; check row {' or '.join(numbers)}" if numbers else ""
