#!/usr/bin/env python3
"""Build Free Pascal's compiler with clsc, check what it writes, and time it.

The steps, of which all run unless some are named:
  fixpoint  it compiles its own source to the same bytes as when fpc built it
  checked   so it does under --check-optimizations
  cross     so it does when built for each other target, under qemu
  speed     its speed and size beside fpc -O3 and fpc's whole-program mode
  cost      the time and memory that clsc needs to build it
"""

import argparse
import filecmp
import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from free_pascal import HOST, INSTALLED, OTHER_TARGETS, PREBUILT_RTL, SOURCE, Target
from run import DEFAULT_CLSC, FOLDER, Command, Cost, measure

STEPS = ["fixpoint", "checked", "cross", "speed", "cost"]
MEBIBYTE = 1 << 20


@dataclass
class Build:
    program: Path
    cost: Cost


def announce(text: str) -> None:
    print(f"{text}...", file=sys.stderr, flush=True)


def require_same(first: Build, second: Build, claim: str) -> None:
    if not filecmp.cmp(first.program, second.program, shallow=False):
        sys.exit(f"error: {first.program} and {second.program} differ")
    print(f"{claim}: identical, {first.program.stat().st_size:,} bytes", flush=True)


def describe(cost: Cost) -> str:
    return (
        f"{cost.cpu_seconds:.1f} s | {cost.wall_seconds:.1f} s "
        f"| {cost.peak_kibibytes // 1024} MiB"
    )


class Bootstrap:
    """Each build has a folder of its own in `work`, and is made once in a run."""

    def __init__(self, clsc: Path, level: str, work: Path) -> None:
        self.clsc, self.level, self.work = clsc, level, work

    def empty_folder(self, name: str) -> Path:
        folder = self.work / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        return folder

    @cached_property
    def messages(self) -> Path:
        """The compiler's messages as include files, which Debian's source lacks."""
        folder = self.empty_folder("messages")
        measure(["fpc", "-FE.", str(SOURCE / "compiler/utils/msg2inc.pp")], folder)
        measure(["./msg2inc", str(INSTALLED / "msg/errore.msg"), "msg", "msg"], folder)
        return folder

    @cache
    def by_clsc(self, target: Target, *flags: str) -> Build:
        announce(f"clsc {' '.join(flags)} builds the compiler for {target.cpu}")
        folder = self.empty_folder(f"clsc-{target.cpu}{''.join(flags)}")
        command = [str(self.clsc), f"--target={target.triple}", *flags, "-o", "pp"]
        command += ["--stats=stats.json", *target.compiler_flags(self.messages)]
        # Standard error stays with the terminal, on which clsc shows its progress.
        start = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen(command, cwd=folder).pid, 0)
        if status != 0:
            sys.exit(f"error: {' '.join(command)} failed")
        seconds = usage.ru_utime + usage.ru_stime
        cost = Cost(seconds, time.perf_counter() - start, usage.ru_maxrss)
        return Build(folder / "pp", cost)

    def by_pascal(self, name: str, compiler: Command, target: Target = HOST) -> Build:
        """Runs fpc, or a compiler that was built here, on the compiler's source."""
        announce(f"building {name}")
        folder = self.empty_folder(name)
        command = [*compiler, "-n", "-FE.", *target.compiler_flags(self.messages)]
        return Build(folder / "pp", measure(command, folder))

    def on_host(self, name: str, compiler: Path | str, *flags: str) -> Build:
        return self.by_pascal(name, [str(compiler), f"-Fu{PREBUILT_RTL}", *flags])

    def self_compile(self, compiler: Build, name: str) -> Build:
        return self.on_host(name, compiler.program, "-O2")

    @cached_property
    def by_fpc(self) -> Build:
        return self.on_host("fpc-O3", "fpc", "-O3")

    @cached_property
    def expected(self) -> Build:
        return self.self_compile(self.by_fpc, "expected")

    def fixpoint(self) -> None:
        second = self.self_compile(self.by_clsc(HOST, self.level), "stage2")
        require_same(second, self.expected, f"{self.level}, stage 2 and fpc's stage 2")
        third = self.self_compile(second, "stage3")
        require_same(third, second, f"{self.level}, stage 3 and stage 2")

    def checked(self) -> None:
        compiler = self.by_clsc(HOST, self.level, "--check-optimizations")
        second = self.self_compile(compiler, "stage2-checked")
        require_same(second, self.expected, f"{self.level} --check-optimizations")

    def build_library(self, target: Target, cross_compiler: Command) -> Path:
        """The units that the compiler uses, for another target."""
        folder = self.empty_folder(f"rtl-{target.cpu}")
        command = [*cross_compiler, "-n", "-O2", "-Ur", "-FE.", *target.library_flags()]
        measure([*command, "-Us", str(SOURCE / "rtl/linux/system.pp")], folder)
        start_up = FOLDER / f"start/{target.cpu}.s"
        if start_up.exists():
            measure([f"{target.triple}-as", str(start_up), "-o", "prt0.o"], folder)
        else:
            measure([*command, str(SOURCE / "rtl/linux/si_prc.pp")], folder)
        units = "SysUtils, Math, Unix, Strings, UnixCP, CharSet, FPWideString, CPAll"
        (folder / "needs.pp").write_text(f"{{$mode objfpc}} uses {units}; begin end.")
        measure([*command, "needs.pp"], folder)
        return folder

    def cross(self, target: Target) -> None:
        cpu = target.cpu
        host_fpc = ["fpc", f"-Fu{PREBUILT_RTL}", "-O2"]
        crosser = self.by_pascal(f"fpc-cross-{cpu}", host_fpc, target).program
        tools = f"-XP{target.triple}-"
        library = self.build_library(target, [str(crosser), tools])
        flags = [tools, f"-Fu{library}", "-O2"]

        def emulate(compiler: Build, name: str) -> Build:
            # The C library's fork hangs under qemu-i386, so the host runs the
            # linker's script.
            qemu = [f"qemu-{cpu}", "-L", f"/usr/{target.triple}", str(compiler.program)]
            build = self.by_pascal(f"{name}-{cpu}", [*qemu, *flags, "-Cn"], target)
            measure(["sh", "ppas.sh"], build.program.parent)
            return build

        second = emulate(self.by_clsc(target, self.level), "stage2")
        by_fpc = self.by_pascal(f"fpc-{cpu}", [str(crosser), *flags], target)
        expected = emulate(by_fpc, "expected")
        require_same(second, expected, f"{self.level}, stage 2 and fpc's on {cpu}")

    def by_whole_program_fpc(self) -> Build:
        feedback = self.work / "feedback.wpo"
        # Finding the live symbols needs smart linking, and a binary with symbols.
        flags = ["-O3", "-CX", "-XX", "-Xs-"]
        self.on_host("fpc-collect", "fpc", *flags, "-OWall", f"-FW{feedback}")
        return self.on_host("fpc-whole", "fpc", *flags, "-Owall", f"-Fw{feedback}")

    def speed(self, runs: int) -> None:
        ours = self.by_clsc(HOST, self.level)
        compilers = {
            "fpc -O3": self.by_fpc,
            "fpc -O3, whole-program": self.by_whole_program_fpc(),
            f"clsc {self.level}": ours,
        }
        best = dict.fromkeys(compilers, float("inf"))
        for name in list(compilers) * runs:
            cost = self.self_compile(compilers[name], "timed").cost
            best[name] = min(best[name], cost.cpu_seconds)

        print("\n| Built by | Compiles itself in | Against fpc -O3 | Stripped size |")
        print("|---|---:|---:|---:|")
        for name, build in compilers.items():
            measure(["strip", str(build.program), "-o", "stripped"], self.work)
            size = (self.work / "stripped").stat().st_size / MEBIBYTE
            ratio = best["fpc -O3"] / best[name]
            print(f"| {name} | {best[name]:.2f} s | {ratio:.2f}x | {size:.1f} MiB |")
        statistics = json.loads(ours.program.with_name("stats.json").read_text())
        sites = statistics["call-sites"]["all"]
        shares = ", ".join(f"{kind} {n}%" for kind, n in sites["percent"].items())
        print(f"\nOf {sites['total']:,} dispatching call sites: {shares}", flush=True)

    def cost(self) -> None:
        costs = {"fpc": self.on_host("fpc-O0", "fpc").cost}
        for level in ("-O0", self.level):
            costs[f"clsc {level}"] = self.by_clsc(HOST, level).cost
        print("\n| Built by | CPU time | Elapsed | Peak memory | CPU time over fpc's |")
        print("|---|---:|---:|---:|---:|")
        for name, cost in costs.items():
            ratio = cost.cpu_seconds / costs["fpc"].cpu_seconds
            print(f"| {name} | {describe(cost)} | {ratio:.1f}x |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", default=STEPS)
    parser.add_argument("-O", dest="level", choices="0123", default="2")
    parser.add_argument(
        "--target",
        action="append",
        choices=[target.cpu for target in OTHER_TARGETS],
        help="cross-bootstrap only this one; may be repeated",
    )
    parser.add_argument("--runs", type=int, default=3, help="timed runs of each build")
    parser.add_argument("--clsc", type=Path, default=DEFAULT_CLSC)
    parser.add_argument("--work", type=Path, default=FOLDER / "../../build/bootstrap")
    arguments = parser.parse_args()
    for step in set(arguments.steps) - set(STEPS):
        parser.error(f"unknown step '{step}'; the steps are {', '.join(STEPS)}")

    # A compiler writes the date on which it was built into all that it builds.
    os.environ.setdefault("SOURCE_DATE_EPOCH", str(int(time.time())))
    bootstrap = Bootstrap(
        arguments.clsc.resolve(), f"-O{arguments.level}", arguments.work.resolve()
    )
    if "fixpoint" in arguments.steps:
        bootstrap.fixpoint()
    if "checked" in arguments.steps:
        bootstrap.checked()
    if "cross" in arguments.steps:
        for target in OTHER_TARGETS:
            if not arguments.target or target.cpu in arguments.target:
                bootstrap.cross(target)
    if "speed" in arguments.steps:
        bootstrap.speed(arguments.runs)
    if "cost" in arguments.steps:
        bootstrap.cost()


if __name__ == "__main__":
    main()
