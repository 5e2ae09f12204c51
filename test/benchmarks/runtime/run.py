#!/usr/bin/env python3
"""Time the runtime's workloads under clsc and `fpc -O3`, as a Markdown table.

A time is the least CPU time of interleaved runs, whose outputs must agree.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median

FOLDER = Path(__file__).resolve().parent
PROGRAMS = ["text_ops", "numbers", "files", "memory", "containers", "threads"]


@dataclass
class Run:
    seconds: float
    peak_kibibytes: int
    output: bytes


def run(executable: str, workload: str) -> Run:
    with subprocess.Popen([executable, workload], stdout=subprocess.PIPE) as process:
        assert process.stdout
        output, _, peak = process.stdout.read().rstrip().rpartition(b"\n")
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{executable} {workload} failed")
    return Run(usage.ru_utime + usage.ru_stime, int(peak), output)


def compare(workload: str, runs: int) -> float:
    """Prints a row, and gives the speed-up."""
    pairs = [(run("./own", workload), run("./peer", workload)) for _ in range(runs)]
    if any(own.output != peer.output for own, peer in pairs):
        sys.exit(f"the outputs of {workload} differ")
    own, peer = (min(side, key=lambda r: r.seconds) for side in zip(*pairs))
    speed_up: float = peer.seconds / own.seconds
    print(
        f"| `{workload}` | {1000 * own.seconds:.0f} | {speed_up:.1f}x"
        f" | {own.peak_kibibytes / 1024:.1f} | {peer.peak_kibibytes / 1024:.1f} |",
        flush=True,
    )
    return speed_up


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", action="append", choices=PROGRAMS)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--clsc", type=Path, default=FOLDER / "../../../build/bin/clsc")
    arguments = parser.parse_args()
    clsc = arguments.clsc.resolve()

    print("| Workload | ms | Against `fpc -O3` | Peak MiB | `fpc`'s |")
    print("|---|---:|---:|---:|---:|")
    speed_ups = []
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for program in arguments.program or PROGRAMS:
            source = FOLDER / f"{program}.pas"
            subprocess.check_output([clsc, source, "-o", "own"])
            subprocess.check_output(["fpc", "-O3", "-FE.", "-o./peer", source])
            workloads = subprocess.check_output(["./own"], text=True).split()
            speed_ups += [compare(workload, arguments.runs) for workload in workloads]
    print(f"| geometric mean | | {geometric_mean(speed_ups):.1f}x | | |")
    print(f"| median | | {median(speed_ups):.1f}x | | |")


if __name__ == "__main__":
    main()
