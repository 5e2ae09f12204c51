"""Prints both sides of calls that pass random structs between C and cls.

Usage: aggregates.py SEED c|cls. C calls each cls function, which
passes its arguments on to a C function and returns that one's result. The
program prints `all structs agree` if every field survives the trip.
"""

import random
import sys

# The C type, the cls type and the size of each scalar. Eight-byte scalars are
# aligned explicitly, so that all targets agree on the layout.
SCALARS = [("char", "i8", 1), ("short", "i16", 2), ("int", "i32", 4),
           ("long long", "i64", 8), ("float", "f32", 4), ("double", "f64", 8)]
Scalar = tuple[str, str, int]
CASES = 60


def random_fields() -> list[Scalar]:
    kinds = random.sample(SCALARS, random.choice([1, 1, 2, 3]))
    return random.choices(kinds, k=random.choice([1, 2, 2, 3, 3, 4, 5, 20]))


def aggregate(fields: list[Scalar]) -> str:
    scalars, end = [], 0
    for _, kind, size in fields:
        offset = -(-end // size) * size
        scalars.append(f"<{kind} at {offset}>")
        end = offset + size
    alignment = max(size for _, _, size in fields)
    end = -(-end // alignment) * alignment
    return f"#cls.aggregate<{end} align {alignment} [{', '.join(scalars)}]>"


def print_c(n: int, fields: list[Scalar], before: list[Scalar]) -> None:
    members = "".join(f"_Alignas({size}) {kind} f{index}; "
                      for index, (kind, _, size) in enumerate(fields))
    head = "".join(f"{kind} p{index}, "
                   for index, (kind, _, _) in enumerate(before))
    values = "".join(f"{index}, " for index in range(len(before)))
    same_head = "".join(f"p{index} == {index} && "
                        for index in range(len(before)))

    def value(start: int) -> str:
        return f"(S{n}){{" + ", ".join(
            str(start + index) for index in range(len(fields))) + "}"

    def same(name: str, start: int) -> str:
        return " && ".join(f"{name}.f{index} == {start + index}"
                           for index in range(len(fields)))

    print(f"""typedef struct {{ {members}}} S{n};
S{n} inner{n}({head}S{n} a, S{n} b, int last) {{
  CHECK({same_head}{same("a", 1)} && {same("b", 30)} && last == 7);
  return {value(60)};
}}
S{n} variadic{n}(int count, ...) {{
  va_list list;
  va_start(list, count);
  S{n} a = va_arg(list, S{n});
  CHECK({same("a", 60)} && va_arg(list, int) == 7);
  va_end(list);
  return {value(90)};
}}
void test{n}(S{n} (*outer)({head}S{n} a, S{n} b, int last)) {{
  S{n} result = outer({values}{value(1)}, {value(30)}, 7);
  CHECK({same("result", 90)});
}}""")


def print_cls(n: int, fields: list[Scalar], before: list[Scalar]) -> None:
    result = f"{{cls.result = {aggregate(fields)}}}"
    value = f"{{cls.by_value = {aggregate(fields)}}}"
    kinds = ["!llvm.ptr", *(kind for _, kind, _ in before),
             "!llvm.ptr", "!llvm.ptr", "i32"]
    marks = [result, *([""] * len(before)), value, value, ""]
    names = [f"%p{index}" for index in range(len(kinds))]
    parameters = ", ".join(f"{name}: {kind} {mark}"
                           for name, kind, mark in zip(names, kinds, marks))
    print(f"""func.func private @inner{n}({parameters})
func.func private @variadic{n}()
func.func private @test{n}(!llvm.ptr)
func.func private @outer{n}({parameters}) {{
  %between = cls.local !llvm.array<160 x i8> align 8
  call @inner{n}(%between, {", ".join(names[1:])}) : ({", ".join(kinds)}) -> ()
  %variadic = cls.address_of @variadic{n}
  cls.call %variadic(%p0, {names[-1]}, %between, {names[-1]}) fixed 2
      {{arg_attrs = [{result}, {{}}, {value}, {{}}]}}
      : (!llvm.ptr, i32, !llvm.ptr, i32) -> ()
  return
}}""")


def main() -> None:
    random.seed(int(sys.argv[1]))
    # The scalars before the structs use up some or all of the registers.
    cases = [(random_fields(), random.choices(SCALARS[2:],
                                              k=random.randrange(14)))
             for _ in range(CASES)]
    if sys.argv[2] == "c":
        print("""#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#define CHECK(condition) if (!(condition)) { puts(__func__); exit(1); }
void done(void) { puts("all structs agree"); }""")
        for n, (fields, before) in enumerate(cases):
            print_c(n, fields, before)
        return
    for n, (fields, before) in enumerate(cases):
        print_cls(n, fields, before)
    print("func.func private @done()\nfunc.func @main() -> i32 {")
    for n in range(CASES):
        print(f"  %outer{n} = cls.address_of @outer{n}")
        print(f"  call @test{n}(%outer{n}) : (!llvm.ptr) -> ()")
    print("""  call @done() : () -> ()
  %status = arith.constant 0 : i32
  return %status : i32
}""")


main()
