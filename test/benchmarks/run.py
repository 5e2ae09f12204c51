#!/usr/bin/env python3
"""Time the benchmarks under clsc and its peers, and print Markdown tables.

The peers are `fpc -O3` for Pascal, `gm2 -O2` for Modula-2, and, where NAME.cpp
exists, clang++ with LTO and whole-program vtables. A time is the best of several
interleaved runs, each of which must print NAME.out. A ratio above 1 means that
clsc is ahead. The last column is the peak memory under clsc, and fpc or gm2.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import geometric_mean, median
from typing import Callable

FOLDER = Path(__file__).resolve().parent
DEFAULT_CLSC = FOLDER / "../../build/bin/clsc"
PEERS = ["fpc", "gm2", "clang++-22"]
PACKAGES = Path("/usr/share/fpcsrc/3.2.2/packages")
RUNNERS: dict[str, str | Path] = {
    "fcl-base": "fclbase-unittests.pp",
    "fcl-json": "testjson.pp",
    "fcl-passrc": FOLDER / "passrc_runner.pas",
    "hash": "tests.pp",
    "regexpr": "testregexpr.pp",
    "rtl-generics": "testrunner.rtlgenerics.pp",
}
KNOWN_FAILURES = {
    # At some times of day, under fpc too: they round the clock to a second.
    "fcl-base": 4,
    # They expect the order of a hash that is written in assembler.
    "rtl-generics": 2,
}
Command = list[str]


@dataclass
class Cost:
    cpu_seconds: float
    wall_seconds: float
    peak_kibibytes: int


@dataclass
class Benchmark:
    name: str
    source: Path
    expected: bytes | None = None
    flags: Command = field(default_factory=list)
    arguments: Command = field(default_factory=list)
    failures: int = 0


def runner(package: str) -> Benchmark:
    """It prints times, so its output is not compared."""
    root = PACKAGES / package
    flags = ["-Mobjfpc", f"-Fu{root}/src", f"-Fu{root}/tests", f"-Fi{root}/src/inc"]
    source = root / "tests" / RUNNERS[package]
    failures = KNOWN_FAILURES.get(package, 0)
    arguments = ["--all", "--format=plain"]
    return Benchmark(package, source, None, flags, arguments, failures)


def measure(
    command: Command, folder: Path, expected: bytes | None = None, failures: int = 0
) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    reported = re.search(rb"Number of failures: +(\d+)", output)
    is_tolerated = reported and 0 < int(reported[1]) <= failures
    if (status != 0 and not is_tolerated) or expected not in (None, output):
        sys.exit(f"{' '.join(command)} failed:\n{output.decode(errors='replace')}")
    elapsed = time.perf_counter() - start
    return Cost(usage.ru_utime + usage.ru_stime, elapsed, usage.ru_maxrss)


def gm2_flags() -> Command:
    # Debian's gm2 12 does not find its own libraries.
    libraries = ["log", "pim", "iso"]
    roots = list(Path("/usr/lib/gcc").glob("*/12/m2"))
    return ["-O2", "-fpim4", f"-flibs={','.join(libraries)}"] + [
        f"-{flag}{root}/m2{library}"
        for root in roots
        for flag in "IL"
        for library in libraries
    ]


def build_commands(benchmark: Benchmark, clsc: Command) -> dict[str, Command]:
    """For each installed compiler, a command that writes ./COMPILER.exe."""
    source = benchmark.source
    commands = {"clsc": [*clsc, *benchmark.flags, str(source)]}
    if source.suffix != ".mod":
        commands["fpc"] = ["fpc", "-O3", "-FE.", *benchmark.flags, str(source)]
    else:
        commands["gm2"] = ["gm2", *gm2_flags(), str(source), "-lm"]
    twin = source.with_suffix(".cpp")
    if twin.exists():
        commands["clang++-22"] = [
            "clang++-22", "-std=c++20", "-O3", "-flto", "-fwhole-program-vtables",
            "-fvisibility=hidden", "-fuse-ld=lld", str(twin),
        ]
    return {
        name: [*command, f"-o./{name}.exe"]
        for name, command in commands.items()
        if name == "clsc" or shutil.which(name)
    }


def race(benchmark: Benchmark, clsc: Command, runs: int) -> dict[str, Cost]:
    builds = build_commands(benchmark, clsc)
    commands = {name: [f"./{name}.exe", *benchmark.arguments] for name in builds}
    samples: dict[str, list[Cost]] = {name: [] for name in builds}
    with tempfile.TemporaryDirectory() as path:
        folder = Path(path)
        for command in builds.values():
            measure(command, folder)
        checks = benchmark.expected, benchmark.failures
        for name in list(commands) * runs:
            samples[name].append(measure(commands[name], folder, *checks))
        best = {n: min(s, key=lambda c: c.cpu_seconds) for n, s in samples.items()}
        for name, cost in best.items():
            # A child of this process would start with Python's peak as its own.
            timer = ["/usr/bin/time", "--quiet", "--format=%M", "--output=peak"]
            measure([*timer, *commands[name]], folder, *checks)
            cost.peak_kibibytes = int((folder / "peak").read_text())
    return best


class Table:
    """Prints each row as it comes, since a whole run takes minutes."""

    def __init__(self) -> None:
        self.ratios: dict[str, list[float]] = {peer: [] for peer in PEERS}
        self.row("Program", ["clsc", *(f"against {peer}" for peer in PEERS), "MiB"])
        self.row("---", ["---:"] * (len(PEERS) + 2))

    @staticmethod
    def row(name: str, cells: list[str]) -> None:
        columns = [f"{name:18}", *(f"{cell:>18}" for cell in cells)]
        print("|", " | ".join(columns), "|", flush=True)

    def add(self, name: str, costs: dict[str, Cost]) -> None:
        own = costs["clsc"]
        cells = [f"{own.cpu_seconds:.3f} s"]
        for peer in PEERS:
            if peer in costs:
                self.ratios[peer].append(costs[peer].cpu_seconds / own.cpu_seconds)
            cells.append(f"{self.ratios[peer][-1]:.2f}x" if peer in costs else "")
        peaks = [f"{cost.peak_kibibytes / 1024:.1f}" for cost in costs.values()]
        self.row(name, [*cells, " / ".join(peaks[:2])])

    def summarize(self) -> None:
        averages: dict[str, Callable[[list[float]], float]] = {
            "geometric mean": geometric_mean,
            "median": median,
        }
        for name, average in averages.items():
            cells = [f"{average(c):.2f}x" if c else "" for c in self.ratios.values()]
            self.row(name, ["", *cells, ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "pattern", nargs="?", default="*",
        help="as in 'lib_*' or 'untuned/*'; 'runners' for Free Pascal's test runners",
    )
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--clsc", type=Path, default=DEFAULT_CLSC)
    parser.add_argument("--flag", action="append", default=[], help="as in --flag=-O3")
    parser.add_argument(
        "--checks", action="store_true", help="keep Modula-2's checks; gm2 has none"
    )
    arguments = parser.parse_args()
    clsc = [str(arguments.clsc.resolve()), *arguments.flag]
    if not arguments.checks:
        clsc.append("--no-checks")
    benchmarks = [
        Benchmark(source.name, source, source.with_suffix(".out").read_bytes())
        for source in sorted(FOLDER.glob(arguments.pattern))
        if source.suffix in (".pas", ".mod") and source.with_suffix(".out").exists()
    ]
    if arguments.pattern == "runners":
        benchmarks = [runner(package) for package in RUNNERS]
    if not benchmarks:
        parser.error(f"no benchmark matches '{arguments.pattern}'")

    # Some of fcl-json's tests pass only in UTF-8.
    os.environ["LC_ALL"] = "C.UTF-8"
    table = Table()
    for benchmark in benchmarks:
        table.add(benchmark.name, race(benchmark, clsc, arguments.runs))
    table.summarize()


if __name__ == "__main__":
    main()
