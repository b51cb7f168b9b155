"""pick, shuffle, number and repeats, and how results are shown."""

import csv
import unicodedata
from fractions import Fraction

import pytest

WEN = "Wen\nAda\nWen\nBo\n"


def test_a_pick_has_no_repeats_unless_asked(sortes, pupils):
    assert len(set(sortes.json("pick", pupils(9), "-n", 9)["result"])) == 9
    assert len(sortes.json("pick", pupils(9), "-n", 50, "--replace")["result"]) == 50
    assert "--replace" in sortes.error("pick", pupils(9), "-n", 10)["hint"]


def test_each_draw_has_a_fresh_seed_that_replays_it(sortes, pupils):
    first, second = (sortes.run("shuffle", pupils(30)) for _ in range(2))
    assert first.stdout != second.stdout
    seed = first.stderr.split("Seed: ")[1].strip()
    assert sortes.json("shuffle", pupils(30), "--seed", seed)["result"] == first.stdout.split()


@pytest.mark.parametrize(
    "absent, names",
    [(["ada"], ["Wen", "Wen", "Bo"]), (["Wen #2", "Bo"], ["Wen", "Ada"]), (["Wen"], ["Ada", "Bo"])],
)
def test_the_absent_are_left_out(sortes, absent, names):
    assert sortes.json("shuffle", "-", "--absent", *absent, stdin=WEN)["request"]["names"] == names


def test_mistakes_about_the_absent(sortes):
    assert "all are left out" in sortes.run("pick", "-", "--absent", "Wen", stdin=WEN).stderr
    assert "Ada" in sortes.error("pick", "-", "--absent", "Ad", stdin=WEN)["hint"]
    assert sortes.error("pick", "-", "--absent", "Wen #3", stdin=WEN)["code"] == "unknown_name"
    assert sortes.error("pick", "-", "--absent", "Ada", stdin="Ada")["code"] == "no_names"


def test_positions_are_in_the_list_as_it_was_sent(sortes):
    reply = sortes.request("pick", names=["Wen", "Wen", "Wen"], absent=[0, 1])
    assert (reply["positions"], reply["present"]) == ([2], 1)


def weighted(*weights):
    return "Name;W\n" + "".join(f"P{i};{weight}\n" for i, weight in enumerate(weights))


@pytest.mark.parametrize(
    "cells, weights",
    [
        (["2.0", "0", "10"], ["2", "0", "10"]),
        (["1,5", "0.125", "1 000"], ["1500", "125", "1000000"]),
        (["1E+3", "2.5e1"], ["1000", "25"]),
        ([2**64 - 2, 1], [str(2**64 - 2), "1"]),
    ],
)
def test_weights_keep_their_exact_proportions(sortes, cells, weights):
    receipt = sortes.json("pick", "-", "--weight", "W", stdin=weighted(*cells))
    assert receipt["request"]["weights"] == weights


@pytest.mark.parametrize("cell", ["", "-1", "e", "many", "NaN", "1,250", "1.250", "1,234.5", "1 5"])
def test_a_doubtful_weight_is_refused_by_name(sortes, cell):
    assert "P1" in sortes.error("pick", "-", "--weight", "W", stdin=weighted(1, cell))["message"]
    sortes.run("pick", "-", "--weight", "W", "--absent", "P1", stdin=weighted(1, cell))


def test_weights_of_zero_and_beyond_the_limit(sortes):
    pick = ("pick", "-", "--weight", "W")
    assert set(sortes.json(*pick, "-n", 2, stdin=weighted(0, 1, 9))["result"]) == {"P1", "P2"}
    assert sortes.error(*pick, "-n", 3, stdin=weighted(0, 1, 9))["code"] == "too_few_names"
    assert sortes.error(*pick, stdin=weighted(0, 0))["code"] == "bad_weight"
    assert (
        sortes.error(*pick, stdin=weighted(2**64 - 1, 1), status=3)["code"] == "weights_too_large"
    )


@pytest.mark.parametrize(
    "low, high", [(-3, 3), (-(2**63), 2**63 - 1), (0, 2**64 - 1), (2**53 - 3, 2**53 + 3)]
)
def test_numbers_come_from_any_64_bit_range(sortes, low, high):
    numbers = sortes.json("number", low, high, "-n", 7, "--unique")["result"]
    assert len(set(numbers)) == 7
    for number in numbers:
        assert low <= int(number) <= high
        assert isinstance(number, str) == (abs(int(number)) >= 2**53)


@pytest.mark.parametrize(
    "args",
    [
        (2, 1),
        (0, 2**64),
        (-1, 2**64 - 1),
        (-(2**63) - 1, 0),
        (1, "six"),
        (1, 6, "-n", 0),
        (1, 6, "-n", 7, "--unique"),
    ],
)
def test_bad_ranges_are_refused(sortes, args):
    assert sortes.error("number", *args)["message"]


def test_the_odds_of_repeats(sortes):
    ten = sortes.json("repeats", "--names", 30, "--picks", 10)
    assert ten["any_repeat"]["fraction"] == "20638831/25312500"
    thirty = sortes.json("repeats", "--names", 30, "--picks", 30)
    assert Fraction(thirty["given_name_missed"]["fraction"]) == Fraction(29, 30) ** 30
    assert "81.54%" in sortes.run("repeats", "--names", 30, "--picks", 10).stdout


def test_the_limits_of_repeats(sortes):
    sortes.run("repeats", "--names", 2_000_000, "--picks", 10_000)
    sortes.run("repeats", "--names", 2_000_001, "--picks", 1, status=3)
    sortes.run("repeats", "--names", 1, "--picks", 10_001, status=3)
    sortes.run("repeats", "--names", 0, "--picks", 1, status=2)


@pytest.mark.parametrize("command", [("names",), ("shuffle",), ("teams", "--count", 2)])
def test_csv_cannot_start_a_formula(sortes, command):
    text = "=1+1\n+A1\n-A1\n@SUM(A1)\n\u200b=2\n"
    output = sortes.run(command[0], "-", *command[1:], "--csv", stdin=text).stdout
    names = [row[-1] for row in csv.reader(output.splitlines())][1:]
    assert sorted(names) == ["'+A1", "'-A1", "'=1+1", "'=2", "'@SUM(A1)"]


def test_wide_and_right_to_left_names_line_up(sortes):
    text = "林 小雨\nليلى\nZoë\nЁж\nA\nB\n"
    lines = sortes.run("teams", "-", "--count", 2, "--seed", 1, stdin=text).stdout.splitlines()
    lefts = [line[: line.rindex("  ")] for line in lines]
    assert (
        len({sum(1 + (unicodedata.east_asian_width(c) == "W") for c in left) for left in lefts})
        == 1
    )


def test_a_receipt_never_overwrites_the_list(sortes, pupils, tmp_path):
    path = pupils(5)
    assert "overwrite" in sortes.error("pick", path, "--receipt", f"./{path}")["message"]
    assert (tmp_path / path).read_text().startswith("Name,")
