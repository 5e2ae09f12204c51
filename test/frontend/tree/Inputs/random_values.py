"""Writes a Pascal program of random expressions, and what it must print.

Usage: random_values.py SEED PROGRAM EXPECTED

An operand is a constant or a variable by chance, so the same rules are checked
where the tree folds them and where the machine runs them.
"""

import operator
import random
import sys
from pathlib import Path
from typing import Callable

# Width and signedness.
TYPES = {"ShortInt": (8, True), "Byte": (8, False), "SmallInt": (16, True),
         "Word": (16, False), "LongInt": (32, True), "LongWord": (32, False),
         "Int64": (64, True), "QWord": (64, False)}
SETS = {"TTiny": (0, 7), "TSmall": (0, 31), "TMiddle": (16, 90),
        "TLarge": (0, 255)}


def quotient(left: int, right: int) -> int:
    size = abs(left) // abs(right)
    return size if (left < 0) == (right < 0) else -size


ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul,
    "and": operator.and_, "or": operator.or_, "xor": operator.xor,
    "div": quotient, "mod": lambda a, b: a - b * quotient(a, b)}
COMPARISONS = {"=": operator.eq, "<>": operator.ne, "<=": operator.le,
               ">=": operator.ge, "<": operator.lt, ">": operator.gt}
SET_OPERATORS = {"+": operator.or_, "-": operator.sub, "*": operator.and_,
                 "><": operator.xor}


def wrap(name: str, value: int) -> int:
    width, signed = TYPES[name]
    lowest = -(1 << width - 1) if signed else 0
    return (value - lowest) % (1 << width) + lowest


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.variables: list[str] = []

    def operand(self, name: str, text: str) -> str:
        if self.random.random() < 0.5:
            return text
        variable = f"v{len(self.variables)}"
        self.variables.append(f"{variable}: {name} = {text};\n")
        return variable

    def integer(self, name: str, depth: int) -> tuple[str, int]:
        width = TYPES[name][0]
        kind = self.random.randrange(5) if depth else 0
        if kind == 0:
            value = wrap(name, self.random.choice(
                [0, 1 << width - 1, self.random.getrandbits(width)])
                + self.random.randrange(-2, 3))
            return self.operand(name, f"{name}({value})"), value
        if kind == 1:
            text, value = self.integer(self.random.choice([*TYPES]), depth - 1)
            return f"{name}({text})", wrap(name, value)
        left, first = self.integer(name, depth - 1)
        right, second = self.integer(name, depth - 1)
        if kind == 2:
            sign = self.random.choice([*COMPARISONS])
            return (f"{name}(Ord({left} {sign} {right}))",
                    int(COMPARISONS[sign](first, second)))
        sign = self.random.choice([*ARITHMETIC])
        if sign in ("div", "mod") and second in (0, -1):
            sign = "xor"
        # Constant arithmetic that overflows 64 bits is an error.
        exact = ARITHMETIC[sign](first, second)
        if wrap(name if width == 64 else "Int64", exact) != exact:
            variable = f"v{len(self.variables)}"
            self.variables.append(f"{variable}: {name} = {name}({first});\n")
            left = variable
        return f"{name}({left} {sign} {right})", wrap(name, exact)

    def set(self, name: str, depth: int) -> tuple[str, set[int]]:
        if depth and self.random.random() < 0.7:
            left, first = self.set(name, depth - 1)
            right, second = self.set(name, depth - 1)
            sign = self.random.choice([*SET_OPERATORS])
            return (f"({left} {sign} {right})",
                    SET_OPERATORS[sign](first, second))
        low, high = SETS[name]
        cuts = sorted(self.random.sample(range(low, high + 1),
                                         2 * self.random.randrange(1, 5)))
        runs = list(zip(cuts[::2], cuts[1::2]))
        members = {m for begin, end in runs for m in range(begin, end + 1)}
        if self.random.random() < 0.5:
            text = ", ".join(f"{begin}..{end}" for begin, end in runs)
            return self.operand(name, f"[{text}]"), members
        text = ", ".join(f"{self.operand('Byte', f'Byte({begin})')}.."
                         f"{self.operand('Byte', f'Byte({end})')}"
                         for begin, end in runs)
        return f"[{text}]", members

    def set_question(self) -> tuple[str, str]:
        left, first = self.set(self.random.choice([*SETS]), 2)
        sign = self.random.choice(["in", "in", "=", "<=", ">="])
        if sign == "in":
            member = self.random.choice([*first, -1, 8, 32, 90, 255, 256])
            text = self.operand("LongInt", str(member))
            if not text.startswith("v") and not 0 <= member <= 255:
                text, member = "3", 3
            return f"{text} in {left}", str(member in first).upper()
        right, second = self.set(self.random.choice([*SETS]), 1)
        return (f"{left} {sign} {right}",
                str(COMPARISONS[sign](first, second)).upper())


def main() -> None:
    generator = Generator(int(sys.argv[1]))
    questions: list[tuple[str, object]] = []
    for name in [*TYPES] * 25:
        questions.append(generator.integer(name, 3))
    questions += [generator.set_question() for _ in range(80)]
    types = "".join(f"{name} = set of {low}..{high};\n"
                    for name, (low, high) in SETS.items())
    statements = "".join(f"WriteLn({text});\n" for text, _ in questions)
    Path(sys.argv[2]).write_text(
        f"program RandomValues; {{$mode objfpc}} {{$packset 1}}\ntype {types}"
        f"var {''.join(generator.variables)}begin\n{statements}end.\n")
    Path(sys.argv[3]).write_text("".join(f"{a}\n" for _, a in questions))


if __name__ == "__main__":
    main()
