"""Slips on the command line are named, and prose fits a terminal."""

import os
import pty
import subprocess
import termios

import pytest

COLUMNS = 80


@pytest.mark.parametrize(
    "line, status, words",
    [
        ("pick", 2, "sortes pick needs FILE"),
        ("number 100", 2, "needs HIGH"),
        ("reveal a.json", 2, "needs --entropy TEXT"),
        ("pick Ada Bo Cy", 2, 'no use for "Bo"'),
        ("teams - --teams 3", 2, "no option --teams"),
        ("check --dice 1-4 --need 1", 2, "such as 1..12"),
        ("lockers prove", 3, "Try -n 5"),
        ("lockers solve", 3, "Try -n 5"),
        ("lockers table", 3, "Try -n 5"),
    ],
)
def test_a_slip_is_named(sortes, line, status, words):
    assert words in sortes.run(*line.split(), status=status).stderr


def test_a_chart_does_not_replace_its_program(sortes):
    program = sortes.folder / "a.dice"
    program.write_text("output d6")
    assert "overwrite" in sortes.error("odds", "-f", "a.dice", "--svg", "./a.dice")["message"]
    assert program.read_text() == "output d6"


def test_teams_are_counted_with_the_same_letter_as_picks(sortes):
    assert len(sortes.json("teams", "-", "-n", 2, stdin="A\nB\nC\n")["result"]) == 2


def on_screen(command):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, COLUMNS))
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env={"NO_COLOR": "1"}):
        os.close(theirs)
        screen = b""
        with open(ours, "rb", buffering=0) as terminal, pytest.raises(OSError):
            while True:  # Reading a terminal whose program has ended is an error, not an end.
                screen += terminal.read(65536)
    return screen.decode()


@pytest.mark.parametrize(
    "args, status",
    [
        (["lockers", "play", "-n", 40, "--seed", 1], 0),
        (["lockers", "bijection", "-n", 9, "--seed", 1], 0),
        (["lockers", "prove", "-n", 4, "--seed", 1], 0),
        (["odds", "if d6 > 3 { output 1 }"], 2),
    ],
)
def test_a_terminal_gets_the_same_words_in_lines_that_fit(sortes, args, status):
    screen = on_screen(sortes.command(*args))
    assert max(map(len, screen.splitlines())) <= COLUMNS
    piped = sortes.run(*args, status=status)
    assert sorted(set(screen.split())) == sorted(set((piped.stdout + piped.stderr).split()))
