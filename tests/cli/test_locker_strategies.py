"""Strategy files: writing, reading, scoring, solving and exporting."""

import itertools
import re
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest

FIXTURE = Path(__file__).resolve().parents[1] / "fixtures" / "lockers" / "strategy-format-1.csv"
CLEAN = FIXTURE.read_text()


def lockers(sortes, line):
    return sortes.json("lockers", *line.split())


def chance_by_playing(table, boxes, players, at_least=None, blank=False):
    moves = {(entry["player"], tuple(entry["seen"])): entry["open"] for entry in table}

    def succeeds(player, layout):
        seen = ()
        while (player, seen) in moves:
            seen += (layout[moves[player, seen] - 1],)
        return player in seen

    tokens = [0 if blank and token > players else token for token in range(1, boxes + 1)]
    winners = [
        sum(succeeds(player, layout) for player in range(1, players + 1))
        for layout in itertools.permutations(tokens)
    ]
    return Fraction(sum(count >= (at_least or players) for count in winners), len(winners))


def test_format_1_opens_and_gives_its_own_sizes(sortes):
    reply = sortes.json("lockers", "evaluate", FIXTURE)
    assert (reply["boxes"], reply["players"], reply["tries"]) == (4, 2, 2)
    assert Fraction(reply["win"]["fraction"]) == chance_by_playing(reply["table"], 4, 2)
    assert reply["optimal"] and not reply["relabelled_cycle"]
    assert sortes.run("lockers", "evaluate", FIXTURE).stdout.splitlines()[2:6] == [
        "          | move 1 | move 2",
        "seen      |        | 1 2 3 4",
        "player 1  | 1      | . 2 3 3",
        "player 2  | 2      | 1 . 4 4",
    ]


def test_a_wide_table_goes_on_below(sortes):
    table = sortes.run("lockers", "table", "-n", 6, "-k", 4).stdout
    lines = sortes.run("lockers", "evaluate", "-", stdin=table).stdout.splitlines()
    assert max(map(len, lines)) <= 100
    cells = "".join(line[9:] for line in lines if line.startswith("player"))
    assert len(re.findall(r"\d", cells)) == table.count("\n") - 1


def each_line(change):
    return "".join(",".join(change(line.split(","))) + "\n" for line in CLEAN.splitlines())


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        ("sep=;\n" + CLEAN.replace(",", ";")).encode(),
        each_line(lambda cells: [f'"{cell}"' for cell in cells]).encode(),
        each_line(lambda cells: [f" {cell.title()}\u00a0" for cell in cells]).encode(),
        each_line(lambda cells: ["", *reversed(cells), "a note"]).encode(),
        re.sub(r"(\d)", r"\1.0", CLEAN).encode(),
        ("My strategy,,\n\n" + CLEAN.replace("\n2,,", "\n,,\n# second\n2,,").rstrip()).encode(),
        "\n".join(reversed(CLEAN.splitlines()[1:])).encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(sortes, saved):
    (sortes.folder / "saved.csv").write_bytes(saved)
    assert lockers(sortes, "evaluate saved.csv") == sortes.json("lockers", "evaluate", FIXTURE)


@pytest.mark.parametrize(
    "instead, line, words",
    [
        ("", 2, 'may have seen "3", and there is no entry'),
        ("1,2,3", 4, "already has an entry for these tokens, on line 3"),
        ("1,3,1", 4, "already opened box 1"),
        ("1,3,44", 4, "no box 44"),
        ("1,33,3", 4, "no token 33"),
        ("11,3,3", 4, "no player 11"),
        ("1,1,3", 4, "their own token"),
        ("1,3 3,2", 4, "cannot be seen twice"),
        ("#N/A,3,3", 4, "#N/A"),
        ("1,3,", 4, '"open" must be one whole number'),
        ('1,"3,2",3', 4, "numbers with spaces between them"),
        ("1,3,2,3", 4, "has 4 cells"),
    ],
)
def test_a_faulty_entry_is_reported_with_its_line(sortes, instead, line, words):
    text = CLEAN.replace("1,3,3", instead).replace("\n", "\r\n")
    error = sortes.error("lockers", "evaluate", "-", stdin=text)
    assert error["line"] == line and words in error["message"]


def test_sizes_that_disagree_with_the_file_or_cannot_be_known(sortes):
    def message(*options, text=CLEAN):
        return sortes.error("lockers", "evaluate", "-", *options, stdin=text)["message"]

    assert "Player 3 has no first box" in message("-m", 3)
    assert "only 1 try" in message("-k", 1)
    assert "does not show how many boxes" in message(text="player,seen,open\n1,,1\n")
    assert "no entries" in message(text="")


def test_relabelled_cycle_following_is_recognised_until_it_is_edited(sortes):
    table = sortes.request("lockers.table", tries=3, relabel=[3, 1, 5, 2, 4])["table"]
    reply = sortes.request("lockers.evaluate", table=table)
    assert reply["win"]["fraction"] == "11/20" and reply["relabel"] == [3, 1, 5, 2, 4]

    assert table[-1] == {"player": 5, "seen": [4, 3], "open": 5}
    table[-1]["open"] = 1
    reply = sortes.request("lockers.evaluate", table=table)
    assert Fraction(reply["win"]["fraction"]) == chance_by_playing(table, 5, 5) < Fraction(11, 20)
    assert (reply["optimal"], reply["relabelled_cycle"]) == (False, False)


def test_a_file_can_be_played_and_simulated(sortes):
    game = sortes.json("lockers", "play", "--strategy", FIXTURE, "--layout", "4,3,1,2")
    assert [player["opened"] for player in game["players"]] == [[1, 3], [2, 4]] and game["won"]
    run = sortes.json("lockers", "simulate", "--strategy", FIXTURE, "--seed", 1)
    assert run["estimate"] == pytest.approx(5 / 12, abs=0.002)


VARIANTS = [
    ("-n 4 -m 4 -k 2", "5/12"),
    ("-n 4 -m 4 -k 2 --at-least 3", "13/24"),
    ("-n 5 -m 3 -k 2 --blank", "1/5"),
    ("-n 4 -m 3 -k 3", "3/4"),
]


@pytest.mark.parametrize("game, best", VARIANTS)
def test_a_solution_is_saved_and_confirmed(sortes, game, best):
    solved = lockers(sortes, f"solve {game} -o best.csv")
    assert solved["proved"] and solved["best"]["fraction"] == solved["bound"]["fraction"] == best
    rules = {name: solved.get(name) for name in ("boxes", "players", "at_least", "blank")}
    assert chance_by_playing(solved["table"], **rules) == Fraction(best)
    confirmed = lockers(sortes, f"evaluate best.csv {game}")
    assert confirmed["win"]["fraction"] == best and confirmed["optimal"]


def test_cycle_following_is_not_optimal_when_three_of_four_are_enough(sortes):
    sortes.run("lockers", "table", "-n", 4, "-o", "cycle.csv")
    reply = lockers(sortes, "evaluate cycle.csv --at-least 3")
    assert reply["win"]["fraction"] == "5/12" and reply["optimal"] is False
    assert (reply["best"]["fraction"], reply["best_by"]) == ("13/24", "search")


@pytest.mark.unsanitized
def test_search_alone_shows_that_the_optimum_of_six_boxes_is_unique(sortes):
    reply = lockers(sortes, "solve -n 6 -k 3 --count --timeout 0")
    assert reply["proved"] and reply["best"]["fraction"] == "23/60"
    assert (reply["optimal_strategies"], reply["classes"]) == ("720", "1")
    assert reply["counted_by"] == "search"


def test_an_unfinished_search_says_what_it_knows(sortes):
    reply = lockers(sortes, "solve -n 7 -k 3 --count --timeout 0.05")
    assert not reply["proved"] and reply["best"]["p"] < reply["bound"]["p"] <= 3 / 7
    assert (reply["optimal_strategies"], reply["counted_by"]) == ("5040", "theorem")

    variant = {"boxes": 6, "at_least": 4, "max_steps": 10**6}
    solved = sortes.request("lockers.solve", count=True, **variant)
    assert not solved["proved"] and "classes" not in solved
    assert sortes.request("lockers.evaluate", table=solved["table"], **variant)["optimal"] is None


@pytest.mark.parametrize("game, best", VARIANTS)
def test_a_maxsat_solver_finds_the_same_optimum_in_the_export(sortes, game, best):
    reply = lockers(sortes, f"solve {game} --export game.wcnf")
    text = (sortes.folder / "game.wcnf").read_text()
    header, *clauses = (line for line in text.splitlines() if line[0] != "c")
    assert header.split()[2:4] == [str(reply["variables"]), str(len(clauses))]

    clasp = subprocess.run(["clasp", "--quiet=1"], input=text, capture_output=True, text=True)
    output = clasp.stdout
    assert "s OPTIMUM FOUND" in output
    cost = int(re.findall(r"^o (\d+)", output, re.MULTILINE)[-1])
    assert 1 - Fraction(cost, int(reply["layouts"])) == Fraction(best)

    # The comments must be enough to turn the model into a strategy file.
    model = {int(word) for line in re.findall(r"^v (.*)", output, re.M) for word in line.split()}
    strategy = "".join(
        f"{entry},{box}\n"
        for base, entry in re.findall(r"^c (\d+): (.*)", text, re.MULTILINE)
        for box in range(1, reply["boxes"] + 1)
        if int(base) + box in model
    )
    scored = sortes.json("lockers", "evaluate", "-", *game.split(), stdin=strategy)
    assert scored["win"]["fraction"] == best


def test_the_2022_dialect_differs_only_in_its_marks(sortes):
    classic, recent = (
        sortes.request("lockers.export", boxes=3, dialect=dialect)["wcnf"]
        for dialect in ("classic", "2022")
    )
    assert re.sub(r"^7 ", "h ", re.sub(r"p wcnf .*\n", "", classic), flags=re.MULTILINE) == recent
