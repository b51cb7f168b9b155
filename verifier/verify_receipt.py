#!/usr/bin/env python3
"""Checks a sortes receipt, following docs/receipts.md and using only the standard library.

Usage: verify_receipt.py RECEIPT    (- is standard input)
Exit status: 0 valid, 1 not valid, 2 not a receipt that this program can read.
"""

from __future__ import annotations

import hashlib
import json
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import accumulate, chain, combinations, count
from typing import Any

Fields = dict[str, Any]
Ties = dict[int, dict[int, bool]]  # For each person: the others, and whether they must be together.

PEOPLE_DEALT = 5_000_000
STEPS_PER_SEAT = 500
UPHILL_ODDS = 16
# Not part of the method: more than sortes ever spends, so that a forged receipt ends too.
MOST_SEARCH_STEPS = 10_000_000


class Stream:
    def __init__(self, seed: bytes) -> None:
        blocks = (hashlib.sha256(seed + i.to_bytes(8, "big")).digest() for i in count())
        self.bytes = chain.from_iterable(blocks)

    def below(self, n: int) -> int:
        if n < 1:
            raise ValueError("there is nothing to draw from")
        bits = (n - 1).bit_length()
        while True:
            value = 0
            for _ in range(0, bits, 8):
                value = value << 8 | next(self.bytes)
            value &= (1 << bits) - 1
            if value < n:
                return value

    def sample(self, items: list[Any], k: int) -> list[Any]:
        drawn = []
        for i in range(len(items) - 1, len(items) - 1 - k, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]
            drawn.append(items[i])
        return drawn

    def shuffle(self, items: list[Any]) -> list[Any]:
        self.sample(items, len(items))
        return items

    def weighted(self, weights: list[int]) -> int:
        r = self.below(sum(weights))
        return next(i for i, total in enumerate(accumulate(weights)) if total > r)


def spelled(number: int) -> int | str:
    return number if abs(number) < 2**53 else str(number)


def shuffle(stream: Stream, names: list[str]) -> Fields:
    return {"result": stream.shuffle(list(names))}


def pick(
    stream: Stream, names: list[str], count: int, replace: bool, weights: list[str] | None = None
) -> Fields:
    if weights is None and replace:
        return {"result": [names[stream.below(len(names))] for _ in range(count)]}
    if weights is None:
        return {"result": stream.sample(list(names), count)}
    left = [int(weight) for weight in weights]
    if len(left) != len(names) or min(left) < 0:
        raise ValueError("the weights do not fit the names")
    winners = []
    for _ in range(count):
        winners.append(stream.weighted(left))
        if not replace:
            left[winners[-1]] = 0
    return {"result": [names[winner] for winner in winners]}


def number(stream: Stream, low: int | str, high: int | str, count: int, unique: bool) -> Fields:
    size = int(high) - int(low) + 1
    moved: dict[int, int] = {}  # The list is too long to build, so only its changes are kept.
    offsets = []
    for drawn in range(count):
        j = stream.below(size - drawn if unique else size)
        offsets.append(moved.get(j, j))
        if unique:
            moved[j] = moved.get(size - drawn - 1, size - drawn - 1)
    return {"result": [spelled(int(low) + offset) for offset in offsets]}


def turn(
    stream: Stream, names: list[str], count: int, waiting: list[int], last: int | None = None
) -> Fields:
    everyone = set(range(len(names)))
    drawn = stream.sample(list(waiting), min(count, len(waiting)))
    if not drawn and last is not None and len(names) > 1:
        drawn = stream.sample(sorted(everyone - {last}), 1)
    drawn += stream.sample(sorted(everyone - set(drawn)), count - len(drawn))
    return {"result": [names[position] for position in drawn]}


def roll_weighted(
    stream: Stream, expression: str, count: int, distribution: list[Fields]
) -> Fields:
    weights = [int(outcome["weight"]) for outcome in distribution]
    return {"result": [distribution[stream.weighted(weights)]["value"] for _ in range(count)]}


def roll_dice(stream: Stream, dice: list[list[Fields]], expression: str, count: int) -> Fields:
    def throw(die: Fields) -> Fields:
        lowest = -1 if die.get("fudge") else 1
        return {**die, "face": spelled(lowest + stream.below(int(die["sides"])))}

    return {"dice": [[throw(die) for die in dice[roll]] for roll in range(count)]}


def find_ties(n: int, together: Iterable[list[int]], apart: Iterable[list[int]]) -> Ties:
    party = [{person} for person in range(n)]
    for group in together:
        joined = set().union(*(party[person] for person in group))
        for person in joined:
            party[person] = joined
    ties = {p: {other: True for other in party[p] if other != p} for p in range(n)}
    for group in apart:
        for a, b in combinations(group, 2):
            ties[a][b] = ties[b][a] = b in party[a]
    return ties


def broken(person: int, ties: Ties, team: dict[int, int]) -> int:
    own = ties.get(person, {}).items()
    return sum((team[person] == team[other]) != together for other, together in own)


def deal(stream: Stream, levels: list[list[int]], ties: Ties, teams: int) -> dict[int, int] | None:
    order = list(range(teams))
    for _ in range(PEOPLE_DEALT // len(ties)):
        extras = [stream.sample(order, len(level) % teams) for level in levels]
        drawn = [0] * teams
        for extra in chain(*extras):
            drawn[extra] += 1
        if max(drawn) - min(drawn) > 1:
            continue
        team: dict[int, int] = {}
        for level, extra_teams in zip(levels, extras):
            seats = list(range(teams)) * (len(level) // teams) + extra_teams
            team.update(zip(stream.shuffle(level), seats))
        if not any(broken(person, ties, team) for person in ties):
            return team
    return None


def search(stream: Stream, levels: list[list[int]], ties: Ties, teams: int) -> dict[int, int]:
    n = len(ties)
    seats = n + -n % teams
    levels = [sorted(level) for level in levels] + [list(range(n, seats))]
    level_of = {person: level for level in levels for person in level}

    def has_more(person: int, other: int) -> bool:
        in_team = Counter(team[member] for member in level_of[person])
        return in_team[team[person]] > in_team[team[other]]

    for step in range(MOST_SEARCH_STEPS):
        if step % (STEPS_PER_SEAT * seats) == 0:
            members = chain.from_iterable(stream.shuffle(level) for level in levels)
            team = {person: i % teams for i, person in enumerate(members)}
            start = 0
        p = next((p for p in chain(range(start, n), range(n)) if broken(p, ties, team)), None)
        if p is None:
            return team
        start, q = p + 1, stream.below(seats)
        keeps_balance = level_of[p] is level_of[q] or (has_more(p, q) and has_more(q, p))
        if team[p] == team[q] or not keeps_balance:
            continue
        before = broken(p, ties, team) + broken(q, ties, team)
        team[p], team[q] = team[q], team[p]
        more = broken(p, ties, team) + broken(q, ties, team) - before
        if any(stream.below(UPHILL_ODDS) for _ in range(more)):
            team[p], team[q] = team[q], team[p]
    raise ValueError("no split was found")


def split(
    stream: Stream,
    names: list[str],
    teams: int,
    apart: Iterable[list[int]] = (),
    together: Iterable[list[int]] = (),
    avoid: Iterable[list[int]] = (),
    balance: Iterable[str] = (),
) -> Fields:
    if not (apart or together or avoid or balance):
        order = stream.shuffle(list(names))
        return {"result": [order[first::teams] for first in range(teams)], "uniform": True}
    by_value: dict[str, list[int]] = {}
    for person, value in enumerate(balance or [""] * len(names)):
        by_value.setdefault(value, []).append(person)
    levels = list(by_value.values())
    ties = find_ties(len(names), together, chain(apart, avoid))
    if any(ties[a][b] for group in apart for a, b in combinations(group, 2)):
        raise ValueError("two people are to be both together and apart")
    dealt = deal(stream, levels, ties, teams)
    team = dealt or search(stream, levels, ties, teams)
    result = [[name for p, name in enumerate(names) if team[p] == t] for t in range(teams)]
    return {"result": sorted(result, key=len, reverse=True), "uniform": dealt is not None}


METHODS: dict[str, Callable[..., Fields]] = {
    "shuffle-1": shuffle,
    "pick-1": pick,
    "number-1": number,
    "round-1": turn,
    "teams-1": split,
    "roll-weighted-1": roll_weighted,
    "roll-dice-1": roll_dice,
}


def is_one_spelling(entropy: str, form: str) -> bool:
    if digits := re.fullmatch(r"([0-9]+) (digits|hex)", form):
        alphabet = "0-9a-f" if digits[2] == "hex" else "0-9"
        return bool(re.fullmatch(f"[{alphabet}]{{{digits[1]}}}", entropy))
    drawn = re.fullmatch(r"([0-9]+)(d| of )([0-9]+)", form)
    if not drawn or not re.fullmatch(r"[1-9][0-9]*( [1-9][0-9]*)*", entropy):
        return False
    values = [int(word) for word in entropy.split()]
    in_order = drawn[2] == "d" or values == sorted(set(values))
    return in_order and len(values) == int(drawn[1]) and max(values) <= int(drawn[3])


def witness_faults(receipt: Fields, fingerprint: str, entropy_form: str, entropy: str) -> list[str]:
    fixed = {key: receipt[key] for key in ("format", "method", "request")}
    fixed["entropy_form"] = entropy_form
    text = json.dumps(fixed, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    holds = {
        "fingerprint": hashlib.sha256(text.encode()).hexdigest() == fingerprint,
        "entropy": is_one_spelling(entropy, entropy_form),
        "seed": hashlib.sha256(f"{fingerprint}:{entropy}".encode()).hexdigest() == receipt["seed"],
    }
    return [field for field, held in holds.items() if not held]


def faults(receipt: Fields) -> list[str]:
    """The fields that do not hold. Raises if this is no receipt."""
    seed = bytes.fromhex(receipt["seed"])
    if receipt["format"] != 1 or len(seed) != 32 or receipt["method"] not in METHODS:
        raise ValueError("unknown format or method, or a seed that is not 32 bytes")
    thrown = [receipt["dice"]] if receipt["method"] == "roll-dice-1" else []
    try:
        replayed = METHODS[receipt["method"]](Stream(seed), *thrown, **receipt["request"])
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return ["request"]
    found = [field for field, value in replayed.items() if receipt.get(field) != value]
    return found + (witness_faults(receipt, **receipt["witness"]) if "witness" in receipt else [])


def main(arguments: list[str]) -> int:
    if len(arguments) != 1:
        print(__doc__, file=sys.stderr)
        return 2
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)  # Weights of dice can have thousands of digits.
    try:
        with sys.stdin.buffer if arguments[0] == "-" else open(arguments[0], "rb") as file:
            receipt = json.load(file)
        wrong = faults(receipt)
    except (OSError, AttributeError, KeyError, TypeError, ValueError) as error:
        print(f"Cannot read this as a receipt: {error!r}", file=sys.stderr)
        return 2
    if wrong:
        print(f"Not valid. These do not replay: {', '.join(wrong)}.")
        return 1
    print("Valid.")
    if "witness" in receipt:
        print(
            f"Compare the fingerprint with the one announced: {receipt['witness']['fingerprint']}"
        )
    if receipt["method"] == "roll-dice-1":
        print("Each die follows from the seed. The expression and the totals were not checked.")
    if receipt["method"] == "roll-weighted-1":
        print("That the distribution belongs to the expression was not checked.")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
