#!/usr/bin/env python3
"""Time the benchmarks under clsc and its peers, and print Markdown tables.

The peers are `fpc -O3` for Pascal, `gm2 -O2` for Modula-2, and, where NAME.cpp
exists, clang++ with LTO and whole-program vtables. A time is the best of several
interleaved runs, each of which must print NAME.out. A ratio above 1 means that
clsc is ahead.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median

FOLDER = Path(__file__).resolve().parent
DEFAULT_CLSC = FOLDER / "../../build/bin/clsc"
PEERS = ["fpc", "gm2", "clang++-22"]
Command = list[str]


@dataclass
class Cost:
    cpu_seconds: float
    wall_seconds: float
    peak_kibibytes: int


def measure(command: Command, folder: Path, expected: bytes | None = None) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0 or expected not in (None, output):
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


def build_commands(source: Path, clsc: Command) -> dict[str, Command]:
    """For each installed compiler, a command that writes ./COMPILER.exe."""
    commands = {"clsc": [*clsc, str(source)]}
    if source.suffix == ".pas":
        commands["fpc"] = ["fpc", "-O3", "-FE.", str(source)]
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


def run_times(source: Path, clsc: Command, runs: int) -> dict[str, float]:
    expected = source.with_suffix(".out").read_bytes()
    commands = build_commands(source, clsc)
    samples: dict[str, list[float]] = {name: [] for name in commands}
    with tempfile.TemporaryDirectory() as folder:
        for command in commands.values():
            measure(command, Path(folder))
        for name in list(commands) * runs:
            cost = measure([f"./{name}.exe"], Path(folder), expected)
            samples[name].append(cost.cpu_seconds)
    return {name: min(times) for name, times in samples.items()}


def compile_times(source: Path, clsc: Command, runs: int) -> dict[str, float]:
    commands = build_commands(source, clsc)
    samples: dict[str, list[float]] = {name: [] for name in commands}
    with tempfile.TemporaryDirectory() as folder:
        for name in list(commands) * runs:
            samples[name].append(measure(commands[name], Path(folder)).wall_seconds)
    return {name: min(times) for name, times in samples.items()}


class Table:
    """Prints each row as it comes, since a whole run takes minutes."""

    def __init__(self, title: str) -> None:
        self.ratios: dict[str, list[float]] = {peer: [] for peer in PEERS}
        self.row(title, "clsc", [f"against {peer}" for peer in PEERS])
        self.row("---", "---:", ["---:"] * len(PEERS))

    @staticmethod
    def row(name: str, own: str, cells: list[str]) -> None:
        columns = [f"{name:18}", f"{own:>8}", *(f"{cell:>18}" for cell in cells)]
        print("|", " | ".join(columns), "|", flush=True)

    def add(self, name: str, times: dict[str, float]) -> None:
        ratios = {peer: times[peer] / times["clsc"] for peer in PEERS if peer in times}
        for peer, ratio in ratios.items():
            self.ratios[peer].append(ratio)
        cells = [f"{ratios[peer]:.2f}x" if peer in ratios else "" for peer in PEERS]
        self.row(name, f"{times['clsc']:.3f} s", cells)

    def summarize(self) -> None:
        columns = self.ratios.values()
        means = [f"{geometric_mean(c):.2f}x" if c else "" for c in columns]
        self.row("geometric mean", "", means)
        self.row("median", "", [f"{median(c):.2f}x" if c else "" for c in columns])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="*", help="as in 'lib_*'")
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
    sources = [
        source
        for source in sorted(FOLDER.glob(arguments.pattern))
        if source.suffix in (".pas", ".mod") and source.with_suffix(".out").exists()
    ]
    if not sources:
        parser.error(f"no benchmark matches '{arguments.pattern}'")

    table = Table("Run time")
    for source in sources:
        table.add(source.name, run_times(source, clsc, arguments.runs))
    table.summarize()
    print()
    table = Table("Compile time")
    for name, runs in [("hello.pas", 10), ("small_list.pas", 1)]:
        table.add(name, compile_times(FOLDER / name, clsc, runs * arguments.runs))


if __name__ == "__main__":
    main()
