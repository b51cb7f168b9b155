"""Runs clang-tidy on the given files, skipping those that passed with the same content before.

Usage: tidy.py BUILD_FOLDER CACHE_FOLDER FILE...
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-16"


def fingerprint(entry: dict[str, str]) -> str:
    """Covers the checks, the flags, the file and every header of ours that it includes."""
    words = shlex.split(entry["command"])
    flags = words[: words.index("-o")]
    listing = subprocess.run(
        [*flags, "-MM", entry["file"]], cwd=entry["directory"], capture_output=True, text=True
    )
    digest = hashlib.sha256(Path(".clang-tidy").read_bytes())
    digest.update(" ".join(flags).replace(str(Path.cwd()), "").encode())
    for name in [entry["file"], *shlex.split(listing.stdout.replace("\\\n", " "))[1:]]:
        digest.update(Path(entry["directory"], name).read_bytes())
    return digest.hexdigest()


def passes(entry: dict[str, str], build: Path, cache: Path) -> bool:
    record = cache / fingerprint(entry)
    if record.exists():
        return True
    # The compiler's own warnings are the build's business, and the flags are those of g++.
    command = [TIDY, "--quiet", "--extra-arg=-w", "-p", str(build), entry["file"]]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
        return False
    record.touch()
    return True


def main() -> int:
    build, cache, *files = (Path(argument).resolve() for argument in sys.argv[1:])
    cache.mkdir(parents=True, exist_ok=True)
    database = json.loads((build / "compile_commands.json").read_text())
    entries = [entry for entry in database if Path(entry["file"]).resolve() in files]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: passes(entry, build, cache), entries))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
