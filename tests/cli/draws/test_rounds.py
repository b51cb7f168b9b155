import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture
def turn(sortes):
    """Runs `pick --round` on a list of one-letter names."""

    def run(letters, *args):
        return sortes.json("pick", "-", "--round", "round.json", *args, stdin="\n".join(letters))

    return run


def picks(turn, letters, times, *args):
    return "".join(turn(letters, *args)["result"][0] for _ in range(times))


def test_everyone_has_a_turn_and_then_it_says_so(sortes, write):
    command = ("pick", write("list", "A\nB\nA\n"), "--round", "round.json")
    runs = [sortes.run(*command) for _ in range(4)]
    assert sorted(run.stdout.strip() for run in runs[:3]) == ["A", "A", "B"]
    assert ["is complete" in run.stderr for run in runs] == [False, False, True, False]
    assert "a new round starts" in runs[3].stderr


def test_a_new_round_never_opens_with_the_last(turn):
    assert picks(turn, "AB", 12) in ("AB" * 6, "BA" * 6)
    assert picks(turn, "C", 2) == "CC"


def test_several_at_once_cross_into_the_next_round(turn):
    first, second, third = (turn("ABC", "-n", 2)["result"] for _ in range(3))
    assert sorted(first + second[:1]) == sorted(second[1:] + third) == ["A", "B", "C"]


def test_the_absent_keep_their_turn_but_hold_nobody_up(sortes, turn):
    assert sorted(picks(turn, "ABC", 2, "--absent", "C")) == ["A", "B"]
    assert picks(turn, "ABC", 1) == "C"
    picks(turn, "ABC", 2, "--absent", "C")
    run = sortes.run("pick", "-", "--round", "round.json", "--absent", "C", stdin="A\nB\nC")
    assert "had no turn in round 2: C" in run.stderr


def test_pupils_join_and_leave(turn):
    picks(turn, "AB", 2)
    assert turn("DBC", "--status")["waiting"] == ["D", "C"]
    assert sorted(picks(turn, "DBC", 2)) == ["C", "D"]


def test_undo_takes_back_picks_and_resets(sortes, turn, tmp_path):
    states = []
    for action in [(), (), ("--reset",), (), ("-n", 3)]:
        turn("ABC", *action)
        states.append((tmp_path / "round.json").read_text())
    for state in reversed(states[:-1]):
        turn("ABC", "--undo")
        assert (tmp_path / "round.json").read_text() == state
    assert turn("ABC", "--undo")["waiting"] == ["A", "B", "C"]
    error = sortes.error("pick", "-", "--round", "round.json", "--undo", stdin="A")
    assert error["code"] == "nothing_to_undo"


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"A\nB\n",
        b"\xff\xfe",
        b'{"format": 1, "round": 1, "steps": [{"pic',
        b'{"format": 1, "round": 1}',
        b'{"format": 1, "round": 5, "steps": []}',
        b'{"format": 1, "round": 2, "steps": [{"picked": [], "new_round_after": 3}]}',
        b'{"format": 2, "round": 1, "steps": []}',
    ],
)
@pytest.mark.parametrize("action", [(), ("--reset",)])
def test_a_damaged_or_newer_file_is_left_alone(sortes, write, tmp_path, content, action):
    error = sortes.error("pick", "-", "--round", write("round.json", content), *action, stdin="A")
    assert error["code"] == ("unknown_format" if b'"format": 2' in content else "damaged_round")
    assert (tmp_path / "round.json").read_bytes() == content


def test_runs_at_once_lose_nothing(sortes, pupils, tmp_path):
    command = ("pick", pupils(24), "--round", "round.json")
    with ThreadPoolExecutor(12) as pool:
        names = list(pool.map(lambda _: sortes.run(*command).stdout, range(24)))
    assert len(set(names)) == 24
    assert len(list(tmp_path.iterdir())) == 2


def test_a_receipt_that_cannot_be_saved_uses_up_no_turn(sortes, tmp_path):
    sortes.error("pick", "-", "--round", "round.json", "--receipt", "no/such/folder", stdin="A")
    assert not (tmp_path / "round.json").exists()


@pytest.mark.parametrize(
    "args", ["--undo", "--round r --replace", "--round r --undo --reset", "--round -"]
)
def test_options_that_do_not_fit(sortes, args):
    assert sortes.error("pick", "-", *args.split(), stdin="A")["code"] == "bad_argument"


def test_a_wheel_loses_a_slice_at_each_spin(sortes):
    state, slices = None, [0, 2, 3]
    for _ in range(3):
        reply = sortes.request("round.pick", names=["W", "A", "W", "B"], absent=[1], round=state)
        assert reply["pool"] == slices
        slices.remove(reply["positions"][0])
        assert (reply["waiting"], reply["complete"]) == (slices, not slices)
        state = reply["round"]
    assert sortes.request("round.reset", names=["W", "A"], round=state)["waiting"] == [0, 1]


def test_a_round_file_of_format_1_still_opens(sortes, turn, tmp_path):
    shutil.copy(sortes.root / "tests/fixtures/draws/round-format-1.json", tmp_path / "round.json")
    status = turn(["Ada", "Wen", "Wen", "Ёж"], "--status")
    assert (status["number"], status["waiting"]) == (2, ["Ada", "Wen"])
