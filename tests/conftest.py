import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


class Sortes:
    """Runs the built program in a scratch folder."""

    root = ROOT
    binary = os.environ.get("SORTES", str(ROOT / "build" / "sortes"))

    def __init__(self, folder):
        self.folder = folder

    def run(self, *args, stdin="", status=0):
        """Checks the exit status, and returns the finished process with its text."""
        done = subprocess.run(
            [self.binary, *map(str, args)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            timeout=300,
        )
        assert done.returncode == status, done.stdout[-2000:] + done.stderr[-2000:]
        return done

    def json(self, *args, stdin="", status=0):
        return json.loads(self.run(*args, "--json", stdin=stdin, status=status).stdout)

    def error(self, *args, stdin="", status=2):
        return self.json(*args, stdin=stdin, status=status)["error"]

    def request(self, command, status=0, **fields):
        """Sends one JSON request, as the page does."""
        text = json.dumps({"command": command, **fields})
        return json.loads(self.run("request", stdin=text, status=status).stdout)


@pytest.fixture
def sortes(tmp_path):
    return Sortes(tmp_path)
