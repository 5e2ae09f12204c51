"""Print a Modula-2 program that repeats one construct: deep.py KIND COUNT."""

import sys


def parts(kind: str, count: int) -> tuple[str, str]:
    """The program's constants and its body."""
    chain = "".join(f"c{n} = c{n + 1};\n" for n in range(count))
    doubling = "".join(f"s{n + 1} = s{n} + s{n};\n" for n in range(count))
    return {
        "parentheses": ("", "i := " + "(\n" * count + "1" + ")" * count),
        "statements": ("", "LOOP\n" * count + " END" * count),
        "sum": ("", "i := i" + "\n+ i" * count),
        "branches": ("", "IF i = 0 THEN" + "\nELSIF i = 1 THEN" * count + " END"),
        "constants": (f"{chain} c{count} = 0;", ""),
        "doubling": (f"s0 = 'ab'; {doubling}", ""),
    }[kind]


constants, body = parts(sys.argv[1], int(sys.argv[2]))
print(f"MODULE Deep; CONST {constants} VAR i : INTEGER; BEGIN {body} END Deep.")
