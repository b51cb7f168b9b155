import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SANITIZED = "SORTES_SANITIZED" in os.environ

# Every run is capped as on a small laptop. The values are prlimit's: bytes, and seconds of CPU.
CAPS = {"as": 4 << 30, "stack": 8 << 20, "cpu": 60, "core": 0}
PRLIMIT = shutil.which("prlimit")
SECONDS_TO_REFUSE = 5
# How many times slower the sanitizers make the program, and larger its stack frames.
SANITIZER_COST = 20


def pytest_runtest_setup(item):
    if SANITIZED and item.get_closest_marker("unsanitized"):
        pytest.skip("measures memory, or is too large for the sanitizers")


class Sortes:
    """Runs the built program in a scratch folder."""

    root = ROOT
    binary = os.environ.get("SORTES", str(ROOT / "build" / "sortes"))

    def __init__(self, folder):
        self.folder = folder
        self.caps = dict(CAPS)

    def command(self, *args, **caps):
        """The words that run the program under the caps."""
        caps = {**self.caps, **caps}
        if SANITIZED:
            del caps["as"]
            caps["cpu"] *= SANITIZER_COST
            caps["stack"] *= SANITIZER_COST
        options = [f"--{name}={value}" for name, value in caps.items()]
        return [PRLIMIT, *options, self.binary, *map(str, args)]

    def run(self, *args, stdin="", status=0):
        """Checks the exit status, and returns the finished process with its text."""
        done = subprocess.run(
            self.command(*args, cpu=SECONDS_TO_REFUSE) if status == 3 else self.command(*args),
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
