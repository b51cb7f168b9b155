"""The locker commands and requests, other than those for strategy files."""

import csv
import io
import itertools
from fractions import Fraction
from xml.etree import ElementTree

import pytest


def lockers(sortes, line):
    return sortes.json("lockers", *line.split())


def test_the_classic_odds_are_one_less_a_harmonic_sum(sortes):
    reply = lockers(sortes, "odds")
    assert Fraction(reply["cycle"]["fraction"]) == 1 - sum(Fraction(1, j) for j in range(51, 101))
    assert Fraction(reply["random"]["fraction"]) == Fraction(1, 2**100)
    assert reply["harmonic"] == {"from": 51, "to": 100}
    assert "1 - 1/51 - 1/52 - ... - 1/100" in sortes.run("lockers", "odds").stdout
    assert "harmonic" not in lockers(sortes, "odds -k 49 -n 101")


def test_tiny_chances_keep_their_digits(sortes):
    # With one try only the identity wins, and 1000! is 4.0239e2567.
    assert "2.49e-2566%" in sortes.run("lockers", "odds", "-n", 1000, "-k", 1).stdout
    assert "2.49e-2566%" in sortes.run("lockers", "odds", "-n", 1000, "-k", 1, "--csv").stdout


def test_a_range_gives_csv_and_a_chart(sortes):
    done = sortes.run("lockers", "odds", "-n", "4..10", "--step", 2, "--csv", "--svg", "n.svg")
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    assert [(row["tries"], row["cycle_numerator"], row["cycle_denominator"]) for row in rows] == [
        ("2", "5", "12"),
        ("3", "23", "60"),
        ("4", "307", "840"),
        ("5", "893", "2520"),
    ]
    assert "Number of boxes" in ElementTree.parse(sortes.folder / "n.svg").getroot().itertext()


def test_a_curve_runs_over_every_number_of_tries_by_default(sortes):
    rows = sortes.request("lockers.curve", boxes=4)["rows"]
    assert [row["cycle"]["fraction"] for row in rows] == ["1/24", "5/12", "3/4", "1/1"]


def test_winners(sortes):
    chances = [chance["fraction"] for chance in lockers(sortes, "odds -n 4 --winners")["winners"]]
    assert chances == ["1/4", "1/3", "0/1", "0/1", "5/12"]


def test_the_classic_count_is_known_by_its_length_and_first_digits(sortes):
    reply = lockers(sortes, "count")
    assert "team" not in reply
    assert reply["team_leading"].startswith("2453")
    assert reply["team_digits"].startswith("5344991570") and len(reply["team_digits"]) == 94


def test_a_game_under_both_rules(sortes):
    closed = lockers(sortes, "play --layout 2,5,3,6,1,4 -k 2")
    assert closed["players"][0] == {"opened": [1, 2], "seen": [2, 5], "succeeded": False}
    assert (closed["won"], closed["winners"]) == (False, 3)
    assert closed["cycles"] == [[2, 5, 1], [3], [6, 4]]

    opened = lockers(sortes, "play --layout 2,5,3,6,1,4 -m 3 --rules open")
    assert [player["opened"] for player in opened["players"]] == [[1, 2, 5], [], [3]]
    assert (opened["record"], opened["leftover"]) == ([2, 5, 1, 3, 6, 4], [4, 6])
    assert opened["won"] and "seed" not in opened
    assert "1:2 2:5 5:1" in sortes.run("lockers", "play", "--layout", "2,5,3,6,1,4").stdout


def test_relabelling_foils_one_long_cycle(sortes):
    assert not lockers(sortes, "play --layout 2,3,4,1")["won"]
    reply = lockers(sortes, "play --layout 2,3,4,1 --relabel 4,1,2,3")
    assert reply["won"] and reply["followed_cycles"] == [[1], [2], [3], [4]]


@pytest.mark.parametrize("line", ["--strategy random", "--relabel random"])
def test_a_seed_replays_a_game_and_fixes_its_layout(sortes, line):
    first = lockers(sortes, f"play -n 20 {line}")
    assert lockers(sortes, f"play -n 20 {line} --seed {first['seed']}") == first
    assert lockers(sortes, f"play -n 20 --seed {first['seed']}")["layout"] == first["layout"]
    for number, player in enumerate(first["players"], 1):
        assert player["seen"] == [first["layout"][box - 1] for box in player["opened"]]
        assert len(set(player["opened"])) == len(player["opened"]) <= 10
        assert player["succeeded"] == (number in player["seen"])


def test_the_bijection_both_ways(sortes):
    reply = lockers(sortes, "bijection --record 6,1,4,2,3,5")
    assert reply["layout"] == [6, 4, 3, 2, 5, 1]
    assert lockers(sortes, "bijection --layout 6,4,3,2,5,1") == reply
    assert "6 1 | 4 2 | 3 | 5" in sortes.run("lockers", "bijection", "--record=6,1,4,2,3,5").stdout


def test_the_proof_holds_with_the_counts_of_the_formula(sortes):
    for players, tries in itertools.product(range(1, 6), repeat=2):
        size = f"-n 5 -m {players} -k {tries}"
        reply = lockers(sortes, f"prove {size} --strategies 10 --seed 1")
        wins = str(Fraction(lockers(sortes, f"odds {size}")["cycle"]["fraction"]) * 120)
        assert reply["holds"] and reply["open_wins"] == reply["cycle_wins"] == wins
        assert reply["same_for_all"]["fewest_open_wins"] == wins
        assert reply["paired"]["paired_wins"] == str(11 * int(wins))


def test_the_proof_tries_strategies_that_are_really_worse(sortes):
    reply = lockers(sortes, "prove -n 6 --seed 1")
    assert 0 < int(reply["no_harder"]["best_random_wins"]) < 100
    assert sortes.run("lockers", "prove", "-n", 4).stdout.count("Holds.") == 3


@pytest.mark.parametrize(
    "line, exact",
    [
        ("-n 100", 0.31183),
        ("-n 10 -m 4 -k 3", 289 / 5040),
        ("-n 7 -m 3 -k 5 --strategy random", (5 / 7) ** 3),
        ("-n 3 -k 3 --strategy random", 1),
    ],
)
def test_simulation_comes_near_the_exact_chance(sortes, line, exact):
    reply = lockers(sortes, f"simulate {line} --games 200000 --seed 1")
    assert reply["estimate"] == reply["wins"] / 200000 == pytest.approx(exact, abs=0.004)
    assert reply["exact"]["p"] == pytest.approx(exact, abs=1e-5)
    assert reply["interval"][0] <= reply["estimate"] <= reply["interval"][1]


@pytest.mark.parametrize("strategy", ["cycle", "random"])
def test_neither_threads_nor_batches_change_a_simulation(sortes, strategy):
    game = {"boxes": 30, "tries": 28, "strategy": strategy, "seed": "5"}
    whole = sortes.request("lockers.simulate", games=50_000, threads=1, **game)
    assert sortes.request("lockers.simulate", games=50_000, threads=7, **game) == whole
    part = sortes.request("lockers.simulate", games=123, **game)
    before = {"games_before": part["games"], "wins_before": part["wins"]}
    assert sortes.request("lockers.simulate", games=50_000 - 123, **before, **game) == whole


@pytest.mark.parametrize(
    "line, words",
    [
        ("odds -n 0", "at least 1 box"),
        ("odds -n 4 -m 5", "players must be from 1 to 4"),
        ("odds -n 4 -k 0", "tries must be from 1 to 4"),
        ("odds -n 2..4 -k 1..2", "Only one"),
        ("odds -n 2..4 --winners", "not for a range"),
        ("odds --svg chart.svg", "A chart needs"),
        ("odds -k 1..5 --step 0", "steps of at least 1"),
        ("play --layout 2,2,3", "2 is in the list twice"),
        ("play --layout 1,2,4", "4 does not belong"),
        ("play --layout 1,2 -n 3", "the number of boxes is 3"),
        ("play -n 2 --strategy random --relabel 2,1", "Only cycle-following"),
        ("bijection", "Give one"),
        ("bijection --record 1 --layout 1", "Give one"),
        ("simulate --games 0", "at least 1 game"),
        ("simulate --threads 0", "at least 1 thread"),
        ("solve -n 4 --at-least 5", "must succeed"),
    ],
)
def test_bad_input_is_explained(sortes, line, words):
    assert words in sortes.error("lockers", *line.split())["message"]


def test_a_variant_is_not_silently_ignored(sortes):
    error = sortes.request("lockers.odds", blank=True, status=2)["error"]
    assert "standard game" in error["message"]


@pytest.mark.parametrize(
    "within, beyond, limit",
    [
        ("odds -n 100000", "odds -n 100001", 100000),
        ("odds -n 20000 -k 1", "odds -n 20001 -k 1", 20000),
        ("odds -n 19999..20000 -k 1", "odds -n 19950..20001 -k 5000", 20000),
        ("odds -n 1000 --winners", "odds -n 1001 --winners", 1000),
        ("odds -n 2000 -k 1999 -m 1..1000", "odds -n 2000 -k 1999 -m 1..1001", 2000000),
        ("count -n 2000 -k 2", "count -n 2001 -k 2", 2000),
        ("play -n 1000 -k 1", "play -n 1001 -k 1", 1000),
        ("prove -n 1 --strategies 100000", "prove -n 1 --strategies 100001", 100000),
        ("simulate -n 10000 --games 1", "simulate -n 10001 --games 1", 10000),
        ("simulate --games 1 --threads 256", "simulate --games 1 --threads 257", 256),
        ("table -n 12 -k 1", "table -n 13 -k 1", 12),
        ("table -n 9 -k 6", "table -n 9 -k 7", 100000),
        ("solve -n 8 -m 1 -k 1", "solve -n 9 -m 1 -k 1", 40320),
        ("solve -n 8 -m 5 -k 4 --timeout 0.01", "solve -n 8 -m 6 -k 4", 1500),
        ("solve -n 8 -k 2 --export big.wcnf", "solve -n 8 -k 3 --export big.wcnf", 3000000),
    ],
)
def test_limits_from_both_sides(sortes, within, beyond, limit):
    lockers(sortes, within)
    assert str(limit) in sortes.error("lockers", *beyond.split(), status=3)["message"]


def test_the_proof_takes_ten_boxes_and_no_more(sortes):
    def refusal(boxes):
        return sortes.request("lockers.prove", boxes=boxes, max_steps=1, status=3)["error"]["code"]

    assert (refusal(10), refusal(11)) == ("step_limit", "layout_limit")


def test_games_are_limited_in_number_and_by_time(sortes):
    nearly_all = {"games_before": 10**15 - 1, "boxes": 2}
    assert sortes.request("lockers.simulate", games=1, **nearly_all)["games"] == 10**15
    refusal = sortes.request("lockers.simulate", games=2, status=3, **nearly_all)
    assert refusal["error"]["code"] == "game_limit"
    assert sortes.error("lockers", "simulate", "--games", 10**15, status=3)["code"] == "time_limit"
