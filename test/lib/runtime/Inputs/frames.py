"""Prints a cls program that raises through frames of many shapes.

Each function keeps integers and floats in registers across its call, and each
handler checks that its own came back. The program prints `registers survive`.
"""

import random

FRAMES = 40
PUSHED = ", ".join(["i32"] * 12)
PUSHED_PARAMETERS = ", ".join(f"%p{index}: i32" for index in range(12))
PUSHED_ARGUMENTS = ", ".join(f"%p{(index + 1) % 12}" for index in range(12))
ZEROS = ", ".join(["%zero"] * 12)


def frame(n: int) -> None:
    kinds = random.choices(["i32", "f64"], k=random.randrange(24))
    room = random.choice([4, 600, 70000])
    print(f"func.func private @frame{n}({PUSHED_PARAMETERS})"
          " attributes {no_inline} {")
    if random.randrange(3):
        print(f"  %room = cls.local !llvm.array<{room} x i8>"
              f" align {random.choice([4, 64])}")
    else:
        print("  %room = llvm.alloca %p0 x i8 : (i32) -> !llvm.ptr")
    print("  %sink = cls.address_of @sink")
    print("  llvm.store volatile %room, %sink : !llvm.ptr, !llvm.ptr")

    def load(name: str, index: int, kind: str) -> None:
        print(f"  %{name}_at{index} = cls.address_of @{kind}_{n + index}")
        print(f"  %{name}{index} = llvm.load volatile %{name}_at{index}"
              f" : !llvm.ptr -> {kind}")

    for index, kind in enumerate(kinds):
        load("kept", index, kind)
    call = f"func.call @frame{n + 1}({PUSHED_ARGUMENTS}) : ({PUSHED}) -> ()"
    catches = n == 0 or random.randrange(2)
    if catches:
        print(f"  cls.try {{\n    {call}\n    cls.yield\n"
              "  } to ^returned unwind ^caught\n^returned:\n"
              "  func.call @abort() : () -> ()\n  return\n^caught:")
    else:
        print(f"  {call}")
    for index, kind in enumerate(kinds):
        load("fresh", index, kind)
        test = "cmpi eq" if kind == "i32" else "cmpf oeq"
        print(f"  %same{index} = arith.{test}, %kept{index}, %fresh{index}"
              f" : {kind}\n  func.call @require(%same{index}) : (i1) -> ()")
    print("  cls.raise\n  cls.unreachable\n}" if n and catches
          else "  return\n}")


random.seed(1)
print("module attributes {cls.entry = @entry} {")
for number in range(FRAMES + 24):
    for scalar, size in ("i32", 4), ("f64", 8):
        print(f'cls.global "private" @{scalar}_{number} align 8'
              f' = <{size} bytes "\\{number + 1:02X}">')
for number in range(FRAMES):
    frame(number)
print(f"""
cls.global "private" @sink align 8 = <8>
cls.global "private" constant @done align 1 = <18 bytes "registers survive">
func.func private @puts(!llvm.ptr) -> i32
func.func private @abort() attributes {{cls.never_raises}}
func.func private @getpid() -> i32
func.func private @require(%holds: i1) {{
  cf.cond_br %holds, ^yes, ^no
^no:
  call @abort() : () -> ()
  cf.br ^yes
^yes:
  return
}}
func.func private @frame{FRAMES}({PUSHED_PARAMETERS}) attributes {{no_inline}} {{
  %process = call @getpid() : () -> i32
  %never = arith.cmpi eq, %process, %p0 : i32
  cls.check %never, 201
  return
}}
func.func @entry() {{
  // LLVM cannot know these zeros. The second raise finds its rules cached.
  %sink = cls.address_of @sink
  %zero = llvm.load volatile %sink : !llvm.ptr -> i32
  call @frame0({ZEROS}) : ({PUSHED}) -> ()
  call @frame0({ZEROS}) : ({PUSHED}) -> ()
  %text = cls.address_of @done
  call @puts(%text) : (!llvm.ptr) -> i32
  return
}}
}}""")
