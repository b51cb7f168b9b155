"""The dice kernels in the page's WebAssembly, in Chromium, against the native program.

Each side reports the time that it spent computing. The two take turns, and the least of several
runs counts. The page's first run is shown too, because the browser optimises code as it goes.
"""

import json
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
RUNS = 5
TARGET_RATIO = 6

Respond = Callable[[str], str]


def respond_natively(request: str) -> str:
    command = [str(ROOT / "build/sortes"), "request"]
    return subprocess.run(command, input=request, capture_output=True, text=True).stdout


def timed(respond: Respond, program: str) -> tuple[float, Any]:
    request = {"command": "odds", "program": program, "summary": True, "explain": True}
    reply = json.loads(respond(json.dumps(request)))
    if "error" in reply:
        sys.exit(f"{program}: {reply['error']['message']}")
    return reply["explain"]["seconds"], reply["outputs"]


def compare(name: str, program: str, respond_in_page: Respond) -> tuple[float, float]:
    """Prints one row, and returns the ratios of the page's best run and of its first."""
    native, page = [], []
    for _ in range(RUNS):
        native_seconds, expected = timed(respond_natively, program)
        page_seconds, outputs = timed(respond_in_page, program)
        if outputs != expected:
            sys.exit(f"{name}: the page and the native program disagree")
        native.append(native_seconds)
        page.append(page_seconds)
    best = min(native)
    times = "".join(f"{seconds * 1000:>12.1f}" for seconds in (best, min(page), page[0]))
    print(f"{name:<28}{times}{min(page) / best:>8.1f}", flush=True)
    return min(page) / best, page[0] / best


def main() -> None:
    subprocess.run([ROOT / "tools/web/prepare-browser.sh"], check=True)
    workloads = json.loads((ROOT / "bench/workloads.json").read_text(encoding="utf-8"))
    command = ["node", "--import", "tsx", "scripts/respond.ts"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT / "web", stdin=pipe, stdout=pipe, text=True) as browser:

        def respond_in_page(request: str) -> str:
            assert browser.stdin and browser.stdout
            print(request, file=browser.stdin, flush=True)
            return browser.stdout.readline()

        print(f"{'Workload':<28}{'Native, ms':>12}{'Page, ms':>12}{'First run':>12}{'Ratio':>8}")
        ratios = [
            compare(workload["id"], workload["program"], respond_in_page)
            for workload in workloads
            if workload["kind"] == "kernel"
        ]

    best, first = (statistics.geometric_mean(column) for column in zip(*ratios))
    print(f"Geometric mean: {best:.1f} times native (target: at most {TARGET_RATIO})")
    print(f"First runs alone: {first:.1f} times native")


if __name__ == "__main__":
    main()
