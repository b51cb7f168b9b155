"""Presses Tab in real shells, and sees what command line comes of it."""

import os
import subprocess

import pytest

# How to start each shell with nothing of the user's, and then how to load the completions.
SHELLS = {
    "bash": ("bash", "bash --norc --noprofile", "source ./_sortes"),
    "zsh": ("zsh", "zsh -f", "fpath+=$PWD; autoload compinit; compinit -uD"),
    "zsh, sourced": ("zsh", "zsh -f", "autoload compinit; compinit -uD; source ./_sortes"),
    "fish": ("fish", "fish --no-config", "source ./_sortes"),
}

COMPLETED = {
    "od\t": "odds",
    "--vers\t": "--version",
    "loc\tsol\t--dia\tcl\t": "lockers|solve|--dialect|classic",
    "lockers play --rules=o\t": "lockers|play|--rules|open",
    "lockers odds --wi\t": "lockers|odds|--winners",
    "odds --wi\t": "odds|--wi",
    "odds 3d6 --at-l\t": "odds|3d6|--at-least",
    "odds -f my\t": "odds|-f|my class.txt",
    "pick my\t--rec\tmy\t": "pick|my class.txt|--receipt|my class.txt",
    "pick --seed my\t": "pick|--seed|my",
    "number my\t": "number|my",
    "completions z\t": "completions|zsh",
}


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_commands_options_choices_and_files(sortes, shell):
    name, start, load = SHELLS[shell]
    folder = sortes.folder
    (folder / "_sortes").write_text(sortes.run("completions", name).stdout)
    (folder / "my class.txt").touch()
    recorder = folder / "sortes"
    recorder.write_text('#!/bin/sh\nIFS="|"\necho "$*" >>typed\n')
    recorder.chmod(0o755)

    environment = {"HOME": str(folder), "PATH": f"{folder}:{os.defpath}", "TERM": "xterm"}
    done = subprocess.run(
        ["script", "--quiet", "--command", start, "/dev/null"],
        input="\n".join([load, *(f"sortes {keys}" for keys in COMPLETED), "exit\n"]),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        cwd=folder,
        env=environment,
        timeout=120,
    )
    typed = (folder / "typed").read_text().replace("=", "|")
    assert typed.splitlines() == list(COMPLETED.values()), done.stdout[-2000:]


def test_an_unknown_shell_is_refused(sortes):
    assert "fish" in sortes.error("completions", "csh")["message"]
