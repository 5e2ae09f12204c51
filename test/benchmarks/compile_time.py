#!/usr/bin/env python3
"""Measure clsc's compile time against its goals, and print Markdown tables.

The parts, of which all run unless some are named:
  small    -O2 against fpc with its prebuilt units
  source   -O0 against fpc, when both build every unit but System from source
  scaling  the growth of time and memory when a program grows tenfold
"""

import argparse
import shutil
import tempfile
from pathlib import Path
from typing import Callable

from free_pascal import HOST, PREBUILT_RTL, SOURCE, search
from run import DEFAULT_CLSC, FOLDER, Command, Cost, measure

HEADING = "{$mode objfpc}{$H+}\nvar Sum: LongInt; Text: string;\n"


def statements(count: int) -> str:
    body = "".join(
        f"if Sum mod 7 = {n % 7} then Sum := Sum * 3 + {n} else Text := Text + 'x';\n"
        for n in range(count)
    )
    return f"{HEADING}begin Sum := ParamCount;\n{body}WriteLn(Sum, Text) end."


def routines(count: int) -> str:
    # Each routine calls two others, so that they form a tree.
    def call(n: int) -> str:
        return f"R{n}(X + I)" if n < count else "I"

    bodies = "".join(
        f"function R{n}(X: LongInt): LongInt; var I: LongInt; begin Result := {n};\n"
        f"for I := 1 to X and 1 do Inc(Result, {call(2 * n + 1)} * {call(2 * n + 2)})"
        " end;\n"
        for n in reversed(range(count))
    )
    return f"{HEADING}{bodies}begin WriteLn(R0(ParamCount)) end."


def classes(count: int) -> str:
    text = HEADING + "type C0 = class function F: LongInt; virtual; abstract; end;\n"
    for n in range(1, count):
        text += (
            f"type C{n} = class(C{n // 4}) V{n}: LongInt;\n"
            "function F: LongInt; override; end;\n"
            f"function C{n}.F: LongInt; begin Result := V{n} + {n};\n"
            f"if C0(Self) is C{n // 2} then Inc(Sum) end;\n"
        )
    names = ",\n".join(f"C{n}" for n in range(1, count))
    return (
        f"{text}type Kind = class of C0; const All: array[2..{count}] of Kind = "
        f"({names});\nvar K: Kind;\n"
        "begin for K in All do Inc(Sum, K.Create.F); WriteLn(Sum) end."
    )


def best_costs(commands: list[Command], runs: int) -> list[Cost]:
    """The least of each figure over interleaved runs, each in an empty folder."""
    samples: list[list[Cost]] = [[] for _ in commands]
    for command, costs in list(zip(commands, samples)) * runs:
        with tempfile.TemporaryDirectory() as folder:
            costs.append(measure(command, Path(folder)))
    return [
        Cost(
            min(cost.cpu_seconds for cost in costs),
            min(cost.wall_seconds for cost in costs),
            min(cost.peak_kibibytes for cost in costs),
        )
        for costs in samples
    ]


def print_heading(title: str) -> None:
    print(f"| {title} | CPU time | Over fpc's | Elapsed | Over fpc's | Goal |")
    print("|---|---:|---:|---:|---:|---:|")


def compare(source: Path, clsc: Command, fpc: Command, runs: int, goal: int) -> None:
    commands = [[*clsc, str(source), "-o", "program"], [*fpc, "-FE.", str(source)]]
    ours, theirs = best_costs(commands, runs)
    print(
        f"| {source.name} "
        f"| {ours.cpu_seconds:.3f} s | {ours.cpu_seconds / theirs.cpu_seconds:.2f}x "
        f"| {ours.wall_seconds:.3f} s | {ours.wall_seconds / theirs.wall_seconds:.2f}x "
        f"| {goal}x |",
        flush=True,
    )


def small(clsc: str, runs: int, work: Path) -> None:
    print_heading("At -O2")
    compare(FOLDER / "hello.pas", [clsc], ["fpc", "-O3"], 10 * runs, goal=1)
    compare(FOLDER / "small_list.pas", [clsc], ["fpc", "-O3"], runs, goal=30)


def source(clsc: str, runs: int, work: Path) -> None:
    for pattern in ("system.*", "si_*", "abitag.o"):
        for file in PREBUILT_RTL.glob(pattern):
            shutil.copy(file, work)
    root = SOURCE / "packages"
    packages = ["rtl-objpas/src/inc", "rtl-objpas/src/common", "fcl-base/src"]
    packages += ["fcl-base/src/unix", "fcl-fpcunit/src", "fcl-json/src", "fcl-xml/src"]
    fpc = ["fpc", "-n", "-Mobjfpc", f"-Fu{work}", *HOST.library_flags()]
    fpc += search("-Fu", root, *packages) + search("-Fi", root, *packages)

    print_heading("At -O0, from source")
    for program in (
        FOLDER / "small_list.pas",
        FOLDER / "lib_jsonround.pas",
        root / "fcl-json/tests/testjson.pp",
    ):
        compare(program, [clsc, "-O0", "-Mobjfpc"], fpc, runs, goal=2)


def scaling(clsc: str, runs: int, work: Path) -> None:
    shapes: list[Callable[[int], str]] = [classes, routines, statements]
    print("| Ten times the | Level | CPU time | Growth | Growth of memory | Goal |")
    print("|---|---|---:|---:|---:|---:|")
    for shape in shapes:
        programs = {count: work / f"size{count}.pas" for count in (300, 3000)}
        for count, program in programs.items():
            program.write_text(shape(count))
        for level in ("-O0", "-O2"):
            commands = [[clsc, level, str(program)] for program in programs.values()]
            less, more = best_costs(commands, runs)
            print(
                f"| {shape.__name__} | {level} | {more.cpu_seconds:.2f} s "
                f"| {more.cpu_seconds / less.cpu_seconds:.1f}x "
                f"| {more.peak_kibibytes / less.peak_kibibytes:.1f}x | 12x |",
                flush=True,
            )


def main() -> None:
    parts = {part.__name__: part for part in (small, source, scaling)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(parts))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--clsc", type=Path, default=DEFAULT_CLSC)
    arguments = parser.parse_args()
    for name in set(arguments.parts) - set(parts):
        parser.error(f"unknown part '{name}'; the parts are {', '.join(parts)}")

    for name in arguments.parts:
        with tempfile.TemporaryDirectory() as work:
            parts[name](str(arguments.clsc.resolve()), arguments.runs, Path(work))
        print()


if __name__ == "__main__":
    main()
