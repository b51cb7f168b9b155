"""What `sortes odds` reads and prints. The dice language has its own tests."""

import csv
import os
import pty
import re
import subprocess
import termios
from fractions import Fraction
from xml.etree import ElementTree

import pytest

PROGRAM = '\\ кубик \\\noutput 2d2 named "Würfel"\n'
ROUNDED = "D: d{0, 1, 1} loop N over {1..60} { D: D * D } output D"


def on_a_terminal(sortes, *args, columns=80, colour=False):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, columns))
    environment = {"TERM": "xterm-256color"} | ({} if colour else {"NO_COLOR": "1"})
    with subprocess.Popen([sortes.binary, *args], stdout=theirs, env=environment):
        os.close(theirs)
        screen = b""
        with open(ours, "rb", buffering=0) as terminal, pytest.raises(OSError):
            while True:  # Reading a terminal whose program has ended is an error, not an end.
                screen += terminal.read(65536)
    return screen.decode().replace("\r\n", "\n")


def odds(sortes, *args, **how):
    return sortes.run("odds", *args, **how).stdout


def rows(text):
    """The words of each row of a bar table, without the bars, by value."""
    words = [line.split() for line in re.sub("[█-▏]", "", text).splitlines()]
    return {int(row[0]): row[1:] for row in words if row and row[0].lstrip("-").isdigit()}


def test_one_output_has_its_figures_and_bars_in_proportion(sortes):
    text = odds(sortes, "2d6")
    assert "Mean 7.00   Deviation 2.42   Median 7   Range 2 to 12" in text
    assert (rows(text)[2], rows(text)[7]) == (["2.78%"], ["16.67%"])
    bars = [line.count("█") for line in text.splitlines()[-11:]]
    assert bars == [8 * ways for ways in (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)]


@pytest.mark.parametrize(
    "dice, mean", [("2d20kh", "13.83"), ("-2d20kl", "-7.18"), ("d1000=1", "0.001"), ("dF", "0.00")]
)
def test_a_mean_is_rounded_as_by_hand(sortes, dice, mean):
    assert f"Mean {mean} " in odds(sortes, "--summary", "--", dice)


@pytest.mark.parametrize(
    "flags, expected",
    [([], ["5.56%", "1/18"]), (["--at-least"], ["97.22%", "35/36"]),
     (["--at-most"], ["8.33%", "1/12"])],
)
def test_views_and_fractions(sortes, flags, expected):
    assert rows(odds(sortes, "2d6", "--fractions", *flags))[3] == expected


def test_outputs_stand_side_by_side(sortes):
    assert rows(odds(sortes, "d2", "2d2")) == {
        1: ["50.00%"], 2: ["50.00%", "25.00%"], 3: ["50.00%"], 4: ["25.00%"],
    }


def test_a_running_total_holds_at_values_that_an_output_skips(sortes):
    assert rows(odds(sortes, "d{1,4}", "d4", "--at-least"))[2] == ["50.00%", "75.00%"]
    assert rows(odds(sortes, "d{1,4}", "d4", "--at-most"))[3] == ["50.00%", "75.00%"]


@pytest.mark.parametrize("columns", [50, 80, 200])
def test_many_outputs_wrap_to_the_terminal(sortes, columns):
    program = 'loop N over {1..9} { output d4 + N named "plus[N]" }'
    lines = on_a_terminal(sortes, "odds", program, columns=columns).splitlines()
    assert max(map(len, lines)) <= columns
    headings = sum((line.split()[1:] for line in lines if line.startswith("Value")), [])
    assert headings == [f"plus{n}" for n in range(1, 10)]


def test_a_long_heading_keeps_both_ends(sortes):
    name = "начало " + "и" * 60 + " конец"
    heading = [line for line in odds(sortes, f'output 1 named "{name}"', "2").splitlines()
               if line.startswith("Value")][0]
    assert "начало иииииииии…иииииииии конец" in heading


def test_a_very_long_table_is_shortened_only_on_a_terminal(sortes):
    screen = on_a_terminal(sortes, "odds", "100d10")
    assert f"Shortened to {len(rows(screen))} of 901 rows" in screen
    assert len(rows(screen)) < 50 and {100, 1000} <= rows(screen).keys()
    assert len(rows(on_a_terminal(sortes, "odds", "100d10", "--all"))) == 901
    assert len(rows(odds(sortes, "100d10"))) == 901
    assert len(rows(on_a_terminal(sortes, "odds", "d100"))) == 100


def test_shortening_keeps_a_spike(sortes):
    assert 617 in rows(on_a_terminal(sortes, "odds", "d{1..1000, 617:50}"))


def test_shortening_keeps_many_unlikely_values_that_add_up(sortes):
    assert len(rows(on_a_terminal(sortes, "odds", "d2 * d50000 * (d2 - 1)"))) > 30


def test_a_chart_leaves_out_long_flat_tails_and_says_so(sortes):
    trimmed, whole = (odds(sortes, "100d10", "--svg", "-", *flags) for flags in ([], ["--all"]))
    assert "less than 0.01% are not drawn" in trimmed and ">1000<" not in trimmed
    assert "not drawn" not in whole and ">1000<" in whole


def test_colour_needs_a_terminal(sortes):
    for command in (["odds", "d6"], ["check", "--dice", "1..3", "--need", "1"]):
        assert "\x1b[" in on_a_terminal(sortes, *command, colour=True)
        assert "\x1b" not in on_a_terminal(sortes, *command) + sortes.run(*command).stdout


def test_extreme_chances_keep_their_digits(sortes):
    table = rows(odds(sortes, "2000d2", "--at-least"))
    assert table[2000] + table[2001] + table[4000] == ["100%", ">99.999999%", "8.71e-601%"]
    assert odds(sortes, "2000d2", "--csv").endswith("2000d2,4000,8.71e-603\n")


def test_csv(sortes):
    table = list(csv.DictReader(odds(sortes, "d3", "d2-3", "--csv", "--fractions").splitlines()))
    assert [(row["output"], row["value"], row["fraction"]) for row in table[2:4]] == [
        ("d3", "3", "1/3"), ("d2-3", "-2", "1/2"),
    ]
    assert all(float(row["probability"]) == float(Fraction(row["fraction"])) for row in table)
    assert odds(sortes, "d2", "--csv", "--at-most") == "output,value,at_most\nd2,1,0.5\nd2,2,1\n"
    assert odds(sortes, "d2", "d{}", "--csv", "--summary").splitlines() == [
        "output,mean,sd,median,min,max,exact", "d2,1.5,0.5,1,1,2,true", "d{},,,,,,true",
    ]


def test_names_stay_text(sortes):
    program = 'output 1 named "=1+<b>\x1b(2J" output 2'
    assert "\x1b" not in odds(sortes, program, "--svg", "odds.svg")
    assert odds(sortes, program, "--csv").splitlines()[1].startswith("'=1+<b>")
    assert "=1+<b>\ufffd(2J" in ElementTree.parse(sortes.folder / "odds.svg").getroot().itertext()


def test_a_chart_goes_with_any_other_output(sortes):
    reply = sortes.json("odds", "d6", "--summary", "--svg", "odds.svg")
    assert "outcomes" not in reply["outputs"][0]
    assert (sortes.folder / "odds.svg").read_text() == odds(sortes, "d6", "--svg", "-")


def test_what_is_not_exact_says_so_in_every_form(sortes):
    for program, caveat in [("d6!", "cut off"), (ROUNDED, "Approximate")]:
        assert caveat in odds(sortes, program, "--summary")
        assert caveat in odds(sortes, program, "--svg", "-")
        assert caveat in sortes.run("odds", program, "--csv").stderr
    sortes.run("odds", ROUNDED, "--exact", "--max-memory", "100M", status=3)


def test_the_empty_die_is_named(sortes):
    assert "empty die" in odds(sortes, "d{}")
    assert rows(odds(sortes, "d{}", "d2")) == {1: ["50.00%"], 2: ["50.00%"]}


def test_warnings_and_the_explanation_go_to_standard_error(sortes):
    done = sortes.run("odds", "function: f N:n { result: [f N] } output [f d2]", "--explain")
    assert "warning:" in done.stderr and "[f ?]" in done.stderr
    assert "warning" not in done.stdout


def test_enumeration_gives_the_same_table_by_another_method(sortes):
    program = "function: f R:s { result: R = 6 } output [f 8d6]"
    plain = sortes.run("odds", program, "--enumerate", "--explain")
    assert "enumerated" in plain.stderr and plain.stdout == odds(sortes, program)


@pytest.mark.parametrize(
    "program, option, enough, too_little",
    [("d100", "--max-outcomes", 100, 99),
     ("function: f N { if N { result: [f N-1] } result: 0 } output [f 4]", "--max-depth", 5, 4)],
)
def test_limits_are_adjustable(sortes, program, option, enough, too_little):
    odds(sortes, program, option, enough)
    assert sortes.error("odds", program, option, too_little, status=3)["message"]


def test_threads_reach_the_core(sortes):
    assert odds(sortes, "d6", "--threads", 1) == odds(sortes, "d6")
    assert "threads" in sortes.error("odds", "d6", "--threads", 0)["message"]


def test_time_and_memory_limits_say_which(sortes):
    loops = "loop A over {1..9000} { loop B over {1..9000} { loop C over {1..9000} { X: A } } }"
    slow = sortes.error("odds", loops + " output X", "--timeout", "0.1", status=3)
    large = sortes.error("odds", "d5000000", "--max-memory", "50M", status=3)
    assert (slow["code"], large["code"]) == ("time_limit", "memory_limit")


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_as_editors_save_them(sortes, mark, newline):
    def save(text):
        (sortes.folder / "a.dice").write_bytes((mark + text).replace("\n", newline).encode())

    save(PROGRAM)
    assert odds(sortes, "-f", "a.dice") == odds(sortes, PROGRAM) == odds(sortes, "-", stdin=PROGRAM)
    save("output NOPE\n")
    assert sortes.error("odds", "-f", "a.dice") == sortes.error("odds", "output NOPE\n")


@pytest.mark.parametrize(
    "encoding, options",
    [("utf-16", []), ("cp1251", []), ("koi8-r", ["--encoding", "koi8-r"])],
)
def test_other_encodings_give_the_same_answer(sortes, encoding, options):
    program = 'output 2d4 named "урон от удара длинным мечом"\r\n'
    (sortes.folder / "a.dice").write_bytes(program.encode(encoding))
    done = sortes.run("odds", "-f", "a.dice", *options)
    assert done.stdout == odds(sortes, program)
    assert ("WINDOWS-1251" in done.stderr) == (encoding == "cp1251")


def test_an_encoding_that_cannot_be_told_is_named_as_the_cause(sortes):
    (sortes.folder / "a.dice").write_bytes("output d6".encode("utf-16-be"))
    error = sortes.error("odds", "-f", "a.dice")
    assert error["code"] == "bad_encoding" and "--encoding" in error["hint"]


@pytest.mark.parametrize(
    "args, advice",
    [([], "sortes odds 3d6"), (["2d6", "+", "3"], "'2d6 + 3'"), (["a.dice"], "-f a.dice"),
     (["d6", "--at-least", "--at-most"], "one of them"), (["d6", "--csv"], "one of them")],
)
def test_slips_in_the_shell_get_their_own_hints(sortes, args, advice):
    (sortes.folder / "a.dice").write_text(PROGRAM)
    assert advice in sortes.error("odds", *args)["hint"]


def test_a_number_after_at_least_is_pointed_out(sortes):
    assert "'3d6 >= 15'" in sortes.run("odds", "3d6", "--at-least", "15").stderr
