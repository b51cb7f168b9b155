"""Runs the icepool script on standard input, which leaves a die in `r`.

Prints JSON: the CPU seconds that took, the peak memory until then, and the exact weights.
"""

import functools
import json
import resource
import sys
import time
from typing import Any

import icepool

names: dict[str, Any] = {**vars(icepool), "icepool": icepool, "functools": functools}
names |= {f"d{sides}": icepool.d(sides) for sides in (4, 6, 8, 10, 20, 100)}
sys.setrecursionlimit(10_000)  # icepool recurses once for each die of a sum.
script = sys.stdin.read()
start = time.process_time()
exec(script, names)
seconds = time.process_time() - start
kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
weights = [[int(value), hex(weight)] for value, weight in names["r"].items() if weight]
json.dump({"seconds": seconds, "kilobytes": kilobytes, "weights": weights}, sys.stdout)
