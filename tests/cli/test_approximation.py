"""Where exact weights would outgrow the budget, the answer is close and says that it is rounded."""

from decimal import Decimal, localcontext
from fractions import Fraction
from math import comb

import pytest


def squared_program(chance_bits, times):
    """A die that is 1 but for a chance of 2^-bits, multiplied by itself again and again."""
    return f"D: 1@{chance_bits}d{{0, 1}} loop N over {{1..{times}}} {{ D: D * D }} output D"


@pytest.mark.parametrize("times", [60, 100, 400])
def test_repeated_squaring_stays_within_the_guarantee(sortes, times):
    # Each step doubles the error, so the longer chains need a second run with more precision.
    (output,) = sortes.json("odds", squared_program(times, times))["outputs"]
    with localcontext() as context:
        context.prec = 300
        truth = (1 - Decimal(2) ** -times) ** (2**times)
    assert output["exact"] is False and output["error_bound"] <= 1e-12
    assert output["outcomes"][1]["p"] == pytest.approx(float(truth), abs=1e-12)
    assert "weight" not in output["outcomes"][1] and "total" not in output


def test_a_rounded_sum_keeps_every_outcome_and_a_total_of_one(sortes):
    dice = 20000
    (output,) = sortes.json("odds", "--max-memory", "100M", f"{dice}d{{0, 1}}")["outputs"]
    assert output["exact"] is False
    assert [outcome["value"] for outcome in output["outcomes"]] == list(range(dice + 1))
    assert sum(outcome["p"] for outcome in output["outcomes"]) == pytest.approx(1, abs=1e-12)
    for heads in (0, 9000, 9900, 10000, 10321):
        truth = float(Fraction(comb(dice, heads), 2**dice))
        assert output["outcomes"][heads]["p"] == pytest.approx(truth, abs=1e-15)


def test_a_rare_condition_on_rounded_dice_is_still_right(sortes):
    # The condition has a chance near 1e-45, far below what the first precision can see.
    program = """
        function: top N:n { if N >= 11000 { result: N > 11000 } }
        output [top 20000d{0, 1}]"""
    (output,) = sortes.json("odds", "--max-memory", "100M", program)["outputs"]
    ways, tail = comb(20000, 11000), 0
    for heads in range(11000, 20001):
        tail += ways
        ways = ways * (20000 - heads) // (heads + 1)
    assert output["outcomes"][0]["p"] == pytest.approx(comb(20000, 11000) / tail, abs=1e-12)


@pytest.mark.parametrize(
    "program, weights",
    [
        ("X: d{1, -1} loop I over {1..30} { X: X * X } output X", 2),
        ("output 30000d{0, 1} > -1", 1),
    ],
)
def test_a_simple_answer_is_exact_however_it_was_reached(sortes, program, weights):
    (output,) = sortes.json("odds", "--max-memory", "100M", program)["outputs"]
    assert output["exact"] is True
    assert [outcome["p"] for outcome in output["outcomes"]] == [1 / weights] * weights


def test_a_thin_tail_at_a_huge_value_does_not_move_the_deviation(sortes):
    program = "(20000d{0, 1} = 0) * 9000000000000000000"
    (output,) = sortes.json("odds", "--max-memory", "100M", program)["outputs"]
    assert output["sd"] < 1e-4


def test_an_empty_result_says_that_an_explosion_was_cut_off(sortes):
    program = "function: f N:n { if N > 200 { result: N } } output [f (d6!)]"
    (output,) = sortes.json("odds", program)["outputs"]
    assert output["outcomes"] == [] and output["cut_off"] == 1


def test_the_memory_of_the_calling_process_does_not_count(sortes):
    ballast = bytearray(b"x") * (300 << 20)
    assert sortes.json("odds", "--max-memory", "200M", "3d6")["outputs"][0]["mean"] == 10.5
    del ballast


def test_counting_in_long_sequences(sortes):
    program = "output [count {1..300000, 7} in {1..300000}]"
    assert sortes.json("odds", program)["outputs"][0]["mean"] == 300001
