"""`sortes check`, against the binomial formula in exact fractions."""

import csv
import re
import zipfile
from decimal import Decimal
from fractions import Fraction
from math import comb
from xml.etree import ElementTree

import pytest

SHEET = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"


def pool(dice, need, on=5, sides=6):
    p = Fraction(sides - on + 1, sides)
    return sum(comb(dice, k) * p**k * (1 - p) ** (dice - k) for k in range(need, dice + 1))


def skill_check(skill, difficulty, sides=6):
    return Fraction(sum(skill + face >= difficulty for face in range(1, sides + 1)), sides)


def check(sortes, line, status=0):
    return sortes.json("check", *line.split(), status=status)


def shown(sortes, line):
    return sortes.run("check", *line.split()).stdout


def test_a_pool_gives_the_chance_the_die_and_each_count(sortes):
    reply = check(sortes, "--dice 4 --need 2")
    fractions = [reply[field]["fraction"] for field in ("pass", "success", "failure")]
    assert fractions == ["11/27", "1/3", "2/3"]
    assert [c["fraction"] for c in reply["exactly"]] == ["16/81", "32/81", "8/27", "8/81", "1/81"]
    text = shown(sortes, "--dice 4 --need 2")
    assert all(part in text for part in ("40.74% (11/27)", "p = 1/3", "q = 2/3", "19.75%  16/81"))


def test_a_large_pool_is_exact(sortes):
    reply = check(sortes, "--dice 400 --need 130 --sides 10 --on 8")
    assert Fraction(reply["pass"]["fraction"]) == pool(400, 130, 8, 10)


@pytest.mark.parametrize(
    "line, settled",
    [("--dice 5 --need 0", "pass"), ("--dice 1 --need 2", "fail"),
     ("--dice 3 --need 3 --on 1", "pass"), ("--skill 9 --difficulty 10", "pass"),
     ("--skill 3 --difficulty 10", "fail"),
     ("--skill -9223372036854775808 --difficulty 9223372036854775807", "fail"),
     ("--skill 8 --difficulty 10", None), ("--skill 4 --difficulty 10", None)],
)
def test_it_says_when_no_roll_is_needed(sortes, line, settled):
    assert check(sortes, line).get("settled") == settled
    assert ("No roll is needed" in shown(sortes, line)) == bool(settled)


def test_a_sum_names_the_roll_that_it_takes(sortes):
    reply = check(sortes, "--skill 6 --difficulty 10")
    assert (reply["pass"]["fraction"], reply["least_roll"]) == ("1/2", 4)


def test_long_odds_never_read_as_none_or_certain(sortes):
    assert f"{Decimal(3) ** -2000:.2e}" == "5.72e-955"
    assert "pass: 5.72e-953% " in shown(sortes, "--dice 2000 --need 2000")
    assert "pass: >99.999999% " in shown(sortes, "--dice 2000 --need 1")
    assert shown(sortes, "--dice 2000 --need 2000 --csv").endswith("2000,5.72e-955\n")


@pytest.mark.parametrize(
    "line, fields, expected",
    [("--dice 1..6 --need 0..7", ["dice", "need", "on"], pool),
     ("--dice 2..4 --need 1..2 --on 1..6", ["dice", "need", "on"], pool),
     ("--dice 2..4 --need 2 --on 3..6", ["dice", "on", "need"], pool),
     ("--dice 5 --need 1..3 --on 3..6", ["need", "on", "dice"], pool),
     ("--skill -3..4 --difficulty 0..9 --sides 8", ["skill", "difficulty", "sides"], skill_check)],
)
def test_ranges_make_tables(sortes, line, fields, expected):
    reply = check(sortes, line)
    rows, columns, tables = (reply[axis] for axis in ("rows", "columns", "tables"))
    assert [axis["field"] for axis in (rows, columns, tables)] == fields
    assert [[[Fraction(c["fraction"]) for c in row] for row in t] for t in reply["pass"]] == [
        [[expected(**dict(zip(fields, (r, c, t)))) for c in columns["values"]]
         for r in rows["values"]]
        for t in tables["values"]
    ]


def test_csv_has_the_rows_and_columns_of_the_table(sortes):
    rows = list(csv.reader(shown(sortes, "--dice 3..4 --need 1..2 --csv").splitlines()))
    assert rows[0] == ["dice", "need 1", "need 2"]
    assert list(map(float, rows[2])) == [4, 65 / 81, 11 / 27]
    stacked = shown(sortes, "--dice 3..4 --need 1..2 --on 4..5 --csv --fractions").splitlines()
    assert (stacked[0], stacked[-1]) == ("on,dice,need 1,need 2", "5,4,65/81,11/27")


def test_a_wide_table_is_split_and_loses_no_column(sortes):
    text = shown(sortes, "--dice 40..41 --need 1..30")
    assert max(map(len, text.splitlines())) <= 100
    headings = [line.split()[1:] for line in text.splitlines() if line.startswith("Dice")]
    assert sum(headings, []) == [str(need) for need in range(1, 31)]


@pytest.mark.parametrize("typed", ["90%", "90 %", "0.9", ".9", "0,9", "90.0%", "9/10"])
def test_the_reverse_question(sortes, typed):
    assert pool(10, 2) < Fraction(9, 10) <= pool(11, 2)
    reply = sortes.json("check", "--need", 2, "--chance", typed)
    assert reply["dice"] == 11
    assert Fraction(reply["with_one_fewer"]["fraction"]) == pool(10, 2)


def test_a_chance_that_is_met_exactly_is_enough(sortes):
    assert check(sortes, "--need 2 --chance 11/27")["dice"] == 4
    assert check(sortes, "--need 2 --chance 100% --on 1")["dice"] == 2
    assert "It takes 11 dice" in shown(sortes, "--need 2 --chance 90%")


@pytest.mark.parametrize(
    "line, mention",
    [("--dice 4 --need 2 --on 7", "--on"), ("--dice 4 --need 2 --sides 4", "--on"),
     ("--dice 4 --need 1..2 --on 0..3", "--on"), ("--dice 4 --need 2 --sides 0", "--sides"),
     ("--dice -1 --need 2", "--dice"), ("--dice 1 --need -2", "--need"), ("--dice 4", "--need"),
     ("--skill 4", "--difficulty"), ("--dice 4 --need 2 --skill 1", "--skill"),
     ("--dice 5..1 --need 2", "ascends"), ("--dice 4 --need 2 --chance 50%", "--chance"),
     ("--need 2 --chance 90", "90%"), ("--need 2 --chance 101%", "90%"),
     ("--need 2 --chance 1/0", "9/10"), ("--need 2 --chance 100%", "certain")],
)
def test_bad_input_names_the_fix(sortes, line, mention):
    error = check(sortes, line, status=2)["error"]
    assert mention in error["message"] + error.get("hint", "")


@pytest.mark.parametrize(
    "line, limit",
    [("--dice {} --need 1", 100_000), ("--dice 1 --need 1 --sides {}", 1_000_000),
     ("--skill 1..{} --difficulty 1", 10_000), ("--dice {} --need 1..1000 --on 1", 10_000),
     ("--need {} --chance 50% --on 1", 100_000)],
)
def test_limits_from_both_sides(sortes, line, limit):
    assert "pass" in check(sortes, line.format(limit))
    assert check(sortes, line.format(limit + 1), status=3)["error"]["code"] == "check_limit"


def test_the_limits_on_listed_counts_and_on_a_typed_chance(sortes):
    assert len(check(sortes, "--dice 10000 --need 1 --on 1")["exactly"]) == 10_001
    assert "exactly" not in check(sortes, "--dice 10001 --need 1 --on 1")
    assert check(sortes, "--need 1 --chance 0.5" + "0" * 197)["dice"] == 2
    check(sortes, "--need 1 --chance 0.5" + "0" * 198, status=3)


def read_workbook(path):
    """The numbers and the formulas of the first sheet, by cell."""
    sheet = ElementTree.fromstring(zipfile.ZipFile(path).read("xl/worksheets/sheet1.xml"))
    cells = [cell for cell in sheet.iter(SHEET + "c") if cell.get("t") is None]
    numbers = {cell.get("r"): float(cell.findtext(SHEET + "v")) for cell in cells}
    formulas = {cell.get("r"): cell.findtext(SHEET + "f") for cell in cells}
    return numbers, {name: formula for name, formula in formulas.items() if formula}


def recalculate(formula, numbers):
    def binomdist(most, n, p, _):
        return sum(comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(most + 1))

    python = re.sub(r"\$?([A-Z])\$?(\d+)", lambda m: str(int(numbers[m[1] + m[2]])), formula)
    functions = {"IF": lambda test, a, b: a if test else b, "OR": lambda *tests: any(tests)}
    return eval(python, {**functions, "MIN": min, "MAX": max, "BINOMDIST": binomdist, "TRUE": 1})


@pytest.mark.parametrize(
    "line, cell, stored, edits, recalculated",
    [("--dice 1..6 --need 0..4", "D12", pool(4, 2), {"B4": 10, "B5": 8}, pool(4, 2, 8, 10)),
     ("--dice 3..4 --need 1..2 --on 4..5", "C17", pool(4, 2), {"B12": 2}, pool(4, 2, 2)),
     ("--dice 4 --need 2 --on 1..6", "B13", pool(4, 2), {"B5": 3}, pool(4, 3)),
     ("--skill 1..9 --difficulty 9..12", "C13", skill_check(6, 10), {"B4": 20}, 17 / 20)],
)
def test_a_workbook_stores_values_and_recalculates(sortes, line, cell, stored, edits, recalculated):
    shown(sortes, line + " --xlsx odds.xlsx")
    numbers, formulas = read_workbook(sortes.folder / "odds.xlsx")
    assert numbers[cell] == pytest.approx(float(stored))
    for name, formula in formulas.items():
        assert recalculate(formula, numbers) == pytest.approx(numbers[name]), name
    assert recalculate(formulas[cell], numbers | edits) == pytest.approx(float(recalculated))


def test_a_refused_check_leaves_the_old_workbook(sortes):
    (sortes.folder / "odds.xlsx").write_text("mine")
    check(sortes, "--dice 1..3 --need 1 --on 9 --xlsx odds.xlsx", status=2)
    assert (sortes.folder / "odds.xlsx").read_text() == "mine"
