"""Writes a Pascal program of random control flow, and what it must print.

Usage: random_control.py SEED PROGRAM EXPECTED

Each statement is made twice: as source text, and as a function that runs it.
"""

import random
import sys
from pathlib import Path
from typing import Callable, NamedTuple

State = dict[str, int]
VARIABLES = ["a", "b", "c", "d", "captured"]


class Leave(Exception):
    """Break, Continue, Exit, a raise, or a goto to the label named."""


class Code(NamedTuple):
    text: str
    run: Callable[[State], int]


class Context(NamedTuple):
    depth: int = 0
    # The statements that may leave the present one.
    exits: tuple[str, ...] = ("Exit",)


def catch(code: Code, state: State, way: str) -> bool:
    """Runs the code, and tells whether it was left in that way."""
    try:
        code.run(state)
    except Leave as leave:
        if leave.args[0] != way:
            raise
        return True
    return False


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.labels = 0

    def value(self) -> Code:
        left, right = self.random.choices(VARIABLES, k=2)
        factor = self.random.randrange(1, 9)
        return Code(f"(({left} * {factor} + {right} + 1) and 1023)",
                    lambda s: (s[left] * factor + s[right] + 1) & 1023)

    def condition(self, depth: int = 0) -> Code:
        kind = self.random.randrange(5) if depth < 2 else 0
        if kind < 2:
            value = self.value()
            return Code(f"({value.text} mod 3 = 0)",
                        lambda s: value.run(s) % 3 == 0)
        left, right = self.condition(depth + 1), self.condition(depth + 1)
        if kind == 2:
            return Code(f"({left.text} or {right.text})",
                        lambda s: left.run(s) or right.run(s))
        if kind == 3:
            return Code(f"({left.text} and not {right.text})",
                        lambda s: left.run(s) and not right.run(s))
        known = self.random.random() < 0.5
        return Code(str(known), lambda s: known)

    def assignment(self, _: Context) -> Code:
        target, value = self.random.choice(VARIABLES), self.value()

        def run(state: State) -> int:
            state[target] = value.run(state)
            state["trace"] = (state["trace"] * 31 + state[target]) % 1000003
            return 0
        note = "NoteCaptured" if target == "captured" else f"Note({target})"
        return Code(f"{target} := {value.text}; {note}", run)

    def leave(self, context: Context) -> Code:
        way = self.random.choice([*context.exits, "raise"])
        condition = self.condition()

        def run(state: State) -> int:
            if condition.run(state):
                raise Leave(way)
            return 0
        action = way
        if way == "raise":
            action = self.random.choice(["Fail", "raise TObject.Create"])
        return Code(f"if {condition.text} then {action}", run)

    def choice(self, context: Context) -> Code:
        condition = self.condition()
        yes, no = self.block(context), self.block(context)
        return Code(f"if {condition.text} then {yes.text} else {no.text}",
                    lambda s: (yes if condition.run(s) else no).run(s))

    def case(self, context: Context) -> Code:
        value = self.value()
        few, many, rest = (self.block(context) for _ in range(3))

        def run(state: State) -> int:
            chosen = value.run(state)
            if chosen in (3, 700) or 10 <= chosen <= 60:
                return few.run(state)
            return (many if 200 <= chosen <= 650 else rest).run(state)
        return Code(f"case {value.text} of 3, 10..60, 700: {few.text};\n"
                    f"200..650: {many.text} else {rest.text} end", run)

    def loop(self, context: Context) -> Code:
        counter, last = f"i{context.depth}", self.value()
        body = self.block(
            context._replace(exits=(*context.exits, "Break", "Continue")))
        turn = Code("", lambda s: catch(body, s, "Continue"))
        turns = Code("", lambda s: sum(
            turn.run(s) for _ in range(last.run(s) % 4)))
        head = self.random.choice([
            f"for {counter} := 1 to {last.text} mod 4 do {body.text}",
            f"for {counter} := {last.text} mod 4 downto 1 do {body.text}",
            f"{counter} := {last.text} mod 4; while {counter} > 0 do\n"
            f"begin Dec({counter}); {body.text} end"])
        return Code(head, lambda s: catch(turns, s, "Break"))

    def skip(self, context: Context) -> Code:
        self.labels += 1
        label = f"l{self.labels}"
        way = f"goto {label}"
        body = self.block(context._replace(exits=(*context.exits, way)))
        return Code(f"{body.text}; {label}:", lambda s: catch(body, s, way))

    def protected(self, context: Context) -> Code:
        # No goto may cross a try, and nothing may jump out of a clean-up.
        exits = tuple(way for way in context.exits if "goto" not in way)
        body = self.block(context._replace(exits=exits))
        if self.random.random() < 0.4:
            handler = self.block(context._replace(exits=exits))
            return Code(f"try {body.text} except {handler.text} end",
                        lambda s: catch(body, s, "raise") and handler.run(s))
        cleanup = self.block(context._replace(exits=()))

        def run(state: State) -> int:
            try:
                return body.run(state)
            finally:
                cleanup.run(state)
        return Code(f"try {body.text} finally {cleanup.text} end", run)

    def block(self, context: Context) -> Code:
        kinds = [self.assignment, self.assignment, self.assignment, self.leave]
        if context.depth < 4:
            kinds += [self.choice, self.case, self.loop, self.skip,
                      self.protected, self.protected]
        inner = context._replace(depth=context.depth + 1)
        steps = [self.random.choice(kinds)(inner)
                 for _ in range(self.random.randrange(1, 4))]
        return Code("begin\n" + ";\n".join(s.text for s in steps) + "\nend",
                    lambda s: sum(step.run(s) for step in steps))


PRELUDE = """program RandomControl; {$mode objfpc} {$goto on}
var trace, seed: LongInt;
procedure Note(v: LongInt); begin trace := (trace * 31 + v) mod 1000003 end;
procedure Fail; begin raise TObject.Create end;
"""
ROUTINES, RUNS = 12, 8


def main() -> None:
    generator = Generator(int(sys.argv[1]))
    program, calls, expected = PRELUDE, "", ""
    for number in range(ROUTINES):
        generator.labels = 0
        body = generator.block(Context())
        labels = "".join(f", l{n + 1}" for n in range(generator.labels))
        program += f"""procedure P{number}(a: LongInt); label l0{labels};
var b, c, d, captured, i1, i2, i3, i4: LongInt;
procedure NoteCaptured; begin Note(captured) end;
begin b := 1; c := 2; d := 3; captured := 4; l0: {body.text} end;
"""
        calls += f"""for seed := 1 to {RUNS} do begin trace := 0;
try P{number}(seed) except Write('raised ') end; WriteLn(trace) end;
"""
        for seed in range(1, RUNS + 1):
            state = dict(zip(VARIABLES, [seed, 1, 2, 3, 4]), trace=0)
            whole = Code("", lambda s: catch(body, s, "Exit"))
            if catch(whole, state, "raise"):
                expected += "raised "
            expected += f"{state['trace']}\n"
    Path(sys.argv[2]).write_text(f"{program}begin\n{calls}end.\n")
    Path(sys.argv[3]).write_text(expected)


if __name__ == "__main__":
    main()
