"""Compile programs on both sides of each limit, with 1 GiB of address space."""

import resource
import subprocess
from pathlib import Path
from typing import Callable

MEBIBYTE = 1 << 20
Shape = Callable[[int], str]


def each(template: str, count: int) -> str:
    """Repeats a line, with @ for its number and # for the next one."""
    return "\n".join(
        template.replace("@", str(n)).replace("#", str(n + 1)) for n in range(count)
    )


def pascal(declarations: str, body: str = "") -> str:
    return f"{{$mode delphi}} var i: Int64; s: string; {declarations} begin {body} end."


def modula2(declarations: str, body: str = "") -> str:
    return f"MODULE Large; VAR i : INTEGER; {declarations} BEGIN {body} END Large."


def macros(body: str, count: int) -> str:
    doubling = each("{$define M# := M@ M@}", count)
    return pascal(f"{{$macro on}} {{$define M0 := {body}}} {doubling}", f"M{count}")


# A name, a count that compiles, one that is refused if any, and the program.
PASCAL: list[tuple[str, int, int, Shape]] = [
    ("parentheses", 1900, 99999, lambda n: pascal("", f"i := {'(' * n}i{')' * n}")),
    ("statements", 1900, 99999, lambda n: pascal("", "begin " * n + "end " * n)),
    ("sum", 9000, 99999, lambda n: pascal("", "i := i" + " + i" * n)),
    ("literals", 99999, 0, lambda n: pascal("", "s := ''" + " + 'ab'" * n)),
    ("selectors", 400, 99999, lambda n: pascal(
        "type P = ^R; R = record N: P end; var q: P;", "q := q" + ".N" * n)),
    ("branches", 2500, 99999, lambda n: pascal("", each("if i = @ then else", n))),
    ("labels", 100, 20000, lambda n: pascal(
        "", "case s of " + each("'a@': ;", n) + " end")),
    ("parameters", 900, 99999, lambda n: pascal(
        f"procedure P({each('A@,', n)} Z: Byte); begin end;")),
    ("records", 900, 99999, lambda n: pascal(
        "type T0 = Byte;" + each("T# = record F: T@ end;", n))),
    ("classes", 900, 99999, lambda n: pascal(
        "type T0 = class end;" + each("T# = class(T@) end;", n))),
    ("arguments", 50, 99999, lambda n: pascal(
        f"type L<T> = class end; var g: {'L<' * n}Byte{' >' * n};")),
    ("variants", 200, 0, lambda n: pascal(
        "type T0 = Byte;"
        + each("T# = record case Byte of 0: (A: T@); 1: (B: T@) end;", n)
        + f"var v: T{n}; procedure P(V: T{n}); cdecl; begin end;", "P(v)")),
    ("signatures", 200, 0, lambda n: pascal(
        "type T0 = procedure; U0 = procedure;"
        + each("T# = procedure(A, B: T@); U# = procedure(A, B: U@);", n)
        + f"var t: T{n}; u: U{n};", "t := u")),
    ("names", 4, 60, lambda n: pascal(
        "type P<A, B> = class end; T0 = Byte;" + each("T# = P<T@, T@>;", n))),
    ("generics", 6, 60, lambda n: pascal(
        "type L<T> = class end; R<T> = class end; G0<T> = class end;"
        + each("G#<T> = class A: G@<L<T>>; B: G@<R<T>> end;", n)
        + f"var g: G{n}<Byte>;")),
    ("string", 12, 60, lambda n: pascal(
        "const S0 = 'ab';" + each("S# = S@ + S@;", n))),
    ("value", 999, 200 * MEBIBYTE, lambda n: pascal(
        f"const C: array[0..{n}] of Char = 'a';")),
    ("globals", 1500 * MEBIBYTE, 1 << 40, lambda n: pascal(
        f"var a: array[0..{n}] of Byte;", "a[i] := 1")),
    ("locals", MEBIBYTE, 1 << 40, lambda n: pascal(
        f"procedure P; var a: array[0..{n}] of Byte; begin a[i] := 1 end;", "P")),
    ("instance", MEBIBYTE, 1 << 40, lambda n: pascal(
        f"type C = class A: array[0..{n}] of Byte end;", "C.Create")),
    ("macros", 10, 40, lambda n: macros("", n)),
    ("tokens", 2, 14, lambda n: macros(";" * 1000, n)),
    ("comments", 2, 14, lambda n: macros(f"(*{' ' * MEBIBYTE}*)", n)),
    ("conditions", 150, 99999, lambda n: pascal(
        f"{{$if {'(' * n}True{')' * n}}} {{$endif}}")),
    ("file", MEBIBYTE, 64 * MEBIBYTE, lambda n: pascal("", " " * n)),
]
MODULA2: list[tuple[str, int, int, Shape]] = [
    ("parentheses", 200, 99999, lambda n: modula2("", f"i := {'(' * n}1{')' * n}")),
    ("statements", 200, 99999, lambda n: modula2("", "LOOP " * n + "END " * n)),
    ("sum", 900, 99999, lambda n: modula2("", "i := i" + " + i" * n)),
    ("branches", 2000, 0, lambda n: modula2(
        "", "IF i = 0 THEN " + each("ELSIF i = # THEN", n) + " END")),
    ("constants", 100, 20000, lambda n: modula2(
        "CONST " + each("c@ = c#;", n) + f"c{n} = 0;")),
    ("string", 12, 40, lambda n: modula2(
        "CONST s0 = 'ab';" + each("s# = s@ + s@;", n))),
    ("value", 999, 200 * MEBIBYTE, lambda n: modula2(
        f"VAR a : ARRAY [0..{n}] OF CHAR;", "a := 'ab'")),
    ("globals", MEBIBYTE, 1500 * MEBIBYTE, lambda n: modula2(
        f"VAR a, b : ARRAY [0..{n}] OF CHAR;", "a[i] := b[i]")),
]


def compile_text(source: Path, text: str) -> tuple[int, list[str]]:
    source.write_text(text)
    command = ["clsc", "--emit=cls", "-o/dev/null", str(source)]
    result = subprocess.run(command, capture_output=True, text=True)
    source.unlink()
    return result.returncode, [s for s in result.stderr.split("\n") if "error: " in s]


resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
for suffix, shapes in [(".pas", PASCAL), (".mod", MODULA2)]:
    for name, allowed, refused, shape in shapes:
        path = Path(name + suffix)
        status, errors = compile_text(path, shape(allowed))
        assert status == 0, (path, errors)
        if refused:
            status, errors = compile_text(path, shape(refused))
            assert status == 1 and len(errors) == 1, (path, status, errors)
            print(errors[0])
