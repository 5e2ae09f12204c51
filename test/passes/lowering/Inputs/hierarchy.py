"""Prints a cls program that checks every type test on a random hierarchy.

Usage: hierarchy.py SEED CLASSES. The program faults at the first wrong answer,
and otherwise prints `all answers agree`.
"""

import random
import sys
from dataclasses import dataclass, field

REF, VMT = "!cls.ref<@C0>", "!cls.vmt<@C0>"
INTERFACES = 3
QUESTIONS = 8


@dataclass
class Class:
    number: int
    parent: "Class | None" = None
    size: int = 8
    offsets: dict[int, int] = field(default_factory=dict)

    def descends(self, other: "Class") -> bool:
        return self is other or bool(self.parent and self.parent.descends(other))


def make_classes(count: int) -> list[Class]:
    """Interface 0 has one offset in all its classes; the others vary."""
    classes = [Class(0, size=16)]
    for number in range(1, count):
        parent = random.choice(classes)
        klass = Class(number, parent, parent.size, dict(parent.offsets))
        interface = random.randrange(3 * INTERFACES)
        if interface == 0:
            klass.offsets[0] = 8
        elif interface < INTERFACES and interface not in klass.offsets:
            klass.offsets[interface] = klass.size + 8 * random.randrange(40)
            klass.size = klass.offsets[interface] + 8
        classes.append(klass)
    return classes


def declare(klass: Class) -> None:
    parent = f": @C{klass.parent.number}" if klass.parent else ""
    print(f"cls.class @C{klass.number} {parent} size {klass.size} align 8 {{")
    for interface, offset in klass.offsets.items():
        print(f"  implements <@I{interface} at {offset} []>")
    print("}")


def names(classes: list[Class]) -> str:
    return "[" + ", ".join(f"@C{klass.number}" for klass in classes) + "]"


class Questions:
    """Each is a function of an object, and a table of its right answers."""

    def __init__(self) -> None:
        self.count = 0

    def add(self, body: str, answers: list[int]) -> None:
        data = "".join(f"\\{byte:02X}" for answer in answers
                       for byte in answer.to_bytes(4, "little"))
        print(f"""
cls.global "private" constant @answers{self.count} align 4
    = <{4 * len(answers)} bytes "{data}">
func.func private @question{self.count}(%object: {REF}, %number: i32)
    attributes {{no_inline}} {{
  {body}
  %table = cls.address_of @answers{self.count}
  %entry = llvm.getelementptr %table[%number]
      : (!llvm.ptr, i32) -> !llvm.ptr, i32
  %right = llvm.load %entry : !llvm.ptr -> i32
  %agree = arith.cmpi eq, %answer, %right : i32
  cls.check %agree, 201
  return
}}""")
        self.count += 1

    def add_test(self, body: str, answers: list[bool]) -> None:
        self.add(body + "\n  %answer = arith.extui %holds : i1 to i32",
                 [int(answer) for answer in answers])


def ask_about(listed: list[Class], classes: list[Class],
              questions: Questions) -> None:
    inside = [any(map(klass.descends, listed)) for klass in classes]
    questions.add_test(f"%holds = cls.is %object, {names(listed)} : {REF}",
                       inside)
    questions.add_test(
        f"%holds = cls.is nonnil exact %object, {names(listed)} : {REF}",
        [any(klass is other for other in listed) for klass in classes])
    questions.add(
        f"%answer = cls.classify %object, {names(listed)} : {REF}",
        [([klass.descends(other) for other in listed] + [True]).index(True)
         for klass in classes])
    first = f"C{listed[0].number}"
    questions.add_test(f"""%wanted = cls.vmt_addr @{first}
  %vmt = cls.vmt_of %object : {REF}
  %holds = cls.is_dynamic %vmt, %wanted : {VMT}, !cls.vmt<@{first}>""",
                       [klass.descends(listed[0]) for klass in classes])


def ask_for(interface: int, classes: list[Class], questions: Questions) -> None:
    """The answer is the offset of the interface, if it leads back."""
    kind = f"!cls.interface<@I{interface}>"
    questions.add(f"""%found = cls.supports %object, @I{interface} : {REF}
  %back = cls.object_of %found : {kind} to {REF}
  %from = cls.cast %back : {REF} to !llvm.ptr
  %to = cls.cast %found : {kind} to !llvm.ptr
  %low = llvm.ptrtoint %from : !llvm.ptr to i32
  %high = llvm.ptrtoint %to : !llvm.ptr to i32
  %answer = arith.subi %high, %low : i32""",
                  [klass.offsets.get(interface, 0) for klass in classes])


def main() -> None:
    random.seed(int(sys.argv[1]))
    classes = make_classes(int(sys.argv[2]))
    print("module attributes {cls.entry = @entry} {")
    for interface in range(INTERFACES):
        print(f"cls.interface @I{interface} []")
    for klass in random.sample(classes, len(classes)):
        declare(klass)

    questions = Questions()
    for length in range(QUESTIONS):
        ask_about(random.choices(classes, k=1 + length), classes, questions)
    for interface in range(INTERFACES):
        ask_for(interface, classes, questions)

    print(f"func.func private @ask(%vmt: {VMT}, %number: i32) {{")
    print(f"  %object = cls.new %vmt : {VMT}")
    for number in range(questions.count):
        print(f"  call @question{number}(%object, %number) : ({REF}, i32) -> ()")
    print("  return\n}\nfunc.func @entry() {")
    for n in range(len(classes)):
        print(f"""  %class{n} = cls.vmt_addr @C{n}
  %vmt{n} = cls.upcast %class{n} : !cls.vmt<@C{n}> to {VMT}
  %number{n} = arith.constant {n} : i32
  call @ask(%vmt{n}, %number{n}) : ({VMT}, i32) -> ()""")
    print("""  %text = cls.address_of @done
  %status = call @puts(%text) : (!llvm.ptr) -> i32
  return
}
cls.global "private" constant @done align 1 = <18 bytes "all answers agree">
func.func private @puts(!llvm.ptr) -> i32
}""")


main()
