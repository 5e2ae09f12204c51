"""Print a Modula-2 program that repeats one construct: deep.py KIND COUNT."""

import sys


def parts(kind: str, count: int) -> tuple[str, str]:
    """The program's constants and its body."""
    steps = range(count)
    return {
        "parentheses": ("", "i := " + "(\n" * count + "1" + ")" * count),
        "statements": ("", "LOOP\n" * count + " END" * count),
        "sum": ("", "i := i" + "\n+ i" * count),
        "branches": ("", "IF i = 0 THEN" + "\nELSIF i = 1 THEN" * count + " END"),
        "constants": ("".join(f"c{n} = c{n + 1};\n" for n in steps) + f"c{count} = 0;", ""),
        "doubling": ("s0 = 'ab';" + "".join(f"s{n + 1} = s{n} + s{n};\n" for n in steps), ""),
    }[kind]


constants, body = parts(sys.argv[1], int(sys.argv[2]))
print(f"MODULE Deep; CONST {constants} VAR i : INTEGER; BEGIN {body} END Deep.")
