"""Runs programs with and without --enumerate, and fails if any answer differs.

Usage: compare_methods.py SORTES CORPUS...

Each corpus is a file of gzipped JSON lines with an "id" and a "program". A program that plain
enumeration cannot finish in a few seconds is skipped.
"""

import gzip
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

OVER_LIMIT = 3
ENUMERATION_SECONDS = "5"


def ask(sortes: str, program: str, *options: str) -> tuple[int, Any]:
    command = [sortes, "odds", "--json", "-f", "-", *options]
    done = subprocess.run(command, input=program.encode(), capture_output=True)
    return done.returncode, json.loads(done.stdout).get("outputs")


def agrees(sortes: str, program: str) -> bool | None:
    plain = ask(sortes, program, "--enumerate", "--timeout", ENUMERATION_SECONDS)
    return None if plain[0] == OVER_LIMIT else plain == ask(sortes, program)


def main() -> int:
    sortes, *corpora = sys.argv[1:]
    cases: list[dict[str, str]] = []
    for corpus in corpora:
        with gzip.open(corpus, "rt", encoding="utf-8") as lines:
            # Only a program's own functions are treated differently.
            cases += [case for case in map(json.loads, lines) if "function" in case["program"]]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda case: agrees(sortes, case["program"]), cases))
    for case, result in zip(cases, results):
        if result is False:
            print(f"{case['id']}: the answers differ")
    passed, failed, skipped = map(results.count, (True, False, None))
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
