#!/usr/bin/env python3
"""Show how compile time and memory grow when a program grows tenfold."""

import argparse
import tempfile
from pathlib import Path
from typing import Callable

from run import DEFAULT_CLSC, measure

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300, help="the smaller size")
    parser.add_argument("--clsc", type=Path, default=DEFAULT_CLSC)
    arguments = parser.parse_args()
    shapes: list[Callable[[int], str]] = [classes, routines, statements]

    print("| Ten times the | Level | Larger compile | Time | Memory |")
    print("|---|---|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder:
        for shape in shapes:
            for level in ("-O0", "-O2"):
                costs = []
                for count in (arguments.count, 10 * arguments.count):
                    Path(folder, "large.pas").write_text(shape(count))
                    command = [str(arguments.clsc.resolve()), level, "large.pas"]
                    costs.append(measure(command, Path(folder)))
                small, large = costs
                print(
                    f"| {shape.__name__} | {level} | {large.cpu_seconds:.2f} s "
                    f"| {large.cpu_seconds / small.cpu_seconds:.1f}x "
                    f"| {large.peak_kibibytes / small.peak_kibibytes:.1f}x |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
